// Lists of kinds that may have other items than their punctuation shows.
import type { Range } from '../../../core/place';
import { type Filter, hasTest, type Selector, type Test } from '../../model';
import type { AbilityScope } from '../lower/scope';
import { withCommas } from '../syntax/spelling';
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

/** In "each artifact and each creature you control", the last words may be about the artifacts too. */
export function checkWhose(scope: AbilityScope, parts: readonly Selector[]): void {
  const filters = parts.map((part) =>
    part.is === 'all' ? part.filter : part.is === 'target' ? scope.targets.find(({ slot }) => slot === part.slot)?.filter : undefined,
  );
  const last = filters.pop();
  const isBare = (filter: Filter | undefined): boolean => filter?.tests.length === 1 && sortOf(filter.tests[0]) !== undefined;
  if (last && hasTest(last, 'controller') && filters.every(isBare) && parts.every(({ is }) => is === parts[0]?.is))
    scope.unclear('shared-words', scope.at, [{ meaning: 'the last item alone' }, { meaning: 'each item' }]);
}
