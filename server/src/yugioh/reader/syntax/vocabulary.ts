// The single words that describe cards. A new Type, Attribute or noun needs only a line here.
import { ATTRIBUTES, type Filter, type Kind, RACES, type SummonMethod, type Trait } from '../../model';

// prettier-ignore
export const MONSTER_KINDS: readonly Kind[] = [
  'normal', 'effect', 'ritual', 'fusion', 'synchro', 'xyz', 'link', 'pendulum', 'token', 'tuner', 'flip', 'spirit', 'union', 'gemini', 'toon',
];
export const SPELL_KINDS: readonly Kind[] = ['normal', 'quick-play', 'continuous', 'equip', 'field', 'ritual'];
export const TRAP_KINDS: readonly Kind[] = ['normal', 'continuous', 'counter'];
export const EXTRA_DECK_KINDS: readonly Kind[] = ['fusion', 'synchro', 'xyz', 'link'];

export const SUMMON_METHODS: readonly SummonMethod[] = [
  'normal',
  'tribute',
  'flip',
  'special',
  'ritual',
  'fusion',
  'synchro',
  'xyz',
  'link',
  'pendulum',
];

/** How the grammar spells a term of two words: as one, "winged-beast". */
export function asWord(term: string): string {
  return term.toLowerCase().replace(' ', '-');
}

const kind = (name: Kind): Trait => ({ is: 'kind', kind: name });
const SPELL_OR_TRAP: Trait = { is: 'any', of: [[kind('spell')], [kind('trap')]] };

/** Words that stand before a noun. */
export const ADJECTIVES: ReadonlyMap<string, Trait> = new Map<string, Trait>([
  ...ATTRIBUTES.map((attribute): [string, Trait] => [asWord(attribute), { is: 'attribute', attribute }]),
  ...RACES.map((race): [string, Trait] => [asWord(race), { is: 'race', race }]),
  ...[...MONSTER_KINDS, ...SPELL_KINDS, ...TRAP_KINDS]
    .filter((name) => name !== 'tuner' && name !== 'token')
    .map((name): [string, Trait] => [name, kind(name)]),
  ['face-up', { is: 'face-up' }],
  ['face-down', { is: 'face-down' }],
  ['set', { is: 'face-down' }],
]);

const SINGULAR_NOUNS: readonly (readonly [string, Filter])[] = [
  ['card', []],
  ['monster', [kind('monster')]],
  ['spell', [kind('spell')]],
  ['trap', [kind('trap')]],
  ['spell/trap', [SPELL_OR_TRAP]],
  ['tuner', [kind('monster'), kind('tuner')]],
  ['token', [kind('monster'), kind('token')]],
];

/** Each noun as "card", "cards" and "card(s)". */
export const NOUNS: ReadonlyMap<string, Filter> = new Map(
  SINGULAR_NOUNS.flatMap(([noun, filter]) => ['', 's', '(s)'].map((ending): [string, Filter] => [noun + ending, filter])),
);
