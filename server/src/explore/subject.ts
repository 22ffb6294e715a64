import type { Card } from '../core/card';
import type { Frame, Part } from '../core/reading';
import { remembered } from '../core/memo';
import { recent } from '../core/recent';
import { plain } from '../core/text';
import type { Table } from '../scenario';
import { nameOf } from './sketch';

/** One ability of a card, as a search handles it. */
export interface Subject {
  readonly card: Card;
  readonly frame: Frame;
  /** `[Name]`. */
  readonly name: string;
  /** `[Name]`, with `effect 2` where the card has several. */
  readonly ability: string;
  /** For titles: the card's name, and the effect's number where it has several. */
  readonly title: string;
  /** Its text, with plain quotation marks. */
  readonly text: string;
}

/** A line of play that was found, as a `scenario` block. */
export interface Shown {
  readonly title: string;
  readonly text: string;
  /** The cards that were made up for it. */
  readonly standIns?: readonly Card[];
}

export function subjectsOf(card: Card, table: Table): Subject[] {
  const { abilities } = table.game.read(card, table.keywords);
  const several = abilities.filter((frame) => frame.number !== undefined).length > 1;
  return abilities.map((frame) => {
    const name = nameOf(card, frame.face);
    const which = several && frame.number !== undefined ? `${card.game === 'magic' ? 'ability' : 'effect'} ${frame.number}` : undefined;
    const title = `${card.faces[frame.face]?.name ?? card.name}${which ? ` (${which})` : ''}`;
    return { card, frame, name, ability: which ? `${name} ${which}` : name, title, text: plain(frame.text) };
  });
}

export function partText({ card, frame }: Subject, part: Pick<Part, 'start' | 'end'>): string {
  return plain(card.faces[frame.face]?.text.slice(part.start, part.end) ?? '');
}

/** The names and archetypes that some text puts in quotation marks. */
export const quotedIn = (text: string): string[] => [...text.matchAll(/"([^"]+)"/g)].flatMap((found) => found[1] ?? []);

const quotedKept = recent(quotedIn, 5000);

/** What other text may know a card by. Every card of a set is held against every other, so it is kept. */
const marksOf = remembered((card: Card): { readonly name: string; readonly words: readonly string[] } => {
  const words = card.faces[0].typeLine.match(/(?:Level|Rank) \d+|[\p{L}-]{3,}/gu) ?? [];
  return { name: plain(card.name), words: words.filter((word) => !/^(Monster|Effect|Normal|Creature)$/i.test(word)) };
});

/** How well a card fits some text: by an archetype above all, then by the words of its type line. */
export function affinity(card: Card, text: string): number {
  const { name, words } = marksOf(card);
  let score = quotedKept(text).some((quoted) => name.includes(quoted)) ? 10 : 0;
  for (const word of words) if (text.includes(word)) score++;
  return score;
}

/** The cards that some text seems to be about, best first. */
export function suited(cards: readonly Card[], text: string, most: number): Card[] {
  const scored = cards.map((card) => ({ card, score: affinity(card, text) })).filter(({ score }) => score > 0);
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, most)
    .map(({ card }) => card);
}
