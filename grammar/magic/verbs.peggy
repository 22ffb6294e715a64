// What a player is told to do. The subject, if there is one, has been read already.

Verb
  = OwnAction
  / "draw" S "up to " most:Count "card" S { return b.drawUpTo(most); }
  / "mill" S "half " ("your " / "their ") "library " round:Rounded { return b.byAmount('mill', b.half(b.librarySize(), round)); }
  / verb:("manifest" / "cloak") S !"dread " what:Object { return b.manifest(what, verb === 'cloak'); }
  / verb:("exert" / "unattach") S what:Object { return b.restate(verb, what); }
  / "flip " !A what:Definite { return b.restate('flip', what); }
  / "turn " what:Object "face " side:("up" / "down") " " { return b.restate(`turn-face-${side}`, what); }
  / "suspect " what:Object { return b.suspect(what); }
  / "airbend " what:Objects { return b.airbend(what); }
  / "behold " A described:Description exiled:"and exile it "? !"and exile " { return b.behold(described, exiled); }
  / "copy ~ in each of your upkeeps " { return b.epic(); }
  / "send a copy of ~ against each opponent " { return b.encore(b.self()); }
  / "encode ~ on a creature you control " { return b.encode(); }
  / "exile " what:Definite "haunting " whom:TargetObject { return b.haunt(what, whom); }
  / "pair " first:Object "with " second:Object { return b.paired('pair', first, second); }
  / "clash with an opponent " { return b.clash(); }
  / "separate" S what:Object "into two piles " { return b.separate(what); }
  / "choose" S ("one of those piles " / "a pile ") { return b.pickPile(); }
  / "exchange " who:Whose "life total with " what:Definite "'s " stat:Stat { return b.exchangeStat(who, what, stat); }
  / "exchange life totals with " other:Holder { return b.exchangeLife(other); }
  / "get" S which:Marker { return b.getsBadge(which); }
  / "draw" S count:Cards { return b.byAmount('draw', ...count); }
  / "lose" S "all unspent mana " { return b.simply('lose-mana'); }
  / "gain" S count:Life { return b.byAmount('gain-life', ...count); }
  / "lose" S count:Life { return b.byAmount('lose-life', ...count); }
  / "destroy" S what:Objects { return b.destroy(what); }
  / "bury " what:Objects { return b.bury(what); }
  / "deal " damage:Damage { return b.dealt(damage); }
  / "sacrifice" S what:Objects each:ForEach? { return b.sacrifice(b.timesOver(what, each)); }
  / "tap or untap " what:Object { return b.tapOrUntap(what); }
  / verb:("tap" / "untap" / "regenerate" / "transform") S what:Objects { return b.onPermanent(verb, what); }
  / "counter " what:Objects { return b.counterSpell(what); }
  / "add" S ": "? @AddedMana "to your mana pool "?
  / "create" S @Tokens
  / TurnVerb
  / "put" S count:Count made:TokenKind "onto the battlefield " arrival:Tapped? each:ForEach?
    { return b.create(count, arrival, made, null, each); }
  / CounterVerb
  / ZoneVerb
  / "mill" S count:(Cards / count:Number { return [count]; }) { return b.byAmount('mill', ...count); }
  / verb:Peering count:Count
    { return b.byAmount(verb, count); }
  / "pay" S "any amount of " kind:("{e} " / "life ") { return b.payAnyAmount(kind === 'life ' ? 'life' : 'energy'); }
  / "pay" S costs:Payment { return b.pay(costs); }
  / "attach " what:Object "to " to:Object { return b.attach(what, to); }
  / ("copy " / "copies ") what:Object "for each other " among:TargetKind "that "? ("the " / "that ")? "spell " "or ability "? "could target . "
    "each copy targets a different one of those " Noun ("and players ")? { return b.spreadCopies(what, ...among); }
  / ("copy " / "copies ") what:Object count:(!"once " @Times / &"x " @Count "times " / ForEach)? except:Except? anew:(", "? "and " "you "? "may " NewTargets)?
    { return anew ? [b.copySpell(what, count, except), b.newTargets()] : b.copySpell(what, count, except); }
  / "exchange control of two target " described:Description { return b.exchangeTwo(described); }
  / "exchange control of " first:Object "and " second:Object { return b.paired('exchange-control', first, second); }
  / "remove " what:Object "from combat " { return b.onPermanent('remove-from-combat', what); }
  / "choose" S quality:("a color " { return 'color'; } / TypeKind) { return b.nameQuality(quality); }
  / "choose" S (A / "any ") kind:Description "name " { return b.nameCard(kind); }
  / title:("become" S @"the monarch " / "take" S @"the initiative ") { return b.simply(title === 'the monarch ' ? 'become-monarch' : 'take-initiative'); }
  / "venture" S "into " into:("the dungeon " { return null; } / Stranger { return range(); }) { return b.venture(into); }
  / "exploit a creature " { return b.exploit(); }
  / "choose " who:(&("an opponent " / "target ") @Holder / OnePlayer { return { is: 'players' }; }) { return b.choosePlayer(who); }
  / "detain " what:Objects { return b.detain(what); }
  / "goad " what:Objects { return b.apply(what, [b.rule('goaded')], b.until('your-next-turn')); }
  / "choose" S what:Objects each:ForEach? { return b.choose(each ? b.timesOver(what, each) : what); }
  / ("get" / "gain") S "an emblem with " abilities:Granted { return b.emblem(abilities); }
  / verb:("win" / "lose") S "the game " { return b.simply(verb); }
  / "take" S "an extra turn after this one " { return b.simply('extra-turn'); }
  / "flip" S "a coin " { return b.simply('flip-coin'); }
  / "proliferate " "again "? { return b.simply('proliferate'); }
  / "repeat this process " more:(Times / @Count "more times ")? open:"any number of times "? &End { return b.repeatProcess(more, open); }
  / ("have " / "has " &"~ deal ") @Caused
  / EffectVerb
  / Action

TypeKind = "a " @("creature " { return 'creature-type'; } / "basic land " { return 'land-type'; } / "card " { return 'card-type'; }) "type "

Peering = ("scry " / "scries ") { return 'scry'; } / "surveil" S { return 'surveil'; }

// A set's own action comes before an official word of the same name.
OwnAction = &AwaitedAction @Action
Action
  = use:ActionUse count:(&"x " @Count "times " / "once "? @ForEach) { return b.repeatedly(b.keywordAction(use), count); }
  / use:ActionUse times:(!"once " @Times)? ("again " / "an additional time ")? { return b.keywordAction(use, times); }

// A number and what it is multiplied by.
Cards
  = "that many cards " extra:Offset { return [b.sum(b.thatMuch(), extra)]; }
  / @Count "additional "? "card" S @ForEach?
  / "a number of "? "cards " amount:EqualTo { return [amount]; }

Life
  = @Count "life " @ForEach?
  / "life " amount:EqualTo { return [amount]; }
  / "half " ("your " / "their ") "life " round:Rounded { return [b.half(b.actorLife(), round)]; }

// "You may have it deal…", "have target player discard…".
Caused
  = Resizing
  / player:Player verb:Verb { return b.byPlayer(player, verb); }
  / what:Subject predicates:Predicates { return b.byObject(what, predicates); }

AddedMana
  = "an additional " @AddedMana
  / "one mana of any " like:ManaLike { return b.addMana(like, 1, null); }
  / "two mana of different colors " { return b.addMana(b.colorPairs(), 1, null); }
  / ("one mana of any type that " ("land " / "permanent ") "produced ") { return b.addProduced(); }
  / count:Count "mana of any " ("one " / &{ return count === 1; }) "color " each:ForEach?
    { return b.addMana('any', count, each, each !== null); }
  / count:Count "mana in any combination of colors " { return b.addMana('any', count, null, true); }
  / count:Count "mana in any combination of " options:Mana|2..5, (", and/or " / "and/or " / ", ")|
    { return b.addMana(options, count, null, true); }
  / lots:(@Count OfChosenColor @ForEach? / "an amount of " OfChosenColor amount:EqualTo { return [amount, null]; }) { return b.byChoice(b.addMana('chosen', ...lots)); }
  / "an amount of " mana:Mana amount:EqualTo { return b.addMana([mana], amount, null); }
  / !A count:Count mana:Mana { return b.addMana([mana], count, null); }
  / options:Mana|1..5, Or| each:ForEach? { return b.addMana(options, 1, each, each !== null && options.length > 1); }

ManaLike
  = "color in your commander 's color identity " { return b.manaLike('identity', b.yourCommanders()); }
  / what:("color" / "type") " that " A of:Counted "could produce " { return b.manaLike(`produce-${what}`, of); }
  / "color among " of:Counted { return b.manaLike('color', of); }
  / "of " of:Definite "'s colors " { return b.manaLike('color', of); }

OfChosenColor = "mana of " ("the chosen " / "that ") "color "

CounterVerb
  = "put" S "a number of " counter:CounterKind "counters on " on:Objects amount:EqualTo { return b.putCountersOn(on, amount, counter); }
  / "put" S "a number of " counter:CounterKind "counters " amount:EqualTo "on " on:Objects
    { return b.putCounters([[amount, counter]], on, null); }
  / "put " "your choice of "? kinds:CounterChoice "on " on:(Definite / TargetObject) { return b.eitherCounter(kinds, on); }
  / "put" S kinds:CounterList "on " on:Objects each:ForEach? more:(And @CounterList "on " @Objects)*
    { return [b.putCounters(kinds, on, each), ...more.map(([others, onto]) => b.putCounters(others, onto, null))]; }
  / "remove" S some:("any number of " / "one or more ") counter:Counters "from " on:Object
    { return b.removeCounters('all', counter, on, some === 'one or more ' ? 1 : 0); }
  / "remove " ("them all " / "all of them " / "those counters " / "them " &"and ") !"from " { return b.removeCounted(); }
  / "remove" S "up to " count:Count counter:Counters "from " on:Object { return b.removeCounters(count, counter, on, 0); }
  / "remove " count:Number counter:Counters "from among " described:Description { return b.removeAmong(count, counter, described); }
  / "remove" S count:("all " { return 'all'; } / Count) counter:Counters "from " on:Object each:ForEach? !{ return each && count === 'all'; }
    { return b.removeCounters(each ? b.times(count, each) : count, counter, on); }
  / "put" S like:("its " { return b.its(); } / "those " { return b.counterHolder(); } / @Definite "'s ") "counters on " on:Object
    { return b.sameCounters(like, on); }
  / "double the number of each kind of counter on " on:Object { return b.sameCounters(null, on); }
  / "move " count:(@"all" " " / @"any" " number of " / Count) counter:Counters
    "from " from:(Definite / TargetObject) "onto " onto:(Definite / TargetObject) { return b.moveCounters(count, counter, from, onto); }
  / "distribute " total:Count counter:CounterKind "counters " ("among " / "on " / "between ") among:TargetObject
    { return b.distribute(total, counter, among); }
  / "double the number of " counter:CounterKind "counters on " on:Object { return b.doubleCounters(counter, on); }
  / "get" S count:("an amount of {e} " @EqualTo / !A @Count "{e} ") { return b.getCounters(count, 'energy', null); }
  / "get" S count:Energy each:ForEach? { return b.getCounters(count, 'energy', each); }
  / "get" S count:Count counter:("poison" / "experience") " counter" S each:ForEach? { return b.getCounters(count, counter, each); }

// "A flying counter or a reach counter", "a +1/+1, first strike, or trample counter".
CounterChoice
  = earlier:(A? @(@CounterKind "counter " / @$([+-] [0-9] "/" [+-] [0-9]) " " / KeywordName))|1..5, ", " !"or "| ", "? "or " A? last:CounterKind "counter "
    { return [...earlier, last]; }

CounterList = (("an additional " &"x ")? @Count "additional "? @CounterKind "counter" S)|1..4, And|

// What an object does, other than change.
ObjectVerb
  = "phase" S "out " { return b.restate('phase-out', b.subject()); }
  / mark:(("is " / "are " / "'s ") "no longer " @Status / "become" S "un" @"prepared" " ") { return b.unmark(b.subject(), mark); }
  / "deal" S damage:Damage { return b.severally(damage); }
  / "fight" S other:Object { return b.paired('fight', b.subject(), other); }
  / ("doesn't " / "don't ") "untap during " ("its controller 's " / "their controller" S "'s ") "next untap step" S
    { return b.onPermanent('freeze', b.subject()); }
  / "doesn't untap during your next untap step " { return b.freezeOwn(b.subject()); }
  / "become" S mark:$("monstrous" / "renowned" / "level " [2-9]) " " { return b.mark(b.subject(), mark); }
  / "become" S "plotted " { return b.plotted(b.subject()); }
  / "becomes saddled until end of turn " { return b.mark(b.subject(), 'saddled', true); }
  / "become" S !("plotted " / "foretold " / "suspected ") mark:Status turn:"until end of turn "? { return b.mark(b.subject(), mark, turn !== null); }
  / Action

Damage
  = total:Count "damage divided " "as you choose "? ("among " / "between " / "to ") among:TargetObject
    { return b.dividedDamage(total, among); }
  / "damage " amount:EqualTo "to " to:Recipients { return b.damage(amount, to); }
  / "damage to " to:Recipients amount:EqualTo { return b.damageEqualTo(to, amount); }
  / parts:DamagePart|1..3, And| { return parts.length > 1 ? b.atOnce(parts) : parts; }
  / amount:Count "damage " &"instead " { return b.damage(amount, null); }

DamagePart
  = amount:Count "damage to " to:Recipients each:ForEach?
    { return each ? b.damageEqualTo(to, b.times(amount, each)) : b.damage(amount, to); }
