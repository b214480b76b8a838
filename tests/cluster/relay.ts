import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Passes each connection on to the next of these loopback ports: a load balancer, or a longer wire. */
export async function startRelay(ports: number[], delayMs = 0) {
  const sockets = new Set<Socket>();
  let turn = 0;
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: ports[turn++ % ports.length] ?? 0, noDelay: true });
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => {}).on('close', () => [near, far].forEach((end) => end.destroy()));
    }
    far.pipe(near);
    if (delayMs === 0) near.pipe(far);
    else near.on('data', (data) => setTimeout(() => far.write(data), delayMs));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    /** Those open now stay open and carry nothing more, as when a firewall forgets them. */
    swallow() {
      for (const socket of sockets) socket.unpipe().removeAllListeners('data');
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
