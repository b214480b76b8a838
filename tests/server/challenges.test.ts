import { BOT_LEVELS, needsSetter, PRESETS, SETUPS } from '@hunch/engine';
import { SqliteStore } from '@hunch/server';
import { expect, it, onTestFinished, vi } from 'vitest';
import { connect } from '../support/guest.ts';
import { aLesson, ANSWERS, attempt, guessEach, Host, playRound } from '../support/library.ts';
import { startServer } from '../support/server.ts';

async function aChallenge(choices = {}) {
  const server = await startServer();
  const host = new Host(server.url);
  const { code } = await host.must('POST', '/challenges', { lesson: aLesson(), ...choices });
  return { server, url: server.url, host, code };
}

it('shows friends the earlier guesses after each answer, and a table at the end', async () => {
  const { url, host, code } = await aChallenge();
  await guessEach(await attempt(url, code, 'Ada'), ...ANSWERS);
  await host.get(`/challenges/${code}`);
  const bo = await attempt(url, code, 'Bo');
  await bo.must('start');
  expect(await bo.must('standings')).toMatchObject({ guesses: [], table: [] });

  await bo.must('guess', { round: 1, text: '1' });
  expect((await bo.must('record', { round: 1 })).record).toMatchObject({ secret: ANSWERS[0] });
  expect(await bo.must('standings')).toMatchObject({
    guesses: [[{ name: 'Ada', guesses: [ANSWERS[0]], points: 100 }]],
    table: [],
  });
  await guessEach(bo, ANSWERS[1]);
  expect((await bo.must('standings')).table).toMatchObject([
    { name: 'Ada', rank: 1, total: 200 },
    { name: 'Bo', rank: 2, total: 100, isMe: true },
  ]);
  expect(await bo.send('start')).toMatchObject({ reason: 'attempt_over' });
  expect(await bo.send('start', { newMatch: true })).toMatchObject({ reason: 'attempt_over' });
  expect((await host.get(`/challenges/${code}`)).rows.map(({ name, points }) => [name, points])).toEqual([
    ['Ada', 100],
    ['Ada', 100],
    ['Bo', 0],
    ['Bo', 100],
  ]);
});

it('keeps answers and points from a class until it closes, and real names for good', async () => {
  const { url, host, code } = await aChallenge({ lesson: aLesson(SETUPS.classroom) });
  await guessEach(await attempt(url, code, 'Amelia Khan'), 6543, 654_321);
  const bo = await attempt(url, code, 'Bo Li');
  await guessEach(bo, 7000, 900_000);
  for (const name of ['standings', 'record', 'translation', 'marks', 'results', 'roster', 'progress'])
    await bo.send(name, { round: 1, language: 'fr' });
  await bo.must('create', { challenge: code });
  await expect.poll(() => bo.view).toMatchObject({ phase: 'reveal', attempt: { played: 2, withheld: true } });
  const door = await (await fetch(`${url}api/challenges/${code}`)).json();
  expect(door).toMatchObject({ name: 'Estimates', rounds: 2, audience: 'class', closed: false });
  expect(JSON.stringify([bo.heard, door])).not.toMatch(
    /\b(7351|918273|6543|Amelia)\b|"(secret|salt|parts|nearest)":|"(points|score|total)":[1-9]/,
  );
  expect((await host.get(`/challenges/${code}`)).attempts).toMatchObject([
    { typedName: 'Amelia Khan', played: 2 },
    { typedName: 'Bo Li', total: 193 },
  ]);

  await host.must('PATCH', `/challenges/${code}`, { closed: true });
  const { table } = await bo.must('standings');
  expect(table.map(({ name }) => name)).toEqual(['Brave Octopus', 'Lucky Fox']);
  expect((await bo.must('record', { round: 1 })).record).toMatchObject({ secret: ANSWERS[0] });
  await expect.poll(() => bo.me.score).toBe(193);
  expect(JSON.stringify(bo.heard)).not.toContain('Amelia');
});

it.each(Object.entries(PRESETS).filter(([, { settings }]) => !needsSetter(settings)))(
  'tells a class nothing of how a round of %s came out',
  async (_, { settings }) => {
    const lesson = { ...aLesson(SETUPS.classroom), rounds: [{ settings: { ...settings, tries: 3 } }] };
    const { url, host, code } = await aChallenge({ lesson });
    const amy = await attempt(url, `${code.toUpperCase()}).`, 'Amy');
    await amy.must('start');
    await expect.poll(() => amy.view.phase).toBe('racing');
    const { max } = amy.view.settings;
    while ((await amy.guess(Math.min(max, 1e9))).ok);
    await expect.poll(() => amy.view).toMatchObject({ phase: 'reveal', attempt: { played: 1 } });
    const due = /"(secret|salt|lieOnTry|fact|proof|parts|nearest|record|line|awards|points|rank)":/;
    expect(JSON.stringify(amy.heard)).not.toMatch(due);

    await host.must('PATCH', `/challenges/${code}`, { answers: 'atOnce' });
    await amy.must('standings');
    await expect.poll(() => amy.view.record?.secret).toEqual(expect.any(Number));
  },
);

it('takes no move and no newcomer once it has closed, until it is opened again', async () => {
  const { url, host, code } = await aChallenge();
  const ada = await attempt(url, code, 'Ada');
  await ada.must('start');
  await host.must('PATCH', `/challenges/${code}`, { closesAt: Date.now() - 1 });
  expect(await ada.send('guess', { round: 1, text: '7351' })).toMatchObject({ error: 'round_over' });
  expect(await ada.send('start')).toMatchObject({ reason: 'challenge_closed' });
  const late = await connect(url);
  expect(await late.send('create', { challenge: code, name: 'Bo' })).toMatchObject({
    reason: 'challenge_closed',
  });

  await host.must('PATCH', `/challenges/${code}`, { closed: false });
  await guessEach(ada, 1);
  await host.must('DELETE', `/challenges/${code}`);
  expect(await ada.send('create', { challenge: code })).toMatchObject({ reason: 'no_such_challenge' });
});

it('gives its player no powers, and lets nobody else in', async () => {
  const { url, host, code } = await aChallenge();
  const ada = await connect(url);
  expect(await ada.send('create', { challenge: code })).toMatchObject({ error: 'bad_name' });
  expect(await ada.send('create', { challenge: 'x', name: 'Ada' })).toMatchObject({ error: 'no_such_room' });
  await ada.must('create', { challenge: code, name: 'Ada' });
  await ada.must('start');
  const payload = {
    round: 1,
    seconds: 9,
    settings: {},
    controls: {},
    questions: [],
    paused: true,
    locked: true,
  };
  const names =
    'endRound addTime configure moderate playlist setPack pause lock deleteRoom addBot rename standUp ask';
  for (const name of names.split(' ')) {
    const reply = await ada.send(name, { ...payload, level: BOT_LEVELS[0], name: 'Eve', question: 'Why?' });
    expect(reply.error, name).toMatch(/^not_(host|allowed)$/);
  }
  const eve = await connect(url);
  for (const how of [{ name: 'Eve' }, { role: 'spectator' }, { hostKey: host.key }])
    expect(await eve.send('join', { code: ada.view.code, ...how })).toMatchObject({ error: 'no_such_room' });
  expect(await eve.send('peek', { code: ada.view.code })).toMatchObject({ error: 'no_such_room' });
});

it('has one attempt a token, which waits through a restart and a term', async () => {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const lesson = { ...aLesson(), rounds: [{ settings: { min: 1, max: 1000 }, question: { answer: 777 } }] };
  const { server, url, host, code } = await aChallenge({ lesson });
  const first = await connect(url);
  await Promise.all([
    first.must('create', { challenge: code, name: 'Ada' }),
    attempt(url, code, 'Ada', first.token),
  ]);
  await guessEach(first, 500);
  await first.must('leave');
  await server.restart();
  vi.setSystemTime(Date.now() + 120 * 86_400_000);

  const back = await attempt(url, code, 'Someone else', first.token);
  expect(back.me).toMatchObject({ name: 'Ada', guesses: [{ value: 500 }] });
  expect(await back.guess(777)).toMatchObject({ verdict: 'correct' });
  expect((await host.get(`/challenges/${code}`)).rows).toMatchObject([{ name: 'Ada', guesses: '500 | 777' }]);
});

it('deals everyone the same in each mode, and leaves out those that take two', async () => {
  const rounds = Object.values(PRESETS).map(({ settings }) => ({ settings }));
  const { url, host } = await aChallenge();
  const made = await host.must('POST', '/challenges', { lesson: { ...aLesson(), rounds }, timed: true });
  expect(made.leftOut).toBe(3);
  const dealt = [];
  for (const name of ['Ada', 'Bo']) {
    const player = await attempt(url, made.code, name);
    for (let round = 1; round <= made.rounds; round += 1) {
      await player.must('start');
      await host.must('PATCH', `/challenges/${made.code}`, { closed: true });
      const { secret, commitment, prompt, cards, settings } = (await player.must('record', { round })).record;
      dealt.push({ secret, commitment, prompt, cards, settings });
      await host.must('PATCH', `/challenges/${made.code}`, { closed: false });
    }
  }
  expect(dealt[0]).toMatchObject({ secret: expect.any(Number), settings: { roundSeconds: 90 } });
  expect(dealt.slice(made.rounds)).toEqual(dealt.slice(0, made.rounds));
});

it('dares a friend to beat the rounds of a match that have ended', async () => {
  const { url, host } = await aChallenge();
  const ada = await connect(url);
  await ada.must('create', { name: 'Ada', hostKey: host.key, settings: { countdownSeconds: 0 } });
  await playRound(ada, [ada]);
  await ada.must('start');
  await ada.must('moderate', { controls: {} });
  const [{ id }] = (await host.get('/results')).results;
  const [{ secret, points }] = (await host.get(`/results/${id}`)).rows;
  const made = await host.must('POST', '/challenges', { result: id });
  expect(made).toMatchObject({ rounds: 1, audience: 'friends' });

  const bo = await attempt(url, made.code, 'Bo');
  await guessEach(bo, secret);
  expect((await bo.must('standings')).table).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'Ada', total: points, inMatch: true }),
      expect.objectContaining({ name: 'Bo', total: 145, isMe: true }),
    ]),
  );
});

it('lets someone who wants no pictures skip them, and nothing else', async () => {
  const lesson = aLesson();
  lesson.rounds[0] = { settings: PRESETS.eyeball.settings };
  const { url, host, code } = await aChallenge({ lesson, audience: 'class' });
  const amy = await attempt(url, code, 'Amy');
  await amy.must('start');
  expect(await amy.send('skipRound', { round: 1 })).toMatchObject({ error: 'not_allowed' });
  await amy.must('noPictures', { on: true });
  await amy.must('skipRound', { round: 1 });
  await amy.must('start');
  expect(await amy.send('skipRound', { round: 2 })).toMatchObject({ error: 'not_allowed' });
  await amy.must('guess', { round: 2, text: String(ANSWERS[1]) });
  expect(await host.get(`/challenges/${code}`)).toMatchObject({
    attempts: [{ played: 2, total: 100 }],
    rows: [{ result: 'absent' }, { result: 'guessed' }],
  });
});

it('files an attempt under the name that it was played with, after a start that failed', async () => {
  const { url, host, code } = await aChallenge();
  const append = vi.spyOn(SqliteStore.prototype, 'append').mockRejectedValueOnce(new Error('A full disk.'));
  onTestFinished(() => append.mockRestore());
  const player = await connect(url);
  expect(await player.send('create', { challenge: code, name: 'Adda' })).toMatchObject({ ok: false });
  await player.must('create', { challenge: code, name: 'Ada' });
  await guessEach(player, ...ANSWERS);
  expect((await host.get(`/challenges/${code}`)).attempts).toMatchObject([{ name: 'Ada', badge: 0 }]);
});
