// A definition is played by reading its words in place of its name.
import type { Card, DefinitionKind, Keyword } from '../../../core/card';
import type { Edit } from '../../../core/correcting';
import type { Range } from '../../../core/place';
import { type Correction, reworded } from '../../../core/rewording';
import { escaped, plain } from '../../../core/text';
import { hideNames } from '../corrections/phrasings';

/** Where a definition is used in a text, and what is read there. */
type Uses = (definition: Keyword, text: string, card: Card) => readonly Edit[];

export const withNumber = (text: string, number = '1'): string => text.replace(/\bN\b/g, number);
const unstopped = (text: string): string => text.trim().replace(/\.$/, '');

/** A name's `N` stands for any number. `before` and `after` are patterns for what must stand round it. */
function found(name: string, text: string, before: string, after: string): (Range & { readonly number?: string })[] {
  const words = name.split(/\s+/).map((word) => (word === 'N' ? String.raw`(\d+)` : escaped(word)));
  const matches = text.matchAll(new RegExp(before + words.join(String.raw`\s+`) + after, 'giu'));
  return [...matches].map(({ index, 0: all, 1: number }) => ({ start: index, end: index + all.length, number }));
}

/** A keyword is a sentence by itself, in square brackets or not, and may have reminder text. */
const keyword: Uses = ({ name, text: meaning }, text, card) =>
  found(name, hideNames(text, card), String.raw`(?<=^|\n|[.●] )\[?`, String.raw`\]?(?:\.? \([^()]*\)\.?|\.|(?= *(?:\r?\n|$)))`).map(
    ({ number, ...at }) => ({ ...at, read: withNumber(meaning, number) }),
  );

const action: Uses = ({ name, text: meaning }, text, card) =>
  found(name, hideNames(text, card), String.raw`(?<![\p{L}-])`, String.raw`(?![\p{L}\d-])(?: \([^()]*\))?`).map(({ number, ...at }) => ({
    ...at,
    read: unstopped(withNumber(meaning, number)),
  }));

export const tokenName = ({ name }: Keyword): string => (name.endsWith(' Token') ? name : `${name} Token`);

/** A Token's bracket is filled in where it is Summoned. */
const token: Uses = (definition, text) =>
  found(tokenName(definition), text, String.raw`(?<=Summons? (?:up to )?\w+ )"`, String.raw`s?"(?! ?\()`).map(({ end }) => ({
    start: end,
    end,
    read: ` (${unstopped(definition.text).replace(/^\((.*)\)$/, '$1')})`,
  }));

/** A card of the kind gets the definition's text. It is of that kind if its type line says so, or a heading such as "[Sigil Monster]". */
const kind: Uses = ({ name, text: meaning }, text, { faces: [{ typeLine }] }) => {
  const headings = found(name, text, String.raw`(?<=^|\n)\[ ?`, String.raw` Monster ?\]\s*`);
  if (headings.length + found(name, typeLine, String.raw`(?<!\p{L})`, String.raw`(?!\p{L})`).length === 0) return [];
  const { length } = text.trimEnd();
  const rules = meaning === '' ? [] : [{ start: length, end: length, read: `\n${meaning}` }];
  return [...headings.map(({ start, end }) => ({ start, end, read: '' })), ...rules];
};

const USES: Readonly<Partial<Record<DefinitionKind | 'keyword' | 'reading', Uses>>> = {
  keyword,
  action,
  token,
  subtype: kind,
  summon: kind,
};

/** Definitions may use each other, this deep. */
const DEEPEST = 3;

export function speltOut(card: Card, definitions: readonly Keyword[], isFaulty: (definition: Keyword) => boolean): Card {
  let spelt = card;
  for (let depth = 0; depth < DEEPEST; depth++) {
    const { faces } = spelt;
    const corrections = definitions.flatMap((definition) => {
      const uses = USES[definition.defines ?? 'keyword'];
      return faces.flatMap(({ text }, face): Correction[] => {
        const edits = uses && (uses !== kind || (depth === 0 && face === 0)) ? uses(definition, plain(text), card) : [];
        return edits.map((edit) => ({ ...edit, face, ...(isFaulty(definition) && { definition: definition.name }) }));
      });
    });
    if (corrections.length === 0) break;
    spelt = reworded(spelt, corrections);
  }
  return spelt;
}
