// What sort of effect something is, whether or not all of it was read.
import type { Ability, Area, Effect, Happening, UnreadAbility } from '../../model';
import { alternatives, isDamageMoment } from './moments';
import type { Attempt } from './state';

export type Activatable = Effect | UnreadAbility;

/** Where an ability works, as far as that is known. */
export function areasOf(ability: Activatable): readonly Area[] {
  if (ability.kind !== 'unread') return ability.from;
  return ability.reach.zones === 'any' ? [] : ability.reach.zones.filter((zone) => zone !== 'face-down');
}

export function isTrigger(effect: Activatable): boolean {
  return effect.kind === 'unread'
    ? ['trigger-optional', 'trigger-mandatory', 'flip'].includes(effect.as)
    : effect.kind === 'trigger' || effect.kind === 'flip';
}

export function isOptional(effect: Activatable): boolean {
  if (effect.kind !== 'unread') return effect.optional;
  return effect.timed && effect.known ? effect.known.optional : !isTrigger(effect) || effect.reach.events.length === 0;
}

export const isActivatable = (ability: Ability): ability is Activatable => 'speed' in ability || ability.kind === 'unread';

/** A trigger on a phase or step outside the Damage Step. It starts a chain of its own when the game state is open. */
export function phaseOf(effect: Activatable): Extract<Happening, { on: 'moment' }>[] {
  if (!isTrigger(effect)) return [];
  return alternatives(effect.trigger?.happening)
    .filter((happening) => happening.on === 'moment')
    .filter(({ moment }) => !isDamageMoment(moment));
}

/** A Trap's optional effect for a phase has Spell Speed 2, so it can also be chained in that phase. */
export function isFastInPhase({ effect, scope }: Attempt): boolean {
  return effect.speed === 2 && scope.self.place !== 'monster' && isOptional(effect) && phaseOf(effect).length > 0;
}

/** A mandatory Quick Effect that answers an activation joins that chain by itself. */
export function joinsChain(effect: Activatable): boolean {
  return effect.kind === 'quick' && !effect.optional && alternatives(effect.trigger?.happening).some(({ on }) => on === 'activated');
}

export const replacesDraw = ({ trigger }: Activatable): boolean =>
  trigger?.happening.on === 'would-draw' && trigger.happening.instead === true;
