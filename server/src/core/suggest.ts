import { distance } from 'fastest-levenshtein';

/** Swapping two neighbouring letters is one slip of the fingers, though it takes two edits. */
function slips(typed: string, known: string): number {
  const edits = distance(typed, known);
  if (edits !== 2 || typed.length !== known.length) return edits;
  const first = [...typed].findIndex((letter, index) => letter !== known[index]);
  return `${typed.slice(0, first)}${typed.charAt(first + 1)}${typed.charAt(first)}${typed.slice(first + 2)}` === known ? 1 : edits;
}

/** The known words that a word could be a misspelling of, nearest first. Letter case is ignored, and the word itself is left out. */
export function nearWords(word: string, known: Iterable<string>): string[] {
  const typed = word.toLowerCase();
  if (typed.length < 3) return [];
  const allowed = typed.length < 6 ? 1 : 2;
  return [...new Set(known)]
    .filter((candidate) => Math.abs(candidate.length - typed.length) <= allowed)
    .map((candidate) => ({ candidate, away: slips(typed, candidate.toLowerCase()) }))
    .filter(({ away }) => away > 0 && away <= allowed)
    .sort((a, b) => a.away - b.away)
    .map(({ candidate }) => candidate);
}
