import { expect, it } from 'vitest';
import { roundsToFit } from './rounds-to-fit.ts';

const lobby = (rounds: number, more = {}) => ({
  settings: { source: 'pack', rounds },
  nextRound: { ofMatch: 1 },
  ...more,
});

it.each([
  ['shortens a match to its pack', lobby(5), 3, 3],
  ['lengthens it again for a longer pack', lobby(3, { ownPack: { count: 3 } }), 12, 5],
  ['keeps a length that fits', lobby(3), 12, undefined],
  ['leaves a playlist alone', lobby(5, { playlist: {} }), 3, undefined],
  ['leaves a match that has begun alone', lobby(5, { nextRound: { ofMatch: 2 } }), 3, undefined],
])('%s', (_, room, count, rounds) => {
  expect(roundsToFit(room, count)).toBe(rounds);
});
