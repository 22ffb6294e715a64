import type { Own } from './card';
import type { Area, Filter, Side } from './query';
import type { Action } from './action';

/** `normal` covers `tribute`. `special` covers all those after it. */
export type SummonMethod = 'normal' | 'tribute' | 'flip' | 'special' | 'ritual' | 'fusion' | 'synchro' | 'xyz' | 'link' | 'pendulum' | Own;

/** A part of the turn. `main` is either Main Phase; `battle` and `damage-step` cover all their parts. */
export type Moment =
  | 'draw'
  | 'standby'
  | 'main'
  | 'main-1'
  | 'main-2'
  | 'end'
  | 'battle'
  | 'battle-start'
  | 'battle-step'
  | 'battle-end'
  | 'damage-step'
  | 'damage-start'
  | 'before-calculation'
  | 'calculation'
  | 'after-calculation'
  | 'damage-end';

/** Why something happened. Every field that is given must fit. */
export interface Cause {
  /** Any of these. `cost` is that of an activation. */
  readonly by?: readonly ('battle' | 'effect' | 'cost' | 'summon' | 'rule')[];
  /** Whose card did it. */
  readonly side?: Side;
  /** `side` is the player who carried it out, though it may be the other's card that made them. */
  readonly doer?: true;
  /** A battle counts only if the monster that won it was the attacker. */
  readonly attacking?: true;
  /** The card that did it: the effect's card, or the other monster in the battle. */
  readonly source?: Filter;
  /** An effect that started a Chain Link did it. */
  readonly activated?: true;
  /** The Chain Link that the effect answered did it. */
  readonly answered?: true;
  /** For an Xyz Material: the monster that it was attached to did it. */
  readonly holder?: true;
}

/** Something that an activated effect would do, going by its text. `destroy` means cards on the field. */
export type Intent =
  | 'destroy'
  | 'destroy-anywhere'
  | 'fusion-summon'
  | 'coin'
  | 'die'
  | 'destroy-monster'
  | 'special-summon'
  | 'damage'
  | 'damage-you'
  | 'search'
  | 'summon-from-deck'
  | 'send-from-deck'
  | 'draw'
  | 'banish'
  | 'retrieve'
  | 'revive'
  | 'banish-from-graveyard';

/** Which activations are meant. */
export interface Activation {
  /** `card`: a Spell or Trap Card itself. `effect`: anything else. Absent: either. */
  readonly of?: 'card' | 'effect';
  /** The card, as and where it was when it was activated. */
  readonly card: Filter;
}

/** What a trigger, a fast "When" effect or a replacement waits for. `card` is tested on each card involved; one is enough. */
export type Happening =
  /** The phase or step has come. Which monsters must be battling is in the effect's condition. */
  | { readonly on: 'moment'; readonly moment: Moment; readonly side?: Side }
  /** `would-summon` is the negation window. `ownWay`: by its own procedure or effect. `single`: exactly 1 monster. `least`: that many at once, or more. */
  | {
      readonly on: 'summoned' | 'would-summon';
      readonly card: Filter;
      readonly methods: readonly SummonMethod[];
      readonly by?: Side;
      readonly from?: readonly Area[];
      /** The card whose effect Summoned it must pass `source`, and must not pass `notSource`. */
      readonly source?: Filter;
      readonly notSource?: Filter;
      readonly ownWay?: true;
      readonly single?: true;
      readonly least?: number;
    }
  /**
   * A card changed location. `card` is tested as it was just before (so "you control" and "in your hand" say where from), and `after`
   * as it is afterwards (so it says where to). `left-field` is any move off the field, and `unhosted` that of an Equip Card whose monster has left it. `material` goes with `methods`, and with
   * `cause.source` for the monster that was Summoned; a Tribute for a Summon is both `tributed` and `material`.
   */
  | {
      readonly on: 'moved';
      readonly card: Filter;
      readonly after?: Filter;
      readonly how?:
        'destroyed' | 'discarded' | 'tributed' | 'drawn' | 'not-drawn' | 'detached' | 'excavated' | 'material' | 'left-field' | 'unhosted';
      readonly methods?: readonly SummonMethod[];
      readonly cause?: Cause;
      /** No other card that fits moved so at the same time; with `alone`, no other card at all. */
      readonly single?: 'fitting' | 'alone';
      /** It was not destroyed. */
      readonly intact?: true;
      /** With `unhosted`: how that monster left. */
      readonly host?: Happening;
    }
  /** `flipped`: turned face-up in any way. `position-changed`: between Attack and Defense; `equipped`: it has become an Equip Card on a monster. `card` is tested afterwards. */
  | { readonly on: 'flipped' | 'position-changed' | 'control-changed' | 'equipped'; readonly card: Filter }
  /** `placed`: it has come face-up to a Spell & Trap Zone or Field Zone. `battled`: damage has been calculated for it. `shifted`: it has moved to another of its controller's Monster Zones. */
  | { readonly on: 'placed' | 'battled' | 'shifted'; readonly card: Filter }
  /** `card` is the attacker. */
  | { readonly on: 'attack-negated'; readonly card: Filter }
  /** Counters of this name, or of any, have been placed on a card, or `removed` from it. `reaching`: that took their number to this, or past it. */
  | { readonly on: 'counters'; readonly card: Filter; readonly counter?: string; readonly removed?: true; readonly reaching?: number }
  /** `turned`: a face-up monster, tested as it then was, has been turned face-down. */
  | { readonly on: 'set'; readonly card: Filter; readonly turned?: true; readonly by?: Side }
  /** Your normal draw is about to be made. `instead`: activating the effect gives it up. */
  | { readonly on: 'would-draw'; readonly instead?: true }
  /** An attack was declared. `card` is the attacker. With `target` there must be an attack target that passes. */
  | { readonly on: 'attack'; readonly card: Filter; readonly target?: Filter; readonly direct?: true }
  /** `card` destroyed `victim` by battle; `sent`: and it reached the GY. The victim is tested as it was on the field. */
  | { readonly on: 'destroys'; readonly card: Filter; readonly victim: Filter; readonly sent?: true }
  /** In battle, `cause.source` is the monster that inflicted it, and either monster may pass `involving`. */
  | {
      readonly on: 'damage';
      readonly to?: Side;
      readonly cause?: Cause;
      readonly direct?: true;
      readonly least?: number;
      readonly involving?: Filter;
    }
  | { readonly on: 'lp-gained' | 'lp-paid'; readonly side?: Side }
  /** You have called a coin right, for the effect of a card that passes. */
  | { readonly on: 'called-right'; readonly source: Filter }
  /**
   * `activated`: a fast effect answers it as the very next link; a trigger waits until the chain is over. `resolved`: that link has
   * just resolved. `targeting`: one of its targets passes, and with `alone` it has no other. `event` is the activated card.
   */
  | ({
      readonly on: 'activated' | 'resolved';
      readonly by?: Side;
      readonly targeting?: Filter;
      readonly alone?: true;
      readonly would?: Intent;
      /** One of its costs was this. */
      readonly paying?: Action['do'];
      /** It was set off by this. */
      readonly upon?: Happening;
      /** It is chained directly to an activation of yours that fits one of these. */
      readonly answering?: readonly Activation[];
      /** It is certain, as things stand, to destroy this many cards on the field that pass. */
      readonly dooming?: { readonly count: number; readonly filter: Filter };
    } & Activation)
  /** An activation was negated: one made `by` that side, and through a card of the `negator`'s. */
  | ({ readonly on: 'negated'; readonly by?: Side; readonly negator?: Side } & Activation)
  | { readonly on: 'any'; readonly of: readonly Happening[] };
