import type { QuestionKind } from '../../../core/choice';
import type { Player } from '../../../core/move';
import type { CardWords } from '../../../core/place';
import type { Cards, Filter, Material, Pick } from '../../model';
import { amountOf, compare, sum } from '../query/amounts';
import { askCards, askWord, canPick, type Offer } from '../query/ask';
import { cardsOf, matching, recalled, sideOf } from '../query/references';
import { has, passes, qualityOf, statOf } from '../query/traits';
import type { Duel } from '../state/duel';
import { type Objection, present } from '../state/objection';
import type { Piece, Scope } from '../state/state';
import { quoted } from '../state/words';
import { afterSearch } from './decks';

/** What some cards are wanted for. */
export interface Purpose {
  readonly kind: QuestionKind;
  readonly actor: Player;
  readonly words: CardWords;
  /** Why it cannot be done to this card. */
  readonly bar: (piece: Piece) => Objection | undefined;
  /** The most cards that there is room for. */
  readonly room?: number;
  readonly ordered?: boolean;
}

export function mismatch(duel: Duel, scope: Scope, piece: Piece, filter: Filter, words: CardWords): Objection | undefined {
  const trait = filter.find((wanted) => !has(duel, scope, piece, wanted));
  return trait && { why: 'mismatch', card: piece, trait, words, player: scope.player };
}

function areAlike(duel: Duel, cards: readonly Piece[], alike: Pick['alike']): boolean {
  return (alike ?? []).every(({ quality, same }) => {
    const values = new Set(cards.map((piece) => qualityOf(duel, piece, quality)));
    return !values.has(undefined) && values.size === (same ? Math.min(1, cards.length) : cards.length);
  });
}

/** Whether the cards can be shared out so that each fills exactly one term, and every term is filled. */
export function fillsTerms(duel: Duel, scope: Scope, cards: readonly Piece[], terms: readonly Material[]): boolean {
  const share = (index: number, shares: readonly (readonly Piece[])[]): boolean => {
    const piece = cards[index];
    if (!piece) return terms.every((term, at) => (shares[at]?.length ?? 0) >= term.min && areAlike(duel, shares[at] ?? [], term.alike));
    return terms.some((term, at) => {
      const own = shares[at] ?? [];
      return (
        own.length < (term.max ?? Infinity) && passes(duel, scope, piece, term.filter) && share(index + 1, shares.with(at, [...own, piece]))
      );
    });
  };
  return share(
    0,
    terms.map(() => []),
  );
}

/** A Spell or Trap Card never picks itself for its own activation, unless that has made it a monster. */
const isItself = (scope: Scope, piece: Piece): boolean => scope.of === 'card' && piece.id === scope.self.id && piece.place !== 'monster';

function barOf(scope: Scope, purpose: Purpose, piece: Piece): Objection | undefined {
  return isItself(scope, piece) ? { why: 'itself', card: piece } : purpose.bar(piece);
}

/** Several picks of one phrase are one question, so that a line may name the cards in any order. */
function offerOf(duel: Duel, scope: Scope, picks: readonly Pick[], purpose: Purpose, taken: readonly Piece[]): Offer {
  const { words } = purpose;
  const terms = picks.map(({ filter, alike, min, max }) => ({
    filter,
    alike,
    min: amountOf(duel, scope, min),
    max: max === undefined ? undefined : amountOf(duel, scope, max),
  }));
  const fitting = [...new Set(picks.flatMap((pick) => matching(duel, scope, pick.filter)))];
  const fault = (picked: readonly Piece[]): Objection | undefined => {
    if (!fillsTerms(duel, scope, picked, terms)) return { why: 'not-alike', words };
    if (picks[0]?.ends && picked.length !== terms[0]?.min && picked.length !== terms[0]?.max) return { why: 'not-alike', words };
    for (const { total, including, split } of picks) {
      if (
        split &&
        !fillsTerms(
          duel,
          scope,
          picked,
          split.map((filter) => ({ filter, min: 1, max: 1 })),
        )
      )
        return { why: 'not-alike', words };
      if (including && !picked.some((piece) => passes(duel, scope, piece, including))) return { why: 'not-alike', words };
      if (!total) continue;
      const stats = total.stat === 'atk+def' ? (['atk', 'def'] as const) : [total.stat];
      const found = sum(picked.flatMap((piece) => stats.map((stat) => statOf(duel, piece, stat) ?? NaN)));
      const needed = amountOf(duel, scope, total.to);
      // As for a Ritual Summon, a cost of "Levels that total 8 or more" may have no monster to spare.
      const hasSpare =
        scope.paying &&
        total.compare === '>=' &&
        picked.length > 1 &&
        total.stat === 'level' &&
        picked.some((piece) => found - (statOf(duel, piece, 'level') ?? 0) >= needed);
      if (hasSpare || !compare(found, total.compare, needed)) return { why: 'wrong-total', words, found, needed };
    }
    return undefined;
  };
  const options = fitting.filter((piece) => !taken.includes(piece) && !barOf(scope, purpose, piece));
  const max = Math.min(sum(terms.map((term) => term.max ?? Infinity)), (purpose.room ?? Infinity) - taken.length);
  const [{ most, orOthers, alike: [varied] = [] } = {}] = picks;
  const possible = most ? new Set(present(options.map((piece) => (varied ? qualityOf(duel, piece, varied.quality) : piece.id)))).size : 0;
  return {
    options,
    min: Math.max(sum(terms.map((term) => term.min)), orOthers ? 1 : 0, Math.min(possible, max)),
    max,
    fault:
      picks.length > 1 || picks.some((pick) => pick.alike ?? pick.total ?? pick.including ?? pick.split ?? pick.ends) ? fault : undefined,
    whyNot: (piece) =>
      fitting.includes(piece) ? barOf(scope, purpose, piece) : mismatch(duel, scope, piece, picks[0]?.filter ?? [], words),
  };
}

const isPick = (cards: Cards): cards is Pick => 'pick' in cards && cards.pick === 'choose';
/** Cards off the top, or from among those already turned up, are found without a search. */
const searches = (cards: Cards): boolean => 'filter' in cards && !cards.filter.some(({ is }) => is === 'among');
const partsOf = (cards: Cards): readonly Cards[] => ('pick' in cards && cards.pick === 'each' ? cards.parts.flatMap(partsOf) : [cards]);

/** Why words that point at a card find nothing. */
function whereItWent(duel: Duel, scope: Scope, part: Cards, words: CardWords): Objection | undefined {
  const filter = 'filter' in part ? part.filter : [];
  const ref = 'ref' in part ? part : filter.find((trait) => trait.is === 'among')?.cards;
  const [card] = ref ? recalled(duel, scope, ref) : [];
  if (!card)
    return ref?.ref === 'attacker'
      ? { why: 'no-attack' }
      : ref && ['defender', 'battler', 'foe'].includes(ref.ref)
        ? { why: 'no-battle' }
        : undefined;
  const live = duel.live(card);
  return (live && mismatch(duel, scope, live, filter, words)) ?? { why: 'lost', card, other: duel.latest(card) };
}

/** The cards of a part that involves no choice, and why there are none to act on if so. */
function fixed(duel: Duel, scope: Scope, part: Cards, purpose: Purpose): { cards: Piece[]; named: number; objection?: Objection } {
  const { words } = purpose;
  const isRef = 'ref' in part;
  const all = cardsOf(duel, scope, part).filter((piece) => isRef || !isItself(scope, piece));
  const cards = all.filter((piece) => !purpose.bar(piece));
  const named = isRef ? recalled(duel, scope, part) : all;
  const offTheTop = !isRef && part.pick === 'top' && !part.upTo && (scope.paying ?? scope.planning) ? amountOf(duel, scope, part.count) : 1;
  const needed = 'all' in part && part.all ? Math.max(1, all.length) : Math.max(scope.planning ? 1 : 0, offTheTop);
  if (cards.length >= needed) return { cards, named: named.length };
  return {
    cards: [],
    named: named.length,
    objection: present(all.map(purpose.bar))[0] ??
      whereItWent(duel, scope, part, words) ?? { why: 'too-few', words, needed, found: cards.length },
  };
}

/** A player cannot know what the opponent's hand or Decks hold, so any card there is reason enough to try. */
function mayBeHidden(duel: Duel, scope: Scope, cards: Cards): boolean {
  if (!scope.planning || scope.paying || !('filter' in cards) || cards.filter.length < 2) return false;
  const [place] = cards.filter;
  if (place?.is !== 'in' || place.side === 'you') return false;
  const unseen = matching(duel, scope, [place]).filter(
    (piece) => piece.owner !== scope.player && !piece.faceUp && ['hand', 'deck', 'extra'].includes(piece.place),
  );
  const needed = 'min' in cards ? amountOf(duel, scope, cards.min) : 1;
  return unseen.length >= Math.max(1, needed) && !cards.filter.some(({ is }) => is === 'face-up');
}

/** Why the cards that the text calls for cannot be found. */
export function shortage(duel: Duel, scope: Scope, cards: Cards, purpose: Purpose): Objection | undefined {
  const objection = knownShortage(duel, scope, cards, purpose);
  return objection?.why === 'too-few' && mayBeHidden(duel, scope, cards) ? undefined : objection;
}

function knownShortage(duel: Duel, scope: Scope, cards: Cards, purpose: Purpose): Objection | undefined {
  const parts = partsOf(cards);
  const given = parts.filter((part) => !isPick(part)).map((part) => fixed(duel, scope, part, purpose));
  const objection = present(given.map((part) => part.objection))[0];
  const picks = parts.filter(isPick);
  // Too many for the zones cannot be aimed at. As the effect resolves, that stops it only if it needs them all.
  const needsAll = (scope.planning === true && !('asFit' in cards)) || ('all' in cards && cards.all === true);
  if (!objection && needsAll && sum(given.map((part) => part.cards.length)) > (purpose.room ?? Infinity))
    return { why: 'no-zone', words: purpose.words };
  if (objection ?? picks.length === 0) return objection;
  const offer = offerOf(
    duel,
    scope,
    picks,
    purpose,
    given.flatMap((part) => part.cards),
  );
  if (canPick(duel, offer)) return undefined;
  if (offer.options.length >= offer.min)
    return { why: (purpose.room ?? Infinity) < offer.min ? 'no-zone' : 'not-alike', words: purpose.words };
  const barred = picks
    .flatMap((pick) => matching(duel, scope, pick.filter))
    .filter((piece) => piece.id !== scope.self.id)
    .map(purpose.bar);
  return present(barred)[0] ?? { why: 'too-few', words: purpose.words, needed: offer.min, found: offer.options.length };
}

/** Finds the cards, asking where there is a choice. There must be no `shortage`. `named` counts those that the text called for. */
export function select(duel: Duel, scope: Scope, cards: Cards, purpose: Purpose): { cards: Piece[]; named: number } {
  if ('upTo' in cards) {
    const { cards: top } = fixed(duel, scope, cards, purpose);
    const numbers = top.map((_, index) => ({ word: `${index + 1}` }));
    const count = askWord(duel, { player: purpose.actor, scope, prompt: 'how many cards' }, 'choice', numbers) + 1;
    return { cards: top.slice(0, count), named: count };
  }
  const parts = partsOf(cards);
  const given = parts.filter((part) => !isPick(part)).map((part) => fixed(duel, scope, part, purpose));
  const taken = given.flatMap((part) => part.cards);
  const picks = parts.filter(isPick);
  const by = picks[0]?.by;
  // Where each player picks their own, each is asked.
  if (picks.some((pick) => pick.by !== by)) {
    const each = parts.map((part) => select(duel, scope, part, purpose));
    return { cards: each.flatMap((part) => part.cards), named: sum(each.map((part) => part.named)) };
  }
  const prompt = `${by === 'random' ? 'the card picked at random' : purpose.kind === 'target' ? 'what to target' : 'the cards'} for ${quoted(purpose.words)}`;
  const asker = { player: by === undefined || by === 'random' ? purpose.actor : sideOf(scope, by), scope, prompt };
  const { room = Infinity } = purpose;
  if (
    taken.length > room ||
    ('asFit' in cards && (purpose.room !== undefined || (searches(cards) && taken.some(({ place }) => place === 'deck'))))
  ) {
    const count = Math.min(room, taken.length);
    const fitted = askCards(duel, asker, purpose.kind, { options: taken, min: count, max: count });
    if (searches(cards)) afterSearch(duel, fitted);
    return { cards: fitted, named: taken.length };
  }
  const chosen = picks.length > 0 ? askCards(duel, asker, purpose.kind, offerOf(duel, scope, picks, purpose, taken), purpose.ordered) : [];
  if (parts.some(searches)) afterSearch(duel, [...taken, ...chosen]);
  if (purpose.ordered && picks.length === 0 && taken.length > 1 && purpose.kind === 'choice') {
    const all = { options: taken, min: taken.length, max: taken.length };
    return { cards: askCards(duel, asker, 'choice', all, true), named: sum(given.map((part) => part.named)) };
  }
  // A line may also name the cards that it had no choice about.
  const options = taken.filter(({ id }) => purpose.kind === 'target' || (purpose.kind === 'cost' && id !== scope.self.id));
  if (options.length > 0) askCards(duel, asker, purpose.kind, { options, min: options.length, max: options.length });
  return { cards: [...taken, ...chosen], named: sum(given.map((part) => part.named)) + chosen.length };
}
