import { drawBetween, hintFor, PRESETS, seededRandom, type Clue } from '@hunch/engine';
import { describe, expect, it } from 'vitest';
import { barsOf, frameFor } from './line-scale.ts';

const { classic, bigHunt, lie } = PRESETS;

describe('the number line’s frame', () => {
  it('holds still until what is left is a sliver, then closes in', () => {
    const clues = [500, 750, 625].map((value) => ({ value, verdict: hintFor(value, 600) }));
    expect(frameFor(bigHunt.settings, clues.slice(0, 2))).toEqual({ from: 1, to: 1000 });
    expect(frameFor(bigHunt.settings, clues)).toEqual({ from: 491, to: 635 });
  });

  it.each([classic.settings, bigHunt.settings, lie.settings, { ...lie.settings, max: 1_000_000 }])(
    'always shows the secret, and nothing outside the range: %o',
    (mode) => {
      const random = seededRandom(7);
      const draw = (from, to) => drawBetween(random, from, to);
      for (let hunt = 0; hunt < 200; hunt += 1) {
        const [secret, lieOnTry] = [draw(mode.min, mode.max), mode.lies * draw(1, 5)];
        const clues: Clue[] = [];
        for (let frame = frameFor(mode, []); clues.length < mode.tries;) {
          const value = draw(frame.from, frame.to);
          clues.push({ value, verdict: hintFor(value, secret, clues.length + 1 === lieOnTry) });
          frame = frameFor(mode, clues);
          const order = [mode.min, frame.from, secret, frame.to, mode.max];
          expect(order).toEqual(order.toSorted((a, b) => a - b));
        }
      }
    },
  );

  it.each([1, 100, 101, 999, 1_000_000])('shares 0 to %i among bars with no gap or overlap', (to) => {
    const bars = barsOf({ from: 0, to });
    expect(bars.length).toBe(Math.min(to + 1, 101));
    expect([...bars.map(({ from }) => from), to + 1]).toEqual([0, ...bars.map((bar) => bar.to + 1)]);
  });
});
