// What the grammar makes of wording. A tree says how the words hang together, and nothing of what they mean: trees are shared by
// all cards with that wording, while the meaning of "it" depends on the card and on what came before.

export class Node<T = unknown> {
  /** What lowering it gives. */
  declare readonly result: T;

  /** `kind` is the name that the grammar made it by, as in `b.destroy(what)`. */
  constructor(
    readonly kind: string,
    readonly parts: readonly unknown[],
  ) {}
}

/** A tree that lowers to a `T`. Numbers, words of the vocabulary and the like are their own meaning. */
export type Syntax<T> = Node<T> | (T extends readonly (infer Item)[] ? readonly Syntax<Item>[] : T);

type Maker = (...parts: unknown[]) => Node;

/** The grammar's `b`: a maker for each of these kinds of node. */
export function makersOf(kinds: readonly string[]): Record<string, Maker> {
  return Object.fromEntries(kinds.map((kind) => [kind, (...parts: unknown[]) => new Node(kind, parts)]));
}

/** Every node of a tree, outer ones first and from left to right. */
export function nodesIn(tree: unknown, found: Node[] = []): Node[] {
  if (tree instanceof Node) found.push(tree);
  const parts: unknown = tree instanceof Node ? tree.parts : tree;
  if (Array.isArray(parts)) for (const part of parts) nodesIn(part, found);
  return found;
}

export const holds = (tree: unknown, ...kinds: readonly string[]): boolean => nodesIn(tree).some(({ kind }) => kinds.includes(kind));

/** The nodes of a tree that come after some part of it. */
export function nodesAfter(tree: unknown, part: unknown): Node[] {
  const [all, last] = [nodesIn(tree), nodesIn(part).at(-1)];
  return last ? all.slice(all.lastIndexOf(last) + 1) : [];
}

/** The plain values among a node's own parts. */
export const leavesOf = ({ parts }: Node): unknown[] => parts.flat(3).filter((part) => !(part instanceof Node));
