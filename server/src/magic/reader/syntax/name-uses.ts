import type { Card, Keyword } from '../../../core/card';
import type { Range } from '../../../core/place';
import { isWithin, type NameUse, occurrences } from '../../../core/reading';
import { nameKey, plain } from '../../../core/text';
import { read } from '..';
import { linesIn } from './lines';
import { parserOf } from '../definitions';
import { couldBeWording, namesOf } from './names';
import { remindersIn } from './source';
import { readPrinted } from './type-line';

/** A capital on the next word, or on the one before in mid-sentence, makes it part of a longer name. */
const runsOn = (text: string, { start, end }: Range): boolean =>
  /^(?:-| )\p{Lu}/u.test(text.slice(end, end + 2)) || /[a-z] \p{Lu}[\p{L}']*[ -]$/u.test(plain(text.slice(0, start)));

function usesOnFace(card: Card, index: number, name: string, keywords: readonly Keyword[]): NameUse[] {
  const face = card.faces[index];
  if (!face) return [];
  const { text } = face;
  const printed = readPrinted(card, index, []);
  const own = namesOf(printed);
  const forms = nameKey(face.name) === nameKey(name) ? own : [name];
  const found = forms.flatMap((words, form) => occurrences(text, words).map((range) => ({ ...range, words, form })));
  if (found.length === 0) return [];
  const parser = parserOf(card, keywords);
  const lines = linesIn(face, own, parser, false);
  const unread = [...read(card, keywords).unread.filter((each) => each.face === index), ...remindersIn(text)];
  const longer = forms === own ? [] : own.flatMap((words) => (words.length > name.length ? occurrences(text, words) : []));

  return found.flatMap(({ words, form, ...range }): NameUse[] => {
    if ([...longer, ...found.filter((other) => other.form < form)].some((other) => isWithin(range, other))) return [];
    const use = {
      ...range,
      face: index,
      ...(form > 0 && { renamed: (next: string) => shortened(namesOf({ ...printed, name: next }), form, next) }),
    };
    if (/\bnamed $/i.test(text.slice(0, range.start))) return /^,? \p{Lu}/u.test(text.slice(range.end)) ? [] : [use];
    if (/\bnamed (?:(?:\p{Lu}[\p{L}'’-]*|of|the) )+$/u.test(text.slice(0, range.start))) return [];
    if (!unread.some((each) => isWithin(range, each))) {
      const source = lines.find((line) => isWithin(range, line.range))?.source;
      return /^[~§] $/.test(source?.wording(range) ?? '') && (forms === own || !runsOn(text, range)) ? [use] : [];
    }
    if (plain(text.slice(range.start, range.end)) !== plain(words) || runsOn(text, range)) return [];
    return [couldBeWording(words, parser) ? { ...use, unsure: true } : use];
  });
}

/** The new name's own short form, if it has one. */
function shortened(names: readonly string[], form: number, whole: string): string {
  const short = names[form] ?? names[1];
  return short === undefined ? whole : whole.trim().slice(0, short.length);
}

/** What the reader took for the name. Where it could not read the text, the name's capitals decide. */
export function usesOfName(card: Card, name: string, keywords: readonly Keyword[]): NameUse[] {
  return card.faces.flatMap((_face, index) => usesOnFace(card, index, name, keywords));
}
