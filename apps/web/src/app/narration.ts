import type { ClientState } from '@hunch/client';
import { ballWords, pickWords, type MyView, type RoomView } from '@hunch/engine';
import {
  closingWords,
  cluesOf,
  clueWords,
  hasFound,
  isPodium,
  openingWords,
  roundName,
} from '../race/wording.ts';
import { counted, ordinal } from '../ui/format.ts';

interface Scene {
  room: RoomView;
  me: MyView;
}

/** What a screen reader says about a change. Of rivals it tells only the first find, so that it never floods. */
export function narrate(before: ClientState, after: ClientState): string[] {
  if (!before.room || !before.me || !after.room || !after.me) return [];
  const [was, now] = [
    { room: before.room, me: before.me },
    { room: after.room, me: after.me },
  ];
  return [hints, round, answers].flatMap((tell) => tell(was, now));
}

const settled = ({ room, me }: Scene) => cluesOf(room, me).filter(({ verdict }) => verdict !== 'pending');

function hints(was: Scene, now: Scene): string[] {
  const clues = settled(now);
  const clue = clues.at(-1);
  const known = was.room.round?.number === now.room.round?.number ? settled(was).length : 0;
  if (!clue || clues.length <= known) return [];
  const { settings } = now.room;
  const guess = clue.value === undefined ? '' : `${clue.value}: `;
  const closing = closingWords(settings, now.me, clues);
  if (hasFound(clues)) return [guess + closing];
  const left = settings.tries - clues.length;
  return [`${guess}${clueWords(clue)}. ${left > 0 ? `${counted(left, 'try', 'tries')} left.` : closing}`];
}

function round({ room: old }: Scene, { room, me }: Scene): string[] {
  if (!room.round) return [];
  const isNew = room.round.number !== old.round?.number;
  const players = Object.entries(room.players);
  if (room.phase === 'reveal') {
    if (room.round.secret === undefined || (old.phase === 'reveal' && !isNew)) return [];
    const leaders = players.filter(([, { rank }]) => rank === 1).map(([, { name }]) => name);
    const match = isPodium(room)
      ? ` The match is over. ${ordinal(1)}: ${leaders.slice(0, 3).join(', ')}.`
      : '';
    return [`${pickWords.secret(room.round.secret)}.${match}`];
  }
  if (isNew) return [`${roundName(room)}. ${openingWords(room.settings, me)}`];
  const [id, first] = players.find(([, { place }]) => place === 1) ?? [];
  return first && id !== me.playerId && old.round?.tally.found === 0 ? [`${first.name} found it first.`] : [];
}

function answers({ room: old }: Scene, { room }: Scene): string[] {
  return Object.entries(room.questions)
    .filter(([number]) => old.questions[number]?.answer === undefined)
    .flatMap(([, { question, answer }]) =>
      answer ? ballWords.question(question) + ballWords.answer(answer) : [],
    )
    .slice(-1);
}
