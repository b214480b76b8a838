import { describe, expect, it } from 'vitest';
import { changeSettings, DEFAULT_SETTINGS } from './settings.ts';

const change = (changes, current = {}) =>
  changeSettings(Object.freeze({ ...DEFAULT_SETTINGS, ...current }), changes);
const refusalNaming = (words) => ({
  ok: false,
  error: 'bad_settings',
  message: expect.stringMatching(words),
});

describe('settings', () => {
  it.each([
    ['min', 0, 0, 999_999],
    ['max', 100, 1, 1_000_000],
    ['tries', 10, 1, 30],
    ['rounds', 5, 1, 20],
    ['roundSeconds', 90, 5, 3600],
    ['countdownSeconds', 3, 0, 30],
    ['closingSeconds', 20, 0, 600],
    ['turnSeconds', 15, 3, 120],
    ['lies', 0, 0, 1],
    ['shakeSeconds', 3, 1, 15],
  ])('%s is %i, or any whole number from %i to %i', (name, usual, low, high) => {
    expect(DEFAULT_SETTINGS[name]).toBe(usual);
    for (const value of [low, high])
      expect(change({ [name]: value }, { max: 1_000_000 })).toMatchObject({ settings: { [name]: value } });
    for (const value of [low - 1, high + 1, low + 0.5, String(low), NaN, null, undefined, true])
      expect(change({ [name]: value })).toEqual(refusalNaming(`^${name} .* ${low} to ${high}`));
  });

  it('keep what a change leaves out', () => {
    expect(change({ pace: 'turns', typosCost: true }, { tries: 4 }).settings).toEqual({
      ...DEFAULT_SETTINGS,
      pace: 'turns',
      typosCost: true,
      tries: 4,
    });
  });

  it.each([
    [{ min: 100 }, {}, /min.*max/],
    [{ max: 5 }, { min: 10 }, /min.*max/],
    [{ lies: 1, tries: 2 }, {}, /lies.*tries/],
    [{ tries: 2 }, { lies: 1 }, /lies.*tries/],
    [{ pace: 'fast' }, {}, /pace/],
    [{ typosCost: 1 }, {}, /typosCost/],
    [{ tries: 0, rounds: 0 }, {}, /tries.*rounds/],
    [{ colour: 'red' }, {}, /no setting "colour"/],
    [JSON.parse('{"__proto__":1}'), {}, /no setting "__proto__"/],
  ])('refuse %j on top of %j, by name', (changes, current, words) => {
    expect(change(changes, current)).toEqual(refusalNaming(words));
  });

  it('are judged together, so a range can move past its old end', () => {
    expect(change({ min: 500, max: 501, lies: 1, tries: 3 }).ok).toBe(true);
  });
});
