import { Declined } from './host';
import type { Analysis } from './project/scope';
import type { Comparison, Exploration, TextEdit } from './types';
import type { Picked } from './views/tree';

export function showMe(_analysis: Analysis, _line: number): { edits: TextEdit[]; message: string } {
  throw new Declined('The search is not connected yet.');
}

export function exploration(_analysis: Analysis, _name?: string): Exploration {
  throw new Declined('The search is not connected yet.');
}

export function comparisonOf(_picked: Picked): Comparison {
  throw new Declined('The comparison is not connected yet.');
}
