import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cleanText, cutTo } from './text.ts';

describe('cleaned text', () => {
  it.each([
    ['is one line', 'a\r\nb\tc\u2028d', 'a b c d'],
    ['has no controls', 'a\u0000\u0007\u001b\u007f\u009bb', 'ab'],
    ['has no colour codes', '\u001b[1;32ma\u001b[m\u001b[K [32m', 'a [32m'],
    ['has no direction overrides', '\u202eab\u2066c\u2069', 'abc'],
    ['has no half of a surrogate pair', 'a\ud83db', 'ab'],
    ['keeps four accents of a pile', `a${'\u0301'.repeat(50)}b`, `a${'\u0301'.repeat(4)}b`],
    ['sees a pile through joiners', `a${'\u0301\u200d'.repeat(50)}`, `a${'\u0301\u200d'.repeat(4)}`],
    ['sees a pile through controls', `a${'\u0301\u0000'.repeat(50)}`, `a${'\u0301'.repeat(4)}`],
  ])('%s', (_, typed, expected) => {
    expect(cleanText(typed)).toBe(expected);
  });

  it.each(['❤️‍🔥', '1️⃣', '👩🏽‍🚀', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', 'שָּׁלוֹם', 'น้ำ'])('keeps %s whole', (text) => {
    expect(cleanText(text)).toBe(text);
  });

  it('is safe, and the same when cleaned again', () => {
    const awkward = fc.constantFrom(
      'a',
      ' ',
      '\n',
      '\u0000',
      '\u0301',
      '\u200d',
      '\u202e',
      '\ud83d',
      '\ude00',
    );
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: awkward, maxLength: 30, size: 'max' }), fc.string({ unit: 'binary' })),
        (typed) => {
          const text = cleanText(typed);
          expect(text).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]|\p{M}{5}/u);
          expect(cleanText(text)).toBe(text);
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

it('text is cut between characters, never through one', () => {
  expect(cutTo('🇳🇿e\u0301xyz', 2)).toBe('🇳🇿e\u0301');
});
