import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { SqliteStore } from './sqlite.ts';

it('gives back the disk that expired rooms took, while it runs', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  const folder = mkdtempSync(join(tmpdir(), 'hunch-'));
  const store = new SqliteStore(folder);
  onTestFinished(async () => {
    await store.close();
    vi.useRealTimers();
    rmSync(folder, { recursive: true });
  });
  const bytes = () => readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);

  const room = { entry: 'x'.repeat(5000), isSnapshot: true, expiresAt: Date.now() + 1000 };
  await Promise.all(Array.from({ length: 400 }, (_, number) => store.append(`R${number}`, room)));
  expect(bytes()).toBeGreaterThan(2_000_000);

  vi.advanceTimersByTime(60_000);
  await expect.poll(bytes).toBeLessThan(100_000);
});
