// Where Yu-Gi-Oh! cards are put so that an effect has something to work on.
import type { Card } from '../../core/card';
import type { Zone } from '../../core/move';
import { nameKey, plain } from '../../core/text';
import { stockOf, type Table } from '../../scenario';
import { prop, type Prop } from '../sketch';
import { suited, type Subject } from '../subject';

export const isMonster = (card: Card): boolean => card.faces[0].power !== undefined;
export const isExtra = (card: Card): boolean => isMonster(card) && /\b(Fusion|Synchro|Xyz|Link)\b/i.test(card.faces[0].typeLine);
export const levelOf = (card: Card): number => Number(/\b(?:Level|Rank) ?(\d+)/i.exec(card.faces[0].typeLine)?.[1] ?? 0);

/** A card of A's or B's in a place, if it can be there. A Spell or Trap that does not stay face-up is Set. */
export function placed(player: Prop['player'], zone: Zone, card: Card): Prop | undefined {
  if (isExtra(card) && (zone === 'hand' || zone === 'deck')) return undefined;
  const stays = isMonster(card) || /\b(Continuous|Field)\b/i.test(card.faces[0].typeLine);
  return prop(player, zone, card.name, zone === 'field' && !stays ? 'set' : undefined);
}

/** The stock cards that do nothing by themselves. */
export function plainStock(table: Table): Card[] {
  return [...new Set(stockOf(table.game).values())].filter((card) => isMonster(card) || /^Stock (Trap|Continuous|Draw)$/.test(card.name));
}

const MENTIONS: readonly (readonly [Zone, RegExp, string])[] = [
  ['deck', /(?<!Extra )\bDeck\b/i, 'Stock Level 3'],
  ['hand', /\bhand\b|\bdiscard/i, 'Stock Level 2'],
  ['graveyard', /\bGYs?\b|\bGraveyard/i, 'Stock Zombie'],
  ['banished', /\bbanished\b|\bbanishment/i, 'Stock Level 1'],
  ['field', /\bcontrol\b|\bfield\b|\bTribut|\bdestroy|\bTuner|\d\+? [^.;:]*monsters/i, 'Stock Machine'],
];

/** Cards for an ability's costs, targets and searches, in the places that its text names. */
export function sparesFor(subject: Subject, own: readonly Card[], table: Table): Prop[] {
  const { card } = subject;
  // A trigger on its card's own way of being Summoned needs what that way takes as well.
  const text = /this way|its (own )?effect/i.test(subject.text) ? plain(card.faces[0].text) : subject.text;
  const named = [...text.matchAll(/\b\d "([^"]+)"/g)].flatMap((found) => table.find(nameKey(found[1] ?? '')) ?? []);
  const kin = [
    ...named,
    ...suited(
      own.filter((other) => other !== card),
      text,
      2,
    ),
    ...suited(plainStock(table), text, 1),
  ];
  const mine = MENTIONS.filter(([, words]) => words.test(text)).flatMap(([zone, , filler]) => [
    ...kin.flatMap((each) => placed('A', zone, each) ?? []),
    prop('A', zone, filler),
  ]);
  const extra = /Extra Deck/i.test(text) ? kin.filter(isExtra).map((each) => prop('A', 'extra', each.name)) : [];
  const theirs = /\bopponent|on the field|\beither\b/i.test(text)
    ? [
        prop('B', 'field', 'Stock Wall'),
        prop('B', 'field', 'Stock Equip', 'set'),
        prop('B', 'hand', 'Stock Level 5'),
        prop('B', 'graveyard', 'Stock Level 7'),
      ]
    : [];
  return [...theirs, ...mine, ...extra];
}
