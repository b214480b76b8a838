import { hasPrivateNames, writeLesson, type Lesson } from '@hunch/engine';
import type { Body, ChallengeSummary } from '@hunch/protocol';
import { html } from 'lit';
import { t } from '../services/messages.ts';
import { refusalText } from '../services/refusals.ts';
import { standaloneDialog } from '../ui/dialog.ts';
import { form } from '../ui/forms.ts';
import { guardFromTaps } from '../ui/tap-guard.ts';
import { toggle } from '../ui/toggle.ts';
import { api, bodyOf } from './api.ts';
import './class-choice.ts';
import { closingTimeField } from './closing-time.ts';
import './shared-link.ts';

type Made = ChallengeSummary & { leftOut: number };
type Terms = Body<'newChallenge'>;

const create = (body: Terms) => api<Made>('POST', '/challenges', { body });

const invitation = ({ code, leftOut }: Made) =>
  html`<p tabindex="-1">${t('library.sendLink')}</p>
    <hunch-shared-link .path=${`c/${code}`}></hunch-shared-link>
    ${leftOut > 0 ? html`<p class="muted small">${t('library.leftOut', { count: leftOut })}</p>` : ''}
    <a class="button small" href="library/challenges/${code}" target="_blank">${t('library.whoPlayed')}</a>`;

/** Asks for the terms, and then shows the link. */
export function setHomework(source: { lesson: Lesson } | { result: string; classId?: string }): void {
  const { container, draw } = standaloneDialog(t('library.setHomework'));
  const isLesson = 'lesson' in source;
  let terms: Terms = isLesson ? { lesson: JSON.parse(writeLesson(source.lesson)) } : source;
  let isSending = false;

  const answers = () => {
    const isForClass = terms.classId || !isLesson || hasPrivateNames(source.lesson.controls);
    return terms.answers ?? (isForClass ? 'atClose' : 'atOnce');
  };
  const set = (changes: Terms) => {
    terms = { ...terms, ...changes };
    draw(fields());
  };
  const send = async () => {
    if (isSending) return;
    isSending = true;
    draw(fields());
    const answer = await create({ ...terms, answers: answers() });
    isSending = false;
    draw(answer.ok ? invitation(answer.body) : fields(refusalText(answer)));
    // The dialog has shrunk, so a second tap would land beside it and close it.
    guardFromTaps(document.body);
    container.querySelector<HTMLElement>('p[tabindex]')?.focus();
  };
  const fields = (problem?: string) =>
    form(
      send,
      html`<hunch-class-choice
          .classId=${terms.classId}
          .choose=${(classId?: string) => set({ classId })}
        ></hunch-class-choice>
        ${closingTimeField(terms.closesAt, (closesAt) => set({ closesAt }))}
        <div>
          ${toggle(t('library.timed'), terms.timed ?? false, (timed) => set({ timed }))}
          ${toggle(t('library.answersAtOnce'), answers() === 'atOnce', (on) => set({ answers: on ? 'atOnce' : 'atClose' }))}
        </div>
        <p class="muted small">${t(`library.answers.${answers()}`)}</p>
        ${problem ? html`<p class="problem" role="alert">${problem}</p>` : ''}
        <button class="button primary" aria-busy=${isSending}>${t('library.makeLink')}</button>`,
    );
  draw(fields());
}

/** By result, so that asking again gives the same link. */
const ofMatches = new Map<string, Promise<Made | undefined>>();

export async function challengeAFriend(result: string): Promise<void> {
  if (!ofMatches.has(result)) ofMatches.set(result, bodyOf(create({ result })));
  const made = await ofMatches.get(result);
  if (made) standaloneDialog(t('library.challengeFriend')).draw(invitation(made));
  else ofMatches.delete(result);
}
