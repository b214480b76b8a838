// A challenge as its host sees it.

import {
  dealLesson,
  forPlayingAlone,
  hasPrivateNames,
  talliesOf,
  withTypedNames,
  type Lesson,
  type Random,
  type Tally,
} from '@hunch/engine';
import { BUILT_IN } from '@hunch/packs/built-in';
import type { Body, ChallengeDetail, ChallengeSummary } from '@hunch/protocol';
import type { BackgroundQueue } from '../background-queue.ts';
import { inBatches } from './collection.ts';
import { noteMet } from './filing.ts';
import { attemptCodeOf, newAddressIn } from './ids.ts';
import { outlineOf, summaryOfResult, type Challenge, type Library, type Outline } from './library.ts';
import { accepted, stop } from './refused.ts';
import { getResult, marksOf } from './results.ts';
import { requireClass } from './saved.ts';

export type DeleteRoom = (code: string) => Promise<void>;

export function summaryOfChallenge(code: string, outline: Outline): ChallengeSummary {
  const { match: _, ...shown } = outline;
  return { code, ...shown, closed: (outline.closesAt ?? Infinity) <= Date.now() };
}

export async function listChallenges(library: Library): Promise<ChallengeSummary[]> {
  const listed = await library.challenges.list();
  return listed
    .map(({ id, summary }) => summaryOfChallenge(id, summary))
    .sort((a, b) => b.createdAt - a.createdAt);
}

/** In the order in which they began. */
export async function talliesAt(library: Library, code: string): Promise<(Tally & { playerId: string })[]> {
  const listed = await library.attemptsAt(code).list();
  return listed
    .flatMap(({ id, summary }) => (summary ? { ...summary, playerId: id } : []))
    .sort((a, b) => a.badge - b.badge);
}

/** What a challenge is made from. */
interface Source extends Pick<Challenge, 'name' | 'classId' | 'rounds' | 'match'> {
  isForClass: boolean;
  leftOut: number;
  firstBadge?: number;
  met?: Record<string, number>;
}

export function fromLesson(lesson: Lesson, known: Source['met'] = {}, random: Random): Source {
  const context = { now: Date.now(), random, builtIns: BUILT_IN, presence: { awaySince: () => undefined } };
  const { rounds, met } = accepted(dealLesson(lesson, known, context));
  if (rounds.length === 0) stop('needs_company');
  const leftOut = lesson.rounds.length - rounds.length;
  return { name: lesson.name, rounds, met, leftOut, isForClass: hasPrivateNames(lesson.controls) };
}

export async function fromResult(library: Library, resultId: string): Promise<Source> {
  const result = await getResult(library, resultId);
  const { records, players } = result.sheet;
  // A round that is still running is left out, or the challenge would give its secret away.
  const rounds = result.openings.filter((round) => records.some(({ number }) => number === round.number));
  if (rounds.length === 0) stop('needs_company');
  const { name, classId } = summaryOfResult(result);
  return {
    name,
    classId,
    rounds,
    match: { resultId, rounds: rounds.map(({ number }) => number) },
    leftOut: records.length - rounds.length,
    isForClass: result.hasPrivateNames,
    firstBadge: Math.max(-1, ...players.map(({ badge }) => badge)) + 1,
  };
}

export async function createChallenge(
  library: Library,
  source: Source,
  choices: Body<'newChallenge'>,
  random: Random,
): Promise<ChallengeSummary & { leftOut: number }> {
  const { name = source.name, classId = source.classId, timed = false, closesAt } = choices;
  const { audience = classId || source.isForClass ? 'class' : 'friends' } = choices;
  const challenge: Challenge = {
    name: name || undefined,
    classId: audience === 'class' ? classId : choices.classId,
    createdAt: Date.now(),
    audience,
    answers: choices.answers ?? (audience === 'class' ? 'atClose' : 'atOnce'),
    timed,
    closesAt,
    rounds: forPlayingAlone(source.rounds, timed),
    match: audience === 'friends' ? source.match : undefined,
  };
  await requireClass(library, choices.classId);
  await library.requireRoomForAnother('challenges');
  await library.requireSpace(JSON.stringify(challenge).length);

  const code = newAddressIn(library.id, random);
  await Promise.all([
    library.badges.write(code, undefined, source.firstBadge ?? 0),
    noteMet(library, source.met ?? {}),
  ]);
  await library.challenges.write(code, undefined, challenge);
  return { ...summaryOfChallenge(code, outlineOf(challenge)), leftOut: source.leftOut };
}

export async function changeChallenge(library: Library, code: string, changes: Body<'challenge'>) {
  await requireClass(library, changes.classId);
  const changed = await library.challenges.edit(code, (challenge) => {
    const { name, classId, closesAt, answers, closed } = { ...challenge, ...changes };
    const [now, chosen] = [Date.now(), closesAt ?? undefined];
    const isPast = (chosen ?? Infinity) <= now;
    const moved = closed ? now : undefined;
    return {
      ...challenge,
      name: name || undefined,
      classId: classId ?? undefined,
      answers,
      closesAt: closed === undefined || closed === isPast ? chosen : moved,
    };
  });
  return summaryOfChallenge(code, outlineOf(changed));
}

export async function challengeDetail(
  library: Library,
  code: string,
  background: BackgroundQueue,
): Promise<ChallengeDetail> {
  const challenge = await library.challenges.get(code);
  const filed = library.attemptsAt(code);
  const attempts = await inBatches(await talliesAt(library, code), ({ playerId }) => filed.find(playerId));
  const sheets = attempts.flatMap((attempt) => attempt?.sheet ?? []);
  return {
    ...summaryOfChallenge(code, outlineOf(challenge)),
    ...(await marksOf(library, sheets, challenge.classId, background)),
    attempts: sheets.flatMap((sheet) =>
      talliesOf(sheet).map(({ badge, name, typedName, total }) => {
        return { badge, name, typedName, played: sheet.records.length, total };
      }),
    ),
  };
}

async function playerWith(library: Library, code: string, badge: number): Promise<string> {
  return (await talliesAt(library, code)).find((each) => each.badge === badge)?.playerId ?? stop('not_found');
}

export async function renameInChallenge(library: Library, code: string, badge: number, name: string) {
  await library.attemptsAt(code).edit(await playerWith(library, code, badge), (attempt) => ({
    ...attempt,
    sheet: withTypedNames(attempt.sheet, { [badge]: name }),
  }));
}

/** The room goes first: an attempt that has marks and no room cannot be played again. */
async function deleteAttempt(library: Library, code: string, playerId: string, deleteRoom: DeleteRoom) {
  await deleteRoom(attemptCodeOf(code, playerId));
  await library.attemptsAt(code).delete(playerId);
}

export async function eraseFromChallenge(
  library: Library,
  code: string,
  badge: number,
  deleteRoom: DeleteRoom,
) {
  await deleteAttempt(library, code, await playerWith(library, code, badge), deleteRoom);
}

export async function deleteChallenge(library: Library, code: string, deleteRoom: DeleteRoom): Promise<void> {
  // With no badges to give, nobody can begin it meanwhile.
  await library.badges.delete(code);
  await library.challenges.get(code);
  await inBatches(await library.attemptsAt(code).list(), ({ id }) =>
    deleteAttempt(library, code, id, deleteRoom),
  );
  await library.challenges.delete(code);
}
