import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @param {string} folder
 * @param {RegExp} [skipped] Names of files and folders to leave out.
 * @returns {string[]}
 */
export function filesIn(folder, skipped) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !skipped?.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path, skipped) : path;
    });
}

/**
 * Does `work` unless the stamp shows that it was last done on the same inputs.
 * It goes by their content, because a checkout or a copy can leave any time on a file.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => Promise<void>} work
 */
export async function unlessDone(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const path of inputs.toSorted()) hash.update(`\0${path}\0`).update(readFileSync(path));
  const fingerprint = hash.digest('hex');

  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  // Work that is cut short must not leave the earlier stamp standing.
  rmSync(stamp, { force: true });
  await work();
  writeFileSync(stamp, fingerprint);
}
