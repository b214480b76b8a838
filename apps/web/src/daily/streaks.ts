import { fiveResult, localTimeOf, resultOf, streaksIn } from '@hunch/engine';
import { savedFives, savedGames } from './saved-games.ts';

export function currentStreaks(): { puzzle: number; five: number } {
  const now = localTimeOf(new Date());
  return {
    puzzle: streaksIn(savedGames(), now, resultOf).streak,
    five: streaksIn(savedFives(), now, fiveResult).streak,
  };
}
