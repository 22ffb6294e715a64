// Actions that take cards from one place to another.
import { unreachable } from '../../../core/text';
import type { Action, Cards } from '../../model';
import { shuffleDecksOf } from '../events/decks';
import { afterAbsence, BY_RULE, type Destination, draw, reachesGraveyard, type Reason, relocate, send } from '../events/moves';
import { takeMonsterZone } from '../events/placing';
import { raise } from '../events/triggers';
import { amountOf } from '../query/amounts';
import { askWord } from '../query/ask';
import { banishBar, sendBar, tributeBar } from '../query/bans';
import { playersOf } from '../query/references';
import { pendulumToExtra, returnsFromElsewhere } from '../query/unread';
import { rulesOn } from '../query/view';
import { type Objection, present } from '../state/objection';
import type { Piece, Result } from '../state/state';
import { belongsInExtra, deckOf, freeMonsterZones, inZone, printed } from '../state/zones';
import { destroy } from './destroying';
import { joining, placing, setting } from './laying';
import { type Doing, onCards, unless, type Verb } from './verb';

type Moving = Extract<
  Action,
  {
    do:
      | 'destroy'
      | 'send'
      | 'discard'
      | 'tribute'
      | 'to-hand'
      | 'detach'
      | 'banish'
      | 'to-deck'
      | 'draw'
      | 'set'
      | 'place'
      | 'equip'
      | 'attach'
      | 'return-to-field';
  }
>;

/** A monster destroyed by battle, and a Spell or Trap that is being used up without having been negated, cannot go back to the hand or Deck. */
function returnBar({ scope }: Doing, piece: Piece): Objection | undefined {
  if (piece.doomed) return { why: 'doomed', card: piece };
  return unless(!(piece.spent && !piece.limbo && piece.id !== scope.self.id) && !(scope.paying && printed(piece, 'token')), piece);
}

function sending(doing: Doing, cards: Cards, to: Destination, bar: (piece: Piece) => Objection | undefined, how?: Reason['how']): Verb {
  const { duel, scope, blame } = doing;
  const material = scope.paying === 'summon' ? { method: scope.method ?? 'special', monster: scope.self } : undefined;
  const isExcavated = ({ stamp }: Piece): boolean =>
    Object.values(scope.results ?? {}).some((result) => result.excavated && result.cards?.some((card) => card.stamp === stamp));
  return onCards(doing, cards, bar, (found) =>
    send(duel, found, to, { blame, how: how ?? (found.every(isExcavated) ? 'excavated' : undefined), material }),
  );
}

/** "Send it to the GY, and if you do" asks for a card that got there, not one that was banished instead or went to the Extra Deck. */
function arriving(verb: Verb, places: readonly Piece['place'][]): Verb {
  const perform = (): Result => {
    const result = verb.perform();
    const cards = (result.cards ?? []).filter(({ place }) => places.includes(place));
    const strays = (result.cards ?? []).filter((card) => !cards.includes(card));
    return { cards, strays, done: cards.length > 0, fully: result.fully === true && strays.length === 0 };
  };
  return { ...verb, perform };
}

function toHand(doing: Doing, { cards, orExtra }: Extract<Action, { do: 'to-hand' }>): Verb {
  const { duel, scope } = doing;
  const verb = sending(doing, cards, 'hand', (piece) => {
    const ban = piece.place === 'deck' ? rulesOn(duel, piece.owner, 'cannot').find(({ is }) => is.act === 'search') : undefined;
    if (ban) return { why: 'forbidden', card: piece, words: ban.words };
    const goesToExtra = belongsInExtra(piece.model) && (piece.place === 'extra' || (scope.paying && !orExtra));
    return unless(piece.place !== 'hand' && !goesToExtra, piece) ?? returnBar(doing, piece);
  });
  return arriving(verb, orExtra ? ['hand', 'extra'] : ['hand']);
}

function toDeck(doing: Doing, { cards, where, only }: Extract<Action, { do: 'to-deck' }>): Verb {
  const onlyExtra = only === 'extra';
  const { duel, scope, actor, blame } = doing;
  const bar = (piece: Piece): Objection | undefined =>
    returnBar(doing, piece) ??
    unless(!((only === 'main' || (scope.paying && where !== 'shuffle' && where !== 'extra')) && belongsInExtra(piece.model)), piece) ??
    unless((where !== 'extra' && !onlyExtra) || printed(piece, 'pendulum') || belongsInExtra(piece.model), piece);
  return onCards(
    doing,
    cards,
    bar,
    (found) => {
      const ends = ['top', 'bottom'] as const;
      const asked = (): Destination =>
        ends[
          askWord(
            duel,
            { player: actor, scope, prompt: 'which end of the Deck' },
            'choice',
            ends.map((word) => ({ word })),
          )
        ] ?? 'top';
      const to = where === 'either' ? asked() : where === 'extra' ? 'extra-face-up' : where;
      const stray = onlyExtra && found.find((piece) => !belongsInExtra(piece.model));
      if (stray) throw pendulumToExtra(stray, doing.words);
      // The first card named ends up highest.
      const ordered = to === 'top' ? found.toReversed() : found;
      const stays = (piece: Piece): boolean => piece.place === 'deck' && to !== 'extra-face-up';
      const staying = ordered.filter(stays).map((piece) => duel.change(piece, { slot: to === 'top' ? -duel.tick() : duel.tick() }));
      const coming = ordered.filter((piece) => !stays(piece));
      const moved = [...staying, ...send(duel, coming, to, { blame })];
      // A Deck that a card has come into is shuffled already.
      if (to === 'shuffle')
        shuffleDecksOf(
          duel,
          staying.filter(({ owner }) => !coming.some((piece) => piece.owner === owner)),
        );
      return moved;
    },
    { ordered: where === 'top' || where === 'bottom' },
  );
}

function drawing({ duel, scope, blame, words }: Doing, { who, count }: Extract<Action, { do: 'draw' }>): Verb {
  const needed = amountOf(duel, scope, count);
  const players = playersOf(duel, scope, who);
  const bars = players.map((player): Objection | undefined => {
    const ban = rulesOn(duel, player, 'cannot').find(({ is }) => is.act === 'draw-by-effect');
    if (ban) return { why: 'forbidden', words: ban.words };
    // An effect cannot be activated to draw more than there is; once it resolves, the player draws and loses.
    const found = deckOf(duel, player).length;
    return needed === 0 || (scope.planning && found < needed) ? { why: 'too-few', words, needed, found } : undefined;
  });
  return {
    obstacle: () => (scope.planning || !bars.includes(undefined) ? present(bars)[0] : undefined),
    perform() {
      const cards = players.flatMap((player, index) => (bars[index] ? [] : draw(duel, player, needed, blame)));
      return { done: cards.length > 0, cards };
    },
  };
}

function returning(doing: Doing, { cards, position }: Extract<Action, { do: 'return-to-field' }>): Verb {
  const { duel, scope, blame } = doing;
  const sideOf = (piece: Piece): Piece['controller'] => piece.previous?.controller ?? piece.owner;
  return onCards(
    doing,
    cards,
    (piece) => {
      if (piece.place === 'banished' && piece.previous && piece.previous.place !== 'monster')
        throw returnsFromElsewhere(piece, doing.words);
      return unless(piece.place === 'banished' && printed(piece, 'monster'), piece);
    },
    (found) =>
      found.flatMap((piece) => {
        if (freeMonsterZones(duel, sideOf(piece), piece).length === 0) return send(duel, [piece], 'graveyard', BY_RULE);
        const slot = takeMonsterZone(duel, piece, sideOf(piece));
        const left = piece.previous;
        const stance = position
          ? { faceUp: position !== 'face-down', defense: position !== 'attack' && position !== 'either' }
          : { faceUp: left?.faceUp ?? true, defense: left?.defense ?? false };
        const move = relocate(
          duel,
          piece,
          { place: 'monster', controller: sideOf(piece), slot, arrival: afterAbsence(left?.arrival), ...stance },
          { blame },
        );
        // It comes back to the field that it left, and then goes to the player who lent it.
        if (left?.lender)
          duel.set({ borrowed: [...duel.state.borrowed, { card: move.after, from: left.lender, scope, until: 'indefinite', held: true }] });
        raise(duel, [move]);
        return [move.after];
      }),
  );
}

export function movingVerb(doing: Doing, action: Moving): Verb {
  const { duel, scope, actor, blame } = doing;
  switch (action.do) {
    case 'destroy': {
      const bar = (piece: Piece): Objection | undefined => unless(inZone(piece) || ['hand', 'deck', 'extra'].includes(piece.place), piece);
      return onCards(doing, action.cards, bar, (found) =>
        destroy(
          duel,
          found,
          blame,
          action.banish && !found.some((piece) => banishBar(duel, piece, actor, blame)) ? 'banished' : 'graveyard',
        ),
      );
    }
    // A cost that says "to the GY" cannot be paid with a card that would not get there.
    case 'send':
      return arriving(
        sending(
          doing,
          action.cards,
          'graveyard',
          (piece) =>
            unless(piece.place !== 'graveyard' && (!scope.paying || reachesGraveyard(duel, piece)), piece) ?? sendBar(duel, piece, actor),
        ),
        ['graveyard'],
      );
    case 'discard':
      return sending(
        doing,
        action.cards,
        'graveyard',
        (piece) => unless(piece.place === 'hand' && !(scope.paying && action.toGraveyard && !reachesGraveyard(duel, piece)), piece),
        'discarded',
      );
    case 'tribute':
      return sending(
        doing,
        action.cards,
        'graveyard',
        (piece) => unless(inZone(piece) || piece.place === 'hand' || piece.place === 'deck', piece) ?? tributeBar(duel, piece, actor),
        'tributed',
      );
    case 'detach':
      return sending(doing, action.cards, 'graveyard', (piece) => unless(piece.place === 'attached', piece), 'detached');
    case 'banish':
      return sending(
        doing,
        action.cards,
        action.faceDown ? 'banished-face-down' : 'banished',
        (piece) =>
          unless(piece.place !== 'banished' && !(action.faceDown && printed(piece, 'token')), piece) ??
          banishBar(duel, piece, actor, blame),
      );
    case 'to-hand':
      return toHand(doing, action);
    case 'to-deck':
      return arriving(toDeck(doing, action), ['deck', 'extra']);
    case 'draw':
      return drawing(doing, action);
    case 'set':
      return setting(doing, action);
    case 'place':
      return placing(doing, action);
    case 'equip':
    case 'attach':
      return joining(doing, action);
    case 'return-to-field':
      return returning(doing, action);
    default:
      return unreachable(action);
  }
}
