import type { CardType, Color, Status, Supertype, Test } from '../../model';
import { ALL_SUBTYPES, pluralOf, subtypeKind } from './subtypes';

const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const COLORS: ReadonlyMap<string, Color> = new Map([
  ['white', 'W'],
  ['blue', 'U'],
  ['black', 'B'],
  ['red', 'R'],
  ['green', 'G'],
]);
export const SUPERTYPES: readonly Supertype[] = ['basic', 'legendary', 'snow', 'world'];
export const CARD_TYPES: readonly CardType[] = [
  'artifact',
  'battle',
  'creature',
  'dungeon',
  'enchantment',
  'instant',
  'kindred',
  'land',
  'planeswalker',
  'sorcery',
];

export const NUMBERS: ReadonlyMap<string, number> = new Map(
  [
    ...wordSet(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty`),
  ].map((word, value) => [word, value]),
);
export const ORDINALS: ReadonlyMap<string, number> = new Map(
  [...wordSet('first second third fourth fifth sixth seventh')].map((word, index) => [word, index + 1]),
);
export const CHAPTERS: ReadonlyMap<string, number> = new Map([...wordSet('i ii iii iv v vi')].map((word, index) => [word, index + 1]));

/** One word of a description such as "nonblack artifact creature cards". A `head` says what sort of object is meant. */
export interface Term {
  readonly word: string;
  readonly role: 'adjective' | 'type' | 'subtype' | 'head';
  readonly test?: Test;
  /** Absent for a word that is the same in both numbers. */
  readonly plural?: boolean;
}

/** One item of a list of kinds. */
export type Group = readonly Term[];

export const not = (of: Test): Test => (of.test === 'not' ? of.of : { test: 'not', of });
export const is = (status: Status): Test => ({ test: 'status', status });
export const ofType = (type: CardType): Test => ({ test: 'type', type });
export const ofSubtype = (subtype: string): Test => ({ test: 'subtype', subtype, creatureType: subtypeKind(subtype) === 'creature' });
export const anyOf = (of: readonly Test[]): Test => (of.length === 1 && of[0] ? of[0] : { test: 'or', of });
export const allOf = (of: readonly Test[]): Test => (of.length === 1 && of[0] ? of[0] : { test: 'and', of });

export const COMBAT_STATUSES: readonly Status[] = ['attacking', 'blocking', 'blocked', 'unblocked'];

const STATUSES: readonly Status[] = [
  'tapped',
  ...COMBAT_STATUSES,
  'enchanted',
  'equipped',
  'colorless',
  'monocolored',
  'multicolored',
  'face-down',
  'paired',
  'summoning-sick',
];

const QUALITIES: readonly (readonly [string, Test])[] = [
  ...[...COLORS].map(([word, color]) => [word, { test: 'color', color }] as const),
  ...SUPERTYPES.map((supertype) => [supertype, { test: 'supertype', supertype }] as const),
  ...STATUSES.map((status) => [status, is(status)] as const),
  ['untapped', not(is('tapped'))],
  ['unpaired', not(is('paired'))],
  ...['suspected', 'prepared', 'solved', 'plotted', 'foretold', 'harnessed'].map((mark) => [mark, { test: 'marked', mark }] as const),
  ['face-up', not(is('face-down'))],
  ['exiled', { test: 'zone', zone: 'banished' }],
  [
    'suspended',
    allOf([
      { test: 'zone', zone: 'banished' },
      { test: 'keyword', keyword: 'suspend' },
      { test: 'counter', counter: 'time' },
    ]),
  ],
  ['kicked', { test: 'paid', keyword: 'kicker' }],
  ['historic', anyOf([ofType('artifact'), { test: 'supertype', supertype: 'legendary' }, ofSubtype('saga')])],
  ['modified', anyOf([{ test: 'counter' }, is('equipped'), is('enchanted-by-controller')])],
];

const NOUNS: readonly Term[] = [
  ...ALL_SUBTYPES.map((word): Term => ({ word, role: 'subtype', test: ofSubtype(word) })),
  ...CARD_TYPES.map((word): Term => ({ word, role: 'type', test: ofType(word) })),
  { word: 'outlaw', role: 'subtype', test: anyOf(['assassin', 'mercenary', 'pirate', 'rogue', 'warlock'].map(ofSubtype)) },
  { word: 'token', role: 'type', test: is('token') },
  { word: 'commander', role: 'subtype', test: is('commander') },
  { word: 'permanent', role: 'type', test: is('permanent') },
  ...['card', 'spell', 'source'].map((word): Term => ({ word, role: 'head' })),
];

/** A noun in both numbers. */
export function formsOf(term: Term): [string, Term][] {
  const plural = pluralOf(term.word);
  return plural === term.word
    ? [[plural, term]]
    : [
        [term.word, { ...term, plural: false }],
        [plural, { ...term, plural: true }],
      ];
}

const adjective = (word: string, test: Test): [string, Term] => [word, { word, role: 'adjective', test }];
export const negations = (word: string, test: Test): [string, Term][] => [
  adjective(`non${word}`, not(test)),
  adjective(`non-${word}`, not(test)),
];
export const adjectivesOf = (word: string, test: Test): [string, Term][] => [adjective(word, test), ...negations(word, test)];

export const NOUN_TERMS: ReadonlyMap<string, Term> = new Map(NOUNS.flatMap(formsOf));
export const ADJECTIVE_TERMS: ReadonlyMap<string, Term> = new Map([
  ...QUALITIES.flatMap(([word, test]) => adjectivesOf(word, test)),
  ...NOUNS.flatMap(({ word, test }) => (test ? negations(word, test) : [])),
]);

const VERBS = `add amass attach attack become block choose connive copy cost counter create deal destroy discard double draw enter exchange
  exile explore fight flip gain get investigate look lose mill pay play proliferate put regenerate remove return reveal sacrifice scry
  search shuffle separate phase manifest exert goad skip surveil take tap transform untap win`;

/** "Draws", not "draw": such a verb goes on with the subject before it, where a bare one is addressed to you. */
export const THIRD_PERSON: ReadonlySet<string> = new Set([...wordSet(VERBS)].map(pluralOf));
/** A word that shows the noun before it to be the subject of a new clause. */
export const FINITE_VERBS: ReadonlySet<string> = new Set([
  ...wordSet(VERBS),
  ...THIRD_PERSON,
  ...wordSet("may can can't has have is are doesn't don't must 's"),
]);

/** The participles of "… this way" and "the … card", which name an earlier step. */
export const PARTICIPLES = wordSet(
  'chosen countered created destroyed discarded drawn exiled milled returned revealed sacrificed tapped untapped',
);

/** Words in italics that only label an ability. */
export const ABILITY_WORDS: ReadonlySet<string> = new Set(
  `adamant, addendum, alliance, battalion, bloodrush, celebration, channel, chroma, cohort, constellation, converge, corrupted, coven,
  delirium, descend 4, descend 8, disappear, domain, eerie, eminence, enrage, fateful hour, fathomless descent, ferocious, flurry,
  formidable, grandeur, hellbent, heroic, imprint, infusion, inspired, join forces, kinship, landfall, lieutenant, magecraft, metalcraft,
  morbid, opus, pack tactics, paradox, parley, radiance, raid, rally, renew, repartee, revolt, spell mastery, strive, survival, sweep,
  threshold, undergrowth, valiant, vivid, void,
  council 's dilemma, secret council, tempting offer, will of the council, will of the planeswalkers`.split(/,\s+/),
);

/** Counters that do something by themselves which the engine does not know, and words that are not kinds of counter at all. */
export const NOT_PLAIN_COUNTERS = wordSet(`rad hone decayed exalted ticket those that all more additional of the each any and or no
  a an x other many these target then may to have has`);

/** Whether groups of words make one list. In "cast a spell, Birds and Frogs get…" they do not: their numbers differ. */
export function agree(groups: readonly Group[]): boolean {
  const [first, last] = [groups[0]?.at(-1), groups.at(-1)];
  const end = last?.at(-1);
  if (first?.plural === undefined || end?.plural === undefined || first.plural === end.plural) return true;
  return !first.plural && first.role !== 'head' && (last?.length ?? 0) > 1;
}

/** Whether a place after the last of these is that of them all. In "a creature and a card from your hand" it is not. */
export const shareAPlace = (lists: readonly (readonly Group[])[]): boolean =>
  new Set(lists.map((groups) => groups.at(-1)?.at(-1)?.word === 'card')).size === 1;

export const either = (terms: Group): Term => ({
  word: terms.map(({ word }) => word).join(' or '),
  role: 'adjective',
  test: anyOf(terms.flatMap(({ test }) => test ?? [])),
});

/** The "1/1" of "target 1/1 creature". */
export function ofSize(power: number, toughness: number): Term {
  const test = allOf([
    { test: 'stat', stat: 'power', compare: '=', to: power },
    { test: 'stat', stat: 'toughness', compare: '=', to: toughness },
  ]);
  return { word: `${power}/${toughness}`, role: 'adjective', test };
}

/** Whether a verb says what something is or has, or what happens to it. */
export type Aspect = 'state' | 'event';

export const ASPECTS: ReadonlyMap<string, Aspect> = new Map([
  ...['is', 'are', "'s", "they're", 'has', 'have', "isn't"].map((verb) => [verb, 'state'] as const),
  ...['become', 'gain', 'get', 'lose'].flatMap((verb) => [[verb, 'event'] as const, [`${verb}s`, 'event'] as const]),
]);

/** The verb that opens some wording, without its "s". */
export const stemOfFirst = (wording: string): string => wording.slice(0, wording.indexOf(' ')).replace(/s$/, '');

export const participleOf = (verb: string): string => (verb === 'draw' ? 'drawn' : `${verb.replace(/e$/, '')}ed`);
