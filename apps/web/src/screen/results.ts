import { pickWords, type RoomView } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import type { Visit } from '../app/visit.ts';
import { crowdVerdict } from '../audience/votes.ts';
import { isPodium } from '../race/wording.ts';
import { huntsOf, type Hunt } from '../reveal/hunts.ts';
import { paths } from '../reveal/paths.ts';
import { podium } from '../reveal/podium.ts';
import { standings } from '../reveal/standings.ts';
import { titles } from '../reveal/titles.ts';
import { numeral } from '../ui/format.ts';
import './results.css';

const PATHS = 5;
const LEADERS = 8;

export function outcome({ room, audience }: Visit): TemplateResult {
  const { secret = 0, lieOnTry, tally } = room.round ?? {};
  const hunts = huntsOf(room);
  const facts = [
    pickWords.secret(secret),
    lieOnTry && `The lie was on try ${lieOnTry}`,
    hunts.length > PATHS && `${numeral(tally?.found ?? 0)} of ${numeral(room.counts.players)} found it`,
    crowdVerdict(room, audience),
  ];
  return html`<section
    class="card panel show-outcome ${hunts.length > 2 ? 'terse' : ''}"
    .style=${`--hunts:${hunts.length}`}
  >
    <div>
      <h2>${headline(hunts.filter(({ place }) => place === 1))}</h2>
      <p class="muted">${facts.filter(Boolean).join(' · ')}</p>
    </div>
    ${paths(room, hunts.slice(0, PATHS))} ${titles(room)}
  </section>`;
}

function headline([first, second]: Hunt[]): TemplateResult | string {
  if (!first) return 'Nobody found it';
  return second ? 'A dead heat!' : html`<bdi>${first.name}</bdi> takes the round!`;
}

export const finale = (room: RoomView): TemplateResult =>
  html`<section class="card panel show-finale">${podium(room)}</section>`;

export const leaderboard = (room: RoomView): TemplateResult =>
  html`<section class="card panel show-standings ${room.counts.players <= 5 ? 'few' : ''}">
    <h2>${isPodium(room) ? 'Final standings' : 'Standings'}</h2>
    ${standings(room, undefined, LEADERS)}
  </section>`;
