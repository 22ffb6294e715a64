// What a trigger waits for: "this card is destroyed by battle and sent to the GY".

Event = first:OneEvent rest:(Or @(!"each " @TriggerWord)? @OneEvent)* { return b.eitherEvent(first, rest); }

OneEvent
  = Fuel @(PlayerEvent / ActivationEvent / AttackEvent / CardEvent)

PlayerEvent
  = side:Side "would " methods:SummonVerb single:"exactly "? subject:Subject
    { return b.happensTo(subject, [b.isSummoned('would-summon', methods, [single && b.SINGLE], side)]); }
  / side:Side methods:SummonVerb least:AtLeast subject:Description "at the same time " { return b.happensTo(subject, [b.isSummoned('summoned', methods, [{ least }], side)]); }
  / side:Side methods:SummonVerb single:"exactly "? subject:Subject? NoOthers? own:"to their field "? details:SummonDetail*
    { return b.happensTo(subject ?? [b.MONSTER], [b.isSummoned('summoned', methods, [single && b.SINGLE, own && b.summonDetail('card', b.inArea(['field'], side)), ...details], side)]); }
  / side:(AnyPlayer / Side) ("activates " / "activate ") list:Activations detail:ActivationDetail?
    { return b.byAnyone(b.activated('activated', side, list, detail), side); }
  / side:(AnyPlayer / Side) ("takes " / "take ") "any "? least:AtLeast? cause:DamageKind "to your lp "? direct:("from a direct attack " "by a opponent's monster "?)?
    involving:("from " ("a battle " / "battles " / "a attack " / "attacks ") "involving " @Subject)?
    { return b.byAnyone({ ...b.damaged(side, cause, direct), ...b.field('least', least), ...b.field('involving', involving) }, side); }
  / side:Side ("adds " / "add ") "a " filter:BareDescription "from " place:Zones "to " WhoseOrTheir "hand " details:MoveDetail* ", including drawing "?
    { return b.happensTo(b.all(b.withSide(place, side), filter), [b.isMoved([b.movedTo(b.inArea(['hand'], side)), ...details.flat()])]); }
  / side:Side ("moves " / "move ") "a " filter:BareDescription "out of " place:Zones
    { return b.happensTo(b.all(place, filter), [b.isMoved([b.movedBy(b.cause(null, side))])]); }
  / side:Side ("negates " / "negate ") "the activation of " whose:(&"a opponent's " @Whose)? list:Activations by:("activated by " @Side)?
    { return b.activationNegated(whose ?? by, list, side); }
  / "the activation of " whose:Whose? list:Activations "is negated " side:("by " @Whose ("card effect " / "card "))?
    { return b.activationNegated(whose, list, side); }
  / side:Side ("gains " / "gain ") "lp " { return b.gainsLp(side); }
  / side:Side ("draws " / "draw ") filter:("a " @BareDescription)? "for " WhoseOrTheir "normal draw " ("in " WhoseOrTheir "draw phase ")?
    { return { ...b.handles(side, 'drawn', filter ?? []), cause: b.cause(['rule']) }; }
  / side:Side verb:("draw" / "discard") ("s " / " ") "a " filter:BareDescription { return b.handles(side, verb === 'draw' ? 'drawn' : 'discarded', filter); }
  / "you draw this card " { return b.handles('you', 'drawn', b.among(b.SELF)); }
  / side:Side ("declares " / "declare ") direct:AnAttack { return b.happensTo(b.inArea(['field'], side), [b.attacks(null, direct)]); }

NoOthers = "( and no other " ("cards " / "monsters " "are summoned "?) ") "

SummonVerb
  = list:(@Methods ("summons " / "summon "))|1.., ListMark| { return list.flat(); }
  / ("summons " / "summon ") { return b.ANY_SUMMON; }

DamageKind
  = "battle or effect damage " { return null; }
  / "battle damage " source:("from " &(Whose "attacking monster ") @Subject)? { return b.cause(['battle'], null, source); }
  / ("effect damage " / "damage from card effect " / "damage by card effect ") { return b.cause(['effect']); }
  / "damage " ("from " / "by ") @Cause
  / "damage " { return null; }

AtLeast = @Number "or more "

AnAttack = "a direct attack " { return true; } / "a attack " { return false; }

ActivationEvent
  = list:Activations early:ActivationDetail? ", "? "is activated " place:Location? late:ActivationDetail? !{ return early && late; }
    { return b.activated('activated', null, b.activations(list, place), early ?? late); }
  / side:Whose list:Activations early:ActivationDetail? ", "? "is activated " late:ActivationDetail? !{ return early && late; }
    { return b.activated('activated', side, list, early ?? late); }
  / subject:Subject already:"that is already face-up on the field "? "activates " ("its " / "a ") "effect " place:Location?
    { return b.activatesItsEffect(b.all(already && b.inArea(['field']), subject, place)); }

// "a Spell/Trap Card, or monster effect,"
Activations
  = list:OneActivation|1.., Or / ", " / "and "| place:(&("in " / "on " / "from ") @Location / &("that activate " Location !", except ") @WhereActivated)? { return b.activations(list.flat(), place); }

OneActivation
  = ("a " / "any ")? ("cards or effects " / "card or effect " / "cards and effects " / "cards , or the effects of cards , ")
    filter:(("with " / "of " &("that " / "the same ")) @Having / &(", except " Name) @Exception)? { return [b.activation(null, b.all(filter))]; }
  / "another card " ", "? "or " Its? EffectWord ", "? { return [b.activation(null, b.NOT_SELF)]; }
  / ("a " / "any ")? &("card effect " / "card's effect " / "spell/trap or monster effect ") @AnyEffect
  / other:("another " / "a " / "any ")? adjectives:(!"effect " @Adjectives)*
    ("monster " "card's "? / "monster's " / "monsters' " / "effect monster's ") EffectWord
    { return [b.monsterEffects(other === 'another ' ? [...adjectives, b.NOT_SELF] : adjectives)]; }
  / ("the " / "a ")? EffectWord "of " "a "? filter:OwnedDescription others:((Or / ", ") @BareDescription !EffectWord !(&(Or / ", ") ListMark "a "))*
    { return [b.activation(null, b.alternatives([filter, ...others]))]; }
  / ("a " / "any ")? filter:BareDescription
    ("or " Its? EffectWord !"monster" / ", or " Its EffectWord (", " &"cannot ")? / ("and " Its?)? EffectWord)
    { return [b.activation(null, filter)]; }
  / filter:BareDescription "with " having:Having effects:(", "? ("or " / "and ") Its EffectWord (", " &(Duration / "cannot "))?)? &{ return having[0].is === 'same' || having[0].is === 'declared'; }
    { return [effects ? b.activation(null, b.all(filter, having)) : b.cardActivation(b.all(filter, having))]; }
  / ("a " / "any " / "1 ")? filter:BareDescription { return [b.cardActivation(filter)]; }

EffectWord = "effects " / "effect(s) " / "effect "

AnyEffect = ("card " / "card's " / "spell/trap or monster ")? EffectWord { return [b.activation(null, [])]; }

ActivationDetail
  = "in response to " ("the activation of ")? "your " answering:OneActivation|1.., Or "your "?| "activation "? { return { answering: answering.flat() }; }
  / ", "? "that " ("targets " / "target ") exactly:"exactly "? subject:Subject alone:"( and no other cards ) "? !{ return exactly && !alone; }
    { return b.targeting(subject, alone); }
  / ", "? "that includes any of these effects " { return b.WOULD_DO_LISTED; }
  / ", "? "that " ("would " / "includes a effect that ")? intents:ListedIntent &{ return intents; } { return { wouldAny: intents }; }
  / ", "? "that " ("would " / "will " / "includes a effect that ") intent:Intent { return b.would(intent); }
  / ", "? "that would destroy " count:(@Number "or more " / "a " { return 1; }) filter:Description { return b.dooming(count, filter); }
  / "that " intent:Intent { return b.would(intent); }
  / card:(", " &"with the same " @Modifier / &(", except " Name) @Exception)
    { return { card }; }

Intent
  = ("destroy " / "destroys ") ("a card(s) " / "a card ") "on the field " { return 'destroy'; }
  / ("destroy " / "destroys ") ("a monster(s) " / "a monster " / "1 or more monsters ") "on the field " { return 'destroy-monster'; }
  / ("special summon " / "special summons ") ("a monster(s) " / "a monster ") { return 'special-summon'; }
  / ("inflict " / "inflicts ") "effect "? "damage " yours:"to you "? !"to " { return yours ? 'damage-you' : 'damage'; }

AttackEvent
  = "a attack is declared involving 2 " both:BareDescription { return b.happensTo(both, [b.attacks(both)]); }
  / "a attack is declared " parties:("involving " @Subject @("and " @Subject)?)?
    { return parties ? b.attackInvolving(...parties) : b.happensTo([], [b.attacks(null)]); }

CardEvent
  = ("a " / "1 or more ")? MaterialWord Is "detached from " holder:Subject { return b.happensTo(b.all(b.inArea(['attached']), b.related('attached-to', holder)), [b.isMoved([b.movedHow('detached')])]); }
  / "the equipped monster is " how:Passively And "this card is sent to the gy "
    { return b.happensTo(b.among(b.SELF), [b.isMoved([b.lostHost(how), b.movedTo(b.inArea(['graveyard']))])]); }
  / "the "? "control of " subject:Subject "changes " { return b.happensTo(subject, [b.simply('control-changed')]); }
  / least:AtLeast subject:Description Is methods:SummonedWord "at the same time " { return b.happensTo(subject, [b.isSummoned('summoned', methods, [{ least }])]); }
  / "exactly 1 " subject:Description NoOthers? Is methods:SummonedWord details:SummonDetail* { return b.happensTo(subject, [b.isSummoned('summoned', methods, [b.SINGLE, ...details])]); }
  / "exactly 1 " subject:Description alone:NoOthers? Is &("destroyed " / "added ") how:Passively { return b.singly(how(subject), alone); }
  / subject:(@("a " @SourcePossessive / PossessorFilter) "battle position " / "the battle position of " @Subject) "is changed "
    faceUp:"( and remains face-up ) "? { return b.happensTo(subject, [b.simply('position-changed', faceUp && [b.FACE_UP])]); }
  / "either player equips " equip:Subject "to " host:Subject { return b.simply('equipped', b.related('equipped-to', host))(equip); }
  / cause:DamageKind "is inflicted " side:("to " @Side)? { return b.damaged(side, cause); }
  / subject:Subject predicates:Happens|1.., Or| { return b.happensTo(subject, predicates.flat()); }

Happens
  // After ", or", what is said of the second way is not said of the first.
  = Is first:Passively ", or " second:Passively !(Or / ", and sent " / ", " MoveDetail) &{ return !b.speaksForAll(second); } { return (subject) => b.happensTo(subject, [first, second]); }
  / Is first:Passively ", or " second:Moving ", " details:MoveDetail+ { return b.eitherMove(first, second, details.flat()); }
  / Is first:Passively rest:((Or / ", ") @Passively)*
    { return b.oneOfWays([first, ...rest]); }
  / ("becomes equipped to " / Is "equipped to " &This / "equips to ") host:Subject { return b.simply('equipped', b.related('equipped-to', host)); }
  / "becomes equipped with " equip:Subject { return (host) => b.simply('equipped', b.related('equipped-to', host))(equip); }
  / "would be " methods:SummonedWord { return b.isSummoned('would-summon', methods, []); }
  / ("leaves " / "has left ") "the field " cause:("because of " @Cause)? details:MoveDetail*
    { return b.isMoved([b.movedHow('left-field'), cause && b.movedBy(cause), ...details.flat()]); }
  / "moves to another monster zone "
    { return (card) => b.anyHappening([b.simply('shifted')(card), b.simply('control-changed')(card)]); }
  / ("leaves " / "moves out of ") place:Zones { return b.leaves(place); }
  / "declares " direct:AnAttack target:(("on " / "against " / "that targets " / "targeting ") @Subject)? { return b.attacks(target, direct); }
  / ("returns " / "return ") details:MoveDetail+ { return b.isMoved(details.flat()); }
  / "destroys " victim:Subject "and sends it to the gy by battle " { return b.destroys(victim, true); }
  / "destroys " victim:Subject "by battle " sent:("and sends " ("it " / "that monster ") "to " ("the " / "their ") "gy ")?
    { return b.destroys(victim, sent); }
  / "targets " target:Subject "for a attack " { return b.attacks(target); }
  / "inflicts " least:AtLeast? ("battle damage " / "damage " &("to " Side "by a direct ")) to:("to " @Side)? direct:("by a direct attack " / "by direct attack ")? { return b.inflicts(to, direct, least); }

// After "is" or "was".
Passively
  = "normal summoned " &", or special summoned " { return b.isSummoned('summoned', ['normal'], []); }
  / methods:SummonedWord details:SummonDetail* { return b.isSummoned('summoned', methods, details); }
  / "set " side:(("on " / "to ") @Whose "field ")? { return b.simply('set', side && b.inArea(['field'], side)); }
  / "destroyed by battle involving " fighter:Subject { return b.destroyedInBattleOf(fighter); }
  / "flipped face-down " { return b.turnedDown; }
  / "placed " "face-up "? "in " place:Zones kind:("as a " @Acting)? &{ return b.areasOf(place).every((area) => area === 'spell-trap' || area === 'field-zone'); }
    { return b.simply('placed', b.all(place, kind)); }
  / "flipped face-up " { return b.simply('flipped'); }
  / "targeted for a attack " by:("by " @Subject)? { return b.isAttacked(by); }
  / "targeted by " cause:EffectCause { return b.isTargeted(cause.side, cause.source); }
  / "changed to " position:BattlePosition { return b.simply('position-changed', position); }
  / "changed from " "face-up "? "attack position to " "face-up "? "defense position "
    { return b.simply('position-changed', b.state('defense-position')); }
  / "changed from " "face-up "? "defense " "position "? "to " "face-up "? "attack position "
    { return b.simply('position-changed', b.state('attack-position')); }
  / how:Moving first:MoveDetail+ Or cause:("by " @Cause / ToActivate) rest:MoveDetail* &{ return first.flat().at(-1)?.cause; }
    { return b.movedByEither([how, ...first.flat()], cause, rest.flat()); }
  / how:Moving details:MoveDetail* { return b.isMoved([how, ...details.flat()]); }

SummonDetail
  = ", "? "from " place:Zones { return b.summonedFrom(place); }
  / "to " side:Whose "field " { return b.summonDetail('card', b.inArea(['field'], side)); }
  / ", "? "to " ("a " / "your " / "the ") ZoneWord link:Linker "points to " { return b.summonDetail('card', b.related('pointed-at-by', link)); }
  / "face-up " { return b.summonDetail('card', [b.FACE_UP]); }
  / "in " position:(BattlePosition / &"the extra monster " @Zones) { return b.summonDetail('card', position); }
  / filter:Exception !"by " { return b.summonDetail('card', filter); }
  / filter:MadeWith { return b.summonDetail('card', filter); }
  / OwnWay { return b.OWN_WAY; }
  / source:ByEffectOf { return b.summonDetail('source', source); }
  / ", except " source:ByEffectOf { return b.summonDetail('notSource', source); }

Moving
  = "destroyed " { return b.movedHow('destroyed'); }
  / "discarded " { return b.movedHow('discarded'); }
  / "tributed " { return b.movedHow('tributed'); }
  / "excavated " "from the deck "? &"and sent " { return b.movedHow('excavated'); }
  / "banished " { return b.movedTo(b.inArea(['banished'])); }
  / "detached " ("from a xyz monster ")? { return b.movedHow('detached'); }
  / ("sent " / "added " / "returned " / "shuffled ") &("to " / "into " / "from " / "there ") { return null; }
  / "used " &("as " / "for ") { return null; }

MoveDetail
  = ("from " / "while "? "in ") place:OwnersZone { return b.movedFrom(place); }
  / ("from " / "on " / "in " / "while " ("on " / "in ")) place:Zones { return b.movedFrom(place); }
  / ", "? "and sent "? "there " from:("from " @Zones)? { return [from && b.movedFrom(from), b.movedTo(b.inArea(['graveyard']))]; }
  / ", and is now in the gy or banished " { return b.movedTo(b.inArea(['graveyard', 'banished'])); }
  / ", and sent to " place:Zones { return [b.movedTo(place), b.FOR_ALL_WAYS]; }
  / (", "? "and " ("is "? "sent " / "added "))? from:("from " @Zones)? ("to " / "into ") place:Zones { return [from && b.movedFrom(from), b.movedTo(place)]; }
  / "by " cause:EffectCause ", except " spared:Called !("'s " / Noun / Adjectives) { return b.movedByAllBut(cause, spared); }
  / cause:("either "? "by " @Cause / "( " "either "? "by " @Cause ") ") { return b.movedBy(cause); }
  / "as " "a "? methods:Methods MaterialWord made:("for " @SummonOf)? { return b.asMaterial(methods, made?.source); }
  / ("as " "a "? MaterialWord)? "for " made:SummonOf { return b.asMaterial(made.methods, made.source); }
  / ", "? &"while equipped " how:WhileEquipped { return b.movedFrom(how); }
  / ", "? "while " state:("it has " @Having / &"equipped with " @Participle) { return b.movedFrom(state); }
  / "after being flipped " "face-up "? { return b.movedFrom([{ is: 'flipped' }]); }
  / ", "? "while its owner controls it " { return b.movedFrom(b.OWNER_HOLDS); }
  / cause:ToActivate { return b.movedBy(cause); }
  / "to activate " ("that monster's " / "its ") "effect " { return b.movedBy({ by: ['cost'], holder: true }); }
  / "because the equipped monster " how:(IsOrWas @Passively / "has "? ("left " / "leaves ") "the field ") { return b.lostHost(typeof how === 'function' ? how : null); }
  / ", except " source:(OwnWay { return b.among(b.SELF); } / ByEffectOf) { return b.movedBy(b.cause(null, null, b.not(source))); }
  / (", except by drawing " ("it " / "them ") / "( except by drawing " ("it " / "them ")? ") ") { return b.movedHow('not-drawn'); }
  / ", except by " source:Called !("'s " / Noun / Adjectives) { return b.movedBy(b.cause(null, null, b.not(source))); }
  / ", except from " place:Zones { return b.movedFrom(b.not(place)); }
  / "face-up " !("in " / "on ") { return b.movedTo([b.FACE_UP]); }
  / ", "? "except " ("by battle " / ("when " / "if " / "by being ") "destroyed by battle ") { return b.movedBy(b.cause(['effect', 'cost', 'summon', 'rule'])); }

ToActivate
  = "to activate " source:("a "? @EffectSource / "the effect of " "a "? @BareDescription)
    { return b.cause(['cost'], null, source); }

WhileEquipped
  = ("while " / "when ") "this card is "? "equipped " ("to a monster " / "with this card ")? own:ByOwnEffect? !("to " / "with " / "by ")
    { return own ? b.SELF_EQUIPPED : b.AS_EQUIP; }
  / "while " &"equipped to " how:Participle { return b.all(b.AS_EQUIP, how); }

ByOwnEffect = "by " ("this card's " / "this " / "its own ") "effect "

SummonOf
  = "a " methods:Methods "summon " source:("of " "a "? @BareDescription)? { return { methods, source }; }
  / "a " source:BareDescription { return { methods: b.ANY_SUMMON, source }; }
  / "the " methods:Methods? "summon of " "a "? source:BareDescription { return { methods: methods ?? b.ANY_SUMMON, source }; }

// After "by".
Cause
  = side:Whose (("attack " / "attacking monster ") Or "by "? Whose? "card effect " / "card ( " "either "? "by battle " ", "? "or " "by "? "card effect ) ")
    { return b.cause(['battle', 'effect'], side); }
  / "battle " "by " source:Subject { return b.cause(['battle'], null, source); }
  / "battle " ("or " / ", or ") "by "? effect:EffectCause { return b.battleOr(effect); }
  / "battle with " source:(&"their attacking " "their " @Subject / Subject) { return b.cause(['battle'], null, source); }
  / "being destroyed by "? "battle " { return b.cause(['battle']); }
  / EffectCause
  / side:(@Whose ("card " / "cards ") / "a card in " @Whose "possession " / &"your opponent " @Side) { return b.cause(null, side); }

EffectCause
  = ("other " ("cards' effects " / "card effect ") / "another card's effect " / "card effect , except by its own effect ") { return b.cause(['effect'], null, b.NOT_SELF); }
  / ("the " / "a ") "effect of a card " side:Side Controls { return b.cause(['effect'], side); }
  / side:Whose? ("card effect " / "card's effect " / "cards' effects " / "effects " !"of " / "a effect " !"of " / "effect " !("of " / Noun / PossessiveNoun)) holder:(@Side Controls)? { return b.cause(['effect'], side ?? holder); }
  / side:Whose? "a "? source:(&"this card's " @PossessorFilter "effect " / EffectSource) { return b.cause(['effect'], side, source); }
  / ("the " / "a ")? EffectWord "of " side:Whose? other:("another " / "a " { return null; })? source:BareDescription holder:(@Side Controls)? place:(&"on the field " &{ return other; } @Location)?
    { return b.cause(['effect'], side ?? holder, b.all(place, other && b.NOT_SELF, source)); }

// "monster effects", "Spell/Trap effects", "a "Moth" card's effect"
EffectSource = options:(SourcePossessive / BareDescription)|1.., Or| ("or " Its? / "and " Its?)? EffectWord { return b.anyOf(options); }

// A bullet under "includes any of these effects".
ListedIntent
  = verb:("add" / "special summon" / "send" / "banish") ("s " / "es " / " ") ("a " ("card " / "card(s) " / "monster(s) " / "monster " "card(s) "?))? "from the " from:Area
    to:("to the " @Area|1.., ListMark|)? { return b.listedIntent(verb, from, to ?? []); }
