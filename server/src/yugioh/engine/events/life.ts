import { opponent, type Player } from '../../../core/move';
import { causeFits } from '../query/happenings';
import { requireRead } from '../query/unread';
import { rulesOn } from '../query/view';
import type { Duel } from '../state/duel';
import { limitBar, spend } from '../state/limits';
import type { Objection } from '../state/objection';
import type { Blame, Occurrence, Piece } from '../state/state';

function setLife(duel: Duel, player: Player, lp: number): void {
  duel.set({ lp: { ...duel.state.lp, [player]: Math.max(0, lp) } });
}

/** A change of LP that is neither damage nor a gain. */
export function adjustLife(duel: Duel, player: Player, to: number, paid: boolean): void {
  duel.note({ is: 'lp', player, paid, from: duel.state.lp[player], to: Math.max(0, to) });
  setLife(duel, player, to);
}

export function paymentBar(duel: Duel, player: Player, needed: number): Objection | undefined {
  const found = duel.state.lp[player];
  if (needed > found) return { why: 'lp', player, needed, found };
  return needed === found && duel.rule('cannot-pay-last-lp') ? { why: 'last-lp', player, needed } : undefined;
}

/** Takes the damage off, and gives the fact for the caller to raise; none if it came to 0. */
export function inflict(duel: Duel, player: Player, base: number, blame: Blame, fighters?: readonly Piece[]): Occurrence[] {
  if (base > 0) requireRead(duel, 'damage');
  const rules = rulesOn(duel, player, 'take-damage').filter(
    ({ is, scope, ability }) =>
      (!is.by || is.by === blame.by) && causeFits(duel, scope, blame, is.cause) && !limitBar(duel, scope, ability?.limits ?? []),
  );
  // Damage changes sides only once.
  if (!blame.replacing && rules.some(({ is }) => is.reflects)) return inflict(duel, opponent(player), base, { ...blame, replacing: true });
  if (rules.some(({ is }) => is.gains)) return gain(duel, player, base);
  const isFree = ({ is }: (typeof rules)[number]): boolean => is.times === 0 && !is.reflects && !is.instead;
  const averting = base > 0 && !rules.some(isFree) ? rules.find(({ is }) => is.instead) : undefined;
  if (averting) duel.set({ reflexes: [...duel.state.reflexes, { steps: averting.is.instead ?? [], limits: [], scope: averting.scope }] });
  if (averting) spend(duel, averting.scope, averting.ability?.limits ?? []);
  const factors = rules.map(({ is }) => (is.reflects ? 1 : is.times));
  const spent = rules.flatMap(({ is, lingering }) => (is.once && base > 0 ? (lingering ?? []) : []));
  if (spent.length > 0) duel.set({ lingering: duel.state.lingering.filter((each) => !spent.includes(each)) });
  const amount = Math.ceil([...new Set(factors)].reduce<number>((total, factor) => total * factor, base));
  if (amount <= 0) return [];
  setLife(duel, player, duel.state.lp[player] - amount);
  return [{ on: 'damage', player, amount, blame, fighters }];
}

/** With `blame` it is an effect's own gain, which may be turned into damage. */
export function gain(duel: Duel, player: Player, amount: number, blame?: Blame): Occurrence[] {
  if (amount <= 0) return [];
  if (blame && rulesOn(duel, player, 'suffer-gains').length > 0) return inflict(duel, player, amount, blame);
  setLife(duel, player, duel.state.lp[player] + amount);
  return [{ on: 'lp-gained', player, amount }];
}

export function checkLosers(duel: Duel): void {
  for (const player of ['A', 'B'] as const) {
    if (duel.state.lp[player] <= 0 && !duel.state.losers.includes(player)) lose(duel, player, 'lp');
  }
}

export function lose(duel: Duel, player: Player, by: 'lp' | 'deck' | 'effect'): void {
  duel.set({ losers: [...duel.state.losers, player] });
  duel.note({ is: 'loses', player, by });
}
