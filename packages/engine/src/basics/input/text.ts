import { splitGraphemes } from 'unicode-segmenter/grapheme';

const BREAKS = /[\t-\r\u0085\u2028\u2029]+/g;
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\ufff9-\ufffb]/gu;
const PILE_OF_ACCENTS = /((?:\p{M}\p{Cf}*){4})[\p{M}\p{Cf}]+/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

// oxlint-disable-next-line no-control-regex -- A terminal's colour code starts with Escape.
const COLOUR_CODE = /\u001b\[[\d;:]*[mK]/g;

export const withoutColourCodes = (text: string): string => text.replace(COLOUR_CODE, '');

/** One trimmed line that cannot move a cursor, turn its neighbours around or spill over them. */
export function cleanText(typed: string): string {
  return withoutColourCodes(typed)
    .replace(BREAKS, ' ')
    .replace(UNSAFE, '')
    .replace(PILE_OF_ACCENTS, '$1')
    .trim();
}

export const withoutInvisibles = (text: string): string => text.replace(INVISIBLE, '');

export const isBlank = (text: string): boolean => /^[\s\p{M}]*$/u.test(withoutInvisibles(text));

/** The longest emoji takes 15 UTF-16 units. Unicode lets a chain of joined ones go on for ever, but it is drawn as many. */
const isOneGlyph = (cluster: string) => cluster.length <= 16;

/** Characters as a person counts them. Firefox 115 has no `Intl.Segmenter`. */
export const charactersOf = (text: string): string[] =>
  [...splitGraphemes(text)].flatMap((cluster) => (isOneGlyph(cluster) ? cluster : Array.from(cluster)));

/** No text has more characters than UTF-16 units, so most needs no segmenting. */
export const fitsIn = (text: string, characters: number): boolean =>
  text.length <= characters || charactersOf(text).length <= characters;

export const cutTo = (text: string, characters: number): string =>
  fitsIn(text, characters) ? text : charactersOf(text).slice(0, characters).join('');
