// Single words, looked up in the vocabulary. A quoted rule name is the category that completion offers.

// The ending of a verb or noun that may be singular or plural: "draw" S.
S = "s " / " "

Word "word" = @$[^ ]+ " "

Digits "number" = digits:$[0-9]|1..6| " " { return Number(digits); }
NumberWord "number" = &{ return take((word) => words.NUMBERS.get(word)); } " " { return found; }
Number = Digits / NumberWord
Ordinal "ordinal" = &{ return take((word) => words.ORDINALS.get(word)); } " " { return found; }
Chapter "chapter" = &{ return take((word) => words.CHAPTERS.get(word)); } " " { return found; }
Color "color" = &{ return take((word) => words.COLORS.get(word)); } " " { return found; }
Adjective "adjective" = &{ return take((word) => words.ADJECTIVE_TERMS.get(word)); } " " { return found; }
Noun "noun" = &{ return take(lexicon.noun); } " " { return found; }
Participle "participle" = &{ return take((word) => (words.PARTICIPLES.has(word) ? word : undefined)); } " " { return found; }
KeywordUse "keyword" = &{ return takeKeyword(lexicon.keyword(input, peg$currPos)); } " " { return found; }
ActionUse "action" = &{ return takeKeyword(lexicon.action(input, peg$currPos)); } " " { return found; }

ThirdPerson = &{ return words.THIRD_PERSON.has(wordAt(peg$currPos)); }
FiniteVerb = &{ return words.FINITE_VERBS.has(wordAt(peg$currPos)); }

A = "a " / "an "
And = ", and " / "and " / ", "
Or = ", or " / "or " / ", "
Then = ", then " / ", and then " / "and then " / "then " / And

Mana "mana" = symbols:("{" @$ManaSymbol "}")+ " " { return symbols.map((symbol) => symbol.toUpperCase()); }
ManaSymbol = [wubrg2c] "/" [wubrg] "/p"? / [wubrg] "/p" / [0-9]|1..2| / [wubrgcxs]
Energy "mana" = symbols:"{e}"+ " " { return symbols.length; }

Colors
  = "colorless " { return []; }
  / "all colors " { return [...words.COLORS.values()]; }
  / Color|1..5, And|

// "+2/-X" and "3/3".
Boost "boost" = @Signed "/" @Signed " "
Signed = "+" @Figure / "-" figure:Figure { return b.times(-1, figure); }
Size "size" = @Figure "/" @Figure " "
Figure = digits:$[0-9]|1..6| { return Number(digits); } / "x" { return b.x(); }

CounterKind "counter"
  = @$([+-] [0-9] "/" [+-] [0-9]) " "
  / @$("first strike" / "double strike") " "
  / word:$[a-z]+ " " &"counter" !{ return words.NOT_PLAIN_COUNTERS.has(word) || words.NUMBERS.has(word); } { return word; }

// Any kind of counter when the result is null.
Counters = @CounterKind? "counter" S

// "Enters the battlefield" arrives as "enters". These words are here so that they are offered, and their misspellings mended.
Battlefield = "the battlefield "
