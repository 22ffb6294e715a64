import type { Card } from './card';
import type { Edit, Fix } from './finding';
import { isCardWords } from './place';

/** The card with edits made to its rules text. They may not overlap. */
export function edited(card: Card, edits: readonly Edit[]): Card {
  const faces: [...Card['faces']] = [...card.faces];
  for (const { at, text } of edits.toSorted((one, other) => other.at.start - one.at.start)) {
    const face = isCardWords(at) && !at.field ? faces[at.face] : undefined;
    if (!face || !isCardWords(at)) throw new Error(`A wording fix for ${card.name} edits something other than rules text.`);
    faces[at.face] = { ...face, text: face.text.slice(0, at.start) + text + face.text.slice(at.end) };
  }
  return { ...card, faces };
}

function touch({ at: one }: Edit, { at: other }: Edit): boolean {
  return isCardWords(one) && isCardWords(other) && one.face === other.face && one.start <= other.end && other.start <= one.end;
}

/** The edits of as many safe fixes as can be made together. */
export function safeEdits(remarks: readonly { readonly fixes?: readonly Fix[] }[]): Edit[] {
  const edits: Edit[] = [];
  for (const fix of remarks.flatMap((remark) => remark.fixes ?? [])) {
    if (fix.safe && !fix.edits.some((edit) => edits.some((taken) => touch(edit, taken)))) edits.push(...fix.edits);
  }
  return edits;
}

/** A card's model as text, without the places of its words. */
export function meaningOf(model: unknown): string {
  return JSON.stringify(model, (key, value: unknown) => (key === 'at' ? undefined : value));
}
