import { expect, it } from 'vitest';
import { withPlainSpreads } from './plain-spreads.ts';

it('changes each object that begins with a spread, and no pattern, list or text', () => {
  const rest = "const { ...rest } = d; f([...e], { g, ...h }, '{ ...i }');";
  expect(withPlainSpreads(`x = '🎱é', { ...a, b: { ...c } }; ${rest}`, 'chunk.js')).toBe(
    `x = '🎱é', { ...null, ...a, b: { ...null, ...c } }; ${rest}`,
  );
});
