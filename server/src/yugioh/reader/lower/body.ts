import type { Range } from '../../../core/place';
import type { Body, Condition, Limit, Step, Target } from '../../model';
import type { Unsettled } from '../bind/discourse';
import { type Setup, allOf, sequence } from '../syntax/nodes';
import { numberOf } from '../syntax/nodes/amounts';
import { includesSelf } from '../syntax/nodes/cards';
import { compare } from '../syntax/nodes/conditions';
import { among, inArea } from '../syntax/nodes/filters';
import { treeOf } from '../syntax/parse';
import { type Sentence, withoutQuickMark } from '../syntax/sentences';
import { beforeOffer, isStrayThey, leansBack, offersModes, opensWithThisCard, withAmendments } from '../syntax/skim';
import { type Token } from '../syntax/tokens';
import { isPayment, mayBeCost } from '../validate/costs';
import { findStep, idleTarget, misplacedTarget } from '../validate/effect';
import { doubtInSteps, outOfReach } from '../validate/steps';
import type { Attempt } from './attempt';
import { type Head, NO_HEAD, readHead } from './head';
import { levelledCosts, levelledTargets } from './levels';
import { timedByLastWords } from './old-moments';
import { promoted } from './old-targets';
import { matchedCounts } from './matching';

/** Reads the sentences of one effect, or of one of its bullets, in order. */
export class BodyReader {
  head: Head = NO_HEAD;
  readonly costs: Step[] = [];
  readonly targets: Target[] = [];
  steps: Step[] = [];
  modes: Pick<Setup, 'modes' | 'eachOnce' | 'basis'> = {};
  /** Adds to a bullet's steps what the words before the bullets say of them all. */
  close: ((steps: readonly Step[]) => Step[]) | undefined;
  eitherPlayer = false;
  /** Whether the grammar read the head, so that `head.trigger` can be trusted. */
  headRead = true;
  /** It reads a bullet that is chosen as the effect is activated. */
  isMode = false;
  private begun = false;

  /** `fast`: a Quick Effect, or the activation of a card. */
  constructor(
    private readonly attempt: Attempt,
    readonly fast: boolean,
    private readonly activation: boolean,
  ) {}

  read(written: readonly Sentence[]): void {
    const sentences = withAmendments(written);
    for (let index = 0; index < sentences.length; index++) {
      const sentence = sentences[index] as Sentence;
      if (sentence.head || sentence.setup) this.punctuated(sentence);
      else if (offersModes(sentence, sentence.tokens)) this.setup(sentence, sentence.tokens);
      else if (this.begun) this.continuation(sentence);
      else this.unpunctuated(sentence, sentences[index + 1]);
    }
    if (this.head.untimedBattle && sentences[0]) {
      this.headRead = false;
      this.attempt.doubt('battle-moment', sentences[0]);
    }
    this.steps = matchedCounts(this.steps);
    this.checkSteps(sentences);
    // An older "and" is what cards now call "and if you do".
    if (this.attempt.box.dated)
      this.steps = this.steps.map((step) =>
        step.joined?.by === 'and' ? { ...step, joined: { ...step.joined, by: 'and-if-you-do' } } : step,
      );
  }

  /** A further sentence of the effect. */
  continuation(sentence: Sentence): void {
    const sequels = this.attempt.parse('Continuation', sentence, withoutQuickMark(sentence.tokens));
    if (!sequels) return;
    this.steps = this.attempt.bind(sequence(this.steps, sequels), sentence, sentence.tokens);
  }

  private doubt({ code, words }: Unsettled, sentences: readonly Sentence[]): void {
    const sentence = sentences.findLast(({ start }) => start <= words.start) ?? sentences[0];
    if (sentence) this.attempt.doubt(code, sentence, words);
  }

  private checkSteps(sentences: readonly Sentence[]): void {
    const { attempt, steps } = this;
    const misplaced = outOfReach([...this.costs, ...steps]);
    if (misplaced) this.doubt({ code: 'out-of-reach', words: misplaced.at }, sentences);
    if (steps.length === 0) return;
    const stray = findStep(steps, ({ actor, at }) => actor === 'opponent' && isStrayThey(sentences, at.start));
    if (stray) this.doubt({ code: 'each-player', words: stray.at }, sentences);
    const { fast, activation } = this;
    const found = doubtInSteps(steps, {
      trigger: this.head.trigger,
      condition: this.head.condition,
      notes: attempt.binder.notes,
      afterComma: attempt.binder.afterComma,
      isPaid: this.costs.length > 0 || sentences.some(({ setup }) => setup),
      fast,
      activation,
      box: attempt.box,
    });
    if (found) this.doubt(found, sentences);
    if (found?.code === 'battle-moment') this.headRead = false;
  }

  private punctuated(sentence: Sentence): void {
    const { attempt } = this;
    if (this.begun || (sentence.head && this.head !== NO_HEAD)) attempt.doubt('two-effects', sentence);
    if (sentence.head) {
      const items = attempt.parse('Head', sentence, sentence.head);
      const faults = attempt.faults.length;
      if (items) this.head = readHead(items, sentence.head, sentence, attempt, this.fast);
      this.headRead = items !== undefined && attempt.faults.length === faults;
    }
    if (sentence.setup) this.setup(sentence, sentence.setup);
    const rest = withoutQuickMark(sentence.rest);
    if (rest.length === 0) return;
    if (offersModes(sentence, rest)) return this.setup(sentence, rest);
    this.begun = true;
    const old = !attempt.box.modern && !sentence.setup && !treeOf('Steps', sentence, rest);
    if (old) return this.old(sentence, rest);
    this.steps = attempt.bind(attempt.parse('Steps', sentence, rest) ?? [], sentence, rest);
    if (this.targets.length === 0 && attempt.box.dated) this.promoteTarget();
  }

  setup(sentence: Sentence, tokens: readonly Token[], as: 'Setup' | 'LabelCost' = 'Setup'): void {
    const setup = this.attempt.parse(as, sentence, tokens);
    if (setup) this.take(setup, sentence, tokens);
  }

  private take({ items, modes, basis, eachOnce, condition, closing, limit }: Setup, sentence: Sentence, tokens: readonly Token[]): void {
    const { attempt } = this;
    attempt.binder.role = 'cost';
    for (const item of attempt.bind(items, sentence, tokens)) {
      if ('action' in item) this.costs.push(item);
      else this.targets.push(item);
    }
    attempt.binder.role = 'step';
    if (condition) this.head = { ...this.head, condition: allOf([this.head.condition, attempt.bind(condition, sentence, tokens)]) };
    if (limit) this.head = { ...this.head, limits: [...this.head.limits, attempt.bind(limit, sentence, tokens)] };
    if (closing) this.close = (steps) => attempt.bind(closing(steps), sentence, tokens);
    if (modes) this.modes = { modes, basis, eachOnce: eachOnce && attempt.bind({ at: eachOnce }, sentence, tokens).at };
  }

  private unpunctuated(sentence: Sentence, next: Sentence | undefined): void {
    const { attempt } = this;
    const tokens = withoutQuickMark(sentence.tokens);
    const plain = this.activation || sentence.bullet || this.targets.length > 0 ? treeOf('Steps', sentence, tokens) : undefined;
    if (!plain) return this.old(sentence, tokens);
    // Older Spells and Traps give their cost as a sentence of its own.
    const action = plain.length === 1 && next && !attempt.box.modern && !leansBack(next) ? plain[0]?.action : undefined;
    if (action && isPayment(action)) return this.take({ items: plain }, sentence, tokens);
    if (action && mayBeCost(action, attempt.box)) attempt.doubt('cost-or-effect', sentence);
    this.begun = true;
    this.steps = attempt.bind(plain, sentence, tokens);
    if (this.targets.length === 0 && attempt.box.dated && (!sentence.bullet || this.isMode)) this.promoteTarget();
  }

  private old(sentence: Sentence, tokens: readonly Token[]): void {
    const { attempt } = this;
    const written = attempt.parse('OldEffect', sentence, tokens, ['Steps']);
    const effect = written && !this.fast ? timedByLastWords(written) : written;
    this.begun = !effect || effect.steps.length > 0;
    if (!effect) {
      if (this.head === NO_HEAD && !this.fast) this.headAlone(sentence, tokens);
      return void (this.headRead &&= this.head !== NO_HEAD);
    }
    // The head is bound first, though it may stand last, where "it" can mean the sentence's subject.
    if (opensWithThisCard(sentence)) attempt.binder.opensOnItself();
    if (effect.head.length > 0) {
      const [before, faults] = [this.head, attempt.faults.length];
      const head = readHead(effect.head, tokens, sentence, attempt, this.fast);
      this.headRead &&= attempt.faults.length === faults;
      // "Activate only while X. Negate the activation of Y" says when in two parts.
      const goesOn = this.activation && !before.trigger && before.limits.length === 0 && this.steps.length === 0;
      if (before !== NO_HEAD && !goesOn) attempt.doubt('two-effects', sentence);
      this.head = before.condition ? { ...head, condition: allOf([before.condition, head.condition]) } : head;
    }
    this.eitherPlayer ||= effect.eitherPlayer === true;
    this.take(effect.setup, sentence, tokens);
    this.steps = attempt.bind([...effect.steps], sentence, tokens);
    if (this.targets.length === 0 && attempt.box.dated) this.promoteTarget();
  }

  /** In "When X, you can Y", what the effect waits for is known though Y is not. */
  private headAlone(sentence: Sentence, tokens: readonly Token[]): void {
    const { attempt } = this;
    const opening = beforeOffer(tokens);
    if (!opening) return;
    const items = treeOf('Head', sentence, opening);
    const faults = attempt.faults.length;
    const head = items && readHead(items, opening, sentence, attempt, false);
    // A condition beside the event would be lost with the rest.
    const sound =
      attempt.faults.splice(faults).length === 0 && head && (!head.trigger || (head.trigger.word === 'when' && !head.condition));
    if (sound) this.head = head;
  }

  /** The "You can" of the first step is then the choice of whether to target. */
  leaveTargetsOpen(): void {
    const [first] = this.steps;
    if (this.targets.length === 0) return;
    for (const [index, target] of this.targets.entries())
      if ('min' in target.cards) this.targets[index] = { ...target, cards: { ...target.cards, min: 0 } };
    if (first) this.steps = this.steps.with(0, { ...first, optional: undefined });
  }

  /** "When this card is activated: You can target …": the card can be activated without a target, and then does nothing more. */
  offerTarget(): void {
    const [first] = this.steps;
    this.leaveTargetsOpen();
    if (!first) return;
    const action = { do: 'if', condition: compare(numberOf(among({ ref: 'target' })), '>=', 1), then: this.steps, otherwise: [] } as const;
    this.steps = [{ id: (this.attempt.box.card.steps += 1), at: first.at, action }];
  }

  private promoteTarget(): void {
    const found = this.steps[0] && promoted(this.steps[0]);
    if (!found) return;
    this.targets.push(...found.targets);
    this.attempt.binder.usedTargets.push(found.group);
    this.steps = this.steps.with(0, found.step);
  }
}

export function bodyOf(reader: BodyReader, at: Range, key: string, extra: Condition | undefined): Body {
  const conditions = [reader.head.condition, extra].filter((condition) => condition !== undefined);
  // "(max. 1)": not while it holds a monster already.
  if (reader.steps.some((step) => step.remember))
    conditions.push(compare(numberOf([...among({ ref: 'remembered' }), ...inArea(['spell-trap'])]), '=', 0));
  return {
    at,
    condition: conditions.length > 0 ? allOf(conditions) : undefined,
    limits: reader.head.limits.map((limit): Limit => ({
      ...limit,
      key: `${key} ${limit.per}`,
      outlastsSetting: reader.steps.some(setsSelf) || undefined,
    })),
    costs: levelledCosts(reader.costs, reader.steps),
    targets: levelledTargets(reader.targets, reader.steps),
    steps: reader.steps,
  };
}

const setsSelf = ({ action }: Step): boolean => action.do === 'position' && action.to === 'face-down' && includesSelf(action.cards);

export function checkTargets(attempt: Attempt, sentence: Sentence, { targets, steps }: BodyReader, first: number): void {
  const idle = idleTarget(targets, attempt.binder.usedTargets, first);
  if (idle) attempt.doubt('unused-target', sentence, idle.at);
  const misplaced = misplacedTarget(targets, steps, first);
  if (misplaced) attempt.doubt('no-place', sentence, misplaced.at);
}
