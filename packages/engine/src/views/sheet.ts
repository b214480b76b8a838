// A match's results apart from its room. Libraries keep these, so the shape is a stored format.

import { gameNameOf } from '../basics/badges.ts';
import type { BotLevel } from '../basics/bot-levels.ts';
import { isRemoved, personIn, shownName } from '../state/people.ts';
import { KEY_HOLDER, typedNameFor } from '../state/private-names.ts';
import { packResults, triesView, unpackResults, type RoundRecord } from '../state/records.ts';
import type { Match, Room } from '../state/room.ts';

export interface Sheet {
  records: readonly RoundRecord[];
  players: { id: string; badge: number; name: string; typedName: string; bot?: BotLevel }[];
  /** The badges of those whom the host has removed from the room. A library keeps their marks. */
  removed: number[];
}

/** One person's match. */
export interface Tally {
  badge: number;
  name: string;
  typedName: string;
  total: number;
  /** The rounds that they had a part in. `number` is the room's count. */
  rounds: { number: number; guesses: number[]; points: number }[];
  /** Points a round, before any doubling. */
  mean: number;
}

export function sheetOf(room: Room, match: Match | undefined, readerId: string): Sheet {
  const players = room.people.flatMap((person) => {
    const { id, badge, bot } = person;
    if (badge === undefined) return [];
    const name = shownName(room, person);
    return { id, badge, name, typedName: typedNameFor(readerId, person) ?? name, bot };
  });
  const removed = room.people.filter(isRemoved).flatMap(({ badge }) => badge ?? []);
  return { records: match?.records ?? [], players, removed };
}

/**
 * What replaces a match's filed sheet. The room may go on with another class on the same devices, so once the match has
 * finished, its players stay as they were filed. Until the next begins, a name can still be corrected, or given late.
 */
export function sheetToFile(room: Room, match: Match, filed?: { sheet: Sheet; over: boolean }): Sheet {
  const sheet = sheetOf(room, match, KEY_HOLDER);
  const isCurrent = match === room.match;
  if (!filed || (isCurrent && !filed.over)) return sheet;
  const players = new Map(sheet.players.map((player) => [player.badge, player]));
  for (const player of filed.sheet.players) {
    const { id, badge, typedName } = player;
    const takesNewName = isCurrent && (personIn(room, id)?.nameCorrected || typedName === gameNameOf(badge));
    if (!takesNewName || !players.has(badge)) players.set(badge, player);
  }
  const removed = sheet.removed.filter((badge) => filed.sheet.removed.includes(badge));
  return { ...sheet, players: [...players.values()], removed };
}

export const withoutRemoved = (sheet: Sheet): Sheet => ({
  ...sheet,
  players: sheet.players.filter(({ badge }) => !sheet.removed.includes(badge)),
});

/** `names` is by badge. */
export const withTypedNames = (sheet: Sheet, names: Record<number, string> = {}): Sheet => ({
  ...sheet,
  players: sheet.players.map((player) => ({ ...player, typedName: names[player.badge] ?? player.typedName })),
});

/** Nothing is left of these people, nor of any who played no round. */
export function sheetWithout(sheet: Sheet, badges: readonly number[]): Sheet {
  const played = new Set<number>();
  const records = sheet.records.map((record) => {
    const kept = unpackResults(record).filter(({ badge }) => !badges.includes(badge));
    for (const result of kept) if (result.played) played.add(result.badge);
    return badges.length > 0 ? { ...record, results: packResults(kept) } : record;
  });
  return { ...sheet, records, players: sheet.players.filter(({ badge }) => played.has(badge)) };
}

/** Bots are left out. */
export function talliesOf({ records, players }: Sheet): Tally[] {
  const tallies = new Map<number, Tally>();
  for (const { badge, name, typedName, bot } of players)
    if (!bot) tallies.set(badge, { badge, name, typedName, total: 0, rounds: [], mean: 0 });
  for (const record of records) {
    for (const { badge, played } of unpackResults(record)) {
      const tally = tallies.get(badge);
      if (!tally || !played) continue;
      const { points, tries } = played;
      tally.total += points;
      tally.rounds.push({ number: record.number, guesses: triesView(tries).guesses, points });
      tally.mean += (points / (record.rules?.multiplier ?? 1) - tally.mean) / tally.rounds.length;
    }
  }
  return [...tallies.values()];
}
