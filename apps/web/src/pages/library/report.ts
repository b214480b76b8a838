// The page of a result or a challenge.

import type { ChallengeDetail, ResultDetail } from '@hunch/protocol';
import { html, type TemplateResult } from 'lit';
import { api, type Answer } from '../../library/api.ts';
import { askForName } from '../../library/class-choice.ts';
import { closingTimeField } from '../../library/closing-time.ts';
import { fileName, titleOf } from '../../library/file-name.ts';
import { setHomework } from '../../library/new-challenge.ts';
import { showReport } from '../../marks/report.ts';
import { marksWorkbook } from '../../marks/workbook.ts';
import { language } from '../../services/language.ts';
import { t } from '../../services/messages.ts';
import { navigate } from '../../services/router.ts';
import { translateResults } from '../../services/translator.ts';
import { confirm } from '../../ui/confirm.ts';
import { download } from '../../ui/download.ts';
import { icon } from '../../ui/icons.ts';
import { attempt, toast } from '../../ui/toast.ts';
import { toggle } from '../../ui/toggle.ts';
import { findings } from './findings.ts';
import { statusOf } from './lists.ts';
import { action, classNameIn, facts, link, mayDelete, patch, type Library } from './parts.ts';

type Detail = ResultDetail | ChallengeDetail;

const loader =
  <Body extends Detail>(
    kind: string,
    view: (detail: Body, path: string, library: Library) => TemplateResult,
  ) =>
  async (id: string): Promise<Answer<(library: Library) => TemplateResult>> => {
    const path = `/${kind}/${id}`;
    const answer = await api<Body>('GET', `${path}?language=${language()}`);
    if (!answer.ok) return answer;
    const rows = await translateResults(undefined, answer.body.rows);
    return { ok: true, body: (library) => view({ ...answer.body, rows }, path, library) };
  };

export const loadResult = loader<ResultDetail>('results', (result, path, library) => {
  const { id, classId } = result;
  const homework = action(t('library.setHomework'), () => setHomework({ result: id, classId }), '');
  return html`${head(result, library, homework)} ${findings(result, path, library)}
  ${settings(result, path, library)}`;
});

export const loadChallenge = loader<ChallengeDetail>('challenges', (challenge, path, library) => {
  const { code, closed, answers, attempts } = challenge;
  const change = (body: object) => library.change(patch(path, body));
  const toggleClosed = async () => {
    const heading = t(closed ? 'library.reopen' : 'library.close');
    const detail = t(closed ? 'library.reopenDetail' : 'library.closeDetail');
    if (await confirm({ heading, detail, choices: { heading } })) await change({ closed: !closed });
  };
  const showAnswers = (on: boolean) => change({ answers: on ? 'atOnce' : 'atClose' });
  const closeAt = async (at?: number) =>
    (await change({ closesAt: at ?? null })) && toast(t('library.saved'));
  const terms = html`${closingTimeField(challenge.closesAt, closeAt)}
  ${toggle(t('library.answersAtOnce'), answers === 'atOnce', showAnswers)}`;
  const sharing = html`<section class="card stack">
    <h3>${t('library.link')}</h3>
    <hunch-shared-link .path=${`c/${code}`}></hunch-shared-link>
  </section>`;
  const closing = action(t(closed ? 'library.reopen' : 'library.close'), toggleClosed, '');
  return html`${head(challenge, library, closing)}
  ${attempts.length + challenge.missing.length > 0 ? findings(challenge, path, library) : ''} ${sharing}
  ${settings(challenge, path, library, closed ? '' : terms)}`;
});

const timeOf = (detail: Detail) => ('code' in detail ? detail.createdAt : detail.startedAt);

function head(detail: Detail, library: Library, ownAction: TemplateResult): TemplateResult {
  const { rows } = detail;
  const [title, className, date] = [titleOf(detail), classNameIn(library, detail), timeOf(detail)];
  const saveWorkbook = async () =>
    download(await marksWorkbook(rows), `${fileName(title, className, date)}.xlsx`);
  const print = () =>
    showReport(rows, {
      title: [title, className].filter(Boolean).join(' · '),
      date: 'code' in detail ? undefined : date,
    });
  const files = html`${action(html`${icon('download')} ${t('marks.workbook')}`, saveWorkbook, 'primary')}
  ${action(t('marks.print'), print, '')}`;
  return html`<section class="card row spread">
    <div>
      <h2 tabindex="-1"><bdi>${title}</bdi></h2>
      ${facts(className, t('library.when', { date }), 'code' in detail && statusOf(detail))}
    </div>
    <div class="row">
      ${rows.length > 0 ? files : ''} ${ownAction}
      ${className ? link(`classes/${detail.classId}`, t('library.markbook'), 'button quiet small') : ''}
    </div>
  </section>`;
}

function settings(detail: Detail, path: string, library: Library, terms: unknown = ''): TemplateResult {
  const title = titleOf(detail);
  const rename = () =>
    askForName(t('library.rename'), title, (name) => patch(path, { name })).then(library.reload);
  const remove = async () => {
    if (
      (await mayDelete(t('lessons.confirmDelete', { name: title }))) &&
      (await attempt(api('DELETE', path)))
    )
      navigate(`library/${path.split('/')[1]}`, 'replaceState');
  };
  const choose = (classId?: string) => library.change(patch(path, { classId: classId ?? null }));
  return html`<section class="card stack library-settings">
    <div class="row spread">
      <h3><bdi>${title}</bdi></h3>
      <div class="row">${action(t('library.rename'), rename)} ${action(t('lessons.delete'), remove)}</div>
    </div>
    <hunch-class-choice .classId=${detail.classId} .choose=${choose}></hunch-class-choice>
    ${terms}
  </section>`;
}
