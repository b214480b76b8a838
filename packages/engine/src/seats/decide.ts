import { isSameName, readName } from '../basics/input/name.ts';
import { isBlank } from '../basics/input/text.ts';
import { refuse, type Outcome } from '../basics/refusal.ts';
import { accept, type By, type Decision, type Moment } from '../state/decision.ts';
import type { CommonEvent } from '../state/events.ts';
import { hasGuessed } from '../state/hunt.ts';
import { awaySince, isRemoved, isSeated, personIn, playerIn } from '../state/people.ts';
import { isGivenInPrivate } from '../state/private-names.ts';
import type { Naming, Person, Role, Room } from '../state/room.ts';
import { teamForNewcomer } from '../state/teams.ts';
import { heirOf, staysHost, teacherOf } from './hosting.ts';
import { distinctName, privateNaming } from './names.ts';

export const SEAT_LIMIT = 1000;

export type Join = By<{ name?: string; role?: Role; private?: boolean }>;

export function decideJoin(room: Room, command: Join, moment: Moment): Decision {
  const { by, name: typed, role = 'player' } = command;
  const person = personIn(room, by);
  const seated = person !== undefined && isSeated(person);
  const takesOver =
    room.hostLeft && (by === room.hostId || ((seated || role === 'player') && !staysHost(room)));
  const hosting: CommonEvent[] = takesOver ? [{ type: 'hostChanged', playerId: by }] : [];
  if (seated) return accept(hosting);

  if (role === 'spectator') {
    const named = typed === undefined || isBlank(typed) ? undefined : readName(typed);
    if (named && !named.ok) return named;
    if (person?.standing === 'removed') return refuse('removed');
    // A host who is back to watch must be in the roster, or the room could not be handed back to them.
    const isBack = person?.standing === 'left' && (by === room.hostId || person.wasHost);
    return accept(isBack ? [{ type: 'unseated', playerId: by, standing: 'watching' }, ...hosting] : hosting);
  }

  const named = nameAtDoor(room, command, person);
  if (!named.ok) return named;
  const seat = findSeat(room, moment);
  if (!seat.ok) return seat;
  if (person?.standing === 'removed') return refuse('removed');
  if (isLockedOut(room, by)) return refuse('room_locked');
  return accept([
    ...seat.events,
    { type: 'seated', playerId: by, ...named.naming, at: moment.now, ...teamForNewcomer(room, moment) },
    ...hosting,
  ]);
}

function nameAtDoor(room: Room, command: Join, person: Person | undefined): Outcome<{ naming?: Naming }> {
  const { by, name: typed } = command;
  if (!typed && (room.controls.gameNames || person?.badge !== undefined)) return { ok: true };
  const read = readName(typed || (person?.name ?? ''));
  if (!read.ok) return read;
  // A client that joins again repeats the name that it gave, which is no decision to make that public.
  const isRepeated = person?.privateName && isSameName(person.privateName.text, read.name);
  if (person?.nameCorrected || isRepeated) return { ok: true };
  if (isGivenInPrivate(room, command)) return { ok: true, naming: privateNaming(room, read.name, by) };
  return { ok: true, naming: { name: distinctName(room, read.name, by) } };
}

export const isLockedOut = (room: Room, id: string): boolean =>
  room.locked && id !== room.hostId && !isReturning(personIn(room, id));

/** A lock keeps out newcomers, and not those who have had a seat or hosted. */
export const isReturning = (person: Person | undefined): boolean =>
  person !== undefined && !isRemoved(person) && (person.badge !== undefined || person.wasHost === true);

export function decideLeave(room: Room, { by }: By, moment: Moment): Decision {
  const person = personIn(room, by);
  if (!person || person.standing === 'left') return accept(leavingHost(room, by, moment));
  return accept([...leavingHost(room, by, moment), { type: 'unseated', playerId: by, standing: 'left' }]);
}

export function decideStandUp(room: Room, { by }: By): Decision {
  if (!playerIn(room, by)) return refuse('no_seat');
  return accept([{ type: 'unseated', playerId: by, standing: 'watching' }]);
}

export function decideRemove(
  room: Room,
  { by, playerId }: By<{ playerId: string }>,
  moment: Moment,
): Decision {
  if (playerId === by) return refuse('cannot_remove_self');
  if (playerId === teacherOf(room)) return refuse('only_teacher');
  const person = personIn(room, playerId);
  if (person?.standing === 'removed') return accept([]);
  // There is nothing of a bot's to hide or to bring back.
  if (person?.bot) return accept([{ type: 'botRemoved', playerId }]);
  const questions = room.ball.questions.filter((question) => question.playerId === playerId);
  const watching = moment.presence.awaySince(playerId) === undefined;
  if (!person && questions.length === 0 && !watching) return refuse('no_such_player');

  return accept([
    ...questions.map(({ number }): CommonEvent => ({ type: 'questionDeleted', number })),
    { type: 'removed', playerId, name: person?.name ?? questions.at(-1)?.name },
  ]);
}

export function decideRestore(room: Room, { playerId }: By<{ playerId: string }>, moment: Moment): Decision {
  const person = personIn(room, playerId);
  if (person?.standing !== 'removed') return refuse('not_removed');
  const restored: CommonEvent = { type: 'restored', playerId, at: moment.now };
  if (person.beforeRemoval !== 'seated') return accept([restored]);
  const seat = findSeat(room, moment);
  return seat.ok ? accept([...seat.events, restored]) : seat;
}

/** A full room frees the longest-away seat that never guessed. */
export function findSeat(room: Room, moment: Moment): Outcome<{ events: CommonEvent[] }> {
  const players = room.people.filter(isSeated);
  if (players.length < SEAT_LIMIT) return { ok: true, events: [] };

  let longest = { playerId: '', since: moment.now };
  for (const player of players) {
    const since = awaySince(player, moment) ?? Infinity;
    const unused = !player.hasPlayed && !hasGuessed(player.hunt) && player.id !== room.hostId;
    if (unused && since < longest.since) longest = { playerId: player.id, since };
  }
  if (!longest.playerId) return refuse('no_seat_free');
  return { ok: true, events: [{ type: 'unseated', playerId: longest.playerId, standing: 'left' }] };
}

function leavingHost(room: Room, leaverId: string, moment: Moment): CommonEvent[] {
  if (leaverId !== room.hostId || staysHost(room)) return [];
  const playerId = teacherOf(room) ?? heirOf(room, moment)?.id;
  return [playerId ? { type: 'hostChanged', playerId } : { type: 'hostLeft' }];
}
