import { Protocol } from '@colyseus/core';
import { decode, Reflection } from '@colyseus/schema';
import { pack } from 'msgpackr';
import { Wire } from '../load/wire.ts';
import type { Target } from './target.ts';

type Reservation = Record<'processId' | 'roomId' | 'sessionId', string>;

interface StateDecoder {
  state: object & { players?: Map<string, { tries: number }> };
  decode(bytes: Uint8Array, cursor: { offset: number }): unknown;
}

const GUESS = Buffer.concat([Buffer.from([Protocol.ROOM_DATA]), pack('guess')]);

export const colyseus: Target = {
  name: 'Colyseus',
  command: (port) => ['dist/colyseus.js', String(port)],

  async enter(port, { room, name, onTries }) {
    const response = await fetch(
      `http://127.0.0.1:${port}/matchmake/${room ? `joinById/${room}` : 'create/race'}`,
      {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ name }),
      },
    );
    if (!response.ok) throw new Error(`Colyseus refused a seat: ${await response.text()}`);
    const { processId, roomId, sessionId } = (await response.json()) as Reservation;

    /** Verdicts come in the order of the guesses. */
    const waiting: (() => void)[] = [];
    const guess = (text: string, onVerdict: () => void) => {
      waiting.push(onVerdict);
      wire.send(Buffer.concat([GUESS, pack({ text })]));
    };

    let decoder: StateDecoder | undefined;
    let onJoined: () => void;
    const wire = new Wire(port, `/${processId}/${roomId}?sessionId=${sessionId}`, (message) => {
      const [code] = message;
      if (code === Protocol.ROOM_DATA) waiting.shift()?.();
      else if (code === Protocol.JOIN_ROOM) {
        if (onTries) decoder = decoderFrom(message);
        wire.send(Buffer.from([Protocol.JOIN_ROOM]));
      } else if (code === Protocol.ROOM_STATE || code === Protocol.ROOM_STATE_PATCH) {
        onJoined();
        decoder?.decode(message, { offset: 1 });
        decoder?.state.players?.forEach(({ tries }, playerId) => onTries?.(playerId, tries));
      }
    });
    await new Promise<void>((resolve) => (onJoined = resolve));
    return { room: roomId, playerId: sessionId, wire, guess };
  },
};

/** The state's description follows two short strings: a reconnection token and the serialiser's name. */
function decoderFrom(message: Buffer): StateDecoder {
  const cursor = { offset: 1 };
  for (let strings = 0; strings < 2; strings += 1) cursor.offset += 1 + message.readUInt8(cursor.offset);
  const length = decode.number(message, cursor);
  return Reflection.decode(message.subarray(0, cursor.offset + length), cursor);
}
