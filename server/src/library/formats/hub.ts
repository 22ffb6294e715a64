import type { Face } from '../../core/card';
import type { Collector } from '../collector';
import { lineOf, linesOf, type Row, textOf } from '../fields';
import { checkCount, LIMITS } from '../limits';
import { likelyLayout, magicCard, magicFace, sizeFields, tokenKind } from '../magic-card';
import { mergedLines, unstyled } from '../magic-text';

function faceOf(row: Row, suffix: string): Face {
  const field = (name: string): string => unstyled(textOf(row[name + suffix]));
  const [special, rules] = [linesOf(field('special_text')), linesOf(field('rules_text'))];
  checkCount(Math.max(special.length, rules.length), LIMITS.cardText, 'characters in one card');
  return magicFace({
    name: field('card_name'),
    cost: field('cost'),
    typeLine: field('type').replace(/ [–-] /, ' — '),
    text: special ? mergedLines(special.split('\n'), rules.split('\n')).join('\n') : rules,
    ...sizeFields(field('pt')),
    loyalty: field('loyalty'),
    defense: field('defense'),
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
  if (kind) collector.setAside(faces, kind);
  else collector.add(magicCard(faces, likelyLayout(shape, faces)), front.name);
}
