import { type Cards, holdsRef, type Step } from '../../model';
import { cardsOf } from '../query/references';
import { Duel } from '../state/duel';
import type { Piece, Scope } from '../state/state';
import { freeMonsterZones } from '../state/zones';

// A Summon with materials that an earlier step has yet to bring can be judged only by trying that out.

/** The ways to take one card for each pick, with those that the text points at. Nothing, if it points at some that are not known yet. */
function casts(duel: Duel, scope: Scope, cards: Cards): Piece[][] | undefined {
  if ('parts' in cards)
    return cards.parts.reduce<Piece[][] | undefined>(
      (ways, part) => {
        const own = casts(duel, scope, part);
        return (
          own && ways?.flatMap((way) => own.filter((more) => !more.some((piece) => way.includes(piece))).map((more) => [...way, ...more]))
        );
      },
      [[]],
    );
  if (holdsRef('cards', cards, 'result')) return undefined;
  const found = cardsOf(duel, scope, cards);
  return 'min' in cards ? found.map((piece) => [piece]) : [found];
}

/** Each Duel and scope that the Special Summon among the earlier steps could leave, if `step` needs one. */
export function rehearsals(duel: Duel, scope: Scope, step: Step, earlier: readonly Step[]): { duel: Duel; scope: Scope }[] | undefined {
  const summon = earlier.findLast(({ action }) => action.do === 'special-summon');
  if (step.action.do !== 'summon-after' || step.action.method === 'normal' || summon?.action.do !== 'special-summon') return undefined;
  if (scope.results?.[summon.id]) return undefined;
  const ways =
    scope.partTargeted || (!scope.targets?.every(Boolean) && holdsRef('step', [summon, step], 'target'))
      ? undefined
      : casts(duel, scope, summon.action.cards);
  if (!ways) return [];
  return ways.map((way) => {
    const trial = new Duel(duel.state, duel.host);
    const cards = way.map((piece) =>
      trial.change(piece, {
        place: 'monster',
        controller: scope.player,
        faceUp: true,
        slot: freeMonsterZones(trial, scope.player)[0] ?? 0,
      }),
    );
    return { duel: trial, scope: { ...scope, results: { ...scope.results, [summon.id]: { done: true, cards } } } };
  });
}
