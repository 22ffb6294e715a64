// The mechanics that a set's cards define for each other.
import type { Card, Keyword } from '../core/card';
import type { Game } from '../core/game';
import { remapping, sameItems } from '../core/memo';
import { recent } from '../core/recent';
import { isReadLine, taught } from '../core/teaching';

/** One object for one definition, so that editing the card that gives it changes nothing for the others. */
const single = recent((json: string) => JSON.parse(json) as Keyword, 20_000);

const found = new WeakMap<object, { readonly lines: readonly Keyword[]; readonly definitions: readonly Keyword[] }>();

const byCard = remapping<Card, readonly Keyword[]>();

function kept(key: object, lines: readonly Keyword[], find: () => readonly Keyword[]): readonly Keyword[] {
  const known = found.get(key);
  if (known && sameItems(known.lines, lines)) return known.definitions;
  const definitions = find();
  found.set(key, { lines, definitions });
  return definitions;
}

/** A set's own meaning of an official word holds for that set's cards, and not for the official ones beside them. */
function forItsSet(definition: Keyword, cards: readonly Card[]): Keyword {
  const [word = ''] = definition.name.toLowerCase().split(' ');
  const only = cards.filter(({ faces }) => faces.some(({ text }) => text.toLowerCase().includes(word))).map(({ name }) => name);
  return single(JSON.stringify({ ...definition, only }));
}

/** What is written out, and then what the cards of each shelf define, each once. Of two with one name, the earlier counts. */
export function withDefinitions(game: Game, written: readonly Keyword[], shelves: readonly (readonly Card[])[]): Keyword[] {
  const lines = written.filter(isReadLine);
  const inCard = (card: Card): readonly Keyword[] =>
    kept(card, lines, () => game.definitionsIn?.(taught(card, lines)).map((each) => single(JSON.stringify(each))) ?? []);
  const onShelf = (cards: readonly Card[]): Keyword[] =>
    [
      ...new Set(
        byCard(cards, lines, inCard)
          .filter(({ length }) => length > 0)
          .flat(),
      ),
    ].map((definition) => (definition.only ? forItsSet(definition, cards) : definition));
  return [...new Set([...written, ...shelves.flatMap((cards) => kept(cards, lines, () => onShelf(cards)))])];
}
