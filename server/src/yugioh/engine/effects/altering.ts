// Actions that change cards where they are.
import { unreachable } from '../../../core/text';
import { equal } from '../../../core/tree';
import { type Action, altersCard, type Cards, type Change, holdsOtherRef, holdsRef, type Standing, type Trait } from '../../model';
import { changeControl, untilOf } from '../events/durations';
import { turnOver } from '../events/moves';
import { takeMonsterZone, zonesSuiting } from '../events/placing';
import { lay } from '../events/positions';
import { raise } from '../events/triggers';
import { amountOf } from '../query/amounts';
import { holds } from '../query/conditions';
import { cardsOf, consulted, sideOf } from '../query/references';
import { has, statOf } from '../query/traits';
import { requireRead } from '../query/unread';
import { changesOn, isSleepingGemini, snapshot, traitsOf } from '../query/view';
import { Duel } from '../state/duel';
import { type Objection, present } from '../state/objection';
import type { Lingering, Occurrence, Piece, Result } from '../state/state';
import { freeMonsterZones, inArea, inZone, isMonsterOnField, printed } from '../state/zones';
import { always, type Doing, onCards, unless, type Verb } from './verb';
import { awaitsSecondSummon } from '../events/arrive';
import { repeatedLeave, twoClaims } from '../state/unstated';

type Altering = Extract<Action, { do: 'position' | 'control' | 'swap-control' | 'swap-zones' | 'awaken' | 'move' | 'apply' }>;

function positioning(doing: Doing, { cards, to, quiet }: Extract<Action, { do: 'position' }>): Verb {
  const { duel } = doing;
  const wanted = (piece: Piece): { faceUp: boolean; defense: boolean } => ({
    faceUp: to === 'any-defense' ? piece.faceUp : to !== 'face-down',
    defense: to === 'switch' ? !piece.defense : to !== 'attack',
  });
  const bar = (card: Piece): Objection | undefined => {
    const { faceUp, defense } = wanted(card);
    if (!isMonsterOnField(card) || printed(card, 'link') || (!faceUp && printed(card, 'token'))) return { why: 'cannot-go', card };
    requireRead(duel, 'position', card);
    return card.doomed
      ? { why: 'doomed', card }
      : card.faceUp === faceUp && card.defense === defense
        ? { why: 'already-so', card }
        : undefined;
  };
  return onCards(doing, cards, bar, (found) => {
    const facts: Occurrence[] = [];
    const turned = found.map((piece) => {
      const { faceUp, defense } = wanted(piece);
      // A Trap that is turned face-down stops being a monster, and has been Set this turn.
      if (piece.trapModel && !faceUp) {
        const set = lay(duel, piece, piece.controller, { faceUp });
        duel.record(set, 'set');
        return set;
      }
      const was = snapshot(duel, piece);
      const now = piece.faceUp === faceUp ? duel.change(piece, { defense }) : turnOver(duel, piece, faceUp, defense);
      const card = snapshot(duel, now);
      if (piece.faceUp !== faceUp) facts.push(faceUp ? { on: 'flipped', card, quiet } : { on: 'set', card, was, player: doing.actor });
      if (piece.defense !== defense) facts.push({ on: 'position-changed', card });
      return now;
    });
    raise(duel, facts);
    return turned;
  });
}

function controlBar({ duel }: Doing, card: Piece): Objection | undefined {
  const ban = changesOn(duel, card, 'cannot').find(({ is }) => is.act === 'change-control');
  return ban ? { why: 'forbidden', card, words: ban.words } : unless(isMonsterOnField(card) && !card.doomed, card);
}

function requireUnheld(duel: Duel, card: Piece): void {
  const [holder] = changesOn(duel, card, 'controlled');
  if (holder) throw twoClaims(card, holder.words);
}

function swapping(doing: Doing, { cards }: Extract<Action, { do: 'swap-control' }>): Verb {
  const { duel } = doing;
  return onCards(
    doing,
    cards,
    (card) => controlBar(doing, card),
    ([one, other]) => {
      if (!one || !other || one.controller === other.controller) return [];
      for (const card of [one, other]) requireUnheld(duel, card);
      const seatOf = (leaver: Piece): Partial<Piece> => ({
        controller: leaver.controller,
        slot: leaver.slot < 5 ? leaver.slot : (freeMonsterZones(duel, leaver.controller)[0] ?? leaver.slot),
      });
      const seats = [seatOf(other), seatOf(one)];
      duel.set({ borrowed: duel.state.borrowed.filter(({ card }) => card.id !== one.id && card.id !== other.id) });
      const swapped = [one, other].map((piece, index) => duel.change(piece, seats[index] ?? {}));
      raise(
        duel,
        swapped.map((card) => ({ on: 'control-changed', card: snapshot(duel, card) })),
      );
      return swapped;
    },
  );
}

function shifted(duel: Duel, cards: Piece[]): Piece[] {
  raise(
    duel,
    cards.map((card) => ({ on: 'shifted', card: snapshot(duel, card) })),
  );
  return cards;
}

function swappingZones(doing: Doing, { cards }: Extract<Action, { do: 'swap-zones' }>): Verb {
  const { duel } = doing;
  return onCards(
    doing,
    cards,
    (card) => unless(inArea(card, 'main-monster'), card),
    ([one, other, third]) =>
      !one || one.controller !== other?.controller || third
        ? []
        : shifted(duel, [duel.change(one, { slot: other.slot }), duel.change(other, { slot: one.slot })]),
  );
}

function moving(doing: Doing, { cards, into, nearby }: Extract<Action, { do: 'move' }>): Verb {
  const { duel, scope } = doing;
  const zones = (card: Piece): number[] =>
    zonesSuiting(duel, scope, card, card.controller, freeMonsterZones(duel, card.controller), into).filter(
      (slot) => !nearby || (card.slot < 5 && Math.abs(slot - card.slot) === 1),
    );
  const bar = (card: Piece): Objection | undefined =>
    unless(isMonsterOnField(card), card) ?? (zones(card).length > 0 ? undefined : { why: 'no-zone', card });
  return onCards(doing, cards, bar, (found) =>
    shifted(
      duel,
      found.flatMap((card) => (bar(card) ? [] : [duel.change(card, { slot: takeMonsterZone(duel, card, card.controller, zones(card)) })])),
    ),
  );
}

function controlling(doing: Doing, action: Extract<Action, { do: 'control' }>): Verb {
  const { duel, scope } = doing;
  const to = sideOf(scope, action.to);
  // Control for as long as this card stays is never taken once it has gone.
  const span = typeof action.until === 'object' && 'while' in action.until ? action.until.while : undefined;
  const isOver = !scope.planning && !holdsOtherRef('condition', span) && !holds(duel, scope, span);
  const bar = (card: Piece): Objection | undefined => {
    return (
      controlBar(doing, card) ??
      unless(card.controller !== to && !isOver, card) ??
      (freeMonsterZones(duel, to).length > 0 ? undefined : { why: 'no-zone', card })
    );
  };
  return onCards(doing, action.cards, bar, (found) =>
    found.flatMap((card) => {
      requireUnheld(duel, card);
      const until = untilOf(duel, scope, action.until);
      const others = duel.state.borrowed.filter((loan) => until !== 'indefinite' || loan.card.stamp !== card.stamp);
      duel.set({ borrowed: until === 'indefinite' ? others : [...others, { card, from: card.controller, scope: { ...scope }, until }] });
      return changeControl(duel, card, to) ?? [];
    }),
  );
}

/** A lingering change keeps the numbers that it had when it was applied. */
function frozenChange({ duel, scope }: Doing, change: Change, piece: Piece | undefined): Change {
  if (change.it === 'stat' && (piece ?? !holdsRef('amount', change.amount, 'affected'))) {
    return { ...change, amount: amountOf(duel, { ...scope, affected: piece }, change.amount) };
  }
  if (change.it === 'attacks') return { ...change, times: amountOf(duel, scope, change.times) };
  if (change.it === 'copies') {
    const [model] = consulted(duel, scope, change.of);
    const { name, attribute, race } = model ? (change.original ? model.model : traitsOf(duel, model)) : {};
    if (change.quality === 'name' && name) return { it: 'named', name };
    if (change.quality === 'attribute' && attribute) return { it: 'attribute', attribute };
    if (change.quality === 'race' && race) return { it: 'race', race };
  }
  if (change.it !== 'scaled' || !piece) return change;
  return {
    it: 'stat',
    stat: change.stat,
    how: 'set',
    original: change.original,
    amount: Math.ceil((statOf(duel, piece, change.stat, change.original) ?? 0) * change.by),
  };
}

const hasNoEffects = (card: Piece): boolean =>
  isSleepingGemini(card) || (!printed(card, 'effect') && !card.model.abilities.some(({ face, kind }) => face === 0 && kind !== 'rule'));

function changeBar({ duel, scope, words }: Doing, change: Change, card: Piece): Objection | undefined {
  if (holdsRef('change', change, 'foe') && !(scope.battle ?? duel.state.battle)?.defender) return { why: 'too-few', words };
  // Only the attacking monster can attack again.
  if (change.it === 'attacks-again' && scope.planning && (scope.battle ?? duel.state.battle)?.attacker.id !== card.id)
    return { why: 'no-attack' };
  if (altersCard(change) && inZone(card) && !card.faceUp) return { why: 'face-down', card };
  // "Its effects are negated, and …" is said of whichever monster the effect has just Summoned.
  const isOwnSummon = scope.link !== undefined && card.stamp > scope.link && card.arrival?.source?.id === scope.self.id;
  if (change.it === 'negated' && isMonsterOnField(card) && hasNoEffects(card) && !isOwnSummon) return { why: 'cannot-go', card };
  // A negation that outlasts a continuous one is applied if it resolves, but is no reason to activate.
  const { negated, unnegatable } = traitsOf(duel, card);
  if (change.it === 'negated' && unnegatable) return { why: 'cannot-go', card };
  if (change.it === 'negated') return negated && (negated.lasting || scope.planning) ? { why: 'already-so', card } : undefined;
  if (change.it === 'swaps-stats') return unless(statOf(duel, card, 'def') !== undefined, card);
  if (change.it !== 'stat' && change.it !== 'scaled') return undefined;
  const now = statOf(duel, card, change.stat);
  const atFloor =
    change.it === 'stat' &&
    change.stat === 'level' &&
    now === 1 &&
    change.how === 'add' &&
    typeof change.amount === 'number' &&
    change.amount < 0;
  return unless(now !== undefined && !atFloor && (inZone(card) || change.stat === 'level'), card);
}

/** A loss of "exactly" so much cannot be applied to a monster that has less. */
function inexact({ duel, scope }: Doing, change: Change, card: Piece): Objection | undefined {
  if (change.it !== 'stat' || !change.exact) return undefined;
  return unless(
    (statOf(duel, card, change.stat) ?? 0) + amountOf(duel, { ...scope, affected: card }, change.amount) >=
      (change.stat === 'level' ? 1 : 0),
    card,
  );
}

function traitGiven(change: Change): Trait | undefined {
  if (change.it === 'declared') return { is: 'declared', of: change.of };
  if (change.it === 'attribute') return { is: 'attribute', attribute: change.attribute };
  if (change.it === 'kind' && change.kind === 'tuner') return { is: 'kind', kind: 'tuner' };
  if (change.it === 'stat' && change.stat === 'level' && change.how === 'set' && !change.original && typeof change.amount === 'number')
    return { is: 'stat', stat: 'level', compare: '=', to: change.amount };
  return change.it === 'race' ? { is: 'race', race: change.race } : undefined;
}

/** A monster cannot be singled out to have 0 ATK changed to 0, nor be given the Level, Type or Attribute that it has, nor be made a Tuner twice. */
function noChange({ duel, scope }: Doing, { cards, change }: Extract<Standing, { change: Change }>, card: Piece): Objection | undefined {
  const trait = traitGiven(change);
  if (trait && scope.planning && has(duel, scope, card, trait)) return { why: 'already-so', card };
  if (change.it !== 'stat' || change.how !== 'set' || change.original) return undefined;
  const plansLevel = scope.planning === true && change.stat === 'level';
  if (!('ref' in cards) && !(plansLevel && holdsRef('cards', cards, 'target'))) return undefined;
  const takesOwn = 'ref' in cards && cards.ref === 'self' && change.stat === 'level';
  const copies = (takesOwn || (plansLevel && !scope.partTargeted)) && holdsRef('amount', change.amount, 'target');
  const declared = plansLevel && typeof change.amount === 'object' && change.amount.n === 'result';
  const same = (copies || declared || change.amount === 0) && statOf(duel, card, change.stat) === amountOf(duel, scope, change.amount);
  return same ? { why: 'already-so', card } : undefined;
}

function applying(doing: Doing, { standings, until: duration, open, guard, outlastsSummon }: Extract<Action, { do: 'apply' }>): Verb {
  const { duel, scope, words } = doing;
  const isRepeated = ({ words: other }: Lingering): boolean => other.card === words.card && other.start === words.start;
  if (open === 'unsure' && scope.planning && duel.state.lingering.some(isRepeated)) throw repeatedLeave(words);
  const lasting: Lingering[] = [];
  const keep = (standing: Standing, cards?: Piece[]): void => {
    lasting.push({
      standing,
      cards,
      scope: { ...scope },
      until: untilOf(duel, scope, duration),
      words,
      since: duel.tick(),
      guard,
      outlastsSummon,
      surely: open === 'unsure' && 'cards' in standing ? cardsOf(duel, scope, standing.cards) : undefined,
    });
  };
  // Changes to the same cards ("gains 500 ATK and DEF") share one choice of them.
  const groups = new Map<Cards, Extract<Standing, { change: Change }>[]>();
  const verbs: Verb[] = [];
  for (const standing of standings) {
    // Who a monster's foe is, is known only in each battle to come.
    if ('change' in standing && !open && !(guard && holdsRef('cards', standing.cards, 'foe', 'battler', 'attacker', 'defender'))) {
      const cards = [...groups.keys()].find((each) => equal(each, standing.cards)) ?? standing.cards;
      groups.set(cards, [...(groups.get(cards) ?? []), standing]);
    } else {
      verbs.push(
        always(() => {
          keep('change' in standing ? { ...standing, change: frozenChange(doing, standing.change, undefined) } : standing);
          return { done: true };
        }),
      );
    }
  }
  for (const [first, ...rest] of groups.values()) {
    if (!first) continue;
    const bar = (card: Piece): Objection | undefined =>
      present([first, ...rest].map(({ change }) => inexact(doing, change, card)))[0] ??
      (rest.some(({ change }) => !changeBar(doing, change, card)) ? undefined : changeBar(doing, first.change, card)) ??
      (rest.every((each) => noChange(doing, each, card)) ? noChange(doing, first, card) : undefined);
    verbs.push(
      onCards(doing, first.cards, bar, (found) => {
        if ([first, ...rest].some(({ change }) => 'inGraveyard' in change))
          for (const card of found) if (card.doomed) duel.change(card, { silenced: words });
        for (const card of found)
          for (const { cards, change } of [first, ...rest]) keep({ cards, change: frozenChange(doing, change, card) }, [card]);
        return found;
      }),
    );
  }
  return {
    obstacle: () => (verbs.some((verb) => !verb.obstacle()) ? undefined : verbs[0]?.obstacle()),
    perform(): Result {
      const results = verbs.filter((verb) => !verb.obstacle()).map((verb) => verb.perform());
      const before = results.flatMap(({ cards }) => cards ?? []).map((card) => snapshot(duel, card));
      duel.set({ lingering: [...duel.state.lingering, ...lasting] });
      return {
        altered: before.map((card) => [card, snapshot(duel, duel.latest(card))]),
        done: results.some(({ done }) => done),
        fully: results.every(({ fully }) => fully !== false),
        cards: results.flatMap(({ cards }) => cards ?? []),
      };
    },
  };
}

export function alteringVerb(doing: Doing, action: Altering): Verb {
  switch (action.do) {
    case 'position':
      return positioning(doing, action);
    case 'control':
      return controlling(doing, action);
    case 'swap-control':
      return swapping(doing, action);
    case 'swap-zones':
      return swappingZones(doing, action);
    case 'awaken':
      return onCards(
        doing,
        action.cards,
        (card) => unless(awaitsSecondSummon(card), card),
        (found) => found.map((card) => doing.duel.change(card, { awakened: true })),
      );
    case 'move':
      return moving(doing, action);
    case 'apply':
      return applying(doing, action);
    default:
      return unreachable(action);
  }
}
