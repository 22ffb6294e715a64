// Abilities that say how, and for what, the card itself is cast.
import type { Ability, Amount, Change, Condition, Cost, Selector, Zone } from '../../model';
import { type Draft, lazy } from '../draft';
import { Scope, SELF } from '../scope';
import { flat } from '../tree';
import { costsFrom, own } from './abilities';
import { joined, paid } from './conditions';

export const additionalCost = lazy(function (
  this: Scope,
  optional: unknown,
  price: Draft<readonly Cost[]>,
  repeatable: unknown,
  less: Draft<Amount | null> = null,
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
  this: Scope,
  test: Draft<Condition | null>,
  price: Draft<readonly Cost[]>,
  from: Zone | null,
  exile: unknown,
  flash: unknown = null,
  less: Draft<Amount | null> = null,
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

export function printedCost(this: Scope, named?: Selector): Cost {
  const { mentions } = this;
  // "Its" could be that of anything else that has been named.
  if (!named && mentions.find((mention) => mention.kind !== 'player' && mentions.origin(mention)?.is !== 'self')) this.unclear();
  return { pay: 'mana', mana: this.holder.cost ?? this.unclear() };
}

export function castOnlyIf(this: Scope, conditions: readonly Condition[]): Ability[] {
  return [{ kind: 'cast-only-if', at: this.at, condition: joined('and', conditions) }];
}

export const morph = lazy(function (
  this: Scope,
  hidden: Draft<readonly Ability[] | null>,
  counter: unknown,
  price: Draft<readonly Cost[]>,
): Ability[] {
  const scope = own(this, 'activated');
  const costs = costsFrom(scope, price);
  return scope.x
    ? scope.unclear()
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
export function escapes(this: Scope, changes: Change | readonly (Change | readonly Change[])[]): Ability[] {
  return [{ kind: 'static', at: this.at, while: paid('escape'), to: SELF, changes: flat<Change>([changes]) }];
}
