// What "other" and "another" leave out.
import { type Happening, hasChange, hasSelector, hasStep, someNode, type Test } from '../../model';
import type { Mention, Traits } from '../bind/mentions';
import { subtypeKind } from '../vocabulary/subtypes';
import { CARD_TYPES, not } from '../vocabulary/words';
import { controlledBy, type Description, narrowed } from './nouns';
import type { AbilityScope } from './scope';

/** Whose the objects are said to be. */
function sideOf(scope: AbilityScope, tests: readonly Test[]): 'yours' | 'theirs' | undefined {
  for (const test of tests) {
    const said = test.test === 'not' ? test.of : test;
    if (said.test !== 'controller') continue;
    const { player } = said;
    if (player.is === 'you') return said === test ? 'yours' : 'theirs';
    const isOpponent =
      player.is === 'opponent' ||
      player.is === 'defending' ||
      (player.is === 'target' && scope.targets.some(({ slot, players }) => slot === player.slot && players === 'opponent'));
    if (isOpponent && said === test) return 'theirs';
  }
  return undefined;
}

const denies = (tests: readonly Test[], others: readonly Test[]): boolean =>
  tests.some((test) => test.test === 'not' && others.some((each) => JSON.stringify(each) === JSON.stringify(test.of)));

/** Whether this is a target that cannot be one of those described, and that no step so far could have made one. */
function isRuledOut(scope: AbilityScope, mention: Mention, { filter: { tests } }: Description): boolean {
  const origin = scope.mentions.origin(mention);
  const asked = origin?.is === 'target' && scope.targets.find(({ slot }) => slot === origin.slot)?.filter?.tests;
  if (!asked || (mention.forms.length > 1 && mention.zone === mention.forms[0]?.zone)) return false;
  const { steps } = scope;
  const sides = new Set([sideOf(scope, asked), sideOf(scope, tests)]);
  if (sides.has('yours') && sides.has('theirs')) return !hasChange(steps, 'control') && !hasStep(steps, 'exchange-control');
  return (denies(asked, tests) || denies(tests, asked)) && !hasStep(steps, 'apply', 'tap', 'untap', 'counters', 'become-copy', 'transform');
}

/** Whether the card itself, by its type line, could be one of those described. */
function couldBeSource(scope: AbilityScope, { filter: { tests }, zone = 'field' }: Description): boolean {
  const { types, subtypes } = scope.holder;
  const passes = (test: Test): boolean | undefined => {
    if (test.test === 'type') return types?.includes(test.type);
    if (test.test === 'subtype') return subtypes?.includes(test.subtype);
    if (test.test === 'or') return test.of.every((each) => passes(each) === false) ? false : undefined;
    if (test.test === 'and') return test.of.some((each) => passes(each) === false) ? false : undefined;
    return test.test === 'not' && passes(test.of) ? false : undefined;
  };
  const isThere = scope.kind !== 'spell' && zone === (scope.selfZone ?? 'field');
  return isThere && sideOf(scope, tests) !== 'theirs' && tests.every((test) => passes(test) !== false);
}

/** Whether the words for a target make it one of that kind: an Elf is a creature, but a creature need not be an Elf or an artifact. */
function isCalled({ nouns }: Traits, described: Description): boolean {
  const kinds = (words: readonly string[]): string[] => words.filter((word) => !['permanent', 'card', 'token'].includes(word));
  const [own, asked] = [kinds(nouns), kinds(described.nouns)];
  const typeOf = (noun: string): string => CARD_TYPES.find((type) => type === noun) ?? subtypeKind(noun) ?? noun;
  const sole = asked.filter((noun) => !asked.some((each) => each !== noun && typeOf(each) === noun));
  return own.length === 0 || asked.length === 0 || own.some((noun) => sole.includes(noun) || sole.includes(typeOf(noun)));
}

/** "Each other creature that shares a color with it" is measured against the target, and so leaves that out. */
const speaksOf = ({ filter }: Description, slot: number): boolean =>
  someNode(filter, { selector: (selector) => selector.is === 'target' && selector.slot === slot });

/** "You control no other creatures": the verb says whose they are. */
export function otherControlled(this: AbilityScope, described: Description): Description {
  return other.call(this, described, false, narrowed(described, controlledBy(this.actor)));
}

/**
 * "Another" and "other": not the like thing that was last spoken of, else not the card itself.
 * `aimed`: it describes a target. `whole` is the description with what the words around it add.
 */
export function other(this: AbilityScope, described: Description, aimed = false, whole = described): Description {
  const { mentions } = this;
  const zone = described.zone ?? 'field';
  const arrived = (event: Happening): boolean =>
    event.on === 'move' ? event.to === zone : zone === 'graveyard' && ['discard', 'sacrifice', 'cycle'].includes(event.on);
  if (zone !== 'field' && this.targets.length === 0 && this.trigger?.events.some(arrived)) {
    return narrowed(described, not({ test: 'among', who: { is: 'event', role: 'object' } }));
  }
  // Elsewhere than the battlefield, it is what this ability has just put there.
  const moved = mentions.find((mention) => zone !== 'field' && mention.forms.some((form, index) => index > 0 && form.zone === zone));
  if (moved && this.targets.length === 0) return narrowed(described, not({ test: 'among', who: mentions.present(moved) }));
  // In "discard another card", the verb has yet to say where that is.
  if (!described.zone && described.nouns.includes('card') && mentions.find((mention) => mention.zone === 'hand')) this.unclear('pronoun');
  const general = (nouns: readonly string[]): boolean => nouns.length === 0 || nouns.includes('permanent');
  const alike = ({ nouns }: Traits): boolean =>
    general(nouns) ||
    general(described.nouns) ||
    nouns.some((noun) => described.nouns.includes(noun) || !['land', 'artifact', 'enchantment'].includes(noun));
  const isLike = (mention: Mention): boolean =>
    mention.kind !== 'player' &&
    mention.forms[0]?.zone === zone &&
    (mention.zone === zone || mentions.origin(mention)?.is === 'target') &&
    alike(mention);
  const sourceFits = couldBeSource(this, whole);
  const last =
    mentions.find((mention) => isLike(mention) && !isRuledOut(this, mention, whole)) ?? (sourceFits ? undefined : mentions.find(isLike));
  const origin = last && mentions.origin(last);
  if (last && origin?.is === 'target' && sourceFits && !speaksOf(whole, origin.slot)) {
    // "Another target creature" after "target creature" is the usual way to ask for two (115.3).
    const called = isCalled(last, described);
    if (called !== aimed) this.unclear('pronoun');
    if (!called) return narrowed(described, not({ test: 'among', who: { is: 'self' } }));
  }
  // On a creature, "creatures get +1/+1 for each other creature" may count those other than the card itself.
  const group = this.holder.types?.includes('creature') ? last?.group : undefined;
  if (group && (mentions.about(group)?.plural || hasSelector(group, 'self'))) this.unclear('pronoun');
  if (origin?.is === 'candidate') return narrowed(described, not({ test: 'among', who: { is: 'affected' } }));
  // In "each creature you control and each other planeswalker", on a planeswalker, only the card itself is one.
  const ownKind =
    last &&
    !general(last.nouns) &&
    !last.nouns.some((noun) => described.nouns.includes(noun)) &&
    this.holder.types?.some((type) => type !== 'creature' && described.nouns.includes(type));
  // An Aura's "other creatures" are others than a creature that some other line names, and after a clash either party could be meant.
  if (
    last
      ? last.rivalled && origin?.is === 'event'
      : this.depth === 0 && this.holder.types?.join() === 'enchantment' && described.nouns.join() === 'creature'
  )
    this.unclear('pronoun');
  if (!last || origin?.is === 'self' || (ownKind && (!origin || origin.is === 'host')))
    return narrowed(described, not({ test: 'among', who: { is: 'self' } }));
  const selfFits = this.kind !== 'spell' && (this.holder.types?.includes('creature') ?? true);
  if ((selfFits && origin?.is === 'event') || (!origin && (selfFits || zone !== 'field'))) this.unclear('pronoun');
  return narrowed(described, not({ test: 'among', who: origin?.is === 'target' ? origin : mentions.known(last) }));
}
