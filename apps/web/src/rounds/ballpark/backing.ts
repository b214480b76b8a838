// Back a friend: the guesses to choose from, and then who backed which.

import { guessesByTurn, participantsOf, type RoomView } from '@hunch/engine';
import { QUICK_POINTS } from '@hunch/engine/ballpark';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { list, t } from '../../services/messages.ts';
import type { RoomState } from '../../services/room-state.ts';
import { RoomElement } from '../../ui/element.ts';
import { emblem } from '../../ui/emblem.ts';
import { fittedName, widthOf } from '../../ui/fitted-name.ts';
import { numeral, numeralIn } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import { moveNote } from '../../ui/move-note.ts';
import { Move } from '../../ui/move.ts';
import { guardFromTaps } from '../../ui/tap-guard.ts';
import { isSetter, myLastGuess } from '../landing/landing.ts';
import { someNames, waitingWords } from '../landing/wording.ts';
import './backers.css';
import './backing.css';

/** Of more backers than `all`, only `some` are shown beside a count. */
const BACKERS_SHOWN = { all: 6, some: 3 };

function choicesIn(room: RoomView<'ballpark'>) {
  const { round, record, settings } = room;
  const rows = participantsOf(room);
  return (round?.choices ?? []).map((value, index) => ({
    value,
    number: numeralIn(settings, value),
    guessers: rows.filter((row) => guessesByTurn(round ?? {}, row)[0] === value),
    /** A crowd's view lists only some of those whom `backings` counts. */
    backers: rows.filter(({ backed }) => backed === value),
    backings: record?.backers?.[index] ?? 0,
  }));
}

type Choice = ReturnType<typeof choicesIn>[number];

/** The first by name, and a count of the rest. */
function guessedBy({ guessers: [first, ...others] }: Choice): TemplateResult {
  return html`<span class="guessed-by inline">
    ${first ? emblem(first) : ''} ${fittedName(first?.name ?? t('landing.someone'))}
    ${others.length > 0 ? html`<small>${t('landing.gained', { points: others.length })}</small>` : ''}
  </span>`;
}

/** For `.style`: in ems, so that its number can be as large as its box allows. */
const widthIn = ({ number }: Choice) => `--length:${widthOf(number)}`;

export const backingRule = (): string =>
  t('ballpark.backingRule', { points: QUICK_POINTS.backing, alone: QUICK_POINTS.loneBacking });

/** What I am to do about the backing, or why there is nothing. */
export function backingWords(roomState: RoomState<'ballpark'>): [words: string, aside: string] {
  const { room, me } = roomState;
  if (me.mayBack) return [t('ballpark.backOne'), backingRule()];
  if (me.backed !== undefined)
    return [
      t('ballpark.youBacked', { number: numeralIn(room.settings, me.backed) }),
      waitingWords(roomState),
    ];
  const missed = me.role === 'player' && !isSetter(roomState) && myLastGuess(roomState) === undefined;
  return [t('ballpark.theyBack'), missed ? t('ballpark.cannotBack') : waitingWords(roomState)];
}

/** The buttons stay once one is chosen, so that the focus does too. */
@customElement('hunch-backing')
export class Backing extends RoomElement<'ballpark'> {
  readonly #move = new Move(this);

  override firstUpdated(): void {
    // The last guess opens the backing, so the second of two taps would land here.
    guardFromTaps(this);
    if (document.activeElement === document.body) this.querySelector('h2')?.focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    const { room, me } = this.roomState;
    const { status, note } = this.#move;
    const picked = me.backed ?? (status?.state === 'waiting' ? status.request.payload.value : undefined);
    const [[words, aside], choices] = [backingWords(this.roomState), choicesIn(room)];
    const button = (choice: Choice) => {
      const { value } = choice;
      const isOpen = me.mayBack?.includes(value) === true && !this.#move.isSending;
      const isOnlyMine = value === myLastGuess(this.roomState) && choice.guessers.length <= 1;
      return html`<button
        class="button ${value === picked ? 'primary' : isOpen ? 'indigo' : ''}"
        .style=${widthIn(choice)}
        aria-pressed=${value === picked}
        aria-disabled=${!isOpen}
        @click=${() => isOpen && this.#move.make('back', { round: room.round?.number ?? 0, value })}
      >
        <b class="inline">${choice.number} ${value === picked ? icon('check') : ''}</b>
        ${isOnlyMine ? html`<span class="guessed-by inline">${t('landing.yourGuess')}</span>` : guessedBy(choice)}
      </button>`;
    };
    return html`<h2 id="backing" tabindex="-1">${words}</h2>
      ${moveNote('backing-note', note, html`<p class="muted">${aside}</p>`)}
      <div class="backing-choices" role="group" aria-labelledby="backing">${choices.map(button)}</div>`;
  }
}

/** Each choice, with its backers dropping onto it. */
export function backersPicture(room: RoomView<'ballpark'>): TemplateResult {
  const choices = choicesIn(room);
  const column = (choice: Choice, index: number) => {
    const shown = choice.backers.slice(
      0,
      BACKERS_SHOWN[choice.backings > BACKERS_SHOWN.all ? 'some' : 'all'],
    );
    const more = choice.backings - shown.length;
    return html`<li .style=${`--place:${index / choices.length};${widthIn(choice)}`}>
      <span class="backers-pile" aria-hidden="true">
        ${shown.map(emblem)} ${more > 0 ? html`<b>${shown.length > 0 ? '+' : ''}${numeral(more)}</b>` : ''}
      </span>
      <span class="backers-guess"><b>${choice.number}</b> ${guessedBy(choice)}</span>
      <span class="unseen">${backedWords(choice)}</span>
    </li>`;
  };
  return html`<ol class="backers" .style=${`--columns:${choices.length}`}>
    ${choices.map(column)}
  </ol>`;
}

function backedWords({ number, backers, backings }: Choice): string {
  const names = backers.map(({ name }) => name);
  return backings > 0 ? t('ballpark.backedBy', { number, names: someNames(names, backings) }) : '';
}

export const narrateBackers = (room: RoomView<'ballpark'>): string =>
  list(choicesIn(room).map(backedWords).filter(Boolean));
