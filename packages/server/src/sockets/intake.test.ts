import { expect, it, onTestFinished, vi } from 'vitest';
import { Intake } from './intake.ts';

it('runs a lone job at once, gathers those that follow for a beat, and then rests', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const intake = new Intake();
  const done = [];
  const take = (name) => intake.take(() => done.push(name));

  for (const name of 'abc') take(name);
  expect(done).toEqual(['a']);
  vi.advanceTimersToNextTimer();
  expect(done).toEqual(['a', 'b', 'c']);
  vi.advanceTimersToNextTimer();
  expect(vi.getTimerCount()).toBe(0);
  take('d');
  expect(done.at(-1)).toBe('d');
});
