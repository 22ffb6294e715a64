// How much of an unread effect was read.
import type { Range } from '../../../core/place';
import type { Body, Effect } from '../../model';
import type { Fault } from '../lower/attempt';
import type { Entry } from '../lower/entry';
import type { Passage } from '../syntax/outline';
import { rangeOf } from '../syntax/tokens';

const wordsAtFault = (fault: Fault): Range => ('words' in fault ? fault.words : rangeOf(fault.tokens));

/** Whether all that is needed to put the effect on the chain was read: its trigger, condition, cost and targets. */
export function isOpeningRead({ faults, coherent }: Entry, { sentences: [first] }: Passage): boolean {
  if (faults.length === 0) return true;
  const isInEffect = (fault: Fault): boolean => {
    const { head, setup, rest } = fault.sentence;
    return head || setup ? wordsAtFault(fault).start >= (rest[0]?.start ?? Infinity) : fault.sentence !== first;
  };
  // A bracket after an effect often bends the rules for its targets.
  const hasAside = first.rest.some(({ text }) => text === '(') && first.setup !== undefined;
  return coherent && !hasAside && (first.head !== undefined || first.setup !== undefined) && faults.every(isInEffect);
}

function upToFault<Part extends Body>(body: Part, faults: readonly Fault[]): Part {
  const stop = Math.min(...faults.map(({ sentence }) => sentence.start).filter((start) => start >= body.at.start && start < body.at.end));
  return { ...body, steps: body.steps.filter(({ at }) => at.end <= stop) };
}

/** The effect without the first sentence that was not read, and those after it. */
export function partRead(effect: Effect, faults: readonly Fault[]): Effect {
  const modes = effect.modes && { ...effect.modes, options: effect.modes.options.map((mode) => upToFault(mode, faults)) };
  return { ...upToFault(effect, faults), modes, older: undefined };
}
