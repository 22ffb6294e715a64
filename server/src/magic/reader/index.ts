import type { Card, Face, Keyword } from '../../core/card';
import type { Finding } from '../../core/finding';
import type { Frame, Reading, Unread } from '../../core/reading';
import { type ReadCard, keptReader, modelsToPlay } from '../../core/reader';
import { type CardModel, type Characteristics, hasChange, hasStep } from '../model';
import { corrector } from './corrections';
import { parserOf } from './definitions';
import type { FaceReading } from './face';
import { readFace } from './layout';
import { mindingGaps } from './syntax/gaps';
import type { Parser } from './syntax/parse';
import { colorIdentity, readPrinted, saysItMelds } from './syntax/type-line';

export { definitionsIn } from './definitions';
export { rulesIn } from './definitions/rules';

export { nextWords } from './syntax/next-words';
export { CARD_TYPES } from './vocabulary/words';
export { ALL_SUBTYPES, pluralOf, subtypeKind } from './vocabulary/subtypes';

const PLAYED_LAYOUTS: readonly Card['layout'][] = ['single', 'transform', 'modal', 'split', 'adventure', 'prepare', 'flip'];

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
function starProblems(card: Card, index: number, { abilities, unread }: FaceReading): Finding[] {
  const { name, power, toughness } = card.faces[index] as Face;
  if (!(power?.includes('*') || toughness?.includes('*')) || unread.length > 0 || hasChange(abilities, 'base')) return [];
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

const NO_PROBLEMS: readonly Finding[] = [];

function readCard(card: Card, keywords: readonly Keyword[], parserFor = parserOf): ReadCard<CardModel> {
  const problems = layoutProblems(card);
  const faces: FaceReading[] = [];
  const parser = parserFor(card, keywords);
  for (const [index, face] of card.faces.entries()) {
    const parserWith = (text: string): Parser =>
      parserFor({ ...card, faces: card.faces.with(index, { ...face, text }) as [Face, ...Face[]] }, keywords);
    const text = readFace(face, index, readPrinted(card, index, problems), parser, parserWith);
    problems.push(...starProblems(card, index, text));
    faces.push(text);
  }
  const only = faces.length === 1 ? faces[0] : undefined;
  const frames = only?.frames ?? faces.flatMap((face) => face.frames);
  const unread = only?.unread ?? faces.flatMap((face) => face.unread);
  return {
    // The copies have no room to spare, and a reading is kept for long.
    reading: new CardReading(frames.slice(), problems.length > 0 ? problems : NO_PROBLEMS, unread.slice()),
    model: () => {
      const printed = faces.map((face) => face.characteristics()) as [Characteristics, ...Characteristics[]];
      return {
        faces: printed,
        identity: colorIdentity(card),
        ...((saysItMelds(card) || hasStep(printed[0].abilities, 'meld')) && { melds: true }),
        ...(problems[0] && { fault: problems[0].message }),
      };
    },
  };
}

export const { read, modelOf } = keptReader(readCard, corrector);

const waryParserOf: typeof parserOf = (card, keywords) => mindingGaps(parserOf(card, keywords));

export const modelToPlay = modelsToPlay({ read, modelOf }, (card, keywords) => readCard(card, keywords, waryParserOf));
