// Builders for wording that bends the turn, the stack or the way a card is cast.
import type { Range } from '../../../core/place';
import { equal } from '../../../core/tree';
import {
  type Ability,
  type Action,
  type Amount,
  type Change,
  type Color,
  type Condition,
  type Cost,
  type Filter,
  type Happening,
  hasStep,
  type Mana,
  type Selector,
  type Step,
  type Test,
  type Zone,
} from '../../model';
import { type Draft, lazy } from '../draft';
import { SELF, type Scope, YOU } from '../scope';
import { amend, flat } from '../tree';
import { is, not } from '../vocabulary/words';
import { apply, applyToAny, rule } from './changes';
import { compared } from './conditions';
import { type Steps, stepsOf } from './control';
import { abilitiesIn } from './keywords';
import { controlledBy, type Description, withPaid } from './nouns';
import { located, within } from './verbs';

const MOST_SIDES = 100;

export const singleTarget = (): Test => ({ test: 'status', status: 'single-target' });
export function untargetable(this: Scope, spells: Description | null): Change {
  if (spells && (spells.zone !== 'stack' || !spells.plural)) this.unclear();
  return { change: 'untargetable', ...(spells && { by: { tests: spells.filter.tests } }) };
}
export const keepMana = (color: Color | null): Change => ({ change: 'keep-mana', ...(color && { color }) });
export const allCreatureTypes = (has: boolean): Change => ({
  change: 'types',
  types: [],
  subtypes: [],
  ...(has ? { everyCreatureType: true } : { replace: ['creature-types'] }),
});
export const handSize = (amount: Amount): Change => ({ change: 'hand-size', amount });

const count = (zone: Zone, tests: readonly Test[] = []): Amount => ({
  amount: 'count',
  of: { is: 'all', filter: { zones: [zone], tests } },
});
const none = (left: Amount): Condition => ({ if: 'compare', left, compare: '=', right: 0 });

export const emptyLibrary = (): Condition => none(count('deck', [{ test: 'owner', player: YOU }]));

export function retarget(this: Scope, what: Selector, how: 'change' | 'choose', to: Selector | null): Step {
  if (this.actor.is !== 'you') this.unclear();
  return this.step({ do: 'retarget', what: within(this, 'stack', what), how, ...(to && { to }) });
}

export function skip(this: Scope, next: (Step & { do: 'skip' })['next']): Step {
  return this.step({ do: 'skip', player: this.actor, next });
}

export function roll(this: Scope, sides: number): Step {
  return sides < 2 || sides > MOST_SIDES ? this.unclear() : this.step({ do: 'roll', player: this.actor, sides });
}

export function dieResult(this: Scope): Amount {
  return { amount: 'noted', note: this.noteOf(this.latest('roll') ?? this.unclear()) };
}

/** One row of a die-roll table (706.3). */
export const dieRow = lazy(function (this: Scope, least: number, most: number, draft: Draft<Steps>): Step {
  const left = dieResult.call(this);
  const then = this.mentions.branch(() => this.having({ passage: { steps: [] } }, () => stepsOf(this, draft)));
  const of: Condition[] = [
    { if: 'compare', left, compare: '>=', right: least },
    { if: 'compare', left, compare: '<=', right: Math.min(most, MOST_SIDES) },
  ];
  return this.step({ do: 'if', condition: { if: 'and', of }, then });
});

export function endTurn(this: Scope): Step {
  return this.step({ do: 'end-turn' });
}

export function muted(this: Scope, what: Selector, dying: unknown): Step {
  return this.kind === 'standing'
    ? applyToAny.call(this, what, [{ change: 'mute', ...(dying ? { dying: true } : {}) }], null)
    : this.unclear();
}

export function triggersAgain(this: Scope, what: Selector, cause: readonly Happening[] | null): Step {
  const permanents = this.kind === 'standing' && this.mentions.about(what)?.zone === 'field';
  // In "a Shaman or another Wizard you control" the last words may or may not reach back.
  return permanents && what.is !== 'union'
    ? apply.call(this, what, [{ change: 'trigger-again', ...(cause && { cause }) }], null)
    : this.unclear();
}

export function extraCombat(this: Scope, after: 'main' | 'combat' | null, main: unknown): Step {
  return this.step({ do: 'extra-combat', main: Boolean(main), ...(after && { after }) });
}

export function attackTax(this: Scope, mana: Mana, planeswalkers: unknown): Step {
  const defined = mana.join() === 'X' && typeof this.x === 'object' && this.x.amount !== 'x' ? this.x : undefined;
  if (mana.includes('X') && !defined) this.unclear();
  return apply.call(
    this,
    YOU,
    [{ change: 'attack-tax', mana: defined ? ['1'] : mana, times: defined ?? 1, planeswalkers: Boolean(planeswalkers) }],
    null,
  );
}

export function tappedForMana(this: Scope): Happening {
  return { on: 'tap-for-mana', who: this.subject ?? this.unclear() };
}

export function tapsForMana(this: Scope, what: Selector): Happening {
  if (this.actor.is === 'players' || (what.is === 'self' && this.actor.is === 'you')) return { on: 'tap-for-mana', who: what };
  const traits = this.mentions.about(what);
  if (what.is !== 'all' || !traits) this.unclear();
  return {
    on: 'tap-for-mana',
    who: this.mentions.describe({ is: 'all', filter: { tests: [...what.filter.tests, controlledBy(this.actor)] } }, traits),
  };
}

export function addProduced(this: Scope): Step {
  if (this.trigger?.events[0]?.on !== 'tap-for-mana') this.unclear();
  return this.step({ do: 'add-mana', player: this.actor, options: 'produced', times: 1 });
}

type Prevention = Extract<Change, { change: 'prevent' }>;

function preventionIn(scope: Scope, step: Step | undefined): Prevention {
  const [change, other] = step?.do === 'apply' ? step.changes : [];
  return change?.change === 'prevent' && !other && !change.also && !change.divertTo ? change : scope.unclear();
}

export function diverted(this: Scope, steps: Steps, to: Selector): Steps {
  amend(preventionIn(this, flat<Step>(steps).at(-1)), { divertTo: to });
  return steps;
}

export function gainForPrevented(this: Scope): Step[] {
  const step = this.passage.last?.steps.at(-1);
  amend(preventionIn(this, step), { also: [{ do: 'gain-life', at: this.at, player: YOU, amount: { amount: 'event' } }] });
  return [];
}

/** The steps that a permanent's replacement effect carries out. They cannot target, having no stack to do it on. */
function replacing(scope: Scope, draft: Draft<Steps>, eventAmount?: Amount): readonly Step[] {
  if (scope.kind !== 'standing') scope.unclear();
  const known = scope.steps.length;
  const { steps, targets } = scope.having({ kind: 'triggered', eventAmount }, () => scope.body(() => stepsOf(scope, draft)));
  return targets.length > 0 || scope.steps.slice(known).some((step) => scope.open.includes(step)) ? scope.unclear() : steps;
}

const whileSo = (scope: Scope, condition: Condition | null, step: Step): Step =>
  condition ? scope.step({ do: 'if', condition, then: [step] }) : step;

export const preventAnd = lazy(function (
  this: Scope,
  prevention: Draft<Step>,
  test: Draft<Condition | null>,
  also: Draft<Steps>,
  replaces = false,
): Step {
  const step = this.run(prevention);
  const condition = this.run(test);
  // "It" and "that creature" must have one thing to mean.
  if (step.do !== 'apply' || (step.to.is !== 'self' && step.to.is !== 'you' && step.to.is !== 'host')) this.unclear();
  const steps = replacing(this, also, { amount: 'event' });
  if (replaces && hasStep(steps, 'damage')) this.unclear();
  amend(preventionIn(this, step), { also: steps, ...(replaces && { replaces }) });
  return whileSo(this, condition, step);
});

export const replaceDraw = lazy(function (
  this: Scope,
  who: Draft<Selector>,
  extraOnly: unknown,
  test: Draft<Condition | null>,
  instead: Draft<Steps> | null,
  optional: boolean,
): Step {
  const player = this.run(who);
  if (player.is !== 'you' && (test || optional)) this.unclear();
  if (player.is !== 'you') this.mentions.name({ is: 'event', role: 'player' }, { kind: 'player', plural: false, nouns: [] });
  const condition = this.run(test);
  const steps = replacing(this, instead ?? []);
  const change: Change = { change: 'replace-draw', steps, ...(optional && { optional }), ...(extraOnly ? { extraOnly: true } : {}) };
  return whileSo(this, condition, apply.call(this, player, [change], null));
});

export function castAs(this: Scope, as: 'aura' | 'transformed', from: Zone, costs: readonly Cost[]): Ability[] {
  return [{ kind: 'alternative-cost', at: this.at, costs, from, as }];
}

export function onlyFromGraveyard(this: Scope): Ability[] {
  const {
    at,
    holder: { cost },
  } = this;
  return [
    { kind: 'alternative-cost', at, costs: [{ pay: 'mana', mana: cost ?? this.unclear() }], from: 'graveyard', exile: true },
    { kind: 'cast-only-if', at, condition: { if: 'matches', who: SELF, tests: [{ test: 'zone', zone: 'graveyard' }] } },
  ];
}

const stepsAt = ({ at }: Scope, ...actions: (Action & { note?: string })[]): Step[] => actions.map((action) => ({ ...action, at }));

/** The special action that exiles the card from the hand and marks it, and the cost for casting it from there on a later turn. */
function setAside(
  scope: Scope,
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

export function foretell(this: Scope, costs: readonly Cost[]): Ability[] {
  return setAside(this, 'foretold', [{ pay: 'mana', mana: ['2'] }], { if: 'turn', of: YOU }, costs, []);
}

export function plot(this: Scope, costs: readonly Cost[]): Ability[] {
  const emptyStack = none(count('stack', [{ test: 'ability', kinds: ['spell', 'activated', 'triggered'] }]));
  const asSorcery: Condition = { if: 'and', of: [{ if: 'turn', of: YOU, steps: ['main phase 1', 'main phase 2'] }, emptyStack] };
  return setAside(this, 'plotted', costs, asSorcery, [], [asSorcery]);
}

/** 702.62a. Nothing else that can be read takes a time counter off a card in exile, so the upkeep trigger leads to the last. */
export function suspend(this: Scope, turns: number, costs: readonly Cost[]): Ability[] {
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

export const isMonarch = (who: Selector): Condition => ({ if: 'monarch', who });
export const lastCounter = (counter: string, who: Selector): Happening => ({ on: 'last-counter', who, counter });
export const exploits = (who: Selector): Happening => ({ on: 'exploit', who });

export function exploit(this: Scope): Step {
  const filter: Filter = { zones: ['field'], tests: [{ test: 'type', type: 'creature' }, controlledBy(YOU)] };
  if (this.actor.is !== 'you' || this.kind !== 'triggered') this.unclear();
  return this.step({ do: 'sacrifice', player: YOU, what: { is: 'choice', filter, by: YOU, count: 1 }, exploit: true });
}

export const lifeFloor = (life: number): Change => ({ change: 'life-floor', life });
export const cantPay = ({ filter }: Description): Change => ({ change: 'cant-pay', sacrifices: filter });
export const crewBonus = (power: number, subtypes: readonly string[]): Change => ({ change: 'crew-bonus', power, subtypes });
export const gainBelow = (): Change => ({ change: 'gain', abilities: [], below: true });
export const everyPermanent = (): Selector => ({ is: 'all', filter: { zones: ['field'], tests: [] } });

export function gainActivated(this: Scope, of: Selector): Change {
  return this.kind === 'standing' && of.is !== 'choice' ? { change: 'gain-activated', of: located(this, of) } : this.unclear();
}

/** "The damage can't be prevented", of a spell's own. */
export function ownDamageStands(this: Scope): Step {
  return this.kind === 'spell' ? apply.call(this, SELF, [{ change: 'unpreventable' }], null) : this.unclear();
}

export function abilityCost(
  this: Scope,
  sources: Selector | null,
  keyword: string | null,
  mana: Mana,
  direction: 'more' | 'less',
  notMana: unknown,
): Step {
  if (mana.includes('X')) this.unclear();
  const text = keyword === null ? 'COST: ' : (this.parser.lexicon.name(`${keyword} `, 0)?.entry.text ?? '');
  const [way] = keyword && !text.includes(': ') ? abilitiesIn(this, text.replaceAll('COST', '{1}').replace(/\bN\b/g, '1')) : [];
  // "Dash costs you pay" are those of spells.
  if (way?.kind === 'alternative-cost' && keyword)
    return apply.call(
      this,
      { is: 'all', filter: { tests: [controlledBy(YOU), withPaid(keyword)] } },
      [{ change: 'cost', direction, mana, times: 1 }],
      null,
    );
  if (!/^(?:COST|Tap )[^.]*: /.test(text)) this.unclear();
  const change: Change = { change: 'ability-cost', direction, mana, ...(keyword && { keyword }), ...(notMana ? { notMana: true } : {}) };
  return apply.call(this, sources ?? { is: 'all', filter: { tests: [controlledBy(YOU)] } }, [change], null);
}

export function floored(this: Scope): Step[] {
  amend(this.latest('apply')?.changes.find((change) => change.change === 'ability-cost') ?? this.unclear(), { floor: true });
  return [];
}

/** "This effect doesn't remove ~". */
export function sparing(this: Scope): Step[] {
  const shields = (this.latest('apply')?.changes ?? []).flatMap((change) => (change.change === 'gain' ? change.abilities : []));
  if (!shields.some(({ kind }) => kind === 'protection')) this.unclear();
  for (const shield of shields) if (shield.kind === 'protection') amend(shield, { sparing: true });
  return [];
}

/** In 2012 a card that named itself as unable to be countered, with nothing after that, could not be by the rules either. */
export function uncounterable(this: Scope, { start }: Range, limited: unknown): Change[] {
  const named =
    this.subject?.is === 'self' &&
    this.source.text.endsWith("~ can't ", start) &&
    !/^this /i.test(this.source.typed({ start: start - 8, end: start - 7 }));
  return [rule('cant-be-countered'), ...(named && !limited ? [rule('outlasts-targets')] : [])];
}

export const ifPrevented = lazy(function (this: Scope, draft: Draft<Steps>): Step[] {
  const prevention = preventionIn(this, this.passage.last?.steps.at(-1));
  const { steps, targets } = this.having({ eventAmount: { amount: 'event' }, trigger: undefined }, () =>
    this.body(() => stepsOf(this, draft)),
  );
  if (targets.length > 0) this.unclear();
  amend(prevention, { also: [this.step({ do: 'if', condition: compared({ amount: 'event' }, ['>=', 1]), then: steps })] });
  return [];
});

export const entryToll = lazy(function (this: Scope, price: Draft<readonly Cost[]>, optional: unknown): Step {
  const costs = this.run<readonly Cost[]>(price);
  for (const mention of this.mentions.list) mention.secondary = true;
  return apply.call(this, SELF, [{ change: 'entry-toll', costs, ...(optional ? { optional: true } : {}) }], null);
});

/** "If a nontoken creature would enter and it wasn't cast". A token comes from no zone, and cannot be sent elsewhere. */
export function uncast(this: Scope, { filter }: Description): Selector {
  const cards = filter.tests.some((test) => equal(test, not(is('token'))));
  return cards ? { is: 'all', filter: { tests: [...filter.tests, not(is('cast'))] } } : this.unclear();
}

export function fuse(this: Scope): Ability[] {
  return [{ kind: 'alternative-cost', at: this.at, costs: [], manaCost: true, from: 'hand', handOnly: true, as: 'fused' }];
}

export function splice(this: Scope, { filter }: Description, costs: readonly Cost[]): Ability[] {
  return [{ kind: 'splice', at: this.at, onto: { tests: filter.tests }, costs }];
}

export function castNotAt(this: Scope, { filter }: Description): Ability[] {
  return [{ kind: 'cast-not-at', at: this.at, filter }];
}
