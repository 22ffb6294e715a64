import { PLAYERS } from '../../../core/move';
import type { CardWords } from '../../../core/place';
import type { Standing } from '../../model';
import { cardsOf, sideOf } from '../query/references';
import { Duel } from '../state/duel';
import { activationsBy } from '../query/history';
import { bansSource } from '../query/summon-bars';
import { during } from '../state/moments';
import { covers, passes } from '../query/traits';
import type { Fact, Lingering, Scope, Until } from '../state/state';
import { attackersOf } from '../state/zones';

// What a player gives up for the whole turn, to use an effect or a way of Summoning.

/** Whether what an oath forbids for the whole turn has already been done in it. */
export function isBroken(duel: Duel, scope: Scope, oath: Standing): boolean {
  if ('change' in oath) {
    const { change } = oath;
    const deed =
      change.it !== 'cannot'
        ? undefined
        : change.act === 'attack'
          ? 'declared-attack'
          : change.act === 'attack-directly'
            ? 'attacked-directly'
            : undefined;
    const { cards } = oath;
    if (deed === undefined || !('filter' in cards))
      return deed !== undefined && cardsOf(duel, scope, cards).some((piece) => duel.times(piece, deed) > 0);
    // The monster that attacked may have left the field since.
    return duel.state.facts.some(
      (fact) =>
        fact.turn === duel.state.turn &&
        fact.on === 'attack' &&
        (deed === 'declared-attack' || !fact.target) &&
        passes(duel, scope, fact.card, cards.filter),
    );
  }
  const { rule } = oath;
  const binds = (player: string | undefined): boolean => oath.player === 'both' || player === sideOf(scope, oath.player);
  if (rule.they === 'attack-with-one') return binds(duel.state.turnPlayer) && attackersOf(duel).size > 1;
  if (rule.they === 'cannot-activate')
    return PLAYERS.some((player) => binds(player) && activationsBy(duel, scope, player, rule) >= (rule.most ?? 1));
  const breaks = (fact: Fact): boolean => {
    if (rule.they === 'cannot-summon') {
      const cards = fact.on === 'summoned' ? fact.cards : fact.on === 'set' && fact.card.arrival?.set ? [fact.card] : [];
      return cards.some(
        ({ arrival, ...card }) =>
          arrival &&
          binds(arrival.player) &&
          arrival.method !== rule.spared &&
          bansSource(duel, scope, rule, arrival.source) &&
          covers(rule.methods, fact.on === 'set' ? 'set' : arrival.method) &&
          passes(duel, { ...scope, peeking: true }, arrival.from ?? card, rule.monsters),
      );
    }

    if (rule.they === 'cannot' && rule.act === 'set-spell-trap')
      return fact.on === 'set' && fact.card.place !== 'monster' && binds(fact.card.controller);
    if (rule.they === 'cannot' && rule.act === 'draw-by-effect')
      return fact.on === 'moved' && fact.how === 'drawn' && fact.blame.by === 'effect' && binds(fact.after.owner);
    if (rule.they !== 'cannot' || !binds(duel.state.turnPlayer)) return false;
    return (
      (rule.act === 'attack' && fact.on === 'attack') ||
      (rule.act === 'conduct-battle' && fact.on === 'moment' && during(fact.step, 'battle'))
    );
  };
  return duel.state.facts.some((fact) => fact.turn === duel.state.turn && breaks(fact));
}

export function swear(
  duel: Duel,
  scope: Scope,
  oaths: readonly Standing[] | undefined,
  words: CardWords,
  until: Until = { moment: 'end', fromTurn: 0 },
): void {
  const sworn = (oaths ?? []).map((standing): Lingering => ({ standing, scope, until, words, since: duel.tick(), oath: true }));
  if (sworn.length > 0) duel.set({ lingering: [...duel.state.lingering, ...sworn] });
}
