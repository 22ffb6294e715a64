// Doing something several times: "investigate X times", "repeat this process".
import type { Amount, Step } from '../../model';
import type { Syntax } from '../syntax/tree';
import { sum } from './amounts';
import { type Steps, stepsOf } from './control';
import { lazy } from './lazy';
import { AbilityScope } from './scope';
import { nested } from './steps';

/** A keyword action, a number of times that is worked out. */
export const repeatedly = lazy(function (this: AbilityScope, tree: Syntax<Steps>, count: Syntax<Amount>): Step {
  const targets = this.targets.length;
  const steps = stepsOf(this, tree);
  if (this.targets.length > targets) this.unclear('target');
  // A note holds only its last round.
  this.mentions.forget(steps);
  return this.step({ do: 'repeat', steps, times: this.run(count) });
});

/** Marks where a process starts over. `closeProcess` gives it its meaning once the ability's sentences are all there. */
export function repeatProcess(this: AbilityScope, more: Amount | null, open: unknown): Step {
  // It is the "may" that lets the player stop.
  if (open && (more !== null || !this.says('may'))) this.unclear('process');
  if (this.actor.is !== 'you' || this.delayed || this.process) this.unclear('combination');
  const marker = this.step({ do: 'count', amount: more ?? 1 });
  this.process = { marker, counted: more !== null };
  return marker;
}

/** Makes one loop of a passage whose last words are "repeat this process". */
export function closeProcess(scope: AbilityScope): void {
  const { process, passage } = scope;
  if (!process) return;
  const { marker, counted } = process;
  scope.process = undefined;
  const steps = passage.steps.splice(0);
  // Before further sentences, it is not clear how much of the text "this process" is.
  if (nested(steps).at(-1) !== marker || (counted && steps.at(-1) !== marker) || marker.do !== 'count') scope.unclear('process');
  const loop = counted ? { steps: steps.slice(0, -1), times: sum(1, marker.amount) } : { steps, times: 1, again: scope.noteOf(marker) };
  passage.steps.push(scope.step({ do: 'repeat', ...loop }));
  scope.mentions.forget(steps);
}
