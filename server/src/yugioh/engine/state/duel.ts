import type { Budget } from '../../../core/budget';
import type { Choose } from '../../../core/choice';
import type { CardId, FieldZone } from '../../../core/move';
import type { RuleName } from '../../../core/profile';
import type { Entry, Note } from './note';
import type { Objection } from './objection';
import type { Beat, Deed, Piece, Scope, State } from './state';
import type { View } from '../query/view';

/** What the engine needs from whoever drives it. */
export interface Host {
  readonly choose: Choose;
  /** The log so far, which the engine adds to; it is kept even when a step throws. */
  readonly log: Note[];
  /** The scenario line being played. */
  readonly line: number;
  /** The zone that the line gives for its card. */
  readonly zone?: FieldZone;
  readonly budget?: Budget;
  /** Words an objection, for the questions that say why an answer will not do. */
  explain(objection: Objection): string;
}

/** Most cards fail a test at its first word, so 2 to this power of them make one unit of work. */
const CHEAP_LOOKS = 4;

const notables = new WeakMap<State['pieces'], readonly Piece[]>();

type NewBeat = Beat extends infer B ? (B extends Beat ? Omit<B, 'line'> : never) : never;

/** The working copy of a state during one step or one query. The state that it was made from is never changed. */
export class Duel {
  readonly state: State;
  /** The continuous effects as last worked out; any change drops it. */
  view: View | undefined;
  /** Set when a check had to assume something that is only known later. */
  guessed = false;
  line: number;
  /** The card that the line plays, until it has been given a zone. */
  playing: CardId | undefined;
  private parent: number | undefined;
  private ownPieces: Map<CardId, Piece> | undefined;

  constructor(
    state: State,
    readonly host: Host,
  ) {
    this.state = { ...state };
    this.line = host.line;
  }

  set(changes: Partial<State>): void {
    Object.assign(this.state, changes);
    this.view = undefined;
  }

  put(piece: Piece): Piece {
    notables.delete((this.ownPieces ??= new Map(this.state.pieces)));
    this.set({ pieces: this.ownPieces.set(piece.id, piece) });
    return piece;
  }

  /** Changes a card without moving it. */
  change(piece: Piece, changes: Partial<Piece>): Piece {
    return this.put({ ...this.latest(piece), ...changes });
  }

  /** That very piece as it is now, unless the card has moved since. */
  live(piece: Piece | undefined): Piece | undefined {
    const now = piece && this.state.pieces.get(piece.id);
    return now && now.stamp === piece.stamp && now.place !== 'gone' ? now : undefined;
  }

  /** The card wherever it is now. */
  latest(piece: Piece): Piece {
    return this.state.pieces.get(piece.id) ?? piece;
  }

  /** The piece as it is, or as it last was before it moved. */
  lastKnown(piece: Piece): Piece {
    const now = this.latest(piece);
    if (now.stamp === piece.stamp) return now;
    return now.previous?.stamp === piece.stamp ? now.previous : piece;
  }

  spend(units: number): void {
    this.host.budget?.spend(units);
  }

  where(test: (piece: Piece) => boolean): Piece[] {
    this.spend(this.state.pieces.size >> CHEAP_LOOKS);
    const found: Piece[] = [];
    for (const piece of this.state.pieces.values()) if (test(piece)) found.push(piece);
    return found;
  }

  /** All but the cards without text that lie in a Deck. Those are most of the cards. */
  get notable(): readonly Piece[] {
    const { pieces } = this.state;
    let found = notables.get(pieces);
    if (!found)
      notables.set(pieces, (found = [...pieces.values()].filter(({ place, model }) => place !== 'deck' || model.abilities.length > 0)));
    return found;
  }

  /** `where`, for a test that only a `notable` card can pass. */
  whereNotable(test: (piece: Piece) => boolean): Piece[] {
    this.spend(this.state.pieces.size >> CHEAP_LOOKS);
    return this.notable.filter(test);
  }

  /** `where`, for a test that no card in a Deck can pass. */
  whereOut(test: (piece: Piece) => boolean): Piece[] {
    return this.whereNotable((piece) => piece.place !== 'deck' && test(piece));
  }

  tick(): number {
    return Object.assign(this.state, { clock: this.state.clock + 1 }).clock;
  }

  rule(name: RuleName): boolean {
    return this.state.rules.on.has(name);
  }

  get over(): boolean {
    return this.state.losers.length > 0;
  }

  /** Starts a new group of simultaneous events. This is the only way in which anything comes to miss the timing. */
  beat(beat: NewBeat): void {
    this.set({ beats: [...this.state.beats, { ...beat, line: this.line }] });
  }

  record(piece: Piece, deed: Deed, foe?: Piece): void {
    this.set({ deeds: [...this.state.deeds, { stamp: piece.stamp, deed, foe: foe?.stamp, at: this.state.clock }] });
  }

  /** How often the piece has done this in the present turn. */
  times(piece: Piece, deed: Deed): number {
    return this.state.deeds.filter((entry) => entry.stamp === piece.stamp && entry.deed === deed).length;
  }

  note(entry: Entry, cause?: number): number {
    const { chain, window, step } = this.state.headings;
    return this.host.log.push(Object.assign({ parent: this.parent ?? chain ?? window ?? step, cause, line: this.line }, entry)) - 1;
  }

  /** Runs `work` with its notes under another, and counted to another line. */
  under<T>(parent: number | undefined, line: number, work: () => T): T {
    const outer = { parent: this.parent, line: this.line };
    this.parent = parent ?? this.parent;
    this.line = line;
    const result = work();
    this.parent = outer.parent;
    this.line = outer.line;
    return result;
  }
}

/** The faces below this are the card's own. */
export const FIRST_GIFT = 2;

/** Every field is spelt out here and in `newPiece`: copies of objects of one shape are several times faster. */
export function scopeOf(self: Piece, face = 0): Scope {
  return {
    self,
    player: self.controller,
    face,
    gift: face < FIRST_GIFT ? undefined : self.gained?.gifts[face - FIRST_GIFT],
    of: undefined,
    number: undefined,
    link: undefined,
    line: undefined,
    position: undefined,
    mode: undefined,
    x: undefined,
    targets: undefined,
    partTargeted: false,
    unfit: undefined,
    gone: undefined,
    heldThen: undefined,
    lost: undefined,
    results: undefined,
    answered: undefined,
    earlier: undefined,
    battle: undefined,
    affected: undefined,
    paying: undefined,
    method: undefined,
    spared: undefined,
    replacing: false,
    planning: false,
    peeking: false,
  };
}

/** A card face-up in its owner's charge, with no past. */
export function newPiece(
  { id, card, model, owner }: Pick<Piece, 'id' | 'card' | 'model' | 'owner'>,
  stamp: number,
  marks: Partial<Piece>,
): Piece {
  const piece: Piece = {
    id,
    card,
    model,
    owner,
    controller: owner,
    place: 'gone',
    slot: 0,
    faceUp: true,
    defense: false,
    stamp,
    since: stamp,
    arrived: 0,
    counters: {},
    trapModel: undefined,
    gained: undefined,
    limbo: false,
    activating: false,
    spent: false,
    doomed: undefined,
    silenced: undefined,
    host: undefined,
    equippedByOther: false,
    acting: undefined,
    arrival: undefined,
    properlySummoned: false,
    awakened: false,
    remembered: undefined,
    previous: undefined,
    held: undefined,
    frozen: undefined,
  };
  return Object.assign(piece, marks);
}
