// Wording that bends the turn, the stack or the way a card is cast.

SpecialVerb
  = "change the target of " what:Object to:("to " @Definite)? { return b.retarget(what, 'change', to); }
  / "change a target of " what:Object "to " to:Definite { return b.retarget(what, 'change', to); }
  / "choose new targets for " what:TargetObject { return b.retarget(what, 'choose', null); }
  / "skip" S ("your " / "their ") "next " next:Skipped { return b.skip(next); }
  / "roll" S "a " sides:Die { return b.roll(sides); }
  / "end the turn " { return b.endTurn(); }

Skipped
  = "turn " { return 'turn'; }
  / "untap step " { return 'untap'; }
  / "draw step " { return 'draw step'; }
  / "combat phase " !"this turn " { return 'beginning of combat'; }

Die
  = "d " @Digits
  / sides:("four" { return 4; } / "six" { return 6; } / "twenty" { return 20; }) "-sided die " { return sides; }

DieResults = least:Number most:("-" " "? @Number / "+ " { return Infinity; })? "| " { return [least, most ?? least]; }

SpecialPlayerChange
  = "skip" S ("your " / "their ") step:("untap" / "upkeep" / "draw") " step" S { return b.playerRule(`skip-${step}-step`); }
  / "can cast spells only any time " ("they " / "you ") "could cast a sorcery " { return b.playerRule('sorcery-timing'); }
  / "don't lose unspent " color:Color? "mana as steps and phases end " { return b.keepMana(color); }
  / "can't play lands " { return b.playerRule('cant-play-lands'); }
  / "can't lose life " { return b.playerRule('cant-lose-life'); }
  / "don't lose the game for having 0 or less life " { return b.playerRule('survives-no-life'); }
  / "can't pay life or sacrifice " described:Description "to cast spells or activate abilities " { return b.cantPay(described); }
  / "can't get " counter:Counters { return b.alterCounters(counter, 0); }
  / "play with " ("your hand " / "their hands ") "revealed " { return b.topCard('revealed'); }
  / "have " which:(Marker / "speed " { return 'speed'; }) { return b.hasBadge(which); }

SpecialChange
  = ("gain" S "all creature types " / ("is " / "are ") "every creature type ") { return b.allCreatureTypes(true); }
  / "lose" S "all creature types " { return b.allCreatureTypes(false); }
  / "can't be the target" S "of spells or abilities your opponents control " { return b.untargetable(null); }
  / "can't be the target" S "of " spells:Description !"or " { return b.untargetable(spells); }
  / "can't enter " Battlefield? { return b.rule('cant-enter'); }
  / ("has " / "have ") "all activated abilities of " of:Object { return b.gainActivated(of); }
  / "gains the abilities below this one " { return b.gainBelow(); }
  / "assign" S "no combat damage " { return b.rule('assigns-no-damage'); }
  / "can't have " counter:Counters "put on " ("it " / "them ") { return b.alterCounters(counter, 0); }
  / "can't transform " { return b.rule('cant-transform'); }
  / "can't attack , block , or crew vehicles " { return [b.rule('cant-attack'), b.blocking('cant-block', null), b.rule('cant-crew')]; }
  / "attacks " ("or " / "and ") "blocks each combat if able " { return [b.rule('must-attack'), b.rule('must-block')]; }
  / subtypes:("crew" S "vehicles " { return 'vehicle'; } / "saddle" S "mounts " { return 'mount'; })|1..2, "and "| "as though its power were " power:Number "greater "
    { return b.crewBonus(power, subtypes); }

SpecialEffect
  = "the ring tempts you " { return b.tempted(); }
  / "it becomes " time:("day" / "night") " " { return b.turnsDay(time); }
  / "tribute is paid " { return b.mark({ is: 'self' }, 'paid tribute'); }
  / "two target players exchange life totals " { return b.exchangeLife(null); }
  / who:Whose "life total can't change " duration:Duration? { return b.applyToAny(who, [b.playerRule('cant-gain-life'), b.playerRule('cant-lose-life')], duration); }
  / "damage that would reduce your life total to less than " life:Number "reduces it to " again:Number "instead " &{ return life === again; }
    { return b.apply(b.you(), [b.lifeFloor(life)], null); }
  / 'the " legend rule " doesn\'t apply ' what:("to " @Object)? { return b.apply(what ?? b.everyPermanent(), [b.rule('no-legend-rule')], null); }
  / "untap " what:Objects "during each other player 's untap step " { return b.apply(what, [b.rule('untaps-with-others')], null); }
  / ("the " / "this " / "that ") "damage can't be prevented " { return b.ownDamageStands(); }
  / abilities:Activations "cost " mana:Mana direction:("more" / "less") " " "to activate "? excepted:ManaExcepted?
    { return b.abilityCost(abilities[0], abilities[1], mana, direction, abilities[2] || excepted); }
  / after:ThisPhase ", " MoreCombat main:MoreMain? { return b.extraCombat(after.kind, main); }
  / MoreCombat after:ThisPhase main:MoreMain? { return b.extraCombat(after.kind, main); }
  / who:Whose "maximum hand size is " amount:HandSize { return b.applyToAny(who, [b.handSize(amount)], null); }
  / "creatures can't attack you " walkers:("or " ("planeswalkers " / "a planeswalker ") "you control ")? "unless their controller pays " mana:Mana
    "for each " ("of those creatures " / "creature they control that 's attacking you ") { return b.attackTax(mana, walkers); }
  / what:Objects "entering " Battlefield? dying:"or dying "?
    "don't cause abilities to trigger " { return b.muted(what, dying); }

// Whose abilities they are, their keyword, and whether mana abilities are left out.
Activations
  = "activated abilities of " sources:Object { return [sources, null, false]; }
  / keyword:KeywordName? ("abilities you activate " / "costs you pay ") notMana:"that aren't mana abilities "? { return [null, keyword, notMana]; }

ThisPhase = "after this " kind:(@("main" / "combat") " ")? "phase " { return { kind }; }
MoreCombat = ("there is " / "there 's ") "an additional combat phase "
MoreMain = ", "? "followed by an additional main phase "

HandSize
  = "reduced by " less:Number { return b.thatPlus(-less); }
  / "increased by " more:Number { return b.thatPlus(more); }
  / EqualTo
  / Number

SpecialReplacement
  = amount:("all " { return null; } / "the next " @Count) combat:DamageKind "that would be dealt " parts:DamageWords+ to:Diverted
    { return b.diverted(b.prevent(combat, parts, amount, amount !== null), to); }
  / "the next time " source:ChosenSource "would deal " combat:DamageKind parts:DamageWords+ ", that damage " to:Diverted
    { return b.diverted(b.preventFromChosen(source, combat, parts, null, true), to); }
  / "if " combat:DamageKind "would be dealt " parts:DamageWords+ test:("while " @Condition)? ", prevent that damage " ("and " / ". ")
    also:AllThatFollows
    { return b.preventAnd(b.prevent(combat, parts, null, false), test, also); }
  / "if " combat:DamageKind "would be dealt " parts:DamageWords+ ", " !"prevent " also:Clauses "instead "
    { return b.preventAnd(b.prevent(combat, parts, null, false), null, also, true); }
  / results:DieResults rows:RangedSentence|1..5, ". " !DieResults| { return b.dieRow(...results, b.sentences(rows)); }
  / what:Object ("gain" S / "has " / "have ") keyword:CastingWay duration:Duration? ". the " again:CastingWay "cost is equal to "
    ("its " / ("that " / "the ") "card 's ") "mana cost " more:("plus " @Costs)? &{ return keyword === again; }
    { return b.givenCost(what, keyword, duration, more); }
  / "if " cause:TriggerCause "causes a triggered ability of " what:Party "to trigger " OnceMore { return b.triggersAgain(what, cause); }
  / "if " ("a triggered ability " / "an ability ") "of " what:Party "triggers " OnceMore { return b.triggersAgain(what, null); }
  / "you gain life equal to the damage prevented this way " { return b.gainForPrevented(); }
  / "if " only:WouldCreate ", " ("it creates " / "you "? "create " / "instead create ")? "twice that many of those tokens " "are created "? "instead "?
    { return b.alterTokens(only, b.thatTimes(2), null); }
  / "if " only:WouldCreate ", " ("it creates " / "instead " "you "? "create " / "create ")? "those tokens plus " A "additional "? made:TokenKind
    "are created "? "instead "? { return b.alterTokens(only, b.thatTimes(1), made); }
  / "if " who:Player "would draw a card " extra:ExtraDraws? test:("while " @DrawCondition)? ", " instead:DrawInstead
    { return b.replaceDraw(who, extra, test, ...instead); }

WouldCreate
  = "you would create one or more " @Description
  / "an effect would create one or more " @Description "under your control "
  / "one or more " @Description "would be created under your control "

CastingWay = @("flashback" / "escape") " "

TriggerCause
  = who:Party "entering " Battlefield? { return b.ofObject(who, [b.enters(null, null)]); }
  / who:Party "dying " { return b.ofObject(who, [b.moves('field', 'graveyard')]); }

OnceMore = ", " ("that ability " / "it ") "triggers an additional time "

Diverted = "is dealt to " @(Definite / TargetObject) "instead "

AllThatFollows = list:RangedSentence|1..3, ". "| &(". "? !.) { return b.sentences(list); }

DrawCondition = "your library has no cards in it " { return b.emptyLibrary(); } / Condition

DrawInstead
  = ("skip " / "that player skips ") "that draw instead " { return [null, false]; }
  / "you may instead " steps:Clauses { return [steps, true]; }
  / "instead " !"you may " steps:Clauses { return [steps, false]; }
  / !"you may " steps:Clauses "instead " { return [steps, false]; }

// What the keywords that set a card aside, or cast it as something else, stand for.
SpecialCasting
  = "you may suspend ~ with " count:Number "time counters by paying " costs:Payment { return b.suspend(count, costs); }
  / "you may foretell ~ and cast it on a later turn by paying " costs:Payment { return b.foretell(costs); }
  / "you may plot ~ by paying " costs:Payment { return b.plot(costs); }
  / "you may cast ~ as an aura by paying " costs:Payment { return b.castAs('aura', 'hand', costs); }
  / "you may cast ~ transformed from your graveyard by paying " costs:Payment { return b.castAs('transformed', 'graveyard', costs); }
  / "cast ~ only from your graveyard , then exile it " { return b.onlyFromGraveyard(); }
  / "you may splice ~ onto " spells:Description "by paying " costs:Payment { return b.splice(spells, costs); }
  / "you may cast both halves of ~ from your hand " { return b.fuse(); }
