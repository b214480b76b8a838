import type { Random } from '@hunch/engine';
import type { PictureSummary } from '@hunch/protocol';
import { LRUCache } from 'lru-cache';
import { versionOf } from './collection.ts';
import { isAddress, libraryIdIn, newAddressIn } from './ids.ts';
import type { Libraries } from './libraries.ts';
import type { Library, Picture } from './library.ts';
import { stop } from './refused.ts';

/** How each format's files begin, as Latin-1. What a request says of its type is ignored. */
const SIGNATURES = {
  'image/jpeg': /^\xff\xd8\xff/,
  // oxlint-disable-next-line no-control-regex -- A PNG begins with control bytes.
  'image/png': /^\x89PNG\r\n\x1a\n/,
  'image/webp': /^RIFF....WEBP/s,
};

/** Another node goes on serving a deleted picture for at most `ttl`. */
const CACHE = { maxSize: 64_000_000, ttl: 60_000 };

export function pictureIn(bytes: Buffer): Picture {
  const start = bytes.toString('latin1', 0, 12);
  const [type] =
    Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? stop('bad_picture');
  return { type, base64: bytes.toString('base64') };
}

/** A picture that the library has already keeps its address. */
export async function addPicture(library: Library, picture: Picture, random: Random): Promise<string> {
  const hash = versionOf(picture);
  const same = (await library.pictures.list()).find(({ version }) => version === hash);
  if (same) return same.id;
  await library.requireRoomForAnother('pictures');
  await library.requireSpace(picture.base64.length);
  const id = newAddressIn(library.id, random);
  await library.pictures.write(id, undefined, picture);
  return id;
}

export async function listPictures(library: Library): Promise<PictureSummary[]> {
  const listed = await library.pictures.list();
  const named = new Set<string>();
  const address = new RegExp(`${library.id}[a-z\\d]{20}`, 'g');
  for (const holders of listed.length > 0
    ? [library.saved('packs'), library.saved('lessons'), library.challenges]
    : []) {
    for (const { id } of await holders.list())
      for (const [found] of JSON.stringify((await holders.find(id)) ?? '').matchAll(address))
        named.add(found);
  }
  return listed
    .map(({ id, summary }): PictureSummary => ({ id, ...summary, ...(!named.has(id) && { unused: true }) }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** A roomful of phones asks for a picture at one moment. The store is asked once, and all are sent one buffer. */
export const pictureCache = (libraries: Libraries) =>
  new LRUCache<string, { type: string; bytes: Buffer }>({
    ...CACHE,
    sizeCalculation: ({ bytes }) => bytes.length,
    // A picture that is pushed out, or deleted, while it loads is still sent to those who wait for it.
    ignoreFetchAbort: true,
    async fetchMethod(id) {
      const picture = isAddress(id) ? await libraries.byId(libraryIdIn(id)).pictures.find(id) : undefined;
      return picture && { type: picture.type, bytes: Buffer.from(picture.base64, 'base64') };
    },
  });
