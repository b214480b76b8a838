import fc from 'fast-check';
import { generate } from 'json-merge-patch';
import { expect, it } from 'vitest';
import { patchBetween } from './patch.ts';

const leaf = fc.oneof(fc.nat(2), fc.boolean(), fc.constantFrom('', 'a'));
const list = fc.array(fc.nat(1), { maxLength: 2 });
const record = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const row = record({ tries: leaf, place: leaf, guesses: list });
const view = record({ phase: leaf, round: row, players: record({ ada: row, bob: row }) });

it('makes the patch that the reference library does', () => {
  fc.assert(
    fc.property(view, view, (before, after) => {
      expect(patchBetween(before, after)).toStrictEqual(generate(before, after));
      expect(patchBetween(before, structuredClone(before))).toBeUndefined();
    }),
    { seed: 3, numRuns: 2000 },
  );
});
