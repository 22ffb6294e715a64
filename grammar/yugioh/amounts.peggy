// Numbers, printed or worked out: "500", "half that monster's original ATK", "the number of cards in your hand x 300".

Amount
  = Fuel "a amount equal to " @Amount // > a amount equal to its level
  / part:("half " "of "? / "double " / "twice ") of:Amount { return typeof part === 'string' ? b.times(2, of) : b.half(of); } // > half your lp
  / factor:Number "x " of:Measure { return b.times(factor, of); } // > 1 x its level
  / of:Measure "- " less:Number { return b.arithmetic('sum', of, -less); } // > its level - 1
  / of:Measure "+ " more:Number !"x " { return b.arithmetic('sum', of, more); } // > its atk + 1
  / of:Measure factor:("x " @Number)? { return b.times(of, factor); } // > its level
  / Number

Measure
  = "the " end:Extreme name:StatName ("among " / "of ") of:(Measured / EveryPlaced) said:OnField? { return b.extremeOf(end, name, of, said); } // > the highest original atk of all monsters
  / "the " ("total " / "combined ")? name:StatName "the " verbs:DoneTo noun:ThatNoun "had " said:OnField { return b.statOf(name, b.that(noun.plural, noun.filter, verbs), said); } // > the atk the tributed monster had on the field
  / "the " "amount of "? "battle "? "damage " ("they took " / "your opponent took " / "it inflicted ") { return b.DAMAGE_DONE; } // > the damage they took
  / "the "? original:"original "? "atk or def " early:Whichever? "of " of:Measured onField:OnField? late:Whichever? &{ return early ?? late; }
    { return b.ofBothStats(early ?? late, original, of, onField); } // > original atk or def ( whichever is higher ) of the opponent's monster
  / of:Possessor original:"original "? "atk or def " onField:OnField? how:Whichever { return b.ofBothStats(how, original, of, onField); } // > its atk or def ( whichever is higher )
  / "the " ("total " / "combined ")? "number " "of "? @Counted // > the number of monsters
  / "the " total:("total " / "combined ")? "current "? name:StatName "of " of:(Measured / OneOf) onField:OnField? { return (total ? b.statOf : b.statOfEach)(name, of, onField); } // > the atk of all monsters
  / "the " ("total " / "combined ") "current "? name:StatName "of " of:EveryPlaced { return b.statOf(name, of); } // > the combined atk of monsters
  / of:Possessor total:("total " / "combined ")? "current "? name:StatName onField:OnField? { return total ? b.statOf(name, b.together(of), onField) : b.statOfEach(name, of, onField); } // > its level
  / "the " "total "? name:StatName of:(It / Pointer) "had " OnField { return b.statOf(name, of, true); } // > the atk it had on the field
  / ("the " "amount of "? "battle "? "damage " ("you took " / "taken " / "inflicted " / "you inflicted " / "you received ")
    / ("that " "battle "? / "the battle ") "damage " "you inflicted "?)
    { return b.DAMAGE_DONE; } // > that damage
  / ("the " ("amount of "? "lp " / "same "? "amount ") ("you "? ("paid " / "gained " / "lost ")) ThisWay?) { return b.outcome(['pay-lp', 'gain-lp', 'lose-lp']); } // > the lp gained
  / ("the result " / "the die result " / "the number rolled " / ("the declared " / "that ") ("level " / "number "))
    { return b.outcome(text().includes('result') || text().includes('rolled') ? ['die'] : text() === 'that number ' ? b.COUNTED : ['declare']); } // > the result
  / "the " ("amount of "? "atk lost " ThisWay? / "lost atk ") { return b.ATK_LOST; } // > the atk lost
  / "the difference " (("between " / "in ") "your lp and your opponent's " "lp "? / "between " ("both players' " / "your and your opponent's ") "lp "
    / "in " ("lp " / "lps ")) { return b.arithmetic('difference', b.lp('you'), b.lp('opponent')); } // > the difference in lp
  / side:WhoseOrTheir "current "? "lp " { return b.lp(side); } // > your lp
  / "the difference " !("between " / "in ") { return b.THE_DIFFERENCE; } // > the difference

Whichever = "( whichever is " how:HigherOrLower (", "? "but "? "your choice " ", "? "if tied ")? ") " { return how === '>' ? 'greater' : 'lesser'; } // > ( whichever is higher )

OnField = "while face-up "? "on the field " / "when it was on the field " / "in " ("the " / "your " / "their ") "gy " { return 'graveyard'; } // > on the field // > in your gy

Measured
  = Self
  / "the "? used:UsedMaterials { return used.filter.every(b.isMonsterKind) ? used.cards : b.every(b.all(b.among(used.cards), used.filter)); } // > materials used for its fusion summon
  / Pointer
  / YourMonster / word:("all " "the "? / "each ") filter:OwnedDescription
    { return b.measured(b.every(b.onField(filter)), word === 'each '); } / "the " !"the " @EveryPlaced // > all monsters // > the a opponent's monster

EveryPlaced = filter:OwnedDescription { return b.every(b.placed(filter)); }

// After "the number of" or "for each".
Counted
  = used:UsedMaterials { return b.numberAmong(used.cards, used.filter); }
  / MaterialWord of:(Self / It) "had " ("on the field " / "when it was banished ")? { return b.materialsHad(of); } // > material it had
  / holder:(MaterialWord @(("attached to " / "on " !"the field ") @Subject / @Subject "has " / Location) / "of "? @PossessorFilter MaterialWord)
    { return b.materialsOn(holder); } // > its materials
  / MaterialWord "detached " ThisWay? { return b.numberAmong(b.that(null, [], ['detach'])); } // > material detached
  / "of "? &("those " / "them ") cards:Pointer { return b.numberAmong(cards); } // > them
  / (AnyCounter "you "? "removed " / "removed " AnyCounter) { return b.outcome(['remove-counters']); } // > counter removed
  / counter:AnyCounter ("that " Was)? on:CounterHolder { return b.countersOn(counter, on); } // > counter on this card
  / ("different " / &(Quality Side Controls)) quality:Quality place:Location { return b.numberOf(b.all(place, [b.MONSTER]), quality); } // > different names from your gy
  / filter:BareDescription ("that " Was)? how:Passively "this turn " !Location &{ return !b.hasPlace(filter); } { return b.timesThisTurn(how(filter)); } // > monster destroyed this turn
  / ("different " / &(Quality "among ")) quality:AnyQuality ("among " / "of ") "the "? filter:OwnedDescription { return b.numberOf(filter, quality); } // > different attribute of monster
  / "the "? filter:BareDescription ("that "? "you " / "that " Was)? verbs:DoneTo journey:Journey { return b.numberAmong(b.that(null, [], verbs), b.all(filter, journey)); } // > monster destroyed
  / !"banished " verbs:DoneTo filter:BareDescription { return b.numberAmong(b.that(null, [], verbs), filter); } // > summoned card
  / "you "? verbs:DoneTo !Noun !Adjectives ThisWay? { return b.numberAmong(b.that(null, [], verbs)); } // > summoned
  / &(Side Controls) place:Location { return b.numberOf(place); } // > you control
  / first:BareDescription And &Name second:Description &{ return b.hasPlace(second); } { return b.numberOf(b.alternatives([first, second])); } // > "0" and "1" in your gy
  / "of "? filter:OwnedDescription
    distinct:("with " ("different " / "a different ") @Quality)? rest:Modifier*
    { return b.numberOf(b.all(filter, rest), distinct); } // > monster you control

// "Fusion Materials used for its Fusion Summon", "Dragon monsters used as material for this card"
UsedMaterials
  = filter:(Method? MaterialWord { return []; } / @BareDescription) ("that "? (Was / "you "))? of:UsedFor { return { cards: b.materialsOf(of), filter }; } // > materials used for its fusion summon

UsedFor
  = ("used " AsAnyMaterial? / "tributed " / "banished " / "sent to the gy " / "shuffled into the deck ") "for " @(@Possessor SummonVerb  / "the " SummonVerb "of " @(This / Pointer)) // > used for its fusion summon
  / "used as " @Possessor Method? MaterialWord // > used as its material
  / ("used " / "tributed ") "to " SummonVerb @(This / It) // > used to ritual summon this card

CounterHolder = &("on " ("the " / Whose) "field " / "you control " / "in your pendulum ") place:Location { return b.every(place); } / "on " @Referent // > on the field // > on this card

ForEach
  = ", "? ("for every " / "for each ") each:Number counted:(name:StatName of:("of " @Measured / @Pointer "has " "( round down ) "?) { return b.statOf(name, of); } / Counted) { return b.arithmetic('quotient', counted, each); } // > for each 1 monster you control
  / ", "? ("for each " / "for every ") first:Counted second:("and for each " @Counted)? { return b.arithmetic('sum', first, second); } // > for each card
  / "for each " counter:Counter &"during " { return b.countersOn(counter, b.ref('affected')); } // > for each dew counter [during]
  / "x " @Measure // > x its level
  / ", "? "for each " &(!. / ", ") { return b.numberAmong(b.that(null, [], ['destroy', 'banish', 'send', 'discard', 'tribute', 'detach', 'to-hand', 'to-deck', 'show', 'special-summon', 'position'])); } // > for each

// "500 ATK for each …"
Scaled = each:Number factor:ForEach? { return b.times(each, factor); } // > 1

Stat
  = "atk " { return 'atk'; }
  / "def " { return 'def'; }
  / ("level " / "levels " / "level(s) ") { return 'level'; }
  / ("rank " / "ranks ") { return 'rank'; }
  / ("link rating " / "link ratings ") { return 'link'; }
  / "pendulum " ("scale " / "scales ") { return 'scale'; } // > pendulum scale

StatName
  = original:"original "? stats:("atk/def " { return ['atk', 'def']; } / &"level/rank / link rating " @LevelWord
    / ("level/rank " / "levels and ranks ") { return ['level', 'rank']; } / stat:Stat
    { return [stat]; })
    { return b.statName(original, stats); } // > atk

// The card that a value is taken from is chosen as the effect resolves.
OneOf
  = "1 " filter:Description &{ return b.areasOf(filter).length > 0; } { return b.pickedFirst(filter); } // > 1 monster you control
  / "1 of " ("those " / "the ") verbs:DoneTo? filter:BareDescription !Modifier { return b.pickedFirst(b.among(b.that(true, filter, verbs))); } // > 1 of the monster
