import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

interface Link {
  ends: Socket[];
  up: boolean;
  down: boolean;
}

/** A bad network between a client and a server on loopback, until the test ends. */
export async function startProxy(serverPort: number) {
  const links: Link[] = [];
  const server = createServer({ noDelay: true }, (near) => {
    if (proxy.offline) return void near.destroy();
    const far = connect({ host: '127.0.0.1', port: serverPort, noDelay: true });
    const link = { ends: [near, far], up: true, down: true };
    links.push(link);
    near.on('data', (data) => {
      if (proxy.swallowsWebSockets && /upgrade: websocket/i.test(String(data))) link.up = false;
      if (link.up) far.write(data);
    });
    far.on('data', (data) => link.down && near.write(data));
    near.on('error', () => {}).on('close', () => link.up && far.destroy());
    far.on('error', () => {}).on('close', () => link.down && near.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    /** New connections are turned away. */
    offline: false,
    swallowsWebSockets: false,
    /** The connections open now carry nothing more, not even their closing. */
    silence() {
      for (const link of links) link.up = link.down = false;
    },
    loseReplies() {
      for (const link of links) link.down = false;
    },
    cut() {
      for (const end of links.splice(0).flatMap(({ ends }) => ends)) end.destroy();
    },
  };
  onTestFinished(() => {
    server.close();
    proxy.cut();
  });
  return proxy;
}
