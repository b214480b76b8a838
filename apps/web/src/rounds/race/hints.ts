import { myClues, type Clue, type Verdict } from '@hunch/engine';
import { hasFound, isPick } from '@hunch/engine/race';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { maskOf } from '../../services/mask.ts';
import { t, type MessageId } from '../../services/messages.ts';
import type { RoomState } from '../../services/room-state.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { rangeOf } from '../question.ts';
import './hints.css';
import './guessed.css';
import './hint-history.css';
import { closingWords, clueWords, openingWords } from './wording.ts';

/** An arrow points the way to go next. */
const ICONS: Record<Verdict, IconName> = {
  too_small: 'up',
  too_large: 'down',
  correct: 'check',
  pending: 'lock',
  shown: 'lock',
  missed: 'close',
  not_a_number: 'close',
};

const ADVICE: Partial<Record<Verdict, MessageId>> = { too_small: 'race.goHigher', too_large: 'race.goLower' };

export const guessWithArrow = ({ value, verdict }: Clue): TemplateResult =>
  html`<span class="guessed ${verdict}"
    >${value === undefined ? '' : html`<b>${value}</b>`}${icon(ICONS[verdict])}</span
  >`;

/** The one thing to know right now. It has room for three lines, so that the field below stays put. */
export function latestHint(roomState: RoomState, countdown: number): unknown {
  const { room, me } = roomState;
  const clues = myClues(room, me);
  const clue = clues.at(-1);
  const isNew = clues.length < room.settings.tries && clues.every(({ verdict }) => verdict === 'missed');
  if (!clue || isNew) {
    return html`<div class="hint">
      ${countdown > 0 ? keyed(countdown, html`<b class="countdown">${countdown}</b>`) : ''}
      <p class="hint-words">
        <b>${openingWords(room, me)}</b>
        ${clue ? html`<span class="muted">${t('round.missedTurns', { count: clues.length })}</span>` : ''}
      </p>
    </div>`;
  }
  const mask = maskOf(roomState);
  const shown = mask ? { verdict: clue.verdict, text: '•••' } : clue;
  const mute = mask === 'all' && clue.verdict in ADVICE;
  const [words, aside] = mute ? [t('race.maskedMiss'), ''] : wordsFor(roomState, clues, shown);
  return keyed(
    `${clues.length} ${clue.verdict}`,
    html`<div class="hint">
      ${guessWithArrow(mute ? { verdict: 'missed' } : shown)}
      <p class="hint-words"><b>${words}</b> <span class="muted">${aside}</span></p>
    </div>`,
  );
}

function wordsFor(
  { room, me }: RoomState,
  clues: readonly Clue[],
  clue: Clue,
): [words: string, aside: string] {
  const { settings, round } = room;
  const closing = closingWords(settings, me, clues);
  const words =
    isPick(settings) && clue.value !== undefined
      ? t('classics.guessed', { value: clue.value })
      : clueWords(clue);
  if (clue.verdict === 'pending')
    return [words, t('race.stillThinking', { count: round?.tally.thinking ?? 0 })];
  if (hasFound(clues))
    return [closing, me.place && settings.scoring === 'speed' ? t('race.place', { place: me.place }) : ''];
  if (clues.length >= settings.tries) return [words, closing];
  const advice = ADVICE[clue.verdict];
  if (advice === undefined) return [words, t('race.costATry')];
  const { verdict, value = NaN } = clue;
  const isImpossible = verdict === 'too_large' ? value <= settings.min : value >= settings.max;
  if (settings.lies > 0 && isImpossible)
    return [t('race.caughtLie'), t('race.quizRange', { range: rangeOf(room) })];
  return [t(advice, { lies: settings.lies }), words];
}

export function hintHistory(clues: readonly Clue[]): TemplateResult {
  return html`<ol class="hints" aria-label=${t('race.hints')}>
    ${clues.map((clue) => html`<li>${guessWithArrow(clue)} <span class="unseen">${clueWords(clue)}</span></li>`)}
  </ol>`;
}
