import type { WordingRule } from '../../../core/lint';
import { hits, offer, opensSentence, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { abilitiesOf } from '../abilities';
import { onCreature } from '../samples';

const KINDS = ['Aura', 'Equipment', 'Vehicle', 'Saga', 'creature', 'land', 'artifact', 'enchantment'];

export const selfReference: WordingRule = {
  code: 'self-reference',
  severity: 'information',
  dated: true,
  title: 'A permanent that calls itself by name',
  explanation:
    'Since late 2024, a permanent that is not legendary calls itself "this creature", "this land" and so on. The name means ' +
    'the same: just this one object.',
  ...onCreature('Whenever Fen Lookout attacks, scry 1.', 'Whenever this creature attacks, scry 1.'),
  check(wording) {
    const named = hits(
      abilitiesOf(wording).filter((ability) => !ability.granted),
      /(?<!named |cast |~)~{2,}/,
    ).filter(
      (hit) =>
        wordsAt(hit) !== 'CARDNAME' &&
        !/\b(?:graveyard|hand|exile|library|spell|cycle|discard|cast|costs?|countered)\b/i.test(hit.within.text),
    );
    const [first] = named;
    const typeLine = first?.within.host.typeLine.toLowerCase() ?? '';
    const kind = KINDS.find((word) => typeLine.includes(word.toLowerCase()));
    if (!first || !kind || typeLine.includes('legendary')) return [];
    const edits = named
      .filter((hit) => hit.face === first.face)
      .map((hit) => replace(hit, `${opensSentence(hit) ? 'This' : 'this'} ${kind}`));
    return [
      remark(
        first,
        `Today's cards say "this ${kind}" here, and not their name.`,
        offer(`Write "this ${kind}" in place of the name`, ...edits),
      ),
    ];
  },
};
