// Actions that take cards from one place to another.
import { unreachable } from '../../../core/text';
import type { Action, Cards } from '../../model';
import { askWord } from '../ask';
import { shuffleDecksOf } from '../decks';
import { mentions } from '../moments';
import { banishBar, BY_RULE, type Destination, destroy, draw, reachesGraveyard, type Reason, relocate, send, tributeBar } from '../moves';
import { type Objection, present } from '../objection';
import { takeMonsterZone } from '../placing';
import { lay, setBar, setCard, spellZoneBar } from '../positions';
import { amountOf, playersOf, cardsOf, passes } from '../query';
import { select, shortage } from '../select';
import type { Piece, Result } from '../state';
import { uniqueBar } from '../summon-bars';
import { raise } from '../triggers';
import { faceDownEquip, pendulumToExtra, setMonster, spellReturns } from '../unread';
import { rulesOn, summonRules } from '../view';
import { belongsInExtra, deckOf, freeMonsterZones, freeSpellZones, inZone, isMonsterOnField, PENDULUM_ZONES, printed } from '../zones';
import { affected, type Doing, NOT_DONE, onCards, purposeOf, unless, type Verb } from './verb';
import { scopeOf, type Duel } from '../duel';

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
  const method = scope.self.model.abilities.some((ability) => ability.kind === 'procedure' && ability.method === 'normal')
    ? 'tribute'
    : 'special';
  const material = scope.paying === 'summon' ? ({ method, monster: scope.self } as const) : undefined;
  return onCards(doing, cards, bar, (found) => send(duel, found, to, { blame, how, material }));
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
    return unless(piece.place !== 'hand' && !(scope.paying && !orExtra && belongsInExtra(piece.model)), piece) ?? returnBar(doing, piece);
  });
  return arriving(verb, orExtra ? ['hand', 'extra'] : ['hand']);
}

function toDeck(doing: Doing, { cards, where, onlyExtra }: Extract<Action, { do: 'to-deck' }>): Verb {
  const { duel, scope, actor, blame } = doing;
  const bar = (piece: Piece): Objection | undefined =>
    returnBar(doing, piece) ??
    unless(!(scope.paying && where !== 'shuffle' && where !== 'extra' && belongsInExtra(piece.model)), piece) ??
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

/** How many of some cards fit in the Spell & Trap Zones. Those that are there already, and Field Spells, need none. */
function spellRoom({ duel, scope, actor }: Doing, cards: Cards): number {
  const housed = cardsOf(duel, scope, cards).filter((piece) => piece.place === 'spell-trap').length;
  const field = cardsOf(duel, scope, cards).some((piece) => printed(piece, 'field'));
  return Math.max(1, freeSpellZones(duel, actor).length + housed + Number(field));
}

/** An Equip Spell that an effect equips must suit the monster. */
function mayCarry(duel: Duel, host: Piece, equip: Piece): boolean {
  return summonRules(equip, 'equips').every(({ rule }) => passes(duel, scopeOf(equip), host, rule.filter));
}

/** "You can only control 1" keeps an effect from putting a second on the field, bar a Field Spell that takes the first one's place. */
function secondCopyBar({ duel, actor }: Doing, card: Piece): Objection | undefined {
  return printed(card, 'field') ? undefined : uniqueBar(duel, card, actor);
}

/** Equipping and attaching: one choice for the monster that receives, and one for the cards. */
function joining(doing: Doing, action: Extract<Action, { do: 'equip' | 'attach' }>): Verb {
  const { duel, scope, actor, blame } = doing;
  const equips = action.do === 'equip';
  const hostBar = (host: Piece): Objection | undefined => {
    const itself = 'ref' in action.cards && action.cards.ref === 'self';
    const union = equips && itself && printed(scope.self, 'union');
    if (
      union &&
      duel.rule('one-union-per-monster') &&
      duel.where((piece) => piece.host?.stamp === host.stamp && printed(piece, 'union')).length > 0
    ) {
      return { why: 'one-union', card: host };
    }
    // Nothing is attached or equipped to itself.
    const given = 'ref' in action.cards && 'pick' in action.to ? cardsOf(duel, scope, action.cards) : [];
    if (given.length === 1 && given[0]?.id === host.id) return { why: 'cannot-go', card: host };
    // An Equip Card that is moved must go to another monster.
    if (equips && given.some((piece) => piece.place === 'spell-trap' && piece.host?.stamp === host.stamp))
      return { why: 'already-so', card: host };
    return unless(
      isMonsterOnField(host) && host.faceUp && (equips || printed(host, 'xyz')) && !(itself && host.id === scope.self.id),
      host,
    );
  };
  const inPlace = (piece: Piece): boolean => piece.place === 'spell-trap' || (scope.of === 'card' && piece.id === scope.self.id);
  const cardBar = (piece: Piece): Objection | undefined => {
    const [host] = 'ref' in action.to && (piece.id !== scope.self.id || action.to.ref === 'self') ? cardsOf(duel, scope, action.to) : [];
    if (host?.id === piece.id) return { why: 'cannot-go', card: piece };
    // A Spell or Trap that is being used up can be attached only by text that speaks of it.
    const isMeant = piece.id === scope.self.id || mentions(action.cards, ({ ref }) => ref === 'event');
    if (!equips) return unless(!printed(piece, 'token') && (isMeant || !piece.spent), piece);
    const twin = secondCopyBar(doing, printed(piece, 'monster') ? { ...piece, acting: 'equip' } : piece);
    if (twin) return twin;

    if (host && isMonsterOnField(host) && !mayCarry(duel, host, piece)) return { why: 'cannot-go', card: piece };
    if ('min' in action.to && !cardsOf(duel, scope, action.to).some((each) => mayCarry(duel, each, piece)))
      return { why: 'cannot-go', card: piece };
    return inPlace(piece) || freeSpellZones(duel, actor).length > 0 ? undefined : { why: 'no-zone', card: piece };
  };
  const join = (piece: Piece, host: Piece): Piece[] => {
    const asEquip = {
      host,
      spent: false,
      equippedByOther: piece.id !== scope.self.id && (!inPlace(piece) || piece.equippedByOther),
      acting: printed(piece, 'equip') ? undefined : 'equip',
    } as const;
    if (equips && inPlace(piece)) {
      const card = duel.change(piece, asEquip);
      duel.note({ is: 'card', card, news: 'equipped' });
      return [card];
    }
    if (equips && piece.place === 'monster' && !piece.faceUp) throw faceDownEquip(piece, doing.words);
    if (equips) return cardBar(piece) ? [] : [lay(duel, piece, actor, asEquip, blame)];
    send(
      duel,
      duel.where((under) => under.place === 'attached' && under.host?.stamp === piece.stamp),
      'graveyard',
      BY_RULE,
    );
    const move = relocate(duel, piece, { place: 'attached', host, controller: host.controller }, { blame });
    raise(duel, [move]);
    return [move.after];
  };
  const room = equips ? spellRoom(doing, action.cards) : undefined;
  const [forHost, forCards] = [purposeOf(doing, hostBar), purposeOf(doing, cardBar, { room })];
  return {
    obstacle: () => shortage(duel, scope, action.to, forHost) ?? shortage(duel, scope, action.cards, forCards),
    perform() {
      const chosen = select(duel, scope, action.cards, forCards).cards;
      const suits = (card: Piece): Objection | undefined =>
        hostBar(card) ??
        unless(
          chosen.every((piece) => mayCarry(duel, card, piece)),
          card,
        );
      const purpose = equips && 'min' in action.to ? purposeOf(doing, suits) : forHost;
      const [host] = shortage(duel, scope, action.to, purpose) ? [] : select(duel, scope, action.to, purpose).cards;
      if (!host) return NOT_DONE;
      const cards = affected(doing, chosen)
        .filter((piece) => piece.id !== host.id)
        .flatMap((piece) => join(piece, host));
      return { done: cards.length > 0, cards };
    },
  };
}

function placing(doing: Doing, { cards, as }: Extract<Action, { do: 'place' }>): Verb {
  const { duel, actor, blame } = doing;
  const zones = (): number[] => freeSpellZones(duel, actor, as === 'pendulum' ? PENDULUM_ZONES : undefined);
  const bar = (card: Piece): Objection | undefined => {
    if (as === 'printed') return unless(!printed(card, 'monster'), card) ?? secondCopyBar(doing, card) ?? spellZoneBar(duel, card, actor);
    return (
      unless(!printed(card, 'token') && (as !== 'pendulum' || printed(card, 'pendulum')), card) ??
      (zones().length > 0 ? undefined : { why: 'no-zone', card })
    );
  };
  return onCards(
    doing,
    cards,
    bar,
    (found) => found.flatMap((card) => (bar(card) ? [] : [lay(duel, card, actor, as === 'printed' ? {} : { acting: as }, blame)])),
    { room: as === 'printed' ? spellRoom(doing, cards) : Math.max(1, zones().length) },
  );
}

function returning(doing: Doing, { cards, position }: Extract<Action, { do: 'return-to-field' }>): Verb {
  const { duel, blame } = doing;
  const sideOf = (piece: Piece): Piece['controller'] => piece.previous?.controller ?? piece.owner;
  return onCards(
    doing,
    cards,
    (piece) => {
      if (piece.place === 'banished' && piece.previous && inZone(piece.previous) && piece.previous.place !== 'monster')
        throw spellReturns(piece, doing.words);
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
          { place: 'monster', controller: sideOf(piece), slot, arrival: left?.arrival, ...stance },
          { blame },
        );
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
        destroy(duel, found, blame, action.banish && !found.some((piece) => banishBar(duel, piece, actor)) ? 'banished' : 'graveyard'),
      );
    }
    // A cost that says "to the GY" cannot be paid with a card that would not get there.
    case 'send':
      return arriving(
        sending(doing, action.cards, 'graveyard', (piece) =>
          unless(piece.place !== 'graveyard' && (!scope.paying || reachesGraveyard(duel, piece)), piece),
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
          unless(piece.place !== 'banished' && !(action.faceDown && printed(piece, 'token')), piece) ?? banishBar(duel, piece, actor),
      );
    case 'to-hand':
      return toHand(doing, action);
    case 'to-deck':
      return arriving(toDeck(doing, action), ['deck', 'extra']);
    case 'draw':
      return drawing(doing, action);
    case 'set':
      return onCards(
        doing,
        action.cards,
        (piece) => {
          if ('ref' in action.cards && !scope.planning && printed(piece, 'monster')) throw setMonster(piece, doing.words);
          return setBar(duel, piece, actor);
        },
        (found) =>
          found.flatMap((piece) => (setBar(duel, piece, actor) ? [] : [setCard(duel, piece, actor, action.usable === true, blame)])),
        { room: spellRoom(doing, action.cards) },
      );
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
