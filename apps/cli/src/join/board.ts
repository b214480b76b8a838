import { ballWords, describeRules } from '@hunch/engine';
import stringWidth from 'string-width';
import { paint } from '../colour.ts';
import { fit } from './fit.ts';
import { lanes } from './lanes.ts';
import { HELP } from './orders.ts';
import { counted, roundTitle, TROUBLES } from './phrases.ts';
import { isCountingDown, questionsIn, type Scene } from './scene.ts';
import { stage } from './stage.ts';

const FEWEST_LANES = 3;

interface Size {
  width: number;
  height: number;
}

/** The whole room in exactly `height` lines, none wider than `width`. The last one carries the notice. */
export function board(scene: Scene, { width, height }: Size, notice?: string): string[] {
  const [title, action, oracle] = [heading(scene, width), stage(scene, width), ball(scene)];
  const roomy = { top: [title, ...rules(scene, width), ...action, ''], bottom: ['', ...oracle, ''] };
  const tight = { top: [title, ...action.filter((line) => line.trim())], bottom: oracle };
  const spareIn = ({ top, bottom }: typeof roomy) => Math.max(0, height - 1 - top.length - bottom.length);

  // In a low window the gaps and the rules give way first, and then the lanes.
  const layout = spareIn(roomy) >= FEWEST_LANES ? roomy : tight;
  const players = lanes(scene, spareIn(layout), width);
  const body = [...layout.top, ...filled(players, spareIn(layout)), ...layout.bottom];

  const alert = TROUBLES[scene.connection] ?? notice;
  const footer = alert ? paint('yellow', alert) : paint('dim', HELP);
  return filled([...filled(body, height - 1), footer], height).map((line) => fit(line, width));
}

const filled = (lines: string[], length: number) => Array.from({ length }, (_, index) => lines[index] ?? '');

/** On two lines if need be, since the catch, such as a lie, comes last. */
function rules({ room }: Scene, width: number): string[] {
  const sentence = describeRules(room.settings);
  const lines = sentence.length > width ? sentence.split(/ (?=but )/) : [sentence];
  return [...lines.map((line) => paint('dim', line)), ''];
}

function heading(scene: Scene, width: number): string {
  const { room, me } = scene;
  const parts = [
    room.controls.codeHidden ? 'Hunch' : `Hunch ${room.code}`,
    room.round ? roundTitle(scene, room.round) : counted(room.counts.players, 'player'),
    room.phase === 'racing' && room.round?.turn && `Turn ${room.round.turn}`,
    me.role === 'spectator' && 'watching',
  ];
  const time = clock(scene);
  const title = fit(parts.filter(Boolean).join(' · '), Math.max(1, width - time.length - 1));
  return paint('bold', title + time.padStart(width - stringWidth(title)));
}

function clock(scene: Scene): string {
  const { phase, round } = scene.room;
  if (phase !== 'racing' || !round) return '';
  const secondsTo = (time: number) => Math.max(0, Math.ceil((time - scene.now) / 1000));
  if (isCountingDown(scene)) return `Starts in ${secondsTo(round.startsAt)}`;
  const seconds = secondsTo(round.endsAt);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function ball(scene: Scene): string[] {
  const current = questionsIn(scene, 'shaking')[0] ?? questionsIn(scene, 'answered').at(-1);
  const waiting = questionsIn(scene, 'waiting').length;
  const held = scene.me.held?.length ?? 0;
  const title = [
    ballWords.title,
    current && `${current.name} asks`,
    waiting > 0 && `${waiting} waiting`,
    held > 0 && `${held} held for the host`,
  ];
  const heading = paint('magenta', title.filter(Boolean).join(' · '));
  if (!current) return [heading, paint('dim', 'Nobody has asked yet.'), ''];

  const shaking = `shaking${'.'.repeat(Math.floor(scene.now / 250) % 4)}`;
  const answer = current.answer ? paint('bold', current.answer) : paint('dim', shaking);
  return [heading, ballWords.question(current.question), ballWords.answer(answer)];
}
