import { CLUE_LIMIT } from '@hunch/engine/ballpark';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { maskOf } from '../../services/mask.ts';
import { t } from '../../services/messages.ts';
import { RoomElement } from '../../ui/element.ts';
import { holdWhileComposing, keepFocus, submitting, typedIn } from '../../ui/forms.ts';
import { moveNote } from '../../ui/move-note.ts';
import { Move } from '../../ui/move.ts';
import { Ticker } from '../../ui/ticker.ts';
import { gameClock } from '../../services/room-state.ts';
import '../landing/peek.ts';
import './clue-form.css';
import { dial } from './dial.ts';
import { passedOverWords, secretWords } from './wording.ts';

/** A clue left in the field goes in this long before the time runs out, or the round would pass to someone else. */
const BEFORE_END_MS = 800;

/** The setter of On a scale sees the point, and writes a clue to it. */
@customElement('hunch-clue-form')
export class ClueForm extends RoomElement<'ballpark'> {
  @state() private text = '';
  readonly #move = new Move(this);

  constructor() {
    super();
    new Ticker(this, () => this.#isLastMoment);
  }

  get #isLastMoment(): boolean {
    return gameClock(this.roomState).now() > (this.roomState.room.round?.endsAt ?? 0) - BEFORE_END_MS;
  }

  override firstUpdated(): void {
    this.querySelector('input')?.focus({ preventScroll: true });
  }

  override updated(): void {
    if (this.#isLastMoment && this.text.trim() !== '' && !this.#move.status) this.#send();
  }

  override render(): TemplateResult {
    const { roomState } = this;
    const { room, me } = roomState;
    const { note } = this.#move;
    const isMasked = maskOf(roomState) !== undefined;
    return html`${dial(room, { value: isMasked ? undefined : me.secret })}
      ${isMasked ? html`<hunch-peek .label=${t('ballpark.peekAtSpot')} .secret=${secretWords(roomState)}></hunch-peek>` : ''}
      <form class="landing-form" @submit=${submitting(() => this.#send())} @keydown=${holdWhileComposing}>
        <input
          class="field"
          dir="auto"
          aria-label=${t('ballpark.yourClue')}
          placeholder=${t('ballpark.yourClue')}
          enterkeyhint="send"
          autocomplete="off"
          aria-describedby="clue-note"
          aria-invalid=${note?.tone === 'problem'}
          .value=${live(this.text)}
          @input=${(event: Event) => this.#type(typedIn(event))}
        />
        <button class="button primary" aria-busy=${this.#move.isSending} @mousedown=${keepFocus}>
          ${t('ballpark.giveClue')}
        </button>
      </form>
      ${moveNote('clue-note', note, html`<p class="muted">${passedOverWords(room)} ${t('ballpark.clueRule', { limit: CLUE_LIMIT })}</p>`)}
      ${me.maySwap ? html`<button class="button quiet" @click=${() => this.#swap()}>${t('ballpark.swapScale')}</button>` : ''}`;
  }

  get #round(): number {
    return this.roomState.room.round?.number ?? 0;
  }

  #type(text: string): void {
    this.text = text;
    this.#move.clear();
  }

  #send(): void {
    if (!this.#move.isSending) void this.#move.make('giveClue', { round: this.#round, text: this.text });
  }

  #swap(): void {
    if (this.#move.status?.state === 'waiting') return;
    this.text = '';
    this.querySelector('input')?.focus({ preventScroll: true });
    void this.#move.make('swapPrompt', { round: this.#round });
  }
}
