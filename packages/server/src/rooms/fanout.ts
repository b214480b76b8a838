import { affectedBy, myView, type Room } from '@hunch/engine';
import { Alarm } from './alarm.ts';
import type { Audience } from './audience.ts';
import { Editions } from './edition.ts';
import type { Member } from './member.ts';
import type { RoomPresence } from './presence.ts';

/** Sockets written to in one turn of the event loop, so that a crowd does not delay a player's reply. */
const SLICE = 100;
const BACKED_UP_RETRY_MS = 500;
const QUIET_INTERVALS = 5;

/** Tells a room's sockets what has changed, at a rate that is bounded however much does. */
export class Fanout {
  readonly #editions: Editions;
  readonly #alarm = new Alarm(() => this.#publish());
  #publishedAt = -Infinity;
  /** How far the edition that is going out has got. */
  #round?: Iterator<Member, undefined>;

  constructor(
    private readonly room: () => Room,
    private readonly presence: RoomPresence,
    audience: Audience,
  ) {
    this.#editions = new Editions(presence, audience);
  }

  get #intervalMs(): number {
    return Math.max(100, this.presence.members.size / 20);
  }

  /**
   * Something that everyone sees may have changed. In a quiet room it goes out at once. In a busy one it waits one
   * interval for company, which takes a third fewer writes than sending whenever an interval has passed.
   */
  touch(): void {
    const now = Date.now();
    if (now >= this.#publishedAt + QUIET_INTERVALS * this.#intervalMs) this.#publish();
    else this.#alarm.ringBy(now + this.#intervalMs);
  }

  /** The room's state has moved on from `before`. */
  changed(before: Room): void {
    const affected = affectedBy(before, this.room());
    if (affected === 'everyone') for (const member of this.presence.members) member.sent.owedMe = true;
    else for (const id of affected) for (const member of this.presence.socketsOf(id)) this.#sendMe(member);
    this.touch();
  }

  /** In a crowd a newcomer starts from the last edition, and sees their own arrival with everyone else. */
  welcome(member: Member): void {
    if (this.presence.members.size <= SLICE) this.#publish();
    else this.touch();
    this.#editions.sendView(member);
    this.#sendMe(member);
    this.#editions.sendAudience(member);
  }

  close(): void {
    this.#alarm.cancel();
    this.#round = undefined;
  }

  #publish(): void {
    this.#alarm.cancel();
    if (this.#round) return this.#alarm.ringBy(Date.now() + 10);
    this.#publishedAt = Date.now();
    const heldUntil = this.#editions.revise(this.room(), 4 * this.#intervalMs);
    this.#alarm.ringBy(Math.max(heldUntil, this.#publishedAt + this.#intervalMs));
    this.#round = this.presence.members.values();
    this.#sendSlice();
  }

  #sendSlice(): void {
    for (let count = 0; count <= SLICE; count += 1) {
      const member = this.#round?.next().value;
      if (!member) return void (this.#round = undefined);
      if (this.#mustSkip(member)) continue;
      this.#editions.sendView(member);
      if (member.sent.owedMe) this.#sendMe(member);
      this.#editions.sendAudience(member);
    }
    setImmediate(() => this.#sendSlice());
  }

  #sendMe(member: Member): void {
    const { sent, outlet, playerId, doorName } = member;
    sent.owedMe = this.#mustSkip(member);
    if (sent.owedMe) return;
    const payload = myView(this.room(), playerId, doorName);
    const text = JSON.stringify(payload);
    if (text !== sent.me) outlet.send({ event: 'me', payload });
    sent.me = text;
  }

  #mustSkip({ outlet }: Member): boolean {
    const backedUp = outlet.isBackedUp();
    if (backedUp) this.#alarm.ringBy(Date.now() + BACKED_UP_RETRY_MS);
    return backedUp;
  }
}
