// An effect that becomes another: that of a Spell or Trap Card, or the one that an answer to it spells out.
import { type Action, type Effect, holdsRef } from '../../model';
import { reached, recalled } from '../query/references';
import { unreadOf, unreadText } from '../query/unread';
import type { Scope } from '../state/state';
import { borrowedInPart } from '../state/unstated';
import { obstacleTo } from './obstacles';
import { runSteps } from './steps';
import { type Doing, NOT_DONE, unless, type Verb } from './verb';

export function borrowing({ duel, scope, words }: Doing, { of, ritual }: Extract<Action, { do: 'borrow' }>): Verb {
  const [card] = of.ref === 'target' ? reached(duel, scope, of) : recalled(duel, scope, of);
  if (!card) return { obstacle: () => ({ why: 'too-few', words }), perform: () => NOT_DONE };
  const unread = unreadOf(card).find(({ as }) => as === 'activation');
  if (unread) throw unreadText(card, unread, 'would be applied here');
  const effect = card.model.abilities.find((ability): ability is Effect => ability.kind === 'activation');
  const isEntangled = (each: Effect): boolean =>
    each.targets.length + each.costs.length > 0 ||
    Boolean(each.modes ?? each.trigger ?? each.condition) ||
    holdsRef('step', each.steps, 'self');
  if (effect && (isEntangled(effect) || (ritual && effect.steps[0]?.action.do !== 'ritual-summon'))) throw borrowedInPart(card, words);
  const steps = effect?.steps ?? [];
  const borrowed: Scope = { ...scope, face: 0, gift: { key: '', card: card.card, face: 0 }, results: undefined, targets: undefined };
  return {
    obstacle: () => unless(steps.length > 0, card) ?? (scope.planning ? obstacleTo(duel, borrowed, steps) : undefined),
    perform: () => ({ done: runSteps(duel, borrowed, steps).done }),
  };
}

export function rewriting({ duel, scope, words }: Doing, { steps }: Extract<Action, { do: 'rewrite' }>): Verb {
  const fact = scope.answered?.fact;
  const link = duel.state.chain.find(({ id }) => fact?.on === 'activated' && id === fact.link.id);
  if (!link) return { obstacle: () => ({ why: 'no-event', card: scope.self, words }), perform: () => NOT_DONE };
  const theirs: Scope = { ...link.scope, gift: { key: '', card: words.card, face: words.face }, targets: undefined, results: undefined };
  const effect: Effect = { ...link.effect, at: words, throughout: undefined, perhapsThroughout: undefined, followUps: undefined };
  return {
    obstacle: () => (scope.planning ? obstacleTo(duel, theirs, steps) : undefined),
    perform() {
      const rewritten = { ...link, effect, steps, scope: theirs, requirements: [], unread: undefined };
      duel.set({ chain: duel.state.chain.map((other) => (other === link ? rewritten : other)) });
      return { done: true };
    },
  };
}
