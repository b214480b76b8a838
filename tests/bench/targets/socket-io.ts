import { openSocketLine } from './socket-line.ts';
import type { Target } from './target.ts';

export const socketIo: Target = {
  name: 'socket.io',
  command: (port) => ['dist/socket-io.js', String(port)],

  async enter(port, { room, name, onTries }) {
    const readRow = (event: string, payload: unknown) => {
      const { playerId, tries = 0 } = payload as { playerId: string; tries?: number };
      if (event === 'tries') onTries?.(playerId, tries);
    };
    const { wire, emit, ask } = await openSocketLine(port, {}, onTries && readRow);
    const { code, playerId } = await ask('join', { code: room, name });
    return { room: code, playerId, wire, guess: (text, onVerdict) => emit('guess', { text }, onVerdict) };
  },
};
