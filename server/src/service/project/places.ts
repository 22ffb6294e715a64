import type { Card } from '../../core/card';
import type { Edit, Fix } from '../../core/finding';
import { type CardWords, isCardWords, type Place } from '../../core/place';
import { asWritten, isVerbatim, writtenCard } from '../../core/rewording';
import { spansOf } from '../../document';
import type { Block, CardBlock } from '../../document/syntax';
import type { Location, QuickFix, TextEdit } from '../types';
import { cardText, cardUri, isCardUri } from './card-text';
import type { Scope } from './scope';
import type { LibraryShelf, Shelf } from './shelf';
import { keysOf } from './card-index';
import { blockRange, type BlockOf, blocksOf, parseSource, rangeOf, type Section } from './source';

/** Where a card is written. */
export interface Home {
  readonly section: Section;
  readonly block: BlockOf<CardBlock>;
}

const readOnlyHomes = new WeakMap<Card, Home>();

function readOnlyHome(shelf: LibraryShelf, card: Card): Home | undefined {
  if (!readOnlyHomes.has(card)) {
    const uri = cardUri({ game: card.game, name: card.name, origin: shelf.file });
    for (const section of parseSource(uri, cardText(card, shelf.keywords), 'fizzle').sections) {
      for (const block of blocksOf(section, 'card')) readOnlyHomes.set(card, { section, block });
    }
  }
  return readOnlyHomes.get(card);
}

export function shelfOf(scope: Scope, read: Card): Shelf | undefined {
  const card = writtenCard(read);
  return scope.shelves.find((shelf) =>
    shelf.kind === 'section' ? shelf.blockOf(card) !== undefined : keysOf(card).some((key) => shelf.find(key) === card),
  );
}

/** Absent for tokens and Blanks. */
export function homeOf(scope: Scope, read: Card): Home | undefined {
  const card = writtenCard(read);
  const shelf = shelfOf(scope, card);
  if (shelf?.kind !== 'section') return shelf && readOnlyHome(shelf, card);
  const block = shelf.blockOf(card);
  return block && { section: shelf, block };
}

export function nameOf(card: Card, face = 0): CardWords {
  return { card, face, field: 'name', start: 0, end: card.faces[face]?.name.length ?? 0 };
}

function locateWords({ section, block }: Home, words: CardWords): Location {
  const spans = spansOf(block.content, words);
  const [first] = spans;
  const range = { start: rangeOf(section, block.line, first).start, end: rangeOf(section, block.line, spans.at(-1) ?? first).end };
  return { file: section.file, range };
}

/** `block` is the one that a span counts in; without it, the span counts from the section's first line. */
export function locate(scope: Scope, block: Block | undefined, at: Place): Location | undefined {
  const { section } = scope;
  if (!isCardWords(at)) return { file: section.file, range: rangeOf(section, block?.line ?? 0, at) };
  const place = asWritten(at);
  const own = block?.content.kind === 'card' && block.content.card === place.card;
  const home = own ? { section, block: { ...block, content: block.content } } : homeOf(scope, place.card);
  return home && locateWords(home, place);
}

/** Fits text of several lines to its file: the file's line ends, Markdown's margin, and an indent. */
export function laidOut(section: Section, text: string, indent = ''): string {
  const margin = section.margins.reduce((longest, candidate) => (candidate.length > longest.length ? candidate : longest), '');
  return text.replaceAll('\n', () => `${section.newline}${margin}${indent}`);
}

/** The indent of a block's body. */
export function indentOf(block: Block): string {
  return block.lines.map((line) => /^\s+(?=\S)/.exec(line)?.[0]).findLast((indent) => indent !== undefined) ?? '  ';
}

function editOf(scope: Scope, block: Block | undefined, { at, text }: Edit): TextEdit | undefined {
  const location = locate(scope, block, at);
  if (!location || isCardUri(location.file) || (isCardWords(at) && !isVerbatim(at))) return undefined;
  if (!text.includes('\n')) return { ...location, newText: text };
  const home = isCardWords(at) ? homeOf(scope, at.card) : undefined;
  return { ...location, newText: home ? laidOut(home.section, text, indentOf(home.block)) : laidOut(scope.section, text) };
}

/** Absent when it would change a card that cannot be edited. */
export function quickFixOf(scope: Scope, block: Block | undefined, fix: Fix): QuickFix | undefined {
  const edits = fix.edits.flatMap((edit) => editOf(scope, block, edit) ?? []);
  return edits.length === fix.edits.length ? { title: fix.title, safe: fix.safe, edits } : undefined;
}

/** Adds whole blocks after one. */
export function insertAfter(section: Section, block: Block, blocks: readonly string[]): TextEdit {
  const { end } = blockRange(section, block);
  return {
    file: section.file,
    range: { start: end, end },
    newText: laidOut(section, blocks.map((text) => `\n\n${text.trimEnd()}`).join('')),
  };
}
