export { LIMITS } from './limits.ts';
export { createNode, type GameNode } from './node.ts';
export { StartupError, type RunningServer, type ServerOptions } from './options.ts';
export { eventsEntry, isSnapshotDue, replayEntries, snapshotEntry, type Replayed } from './rooms/entries.ts';
export type { Message } from './rooms/member.ts';
export { createServer } from './server.ts';
export { openStore } from './store/open.ts';
export { SqliteStore } from './store/sqlite.ts';
export { LEASE_MS, type Append, type Peers, type Position, type Signal, type Store } from './store/store.ts';
