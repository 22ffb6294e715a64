// A whole line of a card.

Line
  = @Keywords ". "? !.
  / keyword:PrintedKeyword ". " riders:(@Rider End)+ !. { return b.ridden(keyword, riders); }
  / numbers:Chapter|1..6, ", "| "- " ModeName? text:Text { return b.chapters(numbers, text); }
  / keyword:("exhaust" / "boast" / "power-up" / "forecast") " - " abilities:Ability { return b.restrictedBy(keyword, abilities); }
  / gate:("max speed " { return b.atMaxSpeed(b.you()); } / "solved " { return b.marked('solved'); }) "- " abilities:Ability
    { return b.onlyWhile(gate, abilities); }
  / "to solve - " test:Condition End { return b.toSolve(test); }
  / "companion - " (!"starting deck " Word)* "starting deck " [^.]* End !. { return b.beforeGame(); }
  / label:Label abilities:Ability { return b.labelled(label, abilities); }
  / Ability

Label = words:LabelWords "- " { return b.label(words); }

LabelWords "label"
  = !KeywordName !("choose " / "when " / "whenever " / "at " / "spree ") (!"- " [a-z0-9'!,~-]+ " ")|1..6| &"- "
    { return range(); }

Ability
  = when:Trigger test:("if " @Condition ", ")? text:Text !. { return b.triggered(when, test, text); }
  / "once " "during "? EachTurn ", " &("when " / "whenever ") abilities:Ability { return b.onceEachTurn(abilities); }
  / costs:ActivationCosts ": " text:Text { return b.activated(costs, text); }
  / "enchant " what:(players:TargetPlayers { return [null, players]; } / described:Description { return [described]; }) ". "?
    { return b.enchant(...what); }
  / "as ~ enters , you may " costs:Cost ". if you don't , " ("it " / "~ ") "enters tapped " End
    { return b.plainLine(b.sentences([[range(), b.entersTappedUnless(b.allCosts([costs]))]])); }
  / "~ enters with your choice of " kinds:CounterChoice "on it " End { return b.asEnters(b.sentences([[range(), b.eitherCounter(kinds, b.self())]])); }
  / "~ escapes " changes:Entering End { return b.escapes(changes); }
  / offer:("you may exert ~ as it attacks " { return [range(), b.may(b.restate('exert', b.self()))]; }) End rest:(@RangedSentence End)*
    { return b.asAttacks(b.sentences([offer, ...rest])); }
  / &"if it 's neither " dawn:RangedSentence "as ~ enters " End { return b.asEnters(b.sentences([dawn])); }
  / "as ~ enters , " text:Sentences { return b.asEnters(text); }
  / @Casting End
  / @SpecialCasting End
  / text:Text { return b.plainLine(text); }

Casting
  = "as an additional cost to cast ~ , " may:"you may "? costs:CostChoice again:"any number of times "? less:(". " @Discount)?
    { return b.additionalCost(may, costs, again, less); }
  / test:("if " @Condition ", ")? "you may " costs:CostChoice "rather than pay ~ 's mana cost " later:("if " @Condition)?
    !{ return test && later; } { return b.alternativeCost(test ?? later, costs, null, null); }
  / test:("if " @Condition ", ")? "you may cast ~ without paying its mana cost " { return b.alternativeCost(test, [], null, null); }
  / test:("if " @Condition ", ")? "you may cast ~ " from:CastFrom? flash:AsInstant? "by paying " costs:Payment
    "rather than paying its mana cost "? less:("reduced by " @Amount)? exile:", then exile it "?
    { return b.alternativeCost(test, costs, from, exile, flash, less); }
  / "you may cast ~ " from:CastFrom "by " costs:Doing|1..3, And| ("in addition to paying its other costs " / "as an additional cost to cast it ")
    { return b.alternativeCost(null, b.allCosts([b.printedCost(), ...costs]), from, null); }
  / "you may cast ~ as though it had flash if you pay " mana:Mana "more to cast it "
    { return b.alternativeCost(null, b.allCosts([b.printedCost(), b.manaCost(mana)]), null, null, true); }
  / "you can't choose " A described:Description "as ~ 's target as you cast it " { return b.castNotAt(described); }
  / "x can't be 0 " { return b.castOnlyIf([b.compared({ amount: 'x' }, ['>=', 1])]); }
  / "you may cast ~ face down " hidden:("with " @GivenKeyword)? "and turn it face up " counter:"with a +1/+1 counter on it "? "by paying "
    costs:Payment { return b.morph(hidden, counter, costs); }
  / BeforeGame { return b.beforeGame(); }
  / "cast ~ " tests:("only " @("if " @Condition / During))|1..2, And| { return b.castOnlyIf(tests); }

// What an additional cost takes off the generic mana.
Discount
  = "~ costs {" less:$[1-9] "} less to cast " each:ForEach { return b.times(Number(less), each); }
  / "if you do , reduce ~ 's " "mana "? "cost by " @Amount

AsInstant = "as though it had flash " / "any time you could cast an instant "

BeforeGame
  = "if ~ is in your opening hand , you may begin the game with it on the battlefield "
  / "~ can be your commander "
  / "remove ~ from your deck before playing if you're not playing for ante "
  / "a deck can have any number of cards named ~ "

Costs = costs:Cost|1..6, (", " / "and " / &"{t}")| { return b.allCosts(costs); }

// After symbols, which are always paid, an "or" can join only the last two costs.
ActivationCosts
  = @Costs &": "
  / symbols:(&"{" @Cost ", ")* first:RangedCost "or " second:RangedCost { return b.allCosts([...symbols, b.eitherCost([first, second])]); }

RangedCost = cost:Cost { return [range(), b.allCosts([cost])]; }

CostChoice
  = options:(costs:Costs { return [range(), costs]; })|1..3, "or "| { return options.length === 1 ? options[0][1] : b.eitherCost(options); }

Cost
  = "{t} " { return b.symbolCost('tap'); }
  / "{q} " { return b.symbolCost('untap'); }
  / mana:Mana { return b.manaCost(mana); }
  / count:Energy { return b.amountCost('energy', count); }
  / "pay " @Payment
  / "exile it from your graveyard " { return b.stepCost(b.clause(range(), b.exile(b.namedSelfFrom('graveyard'), null))); }
  / "waterbend " mana:Mana { return b.helped(b.manaCost(mana)); }
  / amount:Loyalty &": " { return b.amountCost('loyalty', amount); }
  / "tap any number of other creatures you control with total power " power:Number "or more " { return b.crewCost(power); }
  / !ThirdPerson !("gain " / "draw ") steps:Verb { return b.stepCost(b.clause(range(), steps)); }

Loyalty "loyalty" = "[ "? @(@Signed " " / "0 " { return 0; }) "] "?

// What follows "pay". A keyword's text puts its COST in square brackets, where any cost can stand.
Payment
  = "[ " @CostChoice "] " !"for each "
  / "[ " costs:Costs "] " each:ForEach { return b.repeated(costs, each); }
  / first:RangedPaid "or " second:RangedPaid { return b.eitherCost([first, second]); }
  / parts:Paid|1..2, "and "| { return b.allCosts(parts); }

RangedPaid = cost:Paid { return [range(), b.allCosts([cost])]; }

// "By discarding two cards".
Doing
  = "paying " @Payment
  / steps:(verb:("discarding" / "sacrificing" / "exiling") " " what:Objects { return b.givingUp(verb, what); })
    { return b.stepCost(b.clause(range(), steps)); }

Paid
  = mana:Mana "plus an additional " more:Mana each:ForEach { return [b.manaCost(mana, null), b.manaCost(more, each)]; }
  / "mana " amount:EqualTo { return b.manaCost(['1'], amount); }
  / mana:Mana each:ForEach? { return b.manaCost(mana, each); }
  / count:Energy { return b.amountCost('energy', count); }
  / life:Life { return b.amountCost('life', b.times(life[0], life[1] ?? null)); }
  / !A count:Count "{e} " { return b.amountCost('energy', count); }
  / "its mana cost " { return b.printedCost(); }
  / "~ 's mana cost " { return b.printedCost(b.self()); }
