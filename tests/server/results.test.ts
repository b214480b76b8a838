import { BUILT_IN } from '@hunch/packs/built-in';
import { SqliteStore } from '@hunch/server';
import { expect, it, onTestFinished, vi } from 'vitest';
import { aToken, connect, joinRoom } from '../support/guest.ts';
import { aLesson, ANSWERS, attempt, guessEach, Host, playRound } from '../support/library.ts';
import { scratchFolder, startServer } from '../support/server.ts';
import { bareNode } from '../survival/bare-node.ts';

const namesIn = ({ rows }) => [...new Set(rows.map((row) => row['typed name']))];

it('files each round as it ends, as `marks` has it, and keeps up with the room', async () => {
  const host = new Host((await startServer()).url);
  await host.must('PUT', '/classes/7b', {
    name: '7B',
    pupils: ['Amy', 'Bo', 'Cy', 'Di'].map((name) => ({ name })),
  });
  const { teacher, pupils } = await host.teach(['Amy', 'Bob', 'Cy'], { classId: '7b', rounds: 2 });
  expect(await host.get('/results')).toEqual({ results: [] });

  await playRound(teacher, pupils.slice(0, 2));
  const [summary] = (await host.get('/results')).results;
  expect(summary).toMatchObject({ name: 'Halving', classId: '7b', rounds: 1, players: 3, over: false });
  await expect.poll(() => teacher.me.library).toEqual({ classId: '7b', resultId: summary.id });
  expect(pupils[0].me.library).toBeUndefined();

  await playRound(teacher, []);
  await teacher.must('rename', { playerId: pupils[1].id, name: 'Bo' });
  const filed = () => host.get(`/results/${summary.id}`);
  expect(await filed()).toMatchObject({
    over: true,
    missing: ['Di'],
    report: { struggling: [2], hardest: 2 },
  });
  expect((await filed()).rows).toEqual(JSON.parse((await teacher.must('marks')).json));

  await teacher.must('fileUnder', {});
  for (let round = 0; round < 5; round += 1) await playRound(teacher, []);
  await teacher.must('deleteRoom');
  const { results } = await host.get('/results');
  expect(results.map(({ rounds, classId }) => [rounds, classId])).toEqual([
    [1, undefined],
    [2, undefined],
    [2, undefined],
    [2, '7b'],
  ]);
});

it('keeps the marks of someone who is removed in mid-match, and shows them to no friend', async () => {
  const { url } = await startServer();
  const host = new Host(url);
  const { teacher, pupils } = await host.teach(['Amy', 'Bo'], { rounds: 2 });
  await playRound(teacher, pupils);
  const [{ id }] = (await host.get('/results')).results;
  const { rows } = await host.get(`/results/${id}`);
  await teacher.must('remove', { playerId: pupils[1].id });
  await playRound(teacher, []);
  expect(namesIn({ rows })).toEqual(['Amy', 'Bo']);
  expect((await host.get(`/results/${id}`)).rows).toEqual(expect.arrayContaining(rows));

  const { code } = await host.must('POST', '/challenges', { result: id, audience: 'friends' });
  const friend = await attempt(url, code, 'Cy');
  await host.must('PATCH', `/challenges/${code}`, { closed: true });
  expect((await friend.must('standings')).table.map(({ name }) => name)).toEqual([pupils[0].me.name]);
});

it('leaves a finished match’s players in its challenge when the room is cleared', async () => {
  const { url } = await startServer();
  const host = new Host(url);
  const { teacher, pupils } = await host.teach(['Amy', 'Bo']);
  await playRound(teacher, pupils);
  const [{ id }] = (await host.get('/results')).results;
  const { code } = await host.must('POST', '/challenges', { result: id, audience: 'friends' });
  const friend = await attempt(url, code, 'Cy');
  for (const pupil of pupils) await teacher.must('remove', { playerId: pupil.id });
  await host.get(`/results/${id}`);

  await host.must('PATCH', `/challenges/${code}`, { closed: true });
  expect((await friend.must('standings')).table).toHaveLength(2);
});

it('keeps a finished match’s marks and names when its room goes on with another class', async () => {
  const { url } = await startServer();
  const host = new Host(url);
  const { teacher, pupils, code } = await host.teach(['Amy', 'Bo', 'Cy']);
  const [amy, bo, cy] = pupils;
  await playRound(teacher, [amy]);
  const [{ id }] = (await host.get('/results')).results;
  const { rows } = await host.get(`/results/${id}`);

  await teacher.must('remove', { playerId: amy.id });
  await bo.must('leave');
  await bo.must('join', { code, name: 'Next on this tablet' });
  await playRound(teacher, []);
  await teacher.must('rename', { playerId: cy.id, name: 'Next in this seat' });

  const kept = await host.get(`/results/${id}`);
  expect(namesIn(kept).sort((a, b) => a.localeCompare(b))).toEqual(['Amy', 'Bo', 'Cy']);
  expect(kept.rows).toEqual(expect.arrayContaining(rows));
});

it('names a match for each lesson that was played in it', async () => {
  const host = new Host((await startServer()).url);
  const { teacher } = await host.teach(['Amy'], { rounds: 2 });
  await playRound(teacher, []);
  await teacher.must('playlist', { name: 'Primes', rounds: [{ max: 50 }, { max: 50 }] });
  for (let round = 0; round < 3; round += 1) await playRound(teacher, []);
  expect((await host.get('/results')).results).toMatchObject([
    { name: 'Primes', rounds: 1 },
    { name: 'Halving + Primes', rounds: 3 },
  ]);
});

it('does not file again what the host has renamed, erased or deleted', async () => {
  const host = new Host((await startServer()).url);
  const { teacher, pupils } = await host.teach(['Amy', 'Bo'], { rounds: 3 });
  await playRound(teacher, pupils);
  const [{ id }] = (await host.get('/results')).results;
  await host.must('PATCH', `/results/${id}`, { name: 'Friday' });
  await host.must('DELETE', `/results/${id}/players/0`);
  await playRound(teacher, pupils);
  const result = await host.get(`/results/${id}`);
  expect([result.name, result.rounds, namesIn(result)]).toEqual(['Friday', 2, ['Bo']]);

  await host.must('DELETE', `/results/${id}`);
  await playRound(teacher, pupils);
  expect(await host.get('/results')).toEqual({ results: [] });
});

it('keeps a name that the host has corrected through later rounds, and from the class', async () => {
  const host = new Host((await startServer()).url);
  const { teacher } = await host.teach(['Sam', 'Sam'], { rounds: 2 });
  await playRound(teacher, []);
  const [{ id }] = (await host.get('/results')).results;
  await host.must('PATCH', `/results/${id}/players/1`, { name: 'Sam Evans' });
  await playRound(teacher, []);
  expect(namesIn(await host.get(`/results/${id}`))).toEqual(['Sam', 'Sam Evans']);

  const { code } = await host.must('POST', '/challenges', { lesson: aLesson(), audience: 'class' });
  const sam = await attempt(host.url, code, 'Sam');
  await host.must('PATCH', `/challenges/${code}/players/0`, { name: 'Sam Jones' });
  await guessEach(sam, ...ANSWERS);
  expect((await host.get(`/challenges/${code}`)).attempts).toMatchObject([
    { typedName: 'Sam Jones', played: 2 },
  ]);
  await host.must('PATCH', `/challenges/${code}`, { closed: true });
  expect((await sam.must('standings')).table).toMatchObject([{ name: sam.me.name }]);
});

it('files a round whose server died before it could, though nobody comes back to the room', async () => {
  const folder = scratchFolder();
  const key = aToken();
  const node = bareNode(folder);
  const ada = node.connect('ada');
  await ada.send('create', { name: 'Ada', hostKey: key });
  await ada.send('start');
  const append = vi.spyOn(node.store, 'append').mockImplementation(async (...args) => {
    const head = await SqliteStore.prototype.append.apply(node.store, args);
    await node.store.close();
    return head;
  });
  onTestFinished(() => append.mockRestore());
  expect(await ada.send('endRound', { round: 1 })).toMatchObject({ ok: true });
  await node.close();

  const host = new Host((await startServer({ store: { folder } })).url, key);
  expect((await host.get('/results')).results).toMatchObject([{ rounds: 1, players: 1 }]);
});

it('gives the room back to whoever holds its key, with its private names', async () => {
  const { url } = await startServer();
  const host = new Host(url);
  const { teacher, code } = await host.teach(['Amy']);
  await teacher.must('lock', { locked: true });
  const neighbour = new Host(url);
  await neighbour.teach([]);

  const laptop = await connect(url);
  for (const hostKey of [neighbour.key, aToken(), ''])
    expect(await laptop.send('join', { code, hostKey })).toMatchObject({ error: 'not_allowed' });
  expect(await laptop.send('join', { code, holdsKey: true, name: 'Eve' })).toMatchObject({
    error: 'room_locked',
  });
  await laptop.must('join', { code, hostKey: host.key });
  expect((await laptop.must('roster')).rows).toMatchObject([{ typedName: 'Amy' }]);
  expect(await teacher.send('roster')).toMatchObject({ error: 'not_host' });

  await laptop.must('remove', { playerId: teacher.id });
  await teacher.must('join', { code, hostKey: host.key });
  expect((await teacher.must('roster')).rows).toMatchObject([{ typedName: 'Amy' }]);
});

it('asks a host’s rooms no question that another of them has met', async () => {
  const host = new Host((await startServer()).url);
  const settings = { kind: 'ballpark', source: 'pack', pack: 'sport', rounds: 20 };
  const { length } = BUILT_IN.questions.sport;
  const each = Math.floor(length / 3);
  const rooms = await Promise.all([1, 2, 3].map(() => connect(host.url)));
  for (const room of rooms) await room.must('create', { name: 'Ada', hostKey: host.key, settings });
  for (const room of rooms) for (let round = 0; round < each; round += 1) await playRound(room, []);

  const { results } = await host.get('/results');
  const details = await Promise.all(results.map(({ id }) => host.get(`/results/${id}`)));
  expect(new Set(details.flatMap(({ rows }) => rows.map(({ question }) => question))).size).toBe(3 * each);
});

it('gives a report’s built-in questions in the language that is asked for', async () => {
  const host = new Host((await startServer()).url);
  const lesson = aLesson();
  lesson.rounds[1].question = undefined;
  const { code } = await host.must('POST', '/challenges', { lesson });
  const bo = await attempt(host.url, code, 'Bo');
  await guessEach(bo, 1);
  await bo.must('start');
  const { prompt } = await bo.must('translation', { round: 2, language: 'de' });
  await host.must('PATCH', `/challenges/${code}`, { closed: true });
  await bo.must('standings');
  const { rows } = await host.get(`/challenges/${code}?language=de`);
  expect(rows.map(({ question }) => question)).toEqual(['How many in jar 1?', prompt.text]);
});

it('has a markbook that matches names, joins them, shows doubles, and erases a pupil', async () => {
  const { url } = await startServer();
  const host = new Host(url);
  const pupils = [{ name: 'Amelia Khan' }, { name: 'Bo Li' }, { name: "Cy O'Dea" }];
  await host.must('PUT', '/classes/7b', { name: '7B', pupils });
  const lesson = await host.teach(['Amelia K', 'BOLI', 'Cy O’Dea'], { classId: '7b' });
  await joinRoom(url, lesson.code, 'boli');
  await playRound(lesson.teacher, lesson.pupils);
  const { code } = await host.must('POST', '/challenges', { lesson: aLesson(), classId: '7b' });
  await guessEach(await attempt(url, code, 'amelia  khan'), ...ANSWERS);
  await playRound((await host.teach(['Zed'])).teacher, []);

  const grid = async () =>
    (await host.get('/classes/7b/markbook')).rows.map(({ name, listed, cells }) => [
      name,
      listed,
      ...cells.map((marks) => marks.map(({ typedName }) => typedName).join()),
    ]);
  expect(await grid()).toEqual([
    ['Amelia K', false, 'Amelia K', ''],
    ['Amelia Khan', true, '', 'amelia  khan'],
    ['Bo Li', true, 'BOLI,boli 2', ''],
    ["Cy O'Dea", true, 'Cy O’Dea', ''],
  ]);
  const [{ id }] = (await host.get('/results')).results.filter(({ classId }) => classId);
  expect(await host.get(`/results/${id}`)).toMatchObject({
    missing: ['Amelia Khan'],
    unlisted: ['Amelia K'],
  });

  pupils[0].aliases = ['amelia k'];
  await host.must('PUT', '/classes/7b', { name: '7B', pupils });
  const { columns, rows } = await host.get('/classes/7b/markbook');
  expect(columns).toMatchObject([
    { type: 'result', name: 'Halving' },
    { type: 'challenge', id: code },
  ]);
  expect(rows[0].cells).toMatchObject([[{ played: 1 }], [{ played: 2, total: 200 }]]);

  await host.must('POST', '/classes/7b/erase', { name: 'Amelia Khan' });
  expect((await grid()).map(([name]) => name)).toEqual(['Bo Li', "Cy O'Dea"]);
  expect(namesIn(await host.get(`/results/${columns[0].id}`))).toEqual(['BOLI', 'Cy O’Dea', 'boli 2']);
  expect((await host.get(`/challenges/${code}`)).attempts).toEqual([]);
});
