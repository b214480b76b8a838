import type { RoomEvent } from './events.ts';
import type { Room } from './state.ts';

/** Some events go over everyone in the room. This is what they cost on top, for each 1,000 people. */
const CROWD_COSTS: Partial<Record<RoomEvent['type'], number>> = {
  seated: 6,
  unseated: 6,
  removed: 6,
  restored: 6,
  botRemoved: 2,
  placed: 2,
  configured: 50,
  turnClosed: 50,
  roundStarted: 100,
  roundEnded: 200,
};

/** What it takes to replay `events` in a room of this size, counting a guess's event as 1. */
export function replayCost({ people }: Room, events: RoomEvent[]): number {
  return events.reduce((sum, { type }) => sum + 1 + ((CROWD_COSTS[type] ?? 0) * people.length) / 1000, 0);
}
