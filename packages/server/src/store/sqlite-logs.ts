import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { SqliteInbox, type Numbered } from './sqlite-inbox.ts';
import type { Append, Position, Reading } from './store.ts';

const LAST_INDEX = 0xffffffff;

function prepareStatements(database: DatabaseSyncInstance) {
  const statement = (sql: string) => database.prepare(sql);
  const between = `place BETWEEN ?1 << 32 AND (?1 << 32) + ${LAST_INDEX}`;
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

/** Only one process has the file, so no entry is ever replaced, and positions need no stamp. */
const at = (index: number): Position => ({ index, stamp: '' });

/** The inbox may still hold what has been filed, or what a later snapshot stands for. */
const past = (filed: number, entries: Numbered[]) => entries.filter(({ index }) => index > filed);

/** The rooms' logs as tables. Whoever calls a method that writes holds the transaction. */
export class SqliteLogs {
  readonly #sql: ReturnType<typeof prepareStatements>;
  #openInbox?: SqliteInbox;
  /** Where the logs in use end, which spares an append its look-ups. Each sweep empties it. */
  readonly #heads = new Map<string, { id: number; index: number }>();

  constructor(private readonly database: DatabaseSyncInstance) {
    this.#sql = prepareStatements(database);
  }

  get #inbox(): SqliteInbox {
    return (this.#openInbox ??= new SqliteInbox(this.database, (id, entries) => this.#file(id, entries)));
  }

  read(code: string, after: Position | undefined, now: number): Reading | undefined {
    const room: { id: number; expires_at: number } | undefined = this.#sql.room.get(code);
    if (!room || room.expires_at <= now) return undefined;
    // The usual answer after a failed write, which spares reading the log.
    if (after && after.index === this.#headOf(code)?.index)
      return { entries: [], head: after, rewound: false };

    const log = this.#filed(room.id);
    const rows = log.concat(past(log.at(-1)?.index ?? 0, this.#inbox.entriesOf(room.id)));
    const head = at(rows.at(-1)?.index ?? 0);
    const unread = rows.slice(rows.findIndex(({ index }) => index === after?.index) + 1);
    return { entries: unread.map(({ entry }) => entry), head, rewound: head.index < (after?.index ?? 0) };
  }

  append(code: string, { after, entry, isSnapshot, expiresAt = 0 }: Append): Position | undefined {
    const head = after ? this.#headOf(code) : this.#begin(code, expiresAt);
    if (head?.index !== (after?.index ?? 0)) return undefined;

    head.index += 1;
    if (isSnapshot) {
      this.#inbox.supersede(head.id);
      this.#sql.trim.run(head.id);
      this.#sql.add.run(head.id, head.index, entry);
    } else this.#inbox.add(head.id, head.index, entry);
    return at(head.index);
  }

  keep(code: string, until: number): void {
    this.#sql.keep.run(until, code);
  }

  delete(code: string): void {
    this.#drop(this.#sql.room.all(code));
  }

  /** Returns how many it deleted. */
  deleteExpired(most: number, now: number): number {
    const expired: { id: number }[] = this.#sql.expired.all(now, most);
    this.#drop(expired);
    this.#inbox.sweep();
    return expired.length;
  }

  beforeCommit(): void {
    this.#inbox.beforeCommit();
  }

  afterRollback(): void {
    this.#openInbox = undefined;
    this.#heads.clear();
  }

  #drop(rooms: { id: number }[]): void {
    this.#heads.clear();
    if (rooms.length === 0) return;
    for (const { id } of rooms) {
      this.#sql.trim.run(id);
      this.#sql.dropRoom.run(id);
    }
    // A new room may be given a deleted one's id, and must not inherit its entries.
    this.#inbox.purge(rooms.map(({ id }) => id));
    this.database.exec('PRAGMA incremental_vacuum');
  }

  #file(id: number, entries: Numbered[]): void {
    // A room that has been deleted has no last entry.
    const fresh = past(this.#sql.last.get(id).at ?? Infinity, entries);
    const last = fresh.at(-1);
    if (last) this.#sql.add.run(id, last.index, fresh.map(({ entry }) => entry).join('\n'));
  }

  #filed(id: number): Numbered[] {
    const rows: { at: number; entry: string }[] = this.#sql.entries.all(id);
    return rows.flatMap((row) =>
      row.entry.split('\n').map((entry, line, { length }) => ({ index: row.at - length + 1 + line, entry })),
    );
  }

  #headOf(code: string) {
    const known = this.#heads.get(code);
    if (known) return known;
    const id: number | undefined = this.#sql.room.get(code)?.id;
    if (id === undefined) return undefined;
    const index = Math.max(this.#sql.last.get(id).at, this.#inbox.entriesOf(id).at(-1)?.index ?? 0);
    return this.#heads.set(code, { id, index }).get(code);
  }

  #begin(code: string, expiresAt: number) {
    const { changes, lastInsertRowid } = this.#sql.addRoom.run(code, expiresAt);
    if (changes === 0) return undefined;
    return this.#heads.set(code, { id: Number(lastInsertRowid), index: 0 }).get(code);
  }
}
