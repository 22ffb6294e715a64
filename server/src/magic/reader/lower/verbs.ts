import {
  type Amount,
  type CopyExceptions,
  type Filter,
  type Quality,
  type Selector,
  someNode,
  type Step,
  type Target,
  type Zone,
} from '../../model';
import { holds, nodesIn, type Syntax } from '../syntax/tree';
import { lazy } from './lazy';
import { type AbilityScope, YOU } from './scope';
import { checkShared, checkSharedCount, isAnyones, meansHost } from '../validate/intent';
import { amend, nested } from './steps';
import { is } from '../vocabulary/words';
import { times, timesEach } from './amounts';
import { controlledBy, type Description, narrowed, target } from './nouns';
import { equal } from '../../../core/tree';
import { checkCreature } from '../validate/pronouns';
import { isGroup } from '../bind/references';

/** Makes sure that a verb for permanents has not been handed a card elsewhere, which would mean that "it" was misread. */
export function within(scope: AbilityScope, zone: Zone, what: Selector): Selector {
  if (scope.mentions.about(what)?.kind === 'player' || (scope.mentions.zoneOf(what) ?? zone) !== zone) scope.unclear('wrong-place');
  return located(scope, what);
}

/** "A creature card" that is not said to be anywhere cannot be picked. */
export function located(scope: AbilityScope, what: Selector): Selector {
  if (what.is === 'union') what.of.forEach((part) => located(scope, part));
  const unplaced =
    (what.is === 'all' || what.is === 'choice') && !what.filter.zones && !what.filter.tests.some(({ test }) => test === 'among');
  return unplaced ? scope.unclear('no-place') : what;
}

const PARTICIPLES = {
  'tap': 'tapped',
  'untap': 'untapped',
  'regenerate': 'affected',
  'transform': 'affected',
  'remove-from-combat': 'affected',
  'freeze': 'affected',
};

export function onPermanent(this: AbilityScope, verb: keyof typeof PARTICIPLES, what: Selector): Step {
  if (verb === 'tap' && this.actor.is !== 'you' && isAnyones(what)) this.unclear('whose');
  if (
    meansHost(this, what) &&
    (verb === 'tap' || verb === 'untap') &&
    this.mentions.wordFor(what) === 'object' &&
    this.holder.subtypes?.includes('aura')
  )
    this.unclear('host');
  // A token that has just been made untapped is not what "untap it" means.
  const made = this.steps.at(-1);
  if (verb === 'untap' && what.is === 'noted' && made?.do === 'create' && made.note === what.note) this.unclear('pronoun');
  return this.mentions.acted(this.step({ do: verb, what: within(this, 'field', what) }), what, PARTICIPLES[verb]);
}

export function tapOrUntap(this: AbilityScope, what: Selector): Step {
  if (what.is === 'choice') this.unclear('number');
  const options = (['tap', 'untap'] as const).map((label) => ({ label, steps: [onPermanent.call(this, label, what)] }));
  return this.step({ do: 'either', player: this.actor, options });
}

export function destroy(this: AbilityScope, what: Selector): Step {
  return this.mentions.acted(this.step({ do: 'destroy', what: within(this, 'field', what) }), what, 'destroyed', 'graveyard');
}

export function noRegeneration(this: AbilityScope): Step[] {
  const steps = this.passage.last?.steps ?? [];
  // After "…instead", it may speak of only one of the two ways.
  if (steps.some((step) => step.do === 'if' && step.else)) this.unclear('rider');
  const destroying = nested(steps).filter((step) => step.do === 'destroy');
  if (destroying.length === 0) this.unclear('rider');
  for (const step of destroying) amend(step, { noRegeneration: true });
  return [];
}

/** Narrows what may be picked, keeping what is known of it. */
export function restricted(scope: AbilityScope, what: Selector, narrow: (what: Selector & { is: 'all' | 'choice' }) => Selector): Selector {
  if (what.is !== 'union' && what.is !== 'all' && what.is !== 'choice') return what;
  const result: Selector = what.is === 'union' ? { ...what, of: what.of.map((part) => restricted(scope, part, narrow)) } : narrow(what);
  const traits = scope.mentions.about(what);
  return traits ? scope.mentions.describe(result, traits) : result;
}

export function sacrifice(this: AbilityScope, named: Selector): Step {
  const what = restricted(this, named, (part) => ({
    ...part,
    filter: { ...part.filter, tests: [...part.filter.tests, controlledBy(this.actor)] },
  }));
  return this.mentions.acted(
    this.step({ do: 'sacrifice', player: this.actor, what: within(this, 'field', what) }),
    what,
    'sacrificed',
    'graveyard',
  );
}

export function counterSpell(this: AbilityScope, what: Selector): Step {
  return this.mentions.acted(this.step({ do: 'counter', what: within(this, 'stack', what) }), what, 'countered', 'graveyard');
}

export function counteredInto(this: AbilityScope, to: Zone): Step[] {
  amend(this.latest('counter') ?? this.unclear('rider'), { to });
  return [];
}

export function copySpell(this: AbilityScope, what: Selector, count: Amount | null, except: CopyExceptions | null): Step {
  if (except && (except.thisAbility ?? except.name ?? this.mentions.about(what)?.nouns.includes('ability'))) this.unclear('combination');
  const by = this.actor.is === 'you' ? undefined : this.actor;
  const zone = this.mentions.zoneOf(what);
  if (
    !by &&
    !except &&
    count === null &&
    (zone === 'banished' || zone === 'graveyard' || zone === 'hand') &&
    this.says('theCopy') &&
    this.says('mayPlay', 'cast')
  )
    return this.step({ do: 'copy-card', what: located(this, what) });
  return this.step({
    do: 'copy-spell',
    what: within(this, 'stack', what),
    count: count ?? 1,
    newTargets: false,
    ...(by && { by }),
    ...(except && { except }),
  });
}

export function spreadCopies(this: AbilityScope, what: Selector, { filter, zone }: Description, players?: 'any' | 'opponent'): Step {
  const step = copySpell.call(this, what, 1, null);
  const single = someNode([this.trigger, this.targets], { test: (test) => equal(test, is('one-recipient')) });
  return step.do === 'copy-spell' && zone === 'field' && single
    ? amend(step, { spread: { filter, ...(players && { players }) } })
    : this.unclear('target');
}

export function newTargets(this: AbilityScope): Step[] {
  const last = this.latest('copy-spell') ?? this.unclear('rider');
  for (const step of [last, ...nested(this.passage.last?.steps ?? [])]) if (step.do === 'copy-spell') amend(step, { newTargets: true });
  return [];
}

function sized(scope: AbilityScope, step: Step, participle: string, amount: Amount): Step {
  scope.mentions.remember({ kind: 'object', nouns: [], participle, step, varies: typeof amount !== 'number' });
  return step;
}

const NUMBERED = {
  'draw': 'drawn',
  'mill': 'milled',
  'scry': 'affected',
  'surveil': 'affected',
  'fateseal': 'affected',
  'gain-life': 'gained',
  'lose-life': 'lost',
  'set-life': 'affected',
};

export function byAmount(this: AbilityScope, verb: keyof typeof NUMBERED, base: Amount, each: Amount | null = null): Step {
  const amount = timesEach.call(this, base, each);
  const step = this.step({ do: verb, player: this.actor, amount });
  if (verb === 'mill' || verb === 'draw') {
    this.mentions.add(step, {
      kind: 'object',
      plural: amount !== 1,
      nouns: ['card'],
      zone: verb === 'mill' ? 'graveyard' : 'hand',
    }).secondary = !nodesIn(this.tree).some(({ kind, parts }) => kind === 'reveal' && holds(parts, 'it'));
  }
  return sized(this, step, NUMBERED[verb], amount);
}

/** "Draw cards and lose life equal to…". The first verb does not change the number for the second. */
export function byOneAmount(this: AbilityScope, verbs: readonly (keyof typeof NUMBERED)[], amount: Amount): Step[] {
  const counting = this.step({ do: 'count', amount });
  return [counting, ...verbs.map((verb) => byAmount.call(this, verb, { amount: 'noted', note: this.noteOf(counting) }))];
}

export function actorLife(this: AbilityScope): Amount {
  return { amount: 'life', of: this.actor };
}

export function simply(
  this: AbilityScope,
  verb: 'win' | 'lose' | 'extra-turn' | 'proliferate' | 'flip-coin' | 'become-monarch' | 'take-initiative' | 'lose-mana',
): Step {
  return this.step({ do: verb, player: this.actor });
}

/** With no library named, it is the one that was searched. */
export function shuffle(this: AbilityScope, named: unknown): Step {
  const search = this.latest('search');
  const owner = search?.filter.tests.findLast((test) => test.test === 'owner');
  const placed = this.latest('move');
  // A shuffle would lose a card that was found and put on top, which the designer cannot mean.
  if (search && placed?.to === 'deck' && !placed.random && placed.what.is === 'noted' && placed.what.note === search.note)
    this.unclear('combination');
  return this.step({ do: 'shuffle', player: !named && this.actor.is === 'you' && owner && 'player' in owner ? owner.player : this.actor });
}

export function nameQuality(this: AbilityScope, quality: Exclude<Quality, 'card-name'>): Step {
  return this.step({ do: 'name', player: this.actor, quality });
}

export function putCounters(this: AbilityScope, kinds: readonly (readonly [Amount, string])[], on: Selector, each: Amount | null): Step[] {
  if (on.is === 'choice' && kinds.length > 1) this.unclear('number');
  return kinds.map(([base, counter]) => {
    checkShared(this, base, on);
    if (counter === '+1/+1' && meansHost(this, on)) this.unclear('host');
    if (counter === '+1/+1') checkCreature(this, on);
    const step = this.step({
      do: 'counters',
      on: within(this, this.mentions.zoneOf(on) === 'banished' && !counter.includes('/') ? 'banished' : 'field', on),
      counter,
      count: times(base, each),
      ...(this.actor.is !== 'you' && { by: this.actor }),
    });
    return this.mentions.acted(step, on, 'affected');
  });
}

export function eitherCounter(this: AbilityScope, kinds: readonly string[], on: Selector): Step {
  if (this.mentions.about(on)?.plural) this.unclear('number');
  const options = kinds.map((label) => ({ label, steps: putCounters.call(this, [[1, label]], on, null) }));
  return this.step({ do: 'either', player: this.actor, options });
}

export function getCounters(this: AbilityScope, count: Amount, counter: string, each: Amount | null): Step {
  return this.step({ do: 'counters', on: this.actor, counter, count: times(count, each) });
}

export function removeCounters(
  this: AbilityScope,
  count: Amount | 'all',
  kind: string | null,
  on: Selector,
  least: number | null = null,
): Step {
  const several = on.is === 'all' || this.mentions.about(on)?.plural === true;
  if (count === 'all' && (on.is === 'choice' || (several && least !== null))) this.unclear('number');
  const counter = kind ? { counter: kind } : {};
  // A card keeps the counters that it was exiled with.
  const place = this.mentions.zoneOf(on) === 'banished' ? 'banished' : 'field';
  const amount: Amount = count === 'all' ? { amount: 'counters', ...counter, on: several ? { is: 'candidate' } : on } : count;
  const from = restricted(this, on, (part) => ({
    ...part,
    filter: { ...part.filter, tests: [...part.filter.tests, { test: 'counter', ...counter }] },
  }));
  const step = this.step({
    do: 'remove-counters',
    on: within(this, place, from),
    ...counter,
    count: amount,
    ...(least !== null && { least }),
  });
  const traits = on.is === 'choice' && this.mentions.about(on);
  if (traits) this.mentions.add(step, traits).secondary = true;
  return sized(this, step, 'removed', amount);
}

export function doubleCounters(this: AbilityScope, counter: string, on: Selector): Step[] {
  return putCounters.call(this, [[{ amount: 'counters', counter, on: { is: 'candidate' } }, counter]], on, null);
}

/** Makes the newest target slot share out an amount. */
export function divided(scope: AbilityScope, among: Selector, divide: Amount): Amount {
  const slot: Target = (among.is === 'target' ? scope.targets.at(-1) : undefined) ?? scope.unclear('target');
  amend(slot, { divide });
  return { amount: 'share' };
}

export function distribute(this: AbilityScope, total: Amount, counter: string, among: Selector): Step[] {
  return putCounters.call(this, [[divided(this, among, total), counter]], among, null);
}

export function damage(this: AbilityScope, base: Amount, recipients: Selector | null, each: Amount | null = null): Step {
  const source = this.mentions.asked(this.subject ?? this.unclear('pronoun'));
  // A card that has been moved from a graveyard would deal it as it is now, not as it was there.
  const dealer = this.mentions.mentionOf(source);
  if (source.is === 'target' && dealer?.forms[0]?.zone === 'graveyard' && dealer.forms.length > 1) this.unclear('wrong-place');
  const to = recipients ?? this.latest('damage')?.to ?? this.unclear('no-earlier-step');
  const zone = this.mentions.about(to)?.zone;
  if (zone && zone !== 'field') this.unclear('wrong-place');
  checkShared(this, base, to);
  const amount = times(base, each);
  const step = this.step({ do: 'damage', source, to: located(this, to), amount });
  // After one creature has damaged another, "sacrifice it" could mean either.
  const damaged = source.is !== 'self' && this.mentions.mentionOf(to);
  if (damaged && damaged.kind !== 'player') damaged.rivalled = true;
  // "Those creatures" takes in any whose damage was prevented, which the step does not note.
  if (to.is === 'all')
    this.mentions.add({ ...to }, { ...(this.mentions.about(to) ?? { kind: 'object', nouns: [] }), plural: true }).step = step;
  else if (to.is === 'choice') this.mentions.acted(step, to, 'affected');
  return sized(this, step, 'dealt', amount);
}

/** "Deals damage to each player equal to…": the amount may speak of the one being damaged. */
export const damageEqualTo = lazy(function (this: AbilityScope, recipients: Syntax<Selector>, amount: Syntax<Amount>): Step {
  const to = this.run(recipients);
  if (to.is === 'all') this.mentions.add({ is: 'candidate' }, { ...(this.mentions.about(to) ?? this.unclear('pronoun')), plural: false });
  if (!isGroup(to) && to.is !== 'those') return damage.call(this, this.run(amount), to);
  const as = this.newNote();
  const one = this.mentions.name({ is: 'noted', note: as }, { kind: 'player', plural: false, nouns: [] });
  return this.step({ do: 'each', of: to, as, steps: [damage.call(this, this.run(amount), one)] });
});

export function dividedDamage(this: AbilityScope, total: Amount, among: Selector): Step {
  return damage.call(this, divided(this, among, total), among);
}

export function subject(this: AbilityScope): Selector {
  return this.subject ?? this.unclear('pronoun');
}

export function paired(this: AbilityScope, verb: 'fight' | 'exchange-control' | 'pair', first: Selector, second: Selector): Step {
  if ([first, second].some((one) => one.is === 'all' || this.mentions.about(one)?.plural)) this.unclear('number');
  if (verb === 'fight' && meansHost(this, first)) this.unclear('host');
  const other = first.is === 'target' && this.mentions.mentionOf(second);
  if (other) other.rivalled = true;
  return this.step({ do: verb, first: within(this, 'field', first), second: within(this, 'field', second) });
}

/** "Two target creatures fight each other". */
export function fightEachOther(this: AbilityScope): Step {
  const both = this.mentions.asked(subject.call(this));
  const [first, second, more] = both.is === 'union' ? both.of : [];
  if (first && second && !more) return paired.call(this, 'fight', first, second);
  const isPair = both.is === 'target' && this.targets.some(({ slot, count }) => slot === both.slot && count === 2);
  return isPair ? this.step({ do: 'fight', first: within(this, 'field', both), second: both }) : this.unclear('number');
}

export function attach(this: AbilityScope, what: Selector, to: Selector): Step {
  if (to.is === 'all') this.unclear('number');
  // In "create a creature token and attach it to it", the first "it" has been misread.
  const nouns = what.is === 'self' ? [] : (this.mentions.about(what)?.nouns ?? []);
  if (nouns.includes('creature') && !nouns.includes('equipment') && !nouns.includes('aura')) this.unclear('pronoun');
  return this.step({ do: 'attach', what: within(this, 'field', what), to: within(this, 'field', to) });
}

export function mark(this: AbilityScope, what: Selector, name: string, thisTurn = false): Step {
  return this.step({ do: 'mark', what: within(this, 'field', what), mark: name, ...(thisTurn && { thisTurn }) });
}

/** "Doesn't untap during your next untap step" is read only of the card itself. */
export function freezeOwn(this: AbilityScope, what: Selector): Step {
  const yours = what.is === 'self' && this.actor === YOU;
  return yours ? Object.assign(onPermanent.call(this, 'freeze', what), { yours }) : this.unclear('whose');
}

export function putCountersOn(this: AbilityScope, on: Selector, count: Amount, counter: string): Step[] {
  return putCounters.call(this, [[count, counter]], on, null);
}

export function choosePlayer(this: AbilityScope, who: Selector): Step {
  if (who.is === 'target') return this.step({ do: 'choose', what: who });
  const step = this.step({ do: 'choose-player', player: this.actor, among: { is: who.is === 'players' ? 'players' : 'opponent' } });
  if (this.actor.is !== 'you') this.unclear('combination');
  this.mentions.add(step, { kind: 'player', plural: false, nouns: [] });
  return step;
}

export function exchangeTwo(this: AbilityScope, described: Description): Step {
  const one = { ...described, plural: false };
  const first = target.call(this, null, one);
  return paired.call(
    this,
    'exchange-control',
    first,
    target.call(this, null, narrowed(one, { test: 'not', of: { test: 'among', who: first } })),
  );
}

/** The parts of one verb's action. */
export function atOnce(steps: readonly Step[]): readonly Step[] {
  for (const step of steps.slice(1)) amend(step, { together: true });
  return steps;
}

export function spills(this: AbilityScope): Step[] {
  amend(this.latest('damage') ?? this.unclear('rider'), { spills: true });
  return [];
}

/** "Sacrifices a permanent for each…". */
export function timesOver(this: AbilityScope, what: Selector, each: Amount | null): Selector {
  if (each === null) return what;
  checkSharedCount(this);
  const traits = this.mentions.about(what);
  return what.is === 'choice' && what.count !== undefined && traits
    ? this.mentions.describe({ ...what, count: times(what.count, each) }, { ...traits, plural: true })
    : this.unclear('number');
}

export function exploit(this: AbilityScope): Step {
  const filter: Filter = { zones: ['field'], tests: [{ test: 'type', type: 'creature' }, controlledBy(YOU)] };
  if (this.actor.is !== 'you' || this.kind !== 'triggered') this.unclear('kind-of-ability');
  return this.step({ do: 'sacrifice', player: YOU, what: { is: 'choice', filter, by: YOU, count: 1 }, exploit: true });
}
