import type { AbilityScope } from './scope';

/** Gives the meaning of one kind of node. */
export type Lowering = ((this: AbilityScope, ...parts: never[]) => unknown) & { lazy?: true };

/** Marks one that takes its parts as trees and lowers them itself. All others are handed theirs lowered, from left to right. */
export const lazy = <F extends Lowering>(lowering: F): F => Object.assign(lowering, { lazy: true });
