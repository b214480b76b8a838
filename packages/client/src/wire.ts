import { PROTOCOL, type HandshakeError, type Reply, type ServerEvents } from '@hunch/protocol';
import { io } from 'socket.io-client';

export type Incoming = {
  [Name in keyof ServerEvents]: { event: Name; payload: Parameters<ServerEvents[Name]>[0] };
}[keyof ServerEvents];

export interface WireListener {
  opened(): void;
  received(message: Incoming): void;
  /** Any sign of life, a heartbeat included. */
  heard(): void;
  closed(refusal?: HandshakeError): void;
}

/** One attempt at a connection. It never reconnects, so nothing is buffered from one to the next. */
export interface Wire {
  send(name: string, payload: object, reply: (reply: Reply) => void): void;
  close(): void;
}

export type Dial = (listener: WireListener) => Wire;

/** `server` is the address of the front page, base path included. */
export function dialSocket(server: string, token: string): Dial {
  const { origin, pathname } = new URL(server);
  const transports = ['websocket', 'polling'];
  return (listener) => {
    const socket = io(origin, {
      path: `${pathname.replace(/\/$/, '')}/socket.io/`,
      auth: { token, protocol: PROTOCOL },
      transports: [...transports],
      tryAllTransports: true,
      reconnection: false,
      forceNew: true,
    });
    socket.on('connect', () => listener.opened());
    socket.on('disconnect', () => listener.closed());
    socket.on('connect_error', (error: Error & { data?: { error?: HandshakeError } }) =>
      listener.closed(error.data?.error),
    );
    socket.onAny((event, payload) => listener.received({ event, payload }));
    socket.io.on('ping', () => listener.heard());
    let answered = false;
    socket.io.once('open', () => (answered = true));
    socket.io.once('error', () => (answered = true));
    return {
      send: (name, payload, reply) => void socket.emit(name, payload, reply),
      close() {
        // Some proxies swallow a WebSocket without refusing it, so after silence the other transport leads.
        if (!answered) transports.reverse();
        socket.off().offAny().disconnect();
      },
    };
  };
}
