import type { Range } from '../../core/place';
import type { Unread } from '../../core/reading';
import type { Scope } from './scope';
import type { Source } from './source';

type Builder = (this: Scope, ...args: never[]) => unknown;

/**
 * A builder call that the grammar has noted but not made. Parsing backtracks, and its results are shared by all cards with
 * that wording; what "it" means depends on the card and on reading from left to right. So builders run afterwards.
 */
class Call<T> {
  declare readonly result: T;
  /** `ready`: the arguments are handed over as they are. */
  constructor(
    readonly builder: Builder,
    readonly ready: boolean,
    readonly args: readonly unknown[],
  ) {}
}

export type Draft<T> = Call<T> | (T extends readonly (infer Item)[] ? readonly Draft<Item>[] : T);

const LAZY = new WeakSet<Builder>();

/** Marks a builder that takes drafts and runs them itself. All others are handed their arguments built, from left to right. */
export function lazy<F extends Builder>(builder: F): F {
  LAZY.add(builder);
  return builder;
}

const holdsCall = (draft: unknown): boolean => (Array.isArray(draft) ? draft.some(holdsCall) : draft instanceof Call);

/** Builders as the grammar calls them. */
export function deferred(builders: Readonly<Record<string, Builder>>): Record<string, (...args: unknown[]) => unknown> {
  return Object.fromEntries(
    Object.entries(builders).map(([name, builder]) => {
      const isLazy = LAZY.has(builder);
      return [name, (...args: unknown[]) => new Call(builder, isLazy || !args.some(holdsCall), args)];
    }),
  );
}

export function build(draft: unknown, scope: Scope): unknown {
  if (typeof draft !== 'object' || draft === null) return draft;
  if (draft instanceof Call) return draft.builder.apply(scope, (draft.ready ? draft.args : build(draft.args, scope)) as never[]);
  if (!Array.isArray(draft)) return draft;
  const built: unknown[] = draft.slice();
  for (let index = 0; index < built.length; index++) built[index] = build(built[index], scope);
  return built;
}

/** Thrown by a builder for words that parse but whose meaning is unsure. Not an `Error`: it is common, and stack traces are slow. */
export class Unclear {
  /** `unparsed` is set when the fault is that some wording, perhaps in quotes, did not parse at all. */
  constructor(
    readonly words: Range,
    readonly unparsed?: Source,
    /** Set where more can be said than that the words are unclear. */
    readonly cause?: Pick<Unread, 'definition' | 'doubt'>,
  ) {}
}

/** What was built, or why it could not be. */
export function attempt<T>(make: () => T): T | Unclear {
  try {
    return make();
  } catch (thrown) {
    if (thrown instanceof Unclear) return thrown;
    throw thrown;
  }
}
