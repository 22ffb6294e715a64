// What a whole tree is about, for words whose sense depends on that.
import { type Node, leavesOf, nodesIn } from './tree';

const COMBAT_KINDS = [
  'attacks',
  'playerAttacks',
  'attacksWithOthers',
  'attacksOnActor',
  'asAttacks',
  'cantAttack',
  'blocks',
  'blocksEitherWay',
  'blocking',
  'mustBlock',
  'extraBlocks',
  'beforeInCombat',
];
const COMBAT_LEAVES: readonly unknown[] = [
  'attacking',
  'blocking',
  'blocked',
  'unblocked',
  'beginning of combat',
  'declare attackers',
  'declare blockers',
  'end of combat',
];

const wordOf = (leaf: unknown): unknown => (typeof leaf === 'object' && leaf !== null && 'word' in leaf ? leaf.word : leaf);

const isOfCombat = (node: Node): boolean =>
  COMBAT_KINDS.includes(node.kind) ||
  (node.kind === 'dealsDamage' && node.parts[0] === true) ||
  leavesOf(node).some((leaf) => COMBAT_LEAVES.includes(wordOf(leaf)));

export const speaksOfCombat = (tree: unknown): boolean => nodesIn(tree).some(isOfCombat);

/** "X", or "{X}". */
export const isX = (node: Node): boolean => node.kind === 'x' || leavesOf(node).includes('X');

/** "If they do" or "if that player doesn't", and not "if you do". */
export const asksIfTheyDid = (test: unknown): boolean =>
  nodesIn(test).some(({ kind, parts }) => (kind === 'did' || kind === 'didNot') && parts[0] === true);
