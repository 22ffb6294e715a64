// How clauses join into sentences, and sentences into the text of a spell or ability.

Text = Modal / Sentences

Sentences = list:(@RangedSentence End / Hole)+ { return b.sentences(list); }

RangedSentence = sentence:Sentence { return [range(), sentence]; }

// Designers often leave out the last full stop.
End = ". " / !. / &"• " 

Sentence
  = Rider
  / "when " test:(Done / &("you " (!". " !"this way " Word)+ "this way , ") @Condition) ", " also:("if " @Condition ", ")? rest:Text
    { return b.reflexive(test, also, rest); }
  / "choose a color . " what:Subject "gain" S "protection from " ("the chosen " / "that ") "color " duration:Duration
    { return b.byObject(what, b.protectedFromChoice(null, duration)); }
  / "you may " price:Verb "to " !ThirdPerson gain:Verbs &End { return b.exchanged(b.addressed(b.may(price)), b.addressed(gain)); }
  / ("otherwise " ", "? / "if not , ") steps:Statement { return b.otherwise(steps); }
  / SpecialReplacement
  / Replacement
  / ("then " ", "?)? "if " test:(Done / Condition) (", " / &"you may ") rest:Consequence
    { return rest.instead ? b.instead(test, rest.steps, true) : b.ifThen(test, rest.steps); }
  / ("then " ", "?)? steps:Statement test:("instead if " @Condition)? { return test ? b.instead(test, steps, false) : steps; }

Consequence
  = "instead " steps:Statement { return { steps, instead: true }; }
  / steps:Statement instead:"instead "? where:WhereX?
    { return { steps: where ? b.whereX(steps, ...where) : steps, instead: instead !== null }; }

Done
  = Doer ("do " / "does " / "pay " / "pays ") &", " { return b.did(); }
  / "a player " ("does " / "pays ") &", " { return b.anyOpponentDid(); }
  / ("no one " / "no player ") ("does " / "pays ") &", " { return b.untrue(b.anyOpponentDid()); }
  / "you don't put " ("the card " / "it " / "that card ") ("into your hand " / "onto the battlefield ") &", " { return b.didNotPut(); }
  / Doer ("don't " "or can't "? "make an exchange " / "don't " / "doesn't " / "can't ") &", " { return b.didNot(); }

Doer = "you " / "they " / "that player " / "the player "

Statement
  = test:("once each turn " { return null; } / "once " @During) ", you may " verb:PlayVerb what:Playable terms:Terms
    { const leave = b.mayPlay(verb, what, terms, true); return test ? b.ifThen(b.standing(test), leave) : leave; }
  / duration:Duration (", " / &("~ " / "you may " / "that ")) steps:Statement { return b.lasting(duration, steps); }
  / "as long as ~ is paired with another creature , " ("both creatures " / "each of those creatures ") steps:Predicates
    { return b.whilePaired(steps); }
  / test:(AsLongAs / During) ", " steps:Statement { return b.ifThen(b.standing(test), steps); }
  / when:Later ", " steps:Statement { return b.later(when, steps, 'next', true); }
  / span:("when " { return 'this-turn'; } / "whenever " { return 'each-time'; }) when:DelayedEvent "this turn , " steps:Statement
    { return b.later(when, steps, span, true); }
  / "whenever " when:DelayedEvent ", " steps:Statement { return b.whileLasting(when, steps); }
  / "the next time " when:DelayedEvent ", " steps:Statement { return b.later(when, steps, 'once', true); }
  / ("when you next cast " / "when you cast your next ") spell:(Party / described:Description { return b.anyOne(described); })
    "this turn , " steps:Statement
    { return b.later(b.trigger([b.ofPlayer(b.you(), [b.playerDoes(['cast'], spell)])], []), steps, 'this-turn', true); }
  / "for each " who:("opponent " { return b.player('opponent'); } / "player " { return b.player('players'); }) fact:Those? ", " steps:Statement
    { return b.forEachOf(fact ? b.those(who, fact) : who, steps); }
  / "for each of " what:("them " { return b.them(); } / Named) ", " steps:Statement { return b.forEachOf(what, steps); }
  / "for each " what:OtherDescription ", " steps:Statement { return b.forEachOf(b.counted(what), steps); }
  / steps:Clauses where:WhereX? more:(&{ return where !== null; } Then @Clauses)?
    { return [where ? b.whereX(steps, ...where) : steps, more ?? []]; }

WhereX = ", "? "where x is " amount:Amount { return [amount, range().end]; }

AsLongAs
  = ("as long as " / "while ") @Condition
  / "while " state:Adjective !Noun { return b.whileSelf(b.termTest([state])); }

Later
  = "at the beginning of " whose:("the next " { return 'players'; } / "your next " { return 'you'; }) step:Step
    { return b.nextStep(step, { is: whose }); }
  / "at the beginning of your next main phase " { return b.nextMainPhase(); }
  / "at the beginning of the next turn 's upkeep " { return b.nextTurnsUpkeep(); }
  / ("at end of turn " / "at the end of " ("the " / "this ")? "turn ") { return b.nextStep('end step', { is: 'players' }); }
  / "at " "the "? "end of combat " { return b.nextStep('end of combat', { is: 'players' }); }

DelayedEvent = events:Events { return b.trigger(events, []); }

// In "A and B if C" the condition may or may not reach back, so it is read only where A has one of its own.
Clauses
  = head:Qualified tail:(Afterwards @(ThenIf / Qualified) / And @next:Qualified !{ return next.limited && !head.limited; })*
    { return [head, ...tail].map(({ steps }) => steps); }

ThenIf
  = "if " test:Condition ", " steps:Clauses { return { steps: b.ifThen(test, steps) }; }

Qualified = steps:Clause limit:Limit? { return { steps: b.clause(range(), limit ? limit(steps) : steps), limited: limit !== null }; }

// Words after a clause that say whether or when it happens.
Limit
  = "unless any player " payment:Choice { return (steps) => b.unlessPlayer(steps, { is: 'players' }, payment, true); }
  / "unless " who:("they " { return b.thatPlayer(); } / Player) payment:((EitherWay / Choice) ("and " ThirdPerson @OwnClause)*)
    { return (steps) => b.unlessPlayer(steps, who, payment); }
  / "unless " test:Condition { return (steps) => b.thenIf(steps, b.untrue(test)); }
  / "if " test:Condition { return (steps) => b.thenIf(steps, test); }
  / test:(AsLongAs / During) { return (steps) => b.thenIf(steps, b.standing(test)); }
  / when:Later { return (steps) => b.later(when, steps, 'next', false); }

Clause
  = SpecialEffect
  / "also "? !ThirdPerson steps:Choice { return b.addressed(steps); }
  / "any player may " steps:Verbs { return b.byPlayer(b.player('players'), b.may(steps)); }
  / "the next " spell:Description "this turn " changes:(Change / "can be cast as though it had flash " { return b.plainChange('as-though-flash'); })|1..3, And|
    { return b.nextSpell(spell, changes); }
  / spells:Description "this turn " &("cost" S) change:Change { return b.apply(b.every(spells), [change], b.until('end-of-turn')); }
  / "the " ordinal:Ordinal spell:Description "each turn " change:Change { return b.nthSpell(ordinal, spell, change); }
  / "you may " steps:(Permission / steps:Clauses { return b.may(steps, text()); }) { return b.addressed(steps); }
  / "you and " other:Holder "each "? !ThirdPerson steps:Verb { return b.byPlayer(b.youAnd(other), steps); }
  / player:(&SeveralPlayers @Actor "each "? / @Actor "each ") !ThirdPerson !"may " steps:Verbs { return b.byPlayer(player, steps); }
  / player:Actor ("each " / "also " / "then ")? steps:PlayerPredicates
    { return b.byPlayer(player, steps); }
  / what:Subject ("each " / "also ")? steps:Predicates { return b.byObject(what, steps); }
  / what:TargetObject "'s " role:Role steps:PlayerPredicates { return b.byPlayer(b.playerOf(what, role), b.clause(range(), steps)); }
  / OddEffect

Actor
  = "they " { return b.thatPlayer(); }
  / !OnePlayer !"any player " who:Player fact:Those? { return fact ? b.those(who, fact) : who; }
SeveralPlayers = "they " / ("all " / "your " / TargetQuantity "target ")? ("players " / "opponents ")
Choice
  = "either "? head:LabelledVerb tail:("or " !ThirdPerson @LabelledVerb)? { return tail ? b.eitherOf([head, tail]) : head[1]; }

EitherWay = &ThirdPerson head:LabelledVerb "or " &ThirdPerson tail:LabelledVerb { return b.eitherOf([head, tail]); }

LabelledVerb = steps:Verb { return [text(), steps]; }

// "Draws" goes on with the same player; "draw" turns back to you, except after "may" or a plural subject.
PlayerPredicates
  = "may " @(Permission / steps:Verbs { return b.may(steps); })
  / head:Verb tail:(Then @(ThirdPerson @OwnClause / "may " steps:Verbs { return b.may(steps); }))* { return [head, ...tail]; }

Verbs = head:Choice tail:(Then @OwnClause)* { return [head, ...tail]; }
OwnClause = steps:Verb { return b.clause(range(), steps); }

Subject
  = "it " &("also "? "deals " Count) { return b.at(range(), b.itDealing()); }
  / "it " &("also "? "deals ") { return b.at(range(), b.itOrSpell()); }
  / ("it " / "he " / "she ") { return b.at(range(), b.itSubject()); }
  / "they " { return b.at(range(), b.them()); }
  / head:(Object / "you " &"and " { return b.you(); }) tail:(And @Object)|0..3| { return b.both([head, ...tail]); }

// Sentences that change an earlier one, or the ability as a whole.
Rider
  = "if " ("that " / "this ") "mana is spent " ("on " / "to cast ") A spells:Description ", " ("it " / "that " Noun) change:Change duration:Duration?
    { return b.manaBonus(spells, change, duration); }
  / "do this only once each turn " { return b.offeredOnce(); }
  / "x can't be 0 " { return b.rider([b.flagged('someX')]); }
  / "this effect doesn't remove ~ " { return b.sparing(); }
  / "this effect can't reduce the " "amount of "? "mana " ("in that cost " / "an ability costs to activate ") "to less than one " "mana "? { return b.floored(); }
  / "until end of " lasts:("turn" / "combat") " , you don't lose this mana as steps and phases end " { return b.manaLasts(lasts); }
  / "excess damage is dealt to that creature 's controller instead " { return b.spills(); }
  / "if damage is prevented this way , " steps:Clauses { return b.ifPrevented(steps); }
  / "if you cast a spell this way , pay life equal to its mana value rather than pay its mana cost " { return b.furtherTerms(b.lifeForMana()); }
  / terms:ManaTerm { return b.furtherTerms(terms); }
  / "you may look at " ("it " / "that card " / "them " / "those cards ") "for as long as " ("it remains " / "they remain ") "exiled " &End { return []; }
  / "this ability can't be countered except by spells and abilities " { return b.neverFizzles(); }
  / who:("any player " { return 'anyPlayer'; } / "only your opponents " { return 'opponentsOnly'; }) "may activate this ability " riders:(("but " / "and ") "only " @Restriction)*
    { return b.rider([b.flagged(who), ...riders]); }
  / ("it " / "they " / "that creature " / "the creature " / "those creatures " / A Noun "destroyed this way " / Noun "destroyed this way ")
    "can't be regenerated " &End { return b.noRegeneration(); }
  / ("it " / "he " / "she " / "they're still " { return true; }) (StillA / Noun) &End { return b.keepsTypes(); }
  / ("it has " / "they have " / "the token has " / "those tokens have ") &'" ' abilities:Granted &End { return b.tokenHas(abilities); }
  / "if you do , "? "you may choose " ("new targets " / "a new target ") "for " ("the copy " / "that copy " / "the copies ") { return b.newTargets(); }
  / "if that spell is countered this way , " to:CounteredInto "instead of " ("putting it into its owner 's " / "into that player 's ")
    "graveyard " { return b.counteredInto(to); }
  / ("activate " "this ability "? / ("use " / "play ") "this ability ") riders:("only " @Restriction)|1..3, And| { return b.rider(riders); }
  / "activate " "this ability "? "no more than " times:Times EachTurn { return b.rider([b.limited(times, 'turn')]); }
  / "this ability costs {x} less to activate " where:WhereX { return b.discounted(['1'], where[0]); }
  / "this ability costs " mana:Mana "less " "to activate "? times:(ForEach / test:("if " @Condition / During) { return b.whether(test); })
    { return b.discounted(mana, times); }
  / "you may "? ("spend " / "use ") ("this " / "that ") "mana only " uses:ManaUse|1..2, "or "| safe:", and that spell can't be countered "?
    { return safe ? [b.spentOnly(uses), b.manaBonus(null, b.rule('cant-be-countered'), null)] : b.spentOnly(uses); }
  / "this mana can't be spent to cast " ("a nonartifact spell " / "nonartifact spells ") { return b.notOnNonartifacts(); }
  / ("the token enters " / "the tokens enter " / "those tokens enter " / "it enters " &"tapped and ") arrival:Tapped { return b.enteredSo(arrival); }
  
  / "this ability " ("triggers only " / "only triggers ") "once " EachTurn { return b.rider([b.flagged('oncePerTurn')]); }
  / "this ability still resolves if its target becomes illegal " { return b.neverFizzles(); }

ManaUse
  = "to "? "cast " A? spells:Description|1..2, "or " A| { return b.spentOn('spells', b.eitherCard(spells)); }
  / "on " spells:Description { return b.spentOn('spells', b.spellsOnly(spells)); }
  / "to "? "activate " ("abilities " / "an ability ") sources:("of " A? @Description)? { return b.spentOn('abilities', sources); }

CounteredInto
  = "exile it " { return 'banished'; }
  / "put it into its owner 's hand " { return 'hand'; }
  / "put it on top of its owner 's library " { return 'deck'; }

Restriction
  = ("as a sorcery " / "at sorcery speed " / "any time you could cast a sorcery ") { return b.flagged('sorcerySpeed'); }
  / "as an instant " { return b.flagged('instantSpeed'); }
  / times:Times EachTurn { return b.limited(times, 'turn'); }
  / "once " { return b.limited(1, 'object'); }
  / "on your turn " { return b.onlyIf(b.turnOf(b.you())); }
  / test:("if " @Condition / During) { return b.onlyIf(test); }

EachTurn = ("each " / "per " / "a ") "turn "

Times = "once " { return 1; } / "twice " { return 2; } / @Number "times "

Modal
  = "choose " count:ModeCount how:ModeRule? ("- " / ". " / ": ")? options:(Mode+ / RunOnModes) { return b.modal(count, options, how); }
  / "tiered " options:TieredMode+ { return b.modal([1, 1], options); }
  / "spree " options:PricedMode+ { return b.modal([1, null], options); }

ModeRule
  = "that hasn't been chosen " turn:"this turn "? { return b.modeRule({ fresh: turn ? 'turn' : 'object' }); }
  / ". you may choose the same mode more than once " { return b.modeRule({ repeats: true }); }
  / ". if " test:Condition ", " may:"you may "? "choose " count:("both " { return [2, 2]; } / ModeCount) "instead "
    { return b.modesInstead(test, may ? [1, count[1]] : count); }

TieredMode = "• " ModeName @(costs:Costs "- " steps:Sentences { return [range(), steps, costs]; })

ModeCount
  = "one or both " { return [1, 2]; }
  / "one or more " { return [1, null]; }
  / "up to " most:Number { return [0, most]; }
  / "any number " { return [0, null]; }
  / count:Number { return [count, count]; }

// As modes were printed before there were bullets.
RunOnModes = @(sentence:RangedSentence { return [range(), b.sentences([sentence])]; })|2..6, ("; " "or "?)| End

Mode = "• " @(ModeName? steps:Sentences { return [range(), steps]; })
ModeName = (!("- " / ". " / "• " / ": ") Word)|1..5| "- "
PricedMode = "+ " costs:Costs "- " steps:Sentences { return [range(), steps, costs]; }
