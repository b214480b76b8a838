import type { ReactiveController, ReactiveControllerHost } from 'lit';

const TICK_MS = 100;

/** Redraws its host whenever a reading that depends on the time changes. */
export class Ticker implements ReactiveController {
  #timer?: ReturnType<typeof setInterval>;
  #drawn: unknown;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly read: () => unknown,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#timer = setInterval(() => this.read() !== this.#drawn && this.host.requestUpdate(), TICK_MS);
  }

  hostUpdate(): void {
    this.#drawn = this.read();
  }

  hostDisconnected(): void {
    clearInterval(this.#timer);
  }
}

export const secondsUntil = (moment: number, now: number): number =>
  Math.max(0, Math.ceil((moment - now) / 1000));
