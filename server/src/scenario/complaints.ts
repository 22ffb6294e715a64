// What a scenario is told when its answers are wrong, missing or left over.
import type { Question, QuestionKind } from '../core/choice';
import { Refused, type Edit, type Finding, type Fix, type RefusalCode } from '../core/finding';
import type { Ref } from '../core/move';
import type { Span } from '../core/place';
import { counted, listed } from '../core/text';
import { actorOf, type AnswerList } from './lists';
import { outcomesOf } from './outcomes';
import { answerClause, answerLine, refName, spellAnswer, type Labels } from './spell';

export const MOST_FIXES = 24;
const MOST_NAMED = 4;

const CODES: Readonly<Partial<Record<QuestionKind, RefusalCode>>> = {
  target: 'illegal-target',
  divide: 'illegal-target',
  cost: 'cannot-pay',
  assign: 'illegal-assignment',
};

export function task({ kind, player, prompt, source }: Question): string {
  if (kind === 'top') return prompt;
  if (kind === 'coin' || kind === 'die') return `${source?.name ?? player} ${kind === 'coin' ? 'tosses a coin' : 'rolls a die'}`;
  return `${player} must choose ${prompt}${source && !prompt.includes(source.name) ? ` for ${source.name}` : ''}`;
}

export const wordsAfter = (span: Span, text: string): Edit => ({ at: { ...span, start: span.end }, text: ` ${text}` });

export const lineAfter = (span: Span, text: string): Edit => ({
  at: { ...span, start: span.end },
  text: `\n${' '.repeat(span.start || 2)}${text}`,
});

export function wrongAnswer(question: Question, at: Span | undefined, message: string): Refused {
  return new Refused({
    code: CODES[question.kind] ?? 'illegal-choice',
    also: ['illegal-choice'],
    at,
    card: question.source?.name,
    message,
  });
}

export function notAnOption(question: Question, ref: Ref): Refused {
  const why = question.whyNot?.(ref) ?? `${refName(ref)} cannot be chosen here.`;
  const options = [
    ...new Set(
      question.options.map((option) => (option.kind === 'card' ? option.name : option.kind === 'word' ? option.word : option.player)),
    ),
  ];
  const more = options.length > MOST_NAMED ? ['another that fits'] : [];
  const instead = options.length > 0 ? `: ${listed([...options.slice(0, MOST_NAMED), ...more], 'or')} would do` : ', and there is none';
  return wrongAnswer(question, ref.span, `${why} ${task(question)}${instead}.`);
}

export function tooFew(question: Question, list: AnswerList, given: number): Refused {
  return wrongAnswer(question, list.span, `${task(question)}. That takes ${question.min}, but this line names ${given}. Add the rest.`);
}

export const compulsory = (question: Question, list: AnswerList): Refused =>
  wrongAnswer(question, list.span, `${task(question)}. That is not optional, so the answer cannot be “nothing”.`);

export const noAnswerExists = (question: Question): Refused =>
  wrongAnswer(question, undefined, `${task(question)}, but there is no way to do that here.`);

/** `move` is the line that a clause would go on, and `current` the one that an answer line would follow. */
export function choiceNeeded(question: Question, move: Span | undefined, current: Span, labels: Labels): Refused {
  const fixes = outcomesOf(question, MOST_FIXES).answers.flatMap((answer): Fix[] => {
    const spelt = spellAnswer(question, answer, labels);
    const clause = move && answerClause(question, spelt);
    const text = clause ?? answerLine(question, spelt, labels);
    // Amounts go beside targets that the line already names, so there is nothing to append.
    if (question.kind === 'divide') return [];
    const edit = move && clause ? wordsAfter(move, clause) : lineAfter(current, text);
    const meaning = answer.flatMap((index) => {
      const option = question.options[index];
      return (option?.kind === 'word' && option.label) || [];
    });
    return [{ title: `Add “${text}”${meaning.length > 0 ? ` (${meaning.join('; ')})` : ''}`, safe: false, edits: [edit] }];
  });
  const distinct = [...new Map(fixes.map((fix) => [fix.title, fix])).values()];
  const example = fixes[0] ? `${fixes[0].title}, or another answer.` : 'Put each amount after its target, as in [Name] (2).';
  const twins =
    distinct.length < fixes.length ? ' To tell copies of a card apart, label one in the setup, such as (as first), and write [first].' : '';
  const message = `${task(question)}, and Fizzle never guesses. ${example}${twins}`;
  return new Refused({ code: 'choice-needed', at: move ?? current, card: question.source?.name, message, fixes: distinct });
}

/** A target, cost or mode that the action had no use for. `asked` is its last question of that kind. */
export function surplus(list: AnswerList, ref: Ref, asked: Question | undefined): Refused {
  const card = 'move' in list ? actorOf(list.move) : undefined;
  const name = card ? refName(card) : 'This play';
  const [code, noun] =
    list.from === 'targeting'
      ? (['illegal-target', 'target'] as const)
      : list.from === 'paying'
        ? (['cannot-pay', 'card'] as const)
        : (['illegal-choice', 'mode'] as const);
  const takes = asked ? `takes no more than ${counted(list.items.indexOf(ref) || asked.max, noun)} here` : `takes no ${noun} here`;
  const advice =
    list.from === 'targeting' && !asked
      ? ' Only the word “target” targets: for another choice write “choosing”, and for a trigger add a line “A targets … with …”.'
      : '';
  return new Refused({
    code,
    at: ref.span,
    card: card && name,
    message: `${name} ${takes}, so ${refName(ref)} is one too many. Remove it.${advice}`,
  });
}

export function unusedChoice(list: AnswerList, ref: Ref | undefined): Finding {
  const whole = 'answer' in list && (!ref || ref === list.items[0]);
  const what = whole || !ref ? 'this answer' : refName(ref);
  return {
    code: 'unused-choice',
    severity: 'error',
    at: whole || !ref ? list.span : ref.span,
    message: `The game never asked for ${what}. Check the player and the card, and that the effect got as far as the choice; otherwise remove it.`,
  };
}
