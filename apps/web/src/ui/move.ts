// The client's move controllers as parts of an element, and the page's words for what they know.

import { GuessController, MoveController, type MoveStatus, type PendingRequest } from '@hunch/client';
import type { Failure } from '@hunch/protocol';
import { maskOf } from '../services/mask.ts';
import { t } from '../services/messages.ts';
import { refusalText } from '../services/refusals.ts';
import { notation } from '../services/typed-number.ts';
import type { RoomElement } from './element.ts';
import { numeralIn } from './format.ts';
import type { Draft } from './guess-field.ts';
import type { Note } from './move-note.ts';
import { numberKeys, type NumberKey } from './number-keys.ts';
import { toast } from './toast.ts';

/** About how long it takes to notice that a turn has closed. */
const REACTION_MS = 1000;

const isGuess = ({ name, payload }: PendingRequest) =>
  name === 'guess' || (name === 'predict' && 'value' in payload);

const isOtherMove = (request: PendingRequest) =>
  request.isMove === true && 'round' in request.payload && request.name !== 'predict' && !isGuess(request);

function noteOn(status: MoveStatus | undefined, explain = refusalText): Note | undefined {
  switch (status?.state) {
    case 'waiting':
      return status.hold && { tone: 'muted', words: t(`round.waitsFor.${status.hold}`) };
    case 'late':
      return { tone: 'warning', icon: 'warning', words: t('round.tooLate') };
    case 'refused':
      return { tone: 'problem', words: explain(status.failure) };
    default:
      return undefined;
  }
}

function show(host: RoomElement, note: Note | undefined): void {
  host.requestUpdate();
  // The round has moved on, and taken the form with it.
  if (note && !host.isConnected) toast(note.words);
}

/** A move without a number. Unless `owns` says otherwise, any other that is made in the round. */
export class Move extends MoveController {
  constructor(host: RoomElement, owns = isOtherMove) {
    super({ client: () => host.roomState.client, owns, onChange: () => show(host, this.note) });
  }

  get note(): Note | undefined {
    return noteOn(this.status);
  }
}

interface GuessOptions {
  /** A kind's own requests that share the field's note. */
  alsoOwns?: string[];
  /** What is typed is never shown again. */
  isSecret?: boolean;
  lateForMs?: number;
  explain?: (failure: Failure) => string;
}

export class Guess extends GuessController implements Draft {
  readonly #explain: (failure: Failure) => string;
  readonly #isSecret: boolean;

  constructor(
    private readonly host: RoomElement,
    { alsoOwns = [], isSecret = false, lateForMs = REACTION_MS, explain }: GuessOptions = {},
  ) {
    const onChange = () => show(host, this.note);
    const owns = (request: PendingRequest) => isGuess(request) || alsoOwns.includes(request.name);
    const reading = () => ({ notation: notation(), unit: host.roomState.room.round?.prompt?.unit });
    const early = {
      get: () => host.roomState.memory.get('early-guess'),
      set: (kept: string) => host.roomState.memory.set('early-guess', kept),
    };
    super({ client: () => host.roomState.client, owns, onChange, reading, lateForMs, early });
    this.#isSecret = isSecret;
    // A refusal may quote what was typed.
    this.#explain =
      explain ?? ((failure) => (maskOf(host.roomState) ? t('race.maskedRefusal') : refusalText(failure)));
    let stop: () => void;
    host.addController({ hostConnected: () => (stop = this.watch()), hostDisconnected: () => stop() });
  }

  /** The guess that waits to go in, unless it is a secret. */
  get waiting(): number | undefined {
    const { status } = this;
    if (status?.state !== 'waiting' || this.#isSecret || maskOf(this.host.roomState)) return undefined;
    const { text, value } = status.request.payload;
    const number = Number(text ?? value);
    return Number.isFinite(number) ? number : undefined;
  }

  /** How the field was read, unless that is plain to see or must not be seen. */
  get readAs(): number | undefined {
    return /^\d{0,4}$/.test(this.text) || maskOf(this.host.roomState) ? undefined : this.typed;
  }

  get keys(): NumberKey[] {
    return numberKeys(this.host.roomState.room);
  }

  get note(): Note | undefined {
    const { status, host, text } = this;
    const note = noteOn(status, this.#explain);
    if (
      note &&
      status?.state === 'late' &&
      text !== '' &&
      host.isConnected &&
      !this.client.state.room?.record
    )
      return { ...note, words: t('round.tooLateKept') };
    const { waiting } = this;
    if (!note || waiting === undefined) return note;
    return { ...note, number: numeralIn(host.roomState.room.settings, waiting) };
  }
}
