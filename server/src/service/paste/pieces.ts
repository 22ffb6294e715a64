// Tells what each line of a pasted card holds, however the designer laid it out.
import type { GameId } from '../../core/card';
import { plain } from '../../core/text';
import { bracedCost } from '../../document';
import { classify } from '../../document/card-line';

/** `short` could be a name or a line of keywords, and `gap` is an empty line. */
export type Field =
  'name' | 'cost' | 'type' | 'power' | 'toughness' | 'loyalty' | 'defense' | 'scale' | 'flavor' | 'text' | 'short' | 'gap';

export interface Piece {
  readonly field: Field;
  readonly value: string;
}

const SIGNS: Readonly<Record<GameId, RegExp>> = {
  magic:
    /\{\w{1,2}\}|\b(creatures?|battlefield|instant|sorcery|enchantment|planeswalker|mana|exile|library|whenever|enters|dies|any target|you may|permanent|upkeep|until end of turn)\b/gi,
  yugioh:
    /\b(GY|ATK|DEF|LP|Deck)\b|\b([Mm]onsters?|Summon(ed)?|[Bb]anish(ed)?|Trap|Tributed?|Quick[- ](Play|Effect)|Spell Card|once per turn|Level \d|(the|your) field)\b|: You can\b/g,
};

/** The game whose words the text has more of. */
export function likelyGame(text: string): GameId | undefined {
  const lead = (text.match(SIGNS.magic)?.length ?? 0) - (text.match(SIGNS.yugioh)?.length ?? 0);
  return lead === 0 ? undefined : lead > 0 ? 'magic' : 'yugioh';
}

// prettier-ignore
const LABELS: readonly (readonly [RegExp, Field])[] = [
  [/^(card )?name$/, 'name'], [/^(mana |casting )?cost$/, 'cost'], [/^(power|atk|attack)$/, 'power'], [/^(toughness|def)$/, 'toughness'],
  [/^((card|monster|sub|super) ?)?types?( line)?$|^(attribute|race|property|icon)$/, 'type'], [/^flavou?r( text)?$/, 'flavor'],
  [/^((card|rules|oracle|effect) )?text$|^((card )?effects?|description|abilit(y|ies)|lore|rules)$/, 'text'],
];

const MAGIC_TYPE =
  /^((legendary|basic|snow|world|kindred|tribal|token|artifact|enchantment|land|creature|instant|sorcery|planeswalker|battle)( |$))+(-+ ?[^.:]*)?$/i;
const ATTRIBUTE = 'LIGHT|DARK|FIRE|WATER|EARTH|WIND|DIVINE';
/** A card may be called "Dark Ritual Trap", so only a Level, a capital Attribute or a bracket makes any other words part of a type line. */
const YUGIOH_TYPES = [
  /^[[(]?((normal|quick[- ]?play|continuous|counter|equip|field|ritual|effect|spell|trap|monster|card)\b[ /\][)(-]*)+$/i,
  new RegExp(`^(${ATTRIBUTE})$`, 'i'),
  new RegExp(`^(?![\\d"])(?=.*\\b(${ATTRIBUTE}|(Level|LEVEL|level|Rank|RANK|Link|LINK)[ -]?\\d+)\\b)[^.:;+]*$`),
  /^\[(?!.*\b(pendulum|monster) (effect|text) *\])[^\]]+\]$|^[\w -]+( ?\/ ?[\w -]+)*\/ ?(effect|normal|tuner|fusion|synchro|xyz|link|ritual)( monster)?$/i,
];
const STARS = /(?:[★☆⭐✪]\ufe0f? ?)+(\d*)/u;
const POINTS = /[ /|,-]*\b(ATK ?[:/]? ?[\d?].*|[\d?]+ ?ATK.*|[\d?]{1,4} ?\/ ?[\d?]{1,4})$/i;
const NAME_LENGTH = 70;

/** Without what a chat or forum puts around words. */
function undecorated(line: string): string {
  return line
    .replace(/^\s*(>+\s?|#{1,3}\s)+/, '')
    .replace(/\*\*(?=\S)(.+?)\*\*|__(.+?)__/g, '$1$2')
    .replace(/```\w*|`/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function numberPieces(line: string, game: GameId): Piece[] | undefined {
  const body = classify(line.replace(/^[([](.*)[)\]]$/, '$1'), 0, game, { typed: true });
  return body.kind === 'numbers' ? Object.entries(body.values).map(([field, value]) => ({ field: field as Field, value })) : undefined;
}

/** A type line, and the numbers that designers often write at its end. */
function typePieces(line: string, game: GameId): Piece[] | undefined {
  const spelt = line
    .replace(STARS, (stars, figure: string) => `Level ${figure || stars.match(/[★☆⭐✪]/gu)?.length} `)
    .replace(/\b(Level|Rank|Link)(?: Rating)?: ?/i, '$1 ');
  const tail = (game === 'magic' ? /[ ,|]+\(?([\d*X]+\/[\d*X]+)\)?$/ : POINTS).exec(spelt);
  const numbers = tail && numberPieces(tail[1] ?? '', game);
  const value = (numbers ? spelt.slice(0, tail.index) : spelt).trim();
  const fits = game === 'magic' ? MAGIC_TYPE.test(plain(value)) : YUGIOH_TYPES.some((form) => form.test(plain(value)));
  return fits ? [{ field: 'type', value }, ...(numbers ?? [])] : undefined;
}

const isCost = (text: string): boolean => /^[{(\dWUBRGCX]/.test(text) && !/[a-z]{2}/.test(text) && bracedCost(text) !== undefined;

/** "Thorn Lash {1}{G}" or "Thorn Lash - 1G" as its two parts. */
export function namePieces(line: string, game: GameId): Piece[] {
  const [, name, cost] =
    (game === 'magic' && /^(.+?)(?:[ ,|:–—-]+|(?=\{))((?:\{[^{}]+\} ?)+|[(\dWUBRGCX][()\dWUBRGCX/]*)$/.exec(line)) || [];
  const named = (value: string): Piece => ({ field: 'name', value: value.replace(/^\[+([^[\]]*)\]+$|^["“](.*)["”]$/, '$1$2') });
  return name && cost && isCost(cost) ? [named(name), { field: 'cost', value: cost }] : [named(line)];
}

function labelled(line: string, game: GameId): Piece[] | undefined {
  const [, label = '', value = ''] = /^([a-z ]+?) ?: ?(.*)$/i.exec(line) ?? [];
  const field = LABELS.find(([form]) => form.test(label.toLowerCase()))?.[1];
  if (field === 'name') return namePieces(value, game);
  return field && (value === '' ? [] : [{ field, value }]);
}

export function piecesOf(raw: string, game: GameId): Piece[] {
  const line = undecorated(raw);
  if (line === '') return [{ field: 'gap', value: '' }];
  const italic = /^(\*|_)([^*_ (][^*_]*)\1$/.exec(line)?.[2];
  if (italic) return [{ field: 'flavor', value: italic }];
  const known = numberPieces(line, game) ?? labelled(line, game) ?? typePieces(line, game);
  if (known) return known;
  if (game === 'magic' && isCost(line)) return [{ field: 'cost', value: line }];
  const isShort = line.length <= NAME_LENGTH && !/[.;]["”)]?$|^[•●*-]|[.:;].*[.:;]/.test(line);
  return [{ field: isShort ? 'short' : 'text', value: line.replace(/[*_](\(.*?\))[*_]/g, '$1') }];
}
