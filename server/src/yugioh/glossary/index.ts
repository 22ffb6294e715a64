import type { Game } from '../../core/game';
import { explained, termAt, type Term } from '../../core/glossary';
import type { Step } from '../../core/move';
import { plain } from '../../core/text';
import { DAMAGE_STEP, STEP_TERMS } from './steps';
import { GAME_TERMS } from './terms';
import { TIMING_WORDS } from './timing';

export { default as stock } from './stock.fizzle';

const STEPS: Readonly<Partial<Record<Step, Term>>> = STEP_TERMS;
const TERMS = [...TIMING_WORDS, ...Object.values(STEP_TERMS), DAMAGE_STEP, ...GAME_TERMS];

/** Blanks out quoted names, with any colons and full stops in them. A quoted effect, unlike a name, ends as a sentence does. */
function withoutNames(text: string): string {
  return plain(text).replace(/"[^"\n]{0,200}"/g, (quoted) => (/: You|[a-z]\."$/.test(quoted) ? quoted : '_'.repeat(quoted.length)));
}

export const explain: Game['explain'] = (text, offset, rules) => termAt(TERMS, withoutNames(text), offset, rules);

export const explainStep: Game['explainStep'] = (step, rules) => {
  const term = STEPS[step];
  return term && explained(term, rules);
};
