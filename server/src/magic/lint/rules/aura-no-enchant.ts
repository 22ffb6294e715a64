import type { WordingRule } from '../../../core/lint';
import { examples, offer, remark, replace } from '../../../core/lint-text';

export const auraNoEnchant: WordingRule = {
  code: 'aura-no-enchant',
  severity: 'warning',
  title: 'An Aura with no enchant ability',
  explanation:
    'The enchant ability says what an Aura targets and can stay on (rule 702.5a). Without one, it has nothing to be cast ' + 'on.',
  ...examples('[Reed Cloak] {G}\nEnchantment — Aura', 'Enchanted creature has reach.', 'Enchant creature\nEnchanted creature has reach.'),
  check: ({ card }) =>
    card.faces.flatMap((host, face) => {
      const aura = /\baura\b/i.exec(host.typeLine);
      if (!aura || /\b(?:enchant|bestow)\b/i.test(host.text)) return [];
      const what = /\benchanted (\w+)/i.exec(host.text)?.[1]?.toLowerCase() ?? 'creature';
      return [
        remark(
          { card, face, field: 'typeLine', start: aura.index, end: aura.index + aura[0].length },
          'This Aura does not say what it can enchant, so it has nothing to target (rule 702.5a).',
          host.text !== '' && offer(`Add "Enchant ${what}"`, replace({ card, face, start: 0, end: 0 }, `Enchant ${what}\n`)),
        ),
      ];
    }),
};
