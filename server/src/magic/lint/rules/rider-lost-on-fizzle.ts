import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, reword } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { abilitiesOf, sentencesOf, type Ability } from '../abilities';
import { onInstant } from '../samples';

const BONUS = pattern`
  (?<=^|^then |, then |\btarget [^.]* and )(?:you )?(?:draw|gain \w+ life|create|scry|surveil|investigate|proliferate
  |search your library(?=[^.]*shuffle))\b(?!.*\b(?:its|that|this way|x|equal)\b)[^.,]*`;

/** A spell's lines resolve as one; any other ability stands alone. */
function together(one: Ability, other: Ability): boolean {
  return one === other || (one.shape === 'spell' && other.shape === 'spell' && one.face === other.face);
}

const PATTERN = /(\b(?:up to \w+|any number of|two|three|x|any|another) (?:other )?)?\btarget\b( player| opponent)?/i;

export const riderLostOnFizzle: WordingRule = {
  code: 'rider-lost-on-fizzle',
  severity: 'hint',
  title: 'A bonus that is lost with the target',
  explanation:
    'A spell or ability whose only target is gone does nothing at all, even the sentences that have no target (rule ' +
    '608.2b). "Up to one" lets it be cast with no target, but a target that is chosen and lost still takes the rest with it. To ' +
    'keep the bonus in every case, put the targeted part in a "When you do" trigger.',
  ...onInstant('Untap target artifact. Scry 2.', 'Untap up to one target artifact. Scry 2.'),
  check: (wording) =>
    hits(sentencesOf(wording), BONUS).flatMap((bonus) => {
      const lines = abilitiesOf(wording).filter((ability) => together(ability, bonus.within.ability));
      const [target, second] = hits(lines, PATTERN);
      if (!target || second || target.group(2).text || /^(?!any $|another $)./i.test(target.group(1).text)) return [];
      if (/\btarget\b|\bof it\b/i.test(bonus.text)) return [];
      const message = `If the target is gone by then, this fizzles and "${wordsAt(bonus)}" does not happen either (rule 608.2b).`;
      const fix =
        !target.group(1).text &&
        offer('Write "up to one target", so that it can be used with no target', reword(target, 'up to one target'));
      return [remark(bonus, message, fix)];
    }),
};
