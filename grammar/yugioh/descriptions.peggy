// Which cards: "face-up Level 4 or lower DARK "Moth" monster you control with 1500 or less ATK, except "Pale Moth"". Each gives a filter.

Description = Fuel noun:NounPhrase modifiers:Modifier* { return b.described([], noun.filter, modifiers, noun.monsterCard); }

// The same, with nothing after the noun.
BareDescription = noun:NounPhrase { return noun.filter; }

NounPhrase
  = adjectives:Adjectives* noun:Noun { return b.nounPhrase(adjectives, noun); }
  / adjectives:PlainAdjectives* names:Names { return b.nounPhrase(adjectives, { filter: b.byName('named', names) }); }

Names = first:Name rest:(ListOr @Name !(Adjectives / Noun))* { return [first, ...rest]; }
ListOr = Or / ", " &(Name ListMark)

Noun
  = "monster " ("cards " / "card(s) " / "card ") { return { filter: [b.MONSTER], monsterCard: true }; }
  / "non- " noun:NounWord { return { filter: b.non(noun) }; }
  / first:NounWord second:NounWord? { return { filter: b.all(first, second) }; }

NounWord "noun" = word:Word &{ return b.NOUNS.has(word); } { return b.NOUNS.get(word); }

Adjectives = PlainAdjectives / names:Name|1.., ListMark| { return b.byName('archetype', names); }

PlainAdjectives
  = first:Adjective rest:(more:(ListMark @Adjective)+ &{ return b.alike([first, ...more]); } { return more; })? { return b.anyOf([first, ...rest ?? []]); }

Adjective
  = "non- " filter:Negatable { return b.not(filter); }
  / methods:Methods "summoned " ("/ set " / "or set ")? { return b.summoned(methods); }
  / LinkRating
  / AdjectiveWord
  / "tuner " &Adjectives { return b.kind('tuner'); }
  / stats:LevelWord value:Number how:OrMore { return b.compared(stats, how, value); }
  / stats:LevelWord values:Number|1.., Or / ", "| { return b.oneOfValues(stats, values); }
  / "attack position " { return b.state('attack-position'); }
  / "defense position " { return b.state('defense-position'); }
  / "banished " { return b.inArea(['banished']); }
  / "other " { return b.OTHER; }
  / "attacking " { return b.among(b.ref('attacker')); }

Negatable
  = AdjectiveWord
  / "tuner " &(Adjectives / Noun) { return b.kind('tuner'); }
  / "token " &Noun { return b.kind('token'); }
  / name:Name { return b.byName('archetype', [name]); }

AdjectiveWord "adjective" = word:Word &{ return b.ADJECTIVES.has(word); } { return [b.ADJECTIVES.get(word)]; }

LinkRating = "link-" rating:Number how:OrMore? { return b.compared(['link'], how ?? '=', rating); }
LevelWord = "level/rank " { return ['level', 'rank']; } / "level " { return ['level']; } / "rank " { return ['rank']; }

OrMore = ("or more " / "or higher " / "or greater ") { return '>='; } / ("or less " / "or lower " / "or fewer ") { return '<='; }

Modifier
  = Location
  / "with " @Having
  / ("that " / "which ") @RelativeClause
  / "whose " @StatIs
  / Exception
  / Participle

Having
  = first:StatValue rest:(("and " / "/ ") @StatValue)* { return b.all(first, rest); }
  / "the same " qualities:Qualities "as " of:Referent { return b.same(qualities, of); }
  / "a different " qualities:Qualities ("from " / "than ") of:Referent { return b.different(qualities, of); }
  / "a different " qualities:Qualities { return b.different(qualities, b.that(null, [])); }
  / "that " qualities:Qualities { return b.same(qualities, b.that(null, [])); }
  / "the " end:("highest " { return 'highest'; } / "lowest " { return 'lowest'; }) stat:Stat { return b.extreme(end, stat); }
  / "a "? how:("lower " { return '<'; } / "less " { return '<'; } / "higher " { return '>'; } / "more " { return '>'; }) name:StatName "than " of:Referent
    { return b.compared(name.stats, how, b.statOf(name, of), name.original); }
  / "a "? name:StatName how:Comparison to:ComparedWith { return b.compared(name.stats, how, to(name), name.original); }
  / "a "? name:StatName "of " value:Number how:OrMore? { return b.compared(name.stats, how ?? '=', value, name.original); }
  / "a level " { return b.compared(['level'], '>=', 1); }
  / "a " counter:AnyCounter { return b.hasCounter(counter); }
  / "no " MaterialWord { return b.not(b.related('has-material', [])); }
  / MaterialWord { return b.related('has-material', []); }
  / name:Name "in " Its ("name " / "names " / "card name ") { return b.byName('archetype', [name]); }

StatValue
  = value:Number how:OrMore? name:StatName !{ return name.stats.length > 1; } after:OrMore? { return b.compared(name.stats, how ?? after ?? '=', value, name.original); }
  / value:Number how:OrMore? "atk/def " { return b.all(b.compared(['atk'], how ?? '=', value), b.compared(['def'], how ?? '=', value)); }

StatIs
  = name:StatName Is how:Comparison to:ComparedWith { return b.compared(name.stats, how, to(name), name.original); }
  / name:StatName Is value:Number how:OrMore? { return b.compared(name.stats, how ?? '=', value, name.original); }

// "… than this card's", "… than that monster": the stat is the one being compared.
ComparedWith
  = amount:Amount { return b.always(amount); }
  / of:(Possessor / "that of "? @Referent) { return b.sameStatOf(of); }

Comparison
  = ("less than or equal to " / "equal to or less than " / "lower than or equal to " / "equal to or lower than ") { return '<='; }
  / ("greater than or equal to " / "equal to or greater than " / "higher than or equal to " / "equal to or higher than ") { return '>='; }
  / ("less than " / "lower than ") { return '<'; }
  / ("greater than " / "higher than " / "more than ") { return '>'; }
  / "equal to " { return '='; }

Qualities = Quality|1.., (And / ", ")|
Quality
  = ("names " / "name " / "card name ") { return 'name'; }
  / ("attributes " / "attribute ") { return 'attribute'; }
  / "monster "? ("types " / "type ") { return 'race'; }
  / ("levels " / "level ") { return 'level'; }

MaterialWord = "xyz "? ("materials " / "material(s) " / "material ")

RelativeClause
  = ("mentions " / "mention " / "specifically lists " "the card "? / "lists ") names:Name|1.., Or| ("in its text " / "in their text ")? { return b.byName('mentions', names); }
  / Has @Having
  / Is "banished " { return b.inArea(['banished']); }
  / Is @Participle
  / Is @PlainAdjectives !Noun
  / Was @Past
  / Deed

// What a card did this turn.
Deed
  = ("attacked " / "declared a attack ") "this turn " { return b.thisTurn('attacked'); }
  / "battled this turn " { return b.thisTurn('battled'); }
  / ("did not " / "has not ") ("declare a attack " / "attack " / "attacked ") "this turn " { return b.not(b.thisTurn('attacked')); }

// After "was".
Past
  = methods:SummonedWord from:("from " @Zones)? source:ByEffectOf? when:"this turn "? { return b.all(b.summoned(methods, from, source), when && b.thisTurn('arrived')); }
  / "sent there this turn " { return b.thisTurn('arrived'); }
  / "flipped face-up this turn " { return b.thisTurn('flipped'); }

SummonedWord
  = list:(@Methods "summoned ")|1.., ListMark| { return list.flat(); }
  / "summoned " { return b.ANY_SUMMON; }

ByEffectOf
  = ("by " / "with ") "the effect of " "a "? @BareDescription
  / ("by " / "with ") "a "? @(name:Name "'s " { return b.byName('named', [name]); } / SourcePossessive) "effect "

// "a "Moth" monster's", "a Spell Card's"
SourcePossessive
  = adjectives:Adjectives* first:NounWord? noun:PossessiveNoun { return b.all(adjectives, first, noun); }
PossessiveNoun "noun's" = word:$[^ ']+ ("'s " / "' ") &{ return b.NOUNS.has(word); } { return b.NOUNS.get(word); }

Participle
  = "equipped to " holder:Subject { return b.related('equipped-to', holder); }
  / "equipped with " equip:Subject { return b.related('equipped-with', equip); }
  / "attached to " holder:Subject { return b.related('attached-to', holder); }
  / link:(This / It) "points to " { return b.related('pointed-at-by', b.filterOf(link)); }
  / methods:Methods "summoned from " from:Zones { return b.summoned(methods, from); }

Exception
  = ", except " filter:Excepted (", " &AfterAside)? { return b.except(filter); }
  / ("except " / "other than ") filter:Excepted { return b.except(filter); }
  / "( " ("except " / "other than ") filter:Excepted ") " { return b.except(filter); }

// The comma that closes ", except X," belongs to it only where the clause goes on.
AfterAside = "from " / "in " / "to " / "on " / "into " / "that " / "with " / Is / "gain" / "lose" / "cannot " / "can " / "you control " / "as " / "by " / "would " / "and place " / "face-"

Excepted = options:ExceptedOne|1.., Or / "and " &(Name / "a ")| { return b.anyOf(options); }
ExceptedOne = cards:(This / Pointer) { return b.filterOf(cards); } / ("a " / "for ")? @BareDescription

// Where cards are.
Location = places:Place|1.., Or / "and " &("in " / "on ")| { return b.anyOf(places); }

Place
  = "you control " within:("in " @Zones)? { return b.withSide(within ?? b.inArea(['field']), 'you'); }
  / ("your opponent controls " / "they control ") within:("in " @Zones)? { return b.withSide(within ?? b.inArea(['field']), 'opponent'); }
  / "in " whose:Whose "possession " { return b.inArea(['hand', 'deck', 'extra', 'field', 'graveyard', 'banished'], whose); }
  / ("in " / "from " / "on ") @Zones

Zones = first:OwnedZone rest:((Or / ", " / "and " &BareZone) @(OwnedZone / BareZone))* { return b.zones([first, ...rest]); }

OwnedZone = owner:ZoneOwner faceUp:"face-up "? area:Area { return b.zone(owner, faceUp, area); }
BareZone = faceUp:"face-up "? area:Area !("spell" / "zone") { return b.zone(null, faceUp, area); }

ZoneOwner
  = Whose
  / "their " { return 'opponent'; }
  / ("the " / "either player's " / "either " / "any " / "both players' " / "both " / "all " / "a " / "each player's " / "its owner's " / "anywhere on the ") { return 'either'; }

Area
  = "hand " { return 'hand'; }
  / "deck " { return 'deck'; }
  / "extra deck " { return 'extra'; }
  / ("gy " / "gys ") { return 'graveyard'; }
  / "banishment " { return 'banished'; }
  / "field " ZoneWord { return 'field-zone'; }
  / "field " { return 'field'; }
  / "monster " ZoneWord { return 'monster'; }
  / "main monster " ZoneWord { return 'main-monster'; }
  / "extra monster " ZoneWord { return 'extra-monster'; }
  / "spell & trap " ZoneWord { return 'spell-trap'; }
  / "pendulum " ZoneWord { return 'pendulum'; }

ZoneWord = "zone " / "zones " / "zone(s) "
