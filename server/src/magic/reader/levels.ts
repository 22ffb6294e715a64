import type { Range } from '../../core/place';
import type { Ability, Change, Condition, StaticAbility } from '../model';
import { bounded, joined, marked } from './builders/conditions';
import { SELF } from './scope';

/** A heading such as "LEVEL 2-4" or "8+ |": the abilities under it work only while `gate` holds. */
interface Band {
  readonly gate: Condition;
  /** How much of the line's wording is the heading. */
  readonly length: number;
}

function counterGate(counter: string, least: string, most?: string): Condition {
  const count = { amount: 'counters', counter, on: SELF } as const;
  return joined('and', [bounded(['>=', Number(least)], count), ...(most ? [bounded(['<=', Number(most)], count)] : [])]);
}

/** The band of a leveler, or of a card with station, that this wording opens. */
export function bandOf(text: string): Band | undefined {
  const [level, least, most] = /^level (\d+) (?:- ?(\d+) |\+ )$/.exec(text) ?? [];
  if (level && least) return { gate: counterGate('level', least, most), length: level.length };
  const [station, charges] = /^(\d+) \+ \| /.exec(text) ?? [];
  return station && charges ? { gate: counterGate('charge', charges), length: station.length } : undefined;
}

/** A Class's "{2}{U}: Level 2", as ordinary wording, and the gate for the lines after it. */
export function classLevelOf(text: string): { readonly wording: string; readonly gate: Condition } | undefined {
  const [, cost, level] = /^(\S+) : level (\d) $/.exec(text) ?? [];
  if (!cost || !level) return undefined;
  const reached = level === '2' ? '' : ` and only if ~ is level ${Number(level) - 1}`;
  return {
    wording: `${cost}: ~ becomes level ${level}. Activate only as a sorcery and only if ~ isn't level ${level}${reached}.`,
    gate: marked(`level ${level}`),
  };
}

export function standingChange(at: Range, changes: readonly Change[]): StaticAbility {
  return { kind: 'static', at, zone: 'field', to: SELF, changes };
}

/** An ability that works only while something holds. */
export function gated(ability: Ability, gate: Condition): Ability {
  const also = (condition: Condition | undefined): Condition => (condition ? joined('and', [gate, condition]) : gate);
  if (ability.kind === 'unread') return ability;
  if (ability.keyword === undefined && ability.kind === 'activated') return { ...ability, onlyIf: also(ability.onlyIf) };
  if (ability.keyword === undefined && (ability.kind === 'triggered' || ability.kind === 'static'))
    return { ...ability, while: also(ability.while) };
  // Other cards can ask whether it has a keyword, so that must really be absent until then.
  return { ...standingChange(ability.at, [{ change: 'gain', abilities: [ability] }]), while: gate };
}
