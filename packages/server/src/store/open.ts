import type { Logger } from 'pino';
import type { ServerOptions } from '../options.ts';
import { SqliteStore } from './sqlite.ts';
import type { Store } from './store.ts';

export async function openStore(where: ServerOptions['store'], log: Logger): Promise<Store> {
  if ('folder' in where) return new SqliteStore(where.folder);
  // Loaded here, so that a server on the embedded store never pays for the Redis client.
  const { RedisStore } = await import('./redis.ts');
  return RedisStore.open(where.url, log);
}
