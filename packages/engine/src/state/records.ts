import type { Sealed } from '../basics/commitment.ts';
import type { Clue, Hint } from '../basics/hints.ts';
import type { Photos } from '../basics/input/photo.ts';
import type { QuestionPhrase } from '../basics/input/set-question.ts';
import type { Tries } from '../basics/search/clues.ts';
import type { PicturePhrase } from './picture.ts';
import type { Ends } from './room.ts';
import type { Rules } from './rules.ts';

/** A finished round. It never changes. One from before format 3 lacks what was never stored. */
export interface RoundRecord<Own = unknown> extends Partial<Sealed> {
  number: number;
  ofMatch: number;
  kind: string;
  rules?: Rules;
  hostId?: string;
  details?: RecordedRound & Partial<Own>;
  teams?: readonly TeamResult[];
  /** JSON of its rows, parsed only when needed: a full room has 40,000, which would take most of its time to load. */
  results: string;
}

/** What a record keeps of any kind of round. `Own` is what its kind adds. */
export interface RecordedRound extends Photos {
  setterId?: string;
  prompt?: Prompt;
  ends?: Ends;
  open?: true;
  authorId?: string;
  fact?: string;
  roundedTo?: number;
  turns?: readonly Landing[];
}

export interface Prompt {
  /** In English, or as the host wrote it. */
  text: string;
  unit?: string;
  /** Gives it in any language. */
  phrase?: QuestionPhrase | PicturePhrase;
}

/** A closed turn, where guesses land in public. */
export interface Landing {
  middle: number;
  hint?: Hint;
  /** With over 40 guesses: how many fell in each fortieth of the range. */
  spread?: number[];
  /** In an open round: the lowest and highest guess. `spread` then lies between them, on a logarithmic line. */
  span?: [low: number, high: number];
}

export interface TeamResult {
  points: number;
  /** In the match, with this round. */
  score: number;
}

/** One for everyone who had a part in the round, or has points from earlier ones. */
export interface Result {
  /** Who. A badge is shorter than an id, and as much their own. */
  badge: number;
  /** In the match, with this round. */
  score: number;
  played?: Played;
}

export interface Played<Own = unknown> {
  points: number;
  /** 0 for none. */
  place: number;
  tries: Try[];
  details?: { team?: number } & Partial<Own>;
}

/** The number guessed, false for a typo, or null for a turn missed. */
export type Try = number | false | null;

export const tryOf = ({ value, text }: Clue): Try => value ?? (text === undefined ? null : false);

/** Tries as the wire has them: the numbers, and which tries, counted from 1, had none. */
export function triesView(tries: readonly Try[]): Tries {
  return {
    guesses: tries.filter((value) => typeof value === 'number'),
    skipped: tries.flatMap((value, index) => (typeof value === 'number' ? [] : index + 1)),
  };
}

type Row = [
  badge: number,
  score: number,
  points?: number,
  place?: number,
  tries?: Try[],
  details?: Played['details'],
];

export function packResults(results: Result[]): string {
  const rows = results.map(({ badge, score, played }): Row => {
    if (!played) return [badge, score];
    const { points, place, tries, details } = played;
    return details ? [badge, score, points, place, tries, details] : [badge, score, points, place, tries];
  });
  return JSON.stringify(rows);
}

export function unpackResults(record: RoundRecord): Result[] {
  return (JSON.parse(record.results) as Row[]).map(
    ([badge, score, points = 0, place = 0, tries, details]) => ({
      badge,
      score,
      played: tries && { points, place, tries, details },
    }),
  );
}
