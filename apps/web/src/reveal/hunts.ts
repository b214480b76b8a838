import { cluesAtReveal, type Clue, type MyView, type RoomView } from '@hunch/engine';
import { cluesOf } from '../race/wording.ts';
import { playersOf, type Player } from '../ui/players.ts';

export interface Hunt extends Player {
  clues: readonly Clue[];
}

/** The room's rows, and my own even in a crowd whose first forty I am not among. */
export function playersWithMe(room: RoomView, me?: MyView): Player[] {
  const players = playersOf(room);
  if (me?.role !== 'player' || me.playerId in room.players) return players;
  const { playerId: id, name = '', badge = 0, score, rank, place, points } = me;
  const tries = cluesOf(room, me).length;
  return [
    ...players,
    { id, name, badge, score, rank, place, points, tries, present: true, status: 'waiting' },
  ];
}

/** Everyone who guessed, the finders first and in their order. */
export function huntsOf(room: RoomView, me?: MyView): Hunt[] {
  const cluesFor = (player: Player) =>
    player.id === me?.playerId ? cluesOf(room, me) : cluesAtReveal(player, room.round ?? {});
  return playersWithMe(room, me)
    .map((player) => ({ ...player, clues: cluesFor(player) }))
    .filter(({ clues }) => clues.some(({ value }) => value !== undefined))
    .sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || a.badge - b.badge);
}
