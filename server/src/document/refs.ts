import type { CardRef, Player } from '../core/move';
import type { Span } from '../core/place';
import type { Scenario } from './syntax';

const isCardRef = (value: object): value is CardRef => 'kind' in value && value.kind === 'card' && 'key' in value;

/** A copy of some syntax with each card name in it replaced. */
export function mapRefs<T>(node: T, replace: (ref: CardRef) => CardRef): T {
  if (typeof node !== 'object' || node === null || 'start' in node) return node;
  if (Array.isArray(node)) return node.map((item: unknown) => mapRefs(item, replace)) as T;
  if (isCardRef(node)) return replace(node) as T;
  const copy = {} as T;
  for (const field in node) copy[field] = mapRefs(node[field], replace);
  return copy;
}

/** Each place where a scenario names a card or a label, in the order written. */
export function refsIn(scenario: Scenario): CardRef[] {
  const refs = new Set<CardRef>();
  mapRefs([scenario.setup, scenario.lines], (ref) => {
    refs.add(ref);
    return ref;
  });
  return [...refs].sort((a, b) => a.span.line - b.span.line || a.span.start - b.span.start);
}

/** Each place where a scenario names a player. */
export function playersIn(scenario: Scenario): { readonly player: Player; readonly span: Span }[] {
  const found: { player: Player; span: Span }[] = [];
  const visit = (node: unknown, line: Span): void => {
    if (typeof node !== 'object' || node === null || 'start' in node) return;
    if ('player' in node && node.player) found.push({ player: node.player as Player, span: line });
    for (const child of Object.values(node)) visit(child, line);
  };
  for (const line of [...scenario.setup, ...scenario.lines]) visit(line, line.span);
  return found;
}
