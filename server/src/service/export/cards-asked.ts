import type { Card } from '../../core/card';
import type { Table } from '../../scenario/result';
import { playSafely } from '../check/scenarios';
import { refsOf } from '../project/scope';
import type { Picked } from '../views/tree';

/** The cards that a scenario names, in the order written, and any other that playing it looks up. */
export function cardsAsked({ block, table }: Picked): Card[] {
  const asked = new Set<Card>();
  const find: Table['find'] = (key) => {
    const card = table.find(key);
    if (card) asked.add(card);
    return card;
  };
  for (const { key } of refsOf(block.content)) find(key);
  playSafely(block.content, { ...table, find });
  return [...asked];
}
