// Verbs that move cards. Each also takes the "-ing" form, for "by banishing …".

Move
  = ("destroy " / "destroying " / "destroys ") cards:Cards tail:Tail { return b.destroy(b.narrowed(cards, tail)); } // > destroy it
  / ("banish " / "banishing ") early:("( face-up ) " { return null; } / "( face-down ) ")? cards:Cards (", "? "face-up " &(!. / ", " / "until ") / "( face-up ) ")? faceDown:FaceDown? tail:Tail until:(", "? &"until " @Duration / Duration)?
    { return b.returning(b.banish(b.narrowed(cards, tail), early ?? faceDown), until, range()); } // > banish this card
  / "destroy and banish " cards:Cards { return b.destroy(cards, true); } // > destroy and banish this card
  / ("remove " / "removing ") cards:(@card:This &"to " &{ return b.areasOf(b.filterOf(card)).join() === 'graveyard'; } / @Cards "from play ") until:Duration? { return b.returning(b.banish(cards, null), until, range()); } // > remove it from play
  / random:"randomly "? ("discard " / "discarding ") cards:Cards toGy:("to " ("the " / "your ") "gy ")? except:Exception?
    { return b.discard(b.narrowed(random ? b.atRandom(cards) : cards, except), 'you', toGy); } // > discard this card
  / cards:(("tribute " / "tributing ") @Cards / ("offer " / "offering ") @Cards "as a tribute ") { return b.tribute(cards, 'you'); } // > tribute this card
  / ("detach " / "detaching " / "detaches ") howMany:(Count / "all " { return null; }) MaterialWord "from " holder:Holder
    { return b.detach(howMany, holder.filter, holder.one); } // > detach 1 material from this card
  / ("banish " / "banishing ") cards:MaterialsFrom { return b.banish(cards, null); } // > banish 1 material from this card
  / "banish " faceDown:FaceDown? ", "? "from " origin:Zones ", " cards:Cards { return b.banish(b.atHome(cards, origin), faceDown); } // > banish from your gy , this card
  / "shuffle " ", "? "from " origin:Zones "into " DeckName ", " "either "? cards:Cards { return b.move(cards, b.toDeck('shuffle'), null, origin); } // > shuffle from your hand into the deck , 1 monster
  / MoveVerb ", "? "from " origin:Zones to:Destination ", "? cards:Cards { return b.move(cards, to, null, origin); } // > add from your hand to the gy , this card
  / MoveVerb to:Destination ", "? cards:Cards { return b.move(cards, to, null); } // > add to your hand , this card
  / ("shuffle " / "shuffling ") "into " DeckName ", " cards:Cards { return b.move(cards, b.toDeck('shuffle'), null); } // > shuffle into the deck , 1 monster
  / random:"randomly "? ("shuffle " / "shuffling " / "shuffles ") cards:Cards ", "? "back "? to:(("into " / "to ") owner:DeckName { return b.ownedPile(b.toDeck('shuffle'), owner); } / "into the main deck " { return b.TO_MAIN_DECK; })
    origin:(", from " @Zones)? tail:Tail { return b.move(random ? b.atRandom(cards) : cards, to, tail, origin); } // > shuffle this card into your deck
  / ("place " / "placing " / "put ") cards:Cards ", "? to:Placement tail:Tail { return b.move(cards, to, tail); } // > place this card on the bottom of your deck
  / verb:MoveVerb "as many " filter:Description to:Destination "as possible " "( min. 1 ) "? { return b.move(b.asManyAs(filter, []), to, null, null, verb.startsWith('return')); } // > return as many cards on the field to the hand as possible
  / verb:MoveVerb cards:Cards ", "? to:Destination origin:(", "? "from " @Zones)? tail:Tail { return b.move(cards, to, tail, origin, verb.startsWith('return')); } // > return it to your hand

MoveVerb = "send " / "sending " / "add " / "adding " / "return " / "returning "
FaceDown = ", "? "face-down " / "( face-down ) " // > face-down

// What is said of the cards after the rest of the clause.
Tail = parts:TailPart* { return b.all(parts); } // > except "heron"

TailPart
  = Exception
  / ", "? proviso:(UpTo / &("with " / "whose " / "( min. ") @Proviso) { return b.deferred(proviso); } // > up to 2
  / ", "? &"that " @Modifier // > that mentions "moth"
  / ", including " card:This { return b.deferred({ card }); } // > , including this card
  / leaving:DownTo { return b.deferred({ leaving }); }
  / &("for each " !"of " / "for every ") factor:ForEach { return b.deferred({ factor }); } // > for each

DownTo
  = "so " "that "? @("the number in " WhoseOrTheir "hand equals " @Amount
    / "they " "only "? "control " @Number BareDescription
  / "they control the same number of " filter:BareDescription "as you do " { return b.numberOf(b.possessed('you', filter)); }) // > so they control the same number of monsters as you do

Holder
  = cards:(This / Pointer) { return { filter: b.filterOf(cards) }; }
  / "a " &(Adjectives* "monster(s) ") filter:OwnedDescription { return { filter }; } // > a xyz monster(s) you control
  / ("a " / "1 " "of "?) filter:OwnedDescription { return { filter, one: true }; } // > 1 "moth" monster
  / filter:(OwnedDescription / &(Whose "field ") @Zones) { return { filter }; } // > card

MaterialsFrom = howMany:Count MaterialWord "from " holder:Holder { return b.materialsFrom(howMany, holder.filter, holder.one); } // > 1 material from this card

Owners = "its owner's " / "their owner's " / "their owners' " / "the owner's " / "the "
DeckName = @(Owners / "your opponent's " / "your " / "their ") "respective "? ("deck " / "decks " / "deck(s) " / "extra deck ")
    ("/ extra deck " / "or extra deck " / "and/or extra deck ")? // > your deck

Destination
  = "to " owner:(Owners / "your " / "their ") ("gy " / "gys ") { return b.ownedPile(b.TO_GRAVEYARD, owner); } // > to the gy
  / "to your hand " { return b.TO_YOUR_HAND; }
  / "to your opponent's hand " { return b.TO_THEIR_HAND; }
  / "to " (Owners / "their ") ("hand " / "hands " / "hand(s) ") extra:(("/ " / "or ") "extra deck ")? { return extra ? b.TO_HAND_OR_EXTRA : b.TO_HAND; } // > to the hand
  / ("to your face-up extra deck " / "face-up to " ("your " / "the ") "extra deck " / "to " ("your " / "the ") "extra deck " ", "?
    "face-up ") { return b.toDeck('extra'); } // > to your face-up extra deck
  / "to " "either "? @DeckEnd // > to the top of your deck
  / ("to " / "into ") (Owners / "your " / "their ") "respective "? ("extra deck " / "extra decks ") { return b.TO_EXTRA_DECK; } // > to the extra deck
  / ("to " / "into ") owner:DeckName ("and shuffle " ("it " / "the deck "))? { return b.ownedPile(b.toDeck('shuffle'), owner); } // > into the deck
  / theirs:("to the field " { return null; } / "to " ("the " / "your ") "opponent's " "side of the "? "field ") position:("in " @Position)? ("in the same battle " ("position it was in " / "positions they were in " / "position "))? { return (cards) => b.toField(position)(theirs ? b.opponents(cards) : cards); } // > to the field

DeckEnd
  = "the "? where:("top or bottom " { return 'either'; } / "top " { return 'top'; } / ("bottom " / "bottoms ") { return 'bottom'; })
    "of " owner:DeckName InAnyOrder? { return b.ownedPile(b.toDeck(where), owner); } // > top of your deck
InAnyOrder = ", "? "in any order " // > in any order

Placement
  = (On / "to " / "at ") "either "? @DeckEnd // > on top of your deck
  / (In / On / "to ") "your pendulum " ZoneWord { return b.placedAs('pendulum'); } // > into your pendulum zone
  / "face-up "? (In / "to ") owners:(("its owner's " / "their owners' ") { return 'owner'; } / ("your opponent's " / "their ") { return 'opponent'; } / "your " { return null; }) "spell & trap " ZoneWord "as " "a "? "face-up "? "continuous "
    as:(("spell " / "spells ") { return 'continuous-spell'; } / ("trap " / "traps ") { return 'continuous-trap'; }) "card "?
    { return b.placedAs(as, owners); } // > into your spell & trap zone as continuous spells
  / ("face-up " In "your spell & trap " ZoneWord / In "your spell & trap " ZoneWord ", "? "face-up ") { return b.IN_BACK_ROW; } // > face-up into your spell & trap zone
  / "face-up "? (In "your field zone " / On "your field ") { return b.placedAs('printed'); } // > onto your field

// See reader/syntax/prepositions.ts.
In = "in " / "into "
On = "on " / "onto "

// Verbs that can be costs, and move nothing.
CostAction
  = "pay lp " bracket:"( "? "in multiples of " unit:Number most:(("( " / ", ") "max. " @Number ") " / &{ return bracket; } ") " { return null; })?
    { return { ...b.life('pay-lp', 'you', most ?? b.lp('you')), multiplesOf: unit }; } // > pay lp in multiples of 500
  / &("pay " / "paying ") @YouDo // > pay 500 lp
  / ("reveal " / "revealing " / "show ") cards:Cards "to your opponent "? { return b.show(cards, b.inArea(['hand'], 'you')); } // > reveal this card
  / ("remove " / "removing ") howMany:(("any number of " / "1 or more ") { return 'some'; } / Number / "all " { return null; }) counter:(SomeCounter / &{ return howMany === null; } @AnyCounter) source:("from " @CounterSource / &"on " holder:CounterHolder { return b.filterOf(holder); } / "you control " { return b.inArea(['field'], 'you'); }) "( min. 1 ) "?
    { return b.removeCounters(howMany, counter, source); } // > remove 1 counter on this card
  / "flip " cards:Cards "face-up " { return b.reposition(b.narrowed(cards, b.state('face-down')), 'defense'); } // > flip this card face-up
  / ("change " / "flip ") cards:Cards "to " EitherFaceUp { return b.either(['attack', 'defense'].map((each) => b.steps(b.reposition(cards, each), range()))); } // > change it to face-up attack or defense position
  / ("change " / "changing " / "changes " / "flip " / "switch ") cards:(@BattlePositionOf &"to " / Cards) from:("from " @BattlePosition)? ("to " / "into ") to:NewPosition tail:Tail
    { const one = (position) => b.reposition(b.narrowed(cards, b.all(from, tail)), position);
      return to === 'either' ? b.either(['attack', 'face-down'].map((each) => b.steps(one(each), range()))) : one(to); } // > change it to defense position
  / ("excavate " / "excavates ") cards:TopCards { return b.excavate(cards); } // > excavate the top card of your deck
  / ("declare " / "declaring " / "declares ") ("1 " / "a ") what:Declarable present:(&{ return what === 'attribute' || what === 'race'; } "on the field ")?
    { return b.declare(present ? { present: what } : what); } // > declare 1 attribute
  / (("declare " / "choose ") ("1 " / "a ") ("level " / "number ") ("from " / "between ") / "choose either " &("1 or 2 , ")) min:Number ("to " / "and " / "or ") max:Number
    { return b.declare({ min, max }); } // > choose either 1 or 2 [,]

Declarable
  = "attribute ( " names:AdjectiveWord|2.., ListMark| ") " &{ return names.every(([{ is }]) => is === 'attribute'); } { return { attributes: names.map(([{ attribute }]) => attribute) }; } // > attribute ( light , and/or dark )
  / ("monster "? "type and " "1 "? "attribute " / "attribute and " "1 "? "monster "? "type ") { return 'race-and-attribute'; } // > type and attribute
  / "monster "? "attribute " { return 'attribute'; } // > attribute
  / ("monster type " / "type of monster ") { return 'race'; }
  / "card name " { return 'name'; }
  / "monster card type ( " names:AdjectiveWord|2.., ListMark| ") " &{ return names.every(([{ is }]) => is === 'kind'); } { return { kinds: names.map(([{ kind }]) => kind) }; } // > monster card type ( fusion or effect )
  / "card type " { return { kinds: ['monster', 'spell', 'trap'] }; }

// A counter with no name can only be one that the card's own text has put on it.
SomeCounter = Counter / CounterWord &(("on " / "from ") ("this card " / "it ")) { return 'plain'; } // > counter [on this card]

CounterSource = "anywhere on the field " { return b.inArea(['field']); } / Zones / Named / "a "? @PlacedDescription // > card

LifeAmount
  = "half " "of "? side:WhoseOrTheir "current "? "lp " { return b.half(b.lp(side)); } // > half your lp
  / each:Number ("of your " "own "?)? "lp " factor:ForEach? { return b.times(each, factor); } // > 500 lp
  / @ThatMuch "lp " // > that much lp
  / "lp equal to " @Amount // > lp equal to its level

ThatMuch = ("that much " / ("the same " / "a equal ") "amount of ") { return b.THAT_MUCH; } // > that much

Position
  = ("face-up attack position or face-down defense position " / "attack position or face-down defense position "
    / "face-up attack or face-down defense position ") { return 'either'; }
  / "face-up or face-down defense position " { return 'any-defense'; }
  / "face-up "? "attack position " { return 'attack'; } // > attack position
  / "face-up "? "defense position " { return 'defense'; } // > defense position
  / "face-down defense position " { return 'face-down'; }

// A face-down monster is in Defense Position already, unless the text asks for face-up.
NewPosition = "defense position " { return 'any-defense'; } / !"face-up or " @Position // > face-down defense position

OtherAction
  = "set this card face-down instead of sending it to the gy " { return b.set(b.SELF, null); }
  / CostAction
  / YouDo
  / "inflict " list:Damage|1.., And| { return list.map(({ who, amount }) => b.life('damage', who, amount)); } // > inflict 500 damage to your opponent
  / verb:("increase " / "decrease " / "reduce ") side:(@Whose "lp " / "the lp of " @BothPlayers) "by " amount:(@Scaled !("x ") / Amount) { return b.life(verb === 'increase ' ? 'gain-lp' : 'lose-lp', side, amount); } // > increase your lp by 500
  / side:("make " @WhoseOrTheir "lp " / @Whose "lp " Becomes) amount:Number !("less " / "more ") { return b.life('set-lp', side, amount); } // > make their lp 500
  / "halve " side:Whose "lp " { return b.life('set-lp', side, b.half(b.lp(side))); } // > halve your lp
  / who:ThirdParty action:PlayerVerb !"they " { return b.saidOf(who, action(who)); } // > each player draws 1 card
  / who:CardsPlayer "special summons " made:Token
    notes:(SummonNote / "to their opponent's field " { return b.summonNote('side', 'opponent'); })*
    { return b.token(made.howMany, made.name, made.stats, notes, who); } // > the controller of this card special summons 1 "moth" ( insect / wind / level 1 / atk 0 / def 0 )
  / ("set " / "sets ") cards:Cards "face-down "? origin:("directly "? "from " @Zones)? side:(("to " / "on ") @Whose ("field " / "spell & trap zone "))? tail:Tail
    { return { ...b.set(cards, b.all(origin, tail)), ...b.flag('theirs', side === 'opponent') }; } // > set this card
  / "place " cards:Cards ", "? "face-up in either field zone " { return b.inEitherFieldZone(cards, range()); } // > place it face-up in either field zone
  / "equip " @Equipping // > equip this card to it
  / "unequip " (("this card " / "it ") "and special summon it " / ("it to " / "the union equipment and ") "special summon this card ") position:("in " @Position)? { return b.unequip(position); } // > unequip the union equipment and special summon this card
  / "change the " monster:BareDescription "back to a monster " ("in face-up attack or defense position " / !"in ")
    { return b.unequipFrom(b.among(b.target({ plural: false })), monster, b.span(range())); } // > change the monster back to a monster
  / "attach " cards:(MaterialsFrom / Cards) ", "? "to " to:Cards (", "? AsMaterial)? origin:(", from " @Zones)? tail:Tail { return b.attach(origin ? b.atHome(cards, origin) : cards, to, tail); } // > attach this card to it
  / "look at " side:WhoseOrTheir "hand " And "choose " cards:Choice "to shuffle into the deck "
    { return b.lookAndMove(side, cards, b.toDeck('shuffle')); } // > look at your opponent's hand and choose 1 card to shuffle into the deck
  / cards:Pointer "becomes a effect monster " ", "? "and gains its " EffectWord { return { do: 'awaken', cards }; } // > it becomes a effect monster and gains its effects
  / "switch control of " cards:Cards other:("with " @This)? { return b.swapControl(other ? b.each([cards, other]) : cards); } // > switch control of it
  / "each player chooses 1 " filter:BareDescription "they control " And "switches control of those monsters " "with each other "?
    { return b.exchange(filter); } // > each player chooses 1 monster they control and switches control of those monsters
  / "look at " cards:Cards { return b.show(cards); } // > look at it
  / ("choose " / "take " &(Choice ", " "special "? Word ("1 " / "them "))) cards:Cards { return b.show(b.fromField(cards)); } // > choose 1 monster
  / side:DeckOwner "deck is then shuffled " { return b.shuffleDeck(side); } // > their deck is then shuffled
  / ("shuffle " / "shuffles ") side:DeckOwner "deck " "afterwards "? { return b.shuffleDeck(side); } // > shuffles their deck
  / ("change " / "switch ") cards:BattlePositionOf { return b.reposition(cards, 'switch'); } // > change its battle position
  / ("change " / "switch ") "the " "attack "? "target to " to:Cards atOnce:(And ("perform " / "conduct ") "damage calculation ")? { return b.redirectAttack(to, atOnce); } // > change the attack target to this card
  / "move " cards:Cards where:MoveTo { return b.moveAcross(cards, where); } // > move it to another main monster zone
  / "switch the locations of " cards:Cards { return b.swapZones(cards); } // > switch the locations of this card
  / "activate " cards:Choice origin:("directly from " @Zones)? tail:Tail { return b.activateCard(b.narrowed(cards, b.all(origin, tail))); } // > activate a monster
  / ("take " / "gain ") "control of " cards:Cards until:Duration? { return b.control(cards, 'you', until); } // > take control of it
  / "give control of " cards:Cards "to your opponent " until:Duration? { return b.control(cards, 'opponent', until); } // > give control of it to your opponent
  / ("place " / "distribute ") "new "? early:Number? counter:Counter middle:("equal to " @Amount)? ("among " / "on " &(Adjectives* ("monster(s) " / "monsters ")))
    among:Description late:(", "? "equal to " @Amount)? ", distributed as you wish "? &{ return [early, middle, late].filter(Boolean).length === 1 && early !== 1; }
    { return { do: 'spread-counters', among: b.onField(among), counter, count: early ?? middle ?? late }; } // > place 2 spell counters among face-up monsters
  / ("place " / "put ") howMany:NumberOrA counter:SomeCounter "on " cards:CounterTarget factor:ForEach? max:("( max. " @Number ") ")?
    { const action = b.addCounters(b.times(howMany, factor), counter, cards, max);
      // "On a monster(s), for each …" may be shared out among several.
      return factor && / on a [^,]*?\(s\) .*for each /.test(text()) ? b.unclear(action) : action; } // > place 1 counter on this card
  / ("place " / "put ") "a number of "? counter:SomeCounter "on " cards:CounterTarget ", "? "equal to " howMany:Amount { return b.addCounters(howMany, counter, cards, null); } // > place counters on this card equal to its level
  / what:("negate " @Negated / @Negated "is negated ") { return b.negate(what); } // > negate the activation
  / (("this effect " / "this card's effect ") "becomes " / "apply ") of:Possessor "activation "? "effect " ritual:"that ritual summons a monster "?
    ("when " ("that " / "the ") "card is activated ")? !"that " { return b.borrow(of, ritual); } // > apply its effect
  / "the activated effect " ("of that " BareDescription)? "becomes { " steps:Steps "} " { return { do: 'rewrite', steps }; } // > the activated effect becomes { destroy it }
  / "make " ("the " / "your opponent's ") "attack a direct attack instead " { return { do: 'make-direct' }; } // > make the attack a direct attack instead
  / ("apply " / "choose ") ("1 of these effects " / "1 of the following effects ") !(", "? ("based " / "depending "))
    { return b.bullets('one'); } // > apply 1 of these effects
  / ("apply " / "activate " &(TheseEffects !.)) (TheseEffects / "the result " / "the appropriate effect " / "1 of these effects " / "all of these effects ") ", "? InSequence? ", "? (("based " / "depending ") "on the result ")? basis:Basis? ", "?
    InSequence? together:("( simultaneously ) " / "simultaneously ")? until:Duration? &{ return !b.isOath(until); }
    { return b.hinted(b.bullets(together ? 'together' : 'all', basis), b.field('span', until)); } // > activate this effect
  / ("gain " / "this card gains ") "the appropriate " EffectWord { return b.hinted(b.bullets('together'), { lent: true }); } // > gain the appropriate effect
  / "skip " who:WhoseOrTheir "next " times:Number? phase:Skippable "after activation "? { return b.skip(who, phase, times ?? 1); } // > skip your next draw phase
  / "skip the " phase:Skippable "of " who:WhoseOrTheir "next turn " { return b.skip(who, phase, 1, true); } // > skip the draw phase of your next turn
  / ("end " ("the " / "this ") "current "? "battle phase " "after the damage step "? / "the battle phase " ("for " ("that " / "this ") "turn ")? "ends " "immediately "?) { return b.end('battle'); } // > end the battle phase
  / ("it is now the end phase " "of this turn "? / "it becomes the end phase " "of this turn "?) { return b.end('turn'); } // > it becomes the end phase
  / "toss a coin " times:Times? call:("and call it " / "and call heads or tails ")?
    { return b.coin(times ?? 1, call); } // > toss a coin
  / "roll a six-sided die " "once "? { return b.die(); } // > roll a six-sided die
  / "win the duel " { return { do: 'win' }; }
  / "give up your normal draw " "this turn "? { return { do: 'forgo-draw' }; } // > give up your normal draw this turn

// What any player can be told to do with their LP or Deck.
PlayerVerb
  = ("draw " / "draws ") "cards "? "until " total:(("you " / "they ") "have " @Number ("cards " / "card ") "in " WhoseOrTheir "hand " / WhoseOrTheir "hand has " @Number "cards ")
    { const yours = text().includes('you'); return (who) => (who === 'you' || who === 'opponent') && yours === (who === 'you') ? b.draw(who, b.shortOf(total, b.numberOf(b.inArea(['hand'], who)))) : b.unclear(b.draw(who, total)); } // > draw until you have 3 cards in your hand
  / ("take " / "takes ") amount:DamageAmount { return (who) => b.life('damage', who, amount); } // > take 500 damage
  / verb:("gain" / "lose" / "pay") ("s " / "ing " / " ") amount:LifeAmount { return (who) => b.life(`${verb}-lp`, who, amount); } // > pay 500 lp
  / ("draw " / "draws ") howMany:CardCount deck:("from " @("your " / "their ") "deck ")?
    { return (who) => deck && (deck === 'your ') !== (who === 'you') ? b.unclear(b.draw(who, howMany)) : b.draw(who, howMany); } // > draw 1 card

YouDo = action:PlayerVerb { return action('you'); }

ThirdParty = BothPlayers / TurnPlayer / CardsPlayer
TurnPlayer = ("the turn player " / "the attacking player ") { return 'turn-player'; }

ThirdPerson = ("take" / "gain" / "lose" / "pay" / "draw" / "destroy" / "declare" / "excavate" / "change" / "detache" / "set" / "shuffle") "s " // > gains

CardCount = each:NumberOrA ("additional " / "more ")? ("cards " / "card ") factor:ForEach? { return b.times(each, factor); } // > 1 card
  / "a number of "? "cards " ", "? "equal to " @Amount // > cards equal to its level
  / ("the same number of cards " / "that many cards " / "a equal number of cards ") ("you " DoneTo)? { return b.asManyAsBefore().min; } // > that many cards

CounterTarget = "each " filter:Description { return b.every(filter); } / Cards // > each "moth"
AsMaterial = "as " ("a " "face-up "? / "face-up " / Its)? MaterialWord // > as material

BattlePositionOf = of:Possessor "battle " ("position " / "positions ")
    { return of; } / "the battle " ("position " / "positions ") "of " @Cards // > its battle position // > the battle position of 1 monster

Negated
  = ("the summon or activation " / "the activation or summon ") { return 'answered'; }
  / ("the " / "that " / "its ") "activation " ("and " ("the " / "its ")? "effect ")? ("of " ("the " / "that ") ("spell " / "trap " / "spell/trap ")? "card " / !"of ")
    { return 'activation'; } // > the activation
  / ("that " "opponent's "? "effect " / "the effect " !"of " / ("that " / "the ") "activated effect ") { return 'effect'; } // > the effect
  / ("the " / "that ") Method? "summon " !"of " { return 'summon'; } // > the summon
  / "the next attack this turn from " ("a monster your opponent controls " / "a opponent's monster ") { return 'next-attack'; } // > the next attack this turn from a opponent's monster
  / ("the " / "that " "monster's "? / "its ") "attack " !"of " { return 'attack'; } // > the attack

Damage
  = amount:DamageAmount "to " who:Victim factor:ForEach? { return { who, amount: b.times(amount, factor) }; } // > 500 damage to your opponent
  / "damage to " who:Victim ", "? "equal to " amount:Amount { return { who, amount }; } // > damage to your opponent equal to its level

DamageAmount
  = each:Number "damage " factor:ForEach? { return b.times(each, factor); } // > 500 damage
  / "damage equal to " @Amount // > damage equal to its level
  / ("that much damage " / ("the same " / "a equal ") "amount of damage ") { return b.DAMAGE_DONE; } // > that much damage

Victim = @Whose "lp " / Side / "them " { return 'opponent'; } / ThirdParty // > your lp

CardsPlayer
  = of:Possessor ("current " / "new ")? role:("controller" / "owner") " " { return b.playerOf(`${role}Of`, of); } // > its owner
  / "the " role:RoleOf of:(This / Pointer)
    { return b.playerOf(`${role}Of`, of); } // > the controller of this card
RoleOf
  = @("controller" / "owner") " of " // > owner of
  / "player who controlled " { return 'controller'; }

Equipping
  = to:(This / Pointer) "with " cards:Cards AsEquip? tail:Tail gift:Gift? { return b.giving(b.equip(cards, to, tail), gift); } // > this card with "heron"
  / cards:Cards ", "? "to " to:(YourNamed / Cards) early:"( max. 1 ) "? AsEquip? late:"( max. 1 ) "? own:AsOwnEquip? tail:Tail gift:Gift?
    { return b.giving({ ...b.equipping(cards, to, tail, early ?? late), ...b.flag('asOwn', own) }, gift); } // > this card to it

YourNamed = "your " named:Called !(Noun / Adjectives) { return b.choose(b.count(1, 1), b.possessed('you', named)); } // > your "moth"

AsEquip = "as " "a "? "equip " ("spell " / "spells " / "card ") "card "? // > as a equip spell

AsOwnEquip = ", "? "as if it were equipped by " ("that monster's " / "its own ") "effect " // > as if it were equipped by its own effect

Gift = ("with " / "that gains ") TheseEffects { return 'listed'; } / "that " ("gives " ("it " / "that card " / "that monster " / "this card ") / "makes it gain ") amount:Number name:StatName { return b.gains(name, amount); } // > with this effect // > that gives it 500 atk

// After "your opponent".
TheirAction
  = ("reveals " / "reveal ") cards:Cards { return b.show(cards, b.inArea(['hand'], 'opponent')); } // > reveal this card
  / ("places " / "place ") cards:Cards ("on " / "to ") to:DeckEnd { return b.move(cards, to, null); } // > place it on top of your deck
  / ("draws " / "draw ") "the same number of cards " "that "? "they discarded "
    { return b.draw('opponent', b.numberAmong(b.that(null, b.inArea(['hand'], 'opponent'), ['discard']))); } // > draw the same number of cards they discarded
  / action:PlayerVerb { return action('opponent'); }
  / random:"randomly "? ("discards " / "discard ") cards:Cards late:("randomly " "from their hand "?)?
    { return b.discard(random || late ? b.atRandom(cards) : cards, 'opponent'); } // > discard 1 card
  / ("tributes " / "tribute ") cards:Cards { return b.tribute(cards, 'opponent'); } // > tribute this card
  / ("sends " / "send " / "adds " / "add " / "returns " / "return ") cards:Cards to:Destination tail:(&"so " @Tail)? { return b.move(cards, to, tail); } // > sends it to the gy
  / random:"randomly "? ("banishes " / "banish ") cards:Cards faceDown:FaceDown? tail:Tail { return b.banish(b.narrowed(random ? b.atRandom(cards) : cards, tail), faceDown); } // > banish this card
  / ("special summons " / "special summon ") cards:Cards "to their field "? notes:(@SummonNote "to their field "?)* { return b.specialSummon(cards, notes); } // > special summon this card
  / random:"randomly "? ("chooses " / "choose " / "selects " / "select ") cards:Cards { return b.show(random ? b.atRandom(cards) : cards); } // > select 1 monster
  / "chooses 1 of " ("these " / "the following ") "effects " (", and you apply that effect " / "for you to apply ")? { return b.bullets('one'); } // > chooses 1 of these effects
  / ("skips " / "skip ") "their next " phase:Skippable { return b.skip('opponent', phase, 1); } // > skips their next draw phase
  // These are the same whoever does them.
  / &("destroy" / "declare" / "excavate" / "change" / "detach" / "set" / "shuffle") @(Move / OtherAction) // > destroy it
  / ("selects and " / "select and ") @TheirAction // > selects and discards 1 card

InSequence = "in sequence " / "in order "

MoveTo
  = "to another " ("of " ("your " / "their ") "main monster " ZoneWord / "main monster zone " "on its controller's field "?) { return {}; } // > to another main monster zone
  / "to a adjacent ( horizontal ) " "unoccupied "? "monster zone " { return { nearby: true }; } // > to a adjacent ( horizontal ) monster zone
  / &"to your main monster zone " into:ToZone { return { into }; } // > to your main monster zone in its same column

// What the labels of bullets ("● 2+:", "● Monster:") are about.
Basis
  = ("based " / "depending ") "on "? @("whose turn it is " { return { turn: true }; } / &"the number " amount:Amount { return { amount }; } / cards:("which player controls " @Pointer / @Possessor Trait / "the " Trait "of " @Pointer / "the " @BasisCards) { return { cards }; }) // > depending on whose turn it is

BasisCards
  = MaterialWord "used " &(!. / ", ") { return b.materialsOf(b.SELF); } // > materials used
  / "type of card " verbs:DoneTo { return b.that(null, [], verbs); } // > type of card discarded
  / Trait filter:("of " @OwnedDescription / &"in " @Location) &{ return b.hasPlace(filter); } { return b.every(b.pooled(filter)); } // > types of monsters you control
Trait = "card type " / ("type" / "attribute") ("s" / "(s)")? " " / "current "? "battle position " // > attributes // > battle position

Label
  = side:("heads " / "tails ") { return b.label(side === 'heads ' ? b.quantity('>=', 1) : b.quantity('=', 0)); }
  / values:Number|1.., Or / ", "| !. { return b.labelAmong(values); } // > 1
  / howMany:Quantity { return b.label(howMany); }
  / "while in "? position:BattlePosition { return b.labelLike(position); } // > defense position
  / side:Whose "turn " { return b.labelTurn(side); } // > opponent's turn
  / filter:(side:Side !. { return b.inArea(['field'], side); } / BareDescription / PlainAdjectives) { return b.labelLike(filter); } // > you

ByRevealing = "by revealing monster(s) in your hand with the listed attribute(s) " { return { revealed: true }; }
LabelCost
  = list:PlainAdjectives|1.., ", "? "& " / And / ", "|
    { return b.setup([b.steps(b.show(b.oneOfEach(list, b.all([b.MONSTER], b.inArea(['hand'], 'you')), null, null)), range())]); } // > effect

Skippable = @("draw" / "battle") " " PhaseWord / "main phase 1 " { return 'main-1'; } // > battle phase

EitherFaceUp = "either "? "face-up "? "attack " "position "? "or " "face-up "? "defense position " // > attack or defense position
