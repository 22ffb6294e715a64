// A way of wording that runs through a whole set is its designer's style. It gets one note, so that it hides no warning.
import type { Diagnostic } from '../types';

/** Up to this many cards, each has its own note. */
const FEW_CARDS = 5;

/** Corrections with different reasons are different habits. */
const habitOf = ({ code, message }: Diagnostic): string => (code === 'read-as' ? message.slice(message.search(/(?<=[”e]\.) /)) : code);

const isNote = ({ severity, card, code }: Diagnostic): boolean =>
  severity === 'information' && card !== undefined && code !== 'disputed-ruling';

/** The first note of each habit speaks for the rest. Those are left out, or in an editor become hints, which keep their quick fixes. */
export function withStyleFolded<Each extends Diagnostic>(diagnostics: readonly Each[], rest: 'hints' | 'dropped'): Each[] {
  const habits = new Map<string, { first: Each; cards: Set<string | undefined> }>();
  for (const each of diagnostics.filter(isNote)) {
    const habit = habits.get(habitOf(each)) ?? { first: each, cards: new Set() };
    habits.set(habitOf(each), habit);
    habit.cards.add(each.card);
  }
  const folded = (each: Each): Each | undefined => {
    const habit = isNote(each) ? habits.get(habitOf(each)) : undefined;
    if (!habit || habit.cards.size <= FEW_CARDS) return each;
    if (habit.first !== each) return rest === 'hints' ? { ...each, severity: 'hint' } : undefined;
    const note = `The same goes for ${habit.cards.size - 1} other cards of this file. If it is your set's style, leave it; Fix All changes those that it safely can.`;
    return { ...each, message: `${each.message} ${note}` };
  };
  return diagnostics.map(folded).filter((each) => each !== undefined);
}
