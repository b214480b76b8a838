import type { PackQuestion } from '../basics/input/pack.ts';
import { NUMBER_LIMITS, rounded } from '../basics/numbers/exact.ts';
import { drawBetween, drawFrom, type Random } from '../basics/random.ts';
import type { IdentifiedQuestion } from '../state/built-ins.ts';
import type { Context } from '../state/decision.ts';

export interface Range {
  min: number;
  max: number;
}

type Given = Omit<IdentifiedQuestion, 'id'>;

/** Whole numbers need at least this much room to be guessed in. */
const NARROWEST = 10;

const mayBeYear = (answer: number): boolean => Number.isInteger(answer) && answer >= 1000 && answer <= 2100;

/** Ratios mean nothing for a share, a year, or an answer of 0 or less. */
export const needsNoRange = ({ answer = 0, min, max, unit }: PackQuestion): boolean =>
  min === undefined && max === undefined && answer > 0 && unit !== '%' && !mayBeYear(answer);

/** A question's own bounds, or else wide ones in which the answer is as likely anywhere. */
export function rangeAround(
  answer: number,
  given: Given,
  { random, now }: Pick<Context, 'random' | 'now'>,
): Range {
  const drawn = drawRange(answer, given, random, new Date(now).getUTCFullYear());
  const { size } = NUMBER_LIMITS;
  return {
    min: given.min ?? rounded(Math.max(-size, drawn.min)),
    max: given.max ?? rounded(Math.min(size, drawn.max)),
  };
}

function drawRange(answer: number, { min, max, unit, open }: Given, random: Random, thisYear: number): Range {
  if (unit === '%' && answer >= 0 && answer <= 100 && (min ?? 0) < (max ?? 100)) return { min: 0, max: 100 };
  const isYear = !open && mayBeYear(answer) && mayBeYear(min ?? answer);
  const latest = isYear && answer <= thisYear && min !== thisYear ? thisYear : Infinity;
  if (min !== undefined) return { min, max: Math.min(latest, min + reachPast(answer - min, random)) };
  if (max !== undefined) return { min: answer > 0 ? 0 : max - reachPast(max - answer, random), max };
  if (isYear) return endingBy(latest, placedIn(drawFrom(random, [100, 200]), answer, random));
  if (answer > 0) return { min: 0, max: reachPast(answer, random) };
  const width = drawFrom(random, [2, 5, 10]) * 10 ** Math.ceil(Math.log10(-answer / 2 || NARROWEST));
  return placedIn(Number.isInteger(answer) ? Math.max(NARROWEST, width) : width, answer, random);
}

/** A round width, of which `distance` is any share alike, from a hundredth to all. */
function reachPast(distance: number, random: Random): number {
  const width = (distance || NARROWEST) / (drawBetween(random, 10, 1000) / 1000);
  const step = 10 ** Math.max(Math.floor(Math.log10(width / 3)) - 1, -NUMBER_LIMITS.decimals);
  const roundWidth = Math.max(Math.round(width / step), Math.ceil(distance / step)) * step;
  return Number.isInteger(distance) ? Math.max(NARROWEST, Math.ceil(rounded(roundWidth))) : roundWidth;
}

/** The answer falls in any tenth of it alike. */
function placedIn(width: number, answer: number, random: Random): Range {
  const step = Math.max(width / 10, 10 ** -NUMBER_LIMITS.decimals);
  const min = (Math.floor(rounded(answer / step)) - random(10)) * step;
  return { min, max: min + 10 * step };
}

/** A range of years that would reach into the future moves back by whole decades, so that it stays wide. */
function endingBy(latest: number, { min, max }: Range): Range {
  const back = Math.max(0, Math.ceil((max - latest) / 10) * 10);
  return { min: min - back, max: Math.min(max, latest) };
}
