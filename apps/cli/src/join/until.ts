import type { ClientState, RoomClient } from '@hunch/client';

/** Resolves to the first state, the present one included, for which the condition holds. */
export function until(client: RoomClient, holds: (state: ClientState) => unknown): Promise<ClientState> {
  return new Promise((resolve) => {
    const check = (state: ClientState) => {
      if (!holds(state)) return;
      unsubscribe();
      resolve(state);
    };
    const unsubscribe = client.subscribe(check);
    check(client.state);
  });
}
