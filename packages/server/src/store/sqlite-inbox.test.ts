import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '@hunch/engine';
import { expect, it, onTestFinished, vi } from 'vitest';
import { closeDatabase, openDatabase } from './sqlite-file.ts';
import { CAPACITY } from './sqlite-inbox.ts';
import { SqliteLogs } from './sqlite-logs.ts';

function aDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'hunch-'));
  const { database } = openDatabase({ folder, now: Date.now(), keepDays: 1, skipsSyncs: true });
  onTestFinished(() => (closeDatabase(database), rmSync(folder, { recursive: true })));
  const transact = (logs, work, ending = 'COMMIT') => {
    database.exec('BEGIN');
    const result = work();
    logs.beforeCommit();
    database.exec(ending);
    if (ending === 'ROLLBACK') logs.afterRollback();
    return result;
  };
  const count = (rows) => database.prepare(`SELECT count(*) AS n FROM ${rows}`).get().n;
  return { database, transact, count };
}

it.each([1, 2, 3])(
  'keeps every log whole through filing, snapshots, rollbacks and crashes: seed %i',
  (seed) => {
    const { database, transact, count } = aDatabase();
    const random = seededRandom(seed);
    let logs = new SqliteLogs(database);
    let model = new Map();
    let mishaps = 0;

    for (let turn = 0; turn < 2.5 * CAPACITY.rows; turn += 1) {
      const draft = new Map(model);
      const mishap = random(100) === 0 ? ['ROLLBACK', 'crash'][random(2)] : undefined;
      const appendMany = () => {
        for (let step = 0; step < 3; step += 1) {
          const code = `room ${random(30)}`;
          const { head: after, entries = [] } = draft.get(code) ?? {};
          const [entry, isSnapshot] = [`${turn} ${step} 🎱\u2028`, !after || random(150) === 0];
          const head = logs.append(code, { after, entry, isSnapshot, expiresAt: Date.now() + 1e9 });
          draft.set(code, { entries: isSnapshot ? [entry] : [...entries, entry], head, rewound: false });
        }
      };
      transact(logs, appendMany, mishap === 'ROLLBACK' ? mishap : 'COMMIT');
      if (mishap !== 'ROLLBACK') model = draft;
      if (mishap === 'crash') logs = new SqliteLogs(database);

      if (mishap) mishaps += 1;
      const code = `room ${random(30)}`;
      expect(logs.read(code, undefined, Date.now())).toEqual(model.get(code));
    }
    for (const [code, reading] of model) expect(logs.read(code, undefined, Date.now())).toEqual(reading);
    expect(mishaps).toBeGreaterThan(10);
    expect(count('inbox')).toBe(CAPACITY.rows);
    expect(count('log')).toBeGreaterThan(model.size);
  },
);

it('leaves nothing of an expired room, not even for the next that gets its id', () => {
  const { database, transact, count } = aDatabase();
  const logs = new SqliteLogs(database);
  const begin = (code) => logs.append(code, { entry: code, isSnapshot: true, expiresAt: Date.now() + 1000 });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  transact(logs, () => logs.append('old', { after: begin('old'), entry: 'a guess', isSnapshot: false }));

  vi.advanceTimersByTime(1000);
  expect(transact(logs, () => logs.deleteExpired(10, Date.now()))).toBe(1);
  expect([count('inbox'), count('log')]).toEqual([0, 0]);
  transact(logs, () => begin('new'));
  expect(logs.read('new', undefined, Date.now()).entries).toEqual(['new']);
});

it('files nothing that a snapshot has replaced, and only a row at a time', () => {
  const { database, transact, count } = aDatabase();
  const logs = new SqliteLogs(database);
  const heads = new Map();
  const append = (code, isSnapshot = !heads.has(code)) =>
    transact(logs, () =>
      heads.set(
        code,
        logs.append(code, { after: heads.get(code), entry: code, isSnapshot, expiresAt: 1e15 }),
      ),
    );
  for (const code of ['replaced', 'replaced', 'first', 'first', 'second', 'second', 'busy']) append(code);
  append('replaced', true);
  while (count('inbox') < CAPACITY.rows) append('busy');

  const rowsInLog = () => (append('busy'), count('log'));
  expect([count('log'), rowsInLog(), rowsInLog(), rowsInLog()]).toEqual([4, 4, 5, 6]);
  expect(logs.read('first', undefined, 0).entries).toEqual(['first', 'first']);
});

it("keeps the others' entries when it purges a deleted room's", () => {
  const { database, transact, count } = aDatabase();
  const logs = new SqliteLogs(database);
  const begin = (code) => logs.append(code, { entry: 'start', isSnapshot: true, expiresAt: 1e15 });
  const guessIn = (code) => logs.append(code, { after: begin(code), entry: `in ${code}`, isSnapshot: false });
  transact(logs, () => ['kept', 'deleted'].map(guessIn));
  transact(logs, () => guessIn('later'));
  transact(logs, () => logs.delete('deleted'));

  expect([count('inbox'), count("inbox WHERE lines LIKE '%deleted%'")]).toEqual([1, 0]);
  for (const code of ['kept', 'later'])
    expect(new SqliteLogs(database).read(code, undefined, 0).entries).toEqual(['start', `in ${code}`]);
});

it('holds a few long entries as it does many short ones', () => {
  const { database, transact, count } = aDatabase();
  const logs = new SqliteLogs(database);
  const entry = 'x'.repeat(CAPACITY.characters / 4);
  let after = transact(logs, () => logs.append('big', { entry: 'start', isSnapshot: true, expiresAt: 1e15 }));
  for (let added = 0; added < 5; added += 1)
    after = transact(logs, () => logs.append('big', { after, entry, isSnapshot: false }));
  expect(count('inbox')).toBe(3);
  expect(logs.read('big', undefined, 0).entries).toHaveLength(6);
});

it('keeps nothing that a snapshot has replaced past the second sweep', () => {
  const { database, transact, count } = aDatabase();
  const logs = new SqliteLogs(database);
  let after;
  for (const entry of ['snapshot', 'a deleted question', 'snapshot', 'a guess']) {
    const append = { after, entry, isSnapshot: entry === 'snapshot', expiresAt: 1e15 };
    after = transact(logs, () => logs.append('quiet', append));
  }
  const rowsAfterSweep = () => (transact(logs, () => logs.deleteExpired(10, 0)), count('inbox'));
  expect([rowsAfterSweep(), rowsAfterSweep()]).toEqual([2, 0]);
  expect(logs.read('quiet', undefined, 0).entries).toEqual(['snapshot', 'a guess']);
});
