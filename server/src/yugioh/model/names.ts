// Whether a name holds that of an archetype.
import { nameKey, plain } from '../../core/text';

/** `inside`: a capitalised name is found only from the middle of a word on, as "Moth" is in "Mammoth". */
export function findWords(name: string, words: string): 'found' | 'inside' | undefined {
  // A name in capitals is another name in small letters.
  if (/^[^a-z]*[A-Z]{2}[^a-z]*$/.test(words) && !plain(name).includes(plain(words))) return undefined;
  const [whole, part] = [nameKey(name), nameKey(words)];
  const isLetter = (at: number): boolean => /[a-z]/.test(whole[at] ?? '');
  let found: 'inside' | undefined;
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    // "Mothlord" is a "Moth" card, but "Mother" is no "MOTH" card: a name in capitals must stand whole.
    if (words === words.toUpperCase()) {
      if (!isLetter(at - 1) && !isLetter(at + part.length)) return 'found';
    } else if (!isLetter(at - 1) || !/^[A-Z]/.test(words)) return 'found';
    else found = 'inside';
  }
  return found;
}

/** Whether a name holds a number in that range. What stands before the number in "Unit C1" must stand before it in the name too. */
export function isNumbered(name: string, [first, last]: readonly [string, string]): boolean {
  const numberIn = (words: string): number => Number(/\d+/.exec(words)?.[0]);
  const number = numberIn(name);
  return number >= numberIn(first) && number <= numberIn(last) && name.includes(first.replace(/\d+/, `${number}`));
}
