import type { ServerMessage } from '@hunch/protocol';
import type { RoomView } from '@hunch/engine';
import { myPatched, patched } from './patch.ts';
import type { ClientState } from './state.ts';

type ViewMessage = Extract<ServerMessage, { event: 'room' | 'patch' | 'me' | 'myPatch' | 'audience' }>;

/** Holds the client's state, keeps its views in step with the server's, and tells subscribers. */
export class ClientStore {
  #state: ClientState = { connection: 'connecting', outbox: [] };
  /** A new room, held back until its `me` arrives. */
  #arriving?: Pick<ClientState, 'audience'> & { room: RoomView };
  readonly #listeners = new Set<(state: ClientState) => void>();

  get state(): ClientState {
    return this.#state;
  }

  subscribe(listener: (state: ClientState) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  update(changes: Partial<ClientState>): void {
    const keys = Object.keys(changes) as (keyof ClientState)[];
    if (keys.every((key) => changes[key] === this.#state[key])) return;
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener(this.#state);
  }

  apply({ event, payload }: ViewMessage): void {
    if (event === 'room' && payload.code !== this.#state.room?.code) {
      this.#arriving = { room: payload, audience: undefined };
    }
    const { room } = this.#arriving ?? this.#state;
    if (!room) return;
    switch (event) {
      case 'room':
        return this.#revise({ room: payload });
      case 'patch':
        return this.#revise({ room: patched(room, payload) });
      case 'audience':
        return this.#revise({ audience: payload });
      case 'myPatch':
        return this.update({ me: this.#state.me && myPatched(this.#state.me, payload) });
      case 'me': {
        const entering = this.#arriving && { ...this.#arriving, dismissal: undefined };
        this.#arriving = undefined;
        return this.update({ ...entering, me: payload });
      }
    }
  }

  /** The rest of a half-arrived room will not come. */
  forgetArrival(): void {
    this.#arriving = undefined;
  }

  #revise(changes: Pick<ClientState, 'room' | 'audience'>): void {
    if (this.#arriving) Object.assign(this.#arriving, changes);
    else this.update(changes);
  }
}
