import type { Amount, Change, Duration, Mana, ManaLike, Quality, Selector, Spending, Step, Target, Zone } from '../../model';
import { type Draft, lazy } from '../draft';
import { type Scope, YOU } from '../scope';
import { checkShared, isAnyones, meansHost } from '../slips';
import { amend, flat, nested } from '../tree';
import { is } from '../vocabulary/words';
import { times } from './amounts';
import { controlledBy, type Description, narrowed, ownedBy, target } from './nouns';

/** Makes sure that a verb for permanents has not been handed a card elsewhere, which would mean that "it" was misread. */
export function within(scope: Scope, zone: Zone, what: Selector): Selector {
  if (scope.mentions.about(what)?.kind === 'player' || (scope.mentions.zoneOf(what) ?? zone) !== zone) scope.unclear();
  return located(scope, what);
}

/** "A creature card" that is not said to be anywhere cannot be picked. */
export function located(scope: Scope, what: Selector): Selector {
  if (what.is === 'union') what.of.forEach((part) => located(scope, part));
  const unplaced =
    (what.is === 'all' || what.is === 'choice') && !what.filter.zones && !what.filter.tests.some(({ test }) => test === 'among');
  return unplaced ? scope.unclear() : what;
}

const PARTICIPLES = {
  'tap': 'tapped',
  'untap': 'untapped',
  'regenerate': 'affected',
  'transform': 'affected',
  'remove-from-combat': 'affected',
  'freeze': 'affected',
};

export function onPermanent(this: Scope, verb: keyof typeof PARTICIPLES, what: Selector): Step {
  if (verb === 'tap' && this.actor.is !== 'you' && isAnyones(what)) this.unclear();
  if (meansHost(this, what) && this.source.text.includes('tap it ') && this.holder.subtypes?.includes('aura')) this.unclear();
  // A token that has just been made untapped is not what "untap it" means.
  const made = this.steps.at(-1);
  if (verb === 'untap' && what.is === 'noted' && made?.do === 'create' && made.note === what.note) this.unclear();
  return this.mentions.acted(this.step({ do: verb, what: within(this, 'field', what) }), what, PARTICIPLES[verb]);
}

export function tapOrUntap(this: Scope, what: Selector): Step {
  if (what.is === 'choice') this.unclear();
  const options = (['tap', 'untap'] as const).map((label) => ({ label, steps: [onPermanent.call(this, label, what)] }));
  return this.step({ do: 'either', player: this.actor, options });
}

export function destroy(this: Scope, what: Selector): Step {
  return this.mentions.acted(this.step({ do: 'destroy', what: within(this, 'field', what) }), what, 'destroyed', 'graveyard');
}

export function noRegeneration(this: Scope): Step[] {
  const steps = this.passage.last?.steps ?? [];
  // After "…instead", it may speak of only one of the two ways.
  if (steps.some((step) => step.do === 'if' && step.else)) this.unclear();
  const destroying = nested(steps).filter((step) => step.do === 'destroy');
  if (destroying.length === 0) this.unclear();
  for (const step of destroying) amend(step, { noRegeneration: true });
  return [];
}

/** Narrows what may be picked, keeping what is known of it. */
export function restricted(scope: Scope, what: Selector, narrow: (what: Selector & { is: 'all' | 'choice' }) => Selector): Selector {
  if (what.is !== 'union' && what.is !== 'all' && what.is !== 'choice') return what;
  const result: Selector = what.is === 'union' ? { ...what, of: what.of.map((part) => restricted(scope, part, narrow)) } : narrow(what);
  const traits = scope.mentions.about(what);
  return traits ? scope.mentions.describe(result, traits) : result;
}

export function sacrifice(this: Scope, named: Selector): Step {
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

export function counterSpell(this: Scope, what: Selector): Step {
  return this.mentions.acted(this.step({ do: 'counter', what: within(this, 'stack', what) }), what, 'countered', 'graveyard');
}

export function counteredInto(this: Scope, to: Zone): Step[] {
  amend(this.latest('counter') ?? this.unclear(), { to });
  return [];
}

export function copySpell(this: Scope, what: Selector, count: Amount | null): Step {
  if (this.actor.is !== 'you') this.unclear();
  const zone = this.mentions.zoneOf(what);
  if (count === null && (zone === 'banished' || zone === 'graveyard' || zone === 'hand') && this.source.text.includes(' cast the cop'))
    return this.step({ do: 'copy-card', what: located(this, what) });
  return this.step({ do: 'copy-spell', what: within(this, 'stack', what), count: count ?? 1, newTargets: false });
}

export function newTargets(this: Scope): Step[] {
  const last = this.latest('copy-spell') ?? this.unclear();
  for (const step of [last, ...nested(this.passage.last?.steps ?? [])]) if (step.do === 'copy-spell') amend(step, { newTargets: true });
  return [];
}

function sized(scope: Scope, step: Step, participle: string, amount: Amount): Step {
  scope.mentions.deeds.push({ kind: 'object', nouns: [], participle, step, varies: typeof amount !== 'number' });
  return step;
}

const NUMBERED = {
  'draw': 'drawn',
  'mill': 'milled',
  'scry': 'affected',
  'surveil': 'affected',
  'gain-life': 'gained',
  'lose-life': 'lost',
  'set-life': 'affected',
};

const SHARED_COUNT = /(?:cards?|life) and (?:you )?\w+ \w+ (?:cards?|life) for each /;

export function byAmount(this: Scope, verb: keyof typeof NUMBERED, base: Amount, each: Amount | null = null): Step {
  // In "gain 2 life and draw a card for each…", the last words may or may not reach back.
  const before = each === null ? undefined : this.steps.at(-1);
  if (before && 'amount' in before && typeof before.amount === 'number' && SHARED_COUNT.test(this.source.text)) this.unclear();
  const amount = times(base, each);
  const step = this.step({ do: verb, player: this.actor, amount });
  if (verb === 'mill' || verb === 'draw') {
    this.mentions.add(step, {
      kind: 'object',
      plural: amount !== 1,
      nouns: ['card'],
      zone: verb === 'mill' ? 'graveyard' : 'hand',
    }).secondary = !this.source.text.includes('reveal it');
  }
  return sized(this, step, NUMBERED[verb], amount);
}

export function actorLife(this: Scope): Amount {
  return { amount: 'life', of: this.actor };
}

export function simply(this: Scope, verb: 'win' | 'lose' | 'extra-turn' | 'proliferate' | 'flip-coin' | 'become-monarch'): Step {
  return this.step({ do: verb, player: this.actor });
}

/** With no library named, it is the one that was searched. */
export function shuffle(this: Scope, named: unknown): Step {
  const search = this.latest('search');
  const owner = search?.filter.tests.findLast((test) => test.test === 'owner');
  const placed = this.latest('move');
  // A shuffle would lose a card that was found and put on top, which the designer cannot mean.
  if (search && placed?.to === 'deck' && !placed.random && placed.what.is === 'noted' && placed.what.note === search.note) this.unclear();
  return this.step({ do: 'shuffle', player: !named && this.actor.is === 'you' && owner && 'player' in owner ? owner.player : this.actor });
}

export function nameQuality(this: Scope, quality: Exclude<Quality, 'card-name'>): Step {
  return this.step({ do: 'name', player: this.actor, quality });
}

export function putCounters(this: Scope, kinds: readonly (readonly [Amount, string])[], on: Selector, each: Amount | null): Step[] {
  if (on.is === 'choice' && kinds.length > 1) this.unclear();
  return kinds.map(([base, counter]) => {
    checkShared(this, base, on);
    if (counter === '+1/+1' && meansHost(this, on)) this.unclear();
    const step = this.step({
      do: 'counters',
      on: within(this, 'field', on),
      counter,
      count: times(base, each),
      ...(this.actor.is !== 'you' && { by: this.actor }),
    });
    return this.mentions.acted(step, on, 'affected');
  });
}

export function eitherCounter(this: Scope, kinds: readonly string[], on: Selector): Step {
  if (this.mentions.about(on)?.plural) this.unclear();
  const options = kinds.map((label) => ({ label, steps: putCounters.call(this, [[1, label]], on, null) }));
  return this.step({ do: 'either', player: this.actor, options });
}

export function getCounters(this: Scope, count: Amount, counter: string, each: Amount | null): Step {
  return this.step({ do: 'counters', on: this.actor, counter, count: times(count, each) });
}

export function removeCounters(this: Scope, count: Amount | 'all', kind: string | null, on: Selector, least: number | null = null): Step {
  const several = on.is === 'all' || this.mentions.about(on)?.plural === true;
  if (count === 'all' && (on.is === 'choice' || (several && least !== null))) this.unclear();
  const counter = kind ? { counter: kind } : {};
  // A card keeps the counters that it was exiled with.
  const place = this.mentions.zoneOf(on) === 'banished' ? 'banished' : 'field';
  const amount: Amount = count === 'all' ? { amount: 'counters', ...counter, on: several ? { is: 'candidate' } : on } : count;
  const from = restricted(this, on, (part) => ({
    ...part,
    filter: { ...part.filter, tests: [...part.filter.tests, { test: 'counter', ...counter }] },
  }));
  return sized(
    this,
    this.step({ do: 'remove-counters', on: within(this, place, from), ...counter, count: amount, ...(least !== null && { least }) }),
    'removed',
    amount,
  );
}

export function doubleCounters(this: Scope, counter: string, on: Selector): Step[] {
  return putCounters.call(this, [[{ amount: 'counters', counter, on: { is: 'candidate' } }, counter]], on, null);
}

/** Makes the newest target slot share out an amount. */
function divided(scope: Scope, among: Selector, divide: Amount): Amount {
  const slot: Target = (among.is === 'target' ? scope.targets.at(-1) : undefined) ?? scope.unclear();
  amend(slot, { divide });
  return { amount: 'share' };
}

export function distribute(this: Scope, total: Amount, counter: string, among: Selector): Step[] {
  return putCounters.call(this, [[divided(this, among, total), counter]], among, null);
}

export function damage(this: Scope, base: Amount, recipients: Selector | null, each: Amount | null = null): Step {
  const source = this.mentions.asked(this.subject ?? this.unclear());
  // A card that has been moved from a graveyard would deal it as it is now, not as it was there.
  const dealer = this.mentions.mentionOf(source);
  if (source.is === 'target' && dealer?.forms[0]?.zone === 'graveyard' && dealer.forms.length > 1) this.unclear();
  const to = recipients ?? this.latest('damage')?.to ?? this.unclear();
  const zone = this.mentions.about(to)?.zone;
  if (zone && zone !== 'field') this.unclear();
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
export const damageEqualTo = lazy(function (this: Scope, recipients: Draft<Selector>, amount: Draft<Amount>): Step {
  const to = this.run(recipients);
  if (to.is === 'all') this.mentions.add({ is: 'candidate' }, { ...(this.mentions.about(to) ?? this.unclear()), plural: false });
  if (to.is !== 'players' && (to.is !== 'opponent' || to.one)) return damage.call(this, this.run(amount), to);
  const as = this.newNote();
  const one = this.mentions.name({ is: 'noted', note: as }, { kind: 'player', plural: false, nouns: [] });
  return this.step({ do: 'each', of: to, as, steps: [damage.call(this, this.run(amount), one)] });
});

export function dividedDamage(this: Scope, total: Amount, among: Selector): Step {
  return damage.call(this, divided(this, among, total), among);
}

export function subject(this: Scope): Selector {
  return this.subject ?? this.unclear();
}

export function paired(this: Scope, verb: 'fight' | 'exchange-control' | 'pair', first: Selector, second: Selector): Step {
  if ([first, second].some((one) => this.mentions.about(one)?.plural)) this.unclear();
  if (verb === 'fight' && meansHost(this, first)) this.unclear();
  const other = first.is === 'target' && this.mentions.mentionOf(second);
  if (other) other.rivalled = true;
  return this.step({ do: verb, first: within(this, 'field', first), second: within(this, 'field', second) });
}

export function attach(this: Scope, what: Selector, to: Selector): Step {
  // In "create a creature token and attach it to it", the first "it" has been misread.
  const nouns = what.is === 'self' ? [] : (this.mentions.about(what)?.nouns ?? []);
  if (nouns.includes('creature') && !nouns.includes('equipment') && !nouns.includes('aura')) this.unclear();
  return this.step({ do: 'attach', what: within(this, 'field', what), to: within(this, 'field', to) });
}

export function mark(this: Scope, what: Selector, name: string, thisTurn = false): Step {
  return this.step({ do: 'mark', what: within(this, 'field', what), mark: name, ...(thisTurn && { thisTurn }) });
}

const ANY_COLOR: readonly Mana[] = [['W'], ['U'], ['B'], ['R'], ['G']];

export function addMana(
  this: Scope,
  options: readonly Mana[] | 'any' | 'chosen' | ManaLike,
  lots: Amount,
  each: Amount | null,
  mixed = false,
): Step {
  if (typeof options !== 'string' && !('of' in options) && options.flat().some((symbol) => !/^[WUBRGC]$/.test(symbol))) this.unclear();
  return this.step({
    do: 'add-mana',
    player: this.actor,
    options: options === 'any' ? ANY_COLOR : options,
    times: times(lots, each),
    ...(mixed && { mixed }),
  });
}

/** "Doesn't untap during your next untap step" is read only of the card itself. */
export function freezeOwn(this: Scope, what: Selector): Step {
  const yours = what.is === 'self' && this.actor === YOU;
  return yours ? Object.assign(onPermanent.call(this, 'freeze', what), { yours }) : this.unclear();
}

export function putCountersOn(this: Scope, on: Selector, count: Amount, counter: string): Step[] {
  return putCounters.call(this, [[count, counter]], on, null);
}

export function spentOn(key: 'spells' | 'abilities', described: Description | null): Spending {
  // "Abilities of artifacts" are those of permanents, not of cards elsewhere.
  return { [key]: key === 'abilities' && described ? described.filter : { tests: described?.filter.tests ?? [] } };
}

export function spentOnly(this: Scope, uses: readonly Spending[]): Step[] {
  const only: Spending = Object.assign({}, ...uses);
  const adding = this.steps.filter((step) => step.do === 'add-mana');
  if (adding.length !== 1 || Object.keys(only).length < uses.length) this.unclear();
  for (const step of adding) amend(step, { only });
  return [];
}

export function notOnNonartifacts(this: Scope): Step[] {
  return spentOnly.call(this, [{ spells: { tests: [{ test: 'type', type: 'artifact' }] } }, { abilities: { tests: [] }, others: true }]);
}

export function choosePlayer(this: Scope, who: Selector): Step {
  if (who.is === 'target') return this.step({ do: 'choose', what: who });
  const step = this.step({ do: 'choose-player', player: this.actor, among: { is: who.is === 'players' ? 'players' : 'opponent' } });
  if (this.actor.is !== 'you') this.unclear();
  this.mentions.add(step, { kind: 'player', plural: false, nouns: [] });
  return step;
}

export function exchangeTwo(this: Scope, described: Description): Step {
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

export const manaLike = (like: ManaLike['like'], of: Selector): ManaLike => ({ like, of });
export const yourCommanders = (): Selector => ({ is: 'all', filter: { tests: [is('commander'), ownedBy(YOU)] } });
export const colorPairs = (): Mana[] =>
  ANY_COLOR.flatMap((first, index) => ANY_COLOR.slice(index + 1).map((second) => [...first, ...second]));

export function manaLasts(this: Scope, lasts: 'turn' | 'combat'): Step[] {
  amend(this.latest('add-mana') ?? this.unclear(), { lasts });
  return [];
}

export function spills(this: Scope): Step[] {
  amend(this.latest('damage') ?? this.unclear(), { spills: true });
  return [];
}

export function manaBonus(this: Scope, spells: Description | null, listed: Change | readonly Change[], duration: Duration | null): Step[] {
  const changes = flat<Change>([listed]);
  if (!changes.every(({ change }) => change === 'gain' || change === 'rule')) this.unclear();
  amend(this.latest('add-mana') ?? this.unclear(), {
    bonus: { spells: { tests: spells?.filter.tests ?? [] }, changes, duration: duration ?? { until: 'forever' } },
  });
  return [];
}

/** "Sacrifices a permanent for each…". */
export function timesOver(this: Scope, what: Selector, each: Amount | null): Selector {
  if (each === null) return what;
  const traits = this.mentions.about(what);
  return what.is === 'choice' && what.count !== undefined && traits
    ? this.mentions.describe({ ...what, count: times(what.count, each) }, { ...traits, plural: true })
    : this.unclear();
}
