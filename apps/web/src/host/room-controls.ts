import { SETUPS, type Controls } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { screenPath } from '../app/router.ts';
import type { Visit } from '../app/visit.ts';
import { closeDialog } from '../ui/dialog.ts';
import { icon } from '../ui/icons.ts';
import { attempt } from '../ui/toast.ts';
import { toggle } from '../ui/toggle.ts';
import { maskOf, setMask } from './mask.ts';
import { downloadResults } from './results.ts';

const SETUP_CARDS = [
  { name: 'Party', picture: '🎉', controls: SETUPS.party },
  { name: 'Classroom', picture: '🎓', controls: SETUPS.classroom },
  { name: 'Stream', picture: '📺', controls: SETUPS.stream },
];

const ASKER_NAMES: [Controls['askers'], string][] = [
  ['everyone', 'Everyone'],
  ['players', 'Players'],
  ['host', 'Only me'],
];

const moderate = ({ client }: Visit, controls: Partial<Controls>) =>
  attempt(client.send('moderate', { controls }));

const explained = (name: string, note: string) => html`${name} <small class="muted">${note}</small>`;

export function roomControls(visit: Visit): TemplateResult {
  const { room, client } = visit;
  const { controls } = room;
  const control = (key: Exclude<keyof Controls, 'askers'>, name: string, note: string) =>
    toggle(explained(name, note), controls[key], (on) => moderate(visit, { [key]: on }));
  return html`${actions(visit)} ${setups(visit)}
    <div class="host-switches">
      ${toggle(explained('Lock the room', 'No new players.'), room.locked, (locked) =>
        attempt(client.send('lock', { locked })),
      )}
      ${control('gameNames', 'Let the game pick names', 'Lucky Fox, Brave Octopus.')}
      ${control('approval', 'Approve questions', 'You read them first.')}
      ${control('codeHidden', 'Hide the code', 'Copying the link still works.')}
      ${toggle(explained('Mask my guesses', 'On this device.'), maskOf(visit) !== undefined, (on) =>
        setMask(visit, on ? 'all' : undefined),
      )}
    </div>
    <h3 id="askers" class="eyebrow">Who may ask the ball</h3>
    <div class="segments" role="group" aria-labelledby="askers">
      ${ASKER_NAMES.map(
        ([askers, name]) =>
          html`<button aria-pressed=${askers === controls.askers} @click=${() => moderate(visit, { askers })}>
            ${name}
          </button>`,
      )}
    </div>
    <h3 id="results" class="eyebrow">Results as CSV</h3>
    <div class="host-actions" role="group" aria-labelledby="results">
      <button class="button small" @click=${() => downloadResults(client, 'current')}>
        ${icon('download')} This match
      </button>
      <button class="button small" @click=${() => downloadResults(client, 'last')}>
        ${icon('download')} Last match
      </button>
    </div>`;
}

function actions({ room, client }: Visit): TemplateResult {
  const round = room.phase === 'racing' ? room.round?.number : undefined;
  return html`<div class="host-actions">
    <a class="button indigo small" href=${screenPath(room.code, room.controls.codeHidden)} target="_blank">
      ${icon('screen')} Open the big screen
    </a>
    ${
      round === undefined
        ? ''
        : html`<button
            class="button small"
            @click=${async ({ target }: Event) => (await attempt(client.send('endRound', { round }))) && closeDialog(target)}
          >
            End this round
          </button>`
    }
  </div>`;
}

function setups(visit: Visit): TemplateResult {
  const current = new Map(Object.entries(visit.room.controls));
  const matches = (controls: Controls) =>
    Object.entries(controls).every(([key, value]) => current.get(key) === value);
  const choose = async (controls: Controls) => {
    if (await moderate(visit, controls))
      setMask(visit, controls.codeHidden ? (maskOf(visit) ?? 'all') : undefined);
  };
  return html`<div class="host-setups" role="group" aria-label="Setup">
    ${SETUP_CARDS.map(
      ({ name, picture, controls }) =>
        html`<button class="mode" aria-pressed=${matches(controls)} @click=${() => choose(controls)}>
          <span class="mode-picture" aria-hidden="true">${picture}</span> <b>${name}</b>
          ${matches(controls) ? icon('check') : ''}
        </button>`,
    )}
  </div>`;
}
