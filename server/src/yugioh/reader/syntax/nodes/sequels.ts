// What follows a clause and bears on it: the next step, an "instead", or a remark on what was done.
import type { Range } from '../../../../core/place';
import {
  type Action,
  type Amount,
  type Cards,
  type Condition,
  type Filter,
  type MoreMaterials,
  namesArea,
  type Side,
  type Step,
  type SummonMethod,
  walk,
  type Who,
} from '../../../model';
import { numberOf } from './amounts';
import { from, multiplied, narrowed, orFewer } from './cards';
import { compare, unless } from './conditions';
import { all, anyOf, areasOf, isPlace, NOWHERE, placed, sideOf, UNCLEAR } from './filters';
import { doubted, field, flag, hinted, hintOf, type Maybe, unclear } from './hint';
import { branch, doneBy, joined, type Joint, onSameCards, steps } from './steps';

/** Something after a clause that bears on what came before it. */
export type Sequel = (before: readonly Step[]) => Step[];

export function sequence(first: readonly Step[], sequels: readonly Sequel[]): Step[] {
  let list = first.slice();
  for (const sequel of sequels) list = sequel(list);
  return list;
}

/** "Destroy it, and if you do, banish it" is one move: the card never reaches the GY. */
function mergeBanish(list: readonly Step[], step: Step): Step[] {
  const [last, { action }] = [list.at(-1), step];
  const word = action.do === 'banish' && !action.faceDown ? hintOf(action.cards)?.pronoun?.word : undefined;
  if (last?.action.do !== 'destroy' || word !== 'it' || step.optional || !step.joined?.by.startsWith('and')) return [...list, step];
  return [...list.slice(0, -1), { ...last, at: { start: last.at.start, end: step.at.end }, action: { ...last.action, banish: true } }];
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

function isAboutIt({ action }: Step): boolean {
  const first = action.do === 'apply' ? action.standings[0] : undefined;
  return first !== undefined && 'cards' in first && hintOf(first.cards)?.pronoun?.word === 'it';
}

/** In "either add it to your hand or Special Summon it, but negate its effects", the last words go only for the Summon. */
function afterSummon(step: Step, list: readonly Step[]): Step | undefined {
  const { action } = step;
  let found = false;
  const extended = (option: readonly Step[]): readonly Step[] => {
    const last = option.at(-1);
    const inner = last && afterSummon(last, list);
    const isSummon = last?.action.do === 'special-summon';
    found ||= isSummon || inner !== undefined;
    return inner ? option.with(-1, inner) : isSummon ? [...option, ...list] : option;
  };
  if (step.id > 0) return undefined;
  const whole: Action | undefined =
    action.do === 'either'
      ? { ...action, options: action.options.map(extended) }
      : action.do === 'if' && action.otherwise
        ? { ...action, then: extended(action.then), otherwise: extended(action.otherwise) }
        : undefined;
  return whole && found ? { ...step, action: whole } : undefined;
}

/** After "your opponent must discard 1 card", they may be the one to do what follows "and", or to pick more of their own cards. */
function mayBeTheirs({ action, actor, optional }: Step, by: Step['joined']): boolean {
  if (actor ?? optional) return false;
  const picksTheirs = 'cards' in action && 'min' in action.cards && sideOf(action.cards.filter) === 'opponent';
  const isDeed = action.do !== 'apply' && action.do !== 'if' && action.do !== 'damage';
  return (by?.by === 'and' && isDeed) || (by?.by === 'then' && picksTheirs && !namesArea('action', action, (area) => area === 'field'));
}

export const saidOf = (who: Who, action: Action): Action => (who === 'both' ? hinted(action, { byBoth: true }) : action);

/** After "both players draw 1 card", they may also be the ones to do what follows. */
const mayBeBoths = (list: readonly Step[], by: Step['joined']): boolean =>
  (by?.by === 'and' || by?.by === 'then') &&
  list.every(
    ({ action, actor, optional }) => !actor && !optional && !hintOf(action)?.byBoth && !['apply', 'if', 'later'].includes(action.do),
  );

/** In "your opponent takes 500 damage and discard 1 card", the verb may only lack its "s". */
const mayLackEnding = (last: Step, { action, actor, optional }: Step, by: Step['joined']): boolean =>
  last.actor === 'opponent' && !actor && !optional && by?.by === 'and' && (action.do === 'discard' || action.do === 'tribute');

function mayBeOthers(last: Step, next: Step, list: readonly Step[], by: Step['joined']): boolean {
  if (hintOf(last.action)?.byBoth) return mayBeBoths(list, by);
  return hintOf(last)?.governed ? mayBeTheirs(next, by) : mayLackEnding(last, next, by);
}

const handOf = ({ action }: Step, verb: Action['do']): Side | undefined =>
  action.do === verb && 'cards' in action && 'filter' in action.cards && areasOf(action.cards.filter).join() === 'hand'
    ? sideOf(action.cards.filter)
    : undefined;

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
    if (last && next && mayBeOthers(last, next, list, by)) return [...before, ...list.map((step) => doubted(step, 'who-acts'))];
    // "Look at your opponent's hand and discard 1 card".
    if (last && next && handOf(last, 'show') === 'opponent' && handOf(next, 'discard') === 'you')
      return [...before, ...list.map((step) => doubted(step, 'no-place'))];
    const narrower = last && by?.by === 'but' && next && isAboutIt(next) ? afterSummon(last, joined(by, list)) : undefined;
    if (narrower) return [...before.slice(0, -1), narrower];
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

export function serially(items: readonly (readonly [comma: Joint, readonly Step[]])[], by: Joint, last: readonly Step[]): Sequel {
  const word = by.by === 'but' ? 'also' : by.by;
  return (before) => sequence(before, [...items.map(([comma, list]) => followedBy({ ...comma, by: word }, list)), followedBy(by, last)]);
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

export const NO_FLIP_EFFECTS: Sequel = amending((action) => (action.do === 'position' ? { ...action, quiet: true } : undefined));

export const OUTLASTS_SUMMON: Sequel = amending((action) => (action.do === 'apply' ? { ...action, outlastsSummon: true } : undefined));

export function alsoUsing(also: MoreMaterials): Sequel {
  return amending((action) => (action.do === 'fusion-summon' && !action.also ? { ...action, also } : undefined));
}

export function asManyAsThereAre(number: number): Sequel {
  return amending((action) => {
    const cards = 'cards' in action ? orFewer(action.cards, number) : undefined;
    return cards && { ...action, cards };
  });
}

/** "Otherwise, …" answers the "if" before it. */
export function otherwise(list: readonly Step[]): Sequel {
  return amending((action) => (action.do === 'if' && !action.otherwise ? { ...action, otherwise: list } : undefined));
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

/** "A, or, if X, B instead". */
export function insteadIf(condition: Condition, others: readonly Step[], except?: Maybe<Filter>): Sequel {
  const written = others.map((step) => (except ? withCards(step, (cards) => narrowed(cards, except)) : step));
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

/** Said apart, "If X, B instead" can only be trusted to replace a lone step, or a last one with the same verb. */
export function insteadOfLike(condition: Condition, written: readonly Step[]): Sequel {
  return (before) =>
    before.length === 1 || before.at(-1)?.action.do === written[0]?.action.do
      ? insteadIf(condition, written)(before)
      : [...before, ...written.map(unclear)];
}

export function withCards(step: Step, change: (cards: Cards) => Cards): Step {
  const { action } = step;
  return 'cards' in action && 'min' in action.cards ? { ...step, action: { ...action, cards: change(action.cards) } } : unclear(step);
}

/** "Add 1 A from your Deck to your hand, or if X, you can add 1 B instead": the rest goes unsaid. */
export function otherCardsIf(condition: Condition, other: Cards | Variation, except: Maybe<Filter>): Sequel {
  return (before) => {
    const last = before.at(-1);
    return last
      ? insteadIf(
          condition,
          [withCards({ id: 0, at: last.at, action: last.action, optional: true }, typeof other === 'function' ? other : () => from(other))],
          except,
        )(before)
      : [];
  };
}

type Variation = (usual: Cards) => Cards;

export function takenFrom(place: Filter): Variation {
  return (usual) =>
    'filter' in usual
      ? {
          ...usual,
          filter: placed(
            all(
              place,
              usual.filter.filter((trait) => !isPlace(trait)),
            ),
          ),
        }
      : unclear(usual);
}

export function onlySummoningIf(condition: Condition, filter: Filter): Sequel {
  const allowed = anyOf([[{ is: 'provided', condition: unless(condition) }], filter]);
  return amending((action) =>
    action.do === 'special-summon' && 'min' in action.cards ? { ...action, cards: narrowed(action.cards, allowed) } : undefined,
  );
}

export const ONE_AT_A_TIME: Sequel = amending((action) => (action.do === 'equip' ? hinted(action, { onlyOne: true }) : undefined));

/** Only Traps and Quick-Play Spells have to wait, so naming those is the same as naming none. */
export function usableAtOnce(spellsOnly: boolean): Sequel {
  const isSpell = (cards: Cards): boolean =>
    'filter' in cards && cards.filter.some((trait) => trait.is === 'kind' && trait.kind === 'spell');
  return amending((action) => (action.do === 'set' && (!spellsOnly || isSpell(action.cards)) ? { ...action, usable: true } : undefined));
}

/** "This is treated as a Fusion Summon with "Moth Fusion"". */
export function countsAsBy(method: SummonMethod, asBy: string): Sequel {
  return amending((action) => {
    if (action.do === 'special-summon') return { ...action, ...field('as', method !== 'special' && method), asBy };
    return action.do === 'fusion-summon' && method === 'fusion' ? { ...action, asBy } : undefined;
  });
}

/** "Your opponent shuffles their hand into the Deck, then draws 2 cards": the verb's ending says that it is still they who act. */
export function theyGoOn(by: Joint, action: Action, range: Range): Sequel {
  return (before) => {
    const list = doneBy('opponent', steps(action, range));
    const last = before.at(-1);
    return followedBy(by, last?.actor === 'opponent' && !hintOf(last)?.shared ? list : list.map(unclear))(before);
  };
}

/** "If heads, A, or if tails, B". */
export function orElseIf(list: readonly Step[]): Sequel {
  return (before) => (before.at(-1)?.action.do === 'if' ? otherwise(list)(before) : [...before, ...list.map(unclear)]);
}

/** "Banish 1 monster from your hand, or, if you do not have any in your hand, B". */
export function failingThat(list: readonly Step[]): Sequel {
  return (before) => {
    const action = before.at(-1)?.action;
    const filter = action && 'cards' in action && 'min' in action.cards ? action.cards.filter : [UNCLEAR];
    return insteadIf(compare(numberOf(areasOf(filter).join() === 'hand' ? filter : [UNCLEAR]), '=', 0), list)(before);
  };
}

export function onlyFusing(filter: Filter): Sequel {
  return amending((action) =>
    action.do === 'fusion-summon' && !action.also ? { ...action, using: all(action.using, filter) } : undefined,
  );
}

/** "For every 4 Levels it has, send 1 card to the GY". */
export function repeated(list: readonly Step[], factor: Amount): Step[] {
  // How many cards will get where they are sent cannot be told beforehand, and so nor whether there will be enough to pick.
  const isPlain = list.length === 1 && !walk('amount', factor, { trait: ({ is }) => is === 'came' });
  return list.map((step) => (isPlain ? withCards(step, (cards) => multiplied(cards, factor)) : unclear(step)));
}
