import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

export const CHECKOUT = join(import.meta.dirname, '../..');
export const HUNCH = join(CHECKOUT, 'bin/hunch.js');

const PATIENCE_MS = 45_000;

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface Launch {
  env?: Record<string, string>;
  /** What stands for `hunch`. By default, this checkout's build. */
  command?: readonly [string, ...string[]];
  cwd?: string;
}

export type Running = ReturnType<typeof spawnHunch>;

/** Starts the built command, untouched by the developer's own settings. */
export function spawnHunch(
  args: readonly string[],
  { env, command = [process.execPath, HUNCH], ...rest }: Launch = {},
) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(HUNCH_|FORCE_COLOR|NO_COLOR)/.test(name),
  );
  const [program, ...leading] = command;
  const child = spawn(program, [...leading, ...args], {
    ...rest,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const orphaned = () => child.kill('SIGKILL');
  process.setMaxListeners(process.getMaxListeners() + 1).once('exit', orphaned);

  const running = {
    child,
    stdout: '',
    stderr: '',
    ended: false,
    exit: once(child, 'close').then(([code, signal]): Exit => {
      running.ended = true;
      process.off('exit', orphaned).setMaxListeners(process.getMaxListeners() - 1);
      return { code, signal };
    }),
  };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (running.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (running.stderr += text));
  // A command may rightly end before it has read all that it was given.
  child.stdin.on('error', () => {});
  return running;
}

/** Runs the built command to its end, or kills it if it has none. */
export async function runHunch(
  args: readonly string[],
  { input = '', ...launch }: Launch & { input?: string } = {},
) {
  const running = spawnHunch(args, launch);
  running.child.stdin.end(input);
  const overdue = setTimeout(() => running.child.kill('SIGKILL'), PATIENCE_MS);
  const { code } = await running.exit.finally(() => clearTimeout(overdue));
  return { code, stdout: running.stdout, stderr: running.stderr };
}

export interface HunchProcess {
  /** The front page, base path included. It ends with a slash. */
  readonly url: string;
  readonly port: number;
  readonly pid: number;
  /** A fresh folder, which is the store unless the flags name another. */
  readonly data: string;
  /** Standard output, then standard error, since the last start. */
  readonly output: string;
  /** Resolves once the process has ended. The default is SIGTERM. */
  kill: (signal?: NodeJS.Signals) => Promise<Exit>;
  /** Starts again with the same port, data and flags. If it still runs, SIGKILL comes first. */
  restart: () => Promise<void>;
  /** Ends the process and deletes `data`. */
  stop: () => Promise<void>;
}

/** Runs `hunch serve FLAGS` on a free loopback port, and waits until it is healthy. */
export async function startHunch(flags: readonly string[] = [], launch: Launch = {}): Promise<HunchProcess> {
  const data = mkdtempSync(join(tmpdir(), 'hunch-data-'));
  const serve = (port: number) =>
    spawnHunch(['serve', '--host', '127.0.0.1', '--port', String(port), '--data', data, ...flags], launch);
  let running = serve(0);

  const kill = (signal?: NodeJS.Signals) => {
    running.child.kill(signal);
    return running.exit;
  };
  const stop = async () => {
    await kill('SIGKILL');
    rmSync(data, { recursive: true, force: true });
  };
  const url = await healthy(running).catch(async (error: unknown) => {
    await stop();
    throw error;
  });

  return {
    url: url.href,
    port: Number(url.port),
    data,
    get pid() {
      return running.child.pid ?? NaN;
    },
    get output() {
      return running.stdout + running.stderr;
    },
    kill,
    stop,
    async restart() {
      await kill('SIGKILL');
      running = serve(Number(url.port));
      await healthy(running);
    },
  };
}

/** The address that a starting server prints, once its health check passes there. */
export async function healthy(running: Running, patienceMs = PATIENCE_MS): Promise<URL> {
  const deadline = Date.now() + patienceMs;
  while (!running.ended && Date.now() < deadline) {
    const [, portAndPath] = /This computer .*:(\d+\/[\w./~-]*)/.exec(running.stdout) ?? [];
    if (portAndPath) {
      const url = new URL(`http://127.0.0.1:${portAndPath}`);
      const response = await fetch(new URL('healthz', url)).catch(() => undefined);
      await response?.body?.cancel();
      if (response?.ok) return url;
    }
    await pause(20);
  }
  throw new Error(`hunch serve did not become healthy. It printed:\n${running.stdout}${running.stderr}`);
}
