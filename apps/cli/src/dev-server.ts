// The server half of `npm run dev`. Vite serves the page, and passes the rest on to here.
import { createServer } from '@hunch/server';

const { hostname, port } = new URL(process.env.HUNCH_DEV_SERVER ?? '');
await createServer({
  host: hostname,
  port: Number(port),
  store: { folder: '.scratch/dev' },
  logLevel: 'debug',
});
