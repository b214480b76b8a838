import { html, type TemplateResult } from 'lit';
import { t } from '../services/messages.ts';
import './loading.css';

/** Stands in for a part of the page that is on its way, which offline may take a while. */
export const loading = (): TemplateResult =>
  html`<p class="muted loading" role="status">${t('ui.loading')}</p>`;
