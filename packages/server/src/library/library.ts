// All that a library holds. Each of these types is a stored format.

import {
  talliesOf,
  type ChallengeTerms,
  type Match,
  type Room,
  type Round,
  type Sheet,
  type Tally,
} from '@hunch/engine';
import { LIBRARY_LIMITS, type DocumentKind, type DocumentSummary, type ResultSummary } from '@hunch/protocol';
import type { Documents } from '../store/store.ts';
import { Collection } from './collection.ts';
import { stop } from './refused.ts';

/** A pack, a lesson or a class. */
export interface Saved {
  /** As it was sent. */
  json: string;
  summary: Omit<DocumentSummary, 'id' | 'version'>;
}

/** What has been filed from a room. */
export interface Filed {
  sheet: Sheet;
  /** The length of the room's log at the time. Nothing earlier replaces it. */
  index: number;
}

export interface Result extends Filed, Required<Pick<Match, 'label' | 'openings' | 'over'>> {
  hasPrivateNames: boolean;
  /** The host's changes, which outlast the room's next filing. */
  edits: { name?: string; classId?: string | null; erased: number[]; typedNames?: Record<number, string> };
}

/** Takes a deleted result's place, so that its room does not file it again. */
export const DELETED = 'deleted';

export interface Challenge extends ChallengeTerms {
  name?: string;
  classId?: string;
  createdAt: number;
  rounds: Round[];
  /** The match whose players a friend is set against, and its number for each of `rounds`. */
  match?: { resultId: string; rounds: number[] };
}

export interface Attempt extends Filed {
  badge: number;
}

export interface Picture {
  type: string;
  base64: string;
}

/** Whether a request may add this many bytes, as far as its address goes. */
export type Allowance = (bytes: number) => Promise<boolean>;

export function summaryOfResult({ label, edits, sheet, over }: Result): Omit<ResultSummary, 'id'> {
  const { name = label.name, classId = label.classId } = edits;
  return {
    name: name || undefined,
    classId: classId ?? undefined,
    startedAt: label.startedAt,
    rounds: sheet.records.length,
    players: sheet.players.filter(({ bot }) => !bot).length,
    over,
  };
}

/** All but its rounds, which are large if they have pictures. */
export type Outline = Omit<Challenge, 'rounds'> & { rounds: number };

export const outlineOf = (challenge: Challenge): Outline => ({
  ...challenge,
  rounds: challenge.rounds.length,
});

export class Library {
  readonly results;
  readonly challenges;
  readonly pictures;
  /** How many badges each challenge has given, by its code. */
  readonly badges;
  /** One document, with no id. */
  readonly met;

  constructor(
    readonly id: string,
    private readonly documents: Documents,
    private readonly mayAdd?: Allowance,
  ) {
    this.results = this.#collection('results', (result: Result | typeof DELETED) =>
      result === DELETED ? null : summaryOfResult(result),
    );
    this.challenges = this.#collection('challenges', outlineOf);
    this.pictures = this.#collection('pictures', ({ base64 }: Picture) => ({
      bytes: Buffer.byteLength(base64, 'base64'),
      savedAt: Date.now(),
    }));
    this.badges = this.#collection<number, null>('badges', () => null);
    this.met = this.#collection<Room['met'], null>('met', () => null);
  }

  saved(kind: DocumentKind): Collection<Saved, Saved['summary']> {
    return this.#collection(kind, ({ summary }: Saved) => summary);
  }

  /** By player id. */
  attemptsAt(challenge: string): Collection<Attempt, Tally | null> {
    return this.#collection(`attempts/${challenge}`, ({ sheet }: Attempt) => talliesOf(sheet)[0] ?? null);
  }

  /** Whatever its type. */
  get everything(): Collection<unknown> {
    return new Collection(this.documents, this.id, '', () => null);
  }

  async bytes(): Promise<number> {
    return (await this.documents.usage(this.id)).bytes;
  }

  /** Refuses unless there is space for so many more bytes. */
  async requireSpace(bytes: number): Promise<void> {
    const [own, all] = await Promise.all([this.bytes(), this.documents.totalBytes()]);
    if (own + bytes > LIBRARY_LIMITS.bytes) stop('library_full', { limit: LIBRARY_LIMITS.bytes / 1e6 });
    if (all + bytes > LIBRARY_LIMITS.allBytes) stop('libraries_full');
    if (this.mayAdd && !(await this.mayAdd(bytes))) stop('too_much_saved');
  }

  async requireRoomForAnother(kind: keyof typeof LIBRARY_LIMITS.count): Promise<void> {
    const limit = LIBRARY_LIMITS.count[kind];
    if ((await this.everything.list(`${kind}/`)).length >= limit) stop('too_many_kept', { limit });
  }

  #collection<Value, Summary>(kind: string, summarize: (value: Value) => Summary) {
    return new Collection(this.documents, this.id, `${kind}/`, summarize);
  }
}
