import type { Card, Face } from '../../core/card';
import type { Collector } from '../collector';
import { isRow, lineOf, listOf, type Row } from '../fields';
import { magicCard, magicFace, namedLayout } from '../magic-card';

const NOT_CARDS = new Map([
  ['token', 'token'],
  ['double_faced_token', 'token'],
  ['emblem', 'emblem'],
  ['art_series', 'art card'],
  ['planar', 'plane'],
  ['scheme', 'scheme'],
  ['vanguard', 'Vanguard'],
]);

/** What an entry is, if its layout or type line says that it goes in no deck. */
export function notACard(layout: unknown, typeLine: unknown): string | undefined {
  return NOT_CARDS.get(lineOf(layout)) ?? (/^Card( \/\/ Card)?$/.test(lineOf(typeLine)) ? 'art card' : undefined);
}

function faceOf(row: Row): Face {
  return magicFace({
    name: row.name,
    cost: row.mana_cost,
    typeLine: row.type_line,
    text: row.oracle_text,
    power: row.power,
    toughness: row.toughness,
    loyalty: row.loyalty,
    defense: row.defense,
    colors: listOf(row.colors ?? row.color_indicator)
      .map(lineOf)
      .join(''),
    flavor: row.flavor_text,
  });
}

/** A Scryfall card object as a card. Undefined for tokens, emblems, art cards and anything without a name. */
export function fromScryfall(object: unknown): Card | undefined {
  if (!isRow(object) || notACard(object.layout, object.type_line)) return undefined;
  const rows = listOf(object.card_faces).filter(isRow);
  const faces = (rows.length > 0 ? rows : [object]).map(faceOf);
  // A reversible card is one card printed on both sides.
  return magicCard(object.layout === 'reversible_card' ? faces.slice(0, 1) : faces, namedLayout(object.layout));
}

/** Playtest and joke cards may have the name of a real card, or of half of one. */
export function isPlaytest(row: Row): boolean {
  const isMarked = listOf(row.promo_types ?? row.promoTypes).includes('playtest') || row.isFunny === true;
  return isMarked || /^(funny|memorabilia)$/.test(lineOf(row.set_type)) || /^(cmb[12]|unk)$/.test(lineOf(row.set));
}

/** Says whether it was kept. */
export function takeScryfallCard(row: Row, collector: Collector): boolean {
  const kind = notACard(row.layout, row.type_line);
  return kind ? collector.skip(row.name, kind) : collector.add(fromScryfall(row), row.name, { isPlaytest: isPlaytest(row) });
}
