import { expect, it } from 'vitest';
import { readInvitation } from './invitation.ts';

it.each([
  ['http://192.0.2.7:3000/r/KQXMT', 'http://192.0.2.7:3000/'],
  ['192.0.2.7:3000/r/kqxmt/', 'http://192.0.2.7:3000/'],
  ['party.test/games/Hunch/r/KQXMT/screen?x=1', 'https://party.test/games/Hunch/'],
  ['https://party.test/r/games/r/KQXMT', 'https://party.test/r/games/'],
  ['Join us at <https://party.test/r/KQXMT>!', 'https://party.test/'],
  ['kq-x mt', 'https://chosen.test/'],
  ['/r/KQXMT', 'https://chosen.test/'],
])('reads %j', (typed, server) => {
  expect(readInvitation(typed, 'https://chosen.test/')).toEqual({ server, code: 'KQXMT' });
});
