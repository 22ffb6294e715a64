import type { Choose } from '../../core/choice';
import type { Player } from '../../core/move';
import type { CardWords } from '../../core/place';
import type { Zone } from '../model';
import { Runaway } from './illegal';
import { fillSheet, type Active, type Sheet } from './layers';
import type { Note, Telling } from './notes';
import type { Entity, GameObject, Gone, ObjectId, Occurrence, PlayerState, State, View } from './state';
import { conclude, onlookers } from './triggers';
import { printedView } from './views';

export const MOST_OBJECTS = 2_000;

type Draft = { -readonly [K in keyof State]: State[K] };

/** Layers are worked out once for each state that anyone looks at. */
const sheets = new WeakMap<State, Sheet>();

const cannotAsk: Choose = (question) => {
  throw new Error(`A look at the game asked for ${question.prompt}.`);
};

/** A working copy of a state, for the length of one action. The state that it was made from is never changed. */
export class World {
  readonly notes: Note[] = [];
  /** Permanents on their way in, while replacement effects decide how they enter (614.12). No zone lists them yet. */
  arriving: readonly ObjectId[] = [];
  /** The spell, or the source of the ability, whose cost is being paid. Some mana can be spent only on some of these. */
  buying?: { readonly kind: 'spells' | 'abilities'; readonly view: View };
  /** The replacement effects whose own steps are being carried out. */
  replacing: readonly Active[] = [];
  /** What `tell` calls an event by default, and the words that cause it. */
  voice: { readonly kind: Telling; readonly words?: CardWords } = { kind: 'rule' };

  private readonly draft: Draft;
  private ownObjects?: Map<ObjectId, GameObject>;
  private ownGone?: Map<ObjectId, Gone>;
  private current?: Sheet;
  private batch?: Occurrence[];

  constructor(
    private readonly from: State,
    public choose: Choose = cannotAsk,
  ) {
    this.draft = { ...from };
    this.current = sheets.get(from);
  }

  get state(): State {
    return this.draft;
  }

  /** Ends the work. */
  finish(): State {
    if (this.current) sheets.set(this.draft, this.current);
    return this.draft;
  }

  get sheet(): Sheet {
    if (this.current) return this.current;
    // The layers read the sheet as they fill it in.
    const sheet: Sheet = { views: new Map(), players: { A: [], B: [] }, actives: new Map() };
    this.current = sheet;
    fillSheet(this, sheet);
    return sheet;
  }

  /** For a world that only looks: keeps its layers for the next look at the same state. */
  remember(): this {
    sheets.set(this.from, this.sheet);
    return this;
  }

  /** The object as it is, or as it last was. */
  view(id: ObjectId): View {
    const object = this.draft.objects.get(id);
    if (object) return this.sheet.views.get(id) ?? printedView(object);
    const gone = this.draft.gone.get(id);
    if (!gone) throw new Error(`There never was an object ${id}.`);
    return gone.view;
  }

  object(id: ObjectId): GameObject {
    return this.draft.objects.get(id) ?? this.view(id).object;
  }

  exists(entity: Entity): boolean {
    return typeof entity === 'string' || this.draft.objects.has(entity);
  }

  onField(entity: Entity): entity is ObjectId {
    return typeof entity === 'number' && this.draft.objects.get(entity)?.zone === 'field';
  }

  views(zone: Zone): View[] {
    return this.draft.zones[zone].map((id) => this.view(id));
  }

  cardsOf(player: Player, zone: Zone): ObjectId[] {
    return this.draft.zones[zone].filter((id) => this.object(id).owner === player);
  }

  permanentsOf(player: Player): View[] {
    return this.views('field').filter((view) => view.controller === player);
  }

  set(patch: Partial<State>): void {
    Object.assign(this.draft, patch);
    this.current = undefined;
  }

  /** For bookkeeping that no continuous effect can depend on. */
  keep(
    patch: Partial<Pick<State, 'waiting' | 'priority' | 'passed' | 'pending' | 'delayed' | 'uses' | 'culprit' | 'restless' | 'begun'>>,
  ): void {
    Object.assign(this.draft, patch);
  }

  setPlayer(player: Player, patch: Partial<PlayerState>): void {
    this.set({ players: { ...this.draft.players, [player]: { ...this.draft.players[player], ...patch } } });
  }

  /** The next object id or timestamp. */
  tick(): number {
    return this.draft.nextId++;
  }

  put(object: GameObject): void {
    this.draft.objects = this.ownObjects ??= new Map(this.draft.objects);
    this.ownObjects.set(object.id, object);
    this.current = undefined;
    if (this.ownObjects.size > MOST_OBJECTS) throw new Runaway(false);
  }

  update(id: ObjectId, patch: Partial<GameObject>): void {
    const object = this.draft.objects.get(id);
    if (object) this.put(Object.assign({ ...object }, patch));
  }

  list(zone: Zone, ids: readonly ObjectId[]): void {
    this.set({ zones: { ...this.draft.zones, [zone]: ids } });
  }

  /** Takes an object out of the game, keeping what it last was. */
  drop(gone: Gone): void {
    const { id, zone } = gone.view.object;
    this.draft.objects = this.ownObjects ??= new Map(this.draft.objects);
    this.draft.gone = this.ownGone ??= new Map(this.draft.gone);
    this.ownObjects.delete(id);
    this.ownGone.set(id, gone);
    this.list(
      zone,
      this.draft.zones[zone].filter((other) => other !== id),
    );
  }

  /** Everything that `work` does happens at one time, and triggers are looked for when it is done. */
  together<T>(work: () => T): T {
    if (this.batch) return work();
    const before = onlookers(this);
    const batch: Occurrence[] = (this.batch = []);
    const result = work();
    this.batch = undefined;
    conclude(this, batch, before);
    return result;
  }

  emit(occurrence: Occurrence): void {
    this.together(() => this.batch?.push(occurrence));
  }

  note(note: Note): void {
    this.notes.push(note);
  }

  tell(text: string, rule?: string, kind: Telling = this.voice.kind): void {
    this.notes.push({ note: 'told', kind, text, rule, words: this.voice.words });
  }
}

/** A world for asking questions of a state. */
export function look(state: State): World {
  return new World(state).remember();
}
