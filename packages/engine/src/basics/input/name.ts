import { refuse, type Outcome } from '../refusal.ts';
import { cleanText, cutTo, fitsIn, isBlank, withoutInvisibles } from './text.ts';

export const NAME_LIMIT = 20;

export function readName(typed: string): Outcome<{ name: string }> {
  const name = cleanText(typed);
  if (isBlank(name)) return refuse('bad_name', { limit: NAME_LIMIT });
  if (!fitsIn(name, NAME_LIMIT)) return refuse('name_too_long', { limit: NAME_LIMIT });
  return { ok: true, name };
}

/** The same for names that a reader would take for the same. */
export function foldName(name: string): string {
  return withoutInvisibles(name).normalize('NFKC').toLowerCase().toUpperCase().replace(/\s+/g, ' ').trim();
}

/** The same for names that a markbook takes for one pupil's. A phone types O’Brien where a register has O'Brien. */
export const keyOfName = (name: string): string =>
  foldName(name)
    .replaceAll(' ', '')
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/\p{Pd}/gu, '-');

/** Whether `given` is what `tellApart` makes of `typed`. */
export function isSameName(given: string, typed: string): boolean {
  const [suffix = ''] = / \d+$/.exec(given) ?? [];
  const numbered = cutTo(typed, NAME_LIMIT - suffix.length).trimEnd() + suffix;
  return [typed, numbered].some((name) => foldName(name) === foldName(given));
}

/** Undoes `tellApart` among these names: for `Sam 2` it finds `Sam`, if he is there. */
export function namesakeFinder(names: readonly string[]): (given: string) => string | undefined {
  // Comparing each name with every other would take seconds for a thousand.
  const bySuffixLength = new Map<number, Map<string, string[]>>();
  return (given) => {
    const [, stem = '', { length } = ''] = /^(.*)( \d+)$/.exec(given) ?? [];
    if (length === 0) return undefined;
    const byStem = bySuffixLength.get(length) ?? groupByStem(names, NAME_LIMIT - length);
    bySuffixLength.set(length, byStem);
    return byStem.get(foldName(stem))?.find((name) => name !== given);
  };
}

function groupByStem(names: readonly string[], length: number): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const name of names) {
    const stem = foldName(cutTo(name, length));
    groups.set(stem, [...(groups.get(stem) ?? []), name]);
  }
  return groups;
}

/** `Sam`, else `Sam 2`, `Sam 3` …, given the folded names that are taken. */
export function tellApart(name: string, taken: ReadonlySet<string>): string {
  let candidate = name;
  let stem = name;
  for (let count = 2; taken.has(foldName(candidate)); count += 1) {
    const suffix = ` ${count}`;
    if (count === 2 || /^10+$/.test(String(count))) stem = cutTo(name, NAME_LIMIT - suffix.length).trimEnd();
    candidate = stem + suffix;
  }
  return candidate;
}
