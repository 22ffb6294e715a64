import type { Card } from '../../../core/card';
import type { Finding } from '../../../core/finding';
import type { Range } from '../../../core/place';
import { recent } from '../../../core/recent';
import { nearWords } from '../../../core/suggest';
import { listed, plain, rangesOf } from '../../../core/text';
import { type Arrow, ATTRIBUTES, isOwn, type Kind, type Printed, RACES } from '../../model';
import { type Coinage, coinedTrait } from '../definitions/vocabulary';
import { EXTRA_DECK_KINDS, MONSTER_KINDS, SPELL_KINDS, TRAP_KINDS } from './vocabulary';

const ARROWS: readonly Arrow[] = ['top-left', 'top', 'top-right', 'left', 'right', 'bottom-left', 'bottom', 'bottom-right'];
const CARD_TYPES: readonly Kind[] = ['monster', 'spell', 'trap'];
const KINDS: readonly Kind[] = [...CARD_TYPES, ...MONSTER_KINDS, ...SPELL_KINDS, ...TRAP_KINDS];
const EXAMPLE = 'Write it like "Level 4 LIGHT Warrior Effect Monster", "Quick-Play Spell" or "Counter Trap".';

const key = (words: string): string =>
  words
    .toLowerCase()
    .replace(/-type$/, '')
    .replace(/[\s-]+/g, '');
const TWO_WORDS = [...RACES, ...ARROWS, 'quick-play'].filter((term) => /[ -]/.test(term)).map((term) => term.replace(/[ -]/, '[ -]'));
const TERM = new RegExp(
  `(?:level|rank|link)[\\s-]*\\d{1,2}\\b|(?:${TWO_WORDS.join('|')})(?:-type)?\\b|[^\\s/,()[\\]|-][^\\s/,()[\\]|]*`,
  'gi',
);

type Line = Omit<Printed, 'name'>;
interface Fault extends Range {
  readonly message: string;
  readonly replacement?: string;
  /** No official card is like that, but a designer's may be on purpose. */
  readonly invented?: boolean;
}

const TERMS = new Map<string, Partial<Line>>([
  ['card', {}],
  ...KINDS.map((kind): [string, Partial<Line>] => [key(kind), { kinds: [kind] }]),
  ...ARROWS.map((arrow): [string, Partial<Line>] => [key(arrow), { arrows: [arrow] }]),
  ...ATTRIBUTES.map((attribute): [string, Partial<Line>] => [key(attribute), { attribute }]),
  ...RACES.map((race): [string, Partial<Line>] => [key(race), { race }]),
]);
const titled = (kind: string): string => kind.replace(/\b\w/g, (letter) => letter.toUpperCase());
const SPELLINGS = [...KINDS.map(titled), ...ARROWS, ...ATTRIBUTES, ...RACES, 'Level', 'Rank'];

/** What an EDOPro database can say of a card. */
const OUTSIDE_THE_TCG = /^(?:(?:Type|Attribute)-\d+|Action|Armor|Maximum|Minus|Plus)$/;

function unknownWord(word: string, start: number): Fault {
  const [replacement] = OUTSIDE_THE_TCG.test(word) ? [] : nearWords(word, SPELLINGS);
  const advice =
    replacement === undefined
      ? `${EXAMPLE} For a Type of your own, add the line "define subtype ${word}".`
      : `Did you mean "${replacement}"?`;
  return {
    start,
    end: start + word.length,
    replacement,
    invented: replacement === undefined,
    message: `Fizzle does not know "${word}" in a type line. ${advice}`,
  };
}

const ONCE_ONLY = ['attribute', 'race', 'level', 'rank', 'link'] as const;

/** What one term says, and which of the fields that a line may give only once that is. */
const termOf = recent((word): { readonly term?: Partial<Line>; readonly field?: (typeof ONCE_ONLY)[number] } => {
  const [, rating, value] = /^(level|rank|link)[\s-]*(\d{1,2})$/i.exec(word) ?? [];
  const term: Partial<Line> | undefined = rating ? { [rating.toLowerCase()]: Number(value) } : TERMS.get(key(word));
  return { term, field: ONCE_ONLY.find((field) => term?.[field] !== undefined) };
});

function termsOf(text: string, faults: Fault[]): Line {
  const kinds: Kind[] = [];
  const line: { -readonly [Field in keyof Line]: Line[Field] } = { kinds };
  for (const { start, end } of rangesOf(TERM, text)) {
    const word = text.slice(start, end);
    const { term, field } = termOf(word);
    const kind = term?.kinds?.[0];
    if (!term) faults.push(unknownWord(word, start));
    else if (field && line[field] !== undefined) {
      const what = field === 'race' ? 'Type' : titled(field);
      const invented = text[start - 1] === '/' && (field === 'race' || field === 'attribute');
      faults.push({ start, end, invented, message: `This type line already gives the ${what}. Keep one of the two.` });
    } else if (kind) addKind(kinds, kind);
    else if (term.arrows) line.arrows = [...new Set([...(line.arrows ?? []), ...term.arrows])];
    else Object.assign(line, term);
  }
  return line;
}

function addKind(kinds: Kind[], kind: Kind): void {
  if (!kinds.includes(kind)) kinds.push(kind);
}

const typeLineOf = recent((typed) => {
  const slips: Fault[] = [];
  return { terms: termsOf(plain(typed), slips), slips };
});

const isCardType = (kind: Kind): boolean => CARD_TYPES.includes(kind);
const mayBePlain = (kind: Kind): boolean => kind === 'ritual' || EXTRA_DECK_KINDS.includes(kind);
const hasEffect = (text: string): boolean =>
  text.replace(/^you can ritual summon this card[^.]*\./i, '').includes('.') && /\.\s*\)?\s*$/.test(text) && /[:;]/.test(text);

/** Adds the words that go without saying: "Monster" beside a Level, "Xyz" beside a Rank, "Effect" where there is rules text. */
function kindsOf(line: Line, text: string, pendulum: boolean): Kind[] {
  const kinds = line.kinds.slice();
  if (pendulum) addKind(kinds, 'pendulum');
  if (!kinds.some(isCardType) && (line.level ?? line.rank ?? line.link) !== undefined) kinds.push('monster');
  if (line.rank !== undefined) addKind(kinds, 'xyz');
  if (line.link !== undefined) addKind(kinds, 'link');
  if (kinds.includes('token')) addKind(kinds, 'normal');
  if (!kinds.includes('monster')) {
    if (kinds.length === 1) addKind(kinds, 'normal');
  } else if (!kinds.includes('normal') && !kinds.includes('effect') && (!kinds.some(mayBePlain) || hasEffect(text))) {
    kinds.push(text.trim() === '' ? 'normal' : 'effect');
  }
  return kinds;
}

function inconsistency({ kinds, level, rank, link }: Line): string | undefined {
  const types = CARD_TYPES.filter((type) => kinds.includes(type));
  const type = types[0];
  if (type === undefined) return `This type line does not say whether the card is a Monster, a Spell or a Trap. ${EXAMPLE}`;
  if (types.length > 1) return `A card cannot be ${listed(types.map((each) => `a ${titled(each)}`))} at once. Keep one of them.`;
  const allowed = type === 'monster' ? MONSTER_KINDS : type === 'spell' ? SPELL_KINDS : TRAP_KINDS;
  const odd = kinds.find((kind) => kind !== type && !allowed.includes(kind) && !isOwn(kind));
  if (odd) return `There is no such thing as a ${titled(odd)} ${titled(type)}. It can be ${listed(allowed.map(titled), 'or')}.`;
  if (type !== 'monster')
    return kinds.filter((kind) => !isOwn(kind)).length > 2 ? `A ${titled(type)} is of one kind only. Keep one of them.` : undefined;
  if (kinds.includes('link'))
    return link === undefined ? 'A Link Monster needs its Link Rating and arrows, such as "Link-2 (left, bottom)".' : undefined;
  if (kinds.includes('xyz')) return rank === undefined ? 'An Xyz Monster needs a Rank, such as "Rank 4".' : undefined;
  return level === undefined ? 'This monster needs a Level, such as "Level 4".' : undefined;
}

/** Words that rules text is full of, and that tell no story. */
const RULES_WORDS = /\bthis card (?:is|can|cannot|gains)\b|\bonce per turn\b|: you can\b/i;

/** A Normal Monster's text does nothing, which its designer cannot have meant for an effect. A closing bracket is rules, and is read. */
function effectAsFlavour({ kinds }: Line, text: string): string | undefined {
  return kinds.includes('monster') && kinds.includes('normal') && RULES_WORDS.test(text.replace(/\(this card[^]*/i, ''))
    ? 'The text of a Normal Monster or Token does nothing, but this one reads like an effect. Write "Effect Monster" here, or reword the text.'
    : undefined;
}

const isIcon = (kind: Kind): boolean => kind !== 'normal' && (SPELL_KINDS.includes(kind) || TRAP_KINDS.includes(kind));

/** Whether a line is whole, and wrong at most in having the icons of Spells and Traps where no official card has them. */
function isWholeButForIcons(line: Line): boolean {
  const kinds = line.kinds.filter((kind) => !isIcon(kind));
  const isNormalToo = !kinds.includes('monster') && kinds.includes('normal') && kinds.length < line.kinds.length;
  return !isNormalToo && inconsistency({ ...line, kinds }) === undefined;
}

function numberIn(printed: string | undefined): number | undefined {
  return printed !== undefined && /^\d+$/.test(printed) ? Number(printed) : undefined;
}

/** What a set's own words say of a card, and its type line with spaces in their place. A card that is Summoned in an own way is of that kind. */
function ownWords(typeLine: string, text: string, coinage: Coinage): { line: string; own: Pick<Line, 'race' | 'kinds'> } {
  if (coinage.size === 0) return { line: typeLine, own: { kinds: [] } };
  const named = rangesOf(TERM, typeLine).flatMap((range) => {
    const trait = coinedTrait(coinage.get(key(typeLine.slice(range.start, range.end))) ?? '');
    return trait ? [{ ...range, trait }] : [];
  });
  const summoned = [...coinage].flatMap(([word, kind]) =>
    isOwn(kind) && text.toLowerCase().includes(`${word} summon this card`) ? [kind] : [],
  );
  return {
    line: named.reduce((line, { start, end }) => line.slice(0, start) + ' '.repeat(end - start) + line.slice(end), typeLine),
    own: {
      race: named.flatMap(({ trait }) => (trait.is === 'race' ? [trait.race] : []))[0],
      kinds: [...new Set([...named.flatMap(({ trait }) => (trait.is === 'kind' ? [trait.kind] : [])), ...summoned])],
    },
  };
}

/** Reads everything outside the text box. The words of the type line may come in any order. */
export function printedOn(card: Card, coinage: Coinage = new Map()): { printed: Printed; problems: Finding[] } {
  const { typeLine, text, power, toughness, scale } = card.faces[0];
  const pendulum = card.faces[1];
  if (typeLine === '' && text === '' && card.name === 'Blank') return { printed: { name: card.name, kinds: [] }, problems: [] };
  const { line, own } = ownWords(typeLine, text, coinage);
  const { terms, slips } = typeLineOf(line);
  const { attribute, race = own.race, level, rank, link, arrows } = terms;
  const kinds = kindsOf(terms, text, pendulum !== undefined).concat(own.kinds);
  const printed: Printed = {
    name: card.name,
    kinds,
    attribute,
    race,
    level,
    rank,
    link,
    arrows,
    scale: numberIn(pendulum?.scale ?? scale),
    atk: numberIn(power),
    def: numberIn(toughness),
  };
  const message = slips.length === 0 ? (inconsistency(printed) ?? effectAsFlavour(printed, text)) : undefined;
  const faults: readonly Fault[] = message ? [{ start: 0, end: typeLine.length, message, invented: true }] : slips;
  const isOwnKind = faults.length > 0 && faults.every(({ invented }) => invented) && isWholeButForIcons(printed);
  const problems = faults.map(({ start, end, message: why, replacement }): Finding => {
    const at = {
      card,
      face: 0,
      field: typeLine === '' ? 'name' : 'typeLine',
      start,
      end: typeLine === '' ? card.name.length : end,
    } as const;
    if (isOwnKind) {
      const words = `${why} If the line is meant as it stands, a scenario that has this card is marked unknown.`;
      return { code: 'unread-text', severity: 'warning', message: words, at, card: card.name };
    }
    const fixes = replacement === undefined ? [] : [{ title: `Write ${replacement}`, safe: false, edits: [{ at, text: replacement }] }];
    return { code: 'syntax', severity: 'error', message: why, at, card: card.name, fixes };
  });
  return { printed, problems };
}
