// Whether a name puts a card in an archetype.
import { nameKey } from '../../../core/text';
import { findWords } from '../../model';
import type { Piece } from './state';
import { Unstated } from './unstated';

/** Some names that hide an archetype inside a word are meant to, and some are not. A card that speaks of the archetype means to. */
export function isOfArchetype({ model }: Piece, name: string, archetype: string): boolean {
  if (name === model.name && model.notNamed?.some((each) => nameKey(each) === nameKey(archetype))) return false;
  const finds = [name, ...model.alsoNamed].map((each) => findWords(each, archetype));
  if (finds.includes('found')) return true;
  if (!finds.includes('inside')) return false;
  if (model.mentions.includes(archetype)) return true;
  throw new Unstated(
    `"${archetype}" is only part of a word in the name of ${name}, so it cannot tell whether that card is in the archetype. ` +
      `Add (This card is always treated as a "${archetype}" card.) or (This card is not treated as a "${archetype}" card.) to it.`,
  );
}
