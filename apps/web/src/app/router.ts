import { readCode } from '@hunch/engine';

export type Route =
  | { page: 'front' }
  /** `code` is absent when the address holds something that cannot be one. */
  | { page: 'room' | 'screen'; code: string | undefined };

export function currentRoute(): Route {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const [, typed, screen] = /^r\/([^/]+)(\/screen)?/i.exec(path) ?? [];
  if (typed === undefined) return { page: 'front' };
  // A link that was typed, or cut out of a sentence, may end in a stray mark.
  const code = readCode(typed.replaceAll('%20', '')) ?? readCode(`/r/${typed}`);
  return { page: screen ? 'screen' : 'room', code };
}

/** Relative to the front page, as is every address in the page. */
export const roomPath = (code: string): string => `r/${code}`;

export function navigate(path: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  // Where storage is blocked, the entry's state is all the memory that there is.
  history[how](history.state, '', new URL(path, document.baseURI));
  dispatchEvent(new PopStateEvent('popstate'));
}
