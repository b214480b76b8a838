import { Beat } from './beat.ts';
import { Rooms } from './rooms/rooms.ts';
import type { Services } from './rooms/live-room.ts';
import type { Outlet } from './rooms/member.ts';
import { watchStore } from './rooms/store-watch.ts';
import { AddressLimits } from './sockets/address-limits.ts';
import { Door } from './sockets/door.ts';
import { Session } from './sockets/session.ts';

/** All of a server but its network. socket.io drives it in production, and a simulation can in its place. */
export interface GameNode {
  readonly beat: Beat;
  readonly rooms: Rooms;
  readonly limits: AddressLimits;
  openSession(playerId: string, address: string, outlet: Outlet): Session;
  /** Finishes what is being stored. The store stays open. */
  close(): Promise<void>;
}

export function createNode(services: Omit<Services, 'beat'>, addressLimit?: number): GameNode {
  const { store, log, meter } = services;
  const beat = new Beat();
  const rooms = new Rooms({ ...services, beat });
  const limits = new AddressLimits(addressLimit);
  const reception = { door: new Door(rooms, limits), log, meter };
  const stopWatching = watchStore(store, log, (available) => rooms.storeChanged(available));
  return {
    beat,
    rooms,
    limits,
    openSession: (playerId, address, outlet) => new Session(playerId, address, outlet, reception),
    async close() {
      stopWatching();
      await rooms.close();
      beat.close();
    },
  };
}
