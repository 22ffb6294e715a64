import type { Card } from '../../core/card';
import type { Zone } from '../../core/move';
import { nameKey, plain } from '../../core/text';
import type { Table } from '../../scenario';
import { joined, withSpares, type Prop, type Sketch } from '../sketch';
import { conditionOf, suited, type Subject } from '../subject';
import { isExtra, isMonster, placed, plainStock } from './board';
import { causes, happenings, type Way } from './causes';

/** Whether the event that a trigger waits for happens to its own card. */
export const isAboutItself = (subject: Subject): boolean =>
  subject.frame.kind === 'flip' ||
  /^(?:When|If|Each time) (?:you [\w -]+ )?this (?:[\w-]+ ){0,2}?(?:card|monster)\b/i.test(conditionOf(subject)) ||
  /\b(?:destroys|Summon|sends) this card\b/i.test(conditionOf(subject));

/** Where a card can wait for an event that happens to another, likeliest first. */
export function watchPosts({ card, text }: Subject): Prop[] {
  const zones: Zone[] = [
    ...(/this card (?:is in|from|in) your hand|discard this card/i.test(text) ? ['hand' as const] : []),
    ...(/this card (?:is in|from|in) (?:your|the) (?:GY|Graveyard)/i.test(text) ? ['graveyard' as const] : []),
    'field',
  ];
  return zones.flatMap((zone) => placed('A', zone, card) ?? []);
}

/** The set's own monsters that an Extra Deck monster's materials seem to ask for. */
function kinAsMaterials(card: Card, own: readonly Card[]): Prop[] {
  if (!isExtra(card)) return [];
  const [materials = ''] = plain(card.faces[0].text).split('\n');
  const monsters = own.filter((other) => isMonster(other) && !isExtra(other));
  return materials.includes('"') ? suited(monsters, materials, 3).flatMap((other) => placed('A', 'field', other) ?? []) : [];
}

/** Plays that may raise a trigger's event in that way, likeliest first. */
export function* raising(subject: Subject, way: Way, own: readonly Card[], table: Table): Generator<Sketch> {
  const condition = subject.frame.kind === 'flip' ? 'flip' : conditionOf(subject);
  if (isAboutItself(subject)) {
    const plays = causes({ card: subject.card, player: 'A' }, condition, way);
    const kin = /Summon/i.test(condition) ? kinAsMaterials(subject.card, own) : [];
    return yield* kin.length > 0 ? [...plays, ...plays.map((play) => withSpares(play, kin))] : plays;
  }
  const others = own.filter((card) => card !== subject.card);
  const bystanders = new Set([
    ...suited(others, condition, 1),
    ...suited(plainStock(table), condition, 1),
    table.find(nameKey('Stock Level 4')),
  ]);
  const players = /opponent/i.test(condition) ? (['B', 'A'] as const) : (['A', 'B'] as const);
  for (const post of watchPosts(subject)) {
    const plays = [...bystanders].flatMap((card) => (card ? players.flatMap((player) => causes({ card, player }, condition, way)) : []));
    for (const play of [...happenings(condition, way), ...plays]) yield joined({ props: [post] }, play);
  }
}
