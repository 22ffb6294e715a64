// Summons made by an effect, a card's own ways of being Summoned, and materials lines.

Summon
  = "special summon " made:Token before:SummonNote* "to " ("both players' fields " / "both player's fields " / "each player's field ") after:SummonNote*
    { return ['you', 'opponent'].map((side) => b.token(made.howMany, made.name, made.stats, [...before, { side }, ...after])); }
  / "special summon " made:Token notes:SummonNote* { return b.token(made.howMany, made.name, made.stats, notes); }
  / "special summon " ", "? "from " origin:Zones ", "? early:(@SummonNote ", ")? cards:Cards notes:SummonNote* { return b.specialSummon(cards, [early ?? {}, ...notes], origin); }
  / "special summon " ", "? first:(@SummonNote ", " / &("in " / "to ") @SummonNote) cards:Cards notes:SummonNote* { return b.specialSummon(cards, [first, ...notes]); }
  / "special summon " cards:Cards before:SummonNote* "to either " "player's "? "field " after:SummonNote*
    { return b.either(['you', 'opponent'].map((side) => b.steps(b.specialSummon(cards, [...before, { side }, ...after]), range()))); }
  / "special summon " cards:(@This "banished by this effect " / Cards) notes:(SummonNote / WithListed / TheirField / ComesChanged)* { return b.summoning(cards, notes); }
  / "fusion summon " monster:Cards position:("in " @Position)? ", "? materials:FusionMaterials tail:Tail
    { return b.fusionSummon(b.narrowed(monster, tail), materials, position); }
  / "send " ", "? "from " place:Zones "to the gy "? ", "? "the "? "fusion materials that are " ("listed " / "mentioned ") "on a " monster:BareDescription
    ", "? ("then " / "and ") "special summon that fusion monster from your extra deck "
    { return b.fusionSummon(b.choose(b.count(1, 1), b.ofMonster(monster)), b.using(b.all([b.MONSTER], place), null, 'send')); }
  / "ritual summon " !This monster:Cards position:("in " @Position)? (", "? "by tributing " / "you must also tribute ") tributes:Description must:Including? also:OrBanishing? total:RitualLevels
    { return b.ritualSummon(b.oneOf(monster), tributes, total, position, must, also); }
  / ("this card is used to " / "this card can be used to ") "ritual summon " "any "? "1 "? monster:Options
    "you must also " ("tribute " / "offer ") tributes:Description also:OrBanishing? total:RitualLevels "as a tribute "? place:Location?
    { return b.ritualSummon(monster, b.all(tributes, place), total, null, null, also); }
  / SummonAfter

Token
  = first:(Count / "as many " { return null; } / "a number of "? &Name { return null; }) name:Name
    stats:("( " @TokenStat|1.., "/ "| ") " / &(", "? note:Likened &{ return note.like?.length === 2 && 'def' in note.stats; })
    { return []; })
    last:("as possible " { return b.AS_MANY_AS_FIT; } / ", "? @UpTo )?
    &{ return first ?? last; } { return { howMany: last ?? first, name, stats: b.tokenStats(stats) }; }

// What a Token or a Trap Monster has that is worked out as it is Summoned.
Likened
  = ("with a level equal to " / "with " &"the declared level ") level:Amount { return { stats: { level } }; }
  / "with that " ("type and attribute " / "attribute ") { return { like: b.DECLARED }; }
  / "with the " ("same " / "current ") original:"original "? list:Likenesses ("as " / "of ") of:Referent { return b.likened(list, of, original); }
  / "with " of:Possessor original:"original "? list:Likenesses { return b.likened(list, of, original); }
Likenesses = (!"name " @Copyable / !"original " @StatName)|1.., And / ", "|

TokenStat
  = stat:("atk " { return 'atk'; } / "def " { return 'def'; }) value:(Number / "? " { return null; })
    { return value === null ? [] : b.compared([stat], '=', value); }
  / value:Number stat:("atk " { return 'atk'; } / "def " { return 'def'; }) { return b.compared([stat], '=', value); }
  / "level " value:Number { return b.compared(['level'], '=', value); }
  / "tuner " { return b.kind('tuner'); }
  / AdjectiveWord

SummonNote
  = ", "? "either "? "in " EitherFaceUp { return {}; }
  / ", "? "either "? "in " "either "? position:Position { return b.summonNote('position', position); }
  / "face-up "? side:(("to " / On) @Whose "field " !InColumn / @Side Controls) { return b.summonNote('side', side); }
  / zone:ToZone { return b.summonNote('into', zone); }
  / "to " ("its owner's " / "their owners' ") ("field " / "fields ") { return b.summonNote('owners', true); }
  / ", "? "by "? "using " onto:(("this card " / "this face-up card ") "you control "? { return b.SELF; } / This / Pointer) "as " ("the " / "a ")? MaterialWord { return b.summonNote('onto', onto); }
  / "as a " type:("normal " / "effect ") "monster ( " stats:TokenStat|1.., "/ "| ") " { return b.asMonster(b.kind(type.trim()), stats); }
  / (", " / "( ")? "ignoring " (Its / "the ") "special "? "summoning " ("conditions " / "condition " / "condition(s) " / "requirements ") ") "? { return b.summonNote('ignoringConditions', true); }
  / ", "? @Likened
  / "from " filter:Zones { return b.summonNote('filter', filter); }
  / filter:TailPart { return b.summonNote('filter', filter); }

Linkers = ("a " / &Whose) filter:OwnedDescription { return b.every(b.onField(filter)); }

// What the monster must be able to say of its new zone.
ToZone
  = ", "? "to " ("your " / "a ") main:"main monster "? ZoneWord link:(This / Pointer / Linkers) "points to "
    { return b.all(main && b.inArea(['main-monster']), b.related('pointed-at-by', b.filterOf(link))); }
  / "to your main monster zone in its same column " { return b.all(b.inArea(['main-monster']), [{ is: 'in-own-column' }]); }
  / "to your field " &InColumn @InColumn
  / "to " &("your center " / "the extra monster " / "your main monster ") place:Zones column:InColumn? { return b.all(b.inArea(b.areasOf(place)), column); }

ComesChanged
  = "as a tuner " "monster "? { return { changes: b.treatedAs(b.kind('tuner')) }; }
WithListed = "with " TheseEffects { return { gains: true }; }

TheirField = "to their field " { return { side: 'opponent' }; }

AsFusionMaterial = "as " ("the " / "a ")? "fusion "? MaterialWord
Including = ", "? "including " @(Named / ("a " / "1 " / "at least 1 ") @Options)

FusionMaterials
  = disposal:("using " { return null; } / "by banishing " { return 'banish'; }) card:This "and " filter:Description AsFusionMaterial?
    { return b.using(b.anyOf([b.filterOf(card), filter]), b.filterOf(card), disposal); }
  / "by "? "using " "only "? filter:ListedMaterials first:Including? ", "? AsFusionMaterial? second:Including? { return b.using(filter, first ?? second); }
  / "by " disposal:("banishing " { return 'banish'; } / "shuffling " { return 'shuffle'; } / "placing " { return 'bottom'; }) filter:ListedMaterials first:Including?
    (&{ return disposal === 'bottom'; } ", "? On "the bottom of the deck " InAnyOrder? / &{ return disposal !== 'bottom'; } (", "? "into the deck ")?) AsFusionMaterial? second:Including?
    { return b.using(filter, first ?? second, disposal); }

ListedMaterials
  = ("the " / "its ")? "fusion "? "materials " ("mentioned on it " / "listed on it ")? ("into the deck " &(", "? "from "))? ", "? place:(AmongYours / Location)
    { return b.all([b.MONSTER], place); }
  / Description

AmongYours
  = "from among your cards " areas:(("on the " / "in your ") @Area / "your face-up banished cards " { return 'banished'; })|1.., Or / ", "|
    { return b.inArea(areas, 'you'); }

RitualLevels
  = ", "? "whose total " ("levels " / "level stars ") exact:"exactly "? "equal " more:"or exceed "? "exactly "? ItsLevel
    { return b.levels(!more, null); }
  / ", "? "whose total " ("levels " / "level stars ") "exactly "? "equal " least:"or exceed "? "exactly "? total:Number more:"or more "?
    { return b.levels(!more && !least, total); }

OrBanishing = Or ("banish " / "banishing ") filter:Description { return { cards: b.placed(filter), banishing: true }; }
ItsLevel = "its level " / "the level of " ("the " / "that ") "ritual "? "monster " ("you ritual summon " / "you are attempting to ritual summon ")?

SummonAfter
  = "tribute summon " !InAddition cards:Cards ("face-up " / "in " "face-up "? "attack position ")?
    { return b.tributeSummon(cards); }
  / "normal summon " !InAddition orSet:("/ set " / "or set ")? cards:Cards free:"without tributing "? (", "? "as a additional normal summon ")?
    { return { ...b.summonAfter('normal', cards, null, orSet), ...b.flag('free', free) }; }
  / method:("synchro " / "xyz " / "link ") "summon " cards:Choice? ", "? materials:("by "? @SummonUsing)?
    { return b.summonAfter(method.trim(), cards, materials); }

InAddition = (!"in addition to " Word)* "in addition to "

SummonUsing
  = "using only " one:(This / Pointer) "and " other:(This / Pointer) AsAnyMaterial? { return b.using(b.anyOf([b.filterOf(one), b.filterOf(other)]), null); }
  / "using " cards:("only " @Pointer / @Pointer "only ") AsAnyMaterial? { return b.using(b.filterOf(cards), null); }
  / "using " must:("this card " "you control "? { return b.INCLUDING_SELF; } / "1 or more " @Description) AsAnyMaterial?
    { return b.using([b.MONSTER], must); }
  / "using " "only "? filter:("materials " place:Location? { return b.all([b.MONSTER], place); } / Description)
    first:Including? AsAnyMaterial? second:Including? { return b.using(filter, first ?? second); }
AsAnyMaterial = "as " "a "? Method? MaterialWord

// "If you control no monsters, you can Special Summon this card (from your hand)."
Procedure
  = lead:ProcedureLead? "you can " "also "? method:Method &{ return method === 'special' || b.isOwn(method); } "summon " ("this card " / "it ")
    parts:ProcedurePart* { return b.procedure('special', [lead, b.isOwn(method) ? { as: method } : null, ...parts]); }
  / lead:ProcedureLead? "you can " "also "? "normal summon " orSet:("/ set " / "or set ")? ("this card " / "it ") "without tributing "
    parts:ProcedurePart*
    { return b.procedure('normal', [lead, b.procedurePart('orSet', orSet && true), ...parts]); }
  / lead:ProcedureLead? "you can " "also "? ("tribute " / "normal ") "summon " orSet:("/ set " / "or set ")? "this card "
    ("face-up " / "in " "face-up "? "attack position ")? &"by tributing " parts:ProcedurePart*
    { return b.procedure('normal', [lead, b.procedurePart('orSet', orSet && true), ...parts]); }
  / lead:ProcedureLead? "you can " ("tribute " / "normal ") "summon " orSet:("/ set " / "or set ")? "this card " "face-up "? "with 1 tribute " parts:ProcedurePart*
    { return b.procedure('normal', [lead, b.procedurePart('orSet', orSet && true), { costs: b.steps(b.ONE_TRIBUTE, range()) }, ...parts]); }
  / "if " least:AtLeast "cards are in the same column , you can special summon this card " parts:ProcedurePart* "in that column "
    { return b.procedure('special', [...parts, { into: b.columnHolds([], least) }]); }
  / "you can " costs:Cost "to " ("tribute " / "normal ") "summon " orSet:("/ set " / "( but not set ) " { return null; })? "this card " "face-up "?
    { return b.procedure('normal', [{ costs }, b.procedurePart('orSet', orSet && true)]); }
  / lead:ProcedureLead? "you can also xyz summon " ("this card " / '"~" ') "by " costs:(@Cost (And / ", then "))? "using " ("a " / "1 ")? onto:(OtherName / Options)
    ("as " ("the " / "a ")? MaterialWord)? except:Exception? (Transfer / &{ return b.holdsNoMaterials(onto); })
    { return b.procedure('xyz', [lead, b.procedurePart('costs', costs),  b.procedurePart('onto', b.onField(b.all(onto, except)))]); }

Transfer = "( " TransferWords ") "

OtherName = filter:BareDescription "you control with a different name " &"as " { return b.all(b.possessed('you', filter), b.different(['name'], b.SELF)); }
TransferWords
  = "transfer " ("its " / "this card's ") "materials " ("to this card " / "to " ("the summoned " / "that ") "monster ")?
  / "if you used a xyz monster , any "? "xyz materials attached to " ("it " / "that target " / "that monster ") "also become xyz materials on "
    ("this card " / "the summoned monster ")

ProcedureLead
  = limit:Frequency ", " condition:(("if " / "while ") @Condition ", ")? { return { limit, ...b.procedurePart('condition', condition) }; }
  / ("if " / "while ") condition:Condition ", " { return b.procedurePart('condition', condition); }
  / "during " period:Period ", " { return b.procedurePart('condition', b.during(period.moments, period.side)); }

ProcedurePart
  = place:("( from " @Zones ") " / "from " @Zones) { return b.procedurePart('from', b.areasOf(place)); }
  / ("in " EitherFaceUp / "( " "in which case "? "you do not use " Name ") ") { return null; }
  / ", "? "in " position:Position { return b.summonedAt(position); }
  / zone:ToZone { return b.procedurePart('into', zone); }
  / "face-up "? ("to " / On) side:Whose "field " { return b.procedurePart('side', side); }
  / ", "? "by " &("having " / "controlling ") holds:Possession { return b.procedurePart('condition', holds('you')); }
  / ", "? "by " costs:(AboveCards / Cost|1.., And|) { return b.procedurePart('costs', costs.flat()); }
  / ", "? ("if " / "while " / "when ") !(("this card " IsOrWas "special ")? "summoned this way , " / "you do , ") condition:Condition { return b.procedurePart('condition', condition); }
  / (", but " / ", " "and "? "if you do , " / "if you do , " / ("if " / "after ") ("this card " IsOrWas "special ")? "summoned " ("this way " / "with this effect ") ", ") steps:Steps { return b.procedurePart('steps', steps); }

AboveCards
  = "sending " cards:Above "to the gy " { return b.steps(b.TO_GRAVEYARD(cards), range()); }
  / "banishing " cards:Above { return b.steps(b.banish(cards, null), range()); }
  / "tributing " cards:Above { return b.steps(b.tribute(cards, 'you'), range()); }
  / ("shuffling " / "returning ") cards:Above ("into " / "to ") DeckName { return b.steps(b.toDeck('shuffle')(cards), range()); }
Above = "the above " ("cards " / "monsters ") place:Location { return b.aboveCards(place); }

SummoningCondition
  = "this card "? "must be normal summoned / set "
    "by tributing " count:Number filter:BareDescription "you control "?
    { return [...b.needsTributes(count, filter), ...b.cannotBeSummoned(['special'], null, null)]; }
  / "must be ritual summoned , without using " "any "? filter:BareDescription
    { return [...b.mustBeSummoned(false, [{ methods: ['ritual'] }]), ...b.madeOf('ritual', b.not(filter))]; }
  / "this card "? "cannot be special summoned " ", "? "except " ways:(Way|1.., Or|) { return b.mustBeSummoned(false, ways); }
  / "if you can pendulum summon level " level:Number ", you can pendulum summon this face-up card " ("in " / "from ") "your extra deck " { return b.pendulumLevel(level); }
  / "this card "? "cannot be " "normal "? "set " { return b.cannotBeSummoned(['set'], null, null); }
  / "this card "? "cannot be ritual summoned " ", "? "except " ("by " / "with ") source:Called { return b.cannotBeRitualSummoned(source); }
  / "you can set this card from your hand to your spell & trap zone as a spell " "card "? { return b.setsAsSpell(); }
  / "this card "? "cannot be " methods:BarredSummons place:("from " @Zones)? unless:(", "? @("unless " @Condition / ("if " / "while ") condition:Condition { return b.unless(condition); } / &"the turn " @NotThen))?
    { return b.cannotBeSummoned(methods, place, unless); }
  / "this card "? "must " first:(@"first "? "be " !"first " / "be " @"first ") "either "? ways:SummonedWay|1.., Or| NoOtherWay? { return b.mustBeSummoned(first, ways); }
  / "this card can only be " !"ritual summoned with " ways:SummonedWay|1.., Or| { return b.mustBeSummoned(true, ways); }
  / ("you can ritual summon this card with " ("any " / "a ")? BareDescription / "this card can only be ritual summoned with the ritual spell card , " Name)
    total:("you must also " ("tribute " / "offer ") "monsters " Location? @RitualLevels "as a tribute "? Location?)? { return b.isRitual(total); }
  / "you can only " methods:SummonVerb ('"~" once per turn ' / '1 "~" ' "once "? "per turn ") !"this way " &{ return methods.every(b.isSpecial); }
    { return b.summonRule('summoned-once-per-turn', methods); }
  / methods:("this card's " @SummonVerb / "the " @SummonVerb "of this card ") "cannot be negated "
    { return b.summonRule('summon-unnegatable', methods); }
  / "you can only control 1 " filter:BareDescription { return b.unique(filter, false); }
  / "there can only be 1 " filter:BareDescription "on the field " { return b.unique(filter, true); }
  / "requires " count:Number filter:Archetypes? "tributes to normal summon " set:("/ set " / "( cannot be normal set ) ")
    { return [...b.needsTributes(count, filter), ...set === '/ set ' ? [] : b.cannotBeSummoned(['set'], null, null)]; }
  / "if you tribute summon this card , " ("the tribute " / ("all " / "the ") "tributes ") "must be " filter:PlainAdjectives { return b.madeOf('tribute', filter); }
  / "this card "? "can only be placed on the field " source:ByEffectOf { return b.placedOnlyBy(source); }

NoOtherWay = ", "? "and cannot be special summoned by other ways " ("( " "in which case "? "you do not use " Name ") ")?
BarredSummons = methods:SummonedWord set:("/ set " / "or set ")? { return set ? [...methods, 'set'] : methods; }

SummonedWay
  = "special summoned " @Way
  / &("by " / "with ") @Way
  / method:Method "summoned " exact:(("with " / "using ") "the above " "fusion "? MaterialWord)?
    { return { methods: [method], ...b.flag('exact', exact && method === 'fusion') }; }

Way
  = ("by its own effect " / "with its own effect ") { return b.way('source', b.among(b.SELF)); }
  / ("by " / "with ") "card effect " { return b.way('source', []); }
  / source:(ByEffectOf / ("by " / "with ") "a "? @BareDescription) { return b.way('source', source); }
  / "by " "a "? method:Method "summon " "( from the extra deck ) "? { return b.way('methods', [method]); }
  / parts:ProcedurePart+ { return b.way('procedure', b.procedure('special', parts)); }

Materials = terms:Material|1.., "+ "| including:(", "? "including " @Included|1.., And|)? { return b.materials(terms, including); }
Included = some:("a " / "at least 1 " / "1 ")? filter:Options { return some ? b.oneSuch(filter) : filter; }

Material = howMany:(min:Number "+ " &BareDescription !(Name ("+ " / !.)) { return b.count(min, null); } / Count)? filter:Options
    proviso:(!(", "? "including ") @Proviso)? except:Exception? { return b.material(howMany, except ? b.all(filter, except) : filter, proviso); }

// "If you control no monsters, you can also banish up to 2 monsters from your GY as material."
MoreMaterials
  = monster:("if " "fusion "? "summoning a " @BareDescription "this way , ")? condition:("if " @Condition ", ")?
    "you can also " banishing:("banish " / ("use " / "send ") { return null; }) howMany:Count? filter:Description (AsFusionMaterial / "to the gy " AsFusionMaterial?) !.
    { return { ...condition && { condition }, ...monster && { monster }, cards: b.placed(filter), most: howMany?.max, ...b.flag('banishing', banishing) }; }
