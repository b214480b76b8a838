import type { Plugin } from 'rolldown';
import { parseSync, Visitor } from 'rolldown/utils';

/**
 * Node 20 compiles an object that begins with a spread to a clone with a hidden class of its own. Adding a field to
 * that takes about a microsecond, and whatever reads such objects never settles on one class. Spreading `null` first
 * means the same, and builds the object in the usual way.
 */
export function withPlainSpreads(code: string, fileName: string): string {
  const starts: number[] = [];
  new Visitor({
    ObjectExpression({ properties: [first] }) {
      if (first?.type === 'SpreadElement') starts.push(first.start);
    },
  }).visit(parseSync(fileName, code).program);
  return [0, ...starts.toSorted((a, b) => a - b)]
    .map((start, index, all) => code.slice(start, all[index + 1]))
    .join('...null, ');
}

/** It goes last, as the bundler would fold the `null` away again. */
export const plainSpreads: Plugin = {
  name: 'plain-spreads',
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type === 'chunk') chunk.code = withPlainSpreads(chunk.code, chunk.fileName);
    }
  },
};
