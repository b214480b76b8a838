// By polling, a socket that stops reading has no kernel buffer to hide behind: all of it waits in the server.

import { expect, it } from 'vitest';
import { aToken } from '../support/guest.ts';
import { startServer } from '../support/server.ts';
import { aRace } from './party.ts';

const SEPARATOR = '\x1e';
const FLOOD = Array.from({ length: 4000 }, () => '421["time",{}]');

const eventsIn = (packets) =>
  packets.filter((packet) => packet.startsWith('42[')).map((packet) => JSON.parse(packet.slice(2)));

async function aSlowReader() {
  const { url } = await startServer();
  const [ada, code] = await aRace(url);
  const endpoint = `${url}socket.io/?EIO=4&transport=polling`;
  const { sid } = JSON.parse((await (await fetch(endpoint)).text()).slice(1));
  const read = async () => (await (await fetch(`${endpoint}&sid=${sid}`)).text()).split(SEPARATOR);
  const write = async (...packets) => {
    const response = await fetch(`${endpoint}&sid=${sid}`, { method: 'POST', body: packets.join(SEPARATOR) });
    return (await response.text()) === 'ok';
  };
  await write(`40${JSON.stringify({ token: aToken(), protocol: 1 })}`);
  await read();
  await write(`421${JSON.stringify(['join', { code, name: 'Bob' }])}`);
  await expect.poll(() => ada.view.counts.players).toBe(2);
  return { ada, read, write };
}

it('stops sending to a socket that does not read, and gives it the whole room when it does', async () => {
  const { ada, read, write } = await aSlowReader();
  await read();
  await write(...FLOOD);
  for (let tries = 1; tries <= 5; tries += 1) {
    await ada.guess(-tries);
    await expect.poll(() => ada.view.players[ada.id].tries).toBe(tries);
  }
  expect(eventsIn(await read())).toEqual([]);
  expect(eventsIn(await read())).toEqual([['room', ada.view]]);
});

it('cuts off a socket that keeps asking and never reads, while the others play on', async () => {
  const { ada, write } = await aSlowReader();
  let floods = 0;
  while (floods < 29 && (await write(...FLOOD)))
    expect(await ada.guess(-++floods)).toMatchObject({ ok: true });

  expect(floods).toBeLessThan(29);
  await expect
    .poll(() => Object.values(ada.view.players).map(({ present }) => present))
    .toEqual([true, false]);
});
