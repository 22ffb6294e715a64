// Magic's wording. The input is a Source (server/src/magic/reader/source.ts): lower case, one space after every word and
// mark, and ~ for the card itself. So a literal ends in a space, and then it matches only a whole word.
// Every `b.name(…)` is a typed builder in server/src/magic/reader/build/.
//
// @start Session: import('../parser').Session

{{
import * as words from '../vocabulary/words';
import { BLANKED, LONGEST } from '../source';
}}

{
  const b = options.builders;
  let lexicon;
  let run = 0;

  // Setting up a generated parser costs more than parsing a line, so it is set up once and wound back for each line.
  function session(text, start, withLexicon, explain) {
    input = text;
    lexicon = withLexicon;
    run++;
    peg$currPos = peg$savedPos = peg$maxFailPos = 0;
    peg$silentFails = explain ? 0 : 1;
    peg$maxFailExpected = [];
    const draft = start === 'Line' ? peg$parseLine() : start === 'Sentences' ? peg$parseSentences() : peg$parseTriggerOpening();
    if (draft !== peg$FAILED && (peg$currPos === text.length || start === 'TriggerOpening')) return { draft };
    return peg$currPos > peg$maxFailPos ? { offset: peg$currPos, expected: [] } : { offset: peg$maxFailPos, expected: peg$maxFailExpected };
  }

  /** Has a rule remember its result at each place in the line, as many alternatives start with the same noun phrase. */
  function remembering(rule) {
    const runs = new Int32Array(LONGEST + 1);
    const ends = new Int32Array(LONGEST + 1);
    const results = new Array(LONGEST + 1).fill(null);
    return () => {
      const at = peg$currPos;
      if (runs[at] !== run) {
        results[at] = rule();
        ends[at] = peg$currPos;
        runs[at] = run;
      }
      peg$currPos = ends[at];
      return results[at];
    };
  }
  peg$parseObject = remembering(peg$parseObject);
  peg$parseDescription = remembering(peg$parseDescription);
  peg$parsePlayer = remembering(peg$parsePlayer);
  peg$parseHolder = remembering(peg$parseHolder);
  peg$parseNamed = remembering(peg$parseNamed);
  peg$parseCount = remembering(peg$parseCount);
  peg$parseQuantity = remembering(peg$parseQuantity);
  peg$parseGroup = remembering(peg$parseGroup);
  peg$parseTargetObject = remembering(peg$parseTargetObject);
  peg$parseDuration = remembering(peg$parseDuration);
  peg$parseVerb = remembering(peg$parseVerb);
  peg$parseCondition = remembering(peg$parseCondition);
  peg$parseAmount = remembering(peg$parseAmount);
  peg$parseDestination = remembering(peg$parseDestination);

  let lastWord = { run: 0, at: 0, word: '' };
  function wordAt(at) {
    if (lastWord.at !== at || lastWord.run !== run) lastWord = { run, at, word: input.slice(at, Math.max(at, input.indexOf(' ', at))) };
    return lastWord.word;
  }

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
