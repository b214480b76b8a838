import type { Logger } from 'pino';
import { StartupError, type ServerOptions } from '../options.ts';
import { SqliteStore } from './sqlite.ts';
import type { Store } from './store.ts';

export async function openStore(where: ServerOptions['store'], _log: Logger): Promise<Store> {
  if ('folder' in where) return new SqliteStore(where.folder);
  throw new StartupError('This build has no shared store: leave out --store.');
}
