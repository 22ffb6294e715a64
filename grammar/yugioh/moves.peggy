// Verbs that move cards. Each also takes the "-ing" form, for "by banishing …".

Move
  = ("destroy " / "destroying " / "destroys ") cards:Cards tail:Tail { return b.destroy(b.narrowed(cards, tail)); }
  / ("banish " / "banishing ") early:("( face-up ) " { return null; } / "( face-down ) ")? cards:Cards (", "? "face-up " &(!. / ", " / "until ") / "( face-up ) ")? faceDown:FaceDown? tail:Tail until:(", "? &"until " @Duration / Duration)?
    { return b.returning(b.banish(b.narrowed(cards, tail), early ?? faceDown), until, range()); }
  / "destroy and banish " cards:Cards { return b.destroy(cards, true); }
  / ("remove " / "removing ") cards:(@card:This &"to " &{ return b.areasOf(b.filterOf(card)).join() === 'graveyard'; } / @Cards "from play ") until:Duration? { return b.returning(b.banish(cards, null), until, range()); }
  / random:"randomly "? ("discard " / "discarding ") cards:Cards toGy:("to " ("the " / "your ") "gy ")? except:Exception?
    { return b.discard(b.narrowed(random ? b.atRandom(cards) : cards, except), 'you', toGy); }
  / cards:(("tribute " / "tributing ") @Cards / ("offer " / "offering ") @Cards "as a tribute ") { return b.tribute(cards, 'you'); }
  / ("detach " / "detaching " / "detaches ") howMany:(Count / "all " { return null; }) MaterialWord "from " holder:Holder
    { return b.detach(howMany, holder.filter, holder.one); }
  / ("banish " / "banishing ") cards:MaterialsFrom { return b.banish(cards, null); }
  / "banish " ", "? "from " origin:Zones ", " cards:Cards { return b.banish(b.atHome(cards, origin), null); }
  / "shuffle " ", "? "from " origin:Zones "into " DeckName ", " "either "? cards:Cards { return b.move(cards, b.toDeck('shuffle'), null, origin); }
  / MoveVerb ", "? "from " origin:Zones to:Destination ", "? cards:Cards { return b.move(cards, to, null, origin); }
  / MoveVerb to:Destination ", "? cards:Cards { return b.move(cards, to, null); }
  / ("shuffle " / "shuffling ") "into " DeckName ", " cards:Cards { return b.move(cards, b.toDeck('shuffle'), null); }
  / random:"randomly "? ("shuffle " / "shuffling " / "shuffles ") cards:Cards ", "? "back "? to:(("into " / "to ") DeckName { return b.toDeck('shuffle'); } / "into the main deck " { return b.TO_MAIN_DECK; }) tail:Tail { return b.move(random ? b.atRandom(cards) : cards, to, tail); }
  / ("place " / "placing " / "put ") cards:Cards ", "? to:Placement tail:Tail { return b.move(cards, to, tail); }
  / verb:MoveVerb cards:Cards ", "? to:Destination origin:(", "? "from " @Zones)? tail:Tail { return b.move(cards, to, tail, origin, verb.startsWith('return')); }

MoveVerb = "send " / "sending " / "add " / "adding " / "return " / "returning "
FaceDown = ", "? "face-down " / "( face-down ) "

// What is said of the cards after the rest of the clause.
Tail = parts:TailPart* { return b.all(parts); }

TailPart
  = Exception
  / ", "? proviso:(UpTo / &("with " / "whose " / "( min. ") @Proviso) { return b.deferred(proviso); }
  / ", "? &"that " @Modifier
  / ", including " card:This { return b.deferred({ card }); }
  / leaving:DownTo { return b.deferred({ leaving }); }
  / &("for each " !"of " / "for every ") factor:ForEach { return b.deferred({ factor }); }

DownTo
  = "so " "that "? @("the number in " WhoseOrTheir "hand equals " @Amount
    / "they control the same number of " filter:BareDescription "as you do " { return b.numberOf(b.possessed('you', filter)); })

Holder
  = cards:(This / Pointer) { return { filter: b.filterOf(cards) }; }
  / "a " &(Adjectives* "monster(s) ") filter:OwnedDescription { return { filter }; }
  / ("a " / "1 " "of "?) filter:OwnedDescription { return { filter, one: true }; }
  / filter:(OwnedDescription / &(Whose "field ") @Zones) { return { filter }; }

MaterialsFrom = howMany:Count MaterialWord "from " holder:Holder { return b.materialsFrom(howMany, holder.filter, holder.one); }

Owners = "its owner's " / "their owner's " / "their owners' " / "the owner's " / "the "
DeckName = (Owners / "your " / "their " / "your opponent's ") "respective "? ("deck " / "decks " / "deck(s) " / "extra deck ")
    ("/ extra deck " / "or extra deck " / "and/or extra deck ")?

Destination
  = "to " (Owners / "your " / "their " / "your opponent's ") ("gy " / "gys ") { return b.TO_GRAVEYARD; }
  / "to your hand " { return b.TO_YOUR_HAND; }
  / "to your opponent's hand " { return b.TO_THEIR_HAND; }
  / "to " (Owners / "their ") ("hand " / "hands " / "hand(s) ") extra:(("/ " / "or ") "extra deck ")? { return extra ? b.TO_HAND_OR_EXTRA : b.TO_HAND; }
  / ("to your face-up extra deck " / "face-up to " ("your " / "the ") "extra deck " / "to " ("your " / "the ") "extra deck " ", "?
    "face-up ") { return b.toDeck('extra'); }
  / "to " "either "? @DeckEnd
  / ("to " / "into ") (Owners / "your " / "their ") "respective "? ("extra deck " / "extra decks ") { return b.TO_EXTRA_DECK; }
  / ("to " / "into ") DeckName ("and shuffle " ("it " / "the deck "))? { return b.toDeck('shuffle'); }
  / "to the field " position:("in " @Position)? ("in the same battle " ("position it was in " / "positions they were in " / "position "))? { return b.toField(position); }

DeckEnd
  = "the "? where:("top or bottom " { return 'either'; } / "top " { return 'top'; } / ("bottom " / "bottoms ") { return 'bottom'; })
    "of " DeckName InAnyOrder? { return b.toDeck(where); }
InAnyOrder = ", "? "in any order "

Placement
  = (On / "to " / "at ") "either "? @DeckEnd
  / (In / On / "to ") "your pendulum " ZoneWord { return b.placedAs('pendulum'); }
  / "face-up "? (In / "to ") owners:("your " { return null; } / "its owner's " / "their owners' ") "spell & trap " ZoneWord "as " "a "? "face-up "? "continuous "
    as:(("spell " / "spells ") { return 'continuous-spell'; } / ("trap " / "traps ") { return 'continuous-trap'; }) "card "?
    { return b.placedAs(as, owners); }
  / ("face-up " In "your spell & trap " ZoneWord / In "your spell & trap " ZoneWord ", "? "face-up ") { return b.IN_BACK_ROW; }
  / "face-up "? (In "your field zone " / On "your field ") { return b.placedAs('printed'); }

// See reader/syntax/prepositions.ts.
In = "in " / "into "
On = "on " / "onto "

// Verbs that can be costs, and move nothing.
CostAction
  = "pay lp " bracket:"( "? "in multiples of " unit:Number most:(("( " / ", ") "max. " @Number ") " / &{ return bracket; } ") " { return null; })?
    { return { ...b.life('pay-lp', 'you', most ?? b.lp('you')), multiplesOf: unit }; }
  / &("pay " / "paying ") @YouDo
  / ("reveal " / "revealing " / "show ") cards:Cards "to your opponent "? { return b.show(cards, b.inArea(['hand'], 'you')); }
  / ("remove " / "removing ") howMany:(("any number of " / "1 or more ") { return 'some'; } / Number / "all " { return null; }) counter:SomeCounter source:("from " @CounterSource / &"on " holder:CounterHolder { return b.filterOf(holder); } / "you control " { return b.inArea(['field'], 'you'); }) "( min. 1 ) "?
    { return b.removeCounters(howMany, counter, source); }
  / "flip " cards:Cards "face-up " { return b.reposition(b.narrowed(cards, b.state('face-down')), 'defense'); }
  / ("change " / "flip ") cards:Cards "to " EitherFaceUp { return b.either(['attack', 'defense'].map((each) => b.steps(b.reposition(cards, each), range()))); }
  / ("change " / "changing " / "changes " / "flip " / "switch ") cards:Cards from:("from " @BattlePosition)? ("to " / "into ") to:NewPosition tail:Tail
    { const one = (position) => b.reposition(b.narrowed(cards, b.all(from, tail)), position);
      return to === 'either' ? b.either(['attack', 'face-down'].map((each) => b.steps(one(each), range()))) : one(to); }
  / ("excavate " / "excavates ") cards:TopCards { return b.excavate(cards); }
  / ("declare " / "declaring " / "declares ") ("1 " / "a ") what:Declarable { return b.declare(what); }
  / (("declare " / "choose ") ("1 " / "a ") ("level " / "number ") ("from " / "between ") / "choose either " &("1 or 2 , ")) min:Number ("to " / "and " / "or ") max:Number
    { return b.declare({ min, max }); }

Declarable
  = "attribute ( " names:AdjectiveWord|2.., ListMark| ") " &{ return names.every(([{ is }]) => is === 'attribute'); } { return { attributes: names.map(([{ attribute }]) => attribute) }; }
  / ("monster "? "type and " "1 "? "attribute " / "attribute and " "1 "? "monster "? "type ") { return 'race-and-attribute'; }
  / "monster "? "attribute " { return 'attribute'; }
  / ("monster type " / "type of monster ") { return 'race'; }
  / "card name " { return 'name'; }
  / "monster card type ( " names:AdjectiveWord|2.., ListMark| ") " &{ return names.every(([{ is }]) => is === 'kind'); } { return { kinds: names.map(([{ kind }]) => kind) }; }
  / "card type " { return { kinds: ['monster', 'spell', 'trap'] }; }

// A counter with no name can only be one that the card's own text has put on it.
SomeCounter = Counter / CounterWord &(("on " / "from ") ("this card " / "it ")) { return 'plain'; }

CounterSource = "anywhere on the field " { return b.inArea(['field']); } / Zones / Named / "a "? @PlacedDescription

LifeAmount
  = "half " "of "? side:WhoseOrTheir "current "? "lp " { return b.half(b.lp(side)); }
  / each:Number "lp " factor:ForEach? { return b.times(each, factor); }
  / @ThatMuch "lp "
  / "lp equal to " @Amount

ThatMuch = ("that much " / ("the same " / "a equal ") "amount of ") { return b.THAT_MUCH; }

Position
  = ("face-up attack position or face-down defense position " / "attack position or face-down defense position "
    / "face-up attack or face-down defense position ") { return 'either'; }
  / "face-up or face-down defense position " { return 'any-defense'; }
  / "face-up "? "attack position " { return 'attack'; }
  / "face-up "? "defense position " { return 'defense'; }
  / "face-down defense position " { return 'face-down'; }

// A face-down monster is in Defense Position already, unless the text asks for face-up.
NewPosition = "defense position " { return 'any-defense'; } / !"face-up or " @Position

OtherAction
  = "set this card face-down instead of sending it to the gy " { return b.set(b.SELF, null); }
  / CostAction
  / "draw " "cards "? "until you have " total:Number ("cards " / "card ") "in your hand " { return b.draw('you', b.shortOf(total, b.numberOf(b.inArea(['hand'], 'you')))); }
  / YouDo
  / "inflict " list:Damage|1.., And| { return list.map(({ who, amount }) => b.life('damage', who, amount)); }
  / "increase " side:(@Whose "lp " / "the lp of " @BothPlayers) "by " amount:(@Scaled !("x ") / Amount) { return b.life('gain-lp', side, amount); }
  / side:("make " @WhoseOrTheir "lp " / @Whose "lp " Becomes) amount:Number !("less " / "more ") { return b.life('set-lp', side, amount); }
  / "halve " side:Whose "lp " { return b.life('set-lp', side, b.half(b.lp(side))); }
  / who:ThirdParty action:PlayerVerb !"they " { return action(who); }
  / who:CardsPlayer "special summons " made:Token
    notes:(SummonNote / "to their opponent's field " { return b.summonNote('side', 'opponent'); })*
    { return b.token(made.howMany, made.name, made.stats, notes, who); }
  / ("set " / "sets ") cards:Cards "face-down "? origin:("directly "? "from " @Zones)? ("to your " ("field " / "spell & trap zone ") / "on your field ")? tail:Tail
    { return b.set(cards, b.all(origin, tail)); }
  / "equip " @Equipping
  / "unequip " (("this card " / "it ") "and special summon it " / ("it to " / "the union equipment and ") "special summon this card ") position:("in " @Position)? { return b.unequip(position); }
  / "change the " monster:BareDescription "back to a monster " ("in face-up attack or defense position " / !"in ")
    { return b.unequipFrom(b.among(b.target({ plural: false })), monster, b.span(range())); }
  / "attach " cards:(MaterialsFrom / Cards) ", "? "to " to:Cards (", "? AsMaterial)? tail:Tail { return b.attach(cards, to, tail); }
  / "look at " side:WhoseOrTheir "hand " And "choose " cards:Choice "to shuffle into the deck "
    { return b.lookAndMove(side, cards, b.toDeck('shuffle')); }
  / "switch control of " cards:Cards other:("with " @This)? { return b.swapControl(other ? b.each([cards, other]) : cards); }
  / "each player chooses 1 " filter:BareDescription "they control " And "switches control of those monsters " "with each other "?
    { return b.exchange(filter); }
  / "look at " cards:Cards { return b.show(cards); }
  / ("choose " / "take " &(Choice ", " "special "? Word ("1 " / "them "))) cards:Cards { return b.show(b.fromField(cards)); }
  / side:DeckOwner "deck is then shuffled " { return b.shuffleDeck(side); }
  / ("shuffle " / "shuffles ") side:DeckOwner "deck " "afterwards "? { return b.shuffleDeck(side); }
  / ("change " / "switch ") cards:BattlePositionOf { return b.reposition(cards, 'switch'); }
  / ("change " / "switch ") "the " "attack "? "target to " to:Cards atOnce:(And ("perform " / "conduct ") "damage calculation ")? { return b.redirectAttack(to, atOnce); }
  / "move " cards:Cards where:MoveTo { return b.moveAcross(cards, where); }
  / "switch the locations of " cards:Cards { return b.swapZones(cards); }
  / "activate " cards:Choice origin:("directly from " @Zones)? tail:Tail { return b.activateCard(b.narrowed(cards, b.all(origin, tail))); }
  / ("take " / "gain ") "control of " cards:Cards until:Duration? { return b.control(cards, 'you', until); }
  / "give control of " cards:Cards "to your opponent " until:Duration? { return b.control(cards, 'opponent', until); }
  / ("place " / "put ") howMany:NumberOrA counter:SomeCounter "on " cards:CounterTarget factor:ForEach? max:("( max. " @Number ") ")?
    { return b.addCounters(b.times(howMany, factor), counter, cards, max); }
  / ("place " / "put ") "a number of "? counter:SomeCounter "on " cards:CounterTarget ", "? "equal to " howMany:Amount { return b.addCounters(howMany, counter, cards, null); }
  / what:("negate " @Negated / @Negated "is negated ") { return b.negate(what); }
  / (("this effect " / "this card's effect ") "becomes " / "apply ") of:Possessor "activation "? "effect " ritual:"that ritual summons a monster "?
    ("when " ("that " / "the ") "card is activated ")? !"that " { return b.borrow(of, ritual); }
  / "the activated effect " ("of that " BareDescription)? "becomes { " steps:Steps "} " { return { do: 'rewrite', steps }; }
  / "make " ("the " / "your opponent's ") "attack a direct attack instead " { return { do: 'make-direct' }; }
  / ("apply " / "choose ") ("1 of these effects " / "1 of the following effects ") !(", "? ("based " / "depending "))
    { return b.bullets('one'); }
  / ("apply " / "activate " &(TheseEffects !.)) (TheseEffects / "the result " / "the appropriate effect " / "1 of these effects " / "all of these effects ") ", "? InSequence? ", "? (("based " / "depending ") "on the result ")? basis:Basis? ", "?
    InSequence? together:("( simultaneously ) " / "simultaneously ")? until:Duration? &{ return !b.isOath(until); }
    { return b.hinted(b.bullets(together ? 'together' : 'all', basis), b.field('span', until)); }
  / ("gain " / "this card gains ") "the appropriate " EffectWord { return b.hinted(b.bullets('together'), { lent: true }); }
  / "skip " who:WhoseOrTheir "next " times:Number? phase:Skippable "after activation "? { return b.skip(who, phase, times ?? 1); }
  / "skip the " phase:Skippable "of " who:WhoseOrTheir "next turn " { return b.skip(who, phase, 1, true); }
  / "end " ("the " / "this ") "current "? "battle phase " "after the damage step "? { return b.end('battle'); }
  / ("it is now the end phase " "of this turn "? / "it becomes the end phase " "of this turn "?) { return b.end('turn'); }
  / "toss a coin " times:Times? call:("and call it " / "and call heads or tails ")?
    { return b.coin(times ?? 1, call); }
  / "roll a six-sided die " "once "? { return b.die(); }

// What any player can be told to do with their LP or Deck.
PlayerVerb
  = ("take " / "takes ") amount:DamageAmount { return (who) => b.life('damage', who, amount); }
  / verb:("gain" / "lose" / "pay") ("s " / "ing " / " ") amount:LifeAmount { return (who) => b.life(`${verb}-lp`, who, amount); }
  / ("draw " / "draws ") howMany:CardCount ("from " ("your " / "their ") "deck ")? { return (who) => b.draw(who, howMany); }

YouDo = action:PlayerVerb { return action('you'); }

ThirdParty = BothPlayers / ("the turn player " / "the attacking player ") { return 'turn-player'; } / CardsPlayer

ThirdPerson = ("take" / "gain" / "lose" / "pay" / "draw" / "destroy" / "declare" / "excavate" / "change" / "detache" / "set" / "shuffle") "s "

CardCount = each:NumberOrA ("additional " / "more ")? ("cards " / "card ") factor:ForEach? { return b.times(each, factor); }
  / "a number of "? "cards " ", "? "equal to " @Amount
  / ("the same number of cards " / "that many cards " / "a equal number of cards ") ("you " DoneTo)? { return b.asManyAsBefore().min; }

CounterTarget = "each " filter:Description { return b.every(filter); } / Cards
AsMaterial = "as " ("a " "face-up "? / "face-up " / Its)? MaterialWord

BattlePositionOf = of:Possessor "battle " ("position " / "positions ")
    { return of; } / "the battle " ("position " / "positions ") "of " @Cards

Negated
  = ("the summon or activation " / "the activation or summon ") { return 'answered'; }
  / ("the " / "that " / "its ") "activation " ("and " ("the " / "its ")? "effect ")? ("of " ("the " / "that ") "card " / !"of ")
    { return 'activation'; }
  / ("that " "opponent's "? "effect " / "the effect " !"of " / ("that " / "the ") "activated effect ") { return 'effect'; }
  / ("the " / "that ") Method? "summon " !"of " { return 'summon'; }
  / "the next attack this turn from " ("a monster your opponent controls " / "a opponent's monster ") { return 'next-attack'; }
  / ("the " / "that " / "its ") "attack " !"of " { return 'attack'; }

Damage
  = amount:DamageAmount "to " who:Victim factor:ForEach? { return { who, amount: b.times(amount, factor) }; }
  / "damage to " who:Victim ", "? "equal to " amount:Amount { return { who, amount }; }

DamageAmount
  = each:Number "damage " factor:ForEach? { return b.times(each, factor); }
  / "damage equal to " @Amount
  / ("that much damage " / ("the same " / "a equal ") "amount of damage ") { return b.DAMAGE_DONE; }

Victim = @Whose "lp " / Side / "them " { return 'opponent'; } / ThirdParty

CardsPlayer
  = of:Possessor ("current " / "new ")? role:("controller" / "owner") " " { return b.playerOf(`${role}Of`, of); }
  / "the " role:("controller" / "owner") " of " of:(This / Pointer)
    { return b.playerOf(`${role}Of`, of); }

Equipping
  = to:(This / Pointer) "with " cards:Cards AsEquip? tail:Tail gift:Gift? { return b.giving(b.equip(cards, to, tail), gift); }
  / cards:Cards ", "? "to " to:Cards early:"( max. 1 ) "? AsEquip? late:"( max. 1 ) "? tail:Tail gift:Gift?
    { return b.giving(b.equipping(cards, to, tail, early ?? late), gift); }

AsEquip = "as " "a "? "equip " ("spell " / "spells " / "card ") "card "?

Gift = ("with " / "that gains ") TheseEffects { return 'listed'; } / "that " ("gives " ("it " / "that card " / "that monster " / "this card ") / "makes it gain ") amount:Number name:StatName { return b.gains(name, amount); }

// After "your opponent".
TheirAction
  = ("reveals " / "reveal ") cards:Cards { return b.show(cards, b.inArea(['hand'], 'opponent')); }
  / ("places " / "place ") cards:Cards ("on " / "to ") to:DeckEnd { return b.move(cards, to, null); }
  / ("draws " / "draw ") "the same number of cards " "that "? "they discarded "
    { return b.draw('opponent', b.numberAmong(b.that(null, b.inArea(['hand'], 'opponent'), ['discard']))); }
  / action:PlayerVerb { return action('opponent'); }
  / random:"randomly "? ("discards " / "discard ") cards:Cards late:("randomly " "from their hand "?)?
    { return b.discard(random || late ? b.atRandom(cards) : cards, 'opponent'); }
  / ("tributes " / "tribute ") cards:Cards { return b.tribute(cards, 'opponent'); }
  / ("sends " / "send " / "adds " / "add " / "returns " / "return ") cards:Cards to:Destination { return b.move(cards, to, null); }
  / random:"randomly "? ("banishes " / "banish ") cards:Cards faceDown:FaceDown? tail:Tail { return b.banish(b.narrowed(random ? b.atRandom(cards) : cards, tail), faceDown); }
  / ("special summons " / "special summon ") cards:Cards "to their field "? notes:(@SummonNote "to their field "?)* { return b.specialSummon(cards, notes); }
  / random:"randomly "? ("chooses " / "choose " / "selects " / "select ") cards:Cards { return b.show(random ? b.atRandom(cards) : cards); }
  / "chooses 1 of " ("these " / "the following ") "effects " (", and you apply that effect " / "for you to apply ")? { return b.bullets('one'); }
  / ("skips " / "skip ") "their next " phase:Skippable { return b.skip('opponent', phase, 1); }
  // These are the same whoever does them.
  / &("destroy" / "declare" / "excavate" / "change" / "detach" / "set" / "shuffle") @(Move / OtherAction)

InSequence = "in sequence " / "in order "

MoveTo
  = "to another " ("of " ("your " / "their ") "main monster " ZoneWord / "main monster zone " "on its controller's field "?) { return {}; }
  / "to a adjacent ( horizontal ) " "unoccupied "? "monster zone " { return { nearby: true }; }
  / &"to your main monster zone " into:ToZone { return { into }; }

// What the labels of bullets ("● 2+:", "● Monster:") are about.
Basis
  = ("based " / "depending ") "on "? @("whose turn it is " { return { turn: true }; } / &"the number " amount:Amount { return { amount }; } / cards:("which player controls " @Pointer / @Possessor Trait / "the " Trait "of " @Pointer) { return { cards }; })
Trait = "card type " / "type " / "attribute " / "current "? "battle position "

Label
  = side:("heads " / "tails ") { return b.label(side === 'heads ' ? b.quantity('>=', 1) : b.quantity('=', 0)); }
  / values:Number|1.., Or / ", "| !. { return b.labelAmong(values); }
  / howMany:Quantity { return b.label(howMany); }
  / "while in "? position:BattlePosition { return b.labelLike(position); }
  / side:Whose "turn " { return b.labelTurn(side); }
  / filter:(side:Side !. { return b.inArea(['field'], side); } / BareDescription / PlainAdjectives) { return b.labelLike(filter); }

ByRevealing = "by revealing monster(s) in your hand with the listed attribute(s) " { return { revealed: true }; }
LabelCost
  = list:PlainAdjectives|1.., ", "? "& " / And / ", "|
    { return b.setup([b.steps(b.show(b.oneOfEach(list, b.all([b.MONSTER], b.inArea(['hand'], 'you')), null, null)), range())]); }

Skippable = @("draw" / "battle") " " PhaseWord

EitherFaceUp = "either "? "face-up "? "attack " "position "? "or " "face-up "? "defense position "
