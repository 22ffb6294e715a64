import type { Card, Keyword } from './card';
import type { Reading } from './reading';

export interface ReadCard<Model> {
  readonly reading: Reading;
  readonly model: Model;
}

export interface Reader<Model> {
  /** How much of a card was understood, with each ability's frame. */
  readonly read: (card: Card, keywords?: readonly Keyword[]) => Reading;
  /** What a card means: the engine's input. */
  readonly modelOf: (card: Card, keywords?: readonly Keyword[]) => Model;
}

const NO_KEYWORDS: readonly Keyword[] = [];

/**
 * Keeps each card's results. Most cards are read and never played, and their models would be most of the memory, so a model is
 * kept only once it is asked for. Asking for it first saves reading the card twice.
 */
export function keptReader<Model>(readCard: (card: Card, keywords: readonly Keyword[]) => ReadCard<Model>): Reader<Model> {
  type Known = WeakMap<Card, { readonly reading: Reading; readonly model?: Model }>;
  const results = new WeakMap<readonly Keyword[], Known>();
  const knownWith = (keywords: readonly Keyword[]): Known => {
    const shared = keywords.length === 0 ? NO_KEYWORDS : keywords;
    const known = results.get(shared) ?? new WeakMap();
    results.set(shared, known);
    return known;
  };
  return {
    read(card, keywords = NO_KEYWORDS) {
      const known = knownWith(keywords);
      const entry = known.get(card) ?? { reading: readCard(card, keywords).reading };
      known.set(card, entry);
      return entry.reading;
    },
    modelOf(card, keywords = NO_KEYWORDS) {
      const known = knownWith(keywords);
      const entry = known.get(card);
      if (entry?.model) return entry.model;
      const { reading, model } = readCard(card, keywords);
      known.set(card, { reading: entry?.reading ?? reading, model });
      return model;
    },
  };
}
