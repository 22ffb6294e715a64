import missedTiming from '../../examples/1-missed-timing.fizzle';
import fizzle from '../../examples/2-fizzle.fizzle';
import thenOrAnd from '../../examples/3-then-or-and.fizzle';
import combat from '../../examples/4-keywords-and-combat.fizzle';
import combo from '../../examples/5-where-it-breaks.fizzle';

export const GAMES = [
  { id: 'magic', title: 'Magic', source: 'Scryfall' },
  { id: 'yugioh', title: 'Yu-Gi-Oh!', source: 'YGOPRODeck' },
] as const;

/** The page opens on the first. */
export const EXAMPLES = [
  { name: 'Missed timing', game: 'Yu-Gi-Oh!', text: missedTiming },
  { name: 'A spell fizzles', game: 'Magic', text: fizzle },
  { name: '“Then” or “and”', game: 'Yu-Gi-Oh!', text: thenOrAnd },
  { name: 'Keywords and combat', game: 'Magic', text: combat },
  { name: 'Where a combo breaks', game: 'Yu-Gi-Oh!', text: combo },
] as const;
