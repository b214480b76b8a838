import type { MyView } from '@hunch/engine';
import type { MyPatch } from '@hunch/protocol';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Applies a JSON Merge Patch (RFC 7396). The libraries mutate; this shares what did not change. */
export function patched<Value>(target: Value, patch: unknown): Value {
  if (!isRecord(patch)) return patch as Value;
  const fields = new Map(isRecord(target) ? Object.entries(target) : []);
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) fields.delete(key);
    else fields.set(key, patched(fields.get(key), change));
  }
  return Object.fromEntries(fields) as Value;
}

export function myPatched(me: MyView, { guesses = [], guessesKept, ...patch }: MyPatch): MyView {
  if (guessesKept !== undefined) patch.guesses = [...me.guesses.slice(0, guessesKept), ...guesses];
  return patched(me, patch);
}
