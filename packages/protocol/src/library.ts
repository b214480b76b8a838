// What the library's routes, under `api/`, take and answer.

import type { ChallengeTerms, Report, ResultRow } from '@hunch/engine';

const MB = 1_000_000;

export const LIBRARY_LIMITS = {
  /** Of one library, and of all on a server together. */
  bytes: 500 * MB,
  allBytes: 10_000 * MB,
  /** Of each kind in one library. */
  count: { packs: 1000, lessons: 1000, classes: 200, challenges: 2000, pictures: 5000 },
  /** Of a pack, a lesson or a class, as JSON. */
  documentBytes: 3 * MB,
  pictureBytes: MB,
  nameLength: 60,
  pupilsInClass: 500,
  attemptsInChallenge: 2000,
  /** A library that nobody opens for this long is deleted. */
  unopenedDays: 731,
};

/** Carries the host password, through `encodeURIComponent`, when a request would make a library. */
export const PASSWORD_HEADER = 'Hunch-Password';

/** Of what a client names: a pack, a lesson or a class. */
export const ID_PATTERN = /^[\w-]{1,64}$/;

export type DocumentKind = 'packs' | 'lessons' | 'classes';

export interface DocumentSummary {
  id: string;
  /** Goes in `If-Match`, in quotes. */
  version: string;
  savedAt: number;
  name: string;
  /** Its questions, rounds or pupils. */
  count: number;
  /** A lesson that has `drafts`. */
  unfinished?: true;
}

export interface SchoolClass {
  name: string;
  /** `aliases` are the other names that the teacher has joined to this one. */
  pupils: { name: string; aliases?: string[] }[];
}

export interface ResultSummary {
  id: string;
  /** The lesson's, or what the host has renamed it to. */
  name?: string;
  classId?: string;
  startedAt: number;
  /** Finished rounds. */
  rounds: number;
  players: number;
  over: boolean;
}

export interface ChallengeSummary extends ChallengeTerms {
  code: string;
  name?: string;
  classId?: string;
  createdAt: number;
  rounds: number;
  closed: boolean;
}

/** What anyone with its link may know. */
export type ChallengeDoor = Omit<ChallengeSummary, 'classId'>;

export interface PictureSummary {
  id: string;
  bytes: number;
  savedAt: number;
  /** No pack, lesson or challenge names it. */
  unused?: true;
}

/** Each list has the latest first. */
export interface LibraryOverview extends Record<DocumentKind, DocumentSummary[]> {
  /** False, with empty lists, for a key that has yet to host or save. */
  exists: boolean;
  bytes: number;
  results: ResultSummary[];
  challenges: ChallengeSummary[];
}

/** Both are empty without a class that lists its pupils. */
export interface Attendance {
  /** The pupils who have no row. */
  missing: string[];
  /** The typed names that are no pupil's. */
  unlisted: string[];
}

interface Marks extends Attendance {
  rows: ResultRow[];
  report: Report;
}

export type ResultDetail = ResultSummary & Marks;

export interface ChallengeDetail extends ChallengeSummary, Marks {
  /** In the order in which they began. `played` counts finished rounds, skipped ones too. */
  attempts: { badge: number; name: string; typedName: string; played: number; total: number }[];
}

export interface Markbook {
  name: string;
  /** Oldest first. `id` is a result's, or a challenge's code. */
  columns: { type: 'result' | 'challenge'; id: string; name?: string; at: number; rounds: number }[];
  /** By name. */
  rows: MarkbookRow[];
}

export interface MarkbookRow {
  name: string;
  /** False for a name that was typed, and is not in the class's list. */
  listed: boolean;
  /** One for each column. Empty if they were absent. With two or more marks, it is a double, to be flagged. */
  cells: Mark[][];
}

export interface Mark {
  badge: number;
  typedName: string;
  total: number;
  /** The rounds that they had a part in. */
  played: number;
  struggling?: true;
}

/** What a player may know of the others in a challenge. Both lists are empty while its answers are withheld. */
export interface ChallengeStandings {
  challenge: ChallengeDoor;
  /** For each round that the asker has finished: the latest 40 others' guesses in it. */
  guesses: { name: string; badge: number; guesses: number[]; points: number }[][];
  /** Once the asker has finished, or it has closed: the best 40, and the asker. */
  table: ChallengeRow[];
  /** How many the table would have if it were whole. */
  players: number;
}

export interface ChallengeRow {
  name: string;
  badge: number;
  rank: number;
  total: number;
  played: number;
  isMe?: true;
  /** They played the match that the challenge was made from. */
  inMatch?: true;
}
