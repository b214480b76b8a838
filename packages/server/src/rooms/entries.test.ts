import { createRoom } from '@hunch/engine';
import { expect, it } from 'vitest';
import { nextEntry, replayEntries, snapshotEntry } from './entries.ts';

const { room } = createRoom('CFGHJ', { by: 'ada', name: 'Ada' }, { now: 0 });
const events = [{ type: 'locked', locked: false }];

it.each([
  [0, 32_000],
  [100_000, 100_000],
])('follows a snapshot of %i more characters with about %i of events', (padding, tail) => {
  const entries = [snapshotEntry(room) + ' '.repeat(padding)];
  let step = nextEntry(replayEntries(entries), room, events);
  for (; !step.isSnapshot; step = nextEntry(step.next, room, events)) entries.push(step.entry);

  expect(entries.slice(1).join('').length / tail).toBeCloseTo(1, 1);
  expect(step.next.tailLength).toBe(0);
  // A node that loads the log comes to the same decision.
  expect(nextEntry(replayEntries(entries), room, events).isSnapshot).toBe(true);
  expect(nextEntry(replayEntries(entries.slice(0, -1)), room, events).isSnapshot).toBe(false);
});

it('lets fewer events follow where there are more people to replay them over', () => {
  const crowded = { ...room, people: Array.from({ length: 1000 }, () => room.people[0]) };
  const entries = [snapshotEntry(crowded)];
  let step = nextEntry(replayEntries(entries), crowded, events);
  for (; !step.isSnapshot; step = nextEntry(step.next, crowded, events)) entries.push(step.entry);

  expect(entries).toHaveLength(2001);
  expect(nextEntry(replayEntries(entries), crowded, events).isSnapshot).toBe(true);
  expect(nextEntry(replayEntries(entries.slice(0, -1)), crowded, events).isSnapshot).toBe(false);
});

it('begins each round with a snapshot', () => {
  const copy = replayEntries([snapshotEntry(room)]);
  expect(nextEntry(copy, { ...room, round: { number: 1 } }, events).isSnapshot).toBe(true);
});
