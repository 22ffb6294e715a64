import type { Card, Keyword } from './card';
import { type Corrected, type Corrector, corrected } from './correcting';
import { remembered } from './memo';
import type { Reading } from './reading';
import { pastSlips, traced } from './reading/traced';
import { isReworded } from './rewording';
import { isReadLine, taught, taughtDefinition } from './teaching';

export interface ReadCard<Model> {
  readonly reading: Reading;
  /** Does the work that only playing the card needs. */
  readonly model: () => Model;
}

export interface Reader<Model> {
  /** How much of a card was understood, with each ability's frame. */
  readonly read: (card: Card, keywords?: readonly Keyword[]) => Reading;
  /** What a card means: the engine's input. Its offsets count in the text of `Reading.asRead`, where there is one. */
  readonly modelOf: (card: Card, keywords?: readonly Keyword[]) => Model;
}

type ReadAsItStands<Model> = (card: Card, keywords: readonly Keyword[]) => ReadCard<Model>;

/** The card with the words of its set's definitions in place of their names. */
type SpellOut = (card: Card, definitions: readonly Keyword[]) => Card;

const NO_KEYWORDS: readonly Keyword[] = [];
/** A scenario reads its cards and then plays them, so this many readings keep what their models are made from. */
const LATEST = 16;

/** What is kept for one list of keywords. */
interface Known<Model> {
  readonly lines: readonly Keyword[];
  readonly definitions: readonly Keyword[];
  readonly cards: WeakMap<Card, { readonly reading: Reading; readonly model?: Model }>;
}

function knownOf<Model>(keywords: readonly Keyword[]): Known<Model> {
  const lines = keywords.filter(isReadLine);
  const definitions = lines.length === 0 ? keywords : keywords.flatMap((each) => (isReadLine(each) ? [] : taughtDefinition(each, lines)));
  return { lines, definitions, cards: new WeakMap() };
}

/**
 * Reads a card after its designer's `read` lines and the game's corrections, and keeps the results. Most cards are read and never
 * played, and their models would be most of the memory, so a model is kept only once it is asked for.
 */
export function keptReader<Model>(readCard: ReadAsItStands<Model>, corrector?: Corrector, speltOut?: SpellOut): Reader<Model> {
  const lists = remembered(knownOf<Model>);
  const knownWith = (keywords: readonly Keyword[]): Known<Model> => lists(keywords.length === 0 ? NO_KEYWORDS : keywords);
  const latest: ReadCard<Model>[] = [];
  let count = 0;
  const readAfresh = (written: Card, { lines, definitions }: Known<Model>): ReadCard<Model> => {
    if (isReworded(written)) return readCard(written, definitions);
    const retold = taught(written, lines);
    const told = speltOut?.(retold, definitions) ?? retold;
    const first = readCard(told, definitions);
    const { card, read, furthest }: Corrected<Model> = corrector
      ? corrected(told, first, (each) => readCard(each, definitions), corrector)
      : { card: told, read: first };
    const reading = card === written ? read.reading : traced(card, read.reading);
    return { reading: furthest ? pastSlips(reading, furthest.card, furthest.read.reading.unread) : reading, model: read.model };
  };
  return {
    read(card, keywords = NO_KEYWORDS) {
      const known = knownWith(keywords);
      const kept = known.cards.get(card);
      if (kept) return kept.reading;
      const read = readAfresh(card, known);
      known.cards.set(card, { reading: read.reading });
      latest[count++ % LATEST] = read;
      return read.reading;
    },
    modelOf(card, keywords = NO_KEYWORDS) {
      const known = knownWith(keywords);
      const entry = known.cards.get(card);
      if (entry?.model) return entry.model;
      // Corrections are slow to find, and the reading has the card that they gave.
      const read = entry
        ? (latest.find(({ reading }) => reading === entry.reading) ?? readCard(entry.reading.asRead ?? card, known.definitions))
        : readAfresh(card, known);
      const model = read.model();
      known.cards.set(card, { reading: entry?.reading ?? read.reading, model });
      return model;
    },
  };
}

/**
 * The models that a game is given. Where one more word would make unread text parse, that word could be any, so `mindingGaps` reads the
 * card as if a strange one stood there. Finding such a gap takes hundreds of parses, which only play has a use for.
 */
export function modelsToPlay<Model>({ read, modelOf }: Reader<Model>, mindingGaps: ReadAsItStands<Model>): Reader<Model>['modelOf'] {
  const wary = keptReader(mindingGaps);
  return (card, keywords) => {
    const { playable, asRead = card } = read(card, keywords);
    return playable ? modelOf(card, keywords) : wary.modelOf(asRead, keywords);
  };
}
