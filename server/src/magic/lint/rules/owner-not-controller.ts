import type { WordingRule } from '../../../core/lint';
import { hits, pattern, remark, replace, safe } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onInstant } from '../samples';

const PATTERN = pattern`
  \b(?:return|put|shuffle)s?\b[^.]*?\b(?:to|into|(?:top|bottom) of) (?:it'?s|their) (controller)
  (?:'s|s'|s) (?:hand|librar|graveyard)`;

export const ownerNotController: WordingRule = {
  code: 'owner-not-controller',
  severity: 'warning',
  title: "A card sent to its controller's zone",
  explanation: "A card can go only to its owner's hand, library or graveyard, whatever the text says (rule 400.3).",
  ...onInstant("Put target artifact on top of its controller's library.", "Put target artifact on top of its owner's library."),
  check: (wording) =>
    hits(abilitiesOf(wording), PATTERN)
      .filter((hit) => !/\bcards? (?:of|from)\b/i.test(hit.text))
      .map((hit) =>
        remark(
          hit.group(1),
          "A card always goes to its owner's hand, library or graveyard, not its controller's (rule 400.3).",
          safe('Write "owner"', replace(hit.group(1), 'owner')),
        ),
      ),
};
