import { KEEP_DAYS } from '../options.ts';
import {
  SqliteDatabase,
  type Call,
  type Database,
  type Operations,
  type Outcome,
} from './sqlite-database.ts';
import type { Append, Documents, Position, Reading, Store } from './store.ts';

const SWEEP_EVERY_MS = 60_000;
const SWEEP_BATCH = 200;
/** A disk that takes this long over one batch counts as an outage, so that the wait costs nobody their turn. */
const STUCK_MS = 2000;

/** The embedded store. One batch is at the disk at a time, and whatever is asked meanwhile forms the next. */
export class SqliteStore implements Store {
  readonly #sweeper = setInterval(() => void this.#sweep().catch(() => {}), SWEEP_EVERY_MS).unref();
  #waiting: { call: Call; settle: (outcome?: Outcome) => void }[] = [];
  #nextBatch?: NodeJS.Immediate;
  #busySince?: number;
  #writable = true;
  /** Since the last sweep, so that the file may hold what was replaced or deleted. */
  #wroteDocuments = false;
  #closing?: Promise<unknown>;

  readonly documents: Documents = {
    read: (...args) => this.#read('readDocument', ...args),
    list: (...args) => this.#read('listDocuments', ...args),
    usage: (...args) => this.#read('usage', ...args),
    totalBytes: () => this.#read('totalBytes'),
    write: (...args) => {
      this.#wroteDocuments = true;
      return this.#watch(this.#call('writeDocument', ...args));
    },
  };

  constructor(
    readonly folder: string,
    private readonly database: Database,
  ) {}

  get copyBeforeUpdate(): string | undefined {
    return this.database.copyBeforeUpdate;
  }

  /** For tests on a fake clock, which can wait neither for a thread nor for thousands of syncs. */
  static simulated(folder: string, keepDays = KEEP_DAYS): SqliteStore {
    return new SqliteStore(
      folder,
      new SqliteDatabase({ folder, now: Date.now(), keepDays, skipsSyncs: true }),
    );
  }

  read(code: string, after?: Position): Promise<Reading | undefined> {
    return this.#read('read', code, after, Date.now());
  }

  append(code: string, append: Append): Promise<Position | undefined> {
    return this.#watch(this.#call('append', code, append));
  }

  keep(code: string, until: number): Promise<void> {
    return this.#call('keep', code, until);
  }

  async delete(code: string): Promise<void> {
    await Promise.all([this.#call('delete', code), this.#call('shrink')]);
  }

  /** Other calls wait, so that no write falls in the middle of the copy. */
  copyTo(file: string): Promise<void> {
    return this.#call('copyTo', file);
  }

  async check(): Promise<boolean> {
    if (performance.now() - (this.#busySince ?? Infinity) > STUCK_MS) return false;
    if (!this.#writable) await this.#watch(this.#call('noteRunning', Date.now())).catch(() => {});
    return this.#writable;
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#closing ??= Promise.allSettled([this.#sweepSome(), this.#call('close')]);
    void this.#send();
    await this.#closing;
  }

  #call<Name extends keyof Operations>(name: Name, ...args: Parameters<Operations[Name]>) {
    return new Promise<ReturnType<Operations[Name]>>((resolve, reject) => {
      if (this.#closing) throw new Error('The store is closed.');
      const settle = (outcome?: Outcome) =>
        outcome && 'value' in outcome ? resolve(outcome.value as never) : reject(outcome?.error);
      this.#waiting.push({ call: [name, ...args], settle });
      this.#sendSoon();
    });
  }

  /** It has no sync to share, so it goes at once. */
  #read<Name extends keyof Operations>(name: Name, ...args: Parameters<Operations[Name]>) {
    const reading = this.#call(name, ...args);
    void this.#send();
    return reading;
  }

  /** At the end of this turn of the event loop, whose other writes then share the sync. */
  #sendSoon(): void {
    this.#nextBatch ??= setImmediate(() => void this.#send());
  }

  async #send(): Promise<void> {
    clearImmediate(this.#nextBatch);
    this.#nextBatch = undefined;
    if (this.#busySince !== undefined || this.#waiting.length === 0) return;
    const batch = this.#waiting.splice(0);
    this.#busySince = performance.now();
    const outcomes = await this.database.run(batch.map(({ call }) => call));
    this.#busySince = undefined;
    batch.forEach(({ settle }, index) => settle(outcomes[index]));
    if (this.#closing) void this.#send();
    else if (this.#waiting.length > 0) this.#sendSoon();
  }

  /** Learns from a write whether the disk works. */
  #watch<Result>(write: Promise<Result>): Promise<Result> {
    write.then(
      () => (this.#writable = true),
      () => (this.#writable = false),
    );
    return write;
  }

  /** In batches, so that play goes on between them. One that fails is tried again at the next sweep. */
  async #sweep(): Promise<void> {
    let deleted = await this.#sweepSome();
    if (deleted === 0 && !this.#wroteDocuments) return;
    this.#wroteDocuments = false;
    while (deleted === SWEEP_BATCH) deleted = await this.#sweepSome();
    await this.#call('shrink');
  }

  async #sweepSome(): Promise<number> {
    const now = Date.now();
    const writes = [this.#call('deleteExpired', SWEEP_BATCH, now), this.#call('noteRunning', now)] as const;
    const [deleted] = await this.#watch(Promise.all(writes));
    return deleted;
  }
}
