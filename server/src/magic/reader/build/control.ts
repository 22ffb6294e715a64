import type { Range } from '../../../core/place';
import type { Amount, Condition, Cost, Duration, Selector, Step, Trigger } from '../../model';
import { type Draft, lazy } from '../draft';
import type { Mention } from '../mentions';
import { type Scope, YOU } from '../scope';
import { type Nested, amend, contains, flat, nested } from '../tree';
import { times } from './amounts';
import { untrue } from './conditions';

/** A verb gives one step or several, and lists of clauses nest. */
export type Steps = Nested<Step>;

export function stepsOf(scope: Scope, draft: Draft<Steps>): Step[] {
  return flat<Step>(scope.run<Steps>(draft));
}

export const clause = lazy(function (this: Scope, range: Range, draft: Draft<Steps>): Step[] {
  const outer = this.at;
  this.mentions.clause++;
  this.at = this.source.locate(range);
  const steps = stepsOf(this, draft);
  this.at = outer;
  return steps;
});

export const addressed = lazy(function (this: Scope, draft: Draft<Steps>): Step[] {
  return this.doing(this.addressee, undefined, draft);
});

const isNote = (note: string) => (node: Readonly<Record<string, unknown>>): boolean => node.is === 'noted' && node.note === note;

/** Runs steps for each of several; where they can be one simultaneous step, they are. */
function forEach(scope: Scope, of: Selector, as: string, steps: readonly Step[]): Step[] {
  const [only] = steps;
  const one = isNote(as);
  if (only && steps.length === 1) {
    const field = 'player' in only ? 'player' : 'source';
    const { [field]: doer, ...rest } = only as Readonly<Record<string, unknown>>;
    if (only.do !== 'may' && only.do !== 'either' && doer && one(doer as Record<string, unknown>) && !contains(rest, one)) return [Object.assign(only, { [field]: of })];
    const rounds: Amount = { amount: 'count', of };
    if (only.do === 'create' && 'copyOf' in only.token && one(only.token.copyOf) && !contains({ ...only, token: null }, one)) {
      amend(only.token, { copyOf: of });
      return [only];
    }
    if ((only.do === 'create' || only.do === 'counters') && !contains(only, (node) => one(node) || node.is === 'choice')) return [amend(only, { count: times(only.count, rounds) })];
    if ('amount' in only && ['damage', 'draw', 'gain-life', 'lose-life'].includes(only.do) && !contains(only, one)) return [amend(only, { amount: times(only.amount, rounds) })];
    if (of.is === 'players' && (only.do === 'sacrifice' || only.do === 'discard' || (only.do === 'move' && only.to !== 'field'))) {
      const by = (player: Selector): Selector => JSON.parse(JSON.stringify(only.what, (_key, node) => (node && one(node) ? player : node)));
      return [Object.assign(only, { what: { is: 'union', of: [by(YOU), by({ is: 'opponent' })] } }, only.do === 'sacrifice' && { player: of })];
    }
  }
  // One at a time, permanents would not see each other arrive.
  const arrives = (step: Step): boolean => step.do === 'move' && step.to === 'field' && !scope.mentions.about(step.what)?.nouns.includes('land');
  if (nested(steps).some(arrives)) scope.unclear();
  // A note inside a loop holds only its last round, so nothing after the loop may refer to one.
  scope.mentions.forget(steps);
  return [scope.step({ do: 'each', of, as, steps })];
}

/** Builds steps with a name for one of several at a time. */
function looping(scope: Scope, of: Selector, make: (one: Selector) => Step[]): Step[] {
  const as = scope.newNote();
  const traits = scope.mentions.about(of) ?? { kind: 'player', nouns: [] };
  const one = scope.mentions.name({ is: 'noted', note: as }, { ...traits, plural: false });
  const steps = make(one);
  scope.mentions.list = scope.mentions.list.filter((mention) => mention !== scope.mentions.mentionOf(one));
  return forEach(scope, of, as, steps);
}

export const byPlayer = lazy(function (this: Scope, who: Draft<Selector>, verbs: Draft<Steps>): Step[] {
  const player = this.run(who);
  const act = (actor: Selector): Step[] => this.doing(actor, undefined, verbs);
  if (this.kind === 'standing' || (player.is !== 'players' && player.is !== 'union' && !this.mentions.about(player)?.plural)) return act(player);
  return looping(this, player, act);
});

export const byObject = lazy(function (this: Scope, what: Draft<Selector>, predicates: Draft<Steps>): Step[] {
  const subject = this.run(what);
  if (subject.is === 'choice') this.unclear();
  return this.doing(YOU, subject, predicates);
});

/** A verb such as "deals", which each of several subjects does for itself. */
export const severally = lazy(function (this: Scope, verb: Draft<Steps>): Step[] {
  const { subject } = this;
  if (!subject || (subject.is !== 'all' && !this.mentions.about(subject)?.plural)) return stepsOf(this, verb);
  return looping(this, subject, (one) => this.having({ subject: one }, () => stepsOf(this, verb)));
});

export const forEachOf = lazy(function (this: Scope, what: Draft<Selector>, draft: Draft<Steps>): Step[] {
  const targets = this.targets.length;
  const steps = looping(this, this.run(what), () => stepsOf(this, draft));
  return this.targets.length > targets ? this.unclear() : steps;
});

export const may = lazy(function (this: Scope, draft: Draft<Steps>): Step {
  const steps = this.mentions.branch(() => stepsOf(this, draft));
  const [first] = steps;
  // A card that may or may not have moved cannot be checked for whether the step is possible.
  if (first && first.do !== 'cast' && 'what' in first && first.what.is === 'union' && this.mentions.mentionOf(first.what)) this.unclear();
  // In "you may draw a card if…", the condition comes before the choice.
  if (first?.do === 'if' && steps.length === 1) return amend(first, { then: [this.step({ do: 'may', player: this.actor, steps: first.then })] });
  return first?.do === 'later' || first?.do === 'may' ? this.unclear() : this.step({ do: 'may', player: this.actor, steps });
});

const isPaid = (condition: Condition): boolean => condition.if === 'compare' && typeof condition.left === 'object' && condition.left.amount === 'paid';

/** Targets that only a kicked spell needs are chosen only then (702.33g). */
function targetsOnlyIf(scope: Scope, from: number, condition: Condition): void {
  if (scope.kind === 'spell' && isPaid(condition)) for (const target of scope.targets.slice(from)) amend(target, { onlyIf: condition });
}

function opened(scope: Scope, since: number, step: Step): Step {
  scope.mentions.opened.set(step, since);
  return step;
}

export const ifThen = lazy(function (this: Scope, test: Draft<Condition>, draft: Draft<Steps>): Step {
  // In "If it's a land, create a token. If it's not, …", "it" is the same both times.
  const previous = this.passage.last?.steps.at(-1);
  const asked = previous?.do === 'if' && previous.condition.if === 'matches' && this.mentions.mentionOf(previous.condition.who);
  if (asked) this.mentions.raise(asked);
  const condition = this.run(test);
  const targets = this.targets.length;
  const declined = condition.if === 'not' && condition.of.if === 'did' ? condition.of.note : undefined;
  const skipped = declined === undefined ? [] : this.steps.filter((step) => step.note === declined && (step.do === 'may' || step.do === 'cast'));
  // What the "you do" did has certainly happened in here.
  const done = condition.if === 'did' ? this.steps.find((step) => step.note === condition.note) : undefined;
  const sure = (done?.do === 'may' ? done.steps : done ? [done] : []).filter((step) => this.mentions.unsure.has(step));
  const since = this.mentions.clock;
  for (const step of sure) this.mentions.unsure.delete(step);
  const then = this.mentions.branch(() => stepsOf(this, draft), skipped);
  for (const step of sure) this.mentions.unsure.add(step);
  targetsOnlyIf(this, targets, condition);
  return then.length === 0 ? this.unclear() : opened(this, since, this.step({ do: 'if', condition, then }));
});

/** The condition comes after the steps in the text, but is asked before them. */
export const thenIf = lazy(function (this: Scope, draft: Draft<Steps>, test: Draft<Condition>): Step {
  const then = this.mentions.branch(() => stepsOf(this, draft));
  const subject = then.length === 1 && then[0]?.do === 'apply' && this.kind === 'standing' ? then[0].to : undefined;
  if (subject?.is === 'all' && / (as|if|unless) (it|they|its) /.test(this.source.text)) this.unclear();
  // It cannot ask about what the steps themselves turn up.
  const { list, deeds } = this.mentions;
  this.mentions.forget(then);
  const condition = this.run(test);
  Object.assign(this.mentions, { list, deeds });
  return this.step({ do: 'if', condition, then });
});

/** "As long as" switches a static ability on and off; in a spell or on the stack it would be a duration. */
export function standing(this: Scope, condition: Condition): Condition {
  return this.kind === 'standing' || (this.kind === 'spell' && /(can't be countered|to cast|had flash)/.test(this.source.text)) ? condition : this.unclear();
}

export const unlessPlayer = lazy(function (this: Scope, draft: Draft<Steps>, who: Draft<Selector>, payment: Draft<Steps>): Step[] {
  const then = this.mentions.branch(() => stepsOf(this, draft));
  const player = this.run(who);
  if (player.is === 'players') this.unclear();
  this.mentions.clause++;
  const offer = this.having({ actor: player, subject: undefined }, () => may.call(this, payment));
  return [offer, this.step({ do: 'if', condition: untrue({ if: 'did', note: this.noteOf(offer) }), then })];
});

export function pay(this: Scope, costs: readonly Cost[]): Step {
  if (costs.some((cost) => cost.pay === 'mana' && cost.mana.includes('X'))) this.unclear();
  return this.step({ do: 'pay', player: this.actor, costs });
}

export const lasting = lazy(function (this: Scope, duration: Draft<Duration>, draft: Draft<Steps>): Step[] {
  const before = this.steps.length;
  const steps = this.having({ duration: this.run(duration) }, () => stepsOf(this, draft));
  return this.steps.slice(before).some((step) => step.do === 'apply' || (step.do === 'later' && step.repeats)) ? steps : this.unclear();
});

export const otherwise = lazy(function (this: Scope, draft: Draft<Steps>): Step[] {
  const previous = this.passage.last?.steps.at(-1);
  if (previous?.do !== 'if' || previous.else || previous.then.at(-1)?.do === 'may') return this.unclear();
  this.mentions.forget(previous.then);
  opened(this, this.mentions.clock, previous);
  amend(previous, { else: this.mentions.branch(() => stepsOf(this, draft), previous.then) });
  return [];
});

/** "If…, do this instead" takes the place of the previous sentence, or of its one step of the same kind. */
export const instead = lazy(function (this: Scope, test: Draft<Condition>, draft: Draft<Steps>, conditionFirst: boolean): Step[] {
  const last = this.passage.last ?? this.unclear();
  const undone = nested(last.steps);
  this.mentions.doubt(undone);
  this.mentions.forget(last.steps);
  const targets = this.targets.length;
  const early = conditionFirst ? this.run(test) : undefined;
  const then = this.mentions.branch(() => stepsOf(this, draft), last.steps);
  const condition = early ?? this.run(test);
  this.mentions.forget(then);
  const alike = last.steps.filter((step) => step.do === then[0]?.do);
  const whole = last.steps.length === 1 || (last.steps.length === then.length && then.length > 1) || (then.length === 1 && last.steps[0]?.do === 'may' && last.steps[1]?.do === 'if');
  const replaced = whole ? last.steps : then.length === 1 && alike.length === 1 ? alike : this.unclear();
  const asksOfReplaced = undone.some((step) => step.note && contains(condition, (node) => node.note === step.note));
  if (this.targets.length > targets || asksOfReplaced || (replaced.length === 1 && replaced[0]?.do === 'if' && !replaced[0].else)) this.unclear();
  const step = this.step({ do: 'if', condition, then, else: replaced });
  const { steps } = this.passage;
  if (last.extended || !steps.includes(replaced[0] ?? step)) this.unclear();
  steps.splice(steps.indexOf(replaced[0] ?? step), replaced.length, step);
  this.passage.last = { ...last, steps: [step] };
  return [];
});

/** "…, where X is…". The value is worked out once, before the first step that needs it. */
export const whereX = lazy(function (this: Scope, draft: Draft<Steps>, definition: Draft<Amount>, end: number): Step[] {
  const placeholder = { amount: 'sum', of: [] as Amount[] } as const;
  const uses = (node: unknown): boolean => contains(node, (each) => each === placeholder);
  this.x = placeholder;
  const [targets, before] = [this.targets.length, this.steps.length];
  const steps = stepsOf(this, draft);
  this.x = undefined;
  const last = this.steps.slice(before).findLast(uses);
  const doer = this.steps.slice(before).findLast((step) => step.do === 'damage' || step.do === 'apply');
  const subject = doer?.do === 'damage' ? doer.source : doer?.do === 'apply' ? doer.to : undefined;
  if (subject?.is === 'all' && / its /.test(this.source.text)) this.unclear();
  const value = this.having({ subject }, () => this.run(definition));
  if (!last && !uses(this.targets)) this.unclear();
  this.x = placeholder;
  const once = this.kind === 'standing' || (steps.filter(uses).length <= 1 && !/\bx\b/.test(this.source.text.slice(end)));
  if (once || uses(this.targets.slice(targets))) {
    placeholder.of.push(value);
    return steps;
  }
  const counting = this.step({ do: 'count', amount: value });
  placeholder.of.push({ amount: 'noted', note: this.noteOf(counting) });
  return steps.toSpliced(steps.findIndex(uses), 0, counting);
});

/** A delayed trigger. With `ownTargets`, its targets are chosen when it triggers rather than now. */
export const later = lazy(function (this: Scope, when: Draft<Trigger>, draft: Draft<Steps>, span: 'next' | 'once' | 'this-turn' | 'each-time', ownTargets: boolean): Step[] {
  const { mentions } = this;
  const eventAmount = span === 'next' ? this.eventAmount : undefined;
  // An event of its own takes the place of the one that set this ability off.
  if (span !== 'next') mentions.list = mentions.list.filter((mention) => mentions.origin(mention)?.is !== 'event');
  return this.having({ trigger: this.trigger, eventAmount, duration: undefined, x: this.x }, () => {
    const since = mentions.clock;
    const trigger = this.run(when);
    const make = (): Step[] => mentions.branch(() => stepsOf(this, draft));
    const body = ownTargets ? this.body(make) : { targets: [], steps: make() };
    const thisTurn = span === 'this-turn' || span === 'each-time';
    return [opened(this, since, this.step({ do: 'later', trigger, ...(thisTurn && { thisTurn }), ...(span === 'each-time' && { repeats: true }), body }))];
  });
});

export const reflexive = lazy(function (this: Scope, test: Draft<Condition>, rest: Draft<readonly Step[]>): Step {
  const condition = this.run(test);
  const body = this.body(() => this.run<readonly Step[]>(rest));
  return this.step({ do: 'if', condition, then: [this.step({ do: 'reflexive', body })] });
});

/** The steps under the previous sentence's "if" or delay, when this sentence goes on about something that only they brought up. */
function continued(scope: Scope, previous: Step | undefined, steps: readonly Step[]): Step[] | undefined {
  const { mentions } = scope;
  const branch = previous?.do === 'if' ? (previous.else ?? previous.then) : previous?.do === 'later' ? previous.body.steps : undefined;
  const since = previous && mentions.opened.get(previous);
  if (!branch || since === undefined) return undefined;
  const until = scope.passage.last?.until ?? since;
  const inside = nested(branch);
  // "It gains haste" is about the card once it is back, and "you may play it" about the card once it is exiled.
  const plays = contains(steps, (node) => node.change === 'playable' || node.do === 'cast');
  const movedThere = ({ forms }: Mention): boolean => forms.some(({ by, zone }) => (zone === 'field' || plays) && inside.some((step) => step === by));
  const follows = previous?.do === 'later' || steps[0]?.do !== 'if';
  if (!mentions.touched.some((mention) => (mention.born >= since && mention.born < until) || (follows && movedThere(mention)))) return undefined;
  return continued(scope, branch.at(-1), steps) ?? (branch as Step[]);
}

function addSentence(scope: Scope, draft: Draft<Steps>, opensWithThen: boolean): void {
  const { passage, mentions } = scope;
  const [first, targets] = [scope.steps.length, scope.targets.length];
  mentions.touched = [];
  mentions.clause++;
  const steps = stepsOf(scope, draft);
  const built = scope.steps.slice(first);
  // In "A gets +1/+1 and B gets -1/-1 until end of turn", the duration may or may not reach back.
  const open = built.findIndex((step) => scope.open.has(step));
  if (open >= 0 && built.slice(open).some((step) => step.do === 'apply' && !scope.open.has(step))) scope.unclear();
  const { last } = passage;
  if (steps.length === 0 && last) last.until = mentions.clock;
  if (steps.length === 0) return;
  const previous = last?.steps.at(-1);
  const asksIfDone = steps[0]?.do === 'if' && contains(steps[0].condition, (node) => node.if === 'did');
  const branch = asksIfDone ? undefined : continued(scope, previous, steps);
  if (previous?.do === 'later' && (branch ? scope.targets.length > targets : asksIfDone)) scope.unclear();
  if (branch && last) {
    branch.push(...steps);
    mentions.doubt(built);
    last.until = mentions.clock;
    last.extended = true;
    return;
  }
  // After "If you do, …", a "Then…" may or may not depend on it too.
  if (opensWithThen && previous?.do === 'if' && previous.condition.if === 'did') scope.unclear();
  passage.steps.push(...steps);
  passage.last = { steps, until: mentions.clock };
}

/** Adds sentences to the passage, and gives all its steps. */
export const sentences = lazy(function (this: Scope, list: readonly (readonly [Range, Draft<Steps>])[]): readonly Step[] {
  for (const [range, draft] of list) {
    const outer = this.at;
    this.at = this.source.locate(range);
    addSentence(this, draft, this.source.text.startsWith('then ', range.start));
    this.at = outer;
  }
  return this.passage.steps;
});

export const modal = lazy(function (
  this: Scope, [min, max]: readonly [number, number | null], options: readonly (readonly [Range, Draft<readonly Step[]>, Draft<readonly Cost[]>?])[],
): readonly Step[] {
  if (this.modes || this.passage.steps.length > 0 || this.kind === 'standing' || options.length < Math.max(2, min)) this.unclear();
  const { mentions } = this;
  const known = mentions.list;
  const built = options.map(([range, draft, costs]) => {
    mentions.list = known.map((mention) => ({ ...mention, forms: [...mention.forms] }));
    const [steps, deeds] = [this.steps.length, mentions.deeds.length];
    const body = this.having({ x: this.x }, () => this.body(() => this.run<readonly Step[]>(draft)));
    this.steps.length = steps;
    mentions.deeds.length = deeds;
    return { at: this.source.locate(range), ...body, ...(costs && { costs: this.run<readonly Cost[]>(costs) }) };
  });
  mentions.list = known;
  this.modes = { min, max: max ?? built.length, options: built };
  return this.passage.steps;
});

/** "Draw a card or gain 2 life": each option is named by its verb. */
export const eitherOf = lazy(function (this: Scope, options: readonly (readonly [string, Draft<Steps>])[]): Step {
  const labels = options.map(([text]) => text.slice(0, text.indexOf(' ')).replace(/s$/, ''));
  if (new Set(labels).size < labels.length) this.unclear();
  const built = options.map(([, draft], index) => ({ label: labels[index] ?? '', steps: this.mentions.branch(() => stepsOf(this, draft)) }));
  return this.step({ do: 'either', player: this.actor, options: built });
});

/** "Until end of turn, whenever…". */
export const whileLasting = lazy(function (this: Scope, when: Draft<Trigger>, draft: Draft<Steps>): Step[] {
  return this.duration?.until === 'end-of-turn' ? later.call(this, when, draft, 'each-time', true) : this.unclear();
});
