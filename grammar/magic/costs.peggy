// What is paid.

Costs = costs:Cost|1..6, (", " / "and " / &"{t}")| { return b.allCosts(costs); } // > {2} , {t}

// After symbols, which are always paid, an "or" can join only the last two costs.
ActivationCosts
  = first:Costs more:(": " @Costs &": ")? &": " { return more ? b.allCosts([first, more]) : first; } // > {t} [:]
  / symbols:(&"{" @Cost ", ")* first:RangedCost "or " second:RangedCost { return b.allCosts([...symbols, b.eitherCost([first, second])]); } // > {t} or {g}

RangedCost = cost:Cost { return [range(), b.allCosts([cost])]; }

CostChoice
  = options:(costs:Costs { return [range(), costs, text().includes(', ')]; })|1..3, "or "| { return options.length === 1 ? options[0][1] : b.eitherCost(options); } // > {t}

Cost
  = "{t} " { return b.symbolCost('tap'); }
  / "{q} " { return b.symbolCost('untap'); }
  / mana:Mana { return b.manaCost(mana); }
  / &Energy @Paid // > {e}{e}
  / "pay " @Payment // > pay {2}
  / "exile it from your graveyard " { return b.stepCost(b.clause(range(), b.exile(b.namedSelfFrom('graveyard'), null))); }
  / "waterbend " mana:Mana { return b.helped(b.manaCost(mana)); } // > waterbend {2}
  / amount:Loyalty &": " { return b.amountCost('loyalty', amount); } // > +1 [:]
  / "tap any number of other creatures you control with total power " power:Number "or more " { return b.crewCost(power); } // > tap any number of other creatures you control with total power 3 or more
  / !ThirdPerson !("gain " / "draw ") steps:Verb { return b.stepCost(b.clause(range(), steps)); } // > sacrifice a creature

Loyalty "loyalty" = "[ "? @(@Signed " " / "0 " { return 0; }) "] "? // > +1

// What follows "pay". A keyword's text puts its COST in square brackets, where any cost can stand.
Payment
  = "[ " @CostChoice "] " !"for each " // > [ {t} ]
  / "[ " costs:Costs "] " each:ForEach { return b.repeated(costs, each); } // > [ {t} ] for each creature
  / first:RangedPaid "or " second:RangedPaid { return b.eitherCost([first, second]); } // > {r} or {g}
  / parts:Paid|1..2, "and "| { return b.allCosts(parts); } // > {2}

RangedPaid = cost:Paid { return [range(), b.allCosts([cost])]; }

// "By discarding two cards".
Doing
  = "paying " @Payment // > paying its mana cost
  / steps:(verb:("discarding" / "sacrificing" / "exiling") " " what:Objects { return b.givingUp(verb, what); })
    { return b.stepCost(b.clause(range(), steps)); } // > discarding ~

Paid
  = mana:Mana "plus an additional " more:Mana each:ForEach { return [b.manaCost(mana, null), b.manaCost(more, each)]; } // > {2} plus an additional {g} for each creature
  / "mana " amount:EqualTo { return b.manaCost(['1'], amount); } // > mana equal to its power
  / mana:Mana each:ForEach? { return b.manaCost(mana, each); } // > {2}
  / count:Energy { return b.amountCost('energy', count); }
  / life:Life { return b.amountCost('life', b.times(life[0], life[1] ?? null)); }
  / !A count:Count "{e} " { return b.amountCost('energy', count); } // > that many {e}
  / "its mana cost " { return b.printedCost(); }
  / "~ 's mana cost " { return b.printedCost(b.self()); }
