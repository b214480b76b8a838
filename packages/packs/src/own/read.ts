import { notationOf, withoutColourCodes, type Notation } from '@hunch/engine';
import {
  FILE_LIMITS,
  FileRefused,
  MEGABYTE,
  sheetTooLarge,
  type ColumnPreview,
  type FileProblem,
} from './file-problem.ts';
import { gridOfMarkdown, isTableRule } from './formats/markdown.ts';
import type { Grid } from './grid.ts';
import type { ChosenColumns } from './layout.ts';
import { tableOf, type Table } from './table.ts';

/** The rows as text, for `checkDraft`, and what was passed over. With `unclear_columns` come the columns to ask about. */
export type Reading = ({ ok: true } & Table) | { ok: false; problem: FileProblem; columns?: ColumnPreview[] };

interface Options {
  /** The reader's own. It decides what `1,500` is where the file does not. */
  locale?: string;
  columns?: ChosenColumns;
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Text, but no table: PDF, RTF, XML, SVG and HTML. */
const DOCUMENT = /^\s*(%PDF|\{\\rtf|<\?xml|<svg[\s>]|<!doctype|<html)/i;
/** Of compressed or raw data, a tenth or more are control characters. */
const MOST_CONTROLS = 0.04;

const MOODLE = /^\s*<(?:[^]{0,2000}<)?quiz[\s>]/;
const JSON_START = /^\s*(\/\/.*\n\s*)*(\{\s*["}]|\[\s*(["{[\]]|-?[\d.]+\s*[,\]]\s*(-?\d|$)))/;
const GIFT =
  /^(::[^\n]{0,200}::[^{}]{0,2000}\{|\$CATEGORY:)|\{\s{0,20}(#\s{0,20}[-=\d]|[=~][^{}]{1,2000}\}|(T|F|TRUE|FALSE)\})/m;

/** Goes by the bytes, whatever the file is called. */
export function readPackFile(file: Blob, options: Options = {}): Promise<Reading> {
  return read(file.size, options, async (notation) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (ZIP.every((byte, index) => bytes[index] === byte))
      return (await import('./formats/workbook.ts')).gridOfWorkbook(bytes, notation);

    const text = withoutColourCodes((await import('./formats/decode.ts')).decode(bytes));
    const start = text.slice(0, 2000);
    const controls = start.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0;
    if (controls > Math.max(2, start.length * MOST_CONTROLS)) throw new FileRefused({ cause: 'not_a_table' });
    return gridOfText(text, notation);
  });
}

export const readPackText = (pasted: string, options: Options = {}): Promise<Reading> =>
  read(pasted.length, options, (notation) => gridOfText(withoutColourCodes(pasted), notation));

async function gridOfText(whole: string, notation: Notation): Promise<Grid> {
  const text = unfenced(whole.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n'));
  const start = text.slice(0, 20_000);
  if (MOODLE.test(start)) return (await import('./formats/moodle.ts')).gridOfMoodle(text, notation);
  if (DOCUMENT.test(start)) throw new FileRefused({ cause: 'not_a_table' });
  if (JSON_START.test(start)) return (await import('./formats/json.ts')).gridOfJson(text, notation);
  if (start.split('\n').some(isTableRule)) return gridOfMarkdown(text, notation);
  if (GIFT.test(start)) return (await import('./formats/gift.ts')).gridOfGift(text, notation);
  return (await import('./formats/delimited.ts')).gridOfDelimited(text, notation);
}

/** A chat puts a file between two lines of backticks. The lines keep their numbers. */
const unfenced = (text: string) =>
  text.trimStart().startsWith('```') ? text.replace(/^```\w*[ \t]*$/gm, '') : text;

async function read(
  size: number,
  { locale = 'en', columns = {} }: Options,
  load: (notation: Notation) => Promise<Grid>,
): Promise<Reading> {
  const limit = FILE_LIMITS.megabytes;
  if (size > limit * MEGABYTE) return { ok: false, problem: { cause: 'too_large', limit } };
  try {
    const grid = await load(notationOf(locale));
    const { rows } = grid;
    if (rows.length > FILE_LIMITS.rows || rows.some((row) => row.length > FILE_LIMITS.columns))
      throw sheetTooLarge();
    return { ok: true, ...tableOf(grid, columns) };
  } catch (error) {
    if (!(error instanceof FileRefused)) throw error;
    return { ok: false, problem: error.problem, ...(error.columns && { columns: error.columns }) };
  }
}
