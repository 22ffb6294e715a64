// Wording that, taken at face value, would not do what its designer means.
import { type Ability, type Amount, type Change, type Selector, type Step, hasTest, hasSelector } from '../../model';
import type { Holder, AbilityScope } from '../lower/scope';
import { CASTING_KEYWORDS } from '../vocabulary/keywords';
import { subtypeKind } from '../vocabulary/subtypes';

export const isSpellType = (noun: string): boolean => noun === 'instant' || noun === 'sorcery';

const aboutCasting = (change: Change): boolean =>
  change.change === 'cost' || (change.change === 'rule' && change.rule === 'cant-be-countered');

function worksOnlyOnSpells(ability: Ability): boolean {
  if (ability.kind === 'triggered') return ability.trigger.events.every((event) => event.on === 'cast' && event.what?.is === 'self');
  if (ability.kind === 'static') return ability.to.is === 'self' && ability.changes.every(aboutCasting);
  return ability.kind.endsWith('-cost') || CASTING_KEYWORDS.includes(ability.keyword);
}

/** What the changes apply to. "Creatures cost {1} more" is about creature spells, though "creatures" are permanents. */
export function changedBy(scope: AbilityScope, to: Selector, changes: readonly Change[]): Selector {
  if (to.is === 'union' && changes.some(aboutCasting) && to.of.some((part) => changedBy(scope, part, changes) !== part))
    scope.unclear('spell-or-permanent');
  if (meansHost(scope, to) && changes.some(({ change }) => change === 'boost')) scope.unclear('host');
  const isWornByEvent = to.is === 'event' && isWorn({ subtypes: scope.mentions.about(to)?.nouns });
  if (isWornByEvent && changes.some(({ change }) => change === 'boost')) scope.unclear('pronoun');
  if (to.is !== 'all') return to;
  const { zones, tests } = to.filter;
  const nouns = scope.mentions.about(to)?.nouns ?? [];
  const bareSpell = !zones && !nouns.includes('source') && nouns.some(isSpellType);
  if (zones?.includes('stack') || (!zones && !bareSpell)) return to;
  if (changes.some(aboutCasting)) {
    const plain = tests.every(({ test }) => test !== 'status' && test !== 'counter' && test !== 'owner');
    return plain && changes.every(aboutCasting) && (bareSpell || zones?.join() === 'field')
      ? { is: 'all', filter: { zones: ['stack'], tests } }
      : scope.unclear('spell-or-permanent');
  }
  const gained = changes.filter((change) => change.change === 'gain');
  const idle = bareSpell || (zones?.join() === 'field' && gained.some(({ abilities }) => abilities.some(worksOnlyOnSpells)));
  return idle && gained.length > 0 ? scope.unclear('spell-or-permanent') : to;
}

/** A land or artifact that "becomes a creature" is no longer one (205.1a), but the designer has probably left out "it's still a land". */
export function losesItsType(scope: AbilityScope, { to, changes }: Step & { do: 'apply' }): boolean {
  if (!changes.some((change) => change.change === 'types' && change.replace?.includes('types') && change.types.join() === 'creature'))
    return false;
  const nouns = scope.mentions.about(to)?.nouns ?? [];
  return (
    !nouns.includes('creature') && nouns.some((noun) => [noun, subtypeKind(noun)].some((kind) => kind === 'land' || kind === 'artifact'))
  );
}

/** A pick from among all permanents, whoever controls them. */
export const isAnyones = (what: Selector): boolean =>
  what.is === 'choice' && what.filter.zones?.[0] === 'field' && !hasTest(what.filter, 'controller', 'owner', 'attached-to');

/** "2 damage to two target creatures", with neither "each" nor "divided", may be that much for each or in all. */
export function checkShared(scope: AbilityScope, amount: Amount, to: Selector): void {
  if (to.is !== 'target' || amount === 1 || !scope.mentions.about(to)?.plural) return;
  if (scope.mentions.wordFor(to) !== 'each' && !scope.targets.some(({ slot, divide }) => slot === to.slot && divide !== undefined))
    scope.unclear('each-or-divided');
}

/** Steps that one number gives the size of. */
export const COUNTED: readonly Step['do'][] = ['draw', 'mill', 'gain-life', 'lose-life', 'damage', 'counters', 'create'];

/** "X" and "that much", which count nothing themselves. */
const UNCOUNTED: readonly Exclude<Amount, number>['amount'][] = ['x', 'event', 'noted'];

function sizeOf(step: Step): Amount | false | undefined {
  if (step.do === 'sacrifice' || step.do === 'discard') return step.what.is === 'choice' && step.what.count;
  return COUNTED.includes(step.do) && ('amount' in step ? step.amount : 'count' in step && step.count);
}

/** In "gain 2 life and draw a card for each…", the last words may or may not reach back. */
export function checkSharedCount(scope: AbilityScope): void {
  const before = scope.steps.length > scope.pause ? scope.steps.at(-1) : undefined;
  const size = before && sizeOf(before);
  if (typeof size === 'number' || (typeof size === 'object' && UNCOUNTED.includes(size.amount)))
    scope.unclear('shared-words', scope.at, [{ meaning: 'this part alone' }, { meaning: 'each part of the sentence' }]);
}

const isWorn = ({ subtypes }: Pick<Holder, 'subtypes'>): boolean =>
  subtypes?.some((word) => word === 'aura' || word === 'equipment' || word === 'fortification') ?? false;

/** Without the right subtype a card is never attached to anything, though an enchantment creature may be bestowed. */
export function mayHaveHost(holder: Holder): boolean {
  const { types, subtypes } = holder;
  return !types || !subtypes || isWorn(holder) || (types.includes('enchantment') && types.includes('creature'));
}

/** An Aura or Equipment that speaks of itself as a creature means the creature that it is on. */
export function meansHost({ holder }: AbilityScope, who: Selector): boolean {
  return who.is === 'self' && isWorn(holder) && !holder.types?.includes('creature');
}

const CREATURE_KEYWORDS = new Set([
  'flying',
  'reach',
  'first strike',
  'double strike',
  'trample',
  'vigilance',
  'haste',
  'defender',
  'menace',
]);

/** On an instant or sorcery such a keyword does nothing, and is probably meant for its damage or its tokens. */
export const isForCreatures = (keyword: string): boolean => CREATURE_KEYWORDS.has(keyword);

const DEEDS: readonly Step['do'][] = ['draw', 'discard', 'mill', 'gain-life', 'lose-life', 'sacrifice'];

/** In "target player draws a card and gain 2 life", an "s" has probably been left off such a verb. */
export const isAnyPlayersDeed = (step: Step | undefined): boolean => step !== undefined && DEEDS.includes(step.do);

/** Whether the wording has someone other than you do it. */
export function isOthersDeed(step: Step): boolean {
  if ('player' in step) return step.player.is !== 'you';
  return step.do === 'discard' && step.what.is !== 'self' && !hasSelector(step, 'you');
}

/** After "look at target opponent's hand", "discard a card" may be one of theirs. */
export function showsOthersHand(step: Step | undefined): boolean {
  const filter = (step?.do === 'choose' || step?.do === 'reveal') && step.what.is === 'all' ? step.what.filter : undefined;
  return filter?.zones?.join() === 'hand' && filter.tests.some((test) => test.test === 'owner' && test.player.is !== 'you');
}
