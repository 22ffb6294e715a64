// A whole line of a card.

Line
  = @Keywords ". "? !. // > flying
  / keyword:PrintedKeyword ". " riders:(@Rider End)+ !. { return b.ridden(keyword, riders); } // > flying . activate only as a sorcery
  / numbers:Chapter|1..6, ", "| "- " ModeName? text:Text { return b.chapters(numbers, text); } // > ii - draw a card
  / keyword:("exhaust" / "boast" / "power-up" / "forecast") " - " abilities:Ability { return b.restrictedBy(keyword, abilities); } // > exhaust - draw a card
  / gate:("max speed " { return b.atMaxSpeed(b.you()); } / label:("solved " / "∞ ") { return b.marked(label === '∞ ' ? 'harnessed' : 'solved'); }) "- " abilities:Ability
    { return b.onlyWhile(gate, abilities); } // > max speed - ~ enters tapped .
  / "to solve - " test:Condition End { return b.toSolve(test); } // > to solve - you control a forest
  / "companion - " (!"starting deck " Word)* "starting deck " [^.]* End !. { return b.companion(); } // > companion - your starting deck
  / label:Label abilities:(Ability / &"equip " @Keywords ". "?) { return b.labelled(label, abilities); } // > 2 - draw a card
  / @Ability !. // > draw a card
  / &((!"[ " Word)* "[ ") .+ { return b.cleaved(); } // > destroy target [ tapped ] creature .

Label = words:LabelWords "- " { return b.label(words); } // > moonrise -

LabelWords "label"
  = !KeywordName !("choose " / "when " / "whenever " / "at " / "spree ") (!"- " [a-z0-9'!,~-]+ " ")|1..6| &"- "
    { return range(); } // > moonrise [-]

Ability
  = when:Trigger test:("if " @Condition ", ")? text:Text !. { return b.triggered(when, test, text); } // > when ~ enters , draw a card
  / first:Opening limits:TriggerLimit* second:(("and " / "or ") @Trigger / "or " &Tallied @DelayedEvent ", ") !"if " text:Text !.
    { return b.eitherTrigger(b.triggered(b.trigger([first], limits), null, text), b.triggered(second, null, text)); } // > when ~ dies during your turn or when ~ enters , draw a card .
  / "once " "during "? EachTurn ", " &("when " / "whenever ") abilities:Ability { return b.onceEachTurn(abilities); } // > once each turn , whenever ~ attacks , draw a card .
  / costs:ActivationCosts ": " text:Text { return b.activated(costs, text); } // > {t} : draw a card
  / "enchant " what:(players:TargetPlayers { return [null, players]; } / described:Description { return [described]; }) ". "?
    { return b.enchant(...what); } // > enchant creature
  / "as ~ enters , you may " costs:Cost ". if you don't , " ("it " / "~ ") "enters tapped " End
    { return b.plainLine(b.sentences([[range(), b.entersTappedUnless(b.allCosts([costs]))]])); } // > as ~ enters , you may pay {2} . if you don't , it enters tapped
  / "~ enters with your choice of " kinds:CounterChoice "on it " End { return b.asEnters(b.sentences([[range(), b.eitherCounter(kinds, b.self())]])); } // > ~ enters with your choice of flying , or +1/+1 counter on it
  / "~ escapes " changes:Entering End { return b.escapes(changes); } // > ~ escapes with a +1/+1 counter
  / offer:("you may exert ~ as it attacks " { return [range(), b.may(b.restate('exert', b.self()))]; } / "as ~ attacks , " @RangedSentence) End rest:(@RangedSentence End)*
    { return b.asAttacks(b.sentences([offer, ...rest])); } // > you may exert ~ as it attacks
  / &"if it 's neither " dawn:RangedSentence "as ~ enters " End { return b.asEnters(b.sentences([dawn])); } // > if it 's neither day nor night , it becomes day as ~ enters
  / "as ~ enters , " text:Sentences { return b.asEnters(text); } // > as ~ enters , draw a card
  / &"~ enters tapped " first:RangedSentence ". as it enters , " text:Sentences { return b.apart(b.plainLine(b.sentences([first])), b.asEnters(text)); } // > ~ enters tapped . as it enters , draw a card
  / @Casting End // > cast ~ only during your turn
  / @CastingKeyword End // > cast ~ only from your graveyard , then exile it
  / text:Text { return b.plainLine(text); }
