const BEAT_MS = 20;
/** Requests in one beat that show a busy node: 200 a second. */
const BUSY_REQUESTS = 4;

type Job = () => void;

/** The start of the beat that is under way. Beats go by `performance.now()`, which nobody can put back. */
export const thisBeat = (): number => Math.floor(performance.now() / BEAT_MS) * BEAT_MS;

/**
 * A quiet node deals with each request as it comes. A busy one works in beats: it reads all that has arrived, stores it
 * in one transaction, replies, and then updates the rooms. Like work in a row costs far less than the same work apart.
 */
export class Beat {
  readonly #agendas = new Map<number, { timer: NodeJS.Timeout; updates: Job[] }>();
  #requests = { beat: 0, count: 0 };
  /** Only while the node is busy. */
  #gathering?: { since: number; reads: Job[] };
  #batchSince = 0;
  #closed = false;

  /** When the requests now being dealt with began to arrive. After a stall, that is several beats ago. */
  get since(): number {
    return this.#gathering ? this.#batchSince : thisBeat();
  }

  /** Heartbeats are not counted, so that a crowd which only watches does not make a player wait for the beat. */
  countRequest(): void {
    if (!this.#gathering && this.#requests.beat !== thisBeat())
      this.#requests = { beat: thisBeat(), count: 0 };
    this.#requests.count += 1;
    if (!this.#gathering && this.#requests.count >= BUSY_REQUESTS) this.#gather(thisBeat());
  }

  /** Runs `read` now, or in its turn on the next beat. */
  take(read: Job): void {
    if (this.#gathering) this.#gathering.reads.push(read);
    else read();
  }

  /** Runs `update` on the first beat from `time` on, behind that beat's requests. */
  schedule(time: number, update: Job): void {
    if (!this.#closed) this.#agendaOf(Math.ceil(time / BEAT_MS) * BEAT_MS).updates.push(update);
  }

  /** Forgets what is waiting. A client sends again whatever had no reply. */
  close(): void {
    this.#closed = true;
    this.#gathering = undefined;
    for (const { timer } of this.#agendas.values()) clearTimeout(timer);
    this.#agendas.clear();
  }

  #gather(batchSince: number): void {
    if (this.#closed) return;
    this.#batchSince = batchSince;
    this.#gathering = { since: thisBeat(), reads: [] };
    this.#agendaOf(this.#gathering.since + BEAT_MS);
  }

  #agendaOf(beat: number) {
    const known = this.#agendas.get(beat);
    if (known) return known;
    // Node's timers can fire a millisecond early. The immediate lets in what has reached the sockets meanwhile.
    const delay = Math.max(0, Math.ceil(beat - performance.now())) + 1;
    const timer = setTimeout(() => setImmediate(() => this.#strike(beat)), delay);
    const agenda = { timer, updates: [] as Job[] };
    this.#agendas.set(beat, agenda);
    return agenda;
  }

  #strike(beat: number): void {
    const updates = this.#agendas.get(beat)?.updates ?? [];
    this.#agendas.delete(beat);
    if (this.#gathering && beat > this.#gathering.since) {
      const { since, reads } = this.#gathering;
      this.#gathering = undefined;
      if (this.#requests.count >= BUSY_REQUESTS) this.#gather(since);
      this.#requests = { beat: thisBeat(), count: 0 };
      for (const read of reads) read();
    }
    // The embedded store commits in the next turn of the event loop, so updates in the one after include these requests.
    if (updates.length > 0) setImmediate(() => setImmediate(() => updates.forEach((update) => update())));
  }
}
