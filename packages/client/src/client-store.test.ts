import { expect, it } from 'vitest';
import { aClientInRoom } from './server.fixture.ts';

it('applies a patch without touching the last view, and shares what did not change', async () => {
  const { client, call } = await aClientInRoom();
  call.tell('room', { code: 'CFGHJ', settings: {}, players: { a: { guesses: [1, 2] }, b: {}, c: {} } });
  const before = client.state.room;
  call.tell('patch', { players: { a: { guesses: [3] }, b: null, d: { name: 'Di', place: null } } });

  const { players, settings } = client.state.room;
  expect(players).toStrictEqual({ a: { guesses: [3] }, c: {}, d: { name: 'Di' } });
  expect(before.players).toStrictEqual({ a: { guesses: [1, 2] }, b: {}, c: {} });
  expect(settings).toBe(before.settings);
  expect(players.c).toBe(before.players.c);
});

it('shows a new room only together with its `me`, and with all that came in between', async () => {
  const { client, call } = await aClientInRoom();
  const before = client.state;
  call.tell('room', { code: 'KLMPQ' });
  call.tell('patch', { locked: true });
  call.tell('audience', { votes: {}, reactions: {} });
  expect(client.state).toBe(before);

  call.tell('me', { name: 'Ada 2' });
  expect(client.state).toMatchObject({
    room: { code: 'KLMPQ', locked: true },
    me: { name: 'Ada 2' },
    audience: {},
  });
});

it('forgets a room that had half arrived when the socket dropped', async () => {
  const { client, call, cut } = await aClientInRoom();
  call.tell('room', { code: 'KLMPQ' });
  await (await cut()).admit();
  expect(client.state.room.code).toBe('CFGHJ');
});

it('follows the store, and lets an event of a later version pass', async () => {
  const { client, call } = await aClientInRoom();
  const seen = [];
  const unsubscribe = client.subscribe(({ connection }) => seen.push(connection));
  for (const available of [false, false, true]) call.tell('store', { available });
  call.tell('fireworks', {});
  unsubscribe();
  call.tell('store', { available: false });
  expect(seen).toEqual(['unavailable', 'online']);
});

it('applies a patch of its own view, whose guesses follow those that are kept', async () => {
  const { client, call } = await aClientInRoom();
  call.tell('me', { guesses: [{ value: 1 }, { value: 2, verdict: 'pending' }], triesLeft: 8, idle: true });
  call.tell('myPatch', { guessesKept: 1, guesses: [{ value: 2 }, { value: 3 }], triesLeft: 7, idle: null });
  call.tell('myPatch', { place: 1 });
  expect(client.state.me).toStrictEqual({
    guesses: [{ value: 1 }, { value: 2 }, { value: 3 }],
    triesLeft: 7,
    place: 1,
  });
});
