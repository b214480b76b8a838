import { randomUUID } from 'node:crypto';
import { openStore, type Position, type ServerOptions, type Signal, type Store } from '@hunch/server';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';

export const HOUR = 3_600_000;

/** Closed when the test ends. */
export async function open(where: ServerOptions['store']): Promise<Store> {
  const store = await openStore(where, pino({ level: 'silent' }));
  onTestFinished(() => store.close());
  return store;
}

/** A new room whose log holds these entries, and the position of each. */
export async function aLog(store: Store, entries = ['snapshot'], expiresAt = Date.now() + HOUR) {
  const code = randomUUID();
  const at: Position[] = [];
  for (const entry of entries) {
    const head = await store.append(code, { after: at.at(-1), entry, isSnapshot: !at.length, expiresAt });
    if (!head) throw new Error(`The store refused "${entry}".`);
    at.push(head);
  }
  return { code, at };
}

export const events = (after: Position, entry: string) => ({ after, entry, isSnapshot: false });

/** What a store is signalled about a room, from the hint that comes with its subscription on. */
export async function listen(store: Store, code: string) {
  const signals: Signal[] = [];
  const stop = store.peers?.watch(code, (signal) => signals.push(signal));
  await expect.poll(() => signals).toEqual(['log']);
  signals.length = 0;
  return { signals, stop };
}
