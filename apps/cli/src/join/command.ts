import type { Command } from 'commander';
import { flag, folder } from '../flag.ts';
import { frontPage } from '../web-address.ts';

export interface JoinFlags {
  server?: string;
  name?: string;
  watch?: boolean;
  data?: string;
}

const HELP = `
In the room, type a number to guess, ? and a question for the ball, or /help.

Examples:
  hunch join http://192.168.1.20:3000/r/KQXMT --name Ada
  hunch join kqxmt --server party.example.com --watch`;

export function addJoin(program: Command): void {
  program
    .command('join')
    .description('play in a room from this terminal')
    .argument('<room...>', "the invitation's link, or the room's code")
    .addOption(flag('--server <url>', 'where the room is, if you give a code', frontPage))
    .option('--name <name>', 'your name in the room')
    .option('--watch', 'watch without a seat')
    .addOption(flag('--data <dir>', 'remember your seats here, not in your data folder', folder))
    .addHelpText('after', HELP)
    .action(async (words: string[], flags: JoinFlags) => {
      // Loaded here, so that the other commands start without the client.
      const { join } = await import('./join.ts');
      await join(words.join(' '), flags);
    });
}
