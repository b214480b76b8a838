// A quick round: everyone guesses once, the guesses land, and then everyone backs a friend's.

import { accept, type By, type Context } from '../../state/decision.ts';
import { isRunning } from '../../state/hunt.ts';
import { playerIn } from '../../state/people.ts';
import type { InRound, Person, Room } from '../../state/room.ts';
import { guessAfter, guessesInPlay, landingOf } from '../landing/landing.ts';
import { placesBy, roundedMean } from '../points.ts';
import { endOf, hadOutageSince, isGuessingOver } from '../waiting.ts';
import { byNearness, choicesFor, howFarOff, quickPoints, type QuickPoints } from './quick-score.ts';
import { refuseMove, type BallparkDecision } from './refusals.ts';
import { backedBy, type Ballpark, type BallparkEvent, type BallparkEvents } from './state.ts';

const FEWEST_CHOICES = 3;
const MOST_CHOICES = 8;
const BACKING_MS = 10_000;

export function dueInQuickRound(room: InRound<Ballpark>, context: Context): BallparkEvents | undefined {
  if (!isGuessingOver(room, context)) return undefined;
  const { round } = room;
  const excused = hadOutageSince(round.startsAt, context);
  if (round.choices) return score(room, excused);
  const landing = land(room, excused);
  // Nobody is held to have sat out a round that ended for want of any guess.
  if (landing.length === 0) return score(room, true);
  return [...landing, ...(openBacking(room, context) ?? score(room, excused))];
}

/** Guesses and backings that are in still count. */
export const cutQuickRoundShort = (room: InRound<Ballpark>): BallparkEvents => [
  ...(room.round.choices ? [] : land(room, true)),
  ...score(room, true),
];

export function decideBack(
  room: Room,
  { by, round: number, value }: By<{ round: number; value: number }>,
  { now }: Context,
): BallparkDecision {
  const player = playerIn(room, by);
  if (!player) return refuseMove('only_guessers_back');
  if (!isRunning(room) || room.round.number !== number) return refuseMove('round_over');
  const round = room.round as Ballpark;
  const guess = guessAfter(player.hunt, 1);
  if (!round.choices || guess === undefined) return refuseMove('only_guessers_back');
  if (backedBy(player) !== undefined) return refuseMove('already_backed');
  if (!choicesFor(round, guess).includes(value))
    return refuseMove(round.choices.includes(value) ? 'own_guess' : 'no_such_choice');
  return accept<BallparkEvent>([{ type: 'backed', playerId: by, value: value + 0, at: now }]);
}

/** Nothing for someone who made no guess, or before the round is over. */
export function partsOf(round: Ballpark, person: Person): QuickPoints | undefined {
  const { secret, nearest, rules } = round;
  const guess = guessAfter(person.hunt, 1);
  if (!rules.quick || !nearest || secret === undefined || guess === undefined) return undefined;
  return quickPoints({ ...round, secret }, guess, backedBy(person));
}

function land(room: InRound<Ballpark>, excused: boolean): BallparkEvents {
  const turn = landingOf(room);
  return turn
    ? [
        { type: 'turnClosed', excused },
        { type: 'landed', turn },
      ]
    : [];
}

function openBacking(room: InRound<Ballpark>, { now }: Context): BallparkEvents | undefined {
  const guesses = guessesInPlay(room, 1).map(({ value }) => value);
  const values = [...new Set(guesses)].sort((a, b) => a - b);
  if (room.round.rules.source === 'clue' || values.length < FEWEST_CHOICES) return undefined;
  // Spread evenly by rank, with the lowest and the highest.
  const count = Math.min(values.length, MOST_CHOICES);
  const choices = Array.from(
    { length: count },
    (_, index) => values[Math.round((index * (values.length - 1)) / (count - 1))] as number,
  );
  const unshared = choices.filter((choice) => guesses.indexOf(choice) === guesses.lastIndexOf(choice));
  return [{ type: 'backingOpened', choices, unshared, at: now, endsAt: now + BACKING_MS }];
}

/** The setter gets the mean of what the others' guesses earned. */
function score(room: InRound<Ballpark>, excused: boolean): BallparkEvents {
  const { secret, setterId, choices } = room.round;
  const guessers = guessesInPlay(room, 1);
  if (secret === undefined || guessers.length === 0) return [endOf(room.round, { points: {}, excused })];

  const target = { ...room.round, secret };
  const compare = byNearness(target);
  const best = guessers.map(({ value }) => value).reduce((a, b) => (compare(a, b) <= 0 ? a : b));
  const measures = {
    nearest: [howFarOff(target, best)],
    bestGuess: guessers.length > 1 ? best : undefined,
    backers: choices?.map((choice) => guessers.filter(({ person }) => backedBy(person) === choice).length),
  };
  const round = { ...target, ...measures };
  const parts = guessers.map(({ person, value }) => ({
    id: person.id,
    ...quickPoints(round, value, backedBy(person)),
  }));
  const points = Object.fromEntries(
    parts.map(({ id, forGuess, forNearest, forBacking }) => [id, forGuess + forNearest + forBacking]),
  );
  const setter = setterId && {
    [setterId]: roundedMean(parts.map(({ forGuess, forNearest }) => forGuess + forNearest)),
  };
  return [
    { type: 'measured', ...measures },
    endOf(round, { points: { ...points, ...setter }, places: placesBy(points), excused }),
  ];
}
