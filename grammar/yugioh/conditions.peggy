// What must be so: "you control no monsters and this card is in your GY".

Condition
  = first:Fact rest:((And "if "? !"you do , " / ", " &(Fact ", and ")) @Fact)+
    { return b.conjoined([first, ...rest]); } // > you control a monster , and if you do
  / options:Fact|1.., Or ("if " / "while ")?| { return b.eitherOf(options); } // > you control a monster

Fact = Fuel @(Controlled / HowActivated / Holding / Life / Outcome / !(This "destroyed " ("a monster " / "a opponent's monster ") "by battle " !"and sent ") @History / AboutCards / Existence) // > you control a monster

Holding
  = side:Player Controls gap:Margin filter:BareDescription "than " Rival { return b.hasMoreBy(side, gap, 'field', filter); } // > you control 2 or more monsters than you
  / side:Player Controls "no " group:BareDescription ", or only " "control "? filter:(Options / Called)
    { return b.controlsOnly(side, group, filter); } // > you control no "moth" , or only "moth"
  / none:"neither player "? (&{ return none; } / AnyPlayer) holds:Possession
    { const some = b.forEither(holds('opponent')); return none ? b.unless(some) : b.byAnyone(some, null); } // > neither player controls a monster
  / "only " side:Side Controls what:Presences { return b.onlyControls(side, what); } // > only your opponent controls a monster
  / side:Player Controls how:(HigherOrLower / "the same number of " { return '='; })
    filter:BareDescription ("than " / "as ") Rival { return b.controlsMore(side, how, filter); } // > they control more "heron" as you
  / "you control " card:(This / &"the equipped " @Pointer) how:Qualified? { return b.matches(card, b.all(b.inArea(['field'], card.ref === 'self' ? null : 'you'), how)); } // > you control this card
  / side:Player Has how:HigherOrLower "total "? filter:BareDescription "in " ("their " / "your ") areas:Area|1..2, And| "than " Rival
    { return b.hasMore(side, how, areas, filter); } // > you have more dragon monster in their gy than you
  / side:Player Has gap:Margin filter:BareDescription "in " ("their " / "your ") area:Area "than " Rival { return b.hasMoreBy(side, gap, area, filter); } // > you have 2 or more "moth" in their gy than you
  / "you have " card:This ", "? "and " what:Presence { return b.lieTogether(card, what); } // > you have this card and 1 card
  / BothPlayers holds:Possession { return b.forBoth(holds('opponent')); } // > both players have 5 or more cards in their hand
  / side:Player DoNot holds:Possession { return b.unless(holds(side)); } // > you do not control a monster
  / side:Player "currently "? first:Possession second:(@(And / Or) @Possession)?
    { return second ? (second[0].includes('or ') ? b.eitherOf : b.allOf)([first(side), second[1](side)]) : first(side); } // > your opponent controls a monster
  / "all " "the "? group:Description early:"( min. 1 ) "? Is filter:Complement late:"( min. 1 ) "?
    { return b.hinted(b.allAre(group, filter), early || late ? {} : { note: 'no-minimum' }); } // > all monster is on the field
  / "the only " group:Description verb:Is filter:Complement "( min. 1 ) "? { return b.allAre(group, filter, verb === 'is ' && !text().includes('(s)')); } // > the only monster is banished

Possession
  = (Controls / Has / "controlling " / "having ") "only " filter:BareDescription place:Location? "( min. 1 ) "? &{ return filter.some(b.isMonsterKind); }
    { return (side) => b.allAre(b.all(b.withSide(place ?? b.inArea(['field']), side), [b.MONSTER]), filter); } // > having only monster
  / (Controls / "controlling ") what:Presences { return (side) => b.controls(side, what); } // > controls a monster
  / (Has / "having ") what:Presences { return (side) => b.possesses(side, what); } // > have a monster

Controlled = fact:HeldThen AtActivation { return b.atActivation(fact); } // > you controlled a monster when this effect was activated

HeldThen
  = only:"only "? side:Player ("controlled " / Controls) what:Presences { return (only ? b.onlyControls : b.controls)(side, what); } // > you controlled a monster
  / side:Player ("had " / Has) what:Presences { return b.possesses(side, what); } // > you had no cards in your hand

AtActivation = "when " ("this " ("effect " / "card ") IsOrWas "activated " / "you " ("activate " / "activated ") ("this card's effect " / ThisOne)) / "at activation " // > when this effect was activated

Player = Side / "they " { return 'opponent'; }
AnyPlayer = ("a player " / "either player " / "any player " / "you or your opponent ") { return null; }
Rival = ("you " / "your opponent " / "they ") ("do " / "does ")? // > you

Presences
  = howMany:(&("exactly " / Number ("or more " / "+ ")) @Quantity) filter:Options rest:(And "no other " @BareDescription / "( and no other " @BareDescription ") ")
    { return b.presentAlone(howMany, filter, rest); } // > exactly 1 card , and no other "moth"
  / count:("both " / "all " @Number? "of ") list:Presence|2.., And / ", "| &{ return typeof count !== 'number' || count === list.length; } { return b.allPresent(list); } // > both a monster and 1 card
  / first:Presence middle:(", " @Presence &(", " / And))+ And last:Presence !(Is / Was / Has) { return b.allPresent([first, ...middle, last]); } // > monster , a monster and a monster
  / first:Presence Or second:(&(Number "or more ") @Presence) { return (place) => b.eitherOf([first(place), second(place)]); } // > card or 2 or more cards
  / first:Presence rest:((And / ", but " &"no ") @Presence !(Is / Was / Has))+ { return b.allPresent([first, ...rest]); } // > card and a monster
  / Presence

Presence
  = howMany:Quantity "different " distinct:Quality place:(Location / "of " @Description)?
    { return b.present(howMany, b.all(place, distinct === 'card-type' || distinct === 'name' ? [] : [b.MONSTER]), distinct); } // > a different name
  / filter:Description "with " howMany:Quantity "different " distinct:Quality { return b.present(howMany, filter, distinct); } // > monster with 2 or more different names
  / "another " filter:Options { return b.present(null, b.all(b.NOT_SELF, filter), null); } // > another monster
  // "An EARTH and WATER monster(s)" asks for one of each.
  / ("a " / "at least "? "1 each of ")? first:Adjective rest:(", " @Adjective)* And last:Adjective filter:Description
    { return b.allPresent([first, ...rest, last].map((each) => b.present(null, b.all(each, filter), null))); } // > effect and other monsters
  / howMany:Quantity? options:OptionList distinct:("with different " @AnyQuality)? rest:(Modifier / "in " @BattlePosition)*
    one:(&{ return howMany?.compare === '>='; } ", including " @(&(Name !Noun) @Called / "a " @BareDescription))?
    { const filter = b.all(b.counted(options, howMany?.to), rest);
      return one ? b.allPresent([b.present(howMany, filter, distinct), b.present(null, b.all(filter, one), null)]) : b.present(howMany, filter, distinct); } // > a monster

Quantity
  = "no " { return b.quantity('=', 0); }
  / ("a " / "any ") { return b.quantity('>=', 1); }
  / how:("at least " / "at most " / "no more than ") to:Number { return b.quantity(how === 'at least ' ? '>=' : '<=', to); } // > at least 1
  / how:HigherOrLower "than " to:Number { return b.quantity(how, to); } // > more than 1
  / ("exactly " / "only ") to:Number { return b.quantity('=', to); } // > exactly 1
  / to:Number how:(OrMore / "+ " { return '>='; })? { return how ? b.quantity(how, to) : b.bareNumber(to); } // > 1

Existence
  = "all " "of "? "the " used:UsedMaterials "are " place:Location { return b.allLie(used.cards, used.filter, place); } // > all the materials used for its fusion summon are in your gy
  / ("there " Is / Player Has)? howMany:Quantity counter:AnyCounter Is? on:CounterHolder { return b.amountIs(b.countersOn(counter, on), howMany); } // > 1 counter on this card
  / "there " Be "now "? what:Presences { return b.presentIn(what, null); } // > there is a monster
  / howMany:Quantity "of " side:Whose filter:BareDescription Is "banished "
    { return b.amountIs(b.numberOf(b.all(b.inArea(['banished'], side), filter)), howMany); } // > 1 of your "moth" monster is banished
  / names:Name|2.., And / ", "| "are " faceUp:"face-up "? place:Location
    { return b.allOf(names.map((name) => b.presentIn(b.present(null, b.byName('named', [name]), null), b.all(place, faceUp && [b.FACE_UP])))); } // > "moth" and "moth" are on the field
  / what:Presences (Is / "must be " / "remains ") negated:"not "? faceUp:"face-up "? place:Location
    { return b.negatedIf(negated, b.presentIn(what, b.all(place, faceUp && [b.FACE_UP]))); } // > card is face-up on the field
  / amount:(&("the " "total "? "number ") @Measure) Is howMany:(to:Number how:OrMore? { return b.quantity(how ?? '=', to); }) { return b.amountIs(amount, howMany); } // > the number of monsters is 1
  / left:(&("the " "total "? "number ") @Measure) Is how:Comparison right:Amount { return b.compare(left, how, right); } // > the number of monsters is less than or equal to its level

Life
  = side:Whose "lp " Be how:Comparison other:(@Whose "lp "? / "yours " / "theirs ") &{ return other !== side; }
    { return b.compare(b.lp(side), how, b.lp(side === 'you' ? 'opponent' : 'you')); } // > your lp is lower than your opponent's
  / side:Whose "lp " Is "at least " gap:Number how:("higher " / "lower ") "than " ("yours " / "your opponent's ")
    { return b.lifeGap(side, gap, how === 'higher '); } // > your lp are at least 1 lower than your opponent's
  / whose:(Whose / "either player's " / "both players' " / "each player's ") "lp " Is howMany:(to:Number how:OrMore? { return b.quantity(how ?? '=', to); } / &HigherOrLower @Quantity)
    { const holds = b.amountIs(b.lp(whose === 'you' ? whose : 'opponent'), howMany);
      return whose === 'you' || whose === 'opponent' ? holds : (whose.startsWith('either') ? b.forEither : b.forBoth)(holds); } // > your lp are 500
  / side:Player Has howMany:Quantity "lp " how:OrMore? { return how ? b.compare(b.lp(side), how, howMany.to) : b.mayBeExact(b.amountIs(b.lp(side), howMany), howMany); } // > you have 2 or more lp
  / "it is " @InPeriod // > it is your opponent's turn
  / "you would take battle damage " source:"from a opponent's monster's attack "? &(!. / "( ")
    { return b.facingDamage(source); } // > you would take battle damage

// How an earlier step came out.
Outcome
  = ("you did " / "you do " "that "? / "it does " / "it did ") !"not " { return b.did([]); } // > you do
  / ("you " / "they ") ("do not " / "did not " / "cannot ") &", " { return b.unless(b.did([])); } // > you cannot [,]
  / "you destroyed all of them " { return b.did(['destroy'], true); }
  / howMany:("you call it right " / "you called it right " / "the result is " @Quantity? "heads " / @Quantity "of the results "? "are heads " / @"both " "results "? "are heads ")
    { return howMany?.to === undefined ? b.compare(b.outcome(['coin']), '>=', howMany === 'both ' ? 2 : 1) : b.amountIs(b.outcome(['coin']), howMany); } // > you call it right
  / ("you call it wrong " / "you called it wrong " / "the result is tails ") { return b.compare(b.outcome(['coin']), '=', 0); }
  / ("the result is " / "you roll ") "a "? faces:(Number|1.., !OrMore (Or "a "? / ", ")| / @("even " / "odd ") "number "?) how:OrMore? { return b.rolled(faces, how); } // > the result is 1
  / howMany:Quantity filter:BareDescription IsOrWas verbs:DoneTo ThisWay { return b.wereDoneTo(verbs, filter, howMany); } // > a monster is summoned this way
  / "both " "the "? verbs:DoneTo noun:BareDescription "were " filter:Complement { return b.wereDoneTo(verbs, b.all(noun, filter), b.quantity('=', 2)); } // > both the summoned monsters were effect
  / "you " verbs:DoneTo "another "? howMany:Quantity? filter:BareDescription trait:(&("with " / "whose " / "that " / "other than ") @Modifier)?
    from:(&{ return verbs[0] !== 'special-summon'; } @Location / &"from " @Location)? (&{ return verbs[0] === 'send'; } "to the gy ")? (ThisWay / AtActivation / &", ")
    { return b.wereDoneTo(verbs, b.all(filter, trait, b.journey(from, null)), howMany, true); } // > you special summoned monster for this card's activation
  / "you targeted " filter:Subject { return b.atActivation(b.matches(b.target({}), filter)); } // > you targeted a dragon monster

History
  = subject:Subject deed:BattleDeed span:("this turn " / "during "? "this battle phase ")? { return b.afterBattles(deed(subject), span); } // > your monster destroyed a monster by battle
  / side:Side Has? methods:SummonedWord times:Number "or more " filter:BareDescription "this turn "
    { return b.happened(b.happensTo(filter, [b.isSummoned('summoned', methods, [], side)]), times); } // > you summoned 2 or more dragon monster this turn
  / !This happening:PastEvent "during " side:Whose moment:Phase "this turn "
    { return b.allOf([b.turn(side), b.happened(happening, null, moment)]); } // > card was activated during your main phase this turn
  / side:Player Has "activated " times:AtLeast list:Activations "this turn " { return b.happened(b.activated('activated', side, list, null), times); } // > they have activated 2 or more "moth" in your gy this turn
  / times:(AtLeast / "no ") subject:Description (Was / Has "been ") how:Passively "this turn " { return times === 'no ' ? b.unless(b.happened(how(subject))) : b.happened(how(subject), times); } // > 2 or more monsters were destroyed this turn
  / side:Side ("did not " / Has "not ") happening:Undone "yet "? span:"this turn "? since:Since? &{ return span ?? since; }
    { return b.unless({ ...b.happened(happening(side)), ...b.field('since', since) }); } // > you did not special summon this turn
  / happening:("this turn " ", "? @PastEvent / !This @PastEvent "during "? "this turn ") { return b.happened(happening); } // > it was destroyed this turn

Since = words:$AfterResolving { return words.includes('resolve') ? 'resolved' : 'activated'; } // > after you resolved this effect

PastEvent
  = side:Side Has? methods:SummonedWord subject:Subject { return b.happensTo(subject, [b.isSummoned('summoned', methods, [], side)]); } // > you special summoned monster
  / side:Side Has? methods:SummonedWord &"this turn " { return b.happensTo([b.MONSTER], [b.isSummoned('summoned', methods, [], side)]); } // > you special summoned [this turn]
  / side:Side Has? "activated " list:Activations { return b.activated('activated', side, list, null); } // > you have activated "moth"
  / list:Activations (Was / Has "been ") "activated " place:Location? { return b.activated('activated', null, b.activations(list, place), null); } // > card was activated
  / subject:Subject "battled " &"this turn " { return b.simply('battled')(subject); } // > monster battled [this turn]
  / subject:Subject (Was / Has "been ") predicate:Passively { return b.happensTo(subject, [predicate]); } // > it was destroyed
  / side:Side ("took " / Has "taken ") "any "? cause:DamageKind { return b.damaged(side, cause); } // > you took damage

BattleDeed
  = "has "? "destroyed " victim:Subject "by battle " sent:"and sent it to the gy "? { return b.destroys(victim, sent); } // > destroyed a monster by battle
  / "inflicted battle damage " to:("to " @Side)? { return b.inflicts(to, null, null); } // > inflicted battle damage

Undone
  = methods:(SummonedWord / SummonVerb) subject:(Namesake / Subject)? { return (side) => b.happensTo(subject ?? [b.MONSTER], [b.isSummoned('summoned', methods, [], side)]); } // > summon
  / "activate" "d"? " " list:Activations { return (side) => b.activated('activated', side, list, null); } // > activate monster
  / ("take " / "taken ") "any "? cause:DamageKind { return (side) => b.damaged(side, cause); } // > take damage

AboutCards
  = Battling
  / card:This "was used as " MaterialWord !("for " / "to ") { return b.eventIs({ on: 'moved', how: 'material', card: b.filterOf(card) }); } // > this card was used as material
  / cards:(This / Pointer) first:CardFact rest:(And @CardFact)* { return b.factsAbout(cards, [first, ...rest]); } // > this card is banished
  / "the " total:("total " / "combined ")? name:StatName "of " of:(Measured / &{ return total; } @EveryPlaced) IsOrWas to:Number how:OrMore? { return b.compare((total ? b.statOf : b.statOfEach)(name, of), how ?? '=', to); } // > the atk of this card is 1
  / "the " name:StatName "of " of:(This / Pointer) IsOrWas how:Comparison to:ComparedWith { return b.compare(b.statOfEach(name, of), how, to(name)); } // > the atk of this card is lower than this card
  / of:Possessor filter:(&("current "? Stat "is different ") @Changed / QualityIs) { return b.is(filter)(of); } // > its atk is different from its original atk
  / of:Possessor "current "? name:StatName (Be / Was) how:Comparison to:ComparedWith { return b.compare(b.statOfEach(name, of), how, to(name)); } // > its level is less than or equal to its
  / of:Possessor total:("total " / "combined ")? name:StatName IsOrWas to:Number how:OrMore? { return b.compare((total ? b.statOf : b.statOfEach)(name, of), how ?? '=', to); } // > its level is 1
  / ("summoned this way " / "special summoned this way ") { return b.matches(b.SELF, b.summoned(b.ANY_SUMMON, null, null, true)); }

CardFact
  = ("is in the gy " / "is in your gy ") "because it was " how:Passively "this turn " { return b.cameBy(how); } // > is in the gy because it was tributed this turn
  / ("is in the gy " / "is in your gy ") "because it was " how:Passively "last turn " { return () => b.lastTurn(how); } // > is in the gy because it was destroyed last turn
  / IsOrWas "normal summoned without tributing " special:(Or IsOrWas? "special summoned ")?
    { return b.is(b.all(b.summoned(special ? ['normal', 'special'] : ['normal']), b.not(b.summoned(['tribute'])))); } // > is normal summoned without tributing
  / ("is in the gy " / "is in your gy ") "because it was " how:Passively { return b.is(b.all(b.inArea(['graveyard']), b.cameAs(how([]), false))); } // > is in the gy because it was destroyed
  / "was " &("discarded " / "used " / "sent to the gy as ") how:Passively &", " { return b.is(b.cameAs(how([]), false)); } // > was discarded [,]
  / "is " "currently "? "banished " ", and "? ("because it " / "and ")? "was banished this turn "
    { return b.is(b.all(b.inArea(['banished']), b.thisTurn('arrived'))); } // > is banished , and was banished this turn
  / "was " filter:Complement "when this effect was activated " { return (cards) => b.atActivation(b.matches(cards, filter)); } // > was co-linked when this effect was activated
  / "was activated this turn " { return b.ACTIVATED_THIS_TURN; }
  / "is " "treated as "? "a "? filter:Acting { return b.is(filter); } // > is a continuous spell
  / "was " methods:SummonedWord OwnWay { return b.is(b.summoned(methods, null, null, true)); } // > was summoned this way
  / "was " methods:(@SummonedWord "or ")? "flipped face-up this turn " { return b.is(methods ? b.summonedOrFlipped(methods) : b.thisTurn('flipped')); } // > was flipped face-up this turn
  / "was " negated:"not "? filter:Past { return b.is(filter, negated); } // > was special summoned
  / IsOrWas "not destroyed " ("by " ("the " / "that ")? "battle " / !.) { return b.isThere(false); } // > is not destroyed by battle
  / "was set before activation " { return b.is(b.thisTurn('flipped')); }
  / "was " position:("in " @BattlePosition / &"face-down " @Adjective) "at the start of the damage step " { return b.is(position); } // > was in face-down defense position at the start of the damage step
  / Be "the only " filter:Description { return b.isTheOnly(filter); } // > is the only card
  / Is "still "? faceUp:"face-up "? "on the field " "at resolution "? !"at the " { return b.isThere(faceUp); } // > is on the field
  / Was negated:"not "? filter:Complement { return b.was(filter, negated); } // > was banished
  / (IsOrWas / "must be " / "remains ") negated:"not "? ("still " / "already " / "currently ")? filter:Complement
    { return b.is(filter, negated); } // > is in your gy
  / Has "a "? MaterialWord "attached "? &"that " filter:Modifier { return b.is(b.related('has-material', filter)); } // > has a material that was special summoned
  / Has !("a " BareDescription "as ") howMany:Quantity? sort:(&{ return howMany; } @BareDescription "as ")? MaterialWord ("attached " "to it "?)? { return b.hasMaterials(howMany, sort); } // > has material
  / Has filter:Having { return b.is(filter); } // > has a level
  / "points to " howMany:(&(Number / "no ") @Quantity)? filter:Subject { return b.pointsTo(filter, howMany); } // > points to a monster
  / how:("attacked or was attacked " / "battled ") "this turn "? !Subject { return b.tookPart(how === 'battled '); } // > battled
  / ("destroyed a monster " / "destroyed a opponent's monster " / "has destroyed a monster ") "by battle "
    ("this turn " / "during this battle phase ")? { return b.DESTROYED_THIS_TURN; } // > destroyed a opponent's monster by battle
  / filter:OwnAct "this turn "? !Subject { return b.is(filter); } // > attacked

OwnWay = "this way " / ("by " / "with ") ("its own effect " / "its effect " / "this effect ") // > by this effect

// What follows "is".
Complement
  = "the declared " ("card " "type "? / "type " / "attribute ") { return b.DECLARED; } // > the declared card
  / "face-up " place:(Location / &"other ") { return b.all([b.FACE_UP], place); } // > face-up on the field
  / "in " @BattlePosition ("you control " / "on the field ")? // > in defense position
  / "equipped to a monster " own:ByOwnEffect? !("by " / Side Controls) { return own ? b.SELF_EQUIPPED : b.AS_EQUIP; } // > equipped to a monster
  / &"equipped to " how:Participle { return b.all(b.AS_EQUIP, how); } // > equipped to it
  / "banished " !Noun other:(Or @Location)? { return other ? b.places([other, b.inArea(['banished'])]) : b.inArea(['banished']); } // > banished
  / Location
  / Participle
  / ("a " / "1 ")? @Options // > a dragon monster
  / PlainAdjectives

BattlePosition
  = face:("face-up " { return b.state('face-up'); } / "face-down " { return b.state('face-down'); })?
    position:("attack position " { return 'attack-position'; } / "defense position " { return 'defense-position'; })
    { return b.all(face, b.state(position)); } // > defense position

Battling
  = subject:Subject fight:Fight rest:(And @CardFact)* { return b.battling(subject, fight, rest); } // > card attacks

Fight
  = ("attacks directly " / "is attacking directly " / "made a direct attack " / "attacks you directly " / "attacks your opponent directly ")
    { return b.fight('direct', null); }
  / ("attacks or is attacked " / "battles " / "is battling ") "with "? object:Foe? { return b.fight(null, object); } // > battles
  / "battled " "with "? object:(Foe / !"this turn " { return null; }) { return b.fight(null, object, 'battled'); } // > battled
  / ("attacks " / "is attacking ") object:Foe? { return b.fight('attacker', object); } // > attacks
  / "attacked " object:(Foe / !("or " / "this turn ") { return null; }) { return b.fight('attacker', object, 'attacked'); } // > attacked
  / ("is attacked " / "is being attacked " / "was attacked ") object:("by " @Foe)? { return b.fight('defender', object); } // > was attacked

Foe = filter:Subject than:(("that has " / "with ") "a "? @"equal or "? @HigherOrLower "atk ")? { return b.foeFilter(filter, than && (than[0] ? `${than[1]}=` : than[1])); } // > a opponent's monster

// "If you activated this card during your Main Phase"
HowActivated = ("you activated this " ("card " / "effect ") / "this " ("card " / "effect ") "was activated ") @(
    "during " @InPeriod
  / AsChainLink
  / "in response to " ("the activation of ")? ("your " / "a ") "opponent's " list:(Activations / AnyEffect) "activation "? { return b.chainedTo(list); }) // > this card was activated as chain link 2

AsChainLink = "as chain link " heights:Number|1.., Or| how:OrMore? { return b.eitherOf(heights.map((height) => b.compare(b.CHAIN_LINK, how ?? '=', height))); } // > as chain link 2

Margin = "at least " @Number "more " / @Number "or more " // > at least 2 more // > 2 or more

Be = Is / "must be "
