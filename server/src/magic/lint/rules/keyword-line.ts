import type { WordingRule } from '../../../core/lint';
import { pattern, respell, uncapital, type Hit } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { capital, plain } from '../../../core/text';
import { bareStatics } from '../abilities';
import { onCreature } from '../samples';
import { COMBAT_KEYWORD } from '../vocabulary';

const KEYWORD = `(?:${COMBAT_KEYWORD}|flash|prowess|fear|intimidate|infect|wither|ward (?:\\{\\w+\\})+)`;
const LINE = pattern`^${KEYWORD}(?:(?:,? and |, ?)${KEYWORD})*\.?$`;

function tidy(hit: Hit): string {
  const keywords = hit.text.replace(/\.$/, '').split(/,? and |, ?/i);
  return capital(
    keywords.map((keyword) => (/^(?:protection|ward)/i.test(keyword) ? uncapital(keyword) : keyword.toLowerCase())).join(', '),
  );
}

export const keywordLine: WordingRule = {
  code: 'keyword-line',
  severity: 'information',
  title: 'A keyword line written as a sentence',
  explanation: 'A line of keywords has one capital, commas between them and no full stop.',
  ...onCreature('Vigilance, First Strike.', 'Vigilance, first strike'),
  check: (wording) =>
    respell(
      bareStatics(wording).filter((line) => !line.granted && line.text === plain(wordsAt(line))),
      [[LINE, tidy]],
      'A keyword line has one capital and no full stop.',
    ),
};
