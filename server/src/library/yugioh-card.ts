import type { Card, Face } from '../core/card';
import { given, lineOf, linesOf } from './fields';

/** A Yu-Gi-Oh! card as a database gives it. `text` may hold both halves of a Pendulum Monster under their headings. */
export interface YugiohFields {
  readonly name: unknown;
  readonly typeLine: string;
  readonly text: unknown;
  readonly atk?: unknown;
  readonly def?: unknown;
  readonly scale?: unknown;
  /** A card has one Pendulum Scale here, so a right one that differs becomes a note. */
  readonly rightScale?: unknown;
  /** The Pendulum Effect, where the database keeps it apart. */
  readonly pendulumText?: unknown;
  readonly flavor?: unknown;
  readonly note?: unknown;
}

export interface MonsterType {
  /** Its Level, Rank or Link Rating. */
  readonly level: string;
  readonly arrows: readonly string[];
  readonly attribute: string;
  readonly race: string;
  /** "Tuner", "Xyz", "Effect" and the like. */
  readonly kinds: readonly string[];
}

export function monsterLine({ level, arrows, attribute, race, kinds }: MonsterType): string {
  const arrowList = arrows.length > 0 ? ` (${arrows.join(', ').toLowerCase()})` : '';
  const rating = kinds.includes('Link') ? `Link-${level}${arrowList}` : `${kinds.includes('Xyz') ? 'Rank' : 'Level'} ${level}`;
  return [level === '' ? '' : rating, attribute, race, ...kinds, 'Monster'].filter(Boolean).join(' ');
}

/** The type line of a Spell or Trap, from any words that describe it. Undefined if they name neither. */
export function spellLine(words: string): string | undefined {
  const kind = /\b(Spell|Trap)\b/i.exec(words)?.[1];
  const icon = /\b(Quick[- ]?Play|Continuous|Equip|Field|Counter|Ritual)\b/i.exec(words)?.[1] ?? 'Normal';
  return kind && `${icon.replace(/^Quick.*/i, 'Quick-Play')} ${/^s/i.test(kind) ? 'Spell' : 'Trap'}`;
}

const heading = (words: string): RegExp => new RegExp(`^ *(?:[[【] *(?:${words}) *[\\]】] *:?|(?:${words}) *(?::|$))`, 'im');
const PENDULUM_HEADING = heading('Pendulum (?:Effects?|Text)');
const MONSTER_HEADING = heading('Monster (?:Effects?|Text|Description)|Flavou?r(?: Text)?|Lore');
const NO_EFFECT = /^(-?n\/a-?|none\.?)$/i;
const DIVIDER = /^[-=_—–─]{3,}$/m;

/** Parts a Pendulum Monster's text at its headings, or at a line of dashes. Text under no heading is the monster's. */
function halves(text: string): { pendulum: string; monster: string } {
  const opening = PENDULUM_HEADING.exec(text);
  const clean = (part: string): string => linesOf(part.replace(MONSTER_HEADING, '').replace(DIVIDER, '')).replace(NO_EFFECT, '');
  const before = text.slice(0, opening?.index ?? 0);
  const rest = text.slice(before.length + (opening?.[0].length ?? 0));
  const cut = (MONSTER_HEADING.exec(rest) ?? DIVIDER.exec(rest))?.index ?? (opening ? rest.length : 0);
  return { pendulum: clean(rest.slice(0, cut)), monster: linesOf(`${clean(before)}\n${clean(rest.slice(cut))}`) };
}

/** Databases write "?" as a negative number. */
function stat(value: unknown): string {
  return lineOf(value).replace(/^-\d+$/, '?');
}

/** Undefined when it has no name. */
export function yugiohCard(fields: YugiohFields): Card | undefined {
  const name = lineOf(fields.name);
  if (name === '') return undefined;
  const { typeLine } = fields;
  const isMonster = /\bMonster\b/i.test(typeLine);
  const isPendulum = isMonster && /\bPendulum\b/i.test(typeLine);
  const { pendulum, monster } = isPendulum ? halves(linesOf(fields.text)) : { pendulum: '', monster: linesOf(fields.text) };
  const right = isPendulum ? lineOf(fields.rightScale) : '';
  const front: Face = {
    name,
    typeLine,
    text: monster,
    ...given({
      power: isMonster ? stat(fields.atk) : '',
      toughness: isMonster && !/\bLink\b/i.test(typeLine) ? stat(fields.def) : '',
      flavor: linesOf(fields.flavor),
      note: right && right !== lineOf(fields.scale) ? `Its right Pendulum Scale is ${right}.` : linesOf(fields.note),
    }),
  };
  if (!isPendulum) return { game: 'yugioh', name, layout: 'single', faces: [front] };
  const half: Face = { name, typeLine: '', text: linesOf(fields.pendulumText) || pendulum, ...given({ scale: lineOf(fields.scale) }) };
  return { game: 'yugioh', name, layout: 'pendulum', faces: [front, half] };
}
