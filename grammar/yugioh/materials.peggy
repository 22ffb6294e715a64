
// Sentences about a card's use as material. None of them starts a chain, however old its wording.

Chainless = @(MaterialUse / Endowment / AsItResolves / SafeSummon / NamedThere / &"( this card " @Identity) !. // > when a spell card resolves , draw 1 card

Purpose
  = "as " "a "? methods:Methods MaterialWord made:("for " @SummonOf)? { return { methods, source: made?.source }; } // > as synchro material
  / ("as " "a "? MaterialWord)? "for " @SummonOf // > for a "heron"

// "If this card would be used as Synchro Material,"
WhenUsed
  = ("if " / "when ") card:This ("would be " / "is ") "used " purpose:Purpose ", " { return { card, purpose }; } // > if this card is used as synchro material ,
  / ("if you use " / "when you use " / "when using ") card:This purpose:Purpose ", " { return { card, purpose }; } // > when using this card as synchro material ,

WhenYouRitual
  = ("if " / "when ") "you ritual summon " source:(("exactly 1 " / "a ") @BareDescription)? "with card effect that requires use of monsters "? ", "
    { return { methods: ['ritual'], source }; } // > if you ritual summon ,

WhenYouSummon = ("if " / "when ") "you " methods:Methods "summon " source:("a " @BareDescription)? alongside:("using " @Named)? until:Duration?
    { return { methods, source, alongside, until }; } // > if you link summon a monster

FurtherMaterials = verb:$("use " / "banish " / "send ") cards:(Cards / filter:Description { return b.choose(b.count(1, null), filter); }) "to the gy "? AsAnyMaterial
    { return { cards, banishing: verb === 'banish ' }; } // > use 1 monster in your hand as material

MaterialUse
  = use:WhenUsed ("you can treat " ("it " / "this card ") / ("it " / "its name ") "can be treated ") "as " guises:Guises
    { return b.countsAsMaterial(use.card, use.purpose, guises); } // > if this card is used as synchro material , it can be treated as "moth"
  / "for this card's " method:Method "summon , you can treat " one:"1 "? filter:Description "as " guises:Guises ("for " MaterialWord)?
    &{ return !one || guises[0].as === 'tuner' || guises[0].tuner; } { return b.countsForThis(filter, method, guises); } // > for this card's synchro summon , you can treat 1 monster as a tuner
  / card:This "can be treated as " guises:Guises "when used "? purpose:Purpose { return b.countsAsMaterial(card, purpose, guises); } // > this card can be treated as a tuner for a "heron"
  / purpose:WhenYouRitual card:This "can be used as the entire " ("tribute " / "requirement ")
    { return b.countsAsMaterial(card, purpose, [{ as: 'whole' }]); } // > if you ritual summon , this card can be used as the entire tribute
  / card:("you can substitute " @This "for " / @This "can be used as a substitute for ") "any "? "1 fusion material "
    (("whose name is " "specifically "?)? ("mentioned " / "listed ") "by name "? "on the fusion monster " "card "?)? (", but " OthersCorrect)?
    { return b.countsAsMaterial(card, { methods: ['fusion'] }, [{ as: 'substitute' }]); } // > this card can be used as a substitute for any 1 fusion material
  / ("if " / "when ") ("you tribute summon " / "this card is used " ("to tribute summon " / "for the tribute summon of ")) "a " filter:BareDescription ", "
    ("you can treat " ("this 1 monster " / "this card " / "it ") / ("this card " / "it ") "can be treated ") "as 2 tributes "
    { return b.continuous(null, [b.states(b.SELF, b.doubleTribute(filter))]); } // > if you tribute summon a monster , this card can be treated as 2 tributes
  / "when you do this , " OthersCorrect { return []; } // > when you do this , the other material(s) must be correct
  / purpose:Purpose ", you can substitute " card:This "for any 1 " archetype:Name ("tuner " / "monster ")
    { return b.countsAsMaterial(card, purpose, [{ as: 'substitute', archetype }]); } // > as synchro material , you can substitute this card for any 1 "moth" monster
  / use:WhenUsed ("all " / "the ") "other " Method? MaterialWord "must be " "a "? others:(Options / PlainAdjectives)
    { return b.materialWith(use.card, use.purpose, others); } // > if this card is used as synchro material , the other materials must be card
  / ("the " / "all ") "other " method:Method MaterialWord verb:("must " / "cannot ") "be " "a "? others:(Options / PlainAdjectives)
    &{ return method === 'synchro'; } { return b.materialWith(b.SELF, { methods: [method] }, verb === 'cannot ' ? b.not(others) : others); } // > all other synchro material cannot be synchro summoned
  / use:WhenUsed more:(cards:Choice "can be used as " ("1 of the other materials " / "the other material ") { return { cards }; } / "you can also " @FurtherMaterials)
    { return b.mayUseChosen(use.purpose, more, b.filterOf(use.card)); } // > if this card is used as synchro material , 1 monster can be used as 1 of the other materials
  / "if " other:Subject "would be used " purpose:Purpose ", " card:This "can also be used as " MaterialWord
    { return b.mayUse(purpose, b.filterOf(card), { most: 1, alongside: other }); } // > if this card would be used as synchro material , this card from your hand can also be used as material
  / "to tribute summon this card face-up , you can tribute " ("a " / "1 ")? filter:Description ", " ("as well as " / "instead of ") "a "? ("monsters " / "monster ")
    { return b.mayUseForThis(b.onField(b.possessed('you', filter)), 'tribute'); } // > to tribute summon this card face-up , you can tribute 1 monster you control , as well as monsters
  / "you can also use " most:Number? filter:Description "as " MaterialWord "to " method:Method "summon this card " !{ return filter.some(({ is }) => is === 'face-down'); }
    { return b.mayUseForThis(filter, method, most); } // > you can also use monsters as material to special summon this card
  / purpose:WhenYouRitual "you can banish " card:This "as 1 of the monsters required for the ritual summon "
    { return b.mayUse(purpose, b.filterOf(card), { banishing: true }); } // > if you ritual summon , you can banish this card as 1 of the monsters required for the ritual summon
  / card:This Is "always "? "treated as " &"either " guises:Guises { return b.countsAsMaterial(card, { methods: ['synchro'] }, guises); } // > this card is treated as either a tuner or non- tuner monster

OthersCorrect = ("the " / "all ") "other " "fusion "? MaterialWord "must be " ("correct " / "the correct " ("one(s) " / "ones " / "1 ")) // > the other material(s) must be correct

Guises
  = "a "? "level " levels:Number|1.., Or / ", "| noun:("monster " / "monsters " / "tuner ")?
    { return levels.map((level) => ({ as: 'level', level, ...b.flag('tuner', noun === 'tuner ') })); } // > level 1
  / article:"a "? name:Name noun:"monster "? &{ return (article === null) === (noun === null); } { return [{ as: noun ? 'archetype' : 'named', name }]; } // > "moth"
  / "either "? "a "? list:(("non- tuner " { return { as: 'non-tuner' }; } / "tuner " { return { as: 'tuner' }; }))|1.., Or "a "?| "monster "? { return list; } // > a tuner

Endowment
  = ("a " / "any ") monsters:Description ("that " / "and ") "has this card as " "a "? MaterialWord list:Predicates
    { return b.whileAttached(monsters, list); } // > a monster that has this card as material cannot be destroyed
  / ("a " / "any " / "the ") monsters:BareDescription made:MadeOfThis list:Predicates { return b.endows(b.all(monsters, made.how), made.card, list); } // > the card that was summoned using this card gains 500 atk/def

MadeOfThis
  = ("that " Was)? methods:SummonedWord "using " card:This material:AsAnyMaterial? { return { card, how: b.summonedUsing(methods, material) }; } // > summoned using this card
  / ("that " Was)? methods:SummonedWord "using " how:(
      least:Number "or more monsters , including this card on the field , " { return b.madeWithMany(least, []); }
    / "only this card and other " filter:BareDescription { return b.madeOnlyWith(b.anyOf([b.among(b.SELF), filter])); })
    AsAnyMaterial { return { card: b.self([], b.inArea(['field'])), how: b.all(b.summoned(methods), how) }; } // > summoned using only this card and other "moth" or "heron" as material
  / ("that used " / "that uses " / "using ") card:This "as " "a "? method:Method? MaterialWord { return { card, how: method && b.summoned([method]) }; } // > using this card as material
