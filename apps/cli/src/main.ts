import { play, spotClassic } from './classics/play.ts';
import { Complaint, withoutPasswords } from './complaint.ts';

function giveUp(error: unknown): void {
  const sentence = error instanceof Complaint ? error.message : `Hunch has stopped: ${String(error)}`;
  process.stderr.write(`${withoutPasswords(sentence)}\n`, () => process.exit(1));
}

// A reader that has seen enough, as in `hunch guess | head -1`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : giveUp(error),
);

const classic = spotClassic(process.argv.slice(2));
const running = classic ? play(classic) : import('./program.ts').then(({ runProgram }) => runProgram());
running.catch(giveUp);
