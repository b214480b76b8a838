import { PROMPT_MAX, type PackQuestion } from '../basics/input/pack.ts';
import { photosOf } from '../basics/input/photo.ts';
import type { SetQuestion } from '../basics/input/set-question.ts';
import { drawFrom } from '../basics/random.ts';
import type { IdentifiedQuestion } from '../state/built-ins.ts';
import type { Context } from '../state/decision.ts';
import type { AskedQuestion, OwnPack, Room } from '../state/room.ts';
import type { Rules } from '../state/rules.ts';
import { holdsPrompts, ownIdOf, unmetIn } from './own-pack.ts';
import { needsNoRange, rangeAround, type Range } from './range.ts';

const SET_ID = 'set';

export interface Drawn extends Range {
  question: AskedQuestion;
}

/** A question that a lesson has set for its round, with who set it. */
export type Assigned = SetQuestion & { authorId?: string };

type Candidate = IdentifiedQuestion & Pick<AskedQuestion, 'phrase' | 'authorId'>;

export function drawQuestion(
  room: Room,
  { rules, set }: { rules: Rules; set?: Assigned },
  context: Context,
  fits: (question: PackQuestion) => boolean = () => true,
): Drawn & { answer: number; mayBeOpen: boolean } {
  const drawn: Candidate = set ? { ...set, id: SET_ID } : fromPack(room, rules, context, fits);
  const { answer = 0 } = drawn;
  return {
    question: asked(drawn),
    answer,
    mayBeOpen: drawn.open ?? needsNoRange(drawn),
    ...rangeAround(answer, drawn, context),
  };
}

/** It has no text, and only tells the room who knows the number. */
export const secretSetBy = ({ authorId }: Assigned): AskedQuestion => ({ id: SET_ID, authorId });

/** The host's own pack, if these rules ask for it and it holds questions. */
export const ownQuestionsFor = ({ pack }: Room, rules: Rules): OwnPack | undefined =>
  rules.pack === 'own' && pack && !holdsPrompts(pack) ? pack : undefined;

function fromPack(
  room: Room,
  rules: Rules,
  { builtIns, random }: Context,
  fits: (question: PackQuestion) => boolean,
): Candidate {
  const own = ownQuestionsFor(room, rules);
  // The mix cannot be shortened to fit a pack, and a question that the room has met is no contest.
  const isUsedUp = own && room.playlist?.mix && unmetIn(room, own) === 0;
  if (own && !isUsedUp) return { ...nextOwn(room, fits), authorId: own.authorId };
  const { pack } = rules;
  const builtIn =
    pack === 'own' || pack === 'mixed' ? Object.values(builtIns.questions).flat() : builtIns.questions[pack];
  return drawFrom(random, leastMet(room, builtIn.filter(fits)));
}

export function drawPrompt(room: Room, { pack }: Rules, { builtIns, random }: Context): Drawn {
  const isOwn = pack === 'own' && room.pack && holdsPrompts(room.pack);
  const drawn = isOwn ? nextOwn(room) : drawFrom(random, leastMet(room, builtIns.prompts));
  return { question: asked(drawn), min: drawn.min ?? 0, max: drawn.max ?? PROMPT_MAX };
}

export const drawScale = (room: Room, { builtIns, random }: Context): AskedQuestion => {
  const { id, ends } = drawFrom(random, leastMet(room, builtIns.scales));
  return { id, ends };
};

export function drawPicture(room: Room, { builtIns, random }: Context) {
  const { id, draw } = drawFrom(random, leastMet(room, builtIns.pictures));
  const { answer, range, ...shown } = draw(random(2 ** 32));
  const phrase = { key: 'picture', params: { subject: shown.picture.subject } } as const;
  return { question: { id, phrase, ...shown } satisfies AskedQuestion, answer, range };
}

/** So that a room meets no question twice until it has met them all. */
function leastMet<Item extends { id: string }>({ met }: Room, questions: readonly Item[]): Item[] {
  const timesMet = ({ id }: Item) => met[id] ?? 0;
  const fewest = Math.min(...questions.map(timesMet));
  return questions.filter((question) => timesMet(question) === fewest);
}

/** A host's own pack plays in its order. */
function nextOwn(room: Room, fits: (question: PackQuestion) => boolean = () => true): IdentifiedQuestion {
  const questions = room.pack?.questions.map((question, index) => ({ ...question, id: ownIdOf(index) }));
  return leastMet(room, questions?.filter(fits) ?? [])[0] as IdentifiedQuestion;
}

const asked = ({ id, question, phrase, unit, fact, authorId, ...rest }: Candidate): AskedQuestion => ({
  id,
  text: question,
  phrase,
  unit,
  fact,
  authorId,
  ...photosOf(rest),
});
