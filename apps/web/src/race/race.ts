import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { VisitElement } from '../app/visit.ts';
import { announce } from '../ui/announce.ts';
import '../ui/clock.ts';
import { counted, numeral } from '../ui/format.ts';
import { secondsUntil, Ticker } from '../ui/ticker.ts';
import './guesser.ts';
import { latestHint } from './hints.ts';
import './race.css';
import { cluesOf, isPick, roundName } from './wording.ts';

const LAST_CALL_SECONDS = 10;

/** One round, for one person. A new round gets a new element. */
@customElement('hunch-race')
export class Race extends VisitElement {
  #lastSaid = '';

  constructor() {
    super();
    new Ticker(this, () => `${this.#countdown} ${this.#call}`);
  }

  get #countdown(): number {
    const { room, client } = this.visit;
    return secondsUntil(room.round?.startsAt ?? 0, client.now());
  }

  /** What a screen reader hears of the clock, which is otherwise silent. */
  get #call(): string {
    const { room, client } = this.visit;
    if (!room.round || this.#countdown > 0) return '';
    if (room.round.turn !== undefined) return `Turn ${room.round.turn}. Go!`;
    return secondsUntil(room.round.endsAt, client.now()) > LAST_CALL_SECONDS ? 'Go!' : 'Time is nearly up.';
  }

  override render(): TemplateResult {
    const { visit } = this;
    const { room, me, client } = visit;
    const { settings, round } = room;
    const clues = cluesOf(room, me);
    const plays = me.role === 'player';
    const { turn, tally } = round ?? {};
    const heading = [
      roundName(room),
      turn !== undefined && !isPick(settings) && `Turn ${turn}`,
      settings.lies > 0 && 'One lie',
      tally?.found && `${numeral(tally.found)} found it`,
    ];
    return html`<section class="card race">
      <div class="race-status">
        <div>
          <h1 class="eyebrow" tabindex="-1">${heading.filter(Boolean).join(' · ')}</h1>
          ${plays ? pips(settings.tries, clues.length) : html`<p class="pips">${counted(settings.tries, 'try', 'tries')} each</p>`}
        </div>
        <hunch-clock
          .time=${client}
          .endsAt=${round?.endsAt ?? 0}
          .full=${settings.pace === 'turns' ? settings.turnSeconds : settings.roundSeconds}
        ></hunch-clock>
      </div>
      ${latestHint(visit, this.#countdown)}
      ${plays ? html`<hunch-guesser .visit=${visit}></hunch-guesser> ` : ''}
    </section>`;
  }

  override updated(): void {
    const call = this.#call;
    if (call !== this.#lastSaid) announce(call);
    this.#lastSaid = call;
  }
}

function pips(tries: number, used: number): TemplateResult {
  const left = tries - used;
  return html`<p class="pips">
    <span aria-hidden="true">
      ${Array.from({ length: tries }, (_, index) => html`<i class=${index < left ? '' : 'spent'}></i>`)}
    </span>
    ${counted(left, 'try', 'tries')} left
  </p>`;
}
