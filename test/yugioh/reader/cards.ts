import type { Card } from '../../../server/src/core/card';
import type { Range } from '../../../server/src/core/place';

export const MONSTER = 'Level 4 DARK Fiend Effect Monster';

export function card(text: string, typeLine = MONSTER, name = 'Pale Moth'): Card {
  return { game: 'yugioh', name, layout: 'single', faces: [{ name, typeLine, text, power: '1000', toughness: '500' }] };
}

export const wordsOf = (text: string, range: Range | undefined) => range && text.slice(range.start, range.end);

/** Playable texts that between them use most of the grammar, each with a type line that suits it. */
export const SAMPLES: readonly (readonly [string, string])[] = [
  [MONSTER, 'When this card is sent to the GY: You can draw 1 card. You can only use this effect of "Pale Moth" once per turn.'],
  [
    MONSTER,
    'Once per turn (Quick Effect): You can discard 1 card, then target 1 face-up monster your opponent controls; it loses 500 ATK until the end of this turn.',
  ],
  [
    MONSTER,
    'If you control no monsters, you can Special Summon this card (from your hand). Gains 200 ATK for each "Moth" monster in your GY.',
  ],
  [
    MONSTER,
    'Once per turn, you can remove from play 1 Insect-Type monster in your Graveyard to inflict 400 points of damage to your opponent.',
  ],
  [
    'Rank 4 DARK Fiend Xyz Effect Monster',
    '2 Level 4 monsters\nYou can detach 1 material from this card; add 1 Level 3 or lower Insect monster with 900 or less ATK from your Deck to your hand, except "Pale Moth".',
  ],
  [
    'Normal Spell',
    'Activate 1 of these effects;\n● Gain 700 LP.\n● Target 2 monsters on the field; destroy both, and if you do, draw 1 card.',
  ],
  ['Counter Trap', 'When a Spell Card is activated: Pay 800 LP; negate the activation, and if you do, destroy that card.'],
  [
    'Equip Spell',
    'Equip only to an Insect monster. It gains 300 ATK. If the equipped monster would be destroyed by battle, destroy this card instead.',
  ],
];
