import envPaths from 'env-paths';
import { homedir } from 'node:os';
import { resolve } from 'node:path';

/** The folder that was chosen, or else where this system keeps a user's data for an application. */
export function dataFolder(chosen?: string): string {
  if (chosen === undefined) return envPaths('hunch', { suffix: '' }).data;
  // A shell leaves the tilde alone in `--data=~/hunch`, and a service manager always does.
  return resolve(chosen.replace(/^~(?=$|[/\\])/, homedir));
}
