import {
  dayAt,
  FIVE,
  FIVE_MOST_POINTS,
  fiveResult,
  fiveShareText,
  guessPicture,
  localTimeOf,
  markFor,
  showPicture,
  streaksIn,
  type FiveGame,
  type FiveHistory,
  type LocalTime,
  type PictureQuestion,
} from '@hunch/engine';
import { drawPictures, type Subject } from '@hunch/pictures';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../pictures/picture.ts';
import { isGlimpse } from '../pictures/timing.ts';
import { t } from '../services/messages.ts';
import { readTyped } from '../services/typed-number.ts';
import { announce } from '../ui/announce.ts';
import { HunchElement } from '../ui/element.ts';
import { numeral } from '../ui/format.ts';
import { guessField, type Draft } from '../ui/guess-field.ts';
import { moveNote } from '../ui/move-note.ts';
import { guardFromTaps } from '../ui/tap-guard.ts';
import { secondsUntil, Ticker } from '../ui/ticker.ts';
import { withUnit } from '../ui/units.ts';
import './five.css';
import { figuresCard, linkTo, shareCard, totals } from './result.ts';
import { savedFives, saveFives } from './saved-games.ts';

const amount = ({ unit }: PictureQuestion, value: number) =>
  unit ? withUnit(value, numeral(value), unit) : numeral(value);

const asked = ({ picture }: PictureQuestion) => t(`pictures.ask.${picture.subject as Subject}`);

/** One day's five pictures. Another day needs another element. */
@customElement('hunch-daily-five')
export class DailyFive extends HunchElement {
  @property({ attribute: false }) day = 1;
  @property({ attribute: false }) opened!: LocalTime;
  /** It sends `saved` when it has changed them. */
  @property({ attribute: false }) games: FiveHistory = {};
  @state() private draft: Pick<Draft, 'text' | 'note'> = { text: '' };
  /** The last proof stays up until the player has seen enough. */
  @state() private isProving = false;
  #questions: PictureQuestion[] = [];

  constructor() {
    super();
    new Ticker(this, () => this.#secondsLeft);
  }

  /** To look at the picture. A glimpse is too short for a clock. */
  get #secondsLeft(): number {
    const { guesses = [], shownAt } = this.games[this.day] ?? {};
    const picture = this.#questions[guesses.length]?.picture;
    if (!picture || isGlimpse(picture) || shownAt === undefined) return 0;
    return secondsUntil(shownAt + FIVE.seconds * 1000, Date.now());
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('day')) this.#questions = drawPictures(FIVE.pictures, this.day);
  }

  override render(): TemplateResult {
    const game = this.games[this.day] ?? { guesses: [] };
    if (fiveResult(game) && !this.isProving) return this.#result(game);
    const { guesses, shownAt } = game;
    const guess = shownAt === undefined ? guesses.at(-1) : undefined;
    const index = guesses.length - (guess ? 1 : 0);
    const question = this.#questions[index] as PictureQuestion;
    const age = () => Date.now() - (shownAt ?? Infinity);
    return html`<section class="five-play stack">
      <p class="inline spread muted">
        <span>${t('five.progress', { number: index + 1, count: FIVE.pictures })}</span>
        ${this.#secondsLeft ? html`<b role="timer">${this.#secondsLeft}</b>` : ''}
        <span aria-hidden="true">${guesses.map(({ points }) => markFor(points))}</span>
      </p>
      <h2>${asked(question)}</h2>
      ${keyed(
        index,
        html`<hunch-picture
          .picture=${question.picture}
          .proof=${guess && question.proof}
          .age=${age}
          .seconds=${FIVE.seconds}
        ></hunch-picture>`,
      )}
      ${shownAt === undefined ? this.#onwards(game, question) : this.#form(question)}
    </section>`;
  }

  #form(question: PictureQuestion): TemplateResult {
    const draft: Draft = {
      ...this.draft,
      type: (text) => (this.draft = { text }),
      send: () => this.#guess(question),
    };
    const [label, action] = [t('cards.guessField'), t('cards.guess')];
    return html`${guessField(draft, { look: 'five-guess', label, placeholder: label, action, noteId: 'five-note' })}
    ${moveNote('five-note', draft.note, html`<p class="muted">${this.#allowed(question)}</p>`)}`;
  }

  #allowed(question: PictureQuestion): string {
    const { range } = question;
    return range
      ? t('five.inRange', { from: numeral(range.min), to: amount(question, range.max) })
      : t('five.open');
  }

  #onwards(game: FiveGame, question: PictureQuestion): TemplateResult {
    const guess = game.guesses.at(-1);
    const label = fiveResult(game) ? 'five.toResult' : guess ? 'five.next' : 'five.start';
    return html`<p class="five-verdict">
        ${guess ? verdict(question, guess) : t('five.intro', { seconds: FIVE.seconds })}
      </p>
      <button class="button primary large" @click=${() => this.#goOn()}>${t(label)}</button>`;
  }

  #goOn(): void {
    this.isProving = false;
    this.#save(showPicture(savedFives(), this.day, this.opened, Date.now()));
    const next = this.#questions[this.games[this.day]?.guesses.length ?? 0];
    if (next) announce(asked(next));
  }

  #guess(question: PictureQuestion): boolean {
    const read = readTyped(this.draft.text);
    const games = read.ok ? guessPicture(this.games, this.day, question, read.value, this.opened) : undefined;
    const guess = games?.[this.day]?.guesses.at(-1);
    if (!games || !guess) {
      this.draft = { ...this.draft, note: { tone: 'problem', words: this.#allowed(question) } };
      return false;
    }
    [this.draft, this.isProving] = [{ text: '' }, true];
    // Next picture takes the place of Guess, and would start that picture's clock.
    guardFromTaps(this);
    this.#save(games);
    announce(verdict(question, guess));
    return true;
  }

  #save(games: FiveHistory): void {
    saveFives((this.games = games));
    this.dispatchEvent(new Event('saved'));
    void this.updateComplete.then(() => {
      const next = this.querySelector<HTMLElement>('input, .five-play > button, h2[tabindex]');
      // A keyboard on the screen would cover the picture.
      const isKeyboard = next instanceof HTMLInputElement && matchMedia('(pointer: coarse)').matches;
      if (!isKeyboard) next?.focus();
    });
  }

  #result(game: FiveGame): TemplateResult {
    const now = localTimeOf(new Date());
    const { streak, bestStreak } = streaksIn(this.games, now, fiveResult);
    const scores = Object.values(this.games).flatMap((each) => fiveResult(each)?.points ?? []);
    const figures = totals([
      ['daily.streak', streak],
      ['daily.bestStreak', bestStreak],
      ['daily.played', scores.length],
      ['five.topScore', Math.max(...scores)],
    ]);
    return html`<div class="daily-result">
      <div class="stack">
        <section class="card stack">
          <h2 tabindex="-1">
            ${t('five.score', { points: fiveResult(game)?.points ?? 0, most: FIVE_MOST_POINTS })}
          </h2>
          ${shareCard(fiveShareText(this.day, game, linkTo(this.day, now)))}
        </section>
        ${figuresCard(figures, game, fiveResult(this.games[dayAt(now)]) !== undefined)}
      </div>
      <ol class="card five-review">
        ${game.guesses.map((guess, index) => {
          const question = this.#questions[index] as PictureQuestion;
          return html`<li>
            <span aria-hidden="true">${markFor(guess.points)}</span>
            <p><b>${asked(question)}</b> <span class="muted">${verdict(question, guess)}</span></p>
          </li>`;
        })}
      </ol>
    </div>`;
  }
}

const verdict = (question: PictureQuestion, { value, points }: FiveGame['guesses'][number]) =>
  t('five.verdict', { answer: amount(question, question.answer), guess: amount(question, value), points });
