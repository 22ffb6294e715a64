import type { Range } from '../../../core/place';
import {
  type Ability,
  type Amount,
  type Change,
  type Condition,
  type Cost,
  hasSelector,
  hasStep,
  type ModelPart,
  type Selector,
  someNode,
  type StaticAbility,
  type Status,
  type Step,
  type Trigger,
  usesX,
  type Zone,
} from '../../model';
import { type Draft, lazy } from '../draft';
import { gated } from '../levels';
import { Scope, SELF, YOU } from '../scope';
import { losesItsType } from '../slips';
import { flat, nested } from '../tree';
import { CASTING_KEYWORDS } from '../vocabulary/keywords';
import { ABILITY_WORDS } from '../vocabulary/words';
import { whether } from './amounts';
import { joined, marked, paid, turnOf, untrue } from './conditions';
import type { Description } from './nouns';
import { self } from './references';
import { nextStep } from './triggers';
import { mark } from './verbs';

type Text = Draft<readonly Step[]>;

/** An instant's lines share one scope, so an ability of another kind on it gets its own. */
function own(scope: Scope, kind: Scope['kind']): Scope {
  const own = scope.kind === 'spell' ? new Scope(scope.source, scope.holder, scope.parser, scope.depth) : scope;
  own.kind = kind;
  own.x = undefined;
  return own;
}

/** Changes that mean something only as a static ability, and those that are a mistake without a duration. */
const STANDING_ONLY: readonly Change['change'][] = [
  'enters-tapped',
  'enters-with',
  'as-enters',
  'enters-as-copy',
  'discard-into-exile',
  'entry-toll',
  'badge',
];
const NEEDS_DURATION: readonly Change['change'][] = [
  'attack-tax',
  'player-rule',
  'cant-cast',
  'keep-mana',
  'prevent',
  'alter-damage',
  'cost',
  'playable',
  'extra-lands',
  'unpreventable',
  'as-though-flash',
  'any-mana',
  'ability-cost',
  'life-floor',
  'cant-pay',
  'must-block',
  'alter-counters',
];

function needsDuration(change: Change, to: Selector): boolean {
  if (change.change === 'redirect') return change.from !== 'field' || change.to !== undefined;
  if (change.change !== 'rule') return NEEDS_DURATION.includes(change.change);
  return (
    change.rule === 'cant-be-regenerated' ||
    change.rule === 'doesnt-untap' ||
    change.rule === 'assigns-no-damage' ||
    (change.rule === 'cant-be-countered' && to.is !== 'target')
  );
}

/** In "it gets +1/+1 until end of turn. It also gains flying", the duration may or may not reach forward. */
function followsTimed(scope: Scope, step: Step & { do: 'apply' }): boolean {
  if (step.changes.some(({ change }) => change === 'types' || change === 'control')) return false;
  const changed = scope.mentions.mentionOf(step.to);
  return scope.steps.some(
    (other) =>
      other.do === 'apply' &&
      other.duration.until !== 'forever' &&
      (other.to === step.to ||
        (step.to.is === 'self' && other.to.is === 'self') ||
        (changed && scope.mentions.mentionOf(other.to) === changed)),
  );
}

/** Refuses instructions that hold what only a static ability can. */
function checkInstructions(scope: Scope, steps: readonly Step[]): void {
  for (const step of steps) {
    if (step.do !== 'apply') continue;
    const open = scope.open.includes(step);
    const others = !open && step.to.is === 'all';
    const wrong = step.changes.some(
      (change) =>
        (STANDING_ONLY.includes(change.change) && !(others && change.change === 'enters-tapped')) ||
        (open && needsDuration(change, step.to)),
    );
    // "When ~ enters, creatures you control have flying" is probably meant as a static ability.
    const stative = open && step.to.is === 'all' && scope.source.wording(step.at).includes(' have ');
    if (
      wrong ||
      stative ||
      losesItsType(scope, step) ||
      (open && followsTimed(scope, step)) ||
      (scope.kind === 'spell' && step.to.is === 'self')
    )
      scope.having({ at: step.at }, () => scope.unclear());
  }
}

function bodyFrom(scope: Scope, text: Text): ReturnType<Scope['bodyOf']> {
  const body = scope.bodyOf(scope.run<readonly Step[]>(text));
  // Targets are chosen before an X that is picked as the ability resolves.
  if (scope.x && scope.latest('pay')?.picksX && someNode(body.targets, { amount: (amount) => amount === scope.x })) scope.unclear();
  checkInstructions(scope, scope.open);
  checkInstructions(scope, scope.steps);
  return body.steps.length === 0 && !body.modes ? scope.unclear() : body;
}

/** Builds costs, in which an X is the player's to choose. */
function costsFrom(scope: Scope, draft: Draft<readonly Cost[]>): readonly Cost[] {
  const costs = scope.having({ x: { amount: 'x' }, paying: true }, () => scope.run<readonly Cost[]>(draft));
  if (usesX(costs)) scope.x = { amount: 'x' };
  return costs;
}

/** Today, moving a card to or from a library keeps an ability from being a mana ability (605.1a). In 2012 it did not, and no named rule says which. */
const usesLibrary = (part: ModelPart): boolean =>
  hasStep(part, 'draw', 'mill', 'surveil', 'search') ||
  hasSelector(part, 'top') ||
  someNode(part, { step: (step) => step.do === 'move' && step.to === 'deck' });

export const activated = lazy(function (this: Scope, price: Draft<readonly Cost[]>, text: Text): Ability[] {
  const scope = own(this, 'activated');
  const costs = costsFrom(scope, price);
  // What was paid is "the sacrificed creature" or "the exiled card"; only the card itself goes on being "it".
  for (const mention of scope.mentions.list) mention.secondary = scope.mentions.origin(mention)?.is !== 'self';
  const body = bodyFrom(scope, text);
  const { riders } = scope;
  const zone = scope.selfZone ?? 'field';
  if (riders.oncePerTurn || riders.while || (zone === 'field' && this.kind === 'spell')) scope.unclear();
  const mana =
    scope.steps.some((step) => step.do === 'add-mana') && body.targets.length === 0 && !costs.some((cost) => cost.pay === 'loyalty');
  if (mana && usesLibrary([costs, body.steps.filter((step) => step.do !== 'later')])) scope.unclear();
  return [{ kind: 'activated', at: scope.at, zone, costs, body, ...(mana && { mana }), ...riders }];
});

/** Whether the event is the card's own casting, discarding or arrival somewhere other than from or to the battlefield. */
function aboutItself({ events }: Trigger): boolean[] {
  return events.map((event) =>
    event.on === 'move'
      ? event.who.is === 'self' && event.from !== 'field' && event.to !== 'field'
      : 'what' in event && event.what?.is === 'self' && event.on !== 'sacrifice',
  );
}

export const triggered = lazy(function (this: Scope, opening: Draft<Trigger>, test: Draft<Condition | null>, text: Text): Ability[] {
  const scope = own(this, 'triggered');
  const trigger = scope.run(opening);
  const from = trigger.events.some((event) => event.on === 'cast' && event.what?.is === 'self') ? scope.selfZone : undefined;
  if (from) {
    if (trigger.events.length > 1 || scope.riders.while) scope.unclear();
    scope.riders = { ...scope.riders, while: { if: 'cast', from: from === 'hand' || from === 'graveyard' ? from : scope.unclear() } };
  }
  const aboutSpell = trigger.events.every(
    (event) =>
      (event.on === 'move' && event.to === 'field' && event.who.is === 'self') || (event.on === 'cast' && event.what?.is === 'self'),
  );
  if (scope.holder.hasX && aboutSpell) scope.x = { amount: 'x' };
  const condition = scope.run(test);
  scope.asked = condition ?? undefined;
  const body = bodyFrom(scope, text);
  const { oncePerTurn, while: during } = scope.riders;
  const itself = aboutItself(trigger);
  const zone = itself.every(Boolean) ? undefined : (scope.selfZone ?? 'field');
  if (Object.keys(scope.riders).some((key) => key !== 'oncePerTurn' && key !== 'while') || (zone === 'field' && this.kind === 'spell'))
    scope.unclear();
  const ability = (events: Trigger['events'], from?: Zone): Ability => ({
    kind: 'triggered',
    at: scope.at,
    zone: from,
    trigger: events === trigger.events ? trigger : { ...trigger, events },
    while: during,
    condition: condition ?? undefined,
    oncePerTurn,
    body,
  });
  if (zone === undefined || !itself.includes(true)) return [ability(trigger.events, zone)];
  const those = (own: boolean): Trigger['events'] => trigger.events.filter((_, index) => itself[index] === own);
  return [ability(those(true)), ability(those(false), zone)];
});

export const chapters = lazy(function (this: Scope, numbers: readonly number[], text: Text): Ability[] {
  const scope = own(this, 'triggered');
  const body = bodyFrom(scope, text);
  return numbers.map((chapter) => ({
    kind: 'triggered',
    at: scope.at,
    zone: 'field',
    chapter,
    body,
    trigger: { events: [{ on: 'counters', who: SELF, counter: 'lore', reaching: chapter }] },
  }));
});

const whileCast = (change: Change): boolean =>
  ['cost', 'as-though-flash', 'playable', 'unpreventable'].includes(change.change) ||
  (change.change === 'rule' && (change.rule === 'cant-be-countered' || change.rule === 'outlasts-targets'));
const anywhere = (change: Change): boolean =>
  whileCast(change) || STANDING_ONLY.includes(change.change) || (change.change === 'redirect' && change.from !== 'field');

const worksOnSpell = (ability: Ability): boolean =>
  ability.kind === 'keyword'
    ? CASTING_KEYWORDS.includes(ability.keyword)
    : ability.kind === 'triggered' && !ability.zone && ability.trigger.events.every(({ on }) => on === 'cast');
const worksOffField = (ability: Ability): boolean =>
  worksOnSpell(ability) ||
  ability.kind.endsWith('-cost') ||
  ((ability.kind === 'activated' || ability.kind === 'triggered') && ability.zone !== 'field');

/** "~ has flash as long as…" works while the card is cast (113.6e). With anything more in it, its zone is in doubt. */
function givesToSpell(scope: Scope, changes: readonly Change[]): boolean {
  if (scope.selfZone || !changes.some((change) => change.change === 'gain' && change.abilities.some(worksOffField))) return false;
  return changes.every((change) => change.change === 'gain' && change.abilities.every(worksOnSpell)) || scope.unclear();
}

const EARLY: readonly Change['change'][] = ['control', 'types', 'lose-type', 'colors', 'gain', 'lose', 'base', 'boost'];
const asksSize = (part: ModelPart): boolean =>
  someNode(part, {
    test: (test) => test.test === 'stat' && test.stat !== 'mana-value',
    amount: (amount) => amount.amount === 'stat' && amount.stat !== 'mana-value',
  });

/** "As long as ~ isn't on the battlefield": an ability that says where it does not work works everywhere else (113.6c). */
const rulesOutField = (condition: Condition): boolean =>
  condition.if === 'not' &&
  someNode(condition, {
    filter: ({ zones, tests: [only, more] }) => zones?.join() === 'field' && only?.test === 'among' && only.who.is === 'self' && !more,
  });

/** A static ability is worded as an instruction with no duration, perhaps under a condition. */
function staticsOf(scope: Scope, step: Step, conditions: readonly Condition[]): StaticAbility[] {
  if (step.do === 'if') {
    const branch = (steps: readonly Step[], condition: Condition): StaticAbility[] =>
      steps.flatMap((each) => staticsOf(scope, each, [...conditions, condition]));
    return [...branch(step.then, step.condition), ...branch(step.else ?? [], untrue(step.condition))];
  }
  if (step.do !== 'apply' || !scope.open.includes(step) || step.note) return scope.having({ at: step.at }, () => scope.unclear());
  const { to, changes } = step;
  // Power and toughness are settled after the layers that would ask about them (613.1), which no designer means.
  if (changes.some(({ change }) => EARLY.includes(change)) && asksSize([to, conditions])) scope.unclear();
  if (losesItsType(scope, step)) scope.unclear();
  const onSelf = to.is === 'self';
  const defining =
    onSelf &&
    conditions.length === 0 &&
    scope.holder.types !== undefined &&
    changes.every(
      (change) =>
        change.change === 'colors' ||
        'everyCreatureType' in change ||
        (change.change === 'base' && scope.source.text.includes(' equal to ')),
    );
  const roams = onSelf && (changes.every(anywhere) || conditions.some(rulesOutField) || givesToSpell(scope, changes));
  const zone = defining || roams ? undefined : (scope.selfZone ?? 'field');
  const during = conditions.length > 0 && { while: joined('and', conditions) };
  return [{ kind: 'static', at: scope.at, ...(zone && { zone }), ...during, to, changes, ...(defining && { defining }) }];
}

const aboutCasting = (step: Step): boolean =>
  step.do === 'if'
    ? !step.else && step.then.every(aboutCasting)
    : step.do === 'apply' &&
      step.to.is === 'self' &&
      step.changes.every(
        (change) => anywhere(change) || change.change === 'colors' || (change.change === 'gain' && change.abilities.every(worksOnSpell)),
      );

/** A line with no cost or trigger: static abilities on a permanent, instructions on an instant or sorcery. */
export const plainLine = lazy(function (this: Scope, text: Text): Ability[] {
  if (this.kind === 'standing' && this.holder.hasX && / enters with /.test(this.source.text)) this.x = { amount: 'x' };
  const first = this.steps.length;
  const steps = this.run<readonly Step[]>(text);
  if (Object.keys(this.riders).length > 0) this.unclear();
  if (this.kind === 'standing') return steps.length === 0 ? this.unclear() : flat<Ability>(steps.map((step) => staticsOf(this, step, [])));
  const standing = steps.filter(aboutCasting);
  if (standing.length === 0) {
    checkInstructions(this, this.steps.slice(first));
    return [];
  }
  this.passage.steps.splice(0, Infinity, ...steps.filter((step) => !standing.includes(step)));
  checkInstructions(
    this,
    this.steps.slice(first).filter((step) => !nested(standing).includes(step)),
  );
  if (this.passage.steps.length === 0) this.mentions.list = [];
  return standing.flatMap((step) => staticsOf(this, step, []));
});

export const asEnters = lazy(function (this: Scope, text: Text): Ability[] {
  const scope = own(this, 'triggered');
  self.call(scope);
  scope.entering = true;
  const { steps, targets, modes } = bodyFrom(scope, text);
  // A sentence of its own with no duration is a static ability, which would also hold for a permanent in the setup.
  if (targets.length > 0 || modes || steps.some((step) => scope.open.includes(step))) scope.unclear();
  return [{ kind: 'static', at: scope.at, to: SELF, changes: [{ change: 'as-enters', steps }] }];
});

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

export function printedCost(this: Scope): Cost {
  const { mentions } = this;
  // "Its" could be that of anything else that has been named.
  if (mentions.find((mention) => mention.kind !== 'player' && mentions.origin(mention)?.is !== 'self')) this.unclear();
  return { pay: 'mana', mana: this.holder.cost ?? this.unclear() };
}

export function castOnlyIf(this: Scope, conditions: readonly Condition[]): Ability[] {
  return [{ kind: 'cast-only-if', at: this.at, condition: joined('and', conditions) }];
}

export function enchant(this: Scope, described: Description | null, players?: 'any' | 'opponent'): Ability[] {
  if (described && described.zone !== 'field') this.unclear();
  const target = { at: this.at, slot: 0, count: 1, ...(described && { filter: described.filter }), ...(players && { players }) };
  return [{ kind: 'enchant', at: this.at, keyword: 'enchant', target }];
}

export function rider(this: Scope, riders: readonly Scope['riders'][]): Step[] {
  for (const next of riders) {
    const onlyIf = this.riders.onlyIf && next.onlyIf && { onlyIf: joined('and', [this.riders.onlyIf, next.onlyIf]) };
    this.riders = { ...this.riders, ...next, ...onlyIf };
  }
  return [];
}

export const flagged = (flag: 'sorcerySpeed' | 'anyPlayer' | 'opponentsOnly' | 'someX' | 'oncePerTurn'): Scope['riders'] => ({
  [flag]: true,
});
export const limited = (times: number, per: 'turn' | 'object'): Scope['riders'] => ({ limit: { times, per } });
export const onlyIf = (condition: Condition): Scope['riders'] => ({ onlyIf: condition });

export function neverFizzles(this: Scope): Step[] {
  this.neverFizzles = true;
  return [];
}

/** A label has no rules meaning. One that is not a printed ability word may be a designer's keyword, and reminder text says that it is. */
export function label(this: Scope, range: Range): null {
  const words = this.source.text.slice(range.start, range.end).trim();
  if (ABILITY_WORDS.has(words)) return null;
  const { text, reminder } = this.source;
  const rest = text.slice(range.end);
  // On a spell, a label names a condition that the line goes on to state. With none, it may stand for one.
  const bare = this.kind === 'spell' && !/^- (when|whenever|at|~ costs|~ can't) | if /.test(rest);
  // A dash with no space before it is how a keyword is joined to its cost.
  const priced =
    !/ \S+$/.test(this.source.typed({ start: range.start, end: range.end + 1 })) && (this.kind === 'spell' || rest.includes(' : '));
  const explained = reminder !== '' && !(text.includes(' token') && /^(?:it 's an? |they're )/.test(reminder));
  if (bare || priced || explained) this.having({ at: this.source.locate(range) }, () => this.unclear());
  return null;
}

export const labelled = (_label: unknown, abilities: readonly Ability[]): readonly Ability[] => abilities;

const hasDone = (status: Status): Condition => ({ if: 'matches', who: SELF, tests: [{ test: 'status', status }] });

/** "Exhaust —" and the like add restrictions to the activated ability that follows. */
export function restrictedBy(
  this: Scope,
  keyword: 'exhaust' | 'boast' | 'power-up' | 'forecast',
  abilities: readonly Ability[],
): Ability[] {
  const limit = { times: 1, per: keyword === 'boast' || keyword === 'forecast' ? 'turn' : 'object' } as const;
  return abilities.map((ability) => {
    if (ability.kind !== 'activated' || ability.limit || ability.onlyIf || ability.discount) return this.unclear();
    return {
      ...ability,
      keyword,
      limit,
      ...(keyword === 'boast' && { onlyIf: hasDone('attacked-this-turn') }),
      ...(keyword === 'forecast' && { onlyIf: turnOf(YOU, ['upkeep']) }),
      ...(keyword === 'power-up' && {
        discount: { mana: (this.holder.cost ?? []).filter((symbol) => symbol !== 'X'), times: whether(hasDone('entered-this-turn')) },
      }),
    };
  });
}

/** "Max speed —" and "Solved —": it has the ability only while that holds. */
export const onlyWhile = (gate: Condition, abilities: readonly Ability[]): Ability[] => abilities.map((ability) => gated(ability, gate));

/** "To solve —" (719.3a). */
export const toSolve = lazy(function (this: Scope, test: Draft<Condition>): Ability[] {
  const scope = own(this, 'triggered');
  const condition = joined('and', [untrue(marked('solved')), scope.run(test)]);
  const body = scope.bodyOf([mark.call(scope, SELF, 'solved')]);
  return [{ kind: 'triggered', at: scope.at, zone: 'field', trigger: nextStep('end step', YOU), condition, body }];
});

export const asAttacks = lazy(function (this: Scope, text: Text): Ability[] {
  const scope = own(this, 'triggered');
  const { steps, targets } = bodyFrom(scope, text);
  return targets.length > 0
    ? scope.unclear()
    : [{ kind: 'static', at: scope.at, zone: 'field', to: SELF, changes: [{ change: 'as-attacks', steps }] }];
});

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

/** "This ability costs {1} less to activate for each…". */
export function discounted(this: Scope, mana: readonly string[], each: Amount): Step[] {
  return rider.call(this, [{ discount: { mana: mana.includes('X') ? this.unclear() : mana, times: each } }]);
}

export function beforeGame(this: Scope): Ability[] {
  return [{ kind: 'before-game', at: this.at }];
}

/** "~ escapes with a +1/+1 counter on it" (702.138c). */
export function escapes(this: Scope, changes: Change | readonly (Change | readonly Change[])[]): Ability[] {
  return [{ kind: 'static', at: this.at, while: paid('escape'), to: SELF, changes: flat<Change>([changes]) }];
}

/** "Once each turn, when…". With a "may", it could count the times that it triggers or the times that it is used. */
export function onceEachTurn(this: Scope, abilities: readonly Ability[]): Ability[] {
  return abilities.map((ability) =>
    ability.kind === 'triggered' && !hasStep(ability, 'may') ? { ...ability, oncePerTurn: true } : this.unclear(),
  );
}
