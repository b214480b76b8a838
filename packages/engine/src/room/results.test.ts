import { expect, it } from 'vitest';
import { readResults, withResult } from './results.ts';

it('reads back the results that it wrote, also a round without a guess', () => {
  const results = [
    { ofMatch: 1, tries: 3, place: 2, points: 115, guesses: '50 -7 9007199254740991' },
    { ofMatch: 2, tries: 0, place: 0, points: 0, guesses: '' },
  ];
  expect(readResults(results.reduce(withResult, ''))).toEqual(results);
  expect(readResults('')).toEqual([]);
});
