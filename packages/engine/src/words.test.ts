import { expect, it } from 'vitest';
import { guessWords } from './words.ts';

it('one try is a guess, and more are guesses', () => {
  expect([1, 5].map(guessWords.won)).toEqual([
    'You have got it in 1 guess!',
    'You have got it in 5 guesses!',
  ]);
});
