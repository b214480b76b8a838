import { possibleSecrets, sizeOf, type Clue, type Mode, type Span } from '@hunch/engine';

const MOST_BARS = 101;
/** The line zooms in once what is left takes up less of it than this. */
const ZOOM_BELOW = 1 / 7;
const CLOSEST = 12;

export const overlaps = (a: Span, b: Span): boolean => a.from <= b.to && b.from <= a.to;

/** How far along a span the middle of a number lies, from 0 to 1. */
export const along = (span: Span, value: number): number =>
  Math.min(1, Math.max(0, (value + 0.5 - span.from) / sizeOf(span)));

export function hullOf(spans: readonly Span[]): Span | undefined {
  const [first, last] = [spans[0], spans.at(-1)];
  return first && last && { from: first.from, to: last.to };
}

/** The part of the range on show. It holds all that is possible, and stays put until that has become a sliver. */
export function frameFor(mode: Mode, clues: readonly Clue[]): Span {
  let frame = { from: mode.min, to: mode.max };
  for (const [index, { verdict }] of clues.entries()) {
    const left = hullOf(possibleSecrets(mode, clues.slice(0, index + 1)));
    if (!left || verdict === 'correct' || sizeOf(frame) <= CLOSEST) break;
    if (sizeOf(left) >= sizeOf(frame) * ZOOM_BELOW) continue;
    const size = Math.max(CLOSEST, Math.ceil(sizeOf(left) * 1.15) + 2);
    const centred = left.from - Math.floor((size - sizeOf(left)) / 2);
    const from = Math.max(mode.min, Math.min(centred, mode.max - size + 1));
    frame = { from, to: from + size - 1 };
  }
  return frame;
}

/** One bar a number where they fit, else equal shares. */
export function barsOf(frame: Span): Span[] {
  const count = Math.min(sizeOf(frame), MOST_BARS);
  const edge = (index: number) => frame.from + Math.floor((index * sizeOf(frame)) / count);
  return Array.from({ length: count }, (_, index) => ({ from: edge(index), to: edge(index + 1) - 1 }));
}
