import type { Range } from '../../../core/place';
import type { Ability, Change, Condition, StaticAbility } from '../../model';
import type { Heading } from '../syntax/headings';
import { bounded, joined } from './conditions';
import { SELF } from './scope';

/** The abilities under a heading such as "LEVEL 2-4" or "8+ |" work only while this holds. */
export function counterGate({ counter, least, most }: Heading & { is: 'band' }): Condition {
  const count = { amount: 'counters', counter, on: SELF } as const;
  return joined('and', [bounded(['>=', least], count), ...(most !== undefined ? [bounded(['<=', most], count)] : [])]);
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
