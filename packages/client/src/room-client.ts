import {
  fail,
  TEXT_LIMIT,
  type ChangeName,
  type HandshakeError,
  type Payload,
  type Reply,
  type RequestName,
  type ServerMessage,
} from '@hunch/protocol';
import { onWaking } from './browser.ts';
import { CLOSED, Courier } from './courier.ts';
import { Line } from './line.ts';
import { Mirror } from './mirror.ts';
import type { ClientState } from './state.ts';
import { randomHex } from './token.ts';
import { dialSocket, type Dial } from './wire.ts';

export type ClientOptions =
  /** `server` is the address of the front page, base path included. */
  | { server: string; token: string }
  /** A network of the caller's own making, for tests and simulations. */
  | { dial: Dial; jitter?: () => number };

const isTooLong = (value: unknown): boolean =>
  typeof value === 'string' ? value.length > TEXT_LIMIT : Object.values(value ?? {}).some(isTooLong);

/** One person's connection to one room at a time. It keeps their seat and their requests over any outage. */
export class RoomClient {
  readonly #mirror = new Mirror();
  readonly #closing = new AbortController();
  readonly #line: Line;
  readonly #courier: Courier;

  constructor(options: ClientOptions) {
    const { dial, jitter = Math.random } =
      'dial' in options ? options : { dial: dialSocket(options.server, options.token) };
    this.#line = new Line(
      dial,
      {
        up: () => this.#resume(),
        down: (refusal) => this.#lose(refusal),
        received: (message) => this.#receive(message),
      },
      jitter,
    );
    this.#courier = new Courier(this.#line, this.#mirror);
    onWaking(() => this.wake(), this.#closing.signal);
    this.wake();
  }

  get state(): ClientState {
    return this.#mirror.state;
  }

  subscribe(listener: (state: ClientState) => void): () => void {
    return this.#mirror.subscribe(listener);
  }

  /** The time by the server's clock. */
  now(): number {
    return this.#line.clock.now();
  }

  /** Waits for a line if need be. `join` with role `player` is also how a spectator takes a seat. */
  enter<Name extends 'create' | 'join' | 'peek'>(name: Name, payload: Payload<Name>): Promise<Reply<Name>> {
    return this.#enqueue(name, payload);
  }

  /** Changes the room exactly once, however often the line drops before the reply. */
  send<Name extends ChangeName>(name: Name, payload: Omit<Payload<Name>, 'id'>): Promise<Reply<Name>> {
    return this.#enqueue(name, payload, randomHex(6));
  }

  /** Aims at the round and turn on show, so that a guess which arrives late is not charged to the next. */
  guess(text: string): Promise<Reply<'guess'>> {
    const { room: { round } = {}, me } = this.state;
    // A hint in `me` shows that its turn has closed, a moment before the room's view does.
    const hints =
      me?.round === round?.number ? me?.guesses.filter(({ verdict }) => verdict !== 'pending') : [];
    const turn = round?.turn && Math.max(round.turn, (hints?.length ?? 0) + 1);
    return this.send('guess', { text, round: round?.number ?? 0, turn });
  }

  /** Tried once: these change nothing that is stored. */
  async request<Name extends 'roster' | 'results' | 'predict' | 'react'>(
    name: Name,
    payload: Payload<Name>,
  ): Promise<Reply<Name>> {
    const reply = await this.#line.request(name, payload);
    return reply ?? fail('unavailable', 'There is no connection right now.');
  }

  /** Checks the line at once. In a browser, showing the page or regaining the network does this. */
  wake(): void {
    this.#line.wake();
  }

  /** Hangs up. The seat stays. */
  close(): void {
    this.#closing.abort();
    this.#line.close();
    this.#courier.close();
  }

  async #enqueue<Name extends RequestName>(name: Name, payload: object, id?: string): Promise<Reply<Name>> {
    if (this.#closing.signal.aborted) return CLOSED;
    // The server hangs up on an oversized message, which would then be sent again for ever.
    if (isTooLong(payload))
      return fail('bad_request', `That is too long: the limit is ${TEXT_LIMIT} characters.`);
    const reply = this.#courier.outbox.add(name, payload, id);
    void this.#courier.work();
    return (await reply) as Reply<Name>;
  }

  #resume(): void {
    if (!this.#courier.isRejoining) this.#mirror.update({ connection: 'online' });
    void this.#courier.work();
  }

  #lose(refusal?: HandshakeError): void {
    this.#mirror.forgetArrival();
    this.#courier.stakeClaim();
    const mendable = refusal === undefined || refusal === 'busy';
    this.#mirror.update({ connection: mendable ? (refusal ?? 'offline') : 'outdated' });
    if (!mendable) this.close();
  }

  #receive(message: ServerMessage): void {
    switch (message.event) {
      case 'dismissed':
        return this.#courier.exit(message.payload);
      case 'store':
        return this.#mirror.update({ connection: message.payload.available ? 'online' : 'unavailable' });
      case 'rewound':
        // Our seat may be among what was lost.
        this.#courier.stakeClaim();
        this.#mirror.update({ rewound: message.payload });
        return void this.#courier.work();
      default:
        return this.#mirror.reflect(message);
    }
  }
}
