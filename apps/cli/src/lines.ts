import type { Readable } from 'node:stream';

/** In UTF-16 units. A longer line is cut and marked, so that its start cannot pass for the whole. */
const LINE_LIMIT = 10_000;

const cut = (line: string) => (line.length > LINE_LIMIT ? `${line.slice(0, LINE_LIMIT)}…` : line);

/** Lines that end in LF, CRLF or the end of input. Not readline, which has no limit on a line's length. */
export async function* linesOf(input: Readable): AsyncGenerator<string, undefined> {
  let partial = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const lines = `${partial}${chunk}`.split(/\r?\n/).map(cut);
    partial = lines.pop() ?? '';
    yield* lines;
  }
  if (partial !== '') yield partial;
}
