import type { Memory } from './token.ts';

const entry = (): Record<string, string | undefined> => history.state ?? {};

/**
 * Local storage, or where privacy settings forbid that, the history entry, which still outlasts a reload.
 * So a page passes `history.state` on when it changes its address.
 */
export const browserMemory: Memory = {
  get(key) {
    try {
      return entry()[key] ?? localStorage.getItem(`hunch:${key}`) ?? undefined;
    } catch {
      return undefined;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(`hunch:${key}`, value);
    } catch {
      history.replaceState({ ...entry(), [key]: value }, '');
    }
  },
};

/** Calls `wake` when the page is shown or the network returns. Outside a browser it does nothing. */
export function onWaking(wake: () => void, signal: AbortSignal): void {
  if (typeof document === 'undefined') return;
  const whenShown = () => document.visibilityState === 'visible' && wake();
  document.addEventListener('visibilitychange', whenShown, { signal });
  document.addEventListener('resume', wake, { signal });
  window.addEventListener('online', wake, { signal });
  window.addEventListener('pageshow', (event) => event.persisted && wake(), { signal });
}
