// A quick round on a phone and on the big screen: one guess, the landing, and Back a friend.

import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { noPicturesSwitch } from '../../pictures/switch.ts';
import { t } from '../../services/messages.ts';
import { justShown, showsPlay } from '../../services/on-show.ts';
import type { RoomState } from '../../services/room-state.ts';
import { moveNote } from '../../ui/move-note.ts';
import { guessForm } from '../landing/guess-form.ts';
import { isSetter, marksOf } from '../landing/landing.ts';
import { narrateGuesses, narrateLockingIn } from '../landing/narration.ts';
import { GuessCard } from '../landing/play.ts';
import { ballWords, landingLine, turnClock } from '../landing/scene.ts';
import { waitingEmblems } from '../landing/screen.ts';
import { placeInCrowd, waitingWords } from '../landing/wording.ts';
import { roundName } from '../progress.ts';
import { authorNote } from '../question.ts';
import { screenHead } from '../screen-head.ts';
import { backersPicture, backingRule, backingWords, narrateBackers } from './backing.ts';
import { choosingWords, setterPeek } from './choosing.ts';
import { dial } from './dial.ts';
import { pictureStage, roundPicture, sittingOutNote } from './eyeball.ts';
import './quick.css';
import './quick-stage.css';
import { questionOf, rangeWords, ruleOf } from './wording.ts';

type State = RoomState<'ballpark'>;

const hasLanded = ({ room }: State) => (room.round?.turns?.length ?? 0) > 0;

const landed = (roomState: State) => landingLine(roomState, { marks: marksOf(roomState), zooms: true });

/** It stays through the setter's choosing, so that a guess can be set meanwhile. */
export const quickPlay = ({ room }: State): unknown =>
  keyed(room.round?.number, html`<hunch-quick-round></hunch-quick-round>`);

@customElement('hunch-quick-round')
export class QuickRound extends GuessCard<'ballpark'> {
  override render(): TemplateResult {
    const { room } = this.roomState;
    return html`<section
      class="card landing with-field quick-round ${hasLanded(this.roomState) ? '' : 'unlanded'}"
    >
      ${this.head(roundName(room), questionOf(room))}
      ${hasLanded(this.roomState) ? this.#afterLanding() : this.#guessing()}
    </section>`;
  }

  #guessing(): TemplateResult {
    const { roomState, guess } = this;
    const { room } = roomState;
    const { ends, open, picture } = room.round ?? {};
    const isChoosing = room.phase === 'choosing';
    if (isSetter(roomState))
      return html`${ends ? dial(room) : ''} ${ballWords(ruleOf(roomState), waitingWords(roomState))}
      ${setterPeek(roomState)}`;
    if (ends && isChoosing) return html`${dial(room)} ${ballWords(...choosingWords(roomState))}`;
    if (picture)
      return html`${roundPicture(roomState)} ${sittingOutNote(roomState)} ${guessForm(roomState, guess)}
      ${ballWords(rangeWords(room), ruleOf(roomState), this.countdown())} ${noPicturesSwitch(roomState)}`;
    const line = () => landingLine(roomState, { marks: [] }, this.aim(), this.invitation());
    return html`${authorNote(room)} ${ends ? dial(room, this.aim()) : open ? '' : line()}
    ${
      isChoosing
        ? ballWords(choosingWords(roomState)[0], t(guess.isEarly ? 'ballpark.goesIn' : 'ballpark.guessEarly'))
        : ballWords(ends ? t('ballpark.turnDial') : rangeWords(room), ruleOf(roomState), this.countdown())
    }
    ${guessForm(roomState, guess)}`;
  }

  #afterLanding(): TemplateResult {
    const { roomState } = this;
    const { room, showing } = roomState;
    if (showing === 'backers')
      return html`<h2>${t('ballpark.whoBacked')}</h2>
        ${backersPicture(room)}`;
    return html`${room.round?.choices ? html`<hunch-backing></hunch-backing>` : ballWords(t('landing.landing'), '')}
    ${moveNote('guess-note', this.guess.note, html`<p class="muted">${placeInCrowd(roomState)}</p>`)}
    ${landed(roomState)} ${roundPicture(roomState)}`;
  }
}

export function quickStage(roomState: State): TemplateResult {
  const { room, showing } = roomState;
  if (room.round?.picture && !hasLanded(roomState))
    return pictureStage(
      roomState,
      html`<div class="picture-progress inline">
          ${turnClock(roomState)}
          <div class="panel-facts">${waitingWords(roomState)}</div>
        </div>
        <div class="picture-guessers">${waitingEmblems(room)}</div>`,
    );
  const waiting = html`<div class="quick-waiting">
    ${room.round?.ends ? dial(room) : ''}
    <div>${waitingEmblems(room)}</div>
  </div>`;
  return html`<section class="panel quick-stage ${hasLanded(roomState) ? '' : 'unlanded'}">
    ${screenHead(questionOf(room), [showing === 'play' && waitingWords(roomState)], turnClock(roomState))}
    ${hasLanded(roomState) ? '' : authorNote(room)}
    ${showing === 'backers' ? backersPicture(room) : hasLanded(roomState) ? landed(roomState) : waiting}
  </section>`;
}

/** What the ball says at the foot of the big screen. */
export function quickWords(roomState: State): TemplateResult {
  const { room, showing } = roomState;
  if (!hasLanded(roomState))
    return room.round?.ends
      ? ballWords(t('ballpark.turnDial'), ruleOf(roomState))
      : ballWords(rangeWords(room), ruleOf(roomState));
  if (showing === 'backers') return ballWords(t('ballpark.whoBacked'), '');
  if (room.round?.choices && showing !== 'dropping') return ballWords(t('ballpark.backOne'), backingRule());
  return ballWords(t('landing.landing'), '');
}

export function narrateQuick(before: State, after: State): string[] {
  const { room } = after;
  if (room.phase === 'choosing' || !room.round || !showsPlay(after)) return [];
  if (before.room.phase === 'choosing' || before.room.round?.number !== room.round.number)
    return [roundName(room), questionOf(room), rangeWords(room), ruleOf(after)];
  const backs = (after.me.mayBack && !before.me.mayBack) || after.me.backed !== before.me.backed;
  return [
    ...narrateLockingIn(before, after),
    ...(hasLanded(after) && !hasLanded(before) ? [narrateGuesses(after)] : []),
    ...(backs ? backingWords(after) : []),
    ...(justShown(before, after, 'backers') ? [narrateBackers(room)] : []),
  ].filter(Boolean);
}
