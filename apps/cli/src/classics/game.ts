import type { Random } from '@hunch/engine';

/** All that a classic has of the world. */
export interface Table {
  random: Random;
  say: (...lines: string[]) => void;
  /** Shows the prompt, with no line end, and reads a line. Gives nothing at the end of input. */
  ask: (prompt?: string) => Promise<string | undefined>;
}

/** Resolves to the exit code. */
export type Game = (table: Table) => Promise<number>;
