import type { Mark, Markbook, MarkbookRow, SchoolClass } from '@hunch/protocol';
import { html, type TemplateResult } from 'lit';
import { api, type Answer } from '../../library/api.ts';
import { askForName } from '../../library/class-choice.ts';
import { titleOf } from '../../library/file-name.ts';
import '../../library/saving-note.css';
import { t } from '../../services/messages.ts';
import { navigate } from '../../services/router.ts';
import { numeral } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import { attempt } from '../../ui/toast.ts';
import { likenessesIn } from './class-list.ts';
import { saveMarkbook } from './markbook-workbook.ts';
import { action, facts, link, mayDelete, table, type Library } from './parts.ts';
import { addPupils, offerToJoin, showPupil, type OpenClass } from './pupil-dialogs.ts';

export async function loadMarkbook(id: string): Promise<Answer<(library: Library) => TemplateResult>> {
  const path = `/classes/${id}`;
  const [saved, markbook] = await Promise.all([
    api<SchoolClass>('GET', path),
    api<Markbook>('GET', `${path}/markbook`),
  ]);
  if (!saved.ok) return saved;
  if (!markbook.ok) return markbook;
  const { body: schoolClass, etag } = saved;
  const save = (changes: Partial<SchoolClass>) =>
    api('PUT', path, { body: { ...schoolClass, ...changes }, etag });
  const open = { ...markbook.body, path, pupils: schoolClass.pupils, save };
  return { ok: true, body: (library) => view({ ...open, library }, etag) };
}

function view(open: OpenClass, etag?: string): TemplateResult {
  const { name, columns, rows, path, library } = open;
  const rename = () =>
    askForName(t('library.rename'), name, (next) => open.save({ name: next })).then(library.reload);
  const remove = async () => {
    if (!(await mayDelete(t('lessons.confirmDelete', { name }), t('library.deleteClassDetail')))) return;
    if (await attempt(api('DELETE', path, { etag }))) navigate('library/classes', 'replaceState');
  };
  const headings = columns.map((column) =>
    link(
      `${column.type}s/${column.id}`,
      html`<bdi>${titleOf(column)}</bdi>
        ${facts(t('library.day', { date: column.at }), column.type === 'challenge' && t('library.homework'))}`,
    ),
  );
  const cellsOf = (row: MarkbookRow) => [
    html`<button class="library-pupil" @click=${() => showPupil(open, row)}>
      <bdi>${row.name}</bdi>
      ${facts(!row.listed && open.pupils.length > 0 && t('library.notListed'))}
    </button>`,
    ...columns.map(({ rounds }, index) => cell(row.cells[index] ?? [], rounds)),
  ];
  return html`<section class="card stack">
    <div class="row spread">
      <h2 tabindex="-1"><bdi>${name}</bdi></h2>
      <div class="row">
        ${action(html`${icon('download')} ${t('marks.workbook')}`, () => saveMarkbook(open), 'primary')}
        ${action(html`${icon('plus')} ${t('library.addPupils')}`, () => addPupils(open), '')}
      </div>
    </div>
    <p class="muted small">${t(columns.length > 0 ? 'library.markbookHint' : 'library.noMarks')}</p>
    ${likenessNote(open)}
    ${rows.length > 0 ? table(t('library.markbook'), [t('marks.name'), ...headings], rows.map(cellsOf), 'markbook') : ''}
    <div class="row">${action(t('library.rename'), rename)} ${action(t('lessons.delete'), remove)}</div>
  </section>`;
}

function likenessNote(open: OpenClass): TemplateResult | '' {
  const likenesses = likenessesIn(open.rows);
  if (likenesses.length === 0) return '';
  return html`<div class="saving-note row spread small">
    <p>${t('library.likenesses', { count: likenesses.length })}</p>
    ${action(t('library.matchNames'), () => offerToJoin(open, likenesses), 'indigo')}
  </div>`;
}

function cell(marks: Mark[], rounds: number): TemplateResult {
  if (marks.length === 0)
    return html`<span class="muted" aria-hidden="true">–</span
      ><span class="unseen">${t('library.absent')}</span>`;
  const mark = ({ total, played, struggling }: Mark) =>
    html`<p>
      ${numeral(total)}
      ${struggling ? html`<span class="tag library-flag">${t('library.struggling')}</span>` : ''}
      ${facts(played < rounds && t('library.played', { played, rounds }))}
    </p>`;
  return html`${marks.map(mark)}
  ${marks.length > 1 ? html`<span class="tag you">${t('library.double')}</span>` : ''}`;
}
