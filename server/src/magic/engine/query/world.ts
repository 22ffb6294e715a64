import { Budget } from '../../../core/budget';
import type { Choose } from '../../../core/choice';
import type { Player } from '../../../core/move';
import type { CardWords } from '../../../core/place';
import type { Cost, Step, Zone } from '../../model';
import { Runaway } from '../state/illegal';
import type { ActiveOf } from './actives';
import { type Active, type Sheet, type Watcher, fillSheet } from './layers';
import type { Note, Telling } from '../state/notes';
import type { Entity, GameObject, Gone, ObjectId, Occurrence, PlayerState, Run, Scope, State, View } from '../state/state';
import { printedView } from '../state/views';

export const MOST_OBJECTS = 2_000;

type Draft = { -readonly [K in keyof State]: State[K] };

/** Layers are worked out once for each state that anyone looks at. */
const sheets = new WeakMap<State, Sheet>();

const emptySheet = (): Sheet => ({ views: new Map(), players: {}, actives: new Map() });

/** What was in force just before some events, for the triggers that look back in time. */
export interface Onlookers {
  readonly watchers: readonly Watcher[];
  readonly mutes: readonly ActiveOf<'mute'>[];
  readonly doublers: readonly ActiveOf<'trigger-again'>[];
  /** The game as it then was. */
  readonly world: World;
}

/** What the rules of a higher folder do for a lower one: an event sets off triggers, and a replacement effect runs steps and takes costs. */
export interface Procedures {
  onlookers(world: World): Onlookers;
  conclude(world: World, happened: readonly Occurrence[], before: Onlookers): void;
  runSteps(world: World, steps: readonly Step[], run: Run): void;
  canPay(world: World, costs: readonly Cost[], scope: Scope): boolean;
  payCosts(world: World, costs: readonly Cost[], run: Run): void;
}

/** What a world needs in order to play. One that only looks has none. */
export interface Playing {
  readonly choose: Choose;
  readonly procedures: Procedures;
}

/** A working copy of a state, for the length of one action. The state that it was made from is never changed. */
export class World {
  readonly notes: Note[] = [];
  /** Permanents on their way in, while replacement effects decide how they enter (614.12). No zone lists them yet. */
  arriving: readonly ObjectId[] = [];
  /** The spell, or the source of the ability, whose cost is being paid. Some mana can be spent only on some of these. */
  buying?: { readonly kind: 'spells' | 'abilities'; readonly view: View; readonly anyMana?: 'color' | 'type' };
  /** The controller of the spell or ability that is resolving. */
  doer?: Player;
  /** While an attack is being weighed: the player who would defend against it. */
  assailed?: Player;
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
    readonly budget = new Budget(),
    private readonly playing?: Playing,
  ) {
    this.draft = { ...from };
    this.current = sheets.get(from);
  }

  get choose(): Choose {
    return this.inPlay.choose;
  }

  get procedures(): Procedures {
    return this.inPlay.procedures;
  }

  private get inPlay(): Playing {
    if (!this.playing) throw new Error('A look at the game tried to play it.');
    return this.playing;
  }

  /** A world for looking at the game as it is now, whatever this one does next. */
  frozen(): World {
    const past = new World(this.draft, this.budget);
    past.current = this.sheet;
    this.ownObjects = this.ownGone = undefined;
    return past;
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
    const sheet = emptySheet();
    this.current = sheet;
    fillSheet(this, sheet);
    return sheet;
  }

  /** For a world that only looks: takes every object as printed, where the effects on them are too many to work out. */
  withoutEffects(): this {
    this.current = emptySheet();
    return this;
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
    return typeof entity === 'string' ? this.draft.playing.includes(entity) : this.draft.objects.has(entity);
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
    patch: Partial<Pick<State, 'waiting' | 'priority' | 'passes' | 'pending' | 'delayed' | 'uses' | 'culprit' | 'restless' | 'begun'>>,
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

  /** Brings back an object that was dropped without becoming another. */
  restore(object: GameObject): void {
    this.draft.gone = this.ownGone ??= new Map(this.draft.gone);
    this.ownGone.delete(object.id);
    this.put(object);
    this.list(
      object.zone,
      [...this.draft.zones[object.zone], object.id].sort((a, b) => a - b),
    );
  }

  /** Everything that `work` does happens at one time, and triggers are looked for when it is done. */
  together<T>(work: () => T): T {
    if (this.batch) return work();
    const before = this.procedures.onlookers(this);
    const batch: Occurrence[] = (this.batch = []);
    const result = work();
    this.batch = undefined;
    this.procedures.conclude(this, batch, before);
    return result;
  }

  emit(occurrence: Occurrence): void {
    this.together(() => this.batch?.push(this.doer ? { doer: this.doer, ...occurrence } : occurrence));
  }

  note(note: Note): void {
    this.notes.push(note);
  }

  tell(text: string, rule?: string, kind: Telling = this.voice.kind): void {
    this.notes.push({ note: 'told', kind, text, rule, words: this.voice.words });
  }
}

/** A world for asking questions of a state. */
export function look(state: State, budget?: Budget): World {
  return new World(state, budget).remember();
}
