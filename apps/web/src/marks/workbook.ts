import { asTyped, marksByPupil, type ResultRow } from '@hunch/engine';
import { writeWorkbook, type Cell, type Sheet } from '@hunch/packs/workbook';
import { t } from '../services/messages.ts';
import { notation } from '../services/typed-number.ts';

type Column<Row> = [heading: string, width: number, cell: (row: Row) => Cell];

const sheet = <Row>(name: string, rows: Row[], columns: Column<Row>[]): Sheet => ({
  name,
  columns: columns.map(([heading, width]) => ({ heading, width })),
  rows: rows.map((row) => columns.map(([, , cell]) => cell(row))),
});

export const marksWorkbook = (rows: ResultRow[]): Promise<Blob> =>
  writeWorkbook([byPupil(rows), byRound(rows)]);

function byPupil(rows: ResultRow[]): Sheet {
  const pupils = marksByPupil(rows);
  type Pupil = (typeof pupils)[number];
  // In a challenge, each pupil has got as far as they have.
  const length = Math.max(...pupils.map(({ points }) => points.length));
  const rounds = Array.from({ length }, (_, index): Column<Pupil> => [
    t('marks.roundNumber', { number: index + 1 }),
    10,
    ({ points }) => points[index],
  ]);
  return sheet(t('marks.byPupil'), pupils, [
    [t('marks.name'), 24, ({ typedName }) => typedName],
    [t('marks.shownAs'), 20, ({ name }) => name],
    [t('marks.team'), 8, ({ team }) => team],
    [t('marks.total'), 8, ({ total }) => total],
    [t('marks.skill'), 8, ({ skill }) => skill && Number(skill.toFixed(2))],
    [t('marks.ruledOut'), 14, ({ ruledOut }) => ruledOut],
    ...rounds,
  ]);
}

function byRound(rows: ResultRow[]): Sheet {
  const inOrder = rows.filter(({ bot }) => !bot).sort((a, b) => a.round - b.round || b.points - a.points);
  return sheet(t('marks.byRound'), inOrder, [
    [t('marks.round'), 8, ({ round }) => round],
    [t('marks.mode'), 18, ({ mode }) => mode && t(`modes.name.${mode}`)],
    [t('marks.question'), 50, ({ question }) => question],
    [t('marks.answer'), 18, ({ secret }) => secret],
    [t('marks.name'), 24, (row) => row['typed name'] ?? row.name],
    [t('marks.shownAs'), 20, ({ name }) => name],
    [t('marks.team'), 8, ({ team }) => team],
    [t('marks.result'), 12, ({ result }) => t('marks.outcome', { result: result.replace(' ', '_') })],
    [t('marks.place'), 8, ({ place }) => place],
    [t('marks.tries'), 8, ({ tries }) => tries],
    [t('marks.points'), 8, ({ points }) => points],
    [t('marks.skill'), 8, ({ skill }) => skill],
    [t('marks.luck'), 8, ({ luck }) => luck],
    [t('marks.ruledOut'), 14, ({ ruledOut }) => ruledOut],
    [t('marks.guesses'), 40, guessesCell],
  ]);
}

/** One guess is a number, and several are text in the page's notation. */
function guessesCell({ guesses }: ResultRow): Cell {
  if (guesses && Number.isFinite(Number(guesses))) return Number(guesses);
  return guesses?.replace(/[\d.]+/g, (guess) => asTyped(Number(guess), notation()));
}
