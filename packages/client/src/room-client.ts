import type { RoomView } from '@hunch/engine';
import {
  fail,
  TEXT_LIMIT,
  type ChangeName,
  type Dismissal,
  type HandshakeError,
  type Payload,
  type Reply,
  type RequestName,
} from '@hunch/protocol';
import { apply } from 'json-merge-patch';
import { onWaking } from './browser.ts';
import { Line } from './line.ts';
import { Outbox, type Letter } from './outbox.ts';
import type { ClientState } from './state.ts';
import { randomHex } from './token.ts';
import { dialSocket, type Dial, type Incoming } from './wire.ts';

export type ClientOptions =
  /** `server` is the address of the front page, base path included. */
  | { server: string; token: string }
  /** A network of the caller's own making, for tests and simulations. */
  | { dial: Dial; jitter?: () => number };

const REJOIN_RETRY_MS = 1000;

const needsRoom = ({ name }: Letter) => name !== 'create' && name !== 'join' && name !== 'peek';
const isTransient = (reply: Reply) => !reply.ok && ['unavailable', 'rate_limited'].includes(reply.error);

/** One person's connection to one room at a time. It keeps their seat and their requests over any outage. */
export class RoomClient {
  #state: ClientState = { connection: 'connecting', outbox: [] };
  /** The server knows the current wire to be in our room. */
  #joined = false;
  #rejoinTimer?: ReturnType<typeof setTimeout>;
  /** A new room's view, held until its `me` arrives. */
  #arriving?: RoomView;
  readonly #listeners = new Set<(state: ClientState) => void>();
  readonly #closing = new AbortController();
  readonly #line: Line;
  readonly #outbox = new Outbox(
    (letter) => this.#post(letter),
    (outbox) => this.#update({ outbox }),
  );

  constructor(options: ClientOptions) {
    this.#line = new Line(
      'dial' in options ? options.dial : dialSocket(options.server, options.token),
      {
        up: () => void this.#rejoin(),
        down: (refusal) => this.#lose(refusal),
        received: (message) => this.#receive(message),
      },
      ('dial' in options && options.jitter) || Math.random,
    );
    onWaking(() => this.wake(), this.#closing.signal);
  }

  get state(): ClientState {
    return this.#state;
  }

  subscribe(listener: (state: ClientState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The time by the server's clock. */
  now(): number {
    return this.#line.now();
  }

  /** Waits for a line if need be. `join` with role `player` is also how a spectator takes a seat. */
  enter<Name extends 'create' | 'join' | 'peek'>(name: Name, payload: Payload<Name>): Promise<Reply<Name>> {
    return this.#enqueue(name, payload);
  }

  /** Changes the room exactly once, however often the line drops before the reply. */
  send<Name extends ChangeName>(name: Name, payload: Omit<Payload<Name>, 'id'>): Promise<Reply<Name>> {
    return this.#enqueue(name, payload, randomHex(6));
  }

  /** Aims at the round and turn on show, so that a guess which arrives late is not charged to the next. */
  guess(text: string): Promise<Reply<'guess'>> {
    const round = this.#state.room?.round;
    return this.send('guess', { text, round: round?.number ?? 0, turn: round?.turn });
  }

  /** Tried once: these change nothing that is stored. */
  async request<Name extends 'roster' | 'results' | 'predict' | 'react'>(
    name: Name,
    payload: Payload<Name>,
  ): Promise<Reply<Name>> {
    const reply = await this.#line.request(name, payload);
    return reply ?? fail('unavailable', 'There is no connection right now.');
  }

  wake(): void {
    this.#line.wake();
  }

  /** Hangs up. The seat stays. */
  close(): void {
    this.#closing.abort();
    this.#line.close();
    clearTimeout(this.#rejoinTimer);
    this.#outbox.abandon(fail('unavailable', 'The connection was closed.'));
  }

  async #enqueue<Name extends RequestName>(name: Name, payload: object, id?: string): Promise<Reply<Name>> {
    if (this.#closing.signal.aborted) return fail('unavailable', 'The connection was closed.');
    // The server hangs up on an oversized message, which would then be sent again for ever.
    if (Object.values(payload).some((value) => typeof value === 'string' && value.length > TEXT_LIMIT)) {
      return fail('bad_request', `That is too long: the limit is ${TEXT_LIMIT} characters.`);
    }
    return (await this.#outbox.add(name, payload, id)) as Reply<Name>;
  }

  async #post(letter: Letter): Promise<Reply | undefined> {
    // Nothing overtakes a rejoin, not even the way into another room.
    if (this.#state.room && !this.#joined) return undefined;
    const reply = await this.#line.request(letter.name, letter.payload as Payload<RequestName>);
    if (!reply) return undefined;

    if (!reply.ok && reply.error === 'unavailable') this.#update({ connection: 'unavailable' });
    else if (this.#state.connection === 'unavailable' && reply.ok) this.#update({ connection: 'online' });

    if (!needsRoom(letter)) {
      if (reply.ok && letter.name !== 'peek') this.#joined = true;
      return reply.ok || reply.error !== 'unavailable' ? reply : undefined;
    }
    if (isTransient(reply)) return undefined;
    if (letter.name !== 'leave') return reply;
    this.#exit({ reason: 'left', message: 'You left the room.' });
    return { ok: true };
  }

  async #rejoin(): Promise<void> {
    clearTimeout(this.#rejoinTimer);
    const { room, me, outbox } = this.#state;
    this.#joined = false;
    if (room && me) {
      // If a request to give up the seat was stored but not answered, do not take the seat again.
      const standing = outbox.some(({ name }) => name === 'leave' || name === 'standUp');
      const role = standing ? 'spectator' : me.role;
      const join = (role: typeof me.role) =>
        this.#line.request('join', { code: room.code, name: me.name, role });
      let reply = await join(role);
      if (reply?.ok === false && ['room_locked', 'room_full'].includes(reply.error))
        reply = await join('spectator');
      if (!reply) return;
      if (reply.ok) this.#joined = true;
      else if (isTransient(reply) || reply.error === 'room_full') {
        this.#rejoinTimer = setTimeout(() => void this.#rejoin(), REJOIN_RETRY_MS);
        return this.#update({ connection: reply.error === 'unavailable' ? 'unavailable' : 'busy' });
      } else this.#exit({ reason: reply.error === 'removed' ? 'removed' : 'gone', message: reply.message });
    }
    this.#update({ connection: 'online' });
    this.#outbox.flush();
  }

  #lose(refusal?: HandshakeError): void {
    this.#joined = false;
    clearTimeout(this.#rejoinTimer);
    if (refusal === undefined || refusal === 'busy')
      return this.#update({ connection: refusal ?? 'offline' });
    this.#update({ connection: 'outdated' });
    this.close();
  }

  #receive(message: Incoming): void {
    const { room } = this.#state;
    switch (message.event) {
      case 'room':
        if (room?.code === message.payload.code) this.#update({ room: message.payload });
        else this.#arriving = message.payload;
        return;
      case 'patch':
        // `apply` mutates what it is given.
        if (room) this.#update({ room: apply(structuredClone(room), message.payload) as RoomView });
        return;
      case 'me': {
        const entering = this.#arriving && {
          room: this.#arriving,
          dismissal: undefined,
          audience: undefined,
        };
        this.#arriving = undefined;
        if (room || entering) this.#update({ ...entering, me: message.payload });
        return;
      }
      case 'audience':
        return this.#update({ audience: message.payload });
      case 'dismissed':
        return this.#exit(message.payload);
      case 'store':
        return this.#update({ connection: message.payload.available ? 'online' : 'unavailable' });
      case 'rewound':
        this.#update({ rewound: message.payload });
        // Our seat may be among what was lost.
        return void this.#rejoin();
    }
  }

  #exit(dismissal: Dismissal): void {
    this.#joined = false;
    this.#update({ room: undefined, me: undefined, audience: undefined, dismissal });
    this.#outbox.abandon(
      fail('not_in_room', dismissal.message),
      (letter) => needsRoom(letter) && letter.name !== 'leave',
    );
  }

  #update(changes: Partial<ClientState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener(this.#state);
  }
}
