import type { AbilityKind } from '../../../core/reading';
import type { Ability, Effect, Trigger } from '../../model';
import type { Passage } from '../syntax/outline';
import type { Gist } from '../syntax/gist';
import type { Fault } from './attempt';

/** One stretch of the text box with what it was read as. Riders and later sentences change it before it goes into the model. */
export interface Entry {
  /** Absent for an activation that the text does not spell out. */
  readonly passage?: Passage;
  readonly key: string;
  kind: AbilityKind;
  words?: Gist;
  trigger?: Trigger;
  /** The sentence that gives it to another monster. */
  lender?: Entry;
  /** The effect that it follows up. */
  parent?: Entry;
  readonly faults: readonly Fault[];
  /** The riders that are about this entry alone. */
  readonly riders: Entry[];
  abilities: Ability[];
  number?: number;
  /** Its own words were read, but something that governs it was not. */
  tainted?: boolean;
  /** Its head agrees with its kind of effect. */
  coherent: boolean;
}

export function newEntry(key: string, kind: AbilityKind, passage: Passage | undefined, faults: readonly Fault[]): Entry {
  return {
    passage,
    key,
    kind,
    faults,
    riders: [],
    abilities: [],
    words: undefined,
    trigger: undefined,
    parent: undefined,
    lender: undefined,
    number: undefined,
    tainted: false,
    coherent: false,
  };
}

export function isSound(entry: Entry): boolean {
  return entry.faults.length === 0 && !entry.tainted;
}

export function isEffect(ability: Ability): ability is Effect {
  return 'speed' in ability && ability.kind !== 'unread';
}
