// While the ball waits for the setter's answer in Know me, or their clue in On a scale.

import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { maskOf } from '../../services/mask.ts';
import { photoOnPhone } from '../../photos/photo.ts';
import { t } from '../../services/messages.ts';
import type { RoomState } from '../../services/room-state.ts';
import { RoomElement } from '../../ui/element.ts';
import { emblem } from '../../ui/emblem.ts';
import { guessField } from '../../ui/guess-field.ts';
import { moveNote } from '../../ui/move-note.ts';
import { Guess } from '../../ui/move.ts';
import { exampleFor } from '../example.ts';
import { explainRefusal } from '../landing/guess-form.ts';
import { isSetter, setterName } from '../landing/landing.ts';
import '../landing/peek.ts';
import { roundName } from '../progress.ts';
import { quantity, rangeOf } from '../question.ts';
import { roundClock } from '../round-clock.ts';
import { screenHead } from '../screen-head.ts';
import './choosing.css';
import './choose-form.css';
import './clue-form.ts';
import { dial } from './dial.ts';
import { passedOverWords, questionOf, rangeWords, ruleOf, secretWords } from './wording.ts';

export function choosing(roomState: RoomState<'ballpark'>): TemplateResult {
  const { room } = roomState;
  const writesClue = isSetter(roomState) && room.round?.ends;
  const form = writesClue
    ? html`<hunch-clue-form></hunch-clue-form>`
    : html`<hunch-choose-form></hunch-choose-form>`;
  return html`<section class="card landing with-field">
    <div class="landing-head">
      <div>
        <p class="eyebrow">
          ${roundName(room)} · ${t(isSetter(roomState) ? 'ballpark.asksYou' : 'ballpark.asks')}
        </p>
        <h1 tabindex="-1" dir="auto">${writesClue ? t('ballpark.writeClue') : questionOf(room)}</h1>
      </div>
      ${roundClock(roomState)}
    </div>
    ${photoOnPhone(room.round?.photo)} ${isSetter(roomState) ? form : waiting(roomState)}
  </section>`;
}

/** A mode's first round fills the wait with its example. */
export function choosingOnScreen(roomState: RoomState<'ballpark'>): TemplateResult {
  const { room } = roomState;
  const [words, aside] = choosingWords(roomState);
  const shown = exampleFor(room);
  const isScale = room.round?.ends !== undefined;
  const facts = isScale ? [passedOverWords(room), shown && rangeWords(room)] : shown ? [words, aside] : [];
  return html`<section class="panel">
    ${screenHead(questionOf(room), facts, roundClock(roomState))}
    ${shown ?? (isScale ? html`<div class="choosing-wait">${dial(room)}</div>` : waiting(roomState))}
  </section>`;
}

/** What the room waits for. */
export function choosingWords(roomState: RoomState<'ballpark'>): [words: string, aside: string] {
  const { room } = roomState;
  const rule = `${passedOverWords(room)} ${ruleOf(roomState)}`;
  if (room.round?.ends) return [t('ballpark.waitForClue'), rule];
  const aside = room.round?.passedOverId ? rule : t('ballpark.whatWillTheySay', { range: rangeOf(room) });
  return [t('ballpark.answering', { name: setterName(room) }), aside];
}

function waiting(roomState: RoomState<'ballpark'>): TemplateResult {
  const { players, round } = roomState.room;
  const [setter, [words, aside]] = [players[round?.setterId ?? ''], choosingWords(roomState)];
  return html`<div class="choosing-wait">
    ${setter ? emblem(setter) : ''}
    <p><b>${words}</b></p>
    <p class="muted">${aside}</p>
  </div>`;
}

export const setterPeek = (roomState: RoomState<'ballpark'>): TemplateResult =>
  html`<hunch-peek
    .label=${t(roomState.room.round?.ends ? 'ballpark.peekAtSpot' : 'ballpark.peekAtAnswer')}
    .secret=${secretWords(roomState)}
  ></hunch-peek>`;

/** Every change of setter, prompt or scale is told. */
export function narrateChoosing(before: RoomState<'ballpark'>, after: RoomState<'ballpark'>): string[] {
  const said = (roomState: RoomState<'ballpark'>) => {
    const { room } = roomState;
    if (room.phase !== 'choosing') return [];
    if (!isSetter(roomState))
      return [questionOf(room), room.round?.ends ? rangeWords(room) : '', ...choosingWords(roomState)];
    if (!room.round?.ends)
      return [
        passedOverWords(room),
        questionOf(room),
        t('ballpark.answerInSecret', { range: rangeOf(room) }),
      ];
    return [t('ballpark.writeClue'), rangeWords(room), maskOf(roomState) ? '' : secretWords(roomState)];
  };
  return said(before).join() === said(after).join() ? [] : said(after).filter(Boolean);
}

/** The answer is typed as dots, and not dragged: a place on a line can be read from across a table. */
@customElement('hunch-choose-form')
export class ChooseForm extends RoomElement<'ballpark'> {
  readonly #answer = new Guess(this, {
    alsoOwns: ['choose', 'swapPrompt'],
    isSecret: true,
    explain: (failure) => explainRefusal(this.roomState, failure),
  });

  override firstUpdated(): void {
    this.#focus();
  }

  override render(): TemplateResult {
    const { roomState } = this;
    const { room, me } = roomState;
    const { typed } = this.#answer;
    return html`<p class="muted">
        ${passedOverWords(room)} ${t('ballpark.answerInSecret', { range: rangeOf(room) })}
      </p>
      ${guessField(this.#answer, {
        look: 'landing-form',
        label: t('ballpark.yourAnswer'),
        placeholder: t('ballpark.yourAnswer'),
        action: t('ballpark.lockIn'),
        noteId: 'answer-note',
        isConcealed: true,
      })}
      ${moveNote('answer-note', this.#answer.note)}
      <hunch-peek
        .label=${t('ballpark.peekAtTyped')}
        .secret=${typed === undefined ? t('ballpark.nothingTyped') : t('ballpark.youTyped', { answer: quantity(room, typed) })}
      ></hunch-peek>
      ${me.maySwap ? html`<button class="button quiet" @click=${() => this.#swap()}>${t('ballpark.swap')}</button>` : ''}`;
  }

  #focus(): void {
    this.querySelector('input')?.focus({ preventScroll: true });
  }

  #swap(): void {
    if (this.#answer.status?.state === 'waiting') return;
    this.#focus();
    void this.#answer.make('swapPrompt', { round: this.roomState.room.round?.number ?? 0 });
  }
}
