// The cards that a verb acts on: chosen ("1 monster you control"), all of a kind, or pointed at ("it", "that target").

Cards = Fuel parts:CardsPart|1.., CardsAnd| { return b.each(parts); } // > this card
CardsAnd = (And / ", " &(CardsPart (And / ", " (Count / Name (", " Name)* And)))) !(("it " / "they " / "this card " / "that " Word) (Predicate / Is)) // > and

CardsPart
  = "both battling monsters " { return b.BATTLERS; }
  / parts:(&Number @Choice)|2.., ", "? "and/or "| { return b.someOf(parts); } // > 1 monster and/or 1 card
  / card:This how:Qualified { return b.self([how], b.filterOf(card).slice(1)); } // > this card with material
  / "either "? first:Named "or " second:(Named / ("1 " / "a ") @filter:Description &{ return b.hasPlace(filter) || filter.some(({ is }) => is === 'pointed-at-by'); }) { return b.eitherCard(first, second); } // > this card or this card
  / upTo:"up to "? "1 each " "of "? side:Whose? filters:EachOf rest:Modifier* { return b.oneOfEach(filters, b.all(rest), upTo, side); } // > 1 each "moth" and "moth"
  / upTo:"up to "? "1 " filter:BareDescription "each " ("from " / "in ") places:EachZone
    { return b.oneFromEach(filter, places, upTo); } // > 1 monster each from your hand , gy
  / "1 " filter:BareDescription places:EachSide { return b.oneFromEach(filter, places); } // > 1 monster on each field
  / cards:Choice places:("( " @OneFromEach ") " / ", " @OneFromEach) { return b.splitBetween(cards, places); } // > another monster ( 1 on each field )
  / cards:Choice kinds:Shares rest:Modifier* { return b.splitInto(b.narrowed(cards, b.all(rest)), kinds); } // > a monster ( 1 monster and 1 effect )
  / "both " &Number @Choice // > both 1 card
  / "both " "of "? @(This / Pointer) &("and " / ", and " Number) // > both it [and]
  / This
  / TopCards
  / cards:Choice card:(", including " @This)? { return b.including(cards, card); } // > 1 card
  / cards:Pointer "from " ("the " / Whose / "their ") "gy " { return b.fromGraveyard(cards); } // > it from your gy
  / @Pointer "both "? // > it
  / Everything
  / YourMonster
  / TheOneThere
  / !("the " Word "monster(s) " / "the monster(s) " / "the monsters ") filter:TheExtreme { return b.choose(b.count(1, 1), filter); } // > the monster with the highest level
  / named:Called !(Noun / Adjectives) place:(Location / &"equipped with " @Participle)?
    { return b.hinted(b.choose(b.count(1, 1), b.all(named, place)), { worded: 'bare-name' }); } // > "moth"
  / !("the " / Whose) filter:Description provisos:Proviso* &((!(UpTo / DownTo) Word)* (UpTo / DownTo))
    { return b.uncounted(filter, provisos); } // > monster [you up to 2]

EachOf
  = names:Name|2.., ListMark| !(Noun / Adjectives) { return names.map((name) => b.byName('named', [name])); } // > "heron" or "moth"
  / kinds:(Adjective / name:Name { return b.byName('archetype', [name]); })|2.., ListMark| noun:BareDescription { return kinds.map((each) => b.all(each, noun)); } // > "moth" or "moth" monster

Shares = "( " @("1 " @(BareDescription / PlainAdjectives))|2.., And / ", "| ") " // > ( 1 tuner and 1 non- tuner )

OneFromEach = ("1 from " @OneZone)|2.., And / ", "| / "1 each from " @EachZone / "1 " @EachSide // > 1 from your hand and 1 from your gy // > 1 each from your hand and deck // > 1 on each field
EachZone = places:(OwnedZone / BareZone)|2.., And / ", "| { return b.eachZone(places); } // > your hand and deck

OneZone = zone:OwnedZone { return b.zones([zone]); }
EachSide
  = ("in " / "on " / "from ") ("each " "player's "? / "both players' ") "side of the "? &("gy " / "field " / "gys " / "fields ") area:Area
    { return [b.inArea([area], 'you'), b.inArea([area], 'opponent')]; } // > on each field

This
  = word:("this card " / "itself ") place:Location? { return b.reflexiveIf(word === 'itself ', b.self([], place)); } // > this card
  / "this " adjectives:SelfAdjective+ ("card " / "monster ") place:Location? { return b.self(adjectives, place); } // > this banished card

// "this card that was Fusion Summoned", "this card with a counter"
Qualified
  = "with " @having:Having &{ return having.every(({ is }) => is === 'has-counter' || is === 'has-material'); } // > with material
  / ", "? "that " Was negated:"not "? filter:Past { return negated ? b.not(filter) : filter; } // > that was special summoned
  / &"equipped with " @Participle // > equipped with this card
  / "that " &(Is "not " LinkedWord) @RelativeClause // > that is not co-linked

Self = "this " "face-up "? "card " { return b.SELF; } // > this card

Named = cards:(This / Pointer) { return b.filterOf(cards); }
SelfAdjective = ("equipped " / "equip " &"card ") { return b.inArea(['spell-trap']); } / PlainAdjectives // > equipped

It = "it " { return b.it(false); } / ("them " / "they ") { return b.it(true); }

// Something already spoken of.
Pointer = cards:PointingWords { return b.standingAt(cards, range()); }
PointingWords
  = It
  / Targets
  / BattleRole
  / ("the equipped monster " / "that equipped monster " / "the monster equipped with this card " !ByOwnEffect / "the monster this card is equipped to ")
    { return b.ref('equipped'); } // > the monster equipped with this card
  / "the " ("monster " / "monster(s) ") "equipped " held:("to this card " / "to it ")? ("by " ("this card's " / "this " / "its " "own "?) "effect ")
    { return b.hinted(b.ref('equipped'), b.flag('held', held)); } // > the monster equipped by this effect
  / ("the card " / "the card(s) " / "the cards ") "you drew " { return b.that(null, [], ['draw']); } // > the cards you drew
  / ("the rest " / "the remaining " ("cards " / "card(s) " / "card ")) { return b.THE_REST; } // > the rest
  / ("that " / "those " / "the " / "these ") verbs:DoneTo noun:ThatNoun { return b.that(noun.plural, noun.filter, verbs); } // > the summoned monster
  / ("any " / "all ")? noun:ThatNoun ("that " Was)? verbs:DoneTo ThisWay { return b.that(null, noun.filter, verbs); } // > monster banished by this effect
  / ("the " / "that " / "those ") noun:ThatNoun ("that "? (Was / "you "))? verbs:DoneTo
    (ThisWay / &{ return !verbs.includes('special-summon'); } !(Noun / Adjectives / "by " / "from "))
    { return b.that(noun.plural, noun.filter, verbs); } // > the monster sent
  / "that " side:("opponent's " { return 'opponent'; }) noun:ThatNoun { return b.that(noun.plural, b.possessed(side, noun.filter)); } // > that opponent's monster
  / "the opponent's " noun:ThatNoun &{ return noun.plural === false; } !(Modifier / "it ") { return b.that(noun.plural, b.possessed('opponent', noun.filter)); } // > the opponent's monster
  / ("those " / "these ") count:Number noun:ThatNoun { return b.those(count, noun.filter); } // > those 2 "heron"
  / ("that " / "those " / "this " &"token " / "these " / "the " &OneInPlace) noun:ThatNoun place:(!"from " @Location)?
    { return b.that(noun.plural, b.all(noun.filter, place)); } // > that monster
  / "the " noun:ThatNoun "that used this card " AsAnyMaterial { return b.madeOfThis(noun.filter); } // > the monster that used this card as material
  / "the monster " ("this card was equipped to " / "that was equipped with this card ") { return b.ref('equipped'); } // > the monster that was equipped with this card
  / "the " noun:ThatNoun !(Modifier / "you " / "your " / "it ") { return b.that(noun.plural, noun.filter); } // > the monster

ThatNoun
  = filter:BareDescription { return b.numbered(filter, text()); }
  / word:$("1 " / "ones ") &DoneTo { return { filter: [], plural: word === 'ones ' }; } // > ones [sent]

OneInPlace = noun:ThatNoun &{ return noun.plural === false; } (Side Controls / "in " ("your " / "the ") "gy " / "on the field ") !("with " / "that " / "whose " / "in ") // > monster you control
ThisWay = "by this effect " / "this way " / "with this effect " / "to activate this effect " / "to activate this card " / "for this card's activation "
    / ("by " / "with ") "this card's effect " // > by this card's effect

Targets
  = "that " adjectives:PlainAdjectives* "target" several:"(s)"? " "
    { return b.target({ plural: several ? undefined : false, recheck: true, filter: b.all(adjectives) }); } // > that target
  / ("all "? "those targets " / "those target(s) " / "the targets ") { return b.target({ plural: true, recheck: true }); } // > those targets
  / "both " recheck:AsTargets? ("of them " / "those "? ("monsters " / "cards "))? !(Adjectives / Noun / "players" / "in your pendulum")
    { return b.target({ plural: true, all: true, ...b.flag('recheck', recheck) }); } // > both
  / "all of them " { return b.it(true); }
  / "all " count:Number recheck:AsTargets? ("of them " / ("cards " / "monsters ") &("into " / "to "))? !(Adjectives / Noun) { return b.target({ plural: true, all: true, count, ...b.flag('recheck', recheck) }); } // > all 1
  / "the " group:TargetGroup several:("target " { return null; } / "targets ") { return b.target({ group, recheck: true, ...b.flag('plural', several) }); } // > the first target
  / ("that " / "the " / "those " / "your ") ("targeted " / "selected " / "target ") noun:ThatNoun { return b.target(noun); } // > the targeted monster
  / ("the other " / "that other ") ("selected " / "targeted ")? noun:ThatNoun? "target "? place:(&(Player Controls) @Location)? { return b.target({ ...noun, ...b.field('filter', place && b.all(noun?.filter, place)), unused: true }); } // > the other
  / "the target " !("of " / "monster") filter:(&("on the field " / Side Controls) @Location)? { return b.target({ plural: false, recheck: true, ...b.field('filter', filter) }); } // > the target
  / "the monster that was equipped with the " BareDescription { return b.target({ plural: false }); } // > the monster that was equipped with the monster

TargetGroup = "first " { return 0; } / "second " { return 1; }
AsTargets = "those "? "targets " // > targets

BattleRole
  = ("the " / "that ") "attacking monster " { return b.ref('attacker'); } // > the attacking monster
  / ("the attack target " / "the attacked monster ") { return b.ref('defender'); }
  / "that "? side:Whose "battling monster " { return b.battler(side); } // > opponent's battling monster
  / "the opponent's monster it is battling " { return b.battler('opponent'); }
  / "the " "opponent's "? "monster " of:(This / It) ("is battling " / "battled " / "attacked ") { return b.foe(of); } // > the monster it battled
  / ("the " / "any " / "a ") "opponent's "? "monster that " ("battles " / "battled ") "with "? of:(This / Pointer) { return b.foe(of); } // > a monster that battles it
  / "the monster that destroyed " of:(This / It) { return b.foe(of); } // > the monster that destroyed it

// "the Tributed monster"
DoneTo
  = "destroyed " whose:("and sent to " @PileOwner "gy " &ThisWay)? { return b.toPile(['destroy'], whose); } // > destroyed
  / ("banished " / "removed ") { return ['banish']; }
  / "tributed " { return ['tribute']; }
  / "discarded " { return ['discard']; }
  / "sent " whose:("to " @PileOwner "gy ")? { return b.toPile(['send', 'discard'], whose); } // > sent
  / "returned " whose:("to " @(PileOwner / WhoseOrTheir) ("hand " / "deck "))? { return b.toPile(['to-hand', 'to-deck'], whose); } // > returned
  / "shuffled " ("into " DeckName)? { return ['to-deck']; } // > shuffled
  / "added " "to your hand "? { return ['to-hand']; } // > added
  / ("changed " ("face-up " / "to " NewPosition) / "flipped face-down ") { return ['position']; } // > changed to defense position
  / ("drawn " / "drew ") { return ['draw']; }
  / "detached " { return ['detach']; }
  / ("revealed " / "excavated " / "chosen " / "shown ") { return ['show']; }
  / Method? "summoned " { return ['special-summon', 'token', 'fusion-summon', 'ritual-summon']; } // > summoned

PileOwner = Whose / "the " { return null; }
// "… from your Deck to the GY by this effect", "… by this effect and sent to the GY".
Journey = from:(("from " / "on ") @Zones)? to:(("to " / "into ") @Zones)? ThisWay? sent:("and sent to " @Zones)? { return b.journey(from, to ?? sent); } // > from your deck

// Whatever can be compared with, or measured.
Referent = Self / Pointer / YourMonster / ("a " / "the ")? filter:PlacedDescription
    // An exception after it may be one to the cards that are compared with it.
    { return filter.some(b.isException) ? b.unclear(b.every(filter)) : b.every(filter); } // > card
PlacedDescription = filter:OwnedDescription { return b.placed(filter); }

// "this card's", "that monster's", "its"
Possessor = cards:PossessingWords { return b.standingAt(cards, range(), true); }

PossessorFilter = cards:Possessor { return b.filterOf(cards); }
PossessingWords
  = "this card's " { return b.SELF; }
  / ("its " / "their ") "own " { return b.ref('affected'); } // > its own
  / "its " { return b.it(false); }
  / "their " { return b.it(true); }
  / group:("that " { return null; } / "the " @TargetGroup?) "target's " { return b.target({ plural: false, recheck: true, ...b.field('group', group) }); } // > the second target's
  / ("that " / "the ") which:("targeted " / "selected " / "other ") filter:SourcePossessive
    { return b.target({ plural: false, filter, ...b.flag('unused', which === 'other ') }); } // > the targeted monster's
  / "this token's " { return b.that(false, b.kind('token')); }
  / ("the " / "that ") "equipped monster's " { return b.ref('equipped'); } // > the equipped monster's
  / ("the " / "that ") "attacking monster's " { return b.ref('attacker'); } // > the attacking monster's
  / "that "? side:Whose "battling monster's " { return b.battler(side); } // > your battling monster's
  / ("that " / "the ") verbs:DoneTo filter:SourcePossessive { return b.that(false, filter, verbs); } // > the sent monster's
  / ("that opponent's " / "the opponent's ") filter:SourcePossessive { return b.that(false, b.possessed('opponent', filter)); } // > that opponent's monster's
  / which:("that " / "those ") filter:SourcePossessive { return b.that(which === 'those ', filter); } // > that monster's

TopCards
  = "the top " howMany:(@Number "cards " / "card " { return 1; }) ("of " / "from ") side:DeckOwner "deck " { return b.top(side, howMany); }  / "that many cards from the top of " side:DeckOwner "deck " { return b.top(side, b.outcome(b.COUNTED)); } // > the top card of your deck // > that many cards from the top of your deck
  / upTo:"up to "? howMany:Number ("cards " / "card ") ("from " / "on ") "the top of " side:DeckOwner "deck " { return b.top(side, howMany, upTo); } // > 1 card on the top of your deck
  / "the bottom card of " side:DeckOwner "deck " { return { ...b.top(side, 1), bottom: true }; } // > the bottom card of your deck
  / (("a " / "any ") "number of ")? ("cards from the top of " / "the top cards of ") side:DeckOwner "deck "
    howMany:(", "? @UpTo / &(("face-down " / "to " ("the " / "your ") "gy ") ", "? UpTo) { return null; }) { return b.offTheTop(side, howMany); } // > the top cards of your deck , up to 2
  / "the top "? "cards " ("of " / "from ") "the top of "? side:DeckOwner "deck " ", "? "until you " ("excavate " / "reveal ") "a " filter:BareDescription { return b.topUntil(side, filter); } // > cards of your deck until you excavate a monster
DeckOwner = WhoseOrTheir / "the " { return 'you'; }

Count
  = "a total of " exact:Number { return b.count(exact, exact); } // > a total of 2
  / "up to " max:Number { return b.upTo(max); } // > up to 2
  / ("any number of " / "1 or more ") { return b.count(1, null); }
  / min:Number ("or more " / "+ ") max:("( max. " @Number ") ")? { return b.count(min, max); } // > 2 +
  / min:Number word:("or " / "to ") max:Number &{ return max > min; } { return { ...b.count(min, max), ...b.flag('ends', word === 'or ' && max > min + 1) }; } // > 1 or 2
  / ("exactly " / "any " !"1 ")? exact:Number ("more " !"than ")? { return b.count(exact, exact); } // > 1
  / ("a " !("equal number " / "number of ") / "any 1 ") { return b.count(1, 1); } // > a
  / "up to " ("that many " / "the same number of " / "a equal number of ") { return b.count(1, b.asManyAsBefore().max); } // > up to that many
  / ("that many " / "the same number of " / "a equal number of ") { return b.asManyAsBefore(); }

Choice
  = howMany:Count random:Randomly? options:OptionList provisos:Proviso* !(", "? "up to " ("the " / Possessor))
    { return b.choose(howMany, b.counted(options, howMany.min), [random, ...provisos]); } // > 1 monster
  / "another " filter:Description { return b.choose(b.count(1, 1), b.all(b.OTHER, filter)); } // > another "moth"
  / "the same card type " place:Location? { return b.choose(b.count(1, 1), b.all(place, b.same(['card-type'], b.it(false)))); } // > the same card type
  / "the 1 " filter:Description { return b.choose(b.count(1, 1), filter); } // > the 1 monster
  / first:Count adjectives:Adjectives+ (And / ", ") &Count second:Choice { return b.paired(first, adjectives, second); } // > 1 attack position and 1 monster
  / ("any number of " / "a number of ")? filter:Description early:Proviso* ", "? howMany:UpTo provisos:Proviso*
    { return b.choose(howMany, filter, [...early, ...provisos]); } // > "heron" up to 2
  / filter:Description provisos:Proviso+ &{ return provisos.some(({ total }) => total); } { return b.choose(b.count(1, null), filter, provisos); } // > monsters whose total atk equals its level

UpTo = "up to " max:Amount (", " &AfterAside)? { return b.count(1, max); } / "equal to " exact:Amount (", " &AfterAside)? // > up to 2
    { return b.count(exact, exact); } // > equal to its level

// "1 "Moth" monster or 1 Field Spell from your Deck"
Options = options:OptionList { return b.counted(options, 1); }
OptionList = first:Option rest:(!AndOrOne (Or / ", " &(("1 " / "a ")? (Adjectives+ Noun / "monster that mentions it ") ", " ("or " / "and/or ") ("1 " / "a ")? (Adjectives / Noun))) @(
    ("1 " / "a ") filter:Option { return { filter, recounted: true }; }
  / (&{ return b.standsAlone(first); } / &Adjectives) filter:Option { return { filter }; }))* { return [{ filter: first }, ...rest]; } // > card
AndOrOne = ", "? "and/or 1 " // > and/or 1

Option
  = side:(@Whose &("banished " / "face-up ") / &"opponent's " @Whose) filter:Description { return b.possessed(side, filter); } // > opponent's monster
  / "of " ("that " / "the ") "declared card " rest:Modifier* { return b.all(b.DECLARED, rest); } // > of the declared card
  / "of the "? "fusion "? MaterialWord ("whose " ("name " / "names ") Is / "that " Is)? "specifically "? ("mentioned " / "listed ") "on " of:Pointer rest:Modifier*
    { return b.all([b.MONSTER], b.namedBy(of, 'materials'), rest); } // > fusion materials mentioned on it
  / "of " side:WhoseOrTheir filter:Description { return b.possessed(side, filter); } // > of your "moth"
  / "of " group:(It / Targets / ("those " / "the " / "these ") @Among) { return b.among(group); } // > of them
  / filter:BareDescription verbs:DoneTo ThisWay { return b.all(b.among(b.that(null, [], verbs)), filter); } // > monster banished by this effect
  / "of " ("those " / "the ") filter:Description { return b.all(b.among(b.that(true, [])), filter); } // > of the monsters you control
  / ("excavated " / "revealed ") filter:Description { return b.all(b.among(b.that(null, [], ['show'])), filter); } // > revealed monster
  / "face-up or face-down " @Description // > face-up or face-down "moth"
  / filter:Description among:("from "? "among them " / "from it " / "in it " / "among those cards ")?
    { return b.all(filter, among && b.among(b.that(null, [], ['show']))); } // > card

Among = verbs:DoneTo? filter:BareDescription !Modifier { return b.that(null, filter, verbs); } // > card

Proviso
  = (", "? ("all " / "each ")? "with " / "and ") "different " original:"original "? varied:Qualities "from each other "? { return b.allAlike([], original ? varied.map(b.asOriginal) : varied); } // > with different names
  / Total
  / ", "? "including " ("at least 1 " / "a " / "1 ") including:Options more:(&(And ("1 " / "a ") BareDescription (!. / "; ")) { return true; })? { return b.mustInclude(including, more); } // > including a card
  / words:("( min. 1 ) " / "of your choice ") { return words === 'of your choice ' ? b.chosenBy('you') : {}; }
  / "( min. " min:Number ") " { return { min }; } // > ( min. 2 )
  / !"random " @Randomly // > at random
  / ("of their choice " / "( their choice ) ") { return b.chosenBy('opponent'); }
  / filter:Modifier { return b.provided(filter); }

Randomly = ("at random " / "( at random ) " / "random ") { return b.chosenBy('random'); }

Total
  = ", "? "whose " ("total " / "combined " / "sum of ") stat:("atk/def " { return 'atk+def'; } / Stat) how:(Is @Comparison / ("equal or exceed " / "equals or exceeds ") { return '>='; } / (("equal " / "equals " / Is) "exactly "? / "exactly equal ") { return '='; }) to:Amount
    more:OrMore? { return b.totalling(stat, more ?? how, to); } // > whose total atk equals its level

Everything
  = "all face-down and " &"non- " filter:Description { return b.everyOf([b.all(b.state('face-down'), [b.MONSTER]), filter]); } // > all face-down and non- tuner monsters
  / ("all " ("of " &Whose / "the " &(Description !.) / "the " &(BareDescription "in " Whose))? / ("each " / "every ") !"of ") first:OwnedDescription rest:(And "all "? @OwnedDescription !Predicate)* { return b.everyOf([first, ...rest]); } // > all monsters
  / "any " filter:(&"excavated " @OwnedDescription / @Description &("to face-" / !.))
    { return b.hinted(b.everyOf([filter]), { note: 'any-cards' }); } // > any monster
  / "both cards in your pendulum zones " { return b.choose(b.count(2, 2), b.inArea(['pendulum'], 'you')); }
  / "as many " filter:("of " @OwnedDescription  / Description) early:(&"with different " @Proviso)? "as possible " rest:((", " &("with " !"different "))? @Modifier / !"( min" proviso:(Proviso / ", "? @UpTo) { return { proviso }; })* "( min. 1 ) "?
    { return b.asManyAs(b.all(filter, rest.filter(Array.isArray)), [{ proviso: early }, ...rest].flatMap(({ proviso }) => proviso ?? [])); } // > as many monsters as possible
  / "all copies of " card:Pointer place:Location? { return b.every(b.all(place, b.same(['name'], card))); } // > all copies of them
  / side:WhoseOrTheir "entire "? &("hand " / "hands " / ("extra deck " / "gy ") !(Noun / Adjectives)) area:Area "( min. 1 ) "? { return b.every(b.inArea([area], side)); } // > your hand

OwnedDescription
  = side:(Whose / &"their banished " @WhoseOrTheir) filter:Description { return b.possessed(side, filter); } // > opponent's monster
  / "excavated " filter:Description { return b.all(b.among(b.that(null, [], ['show'])), filter); } // > excavated "moth"
  / Description

// Who an event or a condition is about, as a filter: "this card", "a monster(s) you control", "an opponent's monster".
Subject = options:SubjectOne|1.., Or| (", " &(Is / "would "))? { return b.anySubject(options); } // > this card

SubjectOne
  = cards:This owner:OwnersPossession? past:(", "? ("that " Was / &SummonedWord) @Past ", "?  / &("with " / "equipped with ") @Qualified)? late:OwnersPossession? { return b.all(b.filterOf(cards), owner ?? late, past); } // > this card
  / &"a opponent's " side:Whose filter:Description { return b.possessed(side, filter); } // > a opponent's monster
  / "that attacking " noun:ThatNoun &(Is "destroyed " / "destroys ")
    { return b.all(b.among(b.that(false, noun.filter)), b.among(b.ref('attacker'))); } // > that attacking monster [destroys]
  / '"~" ' &"leaves the field " { return b.among(b.SELF); } // > "~" [leaves the field]
  / TheExtreme
  / "the " &(BareDescription "equipped with this card by ") @Description // > the monster equipped with this card by this effect
  / cards:Pointer { return b.filterOf(cards); }
  / "your " filter:BareDescription owner:OwnersPossession { return b.all(owner, filter); } // > your card in its owner's possession
  / "another " filter:Description { return b.all(b.NOT_SELF, filter); } // > another "moth"
  / "any player's " @Description // > any player's monster
  / side:Whose options:(@Description !EffectWord)|2.., Or| { return b.possessed(side, b.alternatives(options)); } // > opponent's monster or "moth"
  / ("a " / "any " "of "? / "1 or more " / "1 of " / "1 ")? @OwnedDescription // > card

OwnersPossession = "in its owner's " ("possession " / "control ") { return b.OWNER_HOLDS; } // > in its owner's control

// "your monster", in the singular, is the one that was spoken of: mostly the one that is battling.
YourMonster = side:Whose !"other " noun:ThatNoun &{ return noun.plural === false; } !Modifier
    { return b.that(false, b.possessed(side, noun.filter)); } // > opponent's monster

// A zone holds one card.
TheOneThere = ("the " &(BareDescription "in your " ("center " / "other pendulum ")) / ("the " / "a ") &(BareDescription "this card points to ")) filter:Description { return b.every(filter); } // > the monster in your center main monster zone

TheExtreme = side:("the " { return null; } / "their " { return 'opponent'; }) filter:Description &{ return filter.some(({ is }) => is === 'extreme'); }
    { return b.onField(side ? b.possessed(side, filter) : filter); } // > the monster you control with the highest atk
