// The requests of a socket that is in a room.

import {
  classView,
  findRecord,
  hostsForTeacher,
  isInMatch,
  judgePrediction,
  playerIn,
  refuse,
  rosterView,
  type Room,
} from '@hunch/engine';
import type { Reply, Request, RequestName } from '@hunch/protocol';
import { standingsOf } from '../library/attempts.ts';
import type { LibraryService } from '../library/service.ts';
import { DISMISSALS, type LiveRoom } from '../rooms/live-room.ts';
import type { Member } from '../rooms/member.ts';
import { relay } from './relay.ts';
import type { ResultsExporter } from './results-exporter.ts';
import { translation } from './translation.ts';

type InRoom = Request<Exclude<RequestName, 'create' | 'join' | 'peek' | 'time'>>;

export interface Helpers {
  exporter: ResultsExporter;
  library: LibraryService;
}

export async function answerInAttempt(
  live: LiveRoom,
  member: Member,
  request: InRoom,
  helpers: Helpers,
): Promise<Reply> {
  // An attempt is never given up, so leaving only takes this socket out of it.
  if (request.type === 'leave') {
    member.dismiss(DISMISSALS.left);
    return { ok: true };
  }
  const found = await helpers.library.attempts.refresh(live, member.playerId);
  if (request.type !== 'standings') return answerInRoom(live, member, request, helpers);
  return whenCurrent(live, async (room) => ({ ok: true, ...(await standingsOf(room, found)) }));
}

export function answerInRoom(
  live: LiveRoom,
  member: Member,
  request: InRoom,
  { exporter, library }: Helpers,
): Reply | Promise<Reply> {
  const by = member.playerId;
  switch (request.type) {
    case 'start':
      return start(live, by, request, library);
    case 'standings':
      return refuse('not_allowed');
    case 'leave':
      return leave(live, by, request);
    case 'deleteRoom':
      return forHost(live, by, (room) =>
        hostsForTeacher(room) ? refuse('only_teacher') : live.delete().then(() => ({ ok: true })),
      );
    case 'ask':
      return live.submit({ ...request, by, name: member.typedName });
    case 'record':
      return whenCurrent(live, (room) => findRecord(room, request.round, by));
    case 'translation':
      return translation(live.state, request);
    case 'roster':
      return forHost(live, by, (room) => ({
        ok: true,
        ...rosterView(room, { now: Date.now(), presence: live.presence }, request.search),
      }));
    case 'progress':
      return forHost(live, by, (room) => ({
        ok: true,
        ...classView(room, { now: Date.now(), presence: live.presence }),
      }));
    case 'results':
    case 'marks':
      return forHost(live, by, (room) => exporter.export(room, request));
    case 'predict': {
      const vote = judgePrediction(live.state, by, request);
      if (!vote.ok) return vote;
      for (const topic of vote.topics) live.audience.vote(topic, by, vote.choice);
      live.touch();
      return { ok: true };
    }
    case 'relay':
      return relay(live, by, request);
    case 'react':
      live.audience.react(request.reaction);
      live.touch();
      return { ok: true };
    default:
      return live.submit(Object.assign(request, { by }));
  }
}

function start(
  live: LiveRoom,
  by: string,
  request: Request<'start'>,
  service: LibraryService,
): Promise<Reply> {
  const { library, hostId } = live.state;
  const submit = () => live.submit({ ...request, by });
  const beginsMatch = by === hostId && (request.newMatch || !isInMatch(live.state));
  return library && beginsMatch ? service.beforeMatch(live, library.id).then(submit) : submit();
}

async function leave(live: LiveRoom, playerId: string, request: Request<'leave'>): Promise<Reply> {
  const reply = await live.submit({ ...request, by: playerId });
  // A mere spectator's leaving is not in the log. Someone still seated has repeated an old request.
  if (reply.ok && !playerIn(live.state, playerId)) {
    for (const member of live.presence.socketsOf(playerId)) member.dismiss(DISMISSALS.left);
  }
  return reply;
}

type Query = (room: Room) => Reply | Promise<Reply>;

/** Asks the room once it has caught up with the store and the clock. */
async function whenCurrent(live: LiveRoom, query: Query): Promise<Reply> {
  const caughtUp = await live.submit();
  return caughtUp.ok ? query(live.state) : caughtUp;
}

function forHost(live: LiveRoom, by: string, query: Query): Promise<Reply> {
  return whenCurrent(live, (room) => (by === room.hostId ? query(room) : refuse('not_host')));
}
