import { ASKERS, BOT_LEVELS, LEANS, MOVES, REACTIONS, SLIDE_TOPICS, type MoveName } from '@hunch/engine';
import * as z from 'zod/mini';
import { RELAY_LIMITS, TEXT_LIMIT } from './constants.ts';
import { fail, type Failure } from './errors.ts';

// Not z.maxLength, which counts code points.
const textOf = (min: number, max: number) =>
  z.string().check(z.refine(({ length }) => length >= min && length <= max, { params: { min, max } }));

const text = textOf(0, TEXT_LIMIT);
const id = textOf(1, 40);
const classId = z.optional(textOf(1, 64));
const match = z.optional(z.enum(['current', 'last']));
const role = z.optional(z.enum(['player', 'spectator']));
/** Only their shape. The rules judge their values, and say what is wrong as `bad_settings`. */
const settings = z.record(text, z.union([z.number(), z.boolean(), text]));
/** Only a list of objects. The rules judge each question, and say what is wrong as `bad_pack`. */
const questions = z.array(z.looseObject({}));
const controls = z.partial(
  z.object({
    askers: z.enum(ASKERS),
    approval: z.boolean(),
    gameNames: z.boolean(),
    askNames: z.boolean(),
    codeHidden: z.boolean(),
    onAir: z.boolean(),
    channel: text,
    nameViewers: z.boolean(),
  }),
);
const slide = z.object({
  round: z.int(),
  topic: z.enum(SLIDE_TOPICS),
  playerIds: z.optional(z.array(id).check(z.maxLength(2))),
  step: z.optional(z.int().check(z.nonnegative())),
});

/** A stream's viewers by name, each with what they wrote. */
const chatLines = <Line extends z.ZodMiniType>(line: Line, limit: number) =>
  z.optional(z.array(z.tuple([textOf(1, RELAY_LIMITS.nameLength), line])).check(z.maxLength(limit)));

const FIELD_TYPES = { integer: z.int(), number: z.number(), boolean: z.boolean(), text };

type MoveFields<Name extends MoveName> = Omit<Parameters<(typeof MOVES)[Name]['decide']>[1], 'by'>;

const kindsMoves = Object.fromEntries(
  Object.entries(MOVES).map(([name, { fields }]): [string, z.ZodMiniType] => [
    name,
    z.object({
      id,
      ...Object.fromEntries(Object.entries(fields).map(([field, type]) => [field, FIELD_TYPES[type]])),
    }),
  ]),
) as { [Name in MoveName]: z.ZodMiniType<MoveFields<Name> & { id: string }> };

/** Requests that change a room. Each carries an `id`, so that sending it again is safe. */
const changes = {
  leave: z.object({ id }),
  standUp: z.object({ id }),
  start: z.object({ id, newMatch: z.optional(z.boolean()), round: z.optional(z.int()) }),
  guess: z.object({ id, round: z.int(), text, turn: z.optional(z.int()) }),
  ...kindsMoves,
  joinTeam: z.object({ id, team: z.int() }),
  pickEmblem: z.object({ id, emblem: z.int() }),
  noPictures: z.object({ id, on: z.boolean() }),
  skipRound: z.object({ id, round: z.int() }),
  ask: z.object({ id, question: text }),
  configure: z.object({ id, settings }),
  setPack: z.object({
    id,
    questions,
    corrects: z.optional(z.boolean()),
    shuffle: z.optional(z.boolean()),
    from: z.optional(z.int().check(z.nonnegative())),
  }),
  moderate: z.object({
    id,
    controls,
    held: z.optional(z.enum(['publish', 'delete'])),
    settings: z.optional(z.partial(z.object({ closingSeconds: z.number(), scoring: text }))),
  }),
  rename: z.object({ id, name: text, playerId: z.optional(text), private: z.optional(z.boolean()) }),
  discuss: z.object({ id, slide: z.optional(slide) }),
  playlist: z.object({
    id,
    rounds: z.optional(z.array(settings)),
    mix: z.optional(z.boolean()),
    name: z.optional(text),
    questions: z.optional(questions),
  }),
  pause: z.object({ id, paused: z.boolean() }),
  addTime: z.object({ id, round: z.int(), seconds: z.int().check(z.positive()) }),
  hideViewer: z.object({ id, viewerId: id, hidden: z.boolean() }),
  lock: z.object({ id, locked: z.boolean() }),
  remove: z.object({ id, playerId: text }),
  restore: z.object({ id, playerId: text }),
  handOver: z.object({ id, playerId: text }),
  endRound: z.object({ id, round: z.int() }),
  approveQuestion: z.object({ id, number: z.int() }),
  deleteQuestion: z.object({ id, number: z.int() }),
  addBot: z.object({ id, level: z.enum(BOT_LEVELS) }),
  removeBot: z.object({ id, playerId: text }),
  fileUnder: z.object({ id, classId }),
  deleteRoom: z.object({ id }),
};

const schemas = {
  ...changes,
  create: z.object({
    name: z.optional(text),
    role,
    settings: z.optional(settings),
    password: z.optional(text),
    hostKey: z.optional(text),
    classId,
    challenge: z.optional(text),
  }),
  join: z.object({
    code: text,
    name: z.optional(text),
    role,
    screen: z.optional(z.boolean()),
    private: z.optional(z.boolean()),
    hostKey: z.optional(text),
  }),
  peek: z.object({ code: text }),
  time: z.object({}),
  record: z.object({ round: z.int() }),
  progress: z.object({}),
  standings: z.object({}),
  translation: z.object({ round: z.int(), language: id }),
  roster: z.object({ search: z.optional(text) }),
  results: z.object({ match }),
  marks: z.object({ match }),
  predict: z.union([
    z.object({ round: z.int(), playerId: text }),
    z.object({ question: z.int(), lean: z.enum(LEANS) }),
    z.object({ round: z.int(), turn: z.int(), value: z.number() }),
  ]),
  relay: z.object({
    round: z.optional(z.int()),
    turn: z.optional(z.int()),
    guesses: chatLines(z.number(), RELAY_LIMITS.guesses),
    questions: chatLines(text, RELAY_LIMITS.questions),
  }),
  react: z.object({ reaction: z.enum(REACTIONS) }),
};

export type RequestName = keyof typeof schemas;
export type ChangeName = keyof typeof changes;
export type Payload<Name extends RequestName> = z.infer<(typeof schemas)[Name]>;
export type Request<Name extends RequestName = RequestName> = { [N in Name]: { type: N } & Payload<N> }[Name];

export const REQUEST_NAMES = Object.keys(schemas) as RequestName[];

export function parseRequest(name: unknown, payload: unknown): { ok: true; request: Request } | Failure {
  if (typeof name !== 'string' || !Object.hasOwn(schemas, name)) {
    return fail('no_such_request');
  }
  const parsed = schemas[name as RequestName].safeParse(payload);
  if (parsed.success) return { ok: true, request: Object.assign(parsed.data, { type: name }) as Request };

  const [issue] = parsed.error.issues;
  const field = String(issue?.path[0] ?? 'payload');
  const where = { field, request: name };
  return issue?.code === 'custom'
    ? fail('bad_length', { ...where, ...issue.params })
    : fail('bad_field', where);
}
