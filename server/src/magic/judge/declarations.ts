import { pick } from '../../core/choice';
import { Refused, type RefusalCode } from '../../core/finding';
import { type AttackMove, type BlockMove, type CardRef, type MagicStep, type Player } from '../../core/move';
import { listed } from '../../core/text';
import { opponentsOf } from '../engine/query/seats';
import type { Attack, Block } from '../engine/state/actions';
import { assaultObstacle, attackObstacle, attacksObstacle, attackTargetObstacle } from '../engine/flow/combat/attack';
import { blockObstacle, blocksObstacle, excessObstacle } from '../engine/flow/combat/block';
import type { Reason } from '../engine/state/illegal';
import { cardOption } from '../engine/query/options';
import type { ObjectId, View } from '../engine/state/state';
import { look, type World } from '../engine/query/world';
import { copiesOf } from './intent';
import { refusal, stepName } from './refusals';
import type { Table } from './table';

/** Consecutive attack lines, or block lines. `move` is the latest. */
export type Declaration =
  | { readonly kind: 'attack'; readonly move: AttackMove; readonly attacks: readonly Attack[] }
  | { readonly kind: 'block'; readonly move: BlockMove; readonly blocks: readonly Block[] };

export function declare(table: Table, open: Declaration): void {
  table.act(open.kind === 'attack' ? { kind: 'attack', attacks: open.attacks } : { kind: 'block', blocks: open.blocks }, open.move);
}

/** Moves play to the step's declaration, which must be still to come. */
function reach(table: Table, step: MagicStep, waiting: 'attackers' | 'blockers', code: RefusalCode): void {
  table.proceed();
  const { turn } = table.state;
  const missed = (): boolean => table.state.turn !== turn || (table.state.waiting !== waiting && !table.state.ahead.includes(step));
  // What is on the stack may yet add a combat.
  if (missed()) table.resolveAll();
  if (missed()) {
    const message =
      `It is too late to declare ${waiting}: they are all declared at once, as the ${stepName(step)} begins (${waiting === 'attackers' ? '508.1' : '509.1'}), ` +
      `and play has moved past that. Put this line before the others of this ${waiting === 'attackers' ? 'combat, or write “next turn”' : 'step'}.`;
    throw new Refused({ code: 'wrong-timing', also: [code], message });
  }
  table.moveOn(() => table.state.waiting === waiting || missed());
  if (table.over)
    throw new Refused({
      code: 'no-priority',
      also: ['wrong-timing', code],
      message: `The game ends before ${waiting} are declared (104.1).`,
    });
  if (missed())
    throw new Refused({
      code,
      also: ['wrong-timing'],
      message: 'Nothing is attacking, so the declare blockers step is skipped (508.8). Add an attack line first.',
    });
}

interface Wanted {
  readonly code: RefusalCode;
  readonly obstacle: (view: View) => Reason | undefined;
  /** Among copies that all fit, those to take first. */
  readonly prefer?: (id: ObjectId) => boolean;
  /** How many times the line still names it. Copies that are all named need no telling apart. */
  readonly times?: number;
  readonly taken?: readonly ObjectId[];
}

/** The copy of a card that fits its part in the declaration. */
function creatureFor(table: Table, world: World, move: AttackMove | BlockMove, ref: CardRef, wanted: Wanted): ObjectId {
  const copies = copiesOf(world, ref).sort((a, b) => Number(b.object.zone === 'field') - Number(a.object.zone === 'field'));
  const unused = copies.filter(({ id }) => !wanted.taken?.includes(id));
  const fitting = unused.filter((view) => !wanted.obstacle(view));
  const preferred = fitting.filter(({ id }) => wanted.prefer?.(id));
  const options = (preferred.length > 0 ? preferred : fitting).map(({ id }) => ({ ...cardOption(world, id), object: id }));
  const found = options.length <= (wanted.times ?? 1) ? options[0] : pick(ref, options);
  if (found) return found.object;
  const reasons = unused.flatMap((view) => wanted.obstacle(view) ?? []);
  const reason = reasons.find(({ why }) => why !== 'not-yours') ?? reasons[0];
  if (reason) throw refusal(reason, table.state, move, ref.span);
  const message =
    copies.length > 0
      ? `${ref.name} is already in this declaration, and there is no other copy of it to add.`
      : `There is no ${ref.name} on the battlefield.`;
  throw new Refused({ code: wanted.code, also: ['wrong-zone'], at: ref.span, card: ref.name, message });
}

const timesLeft = (refs: readonly CardRef[], index: number): number =>
  refs.slice(index).filter(({ key, id }) => key === refs[index]?.key && id === refs[index]?.id).length;

/** A fault of the whole declaration is reported on its last line, as soon as that is known to be the last. */
function refuseWhole(table: Table, move: AttackMove | BlockMove, obstacle: () => Reason | undefined): void {
  const reason = table.cue.upcoming[0]?.kind === move.kind ? undefined : obstacle();
  if (reason) throw refusal(reason, table.state, move, move.span);
}

/** A line need not name the player whom it attacks if there is only one. */
function playerAttacked({ state }: Table, world: World, move: AttackMove): Player {
  const { against, verb } = move;
  const reason = against && attackTargetObstacle(world, against.player);
  if (reason) throw refusal(reason, state, move, against.span);
  const opponents = against ? [against.player] : opponentsOf(world, move.player);
  if (opponents[0] && opponents.length === 1) return opponents[0];
  throw new Refused({
    code: 'choice-needed',
    message: `${move.player} could attack ${listed(opponents, 'or')} (802.3). Say whom, as in “${move.player} attacks ${opponents[0]} with…”.`,
    fixes: opponents.map((player) => ({
      title: `Attack ${player}`,
      safe: false,
      edits: [{ at: { ...verb, start: verb.end }, text: ` ${player}` }],
    })),
  });
}

export function addAttack(table: Table, move: AttackMove, open?: Declaration): Declaration {
  table.proceed();
  const { active } = table.state;
  if (move.player !== active) {
    const message = `It is ${active}'s turn, and only the active player attacks (506.2). Write “next turn” first, or begin with “start: ${move.player} main phase 1”.`;
    throw new Refused({ code: 'wrong-timing', also: ['illegal-attack'], message });
  }
  reach(table, 'declare attackers', 'attackers', 'illegal-attack');
  const world = look(table.state, table.cue.budget);
  const target = move.target
    ? creatureFor(table, world, move, move.target, { code: 'illegal-attack', obstacle: ({ id }) => attackTargetObstacle(world, id) })
    : playerAttacked(table, world, move);
  const attacks = open?.kind === 'attack' ? [...open.attacks] : [];
  move.attackers.forEach((ref, index) => {
    const taken = attacks.map(({ attacker }) => attacker);
    const obstacle = (view: View): Reason | undefined => attackObstacle(world, view) ?? assaultObstacle(world, view, target);
    attacks.push({
      target,
      attacker: creatureFor(table, world, move, ref, { code: 'illegal-attack', obstacle, taken, times: timesLeft(move.attackers, index) }),
    });
  });
  refuseWhole(table, move, () => attacksObstacle(world, attacks));
  return { kind: 'attack', move, attacks };
}

export function addBlock(table: Table, move: BlockMove, open?: Declaration): Declaration {
  table.proceed();
  if (move.player === table.state.active) {
    throw new Refused({
      code: 'illegal-block',
      also: ['wrong-timing'],
      message: `It is ${move.player}'s own turn, and only the defending player blocks (509.1).`,
    });
  }
  reach(table, 'declare blockers', 'blockers', 'illegal-block');
  const world = look(table.state, table.cue.budget);
  const blocks = open?.kind === 'block' ? [...open.blocks] : [];
  const attacker = creatureFor(table, world, move, move.attacker, {
    code: 'illegal-block',
    obstacle: ({ name, object }) =>
      object.attacking === undefined ? { why: 'block', name, fault: `${name} is not attacking`, rule: '509.1a' } : undefined,
    // Two lines that name the same card mean two copies of it, where there are two.
    prefer: (id) => !blocks.some((block) => block.attacker === id),
  });
  move.blockers.forEach((ref, index) => {
    const blocker = creatureFor(table, world, move, ref, {
      code: 'illegal-block',
      times: timesLeft(move.blockers, index),
      taken: blocks.filter((block) => block.attacker === attacker).map((block) => block.blocker),
      obstacle: (view) =>
        (view.controller === move.player || view.object.zone !== 'field'
          ? undefined
          : { why: 'not-yours' as const, name: view.name, deed: 'block' as const, holder: view.controller }) ??
        blockObstacle(world, view, world.view(attacker)) ??
        excessObstacle(world, [...blocks, { blocker: view.id, attacker }]),
      prefer: (id) => !blocks.some((block) => block.blocker === id),
    });
    blocks.push({ blocker, attacker });
  });
  refuseWhole(table, move, () => blocksObstacle(world, blocks));
  return { kind: 'block', move, blocks };
}
