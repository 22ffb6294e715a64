import type { Card, Keyword } from '../../core/card';
import type { Span } from '../../core/place';
import { isWithin, type NameUse, occurrences } from '../../core/reading';
import { nameKey } from '../../core/text';
import { spansOf } from '../../document';
import type { Block, CardBlock } from '../../document/syntax';
import { keywordsUsed, stemOf } from '../project/keywords';
import { homeOf, locate, nameOf, shelfOf } from '../project/places';
import { type Analysis, refsOf, type Scope } from '../project/scope';
import type { Shelf } from '../project/shelf';
import { keysOf } from '../project/card-index';
import { blocksOf, holds, rangeOf, type Section, touches } from '../project/source';
import type { Location, Position, TextRange } from '../types';
import { type CardSymbol, meaningOf, type Named, namedAt, type Spot, spotAt, stemSpan } from './symbol';

export interface Reference extends Location, Pick<NameUse, 'unsure' | 'renamed'> {
  readonly definition?: boolean;
  /** The card in whose text it stands. */
  readonly card?: string;
}

/** The files that may name something. */
export interface Project {
  readonly analyses: readonly Analysis[];
  /** The same for every link to a file. */
  realPath(file: string): string;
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

function inCardText(section: Section, block: Block, content: CardBlock, uses: readonly NameUse[]): Reference[] {
  const { card } = content;
  return uses.map(({ face, start, end, unsure, renamed }) => {
    const spans = spansOf(content, { card, face, start, end });
    const range = { start: rangeOf(section, block.line, spans[0]).start, end: rangeOf(section, block.line, spans.at(-1) ?? spans[0]).end };
    return { file: section.file, range, unsure, renamed, card: card.name };
  });
}

/** The same card as another file sees it, which may be another parse of the same text. */
export function sameCardIn(scope: Scope, { card, face }: CardSymbol, from: Scope, { realPath }: Project): Card | undefined {
  if (scope.section.blockOf(card)) return card;
  const seen = scope.table?.find(keysOf(card)[face] ?? '');
  if (!seen || seen === card) return seen;
  const [home, other] = [shelfOf(from, card), shelfOf(scope, seen)];
  const lineOf = (shelf: Shelf): number | undefined => (shelf.kind === 'section' ? shelf.line : undefined);
  if (!home || !other || realPath(home.file) !== realPath(other.file)) return undefined;
  return home.file !== other.file || lineOf(home) === lineOf(other) ? seen : undefined;
}

function cardReferences(scope: Scope, symbol: CardSymbol, { spot, name }: Target, project: Project): Reference[] {
  const { section, table } = scope;
  if (!table) return [];
  const card = sameCardIn(scope, symbol, spot.scope, project);
  // A file that is used need not see its user, but its cards are played with the user's.
  const isPlayedWith = !table.find(nameKey(name)) && spot.scope.set.some(({ file }) => file === section.file);
  if (!card && !isPlayedWith) return [];
  return section.document.blocks.flatMap((block): Reference[] => {
    if (holds(block, 'card')) {
      const written = block.content.card;
      const isNamesake = written !== card && keysOf(written).includes(nameKey(name));
      return isNamesake ? [] : inCardText(section, block, block.content, table.game.usesOfName(written, name, table.keywords));
    }
    if (!holds(block, 'scenario')) return [];
    return refsOf(block.content).flatMap((ref) => {
      const { named, span = ref.span } = meaningOf(ref, block, table) ?? {};
      return named?.kind === 'card' && named.card === card && named.face === symbol.face ? [locationOf(section, block, span)] : [];
    });
  });
}

/** The same keyword as another file sees it. */
export function sameKeywordIn(scope: Scope, keyword: Keyword, { definition }: Target, { realPath }: Project): Keyword | undefined {
  const seen = scope.table?.keywords.find((candidate) => candidate.name === keyword.name);
  if (!seen || seen === keyword) return seen;
  const other = keywordDefinition(scope, seen);
  return other && definition && realPath(other.file) === realPath(definition.file) ? seen : undefined;
}

function keywordReferences(scope: Scope, keyword: Keyword, target: Target, project: Project): Reference[] {
  const { section, table } = scope;
  if (!table || !sameKeywordIn(scope, keyword, target, project)) return [];
  const inLine = (block: Block, { line, start, end }: Span): Reference[] =>
    occurrences(block.lines[line]?.slice(start, end) ?? '', target.name).map((found) =>
      locationOf(section, block, { line, start: start + found.start, end: start + found.end }),
    );
  return section.document.blocks.flatMap((block): Reference[] => {
    if (holds(block, 'card')) {
      const { card } = block.content;
      const found = card.faces.flatMap(({ text }, face) => occurrences(text, target.name).map((range) => ({ ...range, face })));
      // The keyword's word may be part of the card's own name.
      const names = found.length > 0 ? card.faces.flatMap(({ name }) => table.game.usesOfName(card, name, table.keywords)) : [];
      const isName = (use: NameUse): boolean => names.some((own) => !own.unsure && own.face === use.face && isWithin(use, own));
      return inCardText(
        section,
        block,
        block.content,
        found.filter((use) => !isName(use)),
      );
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
export function referencesTo(target: Target, project: Project): Reference[] {
  const { named, definition } = target;
  const scopes = project.analyses.flatMap((analysis) => analysis.scopes);
  const uses =
    named.kind === 'label'
      ? labelReferences(target, named.name)
      : scopes.flatMap((scope) =>
          named.kind === 'card' ? cardReferences(scope, named, target, project) : keywordReferences(scope, named.keyword, target, project),
        );
  return onceEach([...(definition ? [{ ...definition, definition: true }] : []), ...uses], project);
}

/** A file that is reached by several paths counts under the first, and only by the paths that give it the same text. */
function onceEach(references: readonly Reference[], { analyses, realPath }: Project): Reference[] {
  const sources = new Map(analyses.map(({ source }) => [source.file, source]));
  const firsts = new Map([...sources.values()].toReversed().map((source) => [realPath(source.file), source]));
  const places = new Map<string, Reference>();
  for (const reference of references) {
    const { file, text } = firsts.get(realPath(reference.file)) ?? { file: reference.file };
    const { line, character } = reference.range.start;
    if (text === sources.get(reference.file)?.text) places.set(`${file}:${line}:${character}`, { ...reference, file });
  }
  return [...places.values()];
}
