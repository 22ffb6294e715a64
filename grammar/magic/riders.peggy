// Sentences that change an earlier one, or the ability as a whole.

Rider
  = "if " ("that " / "this ") "mana is spent " ("on " / "to cast ") A spells:Description ", " ("it " / "that " Noun) change:Change duration:Duration?
    { return b.manaBonus(spells, change, duration); } // > if that mana is spent on a creature , it gets +1/+1
  / "when " ("that " / "this ") "mana is spent to cast " A spells:Description ", " steps:Statement { return b.manaTrigger(spells, steps); } // > when that mana is spent to cast a spell , draw a card
  / "do this only once each turn " { return b.offeredOnce(); }
  / "this effect reduces only the amount of colored mana you pay " { return b.colorsOnly(); }
  / "x can't be 0 " { return b.rider([b.flagged('someX')]); }
  / "this effect doesn't remove ~ " { return b.sparing(); }
  / "this effect can't reduce the " "amount of "? "mana " ("in that cost " / "an ability costs to activate ") "to less than one " "mana "? { return b.floored(); } // > this effect can't reduce the mana in that cost to less than one
  / "until end of " lasts:("turn" / "combat") " , you don't lose this mana as steps and phases end " { return b.manaLasts(lasts); } // > until end of turn , you don't lose this mana as steps and phases end
  / "excess damage is dealt to that creature 's controller instead " { return b.spills(); }
  / ("if damage is prevented this way , " / &((!". " !"damage prevented this way " Word)* "damage prevented this way ")) !("if " / "prevent ") steps:Statement
    { return b.ifPrevented(steps); } // > if damage is prevented this way , draw a card
  / ThisWay "pay life equal to " ("its " / "that spell 's ") "mana value rather than " ("pay " / "paying ") "its mana cost " { return b.furtherTerms(b.lifeForMana()); } // > if you cast a spell this way , pay life equal to its mana value rather than paying its mana cost
  / ThisWay "you may cast it as though it had flash " { return b.furtherTerms(b.term('flash', true)); } // > if you cast a spell this way , you may cast it as though it had flash
  / (ThisWay ("it " / "that " Noun) / (A / "each ") "spell cast this way ") change:Change { return b.castSo(change); } // > a spell cast this way can't be blocked
  / ThisWay? terms:ManaTerm { return b.furtherTerms(terms); } // > mana of any type can be spent to cast it
  / "you may look at " ("it " / "that card " / "them " / "those cards ") "for as long as " ("it remains " / "they remain ") "exiled " &End { return []; } // > you may look at it for as long as it remains exiled
  / "this ability " ("can't be countered except by spells and abilities " / "still resolves if its target becomes illegal ")
    { return b.neverFizzles(); } // > this ability still resolves if its target becomes illegal
  / who:("any player " { return 'anyPlayer'; } / "only your opponents " { return 'opponentsOnly'; }) "may activate this ability " riders:(("but " / "and ") "only " @Restriction)*
    { return b.rider([b.flagged(who), ...riders]); } // > any player may activate this ability
  / ("it " / "they " / "that creature " / "the creature " / "those creatures " / A Noun "destroyed this way " / Noun "destroyed this way ")
    "can't be regenerated " &End { return b.noRegeneration(); } // > they can't be regenerated
  / ("it " / "he " / "she " / "they're still " { return true; }) (StillA / Noun) &End { return b.keepsTypes(); } // > it 's still a card
  / ("it has " / "they have " / "the token has " / "those tokens have ") &((!". " !'" ' Word)* '" ') abilities:Granted &End { return b.tokenHas(abilities); } // > it has " {t} : draw a card . " [.]
  / ("if " Doer ("do " / "does ") ", ")? Doer "may " NewTargets { return b.newTargets(); } // > you may choose new targets for the copy
  / "if that spell is countered this way , " to:CounteredInto "instead of " ("putting it into its owner 's " / "into that player 's ")
    "graveyard " { return b.counteredInto(to); } // > if that spell is countered this way , exile it instead of into that player 's graveyard
  / ("activate " "this ability "? / ("use " / "play ") "this ability ") riders:("only " @Restriction)|1..3, And| { return b.rider(riders); } // > activate only as a sorcery
  / "you can't activate this ability " test:(("if " / "while ") @Condition / During) { return b.rider([b.onlyIf(b.untrue(test))]); } // > you can't activate this ability during combat
  / "activate " "this ability "? ("no more than " / "up to ") times:Times EachTurn { return b.rider([b.limited(times, 'turn')]); } // > activate no more than twice each turn
  / "this ability costs " mana:Mana "less " "to activate "? x:WhereX? times:(ForEach / test:("if " @Condition / During) { return b.whether(test); })? &{ return (x === null) !== (times === null); }
    { return b.discounted(mana, x ?? times, x !== null); } // > this ability costs {2} less to activate for each creature
  / "you may "? ("spend " / "use ") ("this " / "that ") "mana only " uses:ManaUse|1..2, "or " / "and "| safe:", and that spell can't be countered "?
    { return safe ? [b.spentOnly(uses), b.manaBonus(null, b.rule('cant-be-countered'), null)] : b.spentOnly(uses); } // > spend this mana only to cast creature
  / "this mana can't be spent to cast " ("a nonartifact spell " / "nonartifact spells ") { return b.notOnNonartifacts(); } // > this mana can't be spent to cast a nonartifact spell
  / ("the token enters " / "the tokens enter " / "those tokens enter " / ("it enters " / "they enter ") &"tapped and ") arrival:Tapped { return b.enteredSo(arrival); } // > the token enters tapped
  
  / "this ability " ("triggers only " / "only triggers ") "once " EachTurn { return b.rider([b.flagged('oncePerTurn')]); } // > this ability triggers only once each turn

ManaUse
  = "to "? "cast " A? spells:Description|1..2, "or " A| { return b.spentOn('spells', b.eitherCard(spells)); } // > cast a spell
  / "to "? "activate " ("abilities " / "an ability ") sources:("of " A? @Description)? { return b.spentOn('abilities', sources); } // > activate abilities

NewTargets = "choose " ("new targets " / "a new target ") ("for " ("the copy " / "that copy " / "the copies ") / &End) // > choose new targets for the copy

CounteredInto
  = "exile it " { return 'banished'; }
  / "put it into its owner 's hand " { return 'hand'; }
  / "put it on top of its owner 's library " { return 'deck'; }

Restriction
  = ("as a sorcery " / "at sorcery speed " / "any time you could cast a sorcery ") { return b.flagged('sorcerySpeed'); }
  / "as an instant " { return b.flagged('instantSpeed'); }
  / times:Times EachTurn { return b.limited(times, 'turn'); } // > once each turn
  / "once " { return b.limited(1, 'object'); }
  / test:(("if " / "while ") @Condition / During) { return b.onlyIf(test); } // > during your turn

EachTurn = ("each " / "per " / "a ") "turn " // > each turn

Times = "once " { return 1; } / "twice " { return 2; } / @Number "times " // > three times

ThisWay = "if you cast a spell this way , "
