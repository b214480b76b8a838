export { LIMITS } from './limits.ts';
export { createNode, type GameNode } from './node.ts';
export { StartupError, type RunningServer, type ServerOptions } from './options.ts';
export { createServer } from './server.ts';
export { SqliteStore } from './store/sqlite.ts';
export type { Append, Peers, Position, Signal, Store } from './store/store.ts';
