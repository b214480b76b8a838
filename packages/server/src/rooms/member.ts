import type { MyView } from '@hunch/engine';
import type { Dismissal, ServerMessage } from '@hunch/protocol';

/** An event on its way out. One that goes to many sockets is the same object for all, so it is encoded once. */
export type Message = ServerMessage;

/** The sending half of a socket. */
export interface Sender {
  /** Its client has asked for `myPatch`. */
  readonly takesMyPatches?: boolean;
  send(message: Message): void;
  /** It has stopped reading, so that more would only pile up. */
  isBackedUp(): boolean;
}

/** One socket in one room. */
export interface Member {
  readonly playerId: string;
  /** What they typed on joining. The log does not keep a spectator's. */
  readonly typedName: string | undefined;
  /** It joined as a big screen. */
  readonly isScreen?: boolean;
  readonly sender: Sender;
  dismiss(dismissal: Dismissal): void;
  /** What the fan-out has sent them so far. */
  readonly sent: { view: number; audience: number; me: MyView | undefined; owedMe: boolean };
}
