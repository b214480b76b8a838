// What a log's entries hold: a snapshot of the room, or the events of one append.

import {
  evolve,
  FORMAT,
  nextDeadline,
  replay,
  roomView,
  upgradeEvent,
  upgradeRoom,
  type Room,
  type RoomEvent,
} from '@hunch/engine';

/** A log's events may take this much room, or as much as its snapshot if that is more. */
const TAIL_CHARACTERS = 32_000;
/** Replaying an event takes a look at everyone in the room, so this many events times people bound the time to load it. */
const TAIL_WORK = 2_000_000;

/** Says nothing of the entry, which holds secrets and what people typed. */
export class UnreadableRoom extends Error {}

export const snapshotEntry = (room: Room): string => JSON.stringify({ format: FORMAT, room });

export interface Replayed {
  room: Room;
  /** Of the log's snapshot, and so of the events behind it. */
  format: number;
  snapshotLength: number;
  /** Of the entries since the snapshot. */
  tailLength: number;
  tailEvents: number;
}

/** What a log replays to when `entry`, the snapshot of `room`, is all that it holds. */
export function snapshotted(room: Room, entry: string): Replayed {
  return { room, format: FORMAT, snapshotLength: entry.length, tailLength: 0, tailEvents: 0 };
}

/**
 * The entry that takes a log from `copy` to `room`, and what the log then replays to. It is a snapshot if the tail is
 * long, if a round starts, which is dear to replay, or if the log is in an earlier format, as no log mixes formats.
 */
export function nextEntry(copy: Replayed, room: Room, events: RoomEvent[]) {
  const isSnapshot =
    copy.tailLength >= Math.max(TAIL_CHARACTERS, copy.snapshotLength) ||
    copy.tailEvents * room.people.length >= TAIL_WORK ||
    room.round?.number !== copy.room.round?.number ||
    copy.format !== FORMAT;
  const entry = isSnapshot ? snapshotEntry(room) : JSON.stringify(events);
  const next = isSnapshot
    ? snapshotted(room, entry)
    : {
        ...copy,
        room,
        tailLength: copy.tailLength + entry.length,
        tailEvents: copy.tailEvents + events.length,
      };
  return { entry, isSnapshot, next };
}

interface Snapshot {
  format: number;
  room: unknown;
}

export function replayEntries(texts: string[], from?: Replayed): Replayed {
  try {
    const entries = texts.map((text) => JSON.parse(text) as RoomEvent[] | Snapshot);
    const at = entries.findLastIndex((entry) => !Array.isArray(entry));
    const start = at < 0 ? from : openSnapshot(entries[at] as Snapshot, texts[at] ?? '');
    if (!start) throw new UnreadableRoom('The log has no snapshot.');
    const events = entries.slice(at + 1).flat() as RoomEvent[];
    const room =
      start.format === FORMAT
        ? replay(start.room, events)
        : events.reduce(
            (before, event) => evolve(before, upgradeEvent(start.format, event, before)),
            start.room,
          );
    const tailLength = texts.slice(at + 1).reduce((sum, text) => sum + text.length, start.tailLength);
    return { ...start, room, tailLength, tailEvents: start.tailEvents + events.length };
  } catch (error) {
    throw error instanceof UnreadableRoom ? error : new UnreadableRoom('The log holds a damaged entry.');
  }
}

function openSnapshot(snapshot: Snapshot, entry: string): Replayed {
  const room = upgradeRoom(snapshot.format, snapshot.room);
  if (!room) throw new UnreadableRoom('The log is in a format that this version does not know.');
  checkUsable(room);
  return { ...snapshotted(room, entry), format: snapshot.format };
}

/** A snapshot that parses may still be damaged. It must throw now, and not later in a timer that nothing guards. */
function checkUsable(room: Room): void {
  const moment = { now: 0, presence: { awaySince: () => 0 } };
  roomView(room, moment, 0);
  nextDeadline(room, moment);
}
