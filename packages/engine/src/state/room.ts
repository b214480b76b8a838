// A room's state is plain JSON, and a snapshot stores it as it is: a change here is a change of the stored format.

import type { AnswerId } from '../basics/answers.ts';
import type { BotLevel } from '../basics/bot-levels.ts';
import type { Sealed } from '../basics/commitment.ts';
import type { Clue } from '../basics/hints.ts';
import type { PackQuestion } from '../basics/input/pack.ts';
import type { Photos } from '../basics/input/photo.ts';
import type { QuestionPhrase, SetQuestion } from '../basics/input/set-question.ts';
import type { Stats } from '../basics/stats.ts';
import type { Attempt } from './attempt.ts';
import type { Controls } from './controls.ts';
import type { Picture, PicturePhrase, Proof } from './picture.ts';
import type { RoundRecord } from './records.ts';
import type { Rules } from './rules.ts';

export type Phase = 'lobby' | 'choosing' | 'racing' | 'reveal';
export type Role = 'player' | 'spectator';

export interface Room {
  code: string;
  /** The latest time that any event has named. A clock far behind it has been put back. */
  at: number;
  phase: Phase;
  hostId: string;
  /** The host left with nobody to hand over to, so the next player in takes over. */
  hostLeft: boolean;
  locked: boolean;
  controls: Controls;
  /** Who last began to ask for private names. Handing the room over does not change it. */
  namesAskedBy?: string;
  /** The class's own teacher, when a later host has asked for names too. */
  firstAskedBy?: string;
  /** In a stream, who set it up. Only they keep their own name, also after handing the room over. */
  streamerId?: string;
  /** The ids of the chat's viewers whose names the host has hidden. */
  hiddenViewers?: readonly string[];
  /** For the rounds to come. One that has begun has its own rules. */
  settings: Rules;
  /** All whom the room remembers, in the order in which they last took or lost a seat. */
  people: readonly Person[];
  badgesGiven: number;
  /** The latest, also once it is over. */
  round?: Round;
  match: Match;
  lastMatch?: Match;
  ball: Ball;
  /** What the ball has to say about the latest round. */
  remarks?: Remarks;
  /** What the host has put on the big screen to talk about, until the next round. */
  slide?: Slide;
  pausedAt?: number;
  /** When the next round starts by itself. */
  autoStartAt?: number;
  playlist?: Playlist;
  /** `settings.teams` was changed in mid-match, and people stay in this many teams until the next. */
  heldTeams?: number;
  pack?: OwnPack;
  /** How often the room has met each question and prompt, by id. */
  met: Readonly<Record<string, number>>;
  /** Where its results are filed. Unlike its code, `roomId` is never another room's. */
  library?: { id: string; roomId: string; classId?: string };
  /** It is one person's attempt at a challenge. */
  attempt?: Attempt;
}

export interface Playlist {
  rounds: readonly (Partial<Rules> & { question?: number })[];
  /** It was chosen in mid-match, and follows this many rounds. */
  after?: number;
  /** Only a lesson has these two. */
  name?: string;
  set?: { questions: readonly SetQuestion[]; authorId: string };
  /** It is the Party mix. */
  mix?: true;
}

export interface OwnPack {
  questions: readonly PackQuestion[];
  authorId: string;
  /** Only for a pack that is shuffled. */
  seed?: number;
  /** Only for a pack of which `questions` is a part: where that begins, and the whole pack's size. */
  part?: { from: number; count: number };
  /** How often each had been met when the match began. */
  metBefore?: Room['met'];
}

/** A room that has a round, of a known kind. */
export type InRound<Kind extends Round = Round> = Room & { round: Kind };

export type SeatStatus = 'seated' | 'watching' | 'left' | 'removed';

export interface Person {
  id: string;
  standing: SeatStatus;
  /** The standing that `restore` returns to. */
  beforeRemoval?: SeatStatus;
  /** What anyone may see. Without one they go by their game name. */
  name?: string;
  privateName?: PrivateName;
  /** The host has put their name right, so what they type on coming back is ignored. */
  nameCorrected?: true;
  /** These two are absent for someone who has never had a seat. */
  foldedName?: string;
  badge?: number;
  /** The one that they picked. */
  emblem?: number;
  /** They have asked for no picture rounds. */
  noPictures?: true;
  bot?: BotLevel;
  wasHost?: true;
  /** They guessed in some finished round, of any kind. */
  hasPlayed?: boolean;
  /** Counted from 1. */
  team?: number;
  seatedAt: number;
  /** Their place in the queue to be the setter, in a kind where they have had no turn. Whoever has none goes first. */
  setterOrder?: number;
  /** By kind, their place after their latest turn. */
  setterOrderIn?: Readonly<Record<string, number>>;
  /** Not waited for until they guess again. */
  idle: boolean;
  hunt: Hunt;
  /** These three are running totals of the records, kept here so that a guess need not read those. */
  score: number;
  rank?: number;
  stats: Stats;
  /** Matches won before the room's current one. */
  earlierWins?: number;
  replies: readonly StoredReply[];
}

/** Views get at it only through `typedNameFor`. */
export interface PrivateName {
  text: string;
  askedBy: string;
}

/** A change of name. With neither kind of name, it is no change. */
export type Naming = Pick<Person, 'name' | 'privateName' | 'nameCorrected'>;

export type Bot = Person & { bot: BotLevel };

/** One player's part in the latest round. A kind may extend it. */
export interface Hunt {
  /** With their true verdicts, which the views hide while a turn is open. */
  clues: readonly Clue[];
  /** Seated after the round began. */
  late: boolean;
  /** Noted only with teams, whose mean it counts them in. */
  presentAtStart?: true;
  /** How many whole turns in a row they made no guess in. */
  silentTurns: number;
  guessedAt?: number;
  /** When they last made a move other than a guess. */
  movedAt?: number;
  place?: number;
  points?: number;
}

export type Accepted = Readonly<Record<string, string | number | boolean>>;
export type StoredReply = readonly [requestId: string, reply: Accepted];

/** What every kind of round has. A kind may extend it. */
export interface Round extends Partial<Sealed> {
  kind: string;
  rules: Rules;
  number: number;
  ofMatch: number;
  startsAt: number;
  /** When the open turn began. With no turns, the same as `startsAt`. */
  openedAt: number;
  /** Of the open turn, if it has turns. */
  endsAt: number;
  /** Only with pace `turns`. */
  turn?: number;
  turnsClosed: number;
  /** When its latest pause ended. Time away before then is not counted. */
  unpausedAt?: number;
  /** The turn of the latest guess: 1 with pace `free`, and 0 before any. */
  guessedInTurn: number;
  finders: number;
  /** Guessing is over, and everyone who guessed has one more move to make. */
  awaitsLastMove?: true;
  /** It shows no range, takes any guess above 0, and measures nearness by ratio. */
  open?: true;
  /** It waits for someone who is away, however long. */
  awaitsAbsent?: true;
  /** A player who knows the secret, and does not hunt it. */
  setterId?: string;
  question?: AskedQuestion;
  /** From when it has a secret. */
  commitment?: string;
}

export type Ends = readonly [low: string, high: string];

export interface AskedQuestion extends Photos {
  id: string;
  text?: string;
  /** Of a scale, in place of a text. */
  ends?: Ends;
  phrase?: QuestionPhrase | PicturePhrase;
  unit?: string;
  fact?: string;
  picture?: Picture;
  proof?: Proof;
  /** Who brought it, if it is from a host's own pack. */
  authorId?: string;
}

export interface Match {
  /** One for each finished round. */
  records: readonly RoundRecord[];
  over: boolean;
  /** The ball's lines so far. */
  said?: readonly string[];
  /** Its latest lines in the matches before. */
  saidBefore?: readonly string[];
  /** Dealt once, when it is over. */
  awards?: readonly DealtAward[];
  /** These two only in a room with a library. `openings` are its rounds as they began, to make a challenge of. */
  label?: { name?: string; classId?: string; startedAt: number };
  openings?: readonly Round[];
}

export interface Remarks {
  /** How far the round had got. */
  stage: 'opening' | 'reveal';
  opening?: Remark;
  reveal?: Remark;
  podium?: Remark;
  prophecy?: Prophecy;
}

export interface Remark {
  line: string;
  /** Whom it is about. */
  playerId?: string;
}

/** The ball's answer, as the finale begins, to whether this player or team will win. */
export interface Prophecy {
  playerId?: string;
  team?: number;
  answer: AnswerId;
}

export interface Ball {
  /** In the order in which the ball takes them. */
  questions: readonly Question[];
  asked: number;
  /** The last answer stays up until then. */
  restsUntil: number;
  /** Questions that the host deleted before their answer, until their askers ask again. */
  deleted: readonly Pick<Question, 'number' | 'playerId'>[];
}

export interface Question {
  number: number;
  requestId: string;
  playerId: string;
  name?: string;
  badge?: number;
  fromAudience: boolean;
  fromChat?: true;
  question: string;
  state: 'held' | 'waiting' | 'shaking' | 'answered';
  revealAt?: number;
  answer?: AnswerId;
}

export const SLIDE_TOPICS = ['openings', 'tries', 'paths'] as const;
export type SlideTopic = (typeof SLIDE_TOPICS)[number];

/** The host's choice of what to show about a finished round. */
export interface Slide {
  round: number;
  topic: SlideTopic;
  /** For `paths`: whose, and how many of their tries show. */
  playerIds?: string[];
  step?: number;
}

export interface DealtAward {
  key: string;
  /** The figure that the award quotes. */
  count: number;
  /** Whose it is. */
  badge: number;
}
