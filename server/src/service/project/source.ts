import type { Card } from '../../core/card';
import type { CardRef } from '../../core/move';
import type { Span } from '../../core/place';
import { parseDocument } from '../../document';
import type { Block, CardBlock, Content, Document } from '../../document/syntax';
import type { CardLibrary } from '../host';
import type { Position, TextRange } from '../types';
import { type CardIndex, indexOf, keysOf, namedAlike } from './card-index';
import { fencesIn } from './fences';
import { remapping, remembered } from '../../core/memo';

export type Format = 'fizzle' | 'markdown';

/** A stretch of `.fizzle` text: a whole file, or one code block of a Markdown file. */
export interface Section extends Omit<CardLibrary, 'game'> {
  readonly kind: 'section';
  readonly file: string;
  /** The file line of its first line. */
  readonly line: number;
  readonly lineCount: number;
  /** What stands before each line in the file. Empty outside Markdown. */
  readonly margins: readonly string[];
  readonly newline: string;
  readonly document: Document;
  readonly index: CardIndex;
  /** Undefined for a card that is not written here. */
  blockOf(card: Card): BlockOf<CardBlock> | undefined;
}

export interface Source {
  readonly file: string;
  readonly text: string;
  readonly format: Format;
  readonly sections: readonly Section[];
}

export type BlockOf<T> = Block & { readonly content: T };
type BlockOfKind<Kind> = BlockOf<Extract<Content, { kind: Kind }>>;

export function holds<Kind extends Content['kind']>(block: Block, kind: Kind): block is BlockOfKind<Kind> {
  return block.content.kind === kind;
}

const kindOf = remapping<Block, Content['kind']>();

const byKind = remembered(({ blocks }: Document): Partial<Record<Content['kind'], Block[]>> => {
  const sorted: Partial<Record<Content['kind'], Block[]>> = {};
  kindOf(blocks, [], ({ content }) => content.kind).forEach((kind, index) => (sorted[kind] ??= []).push(blocks[index] as Block));
  return sorted;
});

export function blocksOf<Kind extends Content['kind']>(section: Pick<Section, 'document'>, kind: Kind): readonly BlockOfKind<Kind>[] {
  return (byKind(section.document)[kind] ?? []) as BlockOfKind<Kind>[];
}

export function formatOf(file: string): Format {
  return /\.(md|markdown)$/i.test(file) ? 'markdown' : 'fizzle';
}

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);
export const linesOf = remembered((source: Source): readonly string[] => splitLines(source.text));

const cardsIn = remapping<BlockOf<CardBlock>, Card>();

function sectionOf(
  layout: Pick<Section, 'file' | 'line' | 'lineCount' | 'margins' | 'newline'>,
  document: Document,
  previous?: Section,
): Section {
  const blocks = blocksOf({ document }, 'card');
  const cards = cardsIn(blocks, [], ({ content }) => content.card);
  // What is worked out from the names is kept by the list's identity.
  const index = previous && namedAlike(cards, previous.cards()) ? previous.index : indexOf(cards);
  return {
    ...layout,
    kind: 'section',
    document,
    index,
    cards: () => cards,
    keywords: blocksOf({ document }, 'keyword').map(({ content }) => content.keyword),
    names: index.names,
    find(key) {
      const place = index.places.get(key);
      return place === undefined ? undefined : cards[place];
    },
    blockOf(card) {
      const place = index.places.get(keysOf(card)[0] ?? '');
      if (place === undefined) return undefined;
      return cards[place] === card ? blocks[place] : blocks.find(({ content }) => content.card === card);
    },
  };
}

/** A code block with no `game` line carries on under the rules of the one before it. */
function continued(document: Document, before: Document | undefined): Document {
  if (!before || document.blocks.some((block) => holds(block, 'game'))) return document;
  return { ...document, profile: before.profile, overrides: { ...before.overrides, ...document.overrides } };
}

export function parseSource(file: string, text: string, format: Format, previous?: Source): Source {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  if (format === 'fizzle') {
    const [before] = previous?.sections ?? [];
    const layout = { file, newline, line: 0, lineCount: Infinity, margins: [] };
    return { file, text, format, sections: [sectionOf(layout, parseDocument(text, before?.document), before)] };
  }
  const sections: Section[] = [];
  for (const { line, lines, margins } of fencesIn(splitLines(text))) {
    const before = previous?.sections[sections.length];
    const above = sections.at(-1)?.document;
    const document = continued(parseDocument(lines.join('\n'), before?.document, above?.game), above);
    sections.push(sectionOf({ file, newline, line, lineCount: lines.length, margins }, document, before));
  }
  return { file, text, format, sections };
}

/** `from` is the section's line that the span counts from. */
export function rangeOf(section: Section, from: number, span: Span): TextRange {
  const line = section.line + from + span.line;
  const margin = section.margins[from + span.line]?.length ?? 0;
  return { start: { line, character: margin + span.start }, end: { line, character: margin + span.end } };
}

export function blockRange(section: Section, block: Block): TextRange {
  const last = { line: block.lines.length - 1, start: 0, end: block.lines.at(-1)?.length ?? 0 };
  return { start: rangeOf(section, block.line, { line: 0, start: 0, end: 0 }).start, end: rangeOf(section, block.line, last).end };
}

/** A position in a block's own terms. The blank lines and comments after a block count as its own. */
export interface Cursor {
  readonly block: Block;
  readonly line: number;
  readonly column: number;
}

export function cursorIn(section: Section, position: Position): Cursor | undefined {
  const line = position.line - section.line;
  const block = section.document.blocks.findLast((candidate) => candidate.line <= line);
  return block && { block, line: line - block.line, column: position.character - (section.margins[line]?.length ?? 0) };
}

export function touches(span: Span, cursor: Pick<Cursor, 'line' | 'column'>): boolean {
  return span.line === cursor.line && span.start <= cursor.column && cursor.column <= span.end;
}

/** The name alone, without its brackets, owner or effect number. */
export function nameSpan(block: Block, ref: CardRef): Span {
  const text = block.lines[ref.span.line] ?? '';
  const start = text.indexOf(ref.name, text.indexOf('[', ref.span.start) + 1);
  return start < 0 ? ref.span : { line: ref.span.line, start, end: start + ref.name.length };
}
