import type { Board } from '../../core/board';
import type { Keyword } from '../../core/card';
import type { GameEvent } from '../../core/event';
import { Refused } from '../../core/finding';
import type { Cue, Match, Placed, Setup } from '../../core/game';
import { STEPS, type MagicStep, type Move, type Player, type UseMove } from '../../core/move';
import { unreachable } from '../../core/text';
import { initialState, withCards } from '../engine/state/setup';
import type { State } from '../engine/state/state';
import { boardOf } from './board';
import { addAttack, addBlock, declare, type Declaration } from './declarations';
import { actionFor } from './intent';
import { Narrator } from './narrator';
import { stepName } from './refusals';
import { Table } from './table';

const BEFORE_DAMAGE: readonly MagicStep[] = ['declare attackers', 'declare blockers', 'first-strike damage'];

function refuseIfOver({ state }: Table): void {
  if (state.waiting !== 'over') return;
  throw new Refused({
    code: 'no-priority',
    also: ['wrong-timing'],
    message: 'The game is already over, so nobody can do anything more (104.1). Remove this line, or keep two players alive.',
  });
}

function noPriority({ state }: Table, player: Player): Refused {
  if (!state.playing.includes(player))
    return new Refused({
      code: 'no-priority',
      message: `${player} has left the game, and can do nothing more (800.4a). Remove this line.`,
    });
  const others = state.playing.filter((other) => other !== player);
  const who = others.length > 1 ? 'another player' : others.join();
  const next = state.zones.stack.length > 0 ? 'the top of the stack resolves' : `the ${stepName(state.step)} ends`;
  return new Refused({
    code: 'no-priority',
    message:
      `${player} has passed priority, and does not get it back unless ${who} does something: if ${others.length > 1 ? 'everyone else' : who} passes too, ${next} (117.4). ` +
      `Remove the line where ${player} passes.`,
  });
}

/** A game of Magic played by the language's rules for when a line happens. */
export class Judge implements Match {
  private constructor(
    private state: State,
    private readonly keywords: readonly Keyword[],
    private readonly narrator: Narrator,
    /** Attack or block lines that the next line may add to. */
    private open?: Declaration,
  ) {}

  static start(setup: Setup): Judge {
    return new Judge(initialState(setup), setup.keywords, new Narrator(setup.rules));
  }

  get events(): readonly GameEvent[] {
    return this.narrator.events;
  }

  fork(): Match {
    return new Judge(this.state, this.keywords, this.narrator.fork(), this.open);
  }

  add(placed: Placed): void {
    this.state = withCards(this.state, [placed], this.keywords);
  }

  board(): Board {
    return boardOf(this.state);
  }

  play(move: Move, cue: Cue): void {
    this.narrator.noteLine(move.span);
    this.at(cue, (table) => {
      if (this.open?.kind !== move.kind) this.close(table);
      this.take(table, move);
    });
  }

  advance(to: 'now' | 'settle' | 'finish', cue: Cue): void {
    this.at(cue, (table) => {
      this.close(table);
      if (to === 'now') return table.toPriority();
      table.resolveAll();
      const { battle, step } = table.state;
      if (!battle) return;
      if (BEFORE_DAMAGE.includes(step)) table.moveTo('combat damage');
      if (to === 'finish') table.moveTo('end of combat');
      table.resolveAll();
    });
  }

  private at(cue: Cue, work: (table: Table) => void): void {
    const table = new Table(this.state, this.narrator, cue);
    try {
      work(table);
    } finally {
      this.state = table.state;
    }
  }

  private close(table: Table): void {
    const { open } = this;
    this.open = undefined;
    if (open) declare(table, open);
  }

  private take(table: Table, move: Move): void {
    switch (move.kind) {
      case 'cast':
      case 'play':
      case 'activate':
      case 'tap-for-mana':
      case 'respond':
        return this.use(table, move);
      case 'attack':
      case 'block':
        refuseIfOver(table);
        this.open = move.kind === 'attack' ? addAttack(table, move, this.open) : addBlock(table, move, this.open);
        return undefined;
      case 'pass':
        table.toPriority();
        if (table.over) return undefined;
        if (!table.handTo(move.player)) throw noPriority(table, move.player);
        return table.act({ kind: 'pass' });
      case 'resolve':
        table.toPriority();
        if (move.all) return table.resolveAll();
        return table.over || table.stackEmpty ? undefined : table.passRound();
      case 'go-to':
        return this.goTo(
          table,
          STEPS.magic.find((step) => step === move.step),
        );
      case 'next-turn': {
        const { turn } = table.state;
        return table.moveOn(() => table.state.turn > turn);
      }
      case 'set':
      case 'summon':
      case 'change-position':
      case 'cancel-attack':
        throw new Refused({
          code: 'syntax',
          message: 'That is a Yu-Gi-Oh! play. In Magic, a player casts, plays, activates, attacks or blocks.',
        });
      default:
        return unreachable(move);
    }
  }

  private use(table: Table, move: UseMove): void {
    if (move.kind === 'respond') table.toPriority();
    else table.resolveAll();
    for (let left = move.times ?? 1; left > 0; left--) {
      refuseIfOver(table);
      if (!table.handTo(move.player)) throw noPriority(table, move.player);
      table.act(actionFor(table.state, move, table.cue.budget), move);
    }
  }

  private goTo(table: Table, target: MagicStep | undefined): void {
    if (target !== table.state.step && table.state.waiting === 'priority') table.resolveAll();
    const { step, ahead, begun, waiting } = table.state;
    if (table.over) return;
    if (!target || (target !== step && !ahead.includes(target))) {
      throw new Refused({
        code: 'wrong-timing',
        message: `The ${stepName(target ?? step)} of this turn is past: it is now the ${stepName(step)}, and a turn never goes back (500.1). Write “next turn” first.`,
      });
    }
    if (target !== step) return table.moveTo(target);
    if (begun && waiting === 'priority') table.resolveAll();
    else table.proceed();
  }
}
