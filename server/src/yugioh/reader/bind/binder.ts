import type { Range } from '../../../core/place';
import {
  type Ability,
  type Action,
  type Cards,
  type Condition,
  type Duration,
  type Filter,
  type Happening,
  holdsRef,
  type Intent,
  type MoreMaterials,
  type Quality,
  type Ref,
  type Reflex,
  type Standing,
  type Step,
  type Target,
} from '../../model';
import {
  type Basis,
  filterOf,
  type Hint,
  hintOf,
  includesSelf,
  isSelf,
  joined,
  type Mention,
  SELF,
  speaksOfBattle,
  sticks,
} from '../syntax/nodes';
import { allOf, during, matches } from '../syntax/nodes/conditions';
import { awaitsNewcomers, datedAction } from '../syntax/nodes/durations';
import { located, rangeOf, type Token, unmasked } from '../syntax/tokens';
import { doubtInSubject } from '../validate/subjects';
import { Discourse, type Node } from './discourse';
import { besideThisCard, describe, inSomeBranch, mentionAfter, mentionedBy, movesCards, THIS_CARD } from './mentions';
import {
  afterChoice,
  asMeant,
  becomesMonster,
  cameFromField,
  canNegate,
  type Comparing,
  type Count,
  countedBy,
  countOf,
  describeAmong,
  equipsOf,
  isDeclared,
  materialsFrom,
  mayBeOneOfEach,
  mayBeOneSide,
  namesOneTwice,
  oneOfSeveral,
  picksFromOne,
  speaksOfTheirs,
} from './context';

const isObject = (value: unknown): value is Node => typeof value === 'object' && value !== null;

/** The commonest traits hold no name, range or reference, so cards can share them. */
const isSettled = ({ is }: Node): boolean => is === 'in' || is === 'kind' || is === 'face-up' || is === 'race' || is === 'attribute';

/**
 * Turns the trees of one ability, given in the order written, into model: it copies them, numbers the steps, moves each range to
 * where the words stand in the card, and settles every hint. What cannot be settled is noted in `doubt`.
 */
export class Binder extends Discourse {
  /** Reads the bullets that "apply 1 of these effects" or "any of these effects" stands for. */
  listed:
    | { steps(basis: Basis | undefined, lent?: true): (() => Step[])[]; intents(): Intent[]; abilities(asEquip: boolean): Ability[] }
    | undefined;
  /** The ability is used during a battle. */
  inBattle = false;
  /** The steps that only a comma leads to. */
  readonly afterComma: number[] = [];

  /** How long the bullets being read last. */
  private span: Duration | undefined;
  private openCards: Cards | undefined;
  /** The latest comparison of two amounts that are both worked out. */
  private comparison: Comparing | undefined;

  /** While a step is bound: the choices that its words call for. Afterwards: the choice that goes before each such step. */
  private choices: Step[] | undefined;
  private readonly choiceBefore = new Map<unknown, Step>();

  bind<T>(parse: T, tokens: readonly Token[]): T {
    const { tokens: outer, here } = this;
    this.tokens = tokens;
    this.named = [];
    this.here = rangeOf(tokens);
    const bound = this.copy(parse, '', undefined) as T;
    this.tokens = outer;
    this.here = here;
    return bound;
  }

  private fields(node: Node): Node {
    const copy: Node = {};
    for (const key in node) {
      const value = node[key];
      if (key === 'hint' || value === undefined) continue;
      if (!isObject(value)) copy[key] = typeof value === 'string' ? unmasked(value, this.card.names) : value;
      else copy[key] = key === 'at' ? located(this.tokens, value as unknown as Range) : this.copy(value, key, node);
    }
    return copy;
  }

  private items(list: readonly unknown[], key: string, parent: Node | undefined): unknown[] {
    const copy = list.slice();
    for (let index = 0; index < copy.length; index++) {
      copy[index] = this.copy(copy[index], key, parent);
      const choice = this.choiceBefore.size > 0 && this.choiceBefore.get(copy[index]);
      if (choice) copy.splice(index, 1, ...afterChoice(choice, copy[index++] as Step));
    }
    return copy;
  }

  protected copy(value: unknown, key: string, parent: Node | undefined): unknown {
    if (!isObject(value)) return typeof value === 'string' ? unmasked(value, this.card.names) : value;
    if (Array.isArray(value)) return this.items(value, key, parent);
    const hint = hintOf(value);
    if (hint?.afterBattle) return this.copy(this.inBattle ? (value.of as unknown[])[0] : hint.afterBattle, key, parent);
    const meant = hint && this.heed(value, hint, parent);
    if (meant) return meant;
    // Nodes have hundreds of shapes, so each question about a field is slow. The commonest sorts come first.
    if (value.is) return !hint && isSettled(value) ? value : this.trait(value, hint);
    if (value.ref) return this.reference(value as unknown as Ref, hint, key, parent);
    if (value.action) return this.step(value as unknown as Step);
    if (value.pick) return this.pick(value, hint);
    if (value.if) return this.condition(value, hint);
    if (value.player === 'both' && value.rule && speaksOfTheirs(value as unknown as Standing)) this.doubtful('each-player');
    if (value.change) return this.standing(value as unknown as Standing);
    if (value.at && value.cards) return this.target(value as unknown as Target);
    if (value.they === 'react' || value.they === 'intercept') return this.reaction(value as unknown as Reflex);
    if (value.they === 'pay-otherwise' || value.do === 'rewrite') return this.aside(() => this.fields(value));
    if (value.it === 'gains' && !this.continuous) return this.gains(value);
    if (value.n === 'count') this.described = value.filter as Filter;
    const copy = this.fields(value);
    if (namesOneTwice(copy)) this.doubtful('pronoun');
    if (copy.n === 'count') return countOf(copy as Count, this.pointed);
    return copy.n === 'event' ? this.earlier(copy, hint?.latest) : this.completed(copy, hint);
  }

  /** Notes what a hint says, and gives the node's meaning where the hint settles it. */
  private heed(node: Node, hint: Hint, parent: Node | undefined): Node | undefined {
    if (hint.unclear) this.doubtful(hint.unclear);
    if (hint.starts && parent?.do !== 'apply') this.doubtful('duration');
    if (hint.fleeting && this.continuous) this.doubtful('no-duration');
    if (hint.note) this.notes.add(hint.note);
    if (hint.recalls) this.card.recalls = hint.recalls;
    if (hint.singly && this.subject === 'several') this.doubtful('total-or-each');
    if (hint.declarable && this.done.some(({ verb }) => verb === 'declare')) return this.declared(node.quality as Quality);
    if (hint.picked) return { ...this.fields(node), of: this.picked(hint.picked) };
    if (hint.compared && !this.comparison) this.doubtful('no-earlier-step');
    return hint.compared && { n: 'difference', of: [this.comparison?.left ?? 0, this.comparison?.right ?? 0] };
  }

  private trait(parse: Node, hint: Hint | undefined): unknown {
    if (parse.is === 'equipped-with' && isSelf(parse.filter as Filter)) this.saidEquipped = true;
    const copy = this.fields(parse);
    if (copy.is === 'among' && 'filter' in (copy.cards as Cards)) return { is: 'any', of: [filterOf(copy.cards as Cards)] };
    if (copy.is === 'archetype') this.speakOfArchetypes([copy.name as string]);
    if (copy.is === 'any' && namesOneTwice(copy)) this.doubtful('pronoun');
    return this.completed(copy, hint);
  }

  private pick(parse: Node, hint: Hint | undefined): unknown {
    if (parse.pick === 'choose' || parse.pick === 'all') this.described = parse.filter as Filter;
    if (mayBeOneOfEach(parse)) this.doubtful('one-or-each');
    const copy = this.fields(parse);
    if (namesOneTwice(copy)) this.doubtful('pronoun');
    return this.completed(copy, hint);
  }

  private condition(parse: Node, hint: Hint | undefined): unknown {
    if (mayBeOneOfEach(parse)) this.doubtful('one-or-each');
    if (mayBeOneSide(parse)) this.doubtful('one-or-both');
    const copy = this.fields(parse);
    if (copy.if === 'compare') {
      this.counted = countedBy(copy as Comparing);
      if (typeof copy.right === 'object') this.comparison = copy as Comparing;
    } else if (copy.if === 'matches') {
      const [cards, filter] = [copy.cards as Cards, copy.filter as Filter];
      if (isDeclared(cards)) return matches(cards, filter);
      this.noteSubject(cards as Ref);
      this.counted = equipsOf(cards, filter) ?? this.counted;
    }
    return this.completed(copy, hint);
  }

  private gains(change: Node): Node {
    const abilities = this.listed?.abilities(change.asEquip === true) ?? [];
    if (abilities.length === 0) this.doubtful('bullets');
    return { ...change, abilities };
  }

  /** Does what a hint asks for once the node's parts are bound. */
  private completed(copy: Node, hint: Hint | undefined): unknown {
    if (!hint) return copy;
    if (hint.asksAbout && this.pointed) this.mentions.push({ ...this.pointed, askedAbout: true });
    if (hint.bullets) return this.anyListed(copy);
    if (hint.latest) return this.earlier(copy, hint.latest);
    if (hint.mentions && holdsRef('condition', copy as Condition, 'self')) this.mentions.push({ ...THIS_CARD, role: 'head' });
    for (const mention of hint.mentions?.map((each) => this.mentioned(each)) ?? []) this.mentions.push(mention);
    const cards = hint.materials ? materialsFrom(copy.filter as Filter, this.card.materials) : copy;
    if (!cards) this.doubtful('combination');
    return cards ?? copy;
  }

  private mentioned(mention: Mention): Mention {
    return { ...mention, filter: this.withNames(mention.filter), cards: this.copy(mention.cards, 'mention', undefined) as Cards };
  }

  /** "If this card is in your GY: You can banish it". */
  private noteSubject(cards: Ref): void {
    if (cards.ref !== 'self') return;
    // After other steps too, it is then the nearest thing that "it" can mean.
    this.mentions.push(this.mentions.some(({ role }) => role === 'step') ? { ...THIS_CARD, role: 'step' } : THIS_CARD);
  }

  /** In what an effect leaves waiting, the cards of the awaited happening are the nearest that a pronoun can mean. */
  private reaction(parse: Reflex): Node {
    const outer = this.happening;
    const bound = this.aside(() => {
      const happening = (this.happening = this.copy(parse.happening, 'happening', undefined) as Happening);
      if (!hintOf(parse)?.closing) this.mentions.push(...mentionedBy(happening).map((mention): Mention => ({ ...mention, role: 'step' })));
      else this.named = [];
      return {
        ...this.fields({ ...parse, happening: undefined, steps: undefined }),
        happening,
        steps: this.copy(parse.steps, 'steps', undefined),
      };
    });
    this.happening = outer;
    return bound;
  }

  private picked(parse: Action): number {
    const id = (this.card.steps += 1);
    const { about, described } = this;
    const action = this.fields(parse) as unknown as Action;
    [this.about, this.described] = [about, described];
    if (this.choices?.length !== 0 || this.role === 'cost') this.doubtful('combination');
    this.choices?.push({ id, at: this.here, action });
    return id;
  }

  private declared(quality: Quality): Node {
    if (quality === 'rank') this.doubtful('bullets');
    if (quality !== 'level') return this.earlier({ is: 'declared' }, ['declare']);
    return { is: 'stat', stat: 'level', compare: '=', to: this.earlier({ n: 'result' }, ['declare']) };
  }

  /** An activation "that includes any of these effects". */
  private anyListed(activation: Node): Node {
    const intents = this.listed?.intents() ?? [];
    if (intents.length === 0) this.doubtful('no-earlier-step');
    return { on: 'any', of: intents.map((would) => ({ ...activation, would })) };
  }

  private standing(standing: Standing): Standing {
    if (!('cards' in standing)) return standing;
    const cards = this.copy(standing.cards, 'cards', standing) as Cards;
    const { change } = standing;
    if (change.it === 'saved') {
      const saved: Mention = isSelf(filterOf(cards))
        ? THIS_CARD
        : { ...describe(cards), cards: { ref: 'event' }, role: 'head', verb: 'destroy' };
      return { cards, change: this.aside(() => (this.mentions.push(saved), this.copy(change, 'change', undefined))) } as Standing;
    }
    const isBattleStat = change.it === 'stat' && (change.stat === 'atk' || change.stat === 'def');
    if (isBattleStat && !this.continuous && this.about?.role === 'target' && this.about.gone) this.doubtful('out-of-reach');
    const misfit = doubtInSubject(
      change,
      'filter' in cards ? cards.filter : this.about?.role === 'target' ? this.about.filter : [],
      this.continuous,
    );
    if (misfit) this.doubtful(misfit);
    // In "monsters gain ATK equal to their Level" the amount differs from card to card.
    const one = 'ref' in cards ? this.about?.plural !== true : this.about?.plural === false;
    this.subject = change.it !== 'stat' ? undefined : !one ? 'several' : 'ref' in cards ? cards : { ref: 'affected' };
    const bound = { cards, change: this.copy(change, 'change', undefined) } as Standing;
    this.subject = undefined;
    return bound;
  }

  private target(target: Target): Target {
    const at = (this.here = located(this.tokens, target.at));
    this.about = undefined;
    const cards = this.copy(target.cards, 'cards', { do: 'target' }) as Cards;
    const known = 'ref' in cards ? (this.about ?? describe(cards)) : describeAmong(cards, this.pointed);
    this.mentions.push({ ...known, verb: undefined, result: undefined, cards: { ref: 'target', group: this.targetCount }, role: 'target' });
    this.named = [];
    if (picksFromOne(cards, this.pointed)) this.doubtful('pronoun');
    return { at, cards: oneOfSeveral(cards, hintOf(target.cards)?.pronoun, this.happening) };
  }

  /** A later sentence may give an "if" that is bound already its "otherwise". */
  private rebind(step: Step): Step {
    const { action } = step;
    if (action.do === 'fusion-summon' && action.also)
      return { ...step, action: { ...action, also: this.fields({ ...action.also }) as unknown as MoreMaterials } };
    if (action.do === 'fusion-summon')
      return { ...step, action: { ...action, using: this.copy(action.using, 'using', undefined) as Filter } };
    if (action.do !== 'if' || !action.otherwise) return step;
    const otherwise = action.otherwise;
    const before = this.mentions;
    this.mentions = before.slice(0, this.beforeBranch);
    const bound = this.copy(otherwise, 'steps', undefined) as Step[];
    this.mentions = before;
    return { ...step, action: { ...action, otherwise: bound } };
  }

  private step(step: Step): Step {
    if (step.id > 0) return this.rebind(step);
    const { action: parse, joined: by, optional, actor, compelled } = step;
    const at = located(this.tokens, step.at);
    const unclear = hintOf(step)?.unclear;
    if (unclear) this.doubtful(unclear, at);
    const { here, named, about, putOff } = this;
    this.putOff ||= parse.do === 'later';
    this.enter(at, [], undefined);
    const id = (this.card.steps += 1);
    if (by && hintOf(by)?.comma) this.afterComma.push(id);
    const outerChoices = this.choices;
    // Only these take a value once. Anywhere else, it may be read before the choice or long after it.
    this.choices = ['apply', 'damage', 'gain-lp', 'lose-lp', 'draw'].includes(parse.do) ? [] : undefined;
    const action = asMeant(this.action(parse), this.about);
    const choice = this.choices?.[0];
    this.choices = outerChoices;
    this.putOff = putOff;
    const mention = mentionAfter(action, id, this.role, this.about);
    const holder =
      (action.do === 'equip' || action.do === 'attach') && 'ref' in action.to && action.to.ref !== 'self' ? action.to : undefined;
    if (this.named.some((cards) => 'ref' in cards && cards.ref === 'self')) this.mentions.push(THIS_CARD);
    if (action.do === 'special-summon' && action.asMonster) this.card.becomesMonster = true;
    if (action.do === 'return-to-field' && !cameFromField(this.about)) this.doubtful('where-it-works');
    if (action.do === 'special-summon' && action.asMonster && !becomesMonster(action.cards, this.card.printed))
      this.doubtful('combination');
    if (mention) this.mentions.push(...besideThisCard(action, mention), actor ? { ...mention, actor } : mention);
    if (mention?.result && 'cards' in action && !includesSelf(action.cards) && !this.continuous) this.card.acted.push(mention);
    if (holder) this.mentions.push({ ...describe(holder), cards: holder, role: this.role });
    if (movesCards(action.do) && 'cards' in action && includesSelf(action.cards)) this.selfMoved = true;
    if (action.do !== 'later') this.done.push({ id, verb: action.do });
    this.enter(here, named, about);
    const bound: Step = {
      id,
      at,
      joined: by && { by: by.by, at: located(this.tokens, by.at) },
      optional,
      actor,
      compelled,
      remember: hintOf(parse)?.onlyOne,
      action,
    };
    if (choice) this.choiceBefore.set(bound, choice);
    return bound;
  }

  private action(written: Action): Action {
    const parse = this.span ? datedAction(written, this.span) : written;
    const hint = hintOf(parse);
    // What is said of Tokens by their name lasts as long as they do.
    const madeTokens = this.done.at(-1)?.verb === 'token';
    const isEndless =
      hint?.undated &&
      parse.do === 'apply' &&
      ((parse.open === true && !madeTokens) || parse.standings.some((each) => 'player' in each || hintOf(each.change)?.fleeting));
    const code = hint?.unclear ?? (isEndless ? 'no-duration' : undefined);
    if (code) this.doubtful(code);
    if (hint?.note) this.notes.add(hint.note);
    if ((parse.do === 'negate' || parse.do === 'rewrite') && !canNegate('what' in parse ? parse.what : 'effect', this.happening))
      this.doubtful('nothing-to-negate');
    if (parse.do === 'forgo-draw' && this.happening?.on !== 'would-draw') this.doubtful('occasion');
    // Outside a battle, "if it battles" speaks of battles to come.
    if (parse.do === 'if' && !this.inBattle && speaksOfBattle(parse.condition)) this.doubtful('battle-moment');
    if (parse.do === 'either') return this.either(parse, hint);
    if (parse.do === 'if' && parse.otherwise) {
      const condition = this.copy(parse.condition, 'condition', undefined);
      const [then, otherwise] = this.options(
        [parse.then, parse.otherwise].map((list) => () => this.copy(list, 'steps', undefined) as Step[]),
      );
      return { do: 'if', condition, then, otherwise } as Action;
    }
    if (parse.do === 'if') this.beforeBranch = this.mentions.length;
    // "Equip it to this card": the pronoun cannot be this card, though it comes first.
    if ('to' in parse && isObject(parse.to) && 'ref' in parse.to && parse.to.ref === 'self') this.named.push(SELF);
    const action = this.fields(parse) as unknown as Action;
    if (namesOneTwice(action)) this.doubtful('pronoun');
    if (action.do === 'token') return this.token(action, hint);
    if (this.role === 'cost' && 'cards' in action && 'cards' in parse)
      return { ...action, cards: oneOfSeveral(action.cards, hintOf(parse.cards)?.pronoun, this.happening) };
    if (action.do !== 'apply' || parse.do !== 'apply') return action;
    const starts = typeof parse.until === 'object' && hintOf(parse.until)?.starts;
    if (starts) return { do: 'later', when: starts, steps: [{ id: (this.card.steps += 1), at: this.here, action }] };
    const within = typeof parse.until === 'object' && hintOf(parse.until)?.within;
    const timed = within ? { ...action, guard: allOf([action.guard, during([within])]) } : action;
    return this.covering(awaitsNewcomers(parse) ? { ...timed, open: true } : timed);
  }

  /** After a protection that covers cards yet to come, "they" covers those too. */
  private covering(action: Extract<Action, { do: 'apply' }>): Action {
    const first = action.standings[0];
    if (action.open) this.openCards = first && 'cards' in first ? first.cards : undefined;
    const goesOn = action.standings.every((standing) => 'cards' in standing && standing.cards === this.openCards && !sticks(standing));
    return goesOn ? { ...action, open: action.open ?? true } : action;
  }

  private either({ options }: Extract<Action, { do: 'either' }>, hint: Hint | undefined): Action {
    const every = hint?.bullets === 'all' || hint?.bullets === 'together';
    const readers = hint?.bullets
      ? (this.listed?.steps(every ? (hint.basis ?? {}) : undefined, hint.lent) ?? [])
      : options.map((list) => () => this.copy(list, 'steps', undefined) as Step[]);
    if (readers.length < (every ? 1 : 2)) this.doubtful('bullets');
    const outer = this.span;
    this.span = hint?.span ?? outer;
    const lists = this.options(readers);
    this.span = outer;
    if (!every) return { do: 'either', options: lists };
    // Each is applied whether or not the one before could be.
    const by = hint.bullets === 'all' ? 'also-after' : 'also';
    return {
      do: 'either',
      options: [
        lists.flatMap((list, index) => joined(list[0] && index > 0 ? { by, at: { ...list[0].at, end: list[0].at.start } } : null, list)),
      ],
    };
  }

  /** Reads alternatives. Afterwards it is not known which was taken, so no pronoun can reach past what they moved. */
  private options(readers: readonly (() => Step[])[]): Step[][] {
    const left: Mention[] = [];
    const lists = readers.map((read) =>
      this.aside(() => {
        const before = this.mentions.length;
        const steps = read();
        left.push(...this.mentions.slice(before));
        return steps;
      }),
    );
    const picks = lists.flat().some(({ action }) => 'cards' in action && 'pick' in action.cards);
    if (picks) this.mentions.push({ cards: { pick: 'each', parts: [] }, role: this.role, filter: [], gone: this.role === 'cost' });
    this.mentions.push(...inSomeBranch(left));
    return lists;
  }
}
