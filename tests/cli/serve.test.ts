import { newToken, RoomClient } from '@hunch/client';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runHunch, spawnHunch, startHunch } from '../support/process.ts';

async function started(flags?, launch?) {
  const hunch = await startHunch(flags, launch);
  onTestFinished(hunch.stop);
  return hunch;
}

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'hunch-serve-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function takenPort() {
  const holder = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(holder, 'listening');
  onTestFinished(() => void holder.close());
  return String(holder.address().port);
}

describe('a start', () => {
  it('serves the page below a base path from a variable, and ignores empty variables', async () => {
    const { url } = await started([], {
      env: { HUNCH_BASE_PATH: 'games/hunch', HUNCH_STORE: '', HUNCH_TRUST_PROXY: ' ' },
    });
    expect(url).toMatch(/\/games\/hunch\/$/);
    expect(await (await fetch(`${url}r/KQXMT`)).text()).toMatch(/<!doctype html>/i);
  });

  it('prints the public URL and a QR code, in no colour', async () => {
    const { output } = await started(['--public-url', 'party.test']);
    expect(output).toContain('https://party.test/');
    expect(output).toContain('█');
    expect(output).not.toContain('\x1b');
  });
});

describe('a start that fails', () => {
  async function expectOneSentence(flags, mentions) {
    const { code, stdout, stderr } = await runHunch([
      'serve',
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      '--data',
      scratch(),
      ...flags,
    ]);
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toMatch(/^[^\n]+\.\n$/);
    expect(stderr).not.toMatch(/\. [A-Z]|Error/);
    expect(stderr).toMatch(mentions);
    return stderr;
  }

  /** The store of a server that has come and gone. */
  async function usedStore() {
    const hunch = await started();
    await hunch.kill();
    const [file, ...others] = readdirSync(hunch.data);
    expect(others).toEqual([]);
    return { folder: hunch.data, file: join(hunch.data, file) };
  }

  it('names a bad value', () => expectOneSentence(['--port', 'fish'], /--port.*whole number/));

  it('names a port that is taken', async () => {
    const port = await takenPort();
    await expectOneSentence(['--port', port], new RegExp(`${port}.*--port`));
  });

  it('names a metrics port that is taken', async () => {
    await expectOneSentence(['--metrics-port', await takenPort()], /--metrics-port/);
  });

  it('names a data folder that is in use, and leaves its server be', async () => {
    const first = await started();
    await expectOneSentence(['--data', first.data], /(in use|another).*--data/i);
    expect((await fetch(`${first.url}healthz`)).status).toBe(200);
  });

  it('names a data folder that is a file', async () => {
    const file = join(scratch(), 'notes.txt');
    writeFileSync(file, 'notes');
    await expectOneSentence(['--data', file], /--data/);
  });

  it.each([
    ['damaged', (bytes) => bytes.fill('rubbish')],
    // SQLite keeps `user_version` at byte 60 of its header.
    ['newer', (bytes) => bytes.writeUInt32BE(999, 60)],
  ])('names a %s file, and leaves it untouched', async (word, spoil) => {
    const { folder, file } = await usedStore();
    const bytes = readFileSync(file);
    spoil(bytes);
    writeFileSync(file, bytes);
    await expectOneSentence(['--data', folder], new RegExp(`${word}.*--data`));
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });
});

it.each([
  ['a Redis out of reach', '--store=redis://:hunter2@', '"level":'],
  ['a bad URL', '--store=redis://:hunter2#@', '--store'],
  ['a mistyped flag', '--stor=redis://:hunter2@', 'unknown option'],
])('never repeats a password, given %s', async (_, flag, expected) => {
  const running = spawnHunch([
    'serve',
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    `${flag}127.0.0.1:${await takenPort()}`,
  ]);
  onTestFinished(() => void running.child.kill('SIGKILL'));
  await expect.poll(() => running.stderr).toContain(expected);
  running.child.kill();
  await running.exit;
  expect(running.stdout + running.stderr).not.toContain('hunter2');
});

it.each(['SIGTERM', 'SIGINT'])('stops cleanly on %s in mid-round, with everything stored', async (signal) => {
  const hunch = await started();
  const token = newToken();
  const connect = () => {
    const client = new RoomClient({ server: hunch.url, token });
    onTestFinished(() => client.close());
    return client;
  };
  const before = connect();
  const { code } = await before.enter('create', {
    name: 'Ada',
    settings: { countdownSeconds: 0, roundSeconds: 600 },
  });
  await before.send('start', {});
  const { verdict } = await before.send('guess', { round: 1, text: '50' });

  expect(await hunch.kill(signal)).toEqual({ code: 0, signal: null });
  // A store that was closed in good order leaves no journal beside its file.
  expect(readdirSync(hunch.data)).toHaveLength(1);

  before.close();
  await hunch.restart();
  const after = connect();
  await after.enter('join', { code });
  expect(after.state.me).toMatchObject({ name: 'Ada', guesses: [{ value: 50, verdict }] });
});
