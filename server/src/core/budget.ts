import { Unknown } from './finding';

/** The units of work that one scenario may take. A unit is about one card or effect looked at once. */
export const SCENARIO_WORK = 2_000_000;

/** A scenario asked for more work than its budget holds. */
export class TooMuchWork extends Unknown {
  override readonly code = 'too-much-work';

  constructor() {
    super(
      'This takes more work than Fizzle gives one scenario. Use fewer cards or plays, and look for effects that feed each other without end.',
    );
  }
}

/** Play was broken off, because its thread is wanted for something else. That is no result: it has to be played again elsewhere. */
export class Overrun extends Error {}

let mustPause: ((units: number) => boolean) | undefined;

/** Has all play on this thread report its work, and throw `Overrun` when the answer is yes. */
export function pauseWhen(asked: typeof mustPause): void {
  mustPause = asked;
}

/** Counts work, not time, so that a result is the same on every machine. */
export class Budget {
  spent = 0;

  constructor(private readonly limit = SCENARIO_WORK) {}

  spend(units = 1): void {
    this.spent += units;
    if (this.spent > this.limit) throw new TooMuchWork();
    if (mustPause?.(units)) throw new Overrun();
  }
}
