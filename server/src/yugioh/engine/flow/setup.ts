// Lays out the board that a scenario starts from.
import type { Placed, Setup } from '../../../core/game';
import { bySeat, type YugiohStep } from '../../../core/move';
import { type CardModel, isOwn } from '../../model';
import { setsAsSpell } from '../events/positions';
import { setEitherWay } from '../query/unread';
import { Duel, type Host, newPiece } from '../state/duel';
import { inDamageStep } from '../state/moments';
import { insist } from '../state/objection';
import { setupZones } from '../events/placing';
import type { Piece, Place, State } from '../state/state';
import { belongsInExtra, EXTRA_KINDS, fieldZoneOf, inZone, printed } from '../state/zones';

const STARTING_LP = 8000;
/** Any turn but the first would do. */
const LATER_TURN = 3;

export function emptyState({ rules, life, start }: Setup): State {
  const step = (start?.step ?? 'main phase 1') as YugiohStep;
  return {
    rules,
    pieces: new Map(),
    lp: bySeat((player) => life[player] ?? STARTING_LP),
    losers: [],
    turn: start?.turn ?? LATER_TURN,
    turnPlayer: start?.player ?? 'A',
    // With no attack there is no Damage Step to begin.
    step: inDamageStep(step) ? 'battle step' : step,
    wait: { at: 'start' },
    clock: 0,
    tokens: 0,
    unplaced: [],
    chains: 0,
    chainsInStep: 0,
    window: { from: 0, to: 0, beat: 0 },
    facts: [],
    beats: [],
    raised: [],
    lapsed: [],
    reflexes: [],
    chain: [],
    phaseDone: [],
    summoning: [],
    lingering: [],
    borrowed: [],
    delayed: [],
    followUps: [],
    skips: [],
    uses: [],
    deeds: [],
    battle: undefined,
    drawDue: undefined,
    skipTo: undefined,
    fullStop: undefined,
    headings: {},
  };
}

function fieldPlace(piece: Piece, host: Piece | undefined): Place {
  if (host) return printed(piece, 'monster') && printed(host, 'xyz') ? 'attached' : 'spell-trap';
  return printed(piece, 'field') ? 'field-zone' : printed(piece, 'spell') || printed(piece, 'trap') ? 'spell-trap' : 'monster';
}

function slotFor(duel: Duel, card: Piece, place: Place, { fieldZone, span }: Placed): number {
  const { owner } = card;
  const slots = place === 'monster' || place === 'spell-trap' ? setupZones(duel, card, place) : [];
  if (fieldZone === undefined) {
    if (slots.length === 0 && (place === 'monster' || place === 'spell-trap')) insist([{ why: 'no-zone', card }], span?.line);
    return slots[0] ?? 0;
  }
  const slot = slots.find((each) => fieldZoneOf(owner, each) === fieldZone);
  if (slot === undefined) insist([{ why: 'other-zone', card, zones: slots.map((each) => fieldZoneOf(owner, each)) }], span?.line);
  return slot ?? 0;
}

function onTheField(duel: Duel, piece: Piece, placed: Placed): Piece {
  const host = typeof placed.attachedTo === 'number' ? duel.state.pieces.get(placed.attachedTo) : undefined;
  const place = placed.zone === 'attached' ? 'attached' : placed.pendulumZone ? 'spell-trap' : fieldPlace(piece, host);
  if (placed.pendulumZone && !printed(piece, 'pendulum')) insist([{ why: 'cannot-go', card: piece }], placed.span?.line);
  if (placed.set && !placed.defense && setsAsSpell(piece)) throw setEitherWay(piece);
  const acting = placed.pendulumZone ? 'pendulum' : host && place === 'spell-trap' && !printed(piece, 'equip') ? 'equip' : undefined;
  const { owner } = piece;
  const slot = slotFor(duel, { ...piece, acting }, place, placed);
  if (place === 'monster' && printed(piece, 'link') && (placed.set ?? placed.defense))
    insist([{ why: 'link-position', card: piece }], placed.span?.line);
  if (printed(piece, 'token') && placed.set) insist([{ why: 'token-face-down', card: piece }], placed.span?.line);
  const method =
    [...EXTRA_KINDS, 'ritual' as const].find((kind) => printed(piece, kind)) ??
    piece.model.kinds.find(isOwn) ??
    (piece.model.abilities.some((ability) => ability.kind === 'rule' && ability.rule.it === 'must-be-summoned')
      ? 'special'
      : (piece.model.level ?? 0) > 4
        ? 'tribute'
        : 'normal');
  const from: Piece = { ...piece, place: belongsInExtra(piece.model) ? 'extra' : 'hand', faceUp: false, stamp: 0 };
  return {
    ...piece,
    place,
    host,
    slot,
    faceUp: !placed.set,
    defense: place === 'monster' && (placed.set === true || placed.defense === true),
    counters: placed.counters ?? {},
    acting,
    remembered: host && place === 'spell-trap' ? [host] : undefined,
    arrival:
      place === 'monster'
        ? { method: placed.set && method === 'tribute' ? 'normal' : method, player: owner, from, assumed: true }
        : undefined,
  };
}

/** Adds cards as the setup places them: there since an earlier turn, and properly Summoned if they have been on the field. */
export function withCards(state: State, cards: readonly Placed[], modelOf: (placed: Placed) => CardModel, host: Host): State {
  const duel = new Duel(state, host);
  // A host comes before what is attached to it, and a card that must have a certain zone before those that can have any.
  const turnOf = ({ attachedTo, fieldZone, pendulumZone }: Placed): number =>
    (attachedTo === undefined ? 0 : 3) + (fieldZone !== undefined ? 0 : pendulumZone ? 1 : 2);
  for (const placed of cards.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const { id, card, owner, zone } = placed;
    const stamp = duel.tick();
    const open = zone === 'graveyard' || zone === 'banished' || zone === 'field' || zone === 'attached';
    const place = zone === 'field' || zone === 'command' || zone === 'stack' ? 'gone' : zone;
    const model = modelOf(placed);
    const faceUp = open
      ? !placed.set
      : zone === 'extra' && model.kinds.includes('pendulum') && !EXTRA_KINDS.some((kind) => model.kinds.includes(kind));
    const piece = newPiece({ id, card, model, owner }, stamp, { place, slot: zone === 'deck' ? stamp : 0, faceUp, properlySummoned: open });
    const laid = zone === 'field' || zone === 'attached' ? onTheField(duel, piece, placed) : piece;
    // A Continuous Trap that is "attached" holds its monster in mind; it is no Equip Card.
    duel.put(printed(laid, 'continuous') && laid.place === 'spell-trap' ? { ...laid, host: undefined, acting: undefined } : laid);
    if (placed.fieldZone === undefined && inZone(laid)) duel.set({ unplaced: [...duel.state.unplaced, laid] });
    if (placed.summoningSick) duel.record(laid, 'positioned');
  }
  return duel.state;
}
