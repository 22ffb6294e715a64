import type { Range } from '../../core/place';
import type { Change } from './changes';
import type { CardType, Color, Filter, Selector, Supertype, Target, Zone } from './objects';
import type { Reach } from './reach';
import type { Cost, Mana, Step } from './steps';
import type { Trigger } from './triggers';
import type { Amount, Condition } from './values';

/** What a spell or ability does on the stack. */
export interface Body {
  /** In the order of the text. */
  readonly targets: readonly Target[];
  readonly steps: readonly Step[];
  /** The chosen modes run first, in printed order, and then `steps`. */
  readonly modes?: Modes;
  /** It resolves even when all its targets are illegal. */
  readonly neverFizzles?: boolean;
}

export interface Modes {
  readonly min: number;
  readonly max: number;
  /** `costs` are added to the spell's when that mode is chosen. */
  readonly options: readonly (Body & { readonly at: Range; readonly costs?: readonly Cost[] })[];
  /** Every mode is chosen if the cost with this keyword was paid. */
  readonly allIfPaid?: string;
  /** The bounds that hold instead while this does. */
  readonly instead?: { readonly when: Condition; readonly min: number; readonly max: number };
  /** A mode may be chosen more than once. */
  readonly repeats?: boolean;
  /** Only those that this ability has not had this turn, or ever. */
  readonly fresh?: 'turn' | 'object';
}

/** The keywords that the rules know directly. All others are read as the ordinary abilities that they stand for. */
export type RuleKeyword =
  | 'flying'
  | 'reach'
  | 'first strike'
  | 'double strike'
  | 'deathtouch'
  | 'lifelink'
  | 'trample'
  | 'vigilance'
  | 'haste'
  | 'defender'
  | 'menace'
  | 'flash'
  | 'hexproof'
  | 'shroud'
  | 'indestructible'
  | 'infect'
  | 'wither'
  | 'changeling'
  | 'split second'
  | 'shadow'
  | 'convoke'
  | 'delve'
  | 'improvise'
  | 'partner'
  | 'phasing'
  | 'daybound'
  | 'nightbound'
  | 'banding'
  | 'assist'
  | 'compleated'
  | 'read ahead';

interface Printed {
  /** Its words in the face's text. Everything that a keyword stands for has the keyword's range. */
  readonly at: Range;
  /** The keyword that it is or is part of, in lower case and without parameters: "flying", "cycling", "swampwalk", "protection". */
  readonly keyword?: string;
  /** What a scenario calls it: `ability 2`. Only a face's own activated and triggered abilities have one. */
  readonly number?: number;
}

/** An instant's or sorcery's instructions: all its lines as one. */
export interface SpellAbility extends Printed {
  readonly kind: 'spell';
  readonly body: Body;
}

export interface ActivatedAbility extends Printed {
  readonly kind: 'activated';
  readonly zone: Zone;
  readonly costs: readonly Cost[];
  readonly body: Body;
  /** A mana ability (605.1a). */
  readonly mana?: boolean;
  readonly sorcerySpeed?: boolean;
  /** A mana ability that needs priority, and so is not used while a cost is being paid (602.5e). */
  readonly instantSpeed?: boolean;
  readonly onlyIf?: Condition;
  /** At most so many times each turn, or for as long as this object exists. */
  readonly limit?: { readonly times: number; readonly per: 'turn' | 'object' };
  readonly anyPlayer?: boolean;
  /** A special action (116.2): no stack, and nothing forbids it. With `as-cast`, only when the card could be cast. */
  readonly special?: 'any-time' | 'as-cast';
  /** It costs `times` lots of this mana less. */
  readonly discount?: { readonly mana: Mana; readonly times: Amount };
  /** Only an opponent of its controller may activate it. */
  readonly opponentsOnly?: boolean;
  /** X can't be 0. */
  readonly someX?: boolean;
}

export interface TriggeredAbility extends Printed {
  readonly kind: 'triggered';
  /** Where the object must be. Absent: the event is about the card itself (cast, cycled, discarded, moved), wherever that leaves it. */
  readonly zone?: Zone;
  readonly trigger: Trigger;
  /** Part of the trigger ("while", "during your turn"): checked only when the event happens. */
  readonly while?: Condition;
  /** An intervening "if" (603.4). */
  readonly condition?: Condition;
  readonly oncePerTurn?: boolean;
  /** A Saga's chapter number. */
  readonly chapter?: number;
  /** A dungeon's room, with the rooms that it leads to (309.4). */
  readonly room?: Room;
  readonly body: Body;
}

export interface Room {
  readonly name: string;
  readonly exits: readonly string[];
}

export interface StaticAbility extends Printed {
  readonly kind: 'static';
  /** Where the object must be. Absent: anywhere, as for one that changes how the card itself is cast, enters or moves. */
  readonly zone?: Zone;
  readonly while?: Condition;
  readonly to: Selector;
  readonly changes: readonly Change[];
  /** A characteristic-defining ability (604.3). */
  readonly defining?: boolean;
}

export type KeywordAbility = Printed &
  (
    | { readonly kind: 'keyword'; readonly keyword: RuleKeyword }
    /** Protection or hexproof from sources that fit. `label` is the whole phrase in lower case: "protection from red". */
    | {
        readonly kind: 'protection' | 'hexproof-from';
        readonly from: Filter;
        readonly label: string;
        /** It does not take off the Aura that gives it. */
        readonly sparing?: boolean;
      }
    /** What an Aura spell targets, as slot 0, and what the Aura may stay attached to. */
    | { readonly kind: 'enchant'; readonly target: Target }
    | { readonly kind: 'toxic'; readonly count: number }
    /** 702.22c */
    | { readonly kind: 'bands'; readonly with: Filter }
  );

/** The keywords of the two costs in "Kicker {R} and/or {G}". Each counts as kicker too. */
export const TWO_KICKERS: readonly string[] = ['first kicker', 'second kicker'];

/** How the card may or must be cast. A scenario picks an optional cost by its `keyword`, which `paid` then counts. */
export type CastingAbility = Printed &
  (
    | {
        readonly kind: 'additional-cost';
        readonly costs: readonly Cost[];
        readonly optional: boolean;
        readonly repeatable?: boolean;
        readonly discount?: Amount;
        /** The mana is less by the mana cost of this, which was given up for it (702.48c). */
        readonly offered?: Selector;
        /** The card may then be cast as though it had flash. */
        readonly flash?: boolean;
      }
    /** Paid instead of the mana cost, from that zone. With `exile`, the card is exiled whenever it would then leave the stack. */
    | {
        readonly kind: 'alternative-cost';
        readonly costs: readonly Cost[];
        readonly from: Zone;
        /** A cost from the hand works wherever else the card may be cast from, unless this is set. */
        readonly handOnly?: boolean;
        readonly onlyIf?: Condition;
        readonly exile?: boolean;
        /** It may then be cast as though it had flash. */
        readonly flash?: boolean;
        /** It is then an Aura with enchant creature (702.103), has its back face up (702.146), is both of its halves (702.102), or mutates (702.140). */
        readonly as?: 'aura' | 'transformed' | 'fused' | 'mutating';
        /** The mana is this much less, going by the rest of what was paid. */
        readonly discount?: Amount;
        /** The card's own mana cost is paid as well, whichever card has this. */
        readonly manaCost?: boolean;
      }
    /**
     * It may be cast as a face-down 2/2 for {3}, which has the abilities `hidden`, and turned face up for `costs` as a special
     * action (702.37), with a +1/+1 counter if `counter` is set.
     */
    | { readonly kind: 'morph'; readonly costs: readonly Cost[]; readonly hidden: readonly Ability[]; readonly counter?: boolean }
    /** It may be cast with these in place of its own, and keeps them on the battlefield. That is no alternative cost (718.3). */
    | { readonly kind: 'prototype'; readonly instead: Pick<Characteristics, 'cost' | 'colors' | 'power' | 'toughness'> }
    /** It matters only in building a deck or starting a game, and a scenario's setup comes after both. */
    | { readonly kind: 'before-game' }
    | { readonly kind: 'cast-only-if'; readonly condition: Condition }
    /** As it is cast, nothing that fits may be chosen as its target. That is not checked again. */
    | { readonly kind: 'cast-not-at'; readonly filter: Filter }
    /** From the hand, it adds its instructions to a spell that fits (702.47). */
    | { readonly kind: 'splice'; readonly onto: Filter; readonly costs: readonly Cost[] }
  );

/** Text that could not be read, with as much of its frame as could. The engine answers "unknown" where it could matter. */
export interface UnreadAbility extends Printed {
  readonly kind: 'unread';
  /** `static` also covers unknown keywords, and anything else that might apply at any time. */
  readonly frame: 'activated' | 'triggered' | 'static';
  readonly reach: Reach;
  /** A triggered ability's event, if that much was read. It says more than the events of `reach`. */
  readonly trigger?: Trigger;
}

export type Ability = SpellAbility | ActivatedAbility | TriggeredAbility | StaticAbility | KeywordAbility | CastingAbility | UnreadAbility;

/** A card's face or a token. Basic land types bring their mana abilities by the rules (305.6); those are not listed. */
export interface Characteristics {
  /** A token without a name of its own is named for its subtypes: "Soldier Token". */
  readonly name: string;
  /** Absent: no mana cost. */
  readonly cost?: Mana;
  readonly colors: readonly Color[];
  readonly supertypes: readonly Supertype[];
  readonly types: readonly CardType[];
  /** In lower case. */
  readonly subtypes: readonly string[];
  /** A star counts as 0 here; a `defining` ability gives the whole value. */
  readonly power?: number;
  readonly toughness?: number;
  readonly loyalty?: number;
  readonly defense?: number;
  readonly abilities: readonly Ability[];
}

export interface CardModel {
  /** One for each face of the card. */
  readonly faces: readonly [Characteristics, ...Characteristics[]];
  /** Its color identity (903.4). */
  readonly identity: readonly Color[];
  /** It is one of two cards that meld, and so has two faces (712.4). */
  readonly melds?: true;
  /** Why the card cannot be played at all, whatever its text: an unknown layout, type line or cost. */
  readonly fault?: string;
}
