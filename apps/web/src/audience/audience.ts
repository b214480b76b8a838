import { REACTIONS, type Reaction } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { VisitElement } from '../app/visit.ts';
import { keepFocus } from '../ui/forms.ts';
import './audience.css';
import { FACES } from './floats.ts';
import './grandstand.ts';
import './lean-ballot.ts';
import './seat.ts';

/** Keeps a drumming thumb well within what a socket may send, so that it never holds up a guess. */
const REACTION_GAP_MS = 250;

/** What everyone has under the ball: the audience's leanings, and the reactions. */
@customElement('hunch-audience')
export class Audience extends VisitElement {
  #reactedAt = -Infinity;

  override render(): TemplateResult {
    const { visit } = this;
    return html`<hunch-lean-ballot .visit=${visit}></hunch-lean-ballot>
      <div class="reactions" role="group" aria-label="Reactions">
        ${REACTIONS.map(
          (reaction) =>
            html`<button
              aria-label=${FACES[reaction].name}
              @mousedown=${keepFocus}
              @click=${() => this.#react(reaction)}
            >
              ${FACES[reaction].emoji}
            </button>`,
        )}
        <hunch-floats aria-hidden="true" .audience=${visit.audience}></hunch-floats>
      </div>`;
  }

  #react(reaction: Reaction): void {
    if (performance.now() < this.#reactedAt + REACTION_GAP_MS) return;
    this.#reactedAt = performance.now();
    void this.visit.client.request('react', { reaction });
  }
}
