import { nameKey, unreachable } from '../../../core/text';
import type { Continuous, Limit } from '../../model';
import { type Duel } from './duel';
import type { Objection } from './objection';
import type { Lingering, Piece, Scope, Use } from './state';
import { wordsOf } from './words';

interface Leave {
  readonly scope: Scope;
  readonly ability?: Continuous;
  readonly lingering?: Lingering;
  readonly is: { readonly once?: true };
}

/**
 * A copy's allowance starts afresh when it moves or is turned face-down, unless it is for the whole Duel. A name's is
 * shared by all of one player's copies.
 */
function keyOf(duel: Duel, { self, player, gift }: Scope, limit: Limit): string {
  if (limit.scope !== 'copy') return `${player}:${nameKey((gift ?? self).card.name)}:${limit.key}`;
  const copy = limit.per === 'duel' ? `card ${self.id}` : duel.lastKnown(self)[limit.outlastsSetting ? 'stamp' : 'since'];
  return `${copy}:${gift?.key ?? ''}${limit.key}`;
}

function stillCounts({ state }: Duel, use: Use, { per }: Limit): boolean {
  switch (per) {
    case 'turn':
      return use.turn === state.turn;
    case 'chain':
      return use.chain === state.chains;
    case 'battle':
      return use.turn === state.turn && use.battle === state.battle?.id;
    case 'duel':
    case 'stay':
      return true;
    default:
      return unreachable(per);
  }
}

export function isUsedUp(duel: Duel, scope: Scope, limit: Limit): boolean {
  const key = keyOf(duel, scope, limit);
  return duel.state.uses.filter((use) => use.key === key && stillCounts(duel, use, limit)).length >= limit.times;
}

export function limitBar(duel: Duel, scope: Scope, limits: readonly Limit[]): Objection | undefined {
  const limit = limits.find((each) => isUsedUp(duel, scope, each));
  return limit && { why: 'limit', card: scope.self, words: wordsOf(scope, limit.at) };
}

export function spend(duel: Duel, scope: Scope, limits: readonly Limit[]): void {
  const { uses, turn, chains, battle } = duel.state;
  if (limits.length === 0) return;
  duel.set({
    uses: [
      ...uses,
      ...limits.map((limit) => ({
        key: keyOf(duel, scope, limit),
        limit,
        turn,
        chain: chains,
        battle: battle?.id,
        link: scope.link,
        summoned: scope.paying === 'summon' ? scope.self.id : undefined,
      })),
    ],
  });
}

/** A negated Summon did not use up "you can only Special Summon it once per turn this way". */
export function refundSummon(duel: Duel, { id, arrival }: Piece): void {
  const { uses } = duel.state;
  const latest = arrival?.ownWay ? uses.findLast((use) => use.summoned === id && use.limit?.refunded) : undefined;
  duel.set({ uses: uses.filter((use) => use !== latest) });
}

/** Allowances that the rules give, such as the turn's Normal Summon. */
export function usedThisTurn({ state }: Duel, key: string): boolean {
  return state.uses.some((use) => use.key === key && use.turn === state.turn);
}

export function useThisTurn(duel: Duel, key: string): void {
  const { uses, turn, chains } = duel.state;
  duel.set({ uses: [...uses, { key, turn, chain: chains }] });
}

/** Counts one use of a leave against its limits. One that was given `once` is then gone. */
export function useUp(duel: Duel, { scope, ability, lingering, is }: Leave): void {
  spend(duel, scope, ability?.limits ?? []);
  if (is.once) duel.set({ lingering: duel.state.lingering.filter((each) => each !== lingering) });
}
