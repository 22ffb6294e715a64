// A player who answers every question legally, by chance.
import type { Choose, Question } from '../../../server/src/core/choice';
import { outcomesOf, takesAmounts } from '../../../server/src/scenario/outcomes';

/** There is no legal answer, so the action that asked is illegal. */
export class Stuck extends Error {}

/** A seeded source of whole numbers below a bound. */
export function dice(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

function anyAnswer(question: Question, roll: (bound: number) => number): readonly number[] | undefined {
  const { options, min, max } = question;
  if (!takesAmounts(question) && options.length >= min) {
    const left = [...options.keys()];
    // "Up to" and "may" lean towards doing something, which is what puts an ability through its paces.
    const size = Math.min(options.length, max, Math.max(min, 1) + roll(3));
    const answer =
      question.kind === 'may'
        ? [Number(roll(5) === 0)]
        : Array.from({ length: Math.max(min, size) }, () => left.splice(roll(left.length), 1)).flat();
    if (question.fault?.(answer) === undefined) return answer;
  }
  const { answers } = outcomesOf(question, 4);
  return answers[roll(answers.length)] ?? question.fallback;
}

export function randomPlayer(roll: (bound: number) => number): Choose {
  return (question) => {
    if (question.min > question.max || question.prompt.includes('undefined')) throw new Error(`A malformed question: ${question.prompt}`);
    const answer = anyAnswer(question, roll);
    if (!answer) throw new Stuck(question.prompt);
    return answer;
  };
}
