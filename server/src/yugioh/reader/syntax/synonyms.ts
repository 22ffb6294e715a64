// Other ways to say the same thing. Text is rewritten by these before the grammar sees it, so the grammar knows one spelling of each.
// Both sides are in lower case, with a space around every mark. The longest match wins, and a result is not rewritten again.
import { RACES } from '../../model';
import { asWord } from './vocabulary';

type Rewrites = readonly (readonly [to: string, ...from: string[]])[];

const SPELLINGS: Rewrites = [
  ['a', 'an'],
  ['1', 'one'],
  ['2', 'two'],
  ['3', 'three'],
  ['4', 'four'],
  ['5', 'five'],
  ['cannot', "can't", 'can not'],
  ['and/or', 'and / or'],
  ['does not', "doesn't"],
  ['do not', "don't"],
  ['did not', "didn't"],
  ['or higher', 'or above'],
  ['or lower', 'or below'],
  ['atk', 'atks', "atk's"],
  ['then', 'and then'],
  ['defense', 'defence'],
  ['face-up', 'face up'],
  ['face-down', 'face down'],
  ['gy', 'graveyard', 'gy(s)', 'graveyard(s)'],
  ['gys', 'graveyards'],
  ['lp', 'life points'],
  ['atk/def', 'atk / def', 'atk and def', 'atk & def'],
  ['level/rank', 'level / rank', 'level or rank'],
  ['spell/trap', 'spell / trap', 'spell or trap', 'spell and trap', 'spell and / or trap', 'trap or spell', 'spell card or trap'],
  ['spell/traps', 'spells / traps', 'spells and traps', 'spells or traps', 'spell / traps', 'spells and / or traps'],
  ['spell/trap(s)', 'spell / trap(s)', 'spell(s) / trap(s)'],
  [
    'spell & trap zone',
    'spell / trap card zone',
    'spell & trap card zone',
    'spell / trap zone',
    'spell and trap card zone',
    'spell and trap zone',
  ],
  ['spell & trap zones', 'spell & trap card zones'],
  ['monster zone', 'monster card zone'],
  ['field zone', 'field spell zone', 'field card zone', 'field spell card zone'],
  ['extra deck', 'fusion deck'],
  ['deck', 'main deck'],
  // These shut out Extra Deck monsters, which "into the Deck" does not.
  ['into the main deck', 'into the main deck', 'into your main deck'],
  ['this card', 'this one', 'this monster'],
  ['this card is the only', 'this is the only'],
  ['other', 'others'],
  ['for the rest of this turn', 'for the rest of the turn', 'for the remainder of this turn', 'until the rest of this turn'],
  ["this card's", "this monster's"],
  ['card effect', 'a card effect', 'card effects'],
  ['( quick effect )', '( this is a quick effect )'],
  ["( in either player's turn )", ", in either player's turn"],
  ['points to', 'points to'],
  ['face-up field', 'face-up from your field', 'face-up from your side of the field'],
  ['face-up extra deck', 'face-up from your extra deck'],
  ['level/rank', 'levels / ranks'],
  ['x', '×'],
  [
    'card type',
    ...['card type', 'type of card', 'type'].flatMap((words) =>
      ['monster , spell , or trap', 'monster , spell , trap', 'monster / spell / trap'].map((list) => `${words} ( ${list} )`),
    ),
  ],
  ['their', 'his / her', 'his or her'],
  ['each time', 'everytime', 'every time'],
  ['otherwise', 'else'],
  ['your opponent controls', 'controlled by your opponent'],
  ['you control', 'controlled by you', 'under your control'],
  ['that is', "that's"],
  ['from your banishment', 'from your banished cards', 'from among your banished cards', 'from your face-up banished cards'],
  ["in this card's column", 'in this column'],
  ['by battle or card effect', 'by card effect or battle', 'by card effect or by battle'],
  ['is targeted for a attack', 'becomes the target of an attack'],
  ['unaffected by', 'not affected by'],
  ['also', 'additionally'],
  ['once per turn', 'once each turn', 'once in each turn'],
  ['in addition to', 'in addition of'],
  ['cannot', 'unable to'],
  ['also ,', 'in addition ,'],
  ['while', 'whilst'],
  ['among', 'amongst'],
  ['if you do', 'if you do so'],
  ['gain', 'will gain'],
  ['lose', 'will lose'],
  ['become', 'will become'],
  ['is', 'will be'],
  ['until the end of this turn', 'until the end of that turn', "until this turn's end"],
  ['in any order', 'in any order you desire', 'in any order you like', 'in any order you choose'],
  ['this turn', 'previously this turn'],
  ['this way', 'in this way'],
  ['piercing battle damage', 'piercing damage'],
  ['from your deck or extra deck', 'from your deck / extra deck'],
  ['from the deck', 'directly from the deck'],
  ['from your deck to your hand', 'directly from your deck to your hand'],
  ...RACES.filter((race) => race.includes(' ')).map((race): [string, string] => [asWord(race), race.toLowerCase()]),
];

/** The wording of 2011 and before. */
const DATED: Rewrites = [
  ['you control', 'on your side of the field', 'that you control'],
  ['your opponent controls', "on your opponent's side of the field", 'that your opponent controls'],
  ['your field', 'your side of the field'],
  ["your opponent's field", "your opponent's side of the field"],
  ['their field', 'their side of the field'],
  ['banish', 'remove from play'],
  ['banished', 'removed from play'],
  ['banishing', 'removing from play'],
  ['synchro material', 'synchro material monster'],
  ['synchro materials', 'synchro material monsters'],
  ['fusion material', 'fusion material monster', 'fusion material monster(s)'],
  ['fusion materials', 'fusion material monsters', 'fusion-material monsters'],
  ['your opponent directly', "your opponent's life points directly"],
  ['to both players', "to both players' life points"],
  ['leaves the field', 'is removed from the field'],
  ['the battle position of', 'the attack or defense position of'],
  ['damage', 'points of damage', 'points of direct damage', 'direct damage'],
  ["either player's field", "either player's side of the field", 'either side of the field'],
  ['banished', 'currently removed from play'],
  ['to your opponent', "to your opponent's life points", "to your opponent's lp"],
  ['by battle', 'as a result of battle', 'as a result of a battle', 'as result of battle', 'as result of a battle', 'in battle'],
  ['is targeted for a attack', 'is selected as an attack target', 'is selected as attack target'],
  ['sent to', 'sent directly to'],
  ['sent from', 'sent directly from'],
  ['discarded from', 'discarded directly from'],
  ['activate 1 of', 'select and activate 1 of', 'select and activate one of'],
  ['when you tribute summon', 'when tribute summoning'],
  ['target', 'designate'],
  ['targets', 'designates'],
  ['standby phase of the next turn', "next turn's standby phase"],
  ['activate by', 'activate only by', 'this card is activated by', 'you can only activate this card by'],
  ['is in', 'exists in'],
  ['are in', 'exist in'],
  ['except', 'not counting'],
  ['successfully attacks', 'successfully attacks'],
  ['', 'points', 'successfully', 'permanently'],
];

/** Reminders of what the rules say anyway. */
const REMINDERS: Rewrites = [
  [
    '',
    '( if any )',
    '( your choice , if tied )',
    '( even if this card leaves the field )',
    '( this is not optional )',
    '( this atk loss remains even if this card leaves the field )',
    '( this atk gain remains even if this card leaves the field )',
    '( damage calculation is applied normally )',
    '( without damage calculation )',
    '( but their effects can still be activated )',
    '( even if tied )',
    "( even if it's tied )",
    '( your choice if tied )',
    '( either , if tied )',
    '( but you can normal set )',
    '( but you can set )',
    '( but can be normal set )',
    '( but still can be set )',
    '( you cannot halve the same damage twice this way )',
    '( you cannot halve the same damage twice with this effect )',
    '( their choice , if tied )',
    "( if it's a tie , you get to choose )",
    '( even if this card is no longer on the field )',
    '( your choice )',
    '( even if not )',
    '( if tied , your choice )',
    '( if tied , you get to choose )',
    '( even if this card is not on the field )',
    '( rounded up )',
    '( including flip summon and special summon )',
    '( including flip summon or special summon )',
    '( permanently )',
    ", even if there is a monster on your opponent's side of the field",
    "even if there is a monster on your opponent's side of the field",
    '( if it has any )',
    ', then return it to its original position',
  ],
];

/** Brackets that open with these words only restate a rule, however they go on. */
export const REMINDER_OPENINGS: readonly (readonly string[])[] = [
  '( if it was there when',
  '( even if this card is flipped',
  '( even if this card is no longer',
  '( even after this card leaves',
].map((words) => words.split(' '));

/** A Union monster's two choices are bullets in all but print. */
const LAYOUT: Rewrites = [
  [': you can activate 1 of these effects ; ●', ', you can either :'],
  ['. ●', ', or :'],
  ['flip , if it is the main phase :', 'flip : if it is the main phase :'],
];

export interface Synonym {
  readonly from: readonly string[];
  readonly to: readonly string[];
}

/** By first word, longest first. */
export const SYNONYMS: ReadonlyMap<string, readonly Synonym[]> = [...SPELLINGS, ...DATED, ...REMINDERS, ...LAYOUT]
  .flatMap(([to, ...forms]) => forms.map((form) => ({ from: form.split(' '), to: to.split(' ').filter(Boolean) })))
  .sort((a, b) => b.from.length - a.from.length)
  .reduce((table, synonym) => {
    const first = synonym.from[0] ?? '';
    return table.set(first, [...(table.get(first) ?? []), synonym]);
  }, new Map<string, Synonym[]>());
