// Yu-Gi-Oh! card text. The reader cuts each sentence at its colon and semicolon, and asks for one of the start rules on each piece.
//
// The input is in lower case but for quoted names, has had its synonyms replaced (reader/syntax/synonyms.ts), and has exactly one space
// after every word and mark. So every literal here ends in a space. Each action calls one builder from reader/syntax/nodes/.
// A comment that ends a line with ">" and some words is an example of the alternative there: see docs/reading.md.
//
// @start Head
// @start Setup
// @start Steps
// @start Continuation
// @start Amendment
// @start OldEffect
// @start Passive
// @start Chainless
// @start Label
// @start LabelCost
// @start ListedIntent
// @start Riders
// @start Materials
{{
import * as b from '../syntax/nodes';
}}

// Descriptions nest, and each level can be tried several ways. This bounds the work on text that was written to be awkward.
Fuel = &{ return --options.fuel > 0; } // > 

Word = @$[^ ]+ " " // > moon

Number "number" = digits:$[0-9]|1..6| " " { return Number(digits); } // > 1

Name "name" = '"' @$[^"]+ '" ' // > "moth"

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
Whose = ("your opponent's " / "the opponent's " / "a opponent's " / "opponent's ") { return 'opponent'; } / "your " "own "? { return 'you'; } // > your

WhoseOrTheir = Whose / "their " { return 'opponent'; }

BothPlayers = ("both players " / "each player ") { return 'both'; }

DoNot = "do not " / "does not "

HigherOrLower = ("higher " / "more " / "greater ") { return '>'; } / ("lower " / "less " / "fewer ") { return '<'; }

Extreme = @("highest" / "lowest") " " // > highest

Times = "twice " { return 2; } / @Number "times " // > 2 times

NumberOrA = Number / "a " { return 1; }
Controls = "controls " / "control "

Method "kind of Summon" = word:Word &{ return b.SUMMON_METHODS.includes(word) || b.isOwn(word); } { return word; } // > synchro
Methods = Method|1.., ListMark| // > special

// "Spell Counter", "A-Counter"
Counter "counter"
  = name:$[a-z]+ "-counter" ("s" / "(s)")? " " { return name; } // > a-counter
  / name:$(!CounterWord !("or " / "for " / "on " / "from " / "of " / "the " / "a ") [a-z] [^ ]* " ")|1..2| CounterWord { return name.trim(); } // > dew counter
CounterWord = "counter" ("s" / "(s)")? " " // > counter
AnyCounter = Counter / CounterWord { return null; }
