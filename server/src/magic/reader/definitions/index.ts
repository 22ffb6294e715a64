// The mechanics that a card defines for its set: by reminder text, by being a token, and by its subtypes.
import type { Card, Face, Keyword } from '../../../core/card';
import { recent } from '../../../core/recent';
import { matchesOf, plain } from '../../../core/text';
import { namesOf } from '../syntax/names';
import { type Parser, parserFor } from '../syntax/parse';
import { remindersIn } from '../syntax/source';
import { hasKnownSubtypes, type Printed, readPrinted } from '../syntax/type-line';
import { COLORS } from '../vocabulary/words';
import { bareName } from './language';
import { isInvented } from './official';
import { definedBy } from './reminders';

const NONE: readonly Keyword[] = [];

/** Lines of reminder text that official cards have: about a mana symbol, a frame, or the other face. */
const OFFICIAL_LINE =
  /^\{[^}]+\}(?:: Add| can be paid| represents| is the)|^(?:Transforms|Melds) |\bSaga\b|next level|isn't a spell|legendary (?:sorcery|instant)|\bSiege\b|\bdoor\b|\bhalf\b|^(?:Front|Back|Color indicator)\b/i;

/** Whether a line that is all in parentheses could hold rules. */
export const mayHoldRules = (line: string): boolean => /^\([^)]*[a-z]/i.test(line) && !OFFICIAL_LINE.test(line.slice(1));

const inLine = recent((line: string): readonly Keyword[] => {
  let from = 0;
  return remindersIn(line).flatMap(({ start, end }) => {
    const before = line
      .slice(from, start)
      .replace(/^[•*-] /, '')
      .trim();
    from = end;
    return before === '' ? [] : definedBy(before, line.slice(start + 1, end - 1).trim());
  });
}, 4000);

/** The invented subtypes of a face that a line in parentheses gives rules to. */
export function subtypesExplained(line: string, { subtypes, types }: Printed): string[] {
  const invented = mayHoldRules(line) ? subtypes.filter(isInvented) : [];
  const named = invented.filter((subtype) => line.toLowerCase().includes(subtype.slice(0, -1)));
  return named.length > 0 || types.includes('creature') || invented.length > 1 ? named.slice(0, 1) : invented;
}

const MADE_CREATURE = /[\dX*]\/[\dX*]+ [a-z, ]*((?:[A-Z][a-z-]+ )+)(?:artifact |enchantment )*creature/g;
const MADE_THING = / ([A-Z][a-z-]+) (artifact|enchantment) token/g;

function subtypesOf(printed: Printed, lines: readonly string[]): Keyword[] {
  const of = printed.types.includes('creature') || printed.types.includes('kindred') ? undefined : printed.types.at(-1);
  const making = lines.filter((line) => (line.includes('/') && line.includes('creature')) || line.includes('token'));
  const invented = printed.subtypes.filter(isInvented);
  if (making.length + invented.length === 0) return [];
  const made = making.flatMap((line) => matchesOf(MADE_CREATURE, line).flatMap(([, words = '']) => words.toLowerCase().split(' ')));
  return [
    ...invented.map((name): Keyword => {
      const rules = lines.filter((line) => subtypesExplained(line, printed).includes(name));
      return { defines: 'subtype', name, text: rules.map((line) => line.slice(1, line.lastIndexOf(')'))).join('\n'), of };
    }),
    ...making.flatMap((line) =>
      matchesOf(MADE_THING, line).flatMap(([, name = '', type]): Keyword[] =>
        isInvented(name) ? [{ defines: 'subtype', name: name.toLowerCase(), text: '', of: type }] : [],
      ),
    ),
    ...made.filter(isInvented).map((name): Keyword => ({ defines: 'subtype', name, text: '' })),
  ];
}

/** A token named for an official creature type comes in many sizes, so its card defines nothing. */
function asToken(face: Face, { name, colors, supertypes, types, subtypes, power, toughness }: Printed): Keyword[] {
  if (!/\btoken\b/i.test(face.typeLine)) return [];
  const bare = plain(name).replace(/ Token$/i, '');
  if (!/^[A-Za-z]+(?: [A-Za-z]+)?$/.test(bare) || !bare.split(' ').some(isInvented)) return [];
  const color = [...COLORS].flatMap(([word, letter]) => (colors.includes(letter) ? [word] : [])).join(' and ');
  const shape = [...supertypes, power === undefined ? '' : `${power}/${toughness}`, color, ...subtypes, ...types].filter(Boolean);
  return [{ defines: 'token', name: bare, text: `${shape.join(' ')}\n${face.text.replaceAll(name, '~')}` }];
}

const mayDefine = ({ text, typeLine }: Face): boolean =>
  text.includes('(') || text.includes('token') || typeLine.includes('oken') || !hasKnownSubtypes(typeLine);

const KEYWORD_LINE = /^([^\s(]+?)(?: [\d{]\S*)?\.? ?\(/gm;

function onFace(card: Card, face: Face, index: number): readonly Keyword[] {
  const printed = readPrinted(card, index, []);
  // A name that is also the keyword, as on a card called Stoke, is not the card's name there.
  const names = namesOf(printed).filter(
    (name) => name.includes(' ') || !matchesOf(KEYWORD_LINE, face.text).some(([, word = '']) => word.toLowerCase() === name.toLowerCase()),
  );
  const lines = names.reduce((text, name) => text.replaceAll(name, '~'), plain(face.text)).split(/ *\n */);
  return [...lines.filter((line) => line.includes('(')).flatMap(inLine), ...subtypesOf(printed, lines), ...asToken(face, printed)];
}

export function definitionsIn(card: Card): readonly Keyword[] {
  if (!card.faces.some(mayDefine)) return NONE;
  const all = card.faces.flatMap((face, index) => (mayDefine(face) ? onFace(card, face, index) : NONE));
  return all.length === 0 ? NONE : all.map((definition) => ({ ...definition, found: true }));
}

const keyOf = (definition: Keyword): string =>
  `${definition.defines === 'action' ? '' : (definition.defines ?? '')}:${bareName(definition)}`;

const indexes = new WeakMap<readonly Keyword[], { readonly first: Map<string, Keyword>; readonly limited: readonly Keyword[] }>();

/** The parser for a card. What the card itself says of a word comes before what other cards do, but not before a written definition. */
export function parserOf(card: Card, keywords: readonly Keyword[]): Parser {
  let index = indexes.get(keywords);
  if (!index) {
    const shared = keywords.filter(({ only }) => !only).reverse();
    index = { first: new Map(shared.map((each) => [keyOf(each), each])), limited: keywords.filter(({ only }) => only) };
    indexes.set(keywords, index);
  }
  const { first, limited } = index;
  const found = definitionsIn(card);
  if (found.length + limited.length === 0) return parserFor(keywords);
  const own = [...found, ...limited.filter(({ only }) => only?.includes(card.name))].filter((definition) => {
    const known = first.get(keyOf(definition));
    return !known || (known.found && definition.text !== '' && (known.name !== definition.name || known.text !== definition.text));
  });
  return parserFor(keywords, own);
}
