import type { GameId } from './card';

export type ProfileName = 'today' | '2012' | 'commander' | 'ocg' | 'edison';

export interface Profile {
  readonly name: ProfileName;
  readonly title: string;
  /** Cards of its day were worded differently, and that is no mistake. */
  readonly datedWording: boolean;
  /** A way to play under today's rules, rather than the rules of another time or place. */
  readonly variant?: boolean;
}

export const PROFILES: Readonly<Record<GameId, readonly Profile[]>> = {
  magic: [
    { name: 'today', title: "Today's rules", datedWording: false },
    { name: '2012', title: 'The rules of 2012', datedWording: true },
    { name: 'commander', title: 'Commander', datedWording: false, variant: true },
  ],
  yugioh: [
    { name: 'today', title: "Today's TCG", datedWording: false },
    { name: 'ocg', title: "Today's OCG", datedWording: false },
    { name: 'edison', title: 'Edison (April 2010)', datedWording: true },
  ],
};

export interface NamedRule {
  /** Absent: both games. */
  readonly game?: GameId;
  /** The profiles in which it is on. */
  readonly on: readonly ProfileName[];
  /** The profiles in which sources disagree about it. */
  readonly disputed?: readonly ProfileName[];
  /** What holds when it is on. */
  readonly meaning: string;
}

export const NAMED_RULES = {
  'fizzle-is-countered': { game: 'magic', on: ['2012'], meaning: 'A spell or ability that has lost all its targets counts as countered.' },
  'damage-assignment-order': {
    game: 'magic',
    on: ['2012'],
    meaning: 'Blockers stand in an order, and each must be given lethal damage before the next gets any.',
  },
  'legend-rule-keeps-none': {
    game: 'magic',
    on: ['2012'],
    meaning: 'Legends that share a name all go to the graveyard, whoever controls them.',
  },
  'forty-life': { game: 'magic', on: ['commander'], meaning: 'Each player starts with 40 life.' },
  'ignition-priority': {
    game: 'yugioh',
    on: ['edison'],
    meaning: 'The turn player may use an Ignition Effect first after a Summon that started no chain.',
  },
  'declined-trigger-passes-priority': {
    game: 'yugioh',
    on: ['edison'],
    disputed: ['edison'],
    meaning: 'A turn player who turns down their optional trigger gives up the right to start that chain.',
  },
  'earlier-trigger-first': {
    game: 'yugioh',
    on: ['edison'],
    meaning: "Among one player's triggers of one kind, the one whose event came first takes the lower link.",
  },
  'hidden-triggers-last': {
    game: 'yugioh',
    on: ['ocg'],
    meaning: 'Optional triggers in the hand or Deck join the chain after those that both players can see.',
  },
  'triggers-survive-a-move': {
    game: 'yugioh',
    on: ['edison'],
    meaning: 'A trigger activates even though its card has moved since its event.',
  },
  'effect-summons-skip-negation': {
    game: 'yugioh',
    on: ['edison'],
    meaning: 'A Summon made immediately after an effect resolves cannot be negated.',
  },
  'seven-part-damage-step': {
    game: 'yugioh',
    on: ['edison'],
    meaning: 'The Damage Step has seven parts, with the older limits on what may be activated in each.',
  },
  'first-turn-draw': { game: 'yugioh', on: ['edison'], meaning: 'The player who goes first draws in their first Draw Phase.' },
  'one-field-spell': { game: 'yugioh', on: ['edison'], meaning: "Only one Field Spell is active: a new one destroys the other player's." },
  'zero-attack-destroys': {
    game: 'yugioh',
    on: ['edison'],
    meaning: 'When two Attack Position monsters with 0 ATK battle, both are destroyed.',
  },
  'cannot-pay-last-lp': { game: 'yugioh', on: ['edison'], meaning: 'A player cannot pay a cost that would leave them with 0 LP.' },
  'negated-phase-trigger-repeats': {
    game: 'yugioh',
    on: ['edison'],
    meaning: 'A mandatory phase trigger whose activation is negated activates again.',
  },
  'cards-of-2010': {
    game: 'yugioh',
    on: ['edison'],
    meaning: 'A downloaded card that has changed since April 2010 has its older wording.',
  },
  'one-union-per-monster': { game: 'yugioh', on: ['edison'], meaning: 'A monster can be equipped with only one Union monster at a time.' },
  'silent-hand-limit': { game: 'yugioh', on: ['edison'], meaning: 'Discarding down to the hand limit starts no optional trigger.' },
  'extra-monster-zones': {
    game: 'yugioh',
    on: ['today', 'ocg'],
    meaning: 'There are two Extra Monster Zones, of which each player may use one.',
  },
  'xyz-pendulum-link': { game: 'yugioh', on: ['today', 'ocg'], meaning: 'There are Xyz, Pendulum and Link Summons, and Pendulum Zones.' },
  'trap-monsters-keep-zone': { game: 'yugioh', on: ['edison'], meaning: 'A Trap that is a monster also takes up its Spell & Trap Zone.' },
  'short-spells-target': {
    game: 'yugioh',
    on: ['edison'],
    meaning: 'A Spell or Trap that opens like "Destroy 1 monster on the field." targets, though it does not say so.',
  },
  'flip-orders-in-sequence': {
    game: 'yugioh',
    on: ['edison'],
    meaning: 'In an older Flip effect worded "You can X. Y.", Y happens after X.',
  },
  'fusion-materials-simultaneous': {
    game: 'yugioh',
    on: [],
    disputed: ['edison'],
    meaning: 'The Fusion Materials leave at the same moment as the Fusion Summon.',
  },
  'shuffle-keeps-order': { on: [], meaning: 'A shuffle leaves the order as it is, and a card that is shuffled in goes to the bottom.' },
  'first-free-zone': { game: 'yugioh', on: [], meaning: 'A card whose zone is not given goes to the first zone that is free.' },
} as const satisfies Record<string, NamedRule>;

export type RuleName = keyof typeof NAMED_RULES;

/** The rules that a scenario is played by. Engines read these names, never a profile. */
export interface Rules {
  readonly on: ReadonlySet<RuleName>;
  /** Disputed in this profile, and not settled by a `rule` line. */
  readonly disputed: ReadonlySet<RuleName>;
}

const rule = (name: RuleName): NamedRule => NAMED_RULES[name];

export function ruleNames(game: GameId): RuleName[] {
  return (Object.keys(NAMED_RULES) as RuleName[]).filter((name) => (rule(name).game ?? game) === game);
}

export function rulesFor(game: GameId, profile: ProfileName, overrides: Readonly<Partial<Record<RuleName, boolean>>> = {}): Rules {
  return {
    on: new Set(ruleNames(game).filter((name) => overrides[name] ?? rule(name).on.includes(profile))),
    disputed: new Set(ruleNames(game).filter((name) => overrides[name] === undefined && rule(name).disputed?.includes(profile))),
  };
}
