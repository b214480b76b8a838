import { PROTOCOL, type HandshakeError, type Reply, type ServerMessage } from '@hunch/protocol';
import { io } from 'socket.io-client';

export interface TransportListener {
  opened(): void;
  received(message: ServerMessage): void;
  /** Any sign of life, a heartbeat included. */
  heard(): void;
  closed(refusal?: HandshakeError): void;
}

/** One attempt at a connection. It never reconnects, so nothing is buffered from one to the next. */
export interface Transport {
  send(name: string, payload: object, reply: (reply: Reply) => void): void;
  close(): void;
}

export type Dial = (listener: TransportListener) => Transport;

/** `server` is the address of the front page, base path included. */
export function dialSocket(server: string, token: string): Dial {
  const { origin, pathname } = new URL(server);
  let pollFirst = false;
  return (listener) => {
    const socket = io(origin, {
      path: `${pathname.replace(/\/$/, '')}/socket.io/`,
      auth: { token, protocol: PROTOCOL, myPatches: true },
      transports: pollFirst ? ['polling', 'websocket'] : ['websocket', 'polling'],
      tryAllTransports: true,
      reconnection: false,
      forceNew: true,
    });
    let outcome: 'silence' | 'failure' | 'success' = 'silence';
    socket.on('connect', () => {
      outcome = 'success';
      listener.opened();
    });
    socket.on('disconnect', () => listener.closed());
    socket.on('connect_error', (error: Error & { data?: { error?: HandshakeError } }) => {
      outcome = 'failure';
      listener.closed(error.data?.error);
    });
    socket.onAny((event, payload) => listener.received({ event, payload }));
    socket.io.on('ping', () => listener.heard());
    return {
      send: (name, payload, reply) => void socket.emit(name, payload, reply),
      close() {
        // Some proxies swallow a WebSocket without refusing it. Polling then leads, for as long as it works.
        pollFirst = pollFirst ? outcome === 'success' : outcome === 'silence';
        socket.off().offAny().disconnect();
      },
    };
  };
}
