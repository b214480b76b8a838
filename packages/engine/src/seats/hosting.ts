import { refuse } from '../basics/refusal.ts';
import { accept, type By, type Decision, type Moment } from '../state/decision.ts';
import { isPresent, isRemoved, isSeated, personIn } from '../state/people.ts';
import { teachersOf } from '../state/private-names.ts';
import type { Person, Room } from '../state/room.ts';

const HOST_GRACE_MS = 60_000;

/** The present player seated longest. */
export function heirOf(room: Room, moment: Moment): Person | undefined {
  return room.people.find(
    (person) => isSeated(person) && !person.bot && person.id !== room.hostId && isPresent(person, moment),
  );
}

/** A teacher who leaves is only away, so that their class never falls to a pupil or a stranger. */
export const staysHost = (room: Room): boolean => teachersOf(room).includes(room.hostId);

/** Whom the room goes back to when any other host leaves it. */
export const teacherOf = (room: Room): string | undefined =>
  teachersOf(room).find((id) => {
    const teacher = personIn(room, id);
    return teacher && !isRemoved(teacher);
  });

/** Whoever is handed a class may run it, but not take it from its teacher, delete it, or file it elsewhere. */
export const hostsForTeacher = (room: Room): boolean => (teacherOf(room) ?? room.hostId) !== room.hostId;

/** When the host will have been away for too long. */
export function deputyDueAt(room: Room, { presence }: Moment): number {
  if (room.attempt) return Infinity;
  return (presence.awaySince(room.hostId) ?? Infinity) + HOST_GRACE_MS + 1;
}

/** Who may start rounds, and nothing more, while the host is away. */
export function deputyOf(room: Room, moment: Moment): string | undefined {
  return moment.now >= deputyDueAt(room, moment) ? heirOf(room, moment)?.id : undefined;
}

/** A former host who is still watching needs no seat to be handed the room back. */
export const isWatchingExHost = (room: Room, person: Person): boolean =>
  person.wasHost === true && person.standing === 'watching' && person.id !== room.hostId;

export function decideHandOver(room: Room, { playerId }: By<{ playerId: string }>): Decision {
  const heir = personIn(room, playerId);
  if (!heir || !(isSeated(heir) || isWatchingExHost(room, heir))) return refuse('no_such_player');
  if (heir.bot) return refuse('bot_cannot_host');
  return accept([{ type: 'hostChanged', playerId }]);
}
