// The choices that a scenario is silent about, and for which a stand-in answer is taken.
import type { Question } from '../core/choice';
import type { Span } from '../core/place';
import { likenessOf } from './outcomes';

export interface SilentChoice {
  /** The same in every playing of the scenario that gets here by the same answers. */
  readonly key: string;
  /** The line that was being played. */
  readonly line: number;
  readonly question: Question;
  readonly answer: readonly number[];
  /** How many picks at the start of the answer the scenario did give. */
  readonly given: number;
  /** The move that a clause would go on. */
  readonly move?: Span;
  /** The line that an answer line would follow. */
  readonly after: Span;
}

/** Records the silent choices of one playing. `instead` may give one of them another answer, or throw to end the playing there. */
export class Silences {
  readonly made = new Map<string, SilentChoice>();

  constructor(private readonly instead?: (choice: SilentChoice) => readonly number[] | undefined) {}

  /** Takes over the choices that another playing had made by the end of a line. */
  inherit(other: Silences, line: number): void {
    for (const choice of other.made.values()) if (choice.line <= line) this.made.set(choice.key, choice);
  }

  answer(choice: SilentChoice): readonly number[] {
    if (!this.made.has(choice.key)) this.made.set(choice.key, choice);
    return this.instead?.(choice) ?? choice.answer;
  }
}

/** Up to this many things are tried in every order. Of more, each is tried first and last. */
const FEW = 4;

function permutations<T>(items: readonly T[]): T[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

function reorderings({ question, answer, given }: SilentChoice, likeness: readonly string[]): number[][] {
  const [fixed, open] = [answer.slice(0, given), answer.slice(given)];
  if (question.kind === 'order' && open.length <= FEW) return permutations(open).map((order) => [...fixed, ...order]);
  const groups = [...new Set(open.map((index) => likeness[index]))].map((like) => ({
    these: open.filter((index) => likeness[index] === like),
    others: open.filter((index) => likeness[index] !== like),
  }));
  return [
    open.toReversed(),
    ...groups.map(({ these, others }) => [...others, ...these]),
    ...groups.map(({ these, others }) => [...these, ...others]),
  ].map((order) => [...fixed, ...order]);
}

/** The order with the top card and its like moved to the bottom, so that both ends of the deck change. */
export function cut({ question, answer, given }: SilentChoice): number[] {
  const likeness = question.options.map(likenessOf);
  const open = answer.slice(given);
  const isLikeTop = (index: number): boolean => likeness[index] === likeness[open[0] ?? 0];
  return [...answer.slice(0, given), ...open.filter((index) => !isLikeTop(index)).reverse(), ...open.filter(isLikeTop)];
}

/** The other answers worth trying, none of them twice. */
export function alternativesOf(choice: SilentChoice): number[][] {
  const { question, answer } = choice;
  const likeness = question.options.map(likenessOf);
  const spelt = (picks: readonly number[]): string => picks.map((index) => likeness[index]).join('\n');
  const candidates = question.ordered ? reorderings(choice, likeness) : question.options.map((_, index) => [index]);
  const distinct = new Map(candidates.map((picks) => [spelt(picks), picks]));
  distinct.delete(spelt(answer));
  return [...distinct.values()].filter((picks) => question.fault?.(picks) === undefined);
}
