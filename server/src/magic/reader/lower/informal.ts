// Wording that no printed card uses today, but whose meaning is beyond doubt.
import type { Condition, Duration, Selector, Step, Test, Amount } from '../../model';
import { holds, type Syntax } from '../syntax/tree';
import { lazy } from './lazy';
import { SELF, type AbilityScope, YOU } from './scope';
import { amend } from './steps';
import { whileTrue } from './changes';
import { type Steps, ifThen, stepsOf } from './control';
import { type Description, controlledBy, every, narrowed } from './nouns';
import { destroy, putCounters } from './verbs';

/** "Deal 3 damage": the card does, unless a creature that the ability is about could be the one. */
export const dealt = lazy(function (this: AbilityScope, damage: Syntax<Steps>): Step[] {
  const { mentions } = this;
  const rival = mentions.find((mention) => {
    const is = mentions.origin(mention)?.is;
    return mention.zone === 'field' && (is === 'host' || (is === 'event' && !mention.secondary && !mention.nouns.includes('land')));
  });
  if (this.actor.is !== 'you' || this.subject || this.kind === 'standing' || rival || holds(damage, 'its', 'itsPlayer', 'subject'))
    this.unclear('pronoun');
  const subject = mentions.describe({ is: 'self' }, { kind: 'object', plural: false, nouns: this.holder.types ?? [] });
  return this.having({ subject }, () => stepsOf(this, damage));
});

export function bury(this: AbilityScope, what: Selector): Step {
  const step = destroy.call(this, what);
  return step.do === 'destroy' ? amend(step, { noRegeneration: true }) : step;
}

/** "Your creatures" are those that you control. */
export function yours(this: AbilityScope, described: Description): Selector {
  const { zone, filter } = described;
  if ((zone !== 'field' && zone !== 'stack') || filter.tests.some(({ test }) => test === 'controller' || test === 'owner'))
    this.unclear('whose');
  return every.call(this, narrowed(described, controlledBy(this.addressee)));
}

export function untilSelfLeaves(this: AbilityScope): Duration {
  if (this.kind !== 'activated' && this.kind !== 'triggered') this.unclear('duration');
  const self: Selector = { is: 'all', filter: { zones: ['field'], tests: [{ test: 'among', who: SELF }] } };
  return whileTrue({ if: 'compare', left: { amount: 'count', of: self }, compare: '>=', right: 1 });
}

/** "You and target opponent each…". */
export function youAnd(this: AbilityScope, other: Selector): Selector {
  if (other.is === 'players' || other.is === 'you' || this.addressee.is !== 'you') this.unclear('pronoun');
  // "Target player" could be you, and would then do it once or twice.
  const opposed =
    other.is === 'target'
      ? this.targets.at(-1)?.players === 'opponent'
      : other.is === 'opponent' || other.is === 'defending' || this.latest('choose-player')?.among.is === 'opponent';
  return opposed ? { is: 'union', of: [YOU, other] } : this.unclear('pronoun');
}

/** "You may pay {1} to draw a card" is "You may pay {1}. If you do, draw a card." */
export const exchanged = lazy(function (this: AbilityScope, price: Syntax<Steps>, gain: Syntax<Steps>): Step[] {
  const [offer, ...more] = stepsOf(this, price);
  const [paid, ...rest] = offer?.do === 'may' ? offer.steps : [];
  if (!offer || more.length + rest.length > 0 || !['pay', 'sacrifice', 'discard'].includes(paid?.do ?? '')) return this.unclear('offer');
  this.mentions.clause++;
  return [offer, ifThen.call(this, { if: 'did', note: this.noteOf(offer) }, gain)];
});

/** "~ has reach while untapped". */
export function whileSelf(this: AbilityScope, test: Test): Condition {
  const step = this.steps.at(-1);
  return step?.do === 'apply' && step.to.is === 'self' && this.steps.length === 1
    ? { if: 'matches', who: SELF, tests: [test] }
    : this.unclear('pronoun');
}

/** "It gets a +1/+1 counter". */
export function getsCounters(this: AbilityScope, kinds: readonly (readonly [Amount, string])[], each: Amount | null): Step[] {
  return putCounters.call(this, kinds, this.subject ?? this.unclear('pronoun'), each);
}
