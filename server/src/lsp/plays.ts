// Decides where scenarios are played: on this thread while each fits in a turn, and otherwise by the player.
import type { CancellationToken } from 'vscode-languageserver';
import { Overrun } from '../core/budget';
import type { Service } from '../service';
import { Pace } from './pace';
import type { Platform } from './platform';
import type { Player } from './player';

/** A request as it came, so that it can be passed on. */
export interface Request {
  readonly method: string;
  readonly params: object;
  readonly token: CancellationToken;
  readonly uri: string;
  /** The user asked for it, so cancelling it ends the work too. */
  readonly wanted?: boolean;
}

export class Plays {
  readonly pace: Pace;
  private readonly catchingUp = new WeakMap<object, Promise<unknown>>();

  /** `player` is absent in the player itself. */
  constructor(
    private readonly service: Service,
    platform: Platform,
    readonly player: Player | undefined,
  ) {
    this.pace = new Pace(() => platform.nextTurn(), player !== undefined);
  }

  /** Plays the scenarios that have changed, once for all who wait for them. Throws `Overrun` if one is too long for this thread. */
  async caughtUp(file: string): Promise<void> {
    const { version, steps } = await this.service.playing(file);
    const done = this.catchingUp.get(version) ?? this.pace.through(steps);
    this.catchingUp.set(version, done);
    await done;
    this.pace.begin();
  }

  async answer<Result>(
    file: string,
    { method, params, token, uri, wanted = false }: Request,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (!this.player) return work();
    try {
      await this.caughtUp(file);
      // The fixes for a diagnostic are known to whichever found it.
      if (!this.player.checks(uri)) return await work();
    } catch (error) {
      if (!(error instanceof Overrun)) throw error;
    }
    return this.player.ask(method, params, token, wanted);
  }
}
