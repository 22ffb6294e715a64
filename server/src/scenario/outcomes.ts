import type { Option, Question } from '../core/choice';

/** Candidate answers tried before giving up on proving that a choice is forced. */
const BUDGET = 5_000;

export function likenessOf(option: Option): string {
  if (option.kind === 'card') return `${option.likeness}|${option.effect}|${option.height}`;
  return option.kind === 'player' ? option.player : `"${option.word}`;
}

/** Every way to take `size` options from the groups, counting interchangeable ones as the same. */
function* selections(groups: readonly (readonly number[])[], size: number, left: number, from = 0): Generator<number[]> {
  if (size === 0) yield [];
  for (let index = from; size > 0 && left >= size; index++) {
    const group = groups[index] ?? [];
    left -= group.length;
    for (let taken = Math.min(size, group.length); taken > 0; taken--) {
      for (const rest of selections(groups, size - taken, left, index + 1)) yield [...group.slice(0, taken), ...rest];
    }
  }
}

function* picks(question: Question): Generator<number[]> {
  const likenesses = question.options.map(likenessOf);
  const groups = new Map<string, number[]>();
  likenesses.forEach((likeness, index) => groups.set(likeness, [...(groups.get(likeness) ?? []), index]));
  const count = likenesses.length;
  const least = question.kind === 'target' || question.kind === 'cost' ? question.min : Math.min(question.min, count);
  for (let size = least; size <= Math.min(question.max, count); size++) {
    for (const selection of selections([...groups.values()], size, count)) {
      yield selection;
      if (question.ordered && new Set(selection.map((index) => likenesses[index])).size > 1) yield selection.toReversed();
    }
  }
}

function* shares(count: number, total: number, least: number): Generator<number[]> {
  if (count <= 1) {
    if (count === 0 || total >= least) yield count === 0 ? [] : [total];
    return;
  }
  for (let first = total - least * (count - 1); first >= least; first--) {
    for (const rest of shares(count - 1, total - first, least)) yield [first, ...rest];
  }
}

export const takesAmounts = (question: Question): boolean => question.kind === 'divide' || question.kind === 'assign';

/** Up to `wanted` legal answers that differ in outcome. `complete` says that there are no others. */
export function outcomesOf(question: Question, wanted: number): { answers: number[][]; complete: boolean } {
  const candidates = takesAmounts(question)
    ? shares(question.options.length, question.max, question.kind === 'divide' ? 1 : 0)
    : picks(question);
  const answers: number[][] = [];
  let tried = 0;
  for (const answer of candidates) {
    if (answers.length === wanted || ++tried > BUDGET) return { answers, complete: false };
    if (question.fault?.(answer) === undefined) answers.push(answer);
  }
  return { answers, complete: true };
}
