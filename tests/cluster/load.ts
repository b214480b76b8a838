// Steady play on real nodes, and what it costs them and their Redis.

import { setTimeout as pause } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { aToken, type AnyReply } from '../support/guest.ts';
import { startHunch } from '../support/process.ts';
import { DURABLE, freePort, RedisServer } from '../support/redis.ts';
import { startRelay } from './relay.ts';

export interface Load {
  nodes: number;
  rooms: number;
  /** In each room, dealt round the nodes. */
  players: number;
  spectators?: number;
  guessEveryMs: number;
  seconds: number;
  /** Redis syncs every append to disk, and is this much further away. */
  distanceMs?: number;
}

/** So wide that a round outlasts the load. */
const SETTINGS = { max: 1_000_000, tries: 30, countdownSeconds: 0, closingSeconds: 0, roundSeconds: 3600 };
const GOLDEN_RATIO = 0.618_033_988_75;

const send = (socket: Socket, name: string, payload: object): Promise<AnyReply> =>
  socket.timeout(15_000).emitWithAck(name, payload);

async function must(socket: Socket, name: string, payload: object): Promise<AnyReply> {
  const reply = await send(socket, name, payload);
  if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply)}`);
  return reply;
}

export async function runLoad(load: Load) {
  const cleanups: (() => unknown)[] = [];
  try {
    const { redis, nodes } = await startServers(load, cleanups);
    const traffic = { bytes: 0 };
    let turn = 0;
    const connect = () => {
      const socket = io(nodes[turn++ % nodes.length]?.url, {
        auth: { token: aToken(), protocol: 1 },
        transports: ['websocket'],
        reconnection: false,
        forceNew: true,
      });
      socket.io.engine.on('data', (data) => (traffic.bytes += String(data).length));
      cleanups.push(() => socket.disconnect());
      return socket;
    };
    const count = async () => ({ ...(await readCounters(redis, nodes)), sentBytes: traffic.bytes });

    const empty = await count();
    const players: Socket[] = [];
    for (let room = 0; room < load.rooms; room += 1) players.push(...(await openRoom(load, connect)));
    const before = await count();
    const replies = await play(load, players);
    return { ...replies, empty, before, after: await count() };
  } finally {
    for (const cleanup of cleanups.toReversed()) await cleanup();
  }
}

async function startServers({ nodes: count, distanceMs }: Load, cleanups: (() => unknown)[]) {
  const redis = await RedisServer.start(distanceMs ? DURABLE : []);
  cleanups.push(() => redis.stop());
  const relay = distanceMs ? await startRelay([redis.port], distanceMs) : undefined;
  cleanups.push(() => relay?.close());
  const nodes = [];
  while (nodes.length < count) {
    const metrics = await freePort();
    const store = `redis://127.0.0.1:${(relay ?? redis).port}`;
    const node = await startHunch(['--store', store, '--address-limit', '0', '--metrics-port', `${metrics}`]);
    cleanups.push(() => node.stop());
    nodes.push({ url: node.url, metrics });
  }
  return { redis, nodes };
}

async function openRoom({ players: seats, spectators = 0 }: Load, connect: () => Socket): Promise<Socket[]> {
  const host = connect();
  const { code } = await must(host, 'create', { name: 'Host', settings: SETTINGS });
  const sockets = [host];
  while (sockets.length < seats + spectators) {
    const arrivals = Array.from({ length: Math.min(50, seats + spectators - sockets.length) }, () => {
      const socket = connect();
      const seat = sockets.push(socket);
      return must(socket, 'join', seat <= seats ? { code, name: `P${seat}` } : { code, role: 'spectator' });
    });
    await Promise.all(arrivals);
  }
  await must(host, 'start', { id: 'start' });
  return sockets.slice(0, seats);
}

/** Guesses go out on time whether or not earlier ones were answered, so a slow server gets no respite. */
async function play({ guessEveryMs, seconds }: Load, players: Socket[]) {
  const times: number[] = [];
  let refused = 0;
  const guess = async (socket: Socket, at: number) => {
    await pause(at);
    const sentAt = performance.now();
    const reply = await send(socket, 'guess', { id: `${at}`, round: 1, text: `${Math.round(at)}` });
    times.push(performance.now() - sentAt);
    if (!reply.ok && reply.error !== 'already_found') refused += 1;
  };
  const guesses = players.flatMap((socket, seat) =>
    Array.from({ length: (seconds * 1000) / guessEveryMs }, (_, count) =>
      guess(socket, (count + ((seat * GOLDEN_RATIO) % 1)) * guessEveryMs),
    ),
  );
  await Promise.all(guesses);
  return { times: times.toSorted((a, b) => a - b), refused };
}

async function readCounters(redis: RedisServer, nodes: { metrics: number }[]) {
  const pages = nodes.map(({ metrics }) => fetch(`http://127.0.0.1:${metrics}/metrics`));
  const texts = await Promise.all(pages.map(async (page) => (await page).text()));
  texts.push(String(await redis.call('INFO')));
  const lines = texts.flatMap((text) => text.split(/\r?\n/).map((line) => line.split(/[ :]/)));
  const total = (name: string) =>
    lines.reduce((sum, [key, value]) => sum + (key === name ? Number(value) : 0), 0);
  return {
    seconds: performance.now() / 1000,
    appends: total('hunch_appends_total{outcome="stored"}'),
    conflicts: total('hunch_appends_total{outcome="conflict"}'),
    nodeCpuSeconds: total('process_cpu_seconds_total'),
    nodeBytes: total('process_resident_memory_bytes'),
    redisCpuSeconds: total('used_cpu_sys') + total('used_cpu_user'),
    redisBytes: total('used_memory'),
  };
}
