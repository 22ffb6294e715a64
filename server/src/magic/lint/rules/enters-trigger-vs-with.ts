import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { capital } from '../../../core/text';
import { abilitiesOf, faceText, SELF } from '../abilities';
import { onCreature } from '../samples';

const PATTERN = pattern`
  ^when(?:ever)? (${SELF}) (?:enters(?: the battlefield)?|comes into play), put ([^.]*?\+1/\+1 counters?) on (?:it|${SELF})`;

export const entersTriggerVsWith: WordingRule = {
  code: 'enters-trigger-vs-with',
  severity: 'warning',
  title: 'Counters that come too late',
  explanation:
    'A creature with 0 toughness dies before any trigger can resolve (rule 704.5f). Counters that it "enters with" are ' +
    'there from the first moment (rule 614.1c).',
  ...onCreature(
    'When this creature enters, put three +1/+1 counters on it.',
    'This creature enters with three +1/+1 counters on it.',
    '0/0',
  ),
  check: (wording) =>
    hits(abilitiesOf(wording, 'triggered'), PATTERN)
      .filter((hit) => hit.within.host.toughness === '0' && !hit.within.granted)
      .filter(
        (hit) =>
          !/\benters (?:the battlefield )?with\b|\bgets? \+|^(?:modular|graft|sunburst|devour|amplify)/im.test(faceText(wording, hit.face)),
      )
      .map((hit) =>
        remark(
          hit,
          'With 0 toughness, this creature dies before the trigger can give it counters (rule 704.5f).',
          offer(
            'Have it enter with the counters, so that it survives',
            replace(hit, `${capital(wordsAt(hit.group(1)))} enters with ${wordsAt(hit.group(2))} on it`),
          ),
        ),
      ),
};
