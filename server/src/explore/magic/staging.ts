// What the plays that open a Magic sketch have in common.
import type { Ability } from '../../magic/model';
import { prop, type Prop, type Sketch } from '../sketch';
import type { Subject } from '../subject';

export const play = (...lines: string[]): Sketch => ({ props: [], lines });
export const onBsTurn = (...lines: string[]): Sketch => ({ ...play(...lines), start: 'B main phase 1' });

/** The subject's card on the battlefield, with the counters that it needs to pay its cost or to stay alive. */
export function inPlay({ card, frame }: Subject, abilities: readonly Ability[]): Prop {
  const face = card.faces[frame.face] ?? card.faces[0];
  const costs = abilities.flatMap((ability) => (ability.kind === 'activated' ? ability.costs : []));
  const [removed] = costs.flatMap((cost) =>
    cost.pay === 'step' && cost.step.do === 'remove-counters' ? (cost.step.counter ?? '+1/+1') : [],
  );
  const kind = removed ?? (face.toughness === '0' ? '+1/+1' : undefined);
  const [spent = 0] = costs.flatMap((cost) => (cost.pay === 'loyalty' && typeof cost.amount === 'number' ? -cost.amount : []));
  return prop(
    'A',
    'field',
    face.name,
    kind ? `5 ${kind} counters` : spent > Number(face.loyalty) ? `${spent} loyalty counters` : undefined,
  );
}

/** Tokens and energy, for a cost or a target that needs them. */
export const SUPPLIED = play('A casts [Stock Supplies]', 'resolve');
