// Replacement effects that carry out steps of their own.
import { equal } from '../../../core/tree';
import { type Amount, type Change, type Condition, type Cost, hasStep, type Selector, type Step } from '../../model';
import { holds, type Syntax } from '../syntax/tree';
import { is, not } from '../vocabulary/words';
import { apply } from './changes';
import { compared } from './conditions';
import { type Steps, stepsOf } from './control';
import { lazy } from './lazy';
import type { Description } from './nouns';
import { AbilityScope, SELF, YOU } from './scope';
import { amend, flat } from './steps';

type Prevention = Extract<Change, { change: 'prevent' }>;

function preventionIn(scope: AbilityScope, step: Step | undefined): Prevention {
  const [change, other] = step?.do === 'apply' ? step.changes : [];
  return change?.change === 'prevent' && !other && !change.also && !change.divertTo ? change : scope.unclear('rider');
}

export function diverted(this: AbilityScope, steps: Steps, to: Selector): Steps {
  amend(preventionIn(this, flat<Step>(steps).at(-1)), { divertTo: to });
  return steps;
}

/** The steps that a permanent's replacement effect carries out. They cannot target, having no stack to do it on. */
function replacing(scope: AbilityScope, tree: Syntax<Steps>, eventAmount?: Amount): readonly Step[] {
  if (scope.kind !== 'standing') scope.unclear('kind-of-ability');
  const known = scope.steps.length;
  const { steps, targets } = scope.having({ kind: 'triggered', eventAmount }, () => scope.body(() => stepsOf(scope, tree)));
  return targets.length > 0 || scope.steps.slice(known).some((step) => scope.open.includes(step)) ? scope.unclear('target') : steps;
}

/** Makes the player whom the event was about to befall "that player". */
const nameEventPlayer = ({ mentions }: AbilityScope): Selector =>
  mentions.name({ is: 'event', role: 'player' }, { kind: 'player', plural: false, nouns: [] });

const whileSo = (scope: AbilityScope, condition: Condition | null, step: Step): Step =>
  condition ? scope.step({ do: 'if', condition, then: [step] }) : step;

export const preventAnd = lazy(function (
  this: AbilityScope,
  prevention: Syntax<Step>,
  test: Syntax<Condition | null>,
  also: Syntax<Steps>,
  replaces = false,
): Step {
  const step = this.run(prevention);
  const condition = this.run(test);
  // "It" and "that creature" must have one thing to mean.
  const points = holds(also, 'it', 'its', 'itSubject', 'itDealing', 'itOrSpell', 'itsPlayer', 'that', 'them', 'themOrPlayer');
  if (step.do !== 'apply') return this.unclear('pronoun');
  const isOne = ['self', 'you', 'host'].includes(step.to.is);
  const toPlayer = step.to.is === 'players' || step.to.is === 'opponent';
  if (!isOne && (points || (!toPlayer && holds(also, 'their', 'thatPlayer')))) this.unclear('pronoun');
  if (toPlayer) nameEventPlayer(this);
  const steps = replacing(this, also, { amount: 'event' });
  if (replaces && hasStep(steps, 'damage')) this.unclear('combination');
  amend(preventionIn(this, step), { also: steps, ...(replaces && { replaces }) });
  return whileSo(this, condition, step);
});

export const replaceDraw = lazy(function (
  this: AbilityScope,
  who: Syntax<Selector>,
  extraOnly: unknown,
  test: Syntax<Condition | null>,
  instead: Syntax<Steps> | null,
  optional: boolean,
): Step {
  const player = this.run(who);
  if (player.is !== 'you' && (test || optional)) this.unclear('combination');
  if (player.is !== 'you') nameEventPlayer(this);
  const condition = this.run(test);
  const steps = replacing(this, instead ?? []);
  const change: Change = { change: 'replace-draw', steps, ...(optional && { optional }), ...(extraOnly ? { extraOnly: true } : {}) };
  return whileSo(this, condition, apply.call(this, player, [change], null));
});

export const ifPrevented = lazy(function (this: AbilityScope, tree: Syntax<Steps>): Step[] {
  // The sentence is already among those that the prevention effect carries out.
  if (this.eventAmount && !this.trigger && !this.passage.last)
    return [this.step({ do: 'if', condition: compared(this.eventAmount, ['>=', 1]), then: stepsOf(this, tree) })];
  const prevention = preventionIn(this, this.passage.last?.steps.at(-1));
  const { steps, targets } = this.having({ eventAmount: { amount: 'event' }, trigger: undefined }, () =>
    this.body(() => stepsOf(this, tree)),
  );
  if (targets.length > 0) this.unclear('target');
  // It would be put off once for each time that damage is prevented, and not once in all.
  if (hasStep(steps, 'later')) this.unclear('combination');
  amend(prevention, { also: [this.step({ do: 'if', condition: compared({ amount: 'event' }, ['>=', 1]), then: steps })] });
  return [];
});

export const entryToll = lazy(function (this: AbilityScope, price: Syntax<readonly Cost[]>, optional: unknown): Step {
  const costs = this.run<readonly Cost[]>(price);
  for (const mention of this.mentions.list) mention.secondary = true;
  return apply.call(this, SELF, [{ change: 'entry-toll', costs, ...(optional ? { optional: true } : {}) }], null);
});

/** "If a nontoken creature would enter and it wasn't cast". A token comes from no zone, and cannot be sent elsewhere. */
export function uncast(this: AbilityScope, { filter }: Description): Selector {
  const cards = filter.tests.some((test) => equal(test, not(is('token'))));
  return cards ? { is: 'all', filter: { tests: [...filter.tests, not(is('cast'))] } } : this.unclear('combination');
}

/** "The damage can't be prevented", of a spell's own. */
export function ownDamageStands(this: AbilityScope): Step {
  return this.kind === 'spell' ? apply.call(this, SELF, [{ change: 'unpreventable' }], null) : this.unclear('rider');
}

export const replaceNextDraw = lazy(function (this: AbilityScope, instead: Syntax<Steps>): Step {
  if (this.kind === 'standing') this.unclear('kind-of-ability');
  const steps = this.having({ kind: 'standing' }, () => replacing(this, instead));
  return apply.call(this, YOU, [{ change: 'replace-draw', steps, once: true }], { until: 'end-of-turn' });
});

/** "If a creature would die, instead exile it and draw a card". */
export const redirectAnd = lazy(function (
  this: AbilityScope,
  kind: Syntax<Description>,
  counter: string | null,
  tree: Syntax<Steps>,
): Step {
  const described = this.run(kind);
  this.mentions.name({ is: 'event', role: 'object' }, { ...described, zone: 'banished' });
  const also = replacing(this, tree);
  const change: Change = { change: 'redirect', from: 'field', to: 'graveyard', instead: 'banished', ...(counter && { counter }), also };
  return apply.call(this, { is: 'all', filter: described.filter }, [change], null);
});

export const replaceLifeGain = lazy(function (this: AbilityScope, who: Syntax<Selector>, instead: Syntax<Steps>): Step {
  const player = this.run(who);
  if (player.is !== 'you') nameEventPlayer(this);
  const steps = replacing(this, instead, { amount: 'event' });
  // It would apply to the life that it gives itself.
  if (hasStep(steps, 'gain-life', 'set-life', 'damage')) this.unclear('combination');
  return apply.call(this, player, [{ change: 'alter-life-gain', amount: 0, also: steps }], null);
});
