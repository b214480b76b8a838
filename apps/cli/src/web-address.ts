import type { Kind } from './flag.ts';

/** A bare name, an IP address or a `.local` name: somewhere that has no certificate. */
const NEARBY = /^([^.]+|[\d.]+|.+\.local)$/;

/** Reads an address as a browser's address bar does, where the scheme may be left out. */
export function readWebAddress(text: string): URL | undefined {
  const hasScheme = text.includes('://');
  const plain = URL.parse(hasScheme ? text : `http://${text}`);
  if (
    text.startsWith('/') ||
    !plain ||
    !/^https?:$/.test(plain.protocol) ||
    plain.username ||
    /^https?$/.test(plain.hostname)
  ) {
    return undefined;
  }
  return hasScheme || plain.port || NEARBY.test(plain.hostname) ? plain : new URL(`https://${text}`);
}

/** The address of a front page, which ends with a slash. */
export const frontPage: Kind<string> = {
  needs: 'a web address, such as https://party.example.com/',
  read(text) {
    const url = readWebAddress(text);
    return url && url.origin + url.pathname.replace(/\/*$/, '/');
  },
};
