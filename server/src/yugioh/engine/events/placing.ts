// Which zone a card goes to. A scenario need not say, unless a ruling turns on it.
import type { Question } from '../../../core/choice';
import { remembered } from '../../../core/memo';
import { type Player, zoneName } from '../../../core/move';
import { type CardModel, type Filter, type Trait, walk } from '../../model';
import { about, optionOf } from '../query/ask';
import { passes } from '../query/traits';
import type { Duel } from '../state/duel';
import { insist, present } from '../state/objection';
import type { Piece, Scope } from '../state/state';
import { belongsInExtra, fieldZoneOf, freeMonsterZones, freeSpellZones, PENDULUM_ZONES, printed } from '../state/zones';

type Row = 'monster' | 'spell-trap';

/** What tells one zone from another: a Link Arrow, text about arrows, text about the Main or Extra Monster Zones, or text about columns. */
type Landmark = 'arrow' | 'pointing' | 'kind-of-zone' | 'column';

const namesKindOfZone = (trait: Trait): boolean => trait.is === 'in' && trait.areas.some((area) => area.endsWith('-monster'));

const landmarksOf = remembered((model: CardModel): readonly Landmark[] =>
  present<Landmark>([
    model.arrows && 'arrow',
    walk('ability', model.abilities, { trait: ({ is }) => is === 'linked' || is === 'pointed-at-by' || is === 'points-to' })
      ? 'pointing'
      : undefined,
    walk('ability', model.abilities, { trait: namesKindOfZone }) ? 'kind-of-zone' : undefined,
    walk('ability', model.abilities, {
      trait: ({ is }) => is === 'in-column' || is === 'column-holds' || is === 'adjacent',
      action: (action) => action.do === 'move' && action.nearby,
    })
      ? 'column'
      : undefined,
  ]),
);

function isMarked(duel: Duel, ...wanted: readonly Landmark[]): boolean {
  return !duel.rule('first-free-zone') && duel.where(({ model }) => landmarksOf(model).some((each) => wanted.includes(each))).length > 0;
}

const mayMatterIn = (duel: Duel, row: Row): boolean =>
  isMarked(duel, 'column') || (row === 'monster' && isMarked(duel, 'arrow', 'kind-of-zone'));

/** A player who has the choice leaves the Extra Monster Zone for a Link Monster, unless some card gives them a reason not to. */
function likely(duel: Duel, slots: readonly number[]): readonly number[] {
  return (slots[0] ?? 0) >= 5 || isMarked(duel, 'kind-of-zone') ? slots : slots.filter((slot) => slot < 5);
}

interface Berth {
  readonly row: Row;
  /** Whose field. */
  readonly side: Player;
  /** The zones that will do. The first is taken where nobody says. */
  readonly slots: readonly number[];
}

function ask(
  duel: Duel,
  card: Piece,
  { row, side, slots }: Berth,
  asker: Pick<Question, 'player' | 'source' | 'line' | 'unstated'>,
): number {
  const matters = slots.length > 1 && mayMatterIn(duel, row);
  // Only an effect's zone can have an answer waiting for it.
  if (!matters && asker.unstated !== 'answer') return slots[0] ?? 0;
  const [answer = 0] = duel.host.choose({
    ...asker,
    kind: 'zone',
    prompt: `the zone of ${card.card.name}`,
    options: slots.map((slot) => ({ kind: 'word', word: zoneName(fieldZoneOf(side, slot)) })),
    min: 1,
    max: 1,
    fallback: [0],
    unstated: matters ? asker.unstated : undefined,
    onlyForRoom: matters && !isMarked(duel, 'pointing', 'kind-of-zone', 'column'),
  });
  return slots[answer] ?? 0;
}

/** The zone for a card that is on its way to the field: the one that its line gives, or that its player chooses for an effect. */
export function takeZone(duel: Duel, card: Piece, berth: Berth): number {
  const { side, slots } = berth;
  if (duel.playing !== card.id) {
    const { scope } = duel.state.chain.find(({ line }) => line === duel.line) ?? duel.state.chain.at(-1) ?? {};
    const asker = scope ? about(duel, { player: scope.player, scope, prompt: '' }) : { player: side, source: optionOf(duel, card) };
    return ask(duel, card, berth, { ...asker, unstated: 'answer' });
  }
  duel.playing = undefined;
  const { zone } = duel.host;
  const asker = { player: side, source: optionOf(duel, card), line: duel.line, unstated: 'move' } as const;
  if (zone === undefined) return ask(duel, card, { ...berth, slots: likely(duel, slots) }, asker);
  const slot = slots.find((each) => fieldZoneOf(side, each) === zone);
  if (slot === undefined) insist([{ why: 'other-zone', card, zones: slots.map((each) => fieldZoneOf(side, each)) }]);
  return slot ?? 0;
}

export function takeMonsterZone(duel: Duel, card: Piece, side: Player, slots = freeMonsterZones(duel, side, card)): number {
  return takeZone(duel, card, { row: 'monster', side, slots });
}

/** Gives the cards of the setup whose zones it leaves out their zones, one by one. Each has had a stand-in so far. */
export function placeUnstated(duel: Duel): void {
  const cards = duel.state.unplaced.map((card) => duel.latest(card));
  const rows = (['monster', 'spell-trap'] as const).filter((row) => mayMatterIn(duel, row));
  const open = cards.filter(({ place }) => rows.some((row) => row === place));
  duel.set({ unplaced: [] });
  for (const card of open) duel.change(card, { place: 'gone' });
  for (const card of open) {
    const row = card.place === 'monster' ? 'monster' : 'spell-trap';
    const berth = { row, side: card.controller, slots: likely(duel, setupZones(duel, card, row)) } as const;
    duel.put({ ...card, slot: ask(duel, card, berth, { player: card.controller, source: optionOf(duel, card), unstated: 'setup' }) });
  }
}

/** Where the setup may put a card, the likeliest first. */
export function setupZones(duel: Duel, card: Piece, row: Row): number[] {
  const { owner } = card;
  if (row === 'spell-trap') return freeSpellZones(duel, owner, card.acting === 'pendulum' ? PENDULUM_ZONES : undefined);
  const main = freeMonsterZones(duel, owner);
  const fromExtra =
    belongsInExtra(card.model) || printed(card, 'pendulum') ? freeMonsterZones(duel, owner, { ...card, place: 'extra' }) : [];
  return [...new Set(printed(card, 'link') ? [...fromExtra, ...main] : [...main, ...fromExtra])];
}

/** Those of some Monster Zones in which a monster would pass the filter. */
export function zonesSuiting(
  duel: Duel,
  scope: Scope,
  card: Piece,
  controller: Player,
  slots: number[],
  into: Filter | undefined,
): number[] {
  return into ? slots.filter((slot) => passes(duel, scope, { ...card, place: 'monster', controller, slot, limbo: false }, into)) : slots;
}
