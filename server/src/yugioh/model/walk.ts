// The one way to look through a piece of model.
import type { Area, Cards, Ref } from './query';
import { type Nodes, SHAPES, type Shape, type Sort } from './shapes';

/** A node, none, or lists of them. */
export type Many<Node> = Node | undefined | readonly Many<Node>[];

/** A plain number, side or `indefinite` holds nothing, and is not visited. */
export type Visited<S extends Sort> = Extract<Nodes[S], object>;

/** A test for each sort of node that is of interest. `ref` sees those `cards` that are references. */
export type Visitor = { readonly [S in Sort]?: (node: Visited<S>) => unknown } & { readonly ref?: (ref: Ref) => unknown };

/** The shapes see to it that each function is given only nodes of its own sort. */
type BySort<Result> = Readonly<Record<Sort, (node: object) => Result>>;

function visit(place: Sort | Shape, value: unknown, visitor: Visitor): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value)) {
    for (const item of value) if (visit(place, item, visitor)) return true;
    return false;
  }
  if (typeof place === 'string' && (visitor as Partial<BySort<unknown>>)[place]?.(value)) return true;
  if (place === 'cards' && 'ref' in value && visitor.ref?.(value as Ref)) return true;
  const shape = typeof place === 'string' ? (SHAPES as BySort<Shape>)[place](value) : place;
  for (const field in shape) if (visit(shape[field] as Sort | Shape, value[field as keyof object], visitor)) return true;
  return false;
}

/** Shows the visitor these nodes and all within them, parents first. It stops at the first test that passes, and says whether one did. */
export function walk<S extends Sort>(sort: S, nodes: Many<Nodes[S]>, visitor: Visitor): boolean {
  return visit(sort, nodes, visitor);
}

/** Every node of the `wanted` sort, among these or within them. */
export function nodesIn<S extends Sort, Wanted extends Sort>(sort: S, nodes: Many<Nodes[S]>, wanted: Wanted): Visited<Wanted>[] {
  const found: Visited<Wanted>[] = [];
  walk(sort, nodes, { [wanted]: (node: Visited<Wanted>) => void found.push(node) });
  return found;
}

/** Whether these nodes hold one of the named references, or with none named, any reference. */
export function holdsRef<S extends Sort>(sort: S, nodes: Many<Nodes[S]>, ...names: readonly Ref['ref'][]): boolean {
  return walk(sort, nodes, { ref: ({ ref }) => names.length === 0 || names.includes(ref) });
}

/** Whether these nodes speak of cards in an area that passes the test. */
export function namesArea<S extends Sort>(sort: S, nodes: Many<Nodes[S]>, test: (area: Area) => boolean): boolean {
  return walk(sort, nodes, { trait: (trait) => trait.is === 'in' && trait.areas.some(test) });
}

export function holdsPick<S extends Sort>(sort: S, nodes: Many<Nodes[S]>, pick: Exclude<Cards, Ref>['pick']): boolean {
  return walk(sort, nodes, { cards: (cards) => 'pick' in cards && cards.pick === pick });
}

/** Whether these nodes speak of the cards that one step acted on. */
export function holdsResult<S extends Sort>(sort: S, nodes: Many<Nodes[S]>, id: number): boolean {
  return walk(sort, nodes, { ref: (ref) => ref.ref === 'result' && ref.of === id });
}

/** Whether these nodes hold a reference to anything but this card. */
export function holdsOtherRef<S extends Sort>(sort: S, nodes: Many<Nodes[S]>): boolean {
  return walk(sort, nodes, { ref: ({ ref }) => ref !== 'self' });
}
