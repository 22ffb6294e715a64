import { type Area, type Body, holdsRef, type Step } from '../../model';
import { includesSelf, SELF } from '../syntax/nodes/cards';
import { matches } from '../syntax/nodes/conditions';
import { inArea } from '../syntax/nodes/filters';

export const UNION_HOMES: readonly Area[] = ['monster', 'spell-trap'];

/** An older Union's "equip this card to X, OR unequip it" is today's two choices: each works from its own zone, and the first targets. */
export function unionChoices({ steps: [only, more], targets }: Body): Body[] | undefined {
  if (more || targets.length > 0 || only?.action.do !== 'either') return undefined;
  const [[equip] = [], [unequip] = [], other] = only.action.options;
  if (other || equip?.action.do !== 'equip' || unequip?.action.do !== 'special-summon') return undefined;
  const { cards, to } = equip.action;
  if (!includesSelf(cards) || !holdsRef('cards', unequip.action.cards, 'self') || !('min' in to)) return undefined;
  const choice = (from: Area, step: Step, chosen: Body['targets']): Body => ({
    at: step.at,
    condition: matches(SELF, inArea([from])),
    limits: [],
    costs: [],
    targets: chosen,
    steps: [step],
  });
  return [
    choice('monster', { ...equip, action: { ...equip.action, to: { ref: 'target', group: 0, recheck: true } } }, [
      { at: equip.at, cards: to },
    ]),
    choice('spell-trap', unequip, []),
  ];
}
