import { guessesByTurn, type RoomView } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { t } from '../../services/messages.ts';
import type { RoomState } from '../../services/room-state.ts';
import { emblem, playerName } from '../../ui/emblem.ts';
import { numeralIn } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import { playersOf, type Player } from '../../ui/players.ts';
import { knowsAnswer } from '../question.ts';
import './guess-table.css';
import { awaitsLastMove, isTurnOpen } from './landing.ts';
import { isThinking } from './wording.ts';

/** Everything that the line shows, as text: each player's guesses so far, and whether the turn waits for them. */
export function guessTable({ room, me, showing }: RoomState): TemplateResult {
  const players = playersOf(room);
  const unlisted = room.counts.players - players.length;
  const row = (player: Player) => {
    const guesses = guessesByTurn(room.round ?? {}, player)
      .slice(0, showing === 'dropping' ? -1 : undefined)
      .flatMap((value) => value ?? []);
    return html`<li class=${player.present ? '' : 'away'}>
      ${emblem(player)} ${playerName(player.name)}
      ${player.id === me.playerId ? html`<span class="tag you">${t('ui.you')}</span>` : ''}
      <span class="guess-trail"
        >${guesses.map((value) => html`<span>${numeralIn(room.settings, value)}</span> `)}</span
      >
      ${playerState(room, player)}
    </li>`;
  };
  return html`<section class="card guess-table" aria-label=${t('round.players')}>
    <ul>
      ${repeat(players, ({ id }) => id, row)}
    </ul>
    ${unlisted > 0 ? html`<p class="muted small">${t('ui.andMore', { count: unlisted })}</p>` : ''}
  </section>`;
}

function playerState(room: RoomView, player: Player): TemplateResult {
  const knows = room.round?.setterId === player.id || knowsAnswer(room, player.id);
  return html`${knows ? html`<span class="tag">${t('landing.knows')}</span>` : ''}
  ${room.round?.setterId === player.id ? '' : html`<span class="turn-state">${turnState(room, player)}</span>`}`;
}

function turnState(room: RoomView, player: Player): TemplateResult | '' {
  if (!(isTurnOpen(room) || (awaitsLastMove(room) && player.guesses?.length))) return '';
  return isThinking(room, player)
    ? html`<span class="undecided" aria-hidden="true">…</span>
        <span class="unseen">${t('round.thinking')}</span>`
    : html`${icon('check')} <span class="unseen">${t('round.lockedIn')}</span>`;
}
