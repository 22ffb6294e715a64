import type { Game } from '../../core/game';
import { explained, termAt, type Term } from '../../core/lint-terms';
import type { Step } from '../../core/move';
import type { Range } from '../../core/place';
import { DAMAGE_STEP, STEP_TERMS } from './steps';
import { GAME_TERMS } from './terms';
import { TIMING_WORDS } from './timing';

export { default as stock } from './stock.fizzle';

const STEPS: Readonly<Partial<Record<Step, Term>>> = STEP_TERMS;
const TERMS = [...TIMING_WORDS, ...Object.values(STEP_TERMS), DAMAGE_STEP, ...GAME_TERMS];

/** Names stand in quotes. A quoted effect, unlike a name, has a colon, a semicolon or a closing full stop. */
function isName(line: string, words: Range): boolean {
  const before = line.slice(0, words.start).split('"');
  if (before.length % 2 === 1) return false;
  const quoted = `${before.at(-1)}${line.slice(words.start).split('"', 1)[0]}`;
  return !/;|: You|\.$/.test(quoted);
}

export const explain: Game['explain'] = (text, offset, rules) => termAt(TERMS, text, offset, rules, isName);

export const explainStep: Game['explainStep'] = (step, rules) => {
  const term = STEPS[step];
  return term && explained(term, rules);
};
