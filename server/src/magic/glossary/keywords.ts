import type { Term } from '../../core/glossary';
import { EARLY_ABILITIES } from './abilities-early';
import { LATE_ABILITIES } from './abilities-late';
import { ACTIONS } from './actions';

/** What whole families of keywords mean for timing. `own`: the keyword's text says it all. */
const TIMING = {
  static: 'It does not use the stack.',
  evasion: 'This matters only as blockers are declared: a change after that undoes no block.',
  trigger: 'The trigger uses the stack, so players can respond before it resolves.',
  activated: 'This is an activated ability: it uses the stack, and you can use it in response to something else.',
  sorcery: 'You activate it only in your own main phase with the stack empty. Players can respond.',
  casting: 'That is settled while you cast the spell, before anyone can respond.',
  elsewhere: "The card's usual timing still applies.",
  entering: 'That happens as it enters, with no trigger and no moment to respond.',
  special: 'Paying for that is a special action: it does not use the stack, so nobody can respond to it.',
  own: '',
} as const;

/** `number` follows "702." in the rules. Without a pattern, the keyword is found by its name. */
export type AbilityRow = readonly [number: number, name: string, timing: keyof typeof TIMING, meaning: string, pattern?: RegExp];
/** `number` follows "701." in the rules. */
export type ActionRow = readonly [number: number, name: string, pattern: RegExp, meaning: string];

export const KEYWORDS: readonly Term[] = [
  ...[...EARLY_ABILITIES, ...LATE_ABILITIES].map(([number, title, timing, meaning, pattern]) => ({
    title,
    rule: `702.${number}`,
    pattern: pattern ?? title,
    text: `${meaning} ${TIMING[timing]}`.trimEnd(),
  })),
  ...ACTIONS.map(([number, title, pattern, text]) => ({ title, rule: `701.${number}`, pattern, text })),
];
