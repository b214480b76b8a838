import { seededRandom } from '@hunch/engine';
import { linesOf } from '../lines.ts';
import { ball } from './ball.ts';
import { guessOnce, guessUntilQuit } from './guess.ts';
import { pick } from './pick.ts';

const GAMES = { guess: guessOnce, 'guess --repeat': guessUntilQuit, pick, ball };

export interface Classic {
  game: keyof typeof GAMES;
  seed?: number;
}

/**
 * Knows a classic in its usual spellings, since loading commander takes as long as all the rest of its start.
 * Whatever else was typed, mistakes included, is commander's to read.
 */
export function spotClassic(args: readonly string[]): Classic | undefined {
  const [, before, seed, after] = /^(.*?)(?: --seed[ =](\d{1,15})(.*))?$/.exec(args.join(' ')) ?? [];
  const game = `${before}${after ?? ''}`;
  return Object.hasOwn(GAMES, game)
    ? { game: game as Classic['game'], seed: seed ? Number(seed) : undefined }
    : undefined;
}

export async function play({ game, seed = Math.floor(Math.random() * 2 ** 32) }: Classic): Promise<void> {
  const input = linesOf(process.stdin);
  process.exitCode = await GAMES[game]({
    random: seededRandom(seed),
    say: (...lines) => process.stdout.write(`${lines.join('\n')}\n`),
    async ask(prompt) {
      if (prompt) process.stdout.write(prompt);
      return (await input.next()).value;
    },
  });
  await input.return(undefined);
}
