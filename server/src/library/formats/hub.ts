import type { Face } from '../../core/card';
import type { Collector } from '../collector';
import { lineOf, type Row, textOf } from '../fields';
import { likelyLayout, magicCard, magicFace, sizeFields, tokenKind } from '../magic-card';

function faceOf(row: Row, suffix: string): Face {
  const field = (name: string): string => textOf(row[name + suffix]).replace(/\[\/?[ib]\]/g, '');
  const typeLine = field('type').replace(/ [–-] /, ' — ');
  return magicFace({
    name: field('card_name'),
    cost: field('cost'),
    typeLine,
    // Frames with several boxes keep the whole of their text here.
    text: field('special_text').trim() || field('rules_text'),
    ...sizeFields(field('pt')),
    [/\bBattle\b/.test(typeLine) ? 'defense' : 'loyalty']: field('loyalty') || field('defense'),
    colors: field('color'),
    flavor: field('flavor_text'),
    note: field('notes'),
  });
}

/** Takes one entry of an mse-hub site's card list. */
export function takeHubCard(row: Row, collector: Collector): void {
  const shape = lineOf(row.shape);
  const front = faceOf(row, '');
  const faces = lineOf(row.card_name2) ? [front, faceOf(row, '2')] : [front];
  const kind =
    tokenKind(front.typeLine, shape) ?? (/^(|Booster|Art|Pack)( \w+)?$/i.test(front.typeLine) && !front.text ? 'picture' : undefined);
  if (kind) collector.skip(front.name, kind);
  else collector.add(magicCard(faces, likelyLayout(shape, faces)), front.name);
}
