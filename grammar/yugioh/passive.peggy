// Whole sentences that start no chain: continuous and replacement effects, Summoning conditions, and riders on other effects.

Passive
  = @Procedure !.
  / @SummoningCondition !.
  / @Identity !.
  / Chainless
  / @Replacement !.
  / @Continuous !.
  / @Reflex !.

Identity
  = "( this card is " "also "? "always treated as " names:("a " @Name|1.., ListMark "a "?| / @Name|1.., ListMark| &Noun) Noun ") "
    { return b.alsoNamed(names); }
  / "( this card is not treated as a " names:Name|1.., ListMark| ("card " / "monster ") ") " { return b.notNamed(names); }
  / "( this card" "'s name"? " is always treated as " name:Name ") " { return b.countsAsNamed(name); }
  / ("equip only to " / "this card can only be equipped to " / "you can only equip this card to ")
    filter:("a "? !"opponent's " @Options / Subject) { return b.equips(filter); }
  / "this card is treated as a normal monster while face-up on the field or in the gy " { return b.plainRule('gemini'); }
  / "while this card is " ("a normal monster " / "face-up ") "on the field , you can normal summon it to have it "
    ("become " / "be treated as ") "a effect monster with " TheseEffects { return b.gate(null); }
  / ("if " / "when ") "this card is " how:Past ", " ("it " / "this card ") "gains " TheseEffects { return b.gate(b.matches(b.SELF, how)); }
  / ("if " / "while ") condition:Condition ", " ("it " / "this card ") "gains " TheseEffects { return b.gate(condition); }
  / "after this card's activation , it remains on the field , but " "you must "? "destroy it during " until:NthPhase
    &{ return until.moment === 'end'; } { return b.remains(until); }
  / ("destroy this card " / "this card is destroyed ") "during " until:NthPhase "after " "its "? "activation " { return b.remains(until); }
  / "a fusion summon of this card can only be " ("done " / "conducted ") "with the above " "fusion "? MaterialWord
    { return b.plainRule('no-substitutes'); }
  / "if " condition:Condition ", " how:Early costs:("by " @Cost)? { return b.activatesEarly(how, condition, costs); }
  / how:Early "by " costs:Cost { return b.activatesEarly(how, null, costs); }
  / how:Early "if " condition:Condition { return b.activatesEarly(how, condition); }
  / ("this card gains " / "gains ") ("these " / "the following ")? EffectWord ", "? "based on " amount:Amount
    { return b.gate(null, amount); }

TheseEffects = "this effect " / "these effects " / "the following " EffectWord

Early
  = "you can activate this card from your hand " { return 'from-hand'; }
  / ("you can activate this card " / "this card can be activated ") "the turn it was set " { return 'when-set'; }

Continuous
  = lead:(!(Piercing) @Circumstance ", ")? statement:Piercing !. { return b.continuous(lead, [statement]); }
  / "this card's name " ("becomes " / "is treated as ") name:Name "while " ("it is " / "this card is ")? "face-up "? place:Location
    { return b.continuous(b.matches(b.SELF, place), [b.states(b.SELF, b.renamed(name))]); }
  / "banish " Victims subject:Affected { return b.continuous(null, [b.states(subject, b.plainChange('banishes-victims'))]); }
  / subject:(Victims @Affected / "any "? "monster " "that "? @Affected "destroys by battle ") Is "banished instead " ("of " ("going " / "being sent ") "to the gy ")?
    { return b.continuous(null, [b.states(subject, b.plainChange('banishes-victims'))]); }
  / "destroy this card " condition:Circumstance { return b.selfDestruct(condition); }
  / "negate the effects of " Victims subject:Affected "( including in the gy ) "?
    { return b.continuous(null, [b.states(subject, b.plainChange('negates-victims'))]); }
  / lead:(&"if this card " @Circumstances "destroy it " / @Circumstances ("destroy this card " / "this card is destroyed ")) !.
    { return b.selfDestruct(lead); }
  / often:Frequency ", " subject:(This / Pointer) "cannot be destroyed " how:Destroyers &{ return often.per === 'turn'; }
    { return b.continuous(null, [b.states(subject, b.indestructible(how.causes, often.times), how.until)]); }
  / "this card is treated as a normal monster while " ("it is " / "this card is ")? place:Location
    &{ return !b.areasOf(place).some((area) => b.FIELD_AREAS.includes(area)); }
    { return b.continuous(b.matches(b.SELF, place), [b.states(b.SELF, { it: 'kind', kind: 'normal' })]); }
  / lead:(!(Piercing) @Circumstances)? statements:Holds|1.., (", also " ", "? / And / ", but " / ", " &(It / Its))|
    trail:(", "? @Circumstance)? { return b.holding(lead, statements, trail); }
  / card:This "can only attack " condition:Circumstance { return b.continuous(b.unless(condition), [b.states(card, b.cannot('attack'))]); }

Victims = ("any " / "a opponent's ")? "effect "? ("monsters " / "monster ") "destroyed by battle with "

Holds
  = "if " subject:Subject "would be destroyed " cause:("by " @Cause)? ", " steps:Clause ", "? "instead "
    { return b.states(b.every(subject), b.saved(cause, steps)); }
  / Statement
  / !"inflict " list:Predicates { return b.hinted(b.about(b.SELF, list), { subjectless: true }); }

Circumstances = list:(@Circumstance ", ")+ { return b.allOf(list); }

Circumstance
  = "while " ("face-up "? "on the field " / "in the monster zone ") { return b.matches(b.SELF, b.inArea(['field'])); }
  / "while " place:(&"in " @Location) { return b.matches(b.SELF, place); }
  / ("while " / "when ") ("this card is ")? "equipped " "to a monster "? "by " ("this card's " / "this " / "its own ") "effect " { return b.matches(b.SELF, b.SELF_EQUIPPED); }
  / "while equipped with this card " { return b.matches(b.SELF, b.inArea(['spell-trap'])); }
  / "while " !((This / Pointer) "points to ") filter:(Participle / "in " @BattlePosition) { return b.hinted(b.matches(b.SELF, filter), { subjectless: true }); }
  / ("if " / "while " / "as long as " / "when ") @Condition
  / "during "? "the turn " ("it " / "this card ") IsOrWas methods:SummonedWord { return b.matches(b.SELF, b.summonedThisTurn(methods)); }
  / "unless " condition:Condition { return b.unless(condition); }
  / "during " period:Period only:"only "? { return b.hinted(b.during(period.moments, period.side), only ? { note: 'phase-only' } : {}); }

Replacement
  = "if " subject:This "is destroyed , " to:Elsewhere ", "? "instead of sending it to " ("the " / "your ") "gy " { return b.continuous(null, [b.states(subject, b.redirected('destroyed', to))]); }
  / "if " subject:(This / Pointer) "would be destroyed " how:Destroyers ", it is not destroyed " { return b.continuous(null, [b.states(subject, b.indestructible(how.causes))]); }
  / limit:(@Frequency ", ")? "if " one:"exactly "? subject:Subject alone:"( and no other cards ) "? !{ return one && !alone; } "would be destroyed " cause:("by " @Cause)?
    condition:(", "? @Circumstance)? ", " steps:Clause ", "? "instead "
    { return b.continuous(condition, [b.states(b.every(subject), { ...b.saved(cause, steps), ...b.flag('alone', alone) })], limit); }
  / "if " subject:This "is destroyed in a monster zone , you can place it face-up " In "your spell & trap zone as a continuous spell " "card "?
    ", instead of sending it to the gy "
    { return b.continuous(null, [b.states(subject, b.redirected('destroyed', 'continuous-spell', true))]); }
  / "if " subject:This "leaves the field , banish it " !.
    { return b.continuous(null, [b.states(subject, b.redirected('leaves-field', 'banished'))]); }
  / "if " subject:This "would be sent to the gy , " to:Elsewhere ", "? "instead " &{ return b.areasOf(b.filterOf(subject)).length > 0; }
    { return b.continuous(null, [b.states(subject, b.redirected('sent', to))]); }
  / "if " subject:This "would leave the field , " to:Elsewhere ", "? "instead "
    { return b.continuous(null, [b.states(subject, b.redirected('leaves-field', to))]); }
  / "if " subject:This "would be sent from the field to the gy , " to:Elsewhere ", "? "instead "
    { return b.continuous(null, [b.states(subject, b.redirected('sent', to))]); }

Elsewhere
  = "banish it " { return 'banished'; }
  / "return it to the hand " { return 'hand'; }
  / "shuffle it into " DeckName { return 'shuffle'; }
  / ("place " / "return ") "it " ("on " / "to ") "the "? @("top " { return 'top'; } / "bottom " { return 'bottom'; }) "of " DeckName

// Steps that happen by themselves, with no chain.
Reflex
  = cost:Cost "during " period:Period "if you do not , destroy this card " &{ return b.isUpkeep(period); }
    { return b.reflex(b.moment(period.moments[0], period.side), null, b.upkeep(cost, range(), false)); }
  / "after resolving card effect that targets " subject:Subject ", " steps:Steps
    { return b.reflex(b.resolved(b.happensTo(subject, [b.isTargeted(null)])), null, steps); }
  / "each time " happening:Event ", place " howMany:Number counter:Counter "on " cards:This "when that " Word "card "? "resolves ( max. "
    max:Number ") " { return b.reflex(b.resolved(happening), null, b.steps(b.addCounters(howMany, counter, cards, max), range())); }
  / steps:Clause "each time " happening:Event !{ return b.isActivation(happening); } { return b.reflex(happening, null, steps); }
  / methods:("after you " @SummonVerb "this card " / "after this card is " @SummonedWord) ", " steps:Steps
    { return b.reflex(b.happensTo(b.among(b.SELF), [b.isSummoned('summoned', methods, [])]), null, steps); }
  / ("once per turn , ")? "during " period:Period ", " options:Upkeep &{ return b.isUpkeep(period); }
    { return b.reflex(b.moment(period.moments[0], period.side), null, options); }
  / "if this card attacks , " ("it is changed " / "change it ") steps:AfterAttacking
    { return b.reflex(b.moment(steps.moment, null), b.hasAttacked(steps.moment), steps.list); }
  / "each time " happening:Event ", " steps:Clause
    atOnce:(("when that " Word "card "? "resolves " / "when it resolves ") { return null; } / "immediately after it resolves ")
    { return b.reflex(b.resolved(happening), null, b.noting(steps, atOnce && 'immediately')); }
  / word:TriggerWord happening:Event condition:("while " @Condition)? ", " steps:Steps
    { return b.reflex(happening, condition, steps, word !== 'each-time'); }

// What must be paid each turn to keep a card.
Upkeep
  = must:"you must "? cost:Cost Or ("destroy this card " / "this card is destroyed ")
    { return b.upkeep(cost, range(), must !== null); }
  / "destroy this card unless you " cost:Cost { return b.upkeep(cost, range(), false); }

AfterAttacking
  = first:ToDefense moment:("at the end of the battle phase " { return 'battle-end'; } / "at the end of the damage step "
    { return 'damage-end'; })
    sequels:(Sequel / rest:Clause { return b.followedBy(b.joint('sentence', range()), rest); })*
    { return { moment, list: b.independently(b.sequence(first, sequels)) }; }
ToDefense = "to defense position " { return b.steps(b.reposition(b.SELF, 'defense'), range()); }

Riders = list:Rider|1.., (", also " / ", and ")| { return list.flat(); }

Rider
  = "you can only use 1 " name:Name "per turn " !"," { return b.limit('card', name, b.frequency(1, 'turn'), range(), { verb: 'use ' }); }
  / "you can only apply this effect of " name:Name how:HowOften { return b.limit('last', name, how, range()); }
  / "this effect of " name:Name "can only be used " how:HowOften { return b.limit('this', name, how, range()); }
  / "you cannot activate the following effects of " name:Name "in the same chain " { return b.limit('following', name, b.frequency(1, 'chain'), range(), { shared: true }); }
  / ("you cannot activate this effect " / "this effect cannot be activated ") "the turn this card " IsOrWas methods:SummonedWord flipped:"or flipped face-up "?
    { return b.requires(b.unless(b.matches(b.SELF, flipped ? b.summonedOrFlipped(methods) : b.summonedThisTurn(methods)))); }
  / "this effect cannot be activated during " !"the damage step " period:Period { return b.requires(b.unless(b.during(period.moments, period.side))); }
  / "this effect can be " ("activated " / "used ") "during either player's turn " ", "? "if " condition:Condition { return b.quickIf(condition); }
  / player:Banned "activate " ("that " / "the targeted ") "card " scope:InResponse { return b.unanswerable(player, [b.activation(null, b.among({ ref: 'target' }))], scope); }
  / "you can " "only "? verb:$("use " / "activate ") scope:WhichEffects name:("of " @Name)? how:HowOften
    { return b.limit(scope, name, how, range(), { verb }); }
  / "you can only " verb:$("use " / "activate ") "1 " scope:(name:Name "effect " { return { name, is: 'each' }; } / is:OneOfWhich "of " name:Name
    { return { name, is }; }) "per turn " ", "? "and only once that turn "
    { return b.limit(scope.is, scope.name, b.frequency(1, 'turn'), range(), { shared: true, verb }); }
  / ("you can only activate " / "you can activate only ") "1 "? name:Name "once "? "per " per:Per
    { return b.limit('card', name, b.frequency(1, per), range(), { verb: 'activate' }); }
  / "you can only " SummonVerb name:Name "once per " per:Per "this way "
    { return b.limit('procedure', name, b.frequency(1, per), range(), { verb: 'summon' }); }
  / "this effect can " ("only activate " / "only be used " / "be used only " / "only be activated ") how:HowOften
    { return b.limit('this', null, how, range()); }
  / "cannot activate more than 1 in the same chain " { return b.limit('each', '~', b.frequency(1, 'chain'), range(), { shared: true }); }
  / condition:Requirement "for you "? "to activate and " "to "? "resolve this effect " { return b.throughout(condition); }
  / condition:Requirement "to activate this effect " { return b.requires(condition); }
  / "this effect cannot be activated the turn this card " IsOrWas "sent to the gy "
    { return b.requires(b.SETTLED_IN_GRAVEYARD); }
  / "this is a quick effect if " condition:Condition { return b.quickIf(condition); }
  / "you can only " ("use " / "activate ") "this effect during " period:Period { return b.requires(b.during(period.moments, period.side)); }
  / "the effect of " name:Name "can only be used " how:Frequency { return b.limit('sole', name, how, range()); }
  / "this " scope:("card " { return 'card'; } / "effect " { return 'this'; }) "cannot be activated during the damage step "
    { return b.notInDamageStep(scope); }
  / "this effect cannot be negated " { return b.unnegatable('last', 'effect'); }
  / ("the activation of this card " / "this card's activation ") "cannot be negated " { return b.unnegatable('card', 'activation'); }
  / "the activation and effect of this card cannot be negated " { return b.unnegatable('card', 'both'); }
  / scope:("this card's " { return 'card'; } / "this effect's " { return 'this'; }) "activation and " "its "? "effect cannot be negated "
    { return b.unnegatable(scope, 'both'); }
  / player:Banned "activate " list:Activations scope:InResponse { return b.unanswerable(player, list, scope); }
  / side:Whose? list:Activations "cannot be activated " scope:InResponse { return b.unanswerable(side ?? 'both', list, scope); }
  / "if you " ("activate " / "activated ") "this effect , " statement:Statement { return b.oath([b.sworn(statement)]); }
  / statements:("cannot " &(SummonVerb / "conduct ") list:Ban|1.., Or| until:Duration except:BanException? { return b.bans('you', list, until, except); }
    / Statement
    / list:Predicates { return b.about(b.SELF, list); })|1.., ", also " / And| { return b.oath(statements); }

InResponse
  = "in response " ("to " / "of ") @(
    ("this card's activation " / "the activation of this card ") { return 'card'; }
    / ("this card's effect " ("activations " / "activation ")? / "the activation of this card's effects ") { return 'each'; }
    / ("this effect's activation " / "this effect " "activation "? / "the activation of this effect ") { return 'this'; })

WhichEffects
  = ("this effect " / "the previous effect ") { return 'this'; }
  / ("each effect " / "each of the effects ") { return 'each'; }
  / "the effect " { return 'sole'; }
  / ("each " ("of " "the "?)? "following " EffectWord / "the following " EffectWord / "each of these effects ") { return 'following'; }
  / ("each of the preceding effects " / "each of the previous effects ") { return 'preceding'; }

OneOfWhich
  = ("of the following effects " / "of these effects ") { return 'following'; }
  / "of the " ("above " / "previous " / "preceding ") "effects " { return 'preceding'; }
  / "effect " { return 'each'; }

HowOften = "only "? @Frequency

Requirement
  = "you must " Controls card:This { return b.matches(card, b.inArea(['field'])); }
  / "you must " Controls what:Presences { return b.controls('you', what); }
  / "you must not control " what:Presences { return b.unless(b.controls('you', what)); }
  / side:Side "must have " what:Presences { return b.possesses(side, what); }
  / Condition
