// Some wording takes a description for its kind alone. Where that loses the place that it named, the ability is left unread.
import { type Ability, type Happening, type ModelPart, someNode, type Zone } from '../../model';
import type { AbilityScope } from '../lower/scope';

const ORIGIN: Partial<Record<Happening['on'], Zone>> = { draw: 'deck', discard: 'hand', cycle: 'hand' };

const speaksOf = (part: ModelPart, zone: Zone): boolean =>
  someNode(part, {
    filter: ({ zones }) => zones?.includes(zone),
    test: (test) => 'zone' in test && test.zone === zone,
    happening: (event) => (('from' in event && event.from) || ORIGIN[event.on]) === zone,
  });

/** Every place that a description has named, as in "creatures from your graveyard", is somewhere in what was built. */
export function keepingPlaces(scope: AbilityScope, built: readonly Ability[]): readonly Ability[] {
  for (const { zones, at } of scope.places)
    if (!zones.every((zone) => zone === 'field' || speaksOf([built, scope.bodyOf(scope.steps)], zone))) scope.unclear('wrong-place', at);
  scope.places.length = 0;
  return built;
}
