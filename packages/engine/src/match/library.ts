// What a room keeps for its host's library, and takes from it.

import { cutTo } from '../basics/input/text.ts';
import { refuse } from '../basics/refusal.ts';
import { isOwnId } from '../questions/own-pack.ts';
import { needsSetter } from '../rounds/definitions.ts';
import { hostsForTeacher } from '../seats/hosting.ts';
import { accept, type By, type Decision } from '../state/decision.ts';
import type { RoundStarted } from '../state/events.ts';
import { isInMatch } from '../state/hunt.ts';
import type { Match, Room } from '../state/room.ts';
import { PLAYLIST_NAME_LIMIT } from './playlist.ts';

type Met = Room['met'];

/** A match has no result until its first round has ended. */
export function resultIdOf({ library }: Room, { records: [first] }: Match): string | undefined {
  return library && first && `${library.roomId}-${first.number}`;
}

/** Labels a match as it begins, and keeps each round that could be played alone. */
export function withOpening(room: Room, { round, at }: RoundStarted): Room {
  const { library, match, playlist } = room;
  if (!library) return room;
  const name = withLessonName(match.label?.name, playlist?.name);
  const label = { ...(match.label ?? { classId: library.classId, startedAt: at }), name };
  const openings = [...(match.openings ?? []), ...(needsSetter(round.rules) ? [] : [round])];
  return { ...room, match: { ...match, label, openings } };
}

/** A lesson chosen in mid-match lengthens the match, which is then named for both. */
function withLessonName(name: string | undefined, lesson: string | undefined): string | undefined {
  if (!name || !lesson) return name ?? lesson;
  return ` + ${name} + `.includes(` + ${lesson} + `)
    ? name
    : cutTo(`${name} + ${lesson}`, PLAYLIST_NAME_LIMIT);
}

export function decideFileUnder(room: Room, { classId }: By<{ classId?: string }>): Decision {
  if (hostsForTeacher(room)) return refuse('only_teacher');
  return room.library ? accept([{ type: 'classChosen', classId }]) : refuse('not_allowed');
}

export function withClass(room: Room, classId: string | undefined): Room {
  const { library, match } = room;
  const label = match.label && isInMatch(room) ? { ...match.label, classId } : match.label;
  return { ...room, library: library && { ...library, classId }, match: { ...match, label } };
}

/** The built-in questions that have been met more often there than here. */
export const metBeyond = (here: Met, there: Met): Met =>
  Object.fromEntries(Object.entries(there).filter(([id, times]) => !isOwnId(id) && times > (here[id] ?? 0)));

/** Marks the questions of the host's other rooms as met, so that none repeats. Only the server gives this command. */
export function decideRecall(room: Room, command: By<{ met: Met }>): Decision {
  const met = metBeyond(room.met, command.met);
  return accept(Object.keys(met).length > 0 ? [{ type: 'recalled', met }] : []);
}
