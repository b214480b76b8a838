import { drawFrom, type Random } from './random.ts';

export const LEANS = ['yes', 'no', 'hazy'] as const;
export type Lean = (typeof LEANS)[number];

const LEAN_BY_ANSWER = new Map<string, Lean>([
  ['Signs point to yes.', 'yes'],
  ['Yes.', 'yes'],
  ['Reply hazy, try again.', 'hazy'],
  ['Without a doubt.', 'yes'],
  ['My sources say no.', 'no'],
  ['As I see it, yes.', 'yes'],
  ['You may rely on it.', 'yes'],
  ['Concentrate and ask again.', 'hazy'],
  ['Outlook not so good.', 'no'],
  ['It is decidedly so.', 'yes'],
  ['Better not tell you now.', 'hazy'],
  ['Very doubtful.', 'no'],
  ['Yes - definitely.', 'yes'],
  ['It is certain.', 'yes'],
  ['Cannot predict now.', 'hazy'],
  ['Most likely.', 'yes'],
  ['Ask again later.', 'hazy'],
  ['My reply is no.', 'no'],
  ['Outlook good.', 'yes'],
  ["Don't count on it.", 'no'],
]);

export const ANSWERS: readonly string[] = [...LEAN_BY_ANSWER.keys()];

export const drawAnswer = (random: Random): string => drawFrom(random, ANSWERS);

export const leanOf = (answer: string): Lean | undefined => LEAN_BY_ANSWER.get(answer);
