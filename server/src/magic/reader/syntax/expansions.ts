// The wording that keywords, actions and tokens stand for.
import type { Keyword } from '../../../core/card';
import type { Range } from '../../../core/place';
import { asRules } from '../definitions/language';
import type { KeywordEntry } from '../vocabulary/keywords';
import { Parser } from './parse';
import { type Source, expansionOf } from './source';
import { linesOf } from './units';

/** The lines of some rules text, all pointing at the words that stand for it. */
export const expansionsOf = (rules: string, at: Range): Source[] =>
  linesOf(rules)
    .map(({ start, end }) => expansionOf(rules.slice(start, end), at))
    .filter(({ text }) => text !== '');

/** What a keyword stands for, with any values for its parameters. */
export const sampleOf = ({ text = '' }: KeywordEntry): string =>
  text.replaceAll('KIND', 'creature').replace(/\bN\b/g, '1').replaceAll('COST', '{1}');

/** Only a definition that is a list of instructions is ever carried out. */
export function isCarriedOut(entry: KeywordEntry, parser: Parser): boolean {
  const sample = sampleOf(entry);
  return (
    parser.treeOf(expansionOf(sample, { start: 0, end: 0 }), 'Sentences') !== undefined && !/^(?:~|when|at |as |you may cast)/i.test(sample)
  );
}

/** A token's definition: the first line says what it is, a line of its own may give its size, and the others are its rules. */
export function partsOfToken(definition: Keyword, at: Range): { readonly source: Source; readonly rules: string } {
  const [first = '', ...lines] = asRules(definition).split('\n');
  const size = lines.find((line) => /^\d+\/\d+$/.test(line.trim()));
  return {
    source: expansionOf(`${size ?? ''} ${first.replace(/^token | ?-+ /gi, ' ')}`, at),
    rules: lines.filter((line) => line !== size).join('\n'),
  };
}
