import { describe, expect, it } from 'vitest';
import { foldName, keyOfName, namesakeFinder, readName, tellApart } from './name.ts';
import { charactersOf } from './text.ts';

describe('a typed name', () => {
  it.each([
    'Bob',
    'Zoë',
    '李',
    'محمد',
    '🦊',
    "O'Neil",
    '<b>x</b>',
    '__proto__',
    '=1+1',
    'Nguyễn',
    'लक्ष्मी',
    'علی\u200cرضا',
    'x'.repeat(20),
    '👨‍👩‍👧‍👦'.repeat(20),
  ])('%j is itself, trimmed', (name) => {
    expect(readName(` ${name}\n`)).toEqual({ ok: true, name });
  });

  it.each([
    '',
    '   ',
    '\t\n',
    '\u200b\u200d',
    '\u3164',
    '\u2800',
    '\u202e',
    '\u0000',
    '\u0301\u0301',
    '\ufe0f \u00ad',
  ])('%j shows nothing, and is refused', (typed) => {
    expect(readName(typed)).toMatchObject({ error: 'bad_name' });
  });

  it('is refused at 21 characters, with the limit', () => {
    expect(readName('x'.repeat(21))).toMatchObject({
      error: 'bad_name',
      params: { limit: 20 },
    });
  });
});

describe('a name that is taken', () => {
  it.each([
    ['Sam', ['Ada'], 'Sam'],
    ['Sam', ['Sam'], 'Sam 2'],
    ['SAM', ['sam', 'Sam 2'], 'SAM 3'],
    ['Ｓａｍ', ['Sam'], 'Ｓａｍ 2'],
    ['S\u200bam', ['Sam'], 'S\u200bam 2'],
    ['Zoe\u0308', ['Zoë'], 'Zoe\u0308 2'],
    ['Strauß', ['STRAUSS'], 'Strauß 2'],
    ['Sam  Lee', ['Sam Lee'], 'Sam  Lee 2'],
    ['__proto__', ['__proto__'], '__proto__ 2'],
  ])('%j beside %j becomes %j', (name, others, expected) => {
    expect(tellApart(name, new Set(others.map(foldName)))).toBe(expected);
  });

  it('stays distinct and within the limit, however many share it', () => {
    const taken = new Set();
    for (let count = 0; count < 120; count += 1) {
      const name = tellApart('🦊'.repeat(20), taken);
      expect(charactersOf(name)).toHaveLength(20);
      taken.add(foldName(name));
    }
    expect(taken.size).toBe(120);
  });
});

it.each(['Sam', 'Maximiliana Habsburg', 'Maximiliana Habsb rg', 'Agent 7'])(
  'finds %s behind each of twelve namesakes',
  (name) => {
    const names = [name];
    while (names.length <= 12) names.push(tellApart(name, new Set(names.map(foldName))));
    const namesakeOf = namesakeFinder(['Agent 8', ...names]);

    expect(names.map(namesakeOf)).toEqual([undefined, ...Array(12).fill(name)]);
    expect(namesakeOf('Agent 8')).toBeUndefined();
  },
);

it.each([
  ["Cy O'Dea", 'cy o’dea', true],
  ['Mary-Jo Li', 'mary–jo li', true],
  ['Ann A.', 'Anna', false],
  ['?!', '...', false],
])('takes %s and %s for one pupil: %s', (listed, typed, isSame) => {
  expect(keyOfName(listed) === keyOfName(typed)).toBe(isSame);
});
