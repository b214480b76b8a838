import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { lazy } from '../app/lazy.ts';
import { VisitElement } from '../app/visit.ts';
import { announce } from '../ui/announce.ts';
import { dialog } from '../ui/dialog.ts';
import { counted } from '../ui/format.ts';
import { icon } from '../ui/icons.ts';
import './entry.css';

const panelPart = lazy(() => import('./panel.ts'));

/** The one button behind which all of the host's powers wait. It counts the questions that need approval. */
@customElement('hunch-host-entry')
export class HostEntry extends VisitElement {
  @state() private open = false;

  override firstUpdated(): void {
    panelPart.warm();
  }

  override render(): TemplateResult {
    const held = this.visit.me.held?.length ?? 0;
    const panel = () => html`<hunch-host-panel .visit=${this.visit}></hunch-host-panel>`;
    return html`<button class="icon-button host-entry" title="Host tools" @click=${() => (this.open = true)}>
        ${icon('crown')} <span class="host-entry-name">Host tools</span>
        ${held > 0 ? html`<span class="tag you">${held} <span class="unseen">to approve</span></span>` : ''}
      </button>
      ${this.open ? dialog('Host tools', panelPart.render(panel), () => (this.open = false)) : ''}`;
  }

  override updated(changed: PropertyValues<this>): void {
    const held = this.visit.me.held?.length ?? 0;
    if (held > 0 && changed.has('visit') && !changed.get('visit')?.me.held?.length)
      announce(`${counted(held, 'question')} to approve, in Host tools.`);
  }
}
