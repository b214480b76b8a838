import { decideApproveQuestion, decideAsk, decideDeleteQuestion } from '../ball/decide.ts';
import { refuse } from '../basics/refusal.ts';
import { decideChallengeStatus, decideSkipRound } from '../match/attempt.ts';
import { decideConfigure } from '../match/configure.ts';
import { decideAddTime, decideEndRound, decideGuess, decidePause } from '../match/decide.ts';
import { decideDiscuss } from '../match/discuss.ts';
import { decideFileUnder, decideRecall } from '../match/library.ts';
import { decidePlaylist } from '../match/playlist.ts';
import { decideStart } from '../match/start.ts';
import { decideJoinTeam } from '../match/teams.ts';
import { decideSetPack } from '../questions/own-pack.ts';
import { MOVES, type AnyRefusal, type KindEvent, type MoveName, type RoomEvent } from '../rounds/kinds.ts';
import { decideAddBot, decideRemoveBot } from '../seats/bots.ts';
import { decideLeave, decideRemove, decideRestore, decideStandUp } from '../seats/decide.ts';
import { decidePickEmblem } from '../seats/emblems.ts';
import { decideHandOver } from '../seats/hosting.ts';
import { decideNoPictures } from '../seats/pictures.ts';
import { decideEntry } from '../seats/reclaim.ts';
import { decideRename } from '../seats/rename.ts';
import { accept, type Context, type Decision } from '../state/decision.ts';
import { personIn } from '../state/people.ts';
import type { Accepted, Person, Room } from '../state/room.ts';
import { decideHideViewer, decideLock, decideModerate } from './controls.ts';
import { replay } from './evolve.ts';
import { settle } from './settle.ts';

const KINDS_MOVES = Object.fromEntries(Object.entries(MOVES).map(([name, each]) => [name, each.decide])) as {
  [Name in MoveName]: (typeof MOVES)[Name]['decide'];
};

const IN_PLAY = { guess: decideGuess, ...KINDS_MOVES };

const FOR_ANYONE = {
  join: decideEntry,
  leave: decideLeave,
  standUp: decideStandUp,
  start: decideStart,
  pause: decidePause,
  joinTeam: decideJoinTeam,
  pickEmblem: decidePickEmblem,
  noPictures: decideNoPictures,
  skipRound: decideSkipRound,
  rename: decideRename,
  ask: decideAsk,
  ...IN_PLAY,
};

const FOR_THE_HOST = {
  configure: decideConfigure,
  playlist: decidePlaylist,
  addTime: decideAddTime,
  setPack: decideSetPack,
  moderate: decideModerate,
  discuss: decideDiscuss,
  hideViewer: decideHideViewer,
  lock: decideLock,
  remove: decideRemove,
  restore: decideRestore,
  handOver: decideHandOver,
  endRound: decideEndRound,
  approveQuestion: decideApproveQuestion,
  deleteQuestion: decideDeleteQuestion,
  addBot: decideAddBot,
  removeBot: decideRemoveBot,
  fileUnder: decideFileUnder,
};

/** No request of the wire has these names. */
const FOR_THE_SERVER = { recall: decideRecall, challengeStatus: decideChallengeStatus };

/** All that the player of an attempt may do. */
const WHEN_ALONE = ['join', 'start', 'noPictures', 'skipRound', 'challengeStatus', ...Object.keys(IN_PLAY)];

const DECIDERS = { ...FOR_ANYONE, ...FOR_THE_HOST, ...FOR_THE_SERVER };
type Deciders = typeof DECIDERS;

export type Command = {
  [Type in keyof Deciders]: { type: Type; id?: string } & Parameters<Deciders[Type]>[1];
}[keyof Deciders];

export interface Execution {
  room: Room;
  events: RoomEvent[];
  reply: ({ ok: true } & Accepted) | AnyRefusal;
}

/** Takes a room whose deadlines are settled one command further, with all that follows from it at once. */
export function execute(room: Room, command: Command, context: Context): Execution {
  const decision = decide(room, command, context);
  if (!decision.ok) return { room, events: [], reply: decision };
  const reply = { ok: true as const, ...decision.reply };
  if (decision.events.length === 0) return { room, events: [], reply };
  const settled = settle(replay(room, decision.events), context);
  return { room: settled.room, events: [...decision.events, ...settled.events], reply };
}

function decide(room: Room, command: Command, context: Context): Decision<KindEvent> | AnyRefusal {
  const { type, id, by } = command;
  const person = personIn(room, by);
  const firstReply =
    id === undefined ? undefined : (storedReply(person, id) ?? (person ? undefined : askedAs(room, by, id)));
  if (firstReply) return accept([], firstReply);

  if (type !== 'join' && person?.standing === 'removed') return refuse('removed');
  if (type in FOR_THE_HOST && by !== room.hostId) return refuse('not_host');
  if (room.attempt && !(person && WHEN_ALONE.includes(type))) return refuse('not_allowed');
  if (type in IN_PLAY && room.pausedAt !== undefined) return refuse('paused');

  const decider = DECIDERS[type] as (
    room: Room,
    command: Command,
    context: Context,
  ) => Decision<KindEvent> | AnyRefusal;
  const decision = decider(room, command, context);
  if (!decision.ok || id === undefined || !person) return decision;
  return accept<KindEvent>(
    [...decision.events, { type: 'replied', playerId: by, id, reply: decision.reply }],
    decision.reply,
  );
}

function storedReply(person: Person | undefined, id: string): Accepted | undefined {
  return person?.replies.find((stored) => stored[0] === id)?.[1];
}

/** The log keeps no record of a mere spectator, so their request's id lives in their question. */
function askedAs(room: Room, by: string, id: string): Accepted | undefined {
  const question = room.ball.questions.find(({ playerId, requestId }) => playerId === by && requestId === id);
  return question && { number: question.number };
}
