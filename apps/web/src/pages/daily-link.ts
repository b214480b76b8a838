import { browserMemory } from '@hunch/client';
import { html, type TemplateResult } from 'lit';
import { SAVED_KEYS } from '../daily/saved-keys.ts';
import { lazy } from '../services/lazy.ts';
import { t } from '../services/messages.ts';
import './daily-link.css';

/** A streak takes the games' rules to count, which a newcomer is spared. */
const streaksPart = lazy(() => import('../daily/streaks.ts'));

function link(game: keyof typeof SAVED_KEYS, href: string, name: string, note: string): TemplateResult {
  const noteFor = (streak: number) =>
    streak > 0 ? html`<span aria-hidden="true">🔥</span> ${t('app.streak', { streak })}` : note;
  const text = browserMemory.get(SAVED_KEYS[game])
    ? streaksPart.render(({ currentStreaks }) => noteFor(currentStreaks()[game]), note)
    : note;
  return html`<a class="card" href=${href}>
    <b>${name}</b>
    <small class="muted">${text}</small>
  </a>`;
}

/** The front page's ways to today's two games, which have a page of their own. */
export const dailyLink = (): TemplateResult =>
  html`<div class="daily-link">
    ${link('puzzle', 'daily', t('app.daily'), t('app.dailyNote'))}
    ${link('five', 'daily?five', t('app.five'), t('app.fiveNote'))}
  </div>`;
