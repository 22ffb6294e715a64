// What can be told of one unread sentence among others that are read.
import type { Range } from '../../../core/place';
import { AbilityScope } from '../lower/scope';
import type { Lexicon } from '../syntax/lexicon';
import { outline } from '../syntax/outline';
import type { Source } from '../syntax/source';
import { attempt, Unclear } from '../unclear';
import { NOUN_TERMS, THIRD_PERSON } from '../vocabulary/words';
import { Sentence, sentencesIn } from './sentence';

/** Words before "target" that the phrase would have to take in. */
const BINDING = ['or', 'and/or', 'the', 'a', 'new', 'single', 'that', 'each', 'another', 'other', 'up', 'many'];

const CLAUSE_OPENERS = [undefined, ',', 'then', 'and', 'may', 'you', '~', 'it'];

/** Declares the targets of an unread sentence. False unless each is sure: a word that is not known may be part of its description. */
export function aim(scope: AbilityScope, source: Source): boolean {
  const { lexicon } = scope.parser;
  const { own } = outline(source, true);
  const [sentence, second] = sentencesIn(own, lexicon);
  const wanted = own.split(' ').filter(
    (word, at, all) =>
      word === 'target' ||
      word === 'targets' ||
      lexicon
        .action(`${all.slice(at).join(' ')}`, 0)
        ?.rules?.toLowerCase()
        .includes('target'),
  );
  if (wanted.length === 0) return !source.reminder.includes('target');
  const aims = scope.parser.parse(own, 'Aims') as readonly (readonly [Range, unknown])[] | undefined;
  if (!sentence || second || aims?.length !== wanted.length) return false;
  const place = (offset: number): number => own.slice(0, offset).split(' ').length - 1;
  const sure = aims.every(([{ start, end }]) => {
    const [first, next] = [place(start), place(end)];
    const { words, strangers } = sentence;
    // It may belong to a delayed or reflexive trigger, which chooses its own targets later.
    if (words.slice(0, first).some((word) => ['when', 'whenever', 'beginning'].includes(word))) return false;
    if (strangers.includes(next)) return first === 0 && words[next]?.endsWith('s') === true;
    if (!strangers.includes(first - 1)) return !BINDING.includes(words[first - 1] ?? '');
    return CLAUSE_OPENERS.includes(words[first - 2]) && !THIRD_PERSON.has(words[next] ?? '') && words[next] !== "can't";
  });
  // A strange word before another noun may be one more "target".
  const hidesOne = sentence.strangers.some((at) => NOUN_TERMS.has(sentence.words[at + 1] ?? ''));
  const known = scope.targets.length;
  if (sure && !hidesOne && !(attempt(() => scope.having({ source }, () => aims.map(([, tree]) => scope.run(tree)))) instanceof Unclear))
    return true;
  scope.targets.length = known;
  return false;
}

/** The sentences of a hole, without any ability that they quote. */
export const sentencesOfHole = (source: Source, lexicon: Lexicon): Sentence[] => sentencesIn(outline(source, true).own, lexicon);
