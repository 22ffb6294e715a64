// The few rewordings and definitions that would free the most cards.
import type { Card } from '../../core/card';
import { wordsAt } from '../../core/place';
import type { Reading, Unread } from '../../core/reading';
import { nameKey } from '../../core/text';
import { quoted, rewordingsOf } from '../check/unread';
import type { Listed, Step } from './types';

export interface Entry extends Listed {
  readonly card: Card;
  readonly reading: Reading;
}

const MOST_STEPS = 10;

const keyOf = ({ definition, phrase }: Unread): string => (definition === undefined ? nameKey(phrase) : `(${nameKey(definition)})`);

function adviceFor(card: Card, unread: Unread): string {
  if (unread.definition !== undefined) return `Reword the definition of ${unread.definition}.`;
  const words = quoted(wordsAt({ card, face: unread.face, start: unread.words.start, end: unread.words.end }));
  const [only, other] = rewordingsOf(unread);
  if (only && !other) return `Write ${quoted(only.text)} for ${words}, if that is what it means.`;
  return unread.doubt ? `Reword ${words}. ${unread.doubt.advice}` : `Say what ${words} means, with a “read” line.`;
}

/** Takes the obstacle that frees the most cards, then the best of what is left, and so on. */
export function stepsFor(entries: readonly Entry[]): Step[] {
  const obstacles = new Map<string, { card: Card; unread: Unread; blocked: { entry: Entry; left: Set<string> }[] }>();
  for (const entry of entries.filter(({ reading }) => !reading.playable && reading.problems.length === 0)) {
    const left = new Set<string>();
    for (const unread of entry.reading.unread) {
      if (left.has(keyOf(unread))) continue;
      left.add(keyOf(unread));
      const obstacle = obstacles.get(keyOf(unread)) ?? { card: entry.card, unread, blocked: [] };
      obstacles.set(keyOf(unread), obstacle);
      obstacle.blocked.push({ entry, left });
    }
  }
  const steps: Step[] = [];
  while (steps.length < MOST_STEPS) {
    const scored = [...obstacles].map(([key, obstacle]) => ({
      key,
      ...obstacle,
      freed: obstacle.blocked.filter(({ left }) => left.size === 1),
    }));
    const [best] = scored.sort((one, other) => other.freed.length - one.freed.length || other.blocked.length - one.blocked.length);
    if (!best?.freed.length) break;
    const frees = best.freed.map(({ entry: { name, line } }) => ({ name, line }));
    steps.push({ advice: adviceFor(best.card, best.unread), frees, helps: best.blocked.length - frees.length });
    for (const { left } of best.blocked) left.delete(best.key);
    obstacles.delete(best.key);
  }
  return steps;
}
