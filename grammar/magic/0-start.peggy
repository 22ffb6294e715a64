// Magic's wording. The input is a Source (server/src/magic/reader/source.ts): lower case, one space after every word and
// mark, and ~ for the card itself. So a literal ends in a space, and then it matches only a whole word.
// Every `b.name(…)` is a typed builder in server/src/magic/reader/build/.
//
// @start Session: import('../parser').Session

{{
import * as words from '../vocabulary/words';

/** How many noun phrases one parse may try. Printed cards need under a fifth of it; it bounds backtracking on odd input. */
const FUEL = 3000;
}}

{
  const b = options.builders;
  let lexicon;
  let fuel;

  // Setting up a generated parser costs more than parsing a line, so it is set up once and wound back for each line.
  function session(text, start, withLexicon) {
    input = text;
    lexicon = withLexicon;
    fuel = FUEL;
    peg$currPos = peg$savedPos = peg$maxFailPos = peg$silentFails = 0;
    peg$maxFailExpected = [];
    const draft = start === 'Line' ? peg$parseLine() : start === 'Sentences' ? peg$parseSentences() : peg$parseTriggerOpening();
    if (draft !== peg$FAILED && (peg$currPos === text.length || start === 'TriggerOpening')) return { draft };
    return peg$currPos > peg$maxFailPos ? { offset: peg$currPos, expected: [] } : { offset: peg$maxFailPos, expected: peg$maxFailExpected };
  }

  const wordAt = (at) => input.slice(at, Math.max(at, input.indexOf(' ', at)));

  /** Takes the next word, up to its space, if the lookup knows it, and leaves what it found in `found`. */
  let found;
  function take(lookup) {
    const word = wordAt(peg$currPos);
    found = lookup(word);
    if (found === undefined) return false;
    peg$currPos += word.length;
    return true;
  }

  function takeKeyword(use) {
    found = use;
    if (use) peg$currPos = use.end - 1;
    return use !== undefined;
  }
}

// The alternatives are never tried. They keep the rules that a session starts from in the generated parser.
Session = "" { return session; } / Line / Sentences / TriggerOpening

Fuel = &{ return fuel-- > 0; }
