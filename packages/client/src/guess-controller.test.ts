import { DEFAULT_SETTINGS, notationOf, PRESETS } from '@hunch/engine';
import { describe, expect, it, onTestFinished } from 'vitest';
import { GuessController } from './guess-controller.ts';
import { aClientInRoom, pass, refusal } from './server.fixture.ts';

const LATE_FOR_MS = 2700;
const TURN = { turn: 1, turns: [] };
const landed = (count) => Array.from({ length: count }, () => ({ middle: 50, hint: 'too_small' }));

/** A form in a round of fifteen seconds, which starts after `countdownMs`. */
async function aForm({
  round = {},
  countdownMs = -1000,
  role = 'player',
  language = 'en',
  mode = 'ballpark',
  rules = {},
  memory = new Map(),
} = {}) {
  const made = await aClientInRoom({ role, round: 1, guesses: [] }, memory, {
    phase: 'racing',
    settings: { ...DEFAULT_SETTINGS, ...PRESETS[mode].settings, ...rules },
    round: { number: 1, startsAt: 1_000_000 + countdownMs, endsAt: 1_015_000, ...round },
  });
  const form = new GuessController({
    client: () => made.client,
    owns: () => true,
    onChange() {},
    reading: () => ({ notation: notationOf(language) }),
    lateForMs: LATE_FOR_MS,
    early: { get: () => memory.get('early'), set: (kept) => memory.set('early', kept) },
  });
  onTestFinished(form.watch());
  // A silent socket would be taken for dead.
  setInterval(() => made.latest().tell('audience', { votes: {} }), 1000);
  return {
    ...made,
    form,
    memory,
    enter: async (text) => {
      form.type(text);
      void form.send();
      await pass();
    },
    closeTurn: (turn, more = {}) =>
      made.latest().tell('patch', {
        round: { turn: turn + 1, turns: landed(turn), endsAt: Date.now() + 19_000, ...more },
      }),
    showMe: (guesses) => made.latest().tell('me', { ...made.client.state.me, guesses }),
  };
}

describe('a guess that is set while the setter chooses', () => {
  const CHOOSING = { phase: 'choosing', round: { ...TURN, setterId: 'zoe', prompt: { text: 'Socks?' } } };

  it.each([
    ['goes in as the clock starts', {}, [['guess', { text: '12' }]]],
    ['is dropped if the prompt changes', { prompt: { text: 'Naps?' } }, []],
    ['is dropped if another is asked', { setterId: 'yan' }, []],
  ])('%s', async (_, change, asked) => {
    const { form, call, enter, latest } = await aForm({ round: CHOOSING.round });
    latest().tell('patch', CHOOSING);
    await enter('12');
    expect([form.isEarly, form.text, call.asked]).toEqual([true, '12', []]);
    latest().tell('patch', { round: change });
    latest().tell('patch', { phase: 'racing', round: { startsAt: Date.now() + 1000 } });
    await pass(1080);
    expect(call.asked).toMatchObject(asked);
  });

  it.each([
    ['goes in after a reload that ends once the setter has chosen', {}, [['guess', { text: '12' }]]],
    ['is dropped by a reload during which the prompt changed', { prompt: { text: 'Naps?' } }, []],
    ['is not carried into another round', { number: 2 }, []],
  ])('%s', async (_, change, asked) => {
    const { memory, enter, latest } = await aForm({ round: CHOOSING.round });
    latest().tell('patch', CHOOSING);
    await enter('12');
    const { call } = await aForm({ round: { ...CHOOSING.round, ...change }, memory });
    await pass();
    expect(call.asked).toMatchObject(asked);
  });
});

describe('a guess that cannot go yet', () => {
  it('waits out the countdown, and only the last attempt goes', async () => {
    const { form, call, enter } = await aForm({ countdownMs: 3000 });
    for (const text of ['50', '50', '60']) await enter(text);
    expect([form.status, call.asked]).toMatchObject([{ state: 'waiting', hold: 'countdown' }, []]);
    await pass(3080);
    await call.answer({ ok: true, verdict: 'too_small', value: 60 });
    expect([form.status, call.asked]).toMatchObject([{ state: 'in' }, [['guess', { text: '60' }]]]);
  });

  it('waits out a reload in the countdown', async () => {
    const first = await aForm({ countdownMs: 3000 });
    await first.enter('50');
    first.client.close();
    const { form, call } = await aForm({ countdownMs: 3000, memory: first.memory });
    expect([form.status, call.asked]).toMatchObject([{ hold: 'countdown' }, []]);
    await pass(3080);
    expect(call.asked).toMatchObject([['guess', { text: '50' }]]);
  });

  it('is retried offline under one id, so that it counts once even if the first attempt arrived', async () => {
    const { form, call, enter, pickUp } = await aForm();
    await enter('50');
    call.listener.closed();
    await enter('60');
    expect(form.status).toMatchObject({ state: 'waiting', hold: 'connection' });
    await pass(200);
    const next = await pickUp();
    await next.answer();
    await next.answer();
    expect(next.asked.slice(1)).toEqual([['guess', { ...call.asked[0][1], text: '60' }]]);
  });

  it('waits out a pause, even one that the server knew of first, and lets the host end it', async () => {
    const { client, form, call, enter } = await aForm();
    await enter('50');
    await call.answer(refusal('paused'));
    call.tell('patch', { paused: true });
    await pass(2000);
    expect(form.status).toMatchObject({ state: 'waiting', hold: 'pause' });

    void client.send('pause', { paused: false });
    await call.answer();
    call.tell('patch', { paused: null });
    await pass(100);
    await call.answer();
    expect(call.asked.map(([name]) => name)).toEqual(['guess', 'pause', 'guess']);
    expect(form.status.state).toBe('in');
  });
});

describe('a number left in the field', () => {
  it('goes in just before its turn ends, and later if time was added', async () => {
    const { form, call } = await aForm({ round: TURN });
    form.type('45');
    await pass(14_000);
    call.tell('patch', { round: { endsAt: 1_017_000 } });
    await pass(2000);
    expect(call.asked).toEqual([]);
    await pass(200);
    expect(call.asked).toMatchObject([['guess', { text: '45', turn: 1 }]]);
  });

  it('is not cut short while it is still being typed', async () => {
    const { form, call } = await aForm({ round: TURN });
    await pass(14_300);
    form.type('4');
    await pass(300);
    form.type('45');
    await pass(150);
    expect(call.asked).toMatchObject([['guess', { text: '45' }]]);
  });

  it('spends no try of a race without turns', async () => {
    const { form, call } = await aForm();
    form.type('45');
    await pass(15_000);
    expect(call.asked).toEqual([]);
  });
});

describe('too late', () => {
  it.each([
    ['Guess', ({ enter }) => enter('45')],
    ['Keep', ({ form }) => form.keep(45)],
  ])('is %s just after a turn closes: the number is kept, and goes after the hint', async (_, tap) => {
    const made = await aForm({ round: TURN });
    const { form, call, closeTurn } = made;
    closeTurn(1);
    await tap(made);
    expect([form.status, form.text, call.asked]).toEqual([{ state: 'late' }, '45', []]);
    await pass(LATE_FOR_MS);
    void form.send();
    expect(call.asked).toMatchObject([['guess', { text: '45', turn: 2 }]]);
  });

  it('is not a new number from someone who made the turn before', async () => {
    const { call, enter, closeTurn } = await aForm({ round: TURN });
    await enter('45');
    closeTurn(1);
    await call.answer();
    await enter('550');
    await call.answer(refusal('out_of_range'));
    await enter('55');
    expect(call.asked.at(-1)).toMatchObject(['guess', { text: '55', turn: 2 }]);
  });

  it('is said at once of a number that the room did not wait for, and no longer once it changes', async () => {
    const { form, closeTurn } = await aForm({ round: TURN, role: 'spectator' });
    form.type('45');
    closeTurn(1);
    expect([form.status, form.text]).toEqual([{ state: 'late' }, '45']);
    form.type('4');
    expect(form.status).toBeUndefined();
  });

  it('is what the server says of a guess on its way, also ahead of the views', async () => {
    const { form, call, enter, closeTurn } = await aForm({ round: TURN });
    await enter('45');
    await call.answer(refusal('turn_over'));
    closeTurn(1);
    expect([form.status, form.text]).toEqual([{ state: 'late' }, '45']);
  });
});

describe('a typo', () => {
  it('is refused and given back, until it is changed', async () => {
    const { form, call, enter } = await aForm();
    await enter('5o');
    await call.answer(refusal('not_a_number'));
    expect([form.status, form.text]).toMatchObject([{ failure: { error: 'not_a_number' } }, '5o']);
    form.type('5');
    expect(form.status).toBeUndefined();
  });

  it('is known to have cost the turn, even if it closed that turn, until the next closes', async () => {
    const { form, call, enter, closeTurn, showMe } = await aForm({ round: TURN });
    await enter('800');
    showMe([{ text: '800', verdict: 'not_a_number' }]);
    await call.answer({ ok: true, verdict: 'pending', triesLeft: 2 });
    closeTurn(1);
    expect(form.wasTypo).toBe(true);
    closeTurn(2);
    expect(form.wasTypo).toBe(false);
  });
});

describe("a viewer's guess", () => {
  async function aViewer() {
    const made = await aForm({ round: TURN, role: 'spectator' });
    await made.enter('21');
    await made.call.answer();
    return made;
  }

  it('is cast again after a break, in the turn that is open by then', async () => {
    const { cut, closeTurn } = await aViewer();
    const next = await cut();
    closeTurn(1, { turn: 1 });
    await next.answer();
    expect(next.asked.slice(1)).toEqual([]);
    closeTurn(1);
    expect(next.asked.slice(1)).toEqual([['predict', { round: 1, turn: 2, value: 21 }]]);
  });

  it('is cast again after a reload, in its own round alone', async () => {
    const { memory } = await aViewer();
    const reloaded = await aForm({ round: TURN, role: 'spectator', memory });
    expect(reloaded.call.asked).toEqual([['predict', { round: 1, turn: 1, value: 21 }]]);
    const later = await aForm({ round: { ...TURN, number: 2 }, role: 'spectator', memory });
    expect([later.call.asked, later.form.status]).toEqual([[], undefined]);
  });

  it('gives way to one that was made offline', async () => {
    const { client, call, enter, pickUp } = await aViewer();
    call.listener.closed();
    await enter('90');
    await pass(200);
    const next = await pickUp();
    await next.answer();
    await next.answer();
    expect([next.asked.slice(1), client.viewerGuess]).toMatchObject([[['predict', { value: 90 }]], 90]);
  });
});

describe("a guess in its maker's notation", () => {
  it.each([
    ['de', '−1.250,5', '-1250.5'],
    ['de', '1,5 Mio.', '1500000'],
    ['en', '25%', '25'],
  ])('in %s, %s goes as %s', async (language, typed, text) => {
    const { call, enter } = await aForm({ language });
    await enter(typed);
    expect(call.asked).toMatchObject([['guess', { text }]]);
  });

  it('is the same number when it is kept, or put there by the line', async () => {
    const { form } = await aForm({ language: 'de' });
    form.typeNumber(1.125);
    expect([form.text, form.typed]).toEqual(['1,125', 1.125]);
  });

  it.each([false, true])('never counts as another number in English (typos cost: %s)', async (typosCost) => {
    const { form, call, enter } = await aForm({ language: 'de', mode: 'classic', rules: { typosCost } });
    await enter('1,500');
    expect([form.status, form.text, call.asked]).toMatchObject([
      { failure: { reason: 'not_whole' } },
      '1,500',
      [],
    ]);
  });
});
