import type { Connection } from '@hunch/client';
import { html, type TemplateResult } from 'lit';
import './banner.css';

const TROUBLES: Partial<Record<Connection, string>> = {
  offline: 'Connection lost. Reconnecting…',
  busy: 'The server is crowded. Trying again…',
  unavailable: 'The server cannot save. Trying again…',
};

export const reloadButton = (): TemplateResult =>
  html`<button class="button primary" @click=${() => location.reload()}>Reload</button>`;

/** Floats over the page, so that nothing moves and nothing typed is lost while the line mends itself. */
export function connectionBanner(connection: Connection, partMissing = false): TemplateResult {
  const trouble = TROUBLES[connection];
  const stale = html`<p class="stale">This page needs a reload. Your seat is kept. ${reloadButton()}</p>`;
  return html`<div class="banner" role="status">
    ${trouble ? html`<p class="trouble">${trouble}</p>` : partMissing ? stale : ''}
  </div>`;
}
