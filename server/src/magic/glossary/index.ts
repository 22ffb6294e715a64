import type { Game } from '../../core/game';
import { explained, termAt, type Term } from '../../core/glossary';
import type { Step } from '../../core/move';
import type { Range } from '../../core/place';
import { KEYWORDS } from './keywords';
import { PHASE_TERMS, STEP_TERMS } from './steps';
import { TIMING_WORDS } from './timing';

export { default as stock } from './stock.fizzle';

const STEPS: Readonly<Partial<Record<Step, Term>>> = STEP_TERMS;
const TERMS = [...TIMING_WORDS, ...Object.values(STEP_TERMS), ...PHASE_TERMS, ...KEYWORDS];
/** Keywords that a capitalised type or name follows. */
const TAKES_A_NAME = /^(?:Enchant|Equip|Protection|Partner|Offering|Splice|Affinity|Hexproof|Craft)/;

/** "Storm" in "Ember Storm deals…" is part of a name: it has a capital and stands beside another word that has one. */
function isName(line: string, words: Range, term: Term): boolean {
  if (!/^[A-Z][a-z]/.test(line.slice(words.start)) || !term.rule?.startsWith('70')) return false;
  if (/(?:[A-Z][\w']*|\bof|\bthe) $/.test(line.slice(0, words.start))) return true;
  return (
    term.rule.startsWith('702') && !TAKES_A_NAME.test(term.title) && /^(?: of(?: the)?)? [A-Z][a-z]|^ deals/.test(line.slice(words.end))
  );
}

export const explain: Game['explain'] = (text, offset, rules) => termAt(TERMS, text, offset, rules, isName);

export const explainStep: Game['explainStep'] = (step, rules) => {
  const term = STEPS[step];
  return term && explained(term, rules);
};
