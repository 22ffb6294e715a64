import type { Question } from '../core/choice';
import type { GameEvent } from '../core/event';
import type { Finding, Refused } from '../core/finding';
import type { Move, Ref } from '../core/move';
import type { Span } from '../core/place';
import type { PlayLine } from '../document';
import { choiceNeeded, compulsory, noAnswerExists, notAnOption, surplus, tooFew, unusedChoice, wrongAnswer } from './complaints';
import { fit, timesNamed } from './fit';
import { actorOf, byPreference, isMove, isOutlived, listsOf, serves, type AnswerList } from './lists';
import { outcomesOf } from './outcomes';
import type { Silences } from './silence';
import type { Labels } from './spell';

/** How far one list has been used. */
interface Use {
  readonly taken: readonly number[];
  /** The latest question that drew on it. */
  readonly asked?: Question;
  /** For each item, the first question that it did not fit. */
  readonly rejected: Readonly<Record<number, Question>>;
}

const UNUSED: Use = { taken: [], rejected: {} };

export interface Moment {
  /** The line being played or tried. */
  readonly line: number;
  /** The line that a missing answer would be written after. */
  readonly span: Span;
  /** Answer lines from this one on belong to a later play. */
  readonly horizon: number;
  /** Take any legal answer rather than ask for one, as when a play is only being tried. */
  readonly lenient?: boolean;
}

/** Answers a game's questions from a scenario's clauses and answer lines, and remembers which it has used. */
export class Script {
  private lists: readonly AnswerList[];
  private moves: readonly Move[];
  private uses = new Map<AnswerList, Use>();
  /** The latest targets that the scenario named, with the options that they stood for. */
  private aimed?: { readonly question: Question; readonly picks: readonly number[]; readonly refs: readonly Ref[] };
  private silent = 0;

  constructor(
    lines: readonly PlayLine[],
    private readonly labels: Labels,
    private readonly silences: Silences,
  ) {
    this.lists = lines.flatMap((line) => (line.kind === 'answer' || isMove(line) ? listsOf(line) : []));
    this.moves = lines.filter(isMove);
  }

  /** An independent copy, in which `first` is preferred to every other list. */
  fork(first: readonly AnswerList[] = []): Script {
    const copy = this.rescripted([], this.silences);
    [copy.lists, copy.moves] = [first.length > 0 ? [...first, ...this.lists] : this.lists, this.moves];
    return copy;
  }

  /** An independent copy that answers from other lines, and remembers what it has used of those that it shares. */
  rescripted(lines: readonly PlayLine[], silences: Silences): Script {
    const copy = new Script(lines, this.labels, silences);
    [copy.uses, copy.aimed, copy.silent] = [new Map(this.uses), this.aimed, this.silent];
    return copy;
  }

  wasAsked(list: AnswerList): boolean {
    return this.use(list).asked !== undefined;
  }

  spanOf(question: Question, option: number): Span | undefined {
    return this.aimed?.question === question ? this.aimed.refs[this.aimed.picks.indexOf(option)]?.span : undefined;
  }

  answer(question: Question, moment: Moment): readonly number[] {
    const lists = this.lists.filter((list) => serves(list, question, this.moves)).sort(byPreference(question));
    const due = lists.filter((list) => list.span.line < moment.horizon);
    const given = question.kind === 'divide' ? this.divided(question) : this.draw(question, due);
    if (given && question.kind !== 'top') return given;
    if (question.fallback) return this.standIn(question, question.fallback, given ?? [], moment);

    const {
      answers: [first],
      complete,
    } = outcomesOf(question, 1);
    if (first && complete) return question.kind === 'target' ? this.standIn(question, first, [], moment) : first;
    if (complete) throw this.misfit(question, due) ?? noAnswerExists(question);
    const later = this.draw(
      question,
      lists.filter((list) => !due.includes(list)),
    );
    if (later) return later;
    const chosen =
      question.kind === 'target'
        ? this.draw(
            question,
            this.lists.filter((list) => this.choosesTarget(list, question)),
          )
        : undefined;
    if (chosen) return chosen;
    const misfit = this.misfit(question, due);
    if (misfit) throw misfit;
    if (first && moment.lenient) return first;
    throw choiceNeeded(question, this.moveOf(question), moment.span, this.labels);
  }

  /** Older wording does not say "target", so whoever reads it may well write that a player `chooses` the card. */
  private choosesTarget(list: AnswerList, question: Question): boolean {
    if (list.from !== 'chooses' || !list.answer.source || !serves(list, { ...question, kind: 'choice' }, this.moves)) return false;
    return this.match(question, this.open(list)).picks.length >= Math.max(1, question.min);
  }

  /** The refusal of an action that names a target, cost or mode that it had no use for. Ask once the action has been made. */
  surplusOf(line: number): Refused | undefined {
    for (const list of this.lists) {
      if (!('move' in list) || list.span.line !== line || list.from === 'choosing') continue;
      const { asked, rejected } = this.use(list);
      // What an effect takes as it resolves, such as Fusion Material, may be listed as paid.
      if (list.from === 'paying' && !asked && list.move.kind !== 'summon' && list.move.kind !== 'set') continue;
      const [index, ref] = this.left(list)[0] ?? [];
      if (index === undefined || !ref) continue;
      const question = rejected[index];
      return question ? notAnOption(question, ref) : surplus(list, ref, asked);
    }
    return undefined;
  }

  /** The refusal of a card that was offered to pay for its own ability, where a cost took something else. */
  ownOfferOf(line: number): Refused | undefined {
    for (const list of this.lists) {
      if (list.from !== 'paying' || list.span.line !== line) continue;
      const { rejected } = this.use(list);
      for (const [index, ref] of this.open(list)) {
        const question = rejected[index];
        if (question?.kind === 'cost' && ref.kind === 'card' && ref.key === actorOf(list.move)?.key) return notAnOption(question, ref);
      }
    }
    return undefined;
  }

  /** The first item of these lists that a question turned down and nothing else took. */
  turnedDown(lists = this.lists): Refused | undefined {
    for (const list of lists) {
      const { asked, rejected } = this.use(list);
      if (list.items.length === 0 && list.from !== 'declines' && !asked && rejected[0]) return compulsory(rejected[0], list);
      for (const [index, ref] of this.left(list)) {
        const question = this.use(list).rejected[index];
        if (question) return notAnOption(question, ref);
      }
    }
    return undefined;
  }

  /** The answers that nothing asked for, but for those of a spell or link that never got to ask. */
  unused(events: readonly GameEvent[]): Finding[] {
    return this.lists.flatMap((list) => {
      const ref = this.left(list)[0]?.[1];
      const spare = ref || (list.items.length === 0 && 'answer' in list && !this.wasAsked(list));
      return spare && !isOutlived(list, this.moves, events) ? [unusedChoice(list, ref)] : [];
    });
  }

  /** Counts a play's targets, costs and modes as used. They belong to text that is assumed to do nothing. */
  forgive(line: number): void {
    for (const list of this.lists) {
      if ('move' in list && list.span.line === line && list.from !== 'choosing')
        this.uses.set(list, { ...this.use(list), taken: [...list.items.keys()] });
    }
  }

  private moveOf(question: Question): Span | undefined {
    return this.moves.find((move) => move.span.line === question.line)?.span;
  }

  /** The language's own answer. One that only stands in for an order, a zone or targets is put on record, so that others can be tried. */
  private standIn(question: Question, fallback: readonly number[], given: readonly number[], moment: Moment): readonly number[] {
    if (!question.unstated && question.kind !== 'order' && question.kind !== 'target') return fallback;
    return this.silences.answer({
      key: `${moment.line}/${this.silent++}`,
      line: moment.line,
      question,
      answer: [...new Set([...given, ...fallback])],
      given: given.length,
      move: this.moveOf(question),
      after: moment.span,
    });
  }

  private use(list: AnswerList): Use {
    return this.uses.get(list) ?? UNUSED;
  }

  /** The items not yet used. A card that is not being cast may be listed as its own cost, which nobody asks about. */
  private left(list: AnswerList): [number, Ref][] {
    const self = list.from === 'paying' && list.move.kind !== 'cast' ? actorOf(list.move)?.key : undefined;
    return this.open(list).filter(([, ref]) => ref.kind !== 'card' || ref.key !== self);
  }

  private open(list: AnswerList): [number, Ref][] {
    const { taken } = this.use(list);
    return [...list.items.entries()].filter(([index]) => !taken.includes(index));
  }

  /** An item that was plainly meant for this question, but is not among its options. */
  private misfit(question: Question, lists: readonly AnswerList[]): Refused | undefined {
    const kinds = new Set(question.options.map((option) => option.kind));
    const ref = lists.flatMap((list) => this.left(list)).find(([, item]) => kinds.size === 0 || kinds.has(item.kind))?.[1];
    return ref && notAnOption(question, ref);
  }

  private draw(question: Question, lists: readonly AnswerList[]): readonly number[] | undefined {
    for (const list of lists) {
      const answer = this.drawFrom(question, list);
      const fault = answer && question.fault?.(answer);
      if (fault) throw wrongAnswer(question, list.span, fault);
      if (answer) return answer;
    }
    // A list that named this play's other targets, and no more, leaves an "up to" empty.
    const spent = (list: AnswerList): boolean => {
      const { asked } = this.use(list);
      return (
        asked?.kind === question.kind && ('move' in list || (asked.source?.id === question.source?.id && asked.prompt !== question.prompt))
      );
    };
    return question.kind === 'target' && question.min === 0 && lists.some(spent) ? [] : undefined;
  }

  private drawFrom(question: Question, list: AnswerList): readonly number[] | undefined {
    const use = this.use(list);
    if (list.items.length === 0) {
      if (use.asked || (question.kind === 'may' && list.from !== 'declines')) return undefined;
      if (question.min > 0 && question.kind !== 'may' && question.options.length > 0) {
        if (question.kind === 'target') throw tooFew(question, list, 0);
        // It may be meant for a later question, which can do without.
        this.uses.set(list, { ...use, rejected: { 0: question, ...use.rejected } });
        return undefined;
      }
      this.uses.set(list, { ...use, asked: question });
      return question.kind === 'may' ? [1] : [];
    }
    const open = this.open(list);
    if (open.length === 0) return undefined;
    const { picks, refs, taken, rejected } = this.match(question, open);
    if (question.kind === 'order' && picks.length < open.length) return undefined;
    const turnedDown = question.kind === 'may' ? {} : Object.fromEntries(rejected.map(([index]) => [index, question]));
    const drawn = picks.length > 0 || question.kind === 'target';
    this.uses.set(list, {
      taken: [...use.taken, ...taken],
      asked: drawn ? question : use.asked,
      rejected: { ...turnedDown, ...use.rejected },
    });
    if (!drawn) return undefined;

    const stray = rejected[0]?.[1];
    if (question.kind === 'order')
      return [...picks, ...(question.fallback ?? question.options.keys())].filter((index, at, all) => all.indexOf(index) === at);
    if (question.kind === 'top') {
      if (stray) throw notAnOption(question, stray);
      return picks;
    }
    if (question.kind === 'assign') {
      if (stray) throw notAnOption(question, stray);
      return amounts(question, picks, refs, list.span);
    }
    if (question.kind === 'target') this.aimed = { question, picks, refs };
    if (picks.length >= Math.min(question.min, question.kind === 'choice' ? question.options.length : Infinity)) return picks;
    throw stray ? notAnOption(question, stray) : tooFew(question, list, picks.length);
  }

  /** Takes the items that fit, in order. Targets follow the order of the text, so there the first misfit ends the run. */
  private match(
    question: Question,
    open: readonly [number, Ref][],
  ): { picks: number[]; refs: Ref[]; taken: number[]; rejected: [number, Ref][] } {
    const result: ReturnType<Script['match']> = { picks: [], refs: [], taken: [], rejected: [] };
    const most = question.kind === 'assign' || question.kind === 'order' ? Infinity : question.max;
    for (const [position, [index, ref]] of open.entries()) {
      if (result.picks.length >= most) break;
      const times =
        question.kind === 'order'
          ? Infinity
          : timesNamed(
              ref,
              open.slice(position, position + most - result.picks.length).map((item) => item[1]),
            );
      const option = fit(ref, question.options, result.picks, times);
      if (option === undefined) {
        result.rejected.push([index, ref]);
        if (question.kind === 'target') break;
        continue;
      }
      result.picks.push(option);
      result.refs.push(ref);
      result.taken.push(index);
    }
    return result;
  }

  private divided(question: Question): readonly number[] | undefined {
    const refs = this.aimed?.refs ?? [];
    const first = refs.find((ref) => ref.kind !== 'word' && ref.amount !== undefined);
    this.aimed = undefined;
    if (!first || refs.length !== question.options.length) return undefined;
    const answer = amounts(question, [...refs.keys()], refs, first.span);
    const fault = answer.includes(0)
      ? 'Each target must get at least 1. Put an amount after each, as in [Name] (1).'
      : question.fault?.(answer);
    if (fault) throw wrongAnswer(question, first.span, fault);
    return answer;
  }
}

function amounts(question: Question, picks: readonly number[], refs: readonly Ref[], at: Span): number[] {
  const shares = question.options.map((_, option) => {
    const ref = refs[picks.indexOf(option)];
    return ref && ref.kind !== 'word' ? (ref.amount ?? 0) : 0;
  });
  const total = shares.reduce((sum, share) => sum + share, 0);
  if (total === question.max) return shares;
  throw wrongAnswer(
    question,
    at,
    `These amounts add up to ${total}, but ${question.source?.name ?? 'it'} has ${question.max} to divide. Make them match.`,
  );
}
