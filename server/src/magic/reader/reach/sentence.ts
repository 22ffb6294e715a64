// Unread wording as a run of words, and what can be told from those alone.
import { GAP } from '../../../core/reading/gap';
import type { Lexicon } from '../syntax/lexicon';
import type { Parser } from '../syntax/parse';
import { isRulesEnglish } from '../vocabulary/bearings';
import { NOUN_TERMS } from '../vocabulary/words';

/** After these, "this" is not the card. */
const NOT_THE_CARD = ['turn', 'way', 'combat', 'ability', 'mana', 'effect', 'phase', 'step', 'game', 'process', 'one', 'cost', 'only'];

/** Between one of the first words and one of the second, a noun or a verb is plainly left out. */
// prettier-ignore
const GAPS: readonly (readonly [readonly string[], readonly string[]])[] = [
  [['a', 'an', 'the', 'your', 'their', 'its'], ['.', ',', ':', 'to', 'from', 'of', 'by', 'into', 'onto', 'using', 'with']],
  [["can't", 'may', 'you'], ['~', 'this']],
  [["can't", 'may'], ['or']],
];

/** One sentence that could not be read. */
export class Sentence {
  /** Where it speaks of its own card. */
  readonly selves: readonly number[];
  /** Where it has a word that could mean anything. One that is said twice, or beside a gap, may stand for another. */
  readonly strangers: readonly number[];

  constructor(
    readonly words: readonly string[],
    readonly lexicon: Lexicon,
  ) {
    const firstNoun = words.findIndex((word) => NOUN_TERMS.has(word));
    const places = [...words.keys()];
    this.selves = places.filter((at) => {
      const word = words[at];
      if (word === 'this') return !NOT_THE_CARD.includes(words[at + 1] ?? '');
      return word === '~' || (word === 'it' && (firstNoun < 0 || at < firstNoun));
    });
    const isGap = (at: number): boolean =>
      GAPS.some(([before, after]) => before.includes(words[at] ?? '') && after.includes(words[at + 1] ?? '.'));
    this.strangers = places.filter((at) => !this.knows(at) || isGap(at) || this.repeats(at) || this.repeats(at + 1));
  }

  has(...words: readonly string[]): boolean {
    return words.some((word) => this.words.includes(word));
  }

  /** Whether these words stand next to each other, in this order. */
  says(phrase: string): boolean {
    return ` ${this.words.join(' ')} `.includes(` ${phrase} `);
  }

  /** A few words are likely to be a keyword, and more so with no full stop. */
  get isBare(): boolean {
    const last = this.words.at(-1) ?? '';
    return this.words.length < (last === '.' || last.endsWith('"') ? 4 : 6);
  }

  slice(start: number, end?: number): Sentence {
    return new Sentence(this.words.slice(start, end), this.lexicon);
  }

  /** "This spell" is one word here, so a noun after it is said twice too. */
  private repeats(at: number): boolean {
    const [before, word] = [this.words[at - 1], this.words[at] ?? ''];
    return before === '~' ? word === '~' || NOUN_TERMS.get(word)?.plural === false : before === word && /^[a-z]/.test(word);
  }

  private knows(at: number): boolean {
    const { words, lexicon } = this;
    const word = words[at] ?? '';
    if (word === GAP) return false;
    // A kind of counter is only a name.
    if (isRulesEnglish(word) || (words[at + 1]?.startsWith('counter') === true && at > 0)) return true;
    const stems = [word, word.slice(0, -1), word.slice(0, -2)];
    return lexicon.noun(word) !== undefined || stems.some((stem) => lexicon.isPrintedKeywordWord(stem));
  }
}

/** Where one more word would make it parse, that word could be any. */
function withGap(sentence: Sentence, parser: Parser): Sentence {
  const at = sentence.strangers.length === 0 ? parser.gapIn?.(sentence.words.join(' ')) : undefined;
  return at === undefined ? sentence : new Sentence(sentence.words.toSpliced(at, 0, GAP), sentence.lexicon);
}

/** `text` is a source's, or part of one. */
export function sentencesIn(text: string, parser: Parser): Sentence[] {
  const sentences: string[][] = [[]];
  for (const word of text.split(' ')) {
    if (word !== '') sentences.at(-1)?.push(word);
    if (word === '.') sentences.push([]);
  }
  return sentences.filter(({ length }) => length > 0).map((words) => withGap(new Sentence(words, parser.lexicon), parser));
}
