// Changes to a class's list of pupils.

import { cleanText, foldName, keyOfName } from '@hunch/engine';
import type { MarkbookRow, SchoolClass } from '@hunch/protocol';

type Pupils = SchoolClass['pupils'];

/** One name a line, as typed or as pasted from a spreadsheet's columns. Those who are listed already stay as they are. */
export function withNames(pupils: Pupils, lines: string): Pupils {
  const listed = new Map(pupils.map((pupil) => [keyOfName(pupil.name), pupil]));
  for (const name of lines.split('\n').map((line) => cleanText(line.replaceAll('\t', ' '))))
    if (name && !listed.has(keyOfName(name))) listed.set(keyOfName(name), { name });
  return [...listed.values()];
}

export const aliasesOf = (pupils: Pupils, name: string): string[] =>
  pupils.find((pupil) => pupil.name === name)?.aliases ?? [];

/** From now on `name`, and every name that was joined to it, stands for `to`. */
export const joined = (pupils: Pupils, name: string, to: string): Pupils =>
  withNames(pupils, to)
    .filter((pupil) => pupil.name !== name)
    .map((pupil) =>
      keyOfName(pupil.name) === keyOfName(to)
        ? { ...pupil, aliases: [...(pupil.aliases ?? []), name, ...aliasesOf(pupils, name)] }
        : pupil,
    );

export const separated = (pupils: Pupils, alias: string): Pupils =>
  pupils.map((pupil) => ({ ...pupil, aliases: pupil.aliases?.filter((other) => other !== alias) }));

export interface Likeness {
  name: string;
  pupil: string;
}

/** The unlisted names that could be just one pupil's, who has no other mark in the same lessons. Only a teacher can be sure. */
export function likenessesIn(rows: MarkbookRow[]): Likeness[] {
  const pupils = rows.filter(({ listed }) => listed);
  return rows.flatMap(({ name, listed, cells }) => {
    const [pupil, rival] = listed ? [] : pupils.filter((each) => isShortFor(name, each.name));
    if (!pupil || rival) return [];
    const wouldDouble = cells.some(
      (marks, at) => marks.length > 0 && marks.length + (pupil.cells[at]?.length ?? 0) > 1,
    );
    return wouldDouble ? [] : { name, pupil: pupil.name };
  });
}

/** Each of its words begins one of the full name's, in any order and whatever the accents. */
function isShortFor(name: string, fullName: string): boolean {
  const unused = wordsOf(fullName);
  return wordsOf(name).every((word) => {
    const index = unused.findIndex((other) => other.startsWith(word));
    return index >= 0 && unused.splice(index, 1);
  });
}

const wordsOf = (name: string) =>
  foldName(name)
    .normalize('NFD')
    .replace(/[\p{M}\p{P}]/gu, '')
    .split(' ');
