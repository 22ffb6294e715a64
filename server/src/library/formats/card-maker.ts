import type { Collector } from '../collector';
import { isRow, lineOf, type Row } from '../fields';
import { monsterLine, spellLine, yugiohCard } from '../yugioh-card';

// prettier-ignore
const ARROWS = {
  topLeft: 'top-left', topCenter: 'top', topRight: 'top-right', middleLeft: 'left', middleRight: 'right',
  bottomLeft: 'bottom-left', bottomCenter: 'bottom', bottomRight: 'bottom-right',
};
/** The frames that say what kind of monster it is. The others are only a look. */
const KIND_FRAMES = ['Normal', 'Effect', 'Ritual', 'Fusion', 'Synchro', 'Xyz', 'Link'];

const partOf = (value: unknown): Row => (isRow(value) ? value : {});

/** `type` is the printed line, such as "Pyro/Tuner/Effect". A Link Monster's rating stands where its DEF would. */
function monsterLineOf(row: Row): string {
  const frame = lineOf(row.layout);
  const [race = '', ...typed] = lineOf(row.type)
    .replace(/^\[|\]$/g, '')
    .split('/')
    .map((word) =>
      word
        .trim()
        .replace(/^xyz$/i, 'Xyz')
        .replace(/^link$/i, 'Link'),
    );
  const isSaid = (kind: string): boolean => typed.some((word) => word.toLowerCase() === kind.toLowerCase());
  const framed = KIND_FRAMES.includes(frame) && !(/Normal|Effect/.test(frame) && (isSaid('Normal') || isSaid('Effect')));
  const implied = [...(framed ? [frame] : []), ...(partOf(row.pendulum).enabled === true ? ['Pendulum'] : [])];
  const kinds = [...implied.filter((kind) => !isSaid(kind)), ...typed];
  const isLink = kinds.includes('Link');
  const arrows = Object.entries(ARROWS).flatMap(([key, arrow]) => (isLink && partOf(row.link)[key] === true ? arrow : []));
  return monsterLine({
    level: isLink ? (/^\d$/.exec(lineOf(row.def))?.[0] ?? String(arrows.length)) : lineOf(row.level),
    arrows,
    attribute: lineOf(row.attribute).toUpperCase().replace('NONE', ''),
    race,
    kinds,
  });
}

/** Takes a card as the YGOPro card maker saves it. The frame says what it is, since the fields of other frames stay filled. */
export function takeCardMakerCard(row: Row, collector: Collector): void {
  const frame = lineOf(row.layout);
  if (frame === 'Token' || frame === 'Skill') return void collector.skip(row.name, frame.toLowerCase());
  const { name, effect: text, atk, def } = row;
  const { blue, red, effect: pendulumText } = partOf(row.pendulum);
  const typeLine =
    frame === 'Spell' || frame === 'Trap' ? spellLine(`${frame} ${lineOf(row.icon)} ${lineOf(row.type)}`) : monsterLineOf(row);
  collector.add(yugiohCard({ name, typeLine: typeLine ?? '', text, atk, def, scale: blue, rightScale: red, pendulumText }), name);
}
