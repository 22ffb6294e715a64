// Invented sets of any size, with the mix of a real one: varied wording, some sloppy cards, and scenarios that warn.
import type { GameId } from '../../server/src/core/card';

const FIRST = ['Ash', 'Brine', 'Cinder', 'Dusk', 'Elder', 'Frost', 'Gale', 'Hollow', 'Iron', 'Jade', 'Keen', 'Lumen'];
const SECOND = ['Adept', 'Banner', 'Colossus', 'Drake', 'Envoy', 'Familiar', 'Gambit', 'Herald', 'Idol', 'Jackal'];

/** Cards come in families of ten, as an archetype's do. */
const familyOf = (index: number) => `${FIRST[Math.floor(index / 10) % FIRST.length]}${Math.floor(index / 10)}`;
export const nameOf = (index: number) => `${familyOf(index)} ${SECOND[index % 10]}`;

const monster = (level: number, text: string) => `\n  Level ${level} DARK Fiend Effect Monster\n  ATK ${level * 400} / DEF 1000\n  ${text}`;

function yugiohCard(index: number) {
  const [name, family] = [nameOf(index), familyOf(index)];
  return [
    monster(3, 'When this card is sent to the GY: You can draw 1 card.'),
    monster(
      6,
      `If this card is Normal Summoned: You can add 1 "${family}" monster from your Deck to your hand. You can only use this effect of "${name}" once per turn.`,
    ),
    `\n  Normal Spell\n  Destroy 1 "${family}" monster you control, then draw 1 card.`,
    '\n  Quick-Play Spell\n  Target 1 monster on the field; destroy that target.',
    monster(4, `Once per turn: You can discard 1 card; Special Summon 1 Level 4 or lower "${family}" monster from your Deck.`),
    '\n  Counter Trap\n  When a Spell Card is activated: Discard 1 card; negate the activation, and if you do, destroy it.',
    `\n  Continuous Spell\n  All "${family}" monsters you control gain ${100 * (1 + (index % 7))} ATK.`,
    monster(
      4,
      'When this card is destroyed by battle and sent to the GY: You can target 1 Spell in your GY; add that target to your hand.',
    ),
    '\n  Normal Trap\n  Target 1 face-up monster your opponent controls; it loses 800 ATK until the end of this turn.',
    monster(2, 'If this card is banished: Gain 500 life points. The moon waxes twice as fast.'),
  ][index % 10];
}

function magicCard(index: number) {
  const [name, amount] = [nameOf(index), 2 + (index % 3)];
  return [
    ` {1}{R}\n  Instant\n  ${name} deals ${amount} damage to target creature. Draw a card.`,
    " {U}\n  Instant\n  Return target creature to its owner's hand.",
    ` {2}{G}\n  Creature — Elf Druid\n  Vigilance\n  When this creature enters, you gain ${amount} life.\n  2/3`,
    ' {1}{U}\n  Instant\n  Counter target spell unless its controller pays {3}.',
    ' {3}{B}\n  Creature — Horror\n  Menace\n  Whenever another creature you control dies, each opponent loses 1 life and you gain 1 life.\n  3/3',
    ' {2}{W}\n  Enchantment\n  Creatures you control get +1/+1.\n  At the beginning of your upkeep, if you control three or more creatures, draw a card.',
    ' {2}\n  Artifact\n  {2}, {T}, Sacrifice this artifact: Target creature gets +2/+2 and gains trample until end of turn.',
    ' {3}{W}\n  Sorcery\n  Choose one —\n  • Create two 1/1 white Soldier creature tokens.\n  • Destroy target artifact or enchantment.',
    ' {1}{U}\n  Sorcery\n  Draw 2 cards, then discard a card.',
    ' {G}\n  Creature — Spirit\n  The moon waxes twice as fast.\n  1/1',
  ][index % 10];
}

function scenario(game: GameId, index: number, cards: number) {
  const card = (offset: number) => `[${nameOf(((index * 10) % cards) + offset)}]`;
  const plays =
    game === 'magic'
      ? [
          `B battlefield: ${card(2)}, ${card(4)}`,
          `A casts ${card(0)} targeting ${card(2)}`,
          `B responds with ${card(1)} targeting ${card(2)}`,
          `expect ${card(2)} in B hand`,
        ]
      : [
          `A field: ${card(0)}`,
          `A normal summons ${card(1)} tributing ${card(0)}`,
          `A activates ${card(3)} targeting ${card(1)}`,
          `expect ${card(1)} in GY`,
        ];
  return [`scenario Play ${index}`, ...plays].join('\n  ');
}

export function setOf(game: GameId, cards: number, scenarios: number) {
  const blocks = Array.from(
    { length: cards },
    (_, index) => `card [${nameOf(index)}]${(game === 'magic' ? magicCard : yugiohCard)(index)}`,
  );
  return `${[`game ${game}`, ...blocks, ...Array.from({ length: scenarios }, (_, index) => scenario(game, index, cards))].join('\n\n')}\n`;
}
