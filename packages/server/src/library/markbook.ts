import { keyOfName, strugglersAmong, talliesOf, type Tally } from '@hunch/engine';
import type { Markbook, MarkbookRow, SchoolClass } from '@hunch/protocol';
import type { BackgroundQueue } from '../background-queue.ts';
import { eraseFromChallenge, listChallenges, talliesAt, type DeleteRoom } from './challenges.ts';
import { inBatches } from './collection.ts';
import { DELETED, type Library } from './library.ts';
import { pupilFinder } from './pupils.ts';
import { stop } from './refused.ts';
import { eraseFromResult, listResults } from './results.ts';
import { classIn, toSave } from './saved.ts';

type Column = Markbook['columns'][number];

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** A year of marks takes time to add up, so each column is a job in the background. */
export async function markbookOf(
  library: Library,
  classId: string,
  background: BackgroundQueue,
): Promise<Markbook> {
  const [saved, results, challenges] = await Promise.all([
    library.saved('classes').get(classId),
    listResults(library),
    listChallenges(library),
  ]);
  const columns = [
    ...results.map((result) => ({ ...result, type: 'result' as const, at: result.startedAt })),
    ...challenges.map((each) => ({ ...each, type: 'challenge' as const, id: each.code, at: each.createdAt })),
  ]
    .filter((column) => column.classId === classId)
    .map(({ type, id, name, at, rounds }): Column => ({ type, id, name, at, rounds }))
    .sort((a, b) => a.at - b.at);
  const schoolClass = classIn(saved.json);
  const tallies = await inBatches(columns, (column) => talliesIn(library, column, background));
  return { name: schoolClass.name, columns, rows: await rowsOf(schoolClass, tallies, background) };
}

async function talliesIn(
  library: Library,
  { type, id }: Column,
  background: BackgroundQueue,
): Promise<Tally[]> {
  if (type === 'challenge') return talliesAt(library, id);
  const result = await library.results.find(id);
  return result && result !== DELETED ? background.run(() => talliesOf(result.sheet)) : [];
}

async function rowsOf(
  schoolClass: SchoolClass,
  columns: Tally[][],
  background: BackgroundQueue,
): Promise<MarkbookRow[]> {
  const rows = new Map<string, MarkbookRow>();
  const rowOf = (name: string, listed: boolean) => {
    const key = keyOfName(name);
    const row = rows.get(key) ?? { name, listed, cells: columns.map(() => []) };
    rows.set(key, row);
    return row;
  };
  for (const { name } of schoolClass.pupils) rowOf(name, true);

  const enter = (tallies: Tally[], column: number) => {
    const [typedNames, struggling] = [tallies.map(({ typedName }) => typedName), strugglersAmong(tallies)];
    const pupilOf = pupilFinder(schoolClass, typedNames);
    for (const { badge, typedName, total, rounds } of tallies) {
      rowOf(pupilOf(typedName), false).cells[column]?.push({
        badge,
        typedName,
        total,
        played: rounds.length,
        ...(struggling.includes(badge) && { struggling: true }),
      });
    }
  };
  await Promise.all(columns.map((tallies, column) => background.run(() => enter(tallies, column))));
  return [...rows.values()].sort((a, b) => byName(a.name, b.name));
}

/** The class's list changes last, so that a request which is cut short finds the same row when it is sent again. */
export async function erasePupil(
  library: Library,
  classId: string,
  name: string,
  deleteRoom: DeleteRoom,
  background: BackgroundQueue,
) {
  const isThem = (pupil: { name: string }) => keyOfName(pupil.name) === keyOfName(name);
  const { columns, rows } = await markbookOf(library, classId, background);
  const { cells, listed } = rows.find(isThem) ?? stop('not_found');
  const marks = columns.flatMap(
    (column, index) => cells[index]?.map(({ badge }) => ({ ...column, badge })) ?? [],
  );
  await inBatches(marks, ({ type, id, badge }) =>
    type === 'result'
      ? eraseFromResult(library, id, badge)
      : eraseFromChallenge(library, id, badge, deleteRoom),
  );
  if (!listed) return;
  await library.saved('classes').edit(classId, ({ json }) => {
    const former = classIn(json);
    return toSave(
      'classes',
      JSON.stringify({ ...former, pupils: former.pupils.filter((pupil) => !isThem(pupil)) }),
    );
  });
}
