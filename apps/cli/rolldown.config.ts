import { defineConfig } from 'rolldown';
import { plainSpreads } from './tooling/plain-spreads.ts';

export default defineConfig({
  input: { hunch: 'src/main.ts', 'sqlite-worker': '@hunch/server/sqlite-worker' },
  platform: 'node',
  // Without its streams, which Hunch does not use, and which bring in a package that has no licence.
  resolve: { alias: { exceljs: 'exceljs/lib/exceljs.bare.js' } },
  external: [
    // A native addon, and so the package's one dependency.
    '@photostructure/sqlite',
    // Optional extras, which ws and redis look for and do without.
    'bufferutil',
    'utf-8-validate',
    '@node-rs/xxhash',
  ],
  // Left as a warning, it would fail on a user's machine.
  onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
  plugins: [plainSpreads],
  output: { format: 'cjs', comments: false },
});
