import type { Range } from '../../core/place';
import type { AbilityKind } from '../../core/reading';
import type { Deadline, Duration, Position, Reflex, Step } from './action';
import type { Activation, Happening, SummonMethod } from './happening';
import type { Area, Cards, Condition, Filter, Side } from './query';
import type { UnreadReach } from './reach';
import type { Change, Standing } from './standing';

export type Ability = Effect | Continuous | Procedure | SummonRule | UnreadAbility;

interface Written {
  /** 1 for the Pendulum half. Every `at` inside the ability counts in this face's text. */
  readonly face: number;
  readonly at: Range;
  /**
   * Where the card must be for it to work; on the field, face-up. For a trigger on the card's own move: where it may end up. For the
   * activation of a Spell or Trap Card: empty, as the rules say where. The Pendulum half has `pendulum`, and a monster's own text
   * `monster` (`spell-trap` while it is an Equip Card).
   */
  readonly from: readonly Area[];
}

/** How often. Everything with the same `key` draws on one allowance: that of one copy, or of one player for all cards of the name. */
export interface Limit {
  readonly at: Range;
  readonly key: string;
  readonly scope: 'copy' | 'name';
  readonly times: number;
  /** `stay`: while the card stays face-up on the field. */
  readonly per: 'turn' | 'duel' | 'chain' | 'battle' | 'stay';
  /** Worded "activate" or "Special Summon": a negated activation or Summon does not count. */
  readonly refunded?: true;
  /** The effect turns its own card face-down, which does not renew the allowance. */
  readonly outlastsSetting?: true;
}

/** `cards` is a `Pick`, or what must be targeted without a choice ("the attacking monster", "that monster"). */
export interface Target {
  readonly at: Range;
  readonly cards: Cards;
}

/** The part of an effect after its colon. A bulleted choice has one for each bullet too. */
export interface Body {
  readonly at: Range;
  /** Checked at activation only. */
  readonly condition?: Condition;
  readonly limits: readonly Limit[];
  readonly costs: readonly Step[];
  readonly targets: readonly Target[];
  readonly steps: readonly Step[];
}

export interface Trigger {
  /** `when` can miss the timing, if optional or fast. `at` stands for a phase or step. */
  readonly word: 'when' | 'if' | 'each-time' | 'at';
  /** That word in the text. */
  readonly at: Range;
  readonly happening: Happening;
  /** Only some of the effect's bullets wait for it. */
  readonly orNothing?: true;
}

export type Negatable = 'activation' | 'effect' | 'both';

/** Anything that makes a Chain Link. Every Spell and Trap has exactly one `activation`, with no steps if its text gives none. */
export interface Effect extends Written, Body {
  readonly kind: 'activation' | 'ignition' | 'quick' | 'trigger' | 'flip';
  /** `effect 2` in a scenario. Absent on an activation that the text does not spell out. */
  readonly number?: number;
  readonly speed: 1 | 2 | 3;
  /** False only for a mandatory `trigger`, `flip` or `quick` effect. */
  readonly optional: boolean;
  /** Always on `trigger` and `flip`. On `activation` and `quick`: what it must answer. A face-up Trap's "If …" effect is a `trigger`. */
  readonly trigger?: Trigger;
  /** "Activate 1 of these effects": chosen at activation among those that are legal, and added to this body. `automatic`: no choice. */
  readonly modes?: { readonly options: readonly Body[]; readonly automatic?: true };
  /** Must hold both at activation and at resolution. */
  readonly throughout?: Condition;
  /** Part of a condition that has no colon after it. Some such cards ask for it again at resolution, and some do not. */
  readonly perhapsThroughout?: Condition;
  /** "… the turn you activate this effect": holds from activation to the turn's end, and must not have been broken earlier in it. */
  readonly oaths?: readonly Standing[];
  /** As `oaths`, but what was done earlier in the turn does not matter. */
  readonly vows?: readonly Standing[];
  /** What holds for the rest of the Duel once the card has been activated from the hand. */
  readonly handOaths?: readonly Standing[];
  /** What cannot be activated in response. */
  readonly unanswerable?: Activation & { readonly player: Side | 'both'; readonly if?: Condition };
  /** What the text says of the Damage Step, over the usual rules. */
  readonly damageStep?: 'allowed' | 'barred';
  readonly unnegatable?: Negatable;
  /** That is so only if this held as it was activated. */
  readonly unnegatableIf?: Condition;
  /** On an `ignition` effect: while this holds it is a Quick Effect instead. */
  readonly quickIf?: Condition;
  /** On the `activation` of a card that would do nothing and leave: it cannot be activated. */
  readonly inert?: true;
  /** What a short Spell or Trap with no "target" in it meant before 2011. */
  readonly older?: Pick<Body, 'targets' | 'steps'>;
  /** Either player may activate it. */
  readonly eitherPlayer?: true;
  /** It is activated while its monster is face-down. */
  readonly whileSet?: true;
  /** Triggers that exist once, after this effect has resolved un-negated, wherever the card is. They share its refs and results. */
  readonly followUps?: readonly FollowUp[];
}

/** `thisTurn`: it lapses at the end of the turn. `nextTurn`: it waits for a later turn. `whose`: only on that card's controller's turn. */
export interface FollowUp extends Effect {
  readonly thisTurn?: true;
  readonly nextTurn?: true;
  /** "If this effect was activated": it comes though the effect was negated or did nothing. */
  readonly regardless?: true;
  readonly whose?: Cards;
}

/** Applies without a chain while the card is in `from` and the condition holds. */
export interface Continuous extends Written {
  readonly kind: 'continuous';
  readonly condition?: Condition;
  readonly standings: readonly Standing[];
  readonly reflex?: Reflex;
  /** It applies though the card's effects are negated. */
  readonly unnegatable?: true;
  /** "If …, destroy this card", or send it to the GY: as soon as the condition holds. */
  readonly selfDestructs?: 'destroy' | 'send';
  /** It goes on from the monster's own "equip this card", and does not apply when another card has equipped it. */
  readonly ownEquip?: true;
  /** On how often a `saved` change or the reflex applies. */
  readonly limits: readonly Limit[];
}

/** A way to Summon the card from `from` without a chain. `special` counts as properly Summoning it. */
export interface Procedure extends Written {
  readonly kind: 'procedure';
  /** `normal`: a Normal Summon with `costs` in place of its Tributes. `xyz`: on top of one monster that passes `onto`, taking its materials. */
  readonly method: 'special' | 'normal' | 'xyz';
  readonly condition?: Condition;
  /** What they move counts as its materials. */
  readonly costs: readonly Step[];
  readonly onto?: Filter;
  /** To a zone in which it passes this. */
  readonly into?: Filter;
  /** "This is treated as a Fusion Summon." */
  readonly as?: SummonMethod;
  readonly position?: Position;
  readonly orSet?: true;
  readonly side?: Side;
  readonly limits: readonly Limit[];
  /** "… the turn you Summon this card": as for an effect. */
  readonly oaths?: readonly Standing[];
  /** Done as part of the Summon: "but its original ATK becomes 1500". */
  readonly steps: readonly Step[];
}

/** Text that is no effect: it holds wherever the card is, and cannot be negated. */
export interface SummonRule extends Written {
  readonly kind: 'rule';
  readonly rule:
    /** `set` is a Normal Set. With `from`, only from there. With `unless`, only while that is false. */
    | {
        readonly it: 'cannot-be-summoned';
        readonly methods: readonly (SummonMethod | 'set')[];
        readonly from?: readonly Area[];
        readonly unless?: Condition;
        /** The card whose effect can Summon it so all the same. */
        readonly exceptBy?: Filter;
      }
    /** It can be Special Summoned only by its procedures, these methods, or the effect of a `source`. `first`: freely once it has been. */
    | { readonly it: 'must-be-summoned'; readonly first: boolean; readonly methods: readonly SummonMethod[]; readonly source?: Filter }
    /** Each player can Summon cards of this name in these ways once a turn. */
    | { readonly it: 'summoned-once-per-turn'; readonly methods: readonly SummonMethod[] }
    | { readonly it: 'summon-unnegatable'; readonly methods: readonly SummonMethod[] }
    /** Its Normal Summon takes this many Tributes, whatever its Level. */
    | { readonly it: 'tributes'; readonly count: number }
    /** Every Tribute or material for such a Summon of it must pass. */
    | { readonly it: 'made-of'; readonly methods: readonly SummonMethod[]; readonly filter: Filter }
    /** A Spell or Trap that cannot be activated or Set, and comes to the field only by the effect of a card that passes. */
    | { readonly it: 'placed-only'; readonly source: Filter }
    /** It can be Pendulum Summoned from the Extra Deck as if it had this Level. */
    | { readonly it: 'pendulum-level'; readonly level: number }
    /** As an Equip Card, it shares its monster with no other Union monster. */
    | { readonly it: 'sole-union' }
    /** A monster that can be Set from the hand in a Spell & Trap Zone, where it is a Spell. */
    | { readonly it: 'sets-as-spell' }
    /** No card can stand in for one of its Fusion Materials. */
    | { readonly it: 'no-substitutes' }
    /** A monster that passes, and is Summoned with this card (as it passes `from`) among its materials, gets these changes. */
    | {
        readonly it: 'endows';
        readonly monsters: Filter;
        readonly from: Filter;
        readonly changes: readonly Change[];
        readonly until: Duration;
      }
    /** A player (with `anywhere`, both together) can control only one face-up card that passes. */
    | { readonly it: 'unique'; readonly filter: Filter; readonly anywhere?: true }
    /** A Normal Monster on the field and in the GY, until Normal Summoned again there. Only then do its other abilities work. */
    | { readonly it: 'gemini' }
    /** A Trap can be activated from the hand, or a Trap or Quick-Play Spell in the turn that it was Set, while the condition holds. */
    | {
        readonly it: 'activates-early';
        readonly how: 'from-hand' | 'when-set';
        readonly condition?: Condition;
        readonly costs?: readonly Step[];
      }
    /** A Spell or Trap that would go to the GY stays on the field once activated, and is destroyed, or `sent` to the GY, at that time. */
    | { readonly it: 'remains'; readonly until: Deadline; readonly sent?: true }
    /** An Equip Spell's activation targets a monster that passes and equips to it; it is destroyed if that stops being so. */
    | { readonly it: 'equips'; readonly filter: Filter };
}

/** Text that Fizzle cannot play, with as much as could be told of when it would matter. */
export interface UnreadAbility extends Omit<Written, 'from'> {
  readonly reach: UnreadReach;
  readonly kind: 'unread';
  /** It may allow `plays` that the rules forbid, within its reach. `summons`: also one more Summon or other materials, from anywhere. */
  readonly allows?: 'plays' | 'summons';
  /** Negating its card may not silence it. */
  readonly unnegatable?: true;
  /** What it looks like. `other` is a Summoning condition, procedure or rule. */
  readonly as: AbilityKind;
  readonly number?: number;
  readonly speed?: 1 | 2 | 3;
  /** Present if its trigger could be read. */
  readonly trigger?: Trigger;
  /** What was read of an effect, if that takes in its trigger, condition, cost and targets. */
  readonly known?: Effect;
  /** Failing `known`, the effect as far as its trigger and condition, if those were read. */
  readonly opening?: Effect;
  /** No unread words bear on when it can be activated, so `known` tells that. */
  readonly timed?: true;
}
