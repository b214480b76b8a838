import { DEFAULT_SETTINGS, type Hint, type Settings, type Span } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { language } from '../../services/language.ts';
import { HunchElement } from '../../ui/element.ts';
import { widthOf } from '../../ui/fitted-name.ts';
import { numeralIn } from '../../ui/format.ts';
import { keepFocus } from '../../ui/forms.ts';
import { icon } from '../../ui/icons.ts';
import { along, ticksOn, type Axis } from './axis.ts';
import type { Mark } from './landing.ts';
import './line.css';
import { pins } from './pins.ts';
import { slider, valueAt, type Aim } from './slider.ts';

export interface Picture {
  /** Pins drop anew whenever this changes. */
  turn: number;
  marks: readonly Mark[];
  axis: Axis;
  /** A scale's, in place of numbers. */
  ends?: readonly string[];
  /** The guess that is furthest from this drops last. */
  middle?: number;
  /** A crowd's guesses, counted in equal parts of a span. */
  spread?: { counts: readonly number[]; over: Span };
  lit?: Span;
  /** Under the line: the middle guess, or in the reveal the secret. */
  flag?: { value: number; words: unknown; hint?: Hint; isSecret?: boolean };
  dropping?: boolean;
}

/** The space for strings between the line and the lowest pins, in ems. */
const STRINGS = 1.7;
/** The share of the sky's height that a crowd's spread takes, as in line.css. */
const SPREAD_HEIGHT = 0.5;
/** The rail's numbers are this much larger than the sky's em, and keep this many ems apart. */
const [TICK_SIZE, TICK_GAP] = [1.3, 1.5];

/** The one line on which all guesses land, and along which a player drags their own. Sized in ems. */
@customElement('hunch-landing-line')
export class LandingLine extends HunchElement {
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  @property({ attribute: false }) picture: Picture = { turn: 0, marks: [], axis: { from: 0, to: 1 } };
  @property({ attribute: false }) aim?: Aim;
  /** Fills the sky until the first guesses land. */
  @property({ attribute: false }) idle: unknown;
  @state() private size = { width: 0, height: 0 };
  @state() private dragging = false;
  @query('.sky') private sky!: HTMLElement;

  readonly #resizes = new ResizeObserver(() => this.#measure());

  override firstUpdated(): void {
    this.#resizes.observe(this.sky);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  override render(): TemplateResult {
    const { turn, marks, lit, flag, dropping, ends } = this.picture;
    return html`<div class="sky ${dropping ? 'dropping' : ''}" aria-hidden="true">
        ${flag?.isSecret ? html`<i class="beam" .style=${this.#at(flag.value)}></i>` : ''}
        ${turn === 0 && marks.length === 0 ? this.idle : keyed(turn, this.#guesses())}
      </div>
      <div
        class="ground ${this.aim?.set ? 'draggable' : ''}"
        @mousedown=${keepFocus}
        @pointerdown=${(event: PointerEvent) => this.#grab(event)}
        @pointermove=${(event: PointerEvent) => this.dragging && this.#drag(event)}
        @lostpointercapture=${() => (this.dragging = false)}
      >
        <div class="rail ${ends ? 'scale' : ''}" aria-hidden="true">
          ${lit ? html`<i .style=${this.#between(lit)}></i>` : ''}
          ${ends?.map((end) => html`<bdi>${end}</bdi> `) ?? this.#ticks()}
        </div>
        ${this.aim ? this.#thumb(this.aim) : ''}
        <div class="flags" aria-hidden="true">${flag ? keyed(turn, this.#flag(flag)) : ''}</div>
      </div>`;
  }

  /** A number that would touch the one before is left out, but never an end of the range. */
  #ticks(): TemplateResult[] {
    const { axis } = this.picture;
    let taken = -Infinity;
    return ticksOn(axis).flatMap((value) => {
      const number = numeralIn(this.settings, value);
      const own = widthOf(number) * TICK_SIZE;
      const centred = along(axis, value) * this.size.width - own / 2;
      if (axis.isZoomed && (centred < Math.max(0, taken + TICK_GAP) || centred + own > this.size.width))
        return [];
      taken = centred + own;
      return html`<span class=${axis.isZoomed ? 'tick' : ''} .style=${this.#at(value)}>${number}</span>`;
    });
  }

  #guesses(): TemplateResult | '' {
    const { marks, axis, middle, spread: { counts: spread = [], over = axis } = {} } = this.picture;
    const { width, height } = this.size;
    if (width === 0) return '';
    const most = Math.max(...spread);
    const bar = (count: number, index: number) =>
      html`<i .style=${`--share:${count / most};--delay:${index * 30}ms`}></i>`;
    const floor = spread.length > 0 ? height * SPREAD_HEIGHT + 0.2 : STRINGS;
    const sky = { width, height, floor, axis, middle };
    // Arranging the pins is too much work to repeat with every key and every drag.
    return html`<div class="spread-bars" .style=${this.#between(over)}>${spread.map(bar)}</div>
      ${guard([JSON.stringify([marks, sky]), language()], () => pins(this.settings, marks, sky))}`;
  }

  #flag({ value, words, hint, isSecret }: NonNullable<Picture['flag']>): TemplateResult {
    return html`<div class="flag ${isSecret ? 'secret' : ''} ${hint ?? ''}" .style=${this.#at(value)}>
      <p>
        ${hint === 'too_large' ? icon('up') : ''}
        <span>${words}</span> ${hint === 'too_small' ? icon('up') : ''}
      </p>
    </div>`;
  }

  #thumb(aim: Aim): TemplateResult {
    const { value } = aim;
    const place = value ?? valueAt(this.settings, 0.5);
    const speaks = value !== undefined && (this.dragging || this.picture.turn === 0);
    return html`${slider(this.settings, aim)}
      <div class="thumb ${value === undefined ? 'unset' : ''}" aria-hidden="true" .style=${this.#at(place)}>
        ${speaks ? html`<b>${numeralIn(this.settings, value)}</b>` : ''}
      </div>`;
  }

  #at(value: number): string {
    return `--at:${along(this.picture.axis, value)}`;
  }

  #between({ from, to }: Span): string {
    return `--from:${along(this.picture.axis, from)};--to:${along(this.picture.axis, to)}`;
  }

  #grab(event: PointerEvent): void {
    if (!this.aim?.set || event.button !== 0 || !(event.currentTarget instanceof Element)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    this.dragging = true;
    this.#drag(event);
  }

  #drag({ clientX }: PointerEvent): void {
    const { left, width } = this.sky.getBoundingClientRect();
    this.aim?.set?.(valueAt(this.settings, (clientX - left) / width));
  }

  #measure(): void {
    const em = parseFloat(getComputedStyle(this.sky).fontSize);
    this.size = { width: this.sky.clientWidth / em, height: this.sky.clientHeight / em };
  }
}
