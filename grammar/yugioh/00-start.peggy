// Yu-Gi-Oh! card text. The reader cuts each sentence at its colon and semicolon, and asks for one of `session`'s rules on each piece.
//
// The input is in lower case but for quoted names, has had its synonyms replaced (reader/text/synonyms.ts), and has exactly one space
// after every word and mark. So every literal here ends in a space. Each action calls one builder from reader/build/.
//
// @start Session: import('../parse').Session
{{
import * as b from '../build';
}}

{
  // Descriptions nest, and each level can be tried several ways. This bounds the work on text that was written to be awkward.
  let fuel = 0;

  // Goes up by 2 with each text. A result is stamped with it, plus 1 if what its try expected was noted.
  let serial = 0;

  // Many alternatives open with the same few rules. Those keep their result at each offset, which peggy's `cache` does for all.
  function kept(rule) {
    const [serials, ends, results] = [new Float64Array(1024), new Int32Array(1024), new Array(1024).fill(null)];
    return () => {
      const start = peg$currPos;
      const stamp = peg$silentFails === 0 ? serial + 1 : serial;
      if (serials[start] >= stamp) {
        peg$currPos = ends[start];
        return results[start];
      }
      const result = rule();
      serials[start] = stamp;
      ends[start] = peg$currPos;
      return (results[start] = result);
    };
  }

  // A rule whose alternatives all open with a literal is not tried where the next three letters open none of them. What they open with is
  // found by running it on no text, so an alternative of such a rule must not open with a `&` lookahead, which would hide it.
  function guarded(rule) {
    const opening = (text, at) => (text.charCodeAt(at) * 961 + text.charCodeAt(at + 1) * 31 + text.charCodeAt(at + 2)) & 4095;
    peg$maxFailExpected = [];
    rule();
    const literals = peg$maxFailExpected.map(({ text }) => text);
    if (literals.includes(undefined)) return rule;
    const openings = new Uint8Array(4096);
    const short = literals.filter((text) => text.length < 3).map((text) => text.charCodeAt(0));
    for (const text of literals) openings[opening(text, 0)] = 1;
    const mayOpen = () => openings[opening(input, peg$currPos)] === 1 || short.includes(input.charCodeAt(peg$currPos));
    return () => (peg$silentFails === 0 || mayOpen() ? rule() : peg$FAILED);
  }

  fuel = Infinity;
  peg$parsePointer = guarded(peg$parsePointer);
  peg$parsePossessor = guarded(peg$parsePossessor);
  peg$parseThis = guarded(peg$parseThis);
  peg$parseMove = guarded(peg$parseMove);
  peg$parseSummon = guarded(peg$parseSummon);
  peg$parseOtherAction = guarded(peg$parseOtherAction);
  peg$parseCostAction = guarded(peg$parseCostAction);
  peg$parseCommand = guarded(peg$parseCommand);
  peg$parsePlayerStatement = guarded(peg$parsePlayerStatement);
  peg$parsePiercing = guarded(peg$parsePiercing);
  peg$parseDuration = guarded(peg$parseDuration);
  peg$parseLater = guarded(peg$parseLater);
  peg$parsePlace = guarded(peg$parsePlace);
  peg$parseException = guarded(peg$parseException);
  peg$parseTopCards = guarded(peg$parseTopCards);
  peg$parseEverything = guarded(peg$parseEverything);
  peg$parsePredicate = guarded(peg$parsePredicate);
  peg$parsePlayerEvent = guarded(peg$parsePlayerEvent);
  peg$parseHolding = guarded(peg$parseHolding);
  peg$parseLife = guarded(peg$parseLife);
  peg$parseOutcome = guarded(peg$parseOutcome);
  peg$parsePeriods = guarded(peg$parsePeriods);

  peg$parseWord = kept(peg$parseWord);
  peg$parseMethods = kept(peg$parseMethods);
  peg$parsePlainAdjectives = kept(peg$parsePlainAdjectives);
  peg$parseAdjectives = kept(peg$parseAdjectives);
  peg$parseNoun = kept(peg$parseNoun);
  peg$parseBareDescription = kept(peg$parseBareDescription);
  peg$parseDescription = kept(peg$parseDescription);
  peg$parseModifier = kept(peg$parseModifier);
  peg$parseLocation = kept(peg$parseLocation);
  peg$parseThis = kept(peg$parseThis);
  peg$parsePointer = kept(peg$parsePointer);
  peg$parsePossessor = kept(peg$parsePossessor);
  peg$parseSubject = kept(peg$parseSubject);
  peg$parseOptions = kept(peg$parseOptions);
  peg$parseCards = kept(peg$parseCards);
  peg$parseDuration = kept(peg$parseDuration);
  peg$parseActivations = kept(peg$parseActivations);
  peg$parseCondition = kept(peg$parseCondition);
  peg$parseMove = kept(peg$parseMove);
  peg$parseClause = kept(peg$parseClause);

  const rules = {
    Head: peg$parseHead, Setup: peg$parseSetup, Steps: peg$parseSteps, Continuation: peg$parseContinuation, OldEffect: peg$parseOldEffect,
    Passive: peg$parsePassive, Label: peg$parseLabel, ListedIntent: peg$parseListedIntent, Riders: peg$parseRiders, Materials: peg$parseMaterials,
  };

  // Setting up a peggy parser costs more than parsing a clause, so one is set up and then rewound for each text.
  function session(rule, text, explain) {
    input = text;
    serial += 2;
    fuel = 1500;
    peg$currPos = peg$savedPos = peg$maxFailPos = 0;
    peg$maxFailExpected = [];
    peg$silentFails = explain ? 0 : 1;
    const result = rules[rule]();
    const whole = result !== peg$FAILED && peg$currPos === text.length;
    return { result: whole ? result : undefined, reached: peg$currPos, failedAt: peg$maxFailPos, expected: peg$maxFailExpected };
  }
}

// The second alternative is never reached. It tells peggy that these rules are in use.
Session = "" { return session; } / Head Setup Steps Continuation OldEffect Passive Label ListedIntent Riders Materials

Fuel = &{ return --fuel > 0; }

Word = @$[^ ]+ " "

Number "number" = digits:$[0-9]|1..6| " " { return Number(digits); }

Name "name" = '"' @$[^"]+ '" '

Or = ", or " / "or " / ", and/or " / "and/or "
And = ", and " / "and "
ListMark = Or / And / ", " / "/ "

Is = "is " / "are "
Was = "was " / "were "
IsOrWas = Is / Was
Has = "has " / "have "
Its = "its " / "their "
Becomes = "becomes " / "become "

Side = "your opponent " { return 'opponent'; } / "you " { return 'you'; }
Whose = ("your opponent's " / "the opponent's " / "a opponent's " / "opponent's ") { return 'opponent'; } / "your " "own "? { return 'you'; }
Controls = "controls " / "control "

Method "kind of Summon" = word:Word &{ return b.SUMMON_METHODS.includes(word); } { return word; }
Methods = Method|1.., ListMark|

// "Spell Counter", "A-Counter"
Counter "counter"
  = name:$[a-z]+ "-counter" ("s" / "(s)")? " " { return name; }
  / name:$(!CounterWord !("for " / "on " / "from " / "of " / "the " / "a ") [a-z] [^ ]* " ")|1..2| CounterWord { return name.trim(); }
CounterWord = "counter" ("s" / "(s)")? " "
AnyCounter = Counter / CounterWord { return null; }
