import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { isHost, VisitElement } from '../app/visit.ts';
import '../host/entry.ts';
import { dialog } from '../ui/dialog.ts';
import { icon, iconButton } from '../ui/icons.ts';
import { logo } from '../ui/logo.ts';
import { attempt } from '../ui/toast.ts';
import './header.css';
import { figuresPart } from './parts.ts';

@customElement('hunch-header')
export class Header extends VisitElement {
  @state() private open?: 'invite' | 'figures' | 'leave';

  override render(): TemplateResult {
    const { room } = this.visit;
    const handsOver = isHost(this.visit) && room.counts.players > 1;
    return html`<header class="header">
      ${logo()}
      <button class="button small header-invite" @click=${() => (this.open = 'invite')}>
        ${icon(room.locked ? 'lock' : 'qr')}
        ${room.controls.codeHidden ? 'Invite' : html`<span class="unseen">Invite to</span> <span class="code">${room.code}</span>`}
      </button>
      ${isHost(this.visit) ? html`<hunch-host-entry .visit=${this.visit}></hunch-host-entry>` : ''}
      ${iconButton('chart', 'Figures', () => (this.open = 'figures'))}
      ${iconButton('leave', 'Leave', () => (handsOver ? (this.open = 'leave') : this.#leave()))}
      ${this.#dialog()}
    </header>`;
  }

  #dialog(): TemplateResult | '' {
    const { visit } = this;
    const closed = () => (this.open = undefined);
    switch (this.open) {
      case 'invite':
        return dialog(
          'Invite friends',
          html`<hunch-invitation whole .visit=${visit}></hunch-invitation>`,
          closed,
        );
      case 'figures':
        return dialog(
          'Your figures',
          figuresPart.render(({ figures }) => figures(visit.me.stats)),
          closed,
        );
      case 'leave':
        return dialog(
          'Go, and stop hosting?',
          html`<p class="muted">The player who has been here longest becomes the host.</p>
            <button class="button primary" @click=${() => this.#leave()}>Hand over and go</button>`,
          closed,
        );
      case undefined:
        return '';
    }
  }

  #leave(): void {
    void attempt(this.visit.client.send('leave', {}));
  }
}
