import type { Range } from '../../core/place';
import type { Scope } from './scope';

type Builder = (this: Scope, ...args: never[]) => unknown;

/**
 * A builder call that the grammar has noted but not made. Parsing backtracks, and its results are shared by all cards with
 * that wording; what "it" means depends on the card and on reading from left to right. So builders run afterwards.
 */
class Call<T> {
  declare readonly result: T;
  constructor(readonly builder: Builder, readonly args: readonly unknown[]) {}
}

export type Draft<T> = Call<T> | (T extends readonly (infer Item)[] ? readonly Draft<Item>[] : T);

const LAZY = new WeakSet<Builder>();

/** Marks a builder that takes drafts and runs them itself. All others are handed their arguments built, from left to right. */
export function lazy<F extends Builder>(builder: F): F {
  LAZY.add(builder);
  return builder;
}

/** Builders as the grammar calls them. */
export function deferred(builders: Readonly<Record<string, Builder>>): Record<string, (...args: unknown[]) => unknown> {
  return Object.fromEntries(Object.entries(builders).map(([name, builder]) => [name, (...args: unknown[]) => new Call(builder, args)]));
}

export function build(draft: unknown, scope: Scope): unknown {
  if (Array.isArray(draft)) return draft.map((item) => build(item, scope));
  if (!(draft instanceof Call)) return draft;
  return draft.builder.apply(scope, (LAZY.has(draft.builder) ? draft.args : build(draft.args, scope)) as never[]);
}

/** Thrown by a builder for words that parse but whose meaning is unsure. Not an `Error`: it is common, and stack traces are slow. */
export class Unclear {
  constructor(readonly words: Range) {}
}
