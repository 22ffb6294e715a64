import type { Card, Keyword } from '../../core/card';
import type { CardRef } from '../../core/move';
import type { Range, Span } from '../../core/place';
import { occurrences } from '../../core/reading';
import { nameKey } from '../../core/text';
import { offsetIn, spansOf } from '../../document';
import type { CardBlock, Scenario } from '../../document/syntax';
import type { Table } from '../../scenario/result';
import { stemOf } from '../project/keywords';
import { type Analysis, labelsOf, refsOf, type Scope, scopeAt, writtenNames } from '../project/scope';
import { keysOf } from '../project/card-index';
import { type BlockOf, type Cursor, cursorIn, holds, nameSpan, touches } from '../project/source';
import type { Position } from '../types';

export interface CardSymbol {
  readonly kind: 'card';
  readonly card: Card;
  readonly face: number;
}

/** Something with a name: it has a definition and references. */
export type Named =
  | CardSymbol
  | { readonly kind: 'label'; readonly name: string; readonly definition: Span; readonly of?: CardSymbol }
  | { readonly kind: 'keyword'; readonly keyword: Keyword };

/** A cursor in a section that has a game. */
export interface Spot extends Cursor {
  readonly scope: Scope;
  readonly table: Table;
}

export function spotAt(analysis: Analysis, position: Position): Spot | undefined {
  const scope = scopeAt(analysis, position.line);
  const cursor = scope && cursorIn(scope.section, position);
  return scope?.table && cursor && { ...cursor, scope, table: scope.table };
}

function cardNamed(key: string, table: Table): CardSymbol | undefined {
  const card = table.find(key);
  return card && { kind: 'card', card, face: Math.max(0, keysOf(card).indexOf(key)) };
}

function labelled({ name, span, card }: ReturnType<typeof labelsOf>[number], table: Table): Named {
  return { kind: 'label', name, definition: span, of: cardNamed(card.key, table) };
}

/** What a name in a scenario means, and the part of it that is that thing's name: `[Ember Dart copy]` names Ember Dart. */
export function meaningOf(ref: CardRef, block: BlockOf<Scenario>, table: Table): { named: Named; span: Span } | undefined {
  const span = nameSpan(block, ref);
  const label = labelsOf(block.content).find(({ name, card }) => card !== ref && nameKey(name) === ref.key);
  if (label) return { span, named: labelled(label, table) };
  const card = cardNamed(ref.key, table);
  if (card) return { span, named: card };
  const suffix = /\s+copy$/i.exec(ref.name)?.[0].length;
  const original = suffix === undefined ? undefined : cardNamed(nameKey(ref.name.slice(0, -suffix)), table);
  return original && { span: { ...span, end: span.end - (suffix ?? 0) }, named: original };
}

function inScenario(block: BlockOf<Scenario>, spot: Spot): { named: Named; span: Span } | undefined {
  const ref = refsOf(block.content).find(({ span }) => touches(span, spot));
  if (ref) return meaningOf(ref, block, spot.table);
  const label = labelsOf(block.content).find(({ span }) => touches(span, spot));
  return label && { span: label.span, named: labelled(label, spot.table) };
}

function inCard(content: CardBlock, spot: Spot): { named: Named; span: Span } | undefined {
  const { card, faces } = content;
  for (const [face, { name }] of faces.entries()) if (touches(name, spot)) return { span: name, named: { kind: 'card', card, face } };
  const point = offsetIn(content, spot.line, spot.column);
  if (!point) return undefined;
  const text = card.faces[point.face]?.text ?? '';
  const spanAt = (ranges: readonly Range[]): Span | undefined =>
    ranges
      .flatMap((range) => spansOf(content, { card, face: point.face, start: range.start, end: range.end }))
      .find((span) => touches(span, spot));
  const lower = text.toLowerCase();
  const quoted = [...text.matchAll(/["“]([^"“”]+)["”]/g)].map((found) => found[1] ?? '');
  const written = writtenNames(spot.scope).filter((name) => lower.includes(name.toLowerCase()));
  const names = [...card.faces.map((face) => face.name), ...quoted, ...written].sort((first, second) => second.length - first.length);
  for (const name of names) {
    const span = spanAt(
      spot.table.game.usesOfName(card, name, spot.table.keywords).filter((use) => use.face === point.face && !use.unsure),
    );
    const named = span && cardNamed(nameKey(name), spot.table);
    if (named) return { span, named };
  }
  const { keywords, game } = spot.table;
  const holding = keywords.filter(({ only, text }) => text !== '' && (only?.includes(card.name) ?? true));
  const own = game.definitionsIn?.(card).filter(({ text }) => text !== '') ?? [];
  // In the order in which the reader looks them up.
  for (const keyword of [...holding.filter(({ found }) => !found), ...own, ...holding]) {
    const span = spanAt(occurrences(text, stemOf(keyword)));
    if (span) return { span, named: { kind: 'keyword', keyword } };
  }
  return undefined;
}

/** The stem of a keyword's name, where its block declares it. */
export function stemSpan({ keyword, name }: { keyword: Keyword; name: Span }): Span {
  const start = name.start + keyword.name.indexOf(stemOf(keyword));
  return { line: name.line, start, end: start + stemOf(keyword).length };
}

export function namedAt(spot: Spot): { named: Named; span: Span } | undefined {
  const { block } = spot;
  if (holds(block, 'scenario')) return inScenario(block, spot);
  if (holds(block, 'card')) return inCard(block.content, spot);
  if (!holds(block, 'keyword') || !touches(block.content.name, spot)) return undefined;
  return { span: stemSpan(block.content), named: { kind: 'keyword', keyword: block.content.keyword } };
}

/** The card that a position is about: the one it names in a scenario, else the one whose block it is in. */
export function cardAt(spot: Spot): Card | undefined {
  if (holds(spot.block, 'card')) return spot.block.content.card;
  const named = namedAt(spot)?.named;
  return named?.kind === 'label' ? named.of?.card : named?.kind === 'card' ? named.card : undefined;
}
