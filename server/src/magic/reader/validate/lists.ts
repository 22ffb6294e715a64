// Lists of kinds that may have other items than their punctuation shows.
import type { Range } from '../../../core/place';
import { type Filter, hasTest, type Selector, type Test } from '../../model';
import type { AbilityScope } from '../lower/scope';
import { withCommas, withFirstWords } from '../syntax/spelling';
import { COMBAT_STATUSES, type Group, type Term } from '../vocabulary/words';
import { isSpellType } from './intent';

/** Words of one sort could be items of one list. */
function sortOf(test: Test | undefined): string | undefined {
  if (test?.test === 'status') return COMBAT_STATUSES.includes(test.status) ? 'combat' : undefined;
  return test?.test === 'type' || test?.test === 'subtype' || test?.test === 'color' ? test.test : undefined;
}

const alike = (one: Test | undefined, other: Test | undefined): boolean => sortOf(one) !== undefined && sortOf(one) === sortOf(other);

/** Nothing is called "Rabbits Bats", "instant sorcery" or "red green". */
const clash = (word: Term, next: Term): boolean =>
  (word.plural === true && next.role !== 'head' && next.word !== 'token') ||
  (alike(word.test, next.test) &&
    (word.test?.test === 'color' || isSpellType(word.word) || (isSpellType(next.word) && word.word !== 'kindred')));

/** "Artifact creature or land" may have three items. "Artifact creatures and lands" and "artifact creature or land creature" have two. */
const runsInto = (word: Term, next: Term, last: Group): boolean =>
  (word.test?.test === 'type' && next.word !== 'creature'
    ? sortOf(next.test) !== undefined
    : [next, last[0]].every((term) => alike(word.test, term?.test))) &&
  (next.plural !== true || word.plural !== false) &&
  !last.some((term) => term.word === next.word || term.word === word.word);

/** Gives up where a comma may be missing, or a "non" may reach further. `range` is where the list stands in the source. */
export function checkCut(scope: AbilityScope, groups: readonly Group[], range?: Range): void {
  const [first = [], second] = groups;
  if (!second && first.length === 1) return;
  const last = groups.at(-1) ?? first;
  const gaps: number[] = [];
  let offset = 0;
  for (const group of groups) {
    for (let index = 1; index < group.length; index++) {
      const [word, next] = [group[index - 1] as Term, group[index] as Term];
      if (clash(word, next) || (group === groups.at(-2) && runsInto(word, next, last))) gaps.push(offset + index - 1);
    }
    offset += group.length + (group === groups.at(-2) ? 1 : 0);
  }
  if (gaps.length > 0) {
    const listed = second && range && !first[0]?.word.includes(' ') && withCommas(scope.source, range, gaps);
    const readings = [
      { meaning: 'any one of these kinds', ...(listed && { text: listed }) },
      { meaning: 'something that is two of them at once' },
    ];
    scope.unclear('no-commas', range && scope.source.locate(range), readings);
  }
  // "Non-Elf or Goblin creature" may be one that is neither.
  const negation = first.at(-1)?.test;
  if (negation?.test === 'not' && alike(negation.of, second?.[0]?.test)) scope.unclear('negation');
}

const TWO_SCOPES = [{ meaning: 'the last item alone' }, { meaning: 'each item' }];

function filterOf({ targets }: AbilityScope, part: Selector): Filter | undefined {
  return 'filter' in part ? part.filter : part.is === 'target' ? targets.find(({ slot }) => slot === part.slot)?.filter : undefined;
}

/** In "each artifact and each creature you control", or "all creatures and all lands in your graveyard", the last words may be about both. */
export function checkWhose(scope: AbilityScope, parts: readonly Selector[]): void {
  const filters = parts.map((part) => filterOf(scope, part));
  const last = filters.pop();
  const isBare = (filter: Filter | undefined): boolean => filter?.tests.length === 1 && sortOf(filter.tests[0]) !== undefined;
  if (!last) return;
  const isAnyones = (filter: Filter | undefined): boolean => filter !== undefined && !hasTest(filter, 'controller', 'owner');
  const isOwned = last.tests.some(({ test }) => test === 'controller');
  if (isOwned && parts.every(({ is }) => is === 'all') && filters.every(isAnyones)) scope.unclear('shared-words', scope.at, TWO_SCOPES);
  if (!filters.every(isBare)) return;
  const limited = last.tests.some((test) => test.test === 'controller' || (test.test === 'stat' && test.stat === 'mana-value'));
  // The word "card" would set the last item apart.
  const placed = last.zones?.some((zone) => zone !== 'field' && zone !== 'stack') && !hasTest(last, 'status');
  if (placed || (limited && parts.every(({ is }) => is === parts[0]?.is))) scope.unclear('shared-words', scope.at, TWO_SCOPES);
}

/** In "exile a creature and a land from your graveyard", with no word "card", the creature may be one on the battlefield. */
export function checkExiled(scope: AbilityScope, what: Selector): void {
  const first = what.is === 'union' && what.of[0] && filterOf(scope, what.of[0]);
  const isPermanent = (test: Test): boolean => sortOf(test) !== undefined && !(test.test === 'type' && isSpellType(test.type));
  if (first && first.zones?.[0] === 'graveyard' && first.tests.some(isPermanent) && !hasTest(first, 'status'))
    scope.unclear('shared-words', scope.at, TWO_SCOPES);
}

/** Gives up on "tapped creature or artifact", offering the words for each thing that it could mean. */
export function doubtAdjectives(scope: AbilityScope, [first = [], ...rest]: readonly Group[], joiner: string, range: Range): never {
  const adjectives = first.filter(({ role }) => role === 'adjective').length;
  const texts = rest.length === 1 ? withFirstWords(scope.source, range, adjectives, joiner) : undefined;
  return scope.unclear('first-words', scope.source.locate(range), [
    { meaning: 'each item', text: texts?.repeated },
    { meaning: 'the first item alone', text: texts?.swapped },
  ]);
}
