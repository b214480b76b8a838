import { createHash } from 'node:crypto';
import type { Documents, StoredDocument } from '../store/store.ts';
import { stop } from './refused.ts';

const CONFLICTS_ALLOWED = 50;
/** Rooms wait behind what the store is asked at once. */
const AT_ONCE = 20;

const hashOf = (json: string) => createHash('sha256').update(json).digest('hex').slice(0, 24);

export const versionOf = (value: unknown): string => hashOf(JSON.stringify(value));

export async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let from = 0; from < items.length; from += AT_ONCE)
    results.push(...(await Promise.all(items.slice(from, from + AT_ONCE).map(work))));
  return results;
}

type Change<Value> = (value: Value | undefined) => Value | undefined | Promise<Value | undefined>;

/** The documents of one type, as JSON. Each is listed by a summary, and its version is a hash of its value. */
export class Collection<Value, Summary = null> {
  constructor(
    private readonly documents: Documents,
    private readonly collection: string,
    private readonly prefix: string,
    private readonly summarize: (value: Value) => Summary,
  ) {}

  async find(id: string): Promise<Value | undefined> {
    const stored = await this.documents.read(this.collection, this.prefix + id);
    return stored && JSON.parse(stored.body);
  }

  async get(id: string): Promise<Value> {
    return (await this.find(id)) ?? stop('not_found');
  }

  async list(from = ''): Promise<{ id: string; version: string; summary: Summary }[]> {
    const listed = await this.documents.list(this.collection, this.prefix + from);
    return listed.map(({ name, version, summary }) => ({
      id: name.slice(this.prefix.length),
      version,
      summary: JSON.parse(summary),
    }));
  }

  /** Stores a value, or with none deletes, unless the version is no longer `expected`. Resolves to whether it did. */
  write(id: string, expected: string | undefined, value?: Value): Promise<boolean> {
    return this.documents.write(
      this.collection,
      this.prefix + id,
      expected,
      value === undefined ? undefined : this.#asDocument(value),
    );
  }

  /** `change` is asked again if another wrote first. To leave the document alone, it returns what it was given. */
  async update(id: string, change: Change<Value>): Promise<Value | undefined> {
    for (let conflicts = 0; conflicts < CONFLICTS_ALLOWED; conflicts += 1) {
      const stored = await this.documents.read(this.collection, this.prefix + id);
      const before: Value | undefined = stored && JSON.parse(stored.body);
      const after = await change(before);
      if (after === before || (await this.write(id, stored?.version, after))) return after;
    }
    return stop('unavailable');
  }

  /** Like `update`, for one that must exist. */
  async edit(id: string, change: (value: Value) => Value): Promise<Value> {
    return (await this.update(id, (value) => change(value ?? stop('not_found')))) as Value;
  }

  async delete(id: string): Promise<void> {
    await this.update(id, () => undefined);
  }

  #asDocument(value: Value): StoredDocument {
    const body = JSON.stringify(value);
    return { version: hashOf(body), summary: JSON.stringify(this.summarize(value)), body };
  }
}
