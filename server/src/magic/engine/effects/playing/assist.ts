// Assist: another player may pay a spell's generic mana (702.132a). Where mana is free, nobody need be asked.
import type { Player } from '../../../../core/move';
import type { Mana } from '../../../model';
import { chooseEntities, chooseNumber } from '../../query/options';
import { opponentsOf } from '../../query/seats';
import type { World } from '../../query/world';
import type { Run, View } from '../../state/state';
import { has } from '../../state/views';
import { tidy } from './costs';
import { genericPart, manaLack, payMana } from './mana';

const canGive = (world: World, player: Player, amount: number): boolean => !manaLack(world, player, tidy([], amount));

const assistants = (world: World, spell: View): Player[] =>
  world.state.manaTracked && has(spell, 'assist') ? [...opponentsOf(world, spell.controller)] : [];

/** What is left of a cost at the least, with all the help that there could be. */
export function leastLeft(world: World, spell: View, mana: Mana): Mana {
  const [others, generic] = [assistants(world, spell), genericPart(mana)];
  let given = 0;
  while (given < generic && others.some((player) => canGive(world, player, given + 1))) given++;
  return tidy(mana, generic - given);
}

/** Has the player whom the caster picks pay their part, and gives how much that was. */
export function assistance(world: World, spell: View, mana: Mana, run: Run): number {
  const pool = assistants(world, spell);
  if (pool.length === 0) return 0;
  let needed = 0;
  while (needed < genericPart(mana) && manaLack(world, run.you, tidy(mana, genericPart(mana) - needed))) needed++;
  // A silent scenario takes the help that it needs, where only one player could give it.
  const able = [...pool.entries()].filter(([, player]) => needed > 0 && canGive(world, player, needed)).map(([index]) => index);
  const fallback = able.length > 1 ? undefined : able;
  const asking = { kind: 'choice', player: run.you, prompt: 'a player to help pay for it', min: 0, max: 1, fallback } as const;
  const [player] = chooseEntities(world, run, pool, asking);
  if (!player) return 0;
  const reachable = (amount: number): boolean => amount <= genericPart(mana) && canGive(world, player, amount);
  const counting = { prompt: 'how much of its generic mana to pay', least: 0, reachable, fallback: reachable(needed) ? needed : 0 };
  const amount = chooseNumber(world, run, player, counting);
  payMana(world, player, tidy([], amount));
  return amount;
}
