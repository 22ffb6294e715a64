// Venturing, and the rooms of a dungeon card (309).
import type { Ability, Condition, Room, Step, Trigger } from '../../model';
import { AbilityScope, SELF, YOU } from './scope';
import { bodyFrom, type Text } from './abilities';
import type { Range } from '../../../core/place';
import { spellingOf } from '../syntax/spelling';

export function venture(this: AbilityScope, into: Range | null): Step {
  return this.step({ do: 'venture', player: this.actor, ...(into && { into: spellingOf(this.source, into) }) });
}

export function standingOf(this: AbilityScope, fact: 'initiative' | 'completed-dungeon'): Condition {
  return { if: fact, who: this.actor };
}

/** 309.4c */
export function roomAbility(scope: AbilityScope, room: Room, text: Text): Ability[] {
  scope.kind = 'triggered';
  const body = bodyFrom(scope, text);
  if (Object.keys(scope.riders).length > 0) scope.unclear('rider');
  const trigger: Trigger = { events: [{ on: 'perform', action: `enter ${room.name}`, player: YOU, what: SELF }] };
  return [{ kind: 'triggered', at: scope.at, zone: 'command', room, trigger, body }];
}
