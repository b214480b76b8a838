import { TOKEN_PATTERN } from '@hunch/protocol';
import { afterEach, expect, it, vi } from 'vitest';
import { browserMemory } from './browser.ts';
import { keptToken } from './token.ts';

afterEach(() => vi.unstubAllGlobals());

it('makes a token once for each key, and replaces one that is damaged', () => {
  const memory = new Map([['token', 'short']]);
  const token = keptToken(memory);
  expect(token).toMatch(TOKEN_PATTERN);
  expect(keptToken(memory)).toBe(token);
  expect(keptToken(memory, 'screen')).not.toBe(token);
});

it('keeps it in the history entry where local storage is forbidden', () => {
  const forbidden = () => {
    throw new Error('SecurityError');
  };
  const history = { state: null, replaceState: (state) => (history.state = state) };
  vi.stubGlobal('history', history).stubGlobal('localStorage', { getItem: forbidden, setItem: forbidden });
  const token = keptToken(browserMemory);
  expect([keptToken(browserMemory), history.state]).toEqual([token, { token }]);
});
