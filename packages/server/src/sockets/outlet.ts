import type { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';
import { LIMITS } from '../limits.ts';
import type { Message, Outlet } from '../rooms/member.ts';
import { directLine, frameOf, unsentBytes } from './beneath.ts';

/** On top of what the kernel holds, which is many seconds of a busy room. */
const BACKED_UP_BYTES = 32 * 1024;

/**
 * The room's view and its audience's totals go to one socket after another, so remembering the last two messages
 * encodes each once. Kept with its message instead, a frame would pin a slab of Node's buffer pool in every room.
 */
let recent: { message: Message; packet: string; frame: Buffer }[] = [];

function encode(message: Message) {
  for (const encoded of recent) if (encoded.message === message) return encoded;
  const packet = `2${JSON.stringify([message.event, message.payload])}`;
  const encoded = { message, packet, frame: frameOf(packet) };
  recent = [encoded, recent[0] ?? encoded];
  return encoded;
}

const uncork = (line: TcpSocket) => line.uncork();

export class SocketOutlet implements Outlet {
  constructor(private readonly socket: Socket) {}

  send(message: Message): void {
    const { packet, frame } = encode(message);
    const line = directLine(this.socket);
    if (!line) return void this.socket.conn.write(packet);
    // A reply follows `me` within this tick, and a write costs far more than its bytes, so they share one.
    if (message.event === 'me' && !line.writableCorked) {
      line.cork();
      process.nextTick(uncork, line);
    }
    line.write(frame);
  }

  isBackedUp(): boolean {
    return unsentBytes(this.socket) > BACKED_UP_BYTES;
  }

  /** Replies cannot be skipped, so a socket that keeps asking and never reads has to go. */
  cutOffIfClogged(): void {
    if (unsentBytes(this.socket) > LIMITS.unsentBytes) this.socket.conn.close(true);
  }
}
