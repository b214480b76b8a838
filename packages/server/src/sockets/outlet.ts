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

/**
 * The room's view and its audience's totals go to one socket after another, so remembering the last two messages
 * encodes each once. Kept with its message instead, a frame would pin a slab of Node's buffer pool in every room.
 */
let recent: { message: Message; packet: string; frame: Buffer }[] = [];

const packetOf = ({ event, payload }: Message) => `${EVENT}["${event}",${JSON.stringify(payload)}]`;

function encode(message: Message) {
  for (const encoded of recent) if (encoded.message === message) return encoded;
  const packet = packetOf(message);
  const encoded = { message, packet, frame: framesOf([packet]) };
  recent = [encoded, recent[0] ?? encoded];
  return encoded;
}

export class SocketOutlet implements Outlet {
  /** A reply follows `me` within the tick, and a write costs far more than its bytes, so they share one. */
  #held?: string[];
  readonly #line: Line;

  constructor(private readonly socket: Socket) {
    this.#line = new Line(socket);
  }

  send(message: Message): void {
    if (this.#held || message.event === 'me') return this.#hold(packetOf(message));
    const { packet, frame } = encode(message);
    if (this.#line.takesFrames) this.#line.writeFrames(frame);
    else this.socket.conn.write(packet);
  }

  acknowledge(id: number, reply: Reply): void {
    this.#hold(`${ACK}${id}[${JSON.stringify(reply)}]`);
  }

  isBackedUp(): boolean {
    return this.#line.unsentBytes > BACKED_UP_BYTES;
  }

  #hold(packet: string): void {
    if (this.#held) return void this.#held.push(packet);
    const held = (this.#held = [packet]);
    process.nextTick(() => this.#release(held));
  }

  #release(packets: string[]): void {
    this.#held = undefined;
    if (this.#line.takesFrames) this.#line.writeFrames(framesOf(packets));
    else for (const packet of packets) this.socket.conn.write(packet);
    // Replies cannot be skipped, so a socket that keeps asking and never reads has to go.
    if (this.#line.unsentBytes > LIMITS.unsentBytes) this.socket.conn.close(true);
  }
}
