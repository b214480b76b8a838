import type { ClientState, RoomClient } from '@hunch/client';
import type { MyView, RoomView } from '@hunch/engine';
import { HunchElement } from '../ui/element.ts';

/** One person's stay in a room: the client, and its state at one moment. */
export interface Visit extends ClientState {
  client: RoomClient;
  room: RoomView;
  me: MyView;
}

export const isHost = ({ room, me }: Visit): boolean => room.hostId === me.playerId;

/** A part of the room's page. Its parent hands it a new `visit` on every change. */
export class VisitElement extends HunchElement {
  static override properties = { visit: { attribute: false } };
  declare visit: Visit;
}
