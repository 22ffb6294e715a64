// Things that hold for a while: "gains 500 ATK", "cannot be destroyed by battle", "you cannot Special Summon". The same words serve a
// continuous effect and one that lingers after resolving.

Statement
  = Fuel @(Piercing / PlayerStatement / Command / CardStatement)
  / &"for e" factor:ForEach ", " statements:CardStatement|1.., And| !(", also " CardStatement) { return b.forEach(factor, statements); }

Piercing
  = ("if " / "when ") subject:Fighter ("attacks " / "attack ") "a defense position monster "
    until:Duration?
    ", " ("inflict " / "it inflicts ") change:Pierces { return b.states(subject, change, until); }
  / subject:("during battle between " @Attacker "and a defense position monster whose def is lower than " ("the atk of " (This / Pointer) / Possessor "atk ")
    / ("when " / "if ") @Fighter "attacks with a atk " "that is "? "higher than the def of " (Whose / "a ") "defense position monster ")
    ", inflict the difference as battle damage to your opponent " { return b.states(subject, b.can('pierce')); }

Pierces = double:"double "? "piercing battle damage " "to your opponent "? { return b.can(double ? 'pierce-double' : 'pierce'); }

Fighter = card:This how:(Qualified / &SummonedWord @Past) { return b.every(b.all(b.filterOf(card), how)); } / This / Pointer / "a "? filter:OwnedDescription { return b.every(filter); }

Attacker = "this attacking " ("card " / "monster ") { return b.SELF; } / "a attacking " @Fighter

CardStatement
  = "any "? filter:BareDescription ("that would be " / "that " Is?)? "sent " from:("from " @Zones)? "to "
    side:(Whose / "the " { return null; }) "gy " until:Duration? Is to:("banished " { return 'banished'; } / ("returned to " / "shuffled into ") DeckName { return 'shuffle'; }) "instead " except:Exception?
    { return b.states(b.bound(b.all(filter, except), from, side), b.redirected('sent', to), until); }
  / &"all " @NegatedThere
  / "cards cannot be added from either player's deck to the hand "  until:Duration?
    { return b.bans('both', [b.cannotDo('search'), b.cannotDo('draw-by-effect')], until, null); }
  / !"negate " @NegatedByName
  / "only " card:(This / Pointer) "can attack " until:Duration? { return b.onlyAttacker(card, until); }
  / subject:Affected list:Predicates only:(", "? @OnlyThose)? { return b.about(only && 'ref' in subject && subject.ref === 'self' ? b.unclear(subject) : b.narrowed(subject, only), list); }
  / monsters:Description "cannot be " methods:SummonedWord place:("from " @Zones)? until:Duration? !{ return b.hasPlace(monsters); }
    { return b.bans('both', [b.cannotSummon(methods, monsters, place)], until, null); }
  / side:Whose list:Activations "cannot be activated " until:Duration? { return b.bans(side, [b.cannotActivate(list)], until, null); }
  / "the attribute of " subject:Affected "is also treated as " filter:PlainAdjectives { return b.states(subject, b.treatedAs(filter, true)); }
  / of:Possessor list:Property|1.., And Its?| { return b.about(of, list); }
  / "the " name:StatName "of " subject:Both Becomes ("their " / "the ") "combined " "current "? source:StatName ("of " ("those " "2 "? / "both ") "monsters ")? until:Duration?
    { return b.states(subject, b.becomes(name, b.statOf(source, b.PREVIOUS)), until); }
  / "the " name:StatName "of " subject:Affected change:StatChange until:Duration? { return b.states(subject, change(name), until); }
  / ("the " / "all ")? ("effects " / "effect(s) ") "of " subject:Affected Is "negated " until:Duration? except:Exception?
    { return b.states(b.withNewcomers(b.narrowed(subject, except)), b.plainChange('negated'), until); }
  / "the " ("first " / "next " &((!"this turn , " Word)+ "this turn , ")) "time " subject:("each " @(filter:Description { return b.every(filter); }) / This / Pointer) "would be destroyed "
    how:Destroyers? span:(@("each " / "this ") "turn ")? ", " late:(@Destroyers ", ")? "it is not destroyed "
    { return b.survivesOnce(subject, (how ?? late)?.causes, span); }
  / early:"each turn , "? "the first " filter:Description "that would be destroyed by battle " late:"each turn "? ", "? "is not destroyed "
    &{ return early ?? late; }
    { return b.states(b.every(filter), { it: 'indestructible', cause: b.cause(['battle']), times: 1, shared: true }); }
  / "each turn , the first time " subject:(This / Pointer) "would be destroyed " how:Destroyers? ", it is not destroyed "
    { return b.states(subject, b.indestructible(how?.causes ?? [{}], 1)); }
  / "once " ", "? until:Duration ", " subject:(This / Pointer) "cannot be destroyed " how:Destroyers { return b.states(subject, b.indestructible(how.causes, 1), until); }
  / subject:("control of " @Affected / @Possessor "control ") "cannot switch " { return b.states(subject, b.cannot('change-control')); }
  / "neither " "monster "? "can be destroyed by that battle "
    { return b.states(b.BATTLERS, b.indestructible([b.cause(['battle'])]), b.deadline('damage-end')); }
  / list:(@Activations ", "? "cannot " / "no " @Activations "can ") "be activated " until:Duration? { return b.bans('both', [b.cannotActivate(list)], until, null); }
  / filter:BareDescription ", and their effects on the field , cannot be activated "
    { return b.bans('both', [b.cannotActivate(b.cardsAndFieldEffects(filter))], null, null); }

Both = "both "? parts:(This / Pointer)|2, "and "| { return b.each(parts); }
Affected
  = parts:Both { return b.every(b.filterOf(parts)); }
  / card:This ", "? ("or " / "and " / "also ") ("any " / "all " / "a ")? filter:OwnedDescription (", " &(Predicate / "with " / "for "))? !{ return !b.hasPlace(filter); }
    { return b.every(b.anyOf([b.filterOf(card), filter])); }
  / This
  / ("a " / "the ") filter:BareDescription "equipped with this card " { return b.host(filter); }
  / !("the " Word "you ") @Pointer
  / first:Choice "and " card:This &GainVerb { return b.each([first, card]); }
  / YourMonster
  / TheOneThere
  / Choice
  / ("all " "of "? / "each " "of "? / "any " / "every ")? @(
      first:OwnedDescription rest:(", " ("or " / "and " / "as well as ") "all "? @OwnedDescription)+ ", " &Predicate { return b.everyApart([first, ...rest]); }
      / first:OwnedDescription rest:(And "all "? @OwnedDescription)* (", " &(Is / "can ") &Predicate)? { return b.everyOf([first, ...rest]); })

// Which of several cards a statement is about, said at its end.
OnlyThose
  = "while they are " @Complement
  / filter:("unless they are " @Complement / "except " &(Name / Noun / Adjectives / This / "that ") !(EffectSource / SourcePossessive) @Excepted)
    { return b.not(filter); }

Predicates = first:Predicate rest:((And "also "? / ", but ") @Predicate / ", also " ("it " &(("can activate " / "gains ") "the " Ordinal))? said:Predicate { return b.setApart(said); } / ", " ("it " &(Predicate ", and it "))? @Predicate)*
    { return [first, ...rest]; }

Predicate
  = "each "? loses:GainVerb changes:Gain|1.., And| early:Duration? factor:ForEach? late:Duration?
    { return b.gaining(changes, loses, factor, early ?? late); }
  / loses:(("increases " / "increase ") { return false; } / ("decreases " / "decrease ") { return true; }) Its name:StatName "by "
    amount:Scaled until:Duration? { return b.said([b.gains(name, amount, loses)], until); }
  / "cannot be " destroyed:("destroyed " Or)? "banished " ", "? "by " cause:EffectCause until:Duration?
    { return b.said([destroyed ? b.indestructible([cause]) : [], b.unbanishable(cause)], until); }
  / ("cannot be destroyed " / "is not destroyed " &"by ") how:Destroyers? until:Duration? { return b.said([b.indestructible(how?.causes ?? [{}])], until ?? how?.until); }
  / "does not prevent your opponent from attacking you directly " { return b.said([b.can('be-bypassed')]); }
  / "cannot be targeted " ("by " / "with ") cause:EffectCause attacks:(Or ("their monsters' " / "for ") "attacks " &{ return cause.side === 'opponent'; })? until:Duration?
    { return b.said([b.immune('untargetable', cause), attacks ? b.cannot('be-attacked') : []], until); }
  / ("cannot be targeted " "by "? ", or destroyed " ("by , " / ", by ") / "cannot be " ("targeted or destroyed " / "destroyed or targeted ") "by ") cause:EffectCause until:Duration?
    { return b.said([b.immune('untargetable', cause), b.indestructible([cause])], until); }
  / "cannot " ("attack " / "declare a attack ") "unless you " costs:Cost { return b.said([b.attackCost(costs)]); }
  / Is? "unaffected by " cause:EffectCause until:Duration ", except " Its "own " { return b.said([{ ...b.immune('unaffected', cause), othersOnly: true }], until); }
  / "cannot be activated " until:Duration { return b.said([b.cannot('activate')], until); }
  / "cannot " changes:Inability|1.., Or / ", "? "nor " / ", " / "and "| until:Duration? { return b.said(changes, until); }
  / changes:Ability until:Duration? { return b.said([changes], until); }

GainVerb = ("gains " / "gain ") { return false; } / ("loses " / "lose ") { return true; }

Gain
  = ("a "? "additional " / "another ")? amount:(Number / ThatMuch) name:StatName { return b.gain(name, amount); }
  / "exactly " amount:Number name:StatName { return { changes: b.exactly(b.gains(name, amount), true) }; }
  / ("that lost atk " / "the atk lost by this effect ") { return b.gain(b.statName(false, ['atk']), b.ATK_LOST); }
  / &("half " / Possessor) amount:Amount &{ return b.isOfAttack(amount); } { return b.gain(b.statName(false, ['atk']), amount); }
  / "atk/def " "each "? "equal to " of:Possessor source:PairName { return b.gainFollowing(source, of); }
  / "atk/def " "each "? "equal to " half:"half "? "the " source:PairName "of " of:("all " @EveryPlaced / Referent) { return b.gainFollowing(source, of, half); }
  / name:StatName "equal to " of:Possessor &(!. / Duration / ", ") { return b.gainFollowing(name, of); }
  / name:StatName "each "? early:Duration? ", "? "equal to " amount:Amount { return b.gain(name, amount, early); }

PairName = @name:StatName &{ return name.stats.includes('def') && name.stats.length === 2; }

Destroyers
  = "by " ("that " / "this ") "battle " { return { causes: [b.cause(['battle'])], until: b.deadline('damage-end') }; }
  / "by battle " ", "? "except " "by battle "? "with " source:Subject effect:(", nor by " @EffectCause)?
    { return { causes: [b.cause(['battle'], null, b.not(source)), ...effect ? [effect] : []] }; }
  / "by battle " Or "by "? effect:EffectCause { return { causes: b.battleAnd(effect) }; }
  / "by " cause:EffectCause "that " DoNot "target " ("this card " / "it ") { return { causes: [b.hinted(cause, { untargeted: true })] }; }
  / "( " @Destroyers ") "
  / "by " cause:Cause other:(Or "by " @Cause)? { return { causes: other ? [cause, other] : [cause] }; }

Inability
  = "attack " ("your opponent " / "you ")? "directly " { return b.cannot('attack-directly'); }
  / ("attack " / "declare a attack " / "declare attacks ") !Subject { return b.cannot('attack'); }
  / "target " targets:Subject "for attacks " except:Exception? { return b.cannotAttack(b.all(targets, except)); }
  / ("select " / "attack ") targets:Subject ("as " "a "? "attack target ")? { return b.cannotAttack(targets); }
  / ("be targeted for " ("attacks " / "a attack ") / "be attacked " / "be selected as a attack target ") { return b.cannot('be-attacked'); }
  / "change " Its "battle " ("position " / "positions ") { return b.cannot('change-position'); }
  / "activate " Its EffectWord { return b.cannot('activate'); }
  / "be banished " { return b.cannot('be-banished'); }
  / "be tributed for a tribute summon " except:ExceptFor? { return b.notMaterial(['tribute'], except); }
  / "be tributed " except:(", "? "except for a tribute summon ")? { return b.notTributable(except); }
  / "be "? "used as " "a "? methods:Methods MaterialWord ("for a " Method? "summon ")? except:ExceptFor?
    { return b.notMaterial(methods, except); }
  / ("be "? "used as " "a "? MaterialWord / "be used ") "for " ("a " / "the ") methods:Methods "summon " of:("of " "a "? @BareDescription)? except:ExceptFor?
    !{ return of && except; } { return b.notMaterial(methods, of ? { monsters: b.not(of) } : except); }

ExceptFor = ", "? "except " "for "? method:("the " @Method? "summon of ")? ("a " / "any ")? monsters:(&(BareDescription "that ") @Description / BareDescription) { return { method, monsters }; }

Ability
  = "can make " which:("a second " / "another ") "attack " onMonsters:("on a " "opponent's "? "monster ")? "in a row "
    { return b.attacksAgain(onMonsters, which === 'a second '); }
  / "can attack " onMonsters:("a opponent's monster " / "a monster ")? "once "? "again in a row "
    { return b.attacksAgain(onMonsters, false); }
  / ("can " / "may ") "attack again " &"this turn " { return b.plainChange('extra-attack'); }
  / ("can attack " / "may attack ") ("your opponent " / "your opponent's lp ")? "directly " { return b.can('attack-directly'); }
  / "can attack all " targets:(@BareDescription "your opponent controls " / "your opponent's " @BareDescription) ", "? "once each " { return b.attacksAll(targets); }
  / "can make " times:("a second attack " { return 2; } / "up to "? @Number "attacks ") onMonsters:("on monsters " / "on a monster ")?
    EachBattlePhase { return b.attacksUpTo(times, onMonsters); }
  / ("can make a second attack " / "can attack twice ") onMonsters:"on a monster "? (&(("during " / "in ") "this battle phase " / "this turn ") / "during the battle phase " "of "? &"this turn ")
    { return b.attacksUpTo(2, onMonsters); }
  / (GainVerb "1 additional attack " / "can attack 1 additional time ") EachBattlePhase factor:ForEach?
    { return b.attacksUpTo(b.arithmetic('sum', 1, factor ?? 1), false); }
  / Is "banished " ("when " / "if ") "it leaves the field " { return b.redirected('leaves-field', 'banished'); }
  / "can attack " times:Times EachBattlePhase { return b.attacksUpTo(times, false); }
  / ("inflicts " / "inflict ") @Pierces
  / ("can activate " / "gains ") "the " number:Ordinal 'effect listed above as if it were "~" ' { return { it: 'shares-effect', number }; }
  / ("gains " / "gain ") TheseEffects { return b.GAINS_LISTED; }
  / "gains " of:Possessor "original "? "effects " { return b.copiesEffects(of); }
  / "can only " ("target " / "attack ") targets:Subject "for attacks " { return b.cannotAttack(b.not(targets)); }
  / "that can attack "? "must attack " targets:Subject (", "? "if able ")? { return b.lured(targets); }
  / "can " onMonsters:("attack " @"monsters "? "a number of times " / "make a number of attacks " @"on monsters "?) "during "? "each battle phase "
    "this turn "? ", "? ("up to " / "equal to ") times:Amount { return b.attacksUpTo(times, onMonsters); }
  / "can attack while in " "face-up "? "defense position " ", and "? ("if it does , apply its " / "if they do , apply their ") stat:("def " / "atk ") "for damage calculation "
    { return [b.can('attack-in-defense'), ...stat === 'def ' ? [b.can('attack-with-def')] : []]; }
  / "must attack " ", "? "if able " { return b.plainChange('must-attack'); }
  / Is? "unaffected by " change:Immunity aimed:((", unless they " / "that do not ") "target " ("this card " / "it "))? { return { ...change, ...b.flag('unlessTargeted', aimed) }; }
  / Has Its "effects negated " { return b.plainChange('negated'); }
  / ("can be " / Is "also "?) "treated as 2 tributes for the tribute summon of " "a "? filter:BareDescription { return b.doubleTribute(filter); }
  / "can be treated as " guises:Guises "if used "? purpose:Purpose { return b.guised(purpose, guises); }
  / Is also:"also "? "treated as " "a "? filter:Becoming { return b.treatedAs(filter, also); }
  / Is &("level " Number !Adjectives !Noun) filter:Adjective { return b.treatedAs(filter); }
  / Is "also " filter:Becoming { return b.treatedAs(filter, true); }
  / Becomes ("that " / "the declared ") ("attribute " "and type "? / "monster "? "type " "and attribute "?) { return b.BECOMES_DECLARED; }
  / Becomes ("that " / "the declared ") "level " { return b.becomes(b.statName(false, ['level']), b.outcome(['declare'])); }
  / Becomes "the " "same "? list:(Copyable / StatName)|1.., And / ", "| ("as " / "of ") of:(@Possessor !(Copyable / StatName) / This / Pointer) { return b.resembling(list, of); }
  / Becomes of:Possessor name:StatName { return b.follows(name, 'set', name, of); }
  / Becomes "a "? filter:Becoming { return b.treatedAs(filter); }

EachBattlePhase = ("during " / "in ") ("each " / "the same ") "battle phase "
Becoming = BareDescription / list:PlainAdjectives+ "attribute "? { return b.all(list); }

Immunity
  = side:Whose? "activated " !(EffectWord ("of " / "from ")) source:("card "? EffectWord { return null; } / EffectSource)
    { return b.immune('unaffected', b.cause(['effect'], side, source), true); }
  / "the "? "activated " EffectWord ("of " / "from ") side:Whose? ("any " / "a ")? source:Description
    { return b.immune('unaffected', b.cause(['effect'], side, source), true); }
  / source:EffectSource "activated by " side:Side { return b.immune('unaffected', b.cause(['effect'], side, source), true); }
  / cause:EffectCause ", except " ("its own " / "their own ") { return { ...b.immune('unaffected', cause), othersOnly: true }; }
  / cause:EffectCause spared:Spared { return b.immune('unaffected', b.butFor(cause, spared)); }
  / side:Whose? source:SourcePossessive "activated effects " spared:Spared?
    { return b.immune('unaffected', b.butFor(b.cause(['effect'], side, source), spared), true); }
  / cause:EffectCause place:WhereActivated? { return b.immune('unaffected', place ? { ...cause, source: b.all(cause.source, place) } : cause, place); }
  / side:Whose? ("any " / "all ")? source:BareDescription { return b.immune('unaffected', b.cause(['effect'], side, source)); }

// The cards whose effects a protection does not cover.
Spared = ", except " ("those of " / "the effects of " / "for ")? @(SourcePossessive / BareDescription) EffectWord?

// After "its" or "this card's".
Property
  = list:(Copyable / StatName)|2.., And / ", "| Becomes of:("the same as "? @Possessor !(Copyable / StatName) / "the same as " @Pointer) until:Duration? { return b.said(b.resembling(list, of), until); }
  / "current "? name:StatName change:StatChange until:Duration? { return b.said([change(name)], until); }
  / "name can be treated as " of:Possessor ", "? "if used " purpose:Purpose until:Duration &{ return !purpose.source; }
    { return b.said([{ it: 'passes-for', methods: purpose.methods, of }], until); }
  / EffectWord Is "negated " until:Duration? { return b.said([b.plainChange('negated')], until); }
  / EffectWord "cannot be activated " until:Duration? { return b.said([b.cannot('activate')], until); }
  / quality:Copyable (Becomes / "is treated as ") copied:Copied until:Duration? !{ return (copied.quality ?? quality) !== quality; }
    { return b.said([b.copies(quality, copied.of, copied.original)], until); }
  / ("attribute " / "type ") Becomes ("that " / "the declared ") ("attribute " / "monster "? "type ") until:Duration? { return b.said([b.BECOMES_DECLARED], until); }
  / ("name " / "names ") (Becomes / "is treated as ")? name:Name until:Duration? { return b.said([b.renamed(name)], until); }
  / ("attribute " / "type ") also:(Becomes { return null; } / "is also treated as ") filter:PlainAdjectives until:Duration? { return b.said([b.treatedAs(filter, also)], until); }
  / "battle " ("position " / "positions ") "cannot be changed " until:Duration? ", except with card effect "?
    { return b.said([b.cannot('change-position')], until); }

Copyable = &("name " / "attribute " / "type ") @Quality

Copied = "the same as "? of:Possessor original:"original "? quality:Copyable? { return { of, original, quality }; }

StatChange
  = "each "? Becomes by:("double " { return 2; } / "half " "of "? { return 0.5; }) Its "current "? source:StatName
    { return b.multiplying(by, source); }
  / "each "? (Becomes / Is) "halved " { return b.scaling(0.5); }
  / "each "? (Becomes / Is) "doubled " { return b.scaling(2); }
  / "each "? Becomes "equal to "? of:Possessor source:PairName { return b.following(source, of); }
  / "each "? Becomes "equal to "? "the " "combined "? source:PairName "of " of:Referent { return b.following(source, of); }
  / Is loses:("increased " { return false; } / ("reduced " / "decreased ") { return true; }) "by " amount:(@Scaled !"x " / Amount)
    { return b.adding(amount, loses); }
  / "each "? Becomes? "the same as " of:(@Possessor !StatName / Pointer / OneOf) { return b.followingSame(of); }
  / "each "? Becomes "equal to "? of:(@Possessor &(!. / Duration / ", ") / "that of " @(Pointer / OneOf)) { return b.followingSame(of); }
  / ("each "? Becomes ("equal to " / "the same as ")? / Is "each "? "equal to " / "equals " / Is) amount:Amount
    { return b.setting(amount); }

// The same, said as an order.
Command
  = verb:Exit ("when " / "if ") ("it leaves " / "they leave ") "the field " { return b.states(verb.cards, b.redirected('leaves-field', verb.to)); }
  / "negate " ("any " / "all ") list:Activations how:(side:Side ("activates " / "activate ") { return { side }; } / place:WhereActivated { return { place }; })
    except:Exception? until:Duration? { return b.resolveNegated(how.side ?? 'both', b.activations(list, b.all(how.place, except)), until); }
  / &"negate " @NegatedByName
  / &"negate " @NegatedThere
  / "negate the effects of all " filter:Description "while they are " "face-up "? "on the field " until:Duration? &{ return !b.hasPlace(filter); } { return b.negatedOnField(filter, until); }
  / "negate " subject:EffectsOf WhileThere? until:Duration? except:Exception? { return b.states(b.narrowed(subject, except), b.plainChange('negated'), until); }
  / ("have " / "make ") subject:Affected list:Predicates { return b.about(subject, list); }
  / "make " subject:Affected &"level " filter:Adjective until:Duration? { return b.states(subject, b.treatedAs(filter), until); }
  / ("have " / "make ") of:Possessor property:Property { return b.about(of, [property]); }
  / by:Scaling stat:StatOf until:Duration?
    { return b.states(stat.of, b.scaled(stat.name, by), until); }
  / loses:(("increase " / "increases " &"the ") { return false; } / ("reduce " / "decrease ") { return true; }) stat:StatOf "by " exact:"exactly "?
    amount:(@Scaled !"x " / Amount / of:Possessor !StatName { return b.statOf(stat.name, of); }) most:(!{ return loses; } "( max. " @Number ") ")? also:("and " Its? @StatName "by " @Number)? until:Duration? needed:(&", and if you do " { return true; })?
    { return b.states(stat.of, [...b.exactly(b.gains(stat.name, b.upToLimit(amount, most, stat.name), loses), exact || loses && stat.name.stats[0] === 'level' && needed), ...also ? b.gains(also[0], also[1], loses) : []], until); }
  / ("change " / "make ") stat:StatOf ("to " / "become ")? amount:Amount until:Duration?
    { return b.states(stat.of, b.becomes(stat.name, amount), until); }
  / "switch " stat:StatOf &{ return stat.name.stats.includes('def') && stat.name.stats.length === 2 && !stat.name.original; }
    until:Duration?
    { return b.states(stat.of, b.plainChange('swaps-stats'), until); }
  / "switch " stat:StatOf &{ return stat.name.stats.join() === 'atk,def'; } until:(", "? @Duration)? { return b.states(stat.of, b.swapOriginals(), until); }
  / "treat " subject:Affected "as " "a "? filter:Becoming until:Duration? { return b.states(subject, b.treatedAs(filter), until); }
  / "replace this effect with " of:Possessor "original effects " until:Duration? { return b.states(b.SELF, b.copiesEffects(of, true), until); }
  / by:(Scaling / "make ") ("the " / "any " / "all ") "battle "? "damage " player:Takes "from " fights:Fights zero:"0 "? &{ return (by === 'make ') === Boolean(zero); }
    { return b.states(fights.of, b.battleDamage(player, zero ? 0 : by), fights.until); }
  / "halve " ("the " / "any " / "all ") by:DamageBy player:Takes until:Duration? { return b.ruling(player, [b.takesDamage(by, 0.5)], until); }

Scaling = "halve " { return 0.5; } / "double " { return 2; }

Exit
  = "banish " cards:(This / Pointer) { return { cards, to: 'banished' }; }
  / ("return " / "place ") cards:(This / Pointer) ("on " / "to ") to:((Owners / "your ") @"hand" " " / "the "? @("top" / "bottom") " of " DeckName)
    { return { cards, to }; }
  / "shuffle " cards:(This / Pointer) "into " DeckName { return { cards, to: 'shuffle' }; }

StatOf
  = of:(Possessor / @Pointer "'s ") "current "? name:StatName { return { of, name }; }
  / "1 " "selected "? filter:SourcePossessive name:StatName { return { of: b.choose(b.count(1, 1), filter), name }; }
  / "the " "current "? name:StatName "of " of:Affected { return { of, name }; }

EffectsOf
  = @Possessor EffectWord
  / "the effects of " filter:BareDescription "while your opponent controls them " { return b.every(b.possessed('opponent', filter)); }
  / "the " EffectWord "of " @Affected

EffectsThere = filter:BareDescription EffectWord column:("on the field " { return null; } / InColumn) { return b.all(filter, column); }

NegatedThere = filter:("negate all " @EffectsThere / "all " @EffectsThere Is "negated ") until:Duration? { return b.negatedOnField(filter, until); }

NegatedByName
  = of:("negate " @Possessor "effects " / @Possessor "effects are negated ") others:Namesakes until:Duration?
    { return b.negatedByName(of, others, until); }

WhileThere = "while " ("they are " / "it is " / "that card is " / "that monster is ") "face-up " "on the field "? / "on the field "

WhereActivated = ("that " ("activate " / Is "activated ") / "activated ") &("on " / "in ") @Location

PlayerStatement
  = side:(Side / BothPlayers) "must " costs:(&{ return side === 'you'; } @Cost / &"pay " @Cost)
    "to declare a attack " attacker:("with " @This)? { return b.states(attacker ?? b.monstersOf(side), b.attackCost(costs)); }
  / side:Side "can only " ("attack " / "declare attacks ") directly:"directly "? "with " !"1 " filter:(BareDescription / Named) until:Duration?
    { return b.states(b.every(b.all(b.possessed(side, [b.MONSTER]), b.not(filter))), b.cannot(directly ? 'attack-directly' : 'attack', true), until); }
  / side:(Side / BothPlayers) "can only " ("attack " / "declare a attack ") "with 1 monster " EachBattlePhase? until:Duration? { return b.ruling(side, [b.ATTACK_WITH_ONE], until); }
  / "during either player's turn , "? "you can activate " cards:BareDescription how:Early
    { return b.ruling('you', [b.activateEarly(how, cards)], null); }
  / "the " what:( "activation " "and " "the "? "effects " { return 'both'; } / ("activation " / "activations ") { return 'activation'; }
    / "activated effects " { return 'effect'; })
    "of " side:Whose? list:Resisting "cannot be negated " until:Duration? { return b.resistsNegation(side, what, list, until); }
  / player:Banned "target " subject:Affected
    source:("for attacks or " ("with " / "by ") @EffectCause / "with " @EffectCause "or for attacks ") &{ return player === 'opponent'; }
    { return b.states(subject, [b.cannot('be-attacked', true), b.immune('untargetable', { ...source, side: player })]); }
  / player:Banned "target " subject:Affected ("with " / "by ") source:EffectCause until:(Duration / ", " &"the turn they " @Duration)? except:Exception?
    { return b.untargetable(player, b.narrowed(subject, except), source, until); }
  / player:Banned subject:("target " @Affected ", "? ("for attacks " / "for a attack ") / "attack " !"with " @Affected / "select " @Affected "as " "a "? "attack target ") until:Duration? except:Exception? &{ return player === 'opponent'; }
    { return b.states(b.yours(b.narrowed(subject, except)), b.cannot('be-attacked', true), until); }
  / player:Banned ("declare " ("a attack " / "attacks ") / "attack ") until:Duration? ", "? "except with " spared:ExceptedOne
    later:Duration?
    { return b.states(b.narrowed(b.monstersOf(player), b.not(spared)), b.cannot('attack', true), until ?? later); }
  / player:Banned "activate cards or effects in response to " list:Answered until:Duration? &{ return player === 'opponent'; }
    { return b.ruling(player, [b.cannotAnswer(list)], until); }
  / player:Banned "activate " list:Activations early:Duration? "when " happening:Event until:Duration?
    { return b.cannotReact(player, list, happening, early ?? until); }
  / "neither player can activate " of:(@Possessor EffectWord / "the " EffectWord "of " @Pointer) "on the field "? !(", "? ("or " / "except ") / "in response ") until:Duration?
    { return b.states(of, b.cannot('activate', true), until); }
  / "you cannot use monsters as " methods:Methods MaterialWord until:Duration? ", except " filter:BareDescription { return b.onlyMaterials(filter, methods, until); }
  / player:Banned bans:Bans { return bans(player); }
  / "you can only use " filter:BareDescription "as " methods:Methods MaterialWord "for a summon "? until:(", "? @Duration)? { return b.onlyMaterials(filter, methods, until); }
  / player:(Side / BothPlayers) "can only activate " most:Number other:"other "? list:Activations until:(("each " / "per ") "turn " { return null; } / &{ return other; } ", "? @Duration)
    &{ return list.length === 1; } { return b.ruling(player, [{ they: 'cannot-activate', ...list[0], most: other ? most + 1 : most }], until); }
  / side:(Player / BothPlayers) "can only " methods:SummonVerb ("a "? "monster(s) ")? early:("from " @Zones)? ("once " / "1 more time ") late:("from " @Zones)?
    until:("per turn " { return 'always'; } / &"for the rest " @Duration)? { return b.summonsOnce(side, methods, early ?? late, until); }
  / side:Player "can only " methods:SummonVerb filter:BareDescription place:("from " @Zones)? until:Duration?
    { return b.bans(side, [b.cannotSummon(methods, b.not(filter), place)], until, null); }
  / ("any " / "all " / "the ")? "battle damage " of:Fighter "inflicts to your opponent " early:Duration? times:Multiplied
    until:Duration? { return b.states(of, b.battleDamage('opponent', times), until ?? early); }
  / "your opponent takes " ("any " / "all ") "battle damage " "that "? "you would have taken from " fights:Fights "instead "?
    until:Duration?
    { return b.states(fights.of, b.plainChange('reflects-damage'), until ?? fights.until); }
  / "neither player takes " "any "? "battle damage from " fights:Fights until:Duration?
    { return b.states(fights.of, b.battleDamage('both', 0), until ?? fights.until); }
  / "your opponent takes " ("any " / "all ") "effect damage you would have taken " cause:("from their card effect " { return b.cause(null, 'opponent'); })? until:Duration? ", "? "instead "
    { return b.divertsDamage(cause, 'opponent', until); }
  / to:("your opponent takes " ("that damage " / "the effect damage from that card or effect ") ", "? "instead " { return 'opponent'; } / "make that effect damage to you 0 " { return 'nobody'; })
    { return b.divertsDamage({ answered: true }, to, b.deadline('end')); }
  / "neither player takes " "any "? by:DamageBy until:Duration? { return b.ruling('both', [b.takesDamage(by, 0)], until); }
  / player:Takes "no " "battle "? "damage from " fights:Fights until:Duration?
    { return b.states(fights.of, b.battleDamage(player, 0), until ?? fights.until); }
  / player:(@Takes "no " / @Side DoNot "take " "any "?) by:DamageBy source:DamageSource? until:Duration? { return b.ruling(player, [b.takesDamage(by, 0, source)], until); }
  / ("reduce " / "make ") "the next " by:DamageBy player:Takes until:Duration ("to " / "become ")? "0 " { return b.ruling(player, [b.takesDamageOnce(by, 0)], until); }
  / "the " ("next " / "first ") by:DamageBy player:Takes until:Duration times:Multiplied { return b.ruling(player, [b.takesDamageOnce(by, times)], until); }
  / ("any " / "all " / "the ")? "battle damage you take from " fights:Fights "is also inflicted to your opponent " until:Duration?
    { return b.states(fights.of, { it: 'reflects-damage', also: true }, until ?? fights.until); }
  / ("any " / "all " / "the ")? "battle "? "damage " player:(Takes / "to " @OwnController) "from " fights:Fights times:Multiplied until:Duration?
    { return b.states(fights.of, b.battleDamage(player, times), until ?? fights.until); }
  / ("any " / "all " / "the ") by:DamageBy player:Takes source:DamageSource? early:Duration? times:Multiplied until:Duration?
    { return b.ruling(player, [b.takesDamage(by, times, source)], until ?? early); }
  / first:(@InMainPhase ", ")? "you can " tributed:("normal " { return null; } / "tribute ") "summon " orSet:"/ set "? "1 " filter:Options
    ("in " "face-up "? "attack position ")? second:(", "? @InMainPhase)? tail:Tail ", "?
    "in addition to your normal summon " ("/ set " / "or set ")? last:("this turn " { return b.deadline('end'); })? OnlyGainOnce?
    { return b.ruling('you', [b.extraSummon(b.all(filter, tail), orSet, tributed)], first ?? second ?? last); }
  / first:(@InMainPhase ", ")? "you can conduct 1 pendulum summon " filter:("of " "a "? @Description)? second:InMainPhase? ", "?
    "in addition to your pendulum summon " OnlyGainOnce?
    { return b.ruling('you', [{ they: 'extra-pendulum-summon', monsters: filter ?? [] }], first ?? second); }
  / "you can conduct " "up to "? most:Number "normal summons / sets this turn , not just 1 "
    { return b.ruling('you', [{ they: 'summon-count', most }], b.deadline('end')); }
  / player:(Side / BothPlayers) "must " ("play with " WhoseOrTheir "hand " / "keep their hands ") "revealed " until:Duration?
    { return b.ruling(player, [{ they: 'show-hand' }], until); }
  / "you do not " "have to "? "pay lp to activate " list:Activations until:Duration? { return b.ruling('you', list.map((each) => ({ they: 'pay-no-lp', ...each })), until); }
  / "any effect that would inflict damage to " player:Side "makes " ("you " / "them ") "gain that much lp " until:Duration? ", "? "instead "
    { return b.ruling(player, [{ ...b.takesDamage('effect', 0), gains: true }], until); }
  / "any effect that would make " player:Side "gain lp inflicts the same amount of damage to them " ", "? "instead " { return b.ruling(player, [{ they: 'suffer-gains' }], null); }
  / player:(BothPlayers / Side) ("can normal summon " / "tribute summon ") filter:BareDescription ("for " / "with ") by:Number "less "
    ("tribute " / "tributes ") "than required "? { return b.ruling(player, [b.fewerTributes(filter, by)], null); }
  / player:(BothPlayers / Side) "can normal summon " filter:BareDescription "without tributing " until:Duration?
    { return b.ruling(player, [b.fewerTributes(filter, 2)], until); }
  / "each player can only control 1 monster of each " quality:Copyable ("if a player controls 2 or more monsters of the same " Quality
    ", they must send some to the gy so they control no more than 1 monster of that " Quality)? { return b.ruling('both', [{ they: 'one-of-each', quality }], null); }
  / player:(@Whose "hand size limit " / "the hand size limit of " @(BothPlayers / OwnController)) Becomes most:Number
    { return b.ruling(player, [{ they: 'hand-limit', most }], null); }
  / "each player can only control 1 " !"name " quality:Copyable "of monster "
    "send all other face-up monsters they control to the gy "?
    { return b.ruling('both', [b.oneKind(quality)], null); }

Bans = list:BanOfSeveral|1.., Or / ", "? "nor " / ", "| until:Duration? except:BanException? (", " &("the turn " / "during the turn " / "until the end of this turn " !.))? later:Duration?
    { return (player) => b.bans(player, list, until ?? later, except); }

BanOfSeveral = ban:Ban except:(@BanException &", nor ")? { return except ? () => ban(except) : ban; }

Resisting
  = list:(filter:Description !(Or / And / EffectWord) { return [b.activation(null, filter)]; } / Activations) place:WhereActivated?
    { return place ? b.activations(list, place) : list; }

Answered
  = "the activation" "s"? " of " "your "? @Activations
  / "your " @Activations "activations "

InMainPhase = "during your main phase " now:"this turn "? { return now && b.deadline('end'); }
OnlyGainOnce = "( you can only gain this effect once per turn ) "
OwnController = ("this card's controller " / "the controller of this card ") { return 'you'; }

Banned = @(Side / OwnController) "cannot "
    / ("neither player can " / "you and your opponent cannot ") { return 'both'; }
Takes = @(Player / ("a player " / "both players " / "either player ") { return 'both'; }) ("takes " / "take " / "would take ")
DamageSource = "from " @EffectCause
DamageBy = "further "? @("battle or effect damage " { return null; } / "battle damage " { return 'battle'; } / "effect damage " { return 'effect'; } / "damage " { return null; })
Multiplied = (Is / Becomes) @("halved " { return 0.5; } / "doubled " { return 2; } / "0 " { return 0; })

Fights
  = ("that battle " / "this battle " / "that attack ") { return { of: b.BATTLERS, until: b.deadline('damage-end') }; }
  / ("attacks " / "battles " / "battle " / "a battle " / "any battle ") "involving " "a "? of:Affected { return { of }; }

Ban
  = methods:SummonVerb monsters:Namesake { return b.cannotSummon(methods, monsters); }
  / methods:SummonVerb set:("/ set " / "or set ")? more:(&{ return set; } "or " @SummonVerb !(BareDescription "from "))? ("any " / "a ")?
    monsters:(&(BareDescription ("with " / "of ")) @Description / BareDescription)? place:("from " @Zones)?
    { return b.cannotSummon([...methods, ...set ? ['set'] : [], ...more ?? []], monsters, place); }
  / "activate " list:Activations { return b.cannotActivate(list); }
  / ("declare a attack " / "declare attacks " / "attack " !("directly " / "with ")) { return b.cannotDo('attack'); }
  / "conduct " ("your " / "their ") "battle phase " { return b.cannotDo('conduct-battle'); }
  / "add cards from " ("their " / "your " / "the ") "deck to " ("their " / "your " / "the ") "hand " ", "? "except by drawing them "
    { return b.cannotDo('search'); }
  / "play " "or set " "any "? ("spell/traps " / "spell/trap cards ") { return b.cannotPlay; }
  / "draw " "any "? "cards by card effect " { return b.cannotDo('draw-by-effect'); }
  / "banish cards " !"from " { return b.cannotDo('banish'); }
  / by:("banish" / "send") " cards from " place:Zones (&{ return by === 'banish'; } / "to the gy ") { return b.cannotMove(by, place); }
  / "set " "any "? ("spell/traps " / "spell/trap cards ") { return b.cannotDo('set-spell-trap'); }
  / "set " "any "? "cards " { return b.cannotSet; }
  / "tribute " ("monsters " / "cards ") { return b.cannotDo('tribute'); }

// "it, or a monster with the same name,"
Namesake
  = of:Pointer ", or " "activate "? "a "? BareDescription ", or the effects of cards , "? "with " ("its " / "the same ") "name " ", "?
    { return b.same(['name'], of); }

BanException = ", "? "except by " method:Method "summon " { return b.sparing(method); } / ", "? "except " filter:("from " @Zones / &(BareDescription ("that " / "with ")) @Description / @Excepted !EffectWord
    / @SourcePossessive EffectWord / @BareDescription EffectWord) { return b.not(filter); }

Namesakes = ", as well as the activated effects and effects on the field of " @BareDescription "with the same original name " (", " &"until ")?
