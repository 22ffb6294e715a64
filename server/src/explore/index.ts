import type { Card } from '../core/card';
import type { Frame } from '../core/reading';
import { printCard } from '../document';
import type { Table } from '../scenario';
import { modelOf } from '../yugioh';
import { showFizzles } from './magic/fizzles';
import { Search } from './search';
import { subjectsOf, type Shown } from './subject';
import { clashes, type SetFault } from './yugioh/clashes';
import { showMisses, withStandIns } from './yugioh/misses';

export { compareRules, type RulesCompared } from './compare';
export * from './interrupt';
export type { SetFault };

const PLAYS_AN_ABILITY = 250;

/** Whether there is something to show of an ability: a Yu-Gi-Oh! trigger that can miss the timing, or Magic text that targets. */
export const canExplore = (card: Card, frame: Frame): boolean => (card.game === 'yugioh' ? frame.canMissTiming : frame.targets);

/**
 * Searches for short lines of play in which a card misses the timing or fizzles, using the stock cards and `own`. Each
 * scenario has been played and passes. `note` says what was looked for and not found.
 */
export function exploreCard(card: Card, table: Table, own: readonly Card[]): { scenarios: Shown[]; note?: string } {
  const subjects = subjectsOf(card, table).filter(({ frame }) => canExplore(card, frame));
  // A spell's lines resolve as one, so they are explored as one.
  const distinct = subjects.filter(
    ({ frame }, index) =>
      frame.kind !== 'spell' || !subjects.slice(0, index).some((other) => other.frame.kind === 'spell' && other.frame.face === frame.face),
  );
  const found = distinct.map((subject) => {
    const standIns = new Map<string, Card>();
    const search = new Search(withStandIns(table, standIns), PLAYS_AN_ABILITY, true);
    const { shown, notes } = card.game === 'magic' ? showFizzles(subject, own, search) : showMisses(subject, own, search, standIns);
    const unread =
      search.metUnknown && shown.length === 0 ? ['Some plays were left out because Fizzle cannot read all of the text in them.'] : [];
    return { shown, notes: [...notes, ...unread] };
  });
  const nothing =
    card.game === 'magic'
      ? 'nothing that targets, so Fizzle looked for no fizzle'
      : 'no “When… You can” trigger, so Fizzle looked for no missed timing';
  const notes = found.length > 0 ? found.flatMap((each) => each.notes) : [`${card.name} has ${nothing}.`];
  return { scenarios: found.flatMap((each) => each.shown), note: notes.join(' ') || undefined };
}

/** The blocks to write for some scenarios: each stand-in once, before the first that needs it. */
export function blocksFor(scenarios: readonly Shown[]): string[] {
  const written = new Set<string>();
  return scenarios.flatMap(({ text, standIns = [] }) => [
    ...standIns.filter(({ name }) => !written.has(name) && written.add(name)).map((card) => printCard(card)),
    text,
  ]);
}

/** Finds where one of these cards makes another miss the timing. It yields often, so that it can be paused or dropped. */
export function* setFaults(cards: readonly Card[], table: Table): Generator<SetFault | undefined> {
  if (table.game.id !== 'yugioh') return;
  const triggers = [];
  for (const card of cards) {
    // Any card may have to play a part, and asking for its model first spares reading it twice.
    modelOf(card, table.keywords);
    triggers.push(...subjectsOf(card, table).filter(({ frame }) => frame.canMissTiming));
    yield undefined;
  }
  if (triggers.length > 0) yield* clashes(cards, triggers, table);
}
