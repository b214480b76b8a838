import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import type { Append, Position, Reading } from './store.ts';

const LAST_INDEX = 0xffffffff;

function prepareStatements(database: DatabaseSyncInstance) {
  const statement = (sql: string) => database.prepare(sql);
  const between = 'place BETWEEN (?1 << 32) + ?2 AND (?1 << 32) + ?3';
  return {
    room: statement('SELECT id, expires_at FROM rooms WHERE code = ?'),
    addRoom: statement('INSERT INTO rooms (code, expires_at) VALUES (?, ?) ON CONFLICT DO NOTHING'),
    keep: statement('UPDATE rooms SET expires_at = max(expires_at, ?) WHERE code = ?'),
    expired: statement('SELECT id FROM rooms WHERE expires_at <= ? LIMIT ?'),
    dropRoom: statement('DELETE FROM rooms WHERE id = ?'),
    entries: statement(`SELECT place & ${LAST_INDEX} AS at, entry FROM log WHERE ${between} ORDER BY place`),
    last: statement(`SELECT max(place) & ${LAST_INDEX} AS at FROM log WHERE ${between}`),
    add: statement('INSERT INTO log VALUES ((? << 32) + ?, ?)'),
    trim: statement(`DELETE FROM log WHERE ${between}`),
  };
}

/** Only one process can have the file, so nothing can take an entry's place, and a stamp has no work to do. */
const at = (index: number): Position => ({ index, stamp: '' });

/** The rooms' logs as tables. Whoever calls a method that writes holds the transaction. */
export class SqliteLogs {
  readonly #sql: ReturnType<typeof prepareStatements>;
  /** Where the logs in use end, which spares an append its look-ups. Each sweep empties it. */
  readonly #heads = new Map<string, { id: number; index: number }>();

  constructor(private readonly database: DatabaseSyncInstance) {
    this.#sql = prepareStatements(database);
  }

  read(code: string, after?: Position): Reading | undefined {
    const room: { id: number; expires_at: number } | undefined = this.#sql.room.get(code);
    if (!room || room.expires_at <= Date.now()) return undefined;

    const from = (index: number): { at: number; entry: string }[] =>
      this.#sql.entries.all(room.id, index, LAST_INDEX);
    const onwards = after ? from(after.index) : [];
    const found = after !== undefined && onwards[0]?.at === after.index;
    const rows = found ? onwards : from(0);
    const head = at(rows.at(-1)?.at ?? 0);
    const entries = rows.slice(found ? 1 : 0).map(({ entry }) => entry);
    return { entries, head, rewound: head.index < (after?.index ?? 0) };
  }

  append(code: string, { after, entry, isSnapshot, expiresAt = 0 }: Append): Position | undefined {
    const head = after ? this.#headOf(code) : this.#begin(code, expiresAt);
    if (head?.index !== (after?.index ?? 0)) return undefined;

    head.index += 1;
    if (isSnapshot && after) this.#sql.trim.run(head.id, 0, LAST_INDEX);
    this.#sql.add.run(head.id, head.index, entry);
    return at(head.index);
  }

  keep(code: string, until: number): void {
    this.#sql.keep.run(until, code);
  }

  /** Returns how many it deleted. */
  deleteExpired(most: number): number {
    const expired: { id: number }[] = this.#sql.expired.all(Date.now(), most);
    this.forgetHeads();
    if (expired.length === 0) return 0;
    for (const { id } of expired) {
      this.#sql.trim.run(id, 0, LAST_INDEX);
      this.#sql.dropRoom.run(id);
    }
    this.database.exec('PRAGMA incremental_vacuum');
    return expired.length;
  }

  /** Must follow a rollback, which leaves them ahead of the tables. */
  forgetHeads(): void {
    this.#heads.clear();
  }

  #headOf(code: string) {
    if (!this.#heads.has(code)) {
      const id: number | undefined = this.#sql.room.get(code)?.id;
      if (id !== undefined) this.#heads.set(code, { id, index: this.#sql.last.get(id, 0, LAST_INDEX).at });
    }
    return this.#heads.get(code);
  }

  #begin(code: string, expiresAt: number) {
    const { changes, lastInsertRowid } = this.#sql.addRoom.run(code, expiresAt);
    if (changes === 0) return undefined;
    return this.#heads.set(code, { id: Number(lastInsertRowid), index: 0 }).get(code);
  }
}
