import { describe, expect, it } from 'vitest';
import { ANSWERS, drawAnswer, leanOf, LEANS } from './answers.ts';

describe("the ball's answers", () => {
  it('run from the first to the twentieth', () => {
    expect(drawAnswer(() => 0)).toBe('Signs point to yes.');
    expect(drawAnswer((below) => below - 1)).toBe("Don't count on it.");
  });

  it('are equally likely: each of twenty draws gives another', () => {
    const drawn = Array.from({ length: 20 }, (_, draw) => drawAnswer((below) => (draw * below) / 20));
    expect(new Set(drawn)).toEqual(new Set(ANSWERS));
    expect(ANSWERS).toHaveLength(20);
  });

  it('lean to yes ten times, and to no and hazy five each', () => {
    expect(LEANS.map((lean) => ANSWERS.filter((answer) => leanOf(answer) === lean).length)).toEqual([
      10, 5, 5,
    ]);
    expect(leanOf('constructor')).toBeUndefined();
  });
});
