// A room and its library may be on different shards, so no one write can change both. So a note goes into the store
// before any append that changes a room's results, and stays until they are filed. Whoever finds a note files them
// from the room's log. A result has one place, and is only replaced by a later one, so filing again does no harm.

import {
  hasPrivateNames,
  metBeyond,
  personIn,
  resultIdOf,
  sheetToFile,
  sheetWithout,
  withTypedNames,
  type Match,
  type Room,
  type RoomEvent,
} from '@hunch/engine';
import type { Logger } from 'pino';
import { replayEntries, UnreadableRoom } from '../rooms/entries.ts';
import type { Filer } from '../rooms/journal.ts';
import type { Store } from '../store/store.ts';
import { Collection, inBatches, versionOf } from './collection.ts';
import { libraryIdIn, partsOfAttemptCode } from './ids.ts';
import type { Libraries } from './libraries.ts';
import { DELETED, type Library } from './library.ts';

/** By now, the append that a note announced has been stored or never will be. */
const NOTE_SETTLES_MS = 60_000;

const CHANGES_RESULTS = new Set<RoomEvent['type']>([
  'roundEnded',
  'renamed',
  'removed',
  'restored',
  'botRemoved',
  'moderated',
  'classChosen',
]);

/** Someone who comes back may give another name. */
const changesResults = (room: Room, event: RoomEvent) =>
  CHANGES_RESULTS.has(event.type) ||
  (event.type === 'seated' && personIn(room, event.playerId)?.badge !== undefined);

const libraryIdOf = (room: Room) => (room.attempt ? libraryIdIn(room.code) : room.library?.id);

export async function noteMet(library: Library, met: Room['met']): Promise<void> {
  await library.met.update('', (known) => {
    const fresh = metBeyond(known ?? {}, met);
    return Object.keys(fresh).length > 0 ? { ...known, ...fresh } : known;
  });
}

export class Filing implements Filer {
  /** When each was written, by `library/room/index`. */
  readonly #notes: Collection<number, number>;
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(
    private readonly store: Store,
    private readonly libraries: Libraries,
    private readonly log: Logger,
  ) {
    this.#notes = new Collection(store.documents, 'unfiled', '', (at) => at);
  }

  async beforeAppend(before: Room, index: number, after: Room, events: RoomEvent[]) {
    const libraryId = libraryIdOf(after);
    if (!libraryId) return undefined;
    const hasResults = after.match.records.length > 0 || after.lastMatch;
    const isChanging = hasResults && events.some((event) => changesResults(before, event));
    // A finished match is filed with the players that it had, and before the room forgets it.
    if (before.lastMatch !== after.lastMatch || (isChanging && before.match.over))
      await this.file(before, index);
    if (!isChanging) return undefined;

    const [note, at] = [`${libraryId}/${after.code}/${index}`, Date.now()];
    if (!(await this.#notes.write(note, undefined, at))) await this.#notes.update(note, () => at);
    return () => {
      const filing = this.file(after, index + 1)
        .then(() => this.#notes.write(note, versionOf(at)))
        .catch((error: unknown) => this.log.debug({ err: error, room: after.code }, 'filing is put off'))
        .finally(() => this.#underWay.delete(filing));
      this.#underWay.add(filing);
    };
  }

  async file(room: Room, index: number): Promise<void> {
    const id = libraryIdOf(room);
    if (!id || !(await this.libraries.has(id))) return;
    const library = this.libraries.byId(id);
    if (room.attempt) return fileAttempt(library, room, index);
    await Promise.all([
      fileMatch(library, room, room.match, index),
      room.lastMatch && fileMatch(library, room, room.lastMatch, index),
      noteMet(library, room.met),
    ]);
  }

  /** After this, the library holds every round that has been shown to have ended. */
  async catchUp({ id }: Library): Promise<void> {
    const notes = await this.#notes.list(`${id}/`);
    await inBatches([...new Set(notes.map((note) => roomIn(note.id)))], (code) => this.#fileFromLog(code));
  }

  /** Finishes what a crash or an outage left, before the rooms expire. */
  async sweep(): Promise<void> {
    const settledBy = Date.now() - NOTE_SETTLES_MS;
    for (const { id, version, summary: at } of await this.#notes.list()) {
      await this.#fileFromLog(roomIn(id));
      if (at < settledBy) await this.#notes.write(id, version);
    }
  }

  async finished(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async #fileFromLog(code: string): Promise<void> {
    const reading = await this.store.read(code);
    try {
      if (reading) await this.file(replayEntries(reading.entries).room, reading.head.index);
    } catch (error) {
      if (!(error instanceof UnreadableRoom)) throw error;
    }
  }
}

const roomIn = (note: string) => note.split('/')[1] ?? '';

async function fileMatch(library: Library, room: Room, match: Match, index: number): Promise<void> {
  const id = resultIdOf(room, match);
  const { label, openings = [], over } = match;
  if (!id || !label) return;
  await library.results.update(id, (filed) => {
    if (filed === DELETED || (filed && filed.index >= index)) return filed;
    const edits = filed?.edits ?? { erased: [] };
    const sheet = withTypedNames(
      sheetWithout(sheetToFile(room, match, filed), edits.erased),
      edits.typedNames,
    );
    return {
      index,
      label,
      edits,
      sheet,
      openings,
      over,
      hasPrivateNames: filed?.hasPrivateNames || hasPrivateNames(room.controls),
    };
  });
}

/** Its document was made when it began, so one that is missing has been deleted. */
async function fileAttempt(library: Library, room: Room, index: number): Promise<void> {
  const { challenge = '', playerId = '' } = partsOfAttemptCode(room.code) ?? {};
  await library
    .attemptsAt(challenge)
    .update(playerId, (filed) =>
      filed && filed.badge === personIn(room, playerId)?.badge && filed.index < index
        ? { ...filed, index, sheet: { ...filed.sheet, records: room.match.records } }
        : filed,
    );
}
