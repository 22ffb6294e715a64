// Keeps the thread that answers hovers and typing free: work is done in short turns, and play that will not fit in one is broken off.
import { pauseWhen } from '../core/budget';

/** Many small steps give way to waiting messages this often. */
const SLICE_MS = 8;
/** One step of play may take this long. */
const TURN_MS = 30;
/** A turn that has done less work than this was slow for another reason, such as a cold start. An ordinary scenario takes a few hundred. */
const LEAST_WORK = 1_500;

export class Pace {
  private began = performance.now();
  private workLeft = LEAST_WORK;

  /** With `hurried`, play throws `Overrun` when it has had its turn. */
  constructor(
    private readonly nextTurn: () => Promise<void>,
    hurried: boolean,
  ) {
    if (hurried) pauseWhen((units) => (this.workLeft -= units) < 0 && performance.now() - this.began > TURN_MS);
  }

  begin(least = LEAST_WORK): void {
    this.began = performance.now();
    this.workLeft = least;
  }

  /** Takes steps until they are done, or `wanted` says no. */
  async through<Step, Result>(
    steps: Iterator<Step, Result>,
    wanted: (step: Step) => boolean = () => true,
    least = LEAST_WORK,
  ): Promise<{ readonly result: Result } | undefined> {
    for (let until = performance.now() + SLICE_MS; ;) {
      this.begin(least);
      const step = steps.next();
      if (step.done) return { result: step.value };
      if (performance.now() < until) continue;
      await this.nextTurn();
      if (!wanted(step.value)) return undefined;
      until = performance.now() + SLICE_MS;
    }
  }
}
