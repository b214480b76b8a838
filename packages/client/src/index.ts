export { browserMemory } from './browser.ts';
export { RoomClient } from './room-client.ts';
export type { ClientState, Connection } from './state.ts';
export { keptToken, newToken, type Memory } from './token.ts';
export type { Dial, Wire, WireListener } from './wire.ts';
