// Wording whose words are known, but whose meaning is not sure enough to play.
import type { Range } from '../place';
import { listed } from '../text';

/** One thing that doubtful words could mean. */
export interface Rewording {
  /** In the game's words, to follow "It could mean": "Moss Warden", "the target creature". */
  readonly meaning: string;
  /** Wording that says just that, to stand in place of the doubtful words. */
  readonly text?: string;
}

/** What a game says of each of its codes. Both are whole sentences in the game's words. */
export interface DoubtKind {
  readonly reason: string;
  /** What to write instead. */
  readonly advice: string;
}

export interface Doubt<Code extends string = string> extends DoubtKind {
  readonly code: Code;
  /** The doubtful words, in the face's text. */
  readonly at: Range;
  /** Empty where the reader cannot tell what was meant. */
  readonly readings: readonly Rewording[];
}

/** A doubt of one of the kinds in a game's table. */
export function doubtOf<Code extends string>(
  kinds: Readonly<Record<Code, DoubtKind>>,
  code: Code,
  at: Range,
  readings: readonly Rewording[] = [],
): Doubt<Code> {
  return { code, ...kinds[code], at, readings };
}

/** What a designer is told of a doubt, after a sentence that quotes its words. */
export function explainDoubt({ reason, readings, advice }: Doubt): string {
  const meanings = [...new Set(readings.map(({ meaning }) => meaning))];
  return meanings.length > 1 ? `${reason} It could mean ${listed(meanings, 'or')}. ${advice}` : `${reason} ${advice}`;
}
