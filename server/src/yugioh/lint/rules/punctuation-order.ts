import type { Remark, WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, slice, textAfter, uncapital, type Hit, type Passage } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { capital } from '../../../core/text';
import { onMonster } from '../samples';
import { sentencesOf, type Sentence } from '../sentences';
import { PAYMENT } from '../vocabulary';

const ORDER = 'The order is "condition: cost; effect".';
const SWAPPED = /^(?:you can )?([^:;]+); ((?:once per turn|if|when|during)\b[^:;]*): (?:you can )?(\w)(?=.)/i;
const CONDITION_THEN_SEMICOLON = /^(?:once per turn|(?:if|when|during)\b[^:;,]*?)(; *(\w))/i;
const COST_THEN_COLON = pattern`
  ^(?:(?:once per turn|(?:if|when|during)\b[^:;]*): )?(?:you can )?(?:${PAYMENT}|target) (?:\d+|this|an?|half)\b[^:;]*(: *(\w))
  (?!.*;)`;
const SECOND_SEMICOLON = /^(?!(?:if|when|during|once)\b[^:]*;)[^;]*; (?!target|if |when )[^:;]*(;)(?!$| *[●•])/i;

function swapped(hit: Hit<Sentence>): Remark {
  const cost = /^tribute/i.test(hit.group(1).text) ? wordsAt(hit.group(1)) : uncapital(wordsAt(hit.group(1)));
  const right = `${capital(wordsAt(hit.group(2)))}: You can ${cost}; ${hit.group(3).text.toLowerCase()}`;
  return remark(hit.group(2), `This condition stands after the cost. ${ORDER}`, offer('Put the condition first', replace(hit, right)));
}

const mark = (hit: Hit): Passage => slice(hit.group(1), 0, 1);

/** Where it is the only colon, the meaning is still plain, and some printed cards have the same slip. */
function costWithColon(hit: Hit): Remark {
  const keepsCapital = /^(?:Special|Normal|Set|Tribute)\b/.test(hit.group(2).text + textAfter(hit));
  const fix = offer(
    'Write a semicolon, so that it is done at activation',
    replace(hit.group(1), `; ${keepsCapital ? hit.group(2).text : hit.group(2).text.toLowerCase()}`),
  );
  const severity = hit.text.indexOf(':') === hit.text.lastIndexOf(':') ? 'information' : 'warning';
  return { ...remark(mark(hit), `A colon ends a condition, but this is a cost or a target. ${ORDER}`, fix), severity };
}

export const punctuationOrder: WordingRule = {
  code: 'punctuation-order',
  severity: 'warning',
  title: 'A colon and a semicolon in the wrong places',
  explanation:
    'An effect reads "condition: cost and targets; what happens". The colon and the semicolon are how players tell which is ' +
    'which, so swapping them changes what is paid and what is checked.',
  ...onMonster('Once per turn: You can discard 1 card: Gain 1000 LP.', 'Once per turn: You can discard 1 card; gain 1000 LP.'),
  check(wording) {
    const sentences = sentencesOf(wording);
    return [
      ...hits(sentences, SWAPPED).map(swapped),
      ...hits(sentences, CONDITION_THEN_SEMICOLON)
        .filter((hit) => !/\byou can\b/i.test(hit.text))
        .map((hit) =>
          remark(
            mark(hit),
            `A semicolon ends a cost, but this is a condition. ${ORDER}`,
            offer('Write a colon, making it a condition', replace(hit.group(1), `: ${capital(hit.group(2).text)}`)),
          ),
        ),
      ...hits(sentences, SECOND_SEMICOLON).map((hit) =>
        remark(hit.group(1), `An effect has only one semicolon. ${ORDER} Join the parts with "then".`),
      ),
      ...hits(sentences, COST_THEN_COLON)
        .filter((hit) => !/\b(?:following|these|to special summon)\b/i.test(hit.text))
        .map(costWithColon),
    ];
  },
};
