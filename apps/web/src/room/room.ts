import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { VisitElement, type Visit } from '../app/visit.ts';
import '../invite/invitation.ts';
import '../oracle/oracle.ts';
import '../race/race.ts';
import '../setup/modes.ts';
import { closeAnyDialog } from '../ui/dialog.ts';
import { lanes } from '../ui/lanes.ts';
import { dock } from './dock.ts';
import { gathering } from './gathering.ts';
import './header.ts';
import { audiencePart, revealPart } from './parts.ts';
import './room.css';

/** The frame of every phase. The ball stays put between its two halves, so a half-typed question does too. */
@customElement('hunch-room')
export class Room extends VisitElement {
  override render(): TemplateResult {
    const { visit } = this;
    const [lead, rest] = halvesOf(visit);
    const seat = audiencePart.render(
      () => html`<hunch-seat .visit=${visit} .client=${visit.client}></hunch-seat>`,
    );
    const plays = visit.me.role === 'player';
    return html`<hunch-header .visit=${visit}></hunch-header> ${plays ? '' : seat}
      <main class="room ${visit.room.phase} as-${visit.me.role}">
        <div class="room-lead stack">${lead}</div>
        <hunch-oracle .visit=${visit}></hunch-oracle>
        <div class="room-rest stack">${rest}</div>
      </main>
      ${plays ? seat : ''} ${dock(visit)}`;
  }

  override firstUpdated(): void {
    document.title = 'In the room · Hunch';
    revealPart.warm();
  }

  override updated(changed: PropertyValues<this>): void {
    const before = changed.get('visit');
    const { room } = this.visit;
    if (before && stageOf(before) === stageOf(this.visit)) return;
    // Nobody should lose a round behind a dialog.
    if (room.phase === 'racing') closeAnyDialog();
    if (!this.querySelector('hunch-oracle input:focus')) scrollTo(0, 0);
    if (document.activeElement === document.body) this.querySelector('h1')?.focus({ preventScroll: true });
  }
}

const stageOf = ({ room, me }: Visit) => `${room.phase} ${room.round?.number} ${me.role}`;

function halvesOf(visit: Visit): [lead: unknown, rest?: unknown] {
  const { room, me } = visit;
  const grandstand =
    me.role === 'spectator'
      ? audiencePart.render(() => html`<hunch-grandstand .visit=${visit}></hunch-grandstand>`)
      : '';
  switch (room.phase) {
    case 'lobby':
      return [
        html`<h1 class="unseen" tabindex="-1">Lobby</h1>
          <hunch-invitation class="card" .visit=${visit}></hunch-invitation> `,
        html`${gathering(visit)} <hunch-modes .visit=${visit}></hunch-modes> ${grandstand}`,
      ];
    case 'racing': {
      const race = keyed(room.round?.number, html`<hunch-race .visit=${visit}></hunch-race>`);
      const rivals = html`<section class="card rivals" aria-label="Players">
        ${lanes(room, me.playerId)}
      </section>`;
      return me.role === 'player' ? [race, rivals] : [[race, grandstand, rivals]];
    }
    case 'reveal':
      return [
        revealPart.render(() => html`<hunch-reveal .visit=${visit} .aside=${grandstand}></hunch-reveal>`),
      ];
  }
}
