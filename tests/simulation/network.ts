import type { Dial, Transport, TransportListener } from '@hunch/client';
import type { Reply } from '@hunch/protocol';
import type { Message } from '@hunch/server';
import type { Cluster } from './cluster.ts';
import type { Fate } from './fate.ts';

/** How long a server's heartbeat takes to notice a dead line. */
const HEARTBEAT_MS = 20_000;

/** Sees all that a server sends, whether or not it arrives. */
export interface Tap {
  asked(playerId: string, name: string, payload: object): void;
  replied(playerId: string, name: string, payload: object, reply: Reply): void;
  told(playerId: string, message: Message): void;
}

const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** One direction of a connection. Like TCP it keeps order, and once it has lost something it delivers no more. */
class Pipe {
  dead = false;
  #lastAt = 0;

  constructor(private readonly fate: Fate) {}

  carry(deliver: () => void): void {
    if (this.dead) return;
    const lag = this.fate.strikes('stall', 300) ? this.fate.between(1000, 12_000) : this.fate.between(1, 60);
    this.#lastAt = Math.max(this.#lastAt, performance.now() + lag);
    setTimeout(deliver, this.#lastAt - performance.now());
  }
}

export class Network {
  constructor(
    private readonly fate: Fate,
    private readonly cluster: Cluster,
    private readonly tap: Tap,
  ) {}

  dialAs(playerId: string): Dial {
    return (listener) => this.#connect(playerId, listener);
  }

  #connect(playerId: string, listener: TransportListener): Transport {
    const { fate, tap } = this;
    const [up, down] = [new Pipe(fate), new Pipe(fate)];
    const carry = (pipe: Pipe, deliver: () => void) => {
      if (fate.strikes('disconnect', 250)) hangUp();
      if (fate.strikes('dead line', 600)) up.dead = down.dead = true;
      if (fate.strikes('line dead one way', 600)) pipe.dead = true;
      pipe.carry(deliver);
    };
    const hangUp = () => {
      up.carry(() => socket?.close());
      down.carry(() => listener.closed());
      if (up.dead) setTimeout(() => socket?.close(), HEARTBEAT_MS);
      up.dead = down.dead = true;
    };

    let backedUpUntil = 0;
    const socket = this.cluster.accept(playerId, hangUp, {
      takesMyPatches: fate.happens('socket that takes patches of its own view', 2),
      send(message) {
        tap.told(playerId, message);
        if (fate.happens('backed-up socket', 10)) backedUpUntil = performance.now() + fate.between(50, 2000);
        const copy = overTheWire(message);
        carry(down, () => listener.received(copy));
      },
      isBackedUp: () => performance.now() < backedUpUntil,
    });
    if (socket) carry(down, () => listener.opened());
    else hangUp();

    const serve = async (name: string, payload: object) => {
      tap.asked(playerId, name, payload);
      const reply = await socket?.handle(name, overTheWire(payload));
      if (reply) tap.replied(playerId, name, payload, reply);
      return reply;
    };
    return {
      close: hangUp,
      send(name, payload, answer) {
        if (fate.strikes('dropped request', 150)) return;
        const deliver = async () => {
          if ('id' in payload && payload.id && fate.strikes('repeated request', 15))
            void serve(name, payload);
          const reply = await serve(name, payload);
          if (reply && !fate.strikes('dropped reply', 60)) carry(down, () => answer(overTheWire(reply)));
        };
        carry(up, () => void deliver());
      },
    };
  }
}
