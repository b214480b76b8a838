export const REACTIONS = ['clap', 'laugh', 'wow', 'love', 'fire'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What a prediction is about. A round's choices are players' ids, and a question's are leans. */
export type Topic = `round:${number}` | `question:${number}`;

export interface AudienceView {
  /** Votes by choice, for this round and the next, the open questions and the one last answered. */
  votes: Partial<Record<Topic, Record<string, number>>>;
  /** Those sent since the last `audience` event. */
  reactions: Partial<Record<Reaction, number>>;
}
