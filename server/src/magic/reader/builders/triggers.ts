import type { MagicStep } from '../../../core/move';
import { equal } from '../../../core/tree';
import { type Condition, type Happening, type Selector, type Test, type Trigger, type Zone, hasSelector } from '../../model';
import { type Draft, lazy } from '../draft';
import { type Scope, SELF } from '../scope';
import { isSpellType, meansHost } from '../slips';
import { flat } from '../tree';
import { is, not } from '../vocabulary/words';
import { controlledBy, type Description, narrowed, pattern, withPaid } from './nouns';
import { differInSubject, introduce } from './parties';
import { self } from './references';

/** A party to an event is matched wherever the event finds it. */
export function party(this: Scope, named: Selector): Selector {
  const selector = pattern.call(this, named);
  const traits = this.mentions.about(named);
  if (selector.is === 'union')
    return this.mentions.describe(
      { is: 'union', of: (named.is === 'union' ? named : selector).of.map((part) => party.call(this, part)) },
      { ...(traits ?? this.unclear()), plural: false },
    );
  // Only a delayed trigger can wait on a target, and "whenever creatures die" may mean once for each or once for all.
  const undelayed = this.kind === 'standing' || (this.kind === 'triggered' && !this.trigger && this.source.text.startsWith('when'));
  if (selector.is === 'target') return undelayed ? this.unclear() : selector;
  if (named.is === 'all' && traits?.plural) this.unclear();
  return selector.is === 'all' && traits
    ? this.mentions.describe({ is: 'all', filter: { tests: selector.filter.tests } }, traits)
    : selector;
}

/** "One or more creatures". */
export function batch(this: Scope, atLeast: number, described: Description): Selector {
  this.counting = { ...this.counting, atLeast };
  return this.mentions.describe({ is: 'all', filter: { tests: described.filter.tests } }, { ...described, plural: true });
}

export function nth(this: Scope, ordinal: number, described: Description | null): Selector | null {
  this.counting = { ...this.counting, nth: ordinal };
  return described && this.mentions.describe({ is: 'all', filter: { tests: described.filter.tests } }, described);
}

function narrow(scope: Scope, who: Selector, test: Test): Selector {
  const traits = scope.mentions.about(who) ?? scope.unclear();
  if (who.is === 'union')
    return scope.mentions.describe(
      { is: 'union', of: who.of.map((part) => (part.is === 'self' ? part : narrow(scope, part, test))) },
      traits,
    );
  if (who.is === 'self') return test.test === 'controller' && test.player.is !== 'you' ? scope.unclear() : who;
  return who.is === 'all'
    ? scope.mentions.describe({ is: 'all', filter: { tests: [...who.filter.tests, test] } }, traits)
    : scope.unclear();
}

/** Spells, abilities and cards elsewhere can be targeted or deal damage too, so there "a creature" or "a spell" keeps its zone. */
function inPlace(scope: Scope, party: Selector): Selector {
  const traits = scope.mentions.about(party);
  if (!traits) return party;
  if (party.is === 'union') return scope.mentions.describe({ is: 'union', of: party.of.map((part) => inPlace(scope, part)) }, traits);
  return party.is === 'all' && traits.zone
    ? scope.mentions.describe({ is: 'all', filter: { zones: [traits.zone], tests: party.filter.tests } }, traits)
    : party;
}

const who = (scope: Scope): Selector => scope.subject ?? scope.unclear();

export function enters(this: Scope, controller: Selector | null, from: Zone | null, owner: Selector | null = null): Happening {
  if (this.mentions.about(who(this))?.nouns.includes('spell')) this.unclear();
  return {
    on: 'move',
    who: controller ? narrow(this, who(this), controlledBy(controller)) : who(this),
    ...(from && { from }),
    to: 'field',
    ...(owner && { owner }),
  };
}

/** `owner` is whose graveyard or hand it is. A permanent that goes anywhere goes from the battlefield. */
export function moves(this: Scope, from: Zone | 'anywhere' | null, to: Zone | null, owner: Selector | null = null): Happening {
  const subject = who(this);
  const permanent = subject.is !== 'self' && this.mentions.about(subject)?.zone === 'field';
  // "A creature", without "card", is nowhere but on the battlefield.
  if (permanent && from === 'anywhere') this.unclear();
  // Old cards meant "from the battlefield" by this, and a designer may mean "from anywhere".
  const nouns = this.mentions.about(subject)?.nouns ?? [];
  if (
    !from &&
    (subject.is === 'self'
      ? this.holder.types && !nouns.some(isSpellType)
      : !nouns.includes('card') && nouns.some(isSpellType) && !nouns.every(isSpellType))
  )
    this.unclear();
  const origin = from === 'anywhere' ? null : (from ?? (permanent ? 'field' : null));
  // Elsewhere its owner controls it, but a permanent may go to the graveyard of someone who did not.
  const owned = owner && origin === 'field' && hasSelector(subject, 'self');
  return {
    on: 'move',
    who: owner ? narrow(this, subject, { test: 'owner', player: owner }) : subject,
    ...(owned && { owner }),
    ...(origin && { from: origin }),
    ...(to && { to }),
  };
}

export function attacks(this: Scope, alone: unknown, against: Selector | null): Happening {
  return { on: 'attack', who: who(this), ...(alone ? { alone: true } : {}), ...(against && { against }) };
}

/** "Whenever you attack". */
export function playerAttacks(this: Scope, attackers: Selector | null): Happening {
  const any = (): Selector => batch.call(this, 1, { kind: 'object', nouns: ['creature'], zone: 'field', filter: { tests: [] } });
  if (this.actor.is === 'players') this.unclear();
  return { on: 'attack', who: narrow(this, attackers ?? any(), controlledBy(this.actor)) };
}

export function blocks(this: Scope, on: 'block' | 'blocked', other: Selector | null): Happening {
  return { on, who: who(this), ...(other && { other }) };
}

export function happens(this: Scope, on: 'unblocked' | 'tap' | 'untap' | 'transform' | 'turn-face-up'): Happening {
  return { on, who: who(this) };
}

export function becomesMarked(this: Scope, mark: string): Happening {
  if (mark === 'plotted' || mark === 'foretold') this.selfZone = who(this).is === 'self' ? 'banished' : this.unclear();
  return { on: 'marked', who: who(this), mark };
}

export function targeted(this: Scope, by: Selector): Happening {
  return { on: 'targeted', who: inPlace(this, who(this)), by: inPlace(this, by) };
}

export function dealsDamage(this: Scope, combat: boolean | null, to: Selector | null): Happening {
  return { on: 'damage', source: inPlace(this, who(this)), ...(to && { to }), ...(combat !== null && { combat }) };
}

export const isDealtDamage = (to: Selector, combat: boolean | null): Happening => ({
  on: 'damage',
  to,
  ...(combat !== null && { combat }),
});
export const countersPut = (counter: string | null, on: Selector): Happening => ({ on: 'counters', who: on, ...(counter && { counter }) });
export const stepBegins = (step: MagicStep, of: Selector): Happening => ({ on: 'step', step, of });

export function playerDoes(
  this: Scope,
  verbs: readonly Extract<Happening, { what?: Selector; player: Selector }>['on'][],
  what: Selector | null,
): Happening[] {
  // Lands and tokens are never cast.
  const uncast =
    what?.is === 'all' && verbs[0] === 'cast' && this.mentions.about(what)?.nouns.some((noun) => noun === 'land' || noun === 'token');
  if (uncast) this.unclear();
  return verbs.map((on) => ({ on, player: this.actor, ...(what && { what }) }) as Happening);
}

export function actor(this: Scope): Selector {
  return this.actor;
}

const inCombat = (event: Happening): boolean =>
  event.on === 'damage' ? event.combat === true : ['attack', 'block', 'blocked', 'unblocked'].includes(event.on);

export const ofObject = lazy(function (this: Scope, subject: Draft<Selector>, events: Draft<Happening[]>): Happening[] {
  const party = this.run(subject);
  const built = this.having({ subject: party }, () => flat<Happening>(this.run<Happening[]>(events)));
  if (meansHost(this, party) && built.some(inCombat)) this.unclear();
  // A player never blocks, dies or deals damage, so the designer means something else.
  const isPlayer = party.is === 'you' || party.is === 'opponent' || party.is === 'players';
  return isPlayer && built.some((event) => event.on !== 'targeted' && (event.on !== 'damage' || event.source)) ? this.unclear() : built;
});

export const ofPlayer = lazy(function (this: Scope, player: Draft<Selector>, events: Draft<Happening[]>): Happening[] {
  return this.having({ actor: this.run(player) }, () => flat<Happening>(this.run<Happening[]>(events)));
});

/** "Whenever ~ blocks or becomes blocked by a creature": the second party belongs to both. */
export function blocksEitherWay(this: Scope, other: Selector | null): Happening[] {
  return [blocks.call(this, 'block', other), blocks.call(this, 'blocked', other)];
}

/** After "~ and exactly one other creature attack", "they" are those that were declared, and none that has joined them. */
const countsCompany = (condition: Condition | undefined): boolean => condition?.if === 'compare' && condition.compare === '=';
const DECLARED: Selector = {
  is: 'all',
  filter: {
    zones: ['field'],
    tests: [{ test: 'party-to', event: { on: 'attack', who: { is: 'all', filter: { tests: [] } } }, role: 'object', since: 'combat' }],
  },
};

export const trigger = lazy(function (this: Scope, drafts: Draft<Happening[]>, limits: Draft<(Condition | 'first')[]>): Trigger {
  const { mentions } = this;
  const known = mentions.list.slice();
  this.counting = {};
  const events = flat<Happening>(this.run<Happening[]>(drafts));
  const limited = this.run<(Condition | 'first')[]>(limits);
  // Every main phase after combat is `main phase 2`, but only the first of them is the second of the turn.
  const second = events.some((event) => event.on === 'step' && event.step === 'main phase 2') && this.source.text.includes('second main');
  const counting = second || limited.includes('first') ? { ...this.counting, nth: 1 } : this.counting;
  if (events.length > 1 && counting.atLeast && differInSubject(events)) this.unclear();
  // With several objects, the first time could be each one's or the first of all.
  if (counting.nth && events.some((event) => 'who' in event && event.who.is !== 'self' && event.who.is !== 'host')) this.unclear();
  if (counting.nth && (events.length > 1 || counting.atLeast)) this.unclear();
  // After "A or B", words such as "during your turn" may be about B alone.
  if (limited.length > 0 && differInSubject(events)) this.unclear();
  const conditions = limited.filter((limit) => limit !== 'first');
  if (conditions.length > (this.trigger || this.kind !== 'triggered' ? 0 : 1)) this.unclear();
  if (conditions[0]) this.riders = { ...this.riders, while: conditions[0] };
  const partyless = events.every((event) => event.on === 'step' || event.on === 'state');
  if (partyless) known.push(...mentions.list.filter((mention) => mention.kind === 'object' && !known.includes(mention)));
  mentions.list = known;
  introduce(this, events, counting.atLeast !== undefined);
  if (countsCompany(this.riders.while) && conditions.length === 0)
    mentions.name(DECLARED, { kind: 'object', plural: true, nouns: ['creature'], zone: 'field' });
  mentions.clause++;
  return (this.trigger = { events, ...counting });
});

/** The time of a delayed trigger, which introduces no one. */
export const nextStep = (step: MagicStep, of: Selector): Trigger => ({ events: [stepBegins(step, of)] });

/** An event as something to look back on, as in "if a creature died this turn". */
export const past = lazy(function (this: Scope, draft: Draft<Happening[]>): Happening {
  const known = [...this.mentions.list];
  const [event, ...more] = [this.having({ counting: {} }, () => this.run<Happening[]>(draft))].flat(2);
  this.mentions.list = [...known, ...this.mentions.list.filter((mention) => !known.includes(mention) && mention.kind === 'player')];
  return event && more.length === 0 ? event : this.unclear();
});

export function anyOne(this: Scope, described: Description): Selector {
  return this.mentions.describe({ is: 'all', filter: { tests: described.filter.tests } }, described);
}

export const flattened = (events: readonly (Happening | readonly Happening[])[]): Happening[] => flat<Happening>(events);

export function controlledWhen(this: Scope, event: Happening & { on: 'move' }, controller: Selector | null): Happening {
  return controller ? { ...event, who: narrow(this, event.who, controlledBy(controller)) } : event;
}

/** "A player or planeswalker". */
export function playerOr(this: Scope, players: 'any' | 'opponent', described: Description): Selector {
  const of: Selector[] = [{ is: players === 'any' ? 'players' : 'opponent' }, anyOne.call(this, described)];
  return this.mentions.describe({ is: 'union', of }, { ...described, kind: 'either' });
}

/** "Whenever this and at least two other creatures attack". */
export function attacksWithOthers(this: Scope, others: number, exactly = false): Happening {
  const attackers: Selector = { is: 'all', filter: { zones: ['field'], tests: [{ test: 'status', status: 'attacking' }] } };
  this.riders = {
    ...this.riders,
    while: { if: 'compare', left: { amount: 'count', of: attackers }, compare: exactly ? '=' : '>=', right: others + 1 },
  };
  return { on: 'attack', who: self.call(this) };
}

/** The next upkeep is always in the next turn: one that has begun cannot begin again. */
export const nextTurnsUpkeep = (): Trigger => nextStep('upkeep', { is: 'players' });

export const stateHolds = (condition: Condition): Happening => ({ on: 'state', condition });

export const nextMainPhase = (): Trigger => ({
  events: [stepBegins('main phase 1', { is: 'you' }), stepBegins('main phase 2', { is: 'you' })],
});

export function damagedBy(this: Scope, to: Selector, combat: boolean | null, source: Selector): Happening {
  return this.having({ subject: source }, () => dealsDamage.call(this, combat, to));
}

/** "A spell from your graveyard", "a spell from anywhere other than your hand". */
export function castFrom(this: Scope, described: Description, zone: Zone, whose: string, elsewhere: boolean): Selector {
  if (whose !== 'a ' && (whose === 'your ') !== (this.actor.is === 'you')) this.unclear();
  const of: Test = { test: 'cast-from', zone, own: whose !== 'a ' };
  return anyOne.call(this, narrowed(described, elsewhere ? { test: 'not', of } : of));
}

/** The same event, when it is the actor's doing. */
export function doneBy(this: Scope, event: Happening): Happening {
  return this.actor.is === 'players' ? event : { ...event, doer: this.actor };
}

export const causedBy = (doer: Selector, events: readonly Happening[]): Happening[] => events.map((event) => ({ ...event, doer }));

/** Something that the rules have a player do, such as shuffle or roll a die. */
export function ruledDeed(this: Scope, action: string, what: Selector | null = null): Happening {
  return { on: 'perform', action, player: this.actor, ...(what && { what }) };
}

export function activates(this: Scope, keyword: string | null, what: Selector | null, notMana: unknown): Happening {
  return {
    on: 'activate',
    player: this.actor,
    ...(what && { what: inPlace(this, what) }),
    ...(keyword && { keyword }),
    ...(notMana ? { notMana: true } : {}),
  };
}

export function expends(this: Scope, total: number): Happening {
  return { on: 'expend', player: this.actor, total };
}

export function unlocks(this: Scope, door: 'this' | 'last'): Happening {
  return { on: 'unlock', player: this.actor, door };
}

export function tapsOne(this: Scope, what: Selector): Happening {
  // Whatever becomes tapped was untapped, and is so no longer when the ability looks.
  const untapped = (test: Test): boolean => equal(test, not(is('tapped')));
  const traits = this.mentions.about(what) ?? this.unclear();
  const who =
    what.is === 'all'
      ? this.mentions.describe({ is: 'all', filter: { tests: what.filter.tests.filter((test) => !untapped(test)) } }, traits)
      : what;
  return hasSelector(who, 'opponent') ? doneBy.call(this, { on: 'tap', who }) : this.unclear();
}

export function attaches(this: Scope, on: 'attach' | 'unattach', to: Selector | null): Happening {
  return { on, who: who(this), ...(to && { to }) };
}

export const countersMoved = (on: 'counters' | 'counters-off', counter: string | null, who: Selector, singly: boolean): Happening => ({
  on,
  who,
  ...(counter && { counter }),
  ...(singly && { singly }),
});

export const nthCounter = (reaching: number, counter: string, who: Selector): Happening => ({ on: 'counters', who, counter, reaching });

export const extraDraws = (events: readonly Happening[]): Happening[] =>
  events.map((event) => (event.on === 'draw' ? { ...event, extraOnly: true } : event));

export function attacksOnActor(this: Scope): Happening {
  return { on: 'attack', who: { is: 'all', filter: { tests: [] } }, against: this.actor };
}

/** Of the card itself in the graveyard. */
export function discardedSelf(this: Scope): Condition {
  return { if: 'matches', who: SELF, tests: [{ test: 'party-to', role: 'object', event: { on: 'discard', player: this.actor } }] };
}

/** "Enters untapped". */
export function entersSo(this: Scope, tapped: boolean): Happening {
  const test = tapped ? is('tapped') : not(is('tapped'));
  if (who(this).is !== 'self') return { on: 'move', who: narrow(this, who(this), test), to: 'field' };
  this.riders = { ...this.riders, while: { if: 'matches', who: SELF, tests: [test] } };
  return enters.call(this, null, null);
}

export function crews(this: Scope, to: Selector): Happening {
  return { on: 'perform', action: 'crew', player: { is: 'players' }, what: who(this), to };
}

/** "When ~ dies while attacking". */
export function whileOwn(this: Scope, test: Test): Condition {
  return !/^when(?:ever)? ~ \S+ while /.test(this.source.text) ? this.unclear() : { if: 'matches', who: SELF, tests: [test] };
}

export const castWith = (keyword: string): Happening => ({
  on: 'cast',
  player: { is: 'players' },
  what: { is: 'all', filter: { tests: [withPaid(keyword)] } },
});
