// A round's picture and its proof, on a phone and on the big screen.

import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../pictures/picture.ts';
import { t } from '../../services/messages.ts';
import { hasShown } from '../../services/on-show.ts';
import { gameClock, type RoomState } from '../../services/room-state.ts';
import { once } from '../../ui/tap-guard.ts';
import { attempt } from '../../ui/toast.ts';
import './eyeball.css';
import { questionOf } from './wording.ts';

export function roundPicture(roomState: RoomState): unknown {
  const { number, picture, proof, startsAt = 0 } = roomState.room.round ?? {};
  if (!picture) return '';
  return keyed(
    number,
    html`<hunch-picture
      .picture=${picture}
      .proof=${hasShown(roomState, 'paths') ? proof : undefined}
      .age=${() => gameClock(roomState).now() - startsAt}
    ></hunch-picture>`,
  );
}

/** The picture has the stage's whole height, and all else stands beside it. */
export const pictureStage = (roomState: RoomState<'ballpark'>, beside: unknown = ''): TemplateResult =>
  html`<section class="panel picture-stage">
    ${roundPicture(roomState)}
    <div>
      <h2>${questionOf(roomState.room)}</h2>
      ${beside}
    </div>
  </section>`;

export function sittingOutNote({ room, me, client }: RoomState): TemplateResult | '' {
  if (!me.noPictures || me.guesses.length > 0) return '';
  if (!room.attempt) return html`<p>${t('pictures.sittingOut')}</p>`;
  const skip = () => attempt(client.send('skipRound', { round: me.round ?? 0 }));
  return html`<button class="button" @click=${once(skip)}>${t('challenge.skip')}</button>`;
}
