// The bodies of the library's requests.

import { cleanText, isBlank } from '@hunch/engine';
import * as z from 'zod/mini';
import { TOKEN_PATTERN } from './constants.ts';
import { fail, type Failure } from './errors.ts';
import { ID_PATTERN, LIBRARY_LIMITS } from './library.ts';

const id = z.string().check(z.regex(ID_PATTERN));
const name = z.pipe(z.string().check(z.maxLength(LIBRARY_LIMITS.nameLength)), z.transform(cleanText));
const pupilName = name.check(z.refine((text) => !isBlank(text)));
const time = z.int().check(z.nonnegative());
const answers = z.enum(['atOnce', 'atClose']);
const list = z.optional(z.array(z.unknown()));

const schemas = {
  key: z.object({ key: z.string().check(z.regex(TOKEN_PATTERN)) }),
  /** Kept as it was typed, mistakes included, so only its outline is checked. */
  pack: z.object({ name: z.string(), rows: list, questions: list }),
  class: z.object({
    name,
    pupils: z
      .array(z.object({ name: pupilName, aliases: z.optional(z.array(pupilName).check(z.maxLength(50))) }))
      .check(z.maxLength(LIBRARY_LIMITS.pupilsInClass)),
  }),
  erase: z.object({ name: z.string() }),
  player: z.object({ name: pupilName }),
  result: z.partial(z.object({ name, classId: z.nullable(id) })),
  newChallenge: z.partial(
    z.object({
      lesson: z.union([z.string(), z.looseObject({})]),
      result: z.string(),
      name,
      classId: id,
      audience: z.enum(['friends', 'class']),
      answers,
      timed: z.boolean(),
      closesAt: time,
    }),
  ),
  challenge: z.partial(
    z.object({ name, classId: z.nullable(id), answers, closesAt: z.nullable(time), closed: z.boolean() }),
  ),
};

export type BodyName = keyof typeof schemas;
export type Body<Name extends BodyName> = z.infer<(typeof schemas)[Name]>;

export function parseBody<Name extends BodyName>(
  request: Name,
  json: string,
): { ok: true; body: Body<Name> } | Failure {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return fail('bad_field', { field: 'body', request });
  }
  const parsed = schemas[request].safeParse(value);
  if (parsed.success) return { ok: true, body: parsed.data as Body<Name> };
  return fail('bad_field', { field: parsed.error.issues[0]?.path.join('.') || 'body', request });
}
