// What the numbers in an ability come to.
import { unreachable } from '../../../core/text';
import type { Amount, Comparison, Quality } from '../../model';
import { Duel } from '../state/duel';
import { present } from '../state/objection';
import type { Piece, Scope } from '../state/state';
import { oneOfMany, twoLevels } from '../state/unstated';
import { heldBy, isHidden } from '../state/zones';
import { holds } from './conditions';
import { timesHappened } from './history';
import { consulted, counted, notYet, recalled, sideOf, wasHandled } from './references';
import { qualityOf, statOf, visible } from './traits';

export function compare(left: number, comparison: Comparison, right: number): boolean {
  switch (comparison) {
    case '=':
      return left === right;
    case '<':
      return left < right;
    case '<=':
      return left <= right;
    case '>':
      return left > right;
    case '>=':
      return left >= right;
    default:
      return unreachable(comparison);
  }
}

export function countersOn(piece: Piece, counter?: string): number {
  return counter === undefined ? sum(Object.values(piece.counters)) : (piece.counters[counter] ?? 0);
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function requireOneLevel(duel: Duel, scope: Scope, piece: Piece): void {
  const { previous } = piece;
  if (piece.place === 'monster' || previous?.place !== 'monster' || !wasHandled(scope, piece)) return;
  if (statOf(duel, previous, 'level') !== statOf(duel, piece, 'level')) throw twoLevels(piece);
}

export function amountOf(duel: Duel, scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  switch (amount.n) {
    case 'count': {
      const { distinct, shared } = amount;
      // A Spell that is being activated from the hand is no longer counted there.
      const found = counted(duel, scope, amount.filter).filter(
        (piece) => !(scope.of === 'card' && piece.id === scope.self.id && piece.place === 'hand'),
      );
      const qualityIn = (piece: Piece, quality: Quality): unknown => visible(duel, scope, piece) && qualityOf(duel, piece, quality);
      const size = (group: readonly Piece[]): number =>
        distinct ? new Set(present(group.map((piece) => qualityIn(piece, distinct)))).size : group.length;
      if (!shared) return size(found);
      const areAlike = (one: Piece, other: Piece): boolean =>
        shared.every((each) => qualityIn(one, each) !== undefined && qualityIn(one, each) === qualityIn(other, each));
      return Math.max(0, ...found.map((one) => size(found.filter((other) => areAlike(one, other)))));
    }
    case 'happened':
      return timesHappened(duel, scope, amount);
    case 'chain-link': {
      const { chain } = duel.state;
      return chain.find(({ id }) => id === scope.link)?.height ?? chain.length + 1;
    }
    case 'stat': {
      // Monsters that tie for the highest ATK give it once.
      const isTied = 'filter' in amount.of && amount.of.filter.some((trait) => trait.is === 'extreme' && trait.stat === amount.stat);
      const holders = consulted(duel, scope, amount.of, amount.onField);
      if (holders.length > 1 && !amount.end && 'ref' in amount.of && amount.of.ref === 'event') throw oneOfMany(scope.self, holders);
      if (amount.stat === 'level' && !amount.original && !amount.onField && !amount.inGraveyard)
        for (const each of holders) requireOneLevel(duel, scope, each);
      const values = (isTied ? holders.slice(0, 1) : holders).map((piece) =>
        (isHidden(piece) && duel.live(piece)) || (amount.inGraveyard && piece.place !== 'graveyard')
          ? 0
          : (statOf(duel, piece, amount.stat, amount.original) ?? 0),
      );
      return !amount.end || values.length === 0 ? sum(values) : amount.end === 'highest' ? Math.max(...values) : Math.min(...values);
    }
    case 'materials-had':
      return recalled(duel, scope, amount.of)
        .map((piece) => duel.lastKnown(piece))
        .flatMap((piece) => heldBy(duel, piece.place === 'monster' ? piece : (piece.previous ?? piece)))
        .filter(({ place }) => place === 'attached').length;
    case 'counters':
      return sum(consulted(duel, scope, amount.on, true).map((piece) => countersOn(piece, amount.counter)));

    case 'lp':
      return duel.state.lp[sideOf(scope, amount.side)];
    case 'event':
      return [scope.answered?.fact, scope.earlier].flatMap((fact) => (fact && 'amount' in fact ? [fact.amount] : []))[0] ?? 0;
    case 'result': {
      const result = scope.results?.[amount.of];
      return result ? (result.amount ?? result.cards?.length ?? 0) : notYet(duel, scope).length;
    }
    case 'atk-lost': {
      const attackOf = (piece: Piece): number => statOf(duel, piece, 'atk') ?? 0;
      const altered = scope.results?.[amount.of]?.altered ?? notYet(duel, scope);
      return sum(altered.map(([before, after]) => Math.max(0, attackOf(before) - attackOf(after))));
    }
    case 'product':
      return amountOf(duel, scope, amount.of[0]) * amountOf(duel, scope, amount.of[1]);
    case 'sum':
      return amountOf(duel, scope, amount.of[0]) + amountOf(duel, scope, amount.of[1]);
    case 'difference':
      return Math.abs(amountOf(duel, scope, amount.of[0]) - amountOf(duel, scope, amount.of[1]));
    case 'quotient':
      return Math.floor(amountOf(duel, scope, amount.of[0]) / amountOf(duel, scope, amount.of[1]));
    case 'greater':
      return Math.max(...amount.of.map((each) => amountOf(duel, scope, each)));
    case 'lesser':
      return Math.min(...amount.of.map((each) => amountOf(duel, scope, each)));
    case 'if':
      return amountOf(duel, scope, amount.of[holds(duel, scope, amount.condition) ? 0 : 1]);
    case 'half':
      return Math.ceil(amountOf(duel, scope, amount.of) / 2);
    default:
      return unreachable(amount);
  }
}
