import { BOT_LEVELS, type BotLevel } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { isHost, type Visit } from '../app/visit.ts';
import { emblem, playerName } from '../ui/emblem.ts';
import { counted, numeral } from '../ui/format.ts';
import { icon, iconButton } from '../ui/icons.ts';
import { playersOf, type Player } from '../ui/players.ts';
import { attempt } from '../ui/toast.ts';
import './gathering.css';

const LEVEL_NAMES: Record<BotLevel, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

/** Who is in the lobby, and for the host, the bots. */
export function gathering(visit: Visit): TemplateResult {
  const { counts } = visit.room;
  const players = playersOf(visit.room);
  const unlisted = counts.players - players.length;
  return html`<section class="card stack gathering">
    <div class="row spread">
      <h2>${counts.players === 0 ? 'No players yet' : counted(counts.players, 'player')}</h2>
      ${isHost(visit) && counts.players === 1 ? html`<button class="button indigo small bot-alone" @click=${() => addBot(visit, 'medium')}>Alone? Race a bot</button>` : ''}
      ${counts.spectators > 0 ? html`<span class="muted small">${numeral(counts.spectators)} watching</span>` : ''}
    </div>
    <ul class="row">
      ${repeat(
        players,
        ({ id }) => id,
        (player) => chip(visit, player),
      )}
      ${unlisted > 0 ? html`<li class="muted">and ${numeral(unlisted)} more</li>` : ''}
    </ul>
    ${isHost(visit) ? botOffer(visit) : ''}
  </section>`;
}

function chip(visit: Visit, { id, name, badge, bot, present }: Player): TemplateResult {
  const { room, me, client } = visit;
  const notes = [id === room.hostId && 'host', bot && `${bot} bot`, !present && 'away'].filter(Boolean);
  const removeBot = () => attempt(client.send('removeBot', { playerId: id }));
  return html`<li class="chip ${present ? '' : 'away'}">
    ${emblem(badge)} ${playerName(name)} ${id === me.playerId ? html`<span class="tag you">you</span>` : ''}
    ${notes.length > 0 ? html`<small class="muted">${notes.join(', ')}</small>` : ''}
    ${bot && isHost(visit) ? iconButton('close', `Remove ${name}`, removeBot) : ''}
  </li>`;
}

const addBot = ({ client }: Visit, level: BotLevel) => attempt(client.send('addBot', { level }));

function botOffer(visit: Visit): TemplateResult {
  return html`<div class="row spread bot-offer">
    <span class="muted small">Add a bot</span>
    <div class="row">
      ${BOT_LEVELS.map(
        (level) =>
          html`<button
            class="button small"
            aria-label="Add ${level} bot"
            @click=${() => addBot(visit, level)}
          >
            ${icon('plus')} ${LEVEL_NAMES[level]}
          </button>`,
      )}
    </div>
  </div>`;
}
