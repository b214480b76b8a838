import { affectedBy, myView, type Room } from '@hunch/engine';
import { currentTick, type BatchScheduler } from '../batch-scheduler.ts';
import type { Audience } from './audience.ts';
import { ViewVersions } from './view-versions.ts';
import type { Member } from './member.ts';
import { myPatchBetween } from './patch.ts';
import type { RoomPresence } from './presence.ts';

/** Sockets written to in one turn of the event loop, so that a crowd does not delay a player's reply. */
const SLICE = 100;
const BACKED_UP_RETRY_MS = 500;
const QUIET_INTERVALS = 5;

interface Source {
  room(): Room;
  /** Resolves once the requests that the room has taken so far are stored or refused. */
  committed(): Promise<unknown>;
}

/** Tells a room's sockets what has changed, at a rate that is bounded however much does. */
export class Fanout {
  readonly #versions: ViewVersions;
  #dueAt = Infinity;
  #publishedAt = -Infinity;
  /** The members that the version being sent has yet to reach. */
  #recipients?: Iterator<Member, undefined>;

  constructor(
    private readonly source: Source,
    private readonly presence: RoomPresence,
    audience: Audience,
    private readonly scheduler: BatchScheduler,
  ) {
    this.#versions = new ViewVersions(presence, audience);
  }

  /** Shorter in a small room, which leaves time for a busy node's pauses. */
  get #intervalMs(): number {
    const { size } = this.presence.members;
    return size <= SLICE ? 80 : Math.max(100, size / 20);
  }

  /** Anything that everyone sees may have changed. */
  touch(): void {
    this.#publishSoon();
  }

  /** The room's state has moved on from `before`. */
  changed(before: Room): void {
    const affected = affectedBy(before, this.source.room());
    if (affected === 'everyone') for (const member of this.presence.members) member.sent.owedMe = true;
    else for (const id of affected) for (const member of this.presence.socketsOf(id)) this.#sendMe(member);
    this.#publishSoon();
  }

  /** In a crowd a newcomer starts from the last version, and sees their own arrival with everyone else. */
  welcome(member: Member): void {
    if (this.presence.members.size <= SLICE) this.#publish();
    else this.#publishSoon();
    this.#versions.sendView(member);
    this.#sendMe(member);
    this.#versions.sendAudience(member);
  }

  close(): void {
    this.#dueAt = Infinity;
    this.#recipients = undefined;
  }

  /**
   * In a quiet room a change goes out at once. In a busy one it waits one interval, so that later changes share the
   * patch. That takes a third fewer writes than sending whenever an interval has passed.
   */
  #publishSoon(): void {
    const intervalMs = this.#intervalMs;
    if (performance.now() >= this.#publishedAt + QUIET_INTERVALS * intervalMs) this.#publish();
    else this.#publishBy(Math.max(this.scheduler.since, this.#publishedAt) + intervalMs);
  }

  #publishBy(time: number): void {
    if (time >= this.#dueAt) return;
    this.#dueAt = time;
    this.scheduler.schedulePublish(time, {
      committed: () => this.source.committed(),
      publish: () => this.#dueAt === time && this.#publish(),
    });
  }

  #publish(): void {
    this.#dueAt = Infinity;
    if (this.#recipients) return this.#publishBy(performance.now() + 10);
    this.#publishedAt = currentTick();
    const heldUntil = this.#versions.revise(this.source.room(), 4 * this.#intervalMs);
    this.#publishBy(Math.max(heldUntil, this.#publishedAt + this.#intervalMs));
    this.#recipients = this.presence.members.values();
    this.#sendSlice();
  }

  #sendSlice(): void {
    for (let count = 0; count <= SLICE; count += 1) {
      const member = this.#recipients?.next().value;
      if (!member) return void (this.#recipients = undefined);
      if (this.#mustSkip(member)) continue;
      this.#versions.sendView(member);
      if (member.sent.owedMe) this.#sendMe(member);
      this.#versions.sendAudience(member);
    }
    setImmediate(() => this.#sendSlice());
  }

  #sendMe(member: Member): void {
    const { sender, sent } = member;
    sent.owedMe = this.#mustSkip(member);
    if (sent.owedMe) return;
    const me = myView(this.source.room(), member.playerId, member.typedName);
    const patch = sent.me && myPatchBetween(sent.me, me);
    if (sent.me && !patch) return;
    sender.send(
      patch && sender.takesMyPatches ? { event: 'myPatch', payload: patch } : { event: 'me', payload: me },
    );
    sent.me = me;
  }

  #mustSkip({ sender }: Member): boolean {
    const backedUp = sender.isBackedUp();
    if (backedUp) this.#publishBy(performance.now() + BACKED_UP_RETRY_MS);
    return backedUp;
  }
}
