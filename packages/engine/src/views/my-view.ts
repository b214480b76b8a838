import { resultIdOf } from '../match/library.ts';
import { kindOf } from '../rounds/kinds.ts';
import { hostsForTeacher, staysHost } from '../seats/hosting.ts';
import { spectatorName } from '../seats/names.ts';
import { mayChooseName, owesName } from '../seats/rename.ts';
import { asShown } from '../state/attempt.ts';
import { showsRound, triesLeft } from '../state/hunt.ts';
import { askerName, isSeated, newPerson, personIn, shownName } from '../state/people.ts';
import type { Room } from '../state/room.ts';
import { identityOf } from './identity.ts';
import type { HeldQuestion, MyView } from './types.ts';

/** `typedName` is what they gave on joining, which the log does not keep for a spectator. */
export function myView(stored: Room, playerId: string, typedName?: string): MyView {
  const room = asShown(stored);
  const person = personIn(room, playerId) ?? newPerson(playerId);
  const { hunt, badge, score, rank, stats } = person;
  const view: MyView = { playerId, role: 'spectator', guesses: [], triesLeft: 0, score, stats };

  const held = heldFor(room, playerId);
  const deleted = room.ball.deleted.find((question) => question.playerId === playerId);
  if (held.length > 0) view.held = held;
  if (deleted) view.deletedQuestion = deleted.number;
  if (playerId === room.hostId && staysHost(room)) view.isTeacher = true;
  if (playerId === room.hostId && hostsForTeacher(room)) view.hostsForTeacher = true;
  if (badge !== undefined) Object.assign(view, identityOf(room, person));
  if (playerId === room.hostId && room.library) view.library = filingView(room);
  if (!isSeated(person)) {
    const name = spectatorName(room, playerId, typedName);
    if (name !== undefined || badge !== undefined) view.name = shownName(room, { id: playerId, name, badge });
    return view;
  }

  view.role = 'player';
  view.triesLeft = room.settings.tries;
  if (person.team) view.team = person.team;
  if (rank) view.rank = rank;
  if (owesName(room, person)) view.owesName = true;
  if (mayChooseName(room, person)) view.mayChooseName = true;
  if (person.noPictures) view.noPictures = true;
  if (person.idle) view.idle = true;
  if (!showsRound(room)) return view;

  const { round } = room;
  const kind = kindOf(round);
  view.round = round.number;
  view.guesses = kind.clues(round, hunt);
  view.triesLeft = playerId === round.setterId ? 0 : triesLeft(round, hunt);
  if (hunt.place) view.place = hunt.place;
  if (hunt.points !== undefined) view.points = hunt.points;
  if (playerId === round.setterId && round.secret !== undefined) view.secret = round.secret;
  return { ...view, ...kind.myView?.(room, person) };
}

function filingView(room: Room): MyView['library'] {
  const [classId, resultId] = [room.library?.classId, resultIdOf(room, room.match)];
  return { ...(classId && { classId }), ...(resultId && { resultId }) };
}

function heldFor(room: Room, viewerId: string): HeldQuestion[] {
  return room.ball.questions
    .filter(({ state, playerId }) => state === 'held' && (viewerId === room.hostId || viewerId === playerId))
    .map((held) => ({
      number: held.number,
      playerId: held.playerId,
      name: askerName(room, held),
      ...(held.badge !== undefined && { badge: held.badge }),
      question: held.question,
    }));
}
