import { browserMemory } from '@hunch/client';
import { pickWords, shareLine, type RoundView } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { recordOf } from '../app/records.ts';
import { isHost, VisitElement } from '../app/visit.ts';
import { closingWords, cluesOf, hasFound, isPick, isPodium, roundName } from '../race/wording.ts';
import { canShare, copy, share } from '../ui/clipboard.ts';
import { ordinal } from '../ui/format.ts';
import { icon } from '../ui/icons.ts';
import { attempt } from '../ui/toast.ts';
import { celebrate } from './confetti.ts';
import { huntsOf, type Hunt } from './hunts.ts';
import { paths } from './paths.ts';
import { podium } from './podium.ts';
import { ratings } from './ratings.ts';
import { checkSeal, receipt } from './receipt.ts';
import './reveal.css';
import { standings } from './standings.ts';
import { titles } from './titles.ts';

@customElement('hunch-reveal')
export class Reveal extends VisitElement {
  /** Goes under the paths. */
  @property({ attribute: false }) aside: unknown;
  /** Whose guesses are rated. */
  @state() private chosenId?: string;

  override firstUpdated(): void {
    const { room, me } = this.visit;
    if (document.activeElement === document.body) this.querySelector('h1')?.focus({ preventScroll: true });
    if (isPodium(room) || me.place === 1) void celebrate();
  }

  override render(): TemplateResult | '' {
    const { room, me } = this.visit;
    const { round } = room;
    if (round?.secret === undefined) return '';
    const checked = checkSeal(round, recordOf(browserMemory, room.code)?.seal);
    const hunts = huntsOf(room, me);
    const chosen = hunts.find(({ id }) => id === (this.chosenId ?? me.playerId)) ?? hunts[0];
    const rated = chosen && !isPick(room.settings) ? chosen : undefined;
    const choose = isPick(room.settings) ? undefined : ({ id }: Hunt) => (this.chosenId = id);
    return html`<div class="stack reveal-paths">
        ${isPodium(room) ? html`<section class="card">${podium(room)}</section>` : ''}
        <section class="card stack">
          ${this.#outcome(round, round.secret, checked.verdict === 'broken')}
          ${paths(room, hunts, { myId: me.playerId, chosenId: rated?.id, choose })} ${titles(room)}
        </section>
        ${this.aside}
      </div>
      <section class="card stack reveal-standings">
        <h2>${isPodium(room) ? 'Final standings' : 'Standings'}</h2>
        ${standings(room, me)} ${isHost(this.visit) ? this.#hostActions() : ''}
      </section>
      <div class="reveal-details">
        ${rated ? ratings(room, rated, rated.id === me.playerId) : ''}
        <div class="stack">${receipt(checked)} ${this.#result()}</div>
      </div>`;
  }

  #outcome({ lieOnTry }: RoundView, secret: number, mismatch: boolean): TemplateResult {
    const { room, me } = this.visit;
    const clues = cluesOf(room, me);
    const played = clues.length > 0;
    const facts = [
      isPick(room.settings) && clues[0]?.value !== undefined && pickWords.guessed(clues[0].value),
      played && pickWords.secret(secret),
      lieOnTry && `The lie was on try ${lieOnTry}`,
    ].filter(Boolean);
    return html`<div class="outcome">
      <div>
        <p class="eyebrow">
          ${roundName(room)} ${mismatch ? html`<b class="problem">· Seal broken</b>` : ''}
        </p>
        <h1 tabindex="-1">${played ? closingWords(room.settings, me, clues) : pickWords.secret(secret)}</h1>
        <p class="muted outcome-facts">${facts.map((fact) => html`<span>${fact}</span> `)}</p>
      </div>
      ${hasFound(clues) && me.place ? html`<p class="outcome-points"><b>+${me.points ?? 0}</b> ${ordinal(me.place)} place</p>` : ''}
    </div>`;
  }

  #result(): TemplateResult | '' {
    const { room, me } = this.visit;
    const clues = cluesOf(room, me);
    if (clues.length === 0) return '';
    const text = shareLine(room.settings, clues);
    const send = () => (canShare() ? share({ text }) : copy(text, 'Result copied. It gives no number away.'));
    return html`<section class="card row spread result" aria-label="Result">
      <p>${text}</p>
      <button class="button small" @click=${send}>
        ${canShare() ? html`${icon('share')} Share result` : html`${icon('copy')} Copy result`}
      </button>
    </section>`;
  }

  #hostActions(): TemplateResult {
    const { room, client } = this.visit;
    // Any change of settings leads back to the lobby, even to the same ones.
    const toLobby = () => attempt(client.send('configure', { settings: room.settings }));
    const newMatch = () => attempt(client.send('start', { newMatch: true }));
    return html`<div class="row">
      <button class="button small" @click=${toLobby}>${icon('sliders')} Change mode or bots</button>
      ${isPodium(room) ? '' : html`<button class="button small quiet" @click=${newMatch}>New match</button>`}
    </div>`;
  }
}
