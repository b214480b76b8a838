import {
  audienceView,
  closedTurnTopics,
  chatView,
  firstOfMatch,
  REACTIONS,
  topicsOf,
  type AudienceView,
  type ChatResult,
  type Reaction,
  type Room,
  type Round,
  type Topic,
} from '@hunch/engine';
import { LIMITS } from '../limits.ts';
import { ChatScores } from './chat-scores.ts';

type Counts = Record<string, number>;

interface Ballot {
  /** By spectator, and by viewer of the chat. */
  choices: Map<string, string>;
  fromChat: Map<string, number>;
  counts: Counts;
}

/** One node's totals. Reactions count up from when it loaded the room, so a missed report loses nothing. */
export interface AudienceShare extends Pick<AudienceView, 'votes' | 'reactions'> {
  /** Tells this count from that of another node, or of an earlier load. */
  source: string;
  /** The audience's, by round, for a node that comes to the room in mid-match. */
  points?: Counts;
  chat?: ChatResult;
}

/** Predictions, reactions and a chat's guesses. They are best effort: held in memory, never logged, and sent only as totals. */
export class Audience {
  /** There is something new since the last `take`. */
  changed = false;
  readonly #ballots = new Map<Topic, Ballot>();
  readonly #reactions: AudienceView['reactions'] = {};
  #fresh: AudienceView['reactions'] = {};
  #others: AudienceShare[] = [];
  #points: Counts = {};
  readonly #chatScores = new ChatScores();

  constructor(private readonly onChatScored: () => void) {}

  /** A second vote replaces the first. */
  vote(topic: Topic, voterId: string, choice: string): void {
    const { choices, counts } = this.#ballotOn(topic);
    if (cast(choices, counts, voterId, choice, 2 * LIMITS.spectatorsPerRoom)) this.changed = true;
  }

  /** A second guess replaces the first. Nothing that is shown changes until the turn closes. */
  voteFromChat(topics: Topic[], name: string, value: number): boolean {
    return topics.every((topic) => {
      const { fromChat, counts } = this.#ballotOn(topic);
      return cast(fromChat, counts, name, value, LIMITS.viewersPerTurn);
    });
  }

  react(reaction: Reaction): void {
    add(this.#reactions, reaction, 1);
    add(this.#fresh, reaction, 1);
    this.changed = true;
  }

  /** The audience's guesses are shown as their turn closes, and scored at the reveal. */
  roomChanged(before: Room, after: Room): void {
    const movedOn = before.phase !== after.phase || before.round?.turnsClosed !== after.round?.turnsClosed;
    const namesChanged = before.controls !== after.controls || before.hiddenViewers !== after.hiddenViewers;
    const hasAny = this.#ballots.size + this.#others.length + Object.keys(this.#points).length > 0;
    this.changed ||= hasAny && (movedOn || namesChanged || before.people.length !== after.people.length);
    if (!hasAny || !after.round || after.phase !== 'reveal' || before.phase === 'reveal') return;
    // The next round may begin before the next `take`.
    this.#totals(after);
    void this.#scoreChat(after.round, closedTurnTopics(after));
  }

  share(source: string): AudienceShare {
    const votes = Object.fromEntries([...this.#ballots].map(([topic, { counts }]) => [topic, counts]));
    return { source, votes, reactions: this.#reactions, points: this.#points, chat: this.#chatScores.result };
  }

  learn(others: AudienceShare[]): void {
    for (const { source, reactions } of others) {
      // A source's first report is its baseline: what it counted earlier is not shown.
      const before = this.#others.find((other) => other.source === source)?.reactions ?? reactions;
      for (const reaction of REACTIONS)
        add(this.#fresh, reaction, (reactions[reaction] ?? 0) - (before[reaction] ?? 0));
    }
    const votesOf = (shares: AudienceShare[]) =>
      JSON.stringify(
        shares.flatMap(({ votes, points = {}, chat = {} }) => [votes, points, chat].flatMap(Object.entries)),
      );
    this.changed ||= Object.keys(this.#fresh).length > 0 || votesOf(others) !== votesOf(this.#others);
    this.#others = others;
  }

  /** What the room is shown of the totals over all nodes, and the reactions since the last call. Forgets old topics. */
  take(room: Room): AudienceView {
    const topics = topicsOf(room);
    for (const topic of this.#ballots.keys()) if (!topics.includes(topic)) this.#ballots.delete(topic);
    const view: AudienceView = { ...this.#totals(room), reactions: this.#fresh };
    const [latest] = [this.share(''), ...this.#others]
      .flatMap(({ chat }) => chat ?? [])
      .sort((a, b) => b.round - a.round);
    const chat = latest && chatView(room, latest);
    this.#fresh = {};
    this.changed = false;
    return chat ? { ...view, chat } : view;
  }

  /** Also notes what the audience has scored. */
  #totals(room: Room): Omit<AudienceView, 'reactions'> {
    const shares = [...this.#others, this.share('')];
    const totalsOf = (topic: Topic) => {
      const totals: Counts = {};
      for (const { votes } of shares) {
        for (const [choice, count] of Object.entries(votes[topic] ?? {})) add(totals, choice, count);
      }
      return totals;
    };
    const view = audienceView(room, totalsOf);
    const known: Counts = Object.assign({}, ...shares.map(({ points }) => points));
    if (view.guesses?.points !== undefined) known[view.guesses.round] = view.guesses.points;
    const first = room.round ? firstOfMatch(room.round) : 0;
    const ofMatch = Object.entries(known).filter(([round]) => Number(round) >= first);
    this.#points = Object.fromEntries(ofMatch);
    return ofMatch.length > 0
      ? { ...view, score: ofMatch.reduce((sum, [, points]) => sum + points, 0) }
      : view;
  }

  async #scoreChat(round: Round, closed: Topic[]): Promise<void> {
    const turns = closed.map((topic) => this.#ballots.get(topic)?.fromChat ?? new Map<string, number>());
    if (!turns.at(-1)?.size) return;
    await this.#chatScores.add(round, turns);
    this.changed = true;
    this.onChatScored();
  }

  #ballotOn(topic: Topic): Ballot {
    const ballot = this.#ballots.get(topic) ?? { choices: new Map(), fromChat: new Map(), counts: {} };
    this.#ballots.set(topic, ballot);
    return ballot;
  }
}

function cast<Choice extends string | number>(
  choices: Map<string, Choice>,
  counts: Counts,
  voter: string,
  choice: Choice,
  voterLimit: number,
): boolean {
  const earlier = choices.get(voter);
  if (earlier === undefined && choices.size >= voterLimit) return false;
  if (earlier !== undefined) add(counts, String(earlier), -1);
  add(counts, String(choice), 1);
  choices.set(voter, choice);
  return true;
}

function add(counts: Counts, key: string, amount: number): void {
  const count = (counts[key] ?? 0) + amount;
  if (count > 0) counts[key] = count;
  else delete counts[key];
}
