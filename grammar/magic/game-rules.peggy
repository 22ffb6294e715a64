// Effects on the rules of the game: what players may do, what abilities cost and how long a turn is.

PlayerRule
  = "skip" S ("your " / "their ") step:("untap" / "upkeep" / "draw") " step" S { return b.playerRule(`skip-${step}-step`); }
  / "can cast spells only any time " ("they " / "you ") "could cast a sorcery " { return b.playerRule('sorcery-timing'); }
  / "don't lose unspent " color:Color? "mana as steps and phases end " { return b.keepMana(color); }
  / "can't untap more than " most:Number described:Description "during " ("your " / "their ") "untap step" S { return b.untapLimit(most, described); }
  / "can't " deed:("search libraries " / "draw cards ") { return b.playerRule(deed === 'draw cards ' ? 'cant-draw' : 'cant-search'); }
  / "can't " casting:"cast spells or "? "activate " only:AbilitiesBanned { return [...(casting ? [b.cantCast(null)] : []), b.cantActivate(only)]; }
  / "can't play lands " { return b.playerRule('cant-play-lands'); }
  / "can't pay life or sacrifice " described:Description "to cast spells or activate abilities " { return b.cantPay(described); }
  / "can't get " counter:Counters { return b.alterCounters(counter, 0); }
  / "play with " ("your hand " / "their hands ") "revealed " { return b.topCard('revealed'); }
  / "have " which:(Marker / "speed " { return 'speed'; }) { return b.hasBadge(which); }

ObjectRule
  = ("gain" S "all creature types " / ("is " / "are ") "every creature type ") { return b.allCreatureTypes(true); }
  / "lose" S "all creature types " { return b.allCreatureTypes(false); }
  / "can't be the target" S "of spells or abilities your opponents control " { return b.untargetable(null); }
  / "can't be the target" S "of " spells:(@Description "or ")? "abilities " sources:("from " @Description)? !Qualifier
    { return b.untargetableBy(spells, sources); }
  / "can't be the target" S "of " spells:Description !"or " { return b.untargetable(spells); }
  / "can be the target" S "of spells and abilities " yours:"you control "? "as though " ("they " / "it ") "didn't have hexproof "
    { return b.hexproofIgnored(yours); }
  / "can't enter " Battlefield? { return b.rule('cant-enter'); }
  / ("has " / "have ") "all activated abilities of " of:Object { return b.gainActivated(of); }
  / "gains the abilities below this one " { return b.gainBelow(); }
  / "assign" S "no combat damage " { return b.rule('assigns-no-damage'); }
  / "can't have " counter:Counters "put on " ("it " / "them ") { return b.alterCounters(counter, 0); }
  / "attacks " ("or " / "and ") "blocks each combat if able " { return [b.rule('must-attack'), b.rule('must-block')]; }
  / subtypes:("crew" S "vehicles " { return 'vehicle'; } / "saddle" S "mounts " { return 'mount'; })|1..2, "and "| "as though " ("its " / "their ") "power " ("were " / "was ") power:Number "greater "
    { return b.crewBonus(power, subtypes); }

GameRule
  = "the ring tempts you " { return b.tempted(); }
  / "it becomes " time:("day" / "night") " " { return b.turnsDay(time); }
  / "those players shuffle " ("their libraries ")? { return b.ownersShuffle(); }
  / "spend only mana produced by " sources:Description "to cast ~ " { return b.spendOnly(sources); }
  / "spells and abilities your opponents control can't cause you to " deeds:("discard cards " / "sacrifice permanents ")|1..2, "or "|
    { return b.apply(b.you(), deeds.map((deed) => b.playerRule(deed === 'discard cards ' ? 'no-forced-discard' : 'no-forced-sacrifice')), null); }
  / "tribute is paid " { return b.mark({ is: 'self' }, 'paid tribute'); }
  / "two target players exchange life totals " { return b.exchangeLife(null); }
  / who:Whose "life total can't change " duration:Duration? { return b.applyToAny(who, [b.playerRule('cant-gain-life'), b.playerRule('cant-lose-life')], duration); }
  / "damage that would reduce your life total to less than " life:Number "reduces it to " again:Number "instead " &{ return life === again; }
    { return b.apply(b.you(), [b.lifeFloor(life)], null); }
  / 'the " legend rule " doesn\'t apply ' what:("to " @Object)? { return b.apply(what ?? b.everyPermanent(), [b.rule('no-legend-rule')], null); }
  / "untap " what:Objects "during each other player 's untap step " { return b.apply(what, [b.rule('untaps-with-others')], null); }
  / ("the " / "this " / "that ") "damage can't be prevented " { return b.ownDamageStands(); }
  / abilities:Activations "cost " ("up to " &(Mana "less "))? mana:Mana direction:("more" / "less") " " "to activate "? excepted:ManaExcepted?
    { return b.abilityCost(abilities[0], abilities[1], mana, direction, abilities[2] || excepted, abilities[3]); }
  / after:(@ThisPhase ", " MoreCombat / MoreCombat @ThisPhase) main:MoreMain? { return b.extraCombat(after.kind, main); }
  / who:Whose "maximum hand size is " amount:HandSize { return b.applyToAny(who, [b.handSize(amount)], null); }
  / "creatures can't attack you " walkers:("or " ("planeswalkers " / "a planeswalker ") "you control ")? "unless their controller pays " mana:Mana
    "for each " ("of those creatures " / "creature they control that 's attacking you ") { return b.attackTax(mana, walkers); }
  / what:Objects "entering " Battlefield? dying:"or dying "?
    "don't cause abilities to trigger " { return b.muted(what, dying); }

// Whose abilities they are, their keyword, and whether mana abilities are left out.
Activations
  = "activated abilities of " sources:Object { return [sources, null, false]; }
  / keyword:KeywordName? ("abilities you activate " / "costs you pay ") notMana:"that aren't mana abilities "? aim:("that target " @Definite)?
    { return [null, keyword, notMana, aim]; }
  / "activated "? "abilities " who:(&("your opponents " / "opponents ") @Holder "activate ")? notMana:"that aren't mana abilities "? &"cost "
    { return [b.sourcesOf(who), null, notMana]; }

ThisPhase = "after this " kind:(@("main" / "combat") " ")? "phase " { return { kind }; }
MoreCombat = ("there is " / "there 's ") "an additional combat phase "
MoreMain = ", "? "followed by an additional main phase "

HandSize
  = change:("reduced" / "increased") " by " size:Number { return b.thatPlus(change === 'reduced' ? -size : size); }
  / EqualTo
  / Number

AbilitiesBanned
  = "planeswalkers 's "? "loyalty abilities " { return 'loyalty'; }
  / "abilities " some:"that aren't mana abilities "? !("of " / "or " / "that ") { return some && 'non-mana'; }
