// Which cards: "face-up Level 4 or lower DARK "Moth" monster you control with 1500 or less ATK, except "Pale Moth"". Each gives a filter.

Description = Fuel noun:BareDescription modifiers:Modifier* { return b.described(noun, modifiers); } // > monster

// The same, with nothing after the noun.
BareDescription
  // A few archetypes stand after their noun.
  = adjectives:Adjectives* noun:Noun family:(@name:Name !(Noun / Adjectives / ListMark Name / "'s "))?
    { return b.all(b.qualifiedBy(adjectives, noun), family && b.byName('archetype', [family])); } // > dragon monster
  // With nothing before them, adjectives of two sorts can only be alternatives: "1 Dragon or WATER monster".
  / options:AdjectiveWord|2, Or| noun:Noun &{ return !options.some(([{ is }]) => is.startsWith('face-')); } { return b.all(b.anyOf(options), noun); } // > dragon or link monster
  / adjectives:PlainAdjectives* "copies of "? names:Names { return b.called(adjectives, names); } // > "moth"
  // "1 Level 3 Dragon in your GY"
  / adjectives:Adjectives+ &("in " / "from " / "you " / "your " / "on " / "with " / "whose " / Is / Was / "attacks " / "battles " / "or 1 " Adjectives+ "monster " / ", " !Adjectives / !.) &{ return b.endsInType(adjectives); } { return b.all(adjectives, [b.MONSTER]); } // > level 3 dragon [in]

Names = first:Name rest:(!((", " Name)+ And Name) ListOr @Name !(Adjectives / Noun))* { return [first, ...rest]; } // > "moth"

Called = names:Names { return b.byName('named', names); }

Archetypes = first:Name rest:(@ListMark @Name)* { return b.listed(first, rest, (names) => b.byName('archetype', names)); } // > "moth"

Mentioned = names:Name|1.., Or| { return b.byName('mentions', names); } // > "moth"

InItsName = names:Archetypes "in " (Its / "the ") original:"original "? "card "? ("name " / "names ")
    { return original ? b.related('originally', names) : names; } // > "moth" in its name
ListOr = Or / ", " &(Name ListMark) // > , ["moth" ,]

Noun
  = "monster " ("cards " / "card(s) " / "card ") { return b.MONSTER_CARD; } // > monster card
  / "non- " noun:NounWord { return b.non(noun); } // > non- tuner
  / first:NounWord second:NounWord? { return b.all(first, second); } // > monster

NounWord "noun" = word:Word &{ return b.NOUNS.has(word); } { return b.NOUNS.get(word); } // > card

Adjectives = PlainAdjectives / Archetypes

PlainAdjectives
  = first:Adjective rest:(@more:(@ListMark @Adjective)+ &{ return b.alike([first, ...more.map(([, each]) => each)]); })?
    { return rest ? b.listed(first, rest, first[0]?.is === 'not' ? b.all : b.anyOf) : first; } // > effect

Adjective
  = "non- " filter:Negatable { return b.seenNot(filter); } // > non- effect
  // Only a card that suits a monster can be equipped to it anyway.
  / "appropriate " &("equip spell" / "face-up "? "monster ") { return []; } // > appropriate [monster]
  / methods:Methods "summoned " set:("/ set " / "or set ")? { return b.summoned(set ? [...methods, 'set'] : methods); } // > special summoned
  / LinkRating
  / AdjectiveWord
  / "tuner " &Adjectives { return b.kind('tuner'); } // > tuner ["moth"]
  / stats:LevelWord values:Number|1.., Or / ", "| how:(OrMore / "+ " !Number { return '>='; })? !{ return how && values.length > 1; }
    { return b.oneOfValues(stats, how ?? '=', values); } // > level 1
  / "attack position " { return b.state('attack-position'); }
  / "defense position " { return b.state('defense-position'); }
  / "currently "? "banished " { return b.inArea(['banished']); } // > banished
  / "other " { return b.OTHER; }
  / mutual:LinkedWord { return b.linked(mutual, null); }
  / "attacking " { return b.among(b.ref('attacker')); }

Negatable
  = AdjectiveWord
  / "tuner " &(Adjectives / Noun) { return b.kind('tuner'); } // > tuner [monsters]
  / "token " &(Adjectives / Noun) { return b.kind('token'); } // > token [monster]
  / name:Name { return b.byName('archetype', [name]); }

AdjectiveWord "adjective" = word:Word &{ return b.ADJECTIVES.has(word) || b.coinedTrait(word) !== undefined; }
  { return [b.ADJECTIVES.get(word) ?? b.coinedTrait(word)]; } // > effect

LinkedWord = "co-linked " { return true; } / "linked " { return false; }
LinkRating = "link-" rating:Number how:OrMore? { return b.compared(['link'], how ?? '=', rating); } // > link-2
LevelWord = "level/rank / link " "rating "? { return ['level', 'rank', 'link']; } / "level/rank " { return ['level', 'rank']; } / "level / link " { return ['level', 'link']; } / "rank / link " { return ['rank', 'link']; } // > level/rank / link
  / "level " { return ['level']; } / "rank " { return ['rank']; }

OrMore = ("or more " / "or higher " / "or greater ") { return '>='; } / ("or less " / "or lower " / "or fewer ") { return '<='; }

Bound = least:"at least "? value:Number how:(!{ return least; } @OrMore)? { return { value, how: least ? '>=' : how }; } // > at least 500

Modifier
  = Location
  / ", " &("directly "? "from " / "that " Is "banished " / ("in " Zones / "that "? Side Controls) (!. / ", " / "would " / Is)) "directly "? "that "? @Location // > , from your hand
  / "directly " &"from " @Location // > directly from your hand
  / ", that " !(Is "banished , " ("in " / "on ")) filter:RelativeClause ", " &AfterAside { return filter; } // > , that are banished , [from]
  / "in " @BattlePosition &(GainVerb / "cannot " / "can ") // > in defense position [cannot]
  / "with " first:Having rest:((And / ", "? "but ") "with "? &FurtherHaving @Having)* { return b.all(first, rest); } // > with 500 atk and a different name
  / &("used as " Possessor) @UsedIn // > used as its material
  / "of " &("the same " / "a different " / "the declared " / "that " Quality) @Having // > of that type
  / "without " filter:Having { return b.seenNot(filter); } // > without a level
  / ("that " / "which ") @(RelativeClauses / RelativeClause) // > that mentions "moth"
  / (", " &("whose current "))? "whose " @StatIs // > whose level is 1
  / "whose " "original "? "name includes " of:Possessor "name " { return b.namedBy(of, 'name'); } // > whose name includes the equipped monster's name
  / ("that " Is / "whose name is ")? "specifically "? ("mentioned " / "listed ") "by name "? "on " of:Pointer { return b.namedBy(of, 'text'); } // > mentioned on it
  / "whose " @QualityIs // > whose name is "moth"
  / &(LevelWord Number OrMore !(Adjectives / Noun)) @Adjective // > level 2 or lower
  / Exception
  / Participle
  / "( " @(first:Adjective rest:(ListMark @Adjective)+ &{ return b.alike([first, ...rest]); } { return b.anyOf([first, ...rest]); }) ") " // > ( xyz or effect )
  / "( " ("any combination of " / "either ")? options:("a "? @BareDescription)|2.., Or / ", "| ") " { return b.anyOf(options); } // > ( dragon monster , "heron" )
  / "treated as a " @Acting // > treated as a continuous spell

QualityIs
  = original:"original "? filter:(("type " / "attribute ") IsOrWas @PlainAdjectives / ("name is " / "names are ") @Called)
    { return original ? b.related('originally', filter) : filter; } // > name is "moth"

FurtherHaving = "a different " / "the same " / "a "? ("equal or " / HigherOrLower StatName "than " / StatName Comparison) // > a equal or

Having
  = "? atk " { return [{ is: 'open-atk' }]; }
  / between:("a number between " @Name "and " @Name / @Name "through " @Name) "in " Its ("name " / "names ") { return [{ is: 'numbered', between }]; } // > a number between "0" and "1" in its name
  / "a "? EffectWord "that " to:Feat { return [{ is: 'able', to }]; } // > a effect that tosses a coin
  / how:HigherOrLower "than " value:Number name:StatName { return b.compared(name.stats, how, value, name.original); } // > more than 1 level
  / !"0 " least:Number counter:Counter ("on it " / &("to the gy " / ", ") / !.) { return b.hasCounter(counter, least); } // > 1 a-counter on it
  / "the same " &("original "? ("atk" / "def " / "link rating " / "pendulum scale ")) name:StatName of:("as " @Referent)? but:(", "? "but " "with "? "a different " @PerhapsOriginal)?
    { return b.sameStats(name.stats, name.original, of, but); } // > the same atk
  / "a "? @Changed // > atk equal to its original atk
  / Apart
  / options:StatValues|1.., (Or "with "?)| { return b.anyOf(options); } // > 500 atk
  / "the same " stat:Stat "as " to:(&(Possessor StatName / "the " StatName "of ") @Amount) !(", "? "but " ("with " / "a " / "different " / Number)) { return b.compared([stat], '=', to); } // > the same level as this card's atk
  / "the same " qualities:Quality|2, "or "| "as " of:Likeness { return b.anyOf(qualities.map((quality) => b.same([quality], of))); } // > the same type or attribute as monster
  / "the same " original:"original "? qualities:Qualities of:("as " @Likeness / @It "does " / ("that " &"the ")? &(Pointer "had ") @Pointer / ("as each other " / !"as ") { return null; }) had:Had?
    but:(", "? "but " "with "? "a "? "different " @PerhapsOriginal)?
    besides:(", "? ("but " / "and " &("a " / Number / HigherOrLower)) "with "? &(Apart / "a "? ("equal or " / HigherOrLower)) @Having)?
    { return b.all(b.lookingBack(b.sharing(qualities, of, original, but ?? []), had), besides); } // > the same name
  / "a different " original:"original "? qualities:Qualities ("from " / "than " / "to ") of:(@Possessor !(StatName / Quality) / "every "? @Referent) (("had " / "has ") OnField)?
    { return b.different(qualities, of, original); } // > a different name from their
  / "a different original " qualities:Qualities { return b.different(qualities, b.that(null, []), true); } // > a different original name
  / "the declared " ("attribute " "and type "? / "card "? "type " "and attribute "? / "monster type " / "card "? "name ") { return b.DECLARED; } // > the declared type
  / ("a different " / "different " &(("name " / "level " / "rank " / "attribute " / "type ") !("from " / "than "))) qualities:Qualities { return b.unlike(qualities); } // > different name
  / "different " qualities:Qualities ("from " / "than ") !"each other " of:Referent { return b.different(qualities, of); } // > different level than it
  / "a "? "equal or " how:HigherOrLower name:StatName to:("than " @ComparedWith)? !{ return how === '>' && !to; }
    { return b.compared(name.stats, `${how}=`, to ? to(name) : b.statOfEach(name, b.that(false, [b.MONSTER]))); } // > equal or lower level
  / "that " "same "? qualities:Qualities { return b.thatQuality(qualities); } // > that attribute
  / "the " end:Extreme stat:Stat { return b.extreme(end, stat); } // > the highest atk
  / "a "? how:HigherOrLower name:StatName
    "than " to:ComparedWith
    { return b.compared(name.stats, how, to(name), name.original); } // > less atk than this card
  / "a " how:HigherOrLower name:(&("level " / "rank ") @StatName) !"than " { return b.compared(name.stats, how, b.statOfEach(name, b.that(false, [b.MONSTER]))); } // > a lower level
  / "a "? name:StatName how:Comparison to:ComparedWith { return b.compared(name.stats, how, to(name), name.original); } // > atk equal to this card
  / "a "? name:StatName ("of " / &(Number OrMore)) bound:Bound { return b.compared(name.stats, bound.how ?? '=', bound.value, name.original); } // > atk of 1
  / "a "? original:"original "? stats:LevelWord value:Number how:OrMore? { return b.compared(stats, how ?? '=', value, original); } // > level 1
  / "a level " { return b.compared(['level'], '>=', 1); }
  / least:Number "or more " counter:AnyCounter ("on it " / "on them ")? { return b.hasCounter(counter, least); } // > 2 or more a-counter
  / "its " "same "? "name " { return b.same(['name'], b.it(false)); } // > its name
  / of:Possessor original:"original "? "name " { return b.same(['name'], of, original); } // > this card's name
  / "a "? counter:AnyCounter ("on it " / "on them ")? { return b.hasCounter(counter); } // > counter
  / "no " MaterialWord { return b.not(b.related('has-material', [])); } // > no xyz materials
  / ("a " / "at least 1 ")? MaterialWord ("attached " "to it "?)? { return b.related('has-material', []); } // > material
  / InItsName
  / @Mentioned "in " Its "text " // > "moth" in its text
  / "a "? filter:BareDescription "as " "a "? MaterialWord { return b.oneOfEachIn('has-material', filter); } // > card as material

PerhapsOriginal = original:"original "? qualities:Qualities { return original ? qualities.map(b.asOriginal) : qualities; } // > original name

StatValues = first:StatValue rest:(("and " / "/ ") @StatValue)* { return b.all(first, rest); } // > 500 atk

// Something that a card's text can be asked to do.
Feat
  = ("tosses a coin " / "requires a coin toss " / "rolls a die " / "requires a dice roll ") { return text().includes('coin') ? 'coin' : 'die'; }

// One of several will do.
Likeness
  = "the cards " DoneTo "to activate " ThisOne { return b.PAID; } // > the cards sent to the gy to activate this card
  / "a " &(BareDescription Or BareDescription Location) filter:Options { return b.every(b.placed(filter)); } // > a normal monster or "moth" monster in your gy
  / "1 of " @Pointer // > 1 of them
  / @Possessor &(!. / ", ") // > this card's
  / ("1 " / "any ") &(PlacedDescription) @Referent // > 1 "moth" monster
  / Referent

Had = "had " @(("on the field " / "when it was on the field ") { return true; } / ("in the " ("gy " / "hand ") / "once it " ("was in your " / "returned to the ") "hand ") { return false; }) // > had on the field

StatValue
  = bound:Bound !"level/rank " name:StatName !(("or " / "and/or ") "def ") after:OrMore?
    { return name.stats.flatMap((stat) => b.compared([stat], bound.how ?? after ?? '=', bound.value, name.original)); } // > 500 atk
  / early:(@Number @OrMore? / "a ") original:"original "? ("atk or def " / "atk and/or def ") late:("of " @Number @OrMore?)? &{ return (early === 'a ') === Boolean(late); }
    { const [value, how] = late ?? early; return b.compared(['atk', 'def'], how ?? '=', value, original); } // > 500 atk and/or def

StatIs
  = stat:Stat compare:(Is @Comparison / "equals " { return '='; }) Its "own "? other:Stat &{ return stat !== other && ['atk', 'def'].includes(stat); }
    { return [{ is: 'versus', stat, compare, other }]; } // > def is higher than its atk
  / Changed
  / original:"original "? stat:Stat Is gap:Gap ways:Ways of:Than had:Had? { return b.apart(stat, gap, ways, of, original, had); } // > level is 1 lower than this card
  / "current "? name:StatName how:(Is @Comparison / "equals " { return '='; }) to:ComparedWith
    { return b.compared(name.stats, how, to(name), name.original); } // > atk equals their
  / name:StatName Is bound:Bound !HigherOrLower { return b.compared(name.stats, bound.how ?? '=', bound.value, name.original); } // > level is 1
  / original:"original "? "atk or def is " value:Number how:OrMore? { return b.compared(['atk', 'def'], how ?? '=', value, original); } // > atk or def is 1

ChangedWay = "different from " { return ['<', '>']; } / how:Comparison { return [how]; }

Changed = "current "? stat:Stat "is "? ways:ChangedWay Its "original " other:Stat &{ return stat === other; } { return b.changed(stat, ways); } // > atk equal to its original atk

// "1 Rank higher than that target", "whose Level is 1 higher or 1 lower"
Apart = gap:Gap stat:Stat ways:Ways of:Than? had:Had? { return b.apart(stat, gap, ways, of, false, had); } // > 1 rank lower
Ways = HigherOrLower|1..2, "or " Number?| // > lower

Gap = @gap:Number !(Stat? HigherOrLower "or " other:Number &{ return other !== gap; }) // > 1
Than = "than " @(@Possessor !StatName / &(Pointer "had ") @Pointer / Referent) // > than this card

// "… than this card's", "… than that monster": the stat is the one being compared.
ComparedWith
  = amount:Amount { return b.always(amount); }
  / of:(Possessor / "that of "? @Referent) { return b.sameStatOf(of); } // > this card

Comparison
  = ("less than or equal to " / "equal to or less than " / "lower than or equal to " / "equal to or lower than " / "equal or " ("less " / "lower ") "than ") { return '<='; } // > less than or equal to
  / ("greater than or equal to " / "equal to or greater than " / "higher than or equal to " / "equal to or higher than " / "equal or " ("greater " / "higher ") "than ") { return '>='; } // > greater than or equal to
  / ("less than " / "lower than " / "below ") { return '<'; }
  / ("greater than " / "higher than " / "more than " / "above ") { return '>'; }
  / ("equal to " / "the same as ") { return '='; }

Qualities = Quality|1.., (And "different "? / ", " / "/ ")| // > level
Quality
  = "monster "? "card "? ("type " / "types ") "( " kinds:(@("ritual" / "fusion" / "synchro" / "xyz" / "link") " ")|2.., ListMark| ") " { return `kinds:${kinds.join()}`; } // > card type ( fusion or synchro )
  / ("names " / "name " / "card name ") { return 'name'; }
  / ("card type " / "card types " / "type of card ") { return 'card-type'; }
  / ("ranks " / "rank ") { return 'rank'; }
  / ("attributes " / "attribute ") { return 'attribute'; }
  / "monster "? ("types " / "type ") { return 'race'; } // > type
  / ("levels " / "level ") { return 'level'; }

AnyQuality = "original " quality:Quality { return b.asOriginal(quality); } / Quality // > original type

MaterialWord = "xyz "? ("materials " / "material(s) " / "material ") // > material

// "that is "Moth" or mentions it", "that cannot be Normal Summoned and mentions "Moth""
RelativeClauses
  = first:RelativeClause either:(Or { return true; } / "and " { return false; }) "that "?
    second:(&("mention" / "specifically list") @RelativeClause / &{ return either && !b.hasPlace(first); } &(Is / Has) @RelativeClause)
    more:(&{ return second.some(b.isMonsterKind); } &"with " @Modifier)?
    { return either ? b.orMentioning(first, b.all(second, more)) : b.all(first, second, more); } // > mentions "moth" or mentions it

RelativeClause
  = ("mentions " / "mention ") &"that " of:(@Possessor "card "? "name " / Pointer) { return b.namedBy(of, 'own-text'); } // > mentions that monster's name
  / ("mentions " / "mention ") "all of " names:Name|2.., And / ", "| { return names.flatMap((name) => b.byName('mentions', [name])); } // > mentions all of "0" and "1"
  / "must be special summoned with " name:Name { return [{ is: 'needs', name }]; } // > must be special summoned with "0"
  // Only a card that suits a monster can be equipped to it anyway.
  / Is "being "? "treated as " ("a effect monster " / "effect monsters ") { return b.kind('effect'); } // > is treated as a effect monster
  / not:"did not "? "activate" "d"? " " Its EffectWord early:Location? "this turn " late:Location?
    { return b.hasActivated(early ?? late, not); } // > activated its effects this turn
  / ("lists " / "mentions " / "mention " / "specifically lists " / "list ") filter:("a " @BareDescription / Pointer { return [b.UNCLEAR]; } / BareDescription) AsAnyMaterial { return b.listsMaterial(filter); } // > mentions "moth" as material
  / Is "listed as " "a "? @(BareDescription / Archetypes) // > is listed as a "moth"
  / "you can " ("place " / "put ") "a " counter:Counter "on " { return b.holdsCounters(counter); } // > you can place a a-counter on
  / "you have banished " { return b.inArea(['banished'], 'you'); }
  / ("points " / "point ") "to " filter:Subject { return b.related('points-to', filter); } // > point to this card
  / side:Side ("owns " / "own ") { return b.ownedBy(side); } // > you own
  / Was @UsedIn // > was used for its fusion summon
  / negated:("cannot " { return true; } / "can " { return false; }) "be normal summoned " ("/ set " / "or set ")
    { return negated ? b.not(b.NORMAL_SUMMONABLE) : b.NORMAL_SUMMONABLE; } // > cannot be normal summoned / set
  / ("includes " / "include ") @InItsName // > includes "moth" in its name
  / Is ("either " / "named ") @Called // > are either "moth"
  / ("mentions " ("it " / ("either " / "any ") "of " ("them " / "those cards ")) / "mention it " / "specifically lists " ("it " / "that card ") "in its text ") { return [b.MENTIONS_IT]; } // > mentions it
  / filter:(Is "not " "a "? @(BareDescription / &LinkedWord @Participle / PlainAdjectives) / DoNot "have " @Having) { return b.seenNot(filter); } // > is not co-linked
  / Is "owned by " side:Side { return b.ownedBy(side); } // > is owned by your opponent
  / Is "either "? @Location // > is in your gy
  / ("mentions " / "mention " / "specifically list" "s"? " " "the card "? / "lists ") @Mentioned ("in " Its "text ")? // > mentions "moth"
  / "each "? Has @Having // > has material
  / (Is / Has "been ") "banished " { return b.inArea(['banished']); } // > is banished
  / Is @Participle // > is equipped to it
  / "are " "all "? options:BareDescription|2.., Or / ", "| { return b.anyOf(options); } // > are "heron" or monster
  / Is "a "? @BareDescription // > are "moth"
  / Is @PlainAdjectives // > is face-up
  / Was negated:"not "? filter:Past { return negated ? b.not(filter) : filter; } // > was special summoned
  / act:OwnAct "this turn " more:("and " Is @Participle)? { return b.all(act, more); } // > attacked this turn
  / Is @Apart // > is 1 rank lower
  / negated:("does not " / "do not ")? ("shares " / "share ") ("a " / "its ") qualities:Qualities "with " of:Referent { return negated ? b.different(qualities, of) : b.same(qualities, of); } // > share a level with card
  / Was &("destroyed " / "discarded " / "used as ") how:Passively { return b.cameAs(how([]), false); } // > was destroyed by battle

UsedIn = of:UsedFor { return b.among(b.materialsOf(of)); }

// What a card did this turn.
OwnAct
  = not:("did not " / Has "not ")? Has? act:(("attacked " / &{ return not; } "attack ") { return 'attacked'; } / ("declared " / &{ return not; } "declare ") "a attack " { return 'declared-attack'; }
    / "battled " { return 'battled'; } / "destroyed a monster by battle " { return 'destroyed-by-battle'; } )
    { return not ? b.not(b.thisTurn(act)) : b.thisTurn(act); } // > attacked

// After "was".
Past
  = methods:SummonedWord "this turn " { return b.summonedThisTurn(methods); } // > summoned this turn
  / methods:SummonedOrSet own:OwnWay? from:("from " @Zones)? source:ByEffectOf? made:MadeWith? when:"this turn "?
    { const isSplit = (own ?? source) && text().includes('summoned , or ');
      return isSplit ? [b.UNCLEAR] : b.all(b.summoned(methods, from, source, own), made, when && b.thisTurn('arrived')); } // > summoned
  / "originally " filter:("a " @BareDescription / PlainAdjectives) { return b.related('originally', filter); } // > originally a "heron"
  / "sent there this turn " { return b.thisTurn('arrived'); }
  / &("destroyed " / "discarded " / "tributed " / "banished " / "sent " / "used as ") how:Passively "this turn " { return b.cameAs(how([]), true); } // > destroyed by battle this turn

MadeWith
  = ("using " / "by using ") card:This AsAnyMaterial { return b.related('made-with', b.filterOf(card)); } // > using this card as material
  / "by "? ("using " / "tributing ") least:Number "or more " filter:(Options / (Method? MaterialWord / "tributes ") { return []; }) AsAnyMaterial?
    { return b.madeWithMany(least, filter); } // > using 2 or more monsters
  / "by "? "using " "a " &(BareDescription "on the field ") filter:Description { return b.related('made-with', filter); } // > using a monster on the field
  / "by tributing " card:This { return b.related('made-with', b.filterOf(card)); } // > by tributing this card
  / "by "? "using " only:"only "? ("a " / "at least 1 ")? filter:Options ("as " ("a " / "any of its " / "1 of its ")? Method? MaterialWord / &(!. / ", ") &{ return filter.some(b.isMonsterKind); })
    { return only ? b.madeOnlyWith(filter) : b.madeWith(filter); } // > using monsters as material
  / "by tributing " only:"only "? ("a " / "at least 1 " / "1 or more " / "1 ")? filter:Options { return only ? b.madeOnlyWith(filter) : b.oneOfEachIn('made-with', filter); } // > by tributing monsters

SummonedWord
  = list:(@Methods "summoned ")|1.., ListMark| { return list.flat(); } // > special summoned
  / "summoned " { return b.ANY_SUMMON; }

ByEffectOf
  = ("by " / "with ") "the " EffectWord "of " "a "? @BareDescription !(Side Controls) // > by the effect of "moth"
  / ("by " / "with ") "a "? @(@Called "'s " / SourcePossessive) "effect " // > with a "moth" monster's effect
  / ("by " / "with ") "a "? @BareDescription "effect " // > by card effect

// "a "Moth" monster's", "a Spell Card's"
SourcePossessive
  = adjectives:Adjectives* first:NounWord? noun:PossessiveNoun { return b.all(adjectives, first, noun); } // > card's
PossessiveNoun "noun's" = word:$[^ ']+ ("'s " / "' ") &{ return b.NOUNS.has(word); } { return b.NOUNS.get(word); } // > monster's

Participle
  = "equipped to " ("it " / "this card ") "by " ("this " "card's "? / "its " "own "?) "effect " { return b.all(b.OWN_EQUIPS, b.inArea(['spell-trap'])); } // > equipped to it by this effect
  / "equipped to " holder:Subject { return b.related('equipped-to', holder); } // > equipped to it
  / "equipped with this card " ByOwnEffect { return b.related('equipped-with', b.all(b.among(b.SELF), b.SELF_EQUIPPED)); } // > equipped with this card by this effect
  / "equipped with a " ("monster " / "monster(s) " / "card(s) ") ByOwnEffect { return b.related('equipped-with', b.OWN_EQUIPS); } // > equipped with a monster by this effect
  / "equipped with " equip:Subject { return b.related('equipped-with', equip); } // > equipped with this card
  / "attached to " holder:Subject AsMaterial? { return b.related('attached-to', holder); } // > attached to it
  / mutual:LinkedWord filter:(("to " / "with ") @Subject)? { return b.linked(mutual, filter); } // > co-linked
  / "that "? link:Linker "currently "? "points to " { return b.related('pointed-at-by', link); } // > this card points to
  / methods:Methods "summoned from " from:Zones { return b.summoned(methods, from); } // > special summoned from the field
  / &("destroyed " / "sent ") @Past // > sent there this turn
  / side:Side ("owns " / "own ") { return b.ownedBy(side); } // > you own

Exception
  = (", except " / ", other than ") filter:Excepted (", " &AfterAside)? { return b.except(filter); } // > , except "heron"
  / ("except " / "other than ") filter:Excepted { return b.except(filter); } // > except "heron"
  / "( " ("except " / "other than ") filter:Excepted ") " { return b.except(filter); } // > ( except "heron" )

// The comma that closes ", except X," belongs to it only where the clause goes on.
AfterAside = "from " / "in " / "to " / "on " / "into " / "that " / "with " / Is / "gain" / "lose" / "cannot " / "can " / "you control "
    / "as " / "by " / "during the end phase " / "would " / "and place " / "face-"

// In '"Moth" or Normal Monsters', the name may be a card's or an archetype's.
Excepted = loose:(&(Name Or PlainAdjectives+ "monsters ") { return true; })? options:ExceptedOne|1.., Or / "and " &(Name / "a " / BareDescription (!. / ", ")) / ", " &(Name Adjectives* Noun ", " ("and " / "or ") Name) / ", and " &(Name Adjectives* Noun !.)|
  { return loose ? [b.UNCLEAR] : b.anyOf(options); } // > "heron"
ExceptedOne = Named / TheExtreme
  / &"in the extra monster " @Location // > in the extra monster zone
  / "for "? "a "? noun:BareDescription how:(&(Methods "summoned from " / "equipped with ") @Participle / InColumn / !{ return noun.some(({ is }) => is === 'named'); } &("with " / "whose " / "that " / Side Controls) @Modifier)?
    { return noun.length > 0 || how ? b.all(noun, how) : [b.UNCLEAR]; } // > "moth"

// Where cards are.
Location = first:Place rest:(@(Or / @"and " &("in " / "on " / "from ") / @", " &{ return b.areasOf(first).join() === 'banished'; } &("in " / "on ")) ("that " Is / Is &("in " / "banished "))? @(Place / Banished))*
    { return b.listed(first, rest, b.places); } // > on the field

Banished = (("that "? Was)? "banished " !Noun / "that "? "you have banished ") { return b.inArea(['banished']); } // > banished

Place
  = side:Player now:"currently "? Controls !(Quantity !(Duration / !.) / Name / "another " / "this " !"card points to ") within:("in " @Zones)? position:("in " @BattlePosition &(!. / ", " / "and " / "to "))?
    { return b.all(b.currently(b.withSide(within ?? b.inArea(['field']), side), now), position); } // > you control
  / ("in " / "from ") of:Possessor "controller's " areas:Area|1.., And / Or| { return b.ofPlayer(b.playerOf('controllerOf', of), areas); } // > in its controller's hand
  / who:(TurnPlayer / CardsPlayer) "controls " { return b.ofPlayer(who, ['field']); } // > the turn player controls
  / InColumn
  / "in " to:Possessor "adjacent " areas:Area|1.., And / Or| { return b.all(b.inArea(areas), b.adjacent(to)); } // > in its adjacent monster zones
  / "in " place:Zones "of " cards:Possessor "column and its adjacent columns " { return b.all(place, b.inColumn(cards, true)); } // > in the hand of this card's column and its adjacent columns
  / "currently " ("on " / "in ") place:Zones { return b.currently(place, true); } // > currently on the field
  / ("that " / "which ")? Is "banished " &((Or / ", ") "that "? Is? ("in " / "on ")) { return b.inArea(['banished']); } // > is banished [or in]
  / "in your other pendulum zone " { return b.all(b.inArea(['pendulum'], 'you'), b.NOT_SELF); }
  / face:("face-up " { return 'face-up'; } / "set " { return 'face-down'; }) place:(("in " / "on ") @Zones) { return b.all(place, b.state(face)); } // > face-up on the field
  / "in " @OwnersZone // > in its owner's monster zone
  / "in " whose:Whose "possession " { return b.inArea(['hand', 'deck', 'extra', 'field', 'graveyard', 'banished'], whose); } // > in your possession
  / ("in " / "from " / "on ") @Zones // > on the field

InColumn
  = "in " cards:Column { return b.inColumn(cards); } // > in its column
  / "in the same " ("column " / "columns ") "as " filter:("the " &(BareDescription ("in your " / "you control ")) @Description / Subject) { return b.columnHolds(filter, 1); } // > in the same column as a monster
Column
  = @Possessor "column " // > this card's column
  / "the same column as " @(Self / Pointer) // > the same column as this card

// A card that has left the field is its owner's again, so "you" is the owner.
OwnersZone = "its owner's " area:("monster " { return 'monster'; } / "spell & trap " { return 'spell-trap'; }) ZoneWord
    { return b.all(b.inArea([area], 'you'), b.ownedBy('you')); } // > its owner's monster zone

Zones = first:OwnedZone rest:(@(Or / @And &(BareZone / "the gys ") / ", ") @(OwnedZone / BareZone))* { return b.listed(first, rest, b.zones); } // > your hand

OwnedZone = owner:ZoneOwner "entire "? faceUp:"face-up "? area:Area { return b.zone(owner, faceUp, area); } // > your hand
BareZone = faceUp:"face-up "? area:Area !("spell" / "zone") { return b.zone(null, faceUp, area); } // > gy

ZoneOwner
  = Whose
  / "their " { return 'opponent'; }
  / "either " "player's "? { return 'one'; } // > either
  / ("both players' " / "both ") { return 'both'; }
  / ("each player's " &"pendulum zones " / "any " / "all " / "anywhere on the ") { return 'either'; } // > all
  / ("the owner's " / "the " / "a " / "its owner's ") { return 'unsaid'; }

Area
  = ("hand " / "hands ") { return 'hand'; }
  / ("deck " / "decks " / "main deck ") { return 'deck'; }
  / ("extra deck " / "extra decks ") { return 'extra'; }
  / ("gy " / "gys ") { return 'graveyard'; }
  / "banishment " { return 'banished'; }
  / "field " ZoneWord { return 'field-zone'; } // > field zone
  / ("field " / "fields ") { return 'field'; }
  / "center main monster zone " { return 'center-monster'; }
  / "leftmost or rightmost main monster " ZoneWord { return 'outer-monster'; } // > leftmost or rightmost main monster zone
  / "monster " ZoneWord { return 'monster'; } // > monster zone
  / "main monster " ZoneWord { return 'main-monster'; } // > main monster zone
  / "extra monster " ZoneWord { return 'extra-monster'; } // > extra monster zone
  / "spell & trap " ZoneWord { return 'spell-trap'; } // > spell & trap zone
  / "pendulum " ZoneWord { return 'pendulum'; } // > pendulum zone

ZoneWord = "zone " / "zones " / "zone(s) "

Linker = Named / ("a " / &Whose) filter:OwnedDescription &"points to " { return filter; } // > opponent's monster [points to]

// A card in a Spell & Trap Zone that is there as something else.
Acting = "continuous " type:("spell " / "trap ") "card "? { return b.all(b.inArea(['spell-trap']), b.kind('continuous'), b.kind(type.trim())); } // > continuous spell
