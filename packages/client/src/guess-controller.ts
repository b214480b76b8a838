import {
  asTyped,
  ENGLISH_NOTATION,
  myClues,
  readerFor,
  readNumber,
  type Clue,
  type Reading,
} from '@hunch/engine';
import type { Reply } from '@hunch/protocol';
import { MoveController, type MoveOptions, type MoveStatus } from './move-controller.ts';
import type { ClientState } from './state.ts';
import { aimOf, takesGuesses, turnsClosed } from './turns.ts';

/** A number left in the field goes in this long before its turn ends, or as late as it can while it still changes. */
const BEFORE_END_MS = { usual: 800, least: 250 };
const STILL_TYPING_MS = 400;

export interface GuessOptions extends MoveOptions {
  /** How its maker writes numbers, if not as the wire does. */
  reading?(): Reading;
  /** For how long after a turn closes a guess is taken to have been meant for that turn. */
  lateForMs: number;
  /** Where a guess that was set early outlasts a reload. */
  early?: { get(): string | undefined; set(kept: string): void };
}

const askedIn = ({ room }: ClientState) =>
  JSON.stringify([room?.round?.number, room?.round?.setterId, room?.round?.prompt]);

/** A number on its way from a field to the server: a player's guess, a viewer's, or a setter's answer. */
export class GuessController extends MoveController {
  #text = '';
  #typedAt = -Infinity;
  #closed = 0;
  #closedAt = -Infinity;
  /** The latest turn in which I guessed. */
  #played = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #sentAheadOf?: number;
  #isEarly = false;
  /** Who was asked what, while a setter chooses. */
  #asked?: string;

  constructor(private readonly options: GuessOptions) {
    super(options);
  }

  /** Follows the room until the function that it returns is called. */
  watch(): () => void {
    this.#closed = turnsClosed(this.client.state);
    this.#restoreEarly();
    const unsubscribe = this.client.subscribe(() => this.#follow());
    this.#follow();
    return () => {
      unsubscribe();
      clearTimeout(this.#timer);
    };
  }

  get text(): string {
    return this.#text;
  }

  /** The number in the field, if it is one. */
  get typed(): number | undefined {
    const read = this.#read(this.#text);
    return read.ok ? read.value : undefined;
  }

  /** My guess is in, and cannot be changed until the turn closes. */
  get isLocked(): boolean {
    return this.#pending !== undefined;
  }

  /** It was set while the setter chooses. It stays in the field, and goes in once they have. */
  get isEarly(): boolean {
    return this.#isEarly;
  }

  /** I missed the last turn, and a guess now would have been meant for it. */
  get isTooLate(): boolean {
    return this.#played < this.#closed && (this.#hasJustClosed || !takesGuesses(this.client.state));
  }

  /** Where typos cost, my latest guess was one. It may have closed its turn, and so never have been pending. */
  get wasTypo(): boolean {
    const { status } = this;
    if (this.#pending) return this.#pending.value === undefined;
    const reply = status?.state === 'in' && status.reply;
    return reply ? 'verdict' in reply && !('value' in reply) : false;
  }

  /** The views know what is in, also after a reload. */
  override get status(): MoveStatus | undefined {
    const status = super.status;
    if (this.isLocked) return { state: 'in' };
    return status ?? (this.client.viewerGuess === undefined ? undefined : { state: 'in' });
  }

  type(text: string): void {
    if (this.#isEarly) this.options.early?.set('');
    [this.#text, this.#typedAt, this.#isEarly] = [text, this.client.now(), false];
    this.clear();
    this.#watchDeadline();
  }

  typeNumber(value: number): void {
    this.type(asTyped(value, this.options.reading?.().notation ?? ENGLISH_NOTATION));
  }

  /** Sends an earlier guess again. Before the hint, that can only have been meant for the turn before. */
  keep(value: number): Promise<boolean> {
    if (this.isLocked) return Promise.resolve(false);
    if (this.#hasJustClosed) this.#played = 0;
    this.typeNumber(value);
    return this.send();
  }

  /** Resolves to whether it went in. The field empties at once, which is what the second of two taps finds. */
  async send(): Promise<boolean> {
    const [text, played, { state }] = [this.#text, this.#played, this.client];
    // Outside a free race, one guess is all that a turn takes.
    if (text.trim() === '' || this.isLocked || (this.isSending && state.room?.round?.turn)) return false;
    if (state.room?.phase === 'choosing' && state.room.round?.setterId !== state.me?.playerId) {
      this.#isEarly = true;
      this.options.early?.set(askedIn(state) + text);
      this.options.onChange();
      return true;
    }
    if (this.isTooLate) this.settle({ state: 'late' });
    else if (takesGuesses(state)) {
      this.type('');
      const reply = await this.#submit(text);
      if (!reply || reply.ok) return true;
      this.#text ||= text;
      this.#played = played;
      this.options.onChange();
    }
    return false;
  }

  get #pending(): Clue | undefined {
    const { room, me } = this.client.state;
    return room && me && myClues(room, me).find(({ verdict }) => verdict === 'pending');
  }

  get #hasJustClosed(): boolean {
    return this.client.now() < this.#closedAt + this.options.lateForMs;
  }

  #read(text: string, reading = this.options.reading?.()): ReturnType<typeof readNumber> {
    const { settings, round } = this.client.state.room ?? {};
    return (settings ? readerFor(settings) : readNumber)(text, { unit: round?.prompt?.unit, ...reading });
  }

  async #submit(typed: string): Promise<Reply | undefined> {
    const { state } = this.client;
    const { round, turn } = aimOf(state);
    const read = this.#read(typed);
    const isChoosing = state.room?.phase === 'choosing';
    const isGuessing = !isChoosing && state.me?.role === 'player';
    if (read.ok) {
      const { value } = read;
      if (isChoosing) return this.make('choose', { round, text: String(value) });
      if (isGuessing) return this.make('guess', { round, turn, text: String(value) });
      return this.make('predict', { round, turn: turn ?? 0, value });
    }
    // Where typos cost, the server counts them. It must not get one that is a number in English.
    if (isGuessing && state.room?.settings?.typosCost && !this.#read(typed, {}).ok)
      return this.make('guess', { round, turn, text: typed });
    this.refuse(read);
    return read;
  }

  #restoreEarly(): void {
    const [kept, asked] = [this.options.early?.get(), askedIn(this.client.state)];
    if (kept?.startsWith(asked)) [this.#text, this.#isEarly] = [kept.slice(asked.length), true];
  }

  /** A number that was meant for one prompt, or one setter, does not go in for another. */
  #followChoosing(): void {
    const { state } = this.client;
    const phase = state.room?.phase;
    const before = this.#asked;
    this.#asked = phase === 'choosing' || before ? askedIn(state) : undefined;
    if (before && before !== this.#asked) this.type('');
    if (this.#isEarly && phase !== 'choosing') void this.send();
  }

  #follow(): void {
    this.#followChoosing();
    const closed = turnsClosed(this.client.state);
    if (closed > this.#closed) {
      this.#closedAt = this.client.now();
      // The room does not wait for a viewer, nor for a player who has been idle.
      if (this.#text !== '') {
        this.#played = 0;
        this.settle({ state: 'late' });
      }
    }
    this.#closed = closed;
    const { status } = this;
    if (status?.state === 'waiting') this.#played = Number(status.request.payload.turn ?? 0);
    if (this.isLocked) [this.#played, this.#text] = [closed + 1, ''];
    this.#watchDeadline();
  }

  /** A turn without a guess is lost, so a number that was never sent is better than none. */
  #watchDeadline(): void {
    clearTimeout(this.#timer);
    const { state } = this.client;
    const { turn, endsAt = 0 } = state.room?.round ?? {};
    const isClockStill = state.room?.paused ?? state.room?.attempt?.timed === false;
    if (this.#text === '' || !turn || isClockStill || endsAt === this.#sentAheadOf) return;
    const settledAt = Math.max(this.#typedAt + STILL_TYPING_MS, endsAt - BEFORE_END_MS.usual);
    const dueAt = Math.min(settledAt, endsAt - BEFORE_END_MS.least);
    this.#timer = setTimeout(() => {
      this.#sentAheadOf = endsAt;
      if (this.status?.state !== 'refused') void this.send();
    }, dueAt - this.client.now());
  }
}
