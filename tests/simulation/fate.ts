import { drawBetween, drawFrom, seededRandom, type Random } from '@hunch/engine';

/** Every choice in a simulation is drawn from here, so that one seed is one story. */
export class Fate {
  readonly random: Random;
  /** Lines, nodes and the store fail only in a storm. */
  stormy = false;
  /** How often each thing has happened. */
  readonly tally: Record<string, number> = {};
  /** Promises that were broken. They are collected, because the server would swallow an exception. */
  readonly faults: string[] = [];

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  between(min: number, max: number): number {
    return drawBetween(this.random, min, max);
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return drawFrom(this.random, choices);
  }

  oneIn(odds: number): boolean {
    return this.random(odds) === 0;
  }

  strikes(mishap: string, odds: number): boolean {
    return this.stormy && this.happens(mishap, odds);
  }

  /** Also in a calm, so that the very last change may meet it, with nothing later to cover for a fault. */
  happens(mishap: string, odds: number): boolean {
    const happened = this.oneIn(odds);
    if (happened) this.note(mishap);
    return happened;
  }

  note(happening: string): void {
    this.tally[happening] = (this.tally[happening] ?? 0) + 1;
  }

  hold(promise: boolean, fault: string, evidence?: unknown): void {
    if (!promise) this.faults.push(`${fault} at ${new Date().toISOString()}: ${JSON.stringify(evidence)}`);
  }
}

export const delay = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
