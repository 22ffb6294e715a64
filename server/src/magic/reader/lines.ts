// What can be known of each line of a face's text on its own, before its meaning is built.
import type { Face } from '../../core/card';
import type { Range } from '../../core/place';
import { rangesOf } from '../../core/text';
import type { Draft } from './draft';
import { type Outline, outline } from './frames';
import type { Lexicon } from './lexicon';
import type { Parser, Starts } from './parser';
import { type Source, sliceOf, sourceOf } from './source';
import { linesOf } from './units';

const KEYWORD_BREAK = / [,;] /g;

export interface Line {
  /** In the face's text. */
  readonly range: Range;
  readonly source: Source;
  /** Absent if the grammar does not know its wording. */
  readonly draft: Draft<Starts['Line']> | undefined;
  readonly shape: Outline;
}

/** A card may be named for a game word, as a spell called "Exile" that says "Exile target creature" is. This is the line read so. */
function unnamed(face: Face, line: Range, { text }: Source, parser: Parser): Source | undefined {
  if (!text.includes('~') || (face.name.includes(' ') && face.text.includes(face.name))) return undefined;
  const source = sourceOf(face.text, line, []);
  return source.text !== text && parser.parse(source.text, 'Line') ? source : undefined;
}

export function linesIn(face: Face, names: readonly string[], parser: Parser, onSpell: boolean): Line[] {
  const ranges = linesOf(face.text);
  const sources = ranges.map((range) => sourceOf(face.text, range, names));
  const drafts = sources.map(({ text }) => parser.parse(text, 'Line'));
  const lines = ranges.map((range, index) => {
    const named = sources[index] as Source;
    const source = (drafts[index] ? undefined : unnamed(face, range, named, parser)) ?? named;
    const draft = source === named ? drafts[index] : parser.parse(source.text, 'Line');
    return { range, source, draft, shape: outline(source, onSpell) };
  });
  return lines;
}

function opensKeyword(text: string, offset: number, lexicon: Lexicon): boolean {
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
