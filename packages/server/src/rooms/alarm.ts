/** One timer that is only ever brought forward. Whoever it wakes works out what is due, and sets it again. */
export class Alarm {
  #at = Infinity;
  #timer?: NodeJS.Timeout;

  constructor(private readonly ring: () => void) {}

  ringBy(time: number): void {
    if (time >= this.#at) return;
    clearTimeout(this.#timer);
    this.#at = time;
    this.#timer = setTimeout(
      () => {
        this.#at = Infinity;
        this.ring();
      },
      Math.max(0, time - Date.now()),
    );
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#at = Infinity;
  }
}
