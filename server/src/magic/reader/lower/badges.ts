import type { Ability, Amount, Badge, Change, Condition, Filter, Selector, Step } from '../../model';
import { gated } from './levels';
import { AbilityScope, SELF, YOU } from './scope';
import { ofType } from '../vocabulary/words';
import { compared, turnOf, untrue } from './conditions';
import { abilitiesIn, performed } from './keywords';
import { controlledBy, withStat } from './nouns';

// Speed, the city's blessing, the Ring and a companion: what a player has for the rest of the game.

const TOP_SPEED = 4;
const BEARER = 'Ring-bearer';
const MARKERS = { blessing: "The city's blessing", story: 'An enduring story' };

const levelOf = (badge: string, of: Selector = YOU): Amount => ({ amount: 'badge', badge, of });
export const speed = (of: Selector): Amount => levelOf('Speed', of);
export const atMaxSpeed = (of: Selector): Condition => compared(speed(of), ['>=', TOP_SPEED]);

/** 702.179d */
function speedBadge({ at }: AbilityScope): Badge {
  const bare: Badge = { name: 'Speed', most: TOP_SPEED, abilities: [] };
  const rise: Ability = {
    kind: 'triggered',
    at,
    number: 1,
    zone: 'command',
    oncePerTurn: true,
    trigger: { events: [{ on: 'lose-life', player: { is: 'opponent' } }] },
    while: turnOf(YOU),
    condition: untrue(atMaxSpeed(YOU)),
    body: { targets: [], steps: [{ do: 'advance', at, player: YOU, badge: bare }] },
  };
  return { ...bare, abilities: [rise] };
}

const marker = (which: keyof typeof MARKERS): Badge => ({ name: MARKERS[which], most: 1, abilities: [] });

export function hasBadge(this: AbilityScope, which: keyof typeof MARKERS | 'speed'): Change {
  return { change: 'badge', badge: which === 'speed' ? speedBadge(this) : marker(which) };
}

export function holdsBadge(this: AbilityScope, which: keyof typeof MARKERS): Condition {
  return compared(levelOf(MARKERS[which], this.actor), ['>=', 1]);
}

export function getsBadge(this: AbilityScope, which: keyof typeof MARKERS): Step {
  return this.step({ do: 'advance', player: this.actor, badge: marker(which) });
}

export function ringBearer(this: AbilityScope): Selector {
  const filter: Filter = { zones: ['field'], tests: [{ test: 'marked', mark: BEARER }, controlledBy(YOU)] };
  return this.mentions.describe({ is: 'all', filter }, { kind: 'object', plural: false, nouns: ['creature'], zone: 'field' });
}

/** What the Ring gains the second, third and fourth time (701.54c). */
const RING = [
  'Whenever your Ring-bearer attacks, draw a card, then discard a card.',
  "Whenever your Ring-bearer becomes blocked by a creature, that creature's controller sacrifices that creature at end of combat.",
  'Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life.',
];

/** 701.54 */
export function tempted(this: AbilityScope): Step[] {
  const name = 'The Ring';
  const bearer = ringBearer.call(this);
  const stronger: Filter = { tests: [withStat('power', ['>', { amount: 'stat', stat: 'power', of: bearer }])] };
  const changes: Change[] = [
    { change: 'types', types: [], subtypes: [], supertypes: ['legendary'] },
    { change: 'cant-be-blocked', other: stronger },
  ];
  const later = RING.flatMap((text, index) =>
    abilitiesIn(this, text).map((ability) => ({ ...gated(ability, compared(levelOf(name), ['>', index + 1])), number: index + 1 })),
  );
  const badge: Badge = { name, most: 1 + RING.length, abilities: [{ kind: 'static', at: this.at, to: bearer, changes }, ...later] };
  const creature: Filter = { zones: ['field'], tests: [ofType('creature'), controlledBy(YOU)] };
  return [
    this.step({ do: 'advance', player: YOU, badge }),
    this.step({ do: 'mark', what: { is: 'choice', filter: creature, by: YOU, count: 1 }, mark: BEARER, sole: true }),
    performed(this, 'tempted', YOU, undefined, true),
  ];
}

/** The special action of 702.139a. Its condition is on building the deck, which a scenario does not show. */
export function companion(this: AbilityScope): Ability[] {
  const { at } = this;
  const badge: Badge = { name: 'A companion', most: 1, abilities: [] };
  const steps: Step[] = [
    { do: 'move', at, what: SELF, to: 'hand' },
    { do: 'advance', at, player: YOU, badge },
  ];
  const terms = { costs: [{ pay: 'mana', mana: ['3'] }], sorcerySpeed: true, onlyIf: compared(levelOf(badge.name), ['=', 0]) } as const;
  return [{ kind: 'activated', at, keyword: 'companion', zone: 'extra', special: 'any-time', ...terms, body: { targets: [], steps } }];
}
