// What both the board and the plain lines say.
import type { Connection } from '@hunch/client';
import {
  cluesAtReveal,
  commitmentTo,
  describeHunt,
  guessWords,
  pickWords,
  presetOf,
  PRESETS,
  type Clue,
  type RoundView,
} from '@hunch/engine';
import { mayStart, myClues, standings, type Player, type Scene } from './scene.ts';

export const TROUBLES: Partial<Record<Connection, string>> = {
  offline: 'The connection is lost. Reconnecting; your seat is kept.',
  busy: 'The server is busy. Trying again; your seat is kept.',
  unavailable: 'The server cannot store anything right now. Waiting for it.',
};

const MARKS = { too_small: '↑', too_large: '↓', correct: '✓', not_a_number: '', missed: '', pending: '' };
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

export const ordinal = (place: number): string => `${place}${SUFFIXES[ordinals.select(place)] ?? 'th'}`;

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const roundTitle = ({ room }: Scene, round: RoundView): string =>
  `Round ${round.ofMatch} of ${room.settings.rounds}`;

/** One shot speaks the words of `hunch pick`, which are addressed to someone. */
const pickerIn = ({ room, me }: Scene) =>
  me.role === 'player' && presetOf(room.settings) === PRESETS.oneShot ? me.name : undefined;

export function opening(scene: Scene): string {
  const { min, max } = scene.room.settings;
  const picker = pickerIn(scene);
  return picker ? pickWords.prompt(picker, min, max) : guessWords.opening(min, max);
}

/** The arrow says which way to go. */
export function clueLine(scene: Scene, { value, text, verdict }: Clue, index: number): string {
  if (verdict === 'missed') return `You missed turn ${index + 1}.`;
  if (value === undefined) return guessWords.notANumber(text ?? '');
  if (verdict === 'pending' || verdict === 'not_a_number') return `${value} is in. Waiting for the others.`;
  if (pickerIn(scene)) return pickWords.guessed(value);
  return `${value} ${MARKS[verdict]} ${verdict === 'correct' ? guessWords.won(index + 1) : guessWords.hints[verdict]}`;
}

/** The classics' last word. A hit in `hunch guess` has none, as its hint says it all. */
export function parting(scene: Scene): string | undefined {
  const clues = myClues(scene);
  const found = clues.some(({ verdict }) => verdict === 'correct');
  const spent = scene.me.triesLeft === 0 && clues.at(-1)?.verdict !== 'pending';
  const revealed = scene.room.phase === 'reveal';
  const picker = pickerIn(scene);
  if (clues.length === 0) return undefined;
  if (picker) return revealed ? (found ? pickWords.won : pickWords.lost)(picker) : undefined;
  return !found && (spent || revealed) ? guessWords.lost : undefined;
}

export function revelation(scene: Scene, { secret, salt, lieOnTry, commitment }: RoundView): string[] {
  if (secret === undefined || salt === undefined || lieOnTry === undefined) return [];
  const honest = commitmentTo({ salt, secret, lieOnTry }) === (scene.seal ?? commitment);
  const match = scene.seal
    ? 'The receipt matches: it was fixed before the first guess.'
    : 'The receipt matches, but you arrived after it was made.';
  const lie = lieOnTry > 0 ? `, and I lied on try ${lieOnTry}` : '';
  return [
    pickerIn(scene) ? pickWords.secret(secret) : `${pickWords.secret(secret)}${lie}.`,
    honest ? match : 'The receipt does NOT match the one from before the first guess.',
  ];
}

export function verdictOnMe(scene: Scene, round: RoundView): string | undefined {
  const clues = myClues(scene);
  return clues.length > 0 ? describeHunt(scene.room.settings, clues, round) : undefined;
}

export const pathOf = (player: Player, round: RoundView): string =>
  cluesAtReveal(player, round)
    .map(({ value, verdict }) => `${value ?? '-'}${MARKS[verdict]}`)
    .join(' ');

export function champions(scene: Scene): string {
  const best = standings(scene).filter(({ rank, score }) => rank === 1 && score > 0);
  if (best.length === 0) return 'The match is over, and nobody scored.';
  const names = new Intl.ListFormat('en').format(best.map(({ name }) => name));
  return `${names} ${best.length === 1 ? 'wins' : 'win'} the match with ${best[0]?.score} points!`;
}

export function whatNext(scene: Scene): string {
  if (!mayStart(scene)) return 'Waiting for the host to start a round.';
  return `Type /start to begin ${scene.room.nextRound?.ofMatch === 1 ? 'a match' : 'the next round'}.`;
}
