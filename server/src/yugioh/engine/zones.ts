import { BLANK } from '../../core/card';
import { opponent, type Player } from '../../core/move';
import { unreachable } from '../../core/text';
import type { Area, Arrow, CardModel, Kind } from '../model';
import type { Duel } from './duel';
import type { Piece } from './state';
import { unchosenZone } from './unstated';

const MAIN_ZONES = [0, 1, 2, 3, 4];
const EXTRA_ZONES = [5, 6];
export const PENDULUM_ZONES = [0, 4];
/** The Pendulum Zones are filled last, so that an ordinary Set card does not stand in a Pendulum Card's way. */
const SPELL_ZONES = [1, 2, 3, 0, 4];
export const EXTRA_KINDS = ['fusion', 'synchro', 'xyz', 'link'] as const;

export const printed = (piece: Pick<Piece, 'model'>, kind: Kind): boolean => piece.model.kinds.includes(kind);
export const belongsInExtra = (model: CardModel): boolean => EXTRA_KINDS.some((kind) => model.kinds.includes(kind));
/** A Blank's only ability is an activation that does nothing. */
export const hasText = (piece: Piece): boolean => piece.card !== BLANK.yugioh && piece.model.abilities.length > 0;
export const inZone = (piece: Piece): boolean => piece.place === 'monster' || piece.place === 'spell-trap' || piece.place === 'field-zone';
export const onField = (piece: Piece): boolean => inZone(piece) && !piece.limbo;
export const isMonsterOnField = (piece: Piece): boolean => piece.place === 'monster' && !piece.limbo;

export function inArea(piece: Piece, area: Area): boolean {
  if (piece.limbo) return false;
  switch (area) {
    case 'hand':
    case 'deck':
    case 'extra':
    case 'graveyard':
    case 'banished':
    case 'attached':
    case 'monster':
    case 'spell-trap':
    case 'field-zone':
      return piece.place === area;
    case 'field':
      return inZone(piece);
    case 'main-monster':
    case 'extra-monster':
      if (piece.place !== 'monster') return false;
      if (piece.slot < 5 && piece.arrival?.from?.place === 'extra' && !printed(piece, 'link'))
        throw unchosenZone(`whether ${piece.card.name} is in an Extra Monster Zone`);
      return piece.slot < 5 === (area === 'main-monster');
    case 'pendulum':
      return piece.acting === 'pendulum';
    default:
      return unreachable(area);
  }
}

export const isHidden = (piece: Piece): boolean => !piece.faceUp && (inZone(piece) || piece.place === 'banished');

/** Whether an ability written on this face, for these areas, works where the card is. */
export function worksFrom(piece: Piece, ability: { readonly from: readonly Area[]; readonly face: number }): boolean {
  if (isHidden(piece) || (piece.acting === 'pendulum' && ability.face === 0)) return false;
  return ability.from.some((area) => inArea(piece, area));
}

export function monstersOf(duel: Duel, player: Player): Piece[] {
  return duel.whereOut((piece) => isMonsterOnField(piece) && piece.controller === player);
}

/** Top first. */
export function deckOf(duel: Duel, player: Player): Piece[] {
  return duel.where((piece) => piece.place === 'deck' && piece.owner === player).sort((a, b) => a.slot - b.slot);
}

/** A Monster Zone's column and row, as A sees the table. */
function square(player: Player, slot: number): readonly [number, number] {
  if (slot >= 5) return [slot === 5 ? 1 : 3, 1];
  return player === 'A' ? [slot, 0] : [4 - slot, 2];
}

const ARROWS: Readonly<Record<Arrow, readonly [number, number]>> = {
  'top-left': [-1, 1],
  'top': [0, 1],
  'top-right': [1, 1],
  'left': [-1, 0],
  'right': [1, 0],
  'bottom-left': [-1, -1],
  'bottom': [0, -1],
  'bottom-right': [1, -1],
};

export function pointsAt(link: Piece, player: Player, slot: number): boolean {
  if (!isMonsterOnField(link) || !link.model.arrows) return false;
  const [x, y] = square(link.controller, link.slot);
  const [toX, toY] = square(player, slot);
  const facing = link.controller === 'A' ? 1 : -1;
  return link.model.arrows.some((arrow) => x + facing * ARROWS[arrow][0] === toX && y + facing * ARROWS[arrow][1] === toY);
}

/** Whether a Link Monster could point to a zone in that row, had other zones been chosen. One of the setup may be in either row. */
export function mayPointAt(link: Piece, player: Player, slot = 0): boolean {
  if (!isMonsterOnField(link) || !link.model.arrows) return false;
  const rows = (link.arrival?.assumed ? [0, 5] : [link.slot]).map((own) => square(link.controller, own)[1]);
  const [, toRow] = square(player, slot);
  const facing = link.controller === 'A' ? 1 : -1;
  return link.model.arrows.some((arrow) => rows.some((row) => row + facing * ARROWS[arrow][1] === toRow && (row !== 1 || toRow !== 1)));
}

export function isPointedAt(duel: Duel, piece: Piece, counts: (link: Piece) => boolean): boolean {
  if (piece.place !== 'monster') return false;
  const links = duel.whereOut((link) => link.id !== piece.id && mayPointAt(link, piece.controller, piece.slot)).filter(counts);
  if (links.some((link) => pointsAt(link, piece.controller, piece.slot))) return true;
  if (links[0]) throw unchosenZone(`whether ${links[0].card.name} points to ${piece.card.name}`);
  return false;
}

/** The Monster Zones on a player's field that this card (or a Token) could go to, once `leaving` have left. */
export function freeMonsterZones(duel: Duel, player: Player, card?: Piece, leaving: readonly Piece[] = []): number[] {
  const staying = duel.whereOut(
    (piece) => piece.place === 'monster' && piece.id !== card?.id && !leaving.some((gone) => gone.id === piece.id),
  );
  const own = staying.filter((piece) => piece.controller === player);
  const main = MAIN_ZONES.filter((slot) => !own.some((piece) => piece.slot === slot));
  if (card?.place !== 'extra' || !duel.rule('extra-monster-zones')) return main;
  const theirs = staying.filter((piece) => piece.controller === opponent(player));
  const extra = own.some((piece) => piece.slot >= 5) ? [] : EXTRA_ZONES.filter((slot) => !theirs.some((piece) => piece.slot === slot));
  if (!printed(card, 'link') && !card.faceUp) return [...main, ...extra];
  const zones = [...extra, ...main.filter((slot) => staying.some((link) => pointsAt(link, player, slot)))];
  if (zones.length === 0 && main.length > 0 && staying.some((link) => mayPointAt(link, player)))
    throw unchosenZone(`whether there is a zone for ${card.card.name}`);
  return zones;
}

export function freeSpellZones(duel: Duel, player: Player, among = SPELL_ZONES, coming?: Piece): number[] {
  const keptZone = (piece: Piece): Piece => (piece.trapModel && duel.rule('trap-monsters-keep-zone') ? (piece.previous ?? piece) : piece);
  const taken = duel
    .whereOut((piece) => inZone(piece) && piece.id !== coming?.id)
    .map(keptZone)
    .filter((piece) => piece.place === 'spell-trap' && piece.controller === player);
  return among.filter((slot) => !taken.some((piece) => piece.slot === slot));
}
