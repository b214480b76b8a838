import { unescape } from 'node:querystring';
import {
  ID_PATTERN,
  LIBRARY_LIMITS,
  parseBody,
  PASSWORD_HEADER,
  type Body,
  type BodyName,
  type LibraryOverview,
} from '@hunch/protocol';
import express, { Router, type Request, type Response } from 'express';
import { sourceOf } from '../http/source.ts';
import {
  challengeDetail,
  changeChallenge,
  createChallenge,
  deleteChallenge,
  eraseFromChallenge,
  fromLesson,
  fromResult,
  listChallenges,
  renameInChallenge,
} from '../library/challenges.ts';
import { versionOf } from '../library/collection.ts';
import { exists, hashOfKey } from '../library/libraries.ts';
import type { Library } from '../library/library.ts';
import { erasePupil, markbookOf } from '../library/markbook.ts';
import { addPicture, listPictures, pictureIn } from '../library/pictures.ts';
import { accepted, Refused, stop } from '../library/refused.ts';
import {
  deleteResult,
  eraseFromResult,
  inLanguage,
  listResults,
  relabelResult,
  renameInResult,
  resultDetail,
} from '../library/results.ts';
import { deleteSaved, lessonIn, listSaved, save, toSave, type Precondition } from '../library/saved.ts';
import type { GameNode } from '../node.ts';

const KINDS = ['packs', 'lessons', 'classes'] as const;

type Asked = Request<{ id: string; badge: string }>;

const keyIn = (request: Request) => /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1] ?? '';

const bodyOf = <Name extends BodyName>(name: Name, { body = '' }: Request): Body<Name> =>
  accepted(parseBody(name, body)).body;

/** What is nested too deeply to be written out again is no lesson. */
function textOf(lesson: unknown): string {
  try {
    return JSON.stringify(lesson);
  } catch {
    return stop('bad_lesson');
  }
}

/** A proxy that compresses may add to an ETag, so the version need only be in it. */
function preconditionOf(request: Request): Precondition {
  const [match, noneMatch] = [request.get('If-Match'), request.get('If-None-Match')];
  const names = (header: string, version?: string) =>
    version !== undefined && (header === '*' || header.includes(version));
  return (version) => (match === undefined || names(match, version)) && !names(noneMatch ?? '', version);
}

/** The routes that take a host key. Each checks its input before it makes or changes anything. */
export function libraryRoutes(node: GameNode, trustProxy?: number): Router {
  const { background, limits, hostPassword, library: service } = node;
  const { libraries, filing, pictures, random, deleteRoom } = service;

  const allowance = (request: Request) => (bytes: number) =>
    limits.maySave(sourceOf(request, trustProxy).address, bytes);

  const openOrCreate = (request: Request) => {
    const admit = async () => {
      const source = sourceOf(request, trustProxy);
      const refusal = await hostPassword.refusalOf(source, unescape(request.get(PASSWORD_HEADER) ?? ''));
      if (refusal) throw new Refused(refusal);
      if (!(await limits.mayCreateRoom(source.address))) stop('too_many_creates');
    };
    return libraries.openOrCreate(keyIn(request), admit, allowance(request));
  };

  const route =
    (answer: (library: Library, request: Asked, response: Response) => Promise<object | void>) =>
    async (request: Asked, response: Response) => {
      const library = await libraries.open(keyIn(request), allowance(request));
      const body = await answer(library, request, response);
      if (!response.headersSent) response.json(body ?? {});
    };

  /** For a route about marks, which must not miss a round that has just ended. */
  const caughtUp: typeof route = (answer) =>
    route(async (library, ...rest) => {
      await filing.catchUp(library);
      return answer(library, ...rest);
    });

  const renaming = (rename: typeof renameInResult) =>
    caughtUp((library, request) =>
      rename(library, request.params.id, Number(request.params.badge), bodyOf('player', request).name),
    );

  async function overview(library: Library): Promise<LibraryOverview> {
    const [packs, lessons, classes, results, challenges, bytes] = await Promise.all([
      listSaved(library, 'packs'),
      listSaved(library, 'lessons'),
      listSaved(library, 'classes'),
      listResults(library),
      listChallenges(library),
      library.bytes(),
    ]);
    return { exists: exists(library), bytes, packs, lessons, classes, results, challenges };
  }

  async function replaceKey(request: Request, response: Response) {
    const [former, { key }] = [keyIn(request), bodyOf('key', request)];
    if (!(await libraries.hasReplaced(former, key)))
      await libraries.replaceKey((await libraries.open(former)).id, hashOfKey(key), hashOfKey(former));
    response.json({});
  }

  async function newChallenge(library: Library, request: Request) {
    const choices = bodyOf('newChallenge', request);
    const { lesson, result } = choices;
    if ((lesson === undefined) === (result === undefined))
      stop('bad_field', { field: 'lesson', request: 'challenge' });
    if (result !== undefined)
      return createChallenge(library, await fromResult(library, result), choices, random);
    const json =
      typeof lesson === 'string' ? (await library.saved('lessons').get(lesson)).json : textOf(lesson);
    const source = fromLesson(lessonIn(json), await library.met.find(''), random);
    return createChallenge(await openOrCreate(request), source, choices, random);
  }

  async function newPicture(_library: Library, request: Request) {
    const picture = pictureIn(request.body ?? Buffer.alloc(0));
    return { id: await addPicture(await openOrCreate(request), picture, random) };
  }

  async function deletePicture(library: Library, { params: { id } }: Asked) {
    await library.pictures.update(id, (picture) => (picture ? undefined : stop('not_found')));
    pictures.delete(id);
  }

  const anyType = () => true;
  const router = Router()
    .use((request, _response, next) => {
      hashOfKey(keyIn(request));
      next();
    })
    .param('id', (_request, _response, next, id: string) =>
      ID_PATTERN.test(id) ? next() : stop('bad_field', { field: 'id', request: 'HTTP' }),
    )
    .post('/pictures', express.raw({ type: anyType, limit: LIBRARY_LIMITS.pictureBytes }), route(newPicture))
    .get(
      '/pictures',
      route(async (library) => ({ pictures: await listPictures(library) })),
    )
    .delete('/pictures/:id', route(deletePicture))
    .use(express.text({ type: anyType, limit: LIBRARY_LIMITS.documentBytes }))

    .get('/', caughtUp(overview))
    .delete(
      '/',
      route(({ id }) => service.delete(id)),
    )
    .post('/key', replaceKey)

    .get(
      '/classes/:id/markbook',
      caughtUp((library, { params }) => markbookOf(library, params.id, background)),
    )
    .post(
      '/classes/:id/erase',
      caughtUp((library, request) =>
        erasePupil(library, request.params.id, bodyOf('erase', request).name, deleteRoom, background),
      ),
    )

    .get(
      '/results',
      caughtUp(async (library) => ({ results: await listResults(library) })),
    )
    .get(
      '/results/:id',
      caughtUp(async (library, { params, query }) =>
        inLanguage(await resultDetail(library, params.id, background), query.language),
      ),
    )
    .patch(
      '/results/:id',
      caughtUp((library, request) => relabelResult(library, request.params.id, bodyOf('result', request))),
    )
    .delete(
      '/results/:id',
      caughtUp((library, { params }) => deleteResult(library, params.id)),
    )
    .patch('/results/:id/players/:badge', renaming(renameInResult))
    .delete(
      '/results/:id/players/:badge',
      caughtUp((library, { params }) => eraseFromResult(library, params.id, Number(params.badge))),
    )

    .get(
      '/challenges',
      route(async (library) => ({ challenges: await listChallenges(library) })),
    )
    .post('/challenges', caughtUp(newChallenge))
    .get(
      '/challenges/:id',
      caughtUp(async (library, { params, query }) =>
        inLanguage(await challengeDetail(library, params.id, background), query.language),
      ),
    )
    .patch(
      '/challenges/:id',
      route((library, request) => changeChallenge(library, request.params.id, bodyOf('challenge', request))),
    )
    .delete(
      '/challenges/:id',
      route((library, { params }) => deleteChallenge(library, params.id, deleteRoom)),
    )
    .patch('/challenges/:id/players/:badge', renaming(renameInChallenge))
    .delete(
      '/challenges/:id/players/:badge',
      route((library, { params }) =>
        eraseFromChallenge(library, params.id, Number(params.badge), deleteRoom),
      ),
    );

  for (const kind of KINDS) {
    const send = route(async (library, { params }, response) => {
      const saved = await library.saved(kind).get(params.id);
      response
        .set('ETag', `"${versionOf(saved)}"`)
        .type('json')
        .send(saved.json);
    });
    const put = route(async (_library, request) => {
      const saved = toSave(kind, request.body ?? '');
      return save(await openOrCreate(request), kind, request.params.id, saved, preconditionOf(request));
    });
    router
      .get(
        `/${kind}`,
        route(async (library) => ({ [kind]: await listSaved(library, kind) })),
      )
      .get(`/${kind}/:id`, send)
      .put(`/${kind}/:id`, put)
      .delete(
        `/${kind}/:id`,
        route((library, request) => deleteSaved(library, kind, request.params.id, preconditionOf(request))),
      );
  }
  return router;
}
