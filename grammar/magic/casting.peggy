// How, and for what, the card itself is cast.

Casting
  = "as an additional cost to cast ~ , " may:"you may "? costs:CostChoice again:"any number of times "? less:(". " @Discount)?
    { return b.additionalCost(may, costs, again, less); } // > as an additional cost to cast ~ , sacrifice a creature
  / test:("if " @Condition ", ")? costs:("you may " @CostChoice RatherThan / RatherThan ", you may " @CostChoice) later:("if " @Condition)?
    !{ return test && later; } { return b.alternativeCost(test ?? later, costs, null, null); } // > you may pay {r} rather than pay ~ 's mana cost
  / test:("if " @Condition ", ")? "you may cast ~ without paying its mana cost " { return b.alternativeCost(test, [], null, null); } // > you may cast ~ without paying its mana cost
  / test:("if " @Condition ", ")? "you may cast ~ " from:CastFrom? flash:AsInstant? "by " costs:(@Doing|2..3, And| &"rather than " / "paying " @Payment !(And Doing) !"in addition ")
    "rather than paying its mana cost "? less:("reduced by " @Amount)? exile:", then exile it "?
    { return b.alternativeCost(test, b.allCosts(costs), from, exile, flash, less); } // > you may cast ~ by paying 3 life
  / "you may cast ~ " from:CastFrom "by " costs:Doing|1..3, And| ("in addition to paying its other costs " / "as an additional cost to cast it ")
    { return b.alternativeCost(null, b.allCosts([b.printedCost(), ...costs]), from, null); } // > you may cast ~ from your graveyard by discarding ~ as an additional cost to cast it
  / "you may cast ~ as though it had flash if you pay " mana:Mana "more to cast it "
    { return b.alternativeCost(null, b.allCosts([b.printedCost(), b.manaCost(mana)]), null, null, true); } // > you may cast ~ as though it had flash if you pay {2} more to cast it
  / "you may cast ~ as though it had flash . if you cast it any time a sorcery couldn't have been cast , "
    "the controller of the permanent it becomes sacrifices it " when:Later { return b.rushed(when); } // > you may cast ~ as though it had flash . if you cast it any time a sorcery couldn't have been cast , the controller of the permanent it becomes sacrifices it at end of combat
  / "you can't choose " A described:Description "as ~ 's target as you cast it " { return b.castNotAt(described); } // > you can't choose a creature as ~ 's target as you cast it
  / "you may cast ~ face down " hidden:("with " @GivenKeyword)? "and turn it face up " counter:"with a +1/+1 counter on it "? "by paying "
    costs:Payment { return b.morph(hidden, counter, costs); } // > you may cast ~ face down and turn it face up by paying 3 life
  / BeforeGame { return b.beforeGame(); }
  / tests:(("you may " / "you can ")? "cast ~ " @("only " @("if " @Condition / During))|1..2, And| / "you can't cast ~ unless " @Condition|1|) { return b.castOnlyIf(tests); } // > cast ~ only during your turn

// What an additional cost takes off the generic mana.
Discount
  = "~ costs {" less:$[1-9] "} less to cast " each:ForEach { return b.times(Number(less), each); } // > ~ costs {1} less to cast for each creature
  / "if you do , reduce ~ 's " "mana "? "cost by " @Amount // > if you do , reduce ~ 's mana cost by one

RatherThan = "rather than " "pay "? "~ 's mana cost " // > rather than pay ~ 's mana cost

AsInstant = "as though it had flash " / "any time you could cast an instant "

BeforeGame
  = "if ~ is in your opening hand , you may begin the game with " ("it " / "him " / "her ") "on the battlefield " // > if ~ is in your opening hand , you may begin the game with it on the battlefield
  / "~ can be your commander "
  / "you can't enter this dungeon unless you \" venture into undercity " ". "? '" ' // > you can't enter this dungeon unless you " venture into undercity "
  / "remove ~ from your deck before playing if you're not playing for ante "
  / "a deck can have " ("any number of " / "up to " Number) "cards named ~ " // > a deck can have any number of cards named ~

// What the keywords that set a card aside, or cast it as something else, stand for.
CastingKeyword
  = "you may suspend ~ with " count:Number "time counters by paying " costs:Payment { return b.suspend(count, costs); } // > you may suspend ~ with three time counters by paying 2 life
  / "you may foretell ~ and cast it on a later turn by paying " costs:Payment { return b.foretell(costs); } // > you may foretell ~ and cast it on a later turn by paying 3 life
  / "you may plot ~ by paying " costs:Payment { return b.plot(costs); } // > you may plot ~ by paying 3 life
  / "you may cast ~ " as:("as an " @"aura" / @"mutating") " by paying " costs:Payment { return b.castAs(as, 'hand', costs); } // > you may cast ~ as an aura by paying 3 life
  / "you may cast ~ transformed " from:CastFrom? "by paying " costs:Payment { return b.castAs('transformed', from ?? 'hand', costs); } // > you may cast ~ transformed from your graveyard by paying 3 life
  / "cast ~ only from your graveyard , then exile it " { return b.onlyFromGraveyard(); }
  / "you may splice ~ onto " spells:Description "by paying " costs:Payment { return b.splice(spells, costs); } // > you may splice ~ onto creature by paying 3 life
  / "you may cast both halves of ~ from your hand " { return b.fuse(); }
