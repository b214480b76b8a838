import type { RoomView } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { emblem, playerName } from '../ui/emblem.ts';
import { counted, ordinal } from '../ui/format.ts';
import { playersOf, type Player } from '../ui/players.ts';
import './podium.css';
import { ranked } from './standings.ts';

/** The match's best three. Equal scores stand equally high. Sized in ems. */
export function podium(room: RoomView): TemplateResult {
  const scorers = ranked(playersOf(room)).filter(({ score }) => score > 0);
  return html`<div class="podium">
    <h2>${headline(scorers.filter(({ rank }) => rank === 1))}</h2>
    <ol>
      ${scorers.slice(0, 3).map(
        ({ badge, name, bot, score, rank = 3 }) =>
          html`<li class="rank-${rank}" .style=${`--rank:${rank}`}>
            ${emblem(badge)} ${playerName(name)} ${bot ? html`<span class="tag">bot</span>` : ''}
            <p><b>${ordinal(rank)}</b> ${counted(score, 'point')}</p>
          </li>`,
      )}
    </ol>
  </div>`;
}

function headline([first, second, ...others]: Player[]): TemplateResult | string {
  if (!first) return 'The ball wins this match';
  if (!second) return html`<bdi>${first.name}</bdi> wins the match!`;
  if (others.length > 0) return 'The match is a tie!';
  return html`<bdi>${first.name}</bdi> and <bdi>${second.name}</bdi> share the match!`;
}
