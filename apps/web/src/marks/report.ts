import { marksByPupil, marksByRound, type PupilMarks, type ResultRow, type RoundMarks } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { list, t } from '../services/messages.ts';
import { standaloneDialog } from '../ui/dialog.ts';
import { numeralIn } from '../ui/format.ts';
import './report.css';
import './with-report.css';

interface About {
  title?: string;
  date?: number;
  leftOut?: number;
}

/** In a dialog of its own on the body, which is all that prints while it is open. */
export function showReport(rows: ResultRow[], about: About): void {
  const { container, draw, closed } = standaloneDialog(about.title ?? t('marks.report'));
  container.className = 'report';
  document.body.classList.add('with-report');
  draw(report(rows, about));
  void closed.then(() => document.body.classList.remove('with-report'));
}

function report(rows: ResultRow[], { date = Date.now(), leftOut = 0 }: About): TemplateResult {
  const pupils = marksByPupil(rows);
  const rounds = marksByRound(rows).sort((a, b) => a.meanPoints - b.meanPoints);
  const strayed = pupils.filter(({ ruledOut }) => ruledOut > 0).sort((a, b) => b.ruledOut - a.ruledOut);
  return html`<div class="row spread">
      <p class="muted">${t('marks.summary', { pupils: pupils.length, rounds: rounds.length, date })}</p>
      <button class="button primary small" @click=${() => print()}>${t('marks.print')}</button>
    </div>
    ${leftOut > 0 ? html`<p class="muted small">${t('host.leftOut', { count: leftOut })}</p>` : ''}
    ${table(t('marks.hardest'), ['round', 'question', 'answer', 'found', 'meanPoints'], rounds.map(roundCells))}
    ${
      strayed.length > 0
        ? table(t('marks.strayed'), ['name', 'ruledOut', 'inRounds'], strayed.map(strayCells))
        : html`<p>${t('marks.nobodyStrayed')}</p>`
    }
    ${table(t('marks.everyone'), ['name', 'shownAs', 'total', 'skill'], pupils.map(pupilCells))}`;
}

const roundCells = ({ round, mode, question, secret, found, players, meanPoints }: RoundMarks) => [
  round,
  question ?? (mode && t(`modes.name.${mode}`)),
  secret,
  found === undefined ? '' : t('marks.foundOf', { found, players }),
  Math.round(meanPoints),
];

const strayCells = ({ typedName, ruledOut, ruledOutIn }: PupilMarks) => [
  typedName,
  ruledOut,
  list(ruledOutIn.map(String)),
];

const pupilCells = ({ typedName, name, total, skill }: PupilMarks) => [
  typedName,
  name,
  total,
  skill === undefined ? '' : t('marks.share', { share: skill }),
];

type Heading =
  | 'round'
  | 'question'
  | 'answer'
  | 'found'
  | 'meanPoints'
  | 'name'
  | 'ruledOut'
  | 'inRounds'
  | 'shownAs'
  | 'total'
  | 'skill';

function table(caption: string, headings: Heading[], rows: unknown[][]): TemplateResult {
  const head = headings.map((heading) => html`<th scope="col">${t(`marks.${heading}`)}</th>`);
  const body = rows.map(
    (cells) =>
      html`<tr>
        ${cells.map((cell) => html`<td><bdi>${typeof cell === 'number' ? numeralIn({ source: 'pack' }, cell) : cell}</bdi></td>`)}
      </tr>`,
  );
  return html`<table>
    <caption>
      ${caption}
    </caption>
    <thead>
      <tr>
        ${head}
      </tr>
    </thead>
    <tbody>
      ${body}
    </tbody>
  </table>`;
}
