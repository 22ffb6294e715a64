import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, reword } from '../../../core/lint-text';
import { sentencesOf } from '../abilities';
import { onInstant } from '../samples';

const PUT = pattern`
  \b(put)(s?) (?:an?|two|three|four|five|x|\d+|that many) (?:(?!counter| on )[^.])*?\btokens?\b[^.]*?
  ( (?:onto the battlefield|into play))`;
const COLORLESS = pattern`
  \bcreates? (?:an?|two|three|four|x) (?:tapped )?
  ([\dx]+/[\dx]+ (?:(?!white|blue|black|red|green|colorless)[\w-]+ ){1,4}tokens?)\b(?![^.]*(?:color|that's|that are))`;

export const createToken: WordingRule = {
  code: 'create-token',
  severity: 'information',
  dated: true,
  title: 'A token that is not "created" in full',
  explanation:
    'Tokens are "created". A token has only what the effect gives it, so the text names its size, color, subtypes and card ' +
    'type (rules 111.2 and 111.4).',
  ...onInstant('Put a 1/1 green Frog creature token onto the battlefield.', 'Create a 1/1 green Frog creature token.'),
  check: (wording) => [
    ...hits(sentencesOf(wording), PUT).map((hit) =>
      remark(
        hit.group(1),
        'Today\'s cards "create" tokens (rule 111.2).',
        offer('Write "create", which makes its creator the owner', reword(hit.group(1), 'create'), replace(hit.group(3), '')),
      ),
    ),
    ...hits(sentencesOf(wording), COLORLESS).map((hit) =>
      remark(hit.group(1), 'This token is given no color (rule 111.4). Name one, or write "colorless".'),
    ),
  ],
};
