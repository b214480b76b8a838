import type { Logger } from 'pino';
import type { Store } from '../store/store.ts';

const CHECK_EVERY_MS = 1000;

/** Asks the store each second whether it works, and reports each change. Returns the way to stop. */
export function watchStore(store: Store, log: Logger, onChange: (available: boolean) => void): () => void {
  let wasAvailable = true;
  const check = async () => {
    const available = await store.check();
    if (available === wasAvailable) return;
    wasAvailable = available;
    if (available) log.warn('store is back');
    else log.error('store is unavailable');
    onChange(available);
  };
  const timer = setInterval(() => void check(), CHECK_EVERY_MS);
  return () => clearInterval(timer);
}
