import type { MyView } from '@hunch/engine';
import type { MyPatch } from '@hunch/protocol';

type Fields = Record<string, unknown>;

const isRecord = (value: unknown): value is Fields => typeof value === 'object' && !Array.isArray(value);

function isSame(was: unknown, is: unknown): boolean {
  if (was === is) return true;
  if (!Array.isArray(was) || !Array.isArray(is))
    return isRecord(was) && isRecord(is) && !patchBetween(was, is);
  return was.length === is.length && is.every((item, index) => isSame(was[index], item));
}

/**
 * The JSON Merge Patch (RFC 7396) between two views, which hold no null, or nothing if they are the same.
 * Unlike a library's, it does not look into what the two share, and successive views share most of themselves.
 */
export function patchBetween(before: object, after: object): Fields | undefined {
  const [was, is] = [before as Fields, after as Fields];
  let patch: Fields | undefined;
  let kept = 0;
  for (const key in is) {
    const value = is[key];
    const old = was[key];
    if (old !== undefined && value !== undefined) kept += 1;
    if (value === old) continue;
    const change = isRecord(value) && isRecord(old) ? patchBetween(old, value) : value;
    if (change !== undefined && !(Array.isArray(value) && isSame(old, value))) (patch ??= {})[key] = change;
  }
  if (kept === Object.keys(was).length) return patch;
  for (const key in was) if (is[key] === undefined && was[key] !== undefined) (patch ??= {})[key] = null;
  return patch;
}

/** A merge patch would repeat the whole list of guesses, so this one starts at the first that has changed. */
export function myPatchBetween(before: MyView, after: MyView): MyPatch | undefined {
  const patch = patchBetween(before, after);
  if (!patch?.guesses) return patch;
  const changed = before.guesses.findIndex((guess, index) => guess !== after.guesses[index]);
  const guessesKept = changed < 0 ? before.guesses.length : changed;
  return Object.assign(patch, { guessesKept, guesses: after.guesses.slice(guessesKept) });
}
