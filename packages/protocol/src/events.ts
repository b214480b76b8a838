import type {
  AudienceView,
  ClassView,
  DoorView,
  MoveName,
  MOVES,
  MyView,
  RecordView,
  RoomView,
  RosterRow,
  Verdict,
} from '@hunch/engine';
import type { Failure } from './errors.ts';
import type { ChallengeStandings } from './library.ts';
import type { RequestName } from './requests.ts';

interface Entered {
  code: string;
  playerId: string;
  now: number;
}

type MoveReplies = {
  [Name in MoveName]: Extract<ReturnType<(typeof MOVES)[Name]['decide']>, { ok: true }>['reply'];
};

/** What a reply holds besides `ok`, for the requests that add something. */
interface Additions extends MoveReplies {
  create: Entered;
  join: Entered;
  peek: DoorView & { code: string };
  time: { now: number };
  start: { round: number };
  guess: { verdict: Verdict; triesLeft: number; value?: number };
  ask: { number: number };
  setPack: { count: number };
  addBot: { playerId: string };
  /** `rows` holds the first 50 of `total` matches. */
  roster: { rows: RosterRow[]; total: number };
  /** `leftOut` counts the removed players, whose rows it does not have. */
  results: { csv: string; rows: number; leftOut: number };
  /** The same rows with their types, as the text of a JSON array. */
  marks: { json: string; rows: number; leftOut: number };
  /** How many of each were taken. */
  relay: { guesses: number; questions: number };
  progress: ClassView;
  standings: ChallengeStandings;
  record: { record: RecordView };
  /** Neither, for a question that has no translation. */
  translation: Pick<RecordView, 'prompt' | 'fact' | 'ends'>;
}

export type Reply<Name extends RequestName = RequestName> =
  | ({ ok: true } & (Name extends keyof Additions ? Additions[Name] : unknown))
  | Failure;

export interface Dismissal {
  reason: 'left' | 'removed' | 'gone';
  /** With `gone`: it is the host's doing. */
  deleted?: true;
  message: string;
}

/** A JSON Merge Patch on the last `MyView`, except that its `guesses` follow the first `guessesKept` of the old ones. */
export type MyPatch = Record<string, unknown> & { guesses?: MyView['guesses']; guessesKept?: number };

export interface ServerEvents {
  room: (view: RoomView) => void;
  /** A JSON Merge Patch on the last view. */
  patch: (patch: object) => void;
  me: (view: MyView) => void;
  /** In place of each later `me`, if the handshake asked for it. */
  myPatch: (patch: MyPatch) => void;
  audience: (view: AudienceView) => void;
  /** This socket is no longer in its room. */
  dismissed: (dismissal: Dismissal) => void;
  /** The store went out of reach, or came back. */
  store: (status: { available: boolean }) => void;
  /** The server's clock was moved, and this is its time now. */
  clock: (time: { now: number }) => void;
  /** The store came back with older data. Views of the room as it now stands follow. */
  rewound: (notice: { message: string }) => void;
}

/** Any one of them, as a value. */
export type ServerMessage = {
  [Name in keyof ServerEvents]: { event: Name; payload: Parameters<ServerEvents[Name]>[0] };
}[keyof ServerEvents];

/** The body of `GET addresses.json`: where phones can reach this server. */
export interface Addresses {
  /** Ends with a slash. While the tunnel is open, it is the tunnel's. */
  publicUrl?: string;
  /** Base URLs on the machine's networks, likeliest first. Told only to a browser on that machine. */
  lan: string[];
  /** Likewise. */
  tunnel?: TunnelStatus;
}

export type TunnelFailure =
  /** `platform` is Node's name for the system that lacks cloudflared. */
  | { state: 'missing'; platform: string }
  /** `detail` is the last thing that cloudflared complained of. */
  | { state: 'failed'; detail?: string };

export type TunnelStatus = { state: 'closed' | 'opening' } | { state: 'open'; url: string } | TunnelFailure;
