import { type Player } from '../../../core/move';
import { altered, applying, playerRule } from '../query/actives';
import { doubt } from '../query/unread';
import type { World } from '../query/world';
import { nameOf } from '../query/words';
import { partiesTo } from '../query/select';

/** Returns the life gained, after effects that change or forbid it. */
export function gainLife(world: World, player: Player, amount: number, rule?: string): number {
  if (amount <= 0) return 0;
  doubt(world, 'life');
  const ban = playerRule(world, player, 'cant-gain-life');
  if (ban) {
    world.tell(`${player} can't gain life (${nameOf(world, ban.scope.self)})`, '119.7', 'nothing');
    return 0;
  }
  const gained = altered(world, player, applying(world, 'alter-life-gain', player), amount, ({ change, scope, at }, total) => {
    if (!change.also) return;
    world.tell(`${nameOf(world, scope.self)} replaces ${player}'s gain of ${total} life`, '614.1a');
    world.procedures.runSteps(world, change.also, { ...scope, at, event: { ...partiesTo(player), amount: total } });
  });
  if (gained === 0) return 0;
  const life = world.state.players[player].life + gained;
  world.setPlayer(player, { life });
  world.tell(`${player} gains ${gained} life (now ${life})`, rule);
  world.emit({ on: 'gain-life', player, amount: gained });
  return gained;
}

export function loseLife(world: World, player: Player, wanted: number, verb = 'loses'): number {
  if (wanted <= 0) return 0;
  doubt(world, 'life');
  const ban = playerRule(world, player, 'cant-lose-life');
  if (ban) {
    world.tell(`${player} can't lose life (${nameOf(world, ban.scope.self)})`, '119.8', 'nothing');
    return 0;
  }
  const amount = altered(world, player, applying(world, 'alter-life-loss', player), wanted);
  const life = world.state.players[player].life - amount;
  world.setPlayer(player, { life });
  world.tell(`${player} ${verb} ${amount} life (now ${life})`);
  world.emit({ on: 'lose-life', player, amount, label: verb });
  return amount;
}

export function canLose(world: World, player: Player): boolean {
  return !playerRule(world, player, 'cant-lose');
}
