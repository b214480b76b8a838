import type { Peers } from '../store/store.ts';
import { Alarm } from './alarm.ts';
import type { AudienceShare } from './audience.ts';
import type { Attendance } from './presence.ts';

const POLL_MS = 1000;
const TRADE_GAP_MS = 100;

/** What a node tells the others about its share of a room, for as long as it keeps renewing it. */
export interface Lease {
  attendance: Attendance;
  audience: AudienceShare;
}

interface Node {
  lease(): Lease;
  learn(others: Lease[]): void;
  catchUp(): void;
}

/** Keeps one node's copy of a room in step with the others. Signals make that quick, and polling makes it sure. */
export class Peering {
  readonly #poll: NodeJS.Timeout;
  readonly #unwatch: () => void;
  readonly #alarm = new Alarm(() => void this.trade());
  #tradedAt = -Infinity;
  #heard = '';
  #closed = false;

  constructor(
    private readonly code: string,
    private readonly peers: Peers,
    private readonly node: Node,
  ) {
    this.#unwatch = peers.watch(code, (signal) => (signal === 'log' ? node.catchUp() : this.tradeSoon()));
    this.#poll = setInterval(() => {
      node.catchUp();
      this.tradeSoon();
    }, POLL_MS);
  }

  tradeSoon(): void {
    if (!this.#closed) this.#alarm.ringBy(this.#tradedAt + TRADE_GAP_MS);
  }

  async trade(): Promise<void> {
    this.#tradedAt = Date.now();
    // While the store is out of reach, what we last heard stands.
    const others = await this.peers
      .trade(this.code, JSON.stringify(this.node.lease()))
      .catch(() => undefined);
    const heard = others && `[${others.toSorted().join(',')}]`;
    if (!heard || heard === this.#heard || this.#closed) return;
    this.#heard = heard;
    this.node.learn(JSON.parse(heard) as Lease[]);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#alarm.cancel();
    clearInterval(this.#poll);
    this.#unwatch();
    await this.peers.trade(this.code, undefined).catch(() => {});
  }
}
