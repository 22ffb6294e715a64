// Text without a semicolon does not say which of the cards that it picks are targets.
import { type Body, type Cards, type Effect, type Pick, type Step, type Target, type Trigger, walk } from '../../model';
import { among, areasOf, refersTo } from '../syntax/nodes';

const PUBLIC = ['field', 'monster', 'spell-trap', 'graveyard', 'banished'];
const TARGETING_VERBS = [
  'destroy',
  'banish',
  'to-hand',
  'to-deck',
  'special-summon',
  'position',
  'control',
  'equip',
  'show',
  'add-counters',
];

/** A card that is sent may be a cost, a target or neither. */
const DOUBTFUL_VERBS = [...TARGETING_VERBS, 'send'];

const partsOf = (cards: Cards): readonly Cards[] => ('parts' in cards ? cards.parts : [cards]);

const isPublicPick = (part: Cards): part is Pick =>
  'min' in part && !part.by && areasOf(part.filter).every((area) => PUBLIC.includes(area));

/** The picks of a step that could be targets: its player's own, all from the field, a GY or banishment. */
function publicPicks({ action, actor }: Step, verbs = TARGETING_VERBS): readonly Pick[] {
  const parts = !actor && verbs.includes(action.do) && 'cards' in action ? partsOf(action.cards) : [];
  return parts.every(isPublicPick) ? parts : [];
}

/** A number that is worked out, or "the 1 with the highest ATK", is mostly settled as the effect resolves. */
const isSettledLate = ({ max, filter }: Pick): boolean => typeof max === 'object' || filter.some(({ is }) => is === 'extreme');

/** In older wording, what the effect first picks is a target, though the text does not say so. */
export function promoted(first: Step): { targets: Target[]; group: number | undefined; step: Step } | undefined {
  const picks = publicPicks(first);
  // Of several cards that are each called by name, a player hardly selects any.
  const areNamed = picks.length > 1 && picks.every(({ filter }) => filter.some(({ is }) => is === 'named'));
  if (picks.length === 0 || picks.some(isSettledLate) || areNamed) return undefined;
  const group = picks.length === 1 ? 0 : undefined;
  const cards: Cards = { ref: 'target', group, recheck: true };
  return {
    targets: picks.map((pick) => ({ at: first.at, cards: pick })),
    group,
    step: { ...first, action: { ...first.action, cards } as Step['action'] },
  };
}

/** A pick that is a target on some cards worded so, and not on others. `dated` text has had its first pick promoted where that is sure. */
export function unsettledPick(steps: readonly Step[], dated: boolean): Step | undefined {
  return steps.find((step, index) => {
    if (dated && index === 0 && step.action.do === 'if') return unsettledPick(step.action.then, dated) !== undefined;
    const host = step.action.do === 'equip' && dated && isPublicPick(step.action.to) ? [step.action.to] : [];
    // What the opponent selects is a target on some cards too.
    const theirs = dated && index === 0 ? publicPicks({ ...step, actor: undefined }, step.actor ? ['show'] : []) : [];
    const picks = [...host, ...theirs, ...publicPicks(step, DOUBTFUL_VERBS)].filter(
      ({ filter }) => !walk('trait', filter, { trait: ({ is }) => is === 'among' || is === 'extreme' }),
    );
    if (step.optional && index > 0) return false;
    return dated ? picks.length > 0 : step.joined?.by !== 'then' && picks.some((pick) => !isSettledLate(pick));
  });
}

/** In older wording, "destroy the monster" after a Summon goes only for one that still fits what was asked of it. */
export function stillFitting(steps: readonly Step[], trigger: Trigger | undefined): readonly Step[] {
  const [first] = steps;
  const wanted = trigger?.happening.on === 'summoned' ? trigger.happening.card.filter(({ is }) => is === 'stat') : [];
  if (!first || wanted.length === 0 || !('cards' in first.action) || !refersTo(first.action.cards, 'event')) return steps;
  const cards: Cards = { pick: 'all', filter: [...among({ ref: 'event' }), ...wanted] };
  return steps.with(0, { ...first, action: { ...first.action, cards } });
}

/** What a short Spell or Trap that shows no age meant when its first pick was a target. */
export function olderReading({ targets, steps }: Body): Effect['older'] {
  const found = targets.length === 0 && steps[0] && !steps[0].optional ? promoted(steps[0]) : undefined;
  return found && { targets: found.targets, steps: steps.with(0, found.step) };
}
