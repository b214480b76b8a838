import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { VisitElement } from '../app/visit.ts';
import { qrPart } from '../room/parts.ts';
import { canShare, copy, share } from '../ui/clipboard.ts';
import { typedIn } from '../ui/forms.ts';
import { icon } from '../ui/icons.ts';
import { InvitationAddress } from './addresses.ts';
import './invitation.css';
import { REACH_NOTES, spoken } from './reach.ts';

@customElement('hunch-invitation')
export class Invitation extends VisitElement {
  /** In a dialog of its own. Otherwise it is the lobby's, which on a phone keeps only the essentials. */
  @property({ type: Boolean }) whole = false;
  readonly #address = new InvitationAddress(this);

  override render(): TemplateResult {
    const { code } = this.visit.room;
    const { reach } = this.#address;
    const link = this.#address.linkTo(code);
    const note = reach && REACH_NOTES[reach];
    return html`<div class="invitation-qr">${link ? qrPart.render(({ qrCode }) => qrCode(link)) : ''}</div>
      <div class="invitation-code">
        <p class="code">${code}</p>
        <p class="invitation-link muted small">${this.whole ? link : link && spoken(link)}</p>
      </div>
      <div class="row invitation-actions">${link ? this.#actions(link) : ''}</div>
      ${note ? html`<p class="invitation-note muted">${icon('wifi')} ${note}</p>` : ''}
      ${this.#address.choices.length > 1 ? this.#choice() : ''}`;
  }

  #actions(link: string): TemplateResult {
    const shareLink = () => share({ title: 'Hunch', text: 'Come and play Hunch.', url: link });
    return html`<button class="button indigo small" @click=${() => copy(link, 'Link copied.')}>
        ${icon('copy')} Copy link
      </button>
      ${canShare() ? html`<button class="button small" @click=${shareLink}>${icon('share')} Share</button>` : ''}`;
  }

  #choice(): TemplateResult {
    const address = this.#address;
    return html`<label class="labelled small invitation-choice">
      Phones cannot connect? Try another address
      <select class="field" @change=${(event: Event) => address.choose(typedIn(event))}>
        ${address.choices.map(
          (choice) =>
            html`<option value=${choice} .selected=${choice === address.base}>${spoken(choice)}</option>`,
        )}
      </select>
    </label>`;
  }
}
