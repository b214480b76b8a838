import { renderUnicodeCompact } from 'uqr';
import { stripVTControlCharacters } from 'node:util';
import { expect, it } from 'vitest';
import { banner } from './banner.ts';

const localUrl = 'http://localhost:3000/';
const lanUrls = ['http://192.0.2.7:3000/', 'http://198.51.100.7:3000/'];

const printed = (...args) => stripVTControlCharacters(banner(...args)).replace(/^ {2}/gm, '');
const qrOf = (url) => renderUnicodeCompact(url, { border: 2 });

it('offers every network, says how far they reach, and draws the likeliest', () => {
  const text = printed({ localUrl, lanUrls });
  for (const part of [localUrl, ...lanUrls, 'this network only', qrOf(lanUrls[0])])
    expect(text).toContain(part);
});

it('offers only the public URL when there is one', () => {
  const text = printed({ localUrl, lanUrls }, 'https://party.test/');
  expect(text).toContain(qrOf('https://party.test/'));
  expect(text).not.toContain(lanUrls[0]);
});

it('draws no code that a phone could not follow', () => {
  const text = printed({ localUrl, lanUrls: [] });
  expect(text).toContain('Phones cannot join');
  expect(text).not.toContain('█');
});
