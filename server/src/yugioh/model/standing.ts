import type { Step } from './action';
import type { Attribute, Kind } from './card';
import type { Activation, Cause, SummonMethod } from './happening';
import type { Amount, Cards, Filter, Quality, Side } from './query';

/** Something that holds for a while: a continuous effect, or one that an `apply` action left behind. */
export type Standing =
  /** In a continuous effect, `cards` is never a `Pick`. Amounts and filters are seen from the effect's card, not the affected one. */
  { readonly cards: Cards; readonly change: Change } | { readonly player: Side | 'both'; readonly rule: PlayerRule };

export type Change =
  /** `add` may be negative. `original`: the original value is what changes. ATK and DEF stop at 0, a Level at 1; with `exact`, a loss that would be cut short cannot be applied. */
  | {
      readonly it: 'stat';
      readonly stat: 'atk' | 'def' | 'level' | 'rank' | 'scale';
      readonly how: 'add' | 'set';
      readonly amount: Amount;
      readonly original?: true;
      readonly exact?: true;
    }
  | { readonly it: 'scaled'; readonly stat: 'atk' | 'def'; readonly by: 0.5 | 2; readonly original?: true }
  | { readonly it: 'swaps-stats' }
  | { readonly it: 'named'; readonly name: string }
  /** `also`: in addition to its own. */
  | { readonly it: 'attribute'; readonly attribute: Attribute; readonly also?: true }
  | { readonly it: 'race'; readonly race: string }
  /** It has the Attribute or Type that the `declare` step with this `id` named, in place of its own. */
  | { readonly it: 'declared'; readonly of: number }
  | { readonly it: 'kind'; readonly kind: Kind }
  | { readonly it: 'negated' }
  /** It cannot be destroyed by that cause. With `times`, only the first so many times each turn. */
  | { readonly it: 'indestructible'; readonly cause: Cause; readonly times?: number }
  /** Card effects that fit cannot target it, or do nothing to it. `activated`: only those that start a Chain Link. */
  | { readonly it: 'untargetable' | 'unaffected'; readonly cause: Cause; readonly activated?: true }
  | {
      readonly it: 'cannot';
      readonly act: 'attack' | 'attack-directly' | 'be-attacked' | 'change-position' | 'activate' | 'be-banished' | 'change-control';
      /** It is the player who cannot, so a monster that is unaffected by the effect is bound too. */
      readonly bindsPlayer?: true;
    }
  /** It cannot be Tributed, or be material for these Summons (`tribute`: a Tribute Summon), unless the new monster passes `except`. */
  | { readonly it: 'not-material'; readonly methods: readonly SummonMethod[]; readonly except?: Filter }
  /** It cannot be Tributed for anything, bar a Tribute Summon with `exceptForSummon`. */
  | { readonly it: 'not-tributable'; readonly exceptForSummon?: true }
  /** It cannot attack monsters that pass. */
  | { readonly it: 'cannot-attack'; readonly targets: Filter }
  /** `be-bypassed`: it does not keep the opponent from attacking directly. */
  | { readonly it: 'can'; readonly act: 'attack-directly' | 'pierce' | 'attack-all' | 'attack-in-defense' | 'be-bypassed' }
  | { readonly it: 'must-attack' }
  /** It can declare one more attack, at any point after this was applied. */
  | { readonly it: 'extra-attack' }
  /** It can make this many attacks in each Battle Phase. `onMonsters`: only if none of them is direct. */
  | { readonly it: 'attacks'; readonly times: number; readonly onMonsters?: true }
  /** After the present battle it can attack once more, but only as the very next attack. `second`: only if it has attacked just once. */
  | { readonly it: 'attacks-again'; readonly onMonsters?: true; readonly second?: true }
  /** Battle damage that this side takes from battles involving it is multiplied. */
  | { readonly it: 'battle-damage'; readonly to: Side | 'both'; readonly times: 0 | 0.5 | 2 }
  /** The opponent takes the battle damage that you would take from battles involving it. */
  | { readonly it: 'reflects-damage' }
  /** Monsters that it destroys by battle are banished instead of going to the GY. */
  | { readonly it: 'banishes-victims' }
  /** Monsters that it destroys by battle have their effects negated, in the GY too. */
  | { readonly it: 'negates-victims' }
  /** It counts as 2 Tributes for the Tribute Summon of a monster that passes. */
  | { readonly it: 'double-tribute'; readonly for: Filter }
  /** It goes elsewhere: whenever it would leave the field, whenever it would be sent to the GY, or when it is destroyed and would be. */
  | {
      readonly it: 'redirected';
      readonly when: 'leaves-field' | 'sent' | 'destroyed';
      readonly to: 'banished' | 'hand' | 'top' | 'bottom' | 'shuffle' | 'continuous-spell';
      readonly optional?: true;
    }
  /** If it would be destroyed by that cause, these steps are done instead, provided that they can be. `event` is the saved card. */
  | { readonly it: 'saved'; readonly cause: Cause; readonly instead: readonly Step[]; readonly optional?: true };

export type PlayerRule =
  /** Monsters that pass, tested where they are before the Summon. `set` is a Normal Set. */
  | { readonly they: 'cannot-summon'; readonly methods: readonly (SummonMethod | 'set')[]; readonly monsters: Filter }
  | ({ readonly they: 'cannot-activate' } & Activation)
  /** They cannot activate anything in response to an activation of the other player's that fits. */
  | ({ readonly they: 'cannot-answer' } & Activation)
  /** Their activations that fit resolve with the effect negated, wherever the card is by then. */
  | ({ readonly they: 'resolve-negated' } & Activation)
  /** The next attack that they declare is negated, which uses this up. */
  | { readonly they: 'lose-next-attack' }
  /** `search`: add cards from the Deck to the hand, other than by drawing. */
  | {
      readonly they: 'cannot';
      readonly act: 'attack' | 'conduct-battle' | 'search' | 'draw-by-effect' | 'banish' | 'set-spell-trap' | 'tribute';
    }
  | { readonly they: 'take-damage'; readonly by?: 'battle' | 'effect'; readonly times: 0 | 0.5 | 2 }
  /** One more Normal Summon each turn, of a monster that passes. A player gains only one such Summon a turn. */
  | { readonly they: 'extra-summon'; readonly monsters: Filter; readonly orSet?: true }
  | { readonly they: 'fewer-tributes'; readonly monsters: Filter; readonly by: number }
  /** Their face-up monsters must all share this. They cannot Summon one that would break it, and send the rest to the GY. */
  | { readonly they: 'one-kind'; readonly quality: Quality };
