import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, reword } from '../../../core/lint-text';
import { abilitiesOf, SELF } from '../abilities';
import { onCreature } from '../samples';

const PATTERN = pattern`\b(flip) (?:${SELF}|it)(?!\w)( over)?`;
const BACK = '\n2/2\n//\n[Fen Lurker]\nCreature — Frog Horror';

export const flipVsTransform: WordingRule = {
  code: 'flip-vs-transform',
  severity: 'warning',
  title: '"Flip" on a double-faced card',
  explanation:
    'Flipping belongs to cards that are turned upside down to show a second half. A card with two faces transforms (rule ' + '701.27).',
  ...onCreature(`{3}{G}: Flip this creature.${BACK}`, `{3}{G}: Transform this creature.${BACK}`, '4/4'),
  check: (wording) =>
    (wording.card.layout === 'transform' || wording.card.layout === 'modal' ? hits(abilitiesOf(wording), PATTERN) : []).map((hit) =>
      remark(
        hit.group(1),
        'A double-faced card cannot flip, so this does nothing. It transforms (rule 701.27).',
        offer(
          'Write "transform", so that it turns over',
          reword(hit.group(1), 'transform'),
          replace({ ...hit, start: hit.end - hit.group(2).text.length }, ''),
        ),
      ),
    ),
};
