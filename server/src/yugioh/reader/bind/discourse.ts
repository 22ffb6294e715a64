// What an ability has spoken of so far, and so what its "this card", "it" and "that target" mean.
import type { Range } from '../../../core/place';
import type { Rewording } from '../../../core/reading/doubt';
import { equal } from '../../../core/tree';
import {
  type Action,
  type Area,
  type Cards,
  type Change,
  type Filter,
  type Happening,
  excludesSelf,
  isSelf,
  type Materials,
  type Printed,
  type Ref,
  type Side,
  type Trait,
  walk,
} from '../../model';
import type { Coinage } from '../definitions/vocabulary';
import type { DoubtCode } from '../doubts';
import { SELF } from '../syntax/nodes/cards';
import { among, areasOf, FIELD_AREAS, inArea, isMonsterKind, isPlace, sideOf } from '../syntax/nodes/filters';
import { flag, type Hint, type Mention, type Note, type Pronoun, type Verb } from '../syntax/nodes/hint';
import { isOneShot } from '../syntax/outline';
import { located, type Names, type Token, unmasked } from '../syntax/tokens';
import { isBoon, isDeclared } from './context';
import { aimedAt, describe, mayBeDestroyer, mentionedBy, offField, THIS_CARD, threatens } from './mentions';
import { leavesOut } from './others';
import { meaningOf, type Position, type Scene } from './pronouns';
import { readingOf } from './readings';
import { BATTLERS } from '../syntax/nodes/standings';

/** What the abilities of one card share. */
export interface CardContext {
  readonly printed: Printed;
  readonly coinage: Coinage;
  readonly names: Names;
  readonly materials?: Materials | 'unread';
  readonly inCapitals?: boolean;
  /** How many step ids have been given out. */
  steps: number;
  /** The monster that the card is equipped or tied to, which its text calls "it" or "that monster" out of the blue. */
  implied?: Ref;
  /** The other cards that its effects so far have acted on, and the verb of those that a later effect speaks of. */
  readonly acted: Mention[];
  recalls?: Verb;
  /** The one card that the effect just before targeted or Summoned, and whether a later sentence has spoken of it. */
  singled?: Mention;
  recallsSingled?: boolean;
  /** The Tokens that its text has described so far. */
  tokens?: readonly Printed[];
  /** Its text so far has Summoned this Spell or Trap as a monster. */
  becomesMonster?: boolean;
  /** Its text so far has given a Special Summon by Tributing. */
  hasTributeProcedure?: boolean;
  /** The archetypes that it has spoken of so far. */
  archetypes?: readonly string[];
  countsAs?: string;
  /** A Level or Rank that the text gives in place of the printed one. */
  treatedAs?: { readonly level?: number; readonly rank?: number };
  notNamed?: readonly string[];
}

export type Node = Record<string, unknown>;

/** Words whose meaning could not be settled. */
export interface Unsettled {
  readonly code: DoubtCode;
  readonly words: Range;
  readonly readings?: readonly Rewording[];
}

/** The fields that hold cards which need not be a plain reference. */
const ANY_CARDS = new Set(['cards', 'to', 'on', 'as', 'parts']);
/** What "that Dragon monster" or "that Pendulum Monster" must still be, when it is a target. */
const describes = (trait: Trait): boolean =>
  trait.is === 'kind' ? !['monster', 'spell', 'trap'].includes(trait.kind) : ['named', 'archetype', 'race', 'attribute'].includes(trait.is);
/** Verbs whose cards must be on the field, as must those that gain or cannot. */
const NEEDS_FIELD: readonly unknown[] = ['add-counters', 'position', 'control'];
const wentToGraveyard = ({ role, verb, cards }: Mention): boolean =>
  role === 'cost' && cards !== SELF && (verb === 'tribute' || verb === 'send' || verb === 'discard');

function positionIn(parent: Node, key: string): Position {
  if ('change' in parent) return 'subject';
  if (parent.ref === 'foe') return 'fighter';
  // A Summon on top of a monster sees for itself that its player controls that one face-up.
  if (key === 'onto') return 'other';
  if (NEEDS_FIELD.includes(parent.do) || (key === 'to' && 'do' in parent)) return 'holder';
  return 'do' in parent || key === 'parts' ? 'object' : 'other';
}

export abstract class Discourse {
  /** The first words whose meaning could not be settled. */
  doubt: Unsettled | undefined;
  /** Where the card is when the ability is used, once the text has said. */
  home: readonly Area[] | undefined;
  /** What the ability answers. */
  happening: Happening | undefined;
  role: 'cost' | 'step' = 'step';
  /** In "Cannot be destroyed while it has material" the subject goes unsaid. */
  continuous = false;
  /** The words being bound say when the ability can be used. */
  inCondition = false;
  /** The text has spoken of the monster that this card is equipped to. */
  saidEquipped = false;
  /** A pronoun with nothing else to mean has meant that monster. */
  impliedEquipped = false;
  readonly notes = new Set<Note>();
  /** The groups of targets that something has been said of; `undefined` for all of them. */
  usedTargets: (number | undefined)[] = [];

  protected mentions: Mention[] = [];
  protected done: { readonly id: number; readonly verb: Verb }[] = [];
  /** How many mentions there were before the latest "if". */
  protected beforeBranch = 0;
  protected named: Cards[] = [];
  protected about: Mention | undefined;
  /** What the latest pronoun meant. */
  protected pointed: Mention | undefined;
  /** Inside a change: what it is a change to. */
  protected subject: Ref | 'several' | undefined;
  protected selfMoved = false;
  /** The steps being bound are done at a later time. */
  protected putOff = false;
  /** An "other" was settled on the ground that this card is not in these places. */
  private awayFrom: readonly Area[] = [];
  /** The cards of which the latest condition asked that there be some. */
  protected counted: Filter | undefined;
  /** The description being bound. */
  protected described: Filter = [];
  protected tokens: readonly Token[] = [];
  protected here: Range = { start: 0, end: 0 };

  constructor(readonly card: CardContext) {}

  /** Binds a part of a tree, which `parent` holds under that key. */
  protected abstract copy(value: unknown, key: string, parent: Node | undefined): unknown;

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

  doubtful(code: DoubtCode, words: Range = this.here, readings?: readonly Rewording[]): void {
    this.doubt ??= { code, words, readings };
  }

  /** After a continuous statement, "it" and "they" mean its subject. */
  speakOf(cards: Cards): void {
    this.mentions.push({ ...(this.about ?? describe(cards)), cards, role: 'step' });
    this.enter(this.here, [], undefined);
  }

  speakOfArchetypes(names: readonly string[]): void {
    this.card.archetypes = [...(this.card.archetypes ?? []), ...names];
  }

  /** A card describes a Token once, and after that only names it. */
  protected token(action: Extract<Action, { do: 'token' }>, hint: Hint | undefined): Action {
    const { tokens = [] } = this.card;
    if (!hint?.describedBefore && !action.stats && !action.like) this.card.tokens = [...tokens, action.token];
    if (!hint?.describedBefore) return action;
    const token = tokens.findLast(({ name }) => name === action.token.name);
    if (!token) this.doubtful('bare-token');
    return { ...action, token: token ?? action.token };
  }

  /** Points a node at the latest step with one of those verbs. */
  protected earlier(node: Node, verbs: readonly Verb[] | undefined): Node {
    const step = verbs && this.done.findLast(({ verb }) => verbs.length === 0 || verbs.includes(verb));
    if (step)
      return 'if' in node ? { ...node, step: step.id } : node.n === 'event' ? { n: 'result', of: step.id } : { ...node, of: step.id };
    if (node.n !== 'event' || !['damage', 'lp-gained', 'lp-paid'].includes(this.happening?.on ?? '')) this.doubtful('no-earlier-step');
    return node;
  }

  protected enter(here: Range, named: Cards[], about: Mention | undefined): void {
    this.here = here;
    this.named = named;
    this.about = about;
  }

  protected reference(ref: Ref, hint: Hint | undefined, key: string, parent: Node | undefined): Cards {
    const plain = parent !== undefined && ('is' in parent ? parent.is === 'among' || parent.is === 'in-column' : 'if' in parent);
    const free = !plain && (ANY_CARDS.has(key) || (key === 'of' && (parent?.n === 'stat' || parent?.it === 'copies')));
    if (hint?.pronoun) {
      const position = plain || !parent ? 'other' : positionIn(parent, key);
      const main = key === 'cards' && !plain;
      const change = parent?.change as Change | undefined;
      const verb = change?.it === 'stat' && (change.stat === 'atk' || change.stat === 'def') ? 'stat' : (parent?.do as Verb | undefined);
      const act = main && verb ? ({ verb, putOff: this.putOff } as const) : undefined;
      const cards = this.pronoun(hint.pronoun, { position, act, favours: isBoon(change) }, main);
      if (
        !free &&
        !('ref' in cards) &&
        !(parent?.is === 'among' && (this.pointed?.counted ?? hint.pronoun.pile)) &&
        !(isDeclared(cards) && parent?.if === 'matches')
      )
        this.doubtful('pronoun');
      return cards;
    }
    if (hint?.reflexive && this.subject) return this.reference({ ref: 'affected' }, undefined, key, parent);
    if (ref.ref === 'affected') {
      if (!this.subject) this.doubtful('pronoun');
      return typeof this.subject === 'object' ? this.subject : ref;
    }
    if (ref.ref === 'equipped' && this.holdsEquips) {
      if (!free) this.doubtful('pronoun');
      this.card.recalls = 'equip';
      return { pick: 'all', filter: [...among({ ref: 'remembered' }), ...inArea(['spell-trap'])] };
    }
    if (hint?.held) this.doubtful('pronoun');
    const copy = ref.ref === 'self' ? SELF : this.bare(ref);
    this.saidEquipped ||= ref.ref === 'equipped';
    if (key !== 'mention') this.named.push(copy);
    if (ref.ref === 'equipped' && this.mentions.every(({ role }) => role === 'self'))
      this.mentions.push({ ...describe(copy), cards: copy, role: 'head' });
    if (ref.ref === 'foe' && this.inCondition && key !== 'mention' && !this.mentions.some(({ cards }) => equal(cards, copy)))
      this.mentions.push({ ...describe(copy), cards: copy, role: 'head', side: 'opponent' });
    if (ref.ref !== 'self') return copy;
    if (plain && this.mentions.length === 0) this.mentions.push(THIS_CARD);
    if (key === 'cards' && !plain) this.about ??= THIS_CARD;
    const cards = hint?.still ? this.selfAt(this.copy(hint.still, 'filter', undefined) as Filter, parent?.do) : SELF;
    if (!free && cards !== SELF) this.doubtful('where-it-works');
    return cards;
  }

  /** In "all monsters gain ATK equal to its Level", that is each one's own, unless a single monster has been spoken of. */
  private meansEach({ plural }: Pronoun): boolean {
    const single = plural
      ? []
      : this.mentions.filter((each) => each.plural === false && each.cards !== SELF && each.filter.some(isMonsterKind));
    const isWaiting = single.length === 1 && single[0]?.role === 'target' && this.usedTargets.length === 0;
    if (single.length > 0 && !isWaiting) this.doubtful('pronoun');
    return !isWaiting;
  }

  private get isLeftOut(): boolean {
    const { described, home, selfMoved, inCondition, card } = this;
    const mayBeMonster = card.printed.kinds.includes('monster') || card.becomesMonster === true;
    return leavesOut(described, { mayBeMonster, home, hasMoved: selfMoved, inCondition });
  }

  private get answeredSide(): Side | undefined {
    return this.happening && mentionedBy(this.happening)[0]?.side;
  }

  /** On a card that equips others to itself, "the equipped monster" is one of those. */
  private get holdsEquips(): boolean {
    const { implied, acted, recalls } = this.card;
    return !implied && (recalls ?? 'equip') === 'equip' && acted.some(({ verb }) => verb === 'equip');
  }

  /** A filter that is only compared with others needs its names, and no binding. */
  protected withNames(filter: Filter): Filter {
    return filter.map((trait) => ('name' in trait ? { ...trait, name: unmasked(trait.name, this.card.names) } : trait));
  }

  private bare(ref: Ref): Ref {
    if (ref.ref === 'foe' || ref.ref === 'materials') return { ...ref, of: this.copy(ref.of, 'of', ref) as Ref };
    const { hint: _, ...rest } = ref as Ref & { hint?: Hint };
    return rest;
  }

  /** The first place named for this card is where the ability works from. Any later one is something to check. */
  private selfAt(still: Filter, verb: unknown): Cards {
    const areas = areasOf(still);
    // A Spell or Trap is on the field from its activation on, wherever it came from.
    if (this.home?.length === 0 && !this.selfMoved && areas.includes('field') && still.every(isPlace)) return SELF;
    const within = this.home?.filter((area) => areas.includes(area) || (areas.includes('field') && FIELD_AREAS.includes(area))) ?? areas;
    const settles = !this.selfMoved && within.length > 0;
    if (settles) this.home = within;
    if (settles && offField(inArea(within)) && within.some((area) => this.awayFrom.includes(area))) this.doubtful('pronoun');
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

  /** "The monster banished by this effect", in a later effect of a card that has stayed on the field, or has only just left it. */
  private fromEarlierEffect({ verbs }: Pronoun): Mention | undefined {
    const { card, home, happening } = this;
    const earlier = card.acted.findLast(({ verb }) => verb && verbs?.includes(verb));
    const stays = happening?.on === 'moved' || !offField(inArea(home ?? []));
    if (
      !earlier ||
      this.mentions.includes(earlier) ||
      !stays ||
      card.implied ||
      isOneShot(card.printed.kinds) ||
      (card.recalls ?? earlier.verb) !== earlier.verb
    )
      return undefined;
    card.recalls = earlier.verb;
    return { ...earlier, cards: { ref: 'remembered' }, result: undefined, role: 'head' };
  }

  /** "When this card leaves the field, destroy that monster", straight after an effect that singled one out. */
  private singledOut({ word, at, verbs, plural }: Pronoun): Mention | undefined {
    const { singled, implied, recalls } = this.card;
    if (!singled || implied || recalls || !this.continuous || verbs || plural || !at || (word !== 'that' && word !== 'target'))
      return undefined;
    this.card.recallsSingled = true;
    return { ...singled, cards: { ref: 'remembered' }, result: undefined, role: 'head', gone: false };
  }

  /** The only card that the ability has Summoned, or else its only target, if that stays on the field. */
  get singled(): Mention | undefined {
    const summoned = this.mentions.filter(({ verb, role, cards }) => role === 'step' && verb === 'special-summon' && cards !== SELF);
    const [only, more] = summoned.length > 0 ? summoned : this.mentions.filter(({ role }) => role === 'target');
    return only?.plural === false && !more && !only.gone && !only.branched ? only : undefined;
  }

  /** Where nothing that was named will do: the two in the battle, the cards that a condition has just counted, or this card. */
  private unspoken(
    { word, plural, verbs, at, possessive, compared, all: isBoth, filter = [] }: Pronoun,
    position: Position,
  ): Mention | undefined {
    const { counted, mentions } = this;
    if (verbs || word === 'other' || word === 'previous') return undefined;
    const isBare = filter.every(isMonsterKind);
    const isFight = mentions.some(({ cards }) => 'ref' in cards && (cards.ref === 'foe' || cards.ref === 'battler'));
    const isOpening = mentions.every(({ role }) => role === 'head' || role === 'self' || role === 'cost');
    if (plural && isBare && filter.length > 0 && isFight && isOpening && position === 'object')
      return { cards: BATTLERS, role: 'head', filter, plural };
    if ((plural ?? !compared) && isBare && !isBoth && !possessive && word !== 'target' && counted)
      return {
        cards: { pick: 'all', filter: counted },
        role: 'head',
        filter: counted,
        plural,
        side: sideOf(counted),
        gone: offField(counted),
        counted: true,
      };
    // A zone holds one card.
    if (word === 'that' && plural === false && counted && areasOf(counted).join() === 'pendulum' && excludesSelf(counted))
      return { cards: { pick: 'all', filter: counted }, role: 'head', filter: counted, plural: false, side: 'you' };
    // "A monster with the same ATK" does not say as which.
    const isComparison =
      (word === 'that' && plural === false && !at && position === 'other' && (this.continuous || this.inCondition)) ||
      (compared && mentions.some(({ role, gone }) => role === 'cost' && gone));
    const isAlone = mentions.every(({ cards }) => cards === SELF);
    return isComparison && isAlone && this.card.printed.kinds.includes('monster') && !this.card.implied ? THIS_CARD : undefined;
  }

  private pronoun(pronoun: Pronoun, { position, act, favours }: Pick<Scene, 'position' | 'act' | 'favours'>, main: boolean): Cards {
    if (pronoun.word === 'it' && this.subject === 'several' && !pronoun.together && this.meansEach(pronoun)) return { ref: 'affected' };
    const isOutsider = pronoun.word === 'other' && this.isLeftOut;
    // "Dragons gain 100 ATK for each other Dragon": on a monster, that may be other than this card too.
    if (pronoun.word === 'other' && this.subject === 'several' && this.continuous) {
      if (!isOutsider) this.doubtful('pronoun');
      return { ref: 'affected' };
    }
    const inGraveyard = areasOf(this.described).join() === 'graveyard';
    // After a cost has put a card in the GY, "1 other monster in your GY" is other than that one.
    const spent = pronoun.word === 'other' && inGraveyard ? this.mentions.findLast(wentToGraveyard) : undefined;
    if (pronoun.word === 'other') this.notes.add('other');
    if (spent?.result) return spent.result;
    const { implied } = this.card;
    const nothingElse = implied && this.mentions.every(({ cards }) => 'ref' in cards && cards.ref === 'self');
    const { mentions, named, usedTargets, inCondition, described, beforeBranch } = this;
    const subject = this.subject && this.about;

    const binding = meaningOf(
      { ...pronoun, filter: pronoun.filter && this.withNames(pronoun.filter) },
      { mentions, named, position, usedTargets, inCondition, described, beforeBranch, subject, act, favours, isOutsider },
    );
    let mention = 'one' in binding ? binding.one : undefined;
    if (
      nothingElse &&
      (!mention || (position === 'subject' && !this.card.printed.kinds.includes('monster'))) &&
      pronoun.word !== 'other' &&
      pronoun.word !== 'previous'
    ) {
      mention = { cards: implied, role: 'head', filter: [] };
      this.impliedEquipped = true;
      this.mentions.push(mention);
    }
    if (!mention && this.mentions.length === 0 && this.continuous && pronoun.word === 'it' && !pronoun.plural && position === 'other')
      mention = THIS_CARD;
    // With nothing Tributed by the effect, "the Tributed monster" was Tributed to Summon this card.
    if (
      !mention &&
      'none' in binding &&
      pronoun.verbs?.join() === 'tribute' &&
      position === 'other' &&
      this.card.printed.kinds.includes('monster') &&
      (this.continuous || (this.happening?.on === 'summoned' && isSelf(this.happening.card)))
    )
      mention = {
        cards: { ref: 'materials', of: SELF, ...flag('ownWay', this.continuous && this.card.hasTributeProcedure) },
        role: 'head',
        filter: [],
        gone: true,
      };
    if (!mention && 'none' in binding) mention = this.fromEarlierEffect(pronoun);
    if (!mention && 'none' in binding) mention = this.singledOut(pronoun);
    if (!mention && 'none' in binding && this.targetCount === 0) mention = aimedAt(this.happening, pronoun);
    if (!mention && 'none' in binding) mention = this.unspoken(pronoun, position);
    this.pointed = mention;
    if (isOutsider && !this.home && mention?.cards !== SELF) this.awayFrom = areasOf(described);
    if (!mention && 'rivals' in binding && pronoun.at)
      this.doubtful(
        'pronoun',
        located(this.tokens, pronoun.at),
        binding.rivals.map((rival) => readingOf(rival, pronoun)),
      );
    const owner = mention?.side ?? (mention?.verb === 'negate' ? this.answeredSide : 'you');
    if (!mention || (pronoun.owner && pronoun.owner !== owner)) this.doubtful('pronoun');
    if (!mention) return SELF;
    // After negating what would have befallen a monster, "that monster" is as likely to be that one.
    const isAboutMonster = position === 'subject' || pronoun.filter?.some(isMonsterKind);
    if (mention.verb === 'negate' && isAboutMonster && !mention.filter.some(isMonsterKind) && threatens(this.happening))
      this.doubtful('pronoun');
    if (mayBeDestroyer(this.happening, mention, pronoun)) this.doubtful('pronoun');
    if (pronoun.yours && mention.actor === 'opponent') this.doubtful('no-earlier-step');
    if (pronoun.gone && mention.role === 'target' && !mention.gone && !this.happening) this.doubtful('out-of-reach');
    const { cards } = mention;
    if ('parts' in cards && cards.parts.length === 0) this.doubtful('pronoun');
    if (isDeclared(cards) && position !== 'other') this.doubtful('no-place');
    if (main) this.about ??= mention;
    // Monsters that were told by their ATK or Level may have another by now.
    const mayDiffer = position === 'object' || (position === 'subject' && mention.filter.some(({ is }) => is === 'stat'));
    if (!('ref' in cards)) return (mayDiffer && mention.changed) || cards;
    if (pronoun.pile && pronoun.pile !== mention.side && mention.role !== 'cost')
      return { pick: 'all', filter: [...among(cards), { is: 'owned', side: pronoun.pile }] };
    if (mention.last && pronoun.plural === false) return { pick: 'all', filter: [...among(cards), ...mention.filter] };
    this.saidEquipped ||= cards.ref === 'equipped';
    if (cards.ref === 'target' && pronoun.word !== 'other') this.usedTargets.push(cards.group);
    // "Any Dragon sent by this effect" is some of what was sent.
    const isKnown = (trait: Trait): boolean => walk('trait', mention.filter, { trait: (known) => equal(known, trait) });
    const only =
      pronoun.verbs && pronoun.plural === undefined && position === 'object' && !this.withNames(pronoun.filter ?? []).every(isKnown);
    if (only) return { pick: 'all', filter: [...among(cards), ...(this.copy(pronoun.filter, 'filter', undefined) as Filter)] };
    // "That face-up monster" and "that monster you control" must still be so.
    const still = (pronoun.filter ?? []).filter(
      (trait) => ['face-up', 'face-down', 'in'].includes(trait.is) || (cards.ref === 'target' && main && describes(trait)),
    );
    const checked =
      position !== 'other' &&
      position !== 'fighter' &&
      !mention.gone &&
      still.length > 0 &&
      !['battler', 'foe', 'attacker', 'defender'].includes(cards.ref);
    return checked ? { pick: 'all', filter: [...among(cards), ...(this.copy(still, 'filter', undefined) as Filter)] } : cards;
  }
}
