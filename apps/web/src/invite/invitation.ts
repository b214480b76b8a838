import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { lazy } from '../services/lazy.ts';
import { t } from '../services/messages.ts';
import { isHost } from '../services/room-state.ts';
import { addressText } from '../ui/address.ts';
import { canShare, copy, share } from '../ui/clipboard.ts';
import { RoomElement } from '../ui/element.ts';
import { icon } from '../ui/icons.ts';
import { addressChoice } from './address-choice.ts';
import { InvitationAddress } from './addresses.ts';
import './invitation.css';
import { reachNote, spoken } from './reach.ts';
import { showWaysToTelevision } from './television.ts';

const qrPart = lazy(() => import('../ui/qr.ts'));
const tunnelPart = lazy(() => import('./tunnel.ts'));

@customElement('hunch-invitation')
export class Invitation extends RoomElement {
  /** In a dialog of its own. Otherwise it is the lobby's, which on a phone keeps only the essentials. */
  @property({ type: Boolean }) whole = false;
  readonly #address = new InvitationAddress(this);

  override render(): TemplateResult {
    const { code, controls } = this.roomState.room;
    const { reach } = this.#address;
    const link = this.#address.linkTo(code);
    const hosts = isHost(this.roomState);
    const note = hosts && reach === 'anyone' ? t('invite.reach.anyone') : reachNote(reach);
    return html`${controls.codeHidden ? hiddenCode() : this.#code(code, link)}
      <div class="row invitation-actions">
        ${link ? this.#actions(link) : ''} ${hosts ? this.#television(link) : ''}
      </div>
      ${note ? html`<p class="invitation-note muted">${icon(reach === 'anyone' ? 'globe' : 'wifi')} ${note}</p>` : ''}
      ${addressChoice(this.#address)} ${hosts ? this.#furtherAway() : ''}`;
  }

  #furtherAway(): unknown {
    const { tunnel, reach } = this.#address;
    if (reach === 'anyone' && tunnel?.state !== 'open') return '';
    if (tunnel) return tunnelPart.render(({ tunnelControl }) => tunnelControl(this.#address, tunnel));
    return this.whole && reach ? html`<p class="invitation-note muted">${t('invite.elsewhere')}</p>` : '';
  }

  #code(code: string, link?: string): TemplateResult {
    return html`<div class="invitation-qr">${link ? qrPart.render(({ qrCode }) => qrCode(link)) : ''}</div>
      <div class="invitation-code">
        <p class="code">${code}</p>
        <p class="invitation-link muted small">${link && addressText(this.whole ? link : spoken(link))}</p>
      </div>`;
  }

  #television(link?: string): TemplateResult {
    return html`<button class="button small" @click=${() => showWaysToTelevision(this.roomState, link)}>
      ${icon('screen')} ${t('invite.tv')}
    </button>`;
  }

  #actions(link: string): TemplateResult {
    const shareLink = () => share({ title: t('ui.hunch'), text: t('invite.shareText'), url: link });
    return html`<button class="button indigo small" @click=${() => copy(link, t('invite.copied'))}>
        ${icon('copy')} ${t('invite.copy')}
      </button>
      ${canShare() ? html`<button class="button small" @click=${shareLink}>${icon('share')} ${t('invite.share')}</button>` : ''}`;
  }
}

const hiddenCode = () =>
  html`<div class="invitation-qr concealed-code">${icon('mask')}</div>
    <div class="invitation-code">
      <p class="code" aria-hidden="true">•••••</p>
      <p class="muted small">${t('invite.hidden')}</p>
    </div>`;
