import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newToken, RoomClient } from '@hunch/client';
import { SETUPS } from '@hunch/engine';
import { expect, it, onTestFinished } from 'vitest';
import { connect, hostRoom, joinRoom } from '../support/guest.ts';
import { Host } from '../support/library.ts';
import { scratchFolder, startServer } from '../support/server.ts';
import { bareNode } from '../survival/bare-node.ts';
import { startProxy } from '../survival/proxy.ts';

it('is for the host alone, tells everyone, and leaves no byte of the room on the disk', async () => {
  const folder = scratchFolder();
  const stored = () =>
    readdirSync(folder)
      .map((file) => readFileSync(join(folder, file), 'latin1'))
      .join();
  const server = await startServer({ store: { folder } });
  const neighbour = await hostRoom(server.url, {}, 'Neighbour');
  const ada = await hostRoom(server.url, {}, 'Ada Lovelace');
  const { code } = ada.view;
  const [bob, watcher] = [await joinRoom(server.url, code, 'Bob Babbage'), await joinRoom(server.url, code)];
  await ada.must('start');
  await bob.must('ask', { question: 'Will it be forgotten?' });
  expect(stored()).toMatch(/Lovelace.*Babbage.*forgotten/s);

  expect(await bob.send('deleteRoom')).toMatchObject({ error: 'not_host' });
  await ada.must('deleteRoom');
  for (const guest of [ada, bob, watcher]) {
    await expect
      .poll(() => guest.events('dismissed'))
      .toEqual([{ reason: 'gone', deleted: true, message: expect.stringContaining('host has deleted') }]);
  }
  expect(await ada.send('deleteRoom')).toMatchObject({ error: 'not_in_room' });
  expect(await bob.send('join', { code })).toMatchObject({ error: 'no_such_room' });
  expect(stored().match(new RegExp(`Lovelace|Babbage|forgotten|${code}`))).toBeNull();

  await neighbour.must('start');
  await server.restart();
  expect(await (await connect(server.url)).send('peek', { code })).toMatchObject({ error: 'no_such_room' });
  expect((await joinRoom(server.url, neighbour.view.code)).view.phase).toBe('racing');
});

it('succeeds for a client whose reply was lost', async () => {
  const server = await startServer();
  const proxy = await startProxy(server.port);
  const host = new RoomClient({ server: proxy.url, token: newToken() });
  onTestFinished(() => host.close());
  const { code } = await host.enter('create', { name: 'Ada' });
  const bob = await joinRoom(server.url, code, 'Bob');

  proxy.loseReplies();
  const deleting = host.send('deleteRoom', {});
  await expect.poll(() => bob.events('dismissed')).toHaveLength(1);
  proxy.cut();
  expect(await deleting).toEqual({ ok: true });
  expect(host.state.dismissal).toMatchObject({ reason: 'gone' });
});

it('leaves nobody inside who joined at that very moment', async () => {
  const node = bareNode(scratchFolder());
  onTestFinished(() => node.close());
  const [ada, bob] = [node.connect('ada'), node.connect('bob')];
  const { code } = await ada.send('create', { name: 'Ada' });

  const deleting = ada.send('deleteRoom');
  await Promise.resolve();
  await Promise.all([deleting, bob.send('join', { code, name: 'Bob' })]);
  expect(await bob.send('react', { reaction: 'wow' })).toMatchObject({ error: 'not_in_room' });
});

it('stays with its teacher, whatever a pupil who was handed it does', async () => {
  const { url } = await startServer();
  const teacher = await hostRoom(url);
  const early = await joinRoom(url, teacher.view.code, 'Early');
  await teacher.must('moderate', { controls: SETUPS.classroom });
  const [amy, bo] = [
    await joinRoom(url, teacher.view.code, 'Amy'),
    await joinRoom(url, teacher.view.code, 'Bo'),
  ];
  await teacher.must('handOver', { playerId: amy.id });
  // This makes her the one who asks for names from now on.
  for (const askNames of [false, true]) await amy.must('moderate', { controls: { askNames } });
  await amy.must('rename', { playerId: early.id, name: 'Hers' });
  for (const name of ['remove', 'deleteRoom'])
    expect(await amy.send(name, { playerId: teacher.id }), name).toMatchObject({ reason: 'only_teacher' });
  await amy.must('remove', { playerId: bo.id });
  await amy.must('handOver', { playerId: teacher.id });
  await teacher.must('remove', { playerId: amy.id });
  await teacher.must('deleteRoom');
});

it('is filed under no other class by a pupil who was handed it', async () => {
  const { teacher, pupils } = await new Host((await startServer()).url).teach(['Amy']);
  await teacher.must('handOver', { playerId: pupils[0].id });
  expect(await pupils[0].send('fileUnder')).toMatchObject({ reason: 'only_teacher' });
});
