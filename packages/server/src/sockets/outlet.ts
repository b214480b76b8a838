import type { Reply } from '@hunch/protocol';
import type { Socket } from 'socket.io';
import { LIMITS } from '../limits.ts';
import type { Message, Outlet } from '../rooms/member.ts';
import { framesOf, Line } from './beneath.ts';

/** On top of what the kernel holds, which is many seconds of a busy room. */
const BACKED_UP_BYTES = 32 * 1024;

// The types of socket.io's packets.
const EVENT = 2;
const ACK = 3;

/** One of socket.io's packets, and its frame once that has been needed. */
interface Parcel {
  packet: string;
  frame?: Buffer;
}

/**
 * The room's view and its audience's totals go to one socket after another, so remembering the last two messages
 * encodes each once. Kept with its message instead, a frame would pin a slab of Node's buffer pool in every room.
 */
let recent: { message: Message; parcel: Parcel }[] = [];

const parcelOf = ({ event, payload }: Message): Parcel => ({
  packet: `${EVENT}["${event}",${JSON.stringify(payload)}]`,
  frame: undefined,
});

function sharedParcelOf(message: Message): Parcel {
  for (const known of recent) if (known.message === message) return known.parcel;
  const latest = { message, parcel: parcelOf(message) };
  recent = [latest, recent[0] ?? latest];
  return latest.parcel;
}

function framed(parcels: Parcel[]): Buffer {
  const only = parcels.length === 1 && parcels[0];
  return only ? (only.frame ??= framesOf([only.packet])) : framesOf(parcels.map(({ packet }) => packet));
}

/**
 * Holds what it is given until the end of the tick. A write costs far more than its bytes, so a socket's messages share
 * one, and writes in a row cost less than writes with other work between them.
 */
export class SocketOutlet implements Outlet {
  static readonly #holding: SocketOutlet[] = [];
  #held?: Parcel[];
  readonly #line: Line;

  constructor(private readonly socket: Socket) {
    this.#line = new Line(socket);
  }

  send(message: Message): void {
    this.#hold(message.event === 'me' ? parcelOf(message) : sharedParcelOf(message));
  }

  acknowledge(id: number, reply: Reply): void {
    this.#hold({ packet: `${ACK}${id}[${JSON.stringify(reply)}]`, frame: undefined });
  }

  isBackedUp(): boolean {
    return this.#line.unsentBytes > BACKED_UP_BYTES;
  }

  #hold(parcel: Parcel): void {
    if (this.#held) return void this.#held.push(parcel);
    this.#held = [parcel];
    if (SocketOutlet.#holding.push(this) === 1) process.nextTick(() => SocketOutlet.#releaseAll());
  }

  static #releaseAll(): void {
    for (const outlet of SocketOutlet.#holding.splice(0)) outlet.#release();
  }

  #release(): void {
    const parcels = this.#held ?? [];
    this.#held = undefined;
    if (this.#line.takesFrames) this.#line.writeFrames(framed(parcels));
    else for (const { packet } of parcels) this.socket.conn.write(packet);
    // Replies cannot be skipped, so a socket that keeps asking and never reads has to go.
    if (this.#line.unsentBytes > LIMITS.unsentBytes) this.socket.conn.close(true);
  }
}
