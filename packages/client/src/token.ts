import { TOKEN_PATTERN } from '@hunch/protocol';

/** Somewhere that outlasts the page or the process. */
export interface Memory {
  get(key: string): string | undefined;
  set(key: string, value: string): void;
}

/** Not `randomUUID`, which a page on plain http lacks. */
export function randomHex(bytes: number): string {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const newToken = (): string => randomHex(16);

/** The token kept under `key`, made on first use. */
export function keptToken(memory: Memory, key = 'token'): string {
  const kept = memory.get(key);
  if (kept !== undefined && TOKEN_PATTERN.test(kept)) return kept;
  const token = newToken();
  memory.set(key, token);
  return token;
}
