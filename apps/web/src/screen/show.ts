import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { VisitElement } from '../app/visit.ts';
import '../audience/floats.ts';
import { InvitationAddress } from '../invite/addresses.ts';
import { isPodium, roundName } from '../race/wording.ts';
import { celebrate } from '../reveal/confetti.ts';
import { numeral } from '../ui/format.ts';
import { icon, iconButton } from '../ui/icons.ts';
import { logo } from '../ui/logo.ts';
import { Ticker } from '../ui/ticker.ts';
import { arrivals } from './arrivals.ts';
import { keepAwake } from './awake.ts';
import { finishes, racetrack } from './racetrack.ts';
import { finale, leaderboard, outcome } from './results.ts';
import { cuesBetween, sceneOf, type Scene } from './scene.ts';
import './show.css';
import { Speaker } from './speaker.ts';
import { stage } from './stage.ts';
import { joinLine, welcome } from './welcome.ts';

/** The big screen: a wide panel, a narrow one beside it, and the ball borrowing one of them. */
@customElement('hunch-show')
export class Show extends VisitElement {
  readonly #address = new InvitationAddress(this);
  readonly #speaker = new Speaker();
  readonly #gone = new AbortController();
  #revealedAt?: number;
  #shown?: Scene;

  constructor() {
    super();
    keepAwake(this.#gone.signal);
    new Ticker(this, () => JSON.stringify(this.#scene));
  }

  get #scene(): Scene {
    return sceneOf(this.visit.room, this.visit.client.now(), this.#revealedAt);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#speaker.switchOff();
    this.#gone.abort();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.get('visit')?.room.phase === 'racing') this.#revealedAt = this.visit.client.now();
  }

  override render(): TemplateResult {
    const { visit } = this;
    const scene = this.#scene;
    const { act, question, aside } = scene;
    const [wide, narrow] = this.#panels(scene);
    const ball = question && stage(visit, question);
    return html`${this.#header(scene)}
      <main class="show show-${act}">
        <h1 class="unseen">${act === 'lobby' ? 'Lobby' : roundName(visit.room)}</h1>
        <div class="show-wide">${ball && !aside ? ball : keyed(act, wide)}</div>
        <div class="show-narrow">${ball && aside ? ball : narrow}</div>
      </main>
      <hunch-floats aria-hidden="true" .audience=${visit.audience}></hunch-floats>`;
  }

  override updated(): void {
    const scene = this.#scene;
    const cues = cuesBetween(this.#shown ?? scene, scene);
    this.#shown = scene;
    for (const cue of cues) this.#speaker.play(cue);
    if (cues.includes('podium')) void celebrate();
  }

  #panels({ act, countdown }: Scene): [wide: unknown, narrow: unknown] {
    const { visit } = this;
    const { room } = visit;
    switch (act) {
      case 'lobby':
        return [arrivals(room), welcome(room, this.#address)];
      case 'race':
        return [racetrack(visit, countdown), finishes(visit)];
      case 'reveal':
        // The last standings would spoil the podium.
        return [outcome(visit), isPodium(room) ? finishes(visit) : leaderboard(room)];
      case 'podium':
        return [finale(room), leaderboard(room)];
    }
  }

  #header({ act }: Scene): TemplateResult {
    const { room } = this.visit;
    const { isOn } = this.#speaker;
    // This screen is one of the spectators.
    const watching = room.counts.spectators - 1;
    return html`<header class="show-header">
      ${logo()} ${act === 'lobby' ? '' : html`<p class="show-round">${roundName(room)}</p>`}
      ${watching > 0 ? html`<p class="row muted">${icon('eye')} ${numeral(watching)} <span class="unseen">watching</span></p>` : ''}
      <p class="show-join">${act === 'lobby' ? '' : joinLine(room, this.#address)}</p>
      ${iconButton(isOn ? 'sound' : 'silence', isOn ? 'Turn sound off' : 'Turn sound on', () => this.#toggleSound())}
    </header>`;
  }

  #toggleSound(): void {
    if (this.#speaker.isOn) this.#speaker.switchOff();
    else this.#speaker.switchOn();
    this.requestUpdate();
  }
}
