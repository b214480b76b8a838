import { describe, expect, it } from 'vitest';
import { Party, refused } from '../party.fixture.ts';
import { BUILT_IN_PACKS } from '../state/rules.ts';

const quiz = (settings = {}) => new Party({ source: 'pack', rounds: 20, ...settings }, 'Bob');

const playThrough = (party, count) =>
  Array.from({ length: count }, () => {
    party.start().send('Ada', 'endRound', { round: party.room.round.number });
    return party.view.round;
  });

describe('a room', () => {
  it('meets no question twice until it has met them all', () => {
    const count = 2 * BUILT_IN_PACKS.length;
    const asked = playThrough(quiz(), 2 * count).map(({ prompt }) => prompt.text);
    expect([new Set(asked.slice(0, count)).size, new Set(asked.slice(count)).size]).toEqual([count, count]);
  });

  it('keeps to the pack that it chose', () => {
    for (const { prompt } of playThrough(quiz({ pack: 'sport' }), 3)) expect(prompt.text).toMatch(/sport/);
  });

  it.each([
    ['race', 'player'],
    ['ballpark', 'drawn'],
    ['bluff', 'pack'],
  ])('has no %s from the source %s', (kind, source) => {
    expect(new Party().send('Ada', 'configure', { settings: { kind, source } })).toMatchObject(
      refused('bad_settings'),
    );
  });
});

describe("a host's own pack", () => {
  const questions = [
    { question: 'Her age?', answer: 41, min: 0, max: 1023, fact: 'Since May.' },
    { answer: 7 },
  ];

  it('plays in its order, marks its author, and leads from a reveal to the lobby', () => {
    const party = quiz();
    playThrough(party, 1);
    expect(party.send('Ada', 'setPack', { questions })).toEqual({ ok: true, count: 2 });
    expect(party.view).toMatchObject({ phase: 'lobby', settings: { pack: 'own' }, ownPack: { count: 2 } });
    expect(JSON.stringify([party.view, party.me('Ada')])).not.toMatch(/age\?|May|1023/);

    expect(playThrough(party, 3)).toMatchObject([
      { secret: 41, authorId: 'Ada' },
      { secret: 7 },
      { secret: 41 },
    ]);
    party.send('Ada', 'setPack', { questions });
    expect(playThrough(party, 1)).toMatchObject([{ secret: 41 }]);
  });

  it('gets its questions back from a match that is cut short, and goes on after a finished one', () => {
    const party = quiz({ rounds: 2 });
    party.send('Ada', 'setPack', { questions: [1, 2, 3, 4, 5].map((answer) => ({ answer })) });
    expect(playThrough(party, 3)).toMatchObject([{ secret: 1 }, { secret: 2 }, { secret: 3 }]);
    expect(party.start({ newMatch: true }).room.round.secret).toBe(3);
    party.send('Ada', 'endRound', { round: 4 });
    expect(playThrough(party, 2)).toMatchObject([{ secret: 4 }, { secret: 5 }]);
  });

  it.each([
    ['a later answer', { A: 1, B: 2, C: 30 }],
    ['the wording of one that was asked', { A: 1, b: 2, C: 30 }],
    ['taking out one that was asked', { B: 2, C: 30, D: 4 }],
  ])('keeps its place through a correction: %s', (_, corrected) => {
    const rows = (pack) => Object.entries(pack).map(([question, answer]) => ({ question, answer }));
    const party = quiz();
    party.send('Ada', 'setPack', { questions: rows({ A: 1, B: 2, C: 3 }) });
    playThrough(party, 2);
    party.send('Ada', 'setPack', { questions: rows(corrected), corrects: true });
    expect(playThrough(party, 1)).toMatchObject([{ secret: 30 }]);
  });

  it("raises a Quiz race's tries to what halving needs", () => {
    const party = quiz();
    party.send('Ada', 'setPack', { questions });
    expect(party.start().view.settings).toMatchObject({ min: 0, max: 1023, tries: 11 });
  });

  it('gives way to the built-in ones in a round that needs the other sort', () => {
    const party = quiz({ kind: 'ballpark', source: 'player' });
    party.send('Ada', 'setPack', { questions });
    expect(playThrough(party, 1)[0].prompt.text).toMatch(/are you/);
    party.send('Ada', 'setPack', { questions: [{ question: 'How cool?' }] });
    expect([playThrough(party, 1)[0].prompt.text, party.view.settings.max]).toEqual(['How cool?', 100]);
    party.send('Ada', 'configure', { settings: { source: 'pack' } });
    expect(playThrough(party, 1)[0].prompt.text).toMatch(/How many/);
  });

  it('gives way to the built-in ones once the Party mix has used it up', () => {
    const party = new Party({}, 'Bob');
    party.send('Ada', 'setPack', { questions: [{ question: 'Her age?', answer: 41 }] });
    party.send('Ada', 'playlist', { mix: true });
    const rounds = playThrough(party, party.view.playlist.rounds.length);
    const [first, ...rest] = rounds.filter(({ prompt, picture }) => prompt && !picture);
    expect([first.prompt.text, rest.length > 0]).toEqual(['Her age?', true]);
    for (const { prompt } of rest) expect(prompt.text).toMatch(/How many/);
  });

  it('is refused whole, naming the row', () => {
    const party = quiz();
    expect(party.send('Ada', 'setPack', { questions: [] })).toMatchObject(refused('bad_pack'));
    expect(party.send('Ada', 'setPack', { questions: [...questions, { answer: 'ten' }] })).toMatchObject({
      error: 'bad_pack',
      params: { row: 3 },
    });
    expect(party.start().send('Ada', 'setPack', { questions })).toMatchObject(refused('round_in_progress'));
  });
});
