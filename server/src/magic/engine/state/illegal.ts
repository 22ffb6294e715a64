import type { MagicStep, Player } from '../../../core/move';
import type { CardWords } from '../../../core/place';
import type { Zone } from '../../model';

/** An effect or a line of text that stands in the way. */
export interface Barrier {
  readonly name: string;
  readonly words: CardWords;
}

export type Deed = 'cast' | 'play' | 'activate';

/** Why an action is against the rules. `name` is the card that it was tried with. The judge puts it into words. */
export type Reason = { readonly name: string } & (
  | { readonly why: 'zone'; readonly deed: Deed; readonly zone: Zone; readonly needs: Zone; readonly with?: string }
  | { readonly why: 'not-yours'; readonly deed: Deed | 'attack' | 'block'; readonly holder: Player }
  | {
      readonly why:
        'land-cast' | 'unprepared' | 'x-zero' | 'no-mana-cost' | 'back-face' | 'land-limit' | 'loyalty-limit' | 'x-needed' | 'no-x';
    }
  | {
      readonly why: 'sorcery-timing';
      readonly what: 'spell' | 'land' | 'ability' | 'loyalty';
      readonly obstacle: 'turn' | 'step' | 'stack';
      readonly active: Player;
      readonly step: MagicStep;
    }
  | { readonly why: 'split-second' | 'forbidden' | 'use-limit'; readonly deed: Deed; readonly by: Barrier }
  | { readonly why: 'condition'; readonly deed: Deed; readonly timing: boolean; readonly by: Barrier }
  | { readonly why: 'sick'; readonly deed: 'attack' | 'activate' }
  | { readonly why: 'no-such-cost'; readonly keyword: string; readonly offered: readonly string[] }
  | { readonly why: 'two-alternatives' }
  | { readonly why: 'defender-needed'; readonly attacker: Player; readonly players: readonly Player[] }
  /** `lack` completes "cannot be paid:". */
  | { readonly why: 'cost'; readonly lack: string; readonly rule: string }
  | { readonly why: 'no-target'; readonly words: CardWords }
  | { readonly why: 'no-mode' }
  | { readonly why: 'barred-target'; readonly by: Barrier }
  | { readonly why: 'spoiled-target'; readonly kept: string }
  /** `fault` is a whole clause: "Moss Warden is tapped". */
  | { readonly why: 'attack' | 'block'; readonly fault: string; readonly rule: string; readonly by?: Barrier; readonly absent?: boolean }
  /** Something must block, and there is more than one way. Each way lists attackers with their blockers, and whose those are. */
  | { readonly why: 'blocks-needed'; readonly ways: readonly (readonly (readonly [string, string, Player])[])[] }
);

export class Illegal extends Error {
  constructor(readonly reason: Reason) {
    super(reason.why);
  }
}

/** The game has outgrown what the engine will follow: too many objects, or checks that never come to rest. */
export class Runaway extends Error {
  constructor(readonly endless: boolean) {
    super('runaway');
  }
}

export function refuse(reason: Reason | undefined): void {
  if (reason) throw new Illegal(reason);
}
