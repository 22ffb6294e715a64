import type { Card } from '../../core/card';
import type { Collector } from '../collector';
import { isRow, lineOf, listOf, type Row } from '../fields';
import { monsterLine, yugiohCard } from '../yugioh-card';

/** What an entry is, if it goes in no Deck. */
function notInDeck(row: Row): string | undefined {
  return /\b(Token|Skill)\b/.exec(lineOf(row.type))?.[1]?.toLowerCase();
}

/** `typeline` is the printed line. Older replies have only `type`, which leaves "Effect" unsaid on most monsters. */
function monsterKinds(row: Row): string[] {
  const printed = listOf(row.typeline).slice(1).map(lineOf);
  const named = lineOf(row.type)
    .replace('XYZ', 'Xyz')
    .split(' ')
    .filter((word) => word !== 'Monster');
  const kinds = printed.length > 0 ? printed : named;
  if (kinds.includes('Effect') || kinds.includes('Normal')) return kinds;
  if (named.includes('Normal')) return [...kinds, 'Normal'];
  const extra = kinds.some((kind) => ['Fusion', 'Synchro', 'Xyz', 'Link'].includes(kind));
  const hasEffect = extra ? printed.length === 0 && lineOf(row.desc).includes('.') : !kinds.includes('Ritual');
  return hasEffect || named.includes('Effect') ? [...kinds, 'Effect'] : kinds;
}

/** `printed_type` is Fizzle's own, on the older wordings that it stores among the official cards. */
function typeLineOf(row: Row): string {
  if (row.printed_type) return lineOf(row.printed_type);
  const kind = /^(Spell|Trap)\b/.exec(lineOf(row.type))?.[1];
  if (kind) return `${lineOf(row.race) || 'Normal'} ${kind}`;
  return monsterLine({
    level: lineOf(row.linkval) || lineOf(row.level),
    arrows: listOf(row.linkmarkers).map(lineOf),
    attribute: lineOf(row.attribute),
    race: lineOf(row.race),
    kinds: monsterKinds(row),
  });
}

/** A YGOPRODeck card object as a card. Undefined for Tokens, Skills and anything without a name or a type. */
export function fromYgoprodeck(object: unknown): Card | undefined {
  if (!isRow(object) || notInDeck(object) || lineOf(object.printed_type ?? object.type) === '') return undefined;
  const { name, desc, atk, def, scale } = object;
  return yugiohCard({ name, typeLine: typeLineOf(object), text: desc, atk, def, scale });
}

/** Says whether it was kept. Each artwork has a passcode of its own. */
export function takeYgoprodeckCard(row: Row, collector: Collector): boolean {
  const kind = notInDeck(row);
  const passcodes = [row, ...listOf(row.card_images).filter(isRow)].map(({ id }) => Number(lineOf(id)));
  return kind ? collector.skip(row.name, kind) : collector.add(fromYgoprodeck(row), row.name, { passcodes });
}
