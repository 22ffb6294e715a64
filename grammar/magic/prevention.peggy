// Replacement effects with steps of their own, and those on draws, tokens and triggers.

Interception
  = steps:Prevention to:Diverted { return b.diverted(steps, to); }
  / "the next time " damage:WouldBeDealt ", " to:("that damage " @Diverted / "it deals that damage to " @(TargetObject / &"you " @Holder) "instead ")
    { return b.diverted(b.prevent(...damage, null, false, true), to); }
  / "the next time " source:ChosenSource "would deal " combat:DamageKind parts:DamageWords+ ", that damage " to:Diverted
    { return b.diverted(b.preventFromChosen(source, combat, parts, null, true), to); }
  / "if " damage:WouldBeDealt test:("while " @Condition)? ", prevent that damage " ("and " / ". ") also:AllThatFollows
    { return b.preventAnd(b.prevent(...damage, null, false), test, also); }
  / "if " combat:DamageKind "would be dealt " parts:DamageWords+ ", " !"prevent " also:Clauses "instead "
    { return b.preventAnd(b.prevent(combat, parts, null, false), null, also, true); }
  / results:DieResults rows:RangedSentence|1..5, ". " !DieResults| { return b.dieRow(...results, b.sentences(rows)); }
  / what:Object ("gain" S / "has " / "have ") keyword:CastingWay duration:Duration? ". the " again:CastingWay "cost is equal to "
    ("its " / ("that " / "the ") "card 's ") "mana cost " more:("plus " @Costs)? &{ return keyword === again; }
    { return b.givenCost(what, keyword, duration, more); }
  / "if " cause:TriggerCause "causes a triggered ability of " what:Party "to trigger " OnceMore { return b.triggersAgain(what, cause); }
  / "if " ("a triggered ability " / "an ability ") "of " what:Party "triggers " OnceMore { return b.triggersAgain(what, null); }
  / "if " only:WouldCreate ", " ("it creates " / "you "? "create " / "instead create ")? "twice that many of those tokens " "are created "? "instead "?
    { return b.alterTokens(only, b.thatTimes(2), null); }
  / "if " only:WouldCreate ", " ("it creates " / "instead " "you "? "create " / "create ")? kept:(("those " / "that many ") "tokens plus ")?
    each:("that many " / &{ return kept; } @A) "additional "? made:TokenKind "are created "? "instead "? &End
    { return b.alterTokens(only, b.thatTimes(kept ? 1 : 0), made, each === 'that many '); }
  / "the next time you would draw a card this turn , " steps:Clauses "instead " { return b.replaceNextDraw(steps); }
  / "if " who:Player "would draw a card " extra:ExtraDraws? test:("while " @DrawCondition)? ", " instead:DrawInstead
    { return b.replaceDraw(who, extra, test, ...instead); }

WouldCreate
  = "you would create one or more " @Description
  / "an effect would create one or more " @Description "under your control "
  / "one or more " @Description "would be created under your control "

// Whether it is combat damage, and who deals and takes it.
WouldBeDealt
  = @DamageKind "would be dealt " @DamageWords+
  / who:(&"you " @Holder / Object) "would be dealt " combat:DamageKind { return [combat, [b.damageWords('to', who)]]; }
  / source:Object "would deal " combat:DamageKind parts:DamageWords* { return [combat, [b.damageWords('by', source), ...parts]]; }

CastingWay = @("flashback" / "escape") " "

TriggerCause
  = who:Party "entering " Battlefield? { return b.ofObject(who, [b.enters(null, null)]); }
  / who:Party "dying " { return b.ofObject(who, [b.moves('field', 'graveyard')]); }

OnceMore = ", " ("that ability " / "it ") "triggers an additional time "

Diverted = "is dealt to " @(Definite / TargetObject / &("you " / "its controller ") @Holder) "instead "

AllThatFollows = list:RangedSentence|1..3, ". "| &(". "? !.) { return b.sentences(list); }

DrawCondition = "your library has no cards in it " { return b.emptyLibrary(); } / Condition

DrawInstead
  = ("skip " / "that player skips ") "that draw instead " { return [null, false]; }
  / "you may instead " steps:Clauses { return [steps, true]; }
  / "instead " !"you may " steps:Clauses { return [steps, false]; }
  / !"you may " steps:Clauses "instead " { return [steps, false]; }
