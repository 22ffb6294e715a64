import type { Face } from '../../core/card';
import type { Collector } from '../collector';
import { lineOf, type Row, textOf } from '../fields';
import { colorsNamed, likelyLayout, magicCard, magicFace, tokenKind } from '../magic-card';

/** The text is Discord's Markdown, where "*…*" is italics and "\*" a star. Two stars around a slash are a size, not a mark. */
function unmarked(value: unknown): string {
  return textOf(value).replace(/\\([*_])|\*\/(?:\d\+)?\*|\*/g, (all, escaped?: string) => escaped ?? (all === '*' ? '' : all));
}

function faceOf(row: Row, suffix: string): Face {
  const field = (name: string): unknown => row[name + suffix];
  const size = (name: string): string => lineOf(field(name)).replace(/\\\*|★/g, '*');
  return magicFace({
    name: field('cardName'),
    cost: field('manaCost'),
    typeLine: field('typeLine'),
    text: unmarked(field('rulesText')),
    power: size('power'),
    toughness: size('toughness'),
    loyalty: field('loyalty'),
    defense: field('defense'),
    colors: colorsNamed(lineOf(field('color'))),
    flavor: unmarked(field('flavorText')),
  });
}

/** Takes one entry of LackeyBot's card list. */
export function takeLackeyBotCard(row: Row, collector: Collector): void {
  const front = faceOf(row, '');
  const faces = lineOf(row.cardName2) ? [front, faceOf(row, '2')] : [front];
  const kind = tokenKind(front.typeLine, lineOf(row.setID));
  if (kind) collector.setAside(faces, kind);
  else collector.add(magicCard(faces, likelyLayout(lineOf(row.shape), faces)), front.name);
}
