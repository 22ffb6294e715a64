// Whole sentences that start no chain: continuous and replacement effects, Summoning conditions, and riders on other effects.

Passive
  = @Procedure !.
  / @SummoningCondition !.
  / @Identity !.
  / @Replacement !.
  / @Continuous !.
  / @Reflex !.

Identity
  = "( this card is " "also "? "always treated as " "a " names:Name|1.., ListMark| ("card " / "monster ") ") " { return b.alsoNamed(names); }
  / ("equip only to " / "this card can only be equipped to " / "you can only equip this card to ") "a "? filter:Options { return b.equips(filter); }
  / "this card is treated as a normal monster while face-up on the field or in the gy " { return b.plainRule('gemini'); }
  / "while this card is " ("a normal monster " / "face-up ") "on the field , you can normal summon it to have it " ("become " / "be treated as ") "a effect monster with " TheseEffects { return b.gate(null); }
  / ("if " / "while ") condition:Condition ", " ("it " / "this card ") "gains " TheseEffects { return b.gate(condition); }

TheseEffects = "this effect " / "these effects " / "the following " EffectWord

Continuous
  = lead:Circumstances? Piercing subject:Attacker { return b.continuous(lead, [b.states(subject, b.can('pierce'))]); }
  / "this card's name " ("becomes " / "is treated as ") name:Name "while " ("it is " / "this card is ")? "face-up "? place:Location { return b.continuous(b.matches(b.SELF, place), [b.states(b.SELF, b.renamed(name))]); }
  / "negate the effects of monsters destroyed by battle with " subject:Affected { return b.continuous(null, [b.states(subject, b.plainChange('negates-victims'))]); }
  / lead:Circumstances? "destroy this card " &{ return lead; } { return b.selfDestruct(lead); }
  / "once per turn , " subject:(This / Pointer) "cannot be destroyed " how:Destroyers { return b.continuous(null, [b.states(subject, b.indestructible(how.causes, 1), how.until)]); }
  / lead:Circumstances? statements:Holds|1.., (", also " ", "? / And / ", but ")| trail:(", "? @Circumstance)? { return b.continuous((lead || trail) && b.allOf([lead, trail]), statements); }

Holds
  = Piercing subject:Attacker { return b.states(subject, b.can('pierce')); }
  / Statement
  / list:Predicates { return b.about(b.SELF, list); }

Circumstances = list:(@Circumstance ", ")+ { return b.allOf(list); }

Circumstance
  = ("if " / "while " / "as long as " / "when ") @Condition
  / "unless " condition:Condition { return b.unless(condition); }
  / "during " period:Period "only "? { return b.during(period.moments, period.side); }

// "If this card attacks a Defense Position monster, inflict piercing battle damage."
Piercing = "if " / "during battle between "
Attacker
  = @(This / Pointer / "a " filter:OwnedDescription { return b.every(filter); } / filter:OwnedDescription { return b.every(filter); })
    "attacks a defense position monster " Duration? ", inflict piercing battle damage " "to your opponent "?

Replacement
  = limit:(@Frequency ", ")? "if " subject:Subject "would be destroyed " cause:("by " @Cause)? condition:(", "? "while " @Condition)? ", " steps:Clause ", "? "instead "
    { return b.continuous(condition, [b.states(b.every(subject), b.saved(cause, steps))], limit); }
  / "if " subject:This "is destroyed in a monster zone , you can place it face-up in your spell & trap zone as a continuous spell " "card "? ", instead of sending it to the gy "
    { return b.continuous(null, [b.states(subject, b.redirected('destroyed', 'continuous-spell', true))]); }
  / "if " subject:This "would be sent from the field to the gy , " to:Elsewhere ", "? "instead " { return b.continuous(null, [b.states(subject, b.redirected('sent', to))]); }
  / "any " filter:BareDescription "sent " from:("from " @Zones)? "to " side:(Whose / "the " { return null; }) "gy is banished instead "
    { return b.continuous(null, [b.states(b.bound(filter, from, side), b.redirected('sent', 'banished'))]); }

Elsewhere
  = "banish it " { return 'banished'; }
  / "return it to the hand " { return 'hand'; }
  / "shuffle it into the deck " { return 'shuffle'; }
  / ("place " / "return ") "it " ("on " / "to ") "the "? @("top " { return 'top'; } / "bottom " { return 'bottom'; }) "of " DeckName

// Steps that happen by themselves, with no chain.
Reflex
  = "if this card attacks , " ("it is changed " / "change it ") steps:AfterAttacking { return b.reflex(b.moment(steps.moment, null), b.matches(b.SELF, b.thisTurn('attacked')), steps.list); }
  / "each time " happening:Event ", " steps:Clause ("when that " Word "card "? "resolves " / "when it resolves " / "immediately after it resolves ") { return b.reflex(b.resolved(happening), null, steps); }
  / TriggerWord happening:Event condition:("while " @Condition)? ", " steps:Steps { return b.reflex(happening, condition, steps); }

AfterAttacking
  = first:ToDefense moment:("at the end of the battle phase " { return 'battle-end'; } / "at the end of the damage step " { return 'damage-end'; }) sequels:Sequel*
    { return { moment, list: b.sequence(first, sequels) }; }
ToDefense = "to defense position " { return b.steps(b.reposition(b.SELF, 'defense'), range()); }

Riders = list:Rider|1.., (", also " / ", and ")| { return list.flat(); }

Rider
  = "you can " "only "? verb:$("use " / "activate ") scope:WhichEffects name:("of " @Name)? how:HowOften { return b.limit(scope, name, how, range(), { verb }); }
  / "you can only use 1 " scope:(name:Name "effect " { return { name, is: 'each' }; } / is:OneOfWhich "of " name:Name { return { name, is }; }) "per turn , and only once that turn "
    { return b.limit(scope.is, scope.name, b.frequency(1, 'turn'), range(), { shared: true }); }
  / "you can only activate " "1 "? name:Name "once "? "per " per:Per { return b.limit('card', name, b.frequency(1, per), range(), { verb: 'activate' }); }
  / "you can only special summon " name:Name "once per " per:Per "this way " { return b.limit('procedure', name, b.frequency(1, per), range()); }
  / "this effect can " ("only be used " / "be used only " / "only be activated ") how:HowOften { return b.limit('this', null, how, range()); }
  / "cannot activate more than 1 in the same chain " { return b.limit('each', '~', b.frequency(1, 'chain'), range(), { shared: true }); }
  / condition:Requirement "to activate and to resolve this effect " { return b.throughout(condition); }
  / player:Banned "activate " list:Activations "in response to " scope:("this card's activation " { return 'card'; } / ("this effect's activation " / "this effect " / "the activation of this effect ") { return 'this'; })
    { return b.unanswerable(player, list, scope); }
  / "if you activate this effect , " statement:Statement { return b.oath([b.sworn(statement)]); }
  / statements:Statement|1.., ", also " / And| { return b.oath(statements, text().includes('this card is activated') || text().includes('activate this card') ? 'card' : 'this'); }

WhichEffects
  = ("this effect " / "the previous effect ") { return 'this'; }
  / ("each effect " / "the effect " / "each of the effects ") { return 'each'; }
  / ("each of the following effects " / "the following effect " / "each of these effects ") { return 'following'; }
  / ("each of the preceding effects " / "each of the previous effects ") { return 'preceding'; }

OneOfWhich = ("of the following effects " / "of these effects ") { return 'following'; } / "effect " { return 'each'; }

HowOften = "only "? @Frequency

Requirement
  = "you must " Controls card:This { return b.matches(card, b.inArea(['field'])); }
  / "you must " Controls what:Presences { return b.controls('you', what); }
  / "you must have " what:Presences { return b.presentIn(what, null); }
  / Condition
