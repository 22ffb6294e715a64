// Builds a program in which the grammars of both games tell which of their actions run.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import peggy, { type Plugin } from 'peggy';
import type { GameId } from '../../server/src/core/card';
import { bundleOptions } from '../bundle.mjs';
import { GRAMMARS, compile } from './compile';

/** Numbers each action, by its place in `places`. */
const marking = (places: string[]): Plugin => ({
  use(config) {
    config.passes.transform.push((grammar) => {
      const visit = peggy.compiler.visitor.build({
        action(node) {
          const { source, start } = node.location;
          node.code = `globalThis.reached.add(${places.push(`${String(source)}:${start.line}:${start.column}`) - 1});${node.code}`;
          visit(node.expression);
        },
      });
      visit(grammar);
    });
  },
});

/** Stands in for core/recent.ts: a remembered result tells again of the actions that it took. */
const RECENT = `
export function recent(compute) {
  const kept = new Map();
  return (text) => {
    const outer = globalThis.reached;
    if (!kept.has(text)) kept.set(text, { actions: (globalThis.reached = new Set()), result: compute(text) });
    const { actions, result } = kept.get(text);
    for (const action of actions) outer.add(action);
    globalThis.reached = outer;
    return result;
  };
}
export const recurring = recent;`;

export interface Traced<Module> {
  readonly module: Module;
  /** The file, line and column of each action of the game's grammar. */
  readonly places: readonly string[];
  /** The actions that run during some work. */
  reachedBy(work: () => void): ReadonlySet<number>;
}

export async function traced<Module>(game: GameId, entry: string): Promise<Traced<Module>> {
  const places: string[] = [];
  const { code } = compile(GRAMMARS[game], [marking(places)]);
  const outfile = resolve(`out/traced-${game}.cjs`);
  await build({
    ...bundleOptions,
    entryPoints: [entry],
    outfile,
    plugins: [
      {
        name: 'traced',
        setup(bundle) {
          bundle.onLoad({ filter: new RegExp(`${game}/reader/generated/parser\\.js$`) }, () => ({ contents: code }));
          bundle.onLoad({ filter: /core\/recent\.ts$/ }, () => ({ contents: RECENT }));
        },
      },
    ],
  });
  const tracing = Object.assign(globalThis, { reached: new Set<number>() });
  const module = createRequire(outfile)(outfile) as Module;
  return {
    module,
    places,
    reachedBy(work) {
      tracing.reached = new Set();
      work();
      return tracing.reached;
    },
  };
}
