// What the reveals of Ballpark and Be the ball share: the secret on the line.

import type { RecordView } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import type { RoomState } from '../../services/room-state.ts';
import { widthOf } from '../../ui/fitted-name.ts';
import { quantity } from '../question.ts';
import { marksOf } from './landing.ts';
import './outcome.css';
import { landingLine } from './scene.ts';

/** `isNearest` picks the guesses to crown. */
export function secretLine(
  roomState: RoomState,
  { secret, turns = [] }: RecordView,
  isNearest?: (value: number) => boolean,
): TemplateResult | '' {
  const marks = marksOf(roomState);
  if (secret === undefined || turns.length + marks.length === 0) return '';
  return landingLine(roomState, {
    marks: marks.map((mark) => ({ ...mark, isCrowned: isNearest?.(mark.value) })),
    zooms: true,
    flag: { value: secret, words: html`<b>${quantity(roomState.room, secret)}</b>`, isSecret: true },
  });
}

/** The big screen's answer: what was asked, the answer in large type, and then `picture`. */
export const answerOnScreen = (asked: string, answer: string, picture: unknown): TemplateResult =>
  html`<section class="panel landing-outcome">
    <p class="round-question" dir="auto">${asked}</p>
    <h2 .style=${`--length:${widthOf(answer)}`}>${answer}</h2>
    ${picture}
  </section>`;
