// Whether a condition holds.
import { unreachable } from '../../../core/text';
import type { Amount, Condition, Filter, Trait } from '../../model';
import { Duel } from '../state/duel';
import { during } from '../state/moments';
import { present } from '../state/objection';
import type { Piece, Scope } from '../state/state';
import { amountOf, compare } from './amounts';
import { activationFits, fits } from './happenings';
import { isNextStandby, isPhaseUntouched, timesHappened } from './history';
import { asOnField, consulted, notYet, playersOf, recalled, sideOf } from './references';
import { has, qualityOf, statOf } from './traits';
import { facesDamage } from './combat';

/** A card as a condition sees it: where it is now, but otherwise as it last was. "Attacks a face-down monster" outlasts the flip. */
function asTested(duel: Duel, scope: Scope, piece: Piece, filter: Filter): Piece {
  if (piece === scope.self && filter.every(({ is }) => is === 'in' || is === 'face-up') && filter.some(({ is }) => is === 'in'))
    return duel.latest(piece);
  const { battle } = duel.state;
  const flipped = battle?.wasSet && battle.defender?.stamp === piece.stamp && filter.some(({ is }) => is === 'face-down');
  return flipped ? { ...duel.lastKnown(piece), faceUp: false } : duel.lastKnown(piece);
}

/** What "if it was …" asks of a card as it lay on the field. */
function isOfTheField(trait: Trait): boolean {
  if (trait.is === 'any') return trait.of.every((filter) => filter.every(isOfTheField));
  if (['face-up', 'face-down', 'attack-position', 'defense-position'].includes(trait.is)) return true;
  return trait.is === 'kind' && (trait.kind === 'monster' || trait.kind === 'spell' || trait.kind === 'trap');
}

/** A monster without a Level does not have one of "4 or lower". */
function isLacking(duel: Duel, scope: Scope, amount: Amount): boolean {
  if (typeof amount === 'number' || amount.n !== 'stat' || !('ref' in amount.of)) return false;
  const cards = consulted(duel, scope, amount.of, amount.onField);
  return cards.length > 0 && cards.every((piece) => statOf(duel, piece, amount.stat, amount.original) === undefined);
}

export function holds(duel: Duel, scope: Scope, condition: Condition | undefined): boolean {
  if (!condition) return true;
  switch (condition.if) {
    case 'compare':
      if (isLacking(duel, scope, condition.left)) return false;
      return compare(amountOf(duel, scope, condition.left), condition.compare, amountOf(duel, scope, condition.right));
    case 'matches':
      return recalled(duel, scope, condition.cards).some((piece) =>
        condition.filter.every((trait) =>
          has(
            duel,
            scope,
            condition.was && isOfTheField(trait) ? asOnField(duel, piece) : asTested(duel, scope, piece, condition.filter),
            trait,
          ),
        ),
      );
    case 'turn':
      return duel.state.turnPlayer === sideOf(scope, condition.side);
    case 'you-are':
      return playersOf(duel, scope, condition.who).includes(scope.player);
    case 'during':
      return condition.moments.some((moment) => during(duel.state.step, moment));
    case 'chained': {
      const below = duel.state.chain[amountOf(duel, scope, { n: 'chain-link' }) - 2];
      return (
        below !== undefined &&
        below.scope.player !== scope.player &&
        condition.answering.some((each) => activationFits(duel, scope, below.card, below.scope.of, each))
      );
    }
    case 'chain-repeats':
      return new Set(duel.state.chain.map(({ card }) => qualityOf(duel, card, 'name'))).size < duel.state.chain.length;
    case 'facing-damage':
      return facesDamage(duel, scope.player);
    case 'phase-start':
      return isPhaseUntouched(duel);
    case 'happened':
      return timesHappened(duel, scope, condition) >= (condition.times ?? 1);
    case 'since-last-turn':
      return duel.state.facts.some((fact) => [1, 2].includes(duel.state.turn - fact.turn) && fits(duel, scope, fact, condition.happening));
    case 'next-standby':
      return isNextStandby(duel, scope, condition);
    case 'event':
      return present([scope.answered?.fact, scope.earlier]).some((fact) => fits(duel, scope, fact, condition.happening));
    case 'did': {
      const result = scope.results?.[condition.step];
      if (!result) notYet(duel, scope);
      return result !== undefined && result.done && !(condition.fully && result.fully === false);
    }
    case 'all':
      return condition.of.every((part) => holds(duel, scope, part));
    case 'any':
      return condition.of.some((part) => holds(duel, scope, part));
    case 'not':
      return !holds(duel, scope, condition.condition);
    case 'at-activation':
      return scope.heldThen?.includes(condition) ?? holds(duel, scope, condition.condition);
    default:
      return unreachable(condition);
  }
}
