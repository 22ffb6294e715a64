import { STEPS, type YugiohStep } from '../../../core/move';
import type { Happening, Moment } from '../../model';

const DAMAGE_STEP: readonly YugiohStep[] = [
  'start of damage step',
  'flip',
  'before damage calculation',
  'damage calculation',
  'after damage calculation',
  'resolve effects',
  'end of damage step',
];

/** The steps that each moment of card text covers; it begins with the first. */
export const MOMENTS: Readonly<Record<Moment, readonly [YugiohStep, ...YugiohStep[]]>> = {
  'draw': ['draw phase'],
  'standby': ['standby phase'],
  'main': ['main phase 1', 'main phase 2'],
  'main-1': ['main phase 1'],
  'main-2': ['main phase 2'],
  'end': ['end phase'],
  'battle': ['battle phase', 'battle step', ...DAMAGE_STEP, 'end of battle phase'],
  'battle-start': ['battle phase'],
  'battle-step': ['battle step'],
  'battle-end': ['end of battle phase'],
  'damage-step': ['start of damage step', ...DAMAGE_STEP.slice(1)],
  'damage-start': ['start of damage step'],
  'before-calculation': ['before damage calculation'],
  'calculation': ['damage calculation'],
  'after-calculation': ['after damage calculation', 'resolve effects'],
  'damage-end': ['end of damage step'],
};

export const during = (step: YugiohStep, moment: Moment): boolean => MOMENTS[moment].includes(step);
export const begins = (step: YugiohStep, moment: Moment): boolean =>
  moment === 'main' ? during(step, moment) : MOMENTS[moment][0] === step;
export const inDamageStep = (step: YugiohStep): boolean => DAMAGE_STEP.includes(step);
export const isDamageMoment = (moment: Moment): boolean => inDamageStep(MOMENTS[moment][0]);
export const stepOrder = (step: YugiohStep): number => STEPS.yugioh.indexOf(step);

/** The single happenings that one stands for. */
export function alternatives(happening: Happening | undefined): Exclude<Happening, { on: 'any' }>[] {
  if (!happening) return [];
  return happening.on === 'any' ? happening.of.flatMap(alternatives) : [happening];
}
