import fc from 'fast-check';
import { generate } from 'json-merge-patch';
import { expect, it } from 'vitest';
import { myPatchBetween, patchBetween } from './patch.ts';

const leaf = fc.oneof(fc.nat(2), fc.boolean(), fc.constantFrom('', 'a'));
const record = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const item = fc.oneof(fc.nat(1), record({ hint: leaf }), fc.array(fc.nat(1), { maxLength: 1 }));
const list = fc.array(item, { maxLength: 2 });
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

it('finds no change in a field that is undefined on both sides', () => {
  expect(patchBetween({ rounds: [{ unit: undefined }] }, { rounds: [{ unit: undefined }] })).toBeUndefined();
});

const [low, pending, high] = [
  { value: 1, verdict: 'too_small' },
  { value: 9, verdict: 'pending' },
  { value: 9, verdict: 'too_large' },
];

it.each([
  ['a new guess', [low], [low, high], { guessesKept: 1, guesses: [high] }],
  ['a verdict that was pending', [low, pending], [low, high], { guessesKept: 1, guesses: [high] }],
  ['a new round', [low, high], [], { guessesKept: 0, guesses: [] }],
  ['no change', [low], [{ ...low }], undefined],
])("patches one's own guesses for %s", (_, before, after, patch) => {
  expect(myPatchBetween({ guesses: before }, { guesses: after })).toStrictEqual(patch);
});
