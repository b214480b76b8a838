import { styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];

/** Leaves text plain unless standard output is a terminal that wants colour, so NO_COLOR is honoured. */
export const paint = (style: Style, text: string): string =>
  styleText(style, text, { stream: process.stdout });
