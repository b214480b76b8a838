import { presetOf, type RecordView } from '@hunch/engine';
import type { ChallengeStandings } from '@hunch/protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../../reveal/past-rounds.ts';
import { kindOf } from '../../rounds/kinds.ts';
import { roundName } from '../../rounds/progress.ts';
import { t } from '../../services/messages.ts';
import { hasShown } from '../../services/on-show.ts';
import { isRunning } from '../../services/room-state.ts';
import { modeFace } from '../../setup/mode-face.ts';
import { RoomElement } from '../../ui/element.ts';
import { icon } from '../../ui/icons.ts';
import { languageIcon } from '../../ui/language-button.ts';
import { logo } from '../../ui/logo.ts';
import { once } from '../../ui/tap-guard.ts';
import { attempt } from '../../ui/toast.ts';
import './attempt.css';
import { earlierGuesses, finalTable } from './others.ts';

/** One person's way through a challenge: each round starts when they are ready. */
@customElement('hunch-attempt')
export class Attempt extends RoomElement {
  @state() private standings?: ChallengeStandings;
  #shown = '';

  override render(): TemplateResult {
    const { room, me } = this.roomState;
    const { name = t('challenge.title'), withheld } = room.attempt ?? {};
    const inPlay = isRunning(room) || (room.record && !hasShown(this.roomState, 'answer'));
    return html`<header class="row spread">
        ${logo()} <span class="attempt-name"><bdi>${name}</bdi> · <bdi>${me.name}</bdi></span>
        ${withheld || inPlay ? '' : html`<b>${t('challenge.points', { points: me.score })}</b>`}
        ${languageIcon()}
      </header>
      <main class="stack">
        ${inPlay ? kindOf(room).render((kind) => kind.play(this.roomState).main) : this.#betweenRounds()}
      </main>`;
  }

  override updated(): void {
    const { room, client, connection } = this.roomState;
    kindOf(room).warm();
    const shown = JSON.stringify([room.attempt, room.phase, connection]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    scrollTo(0, 0);
    if (document.activeElement === document.body) this.querySelector('h1')?.focus({ preventScroll: true });
    if (!isRunning(room))
      void client.request('standings', {}).then((reply) => reply.ok && (this.standings = reply));
  }

  #betweenRounds(): unknown {
    const { roomState, standings } = this;
    const { record, nextRound } = roomState.room;
    if (!record) return [this.#withoutAnswer(), this.#next()];
    const others = standings ? [finalTable(standings), earlierGuesses(roomState, record, standings)] : '';
    const lookBack = !nextRound && record.ofMatch > 1 ? html`<hunch-past-rounds></hunch-past-rounds>` : '';
    const cutShort = roomState.room.attempt?.closed && !record.matchOver;
    const why = cutShort ? html`<p class="card">${t('refusal.challenge_closed')}</p>` : '';
    return [why, this.#reveal(record), others, lookBack, this.#next()];
  }

  #reveal(record: RecordView): unknown {
    const { room, me } = this.roomState;
    return kindOf(room).render((kind) => {
      const { heading, facts, picture } = kind.reveal(this.roomState, record, { select: () => {} });
      return html`<section class="card stack">
        <div>
          <p class="eyebrow">${roundName(room)} · ${t('challenge.points', { points: me.points ?? 0 })}</p>
          <h1 tabindex="-1">${heading}</h1>
          <p class="muted">${facts.join(' ')}</p>
        </div>
        ${picture}
      </section>`;
    });
  }

  /** Before the first round, and while the answers wait for the challenge to close. */
  #withoutAnswer(): TemplateResult {
    const { attempt: { played = 0, withheld = false, closed = false } = {}, nextRound } = this.roomState.room;
    const heading = closed
      ? 'refusal.challenge_closed'
      : played === 0
        ? 'challenge.ready'
        : nextRound
          ? 'challenge.saved'
          : 'challenge.handedIn';
    return html`<section class="card stack">
      <h1 tabindex="-1">${t(heading)}</h1>
      ${withheld ? html`<p class="muted">${t('challenge.withheld')}</p>` : ''}
    </section>`;
  }

  #next(): TemplateResult {
    const { room, client } = this.roomState;
    if (!room.nextRound) return html`<a class="button quiet" href="./">${t('challenge.toFront')}</a>`;
    const { ofMatch: number, settings } = room.nextRound;
    return html`<section class="card stack attempt-next">
      <div class="mode">
        ${modeFace(presetOf({ ...room.settings, ...settings }), t('round.name', { number, rounds: settings.rounds }))}
      </div>
      <button class="button primary large" @click=${once(() => attempt(client.start()))}>
        ${icon('play')} ${t('room.start')}
      </button>
    </section>`;
  }
}
