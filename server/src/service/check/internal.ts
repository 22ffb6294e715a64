import { Overrun } from '../../core/budget';
import type { Finding } from '../../core/finding';
import type { Place } from '../../core/place';

/** A fault of Fizzle's own, reported on the block that brought it out so that the rest of the file is still checked. */
export function internalError(error: unknown, at: Place, task: string): Finding {
  if (error instanceof Overrun) throw error;
  const cause = error instanceof Error ? error.message : String(error);
  return {
    code: 'internal-error',
    severity: 'error',
    at,
    message: `Fizzle itself went wrong while ${task} (${cause}). It is no fault in your file, and everything else was still checked.`,
  };
}
