import { browserMemory } from '@hunch/client';
import { isPodium, standingsOf, type RecordView } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { audienceRow } from '../audience/standing.ts';
import { mayBeElsewhere } from '../invite/reach.ts';
import type { RevealParts, RoundKind } from '../rounds/kind.ts';
import { roundName } from '../rounds/progress.ts';
import { historyOf } from '../services/device-history.ts';
import { lazy } from '../services/lazy.ts';
import { rich, t } from '../services/messages.ts';
import { isHost } from '../services/room-state.ts';
import { canShare, copy, share } from '../ui/clipboard.ts';
import { confirm } from '../ui/confirm.ts';
import { RoomElement } from '../ui/element.ts';
import { icon } from '../ui/icons.ts';
import { once } from '../ui/tap-guard.ts';
import { attempt } from '../ui/toast.ts';
import { awardList } from './awards.ts';
import { celebrate } from './confetti.ts';
import './past-rounds.ts';
import { savePodiumPicture } from './podium-picture.ts';
import { podium } from './podium.ts';
import { checkReveal, receipt } from './receipt.ts';
import './reveal.css';
import { standings } from './standings.ts';
import { teamStandings } from './teams.ts';

const challengePart = lazy(() => import('../library/new-challenge.ts'));

@customElement('hunch-reveal')
export class Reveal extends RoomElement {
  @property({ attribute: false }) kind?: RoundKind;
  /** Goes under the outcome. */
  @property({ attribute: false }) aside: unknown;
  /** The ball's word on the round, or on the match. */
  @property({ attribute: false }) remark: unknown;
  @state() private selectedId?: string;
  #celebrated = false;

  override firstUpdated(): void {
    if (document.activeElement === document.body) this.querySelector('h1')?.focus({ preventScroll: true });
  }

  override updated(): void {
    const { room, me, showing } = this.roomState;
    if (this.#celebrated || !(isPodium(room) ? showing === 'result' : me.place === 1)) return;
    this.#celebrated = true;
    void celebrate();
  }

  override render(): TemplateResult | '' {
    const { room, showing } = this.roomState;
    const { record } = room;
    if (!record || !this.kind) return '';
    const checked = checkReveal(room, historyOf(browserMemory, room.code)?.seal);
    const parts = this.kind.reveal(this.roomState, record, {
      playerId: this.selectedId,
      select: (playerId) => (this.selectedId = playerId),
    });
    return html`<div class="stack reveal-main">
        ${isPodium(room) && showing === 'result' ? this.#ending(record) : ''}
        <section class="card stack">
          ${this.#outcome(record, parts, checked?.verdict === 'broken')}
          ${parts.shareText ? this.#result(parts.shareText) : ''} ${isPodium(room) ? '' : this.remark}
          ${parts.picture}
        </section>
        ${this.aside}
      </div>
      <section class="card stack reveal-standings">
        <h2>${t(isPodium(room) ? 'reveal.finalStandings' : 'reveal.standings')}</h2>
        ${showing !== 'result' ? html`<p class="muted">${t(room.counts.screens && !mayBeElsewhere() ? 'reveal.onTheBigScreen' : 'reveal.inAMoment')}</p>` : this.#standings(record)}
        ${isHost(this.roomState) ? this.#hostActions() : ''}
      </section>
      <div class="reveal-details">
        ${parts.details}
        <div class="stack">
          ${record.ofMatch > 1 ? html`<hunch-past-rounds></hunch-past-rounds>` : ''}
          ${checked && receipt(checked)}
        </div>
      </div>`;
  }

  #ending(record: RecordView): TemplateResult {
    const { room, me } = this.roomState;
    const awards = html`<section class="card stack">
      <h2>${t('awards.heading')}</h2>
      ${awardList(room, Infinity, me.playerId)}
    </section>`;
    return html`<section class="card stack">
        ${podium(record)} ${this.remark}
        <button class="button small" @click=${() => savePodiumPicture(record)}>
          ${icon('download')} ${t('reveal.savePicture')}
        </button>
        ${me.library?.resultId ? challengeButton(me.library.resultId) : ''}
      </section>
      ${room.awards?.length ? awards : ''}`;
  }

  #standings(record: RecordView): TemplateResult {
    const { me } = this.roomState;
    const players = standings(record, me, audienceRow(this.roomState));
    if (!record.teams) return players;
    return html`${teamStandings(record, me.team)}
      <h3 class="eyebrow">${t('round.players')}</h3>
      ${players}`;
  }

  #outcome(record: RecordView, { heading, facts }: RevealParts, mismatch: boolean): TemplateResult {
    const { room, me } = this.roomState;
    const { place, points = 0 } = standingsOf(record, me).find(({ id }) => id === me.playerId) ?? {};
    return html`<div class="outcome row spread">
      <div>
        <p class="eyebrow">
          ${roundName(room)} ${mismatch ? html`<b class="problem">· ${t('reveal.sealBroken')}</b>` : ''}
        </p>
        <h1 tabindex="-1">${heading}</h1>
        <p class="muted outcome-facts">${facts.map((fact) => html`<span>${fact}</span> `)}</p>
      </div>
      ${place && points > 0 ? html`<p class="outcome-points">${rich('reveal.pointsAndPlace', { points, place })}</p>` : ''}
    </div>`;
  }

  #result(text: string): TemplateResult {
    const send = () => (canShare() ? share({ text }) : copy(text, t('reveal.copied')));
    return html`<section class="row spread result" aria-label=${t('reveal.result')}>
      <p>${text}</p>
      <button class="button small indigo" @click=${send}>
        ${canShare() ? html`${icon('share')} ${t('reveal.share')}` : html`${icon('copy')} ${t('reveal.copy')}`}
      </button>
    </section>`;
  }

  #hostActions(): TemplateResult {
    const { room, client } = this.roomState;
    // Any change of settings leads back to the lobby, even an empty one.
    const toLobby = () => attempt(client.send('configure', { settings: {} }));
    const newMatch = async () => {
      const question = { heading: t('reveal.confirmNewMatch'), detail: t('reveal.confirmNewMatchDetail') };
      if (await confirm({ ...question, choices: { start: t('reveal.resetAndStart') } }))
        await attempt(client.start({ newMatch: true }));
    };
    return html`<div class="row">
      <button class="button small" @click=${toLobby}>${icon('sliders')} ${t('reveal.changeMode')}</button>
      ${isPodium(room) || room.counts.players === 0 ? '' : html`<button class="button small quiet" @click=${newMatch}>${t('reveal.newMatch')}</button>`}
    </div>`;
  }
}

function challengeButton(resultId: string): TemplateResult {
  const challenge = async () => (await challengePart.load()).challengeAFriend(resultId);
  return html`<button class="button small indigo" @click=${once(challenge)}>
    ${icon('share')} ${t('library.challengeFriend')}
  </button>`;
}
