// How, and for what, the card itself is cast.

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
  / "you may cast ~ as though it had flash . if you cast it any time a sorcery couldn't have been cast , "
    "the controller of the permanent it becomes sacrifices it " when:Later { return b.rushed(when); }
  / "you can't choose " A described:Description "as ~ 's target as you cast it " { return b.castNotAt(described); }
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
  = "if ~ is in your opening hand , you may begin the game with " ("it " / "him " / "her ") "on the battlefield "
  / "~ can be your commander "
  / "you can't enter this dungeon unless you \" venture into undercity " ". "? '" '
  / "remove ~ from your deck before playing if you're not playing for ante "
  / "a deck can have " ("any number of " / "up to " Number) "cards named ~ "

// What the keywords that set a card aside, or cast it as something else, stand for.
CastingKeyword
  = "you may suspend ~ with " count:Number "time counters by paying " costs:Payment { return b.suspend(count, costs); }
  / "you may foretell ~ and cast it on a later turn by paying " costs:Payment { return b.foretell(costs); }
  / "you may plot ~ by paying " costs:Payment { return b.plot(costs); }
  / "you may cast ~ " as:("as an " @"aura" / @"mutating") " by paying " costs:Payment { return b.castAs(as, 'hand', costs); }
  / "you may cast ~ transformed from your graveyard by paying " costs:Payment { return b.castAs('transformed', 'graveyard', costs); }
  / "cast ~ only from your graveyard , then exile it " { return b.onlyFromGraveyard(); }
  / "you may splice ~ onto " spells:Description "by paying " costs:Payment { return b.splice(spells, costs); }
  / "you may cast both halves of ~ from your hand " { return b.fuse(); }
