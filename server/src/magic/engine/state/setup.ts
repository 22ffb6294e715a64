import { type Card, isEmblem, isToken, type Keyword } from '../../../core/card';
import { FIRST_TOKEN_ID, type Placed, type Setup } from '../../../core/game';
import { bySeat, type MagicStep, type Player, PLAYERS, STEPS } from '../../../core/move';
import type { Rules } from '../../../core/profile';
import type { CardModel, Zone } from '../../model';
import { modelToPlay, rulesIn } from '../../reader';
import { faceDown } from './forms';
import type { GameObject, ObjectId, Piece, PlayerState, State } from './state';
import { formOf } from './views';

/** 103.4, 903.7 */
export const startingLife = ({ on }: Rules): number => (on.has('forty-life') ? 40 : 20);
/** Any turn but the first would do. */
const LATER_TURN = 3;

const NO_COUNTERS = {};

const prints = new WeakMap<CardModel, Omit<Piece, 'id'>>();

/** `commands`: it is a commander if a card of its kind can be. */
export function pieceOf(id: number, card: Card, keywords: readonly Keyword[], commands = false): Piece {
  const model = modelToPlay(card, keywords);
  let print = prints.get(model);
  if (!print) {
    const [front, ...others] = model.faces;
    const forms: Piece['forms'] = [
      formOf(front, { card, face: 0 }),
      ...others.map((face, index) => formOf(face, { card, face: index + 1 })),
    ];
    print = {
      kind: isToken(card) ? 'token' : isEmblem(card) ? 'emblem' : 'card',
      layout: card.layout,
      forms,
      plain: forms.every((form) => form.abilities.length === 0),
      fault: model.fault,
      identity: model.identity,
      melds: model.melds,
    };
    prints.set(model, print);
  }
  return {
    id,
    kind: print.kind,
    layout: print.layout,
    forms: print.forms,
    plain: print.plain,
    fault: print.fault,
    identity: print.identity,
    melds: print.melds,
    commander: commands && print.kind === 'card' && !print.forms[0].printed.types.includes('dungeon'),
  };
}

/** Every field is given, so that all objects share one shape and copy quickly. */
export function newObject(id: ObjectId, piece: Piece, owner: Player, zone: Zone, controller = owner): GameObject {
  const none = undefined;
  return {
    id,
    piece,
    face: 0,
    form: none,
    copies: none,
    faceDown: none,
    manifested: none,
    hidden: none,
    unlocked: none,
    partner: none,
    haunts: none,
    bestowed: none,
    mutating: none,
    merged: none,
    meldedValue: none,
    room: none,
    owner,
    zone,
    controller,
    heldBy: controller,
    since: none,
    stamp: id,
    tapped: none,
    tappedUnasked: none,
    unordered: none,
    sick: none,
    damage: 0,
    deathtouched: none,
    counters: NO_COUNTERS,
    counterStamps: none,
    attachedTo: none,
    marks: none,
    frozen: none,
    regenerations: none,
    chosen: none,
    casting: none,
    exiledBy: none,
    createdBy: none,
    attacking: none,
    defender: none,
    lastDefender: none,
    protector: none,
    band: none,
    blockers: none,
    blocking: none,
    struck: none,
    play: none,
    printed: none,
  };
}

/** The state with more cards in it, as if they had been there since an earlier turn. */
export function withCards(state: State, cards: readonly Placed[], keywords: readonly Keyword[]): State {
  const objects = new Map(state.objects);
  const zones = Object.fromEntries(Object.entries(state.zones).map(([zone, ids]) => [zone, [...ids]])) as Record<Zone, ObjectId[]>;
  const idOf = (card: number): ObjectId => state.nextId + cards.findIndex((placed) => placed.id === card);
  cards.forEach((placed, index) => {
    if (placed.zone === 'attached') throw new Error(`Magic has no zone called ${placed.zone}.`);
    const piece = pieceOf(placed.id, placed.card, keywords, placed.commander === true || placed.zone === 'command');
    let object = newObject(state.nextId + index, piece, placed.owner, placed.zone);
    if (placed.zone === 'field') {
      const face = ['split', 'adventure', 'prepare'].includes(piece.layout) ? 0 : placed.face;
      const { loyalty, defense } = piece.forms[face]?.printed ?? {};
      object = {
        ...object,
        face,
        tapped: placed.tapped,
        sick: placed.summoningSick,
        since: placed.summoningSick ? object.id : undefined,
        damage: placed.damage ?? 0,
        counters: { ...(loyalty === undefined ? {} : { loyalty }), ...(defense === undefined ? {} : { defense }), ...placed.counters },
        unlocked: piece.layout === 'split' ? [placed.face] : undefined,
        attachedTo: typeof placed.attachedTo === 'number' ? idOf(placed.attachedTo) : placed.attachedTo,
      };
      if (placed.set) object = { ...object, ...faceDown(object), counters: placed.counters ?? NO_COUNTERS };
    } else if (placed.counters) object = { ...object, counters: placed.counters };
    objects.set(object.id, object);
    zones[placed.zone].push(object.id);
  });
  return { ...state, objects, zones, nextId: state.nextId + cards.length };
}

export function stepsAfter(step: MagicStep): readonly MagicStep[] {
  return STEPS.magic.slice(STEPS.magic.indexOf(step) + 1);
}

export function initialState(setup: Setup): State {
  const player = (who: Player): PlayerState => ({ life: setup.life[who] ?? startingLife(setup.rules), pool: [], counters: {} });
  const step = STEPS.magic.find((name) => name === setup.start?.step) ?? 'main phase 1';
  const active = setup.start?.player ?? 'A';
  const empty: State = {
    rules: setup.rules,
    manaTracked: setup.manaTracked,
    assumed: setup.assumed ?? new Set(),
    objects: new Map(),
    gone: new Map(),
    zones: { hand: [], field: [], graveyard: [], deck: [], banished: [], command: [], extra: [], stack: [] },
    seats: setup.seats ?? PLAYERS,
    playing: setup.seats ?? PLAYERS,
    players: bySeat(player),
    nextId: 1,
    nextPiece: FIRST_TOKEN_ID,
    turn: setup.start?.turn ?? LATER_TURN,
    active,
    step,
    ahead: stepsAfter(step),
    extraTurns: [],
    rotation: active,
    begun: setup.start === undefined,
    battle: false,
    restless: false,
    ending: false,
    waiting: 'setup',
    priority: active,
    passes: 0,
    effects: [],
    pending: [],
    delayed: [],
    loans: [],
    uses: [],
    promises: [],
    scheduled: [],
    phasedOut: [],
    daytime: undefined,
    history: [],
    lastTurn: [],
    culprit: undefined,
  };
  return rulesIn(setup).reduce((state, card) => withRule(state, card, setup.keywords), withCards(empty, setup.cards, setup.keywords));
}

/** Marks what belongs to the game, and so stays when a player leaves. */
export const GAME_RULE = 'rule of the game';

/** A designer's rule for a counter or status works like an emblem that is there from the start. */
function withRule(state: State, card: Card, keywords: readonly Keyword[]): State {
  const object = newObject(state.nextId, { ...pieceOf(state.nextPiece, card, keywords), kind: 'emblem' }, 'A', 'command');
  const zones = { ...state.zones, command: [...state.zones.command, object.id] };
  return {
    ...state,
    objects: new Map(state.objects).set(object.id, { ...object, marks: [{ mark: GAME_RULE }] }),
    zones,
    nextId: object.id + 1,
    nextPiece: state.nextPiece + 1,
  };
}
