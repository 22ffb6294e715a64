// Decides what "it", "that monster" and their kin mean. Where two things could be meant, neither is: the sentence stays unread.
import { type Binding, resolve } from '../../../core/reading/binding';
import { equal } from '../../../core/tree';
import { type Cards, type Filter, holdsRef, isSelf, type Ref } from '../../model';
import { type Mention, type Pronoun, SELF, sideOf } from '../syntax/nodes';
import { among, areasOf, not } from '../syntax/nodes/filters';
import { is, isCard, isMonster, isOther, isType, offField, THIS_CARD } from './mentions';
import { other } from './others';
import { type Act, asLikelyAs, isImpossible } from './sense';

/** Where the pronoun stands: as what a verb acts on (`holder`, if that must be on the field), as what gains or cannot, as one in a battle, or elsewhere. */
export type Position = 'object' | 'holder' | 'subject' | 'fighter' | 'other';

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
  /** The description that it is in, or else the latest. */
  readonly described: Filter;
  /** How many of the mentions came before the latest "if". */
  readonly beforeBranch: number;
  /** The pronoun is in the amount that these cards gain or lose. */
  readonly subject?: Mention;
  /** Absent unless the pronoun is all that a verb acts on. */
  readonly act?: Act;
  /** What is said of it is to its good. */
  readonly favours: boolean;
  /** This card could not pass that description, so "other" than it would say nothing. */
  readonly isOutsider: boolean;
}

const isUnused = ({ cards }: Mention, { usedTargets }: Scene): boolean =>
  !usedTargets.includes(undefined) && 'group' in cards && !usedTargets.includes(cards.group);

/** "That banished monster" can be one that was targeted there. */
const isBanishedTarget = ({ role, filter }: Mention, verbs: Pronoun['verbs']): boolean =>
  role === 'target' && verbs?.join() === 'banish' && areasOf(filter).join() === 'banished';

/** How well a mention suits the words: 0 if it cannot be meant, 2 if it was called just that. */
function suits(mention: Mention, { filter = [], verbs }: Pronoun): number {
  if (verbs && !(mention.verb && verbs.includes(mention.verb)) && !isBanishedTarget(mention, verbs)) return 0;
  if (filter.length === 0) return 2;
  const side = sideOf(filter);
  // "That opponent's monster" may have left by now, but not "that monster on the field".
  if (areasOf(filter).includes('field') && mention.gone && (mention.role === 'target' || !side)) return 0;
  if (side && mention.side && side !== mention.side) return 0;
  const areas = areasOf(mention.filter);
  if (offField(filter) && !mention.gone && areas.length > 0 && !areasOf(filter).some((area) => areas.includes(area))) return 0;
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

const NONE: Binding<Mention> = { none: true };
const only = (one: Mention | undefined): Binding<Mention> => (one ? { one } : NONE);

function target(groups: readonly Mention[], pronoun: Pronoun): Binding<Mention> {
  const placed = pronoun.gone && groups.length > 1 ? groups.filter(({ gone }) => gone) : groups;
  const fitting = pronoun.group === undefined ? best(placed, pronoun) : groups.slice(pronoun.group, pronoun.group + 1);
  const first = fitting[0];
  const how = { recheck: pronoun.recheck, all: pronoun.all };
  if (!first || (pronoun.count !== undefined && pronoun.count !== groups.reduce((sum, { count }) => sum + (count ?? NaN), 0))) return NONE;
  if (fitting.length === 1) return agrees(first, pronoun) ? { one: { ...first, cards: { ...(first.cards as Ref), ...how } as Ref } } : NONE;
  return pronoun.plural !== false && fitting.length === groups.length
    ? { one: { cards: { ref: 'target', ...how }, role: 'target', filter: [], plural: true } }
    : NONE;
}

/** "That Set card", "the Summoned monster". */
const saysWhatWasDone = ({ verbs, filter }: Pronoun, { verb }: Mention): boolean =>
  verbs !== undefined || (verb === 'set' && filter?.some(({ is }) => is === 'face-down') === true);

/** What a pronoun has to choose from. */
class Candidates {
  /** Those that could stand in its place in the sentence, and of those, the ones that its words suit best. */
  readonly possible: readonly Mention[];
  readonly fitting: readonly Mention[];
  readonly targets: readonly Mention[];

  constructor(
    readonly pronoun: Pronoun,
    readonly scene: Scene,
  ) {
    const { mentions, named, position, act } = scene;
    this.possible = mentions.filter((mention) => {
      if (act && !pronoun.verbs && isImpossible(act, mention)) return false;
      if (mention.branched && !saysWhatWasDone(pronoun, mention)) return false;
      if (mention.askedAbout || (mention.aimedAt && position === 'other') || (mention.unnamed && pronoun.word === 'it')) return false;
      if (position === 'fighter') return !mention.gone || isCard(mention) || mention.role === 'head';
      if (isCard(mention) && (pronoun.word === 'that' || (named.includes(SELF) && position !== 'other'))) return false;
      return !((position === 'subject' || position === 'holder') && mention.gone && mention.role !== 'target' && !is(mention, 'target'));
    });
    this.fitting = best(this.possible, pronoun);
    this.targets = this.fitting.filter(({ role }) => role === 'target');
  }

  of(role: Mention['role']): Mention[] {
    return this.fitting.filter((mention) => mention.role === role && agrees(mention, this.pronoun));
  }
}

function latestStep(candidates: Candidates): Mention | undefined {
  const { pronoun, scene, targets } = candidates;
  // "Target 1 monster; send 1 monster to the GY, then destroy that monster": the target, as nothing has been done to it yet.
  const waiting = scene.position === 'object' && !pronoun.verbs && targets.some((mention) => isUnused(mention, scene));
  // "That revealed card" is the one card that was revealed, and not a whole hand that was looked at afterwards.
  const steps = candidates.of('step');
  const single = pronoun.verbs && pronoun.plural === false ? steps.filter(({ plural }) => plural === false) : [];
  return (single.length > 0 ? single : steps).findLast(
    (mention) => !(scene.named.includes(SELF) && isCard(mention)) && !(waiting && mention.gone && pronoun.word === 'that'),
  );
}

/** What the latest step acted on, unless something else is as near. */
function afterStep(step: Mention, { pronoun, scene, possible, targets }: Candidates): Binding<Mention> {
  const { mentions, position, subject } = scene;
  const isPlainObject = position === 'object' && !pronoun.verbs;
  const latest = possible.at(-1);
  // After a negation, "that monster" may be the negated one though an earlier step spoke of a monster too.
  const negated = isPlainObject && latest?.verb === 'negate' && step !== latest && !step.answered ? [latest] : [];
  // A target on the field that has only been compared with is as likely to be "that monster" as the one just Summoned.
  const isUntouched =
    step.verb === 'special-summon' &&
    pronoun.word === 'that' &&
    isPlainObject &&
    !mentions.some((each) => each.role === 'step' && is(each, 'target'));
  const untouched = isUntouched ? targets.filter(({ gone }) => !gone) : [];
  const gaining =
    subject?.role === 'target' && pronoun.word === 'it' && !equal(step.cards, subject.cards) && !is(step, 'target') ? [subject] : [];
  return resolve(
    [step, ...negated, ...untouched, ...gaining],
    [
      // "Send 1 card, and if you do, the targeted monster gains half its ATK".
      { name: 'only a monster has ATK', keeps: () => (isMonster(step.filter) ? [] : gaining) },
    ],
  );
}

/** Of the two in a battle, the one that is named first, unless it is said to be the opponent's. */
function ownFighter([first, second, more]: readonly Mention[]): Mention[] {
  const fights = (mention: Mention): boolean => (['attacker', 'defender', 'battler', 'foe'] as const).some((name) => is(mention, name));
  return first && second && !more && fights(second) && first.side !== 'opponent' ? [first] : [];
}

/** Before any step or target: what the effect waits for, its cost, or this card. */
function fromOpening(candidates: Candidates): Binding<Mention> {
  const {
    pronoun,
    scene: { position, inCondition, named, favours },
  } = candidates;
  const head = candidates.of('head');
  const others = head.filter(
    (mention, index) =>
      isOther(mention) && head.findIndex((each) => equal(each.cards, mention.cards) && each.gone === mention.gone) === index,
  );
  const paid = candidates.of('cost').filter(isOther);
  const self = [...candidates.of('step'), ...head, ...candidates.of('cost'), ...candidates.of('self')].find(isCard);
  if (others.length > 0) {
    const leading = self && pronoun.word === 'it' && head.some(isCard) ? [self] : [];
    const gone = others.filter((mention) => mention.gone);
    // "If a monster is destroyed while this card is in your GY: Special Summon it", "If an effect targets this card: Banish it".
    const nearest = candidates.fitting.at(-1);
    const isOffField = others.some((other) => other.gone ?? other.answered);
    if (position === 'object' && pronoun.word === 'it' && isOffField && nearest && isCard(nearest) && nearest.role !== 'cost')
      return { rivals: [nearest, ...others] };
    return resolve(
      [...others, ...leading, ...(position === 'other' ? paid : [])],
      [
        // "If this card attacks a monster, it gains …".
        { name: 'the sentence goes on with its subject', keeps: () => (position === 'subject' ? leading : []) },
        // "If a Dragon attacks an opponent's monster, it gains …".
        {
          name: 'what is to its good is for the monster that leads',
          keeps: (all) => (favours && pronoun.word === 'it' ? ownFighter(all) : []),
        },
        {
          name: 'the equipped monster goes by that name',
          keeps: (all) => (pronoun.word === 'that' ? all.filter((each) => !is(each, 'equipped')) : []),
        },
        // "If this card battles: Banish 1 monster; this card gains that monster's ATK".
        { name: 'a monster that was named goes before one that was not', keeps: (all) => all.filter(({ unnamed }) => !unnamed) },
        // "If this card destroys a monster while it has material".
        { name: 'a card that has left is in no state', keeps: () => (inCondition && gone.length === others.length ? leading : []) },
        {
          name: 'what is done is done to the other card',
          keeps: (all) => (position === 'object' || gone.length > 0 ? all.filter(isOther) : []),
        },
        {
          name: 'after a battle is won, the loser',
          keeps: (all) => (gone.length > 0 ? all.filter((each) => each.gone || each.role === 'cost') : []),
        },
      ],
    );
  }
  if (paid.length > 0 && !(position === 'object' && self?.role === 'head')) return resolve(paid, []);
  if (self || pronoun.word !== 'it') return only(self);
  const cards = named.find((each) => 'ref' in each && (each.ref === 'self' || each.ref === 'equipped'));
  return cards && pronoun.plural === false && position === 'other' ? { one: { ...THIS_CARD, cards } } : NONE;
}

/** In "Target 1 monster; if it attacks a monster, that monster …", either may be meant. */
function foeAfterTarget(candidates: Candidates): Mention | undefined {
  const latest = candidates.fitting.at(-1);
  return latest?.role === 'head' && is(latest, 'foe') && !latest.unnamed && candidates.targets.length > 0 ? latest : undefined;
}

function withRivals(binding: Binding<Mention>, { scene: { act }, pronoun, fitting }: Candidates): Binding<Mention> {
  if (!('one' in binding) || !act || pronoun.verbs || (binding.one.role !== 'step' && binding.one.role !== 'cost')) return binding;
  const rivals = asLikelyAs(
    binding.one,
    act,
    fitting.filter((mention) => agrees(mention, pronoun)),
  );
  return rivals.length > 0 ? { rivals: [...rivals.slice(-1), binding.one] } : binding;
}

function pointed(pronoun: Pronoun, scene: Scene): Binding<Mention> {
  const candidates = new Candidates(pronoun, scene);
  // "For each monster returned by this effect" may count what two steps returned.
  if (pronoun.verbs && scene.position === 'other' && pronoun.plural !== false) {
    const rivals = candidates.possible.filter(
      (mention) => mention.role === 'step' && mention.result && mention.gone && suits(mention, pronoun) > 0,
    );
    const inBranch = rivals.filter((mention) => scene.mentions.indexOf(mention) >= scene.beforeBranch);
    if ((scene.beforeBranch > 0 && inBranch.length > 0 ? inBranch : rivals).length > 1) return { rivals };
  }
  const foe = pronoun.word === 'that' ? foeAfterTarget(candidates) : undefined;
  if (foe) return { rivals: [foe, ...candidates.targets] };
  const step = latestStep(candidates);
  if (step) return withRivals(afterStep(step, candidates), candidates);
  if (candidates.targets.length === 0 || (pronoun.verbs && candidates.fitting.length > candidates.targets.length))
    return withRivals(fromOpening(candidates), candidates);
  return target(
    scene.mentions.filter(({ role }) => role === 'target'),
    pronoun,
  );
}

/** After "target 3 monsters; Special Summon 1 of them", "the rest". Of 2, that is "the other". */
function remainingTargets({ mentions }: Scene): Mention | undefined {
  const [group, ...more] = mentions.filter(({ role }) => role === 'target');
  const [taken, again] = mentions.filter(({ role, filter }) => role === 'step' && holdsRef('trait', filter, 'target'));
  if (!group || more.length > 0 || again || !taken?.result || !('ref' in taken.result) || !('ref' in group.cards)) return undefined;
  const count = (group.count ?? NaN) - (taken.count ?? NaN) || undefined;
  const cards: Cards = { pick: 'all', filter: [...among(group.cards), ...not(among(taken.result))] };
  return { ...group, plural: count !== 1, count, cards };
}

export function meaningOf(pronoun: Pronoun, scene: Scene): Binding<Mention> {
  switch (pronoun.word) {
    case 'target': {
      const groups = scene.mentions.filter((mention) => mention.role === 'target' && (!pronoun.unused || isUnused(mention, scene)));
      const left = pronoun.unused && groups.length === 0 ? remainingTargets(scene) : undefined;
      if (left?.count === 1) return { one: left };
      // With no target left, "the other" is what is left of the cards that were shown.
      if (pronoun.unused && groups.length === 0) return meaningOf({ word: 'that', verbs: ['show'] }, scene);
      // With no targets, "both" is "them", and needs them all.
      if (groups.length > 0 || !pronoun.all || pronoun.count) return target(groups, pronoun);
      const both = pointed({ word: 'it', plural: true }, scene);
      const cards = 'one' in both ? both.one.cards : undefined;
      return 'one' in both && cards && 'ref' in cards && cards.ref === 'result'
        ? { one: { ...both.one, cards: { ...cards, all: true } } }
        : both;
    }
    case 'other':
      return other(scene);
    case 'previous': {
      const last = scene.mentions.findLast(({ result, branched }) => result && !branched);
      return only(last?.result && { ...last, cards: last.result });
    }
    case 'it':
    case 'that': {
      if (pronoun.made)
        return only(
          scene.mentions.find(
            ({ cards }) => 'filter' in cards && cards.filter.some((trait) => trait.is === 'made-with' && isSelf(trait.filter)),
          ),
        );
      const binding = pointed(pronoun, scene);
      if ('none' in binding && pronoun.rest) return only(remainingTargets(scene));
      if (!('one' in binding)) return binding;
      const { one } = binding;
      const asked = scene.mentions.at(-1);
      if (
        asked?.askedAbout &&
        pronoun.word === 'it' &&
        scene.position === 'other' &&
        ![one.cards, one.result].some((cards) => equal(asked.cards, cards))
      )
        return { rivals: [asked, one] };
      // "With a different name" does not say whether from the card that was paid with, or from the one that was negated.
      const paid = scene.mentions.find((each) => each.role === 'cost' && isOther(each));
      if (paid && one.verb === 'negate' && pronoun.word === 'that' && pronoun.filter?.length === 0 && scene.position === 'other')
        return { rivals: [paid, one] };
      if (pronoun.count !== undefined && one.role !== 'target' && one.count !== pronoun.count) return NONE;
      return pronoun.verbs && one.result ? { one: { ...one, cards: one.result } } : binding;
    }
  }
}
