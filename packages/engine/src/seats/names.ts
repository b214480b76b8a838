import { personIn } from '../room/people.ts';
import type { Room } from '../room/state.ts';
import { readName, tellApart } from '../typed/name.ts';

/** Names wait for those who left, so theirs count as taken too. */
export function distinctName(room: Room, name: string, ownerId: string): string {
  const taken = new Set<string>();
  for (const { id, foldedName } of room.people) if (id !== ownerId && foldedName) taken.add(foldedName);
  return tellApart(name, taken);
}

/** Told apart from the players' names, so that nobody in the audience can pass for one of them. */
export function spectatorName(room: Room, playerId: string, doorName = ''): string | undefined {
  const read = readName(doorName);
  return read.ok ? distinctName(room, read.name, playerId) : personIn(room, playerId)?.name;
}
