import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer, type ServerOptions } from '@hunch/server';
import { onTestFinished } from 'vitest';

/** A folder that is deleted when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hunch-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The real server in this process, on loopback, until the test ends. */
export async function startServer(overrides: Partial<ServerOptions> = {}) {
  const options = {
    port: 0,
    host: '127.0.0.1',
    ...overrides,
    store: overrides.store ?? { folder: scratchFolder() },
  };
  let server = await createServer(options);
  onTestFinished(() => server.close());
  const { port, localUrl } = server;
  return {
    port,
    /** Ends with a slash. */
    url: localUrl,
    stop: () => server.close(),
    /** On the same port and the same data. */
    async restart() {
      await server.close();
      server = await createServer({ ...options, port });
    },
  };
}
