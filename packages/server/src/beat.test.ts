import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Beat } from './beat.ts';

let beat;
let done;
const take = (names) => names.split('').forEach((name) => beat.take(() => done.push(name)));

beforeEach(() => {
  vi.useFakeTimers({ now: 1000 });
  [beat, done] = [new Beat(), []];
});
afterEach(() => vi.useRealTimers());

it('runs the requests of a quiet node at once, and sets no timer', () => {
  for (const names of ['abc', 'def', 'ghi']) {
    take(names);
    expect(done.join('').endsWith(names)).toBe(true);
    expect(vi.getTimerCount()).toBe(0);
    vi.advanceTimersByTime(20);
  }
});

it('gathers requests in order while it is busy, and then rests', () => {
  take('abcdefgh');
  expect(done.join('')).toBe('abcd');
  vi.advanceTimersByTime(25);
  take('i');
  expect(done.join('')).toBe('abcdefgh');
  vi.advanceTimersByTime(20);
  take('j');
  expect(done.join('')).toBe('abcdefghij');
  expect(vi.getTimerCount()).toBe(0);
});

it("runs an update no sooner than asked, and after that beat's requests have been stored", () => {
  beat.schedule(1001, () => done.push('update'));
  beat.schedule(1021, () => done.push('later'));
  take('abcd');
  beat.take(() => setImmediate(() => done.push('stored')));

  vi.advanceTimersByTime(19);
  expect(done.join('')).toBe('abcd');
  vi.advanceTimersByTime(20);
  expect(done.slice(4)).toEqual(['stored', 'update']);
  vi.advanceTimersByTime(20);
  expect(done.at(-1)).toBe('later');
});

it('counts a stall towards the time that requests have waited', () => {
  take('abcdefgh');
  vi.setSystemTime(1060);
  vi.advanceTimersByTime(25);
  expect([done.length, beat.since]).toEqual([8, 1000]);
});

it('goes on when the clock is put back', () => {
  take('abcdefgh');
  vi.setSystemTime(0);
  vi.advanceTimersByTime(25);
  take('i');
  vi.advanceTimersByTime(25);
  expect(done.join('')).toBe('abcdefghi');
});

it('leaves no timer behind when closed', () => {
  take('abcde');
  beat.schedule(5000, () => done.push('update'));
  beat.close();
  expect(vi.getTimerCount()).toBe(0);
});
