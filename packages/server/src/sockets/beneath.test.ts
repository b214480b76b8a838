import { once } from 'node:events';
import { createServer } from 'node:http';
import { Socket as TcpSocket } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { directLine, forgetHandshake, onEvent, unsentBytes } from './beneath.ts';
import { SocketOutlet } from './outlet.ts';

async function connected(transports) {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const server = new Server(http);
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports, reconnection: false });
  onTestFinished(() => {
    client.disconnect();
    http.closeAllConnections();
    return server.close();
  });
  const heard = [];
  client.onAny((_event, payload) => heard.push(payload));
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
  return { socket, client, heard, outlet: new SocketOutlet(socket) };
}

describe('what is used beneath socket.io', () => {
  it('finds the TCP socket of a WebSocket, but not while packets wait or after the close', async () => {
    const { socket } = await connected(['websocket']);
    expect(directLine(socket)).toBeInstanceOf(TcpSocket);
    expect(directLine(socket)).toBe(socket.request.socket);

    socket.emit('first');
    socket.emit('second');
    expect(directLine(socket)).toBeUndefined();
    await expect.poll(() => directLine(socket)).toBeDefined();
    socket.conn.close();
    expect(directLine(socket)).toBeUndefined();
  });

  it('leaves a polling client on the ordinary path', async () => {
    expect(directLine((await connected(['polling'])).socket)).toBeUndefined();
  });

  it.each([[['websocket']], [['polling']], [['polling', 'websocket']]])(
    "keeps its frames in order with socket.io's own packets, over %j",
    async (transports) => {
      const { socket, client, heard, outlet } = await connected(transports);
      forgetHandshake(socket);
      const sent = [];
      for (let turn = 0; turn < 60; turn += 1) {
        for (let step = 0; step < 5; step += 1) {
          const payload = { number: sent.length };
          sent.push(payload);
          if (step < 3 && (turn >> step) & 1) socket.emit('patch', payload);
          else outlet.send({ event: step === 3 ? 'me' : 'patch', payload });
        }
        // What follows `me` is held until the end of the tick.
        await new Promise((resolve) => process.nextTick(resolve));
        await expect.poll(() => heard.length, { interval: 1 }).toBeGreaterThanOrEqual(sent.length - 10);
      }
      await expect.poll(() => heard).toEqual(sent);
      await expect.poll(() => client.io.engine.transport.name).toBe(transports.at(-1));
    },
  );

  it.each([['websocket'], ['polling']])(
    'takes events and acknowledges them, after `me`, over %s',
    async (transport) => {
      const { socket, client, heard, outlet } = await connected([transport]);
      const events = [];
      onEvent(socket, ({ data, id }) => {
        events.push(data);
        if (id === undefined) return;
        outlet.send({ event: 'me', payload: 'first' });
        outlet.acknowledge(id, { ok: true });
      });
      client.emit('unanswered', 1);
      expect(await client.emitWithAck('asked', 2).then((reply) => [...heard, reply])).toEqual([
        'first',
        { ok: true },
      ]);
      expect(events).toEqual([
        ['unanswered', 1],
        ['asked', 2],
      ]);
    },
  );

  it.skipIf(process.platform === 'win32')("writes past Node's stream while the kernel has room", async () => {
    const { socket, heard, outlet } = await connected(['websocket']);
    const write = vi.spyOn(directLine(socket), 'write');
    outlet.send({ event: 'patch', payload: 'direct' });
    await expect.poll(() => heard).toEqual(['direct']);
    expect(write).not.toHaveBeenCalled();
  });

  it('frames every length, on both sides of each change of header', async () => {
    const { heard, outlet } = await connected(['websocket']);
    const overhead = '42["patch",""]'.length + Buffer.byteLength('🎱');
    const sent = [124, 125, 126, 127, 65_535, 65_536, 200_000].map(
      (bytes) => `🎱${'x'.repeat(bytes - overhead)}`,
    );
    for (const payload of sent) outlet.send({ event: 'patch', payload });
    await expect.poll(() => heard).toEqual(sent);
  });

  it.each([['websocket'], ['polling']])('counts what %s has yet to send', async (transport) => {
    const { socket, heard, outlet } = await connected([transport]);
    const message = { event: 'patch', payload: 'x'.repeat(500_000) };
    let count = 0;
    for (; unsentBytes(socket) < 1_000_000 && count < 200; count += 1) outlet.send(message);
    expect(unsentBytes(socket)).toBeGreaterThanOrEqual(1_000_000);
    expect(outlet.isBackedUp()).toBe(true);

    await expect.poll(() => heard.length).toBe(count);
    await expect.poll(() => unsentBytes(socket)).toBe(0);
  });

  it('lets the request and the handshake be collected, and the socket works on to its close', async () => {
    const { socket, client } = await connected(['websocket']);
    const held = [new WeakRef(socket.request), new WeakRef(socket.handshake)];
    const tcp = directLine(socket);
    const listeners = tcp.listenerCount('close');
    forgetHandshake(socket);
    expect(tcp.listenerCount('close')).toBe(listeners - 1);

    socket.on('echo', (text, reply) => reply(text));
    expect(await client.emitWithAck('echo', 'hello')).toBe('hello');
    setFlagsFromString('--expose-gc');
    runInNewContext('gc')();
    expect(held.map((reference) => reference.deref() !== undefined)).toEqual([false, false]);

    tcp.destroy();
    await once(socket, 'disconnect');
  });
});
