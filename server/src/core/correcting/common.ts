// The kinds of slip that both games share.
import type { Card } from '../card';
import { recent } from '../recent';
import { capital, plain } from '../text';
import type { Edit, Slip, Stretch } from '.';

/** A pattern, which may use look-arounds, and what its match is read as. */
export type Phrasing = readonly [pattern: RegExp, read: string];

export const textOf = (card: Card, { face, start, end }: Stretch): string => plain(card.faces[face]?.text.slice(start, end) ?? '');

/** Fills the parts of a text that are no wording, such as names, with this mark. */
export const HIDDEN = '\u0001';
export type Hiding = (text: string, card: Card) => string;

/** Every slip asks for the same words, one after another. */
export function repeatedly(hide: Hiding): Hiding {
  let last: readonly [string, Card, string] | undefined;
  return (text, card) => (last = last?.[0] === text && last[1] === card ? last : [text, card, hide(text, card)])[2];
}

function editsIn(text: string, from: number, [pattern, read]: Phrasing): Edit[] {
  return [...text.matchAll(pattern)].map((match) => {
    const words = read.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? '');
    const opensSentence = /^[A-Z][a-z]/.test(match[0]) && /(?:^|[.:] |\n)$/.test(text.slice(0, match.index));
    const start = from + match.index;
    return { start, end: start + match[0].length, read: opensSentence ? capital(words) : words };
  });
}

/** Phrasings that have one meaning wherever they stand. Letter case is ignored. */
export function phrasings(reason: string, hide: Hiding, list: readonly Phrasing[]): Slip {
  const compiled = list.map(([{ source }, read]): Phrasing => [new RegExp(source, 'gi'), read]);
  // A pattern that opens by looking behind is tried at every letter. To learn only whether it matches, it may as well take those words.
  const any = new RegExp(list.map(([{ source }]) => source.replace(/^\(\?<=/, '(?:')).join('|'), 'i');
  return {
    reason,
    mendings(card, within) {
      const text = hide(textOf(card, within), card);
      return any.test(text)
        ? [compiled.flatMap((phrasing) => editsIn(text, within.start, phrasing)).filter(({ read }) => !read.includes(HIDDEN))]
        : [];
    },
  };
}

/**
 * Whether a word is one slip of the fingers away from a known one. The shorter the word, the likelier that it is another word, which
 * the designer invented: "Zap" is not "Tap", nor "Planet" "Plant". So a short word may only have two letters swapped, or one doubled.
 */
export function isSlipFor(typed: string, known: string): boolean {
  if (typed === known || typed.length < 4 || Math.abs(typed.length - known.length) > 1 || typed[0] !== known[0]) return false;
  let at = 0;
  while (typed[at] === known[at]) at++;
  const [longer, shorter] = typed.length > known.length ? [typed, known] : [known, typed];
  if (longer.length > shorter.length) {
    const doubled = longer[at] === longer[at - 1];
    return longer.slice(at + 1) === shorter.slice(at) && (doubled || (known.length >= 6 && at < shorter.length));
  }
  if (typed.slice(at + 1) === known.slice(at + 1)) return known.length >= 7 && at < known.length - 1;
  return typed[at] === known[at + 1] && typed[at + 1] === known[at] && typed.slice(at + 2) === known.slice(at + 2);
}

/** Words that the game does not have, each one slip away from just one that it has. `vocabulary` is in lower case. */
export function misspellings(hide: Hiding, vocabulary: () => Iterable<string>, isKnown: (word: string) => boolean = () => false): Slip {
  let words: ReadonlySet<string> | undefined;
  const meant = recent((typed: string): string | undefined => {
    words ??= new Set(vocabulary());
    if (words.has(typed) || isKnown(typed)) return undefined;
    const [only, other] = [...words].filter((known) => isSlipFor(typed, known));
    return other === undefined ? only : undefined;
  }, 5000);
  return {
    reason: 'It is one letter away from that word, and from no other that fits.',
    mayBeNames: true,
    mendings(card, within) {
      const edits: Edit[] = [];
      for (const { 0: typed, index } of hide(textOf(card, within), card).matchAll(/[A-Za-z]{4,}/g)) {
        const word = meant(typed.toLowerCase());
        const start = within.start + index;
        if (word) edits.push({ start, end: start + typed.length, read: typed.charAt(0) + word.slice(1) });
      }
      return [edits];
    },
  };
}

/** The words in a grammar's literals. */
export const wordsIn = (literals: readonly string[]): string[] => literals.flatMap((literal) => literal.match(/[a-z]{3,}/g) ?? []);

/** No wording has any of these words twice in a row. */
export const doubledWords = (hide: Hiding): Slip => ({
  reason: 'The word stands there twice.',
  mendings: (card, within) => [
    editsIn(hide(textOf(card, within), card), within.start, [
      /\b(an?|the|to|of|your|you|card|monster|becomes|gets|gains|and) \1\b/gi,
      '$1',
    ]),
  ],
});
