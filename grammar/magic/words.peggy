// Single words, looked up in the vocabulary. A quoted rule name is the category that completion offers.

// The ending of a verb or noun that may be singular or plural: "draw" S.
S = "s " / " "

Digits "number" = digits:$[0-9]|1..6| " " { return Number(digits); } // > 2
NumberWord "number" = word:Word &{ return words.NUMBERS.has(word); } { return words.NUMBERS.get(word); } // > two
Number = Digits / NumberWord
Ordinal "ordinal" = word:Word &{ return words.ORDINALS.has(word); } { return words.ORDINALS.get(word); } // > second
Chapter "chapter" = word:Word &{ return words.CHAPTERS.has(word); } { return words.CHAPTERS.get(word); } // > ii
Color "color" = word:Word &{ return words.COLORS.has(word); } { return words.COLORS.get(word); } // > red
Adjective "adjective" = word:Word &{ return (found = options.lexicon.adjective(word)); } { return found; } // > enchanted
Status = term:Adjective &{ return term.test.test === 'marked'; } { return term.test.mark; } // > prepared
Noun "noun" = word:Word &{ return (found = options.lexicon.noun(word)); } { return found; } // > creature
Participle "participle" = @word:Word &{ return words.PARTICIPLES.has(word); } // > tapped
KeywordUse "keyword" = &KeywordStart &{ return (found = options.lookUp('keyword', offset())); } .|{ return found.end - offset() - 1; }| " " { return found; } // > flying
ActionUse "action" = &ActionStart &{ return (found = options.lookUp('action', offset())); } .|{ return found.end - offset() - 1; }| " " { return found; } // > investigate
AwaitedAction "action" = &ActionStart &{ return (found = options.lookUp('awaited', offset())); } .|{ return found.end - offset() - 1; }| " " { return found; } // > sift

KeywordStart = word:Word &{ return options.lexicon.opensKeyword(word); } // > flying
ActionStart = word:Word &{ return options.lexicon.opensAction(word); } // > investigate

ThirdPerson = &ThirdPersonWord // > [enters]
ThirdPersonWord = word:Word &{ return words.THIRD_PERSON.has(word) || options.lexicon.isThirdPerson(word); } // > enters
FiniteVerb = &FiniteWord // > [enters]
FiniteWord = word:Word &{ return words.FINITE_VERBS.has(word) || options.lexicon.isThirdPerson(word); } // > enters

A = "a " / "an "
And = ", and " / "and " / ", "
Or = ", or " / "or " / ", "
Afterwards = ", then " / ", and then " / "and then " / "then "
Then = Afterwards / And

Mana "mana" = symbols:("{" @$ManaSymbol "}")+ " " { return symbols.map((symbol) => symbol.toUpperCase()); } // > {g}
ManaSymbol = [wubrg2c] "/" [wubrg] "/p"? / [wubrg] "/p" / [0-9]|1..2| / [wubrgcxs] // > 2/b // > b/p // > 1 // > x
Energy "mana" = symbols:"{e}"+ " " { return symbols.length; } // > {e}{e}

Colors
  = "colorless " { return []; }
  / "all colors " { return [...words.COLORS.values()]; }
  / Color|1..5, And| // > red

// "+2/-X" and "3/3".
Boost "boost" = @Signed "/" @Signed " " // > +1/+1
Signed = "+" @Figure / "-" figure:Figure { return b.times(-1, figure); } // > +1 // > -2
Size "size" = @Figure "/" @Figure " " // > 2/2
Figure = digits:$[0-9]|1..6| { return Number(digits); } / "x" { return b.x(); } / "y" { return b.y(); } // > 1

CounterKind "counter"
  = @$([+-] [0-9] "/" [+-] [0-9]) " " // > +1/+1
  / @$("first strike" / "double strike") " " // > first strike
  / word:$[a-z]+ " " &"counter" !{ return words.NOT_PLAIN_COUNTERS.has(word) || words.NUMBERS.has(word) || isMisspelt(word); }
    { return word; } // > charge [counter]

// Any kind of counter when the result is null.
Counters = @CounterKind? "counter" S // > counter

// "Enters the battlefield" arrives as "enters". These words are here so that they are offered, and their misspellings mended.
Battlefield = "the battlefield "
