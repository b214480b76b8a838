import type { Clue } from '../hints.ts';
import type { HuntRules } from './candidates.ts';
import type { Revealed } from './clues.ts';
import type { Rating } from './rating.ts';
import { ENOUGH_GUESSES, figure, LOOSE, SHARP, summarise, type Summary } from './summary.ts';

/** Luck that a guest would notice, in bits. A bit is worth about one try. */
const LUCKY = 1.5;
const UNLUCKY = -1;

/** One line on a player's round, for the reveal. It has no subject, so it suits you and a rival alike. */
export function describeHunt(mode: HuntRules, clues: readonly Clue[], round: Revealed): string {
  const summary = summarise(mode, clues, round);
  const lines = summary.hit
    ? linesForFinding(summary, summary.hit)
    : linesForMissing(summary, mode, clues.length);
  // The guesses pick the wording, so that it varies and yet every screen shows the same.
  const pick = summary.ratings.reduce((sum, { value }) => sum + Math.abs(value % 97), 0);
  return lines[pick % lines.length] ?? '';
}

function linesForFinding({ ratings, liedTo, skill, luck }: Summary, hit: Rating): string[] {
  const tries = `${hit.try} tries`;
  const odds = `1 in ${figure(hit.numbersLeft)}`;
  if (ratings.length === 1)
    return [`Pure luck: a ${odds} shot, and it landed.`, `No hints, one guess, ${odds}. Pure luck.`];
  if (hit.numbersLeft >= 10 && luck >= LUCKY)
    return [
      `A lucky strike on try ${hit.try}, with ${figure(hit.numbersLeft)} numbers still possible.`,
      `Hit it out of ${figure(hit.numbersLeft)} possible numbers. That is luck for you.`,
    ];
  if (liedTo)
    return skill >= SHARP
      ? [
          `Was lied to on try ${liedTo.try}, kept a cool head, and found it in ${tries}.`,
          `Saw through the lie on try ${liedTo.try}, and had it in ${tries}.`,
          `The ball lied on try ${liedTo.try}. Tracked the number down anyway, in ${tries}.`,
        ]
      : [
          `Was lied to on try ${liedTo.try}, and still muddled through in ${tries}.`,
          `A lie on try ${liedTo.try}, a few detours, and there in ${tries}.`,
        ];
  if (luck >= LUCKY)
    return skill >= SHARP
      ? [`Good guesses and good luck: done in ${tries}.`, `Played well, and luck did the rest in ${tries}.`]
      : [`Took chances, and they paid off in ${tries}.`, `More nerve than method, but there in ${tries}.`];
  if (skill < SHARP)
    return skill < LOOSE
      ? [
          `Took the scenic route, and arrived in ${tries}.`,
          `Wandered a while, then found it on try ${hit.try}.`,
        ]
      : [`A detour or two, but home in ${tries}.`, `Closed in bit by bit, and got it on try ${hit.try}.`];
  return luck <= UNLUCKY
    ? [
        `Sharp guesses with no help from luck: ${tries}.`,
        `Earned it the hard way, in ${tries} and no lucky breaks.`,
      ]
    : [`By the book: cornered it in ${tries}.`, `Cool and methodical, and there in ${tries}.`];
}

function linesForMissing(summary: Summary, mode: HuntRules, triesUsed: number): string[] {
  const { ratings, liedTo, skill, nearest, numbersLeft } = summary;
  const off = figure(nearest);
  if (ratings.length === 0) return ['Made no guess this round.'];
  if (mode.tries === 1)
    return nearest === 1
      ? ['Next door to it: just 1 away.', 'Off by one. So close!']
      : [`One shot, and it landed ${off} away.`, `Missed by ${off}. With one pick, it is all luck.`];
  if (numbersLeft === 1)
    return [
      `Had it down to one number, and ran out of ${triesUsed < mode.tries ? 'time' : 'tries'}.`,
      'Only one number was left. One more guess would have done it.',
    ];
  const left = `${figure(numbersLeft)} numbers`;
  if (liedTo && liedTo !== ratings.at(-1))
    return [
      `The lie on try ${liedTo.try} did its damage: ${left} were still possible.`,
      `Was lied to on try ${liedTo.try}, and never quite caught up.`,
    ];
  if (triesUsed < mode.tries)
    return [`The round ended with ${left} still possible.`, `Still hunting at the end, with ${left} to go.`];
  if (skill >= SHARP && ratings.length >= ENOUGH_GUESSES)
    return [
      `Guessed well, but the tries ran out with ${left} left.`,
      'Good guesses, just not enough of them.',
    ];
  return [
    `Came within ${off} of it before the tries ran out.`,
    `It got away. The nearest guess was ${off} off.`,
  ];
}
