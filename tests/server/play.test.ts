import { createHash } from 'node:crypto';
import { ANSWERS } from '@hunch/engine';
import { describe, expect, it } from 'vitest';
import { connect, hostRoom, joinRoom } from '../support/guest.ts';
import { startServer } from '../support/server.ts';

describe('a room over real sockets', () => {
  it('sends the views before the reply to create and join', async () => {
    const { url } = await startServer();
    const ada = await hostRoom(url);
    const bob = await joinRoom(url, ada.view.code.toLowerCase(), 'Bob');

    for (const guest of [ada, bob])
      expect(guest.heard.slice(0, 3).map(([name]) => name)).toEqual(['room', 'me', 'reply']);
    expect(bob.view.players[bob.id]).toMatchObject({ name: 'Bob', present: true, status: 'waiting' });
    expect(bob.view.hostId).toBe(ada.id);
  });

  it.each([['websocket'], ['polling']])('plays a round to its reveal by %s', async (transport) => {
    const { url } = await startServer();
    const ada = await hostRoom(url);
    const bob = await connect(url, undefined, { transports: [transport] });
    await bob.must('join', { code: ada.view.code, name: 'Bob' });
    const watcher = await joinRoom(url, ada.view.code);

    expect(await ada.send('start')).toEqual({ ok: true, round: 1 });
    const secret = await ada.findSecret();
    await expect.poll(() => bob.me.round).toBe(1);
    expect(await bob.guess(secret)).toEqual({ ok: true, verdict: 'correct', triesLeft: 9, value: secret });

    await expect.poll(() => watcher.view.phase).toBe('reveal');
    const { salt, lieOnTry, commitment } = watcher.view.round;
    expect(createHash('sha256').update(`${salt}:${secret}:${lieOnTry}`).digest('hex')).toBe(commitment);
    expect(watcher.view.players[bob.id]).toMatchObject({ place: 2, score: 125, guesses: [secret] });
    await expect.poll(() => bob.view).toEqual(watcher.view);
    await expect.poll(() => watcher.view.counts).toEqual({ players: 2, spectators: 1 });
  });

  it('sends only the changes of `me` to a socket that asks, and the whole to another of the same player', async () => {
    const { url } = await startServer();
    const ada = await hostRoom(url);
    const lean = await connect(url, ada.token, { auth: { token: ada.token, protocol: 1, myPatches: true } });
    await lean.must('join', { code: ada.view.code });
    await ada.must('start');
    const { verdict } = await ada.guess(50, { round: 1 });

    expect(ada.me).toMatchObject({ guesses: [{ value: 50, verdict }], triesLeft: 9 });
    await expect
      .poll(() => lean.events('myPatch').at(-1))
      .toMatchObject({ guessesKept: 0, guesses: [{ value: 50, verdict }], triesLeft: 9 });
    expect([lean.events('me').length, ada.events('myPatch').length]).toEqual([1, 0]);
  });

  it("tells nobody the secret, the salt, a token or a rival's number while the round runs", async () => {
    const { url } = await startServer();
    const ada = await hostRoom(url, { min: 900_000, max: 999_999, tries: 30 });
    const bob = await joinRoom(url, ada.view.code, 'Bob');
    const watcher = await joinRoom(url, ada.view.code);
    await ada.must('start');
    await expect.poll(() => bob.me.round).toBe(1);
    const secret = await bob.findSecret();
    await ada.must('roster');
    await ada.must('results');
    await expect.poll(() => watcher.view.players[bob.id].status).toBe('found');
    const overheard = JSON.stringify([ada.heard, watcher.heard]);

    await ada.must('endRound', { round: 1 });
    await expect.poll(() => watcher.view.round.secret).toBe(secret);
    const numbers = bob.me.guesses
      .map(({ value }) => value)
      .filter((value) => value % 99_999 !== 9 && value !== 900_000);
    for (const hidden of [...numbers, watcher.view.round.salt, bob.token, ada.token]) {
      expect(overheard).not.toMatch(new RegExp(`\\b${hidden}\\b`));
    }
    expect(overheard).not.toMatch(/too_small|too_large|lieOnTry/);
  });

  it('shakes the ball, gives everyone one answer, and shows it to a late arrival', async () => {
    const { url } = await startServer();
    const ada = await hostRoom(url, { shakeSeconds: 1 });
    const watcher = await joinRoom(url, ada.view.code);

    expect(await watcher.send('ask', { question: ' Will it snow? ' })).toEqual({ ok: true, number: 1 });
    await expect.poll(() => ada.view.questions[1]?.state).toBe('answered');
    expect(JSON.stringify(ada.events('patch'))).toContain('shaking');
    expect(ada.view.questions[1]).toMatchObject({ name: 'A spectator', question: 'Will it snow?' });
    expect(ANSWERS).toContain(ada.view.questions[1].answer);

    const late = await joinRoom(url, ada.view.code, 'Cy');
    expect(late.view.questions).toEqual(ada.view.questions);
    await expect.poll(() => watcher.view.questions).toEqual(ada.view.questions);
  });

  it('keeps two tabs in step, and the player present until both are closed', async () => {
    const { url } = await startServer();
    const ada = await hostRoom(url, { max: 1_000_000 });
    const first = await joinRoom(url, ada.view.code, 'Bob');
    const second = await joinRoom(url, ada.view.code, undefined, first.token);
    await ada.must('start');
    await first.guess(5, { round: 1 });
    await expect.poll(() => second.me.guesses).toEqual(first.me.guesses);

    first.socket.disconnect();
    await second.guess(6);
    await expect.poll(() => ada.view.players[first.id]).toMatchObject({ tries: 2, present: true });
    second.socket.disconnect();
    await expect.poll(() => ada.view.players[first.id].present).toBe(false);
    expect(ada.view.counts.players).toBe(2);
  });

  it("takes all of a leaver's sockets out, and is not fooled by that request again after a return", async () => {
    const { url } = await startServer();
    const ada = await hostRoom(url);
    const { code } = ada.view;
    const bob = await joinRoom(url, code, 'Bob');
    const otherTab = await joinRoom(url, code, undefined, bob.token);

    await bob.must('leave', { id: 'bye' });
    expect(await otherTab.send('ask', { question: 'Am I in?' })).toMatchObject({ error: 'not_in_room' });
    expect(otherTab.events('dismissed')).toMatchObject([{ reason: 'left' }]);

    await bob.must('join', { code });
    await bob.must('leave', { id: 'bye' });
    await bob.must('ask', { question: 'Still here?' });
    expect(bob.me).toMatchObject({ role: 'player', name: 'Bob' });
  });

  it("takes all of a spectator's sockets out too, even if they hang up without waiting", async () => {
    const { url } = await startServer();
    const { code } = (await hostRoom(url)).view;
    const first = await joinRoom(url, code);
    const second = await joinRoom(url, code, undefined, first.token);
    first.socket.emit('time', {}).emit('leave', { id: 'bye' }).disconnect();
    await expect.poll(() => second.events('dismissed')).toMatchObject([{ reason: 'left' }]);
  });

  it('hangs up on a connection that asks to be several sockets, or floods without end', async () => {
    const { url } = await startServer({ addressLimit: 3 });
    const greedy = await connect(url);
    const hello = `0${JSON.stringify({ token: greedy.token, protocol: 1 })}`;
    const open = await (await fetch(`${url}socket.io/?EIO=4&transport=polling`)).text();
    const body = Array(20).fill(`4${hello}`).join('\x1e');
    await fetch(`${url}socket.io/?EIO=4&transport=polling&sid=${JSON.parse(open.slice(1)).sid}`, {
      method: 'POST',
      body,
    });
    expect((await hostRoom(url)).view.phase).toBe('lobby');

    for (let count = 0; count < 30_000; count += 1) greedy.socket.emit('time');
    await expect.poll(() => greedy.socket.connected).toBe(false);
  });

  it('moves a socket to the room that it joins, and keeps the order of requests sent without waiting', async () => {
    const { url } = await startServer();
    const [ada, bob] = [await hostRoom(url), await hostRoom(url, {}, 'Bob')];
    const cy = await joinRoom(url, ada.view.code, 'Cy');

    await Promise.all([
      cy.must('join', { code: bob.view.code, name: 'Cy' }),
      cy.must('ask', { question: 'Where am I?' }),
    ]);
    await expect.poll(() => bob.view.questions[1]?.name).toBe('Cy');
    await expect.poll(() => ada.view.players[cy.id]?.present).toBe(false);
    expect(ada.view.questions).toEqual({});
  });

  it('loses nothing to a restart, and knows a repeated request after it', async () => {
    const server = await startServer();
    const ada = await hostRoom(server.url, { max: 1_000_000, shakeSeconds: 1 });
    await ada.must('start');
    const reply = await ada.guess(7, { id: 'once' });
    await ada.must('ask', { question: 'Will it last?' });

    await server.restart();
    const back = await joinRoom(server.url, ada.view.code, undefined, ada.token);
    expect(await back.guess(7, { id: 'once' })).toEqual(reply);
    expect(back.me).toEqual(ada.me);
    await expect.poll(() => back.view.questions[1].state).toBe('answered');
  });
});
