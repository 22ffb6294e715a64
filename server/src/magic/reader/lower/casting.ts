// Abilities that say how, and for what, the card itself is cast.
import type { Ability, Amount, Change, Condition, Cost, Selector, Step, Trigger, Zone } from '../../model';
import { type Syntax } from '../syntax/tree';
import { lazy } from './lazy';
import { AbilityScope, SELF } from './scope';
import { amend, flat } from './steps';
import { costsFrom, own } from './abilities';
import { joined, paid, untrue } from './conditions';
import { unbracketed } from '../syntax/spelling';

export const additionalCost = lazy(function (
  this: AbilityScope,
  optional: unknown,
  price: Syntax<readonly Cost[]>,
  repeatable: unknown,
  less: Syntax<Amount | null> = null,
): Ability[] {
  const costs = costsFrom(this, price);
  const discount = this.run(less);
  for (const mention of this.mentions.list) mention.secondary = true;
  return [
    {
      kind: 'additional-cost',
      at: this.at,
      costs,
      optional: Boolean(optional),
      ...(repeatable ? { repeatable: true } : {}),
      ...(discount !== null && { discount }),
      ...(optional ? { keyword: 'additional cost' } : {}),
    },
  ];
});

export const alternativeCost = lazy(function (
  this: AbilityScope,
  test: Syntax<Condition | null>,
  price: Syntax<readonly Cost[]>,
  from: Zone | null,
  exile: unknown,
  flash: unknown = null,
  less: Syntax<Amount | null> = null,
): Ability[] {
  const scope = own(this, 'activated');
  const onlyIf = scope.run(test);
  const costs = costsFrom(scope, price);
  const discount = scope.run(less);
  return [
    {
      kind: 'alternative-cost',
      at: this.at,
      keyword: 'alternative cost',
      costs,
      from: from ?? 'hand',
      ...(from === 'hand' && { handOnly: true }),
      ...(onlyIf && { onlyIf }),
      ...(exile ? { exile: true } : {}),
      ...(flash ? { flash: true } : {}),
      ...(discount !== null && { discount }),
    },
  ];
});

export function printedCost(this: AbilityScope, named?: Selector): Cost {
  const { mentions } = this;
  // "Its" could be that of anything else that has been named.
  if (!named && mentions.find((mention) => mention.kind !== 'player' && mentions.origin(mention)?.is !== 'self')) this.unclear('pronoun');
  return { pay: 'mana', mana: this.holder.cost ?? this.unclear('cost') };
}

export function castOnlyIf(this: AbilityScope, conditions: readonly Condition[]): Ability[] {
  return [{ kind: 'cast-only-if', at: this.at, condition: joined('and', conditions) }];
}

export const morph = lazy(function (
  this: AbilityScope,
  hidden: Syntax<readonly Ability[] | null>,
  counter: unknown,
  price: Syntax<readonly Cost[]>,
): Ability[] {
  const scope = own(this, 'activated');
  const costs = costsFrom(scope, price);
  return scope.x
    ? scope.unclear('no-x')
    : [
        {
          kind: 'morph',
          at: scope.at,
          costs,
          hidden: this.run<readonly Ability[] | null>(hidden) ?? [],
          ...(counter ? { counter: true } : {}),
        },
      ];
});

/** "~ escapes with a +1/+1 counter on it" (702.138c). */
export function escapes(this: AbilityScope, changes: Change | readonly (Change | readonly Change[])[]): Ability[] {
  return [{ kind: 'static', at: this.at, while: paid('escape'), to: SELF, changes: flat<Change>([changes]) }];
}

/** A line with words in square brackets is read both ways, and the cost that was paid picks one reading (702.148a). */
export function cleaved(this: AbilityScope): Ability[] {
  if (!this.cleaves || this.kind !== 'spell' || this.depth > 0 || this.steps.length > 0) this.unclear('keyword-not-played');
  const reading = (cut: boolean, onlyIf: Condition): Step[] => {
    const [first, passage] = [this.targets.length, { steps: [] }];
    const abilities = this.having({ source: unbracketed(this.source, cut), passage }, () => this.read('Line'));
    if (abilities.length > 0 || this.modes || this.targets.slice(first).some((target) => target.onlyIf)) this.unclear('keyword-not-played');
    for (const target of this.targets.slice(first)) amend(target, { onlyIf });
    this.mentions.forget(passage.steps);
    this.mentions.list = [];
    return passage.steps;
  };
  const condition = untrue(paid('cleave'));
  this.passage.steps.push(this.step({ do: 'if', condition, then: reading(false, condition), else: reading(true, paid('cleave')) }));
  return [];
}

/** Flash, at the price of the permanent if the card needed it. */
export function rushed(this: AbilityScope, trigger: Trigger): Ability[] {
  const { at } = this;
  const sacrifice: Step = { do: 'sacrifice', at, player: { is: 'controller', of: SELF }, what: SELF };
  const steps: Step[] = [{ do: 'later', at, trigger, body: { targets: [], steps: [sacrifice] } }];
  return [
    { kind: 'static', at, to: SELF, changes: [{ change: 'as-though-flash', counts: 'own flash' }] },
    { kind: 'static', at, to: SELF, while: paid('own flash'), changes: [{ change: 'as-enters', steps }] },
  ];
}
