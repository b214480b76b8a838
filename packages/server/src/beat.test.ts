import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Beat, thisBeat } from './beat.ts';

let beat;
let done;
const send = (names) => {
  for (const name of names) beat.take(() => (beat.countRequest(), (done += name)));
};

beforeEach(() => {
  vi.useFakeTimers();
  [beat, done] = [new Beat(), ''];
});
afterEach(() => vi.useRealTimers());

it('runs the requests of a quiet node at once, however many heartbeats come, and sets no timer', () => {
  for (const names of ['abc', 'def', 'ghi']) {
    for (let heartbeats = 0; heartbeats < 100; heartbeats += 1) beat.take(() => {});
    send(names);
    expect(done.endsWith(names)).toBe(true);
    expect(vi.getTimerCount()).toBe(0);
    vi.advanceTimersByTime(20);
  }
});

it('gathers requests in order while it is busy, and then rests', () => {
  send('abcdefgh');
  expect(done).toBe('abcd');
  vi.advanceTimersByTime(25);
  send('i');
  expect(done).toBe('abcdefgh');
  vi.advanceTimersByTime(40);
  send('j');
  expect(done).toBe('abcdefghij');
  expect(vi.getTimerCount()).toBe(0);
});

it("runs an update no sooner than asked, and after that beat's requests have been stored", () => {
  beat.schedule(thisBeat() + 1, () => (done += ' update'));
  beat.schedule(thisBeat() + 21, () => (done += ' later'));
  send('abcd');
  beat.take(() => setImmediate(() => (done += ' stored')));

  vi.advanceTimersByTime(19);
  expect(done).toBe('abcd');
  vi.advanceTimersByTime(20);
  expect(done).toBe('abcd stored update');
  vi.advanceTimersByTime(20);
  expect(done).toBe('abcd stored update later');
});

it('counts a stall towards the time that requests have waited', () => {
  const began = thisBeat();
  send('abcdefgh');
  vi.spyOn(performance, 'now').mockReturnValue(began + 85);
  vi.advanceTimersByTime(25);
  expect([done, beat.since, thisBeat()]).toEqual(['abcdefgh', began, began + 80]);
});

it('has no timer once closed, whatever comes', () => {
  send('abcde');
  beat.schedule(5000, () => {});
  beat.close();
  send('fghijk');
  beat.schedule(5000, () => {});
  expect(vi.getTimerCount()).toBe(0);
});
