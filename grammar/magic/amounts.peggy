// Numbers, printed and worked out.

// A number in front of a noun: "a", "three", "X", "that many".
Count
  = A { return 1; }
  / factor:("twice " { return 2; } / @Number "times " &"x ") count:Count { return b.times(factor, count); }
  / "that " ("many " / "much ") extra:Offset?
    { return extra ? b.sum(b.thatMuch(), extra) : b.thatMuch(); }
  / "x plus " extra:Number { return b.sum(b.x(), extra); }
  / "x " { return b.at(range(), b.x()); }
  / Number

Offset = "plus " @Number / "minus " less:Number { return -less; }

Amount
  = left:Term "plus " right:Amount { return b.sum(left, right); }
  / left:Term "minus " right:Term { return b.minus(left, right); }
  / Term

Term
  = "twice " amount:Term { return b.times(2, amount); }
  / factor:Number "times " amount:Term { return b.times(factor, amount); }
  / "half " "of "? amount:Term round:Rounded { return b.half(amount, round); }
  / "the " @TheAmount
  / "its " stat:Stat { return b.itsStat(b.at(range(), b.its()), stat); }
  / "their " stat:Stat { return b.theirStat(stat); }
  / ("his " / "her ") stat:Stat { return b.statOf(b.at(range(), b.its()), stat); }
  / "your devotion to " colors:Color|1..2, "and "| { return b.devotion(colors); }
  / "your speed " { return b.speed(b.you()); }
  / "your starting life total " { return b.startingLife(); }
  / player:Whose "life total " { return b.life(player); }
  / what:(Definite / TargetObject) "'s " stat:Stat { return b.statOf(what, stat); }
  / "that " "amount of "? "excess damage " { return b.excessDamage(); }
  / "that damage " { return b.eventSize(); }
  / !A @Count

Rounded = ", "? "rounded " @("up" / "down") " "

Extreme = ("greatest " / "highest ") { return 'greatest'; } / ("least " / "lowest ") { return 'least'; }

PlayerGroup = "player" S { return 'players'; } / "opponent" S { return 'opponent'; }

TheAmount
  = "amount of mana spent to cast " what:Cast { return b.spent(what, null); }
  / "difference " !"between " { return b.difference(); }
  / extreme:Extreme "life total among " ("all " / "your ")? who:PlayerGroup { return b.extremeLife(extreme, who); }
  / "amount of "? "excess damage " ("dealt " ("to " Named)? "this way ")? { return b.excessDamage(); }
  / "result " { return b.dieResult(); }
  / "total "? "number of " @Countable
  / ("greatest " / "highest ") stat:Stat "among " all:Counted { return b.greatest(stat, all); }
  / "total " stat:Stat ("of " / "among ") all:(Named / Counted) { return b.statOf(all, stat); }
  / stat:Stat "of " what:(Definite / TargetObject) { return b.statOf(what, stat); }
  / "total "? "amount of "? @Measured

// What follows "the amount of" or "for each 1".
Measured
  = "life " ("lost " / "you lost ") "this way " { return b.amountThisWay('lost'); }
  / "damage dealt this way " { return b.amountThisWay('dealt'); }
  / "damage " (("it " / "~ " / "those creatures ") "dealt to that player " / "dealt " &End) { return b.damageDone(); }
  / "damage prevented this way " { return b.prevented(); }
  / "life " player:("you've " { return b.you(); } / TheyOrHolder) ("has " / "have ")? on:LifeChange "this turn "
    { return b.history(b.past(b.ofPlayer(player, [b.playerDoes([on], null)])), true); }
  / "damage " "already "? "dealt to " to:(@Holder !"'s " / Possessed) "this turn " { return b.history(b.past(b.isDealtDamage(to, null)), true); }
  / &"unspent " @OneCountable
  / "life paid as " ("it " / "~ ") "entered " { return b.paidOnEntering(); }
  / ("{e} " / "life ") "paid this way " { return b.amountThisWay('paid'); }

LifeChange = "gained " { return 'gain-life'; } / "lost " { return 'lose-life'; }

Counted = described:OtherDescription { return b.counted(described); }

// What follows "the number of" or "for each".
Countable
  = head:OneCountable tail:(("and " ("each " / "for each ")) @OneCountable)* { return tail.length === 0 ? head : b.sum(head, ...tail); }

OneCountable
  = colors:("color" S "of ")? "mana spent to cast " what:Cast { return b.spent(what, colors && 'colors'); }
  / what:("target" S !Kinds !TargetPlayers { return 'targets'; } / "mode" S "chosen " { return 'modes'; }) beyond:"beyond the first "? &End
    { return b.announced(what, beyond); }
  / color:Color "mana symbol" S "in " of:(@Possessor "mana cost " / "the mana cost" S "of " @(Definite / Counted)) { return b.symbolsIn(color, of); }
  / who:PlayerGroup &"who " fact:Those { return b.count(b.those({ is: who }, fact)); }
  / counter:Counters "removed this way " { return b.countersRemoved(counter); }
  / counter:Counters ("on " / "among ") on:(Possessed / Counted) { return b.countersOn(counter, on); }
  / quality:Variety "among " all:Counted { return b.variety(quality, all); }
  / "time" S "~ has mutated " { return b.mutations(); }
  / "time" S ("it " / "~ ") "was kicked " { return b.timesPaid('kicker'); }
  / "other "? kinds:Kinds yours:("you've " / "you ")? "cast before it this turn " { return b.storm(b.description(kinds[0], kinds[1], []), yours); }
  / "unspent " color:Color? "mana you have " { return b.unspent(color); }
  / ManaFrom
  / "time you've cast " ("your " / "a ") "commander from the command zone this game " { return b.commanderCasts(); }
  / "creature" S "in your party " { return b.partySize(); }
  / counter:("experience" / "poison") " counter" S player:TheyOrHolder ("have " / "has ")
    { return b.countersOn(counter, player); }
  / "of " of:(&("its " / "that ") @Possessor) "colors " { return b.variety('colors', of); }
  / "of " what:(&("those " / "the ") @Named) &End { return b.count(what); }
  / zone:OwnedZone "with " bound:HowMany "cards in it " { return b.count(b.those({ is: 'players' }, b.has(bound, zone))); }
  / "differently named " all:Counted { return b.variety('names', all); }
  / "time its " keyword:$Word "cost was paid " { return b.timesPaid(keyword.trim()); }
  / "card" S participle:Participle "this way " { return b.amountThisWay(participle); }
  / "opponent" S "you have "? !("who " / "that " / "'s ") { return b.count({ is: 'opponent' }); }
  / event:PastObjects "this turn " { return b.history(b.past(event)); }
  / all:Counted beyond:"beyond the first "? { return beyond ? b.beyondFirst(all) : b.count(all); }

PastObjects
  = described:OtherDescription event:("that " @PastEvent / PutInto) { return b.ofObject(b.anyOne(described), [event]); }
  / described:OtherDescription player:("you've " { return b.you(); } / @Holder ("has " / "have ")) verb:PastVerb
    { return b.ofPlayer(b.single(player), [b.playerDoes([verb], b.anyOne(described))]); }

Variety
  = "card type" S { return 'card-types'; }
  / "color" S { return 'colors'; }
  / "basic land type" S { return 'basic-land-types'; }
  / "different "? "mana value" S { return 'mana-values'; }
  / ("kind" / "type") S "of counters " { return 'counters'; }
  / "different power" S { return 'powers'; }

ForEach = "for each " @(("1 " / "one ") @Measured / Countable)
EqualTo = "equal to " @Amount

// "3 or less", "greater than its power".
Bound
  = compare:Than "or equal to " amount:Amount { return [`${compare}=`, amount]; }
  / compare:Than amount:Amount { return [compare, amount]; }
  / amount:EqualTo { return ['=', amount]; }
  / Exactly
  / !A count:Count compare:OrSo? { return [compare ?? '=', count]; }

Than = ("less " / "fewer ") "than " { return '<'; } / ("greater " / "more ") "than " { return '>'; }

Exactly = "exactly " count:Number { return ['=', count]; }

OrSo = "or " @(("less " / "fewer " / "lower ") { return '<='; } / ("more " / "greater " / "higher ") { return '>='; })

// How many there must be, in a condition.
HowMany
  = (A / "any ") { return ['>=', 1]; }
  / "no " { return ['=', 0]; }
  / "at least " count:Number { return ['>=', count]; }
  / Exactly
  / compare:Than count:Number { return [compare, count]; }
  / count:Number compare:OrSo { return [compare, count]; }

ManaFrom = "mana from " A sources:Description ("that "? "was ")? "spent to cast " what:Cast { return b.spentFrom(what, sources); }
