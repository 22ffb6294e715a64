import type { Found } from './report';
import type { Analysis, Scope } from '../project/scope';

export type SetResults = Map<string, string>;
export const setFindings = (_scope: Scope, _sets: SetResults): Found[] => [];
export function* checkSet(_analysis: Analysis, _sets: SetResults): Generator<undefined, boolean> {
  yield;
  return false;
}
