// Every keyword action (701) and keyword ability (702) of the Comprehensive Rules has a hover under its own number,
// every rule number cited exists, and no entry borrows the rules' sentences.
import { readFileSync } from 'node:fs';
import { explained } from '../../server/src/core/glossary';
import { rulesFor } from '../../server/src/core/profile';
import { plain } from '../../server/src/core/text';
import { explain } from '../../server/src/magic/glossary';
import { KEYWORDS } from '../../server/src/magic/glossary/keywords';
import { PHASE_TERMS, STEP_TERMS } from '../../server/src/magic/glossary/steps';
import { TIMING_WORDS } from '../../server/src/magic/glossary/timing';
import { wordingRules } from '../../server/src/magic/lint';
import { faultless } from './reading/figures';

/** A run of this many words in common is taken for copying. */
const RUN = 10;

const book = plain(readFileSync('../shared/rules/magic-comprehensive-rules.txt', 'utf8'));
const rules = rulesFor('magic', 'today');
const entries = [...KEYWORDS, ...TIMING_WORDS, ...Object.values(STEP_TERMS), ...PHASE_TERMS].map((term) => explained(term, rules));

/** Some keywords are told from everyday words by what follows them. */
const FOLLOWED_BY: Readonly<Record<string, string>> = { Counter: 'target spell', Support: '2', Champion: 'a Frog' };

const headings = [...book.matchAll(/^(70[12]\.(?!1\.)\d+)\. (.+?) *$/gm)].map(([, number = '', name = '']) => ({ number, name }));
const missing = headings.filter(({ number, name }) => explain(`${name} ${FOLLOWED_BY[name] ?? ''}`, 0, rules)?.rule !== number);
faultless(
  `of ${headings.length} keywords, without a hover`,
  headings.length === 0 ? ['none found'] : missing.map(({ number, name }) => `${number} ${name}`),
);

const numbers = new Set(book.match(/^\d{3}(?:\.\d+[a-z]?)?/gm));
const cited = [
  ...entries.map((entry) => entry.rule ?? ''),
  ...wordingRules.flatMap((rule) => rule.explanation.match(/\d{3}\.\d+[a-z]?/g) ?? []),
];
faultless(
  'rule numbers that do not exist',
  cited.filter((number) => !numbers.has(number)),
);

function runs(text: string): string[] {
  const words = text.toLowerCase().match(/[\w+/']+/g) ?? [];
  return words.slice(RUN - 1).map((_, index) => words.slice(index, index + RUN).join(' '));
}

const bookRuns = new Set(runs(book));
const ours = [...entries.map((entry) => entry.text), ...wordingRules.map((rule) => rule.explanation)];
faultless(
  `runs of ${RUN} words shared with the rules`,
  ours.flatMap(runs).filter((run) => bookRuns.has(run)),
);
