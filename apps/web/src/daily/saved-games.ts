import { browserMemory } from '@hunch/client';
import {
  decodeFives,
  decodeHistory,
  encodeHistory,
  type DailyHistory,
  type FiveHistory,
} from '@hunch/engine';
import { SAVED_KEYS } from './saved-keys.ts';

/** Read afresh for each move, since another tab may have made one. */
export const savedGames = (): DailyHistory => decodeHistory(browserMemory.get(SAVED_KEYS.puzzle) ?? '') ?? {};

export const saveGames = (games: DailyHistory): void =>
  browserMemory.set(SAVED_KEYS.puzzle, encodeHistory(games));

export const savedFives = (): FiveHistory => decodeFives(browserMemory.get(SAVED_KEYS.five) ?? '') ?? {};

export const saveFives = (games: FiveHistory): void =>
  browserMemory.set(SAVED_KEYS.five, encodeHistory(games));

/** Storage refused the last save, which `browserMemory` then keeps with the tab's history entry. */
export const isKeptInTabOnly = (): boolean =>
  Object.values(SAVED_KEYS).some((key) => key in (history.state ?? {}));
