import type { DatabaseSyncInstance } from '@photostructure/sqlite';

/** A busy node adds 50 rows a second. A start reads them all, and a pack or a big room makes one long. */
export const CAPACITY = { rows: 1000, characters: 16_000_000 };

export interface Numbered {
  index: number;
  entry: string;
}

/** Adds to a room's log those of the entries that it does not have yet. */
type Filer = (roomId: number, entries: Numbered[]) => void;

interface Row {
  /** By room, the index of the last entry that it holds. */
  lastIndexes: Map<number, number>;
  characters: number;
}

/**
 * The newest entries of all rooms, in one row for each transaction. Put straight into its room's log, each entry would
 * write a page of its own. A full inbox files its oldest row at each commit, and by then snapshots have replaced most.
 * It reads its table only once, so after a rollback it must be made anew.
 */
export class SqliteInbox {
  readonly #sql;
  /** Oldest first. */
  readonly #rows: Row[] = [];
  readonly #unfiled = new Map<number, Numbered[]>();
  #characters = 0;
  /** How many of the oldest rows were here at the last sweep. */
  #swept = 0;
  /** Of this transaction. */
  #next = { lastIndexes: new Map<number, number>(), lines: '' };

  constructor(
    database: DatabaseSyncInstance,
    private readonly file: Filer,
  ) {
    this.#sql = {
      add: database.prepare('INSERT INTO inbox VALUES (?)'),
      dropOldest: database.prepare('DELETE FROM inbox WHERE rowid = (SELECT min(rowid) FROM inbox)'),
      all: database.prepare('SELECT lines FROM inbox ORDER BY rowid'),
    };
    for (const { lines } of this.#sql.all.all() as { lines: string }[]) {
      for (const [, roomId, index, entry = ''] of lines.matchAll(/\n(\d+) (\d+) ([^\n]*)/g))
        this.add(Number(roomId), Number(index), entry);
      this.#endRow();
    }
  }

  add(roomId: number, index: number, entry: string): void {
    const entries = this.#unfiled.get(roomId) ?? [];
    entries.push({ index, entry });
    this.#unfiled.set(roomId, entries);
    this.#next.lastIndexes.set(roomId, index);
    this.#next.lines += `\n${roomId} ${index} ${entry}`;
  }

  /** Some may be in the room's log already, or older than its snapshot. */
  entriesOf(roomId: number): Numbered[] {
    return this.#unfiled.get(roomId) ?? [];
  }

  /** A snapshot stands for the room's entries so far, so they need no filing. */
  supersede(roomId: number): void {
    this.#unfiled.delete(roomId);
  }

  /** Leaves nothing of these rooms, by filing every row up to the last that names one. */
  purge(roomIds: number[]): void {
    this.#flush();
    const dropped = new Set(roomIds);
    const namesOne = ({ lastIndexes }: Row) => [...lastIndexes.keys()].some((id) => dropped.has(id));
    for (let left = this.#rows.findLastIndex(namesOne); left >= 0; left -= 1) this.#fileOldest();
  }

  /** Files what was here at the last sweep, so that text which a snapshot has replaced does not stay on a quiet node. */
  sweep(): void {
    while (this.#swept > 0) this.#fileOldest();
    this.#swept = this.#rows.length;
  }

  beforeCommit(): void {
    this.#flush();
    while (this.#rows.length > CAPACITY.rows || this.#characters > CAPACITY.characters) this.#fileOldest();
  }

  #flush(): void {
    if (!this.#next.lines) return;
    this.#sql.add.run(this.#next.lines);
    this.#endRow();
  }

  #endRow(): void {
    const { lastIndexes, lines } = this.#next;
    this.#rows.push({ lastIndexes, characters: lines.length });
    this.#characters += lines.length;
    this.#next = { lastIndexes: new Map(), lines: '' };
  }

  /** A room's later entries go to its log with them, which spares their rows the work. */
  #fileOldest(): void {
    const { lastIndexes, characters } = this.#rows.shift() as Row;
    for (const [roomId, lastIndex] of lastIndexes) {
      const entries = this.entriesOf(roomId);
      if ((entries[0]?.index ?? Infinity) > lastIndex) continue;
      this.file(roomId, entries);
      this.#unfiled.delete(roomId);
    }
    this.#sql.dropOldest.run();
    this.#characters -= characters;
    this.#swept -= 1;
  }
}
