const BEAT_MS = 20;
/** Requests in one beat that show a busy node: 200 a second. */
const BUSY_REQUESTS = 4;

type Job = () => void;

/** The start of the beat that is under way. */
export const thisBeat = (): number => Math.floor(Date.now() / BEAT_MS) * BEAT_MS;

/**
 * A quiet node deals with each request as it comes. A busy one works in beats: it decides all that has arrived, stores
 * it in one transaction, replies, and then updates the rooms. Like work in a row costs far less than the same work apart.
 */
export class Beat {
  readonly #agendas = new Map<number, { timer: NodeJS.Timeout; updates: Job[] }>();
  #quiet = { beat: 0, requests: 0 };
  #busy?: { gatheringSince: number; gathered: Job[]; lastSince: number };

  /** The beat in which the requests now being dealt with began to arrive. After a stall, that is some way back. */
  get since(): number {
    return this.#busy?.lastSince ?? thisBeat();
  }

  /** Requests run in the order in which they were taken. */
  take(request: Job): void {
    if (this.#busy) return void this.#busy.gathered.push(request);
    const beat = thisBeat();
    if (this.#quiet.beat !== beat) this.#quiet = { beat, requests: 0 };
    this.#quiet.requests += 1;
    if (this.#quiet.requests >= BUSY_REQUESTS) this.#gather(beat);
    request();
  }

  /** Runs `update` on the first beat from `time` on, once that beat's requests have been stored. */
  schedule(time: number, update: Job): void {
    this.#agendaOf(Math.ceil(time / BEAT_MS) * BEAT_MS).updates.push(update);
  }

  /** Forgets what is waiting. A client sends again whatever had no reply. */
  close(): void {
    for (const { timer } of this.#agendas.values()) clearTimeout(timer);
    this.#agendas.clear();
    this.#busy = undefined;
  }

  #gather(lastSince: number): void {
    this.#busy = { gatheringSince: thisBeat(), gathered: [], lastSince };
    this.#agendaOf(this.#busy.gatheringSince + BEAT_MS);
  }

  #agendaOf(beat: number) {
    const known = this.#agendas.get(beat);
    if (known) return known;
    // Node's timers can fire a millisecond early. The immediate lets in what has reached the sockets meanwhile.
    const timer = setTimeout(
      () => setImmediate(() => this.#strike(beat)),
      Math.max(0, beat - Date.now()) + 1,
    );
    const agenda = { timer, updates: [] as Job[] };
    this.#agendas.set(beat, agenda);
    return agenda;
  }

  #strike(beat: number): void {
    const updates = this.#agendas.get(beat)?.updates ?? [];
    this.#agendas.delete(beat);
    if (this.#busy && beat > this.#busy.gatheringSince) {
      const { gatheringSince, gathered } = this.#busy;
      this.#busy = undefined;
      if (gathered.length >= BUSY_REQUESTS) this.#gather(gatheringSince);
      for (const request of gathered) request();
    }
    // The embedded store commits in the next turn of the event loop.
    if (updates.length > 0) setImmediate(() => setImmediate(() => updates.forEach((update) => update())));
  }
}
