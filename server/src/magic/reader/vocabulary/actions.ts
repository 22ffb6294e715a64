import type { Keyword } from '../../../core/card';
import type { KeywordEntry } from './keywords';
import type { Characteristics } from '../../model';

/** One that a permanent or another player does has both forms of the verb. In its text, `@` is that permanent. */
const conjugated = (name: string, text: string): KeywordEntry[] => [
  { name, text },
  { name: name.replace(/^\w+/, '$&s'), text },
];

/** One that an ability can wait for, as in "whenever you investigate". */
const watched = (forms: readonly KeywordEntry[]): KeywordEntry[] =>
  forms.map((form) => ({ ...form, as: forms[0]?.name.replace(/ N$/, '') }));

const amass = (type: string): string =>
  `If you control no Army creatures, create a 0/0 black ${type} Army creature token. Choose an Army creature you control. ` +
  `Put N +1/+1 counters on it. It becomes a ${type} in addition to its other types.`;

/** Cascade and discover. `orElse` is what becomes of a card that is found but not cast. */
export const digFor = (manaValue: string, orElse: string): string =>
  `exile cards from the top of your library until you exile a nonland card with mana value ${manaValue}. ` +
  `You may cast that card without paying its mana cost as a spell with mana value ${manaValue}. ${orElse} ` +
  'Put the exiled cards on the bottom of your library in a random order.';

/** Keyword actions, as the instructions that they stand for. */
export const KEYWORD_ACTIONS: readonly KeywordEntry[] = [
  ...watched(conjugated('investigate', 'Create a Clue token.')),
  ...watched(
    conjugated('manifest dread', 'Look at the top two cards of your library. Manifest one of them, then put the rest into your graveyard.'),
  ),
  ...watched(conjugated('collect evidence N', 'Exile any number of cards with total mana value N or greater from your graveyard.')),
  {
    name: 'learn',
    text: 'You may discard a card. If you do, draw a card. Otherwise, you may put a Lesson card from outside the game into your hand.',
  },
  {
    name: 'recruit',
    text: 'Draw a card, then discard a card. If a nonland card was discarded this way, create a 1/1 white Human Soldier creature token.',
  },
  ...conjugated('incubate N', 'Create an Incubator token with N +1/+1 counters on it.'),
  { name: 'populate', text: "Choose a creature token you control. Create a token that's a copy of it." },
  { name: 'monstrosity N', text: "If ~ isn't monstrous, put N +1/+1 counters on ~ and ~ becomes monstrous." },
  { name: 'harness ~', text: "If ~ isn't harnessed, ~ becomes harnessed." },
  { name: 'adapt N', text: 'If ~ has no +1/+1 counters on it, put N +1/+1 counters on ~.' },
  { name: 'support N', text: 'Put a +1/+1 counter on each of up to N other target creatures.' },
  {
    name: 'bolster N',
    text: 'Choose a creature you control with the least toughness among creatures you control. Put N +1/+1 counters on it.',
  },
  { name: 'amass N', text: amass('Zombie') },
  { name: 'amass KIND N', text: amass('KIND') },
  ...watched([{ name: 'discover N', text: digFor('N or less', "If you don't, put that card into your hand.") }]),
  {
    name: 'earthbend N',
    text:
      "Target land you control becomes a 0/0 creature with haste that's still a land. Put N +1/+1 counters on it. " +
      'The next time that land dies or is put into exile from the battlefield, return it to the battlefield tapped.',
  },
  ...watched([{ name: 'forage', text: 'Exile three cards from your graveyard or sacrifice a Food.' }]),
  ...conjugated('blight N', 'Put N -1/-1 counters on a creature you control.'),
  ...watched(
    conjugated(
      'explore',
      "Reveal the top card of your library. If it's a land card, put it into your hand. Otherwise, put a +1/+1 counter on @, then you may put that card into your graveyard.",
    ),
  ),
  ...watched([
    ...conjugated('connive N', 'Draw N cards, then discard N card(s). Put a +1/+1 counter on @ for each nonland card discarded this way.'),
    ...conjugated('connive', 'Draw a card, then discard a card. If a nonland card was discarded this way, put a +1/+1 counter on @.'),
  ]),
  ...conjugated('endure N', "You may put N +1/+1 counters on @. If you don't, create a N/N white Spirit creature token."),
];

/** The artifact tokens that the rules define, by subtype. */
export const STOCK_TOKENS: readonly Keyword[] = [
  ['treasure', '{T}, Sacrifice ~: Add one mana of any color.'],
  ['gold', 'Sacrifice ~: Add one mana of any color.'],
  ['powerstone', "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."],
  ['food', '{2}, {T}, Sacrifice ~: You gain 3 life.'],
  ['clue', '{2}, Sacrifice ~: Draw a card.'],
  ['blood', '{1}, {T}, Discard a card, Sacrifice ~: Draw a card.'],
  ['map', '{1}, {T}, Sacrifice ~: Target creature you control explores. Activate only as a sorcery.'],
  ['junk', '{T}, Sacrifice ~: Exile the top card of your library. You may play that card this turn. Activate only as a sorcery.'],
  ['incubator', '{2}: Transform ~.'],
  ['lander', '{2}, {T}, Sacrifice ~: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.'],
  ['mutagen', '{1}, {T}, Sacrifice ~: Put a +1/+1 counter on target creature. Activate only as a sorcery.'],
].map(([name = '', text]) => ({ defines: 'token', name, text: `artifact\n${text}` }));

/** The back faces of those that have two, by subtype (111.10i). */
export const TOKEN_BACKS: ReadonlyMap<string, Characteristics> = new Map([
  [
    'incubator',
    {
      name: 'Phyrexian Token',
      colors: [],
      supertypes: [],
      types: ['artifact', 'creature'],
      subtypes: ['phyrexian'],
      power: 0,
      toughness: 0,
      abilities: [],
    },
  ],
]);

/** What each Role does for the creature that it enchants (111.10). */
export const ROLES: ReadonlyMap<string, string> = new Map([
  ['cursed', 'has base power and toughness 1/1.'],
  ['monster', 'gets +1/+1 and has trample.'],
  ['royal', 'gets +1/+1 and has ward {1}.'],
  ['sorcerer', 'gets +1/+1 and has "Whenever this creature attacks, scry 1."'],
  ['virtuous', 'gets +1/+1 for each enchantment you control.'],
  ['wicked', 'gets +1/+1.\nWhen ~ is put into a graveyard from the battlefield, each opponent loses 1 life.'],
  ['young hero', 'has "Whenever this creature attacks, if its toughness is 3 or less, put a +1/+1 counter on it."'],
]);
