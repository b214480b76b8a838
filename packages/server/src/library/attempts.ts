// A challenge as its players see it.

import {
  createAttempt,
  KEY_HOLDER,
  rankAmong,
  readName,
  refuse,
  ROWS_SHOWN,
  sheetOf,
  talliesOf,
  withoutRemoved,
  type ChallengeStatus,
  type Room,
  type Tally,
} from '@hunch/engine';
import {
  LIBRARY_LIMITS,
  type ChallengeDoor,
  type ChallengeRow,
  type ChallengeStandings,
} from '@hunch/protocol';
import { DAY_MS } from '../options.ts';
import { snapshotEntry } from '../rooms/entries.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Store } from '../store/store.ts';
import { summaryOfChallenge, talliesAt } from './challenges.ts';
import { attemptCodeOf, isAddress, libraryIdIn, partsOfAttemptCode } from './ids.ts';
import type { Libraries } from './libraries.ts';
import { DELETED, type Attempt, type Library, type Outline } from './library.ts';
import { accepted, Refused, stop } from './refused.ts';

/** An attempt can be gone on with for a school year. Its marks stay after that. */
const ATTEMPT_DAYS = 366;

interface Found {
  library: Library;
  match: Outline['match'];
  door: ChallengeDoor;
}

type Rival = Tally & Pick<ChallengeRow, 'isMe' | 'inMatch'>;

const statusOf = ({ name, closed, answers }: ChallengeDoor): ChallengeStatus => ({
  ...(name && { name }),
  ...(closed ? { closed } : answers === 'atClose' && { withheld: true }),
});

export class Attempts {
  /** For each challenge, the end of this node's queue for badges. Without one, a class that starts together would conflict. */
  readonly #taking = new Map<string, Promise<unknown>>();

  constructor(
    private readonly store: Store,
    private readonly libraries: Libraries,
  ) {}

  async find(code: string): Promise<Found> {
    const library = this.libraries.byId(libraryIdIn(code));
    const [listed] = isAddress(code) ? await library.challenges.list(code) : [];
    const outline = listed?.summary ?? stop('no_such_challenge');
    const { classId: _, ...door } = summaryOfChallenge(code, outline);
    return { library, match: outline.match, door };
  }

  /** Resolves to the code of this player's room, which it makes if they have none. `admit` may refuse that. */
  async begin(
    challengeCode: string,
    playerId: string,
    name: string,
    admit: () => Promise<void>,
  ): Promise<string> {
    const { library, door } = await this.find(challengeCode);
    const code = attemptCodeOf(challengeCode, playerId);
    if (await this.store.read(code)) return code;
    if (door.closed) throw new Refused(refuse('challenge_closed'));
    accepted(readName(name));
    await admit();

    const { rounds, timed } = await library.challenges.get(challengeCode);
    const attempt = { rounds, timed, status: statusOf(door) };
    const entrant = { by: playerId, name, isPrivate: door.audience === 'class' };
    const roomWith = (badge: number) =>
      accepted(createAttempt(code, attempt, { ...entrant, badge }, Date.now())).room;
    const filed = (await library.attemptsAt(challengeCode).update(playerId, async (former) => {
      if (former?.sheet.records.length) throw new Refused(refuse('attempt_over'));
      if (!former) await library.requireSpace(0);
      // An earlier start may have failed before its room was made, and under another name.
      const badge = former?.badge ?? (await this.#takeBadge(library, challengeCode));
      return { badge, index: 0, sheet: sheetOf(roomWith(badge), undefined, KEY_HOLDER) };
    })) as Attempt;
    // If another tab has just made it, this changes nothing.
    await this.store.append(code, {
      entry: snapshotEntry(roomWith(filed.badge)),
      isSnapshot: true,
      expiresAt: Date.now() + ATTEMPT_DAYS * DAY_MS,
    });
    return code;
  }

  /** Comes before every request in an attempt, so that a closing holds at once, on every node. */
  async refresh(live: LiveRoom, by: string): Promise<Found> {
    const found = await this.find(partsOfAttemptCode(live.state.code)?.challenge ?? '');
    const status = statusOf(found.door);
    if (JSON.stringify(status) !== JSON.stringify(live.state.attempt?.status))
      accepted(await live.submit({ type: 'challengeStatus', by, status }));
    return found;
  }

  #takeBadge(library: Library, code: string): Promise<number> {
    const take = async () => {
      const given = await library.badges.update(code, (count) => {
        if (count === undefined) stop('no_such_challenge');
        if (count >= LIBRARY_LIMITS.attemptsInChallenge) throw new Refused(refuse('room_full'));
        return count + 1;
      });
      return Number(given) - 1;
    };
    const taking = (this.#taking.get(code) ?? Promise.resolve())
      .then(take, take)
      .finally(() => this.#taking.get(code) === taking && this.#taking.delete(code));
    this.#taking.set(code, taking);
    return taking;
  }
}

/** Built field by field, as a tally holds the name that a pupil gave in private. */
export async function standingsOf(room: Room, found: Found): Promise<ChallengeStandings> {
  const { library, door } = found;
  if (statusOf(door).withheld) return { challenge: door, guesses: [], table: [], players: 0 };
  const own = talliesOf(sheetOf(room, room.match, KEY_HOLDER));
  const filed = (await talliesAt(library, door.code)).filter(({ badge }) => badge !== own[0]?.badge);
  const others: Rival[] = [...(await playersOfMatch(found)), ...filed];

  const guesses = room.match.records.map(({ number }) =>
    others
      .flatMap(({ name, badge, rounds }) => {
        const round = rounds.find((each) => each.number === number);
        return round?.guesses.length ? { name, badge, guesses: round.guesses, points: round.points } : [];
      })
      .slice(-ROWS_SHOWN),
  );
  const everyone = [...others, ...own.map((tally): Rival => ({ ...tally, isMe: true }))]
    .filter(({ rounds }) => rounds.length > 0)
    .sort((a, b) => b.total - a.total);
  const rankOf = rankAmong(everyone.map(({ total }) => total));
  const table = everyone
    .filter(({ isMe }, index) => (room.match.over || door.closed) && (isMe || index < ROWS_SHOWN))
    .map(({ name, badge, total, rounds, isMe, inMatch }): ChallengeRow => {
      return { name, badge, rank: rankOf(total), total, played: rounds.length, isMe, inMatch };
    });
  return { challenge: door, guesses, table, players: everyone.length };
}

/** With only the rounds that the challenge took from it, under the challenge's numbers. */
async function playersOfMatch({ library, match }: Found): Promise<Rival[]> {
  const result = match && (await library.results.find(match.resultId));
  if (!result || result === DELETED) return [];
  const records = result.sheet.records
    .map((record) => ({ ...record, number: match.rounds.indexOf(record.number) + 1 }))
    .filter(({ number }) => number > 0);
  return talliesOf(withoutRemoved({ ...result.sheet, records })).map((tally) => ({
    ...tally,
    inMatch: true,
  }));
}
