import { setTimeout as pause } from 'node:timers/promises';
import { seededRandom } from '@hunch/engine';
import type { Party } from './gather.ts';
import type { Tally } from './tally.ts';

const SEED = 8;
const REACT_EVERY_S = 5;

export interface Cue {
  /** Milliseconds from the start. */
  at: number;
  act: (dueAt: number) => void;
}

/** Each player guesses at a random moment of each second. The moments are the same for every target. */
export function scheduleFor(parties: Party[], seconds: number, cheering: boolean, tally: Tally): Cue[] {
  const random = seededRandom(SEED);
  const cues: Cue[] = [];
  const every = (period: number, act: Cue['act']) => {
    for (let second = 0; second < seconds; second += period) {
      cues.push({ at: second * 1000 + random(period * 1_000_000) / 1000, act });
    }
  };

  for (const { players, spectators } of parties) {
    for (const player of players)
      every(1, (dueAt) => player.guess('654321', tally.guess(player.playerId, dueAt)));
    for (const spectator of cheering ? spectators : []) {
      const favourite = players[random(players.length)]?.playerId ?? '';
      every(seconds, () => spectator.predict?.(favourite));
      every(REACT_EVERY_S, () => spectator.react?.());
    }
  }
  return cues.filter(({ at }) => at < seconds * 1000);
}

/** Acts on each cue when it is due, whether or not earlier ones have been answered. */
export async function perform(cues: Cue[], startAt: number): Promise<void> {
  for (const cue of cues.toSorted((a, b) => a.at - b.at)) {
    const dueAt = startAt + cue.at;
    while (performance.now() < dueAt) await pause(dueAt - performance.now());
    cue.act(dueAt);
  }
}
