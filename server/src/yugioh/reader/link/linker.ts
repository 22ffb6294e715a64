import type { Range } from '../../../core/place';
import { contains } from '../../../core/tree';
import type {
  Ability,
  Action,
  Area,
  Cards,
  Filter,
  Happening,
  Intent,
  Materials,
  Printed,
  Quality,
  Ref,
  Reflex,
  Standing,
  Step,
  Target,
  Trait,
} from '../../model';
import {
  among,
  areasOf,
  type Basis,
  FIELD_AREAS,
  filterOf,
  type Hint,
  hintOf,
  includesSelf,
  isPlace,
  isSelf,
  joined,
  type Mention,
  type Pronoun,
  SELF,
  speaksOfBattle,
  sticks,
  type Verb,
} from '../build';
import { matches } from '../build/conditions';
import type { Coinage } from '../definitions/vocabulary';
import type { DoubtCode } from '../doubts';
import { type Names, rangeOf, spelt, type Token, tokenAt, unmasked } from '../text/tokens';
import { describe, mentionAfter, mentionedBy, movesCards, THIS_CARD } from './mentions';
import {
  becomesMonster,
  cameFromField,
  canNegate,
  type Count,
  countOf,
  describeAmong,
  isDeclared,
  materialsFrom,
  oneOfSeveral,
  picksFromOne,
} from './particulars';
import { meaningOf, type Position } from './pronouns';

/** What the abilities of one card share. */
export interface CardContext {
  readonly printed: Printed;
  readonly coinage: Coinage;
  readonly names: Names;
  readonly materials?: Materials | 'unread';
  /** How many step ids have been given out. */
  steps: number;
  /** The monster that the card is equipped or tied to, which its text calls "it" or "that monster" out of the blue. */
  implied?: Ref;
  countsAs?: string;
  notNamed?: readonly string[];
}

type Node = Record<string, unknown>;

/** The fields that hold cards which need not be a plain reference. */
const ANY_CARDS = new Set(['cards', 'to', 'on', 'as', 'parts']);
/** What "that Dragon monster" or "that Pendulum Monster" must still be, when it is a target. */
const describes = (trait: Trait): boolean =>
  trait.is === 'kind' ? !['monster', 'spell', 'trap'].includes(trait.kind) : ['named', 'archetype', 'race', 'attribute'].includes(trait.is);
/** Verbs whose cards must be on the field, as must those that gain or cannot. */
const NEEDS_FIELD: readonly unknown[] = ['add-counters', 'position', 'control'];
const isObject = (value: unknown): value is Node => typeof value === 'object' && value !== null;

/** The commonest traits hold no name, range or reference, so cards can share them. */
const isSettled = ({ is }: Node): boolean => is === 'in' || is === 'kind' || is === 'face-up' || is === 'race' || is === 'attribute';

const wentToGraveyard = ({ role, verb, cards }: Mention): boolean =>
  role === 'cost' && cards !== SELF && (verb === 'tribute' || verb === 'send' || verb === 'discard');

function positionIn(parent: Node, key: string): Position {
  if ('change' in parent) return 'subject';
  if (NEEDS_FIELD.includes(parent.do) || (key === 'to' && 'do' in parent)) return 'holder';
  return 'do' in parent || key === 'parts' ? 'object' : 'other';
}

/**
 * Turns the parses of one ability, given in the order written, into model: it copies them, numbers the steps, moves each range to
 * where the words stand in the card, and settles every hint. What cannot be settled is noted in `doubt`.
 */
export class Linker {
  /** The first words whose meaning could not be settled. */
  doubt: { readonly code: DoubtCode; readonly words: Range } | undefined;
  /** Where the card is when the ability is used, once the text has said. */
  home: readonly Area[] | undefined;
  /** What the ability answers. */
  happening: Happening | undefined;
  /** Reads the bullets that "apply 1 of these effects" or "any of these effects" stands for. */
  listed: { steps(basis: Basis | undefined): (() => Step[])[]; intents(): Intent[]; abilities(): Ability[] } | undefined;
  role: 'cost' | 'step' = 'step';
  /** In "Cannot be destroyed while it has material" the subject goes unsaid. */
  continuous = false;
  /** The words being linked say when the ability can be used. */
  inCondition = false;
  /** The ability is used during a battle. */
  inBattle = false;
  /** The text has spoken of the monster that this card is equipped to. */
  saidEquipped = false;
  /** The groups of targets that something has been said of; `undefined` for all of them. */
  usedTargets: (number | undefined)[] = [];

  private mentions: Mention[] = [];
  private done: { readonly id: number; readonly verb: Verb }[] = [];
  private named: Cards[] = [];
  private about: Mention | undefined;
  /** How many mentions there were before the latest "if". */
  private beforeBranch = 0;
  /** What the latest pronoun meant. */
  private pointed: Mention | undefined;
  /** Inside a change: what it is a change to. */
  private subject: Ref | 'several' | undefined;
  private selfMoved = false;
  private openCards: Cards | undefined;
  private tokens: readonly Token[] = [];
  private here: Range = { start: 0, end: 0 };

  constructor(readonly card: CardContext) {}

  link<T>(parse: T, tokens: readonly Token[]): T {
    const { tokens: outer, here } = this;
    this.tokens = tokens;
    this.named = [];
    this.here = rangeOf(tokens);
    const linked = this.copy(parse, '', undefined) as T;
    this.tokens = outer;
    this.here = here;
    return linked;
  }

  /** Notes what the ability answers, and so what its pronouns can mean. */
  answer(happening: Happening): void {
    // A follow-up can still speak of the damage that its effect answered.
    if (this.happening?.on !== 'damage') this.happening = happening;
    this.mentions.push(...mentionedBy(happening));
  }

  /** In an effect that is given to a monster, "it" can mean that monster from the start. */
  opensOnItself(): void {
    this.mentions.push(THIS_CARD);
  }

  /** Runs something that is one of several alternatives, so that what it speaks of is gone afterwards. */
  aside<T>(read: () => T): T {
    const before: [Mention[], typeof this.done, boolean] = [[...this.mentions], [...this.done], this.selfMoved];
    const result = read();
    [this.mentions, this.done, this.selfMoved] = before;
    return result;
  }

  get targetCount(): number {
    return this.mentions.filter(({ role }) => role === 'target').length;
  }

  doubtful(code: DoubtCode, words: Range = this.here): void {
    this.doubt ??= { code, words };
  }

  private range({ start, end }: Range): Range {
    const first = this.tokens[tokenAt(this.tokens, start)];
    const from = first?.start ?? this.tokens.at(-1)?.end ?? 0;
    return { start: from, end: end > start ? (this.tokens[tokenAt(this.tokens, end - 1)]?.end ?? from) : from };
  }

  private fields(node: Node): Node {
    const copy: Node = {};
    for (const key in node) {
      const value = node[key];
      if (key === 'hint' || value === undefined) continue;
      if (!isObject(value)) copy[key] = typeof value === 'string' ? unmasked(value, this.card.names) : value;
      else copy[key] = key === 'at' ? this.range(value as unknown as Range) : this.copy(value, key, node);
    }
    return copy;
  }

  private items(list: readonly unknown[], key: string, parent: Node | undefined): unknown[] {
    const copy = list.slice();
    for (let index = 0; index < copy.length; index++) copy[index] = this.copy(copy[index], key, parent);
    return copy;
  }

  private copy(value: unknown, key: string, parent: Node | undefined): unknown {
    if (!isObject(value)) return typeof value === 'string' ? unmasked(value, this.card.names) : value;
    if (Array.isArray(value)) return this.items(value, key, parent);
    const hint = hintOf(value);
    if (!hint && isSettled(value)) return value;
    if (hint?.unclear) this.doubtful(hint.unclear);
    if (hint?.declarable && this.done.some(({ verb }) => verb === 'declare')) return this.declared(value.quality as Quality);
    if ('ref' in value) return this.reference(value as unknown as Ref, hint, key, parent);
    if ('action' in value) return this.step(value as unknown as Step);
    if ('change' in value) return this.standing(value as unknown as Standing);
    if ('at' in value && 'cards' in value) return this.target(value as unknown as Target);
    if (value.they === 'react') return this.reaction(value as unknown as Reflex);
    if (value.it === 'gains' && !this.continuous) {
      const abilities = this.listed?.abilities() ?? [];
      if (abilities.length === 0) this.doubtful('bullets');
      return { ...value, abilities };
    }
    const copy = this.fields(value);
    if (copy.if === 'matches' && isDeclared(copy.cards as Cards)) return matches(copy.cards as Cards, copy.filter as Filter);
    if (copy.if === 'matches') this.noteSubject(copy.cards as Ref);
    if (hint?.bullets) return this.anyListed(copy);
    if (copy.n === 'count') return countOf(copy as Count, this.pointed);
    if (copy.n === 'event' || hint?.latest) return this.earlier(copy, hint?.latest);
    if (hint?.mentions && contains(copy, (node) => node.ref === 'self')) this.mentions.push({ ...THIS_CARD, role: 'head' });
    if (hint?.mentions)
      this.mentions.push(
        ...hint.mentions.map((mention) => ({ ...mention, cards: this.copy(mention.cards, 'mention', undefined) as Cards })),
      );
    const cards = hint?.materials ? materialsFrom(copy.filter as Filter, this.card.materials) : copy;
    if (!cards) this.doubtful('combination');
    return cards ?? copy;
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
    const linked = this.aside(() => {
      const happening = (this.happening = this.copy(parse.happening, 'happening', undefined) as Happening);
      this.mentions.push(...mentionedBy(happening).map((mention): Mention => ({ ...mention, role: 'step' })));
      return { ...parse, happening, steps: this.copy(parse.steps, 'steps', undefined) };
    });
    this.happening = outer;
    return linked;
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

  private earlier(node: Node, verbs: readonly Verb[] | undefined): Node {
    const step = verbs && this.done.findLast(({ verb }) => verbs.length === 0 || verbs.includes(verb));
    if (step) return 'if' in node ? { ...node, step: step.id } : 'n' in node ? { n: 'result', of: step.id } : { ...node, of: step.id };
    if (node.n !== 'event' || !['damage', 'lp-gained'].includes(this.happening?.on ?? '')) this.doubtful('no-earlier-step');
    return node;
  }

  private reference(ref: Ref, hint: Hint | undefined, key: string, parent: Node | undefined): Cards {
    const plain = parent !== undefined && ('is' in parent ? parent.is === 'among' || parent.is === 'in-column' : 'if' in parent);
    const free = !plain && (ANY_CARDS.has(key) || (key === 'of' && (parent?.n === 'stat' || parent?.it === 'copies')));
    if (hint?.pronoun) {
      const cards = this.pronoun(hint.pronoun, plain || !parent ? 'other' : positionIn(parent, key), key === 'cards' && !plain);
      if (!free && !('ref' in cards) && !(isDeclared(cards) && parent?.if === 'matches')) this.doubtful('pronoun');
      return cards;
    }
    if (ref.ref === 'affected') {
      if (!this.subject) this.doubtful('pronoun');
      return typeof this.subject === 'object' ? this.subject : ref;
    }
    const copy = ref.ref === 'self' ? SELF : (this.fields(ref as unknown as Node) as unknown as Ref);
    this.saidEquipped ||= ref.ref === 'equipped';
    if (key !== 'mention') this.named.push(copy);
    if (ref.ref === 'equipped' && this.mentions.every(({ role }) => role === 'self'))
      this.mentions.push({ ...describe(copy), cards: copy, role: 'head' });
    if (ref.ref !== 'self') return copy;
    if (plain && this.mentions.length === 0) this.mentions.push(THIS_CARD);
    if (key === 'cards' && !plain) this.about ??= THIS_CARD;
    const cards = hint?.still ? this.selfAt(this.copy(hint.still, 'filter', undefined) as Filter, parent?.do) : SELF;
    if (!free && cards !== SELF) this.doubtful('where-it-works');
    return cards;
  }

  /** The first place named for this card is where the ability works from. Any later one is something to check. */
  private selfAt(still: Filter, verb: unknown): Cards {
    const areas = areasOf(still);
    // A Spell or Trap is on the field from its activation on, wherever it came from.
    if (this.home?.length === 0 && !this.selfMoved && areas.join() === 'field' && still.every(isPlace)) return SELF;
    const within = this.home?.filter((area) => areas.includes(area) || (areas.includes('field') && FIELD_AREAS.includes(area))) ?? areas;
    const settles = !this.selfMoved && within.length > 0;
    if (settles) this.home = within;
    // A monster can be turned face-down before "return this face-up card to the hand" resolves.
    const mayTurn =
      verb !== undefined &&
      this.role === 'step' &&
      !this.continuous &&
      this.card.printed.kinds.includes('monster') &&
      areas.includes('field');
    return settles && still.every((trait) => (isPlace(trait) && trait.is !== 'among') || (trait.is === 'face-up' && !mayTurn))
      ? SELF
      : { pick: 'all', filter: [...among(SELF), ...still] };
  }

  private pronoun(pronoun: Pronoun, position: Position, main: boolean): Cards {
    if (pronoun.word === 'it' && this.subject === 'several') return { ref: 'affected' };
    // After a cost has put a card in the GY, "1 other monster in your GY" is other than that one.
    const spent = pronoun.word === 'other' ? this.mentions.findLast(wentToGraveyard) : undefined;
    if (spent?.result && / other [^,;]* in your gy /.test(spelt(this.tokens))) return spent.result;
    const { implied } = this.card;
    const nothingElse = implied && this.mentions.every(({ cards }) => 'ref' in cards && cards.ref === 'self');
    const { mentions, named, usedTargets, inCondition } = this;
    const subject = this.subject && this.about;
    let mention = meaningOf(pronoun, { mentions, named, position, usedTargets, inCondition, subject });
    if (
      nothingElse &&
      (!mention || (position === 'subject' && !this.card.printed.kinds.includes('monster'))) &&
      pronoun.word !== 'other' &&
      pronoun.word !== 'previous'
    ) {
      mention = { cards: implied, role: 'head', filter: [] };
      this.mentions.push(mention);
    }
    if (!mention && this.mentions.length === 0 && this.continuous && pronoun.word === 'it' && !pronoun.plural && position === 'other')
      mention = THIS_CARD;
    this.pointed = mention;
    if (!mention || (pronoun.own && mention.side === 'opponent')) this.doubtful('pronoun');
    if (!mention) return SELF;
    const { cards } = mention;
    if ('parts' in cards && cards.parts.length === 0) this.doubtful('pronoun');
    if (isDeclared(cards) && position !== 'other') this.doubtful('no-place');
    if (main) this.about ??= mention;
    if (!('ref' in cards)) return (position === 'object' && mention.changed) || cards;
    this.saidEquipped ||= cards.ref === 'equipped';
    if (cards.ref === 'target' && pronoun.word !== 'other') this.usedTargets.push(cards.group);
    // "That face-up monster" and "that monster you control" must still be so.
    const still = (pronoun.filter ?? []).filter(
      (trait) => ['face-up', 'face-down', 'in'].includes(trait.is) || (cards.ref === 'target' && main && describes(trait)),
    );
    const checked =
      position !== 'other' && !mention.gone && still.length > 0 && !['battler', 'foe', 'attacker', 'defender'].includes(cards.ref);
    return checked ? { pick: 'all', filter: [...among(cards), ...(this.copy(still, 'filter', undefined) as Filter)] } : cards;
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
    // In "monsters gain ATK equal to their Level" the amount differs from card to card.
    const one = 'ref' in cards ? this.about?.plural !== true : this.about?.plural === false;
    this.subject = change.it !== 'stat' ? undefined : !one ? 'several' : 'ref' in cards ? cards : { ref: 'affected' };
    const linked = { cards, change: this.copy(change, 'change', undefined) } as Standing;
    this.subject = undefined;
    return linked;
  }

  /** After a continuous statement, "it" and "they" mean its subject. */
  speakOf(cards: Cards): void {
    this.mentions.push({ ...(this.about ?? describe(cards)), cards, role: 'step' });
    this.enter(this.here, [], undefined);
  }

  private target(target: Target): Target {
    const at = (this.here = this.range(target.at));
    this.about = undefined;
    const cards = this.copy(target.cards, 'cards', { do: 'target' }) as Cards;
    const known = 'ref' in cards ? (this.about ?? describe(cards)) : describeAmong(cards, this.pointed);
    this.mentions.push({ ...known, verb: undefined, result: undefined, cards: { ref: 'target', group: this.targetCount }, role: 'target' });
    this.named = [];
    if (picksFromOne(cards, this.pointed)) this.doubtful('pronoun');
    return { at, cards: oneOfSeveral(cards, hintOf(target.cards)?.pronoun, this.happening) };
  }

  /** A later sentence may give an "if" that is linked already its "otherwise". */
  private relink(step: Step): Step {
    const { action } = step;
    if (action.do !== 'if' || !action.otherwise) return step;
    const otherwise = action.otherwise;
    const before = this.mentions;
    this.mentions = before.slice(0, this.beforeBranch);
    const linked = this.copy(otherwise, 'steps', undefined) as Step[];
    this.mentions = before;
    return { ...step, action: { ...action, otherwise: linked } };
  }

  private enter(here: Range, named: Cards[], about: Mention | undefined): void {
    this.here = here;
    this.named = named;
    this.about = about;
  }

  private step(step: Step): Step {
    if (step.id > 0) return this.relink(step);
    const { action: parse, joined: by, optional, actor } = step;
    const at = this.range(step.at);
    const unclear = hintOf(step)?.unclear;
    if (unclear) this.doubtful(unclear, at);
    const { here, named, about } = this;
    this.enter(at, [], undefined);
    const id = (this.card.steps += 1);
    const action = this.action(parse);
    const mention = mentionAfter(action, id, this.role, this.about);
    const holder =
      (action.do === 'equip' || action.do === 'attach') && 'ref' in action.to && action.to.ref !== 'self' ? action.to : undefined;
    if (this.named.some((cards) => 'ref' in cards && cards.ref === 'self')) this.mentions.push(THIS_CARD);
    if (action.do === 'return-to-field' && !cameFromField(this.about)) this.doubtful('where-it-works');
    if (action.do === 'special-summon' && action.asMonster && !becomesMonster(action.cards, this.card.printed))
      this.doubtful('combination');
    if (mention) this.mentions.push(mention);
    if (holder) this.mentions.push({ ...describe(holder), cards: holder, role: this.role });
    if (movesCards(action.do) && 'cards' in action && includesSelf(action.cards)) this.selfMoved = true;
    if (action.do !== 'later') this.done.push({ id, verb: action.do });
    this.enter(here, named, about);
    return { id, at, joined: by && { by: by.by, at: this.range(by.at) }, optional, actor, remember: hintOf(parse)?.onlyOne, action };
  }

  private action(parse: Action): Action {
    const hint = hintOf(parse);
    const isEndless = hint?.undated && parse.do === 'apply' && parse.standings.some((standing) => 'player' in standing);
    const code = hint?.unclear ?? (isEndless ? 'no-duration' : undefined);
    if (code) this.doubtful(code);
    if (parse.do === 'negate' && !canNegate(parse.what, this.happening)) this.doubtful('nothing-to-negate');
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
    if (this.role === 'cost' && 'cards' in action && 'cards' in parse)
      return { ...action, cards: oneOfSeveral(action.cards, hintOf(parse.cards)?.pronoun, this.happening) };
    return action.do === 'apply' ? this.covering(action) : action;
  }

  /** After a protection that covers cards yet to come, "they" covers those too. */
  private covering(action: Extract<Action, { do: 'apply' }>): Action {
    const first = action.standings[0];
    if (action.open) this.openCards = first && 'cards' in first ? first.cards : undefined;
    const goesOn = action.standings.every((standing) => 'cards' in standing && standing.cards === this.openCards && !sticks(standing));
    return goesOn ? { ...action, open: true } : action;
  }

  private either({ options }: Extract<Action, { do: 'either' }>, hint: Hint | undefined): Action {
    const every = hint?.bullets === 'all' || hint?.bullets === 'together';
    const readers = hint?.bullets
      ? (this.listed?.steps(every ? (hint.basis ?? {}) : undefined) ?? [])
      : options.map((list) => () => this.copy(list, 'steps', undefined) as Step[]);
    if (readers.length < (every ? 1 : 2)) this.doubtful('bullets');
    const lists = this.options(readers);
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
    const lists = readers.map((read) => this.aside(read));
    const picks = lists.flat().some(({ action }) => 'cards' in action && 'pick' in action.cards);
    if (picks) this.mentions.push({ cards: { pick: 'each', parts: [] }, role: this.role, filter: [], gone: this.role === 'cost' });
    return lists;
  }
}
