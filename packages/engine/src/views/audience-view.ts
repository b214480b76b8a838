import type { AudienceGuesses, AudienceView, Topic } from '../basics/audience.ts';
import { kindOf } from '../rounds/kinds.ts';
import { showsRound } from '../state/hunt.ts';
import { ROWS_SHOWN } from '../state/people.ts';
import type { InRound, Room, Round } from '../state/room.ts';

type Counts = Record<string, number>;

/** The topics whose votes are still worth keeping. */
export function topicsOf(room: Room): Topic[] {
  return [...pollsOf(room), ...(room.round?.turn ? turnTopics(room.round) : [])];
}

export const turnTopics = ({ number, rules }: Round): Topic[] =>
  Array.from({ length: rules.tries }, (_, index): Topic => `turn:${number}:${index + 1}`);

/** A round of one turn ends with that turn open if no player guessed, and the audience's guesses still count. */
export function closedTurnTopics({ phase, round }: Room): Topic[] {
  if (!round?.turn) return [];
  const topics = turnTopics(round);
  return phase === 'reveal' && topics.length === 1 ? topics : topics.slice(0, round.turnsClosed);
}

/** What the room is shown of the audience's votes, given the totals for each topic. */
export function audienceView(
  room: Room,
  totalsOf: (topic: Topic) => Counts,
): Omit<AudienceView, 'reactions'> {
  const votes: AudienceView['votes'] = {};
  for (const topic of pollsOf(room)) {
    const leading = Object.entries(totalsOf(topic)).sort(([, a], [, b]) => b - a);
    if (leading.length > 0) votes[topic] = Object.fromEntries(leading.slice(0, ROWS_SHOWN));
  }
  const guesses = showsRound(room) ? guessesOf(room, totalsOf) : undefined;
  return guesses ? { votes, guesses } : { votes };
}

function pollsOf({ round, ball }: Room): Topic[] {
  const number = round?.number ?? 0;
  const lastAnswered = ball.questions.findLast(({ state }) => state === 'answered');
  const questions = ball.questions.filter(
    (question) => question.state !== 'answered' || question === lastAnswered,
  );
  return [
    `round:${number}`,
    `round:${number + 1}`,
    ...questions.map((open): Topic => `question:${open.number}`),
  ];
}

/** Only of closed turns. */
function guessesOf(room: InRound, totalsOf: (topic: Topic) => Counts): AudienceGuesses | undefined {
  const { phase, round } = room;
  const byTurn = closedTurnTopics(room).map((topic) => medianOf(totalsOf(topic)));
  if (byTurn.at(-1) === undefined) return undefined;
  const medians = Object.fromEntries(
    byTurn.flatMap((value, index) => (value === undefined ? [] : [[index + 1, value]])),
  );
  const guesses: AudienceGuesses = { round: round.number, medians };
  if (phase === 'reveal') guesses.points = audiencePointsOf(round, byTurn);
  return guesses;
}

export const audiencePointsOf = (round: Round, byTurn: (number | undefined)[]): number =>
  (kindOf(round).audiencePoints?.(round, byTurn) ?? 0) * round.rules.multiplier;

/** The lower of two. */
function medianOf(counts: Counts): number | undefined {
  let toPass = Object.values(counts).reduce((sum, count) => sum + count, 0) / 2;
  for (const value of Float64Array.from(Object.keys(counts), Number).sort())
    if ((toPass -= counts[value] ?? 0) <= 0) return value;
  return undefined;
}
