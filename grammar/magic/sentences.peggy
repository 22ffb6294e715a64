// How clauses join into sentences, and sentences into the text of a spell or ability.

Text = Modal / Sentences

Sentences = list:(@RangedSentence End / Hole)+ { return b.sentences(list); }

RangedSentence = then:(&"then " { return true; })? sentence:Sentence { return [range(), sentence, then !== null]; }

// Designers often leave out the last full stop.
End = ". " / !. / &"• " 

Sentence
  = Rider
  / "when " test:(Done / &((!". " !", " !"this way " Word)+ "this way , ") @Condition) ", " also:("if " @Condition ", ")? rest:Text
    { return b.reflexive(test, also, rest); }
  / "choose a color . " what:Subject "gain" S "protection from " ("the chosen " / "that ") "color " duration:Duration
    { return b.byObject(what, b.protectedFromChoice(null, duration)); }
  / "you may " price:Verb "to " !ThirdPerson gain:Verbs &End { return b.exchanged(b.addressed(b.may(price)), b.addressed(gain)); }
  / ("otherwise " ", "? / "if not , ") steps:Statement { return b.otherwise(steps); }
  / Interception
  / steps:Replacement where:WhereX? { return where === null ? steps : b.whereX(steps, where); }
  / ("then " ", "?)? "if " test:(Done / Condition) (", " / &"you may ") rest:Consequence
    { return rest.instead ? b.instead(test, rest.steps, true) : b.ifThen(test, rest.steps); }
  / ("then " ", "?)? steps:Statement test:("instead if " @Condition)? { return test ? b.instead(test, steps, false) : steps; }

Consequence
  = "instead " "only "? steps:Statement { return { steps, instead: true }; }
  / steps:Statement instead:("instead " ("of " Number &End)?)? where:WhereX?
    { return { steps: where !== null ? b.whereX(steps, where) : steps, instead: instead !== null }; }

Done
  = Doer ("do " / "does " / "pay " / "pays ") &", " { return b.did(); }
  / "a player " ("does " / "pays ") &", " { return b.anyOpponentDid(); }
  / ("no one " / "no player ") ("does " / "pays ") &", " { return b.untrue(b.anyOpponentDid()); }
  / "you don't cast " ("it " / "that card ") "this way "? &", " { return b.didNotCast(); }
  / "you don't put " ("the card " / "it " / "that card ") ("into your hand " / "onto the battlefield ") &", " { return b.didNotPut(); }
  / Doer ("don't " "or can't "? "make an exchange " / "don't " / "doesn't " / "can't ") &", " { return b.didNot(); }

Doer = "you " / "they " / "that player " / "the player "

Statement
  = "once " test:(@During / "each turn " @During?) ", you may " verb:PlayVerb what:Playable terms:Terms
    { const leave = b.mayPlay(verb, what, terms, true); return test ? b.ifThen(b.standing(test), leave) : leave; }
  / duration:Duration (", " / &("~ " / "you may " / "that ")) steps:Governed { return b.lasting(duration, steps); }
  / "as long as ~ is paired with another creature , " ("both creatures " / "each of those creatures ") steps:Predicates
    { return b.whilePaired(steps); }
  / test:(AsLongAs / During) ", " steps:Governed { return b.ifThen(b.standing(test), steps); }
  / "at this turn 's next end of combat , " steps:Statement { return b.later(b.nextStep('end of combat', { is: 'players' }), steps, 'this-turn', true); }
  / when:Later ", " steps:Statement { return b.later(when, steps, 'next', true); }
  / span:("when " { return 'this-turn'; } / "whenever " { return 'each-time'; }) when:DelayedEvent "this turn , " steps:Statement
    { return b.later(when, steps, span, true); }
  / "whenever " when:DelayedEvent ", " steps:Statement { return b.whileLasting(when, steps); }
  / "the next time " when:DelayedEvent ", " steps:Statement { return b.later(when, steps, 'once', true); }
  / "when you " spell:("next cast " @Party / "cast your next " @AnyDescribed)
    "this turn , " steps:Statement
    { return b.later(b.trigger([b.ofPlayer(b.you(), [b.playerDoes(['cast'], spell)])], []), steps, 'this-turn', true); }
  / "for each " who:("opponent " { return b.player('opponent'); } / "player " { return b.player('players'); }) fact:Those? ", " steps:Statement
    { return b.forEachOf(fact ? b.those(who, fact) : who, steps); }
  / "for each kind of counter on " on:TargetObject ", " ("put another counter of that kind on it " / "give that permanent or player another counter of that kind ") &End
    { return b.oneOfEachKind(on); }
  / "for each color among " among:Counted ", add one mana of that color " { return b.manaOfEachColor(among); }
  / "for each of " what:("them " { return b.them(); } / Named) ", " steps:Statement { return b.forEachOf(what, steps); }
  / "for each " what:OtherDescription ", " steps:Statement { return b.forEachOf(b.counted(what), steps); }
  / &("for each " ("1 " / Counters "removed ")) each:ForEach ", " steps:Statement { return b.multiplied(each, steps); }
  / &"unless " limit:Limit ", " steps:Clauses { return limit(steps); }
  / steps:Clauses where:WhereX? y:(&{ return where !== null; } "and y is " @Amount)? early:(&{ return where !== null; } "as you cast ~ ")? more:(&{ return where !== null; } Then @Clauses)?
    { const known = where !== null ? b.whereX(steps, where, early !== null) : steps; return [y !== null ? b.whereY(known, y) : known, more ?? []]; }

// What a duration or an "as long as" can stand before.
Governed = Interception / Replacement / Statement

WhereX = ", "? "where x is " @Amount

AsLongAs
  = ("as long as " / "while ") @Condition
  / "while " state:Adjective !Noun { return b.whileSelf(b.termTest([state])); }

Later
  = "at the beginning of " whose:("the next " { return 'players'; } / "your next " { return 'you'; }) step:Step
    { return b.nextStep(step, { is: whose }); }
  / "at the beginning of the " step:(Step / @"declare attackers" " step ") ("on " / "of ") "your next turn " { return b.inNextTurn(step); }
  / "at the beginning of your next main phase " { return b.nextMainPhase(); }
  / "at the beginning of that turn 's " step:Step { return b.inExtraTurn(step); }
  / "at the beginning of the next turn 's upkeep " { return b.nextTurnsUpkeep(); }
  / "at " "the "? "end of combat " { return b.nextStep('end of combat', { is: 'players' }); }

DelayedEvent = events:Events { return b.trigger(events, []); }

// In "A and B if C" the condition may or may not reach back, so it is read only where A has one of its own.
JoinedClauses
  = head:Qualified tail:(
      Afterwards each:(&"each " { return true; })? next:(ThenIf / Qualified) { return { steps: [b.pause(), next.steps], each }; }
    / And &"if it would " steps:Replacement { return { steps: b.clause(range(), steps) }; }
    / joiner:And next:Qualified !{ return next.limited && !head.limited; } { return { steps: next.steps, comma: joiner === ', ' }; })*
    { return { steps: [head, ...tail].map(({ steps }) => steps), runsOn: tail.some(({ each }) => each) || (tail.length > 0 && tail.every(({ comma }) => comma)) }; }

Clauses = joined:JoinedClauses { return joined.steps; }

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
  = GameRule
  / "also "? !ThirdPerson steps:Choice { return b.bare(steps); }
  / "any player may " steps:Verbs { return b.byPlayer(b.player('players'), b.may(steps)); }
  / "the next " spell:Description "this turn " changes:(Change / "can be cast as though it had flash " { return b.plainChange('as-though-flash'); })|1..3, And|
    { return b.nextSpell(spell, changes); }
  / spells:Description "this turn " &("cost" S / "can't be countered ") change:Change { return b.apply(b.every(spells), [change], b.until('end-of-turn')); }
  / spells:Description &"during " test:During &("cost" S) change:Change { return b.ifThen(b.standing(test), b.apply(b.counted(spells), [change], null)); }
  / "the " ordinal:Ordinal spell:Description test:("each turn " { return null; } / &"during each " @During) change:Change
    { const steps = b.nthSpell(ordinal, spell, change); return test ? b.ifThen(b.standing(test), steps) : steps; }
  / "you may " steps:(Permission / joined:JoinedClauses { return b.may(joined.steps, joined.runsOn); }) { return b.addressed(steps); }
  / "you and " other:Holder "each "? !ThirdPerson steps:Verb { return b.byPlayer(b.youAnd(other), steps); }
  / player:(&SeveralPlayers @Actor "each "? / @Actor "each ") !ThirdPerson !"may " steps:Verbs { return b.byPlayer(player, steps); }
  / player:Actor ("each " / "also " / "then ")? steps:PlayerPredicates
    { return b.byPlayer(player, steps); }
  / what:Subject ("each " / "also ")? steps:Predicates { return b.byObject(what, steps); }
  / what:TargetObject "'s " role:Role steps:PlayerPredicates { return b.byPlayer(b.playerOf(what, role), b.clause(range(), steps)); }
  / EffectOnObject

Actor
  = "they " { return b.thatPlayer(); }
  / !OnePlayer !"any player " who:Player fact:Those? { return fact ? b.those(who, fact) : who; }
SeveralPlayers = "they " / ("all " / "your " / TargetQuantity "target ")? ("players " / "opponents ")
Choice
  = "either "? head:LabelledVerb tail:("or " !ThirdPerson @LabelledVerb)? { return tail ? b.eitherOf([head, tail]) : head[1]; }

EitherWay = &ThirdPerson head:LabelledVerb "or " &ThirdPerson tail:LabelledVerb { return b.eitherOf([head, tail]); }

LabelledVerb = steps:Verb { return [words.stemOfFirst(text()), steps]; }

// "Draws" goes on with the same player; "draw" turns back to you, except after "may" or a plural subject.
PlayerPredicates
  = "may " @(Permission / Offered)
  / head:Verb tail:(@Next @(ThirdPerson @OwnClause / "may " @Offered))* { return [head, ...tail]; }

Verbs = head:Choice tail:(@Next @OwnClause)* { return [head, ...tail]; }

Offered = steps:Verbs { return b.may(steps); }
Next = Afterwards { return b.pause(); } / And { return []; }

OwnClause = steps:Verb { return b.clause(range(), steps); }

Subject
  = "it " &("also "? "deals " Count) { return b.at(range(), b.itDealing()); }
  / "it " &("also "? "deals ") { return b.at(range(), b.itOrSpell()); }
  / ("it " / "he " / "she ") { return b.at(range(), b.itSubject()); }
  / "they " { return b.at(range(), b.them()); }
  / head:(Object / "you " &"and " { return b.you(); } / &"your opponents and " @Holder) tail:(And @Object)|0..3| { return b.both([head, ...tail]); }
