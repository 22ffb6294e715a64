// Things that hold for a while: "gains 500 ATK", "cannot be destroyed by battle". The same words serve a
// continuous effect and one that lingers after resolving.

Statement
  = Fuel @(Piercing / PlayerStatement / Command / CardStatement) // > negate its effects
  / &"for e" factor:ForEach ", " statements:CardStatement|1.., And| !(", also " CardStatement) { return b.forEach(factor, statements); } // > for each , this card's name becomes "heron"

Piercing
  = ("if " / "when ") subject:Fighter ("attacks " / "attack ") "a defense position monster "
    until:Duration?
    ", " ("inflict " / "it inflicts ") change:Pierces { return b.states(subject, change, until); } // > if this card attacks a defense position monster , inflict piercing battle damage
  / subject:("during battle between " @Attacker "and a defense position monster whose def is lower than " ("the atk of " (This / Pointer) / Possessor "atk ")
    / ("when " / "if ") @Fighter "attacks with a atk " "that is "? "higher than the def of " (Whose / "a ") "defense position monster ")
    ", inflict the difference as battle damage to your opponent " { return b.states(subject, b.can('pierce')); } // > during battle between this attacking card and a defense position monster whose def is lower than this card's atk , inflict the difference as battle damage to your opponent

Pierces = double:"double "? "piercing battle damage " "to your opponent "? { return b.can(double ? 'pierce-double' : 'pierce'); } // > piercing battle damage

Fighter = card:This how:(Qualified / &SummonedWord @Past) { return b.every(b.all(b.filterOf(card), how)); } / This / Pointer / "a "? filter:OwnedDescription { return b.every(filter); } // > this card summoned // > card

Attacker = "this attacking " ("card " / "monster ") { return b.SELF; } / Self / "a attacking " @Fighter // > this attacking card // > a attacking monster

CardStatement
  = "any "? filter:BareDescription ("that would be " / "that " Is?)? "sent " from:("from " @Zones)? "to "
    side:(Whose / "the " { return null; }) "gy " until:Duration? Is to:("banished " { return 'banished'; } / ("returned to " / "shuffled into ") DeckName { return 'shuffle'; } / ("returned " / "placed ") @ExitPlace) ", "? "instead " except:Exception?
    { return b.states(b.bound(b.all(filter, except), from, side), b.redirected('sent', to), until); } // > monster sent to the gy is banished instead
  / &"all " @NegatedThere // > all card effect on the field are negated
  / "cards cannot be added from " whose:("either player's " / "the ") "deck to " side:Whose? "the "? "hand " drawing:"except by drawing them "?
    until:Duration? &{ return drawing ?? whose !== 'the '; }
    { return b.bans(side ?? 'both', [b.cannotDo('search'), ...drawing ? [] : [b.cannotDo('draw-by-effect')]], until, null); } // > cards cannot be added from either player's deck to the hand
  / !"negate " @NegatedByName // > its effects are negated , as well as the activated effects and effects on the field of monsters with the same original name , until the end phase
  / side:Whose? said:"activated "? list:(&(EffectWord / "card effect ") @AnyEffect / Activations) place:WhereActivated? until:Duration? "are negated " &{ return place || said; }
    { return b.resolveNegated(side ?? 'both', b.activations(list, place), until); } // > effects that activate in the gy are negated
  / card:Pointer "cannot be activated " &(!. / ", ") { return b.about(card, [b.forAWhile([b.cannot('activate')], null)]); } // > it cannot be activated
  / "only " card:(This / Pointer) "can attack " until:Duration? { return b.onlyAttacker(card, until); } // > only this card can attack
  / subject:Affected list:Predicates only:(", "? @OnlyThose)? { return b.aboutOnly(subject, list, only); } // > it cannot attack
  / monsters:Description "cannot be " methods:SummonedWord place:("from " @Zones)? until:Duration? !{ return b.hasPlace(monsters); }
    { return b.bans('both', [b.cannotSummon(methods, monsters, place)], until, null); } // > card cannot be normal summoned
  / side:Whose list:Activations "cannot be activated " until:Duration? { return b.bans(side, [b.cannotActivate(list)], until, null); } // > your monster cannot be activated
  / "the attribute of " subject:Affected "is also treated as " filter:PlainAdjectives { return b.states(subject, b.treatedAs(filter, true)); } // > the attribute of this card is also treated as effect
  / of:Possessor list:Property|1.., And Its?| { return b.about(of, list); } // > its effects are negated
  / "the " name:StatName "of " subject:Both Becomes ("their " / "the ") "combined " "current "? source:StatName ("of " ("those " "2 "? / "both ") "monsters ")? until:Duration?
    { return b.states(subject, b.becomes(name, b.statOf(source, b.PREVIOUS)), until); } // > the atk of both it and this card become the combined atk
  / "the " name:StatName "of " subject:Affected change:StatChange until:Duration? { return b.states(subject, change(name), until); } // > the atk of this card is halved
  / ("the " / "all ")? ("effects " / "effect(s) ") "of " subject:Affected change:Negation until:Duration? except:Exception?
    { return b.states(b.withNewcomers(b.narrowed(subject, except)), change, until); } // > effects of this card is negated
  / "the " ("first " / "next " &((!"this turn , " Word)+ "this turn , ")) "time " subject:("each " @(filter:Description { return b.every(filter); }) / This / Pointer) "would be destroyed "
    how:Destroyers? span:(@("each " / "this ") "turn ")? ", " late:(@Destroyers ", ")? "it is not destroyed "
    { return b.survivesOnce(subject, (how ?? late)?.causes, span); } // > the first time it would be destroyed by battle , it is not destroyed
  / early:"each turn , "? "the first " filter:Description "that would be destroyed by battle " late:"each turn "? ", "? "is not destroyed "
    &{ return early ?? late; }
    { return b.states(b.every(filter), { it: 'indestructible', cause: b.cause(['battle']), times: 1, shared: true }); } // > the first monster that would be destroyed by battle each turn , is not destroyed
  / "each turn , the first time " subject:(This / Pointer) "would be destroyed " how:Destroyers? ", it is not destroyed "
    { return b.states(subject, b.indestructible(how?.causes ?? [{}], 1)); } // > each turn , the first time it would be destroyed by battle , it is not destroyed
  / "once " ", "? until:Duration ", " subject:(This / Pointer) "cannot be destroyed " how:Destroyers { return b.states(subject, b.indestructible(how.causes, 1), until); } // > once this turn , it cannot be destroyed by battle
  / subject:("control of " @Affected / @Possessor "control ") "cannot switch " { return b.states(subject, b.cannot('change-control')); } // > its control cannot switch
  / "neither " "monster "? "can be destroyed by that battle "
    { return b.states(b.BATTLERS, b.indestructible([b.cause(['battle'])]), b.deadline('damage-end')); } // > neither can be destroyed by that battle
  / list:(@Activations ", "? "cannot " / "no " @Activations "can ") "be activated " place:(&"from " @Location)? until:Duration? { return b.bans('both', [b.cannotActivate(place ? b.activations(list, place, true) : list)], until, null); } // > card cannot be activated
  / filter:BareDescription ", and their effects on the field , cannot be activated "
    { return b.bans('both', [b.cannotActivate(b.cardsAndFieldEffects(filter))], null, null); } // > card , and their effects on the field , cannot be activated

Both = "both "? parts:(This / Pointer)|2, "and "| { return b.each(parts); } // > both it and this card
Affected
  = parts:Both { return b.every(b.filterOf(parts)); }
  / card:This ", "? ("or " / "and " / "also ") ("any " / "all " / "a ")? filter:OwnedDescription (", " &(Predicate / "with " / "for "))? !{ return !b.hasPlace(filter); }
    { return b.every(b.anyOf([b.filterOf(card), filter])); } // > this card or a opponent's monster
  / card:This how:Qualified &Predicate { return b.every(b.all(b.filterOf(card), how)); } // > this card with material [cannot attack]
  / This
  / ("a " / "the ") filter:BareDescription "equipped with this card " { return b.host(filter); } // > a monster equipped with this card
  / !("the " Word "you ") @Pointer // > it
  / first:Choice "and " card:This &GainVerb { return b.each([first, card]); } // > a monster and this card [gains]
  / YourMonster
  / TheOneThere
  / Choice
  / ("all " "of "? / "each " "of "? / "any " / "every ")? @(
      first:OwnedDescription rest:(", " ("or " / "and " / "as well as ") "all "? @OwnedDescription)+ ", " &Predicate { return b.everyApart([first, ...rest]); }
      / first:OwnedDescription rest:(And "all "? @OwnedDescription)* (", " &(Is / "can " / GainVerb) &Predicate)? { return b.everyOf([first, ...rest]); }) // > card

// Which of several cards a statement is about, said at its end.
OnlyThose
  = "while they are " @Complement // > while they are banished
  / filter:("unless they are " @Complement / "except " &(Name / Noun / Adjectives / This / "that ") !(EffectSource / SourcePossessive) @Excepted)
    { return text().startsWith('except ') ? b.except(filter) : b.not(filter); } // > except "heron"

Predicates = first:Predicate rest:((And "also "? / ", but ") @Predicate / ", also " ("it " &(("can activate " / "gains ") "the " Ordinal))? said:Predicate { return b.setApart(said); } / ", " ("it " &(Predicate ", and it "))? @Predicate)*
    { return [first, ...rest]; } // > cannot be destroyed by battle

Predicate
  = "each "? loses:GainVerb changes:Gain|1.., And| early:Duration? factor:ForEach? more:(&{ return factor; } And @Gain @ForEach)* late:Duration?
    { return b.gaining([[changes, factor], ...more.map(([gain, each]) => [[gain], each])], loses, early ?? late); } // > gains 500 atk
  / loses:(("increases " / "increase ") { return false; } / ("decreases " / "decrease ") { return true; }) Its name:StatName "by "
    amount:Scaled until:Duration? { return b.said([b.gains(name, amount, loses)], until); } // > increase its level by 1
  / "cannot be " destroyed:("destroyed " Or)? "banished " ", "? "by " cause:EffectCause until:Duration?
    { return b.said([destroyed ? b.indestructible([cause]) : [], b.unbanishable(cause)], until); } // > cannot be banished by card effect
  / ("cannot be destroyed " / "is not destroyed " &"by ") how:Destroyers? until:Duration? { return b.said([b.indestructible(how?.causes ?? [{}])], until ?? how?.until); } // > cannot be destroyed by battle
  / "does not prevent your opponent from attacking you directly " { return b.said([b.can('be-bypassed')]); }
  / "cannot be targeted " ("by " / "with ") cause:EffectCause attacks:(Or ("their monsters' " / "for ") "attacks " &{ return cause.side === 'opponent'; })? until:Duration?
    { return b.said([b.immune('untargetable', cause), attacks ? b.cannot('be-attacked') : []], until); } // > cannot be targeted by card effect
  / ("cannot be targeted " "by "? ", or destroyed " ("by , " / ", by ") / "cannot be " ("targeted or destroyed " / "destroyed or targeted ") "by ") cause:EffectCause until:Duration?
    { return b.said([b.immune('untargetable', cause), b.indestructible([cause])], until); } // > cannot be targeted or destroyed by card effect
  / "cannot " ("attack " / "declare a attack ") "unless you " costs:Cost { return b.said([b.attackCost(costs)]); } // > cannot attack unless you tribute this card
  / Is? "unaffected by " cause:EffectCause until:Duration ", except " Its "own " { return b.said([{ ...b.immune('unaffected', cause), othersOnly: true }], until); } // > unaffected by card effect this turn , except its own
  / "cannot be activated " until:Duration { return b.said([b.cannot('activate')], until); } // > cannot be activated this turn
  / "must attack " until:Duration ", "? "if able " { return b.said([b.plainChange('must-attack')], until); } // > must attack this turn , if able
  / "cannot " changes:Inability|1.., Or / ", "? "nor " / ", " / "and "| until:Duration? { return b.said(changes, until); } // > cannot attack
  / ("can make a second attack " / "can attack twice ") &(!. / ", ") { return b.forAWhile([b.attacksUpTo(2, false)], null); } // > can attack twice
  / changes:Ability until:Duration? (&{ return until && [changes].flat()[0].it === 'must-attack'; } ", "? "if able ")? { return b.said([changes], until); } // > becomes "moth"

GainVerb = ("gains " / "gain ") { return false; } / ("loses " / "lose ") { return true; }

Gain
  = ("a "? "additional " / "another ")? amount:(Number / ThatMuch) name:StatName { return b.gain(name, amount); } // > 500 atk
  / "exactly " amount:Number name:StatName { return { changes: b.exactly(b.gains(name, amount), true) }; } // > exactly 500 atk
  / ("that lost atk " / "the atk lost by this effect ") { return b.gain(b.statName(false, ['atk']), b.ATK_LOST); }
  / &("half " / Possessor) amount:Amount &{ return b.isOfAttack(amount); } { return b.gain(b.statName(false, ['atk']), amount); } // > its atk
  / "atk/def " "each "? "equal to " of:Possessor source:PairName { return b.gainFollowing(source, of); } // > atk/def equal to its original atk/def
  / "atk/def " "each "? "equal to " half:"half "? "the " source:PairName "of " of:("all " @EveryPlaced / !"a " @Referent) { return b.gainFollowing(source, of, half); } // > atk/def equal to the atk/def of all monsters
  / name:StatName "equal to " of:Possessor &(!. / Duration / ", ") { return b.gainFollowing(name, of); } // > atk equal to its
  / name:StatName "each "? early:Duration? ", "? ("equal to " / "by " &"the difference ") amount:Amount { return b.gain(name, amount, early); } // > atk equal to its level

PairName = @name:StatName &{ return name.stats.includes('def') && name.stats.length === 2; } // > atk/def

Destroyers
  = "by " ("that " / "this ") "battle " { return { causes: [b.cause(['battle'])], until: b.deadline('damage-end') }; } // > by that battle
  / "by battle " ", "? "except " "by battle "? "with " source:Subject effect:(", nor by " @EffectCause)?
    { return { causes: [b.cause(['battle'], null, b.not(source)), ...effect ? [effect] : []] }; } // > by battle except with card
  / "by battle " Or "by "? effect:EffectCause { return { causes: b.battleAnd(effect) }; } // > by battle or card effect
  / "by " cause:EffectCause "that " DoNot "target " ("this card " / "it ") { return { causes: [b.hinted(cause, { untargeted: true })] }; } // > by card effect that does not target this card
  / "( " @Destroyers ") " // > ( by battle or card effect )
  / "by " cause:Cause other:(Or "by " @Cause)? { return { causes: other ? [cause, other] : [cause] }; } // > by battle

Inability
  = "attack " ("your opponent " / "you ")? "directly " { return b.cannot('attack-directly'); } // > attack directly
  / ("attack " / "declare a attack " / "declare attacks ") !Subject { return b.cannot('attack'); } // > attack
  / "target " targets:Subject "for attacks " except:Exception? { return b.cannotAttack(b.all(targets, except)); } // > target monsters for attacks
  / ("select " / "attack ") targets:Subject ("as " "a "? "attack target ")? { return b.cannotAttack(targets); } // > attack this card
  / ("be targeted for " ("attacks " / "a attack ") / "be attacked " / "be selected as a attack target ") { return b.cannot('be-attacked'); } // > be attacked
  / "change " Its "battle " ("position " / "positions ") { return b.cannot('change-position'); } // > change its battle position
  / "activate " Its EffectWord { return b.cannot('activate'); } // > activate its effects
  / "be banished " { return b.cannot('be-banished'); }
  / "be tributed for a tribute summon " except:ExceptFor? { return b.notMaterial(['tribute'], except); } // > be tributed for a tribute summon
  / "be tributed " except:(", "? "except for a tribute summon " / &(", "? "except for the tribute summon of ") @ExceptFor)?
    { return [b.notTributable(except), ...except?.monsters ? b.notMaterial(['tribute'], except) : []]; } // > be tributed
  / "be "? "used as " "a "? methods:Methods MaterialWord ("for a " Method? "summon ")? except:ExceptFor?
    { return b.notMaterial(methods, except); } // > used as synchro material
  / ("be "? "used as " "a "? MaterialWord / "be used ") "for " ("a " / "the ") methods:Methods "summon " of:("of " "a "? @BareDescription)? except:ExceptFor?
    !{ return of && except; } { return b.notMaterial(methods, of ? { monsters: b.not(of) } : except); } // > used as material for a fusion summon

ExceptFor = ", "? ("except " "for "? / "unless it is for ") method:("the " @Methods? "summon of ")? ("a " / "any ")? monsters:(&(BareDescription "that ") @Description / BareDescription) { return { method, monsters }; } // > except "moth"

Ability
  = "can make " which:("a second " / "another ") "attack " onMonsters:("on a " "opponent's "? "monster ")? "in a row "
    { return b.attacksAgain(onMonsters, which === 'a second '); } // > can make a second attack in a row
  / "can attack " onMonsters:("a opponent's monster " / "a monster ")? "once "? "again in a row "
    { return b.attacksAgain(onMonsters, false); } // > can attack once again in a row
  / ("can " / "may ") "attack again " &"this turn " { return b.plainChange('extra-attack'); } // > may attack again [this turn]
  / ("can attack " / "may attack ") ("your opponent " / "your opponent's lp ")? "directly " { return b.can('attack-directly'); } // > can attack directly
  / "can attack all " targets:(@BareDescription "your opponent controls " / "your opponent's " @BareDescription) often:(", "? @("once " / "twice ") "each ")? (", " &Duration)? { return b.attacksAll(targets, often === 'twice '); } // > can attack all monsters your opponent controls once each
  / "can make " times:("a second attack " { return 2; } / "up to "? @Number "attacks ") onMonsters:("on monsters " / "on a monster ")?
    EachBattlePhase { return b.attacksUpTo(times, onMonsters); } // > can make a second attack during each battle phase
  / ("can make a second attack " / "can attack twice ") onMonsters:"on a monster "? (&(("during " / "in ") "this battle phase " / "this turn ") / "during the battle phase " "of "? &"this turn ")
    { return b.attacksUpTo(2, onMonsters); } // > can make a second attack [during this battle phase]
  / (GainVerb "1 additional attack " / "can attack 1 additional time ") EachBattlePhase factor:ForEach?
    { return b.attacksUpTo(b.arithmetic('sum', 1, factor ?? 1), false); } // > gains 1 additional attack during each battle phase
  / Is "banished " ("when " / "if ") "it leaves the field " { return b.redirected('leaves-field', 'banished'); } // > is banished when it leaves the field
  / "can attack " times:Times EachBattlePhase { return b.attacksUpTo(times, false); } // > can attack twice during each battle phase
  / ("inflicts " / "inflict ") @Pierces // > inflict piercing battle damage
  / ("can activate " / "gains ") "the " number:Ordinal 'effect listed above as if it were "~" ' { return { it: 'shares-effect', number }; } // > gains the 2nd effect listed above as if it were "~"
  / ("gains " / "gain ") TheseEffects { return b.GAINS_LISTED; } // > gain this effect
  / "gains " of:Possessor "original "? "effects " { return b.copiesEffects(of); } // > gains its effects
  / "can only " ("target " / "attack ") targets:Subject "for attacks " { return b.cannotAttack(b.not(targets)); } // > can only target monsters for attacks
  / "that can attack "? "must attack " targets:Subject (", "? "if able ")? { return b.lured(targets); } // > must attack this card
  / "can " onMonsters:("attack " @"monsters "? "a number of times " / "make a number of attacks " @"on monsters "?) "during "? "each battle phase "
    thisTurn:"this turn "? ", "? ("up to " / "equal to ") times:Amount { return b.thisTurnOnlyIf(thisTurn, b.attacksUpTo(times, onMonsters)); } // > can attack a number of times each battle phase this turn , up to 2
  / "can attack while in " "face-up "? "defense position " ", and "? ("if it does , apply its " / "if they do , apply their ") stat:("def " / "atk ") "for damage calculation "
    { return [b.can('attack-in-defense'), ...stat === 'def ' ? [b.can('attack-with-def')] : []]; } // > can attack while in defense position , and if it does , apply its def for damage calculation
  / "must attack " ", "? "if able " { return b.plainChange('must-attack'); } // > must attack if able
  / Is? "unaffected by " change:Immunity aimed:((", unless they " / "that do not ") "target " ("this card " / "it "))? { return { ...change, ...b.flag('unlessTargeted', aimed) }; } // > unaffected by monster
  / Has Its "effects negated " { return b.plainChange('negated'); } // > has its effects negated
  / ("can be " / Is "also "?) "treated as 2 tributes for " ("the " / "a ") "tribute summon " filter:("of " "a "? @BareDescription)? { return b.doubleTribute(filter ?? []); } // > is treated as 2 tributes for the tribute summon of a monster
  / "can be treated as " guises:Guises "if used "? purpose:Purpose { return b.guised(purpose, guises); } // > can be treated as a tuner if used as synchro material
  / Is also:"also "? "treated as " "a "? filter:Becoming { return b.treatedAs(filter, also); } // > is treated as a "moth"
  / Is &("level " Number !Adjectives !Noun) filter:Adjective { return b.treatedAs(filter); } // > are level 2
  / Is "also " filter:Becoming { return b.treatedAs(filter, true); } // > is also other
  / Becomes ("that " / "the declared ") ("attribute " "and type "? / "monster "? "type " "and attribute "?) { return b.BECOMES_DECLARED; } // > becomes that attribute
  / Becomes ("that " / "the declared ") "level " { return b.becomes(b.statName(false, ['level']), b.outcome(['declare'])); } // > becomes that level
  / Becomes "the " "same "? list:(Copyable / StatName)|1.., And / ", "| ("as " / "of ") of:(@Possessor !(Copyable / StatName) / This / Pointer) { return b.resembling(list, of); } // > becomes the same type as that monster's
  / Becomes of:Possessor name:StatName { return b.follows(name, 'set', name, of); } // > become its level
  / Becomes "a "? filter:Becoming { return b.treatedAs(filter); } // > becomes "moth"

EachBattlePhase = ("during " / "in ") ("each " / "the same ") "battle phase " // > during each battle phase
Becoming = BareDescription / list:PlainAdjectives+ "attribute "? { return b.all(list); } // > effect

Immunity
  = side:Whose? "activated " !(EffectWord ("of " / "from ")) source:("card "? EffectWord { return null; } / EffectSource)
    { return b.immune('unaffected', b.cause(['effect'], side, source), true); } // > activated effects
  / "the "? "activated " EffectWord ("of " / "from ") side:Whose? ("any " / "a ")? source:Description
    { return b.immune('unaffected', b.cause(['effect'], side, source), true); } // > activated effect of "moth"
  / source:EffectSource "activated by " side:Side { return b.immune('unaffected', b.cause(['effect'], side, source), true); } // > monster effect activated by your opponent
  / cause:EffectCause ", except " ("its own " / "their own ") { return { ...b.immune('unaffected', cause), othersOnly: true }; } // > effect , except its own
  / cause:EffectCause spared:Spared { return b.immune('unaffected', b.butFor(cause, spared)); } // > effect , except "heron"
  / side:Whose? source:SourcePossessive "activated effects " spared:Spared?
    { return b.immune('unaffected', b.butFor(b.cause(['effect'], side, source), spared), true); } // > card's activated effects
  / cause:EffectCause place:WhereActivated? { return b.immune('unaffected', place ? { ...cause, source: b.all(cause.source, place) } : cause, place); } // > effect
  / side:Whose? ("any " / "all ")? source:BareDescription { return b.immune('unaffected', b.cause(['effect'], side, source)); } // > card

// The cards whose effects a protection does not cover.
Spared = ", except " ("those of " / "the effects of " / "for ")? @(SourcePossessive / BareDescription) EffectWord? // > , except "heron"

// After "its" or "this card's".
Property
  = list:(Copyable / StatName)|2.., And / ", "| Becomes of:("the same as "? @Possessor !(Copyable / StatName) / "the same as " @Pointer) until:Duration? { return b.said(b.resembling(list, of), until); } // > level and name becomes its
  / "current "? name:StatName change:StatChange until:Duration? { return b.said([change(name)], until); } // > current atk is halved
  / "name can be treated as " of:Possessor ", "? "if used " purpose:Purpose until:Duration &{ return !purpose.source; }
    { return b.said([{ it: 'passes-for', methods: purpose.methods, of }], until); } // > name can be treated as that monster's if used as fusion material this turn
  / EffectWord change:Negation until:Duration? { return b.said([change], until); } // > effects are negated
  / EffectWord "cannot be activated " until:Duration? { return b.said([b.cannot('activate')], until); } // > effect cannot be activated
  / quality:Copyable (Becomes / "is treated as ") copied:Copied until:Duration? !{ return (copied.quality ?? quality) !== quality; }
    { return b.said([b.copies(quality, copied.of, copied.original)], until); } // > name becomes that monster's
  / ("attribute " / "type ") Becomes ("that " / "the declared ") ("attribute " / "monster "? "type ") until:Duration? { return b.said([b.BECOMES_DECLARED], until); } // > attribute become the declared type
  / ("name " / "names ") (Becomes / "is treated as ")? name:Name until:Duration? { return b.said([b.renamed(name)], until); } // > name becomes "moth"
  / ("attribute " / "type ") also:(Becomes { return null; } / "is also treated as ") filter:PlainAdjectives until:Duration? { return b.said([b.treatedAs(filter, also)], until); } // > attribute become xyz
  / "battle " ("position " / "positions ") "cannot be changed " until:Duration? ", except with card effect "?
    { return b.said([b.cannot('change-position')], until); } // > battle position cannot be changed

Negation = cannot:(Is { return null; } / "cannot be ") "negated " { return b.plainChange(cannot ? 'unnegatable' : 'negated'); } // > cannot be negated

Copyable = &("name " / "attribute " / "type " !"( ") @Quality // > name

Copied = "the same as "? of:Possessor original:"original "? quality:Copyable? { return { of, original, quality }; } // > its

StatChange
  = "each "? Becomes by:("double " { return 2; } / "half " "of "? { return 0.5; }) Its "current "? source:StatName
    { return b.multiplying(by, source); } // > become double its original atk
  / "each "? (Becomes / Is) "halved " { return b.scaling(0.5); } // > is halved
  / "each "? (Becomes / Is) "doubled " { return b.scaling(2); } // > becomes doubled
  / "each "? Becomes "equal to "? of:Possessor source:PairName { return b.following(source, of); } // > becomes that monster's atk/def
  / "each "? Becomes "equal to "? "the " "combined "? source:PairName "of " !"a " of:Referent { return b.following(source, of); } // > become the atk/def of this card
  / Is loses:("increased " { return false; } / ("reduced " / "decreased ") { return true; }) "by " amount:(@Scaled !"x " / Amount)
    { return b.adding(amount, loses); } // > is increased by 1
  / "each "? Becomes? "the same as " of:(@Possessor !StatName / Pointer / OneOf) { return b.followingSame(of); } // > the same as that monster's
  / "each "? Becomes "equal to "? of:(@Possessor &(!. / Duration / ", ") / "that of " @(Pointer / OneOf)) { return b.followingSame(of); } // > becomes that monster's
  / ("each "? Becomes ("equal to " / "the same as ")? / Is "each "? "equal to " / "equals " / Is) amount:Amount
    { return b.setting(amount); } // > is 1

// The same, said as an order.
Command
  = verb:Exit ("when " / "if ") ("it leaves " / "they leave ") "the field " { return b.states(verb.cards, b.redirected('leaves-field', verb.to)); } // > banish it when it leaves the field
  / "negate " ("any " / "all ") whose:Whose? list:Activations how:(side:Side ("activates " / "activate ") { return { side }; } / place:WhereActivated { return { place }; })
    except:Exception? until:Duration? { return b.resolveNegated(how.side ?? whose ?? 'both', b.activations(list, b.all(how.place, except)), until); } // > negate any monster your opponent activates
  / &"negate " @NegatedByName // > negate its effects , as well as the activated effects and effects on the field of monsters with the same original name , until the end phase
  / &"negate " @NegatedThere // > negate all monster effects on the field
  / "negate the effects of all " filter:Description "while they are " "face-up "? "on the field " until:Duration? &{ return !b.hasPlace(filter); } { return b.negatedOnField(filter, until); } // > negate the effects of all monsters while they are on the field
  / "negate " subject:EffectsOf WhileThere? far:"( including in the gy ) "? until:Duration? except:Exception?
    { return b.states(b.narrowed(subject, except), { it: 'negated', ...b.flag('inGraveyard', far) }, until); } // > negate its effects
  / ("have " / "make ") subject:Affected list:Predicates { return b.about(subject, list); } // > make this card cannot be destroyed
  / "make " subject:Affected &"level " filter:Adjective until:Duration? { return b.states(subject, b.treatedAs(filter), until); } // > make this card level 1
  / ("have " / "make ") of:Possessor property:Property { return b.about(of, [property]); } // > make this card's name becomes "moth"
  / by:Scaling stat:StatOf until:Duration?
    { return b.states(stat.of, b.scaled(stat.name, by), until); } // > halve its atk
  / loses:(("increase " / "increases " &"the ") { return false; } / ("reduce " / "decrease ") { return true; }) stat:StatOf "by " exact:"exactly "?
    amount:(@Scaled !"x " / Amount / of:Possessor !StatName { return b.statOf(stat.name, of); }) most:("( " ("max. " !{ return loses; } / "min. " &{ return loses; }) @Number ") ")? also:("and " Its? @StatName "by " @Number)? until:Duration? needed:(&(", "? "and if you do ") { return true; })?
    { return b.states(stat.of, [...b.exactly(b.gains(stat.name, b.upToLimit(amount, most, stat.name, loses), loses), exact || loses && stat.name.stats[0] === 'level' && needed), ...also ? b.gains(also[0], also[1], loses) : []], until); } // > increase its level by 1
  / ("change " / "make ") stat:StatOf ("to " / "become ")? amount:Amount until:Duration?
    { return b.states(stat.of, b.becomes(stat.name, amount), until); } // > change its atk to its level
  / "switch " stat:StatOf &{ return stat.name.stats.includes('def') && stat.name.stats.length === 2 && !stat.name.original; }
    until:Duration?
    { return b.states(stat.of, b.plainChange('swaps-stats'), until); } // > switch its current atk/def
  / "switch " stat:StatOf &{ return stat.name.stats.join() === 'atk,def'; } until:(", "? @Duration)? { return b.states(stat.of, b.swapOriginals(), until); } // > switch the original atk/def of the opponent's monster
  / subject:("change " @Affected "to any attribute " / "change the attribute of " @Affected !"to ") until:Duration?
    { return b.states(subject, b.BECOMES_ANY_ATTRIBUTE, until); } // > change it to any attribute
  / "make " subject:Affected "that " ("attribute " / "monster "? "type ") until:Duration? { return b.states(subject, b.BECOMES_DECLARED, until); } // > make it that attribute
  / "treat " subject:Affected "as " "a "? filter:Becoming until:Duration? { return b.states(subject, b.treatedAs(filter), until); } // > treat it as a tuner
  / "replace this effect with " of:Possessor "original effects " until:Duration? { return b.states(b.SELF, b.copiesEffects(of, true), until); } // > replace this effect with that monster's original effects
  / by:(Scaling / "make ") ("the " / "any " / "all ") "battle "? "damage " player:Takes "from " fights:Fights zero:"0 "? &{ return (by === 'make ') === Boolean(zero); }
    { return b.states(fights.of, b.battleDamage(player, zero ? 0 : by), fights.until); } // > halve all damage you take from that battle
  / "halve " ("the " / "any " / "all ") by:DamageBy player:Takes until:Duration? { return b.ruling(player, [b.takesDamage(by, 0.5)], until); } // > halve all damage you take

Scaling = "halve " { return 0.5; } / "double " { return 2; }

Exit
  = "banish " cards:(This / Pointer) { return { cards, to: 'banished' }; } // > banish this card
  / ("return " / "place ") cards:(This / Pointer) to:ExitPlace { return { cards, to }; } // > return it to your hand
  / "shuffle " cards:(This / Pointer) "into " DeckName { return { cards, to: 'shuffle' }; } // > shuffle it into the deck

ExitPlace = (On / "to " / "at ") @((Owners / "your ") @"hand" " " / "the "? @("top" / "bottom") " of " DeckName) // > to the hand

StatOf
  = of:(Possessor / @Pointer "'s ") "current "? name:StatName { return { of, name }; } // > its level
  / ("1 " "selected "? / "a selected ") filter:SourcePossessive name:StatName { return { of: b.choose(b.count(1, 1), filter), name }; } // > 1 selected monster's atk
  / "the " "current "? name:StatName "of " of:Affected { return { of, name }; } // > the atk of 1 monster

EffectsOf
  = @Possessor EffectWord // > its effects
  / "the effects of " filter:BareDescription "while your opponent controls them " { return b.every(b.possessed('opponent', filter)); } // > the effects of monsters while your opponent controls them
  / "the " EffectWord "of " @Affected // > the effects of that target

EffectsThere = filter:BareDescription EffectWord column:("on the field " { return null; } / InColumn / "on " @OneZone) { return b.all(filter, column); } // > monster effect on the field

NegatedThere = filter:("negate all " @EffectsThere / "all " @EffectsThere Is "negated ") until:Duration? { return b.negatedOnField(filter, until); } // > negate all card effect on the field

NegatedByName
  = of:("negate " @Possessor "effects " / @Possessor "effects are negated ") others:Namesakes until:Duration?
    { return b.negatedByName(of, others, until); } // > its effects are negated , as well as the activated effects and effects on the field of monsters with the same original name

WhileThere = "while " ("they are " / "it is " / "that card is " / "that monster is ") "face-up " "on the field "? / "on the field " // > while it is face-up

WhereActivated = ("that " ("activate " / "activates " / Is "activated ") / "activated ") &("on " / "in ") @Location // > activated on the field
