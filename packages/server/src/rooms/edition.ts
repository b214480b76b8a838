import { roomView, topicsOf, type AudienceView, type Room, type RoomView } from '@hunch/engine';
import type { Audience } from './audience.ts';
import type { Member, Message } from './member.ts';
import { patchBetween } from './patch.ts';
import type { RoomPresence } from './presence.ts';

const COUNT_EVERY_MS = 1000;

/** What the whole room has been told, or is being told. Each change makes a new, numbered edition of it. */
export class Editions {
  #view?: { number: number; view: RoomView; whole: Message; patch?: Message };
  #audience?: { number: number; view: AudienceView; message: Message; at: number };
  #spectators = { count: 0, at: -Infinity };

  constructor(
    private readonly presence: RoomPresence,
    private readonly audience: Audience,
  ) {}

  /** Makes the next edition. Returns the `performance.now()` at which something that was held back may go out, if any was. */
  revise(room: Room, audienceEveryMs: number): number {
    const now = performance.now();
    let heldUntil = Infinity;

    const count = this.presence.spectators(room);
    if (count !== this.#spectators.count) {
      const dueAt = this.#spectators.at + COUNT_EVERY_MS;
      if (now >= dueAt) this.#spectators = { count, at: now };
      else heldUntil = dueAt;
    }

    if (this.audience.changed) {
      const dueAt = (this.#audience?.at ?? -Infinity) + audienceEveryMs;
      if (now >= dueAt) {
        const view = this.audience.take(topicsOf(room));
        const number = (this.#audience?.number ?? 0) + 1;
        this.#audience = { number, view, message: { event: 'audience', payload: view }, at: now };
      } else heldUntil = Math.min(heldUntil, dueAt);
    }

    const view = roomView(room, { now: Date.now(), presence: this.presence }, this.#spectators.count);
    const patch = this.#view && patchBetween(this.#view.view, view);
    if (patch || !this.#view) {
      this.#view = {
        number: (this.#view?.number ?? 0) + 1,
        view,
        whole: { event: 'room', payload: view },
        patch: patch && { event: 'patch', payload: patch },
      };
    }
    return heldUntil;
  }

  showsAny(playerIds: Iterable<string>): boolean {
    return [...playerIds].some((playerId) => this.#view?.view.players[playerId]);
  }

  /** A patch for someone who has the edition before this one, and the whole view for anyone further behind. */
  sendView({ outlet, sent }: Member): void {
    if (!this.#view || sent.view === this.#view.number) return;
    const { number, patch, whole } = this.#view;
    outlet.send(patch && sent.view === number - 1 ? patch : whole);
    sent.view = number;
  }

  sendAudience({ outlet, sent }: Member): void {
    if (!this.#audience) return void (sent.audience = 0);
    if (sent.audience === this.#audience.number) return;
    const { number, view, message } = this.#audience;
    // Reactions are of their moment, so someone who was not there for it gets only the votes.
    const missedIt = sent.audience !== number - 1;
    outlet.send(missedIt ? { event: 'audience', payload: { votes: view.votes, reactions: {} } } : message);
    sent.audience = number;
  }
}
