import { countIn, merge, numberAt, theoriesAfter, type HuntRules } from '../analysis/candidates.ts';
import { bestSplit } from '../analysis/split.ts';
import type { Clue } from '../hints.ts';
import { drawBetween, type Random } from '../random.ts';

export function calculate(mode: HuntRules, clues: readonly Clue[], random: Random): number {
  const theories = theoriesAfter(mode, clues);
  const numbers = merge(theories);
  const count = countIn(numbers);
  if (count > 1 && theories.some(({ lieOnTry }) => lieOnTry > clues.length))
    return bestSplit({ from: mode.min, to: mode.max }, theories, clues.length + 1).value;
  return numberAt(numbers, perfectPosition(count, mode.tries - clues.length, random)) ?? mode.min;
}

/**
 * Which of `count` equally likely numbers to guess. The middle is not the only perfect one: any will do that
 * leaves both sides full search trees but for their last level. Drawing among them keeps two bots apart.
 */
function perfectPosition(count: number, triesLeft: number, random: Random): number {
  const fullLevels = Math.floor(Math.log2(count + 1));
  const fewest =
    triesLeft <= fullLevels
      ? 2 ** (Math.max(1, triesLeft) - 1) - 1
      : Math.max(2 ** (fullLevels - 1) - 1, count - 2 ** fullLevels);
  return drawBetween(random, fewest, count - 1 - fewest);
}
