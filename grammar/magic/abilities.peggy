// A whole line of a card.

Line
  = @Keywords ". "? !.
  / keyword:PrintedKeyword ". " riders:(@Rider End)+ !. { return b.ridden(keyword, riders); }
  / numbers:Chapter|1..6, ", "| "- " ModeName? text:Text { return b.chapters(numbers, text); }
  / keyword:("exhaust" / "boast" / "power-up" / "forecast") " - " abilities:Ability { return b.restrictedBy(keyword, abilities); }
  / gate:("max speed " { return b.atMaxSpeed(b.you()); } / "solved " { return b.marked('solved'); }) "- " abilities:Ability
    { return b.onlyWhile(gate, abilities); }
  / "to solve - " test:Condition End { return b.toSolve(test); }
  / "companion - " (!"starting deck " Word)* "starting deck " [^.]* End !. { return b.companion(); }
  / label:Label abilities:(Ability / &"equip " @Keywords ". "?) { return b.labelled(label, abilities); }
  / @Ability !.
  / &((!"[ " Word)* "[ ") .+ { return b.cleaved(); }

Label = words:LabelWords "- " { return b.label(words); }

LabelWords "label"
  = !KeywordName !("choose " / "when " / "whenever " / "at " / "spree ") (!"- " [a-z0-9'!,~-]+ " ")|1..6| &"- "
    { return range(); }

Ability
  = when:Trigger test:("if " @Condition ", ")? text:Text !. { return b.triggered(when, test, text); }
  / first:Opening limits:TriggerLimit+ ("and " / "or ") second:Trigger text:Text !.
    { return b.eitherTrigger(b.triggered(b.trigger([first], limits), null, text), b.triggered(second, null, text)); }
  / "once " "during "? EachTurn ", " &("when " / "whenever ") abilities:Ability { return b.onceEachTurn(abilities); }
  / costs:ActivationCosts ": " text:Text { return b.activated(costs, text); }
  / "enchant " what:(players:TargetPlayers { return [null, players]; } / described:Description { return [described]; }) ". "?
    { return b.enchant(...what); }
  / "as ~ enters , you may " costs:Cost ". if you don't , " ("it " / "~ ") "enters tapped " End
    { return b.plainLine(b.sentences([[range(), b.entersTappedUnless(b.allCosts([costs]))]])); }
  / "~ enters with your choice of " kinds:CounterChoice "on it " End { return b.asEnters(b.sentences([[range(), b.eitherCounter(kinds, b.self())]])); }
  / "~ escapes " changes:Entering End { return b.escapes(changes); }
  / offer:("you may exert ~ as it attacks " { return [range(), b.may(b.restate('exert', b.self()))]; } / "as ~ attacks , " @RangedSentence) End rest:(@RangedSentence End)*
    { return b.asAttacks(b.sentences([offer, ...rest])); }
  / &"if it 's neither " dawn:RangedSentence "as ~ enters " End { return b.asEnters(b.sentences([dawn])); }
  / "as ~ enters , " text:Sentences { return b.asEnters(text); }
  / &"~ enters tapped " first:RangedSentence ". as it enters , " text:Sentences { return b.apart(b.plainLine(b.sentences([first])), b.asEnters(text)); }
  / @Casting End
  / @CastingKeyword End
  / text:Text { return b.plainLine(text); }
