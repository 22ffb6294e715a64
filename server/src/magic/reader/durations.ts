// Which continuous effects may be instructions, and which of those need a duration.
import type { Change, Selector, Step } from '../model';
import type { Scope } from './scope';
import { losesItsType } from './slips';

/** Changes that mean something only as a static ability, and those that are a mistake without a duration. */
export const STANDING_ONLY: readonly Change['change'][] = [
  'enters-tapped',
  'enters-with',
  'enters-transformed',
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
export function checkInstructions(scope: Scope, steps: readonly Step[]): void {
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
