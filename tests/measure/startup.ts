// How long each classic takes from start to exit, against a bare `node -e 0`.
// The commands take turns, so that a change in the machine's load falls on all of them alike.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { HUNCH } from '../support/process.ts';

const LAPS = 200;
const WARM_UP_LAPS = 5;
const ALLOWED_RATIO = 1.5;

const commands = [
  { name: 'node -e 0', args: ['-e', '0'], input: '' },
  { name: 'hunch guess', args: [HUNCH, 'guess'], input: '50\nq\n' },
  { name: 'hunch pick', args: [HUNCH, 'pick'], input: 'Ada\n3\n' },
  { name: 'hunch ball', args: [HUNCH, 'ball'], input: 'yes\nWill it snow?\n' },
].map((command) => ({ ...command, times: [] as number[] }));

for (let lap = -WARM_UP_LAPS; lap < LAPS; lap += 1) {
  for (const { name, args, input, times } of commands) {
    const began = performance.now();
    // With no variables, since one like NODE_EXTRA_CA_CERTS slows every start and would flatter the ratio.
    const { status } = spawnSync(process.execPath, args, { input, env: {} });
    if (status !== 0) throw new Error(`${name} exited with ${status}.`);
    if (lap >= 0) times.push(performance.now() - began);
  }
}

const median = (times: number[] = []) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
const bare = median(commands[0]?.times);

console.log(
  `Median of ${LAPS} runs on Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`,
);
for (const { name, times } of commands) {
  const ratio = median(times) / bare;
  console.log(`${name.padEnd(12)} ${median(times).toFixed(1).padStart(6)} ms  ${ratio.toFixed(2)}×`);
  if (ratio > ALLOWED_RATIO) process.exitCode = 1;
}
