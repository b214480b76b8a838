// The part of the board that changes with the phase.
import { possibleSecrets, rateHunt, type RoundView } from '@hunch/engine';
import { paint } from '../colour.ts';
import { listSpans, numberLine } from './number-line.ts';
import {
  champions,
  clueLine,
  counted,
  opening,
  parting,
  revelation,
  verdictOnMe,
  whatNext,
} from './phrases.ts';
import { isCountingDown, isPodium, myClues, type Scene } from './scene.ts';

const RECENT_LINES = 3;

export function stage(scene: Scene, width: number): string[] {
  const { phase, round } = scene.room;
  if (!round) return [whatNext(scene)];
  return phase === 'reveal' ? reveal(scene, round, width) : race(scene, width);
}

function race(scene: Scene, width: number): string[] {
  const { room, me } = scene;
  const clues = myClues(scene);
  const possible = possibleSecrets(room.settings, clues);
  const hit = clues.find(({ verdict }) => verdict === 'correct');
  const line = numberLine(room.settings, possible, width, hit?.value);
  if (me.role === 'spectator') return [opening(scene), line];

  const story = [
    isCountingDown(scene) ? 'Get ready…' : opening(scene),
    ...clues.map((clue, index) => clueLine(scene, clue, index)),
    ...[parting(scene) ?? []].flat(),
  ].slice(-RECENT_LINES);
  const told = story.map((text, index) => paint(index === story.length - 1 ? 'bold' : 'dim', text));
  return [
    line,
    hit
      ? 'Waiting for the others.'
      : `${counted(me.triesLeft, 'try', 'tries')} left. Still possible: ${listSpans(possible)}`,
    // Always as many lines, so that nothing below them jumps.
    ...Array.from({ length: RECENT_LINES }, (_, index) => told[index] ?? ' '),
  ];
}

function reveal(scene: Scene, round: RoundView, width: number): string[] {
  const { settings } = scene.room;
  const clues = myClues(scene);
  const [secret = '', receipt = ''] = revelation(scene, round);
  const last = clues.at(-1);
  const skills = rateHunt(settings, clues).map(
    ({ value, skill }) => `${value} (${Math.round(skill * 100)}%)`,
  );
  return [
    numberLine(settings, [], width, round.secret),
    last && clueLine(scene, last, clues.length - 1),
    paint('bold', secret),
    parting(scene),
    verdictOnMe(scene, round),
    skills.length > 1 && paint('dim', `Skill: ${skills.join(' ')}`),
    paint('dim', receipt),
    isPodium(scene) && paint(['bold', 'yellow'], champions(scene)),
    whatNext(scene),
  ].filter((line) => typeof line === 'string');
}
