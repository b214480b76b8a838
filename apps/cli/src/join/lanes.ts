import stringWidth from 'string-width';
import { paint } from '../colour.ts';
import { fit } from './fit.ts';
import { counted, ordinal, pathOf } from './phrases.ts';
import { standings, type Player, type Scene } from './scene.ts';

const WIDEST_NAME = 20;

/** A row a player, in at most `height` rows. Your own is always among them. */
export function lanes(scene: Scene, height: number, width: number): string[] {
  const all = standings(scene);
  const seated = scene.room.counts.players;
  const room = seated > height ? height - 1 : height;
  if (room < 1) return [];

  const shown = all.slice(0, room);
  const mine = all.find(({ id }) => id === scene.me.playerId);
  if (mine && !shown.includes(mine)) shown.splice(-1, 1, mine);

  const nameWidth = Math.min(
    WIDEST_NAME,
    Math.ceil(width / 4),
    Math.max(...shown.map(({ name }) => stringWidth(name))),
  );
  const rows = shown.map((player) => {
    const name = fit(player.name, nameWidth);
    const padding = ' '.repeat(Math.max(0, nameWidth - stringWidth(name)));
    const row = `${name}${padding} ${String(player.score).padStart(5)}  ${progress(scene, player)}`;
    if (player === mine) return paint('yellow', `› ${row}`);
    return player.present ? `  ${row}` : paint('dim', `  ${row}`);
  });
  const others = seated - shown.length;
  return others > 0 && shown.length < height
    ? [...rows, paint('dim', `  and ${counted(others, 'other')}`)]
    : rows;
}

function progress({ room }: Scene, player: Player): string {
  const { round, settings } = room;
  const notes = [player.id === room.hostId && 'host', player.bot && 'bot', !player.present && 'away'];
  const place = player.place === undefined ? '' : ordinal(player.place);
  if (!round) return notes.filter(Boolean).join(', ');
  if (room.phase === 'reveal')
    return `${`+${player.points ?? 0}`.padEnd(5)}${place.padEnd(4)} ${pathOf(player, round)}`;

  const pips = '●'.repeat(player.tries).padEnd(settings.tries, '○');
  const thinking = player.status === 'guessing' && player.tries < (round.turn ?? 0);
  const status = [
    place && `found it ${place}`,
    player.status === 'out' && 'out of tries',
    thinking && 'thinking',
  ];
  return `${pips}  ${[...status, ...notes].filter(Boolean).join(', ')}`;
}
