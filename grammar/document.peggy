// One line of a .fizzle file, without its indent or comment and with single spaces. document/line.ts calls it.
// Card bodies are not parsed here: they are printed text (document/card.ts).
// A rule's display name is a `Slot` (document/expected.ts), from which messages and completions are made.
//
// @start Header
// @start ScenarioLine
// @start FaceHeader

{{
import * as b from '../build';
import * as words from '../vocabulary';
}}

{
  const at = () => options.spanOf(range());
}

Magic = &{ return options.game === 'magic'; }
Yugioh = &{ return options.game === 'yugioh'; }

// Lines that open a block

Header = GameLine / RuleLine / UseLine / "card"i _? @FaceHeader / KeywordLine / DefineLine / ScenarioHeader

GameLine = "game"i Gap name:GameName profile:(_ @Rest)? { return b.gameLine(name, profile, at()); }
GameName "game" = name:$("magic: the gathering"i / "magic the gathering"i / [^ ]+) &{ return words.gameOf(name); } { return words.gameOf(name); }
RuleLine = "rule"i _ name:RuleName Gap on:OnOff { return b.ruleLine(name, on, options.game, at()); }
RuleName "rule" = text:$[a-z0-9-]i+ { return b.located(text, at()); }
OnOff = "on"i { return true; } / "off"i { return false; }
UseLine = "use"i _? @Path
Path "path" = ('"' [^"]+ '"' / "'" [^']+ "'") { return b.useLine(options.typed(range()), at()); }
FaceHeader = name:NameInBrackets cost:(Magic _? @Cost)? { return b.cardHeader(name, cost); }
Cost "cost" = Rest
KeywordLine = "keyword"i _ name:Title { return b.keywordHeader(name); }
DefineLine = "define"i _ kind:Defined _ name:Title { return b.keywordHeader(name, kind); }
Defined = ("keyword"i / "action"i / "token"i / "subtype"i / "counter"i / "status"i / "summon"i) { return text().toLowerCase(); }
ScenarioHeader = "scenario"i title:(Gap @Title)? { return b.scenarioHeader(title, at()); }
Title "title" = Rest
Rest = .+ { return b.located(options.typed(range()), at()); }

// Lines of a scenario

ScenarioLine = @(Move / Expect / Answer / Setup / GameLine / RuleLine) FullStop?

Setup
  = "start"i Gap player:Player Possessive? _ step:Step turn:(Comma "turn"i _ @Number)? { return b.start(player, step, turn, at()); }
  / Magic "mana"i Gap tracked:("tracked"i { return true; } / "free"i { return false; }) { return b.mana(tracked, at()); }
  / Magic "players"i Gap count:Number { return b.players(count, at()); }
  / "continue"i Gap title:Title { return b.continues(title); }
  / "assume"i _ card:(@PlainCard _ "has no other effect"i / "unread text has no effect"i { return null; }) { return b.assume(card, at()); }
  / player:Player Possessive? _ Life Gap life:Total { return b.life(player, life, at()); }
  / player:Player Possessive? _ zone:Zone Gap entries:(Nothing / Entry|1.., Comma|) { return b.zone(player, zone, entries, at()); }

Life = "life points"i / "life"i / "LP"i
Entry = count:Count? card:PlainCard marks:(_? "(" _? @Mark|1.., Comma| _? ")")* { return b.entry(count, card, marks); }

Mark
  = "as"i _ label:(NameInBrackets / Label) { return b.label(label); }
  / Magic "tapped"i { return { tapped: true }; }
  / Magic "untapped"i { return {}; }
  / Magic "commander"i { return { commander: true }; }
  / Magic ("summoning sick"i / "summoning-sick"i) { return { summoningSick: true }; }
  / ("set"i / "face-down"i) { return { set: true }; }
  / Yugioh In? position:Position { return { defense: position === 'defense' }; }
  / Yugioh In? The? fieldZone:FieldZone { return { fieldZone }; }
  / Yugioh In? The? "pendulum zone"i { return { pendulumZone: true }; }
  / "attached to"i _ to:(Card / PlayerRef) { return { attachedTo: to }; }
  / Magic damage:Number _ "damage"i { return { damage }; }
  / counters:Counters { return b.counterMark(counters); }

Label "label" = [^,()[\]]+ { return b.located(options.typed(range()), at()); }
Counters = count:Number _ kind:CounterKind { return b.counters(count, kind); }
CounterKind "counter" = @$(!" counter"i [^,()])+ " counter"i "s"i? / Magic @$"loyalty"i
FieldZone
  = "zone"i _ zone:Number { return b.fieldZone(zone, at()); }
  / "left extra zone"i { return 'left extra'; }
  / "right extra zone"i { return 'right extra'; }
Position = ("defense"i / "defence"i) PositionWord? { return 'defense'; } / "attack"i PositionWord? { return 'attack'; }

Move
  = "resolve"i all:(_ "all"i)? { return b.resolve(all, at()); }
  / "go to"i _ The? step:Step { return b.goTo(step, at()); }
  / "next turn"i { return b.nextTurn(at()); }
  / player:Player _ action:Action { return b.move(player, action, at()); }

Action
  = verb:UseVerb _? card:Card clauses:Clause* { return b.use(verb, card, clauses); }
  / Magic verb:Taps _? times:Count? card:Card before:Clause* _ "for mana"i after:Clause*
    { return b.severalTimes(times, b.use(verb, card, [...before, ...after])); }
  / Yugioh verb:SummonVerb _? cards:CardList clauses:Clause* { return b.summon(verb, cards, clauses); }
  / Yugioh verb:Changes _? card:Card _ "to"i _ position:Position { return b.change(verb, card, position); }
  / verb:Attacks target:(_? @Card / _ @PlayerRef / Yugioh _ "directly"i { return null; })? _ "with"i _? attackers:Attackers clauses:Clause*
    { return b.attack(verb, target, attackers, clauses); }
  / Magic verb:Blocks _? attacker:Card _ "with"i _? blockers:CardList { return b.block(verb, attacker, blockers); }
  / Yugioh "cancels the attack"i { return b.bare('cancel-attack', at()); }
  / "passes"i Priority? { return b.bare('pass', at()); }

UseVerb
  = Magic "casts"i { return b.verb('cast', at()); }
  / Magic "plays"i { return b.verb('play', at()); }
  / "activates"i { return b.verb('activate', at()); }
  / ("responds with"i / "chains"i) { return b.verb('respond', at()); }
  / Yugioh "sets"i { return b.verb('set', at()); }

SummonVerb = method:(
    "normal summons"i / "special summons"i / "tribute summons"i / "flip summons"i
  / "synchro summons"i / "xyz summons"i / "link summons"i / "pendulum summons"i
) { return b.summonVerb(method, at()); }

Taps = "taps"i { return b.verb('tap-for-mana', at()); }
Changes = "changes"i { return at(); }
Attacks = "attacks"i { return at(); }
Blocks = "blocks"i { return at(); }
Attackers = Magic @CardList / Yugioh card:Card { return [card]; }

Clause = Comma @(
    "targeting"i _? targeting:RefList { return { targeting }; }
  / ("paying"i / "discarding"i / "using"i / Magic "sacrificing"i / Yugioh ("tributing"i / "banishing"i) / PayingSynonym) _? paying:CardList
    { return { paying }; }
  / "choosing"i _? choosing:ItemList { return { choosing }; }
  / effect:Effect { return { effect }; }
  / modes:Modes { return { modes }; }
  / With? "x"i (_? "=" _? / _) x:Number { return { x }; }
  / Magic "kicked"i { return { kicked: 1 }; }
  / Magic "with"i _ name:KeywordName { return b.withKeyword(name); }
  / Yugioh "in"i _ position:Position { return { position }; }
  / Yugioh "in"i _ The? fieldZone:FieldZone { return { fieldZone }; }
)

PayingSynonym "silent"
  = "sacrificing"i / "tributing"i / "banishing"i / "exiling"i / "detaching"i / "tapping"i / "revealing"i / "sending"i / "returning"i
ClauseWord "silent"
  = ("targeting"i / "paying"i / "discarding"i / "using"i / PayingSynonym / "choosing"i / "effect "i [0-9]+ / "ability "i [0-9]+ / "mode"i "s"i?
  / "x "i [0-9]+ / "kicked"i / "with"i / "in"i / "for"i / "and"i) !Letter
KeywordName "keyword" = $(!ClauseWord Letter+)|1.., " "|
Effect = ("effect"i / "ability"i) _ @Number
Modes = ("mode"i / PluralModes) _ @Mode|1.., Comma|
Mode = number:Number !"x"i { return b.mode(number, at()); }

Answer
  = "coin"i Gap items:Side|1.., Comma| { return b.answer('coin', null, null, items, at()); }
  / "die"i Gap items:Roll|1.., Comma| { return b.answer('die', null, null, items, at()); }
  / player:Player Possessive? _ "top"i Gap items:CardList { return b.answer('top', player, null, items, at()); }
  / player:Player _ "targets"i _? items:RefList _ "with"i _? source:LooseCard { return b.answer('targets', player, source, items, at()); }
  / player:Player _ "chooses"i _? items:ItemList _ "for"i _? source:(LooseCard / Magic "the legend rule"i { return null; })
    { return b.answer(source ? 'chooses' : 'legend', player, source, items, at()); }
  / player:Player _ "declines"i _? source:LooseCard { return b.answer('declines', player, source, [], at()); }
  / player:Player _ "orders"i _? items:LooseCardList { return b.answer('orders', player, null, items, at()); }
  / Magic player:Player _ "assigns"i _? source:Card Gap items:Share|1.., Comma| { return b.answer('assigns', player, source, items, at()); }
  / player:Player _ "discards"i _? items:CardList { return b.answer('discards', player, null, items, at()); }

Side = ("heads"i / "tails"i) { return b.word(text(), at()); }
Roll = Number { return b.word(text(), at()); }
Share = amount:Number _ "to"i _? to:(Card / PlayerRef) { return { ...to, amount }; }

Expect = "expect"i _ flags:(@$("now"i / "not"i) _)|..2| what:(Trial / Claim) { return b.expect(flags, what, at()); }

Trial
  = "legal"i Gap line:(Answer / Move) { return b.trial(true, null, line); }
  / "illegal"i code:(_ @Code)? Gap line:(Answer / Move) { return b.trial(false, code, line); }

Code "code" = code:$[a-z-]i+ &{ return words.refusalCodeOf(code); } { return words.refusalCodeOf(code); }

Claim
  = ("stack"i / "chain"i) cards:(_ Is? "empty"i { return []; } / Gap @(Nothing / LooseCardList)) { return { about: 'stack', cards }; }
  / "priority"i Gap player:Player { return { about: 'priority', player }; }
  / "step"i Gap step:Step { return { about: 'step', step }; }
  / count:Count card:Card _ claim:(Place / Quality) { return { ...claim, card, copies: count }; }
  / card:LooseCard _ claim:CardClaim { return { ...claim, card }; }
  / player:Player Possessive? _ claim:PlayerClaim { return { ...claim, player }; }

CardClaim
  = outcome:$(
      Yugioh "resolves without effect"i / "resolves"i / "partly resolves"i / Magic ("fizzles"i / "is countered"i) / Yugioh "is negated"i
    / "does not resolve"i / Yugioh "misses timing"i / "triggers"i / "does not trigger"i
  ) { return b.outcome(outcome); }
  / Yugioh MissesTheTiming { return b.outcome('misses timing'); }
  / Place
  / Quality

Quality
  = "is"i _ power:Total _? "/" _? toughness:Total { return { about: 'size', power, toughness }; }
  / ("is"i _)? state:State { return { about: 'state', state }; }
  / "is attached to"i _ to:(Card / PlayerRef) { return { about: 'attachment', to }; }
  / Yugioh "points to"i _ to:Card { return { about: 'arrow', to }; }
  / "is"i _ type:(("an"i / "a"i) _ @TypeName / Color) { return { about: 'type', type }; }
  / "has"i _ @Having

TypeName "type" = [a-z]i [^.]* { return text().toLowerCase(); }
Color = color:$(
    Magic ("white"i / "blue"i / "black"i / "red"i / "green"i / "colorless"i / "legendary"i)
  / Yugioh ("LIGHT"i / "DARK"i / "EARTH"i / "WATER"i / "FIRE"i / "WIND"i / "DIVINE"i)
) { return color.toLowerCase(); }

Place = Is? ("in"i / "on"i) _ The? player:(@Player Possessive? _)? zone:(Zone / StackZone) { return b.place(player, zone); }
State = Magic state:("tapped"i / "untapped"i / "transformed"i / "phased out"i) { return state.toLowerCase(); } / Facing / Yugioh "in"i _ @Position
Facing = ("face-up"i / FaceUp) { return 'face-up'; } / ("face-down"i / FaceDown) { return 'face-down'; }

Having
  = Yugioh power:Total _ "ATK"i { return { about: 'size', power }; }
  / Yugioh toughness:Total _ "DEF"i { return { about: 'size', toughness }; }
  / Yugioh ("Level"i / "Rank"i) _ level:Number { return { about: 'size', level }; }
  / Magic damage:Number _ "damage"i { return { about: 'damage', damage }; }
  / Yugioh count:Number _ ("materials"i / "material"i) { return { about: 'materials', count }; }
  / counters:Counters { return { about: 'counters', ...counters }; }
  / keyword:HeldKeyword { return { about: 'keyword', keyword }; }

HeldKeyword "keyword" = [a-z]i [^.]* { return text().toLowerCase(); }

PlayerClaim
  = result:("wins"i / "loses"i) { return { about: 'result', result: result.toLowerCase() }; }
  / "has"i _ counters:Counters { return { about: 'player-counters', ...counters }; }
  / of:(Life { return 'life'; } / Magic "mana"i { return 'mana'; } / Zone) Gap total:Total { return { about: 'total', of, total }; }

// Names and lists

CardList = items:(Count? Card)|1.., Comma| { return b.repeated(items, at()); }
LooseCardList = items:(Count? LooseCard)|1.., Comma| { return b.repeated(items, at()); }
RefList = Nothing / items:(Count? Target)|1.., Comma| { return b.repeated(items, at()); }
ItemList = Nothing / items:(Count? (Target / Modes / Quoted / Word))|1.., ListComma| { return b.repeated(items, at()); }
Nothing = ("nothing"i / NothingSynonym) !Letter { return []; }
Target = ref:(Card / PlayerRef) amount:(_? "(" @Number ")")? { return b.divided(ref, amount); }

// Among an action's clauses only "[X]'s effect 2" narrows X: a bare "effect 2" there is about the card that acts.
Card = player:Owner? name:NameInBrackets effect:(Possessive _ @Effect)? { return b.card(player, name, effect, at()); }
LooseCard = player:Owner? name:NameInBrackets effect:(Possessive? _ @Effect)? { return b.card(player, name, effect, at()); }
PlainCard = name:NameInBrackets { return b.card(null, name, null, at()); }
Owner "silent" = @Player Possessive _?

NameInBrackets "card" = "[[" @Name "]]" / "[" @Name "]"
Name = ([^[\]] / "[" [^[\]]* "]")+ { return b.name(options.typed(range()), at()); }

Player "player" = PlayerWord? player:$([ab]i / Magic [c-f]i) !Letter { return player.toUpperCase(); }
PlayerRef = player:Player { return b.player(player, at()); }
Quoted "answer" = '"' word:$[^"]+ '"' { return b.word(word, at()); }
Word "answer" = !ClauseWord [^ ,."[\]()]+ { return b.word(text(), at()); }
Zone "zone" = name:$("extra deck"i / "command zone"i / [a-z]i+) &{ return words.zoneOf(name, options.game); } { return words.zoneOf(name, options.game); }
Step "step" = name:$[^,.]+ &{ return words.stepOf(name, options.game); } { return words.stepOf(name, options.game); }
Count "silent" = count:Number _? [x×]i _? { return b.count(count, at()); }
Number "number" = [0-9]+ { return b.number(text(), at()); }
Total "number" = "-"? [0-9]+ ("," [0-9]|3|)* { return b.number(text(), at()); }

// Spacing, and words that may be left out. None of these is ever offered.

_ "silent" = " "
Gap "gap" = " "? ":" " "? / " "
Comma "silent" = ListComma / " "
ListComma "silent" = " "? "," " "? "and "i? / " and "i
Letter "silent" = [a-z-]i
FullStop "silent" = "."
Possessive "silent" = "'s"i
The "silent" = "the "i
Is "silent" = "is "i
In "silent" = "in "i
With "silent" = "with "i
PlayerWord "silent" = "player "i
PositionWord "silent" = " position"i
Priority "silent" = " priority"i
PluralModes "silent" = "modes"i
NothingSynonym "silent" = "none"i / "empty"i
MissesTheTiming "silent" = "misses the timing"i
FaceUp "silent" = "face up"i
FaceDown "silent" = "face down"i / "set"i
StackZone "silent" = Magic "stack"i { return 'stack'; }
