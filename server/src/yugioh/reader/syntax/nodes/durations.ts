// How long what an effect does lasts, and when a later step comes.
import { equal } from '../../../../core/tree';
import {
  type Action,
  altersCard,
  type Cards,
  type Change,
  type Condition,
  type Deadline,
  type Duration,
  type Moment,
  type Side,
  type Standing,
  type Step,
  type Trait,
  type Who,
} from '../../../model';
import { show } from './actions';
import { speaksOfBattle } from './conditions';
import { areasOf, FIELD_AREAS } from './filters';
import { field, flag, hinted, hintOf, type Maybe, unclear } from './hint';
import { PREVIOUS } from './pronouns';
import type { Sequel } from './sequels';
import { isOath, type Span, type Statement } from './standings';

export function deadline(moment: Moment, whose?: Maybe<Who>, next?: unknown): Deadline {
  return { moment, ...field('whose', whose), ...flag('next', next) };
}

/** "Your next End Phase" is not that of the turn in which you use the effect. */
export function nextPhase(moment: Moment, whose: Maybe<Side>): Deadline {
  return { ...deadline(moment, whose, moment === 'end' && whose === 'you'), ...flag('coming', moment === 'end' && whose !== 'you') };
}

export function nthDeadline(moment: Moment, whose: Side, nth: number): Deadline {
  return { moment, whose, nth };
}

/** A gain or loss for "the rest of this turn" also covers the monsters that come later, unless it says "currently". */
export const REST_OF_TURN: Deadline = hinted(deadline('end'), { newcomers: true });

/** A change with "this turn" in the middle of its words. */
export const thisTurnOnlyIf = (isSaid: unknown, change: Change): Change =>
  isSaid ? hinted(change, { thisTurn: true, fleeting: true }) : change;

export function whileSo(condition: Condition): Duration {
  return { while: condition };
}

/** A change to ATK, a name or the like sticks to the cards that are there now; a protection or a ban also covers those that come later. */
export function sticks(standing: Standing): boolean {
  return 'change' in standing && altersCard(standing.change);
}

/** Such a change can only be made to a card on the field if it is face-up. */
function fitFor(subject: Cards, standings: readonly Standing[]): Cards {
  if (!('min' in subject) || !standings.some(sticks) || subject.filter.some(({ is }) => is === 'face-up')) return subject;
  const onField = areasOf(subject.filter).every((area) => FIELD_AREAS.includes(area));
  return onField ? { ...subject, filter: [...subject.filter, { is: 'face-up' }] } : subject;
}

function coversNewcomers(standing: Standing): boolean {
  if ('player' in standing || hintOf(standing.cards)?.newcomers) return true;
  return (
    !sticks(standing) &&
    'pick' in standing.cards &&
    standing.cards.pick === 'all' &&
    !standing.cards.filter.some((trait) => hintOf(trait)?.current)
  );
}

/** "Monsters in the GY become ..." may go for those that arrive later, too. */
function changesGraveyard(standing: Standing): boolean {
  const cards = 'cards' in standing && sticks(standing) ? standing.cards : undefined;
  return cards !== undefined && 'pick' in cards && cards.pick === 'all' && areasOf(cards.filter).includes('graveyard');
}

/** "Monsters you control can attack directly this turn" goes for later arrivals on some cards and not on others. */
function letsAllAttack(standing: Standing): boolean {
  if (!('change' in standing)) return false;
  const { change } = standing;
  return (change.it === 'attacks' || (change.it === 'can' && change.act === 'attack-directly')) && coversNewcomers(standing);
}

export function awaitsNewcomers({ standings, until }: Extract<Action, { do: 'apply' }>): boolean {
  if (typeof until === 'string' || !hintOf(until)?.newcomers) return false;
  const isFixed = (trait: Trait): boolean => trait.is === 'among' || hintOf(trait)?.current === true;
  return standings.every(
    (each) =>
      'cards' in each &&
      each.change.it === 'stat' &&
      each.change.how === 'add' &&
      'pick' in each.cards &&
      each.cards.pick === 'all' &&
      !each.cards.filter.some(isFixed),
  );
}

/** A statement made by a resolving effect. A subject that must be chosen is chosen once, however much is said of it. */
export function lingering({ standings, until: stated }: Statement): Action[] {
  const span = stated ?? (standings.some((each) => 'change' in each && hintOf(each.change)?.thisTurn) ? deadline('end') : undefined);
  // A change of ATK "during the turn this card is activated" lasts for that turn, and is no condition of activating it.
  const until = isOath(span) && standings.every(sticks) ? deadline('end') : span;
  const [first] = standings;
  const subject = first && 'cards' in first && 'pick' in first.cards && first.cards.pick !== 'all' ? first.cards : undefined;
  const whole = subject ? standings.map((standing) => ({ ...standing, cards: PREVIOUS })) : standings;
  const open = whole.filter((standing) => 'cards' in standing).map(coversNewcomers);
  let action: Action = {
    do: 'apply',
    standings: whole,
    until: isOath(until) ? 'indefinite' : (until ?? 'indefinite'),
    ...field('open', whole.some(letsAllAttack) ? ('unsure' as const) : open.includes(true) || undefined),
  };
  if (until === undefined) action = hinted(action, { undated: true });
  if (isOath(until) || (open.includes(true) && open.includes(false)) || whole.some(changesGraveyard)) action = unclear(action);
  return subject ? [show(fitFor(subject, standings)), action] : [action];
}

/** "This turn, if it attacks, …" holds in each such battle for that long. */
function inEachBattle(action: Action, until: Duration): Action | undefined {
  if (action.do !== 'if' || action.otherwise || action.then.length > 1 || !speaksOfBattle(action.condition)) return undefined;
  const inner = action.then[0]?.action;
  if (inner?.do !== 'apply' || inner.standings.some(sticks) || !(hintOf(inner)?.undated ?? equal(inner.until, { moment: 'damage-end' })))
    return undefined;
  // The guard is bound first, as the words that follow it may point back into it.
  return hinted({ guard: action.condition, ...inner, until }, { undated: undefined });
}

/** The action with that duration, if it can last and has none. */
export function datedAction(action: Action, until: Duration): Action {
  if (action.do === 'if') return inEachBattle(action, until) ?? { ...action, then: action.then.map((inner) => dated(inner, until)) };
  if (action.do === 'control' && action.until === 'indefinite') return { ...action, until };
  return action.do === 'apply' && hintOf(action)?.undated ? hinted({ ...action, until }, { undated: undefined }) : action;
}

function dated(step: Step, until: Duration): Step {
  const action = datedAction(step.action, until);
  return action === step.action ? step : { ...step, action };
}

/** "For the rest of this turn, A, also B": it goes for all that follow, and the first must be something that can last. */
export function lasting(until: Span, list: readonly Step[]): Step[] {
  // "This turn, if X, Y" watches for X all turn, which an `if` does not.
  const result =
    isOath(until) || (list[0]?.action.do === 'if' && !inEachBattle(list[0].action, until)) ? list : list.map((step) => dated(step, until));
  return result.every((step, index) => step === list[index]) ? result.map(unclear) : [...result];
}

/** "A, also B, until the end of this turn": it goes back over the run of lasting things before it. */
function lastingBack(list: readonly Step[], until: Span): Step[] {
  const start = list.findLastIndex((step) => step.action.do !== 'apply' && step.action.do !== 'control') + 1;
  return start === list.length ? list.map(unclear) : [...list.slice(0, start), ...lasting(until, list.slice(start))];
}

export function allUntil(until: Span): Sequel {
  return (before) => lastingBack(before, until);
}

/** "These changes last until …". A change of control is not one of them. */
export function changesUntil(until: Span, several: boolean): Sequel {
  return (before) => {
    const changes = before.filter(({ action }) => action.do === 'apply');
    // One change is the one that is meant, whatever has been done since.
    if (!several && changes.length === 1) return before.flatMap((step) => (step === changes[0] ? lasting(until, [step]) : step));
    const start = several ? before.findLastIndex(({ action }) => action.do !== 'apply') + 1 : before.length - 1;
    return [...before.slice(0, start), ...lastingBack(before.slice(Math.min(start, before.length - 1)), until)];
  };
}

/** "The effects of all monsters are negated this turn" goes for those that come later too. */
export const withNewcomers = (cards: Cards): Cards =>
  'pick' in cards && cards.pick === 'all' && !cards.filter.some((trait) => hintOf(trait)?.current ?? trait.is === 'among')
    ? hinted(cards, { newcomers: true })
    : cards;
