import { ANSWERS } from '@hunch/engine';
import { expect, it } from 'vitest';
import { inscribe } from './triangle.ts';

it.each(ANSWERS)('writes "%s" whole, from top to bottom, and large enough to read', (answer) => {
  const { lines, size } = inscribe(answer);
  expect(
    lines
      .toSorted((a, b) => a.y - b.y)
      .map(({ text }) => text)
      .join(' '),
  ).toBe(answer);
  expect(size).toBeGreaterThan(8);
});
