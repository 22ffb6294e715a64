import type { Card, Keyword } from '../../core/card';
import type { Span } from '../../core/place';
import { nameKey } from '../../core/text';
import { bracketed, spansOf } from '../../document';
import type { Block, CardBlock } from '../../document/syntax';
import { Declined } from '../host';
import { isCardUri } from '../project/card-text';
import { keywordsUsed, stemOf } from '../project/keywords';
import { homeOf, locate, nameOf, shelfOf } from '../project/places';
import { type Analysis, labelsOf, refsOf, type Scope, writtenNames } from '../project/scope';
import { blocksOf, holds, keysOf, rangeOf, type Section, touches } from '../project/source';
import type { Location, Position, TextEdit, TextRange } from '../types';
import { type Mention, mentionsOfCard, mentionsOfKeyword, shortName } from './mentions';
import { type CardSymbol, meaningOf, type Named, namedAt, type Spot, spotAt, stemSpan } from './symbol';

export interface Reference extends Location {
  readonly definition?: boolean;
  readonly short?: boolean;
}

/** A named thing at a position, with what it takes to find it in other files. */
export interface Target {
  readonly spot: Spot;
  readonly named: Named;
  readonly name: string;
  readonly range: TextRange;
  readonly definition?: Location;
}

const locationOf = (section: Section, block: Block, span: Span): Location => ({
  file: section.file,
  range: rangeOf(section, block.line, span),
});
const START = { line: 0, character: 0 };

function keywordDefinition(scope: Scope, keyword: Keyword): Location | undefined {
  const shelf = scope.shelves.find((candidate) => candidate.keywords.includes(keyword));
  // A database's keyword is written out above each card that uses it.
  const user = shelf?.kind === 'library' ? shelf.cards().find((card) => keywordsUsed([card], [keyword]).length > 0) : undefined;
  const section = shelf?.kind === 'section' ? shelf : user && homeOf(scope, user)?.section;
  const block = section && blocksOf(section, 'keyword').find(({ content }) => content.keyword.name === keyword.name);
  return block && locationOf(section, block, stemSpan(block.content));
}

export function targetAt(analysis: Analysis, position: Position): Target | undefined {
  const spot = spotAt(analysis, position);
  const found = spot && namedAt(spot);
  if (!found) return undefined;
  const { scope, block } = spot;
  const { named } = found;
  const common = { spot, named, range: rangeOf(scope.section, block.line, found.span) };
  switch (named.kind) {
    case 'card':
      return {
        ...common,
        name: named.card.faces[named.face]?.name ?? '',
        definition: locate(scope, block, nameOf(named.card, named.face)),
      };
    case 'label':
      return { ...common, name: named.name, definition: locationOf(scope.section, block, named.definition) };
    case 'keyword':
      return { ...common, name: stemOf(named.keyword), definition: keywordDefinition(scope, named.keyword) };
  }
}

/** Where a name is defined, or the Fizzle file that a `use` line names. */
export function definitionAt(analysis: Analysis, position: Position): Location | undefined {
  const spot = spotAt(analysis, position);
  if (!spot || !holds(spot.block, 'use') || !touches(spot.block.content.span, spot)) return targetAt(analysis, position)?.definition;
  const file = spot.scope.used.get(spot.block);
  return file === undefined ? undefined : { file, range: { start: START, end: START } };
}

function inCardText(section: Section, block: Block, content: CardBlock, find: (text: string) => readonly Mention[]): Reference[] {
  return content.card.faces.flatMap(({ text }, face) =>
    find(text).map(({ start, end, short }) => {
      const spans = spansOf(content, { card: content.card, face, start, end });
      const range = {
        start: rangeOf(section, block.line, spans[0]).start,
        end: rangeOf(section, block.line, spans.at(-1) ?? spans[0]).end,
      };
      return { file: section.file, range, short };
    }),
  );
}

/** The same card as another file sees it, which may be another parse of the same text. */
function sameCardIn(scope: Scope, { card, face }: CardSymbol, from: Scope): Card | undefined {
  if (scope.section.blockOf.has(card)) return card;
  const seen = scope.table?.find(keysOf(card)[face] ?? '');
  if (seen === card) return card;
  const file = shelfOf(from, card)?.file;
  return seen && file !== scope.section.file && shelfOf(scope, seen)?.file === file ? seen : undefined;
}

function cardReferences(scope: Scope, symbol: CardSymbol, target: Target): Reference[] {
  const { section, table } = scope;
  const card = sameCardIn(scope, symbol, target.spot.scope);
  if (!card || !table) return [];
  const { name } = target;
  const longer = writtenNames(scope).filter((other) => other !== name && other.includes(name));
  return section.document.blocks.flatMap((block): Reference[] => {
    if (holds(block, 'card'))
      return inCardText(section, block, block.content, (text) => mentionsOfCard(name, block.content.card, text, longer));
    if (!holds(block, 'scenario')) return [];
    return refsOf(block.content).flatMap((ref) => {
      const { named, span = ref.span } = meaningOf(ref, block, table) ?? {};
      return named?.kind === 'card' && named.card === card && named.face === symbol.face ? [locationOf(section, block, span)] : [];
    });
  });
}

function keywordReferences(scope: Scope, keyword: Keyword, target: Target): Reference[] {
  const { section, table } = scope;
  const seen = table?.keywords.find((candidate) => candidate.name === keyword.name);
  if (!seen || (seen !== keyword && keywordDefinition(scope, seen)?.file !== target.definition?.file)) return [];
  const inLine = (block: Block, { line, start, end }: Span): Reference[] =>
    mentionsOfKeyword(keyword, block.lines[line]?.slice(start, end) ?? '').map((found) =>
      locationOf(section, block, { line, start: start + found.start, end: start + found.end }),
    );
  return section.document.blocks.flatMap((block): Reference[] => {
    if (holds(block, 'card')) {
      const { card } = block.content;
      // The keyword's word may be part of the card's own name.
      const isName = (text: string, { start, end }: Mention): boolean =>
        card.faces.some(
          ({ name }) => name !== target.name && mentionsOfCard(name, card, text, []).some((own) => own.start <= start && end <= own.end),
        );
      return inCardText(section, block, block.content, (text) => mentionsOfKeyword(keyword, text).filter((found) => !isName(text, found)));
    }
    if (holds(block, 'keyword')) return block.content.text.flatMap((span) => inLine(block, span));
    if (!holds(block, 'scenario')) return [];
    return block.content.lines.flatMap(({ span }) => {
      const tail = /\b(?:has|with) [^[\]]*$/i.exec(block.lines[span.line]?.slice(0, span.end) ?? '');
      return tail ? inLine(block, { ...span, start: tail.index }) : [];
    });
  });
}

function labelReferences({ spot: { block, scope, table } }: Target, name: string): Reference[] {
  if (!holds(block, 'scenario')) return [];
  return refsOf(block.content).flatMap((ref) => {
    const { named, span = ref.span } = meaningOf(ref, block, table) ?? {};
    return named?.kind === 'label' && named.name === name ? [locationOf(scope.section, block, span)] : [];
  });
}

/** The definition first, then every use in the given files. */
export function referencesTo(target: Target, analyses: readonly Analysis[]): Reference[] {
  const { named, definition } = target;
  const scopes = analyses.flatMap((analysis) => analysis.scopes);
  const uses =
    named.kind === 'label'
      ? labelReferences(target, named.name)
      : scopes.flatMap((scope) =>
          named.kind === 'card' ? cardReferences(scope, named, target) : keywordReferences(scope, named.keyword, target),
        );
  return [...(definition ? [{ ...definition, definition: true }] : []), ...uses];
}

export function mustBeRenamable({ definition, name }: Target): void {
  if (definition && !isCardUri(definition.file)) return;
  throw new Declined(`${name} comes from a library, so it cannot be renamed here. Import the library to edit its cards.`);
}

function faultIn(name: string, { named, spot }: Target): string | undefined {
  const key = nameKey(name);
  if (key === '') return 'Type a new name.';
  if (named.kind === 'keyword') {
    const taken = spot.table.keywords.some((other) => other !== named.keyword && nameKey(stemOf(other)) === key);
    if (taken) return `There is already a keyword named ${name}.`;
    return /[\n#]/.test(name) ? 'A keyword’s name cannot hold # or a line break.' : undefined;
  }
  if (bracketed(name) !== `[${name}]`) return 'A name cannot hold a line break, or a square bracket without its partner.';
  if (named.kind === 'label' && /[,()[\]#]/.test(name)) return 'A label cannot hold commas, brackets or #.';
  const labels = holds(spot.block, 'scenario') ? labelsOf(spot.block.content) : [];
  const own = named.kind === 'label' ? named.name : undefined;
  if (labels.some((label) => nameKey(label.name) === key && label.name !== own)) return `There is already a label ${name}.`;
  const other = spot.scope.set.map((shelf) => (shelf.kind === 'section' ? shelf.find(key) : undefined)).find(Boolean);
  return other && !(named.kind === 'card' && other === named.card) ? `There is already a card named ${name}.` : undefined;
}

export function renameEdits(target: Target, analyses: readonly Analysis[], typed: string): TextEdit[] {
  mustBeRenamable(target);
  const name = typed.trim().replace(/^\[+([^[\]]*)\]+$/, '$1');
  const fault = faultIn(name, target);
  if (fault) throw new Declined(fault);
  return referencesTo(target, analyses).map(({ file, range, short }) => ({ file, range, newText: short ? shortName(name) : name }));
}
