import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { REQUEST_NAMES } from '@hunch/protocol';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hostRoom } from '../support/guest.ts';
import { startServer } from '../support/server.ts';

const page = readFileSync(new URL('../../docs/protocol.md', import.meta.url), 'utf8');

describe("the protocol's page", () => {
  it('has a row for every request', () => {
    expect(REQUEST_NAMES.filter((name) => !page.includes(`\n| \`${name}\` `))).toEqual([]);
  });

  it.each(['free', 'turns'])('has a bot that finds the number at pace %s, run as it stands', async (pace) => {
    const { url } = await startServer();
    const host = await hostRoom(url);
    await host.must('standUp');

    const [, source] = /```js\n(.*?)```/s.exec(page);
    const bot = spawn(process.execPath, ['--input-type=module', '-', url, host.view.code], {
      cwd: import.meta.dirname,
      stdio: ['pipe', 'ignore', 'inherit'],
    });
    onTestFinished(() => void bot.kill());
    bot.stdin.end(source);
    await expect.poll(() => Object.values(host.view.players)).toMatchObject([{ name: 'Halver' }]);

    await host.must('configure', { settings: { pace, min: 200, max: 230, tries: 5, countdownSeconds: 1 } });
    await host.must('start');
    await expect.poll(() => host.view.phase).toBe('reveal');
    expect(Object.values(host.view.players)).toMatchObject([{ status: 'found', place: 1 }]);
  });
});
