// What can be known of each line of a face's text on its own, before its meaning is built.
import type { Face } from '../../../core/card';
import type { Range } from '../../../core/place';
import { rangesOf } from '../../../core/text';
import type { Syntax } from './tree';
import { type Outline, outline } from './outline';
import type { Lexicon } from './lexicon';
import { couldBeWording } from './names';
import type { Parser, Starts } from './parse';
import { type Source, sliceOf, sourceOf } from './source';
import { linesOf } from './units';

const KEYWORD_BREAK = / [,;] /g;

export interface Line {
  /** In the face's text. */
  readonly range: Range;
  readonly source: Source;
  /** Absent if the grammar does not know its wording. */
  readonly tree: Syntax<Starts['Line']> | undefined;
  readonly shape: Outline;
}

/** Every choice among this many is tried. */
const NAMES_WEIGHED = 5;

/**
 * A card may be named for a game word, as a spell called "Exile" that says "Exile target creature" is. This is the line read with
 * as few of its names as it takes left as words.
 */
function unnamed(face: Face, line: Range, named: Source, names: readonly string[], parser: Parser): Source | undefined {
  if (!named.text.includes('~')) return undefined;
  if (face.name.includes(' ') && face.text.includes(face.name) && !couldBeWording(face.name, parser)) return undefined;
  const uses = rangesOf(/~/g, named.text)
    .filter((at) => !/^(?:~|this |cardname)/i.test(named.typed(at)))
    .map((at) => named.locate(at));
  const choices =
    uses.length > NAMES_WEIGHED ? [[], uses] : uses.reduce<Range[][]>((all, use) => all.flatMap((some) => [some, [...some, use]]), [[]]);
  for (const spared of choices.slice(1).sort((first, second) => first.length - second.length)) {
    const source = sourceOf(face.text, line, names, spared);
    if (parser.parse(source.text, 'Line')) return source;
  }
  return undefined;
}

export function lineAt(face: Face, range: Range, names: readonly string[], parser: Parser, onSpell: boolean): Line {
  const named = sourceOf(face.text, range, names);
  const asNamed = parser.parse(named.text, 'Line');
  const source = (asNamed ? undefined : unnamed(face, range, named, names, parser)) ?? named;
  return { range, source, tree: source === named ? asNamed : parser.parse(source.text, 'Line'), shape: outline(source, onSpell) };
}

export function linesIn(face: Face, names: readonly string[], parser: Parser, onSpell: boolean): Line[] {
  return linesOf(face.text).map((range) => lineAt(face, range, names, parser, onSpell));
}

export function opensKeyword(text: string, offset: number, lexicon: Lexicon): boolean {
  const use = lexicon.name(text, offset);
  return use !== undefined && !/^(?:abilities|costs?|creatures|cards|spells) /.test(text.slice(use.end, use.end + 11));
}

/** A line that is a run of keywords is that many abilities. */
export function keywordsIn(source: Source, lexicon: Lexicon): Source[] | undefined {
  const { text } = source;
  if (!opensKeyword(text, 0, lexicon) || / : |• |\+ \{/.test(text)) return undefined;
  const starts = [0];
  for (const { end } of rangesOf(KEYWORD_BREAK, text)) if (opensKeyword(text, end, lexicon)) starts.push(end);
  return starts.map((start, index) => sliceOf(source, { start, end: (starts[index + 1] ?? text.length + 2) - 2 }));
}
