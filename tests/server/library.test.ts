import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIBRARY_LIMITS } from '@hunch/protocol';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { aToken, connect } from '../support/guest.ts';
import { aLesson, aPicture, attempt, guessEach, Host, playRound } from '../support/library.ts';
import { scratchFolder, startServer } from '../support/server.ts';

const DAY = 86_400_000;
const aClass = (...names) => ({ name: '7B', pupils: names.map((name) => ({ name })) });
const aPack = { version: 1, name: 'Rivers', rows: [{ cells: { question: 'Nile?', answer: 'oops' } }] };

function change(object, values) {
  const before = { ...object };
  Object.assign(object, values);
  onTestFinished(() => void Object.assign(object, before));
}

/** One of everything, and every request that names a part of it. */
async function aFullLibrary(url) {
  const host = new Host(url);
  await host.must('PUT', '/lessons/a', aLesson());
  await host.must('PUT', '/packs/a', aPack);
  await host.must('PUT', '/classes/a', aClass('Amy'));
  const { teacher, pupils } = await host.teach(['Amy'], { classId: 'a' });
  await playRound(teacher, pupils);
  const [{ id }] = (await host.get('/results')).results;
  const { code } = await host.must('POST', '/challenges', { lesson: 'a' });
  await guessEach(await attempt(url, code, 'Bo'), 1);
  const picture = await host.must('POST', '/pictures', aPicture());
  const named = [
    ...['lessons/a', 'packs/a', 'classes/a', `results/${id}`, `challenges/${code}`].flatMap((path) => [
      ['GET', `/${path}`],
      ['DELETE', `/${path}`],
    ]),
    ['GET', '/classes/a/markbook'],
    ['POST', '/classes/a/erase', { name: 'Amy' }],
    ['PATCH', `/results/${id}`, { name: 'Mine' }],
    ['PATCH', `/results/${id}/players/0`, { name: 'Eve' }],
    ['PATCH', `/challenges/${code}/players/0`, { name: 'Eve' }],
    ['DELETE', `/results/${id}/players/0`],
    ['POST', '/challenges', { lesson: 'a' }],
    ['POST', '/challenges', { result: id }],
    ['PATCH', `/challenges/${code}`, { closed: true }],
    ['DELETE', `/challenges/${code}/players/0`],
    ['DELETE', `/pictures/${picture.id}`],
  ];
  const contents = async () => [
    await host.get(),
    await host.get(`/challenges/${code}`),
    await host.get('/pictures'),
  ];
  return { host, id, code, picture, named, contents };
}

const LISTS = ['lessons', 'packs', 'classes', 'results', 'challenges', 'pictures'];

describe('a key', () => {
  it('is needed on every route, and opens nothing of another’s', async () => {
    const { url } = await startServer();
    const { named, contents } = await aFullLibrary(url);
    const before = await contents();
    const [neighbour, stranger] = [new Host(url), new Host(url)];
    await neighbour.must('PUT', '/packs/b', aPack);

    const others = [
      ...['', ...LISTS.map((list) => `/${list}`)].map((path) => ['GET', path]),
      ['DELETE', ''],
      ['POST', '/key', { key: aToken() }],
      ['POST', '/pictures', aPicture()],
      ['PUT', '/lessons/a', aLesson()],
      ['PUT', '/packs/a', aPack],
      ['PUT', '/classes/a', aClass()],
    ];
    for (const request of [...named, ...others]) {
      for (const key of ['', 'short'])
        expect(await new Host(url, key).send(...request), request[1]).toMatchObject({ status: 401 });
    }
    for (const request of named) {
      for (const other of [neighbour, stranger])
        expect(await other.send(...request), request[1]).toMatchObject({
          status: 404,
          body: { error: 'not_found' },
        });
    }
    for (const list of LISTS) expect(await stranger.get(`/${list}`)).toEqual({ [list]: [] });
    expect(await stranger.get()).toMatchObject({ exists: false });
    await neighbour.must('PUT', '/lessons/a', { ...aLesson(), name: 'Theirs' });
    await neighbour.must('DELETE', '');
    expect(await contents()).toEqual(before);
  });

  it('is useless once it is replaced, and is never stored', async () => {
    const folder = scratchFolder();
    const server = await startServer({ store: { folder } });
    const [old, next, neighbour] = [1, 2, 3].map(() => new Host(server.url));
    const { code } = await old.teach([]);
    await old.must('PUT', '/packs/a', aPack);
    await neighbour.must('PUT', '/packs/b', aPack);
    expect(await old.send('POST', '/key', { key: neighbour.key })).toMatchObject({ status: 400 });
    await old.must('POST', '/key', { key: next.key });
    await old.must('POST', '/key', { key: next.key });

    const refused = { status: 401, body: { reason: 'key_replaced' } };
    expect(await old.send('GET', '/packs/a')).toMatchObject(refused);
    expect(await old.send('PUT', '/packs/a', aPack)).toMatchObject(refused);
    expect(await old.send('POST', '/key', { key: aToken() })).toMatchObject(refused);
    expect(await next.get('/packs/a')).toEqual(aPack);
    const guest = await connect(server.url);
    expect(await guest.send('join', { code, hostKey: old.key })).toMatchObject({ error: 'not_allowed' });
    await guest.must('join', { code, hostKey: next.key });

    await server.stop();
    const disk = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
    expect(disk.join()).toContain('Rivers');
    for (const { key } of [old, next]) expect(disk.join()).not.toContain(key);
  });

  it('needs the host password only to make its library', async () => {
    const { url } = await startServer({ hostPassword: 'sésame' });
    const host = new Host(url);
    const put = (password) =>
      host.send('PUT', '/packs/a', aPack, { 'Hunch-Password': encodeURIComponent(password) });
    expect(await put('')).toMatchObject({ status: 403, body: { reason: 'password_needed' } });
    expect(await put('barley')).toMatchObject({ status: 403 });
    expect(await host.send('POST', '/pictures', aPicture())).toMatchObject({ status: 403 });
    expect(await host.send('POST', '/challenges', { lesson: aLesson() })).toMatchObject({ status: 403 });
    expect(await (await connect(url)).send('create', { name: 'Ada', hostKey: host.key })).toMatchObject({
      ok: false,
    });
    expect(await host.get()).toMatchObject({ exists: false });

    expect(await put('sésame')).toMatchObject({ status: 200 });
    const { code } = await host.must('POST', '/challenges', { lesson: aLesson() });
    await attempt(url, code, 'Bo');
  });

  it('gets one library, however many first requests come at once', async () => {
    const host = new Host((await startServer()).url);
    await Promise.all('abcdef'.split('').map((id) => host.must('PUT', `/packs/${id}`, aPack)));
    expect((await host.get('/packs')).packs).toHaveLength(6);
  });
});

it('refuses bad input clearly, and changes nothing', async () => {
  const { url } = await startServer();
  const { host, id, code, contents } = await aFullLibrary(url);
  const before = await contents();
  const deep = `{"lesson":{"a":${'['.repeat(90_000)}${']'.repeat(90_000)}}}`;
  const withBodies = [
    'PUT /lessons/a',
    'PUT /packs/a',
    'PUT /classes/a',
    'POST /key',
    'POST /classes/a/erase',
  ]
    .concat('POST /challenges', 'POST /pictures', `PATCH /results/${id}`, `PATCH /challenges/${code}`)
    .flatMap((line) =>
      [undefined, '{', 'null', '[]', { name: 7 }].map((body) => [400, ...line.split(' '), body]),
    );
  const bad = [
    ...withBodies,
    [400, 'PUT', '/lessons/a', { ...aLesson(), rounds: [] }],
    [400, 'PUT', '/lessons/a%2Fb', aLesson()],
    [400, 'GET', '/lessons/%E0'],
    [400, 'PUT', '/classes/a', aClass(' ')],
    [400, 'POST', '/challenges', deep],
    [400, 'POST', '/challenges', { lesson: { ...aLesson(), rounds: [{ settings: { kind: 'bluff' } }] } }],
    [400, 'POST', '/pictures', '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'],
    [404, 'PATCH', `/results/${id}`, { classId: 'nowhere' }],
    [404, 'DELETE', `/results/${id}/players/x`],
    [400, 'PATCH', `/results/${id}/players/0`, { name: ' ' }],
    [404, 'PATCH', `/challenges/${code}/players/9`, { name: 'Eve' }],
    [404, 'GET', '/nothing'],
    [413, 'PUT', '/packs/a', { name: 'x'.repeat(LIBRARY_LIMITS.documentBytes) }],
    [413, 'POST', '/pictures', aPicture(LIBRARY_LIMITS.pictureBytes + 1)],
  ];
  for (const [status, ...request] of bad) {
    const expected = { status, body: { ok: false, message: expect.stringMatching(/\.$/) } };
    expect(await host.send(...request), JSON.stringify(request.slice(0, 2))).toMatchObject(expected);
  }
  expect(await contents()).toEqual(before);

  const newcomer = new Host(url);
  await newcomer.send('PUT', '/lessons/a', '{');
  expect(await newcomer.get()).toMatchObject({ exists: false });
});

it('lets no device overwrite what it has not seen', async () => {
  const server = await startServer();
  const host = new Host(server.url);
  const put = (name, headers) => host.send('PUT', '/lessons/a', { ...aLesson(), name, drafts: [1] }, headers);
  const { body: first } = await put('One', { 'If-None-Match': '*' });
  expect(first).toMatchObject({ id: 'a', name: 'One', count: 2, unfinished: true });
  const { etag } = await host.send('GET', '/lessons/a');
  expect(etag).toBe(`"${first.version}"`);

  expect(await put('Two', { 'If-Match': `W/${etag}` })).toMatchObject({ status: 200 });
  expect(await put('Two', { 'If-Match': etag })).toMatchObject({ status: 200 });
  expect(await put('Three', { 'If-Match': etag })).toMatchObject({ status: 412 });
  expect(await put('Three', { 'If-None-Match': '*' })).toMatchObject({ status: 412 });
  expect(await host.send('DELETE', '/lessons/a', undefined, { 'If-Match': etag })).toMatchObject({
    status: 412,
  });
  await server.restart();
  expect(await host.get('/lessons/a')).toEqual({ ...aLesson(), name: 'Two', drafts: [1] });
});

it('holds a library to its limits, and lets it shrink', async () => {
  const { url } = await startServer();
  const host = new Host(url);
  await host.must('PUT', '/packs/a', aPack);
  const { teacher } = await host.teach(['Amy']);
  const put = async (id, name = 'Rivers of the world') =>
    (await host.send('PUT', `/packs/${id}`, { ...aPack, name })).body;

  change(LIBRARY_LIMITS.count, { packs: 1 });
  expect(await put('b')).toMatchObject({ reason: 'too_many_kept' });
  change(LIBRARY_LIMITS, { allBytes: 100 });
  expect(await put('a')).toMatchObject({ reason: 'libraries_full' });
  LIBRARY_LIMITS.bytes = 100;
  expect(await put('a')).toMatchObject({ error: 'library_full', params: { limit: 0.0001 } });
  expect(await teacher.send('start')).toMatchObject({ error: 'library_full' });
  expect(await put('a', 'Ri')).toMatchObject({ name: 'Ri' });
});

it('keeps a picture once, and serves it to anyone who has its address, as nothing but a picture', async () => {
  const { url } = await startServer();
  const host = new Host(url);
  const { id } = await host.must('POST', '/pictures', aPicture());
  const response = await fetch(`${url}api/pictures/${id}`);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(aPicture());
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
    'content-security-policy': "default-src 'none'; sandbox",
    'cache-control': expect.stringContaining('immutable'),
  });

  expect(await host.must('POST', '/pictures', aPicture())).toEqual({ id });
  expect(await new Host(url).must('POST', '/pictures', aPicture())).not.toEqual({ id });
  expect((await host.get('/pictures')).pictures).toMatchObject([{ id, bytes: 100, unused: true }]);
  await host.must('PUT', '/packs/a', { ...aPack, photo: id });
  expect((await host.get('/pictures')).pictures[0].unused).toBeUndefined();
  await host.must('DELETE', `/pictures/${id}`);
  for (const gone of [id, 'nonsense']) expect((await fetch(`${url}api/pictures/${gone}`)).status).toBe(404);
});

it('deletes a whole library, and one that nobody has opened for two years', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { url } = await startServer();
  const [deleted, forgotten, opened] = [
    await aFullLibrary(url),
    await aFullLibrary(url),
    await aFullLibrary(url),
  ];
  const statusOf = async ({ code }) => (await fetch(`${url}api/challenges/${code}`)).status;

  await deleted.host.must('DELETE', '');
  expect(await deleted.host.get()).toMatchObject({ exists: false, results: [] });
  expect(await statusOf(deleted)).toBe(404);
  expect((await fetch(`${url}api/pictures/${deleted.picture.id}`)).status).toBe(404);

  vi.setSystemTime(Date.now() + 700 * DAY);
  await opened.host.get();
  vi.setSystemTime(Date.now() + 40 * DAY);
  vi.advanceTimersByTime(3_600_000);
  await expect.poll(() => statusOf(forgotten)).toBe(404);
  expect(await forgotten.host.get()).toMatchObject({ exists: false });
  expect((await opened.host.get()).results).toHaveLength(1);
});
