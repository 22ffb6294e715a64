import type { RefusalCode } from '../../../core/finding';
import type { Objection } from '../../engine';

interface Facts extends Objection {
  readonly name: string;
  /** Its `words`, in quotes. */
  readonly text: string;
  /** Its `because`, as a sentence with a space before it. */
  readonly reason: string;
}

/** The first code is the one reported; the others fit too. */
export type Wording = readonly [codes: readonly [RefusalCode, ...RefusalCode[]], say: (facts: Facts) => string];
