import type { Reply } from '@hunch/protocol';
import type { Socket } from 'socket.io';
import { LIMITS } from '../limits.ts';
import type { Message, Sender } from '../rooms/member.ts';
import { framesOf, RawSocketWriter } from './socket-io-internals.ts';

/** On top of what the kernel holds, which is many seconds of a busy room. */
const BACKED_UP_BYTES = 32 * 1024;

// The types of socket.io's packets.
const EVENT = 2;
const ACK = 3;

/** One of socket.io's packets, and its frame once that has been needed. */
interface EncodedPacket {
  /** A buffer holds UTF-8. */
  text: string | Buffer;
  frame?: Buffer;
}

/**
 * The room's view and its audience's totals go to one socket after another, so remembering the last two messages
 * encodes each once. Kept with its message instead, a frame would pin a slab of Node's buffer pool in every room.
 */
let recent: { message: Message; encoded: EncodedPacket }[] = [];

const encode = ({ event, payload }: Message): EncodedPacket => ({
  text: `${EVENT}["${event}",${JSON.stringify(payload)}]`,
  frame: undefined,
});

function encodeShared(message: Message): EncodedPacket {
  for (const known of recent) if (known.message === message) return known.encoded;
  const latest = { message, encoded: encode(message) };
  recent = [latest, recent[0] ?? latest];
  return latest.encoded;
}

function framed(packets: EncodedPacket[]): Buffer {
  const only = packets.length === 1 && packets[0];
  return only ? (only.frame ??= framesOf([only.text])) : framesOf(packets.map(({ text }) => text));
}

/**
 * Holds what it is given until the end of the tick. A write costs far more than its bytes, so a socket's messages share
 * one, and writes in a row cost less than writes with other work between them.
 */
export class SocketSender implements Sender {
  static readonly #holding: SocketSender[] = [];
  #held?: EncodedPacket[];
  readonly #writer: RawSocketWriter;

  constructor(
    private readonly socket: Socket,
    readonly takesMyPatches = false,
  ) {
    this.#writer = new RawSocketWriter(socket);
  }

  send(message: Message): void {
    const isPersonal = message.event === 'me' || message.event === 'myPatch';
    this.#hold(isPersonal ? encode(message) : encodeShared(message));
  }

  acknowledge(id: number, reply: Reply): void {
    this.#hold({ text: `${ACK}${id}[${JSON.stringify(reply)}]`, frame: undefined });
  }

  acknowledgeWithJson(id: number, json: Buffer): void {
    this.#hold({
      text: Buffer.concat([Buffer.from(`${ACK}${id}[`), json, Buffer.from(']')]),
      frame: undefined,
    });
  }

  isBackedUp(): boolean {
    return this.#writer.unsentBytes > BACKED_UP_BYTES;
  }

  #hold(encoded: EncodedPacket): void {
    if (this.#held) return void this.#held.push(encoded);
    this.#held = [encoded];
    if (SocketSender.#holding.push(this) === 1) process.nextTick(() => SocketSender.#releaseAll());
  }

  static #releaseAll(): void {
    for (const sender of SocketSender.#holding.splice(0)) sender.#release();
  }

  #release(): void {
    const packets = this.#held ?? [];
    this.#held = undefined;
    if (this.#writer.takesFrames) this.#writer.writeFrames(framed(packets));
    else if (!this.#writer.isClosing) for (const { text } of packets) this.socket.conn.write(text.toString());
    // Replies cannot be skipped, so a socket that keeps asking and never reads has to go.
    if (this.#writer.unsentBytes > LIMITS.unsentBytes) this.socket.conn.close(true);
  }
}
