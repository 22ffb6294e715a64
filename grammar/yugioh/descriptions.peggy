// Which cards: "face-up Level 4 or lower DARK "Moth" monster you control with 1500 or less ATK, except "Pale Moth"". Each gives a filter.

Description = Fuel noun:BareDescription modifiers:Modifier* { return b.described(noun, modifiers); }

// The same, with nothing after the noun.
BareDescription
  // A few archetypes stand after their noun.
  = adjectives:Adjectives* noun:Noun family:(@name:Name !(Noun / Adjectives / ListMark Name / "'s "))?
    { return b.all(adjectives, noun, family && b.byName('archetype', [family])); }
  // With nothing before them, adjectives of two sorts can only be alternatives: "1 Dragon or WATER monster".
  / options:AdjectiveWord|2, Or| noun:Noun &{ return !options.some(([{ is }]) => is.startsWith('face-')); } { return b.all(b.anyOf(options), noun); }
  / adjectives:PlainAdjectives* "copies of "? names:Names { return b.called(adjectives, names); }
  // "1 Level 3 Dragon in your GY"
  / adjectives:Adjectives+ &("in " / "from " / "you " / "your " / "on " / "with ") &{ return b.endsInType(adjectives); } { return b.all(adjectives, [b.MONSTER]); }

Names = first:Name rest:(!((", " Name)+ And Name) ListOr @Name !(Adjectives / Noun))* { return [first, ...rest]; }

Called = names:Names { return b.byName('named', names); }

Archetypes = names:Name|1.., ListMark| { return b.byName('archetype', names); }

Mentioned = names:Name|1.., Or| { return b.byName('mentions', names); }

InItsName = names:Archetypes "in " (Its / "the ") original:"original "? "card "? ("name " / "names ")
    { return original ? b.related('originally', names) : names; }
ListOr = Or / ", " &(Name ListMark)

Noun
  = "monster " ("cards " / "card(s) " / "card ") { return b.MONSTER_CARD; }
  / "non- " noun:NounWord { return b.non(noun); }
  / first:NounWord second:NounWord? { return b.all(first, second); }

NounWord "noun" = word:Word &{ return b.NOUNS.has(word); } { return b.NOUNS.get(word); }

Adjectives = PlainAdjectives / Archetypes

PlainAdjectives
  = first:Adjective rest:(more:(ListMark @Adjective)+ &{ return b.alike([first, ...more]); } { return more; })?
    { return rest && first[0]?.is === 'not' ? b.all([first, ...rest ?? []]) : b.anyOf([first, ...rest ?? []]); }

Adjective
  = "non- " filter:Negatable { return b.seenNot(filter); }
  // Only a card that suits a monster can be equipped to it anyway.
  / "appropriate " &("equip spell" / "face-up "? "monster ") { return []; }
  / methods:Methods "summoned " set:("/ set " / "or set ")? { return b.summoned(set ? [...methods, 'set'] : methods); }
  / LinkRating
  / AdjectiveWord
  / "tuner " &Adjectives { return b.kind('tuner'); }
  / stats:LevelWord values:Number|1.., Or / ", "| how:(OrMore / "+ " !Number { return '>='; })? !{ return how && values.length > 1; }
    { return b.oneOfValues(stats, how ?? '=', values); }
  / "attack position " { return b.state('attack-position'); }
  / "defense position " { return b.state('defense-position'); }
  / "currently "? "banished " { return b.inArea(['banished']); }
  / "other " { return b.OTHER; }
  / mutual:LinkedWord { return b.linked(mutual, null); }
  / "attacking " { return b.among(b.ref('attacker')); }

Negatable
  = AdjectiveWord
  / "tuner " &(Adjectives / Noun) { return b.kind('tuner'); }
  / "token " &Noun { return b.kind('token'); }
  / name:Name { return b.byName('archetype', [name]); }

AdjectiveWord "adjective" = word:Word &{ return b.ADJECTIVES.has(word) || b.coinedTrait(word) !== undefined; }
  { return [b.ADJECTIVES.get(word) ?? b.coinedTrait(word)]; }

LinkedWord = "co-linked " { return true; } / "linked " { return false; }
LinkRating = "link-" rating:Number how:OrMore? { return b.compared(['link'], how ?? '=', rating); }
LevelWord = "level/rank / link " "rating "? { return ['level', 'rank', 'link']; } / "level/rank " { return ['level', 'rank']; } / "level / link " { return ['level', 'link']; } / "rank / link " { return ['rank', 'link']; }
  / "level " { return ['level']; } / "rank " { return ['rank']; }

OrMore = ("or more " / "or higher " / "or greater ") { return '>='; } / ("or less " / "or lower " / "or fewer ") { return '<='; }

Modifier
  = Location
  / ", " &("directly "? "from " / "that " Is "banished " / ("in " Zones / "that "? Side Controls) (!. / ", " / "would " / Is)) "directly "? "that "? @Location
  / "directly " &"from " @Location
  / ", that " !(Is "banished , " ("in " / "on ")) filter:RelativeClause ", " &AfterAside { return filter; }
  / "in " @BattlePosition &(GainVerb / "cannot " / "can ")
  / "with " @Having
  / "of " &("the same " / "a different " / "the declared " / "that " Quality) @Having
  / "without " filter:Having { return b.seenNot(filter); }
  / ("that " / "which ") @(RelativeClauses / RelativeClause)
  / (", " &("whose current "))? "whose " @StatIs
  / "whose " "original "? "name includes " of:Possessor "name " { return b.namedBy(of, 'name'); }
  / ("that " Is / "whose name is ")? "specifically "? ("mentioned " / "listed ") "by name "? "on " of:Pointer { return b.namedBy(of, 'text'); }
  / "whose " original:"original "? filter:(("type " / "attribute ") IsOrWas @PlainAdjectives / ("name is " / "names are ") @Called)
    { return original ? b.related('originally', filter) : filter; }
  / Exception
  / Participle
  / "( " @(first:Adjective rest:(ListMark @Adjective)+ &{ return b.alike([first, ...rest]); } { return b.anyOf([first, ...rest]); }) ") "
  / "( " ("any combination of " / "either ")? options:("a "? @BareDescription)|2.., Or / ", "| ") " { return b.anyOf(options); }
  / "treated as a " @Acting

Having
  = how:HigherOrLower "than " value:Number name:StatName { return b.compared(name.stats, how, value, name.original); }
  / least:Number counter:Counter "on it " { return b.hasCounter(counter, least); }
  / "the same " &("original "? ("atk" / "def " / "link rating " / "pendulum scale ")) name:StatName of:("as " @Referent)? but:(", "? "but " "with "? "a different " "original "? @Qualities)?
    { return b.sameStats(name.stats, name.original, of, but); }
  / "a "? @Changed
  / Apart
  / options:StatValues|1.., (Or "with "?)| { return b.anyOf(options); }
  / "the same " stat:Stat "as " to:(&(Possessor StatName / "the " StatName "of ") @Amount) !(", "? "but " ("with " / "a " / "different " / Number)) { return b.compared([stat], '=', to); }
  / "the same " qualities:Quality|2, "or "| "as " of:Likeness { return b.anyOf(qualities.map((quality) => b.same([quality], of))); }
  / "the same " original:"original "? qualities:Qualities of:("as " @Likeness / &(Pointer "had ") @Pointer / ("as each other " / !"as ") { return null; }) had:Had?
    but:(", "? "but " "with "? "a "? "different " "original "? @Qualities)?
    besides:(", "? ("but " / "and " &("a " / Number / HigherOrLower)) "with "? &(Apart / "a "? ("equal or " / HigherOrLower)) @Having)?
    { return b.all(b.lookingBack(b.sharing(qualities, of, original, but ?? []), had), besides); }
  / "a different " original:"original "? qualities:Qualities ("from " / "than " / "to ") of:(@Possessor !(StatName / Quality) / "every "? @Referent) (("had " / "has ") OnField)?
    { return b.different(qualities, of, original); }
  / "a different original " qualities:Qualities { return b.different(qualities, b.that(null, []), true); }
  / "the declared " ("attribute " "and type "? / "card "? "type " "and attribute "? / "monster type " / "card "? "name ") { return b.DECLARED; }
  / ("a different " / "different " &(("name " / "level " / "rank " / "attribute " / "type ") !("from " / "than "))) qualities:Qualities { return b.unlike(qualities); }
  / "different " qualities:Qualities ("from " / "than ") !"each other " of:Referent { return b.different(qualities, of); }
  / "a "? "equal or " how:HigherOrLower name:StatName of:("than " @Referent)? !{ return how === '>' && !of; }
    { return b.compared(name.stats, `${how}=`, b.statOf(name, of ?? b.that(false, [b.MONSTER]))); }
  / "that " "same "? qualities:Qualities { return b.thatQuality(qualities); }
  / "the " end:Extreme stat:Stat { return b.extreme(end, stat); }
  / "a "? how:HigherOrLower name:StatName
    "than " to:ComparedWith
    { return b.compared(name.stats, how, to(name), name.original); }
  / "a "? name:StatName how:Comparison to:ComparedWith { return b.compared(name.stats, how, to(name), name.original); }
  / "a "? name:StatName "of " value:Number how:OrMore? { return b.compared(name.stats, how ?? '=', value, name.original); }
  / "a "? original:"original "? stats:LevelWord value:Number how:OrMore? { return b.compared(stats, how ?? '=', value, original); }
  / "a level " { return b.compared(['level'], '>=', 1); }
  / least:Number "or more " counter:Counter ("on it " / "on them ")? { return b.hasCounter(counter, least); }
  / "its " "same "? "name " { return b.same(['name'], b.it(false)); }
  / of:Possessor original:"original "? "name " { return b.same(['name'], of, original); }
  / "a "? counter:AnyCounter ("on it " / "on them ")? { return b.hasCounter(counter); }
  / "no " MaterialWord { return b.not(b.related('has-material', [])); }
  / ("a " / "at least 1 ")? MaterialWord ("attached " "to it "?)? { return b.related('has-material', []); }
  / InItsName
  / @Mentioned "in " Its "text "
  / "a "? filter:BareDescription "as " "a "? MaterialWord { return b.related('has-material', filter); }

StatValues = first:StatValue rest:(("and " / "/ ") @StatValue)* { return b.all(first, rest); }

// One of several will do.
Likeness = "1 of " @Pointer / ("1 " / "any ") &(PlacedDescription) @Referent / Referent
Had = "had " @(("on the field " / "when it was on the field ") { return true; } / ("in the " ("gy " / "hand ") / "once it " ("was in your " / "returned to the ") "hand ") { return false; })

StatValue
  = value:Number how:OrMore? !"level/rank " name:StatName !(("or " / "and/or ") "def ") after:OrMore?
    { return name.stats.flatMap((stat) => b.compared([stat], how ?? after ?? '=', value, name.original)); }
  / value:Number how:OrMore? original:"original "? ("atk or def " / "atk and/or def ") { return b.compared(['atk', 'def'], how ?? '=', value, original); }

StatIs
  = Changed
  / original:"original "? stat:Stat Is gap:Gap ways:Ways of:Than had:Had? { return b.apart(stat, gap, ways, of, original, had); }
  / "current "? name:StatName how:(Is @Comparison / "equals " { return '='; }) to:ComparedWith
    { return b.compared(name.stats, how, to(name), name.original); }
  / name:StatName Is value:Number how:OrMore? { return b.compared(name.stats, how ?? '=', value, name.original); }
  / original:"original "? "atk or def is " value:Number how:OrMore? { return b.compared(['atk', 'def'], how ?? '=', value, original); }

ChangedWay = "different from " { return ['<', '>']; } / how:Comparison { return [how]; }

Changed = "current "? stat:Stat "is "? ways:ChangedWay Its "original " other:Stat &{ return stat === other; } { return b.changed(stat, ways); }

// "1 Rank higher than that target", "whose Level is 1 higher or 1 lower"
Apart = gap:Gap stat:Stat ways:Ways of:Than? had:Had? { return b.apart(stat, gap, ways, of, false, had); }
Ways = HigherOrLower|1..2, "or " Number?|

Gap = @gap:Number !(Stat? HigherOrLower "or " other:Number &{ return other !== gap; })
Than = "than " @(@Possessor !StatName / &(Pointer "had ") @Pointer / Referent)

// "… than this card's", "… than that monster": the stat is the one being compared.
ComparedWith
  = amount:Amount { return b.always(amount); }
  / of:(Possessor / "that of "? @Referent) { return b.sameStatOf(of); }

Comparison
  = ("less than or equal to " / "equal to or less than " / "lower than or equal to " / "equal to or lower than " / "equal or " ("less " / "lower ") "than ") { return '<='; }
  / ("greater than or equal to " / "equal to or greater than " / "higher than or equal to " / "equal to or higher than " / "equal or " ("greater " / "higher ") "than ") { return '>='; }
  / ("less than " / "lower than " / "below ") { return '<'; }
  / ("greater than " / "higher than " / "more than " / "above ") { return '>'; }
  / ("equal to " / "the same as ") { return '='; }

Qualities = Quality|1.., (And / ", " / "/ ")|
Quality
  = ("names " / "name " / "card name ") { return 'name'; }
  / ("card type " / "card types " / "type of card ") { return 'card-type'; }
  / ("ranks " / "rank ") { return 'rank'; }
  / ("attributes " / "attribute ") { return 'attribute'; }
  / "monster "? ("types " / "type ") { return 'race'; }
  / ("levels " / "level ") { return 'level'; }

MaterialWord = "xyz "? ("materials " / "material(s) " / "material ")

// "that is "Moth" or mentions it", "that cannot be Normal Summoned and mentions "Moth""
RelativeClauses
  = first:RelativeClause either:(Or { return true; } / "and " { return false; }) "that "?
    second:(&("mention" / "specifically list") @RelativeClause / &{ return either && first[0]?.is === 'mentions'; } &Is @RelativeClause)
    { return either ? b.orMentioning(first, second) : b.all(first, second); }

RelativeClause
  = ("lists " / "mentions " / "mention " / "specifically lists " / "list ") filter:("a " @BareDescription / Pointer { return [b.UNCLEAR]; } / BareDescription) AsAnyMaterial { return b.listsMaterial(filter); }
  / Is "listed as " "a "? @(BareDescription / Archetypes)
  / "you can place a " counter:Counter "on " { return b.holdsCounters(counter); }
  / "you have banished " { return b.inArea(['banished'], 'you'); }
  / ("points " / "point ") "to " filter:Subject { return b.related('points-to', filter); }
  / side:Side ("owns " / "own ") { return b.ownedBy(side); }
  / Was of:UsedFor { return b.among(b.materialsOf(of)); }
  / negated:("cannot " { return true; } / "can " { return false; }) "be normal summoned " ("/ set " / "or set ")
    { return negated ? b.not(b.NORMAL_SUMMONABLE) : b.NORMAL_SUMMONABLE; }
  / "includes " @InItsName
  / Is "either " @Called
  / ("mentions " ("it " / ("either " / "any ") "of " ("them " / "those cards ")) / "mention it " / "specifically lists " ("it " / "that card ") "in its text ") { return [b.MENTIONS_IT]; }
  / filter:(Is "not " "a "? @(BareDescription / &LinkedWord @Participle / PlainAdjectives) / DoNot "have " @Having) { return b.seenNot(filter); }
  / Is "owned by " side:Side { return b.ownedBy(side); }
  / Is @Location
  / ("mentions " / "mention " / "specifically list" "s"? " " "the card "? / "lists ") @Mentioned ("in " Its "text ")?
  / Has @Having
  / (Is / Has "been ") "banished " { return b.inArea(['banished']); }
  / Is @Participle
  / "are " "all "? options:BareDescription|2.., Or / ", "| { return b.anyOf(options); }
  / Is "a "? @BareDescription
  / Is @PlainAdjectives
  / Was negated:"not "? filter:Past { return negated ? b.not(filter) : filter; }
  / act:OwnAct "this turn " more:("and " Is @Participle)? { return b.all(act, more); }
  / Is @Apart
  / negated:("does not " / "do not ")? ("shares " / "share ") ("a " / "its ") qualities:Qualities "with " of:Referent { return negated ? b.different(qualities, of) : b.same(qualities, of); }

// What a card did this turn.
OwnAct
  = not:("did not " / Has "not ")? Has? act:(("attacked " / &{ return not; } "attack ") { return 'attacked'; } / ("declared " / &{ return not; } "declare ") "a attack " { return 'declared-attack'; }
    / "battled " { return 'battled'; } / "destroyed a monster by battle " { return 'destroyed-by-battle'; } )
    { return not ? b.not(b.thisTurn(act)) : b.thisTurn(act); }

// After "was".
Past
  = methods:SummonedWord "this turn " { return b.summonedThisTurn(methods); }
  / methods:SummonedWord own:OwnWay? from:("from " @Zones)? source:ByEffectOf? made:MadeWith? when:"this turn "?
    { const isSplit = (own ?? source) && text().includes('summoned , or ');
      return isSplit ? [b.UNCLEAR] : b.all(b.summoned(methods, from, source, own), made, when && b.thisTurn('arrived')); }
  / "originally " filter:("a " @BareDescription / PlainAdjectives) { return b.related('originally', filter); }
  / "sent there this turn " { return b.thisTurn('arrived'); }
  / &("destroyed " / "discarded " / "tributed " / "banished " / "sent ") how:Passively "this turn " { return b.cameAs(how([]), true); }

MadeWith
  = ("using " / "by using ") card:This AsAnyMaterial { return b.related('made-with', b.filterOf(card)); }
  / "by "? ("using " / "tributing ") least:Number "or more " filter:(Options / (Method? MaterialWord / "tributes ") { return []; }) AsAnyMaterial?
    { return b.madeWithMany(least, filter); }
  / "by "? "using " "a " &(BareDescription "on the field ") filter:Description { return b.related('made-with', filter); }
  / "by tributing " card:This { return b.related('made-with', b.filterOf(card)); }
  / "by "? "using " only:"only "? ("a " / "at least 1 ")? filter:Options "as " ("a " / "any of its " / "1 of its ")? Method? MaterialWord
    { return only ? b.madeOnlyWith(filter) : b.related('made-with', filter); }
  / "by tributing " only:"only "? ("a " / "at least 1 " / "1 or more " / "1 ")? filter:Options { return only ? b.madeOnlyWith(filter) : b.related('made-with', filter); }

SummonedWord
  = list:(@Methods "summoned ")|1.., ListMark| { return list.flat(); }
  / "summoned " { return b.ANY_SUMMON; }

ByEffectOf
  = ("by " / "with ") "the " EffectWord "of " "a "? @BareDescription !(Side Controls)
  / ("by " / "with ") "a "? @(@Called "'s " / SourcePossessive) "effect "
  / ("by " / "with ") "a "? @BareDescription "effect "

// "a "Moth" monster's", "a Spell Card's"
SourcePossessive
  = adjectives:Adjectives* first:NounWord? noun:PossessiveNoun { return b.all(adjectives, first, noun); }
PossessiveNoun "noun's" = word:$[^ ']+ ("'s " / "' ") &{ return b.NOUNS.has(word); } { return b.NOUNS.get(word); }

Participle
  = "equipped to " ("it " / "this card ") "by " ("this " "card's "? / "its " "own "?) "effect " { return b.all(b.among(b.ref('remembered')), b.inArea(['spell-trap'])); }
  / "equipped to " holder:Subject { return b.related('equipped-to', holder); }
  / "equipped with a monster " ByOwnEffect { return b.related('equipped-with', b.among(b.ref('remembered'))); }
  / "equipped with " equip:Subject { return b.related('equipped-with', equip); }
  / "attached to " holder:Subject AsMaterial? { return b.related('attached-to', holder); }
  / mutual:LinkedWord filter:(("to " / "with ") @Subject)? { return b.linked(mutual, filter); }
  / "that "? link:Linker "points to " { return b.related('pointed-at-by', link); }
  / methods:Methods "summoned from " from:Zones { return b.summoned(methods, from); }
  / &("destroyed " / "sent ") @Past
  / side:Side ("owns " / "own ") { return b.ownedBy(side); }

Exception
  = (", except " / ", other than ") filter:Excepted (", " &AfterAside)? { return b.except(filter); }
  / ("except " / "other than ") filter:Excepted { return b.except(filter); }
  / "( " ("except " / "other than ") filter:Excepted ") " { return b.except(filter); }

// The comma that closes ", except X," belongs to it only where the clause goes on.
AfterAside = "from " / "in " / "to " / "on " / "into " / "that " / "with " / Is / "gain" / "lose" / "cannot " / "can " / "you control "
    / "as " / "by " / "would " / "and place " / "face-"

// In '"Moth" or Normal Monsters', the name may be a card's or an archetype's.
Excepted = loose:(&(Name Or PlainAdjectives+ "monsters ") { return true; })? options:ExceptedOne|1.., Or / "and " &(Name / "a ")|
  { return loose ? [b.UNCLEAR] : b.anyOf(options); }
ExceptedOne = Named / "for "? "a "? noun:BareDescription how:(&(Methods "summoned from ") @Participle / InColumn / !{ return noun.some(({ is }) => is === 'named'); } &("with " / "whose " / "that ") @Modifier)?
    { return noun.length > 0 || how ? b.all(noun, how) : [b.UNCLEAR]; }

// Where cards are.
Location = first:Place rest:((Or / "and " &("in " / "on ")) ("that " Is / Is &("in " / "banished "))? @(Place / Banished))*
    { return b.places(first, rest); }

Banished = (("that "? Was)? "banished " !Noun / "that "? "you have banished ") { return b.inArea(['banished']); }

Place
  = side:Player now:"currently "? Controls !(Quantity !(Duration / !.) / Name / "another " / "this " !"card points to ") within:("in " @Zones)? position:("in " @BattlePosition &(!. / ", " / "and " / "to "))?
    { return b.all(b.currently(b.withSide(within ?? b.inArea(['field']), side), now), position); }
  / InColumn
  / "in " to:Possessor "adjacent " areas:Area|1.., And / Or| { return b.all(b.inArea(areas), b.adjacent(to)); }
  / "in " place:Zones "of " cards:Possessor "column and its adjacent columns " { return b.all(place, b.inColumn(cards, true)); }
  / "currently " ("on " / "in ") place:Zones { return b.currently(place, true); }
  / ("that " / "which ")? Is "banished " &(Or "that "? Is? ("in " / "on ")) { return b.inArea(['banished']); }
  / "in your other pendulum zone " { return b.all(b.inArea(['pendulum'], 'you'), b.NOT_SELF); }
  / face:("face-up " { return 'face-up'; } / "set " { return 'face-down'; }) place:(("in " / "on ") @Zones) { return b.all(place, b.state(face)); }
  / "in " @OwnersZone
  / "in " whose:Whose "possession " { return b.inArea(['hand', 'deck', 'extra', 'field', 'graveyard', 'banished'], whose); }
  / ("in " / "from " / "on ") @Zones

InColumn
  = "in " cards:Column { return b.inColumn(cards); }
  / "in the same " ("column " / "columns ") "as " filter:Subject { return b.columnHolds(filter, 1); }
Column
  = @Possessor "column "
  / "the same column as " @(Self / Pointer)

// A card that has left the field is its owner's again, so "you" is the owner.
OwnersZone = "its owner's " area:("monster " { return 'monster'; } / "spell & trap " { return 'spell-trap'; }) ZoneWord
    { return b.all(b.inArea([area], 'you'), b.ownedBy('you')); }

Zones = first:OwnedZone rest:((Or / And &(BareZone / "the gys ") / ", ") @(OwnedZone / BareZone))* { return b.zones([first, ...rest]); }

OwnedZone = owner:ZoneOwner "entire "? faceUp:"face-up "? area:Area { return b.zone(owner, faceUp, area); }
BareZone = faceUp:"face-up "? area:Area !("spell" / "zone") { return b.zone(null, faceUp, area); }

ZoneOwner
  = Whose
  / "their " { return 'opponent'; }
  / ("either player's " / "each player's " &"pendulum zones " / "both player's " / "either " / "any " / "both players' " / "both " / "all " / "anywhere on the ") { return 'either'; }
  / ("the " / "a " / "its owner's ") { return 'unsaid'; }

Area
  = ("hand " / "hands ") { return 'hand'; }
  / ("deck " / "decks ") { return 'deck'; }
  / ("extra deck " / "extra decks ") { return 'extra'; }
  / ("gy " / "gys ") { return 'graveyard'; }
  / "banishment " { return 'banished'; }
  / "field " ZoneWord { return 'field-zone'; }
  / ("field " / "fields ") { return 'field'; }
  / "center main monster zone " { return 'center-monster'; }
  / "leftmost or rightmost main monster " ZoneWord { return 'outer-monster'; }
  / "monster " ZoneWord { return 'monster'; }
  / "main monster " ZoneWord { return 'main-monster'; }
  / "extra monster " ZoneWord { return 'extra-monster'; }
  / "spell & trap " ZoneWord { return 'spell-trap'; }
  / "pendulum " ZoneWord { return 'pendulum'; }

ZoneWord = "zone " / "zones " / "zone(s) "

Linker = Named / ("a " / &Whose) filter:OwnedDescription &"points to " { return filter; }

// A card in a Spell & Trap Zone that is there as something else.
Acting = "continuous " type:("spell " / "trap ") "card "? { return b.all(b.inArea(['spell-trap']), b.kind('continuous'), b.kind(type.trim())); }
