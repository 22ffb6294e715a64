import type { Mana } from '../../../model';
import { doubtTapped } from '../../query/timing';
import { doubt } from '../../query/unread';
import type { Attack } from '../../state/actions';
import { applying, barrier, inForce, ruleOn } from '../../query/actives';
import { countOf } from '../../query/amounts';
import { lots, tidy } from '../../effects/playing/costs';
import { refuse, type Reason } from '../../state/illegal';
import { manaLack, payMana } from '../../effects/playing/mana';
import { defender } from '../../events/moving';
import { setTapped } from '../../events/permanents';
import type { Entity, View } from '../../state/state';
import { has, isCreature, isSick } from '../../state/views';
import { nameOf, namesOf, placeName } from '../../query/words';
import type { World } from '../../query/world';

/** What stops this creature attacking, whatever else does (508.1a, 508.1c). */
export function attackObstacle(world: World, view: View): Reason | undefined {
  doubt(world, 'attacking');
  const { name, object } = view;
  const fault = (clause: string, rule: string): Reason & { why: 'attack' } => ({ why: 'attack', name, fault: `${name} ${clause}`, rule });
  if (object.zone !== 'field') return { ...fault(`is ${placeName(object.zone)}, not on the battlefield`, '508.1a'), absent: true };
  if (view.controller !== world.state.active) return { why: 'not-yours', name, deed: 'attack', holder: view.controller };
  if (!isCreature(view)) return fault('is not a creature', '506.3');
  doubtTapped(view);
  if (object.tapped) return fault('is tapped, and only untapped creatures can attack', '508.1a');
  if (has(view, 'defender') && !ruleOn(world, view, 'attacks-despite-defender')) return fault("has defender, so it can't attack", '702.3b');
  const ban = ruleOn(world, view, 'cant-attack');
  if (ban) return { ...fault("can't attack", '508.1c'), by: barrier(world, ban) };
  return isSick(view) ? { why: 'sick', name, deed: 'attack' } : undefined;
}

export function attackTargetObstacle(world: World, target: Entity): Reason | undefined {
  if (target === defender(world)) return undefined;
  const name = nameOf(world, target);
  const walker =
    world.onField(target) && world.view(target).types.includes('planeswalker') && world.view(target).controller === defender(world);
  return walker
    ? undefined
    : {
        why: 'attack',
        name,
        fault: `${name} is not the defending player or one of their planeswalkers, so it can't be attacked`,
        rule: '506.3',
      };
}

function ableAttackers(world: World): View[] {
  return world.permanentsOf(world.state.active).filter((view) => !attackObstacle(world, view));
}

/** The mana that these attacks cost (508.1h). */
function taxOn(world: World, attacks: readonly Attack[]): Mana {
  return tidy(
    applying(world, 'attack-tax', defender(world)).flatMap(({ change, scope }) =>
      lots(
        change.mana,
        countOf(world, change.times, scope) * attacks.filter(({ target }) => change.planeswalkers || typeof target === 'string').length,
      ),
    ),
  );
}

/** What can be attacked for nothing. No creature has to attack if that would cost something (508.1d). */
function freeTargets(world: World): Entity[] {
  return [defender(world), ...world.state.zones.field].filter(
    (target) => !attackTargetObstacle(world, target) && taxOn(world, [{ attacker: 0, target }]).length === 0,
  );
}

/** The creatures that have to attack, and can without breaking a restriction (508.1d). */
function requiredAttackers(world: World): View[] {
  const compelled = inForce(world, 'rule').some(({ change }) => change.rule === 'must-attack');
  const able = compelled && freeTargets(world).length > 0 ? ableAttackers(world) : [];
  return able.filter((view) => ruleOn(world, view, 'must-attack') && (able.length > 1 || !ruleOn(world, view, 'cant-attack-alone')));
}

/** What is wrong with a declaration as a whole. */
export function attacksObstacle(world: World, attacks: readonly Attack[]): Reason | undefined {
  if (world.permanentsOf(world.state.active).some(isCreature)) doubt(world, 'must-attack');
  const views = attacks.map(({ attacker }) => world.view(attacker));
  const single =
    views.map((view) => attackObstacle(world, view)).find(Boolean) ??
    attacks.map(({ target }) => attackTargetObstacle(world, target)).find(Boolean);
  if (single) return single;
  const [only] = views;
  const company = only && views.length === 1 ? ruleOn(world, only, 'cant-attack-alone') : undefined;
  if (only && company)
    return { why: 'attack', name: only.name, fault: `${only.name} can't attack alone`, rule: '508.1c', by: barrier(world, company) };
  const absent = requiredAttackers(world).find(({ id }) => !attacks.some(({ attacker }) => attacker === id));
  const duty = absent && ruleOn(world, absent, 'must-attack');
  return (
    absent &&
    duty && {
      why: 'attack',
      name: absent.name,
      fault: `${absent.name} must attack if it can, so add it to the attack`,
      rule: '508.1d',
      by: barrier(world, duty),
    }
  );
}

/** 508.1 */
export function declareAttackers(world: World, declared?: readonly Attack[]): void {
  const attacks =
    declared ?? requiredAttackers(world).map(({ id }) => ({ attacker: id, target: freeTargets(world)[0] ?? defender(world) }));
  refuse(attacksObstacle(world, attacks));
  const { active } = world.state;
  world.keep({ waiting: 'checks' });
  if (attacks.length === 0) return;
  for (const target of new Set(attacks.map((attack) => attack.target))) {
    const attackers = attacks.filter((attack) => attack.target === target).map(({ attacker }) => attacker);
    world.tell(`${active} attacks ${nameOf(world, target)} with ${namesOf(world, attackers)}`, '508.1', 'action');
  }
  world.together(() => {
    setTapped(
      world,
      attacks.map(({ attacker }) => attacker).filter((id) => !has(world.view(id), 'vigilance')),
      true,
      true,
    );
    const tax = taxOn(world, attacks);
    const lack = manaLack(world, active, tax);
    refuse(lack === undefined ? undefined : { why: 'cost', name: 'this attack', lack, rule: '508.1j' });
    payMana(world, active, tax);
    for (const { attacker, target } of attacks) world.update(attacker, { attacking: target });
    world.set({ battle: true });
    for (const { attacker, target } of attacks) {
      const other = typeof target === 'string' ? target : world.view(target);
      world.emit({ on: 'attack', player: active, object: world.view(attacker), other, alone: attacks.length === 1 });
    }
  });
}
