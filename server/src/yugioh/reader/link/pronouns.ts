// Decides what "it", "that monster" and their kin mean. Where two things could be meant, neither is: the sentence stays unread.
import { equal } from '../../../core/tree';
import type { Cards, Filter, Ref, Trait } from '../../model';
import { type Mention, type Pronoun, SELF, sideOf } from '../build';
import { THIS_CARD } from './mentions';

/** Where the pronoun stands: as what a verb acts on (`holder`, if that must be on the field), as what gains or cannot, or elsewhere. */
export type Position = 'object' | 'holder' | 'subject' | 'other';

export interface Scene {
  /** Oldest first. What the present step has named is not among them yet. */
  readonly mentions: readonly Mention[];
  /** Named outright in the present step. */
  readonly named: readonly Cards[];
  readonly position: Position;
  /** The groups of targets that something has been said of; `undefined` for all of them. */
  readonly usedTargets: readonly (number | undefined)[];
  /** The pronoun is in what must be so for the ability to be used. */
  readonly inCondition: boolean;
  /** The pronoun is in the amount that these cards gain or lose. */
  readonly subject?: Mention;
}

const is = ({ cards }: Mention, name: Ref['ref']): boolean => 'ref' in cards && cards.ref === name;
const TYPES = ['monster', 'spell', 'trap'];
const isType = (trait: Trait): boolean =>
  (trait.is === 'kind' && TYPES.includes(trait.kind)) ||
  (trait.is === 'any' && trait.of.length > 0 && trait.of.every((each) => each.some(isType)));
const isMonster = (filter: Filter): boolean => filter.some((trait) => trait.is === 'kind' && trait.kind === 'monster');
const isUnused = ({ cards }: Mention, { usedTargets }: Scene): boolean =>
  !usedTargets.includes(undefined) && 'group' in cards && !usedTargets.includes(cards.group);

/** How well a mention suits the words: 0 if it cannot be meant, 2 if it was called just that. */
function suits(mention: Mention, { filter = [], verbs }: Pronoun): number {
  if (verbs && !(mention.verb && verbs.includes(mention.verb))) return 0;
  if (filter.length === 0) return 2;
  const side = sideOf(filter);
  if (filter.some((trait) => trait.is === 'in' && trait.areas.includes('field')) && mention.role === 'target' && mention.gone) return 0;
  if (side && mention.side && side !== mention.side) return 0;
  if (
    filter.some(isType) &&
    mention.filter.some((trait) => trait.is === 'kind' && isType(trait)) &&
    isMonster(filter) !== isMonster(mention.filter)
  )
    return 0;
  if (filter.some((trait) => trait.is === 'stat' && !mention.filter.some((other) => equal(trait, other)))) return 0;
  const naming = filter.filter((trait) => !['in', 'face-up', 'face-down'].includes(trait.is));
  return naming.every((trait) => mention.filter.some((other) => equal(trait, other))) && (!side || mention.side === side) ? 2 : 1;
}

function best(mentions: readonly Mention[], pronoun: Pronoun): readonly Mention[] {
  if (!pronoun.filter && !pronoun.verbs) return mentions;
  const scores = mentions.map((mention) => suits(mention, pronoun));
  const top = Math.max(1, ...scores);
  return mentions.filter((_, index) => scores[index] === top);
}

const agrees = (mention: Mention, { plural }: Pronoun): boolean =>
  plural === undefined || mention.plural === undefined || plural === mention.plural;

function target(groups: readonly Mention[], pronoun: Pronoun): Mention | undefined {
  const fitting = pronoun.group === undefined ? best(groups, pronoun) : groups.slice(pronoun.group, pronoun.group + 1);
  const first = fitting[0];
  const how = { recheck: pronoun.recheck, all: pronoun.all };
  if (!first || (pronoun.count !== undefined && pronoun.count !== groups.reduce((sum, { count }) => sum + (count ?? NaN), 0)))
    return undefined;
  if (fitting.length === 1) return agrees(first, pronoun) ? { ...first, cards: { ...(first.cards as Ref), ...how } as Ref } : undefined;
  return pronoun.plural !== false && fitting.length === groups.length
    ? { cards: { ref: 'target', ...how }, role: 'target', filter: [], plural: true }
    : undefined;
}

/** "Other" is other than this card, unless the effect has a target to be other than. */
function other({ mentions, named }: Scene): Mention | undefined {
  const rivals = mentions.filter(
    (mention) =>
      !is(mention, 'self') &&
      !mention.gone &&
      mention.role !== 'cost' &&
      !mention.unnamed &&
      (mention.side !== 'opponent' || mention.role === 'target'),
  );
  // After "Special Summon it", other monsters are other than that one.
  const last = mentions.findLast(({ role }) => role === 'step');
  if (last?.verb === 'special-summon' && !is(last, 'self') && !named.includes(SELF)) return last;
  if (rivals.length === 0 || named.includes(SELF)) return THIS_CARD;
  return rivals.every(
    (mention) => is(mention, 'target') || is(mention, 'equipped') || (is(mention, 'event') && mention.verb === 'destroy'),
  ) && !mentions.some((mention) => is(mention, 'self') && mention.role === 'step')
    ? rivals[0]
    : undefined;
}

function pointed(pronoun: Pronoun, scene: Scene): Mention | undefined {
  const { mentions, named, position } = scene;
  const namesSelf = named.includes(SELF);
  const possible = mentions.filter((mention) => {
    if (mention.unnamed && pronoun.word === 'it') return false;
    if (is(mention, 'self') && (pronoun.word === 'that' || (namesSelf && position !== 'other'))) return false;
    return !((position === 'subject' || position === 'holder') && mention.gone && mention.role !== 'target' && !is(mention, 'target'));
  });
  const fitting = best(possible, pronoun);
  const of = (role: Mention['role']): Mention[] => fitting.filter((mention) => mention.role === role && agrees(mention, pronoun));
  const targets = fitting.filter(({ role }) => role === 'target');
  // "Target 1 monster; send 1 monster to the GY, then destroy that monster": the target, as nothing has been done to it yet.
  const waiting = position === 'object' && !pronoun.verbs && targets.some((mention) => isUnused(mention, scene));
  // "That revealed card" is the one card that was revealed, and not a whole hand that was looked at afterwards.
  const single = pronoun.verbs && pronoun.plural === false ? of('step').filter(({ plural }) => plural === false) : [];
  const step = (single.length > 0 ? single : of('step')).findLast(
    (mention) => !(namesSelf && is(mention, 'self')) && !(waiting && mention.gone && pronoun.word === 'that'),
  );
  // "For each monster returned by this effect" may count what two steps returned.
  const totals = pronoun.verbs && position === 'other' && pronoun.plural !== false;
  if (
    totals &&
    possible.filter((mention) => mention.role === 'step' && mention.result && mention.gone && suits(mention, pronoun) > 0).length > 1
  )
    return undefined;
  // After a negation, "that monster" may be the negated one though an earlier step spoke of a monster too.
  const latest = possible.at(-1);
  if (step && latest?.verb === 'negate' && step !== latest && position === 'object' && !pronoun.verbs) return undefined;
  // A target on the field that has only been compared with is as likely to be "that monster" as the one just Summoned.
  if (step?.verb === 'special-summon' && pronoun.word === 'that' && position === 'object' && !pronoun.verbs) {
    const isUntouched = !mentions.some((other) => other.role === 'step' && is(other, 'target'));
    if (isUntouched && targets.some(({ gone }) => !gone)) return undefined;
  }
  // In "send 1 card, and if you do, the targeted monster gains half its ATK", only the target is known to have an ATK.
  if (step && scene.subject?.role === 'target' && pronoun.word === 'it' && !equal(step.cards, scene.subject.cards) && !is(step, 'target'))
    return isMonster(step.filter) ? undefined : scene.subject;
  if (step) return step;
  if (targets.length > 0 && !pronoun.verbs)
    return target(
      mentions.filter(({ role }) => role === 'target'),
      pronoun,
    );
  const others = of('head').filter((mention) => !is(mention, 'self'));
  const paid = of('cost').filter((mention) => !is(mention, 'self'));
  const self = [...of('step'), ...of('head'), ...of('cost'), ...of('self')].find((mention) => is(mention, 'self'));
  if (others.length > 0) {
    const selfLeads = pronoun.word === 'it' && of('head').length > others.length;
    // "If this card attacks a monster, it gains …" goes on with the same subject.
    if (selfLeads && position === 'subject') return self;
    // In "If this card destroys a monster while it has material", the loser is in no state any more.
    if (selfLeads && scene.inCondition && others.every(({ gone }) => gone)) return self;
    const rival = (position === 'other' && paid.length > 0) || (selfLeads && others.every(({ gone }) => !gone) && position !== 'object');
    // "That monster" after a battle was won is the loser.
    const [only, ...more] = others.length > 1 && others.some(({ gone }) => gone) ? others.filter(({ gone }) => gone) : others;
    return rival || more.some((mention) => !equal(mention.cards, only?.cards)) ? undefined : only;
  }
  if (paid.length > 0 && !(position === 'object' && self?.role === 'head')) return paid.length === 1 ? paid[0] : undefined;
  if (self || pronoun.word !== 'it') return self;
  const cards = named.find((each) => 'ref' in each && (each.ref === 'self' || each.ref === 'equipped'));
  return cards && pronoun.plural === false && position === 'other' ? { ...THIS_CARD, cards } : undefined;
}

export function meaningOf(pronoun: Pronoun, scene: Scene): Mention | undefined {
  switch (pronoun.word) {
    case 'target': {
      const groups = scene.mentions.filter((mention) => mention.role === 'target' && (!pronoun.unused || isUnused(mention, scene)));
      // With no targets, "the other" is what is left of the cards that were shown.
      if (pronoun.unused && !scene.mentions.some(({ role }) => role === 'target'))
        return meaningOf({ word: 'that', verbs: ['show'] }, scene);
      // With no targets, "both" is "them", and needs them all.
      if (groups.length > 0 || !pronoun.all || pronoun.count) return target(groups, pronoun);
      const both = pointed({ word: 'it', plural: true }, scene);
      return both && 'ref' in both.cards && both.cards.ref === 'result' ? { ...both, cards: { ...both.cards, all: true } } : both;
    }
    case 'other':
      return other(scene);
    case 'previous': {
      const last = scene.mentions.findLast(({ result }) => result);
      return last?.result && { ...last, cards: last.result };
    }
    case 'it':
    case 'that': {
      const mention = pointed(pronoun, scene);
      if (pronoun.count !== undefined && mention?.role !== 'target' && mention?.count !== pronoun.count) return undefined;
      return mention && pronoun.verbs && mention.result ? { ...mention, cards: mention.result } : mention;
    }
  }
}
