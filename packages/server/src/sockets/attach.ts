import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { sourceOf } from '../http/source.ts';
import { LIMITS } from '../limits.ts';
import type { GameNode } from '../node.ts';
import type { ServerOptions } from '../options.ts';
import { Admission, type Identity } from './admission.ts';
import { forgetHandshake, onEvent, paceSocket } from './socket-io-internals.ts';
import { identify, isOriginAllowed, otherOrigins, refusal } from './handshake.ts';
import { encodeInSlices, isLong } from './long-reply.ts';
import { SocketSender } from './socket-sender.ts';

export function attachSockets(http: HttpServer, options: ServerOptions, node: GameNode): Server {
  const origins = otherOrigins(options);
  const io = new Server(http, {
    path: `${options.basePath ?? '/'}socket.io/`,
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    connectTimeout: 10_000,
    // Clients watch their own connection more closely. This only bounds how long rivals take a dead one for present.
    pingInterval: LIMITS.silenceMs / 2,
    pingTimeout: LIMITS.silenceMs / 2,
    // Polling, which a page on another site starts with, needs these headers. A WebSocket does not.
    cors: origins.length > 0 ? { origin: origins, credentials: true } : undefined,
    allowRequest: (request, answer) =>
      answer('This origin is not allowed.', isOriginAllowed(request, options)),
  });

  const admission = new Admission(node.limits);
  const connecting = new WeakSet<object>();
  const refusalOf = async (socket: Socket): Promise<Error | undefined> => {
    const playerId = identify(socket.handshake.auth);
    if (playerId instanceof Error) return playerId;
    const identity: Identity = { playerId, ...sourceOf(socket.request, options.trustProxy) };
    socket.data = identity;
    return (await admission.admit(socket, identity)) ? undefined : refusal('busy');
  };
  const answerHandshake = async (socket: Socket, answer: (error?: Error) => void) => {
    // socket.io would make a socket of every CONNECT packet that arrives before the first is answered.
    if (connecting.has(socket.conn)) return socket.conn.close(true);
    connecting.add(socket.conn);
    const error = await refusalOf(socket);
    if (error) connecting.delete(socket.conn);
    answer(error);
  };

  io.use((socket, next) => void answerHandshake(socket, next));
  io.on('connection', (socket) => serve(socket, node, admission));
  return io;
}

function serve(socket: Socket, node: GameNode, admission: Admission): void {
  const { playerId, ...source }: Identity = socket.data;
  const sender = new SocketSender(socket, socket.handshake.auth.myPatches === true);
  forgetHandshake(socket);
  const session = node.openSession(playerId, source, sender);

  paceSocket(socket, node);
  onEvent(socket, ({ data, id }) => {
    node.scheduler.countRequest();
    void session.handle(data?.[0], data?.[1]).then((reply) => {
      if (id !== undefined && isLong(reply))
        void encodeInSlices(reply, node.background).then((json) => sender.acknowledgeWithJson(id, json));
      else if (id !== undefined) sender.acknowledge(id, reply);
      if (session.isFlooding) socket.conn.close(true);
    });
  });

  socket.on('disconnect', () => {
    session.close();
    admission.release(socket, socket.data);
    // A client can leave the namespace and keep the connection, which nothing would then time out.
    socket.conn.close();
  });
}
