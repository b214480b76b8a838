// What a log's entries hold: a snapshot of the room, or the events of one append.

import { nextDeadline, replay, replayCost, roomView, type Room, type RoomEvent } from '@hunch/engine';

const FORMAT = 1;

/** Says nothing of the entry, which holds secrets and what people typed. */
export class UnreadableRoom extends Error {}

export const snapshotEntry = (room: Room): string => JSON.stringify({ format: FORMAT, room });

export const eventsEntry = (events: RoomEvent[]): string => JSON.stringify(events);

export interface Replayed {
  room: Room;
  /** What it takes to replay the events since the snapshot, counting a guess's event as 1. */
  tailCost: number;
}

/** `copy` once `events` have made `room` of it. */
export function advanced(copy: Replayed, room: Room, events: RoomEvent[]): Replayed {
  return { room, tailCost: copy.tailCost + replayCost(room, events) };
}

export function replayEntries(entries: string[], from?: Replayed): Replayed {
  let replayed = from;
  try {
    for (const text of entries) {
      const entry = JSON.parse(text) as RoomEvent[] | { format: number; room: Room };
      if (Array.isArray(entry)) {
        replayed &&= advanced(replayed, replay(replayed.room, entry), entry);
      } else if (entry.format === FORMAT) {
        tryOut(entry.room);
        replayed = { room: entry.room, tailCost: 0 };
      } else throw new UnreadableRoom('The log is in a format that this version does not know.');
    }
  } catch (error) {
    throw error instanceof UnreadableRoom ? error : new UnreadableRoom('The log holds a damaged entry.');
  }
  if (!replayed) throw new UnreadableRoom('The log has no snapshot.');
  return replayed;
}

/** A snapshot that parses may still be damaged. It must throw now, and not later in a timer that nothing guards. */
function tryOut(room: Room): void {
  const moment = { now: 0, presence: { awaySince: () => 0 } };
  roomView(room, moment, 0);
  nextDeadline(room, moment);
}

/** A snapshot costs in proportion to the room's size, so a larger room takes one less often. */
export function isSnapshotDue({ room, tailCost }: Replayed): boolean {
  return tailCost >= 400 + 2 * room.people.length;
}
