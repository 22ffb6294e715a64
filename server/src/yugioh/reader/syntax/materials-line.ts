// Where an Extra Deck monster's materials end and its effects begin. Pasted text has often lost the line break between them.
import { saysDeed } from '../reach/words';
import { parsed } from './parse';
import { spelt, type Token } from './tokens';

/** Some databases part the materials from the rest with a slash. */
const FIRST_LINE = /^\s*.*?(?=\r?\n| \/ |$)/;
/** Materials that go on in a second line, which has no sentence. */
const TWO_LINES = /^\s*.+\r?\n[^.:\r\n]+(?=\r?\n|$)/;
const OPENS_AS_RULES = /^\s*(?:\(|must|cannot|this card|you can|if |when |once |while )/i;
const OPENS_AS_MATERIALS = /^\s*(?:[\d"“]|(?:an?|any|one|two|three|four|five)\b)/i;
const SENTENCE_START =
  /(?<=\.) |(?<=[ "”a-z])(?=(?:A|All|At|Can|Cannot|During|Each|Gains|If|Must|Neither|Once|The|This|Unaffected|When|While|You|Your) )/;

export interface MaterialsLine {
  /** 0 if the card has no such line. */
  readonly end: number;
  /** It cannot be read and may hold effects, so it has to count as unread rules too. */
  readonly mayHoldRules?: boolean;
}

export function materialsLine(text: string, wordsOf: (line: string) => readonly Token[]): MaterialsLine {
  const areMaterials = (words: string): boolean => parsed('Materials', spelt(wordsOf(words))) !== undefined;
  const [line = ''] = FIRST_LINE.exec(text) ?? [];
  if (OPENS_AS_RULES.test(line)) return { end: 0 };
  const [wrapped] = TWO_LINES.exec(text) ?? [];
  if (wrapped !== undefined && areMaterials(wrapped)) return { end: wrapped.length };
  if (line.trim() === '' || areMaterials(line)) return { end: line.length };
  const bare = line.replace(/["“][^"”]*["”]/g, (name) => `"${'x'.repeat(name.length - 2)}"`);
  const first = bare.search(SENTENCE_START);
  if (first > 0 && areMaterials(line.slice(0, first))) return { end: first };
  if (/[:;]/.test(bare) || !OPENS_AS_MATERIALS.test(bare)) return { end: 0 };
  const mayHoldRules = first > 0 || saysDeed(wordsOf(line).map((token) => token.text));
  return mayHoldRules ? { end: 0, mayHoldRules } : { end: line.length };
}
