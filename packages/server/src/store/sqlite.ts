import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { closeDatabase, openDatabase, touchDatabase } from './sqlite-file.ts';
import type { Append, Position, Reading, Store } from './store.ts';

const SWEEP_EVERY_MS = 60_000;
const SWEEP_BATCH = 200;

const OF_ROOM = 'place BETWEEN (?1 << 32) + ?2 AND (?1 << 32) + 0xffffffff';

function prepareStatements(database: DatabaseSyncInstance) {
  const statement = (sql: string) => database.prepare(sql);
  return {
    begin: statement('BEGIN'),
    commit: statement('COMMIT'),
    room: statement('SELECT id, expires_at FROM rooms WHERE code = ?'),
    addRoom: statement('INSERT INTO rooms (code, expires_at) VALUES (?, ?) ON CONFLICT DO NOTHING'),
    keep: statement('UPDATE rooms SET expires_at = max(expires_at, ?) WHERE code = ?'),
    expired: statement(`SELECT id FROM rooms WHERE expires_at <= ? LIMIT ${SWEEP_BATCH}`),
    dropRoom: statement('DELETE FROM rooms WHERE id = ?'),
    from: statement(`SELECT place & 0xffffffff AS at, entry FROM log WHERE ${OF_ROOM} ORDER BY place`),
    // Stores the entry only if the one before it is there and its own place is free.
    append: statement(`
      INSERT INTO log SELECT place + 1, ?3 FROM log
      WHERE place = (SELECT id << 32 FROM rooms WHERE code = ?1) + ?2 ON CONFLICT DO NOTHING`),
    first: statement('INSERT INTO log VALUES ((? << 32) + 1, ?)'),
    trim: statement('DELETE FROM log WHERE place BETWEEN ?1 << 32 AND (?1 << 32) + ?2'),
  };
}

interface Write {
  /** Runs inside the transaction, and returns what to do once that has been committed. */
  run(): () => void;
  reject(error: unknown): void;
}

/** Only one process can have the file, so nothing can take an entry's place, and a stamp has no work to do. */
const at = (index: number): Position => ({ index, stamp: '' });

export class SqliteStore implements Store {
  readonly #database: DatabaseSyncInstance;
  readonly #sql: ReturnType<typeof prepareStatements>;
  readonly #sweeper = setInterval(() => void this.#sweep(), SWEEP_EVERY_MS).unref();
  #writes: Write[] = [];
  #writable = true;

  constructor(folder: string) {
    this.#database = openDatabase(folder);
    this.#sql = prepareStatements(this.#database);
  }

  async read(code: string, after?: Position): Promise<Reading | undefined> {
    const room: { id: number; expires_at: number } | undefined = this.#sql.room.get(code);
    if (!room || room.expires_at <= Date.now()) return undefined;

    const from = (index: number): { at: number; entry: string }[] => this.#sql.from.all(room.id, index);
    const onwards = after ? from(after.index) : [];
    const found = after !== undefined && onwards[0]?.at === after.index;
    const rows = found ? onwards : from(0);
    const head = at(rows.at(-1)?.at ?? 0);
    const entries = rows.slice(found ? 1 : 0).map(({ entry }) => entry);
    return { entries, head, rewound: head.index < (after?.index ?? 0) };
  }

  append(code: string, { after, entry, isSnapshot, expiresAt = 0 }: Append): Promise<Position | undefined> {
    return this.#write(() => {
      if (!after) {
        const { changes, lastInsertRowid } = this.#sql.addRoom.run(code, expiresAt);
        if (changes === 0) return undefined;
        this.#sql.first.run(lastInsertRowid, entry);
        return at(1);
      }
      if (this.#sql.append.run(code, after.index, entry).changes === 0) return undefined;
      if (isSnapshot) this.#sql.trim.run(this.#sql.room.get(code).id, after.index);
      return at(after.index + 1);
    });
  }

  keep(code: string, until: number): Promise<void> {
    return this.#write(() => void this.#sql.keep.run(until, code));
  }

  async check(): Promise<boolean> {
    if (!this.#writable) await this.#write(() => touchDatabase(this.#database)).catch(() => {});
    return this.#writable;
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#commit();
    if (this.#database.isOpen) closeDatabase(this.#database);
  }

  /** Whatever all rooms write in one turn of the event loop shares a transaction. */
  #write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const run = () => {
        const result = work();
        return () => resolve(result);
      };
      if (this.#writes.push({ run, reject }) === 1) setImmediate(() => this.#commit());
    });
  }

  #commit(): void {
    const writes = this.#writes;
    if (writes.length === 0) return;
    this.#writes = [];
    try {
      const confirmations = this.#transact(() => writes.map((write) => write.run()));
      this.#writable = true;
      for (const confirm of confirmations) confirm();
    } catch (error) {
      this.#writable = false;
      for (const write of writes) write.reject(error);
    }
  }

  #transact<Result>(work: () => Result): Result {
    if (!this.#database.isOpen) throw new Error('The store is closed.');
    try {
      this.#sql.begin.run();
      const result = work();
      this.#sql.commit.run();
      return result;
    } finally {
      if (this.#database.isTransaction) this.#database.exec('ROLLBACK');
    }
  }

  /** In batches, so that play goes on between them. One that fails is tried again at the next sweep. */
  async #sweep(): Promise<void> {
    const deleteSome = () => {
      const expired: { id: number }[] = this.#sql.expired.all(Date.now());
      for (const { id } of expired) {
        this.#sql.trim.run(id, 0xffffffff);
        this.#sql.dropRoom.run(id);
      }
      if (expired.length > 0) this.#database.exec('PRAGMA incremental_vacuum');
      return expired.length === SWEEP_BATCH;
    };
    while (await this.#write(deleteSome).catch(() => false));
  }
}
