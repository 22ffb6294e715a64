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
