// Whether a server that runs for long stays as it began: in memory, in timers, on disk and in speed.
// The rooms and the store are real. The clock is fake, and there are no sockets.
import { cpus } from 'node:os';
import { heaviestRooms } from './soak/heaviest.ts';
import { longGame } from './soak/long-game.ts';
import { waves } from './soak/waves.ts';

const PARTS = { waves, 'long-game': longGame, heaviest: heaviestRooms };
const chosen = process.argv.slice(2);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, part] of Object.entries(PARTS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const { rows, holds } = await part();
  console.log(`\n${name}`);
  console.table(rows);
  for (const [promise, kept] of Object.entries(holds)) console.log(`${kept ? 'Holds' : 'FAILS'}: ${promise}`);
  if (Object.values(holds).includes(false)) process.exitCode = 1;
}
