import type { Step, Target } from '../../model';
import { type Setup, allOf, sequence } from '../build';
import { parsed } from '../parse';
import { type Sentence, speltIn, wholeText } from '../text/sentences';
import { type Token, standsAt } from '../text/tokens';
import type { Attempt } from './attempt';
import { type Head, NO_HEAD, readHead } from './head';
import { promoted, unsettledPick } from './old-targets';
import { activatesTooSoon, appliesTooSoon, readsDestroyed, readsOneOfMany, slipIn } from './slips';

const OFFERS_MODES = /^(?:you can )?activate (?:1 of (?:these|the following) effects|the appropriate effect)\b/;

const OFFERS = [
  [',', 'you', 'can'],
  [',', 'you', 'may'],
];
const RETIMES: ReadonlySet<string> = new Set('instead would also only activate negate when if treat treated use count'.split(' '));

const QUICK_MARK = ['(', 'quick', 'effect', ')'];

/** Drops the "(this is a Quick Effect)" that ends some older sentences; the kind of effect has already taken it in. */
function withoutQuickMark(tokens: readonly Token[]): readonly Token[] {
  return standsAt(tokens, tokens.length - 4, QUICK_MARK) ? tokens.slice(0, -4) : tokens;
}

/** Reads the sentences of one effect, or of one of its bullets, in order. */
export class BodyReader {
  head: Head = NO_HEAD;
  readonly costs: Step[] = [];
  readonly targets: Target[] = [];
  steps: Step[] = [];
  modes: Pick<Setup, 'modes' | 'eachOnce'> = {};
  eitherPlayer = false;
  /** Whether the grammar read the head, so that `head.trigger` can be trusted. */
  headRead = true;
  private begun = false;

  /** `fast`: a Quick Effect, or the activation of a card. */
  constructor(
    private readonly attempt: Attempt,
    private readonly fast: boolean,
    private readonly activation: boolean,
  ) {}

  read(sentences: readonly Sentence[]): void {
    for (let index = 0; index < sentences.length; index++) {
      const sentence = sentences[index] as Sentence;
      if (sentence.head || sentence.setup) this.punctuated(sentence);
      else if (OFFERS_MODES.test(sentence.text)) this.setup(sentence, sentence.tokens);
      else if (this.begun) this.continuation(sentence);
      else this.unpunctuated(sentence, sentences[index + 1]);
    }
    if (this.head.untimedBattle) this.timeBattle(sentences);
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
    this.steps = this.attempt.link(sequence(this.steps, sequels), sentence, sentence.tokens);
  }

  private checkSteps(sentences: readonly Sentence[]): void {
    const { attempt, steps } = this;
    if (steps.length === 0) return;
    const early = !this.fast && !attempt.box.modern && activatesTooSoon(this.head.trigger, steps);
    // In older wording a payment that comes first is a cost, whatever follows it.
    const pays = attempt.box.dated && steps[0]?.action.do === 'pay-lp';
    // On a card that only answers, "you can negate" is the choice to activate it, and no choice as it resolves.
    const declines = this.activation && steps[0]?.optional === true && steps[0].action.do === 'negate';
    const { dated, ageless } = attempt.box;
    const unsaid = dated || ageless ? (unsettledPick(steps, dated) ?? readsDestroyed(steps)) : undefined;
    const slip =
      early || pays || declines || appliesTooSoon(this.head.trigger, sentences) || readsOneOfMany(this.head.trigger, steps)
        ? steps[0]
        : (unsaid ?? slipIn(steps, wholeText(sentences, '. ')));
    const sentence = slip && sentences.findLast(({ start }) => start <= slip.at.start);
    const code = early ? 'battle-moment' : pays ? 'cost-or-effect' : unsaid ? 'target-or-not' : 'steps';
    if (sentence) attempt.doubt(code, sentence, slip.at);
    if (early) this.headRead = false;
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
    if (OFFERS_MODES.test(speltIn(sentence, rest))) return this.setup(sentence, rest);
    this.begun = true;
    const old = !attempt.box.modern && !sentence.setup && !parsed('Steps', speltIn(sentence, rest));
    if (old) return this.old(sentence, rest);
    this.steps = attempt.link(attempt.parse('Steps', sentence, rest) ?? [], sentence, rest);
    if (this.targets.length === 0 && attempt.box.dated) this.promoteTarget();
  }

  private setup(sentence: Sentence, tokens: readonly Token[]): void {
    const setup = this.attempt.parse('Setup', sentence, tokens);
    if (setup) this.take(setup, sentence, tokens);
  }

  private take({ items, modes, eachOnce, condition }: Setup, sentence: Sentence, tokens: readonly Token[]): void {
    const { attempt } = this;
    attempt.linker.role = 'cost';
    for (const item of attempt.link(items, sentence, tokens)) {
      if ('action' in item) this.costs.push(item);
      else this.targets.push(item);
    }
    attempt.linker.role = 'step';
    if (condition) this.head = { ...this.head, condition: allOf([this.head.condition, attempt.link(condition, sentence, tokens)]) };
    if (modes) this.modes = { modes, eachOnce: eachOnce && attempt.link({ at: eachOnce }, sentence, tokens).at };
  }

  private unpunctuated(sentence: Sentence, next: Sentence | undefined): void {
    const { attempt } = this;
    const tokens = withoutQuickMark(sentence.tokens);
    const plain = this.activation || sentence.bullet ? parsed('Steps', speltIn(sentence, tokens)) : undefined;
    if (!plain) return this.old(sentence, tokens);
    // Older Spells and Traps give their cost as a sentence of its own.
    const verb =
      plain.length === 1 && next && !attempt.box.modern && !/^(?:then|also|if|during your \d\w+)\b/.test(next.text)
        ? plain[0]?.action.do
        : undefined;
    if (verb === 'pay-lp' || verb === 'discard' || verb === 'tribute') return this.take({ items: plain }, sentence, tokens);
    if (
      (verb === 'send' || verb === 'banish' || (verb === 'to-deck' && attempt.box.dated && sentence.text.includes('from your gy'))) &&
      !sentence.text.includes('opponent')
    )
      attempt.doubt('cost-or-effect', sentence);
    this.begun = true;
    this.steps = attempt.link(plain, sentence, tokens);
    if (this.targets.length === 0 && attempt.box.dated && !sentence.bullet) this.promoteTarget();
  }

  private old(sentence: Sentence, tokens: readonly Token[]): void {
    const { attempt } = this;
    const effect = attempt.parse('OldEffect', sentence, tokens, ['Steps']);
    this.begun = !effect || effect.steps.length > 0;
    if (!effect) {
      if (this.head === NO_HEAD && !this.fast) this.headAlone(sentence, tokens);
      return void (this.headRead &&= this.head !== NO_HEAD);
    }
    if (effect.head.length > 0) {
      if (this.head !== NO_HEAD) attempt.doubt('two-effects', sentence);
      this.head = readHead(effect.head, tokens, sentence, attempt, this.fast);
    }
    this.eitherPlayer ||= effect.eitherPlayer === true;
    this.take(effect.setup, sentence, tokens);
    this.steps = attempt.link([...effect.steps], sentence, tokens);
    if (this.targets.length === 0 && attempt.box.dated) this.promoteTarget();
  }

  /** In "When X, you can Y", what the effect waits for is known though Y is not, unless Y has words that may change when or whether it is activated. */
  private headAlone(sentence: Sentence, tokens: readonly Token[]): void {
    const { attempt } = this;
    const comma = tokens.findIndex((_, index) => OFFERS.some((words) => standsAt(tokens, index, words)));
    if (tokens[0]?.text !== 'when' && tokens[0]?.text !== 'once') return;
    if (comma < 0 || tokens.slice(comma).some(({ text }) => RETIMES.has(text))) return;
    const opening = tokens.slice(0, comma);
    const items = parsed('Head', speltIn(sentence, opening));
    const faults = attempt.faults.length;
    const head = items && readHead(items, opening, sentence, attempt, false);
    // A condition beside the event would be lost with the rest.
    const sound =
      attempt.faults.splice(faults).length === 0 && head && (!head.trigger || (head.trigger.word === 'when' && !head.condition));
    if (sound) this.head = head;
  }

  /** In "If this card battles a monster, destroy it at the end of the Damage Step", the last words say when the trigger goes off. */
  private timeBattle([sentence]: readonly Sentence[]): void {
    const [only, ...more] = this.steps;
    const action = only?.action;
    if (only && action?.do === 'later' && more.length === 0 && ['damage-end', 'after-calculation'].includes(action.when.moment)) {
      this.head = { ...this.head, trigger: { word: 'at', at: only.at, happening: { on: 'moment', moment: action.when.moment } } };
      this.steps = [...action.steps];
    } else if (sentence) {
      this.headRead = false;
      this.attempt.doubt('battle-moment', sentence);
    }
  }

  private promoteTarget(): void {
    const found = this.steps[0] && promoted(this.steps[0]);
    if (!found) return;
    this.targets.push(...found.targets);
    this.attempt.linker.usedTargets.push(found.group);
    this.steps = this.steps.with(0, found.step);
  }
}
