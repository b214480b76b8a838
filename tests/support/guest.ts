// A guest on plain socket.io-client, as an outside program would be: no outbox, and no reconnecting.

import { randomBytes } from 'node:crypto';
import type { AudienceView, MyView, RoomView, Settings } from '@hunch/engine';
import { apply } from 'json-merge-patch';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';

export const aToken = (): string => randomBytes(18).toString('base64url');

/** Loose, because tests also send what the protocol forbids. */
export type AnyReply = { ok: boolean } & Record<string, unknown>;

export class Guest {
  view!: RoomView;
  me!: MyView;
  audience?: AudienceView;
  /** Every event and reply, in order. */
  readonly heard: [name: string, payload: unknown][] = [];

  constructor(
    readonly socket: Socket,
    readonly token: string,
  ) {
    socket.onAny((name: string, payload: unknown) => this.heard.push([name, structuredClone(payload)]));
    socket.on('room', (view: RoomView) => (this.view = view));
    socket.on('patch', (patch: object) => (this.view = apply(this.view, patch) as RoomView));
    socket.on('me', (view: MyView) => (this.me = view));
    socket.on('audience', (view: AudienceView) => (this.audience = view));
  }

  get id(): string {
    return this.me.playerId;
  }

  /** Adds a fresh `id` unless the payload has one. */
  async send(name: string, payload: object = {}): Promise<AnyReply> {
    const id = randomBytes(6).toString('hex');
    const reply: AnyReply = await this.socket.timeout(15_000).emitWithAck(name, { id, ...payload });
    this.heard.push(['reply', reply]);
    return reply;
  }

  async must(name: string, payload: object = {}): Promise<AnyReply> {
    const reply = await this.send(name, payload);
    expect(reply, name).toMatchObject({ ok: true });
    return reply;
  }

  guess(text: string | number, more: object = {}): Promise<AnyReply> {
    return this.send('guess', { round: this.me.round, text: String(text), ...more });
  }

  /** Halves until it has the number, and returns it. For pace `free`, without a lie. */
  async findSecret(): Promise<number> {
    for (let { min, max } = this.view.settings; ;) {
      const value = Math.floor((min + max) / 2);
      const reply = await this.guess(value);
      expect(reply).toMatchObject({ ok: true });
      if (reply.verdict === 'correct') return value;
      if (reply.verdict === 'too_small') min = value + 1;
      else max = value - 1;
    }
  }

  events(name: string): unknown[] {
    return this.heard.filter(([heard]) => heard === name).map(([, payload]) => payload);
  }
}

/** Rejects with the `connect_error` if the handshake is refused. Hangs up when the test ends. */
export function connect(
  url: string,
  token = aToken(),
  options: Partial<ManagerOptions> & { auth?: object } = {},
) {
  const { origin, pathname } = new URL(url);
  const socket = io(origin, {
    path: `${pathname.replace(/\/$/, '')}/socket.io/`,
    auth: { token, protocol: 1 },
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  const guest = new Guest(socket, token);
  return new Promise<Guest>((resolve, reject) =>
    socket.on('connect', () => resolve(guest)).on('connect_error', reject),
  );
}

/** A seated host in a new room, with no countdown. */
export async function hostRoom(url: string, settings: Partial<Settings> = {}, name = 'Ada'): Promise<Guest> {
  const host = await connect(url);
  await host.must('create', { name, settings: { countdownSeconds: 0, ...settings } });
  return host;
}

/** A player if named, and otherwise a spectator. */
export async function joinRoom(url: string, code: string, name?: string, token?: string): Promise<Guest> {
  const guest = await connect(url, token);
  await guest.must('join', { code, name, role: name ? 'player' : 'spectator' });
  return guest;
}
