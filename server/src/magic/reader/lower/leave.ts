import {
  type Ability,
  type Change,
  type Cost,
  type Duration,
  hasSelector,
  hasTest,
  type Selector,
  type Step,
  type Test,
  usesX,
  type Zone,
} from '../../model';
import { type Syntax } from '../syntax/tree';
import { lazy } from './lazy';
import { AbilityScope, SELF, YOU } from './scope';
import { amend, flat } from './steps';
import { is, not, ofType } from '../vocabulary/words';
import { counted } from './amounts';
import { apply, gain, suitsSpell, whileTrue } from './changes';
import { always, compared, history } from './conditions';
import type { Steps } from './control';
import { type Description, ownedBy, pattern, some } from './nouns';
import { located, within } from './verbs';
import { move } from './zones';
import { equal } from '../../../core/tree';

// Leave to play or cast a card from somewhere, or for another price.

type Leave = Extract<Change, { change: 'playable' }>;

/** What follows the card: for how long, and on which terms. */
interface Terms extends Pick<Leave, 'free' | 'costs' | 'anyMana' | 'flash'> {
  readonly duration?: Duration;
  readonly transformed?: boolean;
  /** What the spell has to be. */
  readonly as?: Description;
}

export const term = <Key extends keyof Terms>(key: Key, value: Terms[Key]): Terms => ({ [key]: value });

export const castable = lazy(function (this: AbilityScope, what: Syntax<Selector>): Selector {
  return this.having({ castable: true }, () => this.run(what));
});

const LOCATING = ['owner', 'among', 'counter', 'marked'];

/** What is picked is a card, but what it has to be is asked of the spell that it would become (601.3e). */
function castingNow(scope: AbilityScope, verb: string, what: Selector, { free, costs, anyMana, transformed, as }: Terms): Step {
  const traits = scope.mentions.about(what);
  // Only in a keyword's cost is an X surely the player's to choose.
  const unsureX = usesX(costs) && (scope.depth === 0 || scope.x !== undefined);
  if (anyMana || !traits || traits.zone === 'field' || traits.zone === 'stack' || unsureX) scope.unclear('wrong-place');
  if (what.is === 'all' || (what.is === 'choice' && what.filter.tests.some((test) => hasSelector(test, 'candidate'))))
    scope.unclear('number');
  const asked =
    what.is === 'choice' && traits.nouns.includes('spell')
      ? what.filter.tests.filter((test) => !LOCATING.includes(test.test) && !equal(test, not(is('face-down'))))
      : [];
  const card =
    what.is === 'choice' ? { ...what, filter: { ...what.filter, tests: what.filter.tests.filter((test) => !asked.includes(test)) } } : what;
  const step = scope.step({
    do: 'cast',
    player: scope.actor,
    what: located(scope, card),
    ...((free ?? costs) && { costs: costs ?? [] }),
    ...((asked.length > 0 || as) && { as: { tests: [...asked, ...(as?.filter.tests ?? [])] } }),
    ...(verb === 'play' && { lands: true }),
    ...(transformed && { transformed }),
  });
  return scope.mentions.acted(step, what, 'cast', 'stack');
}

/** "You may cast…" with no duration is an offer to do so at once (608.2g). In a static ability, or with one, it is a standing leave. */
export const mayPlay = lazy(function (
  this: AbilityScope,
  verb: 'play' | 'cast',
  cards: Syntax<Selector>,
  listed: Syntax<Terms[]>,
  once = false,
): Steps {
  const what = castable.call(this, cards);
  const parts = this.run<Terms[]>(listed);
  const { duration, transformed, as, ...terms }: Terms = Object.assign({}, ...parts);
  const lasts = duration ?? this.duration;
  if (this.kind !== 'standing' && !lasts) {
    const steps = this.mentions.branch(() => [castingNow(this, verb, what, { ...terms, transformed, as })]);
    return this.step({ do: 'may', player: this.actor, steps });
  }
  const single = what.is === 'choice';
  const owners = this.actor.is === 'owner' && this.mentions.mentionOf(this.actor.of) === this.mentions.mentionOf(what);
  if (transformed || as || (this.actor.is !== 'you' && !owners) || (single && !once && this.kind === 'standing') || (once && !single))
    this.unclear('combination');
  const leave: Leave = {
    change: 'playable',
    ...(verb === 'cast' && { castOnly: true }),
    ...terms,
    ...(owners && { owners }),
    ...(single && { once: true }),
  };
  return apply.call(this, pattern.call(this, what), [leave], duration ?? null);
});

/** The standing leave that an earlier sentence gave for spells. */
function latestLeave(scope: AbilityScope): Leave {
  const step = scope.steps.findLast((each) => each.do === 'apply' || each.do === 'cast');
  return (step?.do === 'apply' ? step.changes.find((change) => change.change === 'playable') : undefined) ?? scope.unclear('rider');
}

/** A later sentence on the terms of that leave. */
export function furtherTerms(this: AbilityScope, terms: Terms): Step[] {
  amend(latestLeave(this), terms);
  return [];
}

export const lifeForMana = (): Terms => ({ costs: [{ pay: 'life', amount: { amount: 'stat', stat: 'mana-value', of: SELF } }] });

/** "If that spell would be put into your graveyard, exile it instead", of a spell that this effect casts or allows. */
export function redirectCast(this: AbilityScope, yours: boolean, change: Change & { change: 'redirect' }): Step[] {
  const casting = this.latest('cast');
  if (!casting) {
    amend(latestLeave(this), { exile: change.instead === 'banished' || this.unclear('combination') });
    return [];
  }
  const tests: Test[] = [{ test: 'among', who: this.noted(casting) }, ...(yours ? [ownedBy(YOU)] : [])];
  return [this.step({ do: 'apply', to: { is: 'all', filter: { tests } }, changes: [change], duration: { until: 'end-of-turn' } })];
}

/** 701.65a */
export function airbend(this: AbilityScope, what: Selector): Step[] {
  const exiled = move.call(this, what, { to: 'banished' });
  const leave: Leave = { change: 'playable', castOnly: true, owners: true, costs: [{ pay: 'mana', mana: ['2'] }] };
  return [exiled, this.step({ do: 'apply', to: this.noted(exiled), changes: [leave], duration: whileTrue(always()) })];
}

/** "The next creature spell you cast this turn…". */
export function nextSpell(this: AbilityScope, { filter, zone }: Description, listed: readonly (Change | readonly Change[])[]): Step {
  const changes = flat<Change>(listed);
  const fitting = changes.every((change) =>
    change.change === 'gain' ? change.abilities.every(suitsSpell) : ['cost', 'as-though-flash', 'rule'].includes(change.change),
  );
  if (zone !== 'stack' || this.kind === 'standing' || !fitting || hasTest(filter, 'targets')) this.unclear('spell-or-permanent');
  return this.step({ do: 'next-spell', filter: { tests: filter.tests }, changes });
}

/** "The second spell you cast each turn costs…". */
export function nthSpell(this: AbilityScope, ordinal: number, described: Description, change: Change): Step {
  if (this.kind !== 'standing' || described.zone !== 'stack' || (change.change !== 'cost' && change.change !== 'gain'))
    this.unclear('kind-of-ability');
  const earlier = history({ on: 'cast', player: { is: 'players' }, what: { is: 'all', filter: { tests: described.filter.tests } } });
  return this.step({
    do: 'if',
    condition: compared(earlier, ['=', ordinal - 1]),
    then: [apply.call(this, counted.call(this, described), [change], null)],
  });
}

export function anyMana(this: AbilityScope, of: 'color' | 'type', spells: Description | null, duration: Duration | null): Step {
  return apply.call(
    this,
    spells ? { is: 'all', filter: { tests: spells.filter.tests } } : this.actor,
    [{ change: 'any-mana', of }],
    duration,
  );
}

/** Gives cards in a graveyard a way to be cast from there, for their mana cost and perhaps more. */
export function givenCost(
  this: AbilityScope,
  to: Selector,
  keyword: 'flashback' | 'escape',
  duration: Duration | null,
  costs: readonly Cost[] | null,
): Step {
  const way: Ability = {
    kind: 'alternative-cost',
    at: this.at,
    keyword,
    costs: costs ?? [],
    manaCost: true,
    from: 'graveyard',
    ...(keyword === 'flashback' && { exile: true }),
  };
  return apply.call(this, within(this, 'graveyard', to), [{ change: 'gain', abilities: [way] }], duration);
}

/** The lands in "play lands and cast spells from…", which are where the spells are. */
export function landsLike(this: AbilityScope, { filter, zone }: Description): Selector {
  const tests = [ofType('land'), ...filter.tests.filter(({ test }) => LOCATING.includes(test))];
  return this.mentions.describe(
    { is: 'all', filter: { ...filter, tests } },
    { kind: 'object', plural: true, nouns: ['land', 'card'], zone },
  );
}

/** "You may pay {0} rather than pay the mana cost for Zombie spells you cast". */
export function offeredCost(this: AbilityScope, costs: readonly Cost[], { filter, zone, plural }: Description): Step {
  if (this.kind !== 'standing' || zone !== 'stack' || !plural || usesX(costs) || hasTest(filter, 'targets', 'cast-from'))
    this.unclear('combination');
  const way: Ability = { kind: 'alternative-cost', at: this.at, keyword: 'alternative cost', costs, from: 'hand' };
  const tests = [not(ofType('land')), ...filter.tests];
  return apply.call(
    this,
    { is: 'all', filter: { zones: ['hand', 'graveyard', 'banished', 'deck', 'command'], tests } },
    [gain([way])],
    null,
  );
}

/** "A creature spell from the top of your library". */
export function topCardIf(this: AbilityScope, spell: Description): Selector {
  if (spell.zone !== 'stack' || this.kind !== 'standing') this.unclear('wrong-place');
  const tests: Test[] = [{ test: 'among', who: { is: 'top', player: YOU, count: 1 } }, ...spell.filter.tests];
  return some.call(this, { count: 1 }, { ...spell, zone: 'deck', filter: { zones: ['deck'], tests } }, null);
}

/** "A spell cast this way costs {2} more to cast", "that creature enters with a finality counter on it". */
export function castSo(this: AbilityScope, listed: Change | readonly Change[]): Step[] {
  const [leave, changes] = [latestLeave(this), flat<Change>([listed])];
  if (!changes.every(({ change }) => change === 'cost' || change === 'enters-with')) this.unclear('combination');
  amend(leave, { changes: [...(leave.changes ?? []), ...changes] });
  return [];
}

export function castableFrom(this: AbilityScope, zone: Zone, using: string | null): Step {
  if (this.kind === 'activated' || this.kind === 'triggered') this.unclear('kind-of-ability');
  const step = apply.call(this, { is: 'self' }, [{ change: 'playable', castOnly: true, ...(using && { using }) }], null);
  return this.step({ do: 'if', condition: { if: 'matches', who: { is: 'self' }, tests: [{ test: 'zone', zone }] }, then: [step] });
}
