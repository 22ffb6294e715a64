// Finds a file's cards by name. It holds places in their list, so it outlasts every edit that leaves the names as they were.
import type { Card } from '../../core/card';
import { remembered } from '../../core/memo';
import { nameKey } from '../../core/text';

export const keysOf = remembered((card: Card): readonly string[] => card.faces.map((face) => nameKey(face.name)));

export interface CardIndex {
  readonly names: readonly string[];
  readonly places: ReadonlyMap<string, number>;
  /** The places of the cards whose name an earlier one has, each with that one's. */
  readonly repeats: readonly (readonly [place: number, first: number])[];
}

export function indexOf(cards: readonly Card[]): CardIndex {
  const names: string[] = [];
  const places = new Map<string, number>();
  const repeats: [number, number][] = [];
  const add = (card: Card, place: number, face: number): void => {
    const key = keysOf(card)[face] ?? '';
    const first = places.get(key);
    if (first === undefined) {
      places.set(key, place);
      names.push(card.faces[face]?.name ?? '');
    } else if (face === 0) repeats.push([place, first]);
  };
  // A card's own name outranks the back face of another.
  cards.forEach((card, place) => add(card, place, 0));
  cards.forEach((card, place) => {
    for (let face = 1; face < card.faces.length; face++) add(card, place, face);
  });
  return { names, places, repeats };
}

const sameNames = ({ faces }: Card, other: Card | undefined): boolean =>
  faces.length === other?.faces.length && faces.every(({ name }, face) => name === other.faces[face]?.name);

/** Whether one index serves both lists. */
export function namedAlike(cards: readonly Card[], others: readonly Card[]): boolean {
  return cards.length === others.length && cards.every((card, place) => card === others[place] || sameNames(card, others[place]));
}
