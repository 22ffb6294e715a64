// What the keywords that set a card aside, or cast it as something else, stand for.
import type { Ability, Action, Amount, Condition, Cost, Selector, Step, Test, Zone } from '../../model';
import type { Description } from './nouns';
import { AbilityScope, SELF, YOU } from './scope';

const count = (zone: Zone, tests: readonly Test[] = []): Amount => ({
  amount: 'count',
  of: { is: 'all', filter: { zones: [zone], tests } },
});

const none = (left: Amount): Condition => ({ if: 'compare', left, compare: '=', right: 0 });

export const emptyLibrary = (): Condition => none(count('deck', [{ test: 'owner', player: YOU }]));

export function castAs(this: AbilityScope, as: 'aura' | 'transformed', from: Zone, costs: readonly Cost[]): Ability[] {
  return [{ kind: 'alternative-cost', at: this.at, costs, from, as }];
}

export function onlyFromGraveyard(this: AbilityScope): Ability[] {
  const {
    at,
    holder: { cost },
  } = this;
  return [
    { kind: 'alternative-cost', at, costs: [{ pay: 'mana', mana: cost ?? this.unclear('cost') }], from: 'graveyard', exile: true },
    { kind: 'cast-only-if', at, condition: { if: 'matches', who: SELF, tests: [{ test: 'zone', zone: 'graveyard' }] } },
  ];
}

const stepsAt = ({ at }: AbilityScope, ...actions: (Action & { note?: string })[]): Step[] => actions.map((action) => ({ ...action, at }));

/** The special action that exiles the card from the hand and marks it, and the cost for casting it from there on a later turn. */
function setAside(
  scope: AbilityScope,
  mark: string,
  price: readonly Cost[],
  when: Condition,
  costs: readonly Cost[],
  castWhen: readonly Condition[],
): Ability[] {
  const { at } = scope;
  const exiled: Selector = { is: 'noted', note: mark };
  const steps = stepsAt(
    scope,
    { do: 'move', what: SELF, to: 'banished', note: mark },
    { do: 'mark', what: exiled, mark },
    { do: 'mark', what: exiled, mark: 'newly exiled', thisTurn: true },
  );
  const onlyIf: Condition = {
    if: 'and',
    of: [{ if: 'marked', mark }, { if: 'not', of: { if: 'marked', mark: 'newly exiled' } }, ...castWhen],
  };
  return [
    { kind: 'activated', at, zone: 'hand', special: 'any-time', costs: price, onlyIf: when, body: { targets: [], steps } },
    { kind: 'alternative-cost', at, costs, from: 'banished', onlyIf },
  ];
}

export function foretell(this: AbilityScope, costs: readonly Cost[]): Ability[] {
  return setAside(this, 'foretold', [{ pay: 'mana', mana: ['2'] }], { if: 'turn', of: YOU }, costs, []);
}

export function plot(this: AbilityScope, costs: readonly Cost[]): Ability[] {
  const emptyStack = none(count('stack', [{ test: 'ability', kinds: ['spell', 'activated', 'triggered'] }]));
  const asSorcery: Condition = { if: 'and', of: [{ if: 'turn', of: YOU, steps: ['main phase 1', 'main phase 2'] }, emptyStack] };
  return setAside(this, 'plotted', costs, asSorcery, [], [asSorcery]);
}

/** 702.62a. Nothing else that can be read takes a time counter off a card in exile, so the upkeep trigger leads to the last. */
export function suspend(this: AbilityScope, turns: number, costs: readonly Cost[]): Ability[] {
  const { at } = this;
  const left: Amount = { amount: 'counters', counter: 'time', on: SELF };
  const hasty: Action = {
    do: 'apply',
    to: { is: 'noted', note: 'spell' },
    duration: { until: 'you-lose-control' },
    changes: [{ change: 'gain', abilities: [{ kind: 'keyword', at, keyword: 'haste' }] }],
  };
  const play = stepsAt(
    this,
    { do: 'cast', player: YOU, what: SELF, costs: [], note: 'spell' },
    ...(this.holder.types?.includes('creature') ? [hasty] : []),
  );
  const last = stepsAt(this, { do: 'reflexive', body: { targets: [], steps: stepsAt(this, { do: 'may', player: YOU, steps: play }) } });
  const tick = stepsAt(
    this,
    { do: 'remove-counters', on: SELF, counter: 'time', count: 1 },
    { do: 'if', condition: none(left), then: last },
  );
  const exile = stepsAt(this, { do: 'move', what: SELF, to: 'banished', arrival: { counters: [{ counter: 'time', count: turns }] } });
  return [
    { kind: 'activated', at, zone: 'hand', special: 'as-cast', costs, body: { targets: [], steps: exile } },
    {
      kind: 'triggered',
      at,
      zone: 'banished',
      trigger: { events: [{ on: 'step', step: 'upkeep', of: YOU }] },
      condition: { if: 'not', of: none(left) },
      body: { targets: [], steps: tick },
    },
  ];
}

export function fuse(this: AbilityScope): Ability[] {
  return [{ kind: 'alternative-cost', at: this.at, costs: [], manaCost: true, from: 'hand', handOnly: true, as: 'fused' }];
}

export function splice(this: AbilityScope, { filter }: Description, costs: readonly Cost[]): Ability[] {
  return [{ kind: 'splice', at: this.at, onto: { tests: filter.tests }, costs }];
}

export function castNotAt(this: AbilityScope, { filter }: Description): Ability[] {
  return [{ kind: 'cast-not-at', at: this.at, filter }];
}
