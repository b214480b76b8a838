import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { faultOfNumber } from '../../basics/numbers/index.ts';
import { seededRandom } from '../../basics/random.ts';
import { Party } from '../../party.fixture.ts';
import { rangeAround } from '../../questions/range.ts';

function playing(questions, settings = { kind: 'ballpark', source: 'pack' }, fields = {}) {
  const party = new Party(settings, 'Bob', 'Cy');
  expect(party.send('Ada', 'setPack', { questions, ...fields })).toMatchObject({
    ok: true,
    count: questions.length,
  });
  return party;
}

describe('any number', () => {
  it('ties 0.1 and 0.3 around 0.2', () => {
    const party = playing([{ question: 'A fifth?', answer: 0.2, min: 0, max: 1 }]).start();
    party.guesses({ Ada: 0.1, Bob: 0.3, Cy: 0.9 }).send('Ada', 'endRound', { round: 1 });
    const { nearest, players } = party.view.record;
    expect(nearest).toEqual([0.1]);
    expect([players.Ada.points, players.Bob.points]).toEqual([34, 34]);
  });

  it('rounds a half up, as it would with whole numbers', () => {
    const party = playing([{ question: 'Any?', answer: 10, min: 0, max: 16 }]).start();
    party.guesses({ Ada: 10, Bob: 12.45 }).send('Ada', 'endRound', { round: 1 });
    // 40 × (1 − 2.45 / 4) is 15.5, and nothing in the later turns.
    expect(party.view.record.players.Bob.points).toBe(16);
  });

  it.each([
    ['−8', -8],
    ['12.5%', 12.5],
    ['$4', 4],
    ['1.5 million', 1_500_000],
    ['2k', 2000],
  ])('reads the guess %s', (text, value) => {
    const party = playing([{ question: 'Any?', answer: -40, min: -100, max: 5e9 }]).start();
    expect(party.guess('Bob', text)).toMatchObject({ ok: true, value });
  });

  it('tells a racer that the number is whole', () => {
    expect(new Party().start().guess('Ada', '12.5')).toMatchObject({
      error: 'not_a_number',
      reason: 'not_whole',
    });
  });

  it('deals a race only whole answers, and does not start without one', () => {
    const quiz = { source: 'pack' };
    const party = playing(
      [{ answer: 2.5 }, { answer: -3 }, { answer: 7, min: -2.5, max: 20.5 }],
      quiz,
    ).start();
    expect(party.room.round).toMatchObject({ secret: 7, rules: { min: 0, max: 21 } });
    expect(playing([{ answer: 2.5 }], quiz).send('Ada', 'start')).toMatchObject({
      error: 'bad_pack',
      reason: 'no_whole_answers',
    });
  });

  it.each([0.0025, -40, 37.5, 4.5e9])('has bots guess %s through three turns', (answer) => {
    const party = playing([{ question: 'Any?', answer }]);
    const { playerId } = party.send('Ada', 'addBot', { level: 'medium' });
    party.start().wait(70);
    const { guesses } = party.view.record.players[playerId];
    expect(guesses.length).toBeGreaterThan(0);
    expect(guesses.map(faultOfNumber).filter(Boolean)).toEqual([]);
  });
});

describe('a drawn range', () => {
  const at = (seed: number) => ({ random: seededRandom(seed), now: Date.UTC(2027, 5) });

  it('holds any answer, between bounds that are numbers too', () => {
    const answers = fc
      .tuple(fc.integer({ min: -1e9, max: 1e9 }), fc.integer({ min: -6, max: 6 }))
      .map(([digits, power]) => Number(`${digits}e${power}`));
    const holds = fc.property(answers, fc.nat(), fc.constantFrom('', 'min', 'max'), (answer, seed, bound) => {
      fc.pre(Math.abs(answer) < 1e15);
      const { min, max } = rangeAround(answer, bound ? { [bound]: answer } : {}, at(seed));
      expect([min <= answer, answer <= max, min < max]).toEqual([true, true, true]);
      expect([faultOfNumber(min), faultOfNumber(max)]).toEqual([undefined, undefined]);
    });
    fc.assert(holds, { seed: 1, numRuns: 2000 });
  });

  it.each([36, 0.75, -40, 1789, 4.5e9])('has %s as often in each fifth', (answer) => {
    const context = at(1);
    const fifths = [0, 0, 0, 0, 0];
    for (let draw = 0; draw < 2000; draw += 1) {
      const { min, max } = rangeAround(answer, {}, context);
      expect(max - min).toBeGreaterThanOrEqual(answer === 1789 ? 100 : Math.abs(answer));
      fifths[Math.min(4, Math.floor((5 * (answer - min)) / (max - min)))] += 1;
    }
    for (const count of fifths) expect(Math.abs(count - 400)).toBeLessThan(80);
  });

  it.each([
    [1969, {}],
    [2027, {}],
    [1969, { min: 1900 }],
  ])('ends by this year for %i with %j', (answer, given) => {
    for (let seed = 1; seed <= 200; seed += 1) {
      const { min, max } = rangeAround(answer, given, at(seed));
      expect([min <= answer, answer <= max, max <= 2027, max - min >= 69]).toEqual([true, true, true, true]);
    }
  });

  it('has whole bounds around a whole answer', () => {
    for (let seed = 1; seed <= 500; seed += 1) {
      const answer = (seed % 41) - 20;
      const { min, max } = rangeAround(answer, {}, at(seed));
      expect([min, max], `${answer}`).toEqual([Math.round(min), Math.round(max)]);
    }
  });

  it('is as wide for an amount that only looks like a year as for any other', () => {
    expect(rangeAround(1306, { open: true }, at(1)).min).toBe(0);
  });
});

describe('a pack of 2,000', () => {
  const bank = Array.from({ length: 2000 }, (_, answer) => ({ question: `Sum ${answer}?`, answer }));

  it('is held a part at a time, and taken up where the room has got to', () => {
    const party = playing(bank).start();
    party.send('Ada', 'endRound', { round: 1 });
    expect(party.room.pack.questions).toHaveLength(200);
    expect(party.view.ownPack).toMatchObject({ count: 2000, part: { left: 199, next: 1 } });
    party.send('Ada', 'setPack', { questions: bank, from: 1990 });
    expect(party.view.phase).toBe('reveal');
    expect(party.start().room.round.secret).toBe(1990);
  });

  it('keeps its shuffled order from one part to the next', () => {
    const party = playing(bank, undefined, { shuffle: true });
    const first = party.room.pack.questions;
    expect(first.some(({ answer }) => answer >= 200)).toBe(true);
    party.send('Ada', 'setPack', { questions: bank, from: 150 });
    expect(party.room.pack.questions.slice(0, 50)).toEqual(first.slice(150));
  });
});
