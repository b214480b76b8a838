import type { BotLevel } from '../basics/bot-levels.ts';
import { definitionOf } from '../rounds/definitions.ts';
import { kindOf } from '../rounds/kinds.ts';
import { presetOf, type PresetKey } from '../rounds/presets.ts';
import { triesView, unpackResults, type Played, type Prompt, type RoundRecord } from '../state/records.ts';
import type { Room } from '../state/room.ts';
import { sheetOf, withoutRemoved, type Sheet } from './sheet.ts';

export const RESULT_COLUMNS = [
  'round',
  'name',
  'typed name',
  'bot',
  'result',
  'place',
  'tries',
  'points',
  'total',
  'secret',
  'guesses',
  'mode',
  'question',
  'team',
  'skill',
  'luck',
] as const satisfies (keyof ResultRow)[];

/** A scale's two ends stand for its question. */
export const BETWEEN_ENDS = ' – ';

/** One player's round. */
export interface ResultRow {
  round: number;
  name: string;
  'typed name'?: string;
  bot?: BotLevel;
  result: 'found' | 'not found' | 'guessed' | 'no guess' | 'setter' | 'absent';
  place?: number;
  tries?: number;
  points: number;
  total: number;
  secret?: number;
  guesses?: string;
  mode?: PresetKey | 'custom';
  question?: string;
  team?: number;
  /** From 0 to 1, as scoring by skill has it. */
  skill?: number;
  /** The sum over their moves, in bits. */
  luck?: number;
  /** These five have no column in the CSV. `roomRound` counts through all the room's matches, as requests do. */
  roomRound: number;
  badge: number;
  multiplier?: number;
  ruledOut?: number;
  phrase?: Prompt['phrase'];
}

/**
 * A row for each player and finished round, and at the end how many of the removed had played. A full room has
 * 20,000 rows, so they come in steps, between which a server can do other work.
 */
export function* rowSteps(sheet: Sheet): Generator<ResultRow[], { leftOut: number }> {
  const rounds: { record: RoundRecord; byBadge: Map<number, Played | undefined> }[] = [];
  for (const record of sheet.records) {
    rounds.push({
      record,
      byBadge: new Map(unpackResults(record).map(({ badge, played }) => [badge, played])),
    });
    yield [];
  }
  const hasPlayed = (badge: number) => rounds.some(({ byBadge }) => byBadge.get(badge));

  for (const { id, badge, name, typedName, bot } of sheet.players.filter((each) => hasPlayed(each.badge))) {
    const who = { badge, name, 'typed name': typedName, bot };
    let total = 0;
    yield rounds.map(({ record, byBadge }): ResultRow => {
      const played = byBadge.get(badge);
      total += played?.points ?? 0;
      return { ...factsOf(record), ...who, ...(played ? outcomeOf(record, id, played) : ABSENT), total };
    });
  }
  return { leftOut: sheet.removed.filter(hasPlayed).length };
}

/** As the host may see them, without the removed. */
export function resultSteps(room: Room, which?: 'current' | 'last'): ReturnType<typeof rowSteps> {
  const last = which ? which === 'last' : room.match.records.length === 0;
  return rowSteps(withoutRemoved(sheetOf(room, last ? room.lastMatch : room.match, room.hostId)));
}

const ABSENT = { result: 'absent', points: 0 } as const;

function factsOf({ number, ofMatch, secret, rules, details }: RoundRecord) {
  const question = details?.prompt?.text ?? details?.ends?.join(BETWEEN_ENDS);
  return {
    round: ofMatch,
    roomRound: number,
    secret,
    mode: rules && presetOf(rules),
    question,
    phrase: details?.prompt?.phrase,
    multiplier: rules?.multiplier,
  };
}

function outcomeOf(record: RoundRecord, playerId: string, played: Played) {
  const { tries, place, points, details } = played;
  const { skill, luck, ruledOut } = kindOf(record).review?.(record, played) ?? {};
  const figure = (value?: number) => value && Math.round(value * 100) / 100;
  return {
    result: playerId === record.details?.setterId ? 'setter' : resultOf(record, played),
    place: place || undefined,
    tries: tries.length,
    points,
    // Not spaces alone, which a spreadsheet in some locales reads as one number with its thousands set apart.
    guesses: triesView(tries).guesses.join(' | '),
    team: details?.team,
    skill: figure(skill),
    luck: figure(luck),
    ruledOut,
  } as const;
}

function resultOf(record: RoundRecord, { tries, place }: Played): ResultRow['result'] {
  if (tries.every((value) => value === null)) return 'no guess';
  if (!definitionOf(record).isRace) return 'guessed';
  return place > 0 ? 'found' : 'not found';
}
