// Each folder in tests/fixtures was written by a released version. Never rewrite one: add another.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitmentTo } from '@hunch/engine';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { joinRoom } from '../support/guest.ts';
import { scratchFolder, startServer } from '../support/server.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures');

describe.each(readdirSync(FIXTURES))('a copy of the data folder in %s', (name) => {
  const { writtenAt, rooms } = JSON.parse(readFileSync(join(FIXTURES, name, 'expected.json'), 'utf8'));

  it.each(rooms)('opens a room whole, and plays on: $about', async (room) => {
    const folder = scratchFolder();
    cpSync(join(FIXTURES, name, 'data'), folder, { recursive: true });
    vi.useFakeTimers({ toFake: ['Date'], now: writtenAt });
    onTestFinished(() => void vi.useRealTimers());
    const { url } = await startServer({ store: { folder } });

    const guests = [];
    for (const { token } of room.people) guests.push(await joinRoom(url, room.view.code, undefined, token));
    const host = guests.find(({ id }) => id === room.view.hostId);
    expect(guests.map(({ me }) => me)).toMatchObject(room.people.map(({ me }) => me));
    expect(guests.at(-1).view).toMatchObject(room.view);
    expect((await host.must('roster')).rows).toMatchObject(room.roster);
    for (const match of ['current', 'last'])
      expect((await host.must('results', { match })).csv).toBe(room[match]);

    for (const { token, request, reply } of room.repeats) {
      expect(await guests.find((guest) => guest.token === token).send('guess', request)).toEqual(reply);
    }
    if (room.view.phase === 'racing') await host.must('endRound', { round: room.view.round.number });
    await expect.poll(() => host.view.phase).toBe('reveal');
    expect(commitmentTo(host.view.round)).toBe(room.view.round.commitment);
    expect(await host.send('start')).toEqual({ ok: true, round: room.view.round.number + 1 });
  });
});
