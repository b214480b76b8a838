import type { Memory } from '@hunch/client';
import { tryTo } from './try-to.ts';

const ROOMS_REMEMBERED = 30;

type Key =
  | 'settings-draft'
  | 'playlist-draft'
  | 'pack-in-use'
  | 'mask'
  | 'forecast'
  | 'early-guess'
  | 'alias'
  | 'first'
  | 'names-folded'
  | 'guest';
/** The room that was last written to comes first. */
type Rooms = ({ code: string } & Partial<Record<Key, string>>)[];

export interface RoomMemory {
  get(key: Key): string | undefined;
  set(key: Key, value: string): void;
}

/** What a device keeps about one room, apart from what it keeps about any other. */
export function roomMemory(device: Memory, code: string): RoomMemory {
  return {
    get: (key) => roomsIn(device).find((room) => room.code === code)?.[key],
    set(key, value) {
      const rooms = roomsIn(device);
      const old = rooms.find((room) => room.code === code);
      const latestFirst = [{ ...old, code, [key]: value }, ...rooms.filter((room) => room !== old)];
      device.set('rooms', JSON.stringify(latestFirst.slice(0, ROOMS_REMEMBERED)));
    },
  };
}

/** Stands for a hidden code in a link that another tab of this browser will open. It tells nothing of the code. */
export function aliasOf(device: Memory, code: string): string {
  const memory = roomMemory(device, code);
  const kept = memory.get('alias');
  const alias = kept ?? Math.random().toString(36).slice(2);
  if (!kept) memory.set('alias', alias);
  return alias;
}

export const codeBehind = (device: Memory, alias: string): string | undefined =>
  roomsIn(device).find((room) => room.alias === alias)?.code;

const roomsIn = (device: Memory): Rooms =>
  tryTo(() => (JSON.parse(device.get('rooms') ?? '') as Rooms).filter(({ code }) => code)) ?? [];
