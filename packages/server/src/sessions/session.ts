import { refusalInEnglish } from '@hunch/messages';
import { fail, parseRequest, type Reply, type Request } from '@hunch/protocol';
import type { Logger } from 'pino';
import type { Source } from '../http/source.ts';
import { failureFor, Refused } from '../library/refused.ts';
import { LIMITS } from '../limits.ts';
import type { Meter } from '../metrics.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Member, Sender } from '../rooms/member.ts';
import type { JoinHandler, Caller } from './join-handler.ts';
import { answerInAttempt, answerInRoom, type Helpers } from './in-room.ts';

/** In a full room these are many times the work of a guess, so each counts as several requests. */
const costOf = (name: unknown) =>
  name === 'results' || name === 'marks' ? 10 : name === 'record' || name === 'standings' ? 2 : 1;

const tellTime = (): Reply<'time'> => ({ ok: true, now: Date.now() });

interface Membership {
  live: LiveRoom;
  member: Member;
}

interface Dependencies extends Helpers {
  joinHandler: JoinHandler;
  log: Logger;
  meter?: Meter;
}

/** One socket, on any transport: limits and parses its requests, and knows which room it is in. */
export class Session implements Caller {
  #membership?: Membership;
  /** A `create`, `join` or `start` under way. What the socket sends next is meant for that room or round, so it waits. */
  #awaited?: Promise<unknown>;
  #allowance = LIMITS.requestsAtOnce;
  #allowanceAt = Date.now();
  /** Requests over the limit, less 100 for each that was within it. */
  #excess = 0;
  #closed = false;

  constructor(
    readonly playerId: string,
    readonly source: Source,
    private readonly sender: Sender,
    private readonly dependencies: Dependencies,
  ) {}

  /** Refusing costs something too, so a socket that goes on and on must be cut off. */
  get isFlooding(): boolean {
    return this.#excess > LIMITS.refusedRequests;
  }

  /** Takes anything, and never rejects. */
  async handle(name: unknown, payload: unknown): Promise<Reply> {
    const { log, meter } = this.dependencies;
    const startedAt = meter ? performance.now() : 0;
    const parsed = this.#spend(costOf(name)) ? parseRequest(name, payload) : fail('rate_limited');
    let reply: Reply;
    try {
      reply = parsed.ok ? await this.#inTurn(parsed.request) : parsed;
    } catch (error) {
      reply = failureFor(error);
      if (!(error instanceof Refused))
        log[reply.error === 'internal_error' ? 'error' : 'debug']({ err: error }, 'request failed');
    }
    meter?.answered(parsed.ok ? parsed.request.type : 'unread', reply.ok ? 'ok' : reply.error, startedAt);
    return reply.ok ? reply : { ...reply, message: refusalInEnglish(reply) };
  }

  moveInto(live: LiveRoom, typedName: string | undefined, isScreen?: boolean): void {
    if (this.#closed) return;
    this.#moveOut();
    const member: Member = {
      playerId: this.playerId,
      typedName,
      isScreen,
      sender: this.sender,
      sent: { view: -1, audience: -1, me: undefined, owedMe: false },
      dismiss: (dismissal) => {
        if (this.#membership?.member !== member) return;
        this.#moveOut();
        this.sender.send({ event: 'dismissed', payload: dismissal });
      },
    };
    this.#membership = { live, member };
    live.admit(member);
  }

  close(): void {
    this.#closed = true;
    this.#moveOut();
  }

  #inTurn(request: Request): Reply | Promise<Reply> {
    // The time is how a client tells a dead connection from a slow store, so it waits for no other request.
    const ahead = request.type === 'time' ? undefined : this.#awaited;
    const reply = ahead ? ahead.then(() => this.#answer(request)) : this.#answer(request);
    if (request.type === 'create' || request.type === 'join' || request.type === 'start') {
      const over = () => this.#awaited === awaited && (this.#awaited = undefined);
      const awaited: Promise<unknown> = Promise.resolve(reply).then(over, over);
      this.#awaited = awaited;
    }
    return reply;
  }

  #answer(request: Request): Reply | Promise<Reply> {
    const { joinHandler } = this.dependencies;
    switch (request.type) {
      case 'time':
        return tellTime();
      case 'create':
        return joinHandler.create(this, request);
      case 'join':
        return joinHandler.join(this, request);
      case 'peek':
        return joinHandler.peek(this, request);
      default: {
        if (!this.#membership) return fail('not_in_room');
        const { live, member } = this.#membership;
        return (live.state.attempt ? answerInAttempt : answerInRoom)(
          live,
          member,
          request,
          this.dependencies,
        );
      }
    }
  }

  #moveOut(): void {
    const membership = this.#membership;
    this.#membership = undefined;
    membership?.live.release(membership.member);
  }

  #spend(cost: number): boolean {
    const now = Date.now();
    const earned = (Math.max(0, now - this.#allowanceAt) / 1000) * LIMITS.requestsPerSecond;
    this.#allowance = Math.min(LIMITS.requestsAtOnce, this.#allowance + earned);
    this.#allowanceAt = now;
    this.#excess = this.#allowance < cost ? this.#excess + 1 : Math.max(0, this.#excess - 100);
    if (this.#allowance < cost) return false;
    this.#allowance -= cost;
    return true;
  }
}
