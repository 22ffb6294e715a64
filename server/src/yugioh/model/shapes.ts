// Which fields of each node hold further nodes. The compiler refuses a table that leaves out a variant or a field, or misnames its sort.
import type { Ability, Body, Effect, SummonRule, Target } from './ability';
import type { Action, Duration, Step } from './action';
import type { Cause, Happening } from './happening';
import type { Amount, Cards, Condition, Ref, Trait, Who } from './query';
import type { Change, PlayerRule, Standing } from './standing';

/** The sorts of node. A filter is a list of `trait`. */
export interface Nodes {
  ability: Ability;
  /** One bullet of an effect that offers several. */
  mode: Body;
  summonRule: SummonRule['rule'];
  target: Target;
  step: Step;
  action: Action;
  duration: Duration;
  standing: Standing;
  change: Change;
  playerRule: PlayerRule;
  happening: Happening;
  cause: Cause;
  condition: Condition;
  cards: Cards;
  trait: Trait;
  amount: Amount;
  who: Who;
}

export type Sort = keyof Nodes;

/** For each field that holds nodes: their sort, or the shape of the record that holds them. */
export interface Shape {
  readonly [field: string]: Sort | Shape;
}

type Held<Field> = Field extends readonly (infer Item)[] ? Held<Item> : Extract<Field, object>;
type SortOf<Node> = { [S in Sort]: [Node] extends [Nodes[S]] ? S : never }[Sort];
/** Whether it is a node, or a record with a node in one of its fields. */
type Leads<Node> = [Node] extends [never] ? false : [SortOf<Node> | SortsWithin<Node>] extends [never] ? false : true;
type SortsWithin<Node> = { [K in keyof Node]-?: [Held<Node[K]>] extends [never] ? never : SortOf<Held<Node[K]>> }[keyof Node];
type PlaceOf<Node> = [SortOf<Node>] extends [never] ? ShapeOf<Node> : SortOf<Node>;
type ShapeOf<Node> = { readonly [K in keyof Node as Leads<Held<Node[K]>> extends true ? K : never]-?: PlaceOf<Held<Node[K]>> };
type Variant<Union, Key extends keyof Union, Tag> = Union extends unknown ? (Tag extends Union[Key] ? Union : never) : never;
type Shapes<Union, Key extends keyof Union> = { readonly [Tag in Union[Key] & string]: ShapeOf<Variant<Union, Key, Tag>> };

const LEAF = {};
const CARDS = { cards: 'cards' } as const;
const CARD = { card: 'trait' } as const;
const FILTER = { filter: 'trait' } as const;
const LIFE = { who: 'who', amount: 'amount' } as const;

const WORKED_OUT = { stats: { atk: 'amount', def: 'amount', level: 'amount' }, like: 'trait' } as const;
const MORE_MATERIALS = { cards: 'trait', most: 'amount', condition: 'condition', monster: 'trait' } as const;
const BODY: ShapeOf<Body> = { condition: 'condition', costs: 'step', targets: 'target', steps: 'step' };
const EFFECT: ShapeOf<Effect> & { readonly whose: 'cards' } = {
  trigger: { happening: 'happening' },
  ...BODY,
  modes: { options: 'mode' },
  throughout: 'condition',
  perhapsThroughout: 'condition',
  oaths: 'standing',
  vows: 'standing',
  handOaths: 'standing',
  unanswerable: { ...CARD, if: 'condition' },
  unnegatableIf: 'condition',
  quickIf: 'condition',
  older: { targets: 'target', steps: 'step' },
  followUps: 'ability',
  whose: 'cards',
};

const ABILITIES: Shapes<Ability, 'kind'> = {
  activation: EFFECT,
  ignition: EFFECT,
  quick: EFFECT,
  trigger: EFFECT,
  flip: EFFECT,
  continuous: { condition: 'condition', standings: 'standing', reflex: { happening: 'happening', steps: 'step' } },
  procedure: { condition: 'condition', costs: 'step', onto: 'trait', into: 'trait', oaths: 'standing', steps: 'step' },
  rule: { rule: 'summonRule' },
  unread: { trigger: { happening: 'happening' }, known: 'ability', opening: 'ability' },
};

const SUMMON_RULES: Shapes<SummonRule['rule'], 'it'> = {
  'cannot-be-summoned': { unless: 'condition', exceptBy: 'trait' },
  'sets-as-spell': LEAF,
  'must-be-summoned': { source: 'trait' },
  'summoned-once-per-turn': LEAF,
  'unique': FILTER,
  'gemini': LEAF,
  'activates-early': { condition: 'condition', costs: 'step' },
  'summon-unnegatable': LEAF,
  'no-substitutes': LEAF,
  'sole-union': LEAF,
  'pendulum-level': LEAF,
  'tributes': LEAF,
  'endows': { monsters: 'trait', from: 'trait', changes: 'change', until: 'duration' },
  'remains': { until: 'duration' },
  'equips': FILTER,
  'made-of': FILTER,
  'placed-only': { source: 'trait' },
};

const ACTIONS: Shapes<Action, 'do'> = {
  'destroy': CARDS,
  'send': CARDS,
  'discard': CARDS,
  'tribute': CARDS,
  'detach': CARDS,
  'to-hand': CARDS,
  'banish': CARDS,
  'to-deck': CARDS,
  'show': CARDS,
  'draw': { who: 'who', count: 'amount' },
  'shuffle-deck': { who: 'who' },
  'set': CARDS,
  'place': CARDS,
  'equip': { cards: 'cards', to: 'cards' },
  'attach': { cards: 'cards', to: 'cards' },
  'return-to-field': CARDS,
  'special-summon': { cards: 'cards', into: 'trait', onto: 'cards', ...WORKED_OUT },
  'token': { count: 'amount', by: 'who', ...WORKED_OUT },
  'fusion-summon': { monster: 'trait', using: 'trait', must: 'trait', also: MORE_MATERIALS },
  'ritual-summon': { monster: 'trait', using: 'trait', must: 'trait', also: MORE_MATERIALS },
  'summon-after': { monster: 'trait', using: 'trait', must: 'trait' },
  'damage': LIFE,
  'gain-lp': LIFE,
  'lose-lp': LIFE,
  'pay-lp': LIFE,
  'set-lp': LIFE,
  'position': CARDS,
  'control': { cards: 'cards', until: 'duration' },
  'swap-control': CARDS,
  'move': { cards: 'cards', into: 'trait' },
  'swap-zones': CARDS,
  'awaken': CARDS,
  'add-counters': { cards: 'cards', count: 'amount' },
  'spread-counters': { among: 'trait', count: 'amount' },
  'remove-counters': { from: 'trait', count: 'amount' },
  'negate': LEAF,
  'redirect-attack': { to: 'cards' },
  'end': LEAF,
  'skip': LEAF,
  'apply': { standings: 'standing', until: 'duration', guard: 'condition' },
  'later': { when: 'duration', steps: 'step' },
  'if': { condition: 'condition', then: 'step', otherwise: 'step' },
  'either': { options: 'step' },
  'declare': LEAF,
  'borrow': { of: 'cards' },
  'coin': LEAF,
  'die': LEAF,
  'win': LEAF,
  'forgo-draw': LEAF,
  'rewrite': { steps: 'step' },
  'make-direct': LEAF,
};

const CHANGES: Shapes<Change, 'it'> = {
  'stat': { amount: 'amount' },
  'scaled': LEAF,
  'swaps-stats': LEAF,
  'unnegatable': LEAF,
  'named': LEAF,
  'attribute': LEAF,
  'race': LEAF,
  'declared': LEAF,
  'kind': LEAF,
  'negated': LEAF,
  'indestructible': { cause: 'cause' },
  'untargetable': { cause: 'cause' },
  'unaffected': { cause: 'cause' },
  'cannot': { cause: 'cause' },
  'not-material': { except: 'trait' },
  'not-tributable': LEAF,
  'cannot-attack': { targets: 'trait' },
  'can': LEAF,
  'must-attack': LEAF,
  'kept-in': LEAF,
  'controlled': LEAF,
  'lured': { targets: 'trait' },
  'attacks-each': { targets: 'trait' },
  'archetype': LEAF,
  'attack-cost': { costs: 'step' },
  'copies': { of: 'cards' },
  'gains': { abilities: 'ability' },
  'copies-effects': { of: 'cards' },
  'counts-as': { for: 'trait' },
  'passes-for': { of: 'cards' },
  'material-with': { others: 'trait' },
  'extra-attack': LEAF,
  'attacks': { times: 'amount' },
  'attacks-again': LEAF,
  'battle-damage': LEAF,
  'reflects-damage': LEAF,
  'banishes-victims': LEAF,
  'negates-victims': { victims: 'trait' },
  'double-tribute': { for: 'trait' },
  'redirected': { cause: 'cause' },
  'saved': { cause: 'cause', instead: 'step' },
  'shares-effect': LEAF,
};

const PLAYER_RULES: Shapes<PlayerRule, 'they'> = {
  'cannot-summon': { monsters: 'trait', by: 'trait', exceptBy: 'trait' },
  'cannot-activate': CARD,
  'cannot-answer': CARD,
  'pay-more': { ...CARD, costs: 'step' },
  'summon-surely': { monsters: 'trait' },
  'cannot-react': { ...CARD, happening: 'happening' },
  'resolve-negated': CARD,
  'lose-next-attack': LEAF,
  'resist-negation': CARD,
  'activate-early': { cards: 'trait' },
  'attack-with-one': LEAF,
  'hand-limit': LEAF,
  'react': { happening: 'happening', steps: 'step' },
  'intercept': { happening: 'happening', steps: 'step' },
  'may-use': { for: 'trait', cards: 'trait', alongside: 'trait' },
  'cannot': LEAF,
  'take-damage': { cause: 'cause', instead: 'step' },
  'extra-summon': { monsters: 'trait' },
  'extra-pendulum-summon': { monsters: 'trait' },
  'fewer-tributes': { monsters: 'trait' },
  'one-kind': LEAF,
  'one-of-each': LEAF,
  'cannot-move': { cards: 'trait', cause: 'cause' },
  'show-hand': LEAF,
  'summon-count': LEAF,
  'suffer-gains': LEAF,
  'pay-no-lp': CARD,
  'pay-otherwise': { ...CARD, paid: 'trait', instead: 'step' },
};

const SUMMONED = { card: 'trait', source: 'trait', notSource: 'trait' } as const;
const ACTIVATED = { card: 'trait', targeting: 'trait', dooming: FILTER, answering: CARD, upon: 'happening' } as const;

const HAPPENINGS: Shapes<Happening, 'on'> = {
  'moment': LEAF,
  'summoned': SUMMONED,
  'would-summon': SUMMONED,
  'moved': { card: 'trait', after: 'trait', cause: 'cause', host: 'happening' },
  'flipped': CARD,
  'position-changed': CARD,
  'control-changed': CARD,
  'equipped': CARD,
  'set': CARD,
  'attack': { card: 'trait', target: 'trait' },
  'destroys': { card: 'trait', victim: 'trait' },
  'damage': { cause: 'cause', involving: 'trait' },
  'lp-gained': LEAF,
  'lp-paid': LEAF,
  'attack-negated': CARD,
  'counters': CARD,
  'called-right': { source: 'trait' },
  'activated': ACTIVATED,
  'resolved': ACTIVATED,
  'negated': CARD,
  'any': { of: 'happening' },
  'placed': CARD,
  'shifted': CARD,
  'battled': CARD,
  'would-draw': LEAF,
};

const CONDITIONS: Shapes<Condition, 'if'> = {
  'compare': { left: 'amount', right: 'amount' },
  'matches': { cards: 'cards', filter: 'trait' },
  'turn': LEAF,
  'you-are': { who: 'who' },
  'during': LEAF,
  'phase-start': LEAF,
  'chain-repeats': LEAF,
  'facing-damage': LEAF,
  'chained': { answering: CARD },
  'happened': { happening: 'happening' },
  'event': { happening: 'happening' },
  'did': LEAF,
  'next-standby': { happening: 'happening' },
  'since-last-turn': { happening: 'happening' },
  'all': { of: 'condition' },
  'any': { of: 'condition' },
  'not': { condition: 'condition' },
  'at-activation': { condition: 'condition' },
};

const REFS: Shapes<Ref, 'ref'> = {
  self: LEAF,
  target: LEAF,
  result: LEAF,
  event: LEAF,
  attacker: LEAF,
  defender: LEAF,
  battler: LEAF,
  foe: { of: 'cards' },
  materials: { of: 'cards' },
  equipped: LEAF,
  remembered: LEAF,
  paid: LEAF,
  aimed: LEAF,
  affected: LEAF,
};

const PICKS: Shapes<Exclude<Cards, Ref>, 'pick'> = {
  choose: { including: 'trait', split: 'trait', filter: 'trait', min: 'amount', max: 'amount', total: { to: 'amount' } },
  all: FILTER,
  top: { count: 'amount', until: 'trait' },
  each: { parts: 'cards' },
};

const TRAITS: Shapes<Trait, 'is'> = {
  'in': LEAF,
  'among': CARDS,
  'any': { of: 'trait' },
  'not': FILTER,
  'kind': LEAF,
  'monster-card': LEAF,
  'attribute': LEAF,
  'race': LEAF,
  'named': LEAF,
  'archetype': LEAF,
  'mentions': LEAF,
  'lists-material': LEAF,

  'came': { happening: 'happening' },
  'stat': { to: 'amount' },
  'extreme': { of: 'trait' },
  'same': { as: 'cards' },
  'face-up': LEAF,
  'face-down': LEAF,
  'attack-position': LEAF,
  'defense-position': LEAF,
  'normal-summonable': LEAF,
  'declared': LEAF,
  'owned': LEAF,
  'provided': { condition: 'condition' },
  'summoned': { source: 'trait' },
  'made-with': FILTER,
  'this-turn': LEAF,
  'has-counter': LEAF,
  'holds-counters': LEAF,
  'points-to': FILTER,
  'self-equipped': LEAF,
  'changed': LEAF,
  'originally': FILTER,
  'equipped-to': FILTER,
  'attached-to': FILTER,
  'pointed-at-by': FILTER,
  'linked': FILTER,
  'in-column': CARDS,
  'column-holds': FILTER,
  'equipped-with': FILTER,
  'has-material': FILTER,
  'adjacent': { to: 'cards' },
  'versus': LEAF,
  'open-atk': LEAF,
  'numbered': LEAF,
  'able': LEAF,
  'needs': LEAF,
  'has-activated': FILTER,
  'flipped': LEAF,
  'in-own-column': LEAF,
};

const AMOUNTS: Shapes<Exclude<Amount, number>, 'n'> = {
  'chain-link': LEAF,
  'happened': { happening: 'happening' },
  'count': FILTER,
  'stat': { of: 'cards' },
  'materials-had': { of: 'cards' },
  'counters': { on: 'cards' },

  'atk-lost': LEAF,
  'lp': LEAF,
  'event': LEAF,
  'result': LEAF,
  'product': { of: 'amount' },
  'sum': { of: 'amount' },
  'difference': { of: 'amount' },
  'half': { of: 'amount' },
  'if': { condition: 'condition', of: 'amount' },
  'quotient': { of: 'amount' },
  'greater': { of: 'amount' },
  'lesser': { of: 'amount' },
};

const TARGET: ShapeOf<Target> = CARDS;
const STEP: ShapeOf<Step> = { action: 'action' };
const CAUSE: ShapeOf<Cause> = { source: 'trait' };

/** For a union whose variants have no tag, and no field in common. */
type Untagged<Union> = (Union extends object ? (shape: ShapeOf<Union>) => void : never) extends (shape: infer All) => void ? All : never;

const DURATION: Untagged<Duration> = { whose: 'who', while: 'condition' };
const STANDING: Untagged<Standing> = { cards: 'cards', change: 'change', rule: 'playerRule' };
const WHO: Untagged<Who> = { controllerOf: 'cards', ownerOf: 'cards' };

export const SHAPES: { readonly [S in Sort]: (node: Extract<Nodes[S], object>) => Shape } = {
  ability: ({ kind }) => ABILITIES[kind],
  mode: () => BODY,
  summonRule: ({ it }) => SUMMON_RULES[it],
  target: () => TARGET,
  step: () => STEP,
  action: (action) => ACTIONS[action.do],
  duration: () => DURATION,
  standing: () => STANDING,
  change: ({ it }) => CHANGES[it],
  playerRule: ({ they }) => PLAYER_RULES[they],
  happening: ({ on }) => HAPPENINGS[on],
  cause: () => CAUSE,
  condition: (condition) => CONDITIONS[condition.if],
  cards: (cards) => ('ref' in cards ? REFS[cards.ref] : PICKS[cards.pick]),
  trait: ({ is }) => TRAITS[is],
  amount: ({ n }) => AMOUNTS[n],
  who: () => WHO,
};
