import { randomInt } from 'node:crypto';

export const drawSecret = (): number => randomInt(1_000_001);

export function verdictOn(text: string, secret: number): string {
  const value = Number(text);
  return value === secret ? 'correct' : value < secret ? 'too_small' : 'too_large';
}
