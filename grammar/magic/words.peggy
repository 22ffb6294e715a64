// Single words, looked up in the vocabulary. A quoted rule name is the category that completion offers.

// The ending of a verb or noun that may be singular or plural: "draw" S.
S = "s " / " "

Digits "number" = digits:$[0-9]|1..6| " " { return Number(digits); }
NumberWord "number" = word:Word &{ return words.NUMBERS.has(word); } { return words.NUMBERS.get(word); }
Number = Digits / NumberWord
Ordinal "ordinal" = word:Word &{ return words.ORDINALS.has(word); } { return words.ORDINALS.get(word); }
Chapter "chapter" = word:Word &{ return words.CHAPTERS.has(word); } { return words.CHAPTERS.get(word); }
Color "color" = word:Word &{ return words.COLORS.has(word); } { return words.COLORS.get(word); }
Adjective "adjective" = word:Word &{ return (found = options.lexicon.adjective(word)); } { return found; }
Status = term:Adjective &{ return term.test.test === 'marked'; } { return term.test.mark; }
Noun "noun" = word:Word &{ return (found = options.lexicon.noun(word)); } { return found; }
Participle "participle" = @word:Word &{ return words.PARTICIPLES.has(word); }
KeywordUse "keyword" = &KeywordStart &{ return (found = options.lookUp('keyword', offset())); } .|{ return found.end - offset() - 1; }| " " { return found; }
ActionUse "action" = &ActionStart &{ return (found = options.lookUp('action', offset())); } .|{ return found.end - offset() - 1; }| " " { return found; }
AwaitedAction "action" = &ActionStart &{ return (found = options.lookUp('awaited', offset())); } .|{ return found.end - offset() - 1; }| " " { return found; }

KeywordStart = word:Word &{ return options.lexicon.opensKeyword(word); }
ActionStart = word:Word &{ return options.lexicon.opensAction(word); }

ThirdPerson = &ThirdPersonWord
ThirdPersonWord = word:Word &{ return words.THIRD_PERSON.has(word) || options.lexicon.isThirdPerson(word); }
FiniteVerb = &FiniteWord
FiniteWord = word:Word &{ return words.FINITE_VERBS.has(word) || options.lexicon.isThirdPerson(word); }

A = "a " / "an "
And = ", and " / "and " / ", "
Or = ", or " / "or " / ", "
Afterwards = ", then " / ", and then " / "and then " / "then "
Then = Afterwards / And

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
Figure = digits:$[0-9]|1..6| { return Number(digits); } / "x" { return b.x(); } / "y" { return b.y(); }

CounterKind "counter"
  = @$([+-] [0-9] "/" [+-] [0-9]) " "
  / @$("first strike" / "double strike") " "
  / word:$[a-z]+ " " &"counter" !{ return words.NOT_PLAIN_COUNTERS.has(word) || words.NUMBERS.has(word) || isMisspelt(word); }
    { return word; }

// Any kind of counter when the result is null.
Counters = @CounterKind? "counter" S

// "Enters the battlefield" arrives as "enters". These words are here so that they are offered, and their misspellings mended.
Battlefield = "the battlefield "
