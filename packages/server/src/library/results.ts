import {
  BETWEEN_ENDS,
  reportOf,
  rowSteps,
  sheetWithout,
  talliesOf,
  withTypedNames,
  type ResultRow,
  type Sheet,
} from '@hunch/engine';
import { findTranslation } from '@hunch/packs/translated';
import { translateEnds } from '@hunch/packs/translated-scales';
import type { Body, ResultDetail, ResultSummary } from '@hunch/protocol';
import type { BackgroundQueue } from '../background-queue.ts';
import { DELETED, summaryOfResult, type Library, type Result } from './library.ts';
import { attendanceOf } from './pupils.ts';
import { stop } from './refused.ts';
import { classIn, requireClass } from './saved.ts';

const unlessDeleted = (result: Result | typeof DELETED) => (result === DELETED ? stop('not_found') : result);

export const getResult = (library: Library, id: string): Promise<Result> =>
  library.results.get(id).then(unlessDeleted);

export async function listResults(library: Library): Promise<ResultSummary[]> {
  const listed = await library.results.list();
  return listed
    .flatMap(({ id, summary }) => (summary ? { id, ...summary } : []))
    .sort((a, b) => b.startedAt - a.startedAt);
}

/** Rating every guess takes time, so the rows are made in the background. */
export async function marksOf(
  library: Library,
  sheets: Sheet[],
  classId: string | undefined,
  background: BackgroundQueue,
) {
  const rows: ResultRow[] = [];
  for (const steps of sheets.map(rowSteps)) {
    let step;
    while (!(step = await background.run(() => steps.next())).done) rows.push(...step.value);
  }
  const tallies = sheets.flatMap(talliesOf);
  const saved = classId && (await library.saved('classes').find(classId));
  const typedNames = tallies.map(({ typedName }) => typedName);
  const attendance = attendanceOf(saved ? classIn(saved.json) : { name: '', pupils: [] }, typedNames);
  return { rows, ...attendance, report: reportOf(tallies, rows) };
}

/** With the built-in questions and scales in that language, which no page's bundle holds. */
export function inLanguage<Marks extends { rows: ResultRow[] }>(marks: Marks, language: unknown): Marks {
  if (typeof language !== 'string') return marks;
  const translate = (text = '') =>
    findTranslation(text, language)?.translated.question ??
    translateEnds(text.split(BETWEEN_ENDS), language)?.join(BETWEEN_ENDS);
  const english = new Set(marks.rows.map(({ question }) => question));
  const translated = new Map([...english].map((text) => [text, translate(text) ?? text]));
  return { ...marks, rows: marks.rows.map((row) => ({ ...row, question: translated.get(row.question) })) };
}

export async function resultDetail(
  library: Library,
  id: string,
  background: BackgroundQueue,
): Promise<ResultDetail> {
  const result = await getResult(library, id);
  const summary = summaryOfResult(result);
  return { id, ...summary, ...(await marksOf(library, [result.sheet], summary.classId, background)) };
}

async function edit(library: Library, id: string, change: (result: Result) => Result): Promise<Result> {
  return unlessDeleted(await library.results.edit(id, (result) => change(unlessDeleted(result))));
}

export async function relabelResult(
  library: Library,
  id: string,
  changes: Body<'result'>,
): Promise<ResultSummary> {
  await requireClass(library, changes.classId);
  const result = await edit(library, id, (former) => ({ ...former, edits: { ...former.edits, ...changes } }));
  return { id, ...summaryOfResult(result) };
}

function requirePlayer({ players }: Sheet, badge: number): void {
  if (!players.some((player) => player.badge === badge)) stop('not_found');
}

export async function renameInResult(
  library: Library,
  id: string,
  badge: number,
  name: string,
): Promise<void> {
  await edit(library, id, ({ sheet, edits, ...result }) => {
    requirePlayer(sheet, badge);
    const typedNames = { ...edits.typedNames, [badge]: name };
    return { ...result, sheet: withTypedNames(sheet, typedNames), edits: { ...edits, typedNames } };
  });
}

export async function eraseFromResult(library: Library, id: string, badge: number): Promise<void> {
  await edit(library, id, ({ sheet, edits, ...result }) => {
    requirePlayer(sheet, badge);
    const { [badge]: _, ...typedNames } = edits.typedNames ?? {};
    return {
      ...result,
      sheet: sheetWithout(sheet, [badge]),
      edits: { ...edits, typedNames, erased: [...edits.erased, badge] },
    };
  });
}

export async function deleteResult(library: Library, id: string): Promise<void> {
  await library.results.edit(id, (result) => (result === DELETED ? stop('not_found') : DELETED));
}
