import type { Range } from '../../../core/place';
import {
  type Ability,
  type Amount,
  type Condition,
  type Cost,
  hasSelector,
  hasStep,
  type ModelPart,
  someNode,
  type Status,
  type Step,
  type Trigger,
  TWO_KICKERS,
  usesX,
  type Zone,
} from '../../model';
import { mayBeKeyword, roomOf } from '../syntax/spelling';
import { type Syntax } from '../syntax/tree';
import { checkInstructions } from '../validate/durations';
import { keepingPlaces } from '../validate/places';
import { lazy } from './lazy';
import { gated } from './levels';
import { AbilityScope, type Holder, SELF, YOU } from './scope';
import { flat } from './steps';
import { whether } from './amounts';
import { joined, marked, turnOf, untrue } from './conditions';
import type { Description } from './nouns';
import { nextStep } from './triggers';
import { mark } from './verbs';

export type Text = Syntax<readonly Step[]>;

/** An instant's lines share one scope, so an ability of another kind on it gets its own. */
export function own(scope: AbilityScope, kind: AbilityScope['kind']): AbilityScope {
  const own = scope.kind === 'spell' ? new AbilityScope(scope.source, scope.holder, scope.parser, scope.depth) : scope;
  own.kind = kind;
  own.tree = scope.tree;
  own.places = scope.places;
  own.x = undefined;
  return own;
}

export function bodyFrom(scope: AbilityScope, text: Text): ReturnType<AbilityScope['bodyOf']> {
  const body = scope.bodyOf(scope.run<readonly Step[]>(text));
  // Targets are chosen before an X that is picked as the ability resolves.
  if (scope.x && scope.latest('pay')?.picksX && someNode(body.targets, { amount: (amount) => amount === scope.x })) scope.unclear('no-x');
  checkInstructions(scope, scope.open);
  checkInstructions(scope, scope.steps);
  return body.steps.length === 0 && !body.modes ? scope.unclear('kind-of-ability') : body;
}

/** Builds costs, in which an X is the player's to choose. */
export function costsFrom(scope: AbilityScope, tree: Syntax<readonly Cost[]>): readonly Cost[] {
  const costs = scope.having({ x: { amount: 'x' }, paying: true }, () => scope.run<readonly Cost[]>(tree));
  if (usesX(costs)) scope.x = { amount: 'x' };
  return costs;
}

/** Today, moving a card to or from a library keeps an ability from being a mana ability (605.1a). In 2012 it did not, and no named rule says which. */
const usesLibrary = (part: ModelPart): boolean =>
  hasStep(part, 'draw', 'mill', 'surveil', 'search') ||
  hasSelector(part, 'top') ||
  someNode(part, { step: (step) => step.do === 'move' && step.to === 'deck' });

export const activated = lazy(function (this: AbilityScope, price: Syntax<readonly Cost[]>, text: Text): Ability[] {
  const scope = own(this, 'activated');
  const costs = costsFrom(scope, price);
  // What was paid is "the sacrificed creature" or "the exiled card"; only the card itself goes on being "it".
  for (const mention of scope.mentions.list) mention.secondary = scope.mentions.origin(mention)?.is !== 'self';
  const body = bodyFrom(scope, text);
  const { riders } = scope;
  const zone = scope.selfZone ?? 'field';
  if (riders.oncePerTurn || riders.while || (zone === 'field' && this.kind === 'spell')) scope.unclear('where-it-works');
  const mana =
    scope.steps.some((step) => step.do === 'add-mana') && body.targets.length === 0 && !costs.some((cost) => cost.pay === 'loyalty');
  if (mana && usesLibrary([costs, body.steps.filter((step) => step.do !== 'later')])) scope.unclear('mana');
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

export const triggered = lazy(function (
  this: AbilityScope,
  opening: Syntax<Trigger>,
  test: Syntax<Condition | null>,
  text: Text,
): Ability[] {
  const scope = own(this, 'triggered');
  const trigger = scope.run(opening);
  const from = trigger.events.some((event) => event.on === 'cast' && event.what?.is === 'self') ? scope.selfZone : undefined;
  if (from) {
    if (trigger.events.length > 1 || scope.riders.while) scope.unclear('where-it-works');
    scope.riders = {
      ...scope.riders,
      while: { if: 'cast', from: from === 'hand' || from === 'graveyard' ? from : scope.unclear('where-it-works') },
    };
  }
  const aboutSpell = trigger.events.every(
    (event) =>
      (event.on === 'move' && event.to === 'field' && event.who.is === 'self') || (event.on === 'cast' && event.what?.is === 'self'),
  );
  const aboutAbility = trigger.events.every((event) => event.on === scope.holder.passesX && hasSelector(event, 'self'));
  if ((scope.holder.hasX && aboutSpell) || aboutAbility) scope.x = { amount: 'x' };
  const condition = scope.run(test);
  const [event, more] = trigger.events;
  scope.asked = condition ?? (event?.on === 'state' && !more ? event.condition : undefined);
  const body = bodyFrom(scope, text);
  const { oncePerTurn, while: during } = scope.riders;
  const itself = aboutItself(trigger);
  const zone = itself.every(Boolean) ? undefined : (scope.selfZone ?? 'field');
  const onField = zone === 'field' && !hasSelector(trigger, 'haunted');
  if (Object.keys(scope.riders).some((key) => key !== 'oncePerTurn' && key !== 'while') || (onField && this.kind === 'spell'))
    scope.unclear('kind-of-ability');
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
  const haunting = trigger.events.filter((event) => 'who' in event && event.who.is === 'haunted');
  const others = trigger.events.filter((event) => !haunting.includes(event));
  if (haunting.length > 0) return [...(others.length > 0 ? [ability(others, zone)] : []), ability(haunting, 'banished')];
  if (scope.alsoZone)
    return zone === 'field' && !itself.includes(true)
      ? [zone, scope.alsoZone].map((each) => ability(trigger.events, each))
      : scope.unclear('where-it-works');
  if (zone === undefined || !itself.includes(true)) return [ability(trigger.events, zone)];
  const those = (own: boolean): Trigger['events'] => trigger.events.filter((_, index) => itself[index] === own);
  return [ability(those(true)), ability(those(false), zone)];
});

export const chapters = lazy(function (this: AbilityScope, numbers: readonly number[], text: Text): Ability[] {
  if (this.holder.subtypes?.includes('saga') === false) this.unclear('no-saga');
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

export function enchant(this: AbilityScope, described: Description | null, players?: 'any' | 'opponent'): Ability[] {
  if (described && described.zone !== 'field') this.unclear('wrong-place');
  const target = { at: this.at, slot: 0, count: 1, ...(described && { filter: described.filter }), ...(players && { players }) };
  return [{ kind: 'enchant', at: this.at, keyword: 'enchant', target }];
}

export function rider(this: AbilityScope, riders: readonly AbilityScope['riders'][]): Step[] {
  for (const next of riders) {
    const onlyIf = this.riders.onlyIf && next.onlyIf && { onlyIf: joined('and', [this.riders.onlyIf, next.onlyIf]) };
    this.riders = { ...this.riders, ...next, ...onlyIf };
  }
  return [];
}

export const flagged = (
  flag: 'sorcerySpeed' | 'instantSpeed' | 'anyPlayer' | 'opponentsOnly' | 'someX' | 'oncePerTurn',
): AbilityScope['riders'] => ({ [flag]: true });
export const limited = (times: number, per: 'turn' | 'object'): AbilityScope['riders'] => ({ limit: { times, per } });
export const onlyIf = (condition: Condition): AbilityScope['riders'] => ({ onlyIf: condition });

export function neverFizzles(this: AbilityScope): Step[] {
  this.neverFizzles = true;
  return [];
}

export function label(this: AbilityScope, range: Range): null {
  if (this.holder.types?.includes('dungeon')) this.room = roomOf(this.source, range);
  return !this.room && mayBeKeyword(this.source, range, this.kind === 'spell') ? this.unclear('label', this.source.locate(range)) : null;
}

export const labelled = (_label: unknown, abilities: readonly Ability[]): readonly Ability[] => abilities;

const hasDone = (status: Status): Condition => ({ if: 'matches', who: SELF, tests: [{ test: 'status', status }] });

/** "Exhaust —" and the like add restrictions to the activated ability that follows. */
export function restrictedBy(
  this: AbilityScope,
  keyword: 'exhaust' | 'boast' | 'power-up' | 'forecast',
  abilities: readonly Ability[],
): Ability[] {
  const limit = { times: 1, per: keyword === 'boast' || keyword === 'forecast' ? 'turn' : 'object' } as const;
  return abilities.map((ability) => {
    if (ability.kind !== 'activated' || ability.limit || ability.onlyIf || ability.discount) return this.unclear('kind-of-ability');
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
export const toSolve = lazy(function (this: AbilityScope, test: Syntax<Condition>): Ability[] {
  const scope = own(this, 'triggered');
  const condition = joined('and', [untrue(marked('solved')), scope.run(test)]);
  const body = scope.bodyOf([mark.call(scope, SELF, 'solved')]);
  return [{ kind: 'triggered', at: scope.at, zone: 'field', trigger: nextStep('end step', YOU), condition, body }];
});

export const asAttacks = lazy(function (this: AbilityScope, text: Text): Ability[] {
  const scope = own(this, 'triggered');
  const { steps, targets } = bodyFrom(scope, text);
  return targets.length > 0
    ? scope.unclear('target')
    : [{ kind: 'static', at: scope.at, zone: 'field', to: SELF, changes: [{ change: 'as-attacks', steps }] }];
});

/** "This ability costs {1} less to activate for each…". */
export function discounted(this: AbilityScope, mana: readonly string[], each: Amount, isX: boolean): Step[] {
  if (isX ? mana.join() !== 'X' : mana.includes('X')) this.unclear('no-x');
  return rider.call(this, [{ discount: { mana: isX ? ['1'] : mana, times: each } }]);
}

export function beforeGame(this: AbilityScope): Ability[] {
  return [{ kind: 'before-game', at: this.at }];
}

/** "Once each turn, when…". With a "may", it could count the times that it triggers or the times that it is used. */
export function onceEachTurn(this: AbilityScope, abilities: readonly Ability[]): Ability[] {
  return abilities.map((ability) =>
    ability.kind === 'triggered' && !hasStep(ability, 'may') ? { ...ability, oncePerTurn: true } : this.unclear('once'),
  );
}

/** "Equip {3}. This ability costs {1} less to activate for each…". */
export const ridden = lazy(function (
  this: AbilityScope,
  keyword: Syntax<readonly Ability[]>,
  sentences: Syntax<readonly (readonly Step[])[]>,
): Ability[] {
  const [only, more] = this.run(keyword);
  const scope = own(this, 'activated');
  const steps = flat<Step>(scope.run(sentences));
  const { riders } = scope;
  const clashes = Object.keys(riders).some((key) => only && key in only) || riders.oncePerTurn || riders.while;
  return only?.kind !== 'activated' || more || steps.length > 0 || scope.targets.length > 0 || clashes
    ? scope.unclear('rider')
    : [{ ...only, ...riders }];
});

/** Abilities that share a line and nothing else. */
export const apart = lazy(function (this: AbilityScope, ...trees: Syntax<readonly Ability[]>[]): Ability[] {
  return trees.flatMap((tree) => {
    const scope = new AbilityScope(this.source, this.holder, this.parser, this.depth);
    const abilities = keepingPlaces(scope, scope.runWhole<readonly Ability[]>(tree));
    this.linking ||= scope.linking;
    return abilities;
  });
});

/** What the lines below may know of the card, once it has these abilities (107.3). */
export function holderWith(holder: Holder, abilities: readonly Ability[]): Holder {
  if (abilities[0]?.keyword === TWO_KICKERS[0]) return { ...holder, kickers: abilities.map((each) => ('costs' in each ? each.costs : [])) };
  const priced = abilities.find((ability) => (ability.kind === 'activated' || ability.kind === 'additional-cost') && usesX(ability.costs));
  if (priced?.kind === 'additional-cost') return { ...holder, hasX: true };
  const passesX = priced?.keyword === 'cycling' ? 'cycle' : priced && hasStep(priced, 'mark') ? 'marked' : undefined;
  return passesX ? { ...holder, passesX } : holder;
}

/** One ability with two openings, of which the first has a limit of its own. */
export const eitherTrigger = lazy(function (this: AbilityScope, ...trees: Syntax<readonly Ability[]>[]): Ability[] {
  const abilities = apart.apply(this, trees);
  const counted = someNode(abilities, {
    ability: (each) => 'oncePerTurn' in each && each.oncePerTurn,
    step: (step) => step.do === 'may' && step.oncePerTurn,
    amount: ({ amount }) => amount === 'resolutions',
  });
  return counted ? this.unclear('event') : abilities;
});
