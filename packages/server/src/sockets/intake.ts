const BEAT_MS = 5;

/**
 * A quiet server deals with each request as it comes. A busy one lets them gather for a beat: ten in a row share a
 * transaction and a warm cache, and cost less than ten that each wake the process.
 */
export class Intake {
  #waiting?: (() => void)[];

  /** Jobs run in the order in which they were taken. */
  take(job: () => void): void {
    if (this.#waiting) this.#waiting.push(job);
    else this.#run([job]);
  }

  #run(jobs: (() => void)[]): void {
    this.#waiting = jobs.length > 0 ? [] : undefined;
    if (this.#waiting) setTimeout(() => this.#run(this.#waiting ?? []), BEAT_MS);
    for (const job of jobs) job();
  }
}
