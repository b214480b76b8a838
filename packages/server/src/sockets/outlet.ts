import type { Socket } from 'socket.io';
import { LIMITS } from '../limits.ts';
import type { Message, Outlet } from '../rooms/member.ts';

/** Packets that wait behind a write which the network has not taken. */
const BACKED_UP_PACKETS = 16;

export class SocketOutlet implements Outlet {
  constructor(private readonly socket: Socket) {}

  send({ event, payload }: Message): void {
    this.socket.emit(event, payload);
  }

  isBackedUp(): boolean {
    return this.#waiting.length >= BACKED_UP_PACKETS;
  }

  /** Replies cannot be skipped, so a socket that keeps asking and never reads has to go. */
  cutOffIfClogged(): void {
    if (!this.isBackedUp()) return;
    const bytes = this.#waiting.reduce((sum, { data }) => sum + 200 + String(data).length, 0);
    if (bytes > LIMITS.unsentBytes) this.socket.conn.close(true);
  }

  get #waiting(): { data?: unknown }[] {
    return this.socket.conn['writeBuffer'];
  }
}
