import { names, pick, type Option } from '../core/choice';
import type { Ref } from '../core/move';
import { nameKey } from '../core/text';

const sameWord = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

function means(ref: Ref, option: Option): boolean {
  switch (option.kind) {
    case 'card':
      return ref.kind === 'card' && names(ref, option);
    case 'player':
      return ref.kind === 'player' && ref.player === option.player;
    case 'word': {
      // A card's name answers "name a card".
      const typed = ref.kind === 'word' ? ref.word : ref.kind === 'card' ? ref.key : undefined;
      return typed !== undefined && [option.word, ...(option.aliases ?? [])].some((word) => sameWord(word, typed));
    }
  }
}

/**
 * The index of the option that a name means, leaving out those already taken. `times` is how often the list still gives
 * this name: when it asks for every copy, it does not matter which comes first.
 */
export function fit(ref: Ref, options: readonly Option[], taken: readonly number[], times: number): number | undefined {
  const open = options.filter((option, index) => !taken.includes(index) && means(ref, option));
  const cards = open.filter((option) => option.kind === 'card');
  const stacked = cards.filter((card) => card.height !== undefined);
  const chosen = ref.kind === 'card' && cards.length > times ? pick(ref, stacked.length > 0 ? stacked : cards) : open[0];
  return chosen && options.indexOf(chosen);
}

export function timesNamed(ref: Ref, items: readonly Ref[]): number {
  return items.filter(
    (item) => item.kind === 'card' && ref.kind === 'card' && item.key === ref.key && item.id === ref.id && item.player === ref.player,
  ).length;
}
