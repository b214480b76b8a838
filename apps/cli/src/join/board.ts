import { ballWords, describeRules } from '@hunch/engine';
import stringWidth from 'string-width';
import { paint } from '../colour.ts';
import { fit } from './fit.ts';
import { lanes } from './lanes.ts';
import { HELP } from './orders.ts';
import { counted, roundTitle, TROUBLES } from './phrases.ts';
import { isCountingDown, questionsIn, type Scene } from './scene.ts';
import { stage } from './stage.ts';

export interface Size {
  width: number;
  height: number;
}

/** The whole room in exactly `height` lines, none wider than `width`. The last one carries the notice. */
export function board(scene: Scene, { width, height }: Size, notice?: string): string[] {
  const top = [
    heading(scene, width),
    paint('dim', describeRules(scene.room.settings)),
    '',
    ...stage(scene, width),
    '',
  ];
  const bottom = ['', ...ball(scene), ''];
  const spare = height - 1 - top.length - bottom.length;

  // In a low window, the gaps and the lanes give way first.
  const players = lanes(scene, spare, width);
  const body =
    spare > 0
      ? [...top, ...Array.from({ length: spare }, (_, index) => players[index] ?? ''), ...bottom]
      : [top[0] ?? '', ...top.slice(2), ...bottom].filter((line) => line.trim() !== '');

  const alert = TROUBLES[scene.connection] ?? notice;
  const lines = Array.from({ length: height }, (_, index) => body[index] ?? '');
  lines.splice(-1, 1, alert ? paint('yellow', alert) : paint('dim', HELP));
  return lines.slice(0, height).map((line) => fit(line, width));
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
