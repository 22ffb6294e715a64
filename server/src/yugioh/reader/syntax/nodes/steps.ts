import type { Range } from '../../../../core/place';
import { equal } from '../../../../core/tree';
import {
  type Action,
  altersCard,
  type Cards,
  type Change,
  type Condition,
  type Conjunction,
  type Deadline,
  type Duration,
  type Moment,
  type MoreMaterials,
  type Side,
  type Standing,
  type Step,
  type SummonMethod,
  type Trait,
  type Who,
} from '../../../model';
import { either, show, TO_HAND, toField } from './actions';
import { from, it, orFewer, PREVIOUS, SELF } from './cards';
import { did, speaksOfBattle, staysFaceUp, unless } from './conditions';
import { areasOf, FIELD_AREAS, isPlace, NOWHERE, sideOf } from './filters';
import { doubted, field, flag, hinted, hintOf, type Maybe, type Note, unclear } from './hint';
import { isOath, type Span, type Statement } from './standings';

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

type Joint = NonNullable<Step['joined']>;

export function joint(by: Conjunction, range: Range): Joint {
  return { by, at: span(range) };
}

export function joined(by: Maybe<Step['joined']>, list: readonly Step[]): Step[] {
  return withFirst(list, by ? { joined: by } : undefined);
}

export function deadline(moment: Moment, whose?: Maybe<Who>, next?: unknown): Deadline {
  return { moment, ...field('whose', whose), ...flag('next', next) };
}

/** "Your next End Phase" is not that of the turn in which you use the effect. */
export function nextPhase(moment: Moment, whose: Maybe<Side>): Deadline {
  return { ...deadline(moment, whose, moment === 'end' && whose === 'you'), ...flag('coming', moment === 'end' && whose !== 'you') };
}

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

/** A statement made by a resolving effect. A subject that must be chosen is chosen once, however much is said of it. */
export function lingering({ standings, until: span }: Statement): Action[] {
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
    ...flag('open', open.includes(true)),
  };
  if (until === undefined) action = hinted(action, { undated: true });
  if (isOath(until) || (open.includes(true) && open.includes(false)) || whole.some(changesGraveyard) || whole.some(letsAllAttack))
    action = unclear(action);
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

/** "Destroy it, and if you do, banish it" is one move: the card never reaches the GY. */
function mergeBanish(list: readonly Step[], step: Step): Step[] {
  const [last, { action }] = [list.at(-1), step];
  const word = action.do === 'banish' && !action.faceDown ? hintOf(action.cards)?.pronoun?.word : undefined;
  if (last?.action.do !== 'destroy' || word !== 'it' || step.optional || !step.joined?.by.startsWith('and')) return [...list, step];
  return [...list.slice(0, -1), { ...last, at: { start: last.at.start, end: step.at.end }, action: { ...last.action, banish: true } }];
}

/** Something after a clause that bears on what came before it. */
export type Sequel = (before: readonly Step[]) => Step[];

export function sequence(first: readonly Step[], sequels: readonly Sequel[]): Step[] {
  let list = first.slice();
  for (const sequel of sequels) list = sequel(list);
  return list;
}

/** In "and if you do, until the end of this turn, it loses 500 ATK, also negate its effects", both changes hang on what came before. */
function asOneChange(list: readonly Step[]): readonly Step[] {
  const changesCards = ({ action }: Step): boolean =>
    action.do === 'apply' && !action.open && action.standings.every((standing) => 'cards' in standing);
  const end = list.findIndex((step) => !changesCards(step));
  return list.map((step, index) =>
    step.joined?.by === 'also' && (end < 0 || index < end) ? { ...step, joined: { ...step.joined, by: 'but' } } : step,
  );
}

export function followedBy(written: Step['joined'], list: readonly Step[]): Sequel {
  return (before) => {
    const last = before.at(-1);
    const shared = last && hintOf(last)?.shared;
    const by = shared === 'whatever' && written?.by === 'then' ? { ...written, by: 'also-after' as const } : written;
    if (shared && by && ['and', 'and-if-you-do', 'then'].includes(by.by)) return [...before, ...list.map(unclear)];
    // "If X, A, also B" may or may not put B under the "if". A restriction on a player never is.
    const [next] = list;
    const restriction =
      next?.action.do === 'if' || (next?.action.do === 'apply' && next.action.standings.every((standing) => 'player' in standing));
    if (last?.action.do === 'if' && !last.action.otherwise && by?.by === 'also' && !restriction && last.id === 0)
      return [...before, ...list.map(unclear)];
    // What an Equip Card gives lasts while it is equipped, which a plain `apply` does not say.
    if (last?.action.do === 'equip' && by?.by === 'sentence' && next && hintOf(next.action)?.undated)
      return [...before, ...list.map(unclear)];
    // A Deck is shuffled after a search whether or not the card says so, and that is no event.
    const searched = before.some(
      ({ action }) => 'cards' in action && 'min' in action.cards && areasOf(action.cards.filter).includes('deck'),
    );
    return joined(by, by?.by === 'and-if-you-do' || by?.by === 'then' ? asOneChange(list) : list)
      .filter(({ action }) => !searched || action.do !== 'shuffle-deck')
      .reduce(mergeBanish, [...before]);
  };
}

export function allUntil(until: Span): Sequel {
  return (before) => lastingBack(before, until);
}

/** "These changes last until …". A change of control is not one of them. */
export function changesUntil(until: Span, several: boolean): Sequel {
  return (before) => {
    const start = several ? before.findLastIndex(({ action }) => action.do !== 'apply') + 1 : before.length - 1;
    return [...before.slice(0, start), ...lastingBack(before.slice(Math.min(start, before.length - 1)), until)];
  };
}

/** Changes the latest action that `change` has a use for, looking inside branches too. */
function amended(list: readonly Step[], change: (action: Action) => Action | undefined): Step[] | undefined {
  for (const [index, step] of [...list.entries()].reverse()) {
    const inner = step.action.do === 'if' && !step.action.otherwise ? amended(step.action.then, change) : undefined;
    const action = change(step.action) ?? (inner && { ...step.action, then: inner });
    if (action) return list.with(index, { ...step, action });
  }
  return undefined;
}

function amending(change: (action: Action) => Action | undefined): Sequel {
  return (before) => amended(before, change) ?? before.map(unclear);
}

/** A Summon on top of a monster takes over its materials only where the text says so. */
export function countsAs(method: SummonMethod, transfer: unknown): Sequel {
  return amending((action) =>
    action.do === 'special-summon' && (action.onto || !transfer)
      ? { ...action, as: method, ...flag('sheds', action.onto && !transfer) }
      : action.do === 'fusion-summon' && method === 'fusion'
        ? action
        : undefined,
  );
}

export function stillTrap(still: boolean): Sequel {
  return amending((action) => {
    const monster = action.do === 'special-summon' ? action.asMonster : undefined;
    return monster && action.do === 'special-summon'
      ? { ...action, asMonster: { ...monster, kinds: still ? [...monster.kinds, 'trap'] : monster.kinds } }
      : undefined;
  });
}

export const USABLE_AT_ONCE: Sequel = amending((action) => (action.do === 'set' ? { ...action, usable: true } : undefined));

/** "Otherwise, …" answers the "if" before it. */
export function otherwise(list: readonly Step[]): Sequel {
  return amending((action) => (action.do === 'if' && !action.otherwise ? { ...action, otherwise: list } : undefined));
}

/** "A, or, if X, B instead". */
export function insteadIf(condition: Condition, written: readonly Step[]): Sequel {
  return (before) => {
    const last = before.at(-1);
    if (!last) return written.map(unclear);
    const { joined: by, ...usual } = last;
    // "Summon 1 monster, or 2 of them instead" speaks of a kind of card, and of none that has been picked.
    const instead = written[0] && 'cards' in written[0].action ? written[0].action.cards : undefined;
    if (instead && 'min' in instead && instead.filter.some(({ is }) => is === 'among')) return written.map(unclear);
    const usualCards = 'cards' in usual.action ? usual.action.cards : undefined;
    const list = fromSamePlace(onSameCards(written, usualCards), usualCards);
    // Where both say "you can", declining is one choice, made before either.
    const { optional, ...required } = usual;
    const hoisted = optional && list[0]?.optional;
    const plain = hoisted ? required : usual;
    const special = list[0]?.optional
      ? steps({ do: 'either', options: [[plain], list.map(({ optional: _, ...step }) => step)] }, last.at)
      : list;
    const whole = branch(condition, special, last.at, [plain]).map((step) => (hoisted ? { ...step, optional } : step));
    return [...before.slice(0, -1), ...joined(by, whole)];
  };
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
  const isFromHand = 'cards' in action && 'filter' in action.cards && areasOf(action.cards.filter).join() === 'hand';
  return [action, { do: 'later', when: until, steps: steps((isFromHand ? TO_HAND : toField(null))(PREVIOUS), range) }];
}

/** A clause with what may trail it: when it happens, and whether. */
export function qualified(list: readonly Step[], when: Maybe<Deadline>, condition: Maybe<Condition>, range: Range): Step[] {
  const timed = when ? later(when, list, range) : list;
  return condition ? branch(condition, timed, range) : timed.slice();
}

/** "as an Equip Spell that gives it 500 ATK": for as long as it stays equipped. */
export function giving(equip: Action, changes: Maybe<readonly Change[]>): Action[] {
  if (!changes) return [equip];
  const cards =
    'to' in equip && typeof equip.to === 'object' && 'ref' in equip.to
      ? equip.to.ref === 'self'
        ? equip.to
        : it(false)
      : unclear(PREVIOUS);
  return [equip, { do: 'apply', standings: changes.map((change) => ({ cards, change })), until: whileSo(staysFaceUp(PREVIOUS)) }];
}

/** Puts these cards in place of the "it" that the first step acts on. */
function withObject(list: readonly Step[], cards: Cards): Step[] {
  return list.map((step, index) => {
    const { action } = step;
    const same = index === 0 && 'cards' in action && hintOf(action.cards)?.pronoun?.word === 'it';
    return same ? { ...step, action: { ...action, cards } } : step;
  });
}

/** An action on "it" that stands in for one on cards not yet picked: "add 1 monster …, or Special Summon it instead". */
function onSameCards(list: readonly Step[], cards: Cards | undefined): Step[] {
  return cards && 'pick' in cards ? withObject(list, cards) : [...list];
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
  if (keepsTheirs || lists.some((list, index) => list[0] === options[index]?.[0])) return steps(unclear(either(lists)), range);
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

/** "Each player discards 1 card": what was parsed as the opponent's action, done by both at once. */
export function eachPlayer(theirs: Action, optional: unknown, range: Range): Step[] {
  const yours = optionally(steps(mirrored(theirs), range), optional);
  const shared = 'cards' in theirs && 'pick' in theirs.cards && theirs.cards.pick === 'all' ? 'whatever' : 'fixed';
  const others = joined(joint('also', range), optionally(doneBy('opponent', steps(theirs, range)), optional));
  return [...yours, ...others.map((step) => hinted(step, { shared }))];
}

export const NO_FLIP_EFFECTS: Sequel = amending((action) => (action.do === 'position' ? { ...action, quiet: true } : undefined));

export function nthDeadline(moment: Moment, whose: Side, nth: number): Deadline {
  return { moment, whose, nth };
}

/** "Its owner can …", on a card that has left the field: its owner is the one who activates it. */
export function byOwner(theirs: Action, range: Range): readonly Step[] {
  return noting(optionally(steps(mirrored(theirs), range), true), 'its-owner');
}

/** Where nothing is activated, "and" only lists: each part is done whether or not the other can be. */
export function independently(list: readonly Step[]): Step[] {
  return list.map((step) => (step.joined?.by === 'and' ? { ...step, joined: { ...step.joined, by: 'also' } } : step));
}

/** "Your opponent can discard 1 card to negate this effect, otherwise …". */
export function unlessTheyPay(price: Action, list: readonly Step[], range: Range): Step[] {
  const offer = optionally(doneBy('opponent', steps(price, range)), true);
  return [...offer, ...joined(joint('also', range), branch(unless(did([])), list, range))];
}

/** "You can make your opponent …": whether it is done is your choice, and how is theirs. */
export function makeThem(action: Action, optional: unknown, range: Range): Step[] {
  const theirs = doneBy('opponent', steps(action, range));
  return withFirst(theirs, optional ? { optional: true, compelled: true } : undefined);
}

/** Marks the first step with something that its words said. */
export function noting(list: readonly Step[], note: Maybe<Note | false>): readonly Step[] {
  return note && list[0] ? list.with(0, hinted(list[0], { note })) : list;
}

/** A gain or loss for "the rest of this turn" also covers the monsters that come later, unless it says "currently". */
export const REST_OF_TURN: Deadline = hinted(deadline('end'), { newcomers: true });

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

export function alsoUsing(also: MoreMaterials): Sequel {
  return amending((action) => (action.do === 'fusion-summon' && !action.also ? { ...action, also } : undefined));
}

/** In "Summon 1 A from your Deck, or 1 B instead", the second comes from where the first would have. */
function fromSamePlace(list: readonly Step[], usual: Cards | undefined): Step[] {
  const place = usual && 'min' in usual ? usual.filter.filter(isPlace) : [];
  return list.map((step) => {
    const { action } = step;
    if (place.length === 0 || !('cards' in action) || !('min' in action.cards) || action.cards.filter[0] !== NOWHERE) return step;
    return { ...step, action: { ...action, cards: { ...action.cards, filter: [...place, ...action.cards.filter.slice(1)] } } };
  });
}

export function asManyAsThereAre(number: number): Sequel {
  return amending((action) => {
    const cards = 'cards' in action ? orFewer(action.cards, number) : undefined;
    return cards && { ...action, cards };
  });
}

export const OUTLASTS_SUMMON: Sequel = amending((action) => (action.do === 'apply' ? { ...action, outlastsSummon: true } : undefined));

/** "Its controller discards 1 card": what was parsed as the opponent's action, done by whichever player that is. */
export function byPlayer(who: Who, theirs: Action, optional: unknown, range: Range): Step[] {
  const by = (list: Step[]): Step[] => optionally(list, optional);
  const whole = branch({ if: 'you-are', who }, by(steps(mirrored(theirs), range)), range, by(doneBy('opponent', steps(theirs, range))));

  return optional ? [...noting(whole, 'offered-to-player')] : whole;
}

const PAYMENTS: readonly Action['do'][] = ['discard', 'pay-lp', 'tribute', 'detach'];

export function serially(items: readonly (readonly [comma: Joint, readonly Step[]])[], by: Joint, last: readonly Step[]): Sequel {
  const word = by.by === 'but' ? 'also' : by.by;
  // In "You can discard 1 card, negate …", the comma is as likely to stand for a semicolon.
  const marked = (before: readonly Step[]): readonly Step[] =>
    before.length === 1 && before.every(({ optional, action }) => optional && PAYMENTS.includes(action.do))
      ? before.map((step) => doubted(step, 'cost-or-effect'))
      : before;
  return (before) => sequence(marked(before), [...items.map(([{ at }, list]) => followedBy({ by: word, at }, list)), followedBy(by, last)]);
}

/** Said apart, "If X, B instead" can only be trusted to replace a lone step, or a last one with the same verb. */
export function insteadOfLike(condition: Condition, written: readonly Step[]): Sequel {
  return (before) =>
    before.length === 1 || before.at(-1)?.action.do === written[0]?.action.do
      ? insteadIf(condition, written)(before)
      : [...before, ...written.map(unclear)];
}
