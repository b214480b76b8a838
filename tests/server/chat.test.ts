import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RELAY_LIMITS } from '@hunch/protocol';
import { describe, expect, it } from 'vitest';
import { hostRoom, joinRoom, type Guest } from '../support/guest.ts';
import { scratchFolder, startServer } from '../support/server.ts';

const QUESTIONS = [
  { question: 'How long is a marathon?', answer: 42.195, min: 0, max: 100 },
  { question: 'How high is Everest?', answer: 8849, open: true },
];

async function stream() {
  const folder = scratchFolder();
  const server = await startServer({ store: { folder } });
  const host = await hostRoom(server.url, {
    kind: 'ballpark',
    source: 'pack',
    pack: 'own',
    quick: true,
    rounds: 2,
  });
  await host.must('setPack', { questions: QUESTIONS });
  await host.must('moderate', { controls: { channel: 'https://twitch.tv/Ada' } });
  const bob = await joinRoom(server.url, host.view.code, 'Bob');
  const stored = () =>
    readdirSync(folder)
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join();
  return { host, bob, stored };
}

async function play(host: Guest, bob: Guest, guesses: [string, number][]) {
  const { round } = await host.must('start');
  const reply = await host.must('relay', { round, turn: 1, guesses });
  await bob.guess(1, { round });
  await host.must('endRound', { round });
  await expect.poll(() => bob.audience?.chat).toMatchObject({ round, viewers: expect.toSatisfy(Boolean) });
  return reply;
}

describe("a stream's chat", () => {
  it('has one guess a viewer, scores as the audience, and names the nearest and the best only on request', async () => {
    const { host, bob, stored } = await stream();
    const first = await play(host, bob, [
      ['Zelda', 99],
      ['Yorick', 42.5],
      ['Xavier', 101],
      ['Walter', 17.195],
      ['Zelda', 42.195],
    ]);
    expect(first.guesses).toBe(4);
    expect(bob.audience).toMatchObject({ guesses: { medians: { 1: 42.195 } }, score: 100 });
    const nearest = [{ value: 42.195 }, { value: 42.5 }, { value: 17.195 }];
    expect(bob.audience?.chat).toEqual({ round: 1, viewers: 3, nearest, best: [] });
    expect(JSON.stringify([bob.heard, host.heard])).not.toMatch(/Zelda|Yorick|Walter/);

    await host.must('moderate', { controls: { nameViewers: true } });
    // By ratio, 13,000 is nearer than 5,000.
    await play(host, bob, [
      ['Yorick', 5000],
      ['Walter', 13_000],
      ['Xavier', 0],
    ]);
    const { chat, score } = bob.audience ?? {};
    expect(chat?.nearest.map(({ name }) => name)).toEqual(['Walter', 'Yorick']);
    expect(chat?.best).toMatchObject([
      { name: 'Yorick', score: 99 + 57 },
      { name: 'Walter', score: 50 + 68 },
      { name: 'Zelda', score: 100 },
    ]);
    expect(score).toBe(100 + 57);

    await host.must('hideViewer', { viewerId: chat?.best[0]?.viewerId, hidden: true });
    await expect.poll(() => JSON.stringify(bob.audience)).not.toContain('Yorick');
    expect(bob.audience?.chat?.best[0]).toEqual({ score: 156 });
    expect(stored()).toContain('marathon');
    expect(stored()).not.toMatch(/Zelda|Yorick|Xavier|Walter/i);

    await host.must('start');
    await expect.poll(() => bob.audience).toEqual({ votes: {}, reactions: {} });
  });

  it('is scored though no player guesses', async () => {
    const { host, bob } = await stream();
    const { round } = await host.must('start');
    await host.must('relay', { round, turn: 1, guesses: [['Zelda', 42.195]] });
    await host.must('endRound', { round });
    await expect
      .poll(() => bob.audience)
      .toMatchObject({ score: 100, chat: { nearest: [{ value: 42.195 }] } });
  });

  it('asks the ball through the host, once a viewer at a time', async () => {
    const { host, bob } = await stream();
    const questions = [
      ['Zelda', 'Will it snow?'],
      ['zelda', 'Will it rain?'],
      ['Yorick', 'Why? '.repeat(50)],
    ];
    expect(await host.must('relay', { questions })).toMatchObject({ questions: 1 });
    expect(host.me.held).toMatchObject([{ question: 'Will it snow?' }]);
    expect(JSON.stringify(bob.heard)).not.toContain('snow');
  });

  it('is taken only from the host of a room with a channel, in batches within the limits', async () => {
    const { host, bob } = await stream();
    const batch = (count: number) => ({ guesses: Array.from({ length: count }, (_, n) => [`v${n}`, 5]) });
    expect(await bob.send('relay', batch(1))).toMatchObject({ error: 'not_host' });
    expect(await host.send('relay', batch(RELAY_LIMITS.guesses))).toEqual({
      ok: true,
      guesses: 0,
      questions: 0,
    });
    expect(await host.send('relay', batch(RELAY_LIMITS.guesses + 1))).toMatchObject({ error: 'bad_request' });
    await host.must('moderate', { controls: { channel: '' } });
    expect(await host.send('relay', batch(1))).toMatchObject({ reason: 'no_channel' });
  });
});
