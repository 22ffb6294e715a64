import type { Card, Keyword } from './card';
import type { Reading } from './reading';

export interface ReadCard<Model> {
  readonly reading: Reading;
  /** Does the work that only playing the card needs. */
  readonly model: () => Model;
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
  type Entry = { readonly reading: Reading; readonly model?: Model };
  const plain = new WeakMap<Card, Entry>();
  const withKeywords = new WeakMap<readonly Keyword[], typeof plain>();
  const knownWith = (keywords: readonly Keyword[]): typeof plain => {
    if (keywords.length === 0) return plain;
    const known = withKeywords.get(keywords) ?? new WeakMap();
    withKeywords.set(keywords, known);
    return known;
  };
  return {
    read(card, keywords = NO_KEYWORDS) {
      const known = knownWith(keywords);
      let entry = known.get(card);
      if (!entry) known.set(card, (entry = { reading: readCard(card, keywords).reading }));
      return entry.reading;
    },
    modelOf(card, keywords = NO_KEYWORDS) {
      const known = knownWith(keywords);
      const entry = known.get(card);
      if (entry?.model) return entry.model;
      const read = readCard(card, keywords);
      const model = read.model();
      known.set(card, { reading: entry?.reading ?? read.reading, model });
      return model;
    },
  };
}
