import { createServer } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { listen, type Listener } from './http/listen.ts';

export interface Meter {
  /** `startedAt` is by `performance.now()`. */
  answered(request: string, outcome: string, startedAt: number): void;
  appended(won: boolean): void;
}

interface Levels {
  rooms: () => number;
  sockets: () => number;
}

/** Served on a listener of its own, so that no proxy or tunnel in front of the game hands them to guests. */
export function createMetrics(levels: Levels) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const gauge = (name: string, help: string, level: () => number) => {
    const metric: Gauge = new Gauge({ name, help, registers, collect: () => metric.set(level()) });
  };
  gauge('hunch_rooms', 'Rooms in memory.', levels.rooms);
  gauge('hunch_sockets', 'Connected sockets.', levels.sockets);

  const requests = new Counter({
    name: 'hunch_requests_total',
    help: 'Requests answered.',
    labelNames: ['request', 'outcome'],
    registers,
  });
  const seconds = new Histogram({
    name: 'hunch_reply_seconds',
    help: 'Time from a request to its reply.',
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers,
  });
  const appends = new Counter({
    name: 'hunch_appends_total',
    help: 'Appends to a log, stored or lost to another node.',
    labelNames: ['outcome'],
    registers,
  });

  const meter: Meter = {
    answered(request, outcome, startedAt) {
      requests.inc({ request, outcome });
      seconds.observe((performance.now() - startedAt) / 1000);
    },
    appended: (won) => appends.inc({ outcome: won ? 'stored' : 'conflict' }),
  };

  const http = createServer(({ url }, response) => {
    if (url !== '/metrics') return void response.writeHead(404).end();
    void registry
      .metrics()
      .then((text) => response.setHeader('Content-Type', registry.contentType).end(text));
  });
  const serve = ({ port, host = '127.0.0.1' }: { port: number; host?: string }): Promise<Listener> =>
    listen(http, { port, host }, '--metrics-');

  return { meter, serve };
}
