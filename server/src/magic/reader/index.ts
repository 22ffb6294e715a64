import type { Card, Keyword } from '../../core/card';
import type { Finding } from '../../core/finding';
import type { Frame, Reading, Unread } from '../../core/reading';
import { type ReadCard, keptReader } from '../../core/reader';
import type { CardModel, Characteristics } from '../model';
import { readFace } from './face';
import { contains, flat } from './tree';
import { readPrinted } from './type-line';

export { nextWords } from './next-words';
export { subtypeKind } from './vocabulary/subtypes';

const PLAYED_LAYOUTS: readonly Card['layout'][] = ['single', 'transform', 'modal', 'split', 'adventure'];

function layoutProblems(card: Card): Finding[] {
  if (PLAYED_LAYOUTS.includes(card.layout)) return [];
  const message = `Fizzle cannot play a card that is laid out as ${card.name} is. The card may well be right.`;
  return [
    {
      code: 'unread-text',
      severity: 'warning',
      card: card.name,
      message,
      at: { card, face: 0, field: 'name', start: 0, end: card.name.length },
    },
  ];
}

/** A star for a size needs text that says what it is. Unread text may be that. */
function starProblems(card: Card, index: number, { abilities, unread }: ReturnType<typeof readFace>): Finding[] {
  const { name = '', power = '', toughness = '' } = card.faces[index] ?? {};
  if (!(power + toughness).includes('*') || unread.length > 0 || contains(abilities, (node) => node.change === 'base')) return [];
  const message = `${name} has a * in its size, but no text says what that is. Add a line such as “This creature's power is equal to the number of lands you control.”`;
  return [
    {
      code: 'unread-text',
      severity: 'warning',
      card: card.name,
      message,
      at: { card, face: index, field: 'name', start: 0, end: name.length },
    },
  ];
}

class CardReading implements Reading {
  readonly playable: boolean;
  #unread?: Unread[];
  readonly #explainers: readonly (() => Unread[])[];

  constructor(
    readonly abilities: readonly Frame[],
    readonly problems: readonly Finding[],
    explainers: readonly (() => Unread[])[],
  ) {
    this.playable = problems.length + explainers.length === 0;
    this.#explainers = explainers;
  }

  /** Finding the words at fault takes several more parses, which playing a card has no need of. */
  get unread(): readonly Unread[] {
    return (this.#unread ??= this.#explainers.flatMap((explain) => explain()));
  }
}

function readCard(card: Card, keywords: readonly Keyword[]): ReadCard<CardModel> {
  const faces = card.faces.map((face, index) => {
    const { printed, problems } = readPrinted(card, index, face);
    const text = readFace(face, index, printed, keywords);
    return { printed, problems: [...problems, ...starProblems(card, index, text)], text };
  });
  const problems = flat<Finding>([layoutProblems(card), faces.map((face) => face.problems)]);
  const unread = flat<() => Unread[]>(faces.map(({ text }) => text.unread));
  const models = faces.map(({ printed, text }): Characteristics => Object.assign(printed, { abilities: text.abilities }));
  return {
    reading: new CardReading(flat<Frame>(faces.map(({ text }) => text.frames)), problems, unread),
    model: { faces: models as [Characteristics, ...Characteristics[]], ...(problems[0] && { fault: problems[0].message }) },
  };
}

export const { read, modelOf } = keptReader(readCard);
