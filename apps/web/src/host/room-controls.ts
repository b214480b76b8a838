import { ASKERS, isStream, type Controls } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { fileNameIn, roomFiling } from '../library/room-filing.ts';
import '../marks/marks.ts';
import { hostButtonsOfKind } from '../rounds/kinds.ts';
import { maskOf, setMask } from '../services/mask.ts';
import { rich, t } from '../services/messages.ts';
import type { RoomState } from '../services/room-state.ts';
import { screenLink } from '../services/router.ts';
import '../setup/modes.css';
import { closeAnyDialog } from '../ui/dialog.ts';
import { icon } from '../ui/icons.ts';
import { attempt } from '../ui/toast.ts';
import { toggle } from '../ui/toggle.ts';
import { addTimeButton } from './add-time.ts';
import { deleteRoomButton } from './delete-room.ts';
import { endRound } from './end-round.ts';
import { moderate } from './moderate.ts';
import { downloadResults } from './results.ts';
import { setups } from './setups.ts';
import './twitch-channel.ts';

export function roomControls(roomState: RoomState): TemplateResult {
  const { room, me, client } = roomState;
  const { controls } = room;
  const control = (key: Exclude<keyof Controls, 'askers' | 'channel' | 'nameViewers'>) =>
    toggle(rich(`host.control.${key}`), controls[key], (on) => moderate(roomState, { [key]: on }));
  return html`${actions(roomState)} ${setups(roomState)}
    ${isStream(controls) ? html`<hunch-twitch-channel class="stack"></hunch-twitch-channel>` : ''}
    <div class="host-switches">
      ${toggle(rich('host.lock'), room.locked, (locked) => attempt(client.send('lock', { locked })))}
      ${control('gameNames')} ${controls.gameNames ? control('askNames') : ''} ${control('approval')}
      ${control('codeHidden')} ${control('onAir')}
      ${toggle(rich('host.mask'), maskOf(roomState) !== undefined, (on) =>
        setMask(roomState, on ? 'all' : undefined),
      )}
    </div>
    <h3 id="askers" class="eyebrow">${t('host.whoMayAsk')}</h3>
    <div class="segments" role="group" aria-labelledby="askers">
      ${ASKERS.map(
        (askers) =>
          html`<button
            aria-pressed=${askers === controls.askers}
            @click=${() => moderate(roomState, { askers })}
          >
            ${t(`host.askers.${askers}`)}
          </button>`,
      )}
    </div>
    <h3 id="results" class="eyebrow">${t('host.results')}</h3>
    <div class="host-actions" role="group" aria-labelledby="results">
      <button
        class="button small"
        @click=${async () => downloadResults(client, 'current', await fileNameIn(roomState))}
      >
        ${icon('download')} ${t('host.thisMatch')}
      </button>
      <button class="button small" @click=${() => downloadResults(client, 'last', 'hunch-last-match')}>
        ${icon('download')} ${t('host.lastMatch')}
      </button>
    </div>
    <hunch-marks .fileName=${() => fileNameIn(roomState)}></hunch-marks>
    ${me.hostsForTeacher ? '' : [roomFiling(roomState), deleteRoomButton(roomState)]}`;
}

function actions(roomState: RoomState): TemplateResult {
  const { room } = roomState;
  const round = room.phase === 'racing' ? room.round?.number : undefined;
  const end = async (number: number) => {
    if (await endRound(roomState, number)) closeAnyDialog();
  };
  return html`<div class="host-actions">
    <a class="button indigo small" href=${screenLink(room.code, room.controls.codeHidden)} target="_blank">
      ${icon('screen')} ${t('host.openScreen')}
    </a>
    ${addTimeButton(roomState)} ${hostButtonsOfKind(roomState)}
    ${
      round === undefined
        ? ''
        : html`<button class="button small" @click=${() => end(round)}>${t('host.endRound')}</button>`
    }
  </div>`;
}
