// What there is to say about any kind of round, the most remarkable first.

import { rankAmong } from '../../basics/ranks.ts';
import { kindOf } from '../../rounds/kinds.ts';
import { about, when, type Cue, type Participant } from '../../rounds/remarks.ts';
import { isStream } from '../../state/controls.ts';
import { personIn } from '../../state/people.ts';
import { triesView, type RoundRecord } from '../../state/records.ts';
import type { Prophecy, Room, Round } from '../../state/room.ts';
import { standingsAfter, type RankedResult } from '../../state/standings.ts';

export function atOpening(round: Round): Cue[] {
  const { ofMatch, rules } = round;
  return [
    ...when(ofMatch === 1, 'first'),
    ...when(ofMatch >= rules.rounds, 'finale'),
    ...kindOf(round).remarks.atOpening(round),
    ['another'],
  ];
}

export function atReveal(room: Room, record: RoundRecord): Cue[] {
  const { remarks } = kindOf(record);
  const standings = bestFirst(room, record);
  const participants = participantsIn(standings);
  const guessers = participantsIn(
    [...standings].sort((a, b) => placeOf(a) - placeOf(b) || a.badge - b.badge),
  ).filter(({ guesses }) => guesses.length > 0);
  // A stream's viewers may have guessed, which the room does not know.
  const isSilent = !isStream(room.controls) && !participants.some((each) => remarks.hasMoved?.(each));
  if (guessers.length === 0) return when(isSilent, 'silence');
  // A setter takes no place, but can outscore whoever is first.
  const setterPoints = participants.find(({ id }) => id === record.details?.setterId)?.points ?? 0;
  const winners = guessers.filter(({ place, points }) => place === 1 && points > 0 && points >= setterPoints);
  const winner = winners.length === 1 ? winners[0] : undefined;
  return [
    ...remarks.atReveal({ record, participants, guessers, winner }),
    // After the last round the podium announces the leader, and with teams no player leads.
    ...(room.match.over || record.teams ? [] : inStandings(standings)),
    ...when(winners.length > 1, 'tie'),
    ...about(winner?.bot && winner, 'botWins'),
    ...about(winner, 'winner'),
  ];
}

export function atPodium(room: Room, record: RoundRecord): Cue[] {
  const { prophecy } = room.remarks ?? {};
  if (prophecy) return [[cameTrue(room, prophecy) ? 'foretold' : 'mistaken']];
  const [champion, ...others] = leadersAmong(standingsAfter(room, record));
  if (!champion) return [['ballWins']];
  if (!record.teams) return others.length > 0 ? [['shared']] : [['champion', champion.person.id]];
  const teams = leadersAmong(record.teams).length;
  return [...when(teams === 1, 'teamWins'), ...when(teams > 1, 'shared')];
}

/** As of the match's latest round. */
export function cameTrue(room: Room, { playerId = '', team }: Prophecy): boolean {
  const teams = room.match.records.at(-1)?.teams ?? [];
  if (team) return leadersAmong(teams).some((leader) => leader === teams[team - 1]);
  const player = personIn(room, playerId);
  return player?.rank === 1 && player.score > 0;
}

export const bestFirst = (room: Room, record: RoundRecord): RankedResult[] =>
  standingsAfter(room, record).sort((a, b) => a.rank - b.rank || a.badge - b.badge);

const placeOf = ({ played }: RankedResult) => played?.place || Number.MAX_SAFE_INTEGER;

const participantsIn = (standings: RankedResult[]): Participant[] =>
  standings.flatMap(({ person: { id, bot }, played }) =>
    played ? { ...played, id, bot, guesses: triesView(played.tries).guesses } : [],
  );

function leadersAmong<Row extends { score: number }>(rows: readonly Row[]): Row[] {
  const best = Math.max(...rows.map(({ score }) => score));
  return rows.filter(({ score }) => score === best && score > 0);
}

function inStandings(standings: RankedResult[]): Cue[] {
  const scoreBefore = ({ score, played }: RankedResult) => score - (played?.points ?? 0);
  const [leader, ...level] = leadersAmong(standings);
  if (!leader || level.length > 0) return [];
  const wasRanked = rankAmong(standings.map(scoreBefore))(scoreBefore(leader));
  if (wasRanked === 1) return [];
  return [
    ...about(
      wasRanked > Math.max(2, Math.ceil(standings.length / 2)) ? leader.person : undefined,
      'comeback',
    ),
    ...about(leader.person, 'newLeader'),
  ];
}
