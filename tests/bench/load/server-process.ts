import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Target } from '../targets/target.ts';

export const SERVER_CORE = '0';
export const LOAD_CORE = '1';
/** The kernel reports CPU time in hundredths of a second. */
const MS_PER_TICK = 10;

export interface ServerProcess {
  port: number;
  /** User and system time of all its threads. */
  cpuMs(): number;
  residentBytes(): number;
  stop(): Promise<void>;
}

/** How long a virtual machine's host has kept the two cores waiting, on average. */
export function stolenMs(): number {
  const lines = readFileSync('/proc/stat', 'utf8').split('\n');
  const ticks = (core: string) => Number(lines.find((line) => line.startsWith(`cpu${core} `))?.split(' ')[8]);
  return ((ticks(SERVER_CORE) + ticks(LOAD_CORE)) / 2) * MS_PER_TICK;
}

/** A fresh server with a fresh data folder, pinned to its core. */
export async function startServer(target: Target, nodeFlags: string[]): Promise<ServerProcess> {
  const port = await freePort();
  const data = mkdtempSync(join(tmpdir(), 'hunch-bench-'));
  const command = ['-c', SERVER_CORE, process.execPath, ...nodeFlags, ...target.command(port, data)];
  const child = spawn('taskset', command, {
    stdio: 'ignore',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const exit = once(child, 'exit');
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  child.once('exit', () => {
    if (!child.killed) throw new Error(`${target.name} ended in mid-run.`);
  });
  const proc = (file: string) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');

  for (let attempts = 0; !(await isListening(port)); attempts += 1) {
    if (attempts > 200 || child.exitCode !== null) throw new Error(`${target.name} did not start.`);
    await pause(100);
  }
  return {
    port,
    cpuMs() {
      const [user, system] = proc('stat').split(') ')[1]?.split(' ').slice(11, 13) ?? [];
      return (Number(user) + Number(system)) * MS_PER_TICK;
    },
    residentBytes: () => Number(/VmRSS:\s*(\d+)/.exec(proc('status'))?.[1]) * 1024,
    async stop() {
      // Gently at first, so that a profile is written.
      child.kill();
      const patience = setTimeout(kill, 5000);
      await exit;
      clearTimeout(patience);
      process.off('exit', kill);
      rmSync(data, { recursive: true, force: true });
    },
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
