// How far unread text could reach. It starts at `any`, and narrows only on evidence: a part that parsed, or known words.

/** These and no others, or anything at all. */
export type Extent<Item> = readonly Item[] | 'any';

/** Each game has its own zones, kinds of event and aspects of play. */
export interface Reach<Zone, Event, Aspect> {
  /** Where the card would have to be for the text to work. */
  readonly zones: Extent<Zone>;
  /** What could set it off. Empty: it waits for no event. */
  readonly events: Extent<Event>;
  /** What it could change. */
  readonly affects: Extent<Aspect>;
}

/** The reach of text about which nothing is known. */
export const BOUNDLESS: Reach<never, never, never> = { zones: 'any', events: 'any', affects: 'any' };

/** Whether the extent takes in any of these. */
export function covers<Item>(extent: Extent<Item>, ...items: readonly Item[]): boolean {
  return extent === 'any' || items.some((item) => extent.includes(item));
}

/** All that any of them takes in. */
export function joined<Item>(...extents: readonly Extent<Item>[]): Extent<Item> {
  const items = new Set<Item>();
  for (const extent of extents) {
    if (extent === 'any') return 'any';
    for (const item of extent) items.add(item);
  }
  return [...items];
}
