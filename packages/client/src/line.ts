import type { HandshakeError, Payload, Reply, RequestName } from '@hunch/protocol';
import type { Dial, Incoming, Wire } from './wire.ts';

/** A line that has been quiet this long is asked for the time. With the patience below, a dead one shows in 9 s. */
const QUIET_MS = 5000;
const PATIENCE_MS = 4000;
/** Someone who has just woken their phone is waiting, and a needless redial costs little. */
const WAKING_PATIENCE_MS = 1000;
const DIAL_PATIENCE_MS = 6000;
const LONGEST_REDIAL_MS = 2000;

export interface LineListener {
  up(): void;
  down(refusal?: HandshakeError): void;
  received(message: Incoming): void;
}

/** Keeps a wire open: redials, notices one that died without closing, and learns the server's time. */
export class Line {
  #wire?: Wire;
  #isUp = false;
  #closed = false;
  #failures = 0;
  /** Whatever is due next: a redial, a probe, or giving up on the wire. */
  #timer?: ReturnType<typeof setTimeout>;
  #clock = { offset: 0, roundTrip: Infinity };
  readonly #unanswered = new Set<(reply: undefined) => void>();

  constructor(
    private readonly dial: Dial,
    private readonly listener: LineListener,
    private readonly jitter: () => number,
  ) {
    this.#connect();
  }

  get isUp(): boolean {
    return this.#isUp;
  }

  now(): number {
    return Date.now() + this.#clock.offset;
  }

  /** Resolves to nothing if the line is down or drops first. The server may have acted all the same. */
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Reply<Name> | undefined> {
    const wire = this.#wire;
    if (!wire || !this.#isUp) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const sentAt = Date.now();
      const settle = (reply: Reply | undefined) => {
        if (!this.#unanswered.delete(settle)) return;
        clearTimeout(timeout);
        if (reply) this.#heard();
        if (reply && 'now' in reply && typeof reply.now === 'number') this.#setClock(reply.now, sentAt);
        resolve(reply as Reply<Name> | undefined);
      };
      // A wire that brings patches but takes nothing back is dead too.
      const timeout = setTimeout(() => this.#drop(), 2 * PATIENCE_MS);
      this.#unanswered.add(settle);
      wire.send(name, payload, settle);
    });
  }

  /** Checks the line now, without waiting out a quiet spell or a back-off. */
  wake(): void {
    if (this.#closed) return;
    this.#failures = 0;
    if (this.#isUp) return this.#probe(WAKING_PATIENCE_MS);
    this.#hangUp();
    this.#connect();
  }

  close(): void {
    this.#closed = true;
    this.#hangUp();
  }

  #connect(): void {
    this.#after(DIAL_PATIENCE_MS * Math.min(1 + this.#failures / 2, 2), () => this.#drop());
    const whileCurrent =
      <Args extends unknown[]>(act: (...args: Args) => void) =>
      (...args: Args) =>
        this.#wire === wire && act(...args);
    const wire: Wire = this.dial({
      opened: whileCurrent(() => {
        this.#isUp = true;
        this.#failures = 0;
        this.#heard();
        this.listener.up();
      }),
      received: whileCurrent((message) => {
        this.#heard();
        this.listener.received(message);
      }),
      heard: whileCurrent(() => this.#heard()),
      closed: whileCurrent((refusal) => this.#drop(refusal)),
    });
    this.#wire = wire;
  }

  #heard(): void {
    this.#after(QUIET_MS, () => this.#probe(PATIENCE_MS));
  }

  #probe(patience: number): void {
    this.#after(patience, () => this.#drop());
    void this.request('time', {});
  }

  #drop(refusal?: HandshakeError): void {
    this.#hangUp();
    // Spread out, so that a restarted server does not meet the whole crowd at once.
    const ceiling = Math.min(200 * 2 ** this.#failures++, LONGEST_REDIAL_MS);
    this.#after((ceiling * (1 + this.jitter())) / 2, () => this.#connect());
    this.listener.down(refusal);
  }

  #hangUp(): void {
    const wire = this.#wire;
    clearTimeout(this.#timer);
    this.#wire = undefined;
    this.#isUp = false;
    this.#clock.roundTrip = Infinity;
    wire?.close();
    for (const settle of this.#unanswered) settle(undefined);
  }

  /** The quickest exchange is the most exact, unless the device's own clock has been moved since. */
  #setClock(serverNow: number, sentAt: number): void {
    const roundTrip = Date.now() - sentAt;
    const offset = Math.round(serverNow + roundTrip / 2 - Date.now());
    const moved = Math.abs(offset - this.#clock.offset) > roundTrip;
    if (moved || roundTrip <= this.#clock.roundTrip) this.#clock = { offset, roundTrip };
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
