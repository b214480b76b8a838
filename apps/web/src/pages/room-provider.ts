import type { ClientState, RoomClient } from '@hunch/client';
import { ContextProvider } from '@lit/context';
import type { ReactiveElement } from 'lit';
import { roomContext } from '../services/contexts.ts';
import { roomStateOf, type RoomState } from '../services/room-state.ts';
import { announce } from '../ui/announce.ts';
import { narrate } from './narration.ts';

/** Gives an element's children the room as it is on show, narrates its changes, and redraws when the next is due. */
export class RoomProvider {
  readonly #provider: ContextProvider<typeof roomContext>;
  readonly #redraw: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement) {
    this.#provider = new ContextProvider(host, { context: roomContext });
    this.#redraw = () => host.requestUpdate();
  }

  provide(
    client: RoomClient,
    state: ClientState,
    was: RoomState | undefined,
    isScreen: boolean,
  ): RoomState | undefined {
    const now = roomStateOf({ client, redraw: this.#redraw }, state, was, isScreen);
    if (now) this.#provider.setValue(now);
    if (was && now) void narrate(was, now).then((lines) => lines.forEach(announce));
    clearTimeout(this.#timer);
    if (now?.until) this.#timer = setTimeout(this.#redraw, now.until - performance.now());
    return now;
  }
}
