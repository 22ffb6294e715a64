// Cards in exile that stay tied to a creature: cipher and haunt.
import type { Ability, Change, Condition, Filter, Happening, Selector, Step } from '../../model';
import { is, not, ofType } from '../vocabulary/words';
import { count } from './amounts';
import { whileTrue } from './changes';
import { compared, joined, liesIn } from './conditions';
import { controlledBy } from './nouns';
import { AbilityScope, SELF, YOU } from './scope';
import { move } from './zones';

/** 702.99a */
function encodedAbility({ at }: AbilityScope): Ability {
  const copy: Step = { do: 'copy-card', at, what: { is: 'giver' }, note: 'copy' };
  const cast: Step = { do: 'cast', at, player: YOU, what: { is: 'noted', note: 'copy' }, costs: [] };
  return {
    kind: 'triggered',
    at,
    keyword: 'cipher',
    zone: 'field',
    trigger: { events: [{ on: 'damage', source: SELF, to: { is: 'players' }, combat: true }] },
    body: { targets: [], steps: [{ do: 'may', at, player: YOU, steps: [copy, cast] }] },
  };
}

export function encode(this: AbilityScope): Step {
  const creatures: Filter = { zones: ['field'], tests: [ofType('creature'), controlledBy(YOU)] };
  const carrier = this.step({ do: 'choose', what: { is: 'choice', filter: creatures, by: YOU, count: 1 } });
  const card = this.step({ do: 'move', what: SELF, to: 'banished' });
  const changes: Change[] = [{ change: 'gain', abilities: [encodedAbility(this)], giver: this.noted(card) }];
  const gift = this.step({ do: 'apply', to: this.noted(carrier), changes, duration: whileTrue(liesIn(this.noted(card), 'banished')) });
  const isCard: Condition = { if: 'matches', who: SELF, tests: [not(is('copy'))] };
  const condition = joined('and', [isCard, compared(count({ is: 'all', filter: creatures }), ['>=', 1])]);
  return this.step({ do: 'if', condition, then: [this.step({ do: 'may', player: YOU, steps: [carrier, card, gift] })] });
}

/** 702.55 */
export function haunt(this: AbilityScope, what: Selector, whom: Selector): Step[] {
  const exiled = move.call(this, what, { to: 'banished' });
  return [exiled, this.step({ do: 'haunt', what: this.noted(exiled), whom })];
}

/** "The creature it haunts". */
export function haunted(this: AbilityScope): Selector {
  return this.mentions.describe({ is: 'haunted' }, { kind: 'object', plural: false, nouns: ['creature'], zone: 'field' });
}

/** "Is put into a graveyard during its resolution", which a spell that is countered or fizzles is not. */
export function finishesResolving(this: AbilityScope): Happening {
  return { on: 'move', who: this.subject ?? this.unclear('event'), from: 'stack', to: 'graveyard', cause: 'resolved' };
}
