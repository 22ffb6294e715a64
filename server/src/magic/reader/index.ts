import type { Card, Keyword } from '../../core/card';
import type { Finding } from '../../core/finding';
import type { Reading, Unread } from '../../core/reading';
import type { CardModel, Characteristics } from '../model';
import { readFace } from './face';
import { readPrinted } from './type-line';

export { nextWords } from './next-words';
export { subtypeKind } from './vocabulary/subtypes';

interface Result {
  readonly reading: Reading;
  readonly model: CardModel;
}

const PLAYED_LAYOUTS: readonly Card['layout'][] = ['single', 'transform', 'modal', 'split', 'adventure'];

function layoutProblems(card: Card): Finding[] {
  if (PLAYED_LAYOUTS.includes(card.layout)) return [];
  const message = `Fizzle cannot play a card that is laid out as ${card.name} is. The card may well be right.`;
  return [{ code: 'unread-text', severity: 'warning', card: card.name, message, at: { card, face: 0, field: 'name', start: 0, end: card.name.length } }];
}

function readCard(card: Card, keywords: readonly Keyword[]): Result {
  const faces = card.faces.map((face, index) => {
    const { printed, problems } = readPrinted(card, index, face);
    return { printed, problems, text: readFace(face, index, printed, keywords) };
  });
  const problems = [...layoutProblems(card), ...faces.flatMap((face) => face.problems)];
  const unread = faces.flatMap(({ text }) => text.unread);
  const models = faces.map(({ printed, text }): Characteristics => ({ ...printed, abilities: text.abilities }));
  let explained: Unread[] | undefined;
  return {
    reading: {
      playable: problems.length + unread.length === 0,
      abilities: faces.flatMap(({ text }) => text.frames),
      // Finding the words at fault takes several more parses, which playing a card has no need of.
      get unread() {
        return (explained ??= unread.flatMap((explain) => explain()));
      },
      problems,
    },
    model: { faces: models as [Characteristics, ...Characteristics[]], ...(problems[0] && { fault: problems[0].message }) },
  };
}

const NO_KEYWORDS: readonly Keyword[] = [];
const results = new WeakMap<readonly Keyword[], WeakMap<Card, Result>>();

function resultOf(card: Card, keywords: readonly Keyword[]): Result {
  const shared = keywords.length === 0 ? NO_KEYWORDS : keywords;
  const byCard = results.get(shared) ?? new WeakMap<Card, Result>();
  const result = byCard.get(card) ?? readCard(card, shared);
  results.set(shared, byCard.set(card, result));
  return result;
}

/** How much of a card was understood, with each ability's frame. */
export function read(card: Card, keywords: readonly Keyword[]): Reading {
  return resultOf(card, keywords).reading;
}

/** What a card means: the engine's input. */
export function modelOf(card: Card, keywords: readonly Keyword[]): CardModel {
  return resultOf(card, keywords).model;
}
