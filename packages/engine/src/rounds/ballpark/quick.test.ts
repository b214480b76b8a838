import { describe, expect, it } from 'vitest';
import { names, Party, refused } from '../../party.fixture.ts';

const QUICK = { kind: 'ballpark', source: 'pack', quick: true };

function asking(question, guests = ['Bob', 'Cy', 'Di'], settings = {}) {
  const party = new Party({ ...QUICK, ...settings }, ...guests);
  party.send('Ada', 'setPack', { questions: [{ question: 'How many?', ...question }] });
  return party.start();
}

const back = (party, who, value) => party.send(who, 'back', { round: 1, value });
const pointsIn = ({ view }) =>
  Object.fromEntries(Object.entries(view.record.players).map(([id, { points }]) => [id, points]));

describe('a quick question', () => {
  it.each([
    [{ answer: 300 }, true],
    [{ answer: 1500.5 }, true],
    [{ answer: 300, min: 0 }, undefined],
    [{ answer: -3 }, undefined],
    [{ answer: 30, unit: '%' }, undefined],
    [{ answer: 1969 }, undefined],
  ])('%j is open: %s', (question, open) => {
    expect(asking(question).view.round.open).toBe(open);
  });

  it('shows no range when it is open, and takes any guess above 0', () => {
    const party = asking({ answer: 300 });
    expect(party.view.settings).toMatchObject({ min: 0, max: 1e15, tries: 1 });
    expect(party.guess('Ada', 0)).toMatchObject(refused('out_of_range'));
    expect(party.guess('Ada', '4.5 billion')).toMatchObject({ ok: true, value: 4.5e9 });
  });

  it('scores an open guess by ratio, and skips backing with two choices', () => {
    const party = asking({ answer: 300 }).guesses({ Ada: 150, Bob: 600, Cy: 600, Di: 150 });
    expect(pointsIn(party)).toEqual({ Ada: 70, Bob: 70, Cy: 70, Di: 70 });
    expect(party.view.record).toMatchObject({ nearest: [2], turns: [{ span: [150, 600] }] });
  });

  it('scores a guess in a range by distance, with no bonus for being nearest alone', () => {
    expect(pointsIn(asking({ answer: 0.2, min: 0, max: 1 }, []).guesses({ Ada: 0.3 }))).toEqual({ Ada: 80 });
  });
});

describe('backing a friend', () => {
  const landed = () => asking({ answer: 100 }).guesses({ Ada: 95, Bob: 50, Cy: 400, Di: 400 });

  it('offers the different guesses, and tells nothing of the answer or of a backing', () => {
    const party = landed();
    expect(party.view.round).toMatchObject({
      awaiting: 'backing',
      choices: [50, 95, 400],
      tally: { thinking: 4 },
    });
    expect(party.view.round.turns).toEqual([{ middle: 95, span: [50, 400] }]);
    expect([party.me('Ada').mayBack, party.me('Cy').mayBack]).toEqual([
      [50, 400],
      [50, 95, 400],
    ]);
    back(party, 'Bob', 95);
    expect(party.me('Bob').backed).toBe(95);
    expect(JSON.stringify(party.view)).not.toContain('backed');
  });

  it('pays for the nearest choice that was open, and double for a lone backer', () => {
    const party = landed();
    for (const [who, value] of Object.entries({ Ada: 50, Bob: 95, Cy: 95, Di: 400 })) back(party, who, value);
    expect(pointsIn(party)).toEqual({ Ada: 95 + 20 + 60, Bob: 50 + 30, Cy: 25 + 30, Di: 25 });
    expect(party.view.record.backers).toEqual([1, 2, 1]);
    expect(party.view.players.Ada).toMatchObject({
      backed: 50,
      parts: { forGuess: 95, forNearest: 20, forBacking: 60 },
    });
  });

  it('refuses what is not open, and a second backing', () => {
    expect(back(asking({ answer: 100 }), 'Ada', 1)).toMatchObject(refused('not_allowed'));
    const party = landed();
    party.join('Late');
    expect(back(party, 'Late', 50)).toMatchObject(refused('not_allowed'));
    expect(back(party, 'Ada', 95)).toMatchObject(refused('no_such_choice'));
    expect(back(party, 'Ada', 51)).toMatchObject(refused('no_such_choice'));
    expect(back(party, 'Ada', 50).ok).toBe(true);
    expect(back(party, 'Ada', 400)).toMatchObject(refused('not_allowed'));
    expect(party.wait(9.9).view.phase).toBe('racing');
    expect(back(party.wait(0.1), 'Bob', 95)).toMatchObject(refused('round_over'));
  });

  it('offers a crowd eight choices, spread by rank', () => {
    const guests = names(49);
    const party = asking({ answer: 9 }, guests).guesses(
      Object.fromEntries(['Ada', ...guests].map((who, index) => [who, index + 1])),
    );
    expect(party.view.round.choices).toEqual([1, 8, 15, 22, 29, 36, 43, 50]);
    expect(party.view.round.turns[0].spread.reduce((sum, count) => sum + count)).toBe(50);
  });

  it('is played by bots too', () => {
    const party = new Party(QUICK);
    for (const level of ['easy', 'easy', 'medium', 'hard']) party.send('Ada', 'addBot', { level });
    party.send('Ada', 'setPack', { questions: [{ question: 'How many?', answer: 5000 }] });
    const rows = Object.values(party.start().wait(25).view.record.players);
    expect(rows.filter(({ backed }) => backed > 0)).toHaveLength(4);
  });

  it('gives the setter the mean of what the guesses earned, without the backings', () => {
    const party = new Party({ ...QUICK, source: 'player' }, 'Bob', 'Cy', 'Di').start();
    party.send('Ada', 'choose', { round: 1, text: '80' });
    back(party.guesses({ Bob: 80, Cy: 40, Di: 0 }), 'Di', 80);
    expect(pointsIn(party.wait(10))).toEqual({ Ada: 57, Bob: 120, Cy: 50, Di: 60 });
  });
});

describe('On a scale', () => {
  const scale = () => new Party({ kind: 'ballpark', source: 'clue' }, 'Bob', 'Cy', 'Di').start();
  const clue = (party, who, text) => party.send(who, 'giveClue', { round: 1, text });

  it('shows the point to its setter alone, and scores as a range with no backing', () => {
    const party = scale();
    const { secret } = party.me('Ada');
    expect(party.view).toMatchObject({ phase: 'choosing', settings: { quick: true, min: 0, max: 100 } });
    expect([party.view.round.ends.length, party.me('Bob').secret, party.view.round.secret]).toEqual([
      2,
      undefined,
      undefined,
    ]);
    expect(clue(party, 'Ada', ' Warm soup ').ok).toBe(true);
    const off = (by) => (secret > 50 ? secret - by : secret + by);
    party.guesses({ Bob: secret, Cy: off(10), Di: off(50) });
    expect(party.view.record).toMatchObject({ clue: 'Warm soup', secret });
    expect(pointsIn(party)).toEqual({ Ada: 67, Bob: 120, Cy: 80, Di: 0 });
  });

  it.each(['', 'about 7', '٧', 'x'.repeat(41)])('refuses the clue %j', (text) => {
    expect(clue(scale(), 'Ada', text)).toMatchObject(refused('bad_clue'));
  });

  it('takes a clue only from its setter, and no answer', () => {
    expect(clue(scale(), 'Bob', 'Soup')).toMatchObject(refused('not_allowed'));
    expect(scale().send('Ada', 'choose', { round: 1, text: '5' })).toMatchObject(refused('not_allowed'));
  });

  it('draws another scale for the next setter, as the first has seen the point', () => {
    const party = scale();
    const { ends } = party.view.round;
    expect(party.wait(30).view.round.setterId).toBe('Bob');
    expect(party.view.round.ends).not.toEqual(ends);
  });

  it('gives way to Ballpark while the host approves questions', () => {
    const party = scale();
    party.send('Ada', 'moderate', { controls: { approval: true } });
    expect(party.view).toMatchObject({ phase: 'racing', settings: { source: 'pack', quick: true } });
    party.send('Ada', 'endRound', { round: 1 });
    expect(party.view.nextRound.settings).toMatchObject({ source: 'pack', quick: true });
  });
});
