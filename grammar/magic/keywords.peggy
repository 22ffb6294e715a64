// Keyword abilities, printed and given. Most are data: see server/src/magic/reader/vocabulary/keywords.ts.

Keywords = lists:PrintedKeyword|1..12, (", " / "; " / ". ")| { return b.allAbilities(lists); } // > flying

PrintedKeyword = abilities:(Parameterised / use:KeywordUse x:WhereX? { return b.keyword(use, true, x); }) { return b.at(range(), abilities); } // > mobilize x , where x is its power
GivenKeyword = abilities:(Parameterised / use:KeywordUse { return b.keyword(use, false); }) { return b.at(range(), abilities); }

// Those that the engine knows directly, with something after the name.
Parameterised
  = "protection from " qualities:Shields { return b.shielded('protection', qualities); } // > protection from red
  / "hexproof from " qualities:Shields { return b.shielded('hexproof-from', qualities); } // > hexproof from each color
  / "bands with other " kind:Description { return b.bandsWith(kind); } // > bands with other creatures
  / "prototype " cost:Mana "- " power:$[0-9]+ "/" toughness:$[0-9]+ " " { return b.prototyped(cost, Number(power), Number(toughness)); } // > prototype {1}{g} - 2/2
  / kind:Noun "offering " { return b.offering(kind); } // > elf offering
  / "kicker " first:Mana "and/or " second:Mana { return b.twoKickers(first, second); } // > kicker {r} and/or {g}
  / "toxic " count:Digits { return b.toxic(count); } // > toxic 1
  / "partner with " name:((!". " Word)+ { return range(); }) { return b.partnerWith(name); } // > partner with mana

Shields = (test:Shield { return [text(), test]; })|1..5, (And "from ")| // > red

Shield
  = ("all colors " / "each color ") { return b.anyColor(); }
  / "everything " { return b.everything(); }
  / "the chosen color " { return b.byChoice(b.ofChosen('color')); }
  / "that color " { return b.ofThat('color'); }
  / "each of your opponents " { return b.controlledBy({ is: 'opponent' }); }
  / "mana value " bound:Bound { return b.withStat('mana-value', bound); } // > mana value x
  / kinds:Kinds qualifiers:(&("of " / "that " / "with ") @Qualifier)+ { return b.sourceTest(b.description(kinds, qualifiers)); } // > tokens with flying
  / group:Group { return b.termTest(group); }

// A keyword's name alone, as in "creatures with flying".
KeywordName "keyword" = &KeywordStart &{ return (found = options.lookUp('name', offset())); } .|{ return found.end - offset() - 1; }| " " { return found.name; } // > flying

// What follows "has", "gains" or a token's "with".
Granted
  = lists:(@(QuotedWithComma "and "? / Given And) &Given)|0..7| last:Given { return b.allAbilities([...lists.map(([first]) => first), last]); } // > flying and haste
Given = GivenKeyword / Quoted
// The comma of a list stands inside the quotes.
QuotedWithComma = '" ' words:QuotedWords ', " ' { return b.quoted(words); } // > " {t} : draw a card , "

Quoted
  = '" ' words:QuotedWords ", "? '" ' { return b.quoted(words); } // > " {t} : draw a card . "
  / "' " words:((!"' " Word)+ { return range(); }) "' " { return b.quoted(words); } // > ' with '
QuotedWords "word" = (!(", "? '" ') [^ ]+ " ")+ { return range(); } // > draw a card
