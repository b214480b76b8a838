import { Command } from 'commander';
import { version } from '../../../package.json';
import { withoutPasswords } from './complaint.ts';
import { addServe } from './serve/command.ts';

export function createProgram(): Command {
  const program = new Command('hunch')
    .description('A party game of number races and a Magic 8 Ball.')
    .version(version)
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) });
  addServe(program);
  return program;
}
