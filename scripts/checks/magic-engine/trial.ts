// Puts one card's abilities through the engine, on a board that has something for nearly any text to act on.
import { BLANK, type Card } from '../../../server/src/core/card';
import type { Choose } from '../../../server/src/core/choice';
import type { Placed } from '../../../server/src/core/game';
import { PLAYERS, type Player } from '../../../server/src/core/move';
import { rulesFor } from '../../../server/src/core/profile';
import { UnknownOrder } from '../../../server/src/magic/engine/query/select';
import { isAutomatic, step } from '../../../server/src/magic/engine';
import type { Action } from '../../../server/src/magic/engine/state/actions';
import { optionalCosts } from '../../../server/src/magic/engine/effects/playing/casting';
import { attackObstacle } from '../../../server/src/magic/engine/flow/combat/attack';
import { mayAttach } from '../../../server/src/magic/engine/events/entering';
import { Illegal, Runaway } from '../../../server/src/magic/engine/state/illegal';
import { isLayered } from '../../../server/src/magic/engine/query/layers';
import { noted } from '../../../server/src/magic/engine/query/select';
import { initialState, withCards } from '../../../server/src/magic/engine/state/setup';
import type { Held, State } from '../../../server/src/magic/engine/state/state';
import { abilitiesOf, isPermanentCard, printedView, scopeOf } from '../../../server/src/magic/engine/state/views';
import { look, World } from '../../../server/src/magic/engine/query/world';
import type { StaticAbility, TriggeredAbility, Zone } from '../../../server/src/magic/model';
import { Stuck } from './player';

const invented = (name: string, cost: string | undefined, typeLine: string, text = '', power?: string, toughness?: string): Card => ({
  game: 'magic',
  name,
  layout: 'single',
  faces: [{ name, cost, typeLine, text, power, toughness }],
});

const CREATURE = invented('Motley Recruit', '{W}{U}{B}{R}{G}', 'Creature — Shapeshifter', 'Changeling', '2', '3');
const FLIER = invented('Brass Kite', '{2}', 'Artifact Creature — Thopter', 'Flying', '4', '4');
const LAND = invented('Every Vale', undefined, 'Basic Snow Land — Plains Island Swamp Mountain Forest');
const SHRINE = invented('Quiet Shrine', '{1}', 'Enchantment');
const DART = invented('Motley Dart', '{U}{R}{B}{G}{W}', 'Instant', 'Motley Dart deals 1 damage to any target.');
const RITE = invented('Slow Rite', '{1}', 'Sorcery', 'You gain 1 life.');
const CELLAR = invented('Shallow Cellar', undefined, 'Dungeon', 'Hatch — You gain 1 life. (Leads to: Floor)\nFloor — Scry 1.');

const STOCK: readonly (readonly [Zone, readonly Card[]])[] = [
  ['field', [CREATURE, FLIER, LAND, LAND, SHRINE]],
  ['extra', [CELLAR, CREATURE, RITE]],
  ['hand', [CREATURE, LAND, DART]],
  ['graveyard', [CREATURE, FLIER, LAND, DART, RITE]],
  ['deck', [LAND, CREATURE, RITE, FLIER, BLANK.magic, BLANK.magic, BLANK.magic]],
];

const BOARD = initialState({
  rules: rulesFor('magic', 'today'),
  keywords: [],
  life: {},
  manaTracked: false,
  cards: PLAYERS.flatMap((owner) => STOCK.flatMap(([zone, cards]) => cards.map((card) => ({ card, owner, zone, face: 0 })))).map(
    (placed, id) => ({ ...placed, id }),
  ),
});

const SUBJECT = BOARD.nextId;
const idOf = (card: Card, owner: Player, zone: Zone): number =>
  BOARD.zones[zone].find((id) => BOARD.objects.get(id)?.owner === owner && BOARD.objects.get(id)?.piece.forms[0].text.card === card) ?? 0;

/** Enough passes to empty any stack that is not a loop. */
const PATIENCE = 120;

const seen = new Set<string>();

/** Thousands of cards share an ability word for word, and one trial of it is enough. Where it stands in the text does not count. */
function isNew(model: unknown): boolean {
  const key = JSON.stringify(model, (field, value: unknown) => (field === 'at' || field === 'number' ? undefined : value));
  return !seen.has(key) && Boolean(seen.add(key));
}

const matterInCasting = ({ ability }: Held): boolean =>
  ability.kind !== 'activated' && !(ability.kind === 'triggered' && ability.zone === 'field');

const withoutBody = ({ body: _body, ...rest }: TriggeredAbility): Omit<TriggeredAbility, 'body'> => rest;

export class Trial {
  /** How many spells and abilities were tried, and how many of them the board let be put on the stack or used. */
  tried = 0;
  used = 0;

  constructor(private readonly choose: Choose) {}

  run(card: Card): void {
    card.faces.forEach((_, face) => {
      const inHand = this.board(card, face, 'hand');
      const object = inHand.objects.get(SUBJECT);
      if (!object) throw new Error('The card is not on the board.');
      const printed = printedView({ ...object, zone: 'stack', face });
      const use = { player: 'A', id: SUBJECT } as const;
      if (printed.types.includes('land')) this.attempt(inHand, [{ ...use, kind: 'play-land', face }]);
      else if (
        (face === 0 || card.layout !== 'transform') &&
        isNew([printed.types, printed.abilities.filter(matterInCasting).map(({ ability }) => ability)])
      ) {
        for (const cost of [undefined, ...optionalCosts(printed), ...abilitiesOf(printed, 'morph')].map((held) => held?.ability)) {
          const state = cost?.kind === 'alternative-cost' ? this.board(card, face, cost.from) : inHand;
          const cast = { ...use, kind: 'cast', face, with: cost?.keyword ? [cost.keyword] : [] } as const;
          const after = this.attempt(state, [cast, { ...cast, x: 2 }]);
          const hidden = after?.zones.field.find((id) => after.objects.get(id)?.faceDown);
          if (after && hidden !== undefined) this.attempt(after, [{ ...use, id: hidden, kind: 'turn-up', x: 2 }]);
        }
      }
      printed.abilities.forEach((held, index) => {
        const { ability } = held;
        if ((ability.kind !== 'activated' && ability.kind !== 'triggered') || !isNew(ability.kind === 'triggered' ? ability.body : ability))
          return;
        if (ability.kind === 'activated') {
          const activate = { ...use, kind: 'activate', ability: index } as const;
          this.attempt(this.board(card, face, ability.zone), [activate, { ...activate, x: 2 }]);
        } else this.trigger(this.board(card, face, ability.zone ?? 'graveyard'), held);
      });
      // A turn is played for each way of applying or of triggering. Characteristics are worked out as soon as the board is laid.
      const standing = printed.abilities.flatMap(({ ability }): (StaticAbility | Omit<TriggeredAbility, 'body'>)[] =>
        ability.kind === 'static' ? [ability] : ability.kind === 'triggered' ? [withoutBody(ability)] : [],
      );
      const fresh = isPermanentCard(printed) ? standing.filter(isNew) : [];
      const laid = fresh.length > 0 && this.board(card, face, 'field');
      if (laid && fresh.some((ability) => ability.kind !== 'static' || !ability.changes.every(isLayered))) this.playTurn(laid);
    });
  }

  private board(card: Card, face: number, zone: Zone): State {
    const placed: Placed = {
      id: SUBJECT,
      card,
      face,
      owner: 'A',
      zone,
      counters: zone === 'field' ? { '+1/+1': 2, 'charge': 3, 'loyalty': 12 } : undefined,
    };
    const world = new World(withCards(BOARD, [placed], []));
    const host =
      zone === 'field' ? [...BOARD.zones.field, ...PLAYERS].find((each) => mayAttach(world, world.view(SUBJECT), each)) : undefined;
    world.update(SUBJECT, { attachedTo: host });
    return this.act(world.finish(), { kind: 'proceed' });
  }

  private act(from: State, action: Action): State {
    let state = from;
    for (
      let next: Action | undefined = action, rounds = 0;
      next && rounds < PATIENCE;
      next = isAutomatic(state) ? { kind: 'proceed' } : undefined, rounds++
    ) {
      const result = step(state, next, this.choose);
      const garbled = result.notes.find((note) => note.note === 'told' && /undefined|NaN|\[object/.test(note.text));
      if (garbled) throw new Error(`A garbled event: ${JSON.stringify(garbled, ['text'])}`);
      state = result.state;
    }
    return state;
  }

  /** Undefined where the rules refuse it, or where it turns on an order of cards that nobody chose. */
  private legal(play: () => State): State | undefined {
    try {
      return play();
    } catch (error) {
      if (error instanceof Illegal || error instanceof Stuck || error instanceof Runaway || error instanceof UnknownOrder) return undefined;
      throw error;
    }
  }

  private passUntil(from: State, done: (state: State) => boolean): State {
    let state = from;
    for (let rounds = 0; rounds < PATIENCE && !done(state) && state.waiting !== 'over' && !isAutomatic(state); rounds++) {
      state = state.waiting === 'priority' ? this.act(state, { kind: 'pass' }) : this.declare(state);
    }
    return state;
  }

  private declare(state: State): State {
    const world = look(state);
    if (state.waiting === 'blockers') {
      const blocks = [
        { blocker: idOf(FLIER, 'B', 'field'), attacker: world.object(SUBJECT).attacking ? SUBJECT : idOf(CREATURE, 'A', 'field') },
      ];
      return this.legal(() => this.act(state, { kind: 'block', blocks })) ?? this.act(state, { kind: 'block' });
    }
    const target = state.active === 'A' ? 'B' : 'A';
    const attacks = world
      .views('field')
      .filter((view) => !attackObstacle(world, view))
      .map(({ id }) => ({ attacker: id, target }) as const);
    return this.legal(() => this.act(state, { kind: 'attack', attacks })) ?? this.act(state, { kind: 'attack' });
  }

  private settle(state: State): State {
    return this.passUntil(state, ({ zones }) => zones.stack.length === 0);
  }

  /** Tries it in the main phase; failing that, with spells on the stack to answer, and then in combat. */
  private attempt(state: State, actions: readonly Action[]): State | undefined {
    const spell = (from: State, player: Player, card: Card): State =>
      this.act(from, { kind: 'cast', player, id: idOf(card, player, 'hand'), face: 0, with: [] });
    const moments = [
      (): State => state,
      (): State => this.act(spell(this.act(spell(state, 'A', CREATURE), { kind: 'pass' }), 'B', DART), { kind: 'pass' }),
      (): State => this.passUntil(state, ({ step: now, waiting }) => now === 'declare blockers' && waiting === 'priority'),
    ];
    this.tried++;
    for (const moment of moments) {
      const ready = state.waiting === 'priority' ? this.legal(moment) : undefined;
      for (const action of ready?.waiting === 'priority' && ready.priority === 'A' && ready.objects.has(SUBJECT) ? actions : []) {
        const after = ready && this.legal(() => this.settle(this.act(ready, action)));
        if (!after) continue;
        this.used++;
        const lasting = [
          ...after.delayed.map(({ trigger, body }) => [trigger, body]),
          ...after.effects.flatMap(({ changes }) => changes.filter((change) => !isLayered(change))),
        ];
        return lasting.filter(isNew).length > 0 ? this.playTurn(after) : after;
      }
    }
    return undefined;
  }

  /** Raises the trigger as if its event had happened and its "if" were true. */
  private trigger(state: State, held: Held): void {
    const { ability } = held;
    if (ability.kind !== 'triggered' || state.waiting !== 'priority') return;
    const event = {
      object: noted([idOf(CREATURE, 'A', 'field')]),
      other: noted([idOf(FLIER, 'B', 'field')]),
      player: noted(['B']),
      amount: 2,
    };
    const pending = [{ scope: { ...scopeOf(look(state).view(SUBJECT), held), event }, at: ability.at, body: ability.body }];
    this.tried++;
    if (this.legal(() => this.settle(this.act({ ...state, pending, waiting: 'checks' }, { kind: 'proceed' })))) this.used++;
  }

  private playTurn(state: State): State | undefined {
    return this.legal(() => this.passUntil(state, ({ turn, step: now }) => turn > state.turn && now !== 'untap'));
  }
}
