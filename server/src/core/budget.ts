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

/** Counts work, not time, so that a result is the same on every machine. */
export class Budget {
  spent = 0;

  constructor(private readonly limit = SCENARIO_WORK) {}

  spend(units = 1): void {
    this.spent += units;
    if (this.spent > this.limit) throw new TooMuchWork();
  }
}
