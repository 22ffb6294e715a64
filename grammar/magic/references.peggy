// Who and what a sentence is about.

Object = what:(Definite / Indefinite) { return b.at(range(), what); }

// Several things after one verb. A noun with a verb of its own starts the next clause instead.
Objects = head:Object tail:(And @Object !FiniteVerb)* { return tail.length === 0 ? head : b.both([head, ...tail]); }

Definite
  = "~ from your graveyard " { return b.selfFrom('graveyard'); }
  / "~ from your hand " { return b.selfFrom('hand'); }
  / ("~ " / "this " &(ThirdPerson / "dies " / "leaves " / "has " / "can't ")) { return b.self(); }
  / "it " { return b.it(); }
  / ("him " / "her ") { return b.person(); }
  / "them " { return b.them(); }
  / Named

Named
  = "your ring-bearer " { return b.ringBearer(); }
  / "the " ("copy " / "copies ") { return b.theCopy(); }
  / ("enchanted " / "equipped " / "fortified ") noun:Noun &{ return !noun.plural; } { return b.host(noun.word); }
  / "that spell or ability " { return b.that({ word: 'spell' }, false); }
  / "that " noun:Noun ("or " Noun !Noun)? "card "? possessive:(&"'s " { return true; })? { return b.that(noun, false, possessive); }
  / "those " noun:Noun { return b.that(noun, true); }
  / ("the " / "all " &(Participle Noun Unused)) participle:Participle nouns:Noun+ Unused? { return b.theOne(participle, nouns.at(-1)); }
  / "the " noun:Noun participle:Participle "this way " { return b.theOne(participle, noun); }
  / "the token" plural:S { return b.that({ word: 'token' }, plural === 's '); }
  / "the creature " ("it " / "~ ") "haunts " { return b.haunted(); }
  / "the blocking creature " { return b.theBlocker(); }
  / "the other creature " { return b.otherParty(); }
  / "the " noun:Noun !Qualifier !Noun { return b.that(noun, noun.plural === true); }
  / "@ " { return b.doer(); }
  / "^ " { return b.giver(); }

// Something that is asked about, or that has things on it, rather than acted on.
Possessed = "~ " { return b.self(); } / ("it " / "him " / "her ") { return b.at(range(), b.its()); } / Definite

Indefinite
  = count:Count "card" S "from the top of " !OnePlayer owner:Whose "library " { return b.topCards(count, owner); }
  / "a number of "? "cards " parts:("from the top of " @Whose "library " @EqualTo / amount:EqualTo "from the top of " owner:Whose "library " { return [owner, amount]; })
    { return b.topCards(parts[1], parts[0]); }
  / ("one pile " / "the pile of " ("your " / "their ") "choice " / "all " Noun "in the pile of " ("your " / "their ") "choice ") { return b.pickedPile(); }
  / ("that pile " / "the chosen pile ") { return b.thatPile(); }
  / TargetObject
  / "each of " what:(TargetObject / "them " { return b.them(); } / Named) { return b.eachOf(what); }
  / "the top " count:Count? "card" S "of " !OnePlayer owner:Whose ("library " / "libraries ") { return b.topCards(count ?? 1, owner); }
  / ("the rest " ("of the cards " / "of those cards " / "of the revealed cards ")? / "all other cards revealed this way "
      / "the other cards ") { return b.theRest(); }
  / "the other " "pile "? !Noun { return b.theRest(); }
  / "each " described:OtherDescription { return b.every(described, true); }
  / "all cards from " !OnePlayer owner:Whose first:OwnedZone "and " second:OwnedZone { return b.wholeZone(owner, first, second); }
  / "all abilities " &(". " / Controller) tests:Controller|0..1| { return b.allOnStack(tests); }
  / "all " "the "? described:OtherDescription { return b.every(described); }
  / first:(&(A / "another ") @OneKind) "or " second:OneKind !FiniteVerb !Qualifier &{ return first.another || second.another; }
    { return b.some(b.exactly(1), b.eitherKind(first.described, second.described), null); }
  / A first:Description "and/or " A second:Description { return b.oneOfEach(first, second); }
  / "a number of " described:Description amount:EqualTo { return b.some(b.exactly(amount), described, null); }
  / "the cards " ("from " / "in ") owner:(&("your " / "their ") @Whose) zone:OwnedZone { return b.wholeZone(owner, zone); }
  / "half the " described:Description OfChoice? round:Rounded { return b.some(b.exactly(b.half(b.count(b.counted(described)), round)), described, null); }
  / "another " described:Description { return b.some(b.exactly(1), b.other(described), null); }
  / "any number of the copies " { return b.someOfThese(b.theCopy()); }
  / quantity:Quantity "of " participle:Pool random:AtRandom? { return b.someOfThem(quantity, random, participle); }
  / quantity:Quantity described:Sought joint:Joint later:Qualifier*
    { return b.some(b.jointly(quantity, joint[0]), b.placed(described, [...joint[1], ...later]), null); }
  / quantity:("one or more " { return b.oneUpTo(null); } / Quantity) described:Sought random:AtRandom? later:Qualifier* OfChoice?
    { return b.some(quantity, b.placed(described, later), random); }
  / described:OtherDescription { return b.every(described); }
  / !OnePlayer owner:Whose zone:OwnedZone { return b.wholeZone(owner, zone); }
  / "your " described:OtherDescription { return b.yours(described); }
  / "all " theirs:"opponents 's "? "graveyards " { return b.wholeZone(theirs && { is: 'opponent', one: true }, 'graveyard'); }

// What several picks have to be together, and the place that it names, if any.
Joint
  = "with total " stat:Stat bound:Bound { return [b.totalling(stat, bound), []]; }
  / ("with " / "that " "each "? "have ") "different names " { return [b.joint('different-names'), []]; }
  / "that share a creature type " !"with " { return [b.joint('shared-creature-type'), []]; }
  / ("from " / "in ") "a single graveyard " { return [b.joint('same-owner'), [b.place(['graveyard'], null)]]; }

// "A creature card or an artifact card".
Sought
  = first:Description "or " A second:Description !FiniteVerb { return b.eitherCard([first, second]); }
  / OtherDescription

// "Another creature or an artifact".
OneKind = another:("another " { return true; } / A { return false; }) kinds:Kinds
  { const described = b.description(kinds[0], kinds[1], []); return { another, described: another ? b.other(described) : described }; }

// Cards to pick from. The result says what was done to them, if the wording does.
Pool = ("them " / "those cards ") { return null; } / "the " @Participle "cards " / "the "? "cards " @Participle "this way "
AtRandom = "chosen "? "at random "
OfChoice = "of their choice "

Quantity
  = "up to " count:Count { return b.upTo(count); }
  / "any number " ("of " !("them " / "those "))? { return b.anyNumber(); }
  / count:Count { return b.exactly(count); }

TargetObject = what:TargetPhrase by:("of " @("an opponent 's " / "their ") "choice ")? { return b.at(range(), by ? b.pickedByOther(what, by === 'their ') : what); }

TargetPhrase
  = "any target " { return b.target(null, b.damageable(), 'any'); }
  / ("any other target " / "another target " !TargetKind) { return b.target(null, b.other(b.damageable()), 'any', true); }
  / quantity:TargetQuantity "target " described:Description joint:Joint later:Qualifier*
    { return b.target(b.jointly(quantity, joint[0], true), b.placed(described, [...joint[1], ...later])); }
  / quantity:TargetQuantity? other:("another " / "other ")? "target " what:TargetKind
    { return b.target(quantity, other ? b.other(what[0]) : what[0], what[1], other); }
  / "a third target " described:Description? { return b.thirdTarget(described); }
  / "a second target " described:Description { return b.target(null, b.other(described)); }
  / quantity:TargetQuantity "targets " { return b.target(quantity, b.damageable(), 'any'); }

TargetQuantity
  = "one or two " { return b.oneUpTo(2); }
  / "one , two , or three " { return b.oneUpTo(3); }
  / "one or more " { return b.oneUpTo(null); }
  / !A @Quantity

// The objects, and the players, that may be targeted.
TargetKind
  = players:TargetPlayers "or " described:Description { return [described, players]; }
  / "activated ability , triggered ability , or " spell:Description { return [b.abilityOr(spell)]; }
  / described:Abilities { return [described]; }
  / described:Description players:(("or " / "and/or ") @TargetPlayers)? { return [described, players ?? undefined]; }

TargetPlayers = "player" S { return 'any'; } / "opponent" S { return 'opponent'; }

Abilities = kinds:AbilityKinds qualifiers:(Qualifier / "from " A source:Description { return b.fromSource(source); })* { return b.abilities(kinds, qualifiers); }

AbilityKinds
  = ("spell or ability " / "spell , activated ability , or triggered ability ") { return ['spell', 'activated', 'triggered']; }
  / "activated or triggered ability " { return ['activated', 'triggered']; }
  / "activated ability " { return ['activated']; }
  / "triggered ability " { return ['triggered']; }

Player = who:(Holder / Everyone) { return b.at(range(), who); }

Everyone = ("each player " / "a player " / "any player " / "all players " / "players ") { return b.player('players'); }

// In a trigger this is either player, but in an instruction it is one who has not been picked.
OnePlayer = "a player "

// One player, or the opponents: someone who can be said to control something.
Holder
  = ("you " / "your team ") { return b.you(); }
  / ("that player or that " Noun "'s controller " / "that " Noun "'s controller or that player ")
    { return b.playerOf(b.thatRecipient(), 'controller'); }
  / "target " players:TargetPlayers "who " ("had " / "has ") fact:Lead ("did " / "do ")? "as you activate" ("d " / " ") "this ability "
    { return b.at(range(), b.targetWho(players, fact)); }
  / quantity:TargetQuantity? "target " players:TargetPlayers !("or " Noun) { return b.at(range(), b.target(quantity, null, players)); }
  / ("each opponent " / "each of your opponents " / "your opponents " / "opponents ") { return b.player('opponent'); }
  / "any opponent " { return b.anyOpponent(); }
  / ("an opponent " / "one of your opponents " / "your opponent ") { return b.anOpponent(); }
  / "each other opponent " { return b.otherOpponents(); }
  / ("the " / "that ")? "attacking player " { return b.attackingPlayer(); }
  / "each other player " { return b.otherPlayer(false); }
  / "another player " { return b.otherPlayer(true); }
  / ("that player " / "that opponent " / "the player ") { return b.thatPlayer(); }
  / "the "? "defending player " { return b.player('defending'); }
  / "the chosen " ("player " / "opponent ") { return b.chosenPlayer(); }
  / "the active player " { return b.player('active'); }
  / "enchanted " ("player " / "opponent ") { return b.host('player'); }
  / ("that source 's " / "the source 's ") "controller " { return b.sourceController(); }
  / "its " role:Role { return b.itsPlayer(role); }
  / "the " role:Role "of " what:(TargetObject / Named) { return b.playerOf(what, role); }
  / what:("~ " { return b.self(); } / Named) "'s " role:Role { return b.playerOf(what, role); }

TheyOrHolder = "they " { return b.their(); } / Holder

// "Each opponent who controls a creature", "each player who doesn't".
Those
  = "who " fact:WhoFact { return fact; }
  / "other than " other:Holder { return b.otherThan(other); }

WhoFact
  = ("does " / "do " / "did " / "searched their library this way ") { return b.whoDid(); }
  / ("doesn't " / "don't " / "didn't " / "can't ") !("control " / "have " / DoneThisTurn) { return b.untrue(b.whoDid()); }
  / participle:Participle A described:Description "this way " { return b.whoDidTo(participle, described); }
  / !Participle @PlayerFact

Role = "controller " { return 'controller'; } / "owner " { return 'owner'; }

Whose
  = ("your " / "each of your ") !("opponents " / "opponent ") { return b.you(); }
  / "their " { return b.their(); }
  / @Player "'s "

// Whatever can be dealt damage.
Recipient
  = ("that permanent or player " / "that creature or player " / "that player or planeswalker ") { return b.thatRecipient(); }
  / Them
  / "the player or planeswalker " ("it " / "that creature ") ("'s " / "is ") "attacking " { return b.attacked(); }
  / ("itself " / "himself " / "herself ") { return b.subject(); }
  / @Player !"'s "
  / what:TargetObject "'s " role:Role { return b.playerOf(what, role); }
  / Object

Recipients = !OnePlayer head:Recipient tail:(And !OnePlayer @Recipient !FiniteVerb)* { return b.both([head, ...tail]); }

// Where a player would do as well as some objects.
Them = "them " { return b.themOrPlayer(); }
