import { refuse } from '../basics/refusal.ts';
import { kindOf, type KindEvent } from '../rounds/kinds.ts';
import { clockFrom } from '../rounds/opening.ts';
import { sitsOut } from '../rounds/waiting.ts';
import type { ChallengeStatus } from '../state/attempt.ts';
import { accept, type By, type Decision } from '../state/decision.ts';
import { isRunning } from '../state/hunt.ts';
import { playerIn } from '../state/people.ts';
import type { Room, Round } from '../state/room.ts';
import { decideEndRound } from './decide.ts';

const TEN_YEARS = 10 * 365 * 24 * 60 * 60;
const NO_CLOCKS = { countdownSeconds: 0, roundSeconds: TEN_YEARS, turnSeconds: TEN_YEARS };

/** Rounds that were opened in another room, as one match for one person who starts each when they are ready. */
export function forPlayingAlone(rounds: readonly Round[], timed: boolean): Round[] {
  const alone = { rounds: rounds.length, teams: 0, autoSeconds: 0, ...(!timed && NO_CLOCKS) };
  return rounds.map((round, index) => ({
    ...round,
    number: index + 1,
    ofMatch: index + 1,
    rules: { ...round.rules, ...alone },
    awaitsAbsent: true,
  }));
}

/** The next of an attempt's rounds, as it was dealt. */
export const dealtRound = ({ attempt, match }: Room): Round | undefined =>
  attempt?.rounds[match.records.length];

export const startingAt = (now: number, dealt: Round): Round => ({
  ...dealt,
  ...clockFrom(now, dealt.rules),
});

/** Alone, there is nobody else to end a round that its player sits out. */
export function decideSkipRound(room: Room, command: By<{ round: number }>): Decision<KindEvent> {
  const player = playerIn(room, command.by);
  const maySkip = room.attempt && room.round && player && sitsOut(room.round, player);
  return maySkip ? decideEndRound(room, command) : refuse('not_allowed');
}

/** Closing ends the round that is running. Only the server gives this command. */
export function decideChallengeStatus(
  room: Room,
  { status }: By<{ status: ChallengeStatus }>,
): Decision<KindEvent> {
  const ending = status.closed && isRunning(room) ? kindOf(room.round).cutShort(room) : [];
  return accept<KindEvent>([...ending, { type: 'challengeChanged', status }]);
}
