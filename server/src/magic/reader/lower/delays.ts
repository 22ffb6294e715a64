// Triggers that an effect sets up: delayed and reflexive ones.
import { type Condition, type Step, type Trigger, type Happening, type Selector } from '../../model';
import { type Syntax, holds } from '../syntax/tree';
import { opened, type Steps, stepsOf } from './control';
import { lazy } from './lazy';
import { type AbilityScope, SELF } from './scope';
import type { MagicStep } from '../../../core/move';
import { nextStep } from './triggers';

/** A delayed trigger. With `ownTargets`, its targets are chosen when it triggers rather than now. */
export const later = lazy(function (
  this: AbilityScope,
  when: Syntax<Trigger>,
  tree: Syntax<Steps>,
  span: 'next' | 'once' | 'this-turn' | 'each-time',
  ownTargets: boolean,
): Step[] {
  const { mentions } = this;
  const eventAmount = span === 'next' ? this.eventAmount : undefined;
  // An event of its own takes the place of the one that set this ability off.
  if (span !== 'next') mentions.list = mentions.list.filter((mention) => mentions.origin(mention)?.is !== 'event');
  return this.having({ trigger: this.trigger, eventAmount, duration: undefined, x: this.x, delayed: true }, () => {
    const since = mentions.clock;
    // A time that follows the instruction may speak of what that has named.
    const early = ownTargets ? this.run(when) : undefined;
    // The card remembers one choice, and a second activation would change it.
    if (this.latest('name') && this.kind !== 'spell') this.unclear('not-linked');
    const make = (): Step[] => mentions.branch(() => stepsOf(this, tree));
    const body = ownTargets ? this.body(make) : { targets: [], steps: make() };
    const trigger = early ?? this.run(when);
    const thisTurn = span === 'this-turn' || span === 'each-time';
    return [
      opened(
        this,
        since,
        this.step({ do: 'later', trigger, ...(thisTurn && { thisTurn }), ...(span === 'each-time' && { repeats: true }), body }),
      ),
    ];
  });
});

export const reflexive = lazy(function (
  this: AbilityScope,
  test: Syntax<Condition>,
  also: Syntax<Condition | null>,
  rest: Syntax<readonly Step[]>,
): Step {
  const condition = this.run(test);
  const intervening = this.run(also);
  const body = this.body(() => this.run<readonly Step[]>(rest));
  return this.step({ do: 'if', condition, then: [this.step({ do: 'reflexive', body, ...(intervening && { condition: intervening }) })] });
});

/** "Until end of turn, whenever…". */
export const whileLasting = lazy(function (this: AbilityScope, when: Syntax<Trigger>, tree: Syntax<Steps>): Step[] {
  const { until } = this.duration ?? {};
  const steps =
    until === 'end-of-turn' || until === 'your-next-turn' ? later.call(this, when, tree, 'each-time', true) : this.unclear('duration');
  return until === 'end-of-turn' ? steps : steps.map((step) => Object.assign(step, { lasting: true }));
});

/** "The next end step", or one player's. Several players have no one next step, and combat is over by the time that it comes. */
export function nextStepOf(this: AbilityScope, step: MagicStep, whose: Selector | null): Trigger {
  const unsettled = whose && (['players', 'opponent', 'defending', 'active'].includes(whose.is) || this.mentions.about(whose)?.plural);
  return unsettled ? this.unclear('whose') : nextStep(step, whose ?? { is: 'players' });
}

/** "When that token dies, …", with no "this turn". About anything else than what the ability has named, it is an ability of its own. */
export const whenItDoes = lazy(function (this: AbilityScope, when: Syntax<Trigger>, tree: Syntax<Steps>): Step[] {
  // It would wait for what has happened already.
  if (this.steps.some((step) => step.do === 'destroy' || step.do === 'sacrifice')) this.unclear('event');
  const steps = later.call(this, when, tree, 'once', true);
  const mayBeSelf = this.kind !== 'spell' && holds(when, 'itSubject');
  const named = (event: Happening): boolean =>
    event.on === 'move' && (event.who.is === 'noted' || (event.who.is === 'target' && !mayBeSelf));
  return steps.every((step) => step.do === 'later' && step.trigger.events.every(named)) ? steps : this.unclear('kind-of-ability');
});

export function whenSelfLeaves(this: AbilityScope): Trigger {
  return this.kind === 'spell' ? this.unclear('duration') : { events: [{ on: 'move', who: SELF, from: 'field' }] };
}
