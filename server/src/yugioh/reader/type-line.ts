import type { Card } from '../../core/card';
import type { Finding } from '../../core/finding';
import type { Range } from '../../core/place';
import { recent } from '../../core/recent';
import { nearWords } from '../../core/suggest';
import { listed, plain } from '../../core/text';
import type { Arrow, Kind, Printed } from '../model';
import { ATTRIBUTES, MONSTER_KINDS, RACES, SPELL_KINDS, TRAP_KINDS } from './vocabulary';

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
  `(level|rank|link)[\\s-]*(\\d{1,2})\\b|(?:${TWO_WORDS.join('|')})(?:-type)?\\b|[^\\s/,()[\\]|-][^\\s/,()[\\]|]*`,
  'gi',
);

type Line = Omit<Printed, 'name'>;
interface Fault extends Range {
  readonly message: string;
  readonly replacement?: string;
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

function unknownWord(word: string, start: number): Fault {
  const [replacement] = nearWords(word, SPELLINGS);
  const advice = replacement === undefined ? EXAMPLE : `Did you mean "${replacement}"?`;
  return { start, end: start + word.length, replacement, message: `Fizzle does not know "${word}" in a type line. ${advice}` };
}

function termsOf(text: string, faults: Fault[]): Line {
  const line: Partial<Line> = {};
  const [kinds, arrows] = [new Set<Kind>(), new Set<Arrow>()];
  for (const { 0: word, 1: rating, 2: value, index } of text.matchAll(TERM)) {
    const term: Partial<Line> | undefined = rating ? { [rating.toLowerCase()]: Number(value) } : TERMS.get(key(word));
    const twice = (['attribute', 'race', 'level', 'rank', 'link'] as const).find(
      (field) => term?.[field] !== undefined && line[field] !== undefined,
    );
    if (!term) faults.push(unknownWord(word, index));
    else if (twice) {
      const what = twice === 'race' ? 'Type' : titled(twice);
      faults.push({ start: index, end: index + word.length, message: `This type line already gives the ${what}. Keep one of the two.` });
    } else if (term.kinds?.[0]) kinds.add(term.kinds[0]);
    else if (term.arrows?.[0]) arrows.add(term.arrows[0]);
    else Object.assign(line, term);
  }
  return Object.assign(line, { kinds: [...kinds] }, arrows.size > 0 ? { arrows: [...arrows] } : {});
}

const typeLineOf = recent((typed) => {
  const slips: Fault[] = [];
  return { terms: termsOf(plain(typed), slips), slips };
});

/** Adds the words that go without saying: "Monster" beside a Level, "Xyz" beside a Rank, "Effect" where there is rules text. */
function completed(line: Line, text: string): Line {
  const kinds = new Set(line.kinds);
  if (!CARD_TYPES.some((type) => kinds.has(type)) && (line.level ?? line.rank ?? line.link) !== undefined) kinds.add('monster');
  if (line.rank !== undefined) kinds.add('xyz');
  if (line.link !== undefined) kinds.add('link');
  if (kinds.has('token')) kinds.add('normal');
  if (kinds.has('monster')) {
    const mayBePlain = (['fusion', 'synchro', 'xyz', 'link', 'ritual'] as const).some((kind) => kinds.has(kind));
    const hasEffect = text.replace(/^you can ritual summon this card[^.]*\./i, '').includes('.') && /\.\s*\)?\s*$/.test(text);
    if (!kinds.has('normal') && !kinds.has('effect') && (mayBePlain ? hasEffect && /[:;]/.test(text) : true)) {
      kinds.add(text.trim() === '' ? 'normal' : 'effect');
    }
  } else if (kinds.size === 1) kinds.add('normal');
  return { ...line, kinds: [...kinds] };
}

function inconsistency({ kinds, level, rank, link }: Line): string | undefined {
  const types = CARD_TYPES.filter((type) => kinds.includes(type));
  const [type] = types;
  if (type === undefined) return `This type line does not say whether the card is a Monster, a Spell or a Trap. ${EXAMPLE}`;
  if (types.length > 1) return `A card cannot be ${listed(types.map((each) => `a ${titled(each)}`))} at once. Keep one of them.`;
  const allowed = type === 'monster' ? MONSTER_KINDS : type === 'spell' ? SPELL_KINDS : TRAP_KINDS;
  const odd = kinds.find((kind) => kind !== type && !allowed.includes(kind));
  if (odd) return `There is no such thing as a ${titled(odd)} ${titled(type)}. It can be ${listed(allowed.map(titled), 'or')}.`;
  if (type !== 'monster') return kinds.length > 2 ? `A ${titled(type)} is of one kind only. Keep one of them.` : undefined;
  if (kinds.includes('link'))
    return link === undefined ? 'A Link Monster needs its Link Rating and arrows, such as "Link-2 (left, bottom)".' : undefined;
  if (kinds.includes('xyz')) return rank === undefined ? 'An Xyz Monster needs a Rank, such as "Rank 4".' : undefined;
  return level === undefined ? 'This monster needs a Level, such as "Level 4".' : undefined;
}

function numberIn(field: string, printed: string | undefined): Partial<Printed> {
  return printed !== undefined && /^\d+$/.test(printed) ? { [field]: Number(printed) } : {};
}

/** Reads everything outside the text box. The words of the type line may come in any order. */
export function printedOn(card: Card): { printed: Printed; problems: Finding[] } {
  const [{ typeLine, text, power, toughness }, pendulum] = card.faces;
  if (typeLine === '' && text === '' && card.name === 'Blank') return { printed: { name: card.name, kinds: [] }, problems: [] };
  const { terms, slips } = typeLineOf(typeLine);
  const faults = [...slips];
  const line = completed(pendulum ? { ...terms, kinds: [...terms.kinds, 'pendulum'] } : terms, text);
  const message = faults.length === 0 ? inconsistency(line) : undefined;
  if (message) faults.push({ start: 0, end: typeLine.length, message });
  const problems = faults.map(({ start, end, message: why, replacement }): Finding => {
    const at = {
      card,
      face: 0,
      field: typeLine === '' ? 'name' : 'typeLine',
      start,
      end: typeLine === '' ? card.name.length : end,
    } as const;
    const fixes = replacement === undefined ? [] : [{ title: `Write ${replacement}`, safe: false, edits: [{ at, text: replacement }] }];
    return { code: 'syntax', severity: 'error', message: why, at, card: card.name, fixes };
  });
  const numbers = {
    ...numberIn('atk', power),
    ...numberIn('def', toughness),
    ...numberIn('scale', pendulum?.scale ?? card.faces[0].scale),
  };
  return { printed: { name: card.name, ...line, ...numbers }, problems };
}
