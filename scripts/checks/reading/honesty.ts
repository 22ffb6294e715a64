import type { Card } from '../../../server/src/core/card';
import type { Range } from '../../../server/src/core/place';
import { faultless } from './figures';

/** What a game tells the check about its reader. */
export interface Subject {
  isPlayable(card: Card): boolean;
  /** The card's model as text, without anything that only says where or how it was worded. */
  meaning(card: Card): string;
  /** Stretches of a face that carry no rule (reminders, flavour, digits inside names), which the check leaves alone. */
  inert(card: Card, face: number): readonly Range[];
  /** Whether the game's rules already say what this clause says, so that deleting it rightly changes nothing. */
  restatesRules?(clause: string, card: Card): boolean;
}

interface Edit extends Range {
  readonly face: number;
  readonly text: string;
}

export function edited(card: Card, { face, start, end, text }: Edit): Card {
  const [first, ...rest] = card.faces.map((old, index) =>
    index === face ? { ...old, text: old.text.slice(0, start) + text + old.text.slice(end) } : old,
  );
  return { ...card, faces: [first ?? card.faces[0], ...rest] };
}

/** Every match of the pattern that is not in inert text, as an edit. */
function editsOf(card: Card, subject: Subject, pattern: RegExp, replace: (found: string) => string): Edit[] {
  return card.faces.flatMap(({ text }, face) => {
    const inert = subject.inert(card, face);
    const masked = inert.reduce((rest, { start, end }) => rest.slice(0, start) + '\0'.repeat(end - start) + rest.slice(end), text);
    return [...masked.matchAll(pattern)]
      .filter(([found]) => /[\w.]/.test(found))
      .map(({ 0: found, index }) => ({ face, start: index, end: index + found.length, text: replace(found) }));
  });
}

/** Up to `most` of them, evenly spread, and starting at another place for each card. */
function spread<T>(items: readonly T[], most: number, seed: number): T[] {
  const stride = Math.max(1, Math.ceil(items.length / most));
  return items.filter((_, index) => (index + seed) % stride === 0);
}

const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven'];
const NUMBER = new RegExp(`\\b(?:\\d+|${NUMBER_WORDS.join('|')})\\b`, 'g');
const SENTENCE_END = /\.(?=\s|$)/g;
/** A whole sentence, or else what follows a comma. */
const SENTENCE = /(?<=^|\n|\. )[^.\n]+\.(?: |$)/gm;
const CLAUSE = /, [^,.:;\n]*[a-z] [^,.:;\n]+(?=[,.:;])/g;

function otherNumber(found: string): string {
  return /\d/.test(found) ? String(Number(found) + 1) : (NUMBER_WORDS[NUMBER_WORDS.indexOf(found) + 1] ?? 'two');
}

/** Shows that no words are swallowed, by spoiling each playable card. `most` bounds the edits of each kind made to one card. */
export function checkHonesty(playable: readonly Card[], subject: Subject, most = Infinity): void {
  const faults = { nonsense: [] as string[], deleted: [] as string[], renumbered: [] as string[] };
  playable.forEach((card, seed) => {
    const meaning = subject.meaning(card);
    const words = (edit: Edit): string => card.faces[edit.face]?.text.slice(edit.start, edit.end) ?? '';
    const unnoticed = (edit: Edit): boolean => {
      const spoilt = edited(card, edit);
      return subject.isPlayable(spoilt) && subject.meaning(spoilt) === meaning;
    };
    const nonsense = editsOf(card, subject, SENTENCE_END, () => ', unless a walrus sneezes.');
    const deletions = [SENTENCE, CLAUSE]
      .flatMap((pattern) => editsOf(card, subject, pattern, () => ''))
      .filter((edit) => !subject.restatesRules?.(words(edit), card));
    const numbers = editsOf(card, subject, NUMBER, otherNumber);
    const note = (edit: Edit): string => `${card.name}, at ${edit.start}: ${words(edit)}`;
    faults.nonsense.push(
      ...spread(nonsense, most, seed)
        .filter((edit) => subject.isPlayable(edited(card, edit)))
        .map(note),
    );
    faults.deleted.push(...spread(deletions, most, seed).filter(unnoticed).map(note));
    faults.renumbered.push(...spread(numbers, most, seed).filter(unnoticed).map(note));
  });
  faultless('still playable with a nonsense clause', faults.nonsense);
  faultless('same model with a clause deleted', faults.deleted);
  faultless('same model with a number changed', faults.renumbered);
}
