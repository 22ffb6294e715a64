import type { Choose } from '../../core/choice';
import { Refused, Unknown } from '../../core/finding';
import type { Cue } from '../../core/game';
import type { MagicStep, Move, Player } from '../../core/move';
import { isAutomatic, step } from '../engine';
import type { Action } from '../engine/state/actions';
import { Illegal, Runaway } from '../engine/state/illegal';
import type { State } from '../engine/state/state';
import { MOST_OBJECTS } from '../engine/query/world';
import { LoopWatch, MOST_LAPS } from './loops';
import type { Narrator } from './narrator';
import { refusal } from './refusals';

/** The most that one line may set going, even when it would end some day. */
const MOST_RESOLUTIONS = 3_000;

/** Drives the engine for one line of a scenario. It fills in passes and declarations, and never an intent. */
export class Table {
  private resolutions = 0;
  private readonly loop = new LoopWatch();
  private readonly choose: Choose;

  constructor(
    public state: State,
    private readonly narrator: Narrator,
    readonly cue: Cue,
  ) {
    this.choose = (question) => {
      const answer = cue.choose(question);
      if (question.kind === 'target') narrator.noteAim(question, answer, cue);
      return answer;
    };
  }

  get over(): boolean {
    return this.state.waiting === 'over';
  }

  get stackEmpty(): boolean {
    return this.state.zones.stack.length === 0;
  }

  /** Takes one action, and then whatever the game does by itself until a player has a say. */
  act(action: Action, move?: Move): void {
    this.apply(action, move);
    this.proceed();
  }

  proceed(): void {
    for (let rounds = 0; isAutomatic(this.state); rounds++) {
      if (rounds > MOST_LAPS) throw this.endless();
      this.apply({ kind: 'proceed' });
    }
  }

  /** Makes a declaration that no line has made: nothing attacks or blocks unless it must. */
  toPriority(): void {
    this.proceed();
    if (this.state.waiting === 'attackers') this.act({ kind: 'attack' });
    if (this.state.waiting === 'blockers') this.act({ kind: 'block' });
  }

  /** All players pass: the top object resolves, or with none, the step ends. */
  passRound(): void {
    const height = this.state.zones.stack.length;
    for (let left = this.state.playing.length - this.state.passes; left > 0; left--) this.act({ kind: 'pass' });
    if (height > 0) this.watchForLoop(height);
  }

  resolveAll(): void {
    this.toPriority();
    while (!this.over && !this.stackEmpty) this.passRound();
  }

  /** Moves on until `arrived`, which is asked wherever a player has a say. */
  moveOn(arrived: () => boolean): void {
    this.proceed();
    while (!this.over && !arrived()) {
      if (this.state.waiting === 'priority') this.passRound();
      else this.toPriority();
    }
  }

  /** To the first point in or after a step of this turn where a player has a say. */
  moveTo(target: MagicStep): void {
    const { turn } = this.state;
    this.moveOn(() => this.state.turn !== turn || this.state.step === target || !this.state.ahead.includes(target));
  }

  /** Has the players before this one pass if need be. False if that would resolve something or end the step. */
  handTo(player: Player): boolean {
    while (this.state.priority !== player && this.state.passes + 1 < this.state.playing.length) this.act({ kind: 'pass' });
    return this.state.priority === player;
  }

  private watchForLoop(height: number): void {
    if (this.loop.isEndless(this.state, this.state.zones.stack.length >= height)) throw this.endless();
    if (++this.resolutions > MOST_RESOLUTIONS)
      throw new Unknown(
        `More than ${MOST_RESOLUTIONS} spells and abilities resolve in a row, which is more than it follows. Use smaller numbers.`,
      );
  }

  private apply(action: Action, move?: Move): void {
    try {
      const { state, notes } = step(this.state, action, this.choose, this.cue.budget);
      this.state = state;
      this.narrator.hear(notes, move?.span ?? this.cue.span);
    } catch (error) {
      if (error instanceof Illegal) throw refusal(error.reason, this.state, move, this.cue.span);
      if (!(error instanceof Runaway)) throw error;
      throw error.endless || this.loop.wasLooping(this.state)
        ? this.endless()
        : new Unknown(
            `This would make more than ${MOST_OBJECTS} cards, tokens or mana, which is more than it follows. Use smaller numbers.`,
          );
    }
  }

  private endless(): Refused {
    const looping = this.narrator.busiest();
    return new Refused({
      code: 'endless-loop',
      card: looping[0],
      message:
        `This never ends: ${looping.join(' and ') || 'the same things'} kept happening, so Fizzle stopped the game. A loop that no player can ` +
        'stop is a draw (104.4b). Make one of its abilities optional, or limit it to once each turn.',
    });
  }
}
