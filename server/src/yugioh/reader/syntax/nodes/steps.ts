import type { Range } from '../../../../core/place';
import {
  type Action,
  type Cards,
  type Change,
  type Condition,
  type Conjunction,
  type Deadline,
  type Side,
  type Step,
  type Who,
} from '../../../model';
import { it } from './pronouns';
import { either, TO_HAND, toField } from './actions';
import { from, SELF } from './cards';
import { did, staysFaceUp, unless } from './conditions';
import { lingering, whileSo } from './durations';
import { areasOf, sideOf } from './filters';
import { doubted, field, hinted, hintOf, type Maybe, type Note, unclear } from './hint';
import { PREVIOUS } from './pronouns';
import { type Span, type Statement } from './standings';

export function span({ start, end }: Range): Range {
  return { start, end };
}

/** One clause's actions. Any after the first hang on it, as the return does on "banish it until the End Phase". */
export function steps(actions: Action | readonly Action[], range: Range): Step[] {
  const at = span(range);
  if (!Array.isArray(actions)) return [{ id: 0, at, action: actions as Action }];
  return actions.map((action: Action, index) =>
    index > 0 ? { id: 0, at, joined: { by: action.do === 'damage' ? 'also' : 'and-if-you-do', at }, action } : { id: 0, at, action },
  );
}

function withFirst(list: readonly Step[], extra: Partial<Step> | undefined): Step[] {
  const steps = list.slice();
  if (extra && steps[0]) steps[0] = { ...steps[0], ...extra };
  return steps;
}

export function optionally(list: readonly Step[], optional: unknown): Step[] {
  return withFirst(list, optional ? { optional: true } : undefined);
}

export function doneBy(actor: Side, list: readonly Step[]): Step[] {
  return list.map((step) => (actor === 'you' ? step : { ...step, actor }));
}

export type Joint = NonNullable<Step['joined']>;

export function joint(by: Conjunction, range: Range): Joint {
  return { by, at: span(range) };
}

export const comma = (range: Range): Joint => hinted(joint('and-if-you-do', range), { comma: true });

export function joined(by: Maybe<Step['joined']>, list: readonly Step[]): Step[] {
  return withFirst(list, by ? { joined: by } : undefined);
}

export function branch(condition: Condition, then: readonly Step[], range: Range, orElse?: readonly Step[]): Step[] {
  return steps({ do: 'if', condition, then, ...field('otherwise', orElse) }, range);
}

export function later(when: Deadline, list: readonly Step[], range: Range): Step[] {
  return steps({ do: 'later', when, steps: list }, range);
}

/** "banish it until the End Phase". */
export function returning(action: Action, until: Maybe<Span>, range: Range): Action[] {
  if (!until) return [action];
  if (typeof until === 'string' || !('moment' in until)) return [unclear(action)];
  // Cards from the hand and from the field go back to different places.
  if (
    'cards' in action &&
    'parts' in action.cards &&
    action.cards.parts.some((part) => 'filter' in part && areasOf(part.filter).includes('hand'))
  )
    return [unclear(action)];
  const isFromHand = 'cards' in action && 'filter' in action.cards && areasOf(action.cards.filter).join() === 'hand';
  return [action, { do: 'later', when: until, steps: steps((isFromHand ? TO_HAND : toField(null))(PREVIOUS), range) }];
}

/** A clause with what may trail it: when it happens, and whether. */
export function qualified(list: readonly Step[], when: Maybe<Deadline>, condition: Maybe<Condition>, range: Range): Step[] {
  const timed = when ? later(when, list, range) : list;
  if (!condition) return timed.slice();
  // "You cannot … this turn, unless …" may be checked once, or for as long as the ban lasts.
  const isBan = list.some(({ action }) => action.do === 'apply' && action.standings.some((each) => 'rule' in each));
  return branch(isBan && condition.if === 'not' ? doubted(condition, 'condition-reach') : condition, timed, range);
}

/** "as an Equip Spell that gives it 500 ATK": for as long as it stays equipped. */
export function giving(equip: Action, changes: Maybe<readonly Change[] | 'listed'>): Action[] {
  if (!changes) return [equip];
  if (changes === 'listed')
    return [
      equip,
      { do: 'apply', standings: [{ cards: PREVIOUS, change: { it: 'gains', abilities: [], asEquip: true } }], until: 'indefinite' },
    ];
  const cards =
    'to' in equip && typeof equip.to === 'object' && 'ref' in equip.to
      ? equip.to.ref === 'self'
        ? equip.to
        : it(false)
      : unclear(PREVIOUS);
  return [equip, { do: 'apply', standings: changes.map((change) => ({ cards, change })), until: whileSo(staysFaceUp(PREVIOUS)) }];
}

/** Puts these cards in place of the "it" that the first step acts on. */
function withObject(list: readonly Step[], cards: Cards, orThat = false): Step[] {
  return list.map((step, index) => {
    const { action } = step;
    const words = index === 0 && 'cards' in action ? hintOf(action.cards)?.pronoun : undefined;
    const same = words?.word === 'it' || (orThat && words?.word === 'that' && !words.verbs && words.filter?.length === 0);
    return same && 'cards' in action ? { ...step, action: { ...action, cards } } : step;
  });
}

/** An action on "it" that stands in for one on cards not yet picked: "add 1 monster …, or Special Summon it instead". */
export function onSameCards(list: readonly Step[], cards: Cards | undefined): Step[] {
  return cards && 'pick' in cards ? withObject(list, cards, true) : [...list];
}

/** In "either equip the revealed card to that monster, or send it to the GY", "it" is what the first option acts on. */
export function onOneCard(options: readonly (readonly Step[])[]): (readonly Step[])[] {
  const action = options[0]?.[0]?.action;
  const named = action && 'cards' in action ? action.cards : undefined;
  const cards = named && hintOf(named)?.pronoun ? named : named && 'ref' in named && named.ref === 'self' ? SELF : undefined;
  return options.map((list, index) => (index > 0 && cards ? withObject(list, cards) : list));
}

/** "Take 1 monster from your Deck, and either add it to your hand or send it to the GY". */
export function taking(cards: Cards, options: readonly (readonly Step[])[], range: Range): Step[] {
  const picked = from(cards);
  const lists = options.map((list) => onSameCards(list, picked));
  // A card goes only to its owner's hand.
  const keepsTheirs = 'filter' in picked && sideOf(picked.filter) === 'opponent' && lists.some(([first]) => first?.action.do === 'to-hand');
  if (keepsTheirs) return steps(doubted(either(lists), 'wrong-hand'), range);
  const isAdrift = ([first]: readonly Step[], index: number): boolean =>
    first === options[index]?.[0] && !(first && 'activates' in first.action);
  if (lists.some(isAdrift)) return steps(unclear(either(lists)), range);
  return lists.length === 1 ? lists.flat() : steps(either(lists), range);
}

/** "Increase or decrease its Level by 1". */
export function eitherStatement(statements: readonly Statement[], range: Range): Step[] {
  return steps(either(statements.map((statement) => steps(lingering(statement), range))), range);
}

/** A cost, or else this card is destroyed. One that `must` be paid leaves no choice while it can be. */
export function upkeep(cost: readonly Step[], range: Range, must: boolean): Step[] {
  const destruction = steps({ do: 'destroy', cards: SELF }, range);
  const [first] = cost;
  // Off a Deck that is too short, only part of it would be paid.
  if (first && 'cards' in first.action && 'pick' in first.action.cards && first.action.cards.pick === 'top') return cost.map(unclear);
  if (must) return [...cost, ...joined(joint('also', range), branch(unless(did([])), destruction, range))];
  return steps(either([...(first?.action.do === 'either' ? first.action.options : [cost]), destruction]), range);
}

function mirrored<T>(node: T): T {
  if (node === 'you' || node === 'opponent') return (node === 'you' ? 'opponent' : 'you') as T;
  if (typeof node !== 'object' || node === null) return node;
  return (
    Array.isArray(node) ? node.map(mirrored) : Object.fromEntries(Object.entries(node).map(([key, value]) => [key, mirrored(value)]))
  ) as T;
}

/** In what is said of each player, "your" stays yours, which mirroring would lose. */
const speaksOfYou = (node: unknown): boolean =>
  node === 'you' || (typeof node === 'object' && node !== null && Object.values(node).some(speaksOfYou));

const forYou = <Node extends object>(theirs: Node): Node => (speaksOfYou(theirs) ? doubted(theirs, 'each-player') : mirrored(theirs));

/** "Each player discards 1 card": what was parsed as the opponent's action, done by both at once. */
export function eachPlayer(theirs: Action, optional: unknown, range: Range): Step[] {
  const yours = optionally(steps(forYou(theirs), range), optional);
  const shared = 'cards' in theirs && 'pick' in theirs.cards && theirs.cards.pick === 'all' ? 'whatever' : 'fixed';
  const others = joined(joint('also', range), optionally(doneBy('opponent', steps(theirs, range)), optional));
  return [...yours, ...others.map((step) => hinted(step, { shared }))];
}

/** A cost that need not be paid: its player may pick no card for it. */
export function spareable(cost: readonly Step[]): Step[] {
  return cost.map((step) => {
    const { action } = step;
    if (!('cards' in action && 'min' in action.cards && action.cards.min === 1)) return unclear(step);
    return { ...step, action: { ...action, cards: { ...action.cards, min: 0 } } };
  });
}

export const isPrice = (action: Action): boolean => ['pay-lp', 'discard', 'tribute', 'send', 'banish'].includes(action.do);

/** What was parsed as the opponent's action, as a cost of whoever pays it. */
export const asOwnPrice = (theirs: Action, range: Range): Step[] => steps(mirrored(theirs), range);

/** "Its owner can …", on a card that has left the field: its owner is the one who activates it. */
export function byOwner(theirs: Action, range: Range): readonly Step[] {
  return noting(optionally(steps(mirrored(theirs), range), true), 'its-owner');
}

/** Where nothing is activated, "and" only lists: each part is done whether or not the other can be. */
export function independently(list: readonly Step[]): Step[] {
  return list.map((step) => (step.joined?.by === 'and' ? { ...step, joined: { ...step.joined, by: 'also' } } : step));
}

/** "Your opponent can discard 1 card to negate this effect, otherwise …". */
export function unlessTheyPay(price: Action, list: readonly Step[], range: Range, negates: unknown): Step[] {
  const offer = optionally(doneBy('opponent', steps(price, range)), true);
  const otherwise = negates ? steps({ do: 'negate', what: 'own-effect' }, range) : undefined;
  return [...offer, ...joined(joint('also', range), branch(unless(did([])), list, range, otherwise))];
}

export const governed = (list: readonly Step[], isSo: unknown): Step[] =>
  list.map((step) => (isSo ? hinted(step, { governed: true }) : step));

/** "You can make your opponent …": whether it is done is your choice, and how is theirs. */
export function makeThem(action: Action, optional: unknown, range: Range): Step[] {
  const theirs = governed(doneBy('opponent', steps(action, range)), true);
  return withFirst(theirs, optional ? { optional: true, compelled: true } : undefined);
}

/** Marks the first step with something that its words said. */
export function noting(list: readonly Step[], note: Maybe<Note | false>): readonly Step[] {
  return note && list[0] ? list.with(0, hinted(list[0], { note })) : list;
}

/** "Its controller discards 1 card": what was parsed as the opponent's action, done by whichever player that is. */
export function byPlayer(who: Who, theirs: Action, optional: unknown, range: Range): Step[] {
  const by = (list: Step[]): Step[] => optionally(list, optional);
  const whole = branch({ if: 'you-are', who }, by(steps(mirrored(theirs), range)), range, by(doneBy('opponent', steps(theirs, range))));

  return optional ? [...noting(whole, 'offered-to-player')] : whole;
}

/** "You can make each player …": one choice, for both. */
export function makeBoth(theirs: Action, range: Range): Step[] {
  const [yours, ...others] = eachPlayer(theirs, false, range);
  return yours ? [...optionally([yours], true), ...joined(joint('and-if-you-do', range), others)] : [];
}

/** What was parsed as said of the opponent, said of each player. */
export const forBoth = (theirs: Condition): Condition => ({ if: 'all', of: [forYou(theirs), theirs] });

/** The same, said of one player or the other: their cards are not counted together. */
export const forEither = (theirs: Condition): Condition => ({ if: 'any', of: [forYou(theirs), theirs] });

/** "Pay 500 LP or send this card to the GY". */
export function endsInSending([step]: readonly Step[]): boolean {
  const last = step?.action.do === 'either' ? step.action.options.at(-1)?.[0]?.action : undefined;
  return last?.do === 'send' && 'ref' in last.cards && last.cards.ref === 'self';
}
