// What a person does on the page, by role and accessible name.

import type { Settings } from '@hunch/engine';
import jsQR from 'jsqr';
import type { Locator, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { openPage, servePage, type Device } from './browser.ts';
import { hostRoom, type Guest } from './guest.ts';

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name });
/** The kind of room among the host's tools, and not the lobby's Party mix. */
export const partyButton = (page: Page): Locator => page.getByRole('button', { name: 'Party', exact: true });
export const textbox = (page: Page, name: string): Locator => page.getByRole('textbox', { name });

/** Waits until the words are on the page itself, and not only in its live region. */
export async function sees(page: Page | Locator, words: string | RegExp): Promise<void> {
  const where = 'goto' in page ? page.locator('hunch-app') : page;
  await expect.poll(async () => (await where.innerText()).replace(/\s+/g, ' ')).toMatch(words);
}

async function send(page: Page, field: string, text: string | number): Promise<void> {
  await textbox(page, field).fill(String(text));
  await textbox(page, field).press('Enter');
}

/** A hint can show before the reply to its guess. The same number sent in between would be a double tap. */
export const lastGuessSettled = (page: Page): Promise<void> =>
  page.locator('[aria-busy=true]').waitFor({ state: 'detached' });

export async function guess(page: Page, text: string | number): Promise<void> {
  await lastGuessSettled(page);
  await send(page, 'Your guess', text);
}

export const ask = (page: Page, question: string): Promise<void> =>
  send(page, 'Ask the eight ball', question);

/** Through the door: a player if named, and otherwise a spectator. */
export async function enterRoom(link: string, name?: string, device?: Device): Promise<Page> {
  const page = await openPage(link, device);
  if (name) await textbox(page, 'Your name').fill(name);
  await button(page, name ? 'Join' : 'Just watch').click();
  await textbox(page, 'Ask the eight ball').waitFor();
  // For a moment the page takes a tap for the second of two.
  await page.locator('body:not(.tap-guard)').waitFor();
  return page;
}

/** The page of someone who is already in the room by socket, so that a test can also act and look as them. */
export async function pageOf(guest: Guest, site: string, device?: Device): Promise<Page> {
  const page = await openPage(`${site}r/${guest.view.code}`, { ...device, token: guest.token });
  await textbox(page, 'Ask the eight ball').waitFor();
  return page;
}

/** A server, and a room with no countdown that Ada hosts by socket. */
export async function aRoom(settings: Partial<Settings> = {}, name?: string) {
  const server = await servePage();
  const ada = await hostRoom(server.url, settings, name);
  return { server, ada, code: ada.view.code, link: `${server.site}r/${ada.view.code}` };
}

/** Starts a round and has the host find the number, so that a test can aim at it or avoid it. */
export async function scout(host: Guest): Promise<{ secret: number; miss: number; hint: string }> {
  await host.must('start');
  await expect
    .poll(() => host.view.phase === 'racing' && host.me.round === host.view.round?.number)
    .toBe(true);
  const secret = await host.findSecret();
  const { min } = host.view.settings;
  return secret > min
    ? { secret, miss: secret - 1, hint: 'The number is too small' }
    : { secret, miss: secret + 1, hint: 'The number is too large' };
}

/** Reads the QR code from a screenshot, as a phone's camera would. */
export async function scan(within: Page | Locator): Promise<string | undefined> {
  const { data, width, height } = PNG.sync.read(
    await within.getByRole('img', { name: 'QR code' }).screenshot(),
  );
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}
