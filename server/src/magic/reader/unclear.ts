import type { Range } from '../../core/place';
import type { Unread } from '../../core/reading';
import type { Source } from './syntax/source';

/** Thrown for words that parse but whose meaning is unsure. Not an `Error`: it is common, and stack traces are slow. */
export class Unclear {
  constructor(
    readonly words: Range,
    /** A doubt, a faulty definition that the words use, or some wording, perhaps in quotes, that did not parse at all. */
    readonly cause: Pick<Unread, 'definition' | 'doubt'> & { readonly unparsed?: Source },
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
