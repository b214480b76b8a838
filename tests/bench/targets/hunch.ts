import { randomBytes } from 'node:crypto';
import type { RoomView } from '@hunch/engine';
import { apply as applyPatch } from 'json-merge-patch';
import { openSocketLine } from './socket-line.ts';
import type { Target } from './target.ts';

/** A round that outlasts any run, and a number that nobody will hit. */
const SETTINGS = { max: 1_000_000, tries: 30, roundSeconds: 3600, countdownSeconds: 0, closingSeconds: 0 };

/** The mix, without its pauses. */
const HURRIED = { countdownSeconds: 0, autoSeconds: 1 };

type Rows = { players?: Record<string, { tries?: number } | null> };

let requests = 0;
/** As long as the ids that the page makes. */
export const newId = () => String((requests += 1)).padStart(12, '0');

export const hunch: Target = {
  name: 'Hunch',
  command: (port, data) => [
    ...'../../bin/hunch.js serve --host 127.0.0.1 --address-limit 0'.split(' '),
    '--port',
    String(port),
    '--data',
    data,
  ],

  async enter(port, { room, name, onTries, playsMix }) {
    const hostKey = playsMix && !room ? randomBytes(16).toString('hex') : undefined;
    let view = {};
    const readRows = (event: string, payload: unknown) => {
      if (event !== 'room' && event !== 'patch') return;
      if (hostKey) view = applyPatch(event === 'room' ? {} : view, payload as object);
      if (playsMix) return;
      for (const [playerId, row] of Object.entries((payload as Rows).players ?? {})) {
        if (row?.tries !== undefined) onTries?.(playerId, row.tries);
      }
    };
    const auth = { token: randomBytes(16).toString('hex'), protocol: 1, myPatches: true };
    const line = await openSocketLine(port, auth, onTries && readRows);
    const { wire, emit, ask } = line;
    const { code, playerId } = await (room
      ? ask('join', { code: room, name, role: name ? 'player' : 'spectator' })
      : ask('create', { name, hostKey, settings: playsMix ? HURRIED : SETTINGS }));

    return {
      room: code,
      playerId,
      wire,
      line,
      hostKey,
      view: () => view as RoomView,
      guess: (text, onVerdict) =>
        emit('guess', { id: newId(), round: 1, text }, ({ ok }) => ok && onVerdict()),
      startRound: () => ask('start', { id: newId() }),
      predict: (winner) => emit('predict', { round: 1, playerId: winner }),
      react: () => emit('react', { reaction: 'clap' }),
    };
  },
};
