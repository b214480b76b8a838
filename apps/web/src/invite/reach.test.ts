import { expect, it } from 'vitest';
import { basesFor, reachOf } from './reach.ts';

it.each([
  ['device', ['localhost:3000', '127.0.0.1', '[::1]', '0.0.0.0', 'hunch.localhost']],
  [
    'network',
    ['192.168.1.20', '10.0.0.7', '172.31.0.1', '100.64.0.9', '[fd00::1]', 'laptop', 'laptop.local'],
  ],
  ['anyone', ['games.example.org', '172.32.0.1', '203.0.113.5', '[2001:db8::1]', '10.example.org']],
])('knows the addresses whose reach is: %s', (reach, hosts) => {
  for (const host of hosts) expect(reachOf(`http://${host}/`), host).toBe(reach);
});

it('prefers the public URL, then the page’s own address, then for localhost the machine’s', () => {
  const [local, lan, open] = ['http://localhost/', ['http://10.0.0.7/'], 'https://example.org/'];
  expect(basesFor(local, { lan, publicUrl: open })).toEqual([open]);
  expect(basesFor(open, { lan })).toEqual([open]);
  expect(basesFor(local, { lan })).toEqual(lan);
  expect(basesFor(local, { lan: [] })).toEqual([local]);
});
