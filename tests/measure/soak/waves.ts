import { setImmediate as turn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { bareNode, type BareNode } from '../../survival/bare-node.ts';
import { bytesIn, clock, hunt, megabytes, must, scratchFolder, type Findings } from './rig.ts';

const WAVES = 10;
const ROOMS_PER_WAVE = 1000;
const HOUR_MS = 3_600_000;

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** Three players and a round played out, then a second round and a question that they walk away from. */
async function party(node: BareNode, name: string) {
  const host = node.connect(`${name} host`, name);
  const others = ['Bob', 'Cy'].map((other) => node.connect(`${name} ${other}`, name));
  const { code } = await must(host, 'create', { name: 'Ada', settings: { countdownSeconds: 0 } });
  await Promise.all(others.map((other) => must(other, 'join', { code, name: 'Sam' })));
  const { round } = await must(host, 'start');
  await Promise.all([host, ...others].map((player) => hunt(player, round)));
  await must(host, 'start');
  await must(host, 'ask', { question: 'Will anyone come back?' });
  return [host, ...others];
}

export async function waves(): Promise<Findings> {
  const folder = scratchFolder();
  const node = bareNode(folder, { keepDays: 1 });
  const levels = () => {
    collectGarbage();
    const { heapUsed, rss } = process.memoryUsage();
    return {
      heap: megabytes(heapUsed),
      rss: megabytes(rss),
      timers: clock.countTimers(),
      disk: megabytes(bytesIn(folder)),
    };
  };
  const playWave = async (wave: number) => {
    const parties = Array.from({ length: ROOMS_PER_WAVE }, (_, room) => party(node, `${wave}.${room}`));
    const guests = (await Promise.all(parties)).flat();
    const busy = levels();
    for (const guest of guests) guest.close();
    return busy;
  };

  const rows = [];
  for (let wave = 1; wave <= WAVES; wave += 1) {
    const busy = await playWave(wave);
    await clock.tickAsync(15_000);
    clock.tick(HOUR_MS);
    clock.setSystemTime(Date.now() + 24 * HOUR_MS);
    await clock.tickAsync(120_000);
    await turn();
    const { heap, rss, timers, disk } = levels();
    rows.push({
      rooms: wave * ROOMS_PER_WAVE,
      'heap in play': busy.heap,
      'timers in play': busy.timers,
      heap,
      rss,
      timers,
      disk,
    });
  }
  await node.close();

  // The first waves warm the code up.
  const [early, last] = [rows[2], rows.at(-1)];
  const level = (of: 'heap' | 'timers' | 'disk') => !!early && !!last && last[of] <= early[of] * 1.1;
  return {
    rows,
    holds: {
      'the heap (MB) levels off': level('heap'),
      'timers level off': level('timers'),
      'the data folder (MB) levels off': level('disk'),
    },
  };
}
