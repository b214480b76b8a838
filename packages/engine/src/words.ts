import type { Hint } from './hints.ts';

/** The exact words of the three classics. The terminal and the rooms both speak them from here. */
export const guessWords = {
  opening: (min: number, max: number) => `I am thinking of a number between ${min} and ${max}.`,
  prompt: 'What is your guess? ',
  hints: {
    too_small: 'The number is too small',
    too_large: 'The number is too large',
  } satisfies Record<Exclude<Hint, 'correct'>, string>,
  notANumber: (text: string) => `"${text}" is not a number!`,
  won: (tries: number) => `You have got it in ${tries} ${tries === 1 ? 'guess' : 'guesses'}!`,
  lost: 'Better luck next time!',
};

export const pickWords = {
  askName: 'What is your name?',
  prompt: (name: string, min: number, max: number) =>
    `${name}, please pick a number between ${min} and ${max}`,
  guessed: (value: number | string) => `You guessed ${value}`,
  secret: (secret: number) => `I was thinking of ${secret}`,
  won: (name: string) => `Congratulations, ${name}! You guessed my number!`,
  lost: (name: string) => `Better luck next time, ${name}`,
};

export const ballWords = {
  title: 'Magic 8 Ball',
  invite: 'Do you want to ask a question(yes/no)? ',
  prompt: 'What is your question?',
  question: (question: string) => `Question: ${question}`,
  answer: (answer: string) => ` Answer: ${answer}`,
  tooLong: 'Your question is too long. Be more concise.',
  goodbye: 'Goodbye',
};
