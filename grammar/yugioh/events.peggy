// What a trigger waits for: "this card is destroyed by battle and sent to the GY".

Event = first:OneEvent rest:(Or @(!"each " @TriggerWord)? @OneEvent)* { return b.eitherEvent(first, rest); } // > this card is destroyed

OneEvent
  = Fuel @(PlayerEvent / ActivationEvent / AttackEvent / CardEvent) // > this card is destroyed

PlayerEvent
  = side:Side "would " methods:SummonVerb single:"exactly "? subject:Subject NoOthers?
    { return b.happensTo(subject, [b.isSummoned('would-summon', methods, [single && b.SINGLE], side)]); } // > your opponent would special summon this card
  / side:Side methods:SummonVerb least:AtLeast subject:Description "at the same time " { return b.happensTo(subject, [b.isSummoned('summoned', methods, [{ least }], side)]); } // > your opponent special summons 2 or more non- tuner monsters at the same time
  / side:Doer methods:SummonVerb single:"exactly "? subject:Subject? NoOthers? own:"to their field "? details:SummonDetail*
    { return b.byAnyone(b.happensTo(subject ?? [b.MONSTER], [b.isSummoned('summoned', methods, [single && b.SINGLE, own && b.summonDetail('card', b.inArea(['field'], side)), ...details], side)]), side); } // > you ritual summon
  / side:Doer ("activates " / "activate ") list:Activations detail:ActivationDetail?
    attacked:(&{ return side && detail?.targeting; } Or "targets " @Subject "for a attack ")?
    { return b.byAnyone(b.orAttacks(b.activated('activated', side, list, detail), side, attacked), side); } // > your opponent activates a card or effect
  / side:Doer ("takes " / "take ") "any "? least:AtLeast? cause:DamageKind "to your lp "? direct:("from " ("a " / "your opponent's " "monster's "?) "direct attack " "by a opponent's monster "?)?
    involving:("from " ("a battle " / "battles " / "a attack " / "attacks ") "involving " @Subject)?
    { return b.byAnyone({ ...b.damaged(side, cause, direct), ...b.field('least', least), ...b.field('involving', involving) }, side); } // > you take damage
  / side:Side ("adds " / "add ") "a " filter:BareDescription "from " place:Zones "to " WhoseOrTheir "hand " details:MoveDetail* ", including drawing "?
    { return b.happensTo(b.all(b.withSide(place, side), filter), [b.isMoved([b.movedTo(b.inArea(['hand'], side)), ...details.flat()])]); } // > your opponent adds a monster from your hand to your hand
  / side:Side ("moves " / "move ") "a " filter:BareDescription "out of " place:Zones
    { return b.happensTo(b.all(place, filter), [b.isMoved([b.movedBy(b.cause(null, side))])]); } // > your opponent moves a "moth" out of the field
  / side:Side ("negates " / "negate ") "the activation of " whose:(&"a opponent's " @Whose)? list:Activations by:("activated by " @Side)?
    { return b.activationNegated(whose ?? by, list, side); } // > you negate the activation of "moth"
  / "the activation of " whose:Whose? list:Activations "is negated " side:("by " @Whose ("card effect " / "card "))?
    { return b.activationNegated(whose, list, side); } // > the activation of a card or effect is negated
  / side:Doer verb:("gain" / "pay") ("s " / " ") "lp " { return b.byAnyone(b.changesLp(side, verb === 'pay'), side); } // > you gain lp
  / side:Side ("draws " / "draw ") filter:("a " @BareDescription)? "for " WhoseOrTheir "normal draw " ("in " WhoseOrTheir "draw phase ")?
    { return { ...b.handles(side, 'drawn', filter ?? []), cause: b.cause(['rule']) }; } // > your opponent draws for their normal draw
  / side:Doer verb:("draw" / "discard") ("s " / " ") "a " filter:BareDescription { return b.byAnyone(b.handles(side, verb === 'draw' ? 'drawn' : 'discarded', filter), side); } // > your opponent draws a card
  / side:Doer how:Handling subject:Subject details:MoveDetail* { return b.byAnyone(b.movesCard(side, subject, [how, ...details.flat()]), side); } // > your opponent tributes a monster
  / side:Side ("sets " / "set ") subject:Subject { return { on: 'set', card: subject, by: side }; } // > you set a card
  / "you draw this card " { return b.handles('you', 'drawn', b.among(b.SELF)); }
  / side:Side ("declares " / "declare ") direct:AnAttack { return b.happensTo(b.inArea(['field'], side), [b.attacks(null, direct)]); } // > your opponent declares a attack
  / "you " ("call " / "called ") ("the " / "a ") "coin toss right " source:("for the effect of " "a "? @BareDescription)? { return { on: 'called-right', source: source ?? [] }; } // > you call a coin toss right

Doer = AnyPlayer / Side

// As `Moving`, in the active voice.
Handling
  = verb:("destroy" / "tribute" / "banish" / "send" / "return" / "shuffle") ("s " / "es " / " ") { return b.movedAs(verb); } // > banishes

NoOthers = "( and no other " ("cards " / "monsters " "are summoned "?) ") " // > ( and no other cards )

SummonVerb
  = list:(@Methods ("summons " / "summon "))|1.., ListMark| { return list.flat(); } // > special summon
  / ("summons " / "summon ") { return b.ANY_SUMMON; }

DamageKind
  = "battle or effect damage " { return null; }
  / "battle damage " source:("from " &(Whose "attacking monster ") @Subject)? { return b.cause(['battle'], null, source); } // > battle damage
  / ("effect damage " / "damage from card effect " / "damage by card effect ") { return b.cause(['effect']); }
  / "damage " ("from " / "by ") @Cause // > damage by battle
  / "damage " { return null; }

AtLeast = @Number "or more " // > 2 or more

Directly = ("by " / "with " / "from ") "a "? "direct attack " / "by attacking " "your opponent "? "directly " // > by a direct attack // > by attacking directly

AnAttack = "a direct attack " { return true; } / "a attack " { return false; }

ActivationEvent
  = list:Activations early:ActivationDetail? ", "? "is activated " place:Location? late:ActivationDetail? !{ return early && late; }
    { return b.activated('activated', null, b.activations(list, place, text().includes(' from ')), early ?? late); } // > card is activated
  / side:Whose list:Activations early:ActivationDetail? ", "? "is activated " late:ActivationDetail? !{ return early && late; }
    { return b.activated('activated', side, list, early ?? late); } // > opponent's monster , is activated
  / subject:Subject already:("that is "? "already face-up " @Location)? "activates " ("its " / "a ") "effect " place:Location?
    { return b.activatesItsEffect(b.all(already, subject, place)); } // > monster activates its effect

// "a Spell/Trap Card, or monster effect,"
Activations
  = list:OneActivation|1.., Or / ", " / "and "| place:(&("in " / "on " / "from ") @Location / &("that activate " Location !", except ") @WhereActivated)? { return b.activations(list.flat(), place, text().includes(' from ')); } // > a spell card

OneActivation
  = ("a " / "any ")? ("cards or effects " / "card or effect " / "cards and effects " / "cards " ", "? ("or " / "and ") "the "? "effects of cards " ", "?)
    filter:(("with " / "of " &("that " / "the same ")) @Having / &(", except " Name) @Exception)? { return [b.activation(null, b.all(filter))]; } // > cards or effects
  / "another card " ", "? "or " Its? EffectWord ", "? { return [b.activation(null, b.NOT_SELF)]; } // > another card or effect
  / ("a " / "any ")? &("card effect " / "card's effect " / "spell/trap or monster effect " / EffectWord "in ") @AnyEffect // > card effect
  / "a " &("effect " ("is activated " / "that " !("activate" / Is))) @AnyEffect // > a effect [is activated]
  / other:("another " / "a " / "any ")? adjectives:(!"effect " @Adjectives)*
    ("monster " "card's "? / "monster's " / "monsters' " / "effect monster's ") EffectWord
    { return [b.monsterEffects(other === 'another ' ? [...adjectives, b.NOT_SELF] : adjectives)]; } // > monster's effect
  / ("the " / "a ")? EffectWord "of " "a "? filter:OwnedDescription others:((Or / ", ") @BareDescription !EffectWord !(&(Or / ", ") ListMark "a "))*
    { return [b.activation(null, b.alternatives([filter, ...others]))]; } // > effects of monsters
  / any:("a " / "any ")? filter:BareDescription
    ("or " Its? EffectWord !"monster" / ", or " Its EffectWord (", " &"cannot ")? / ("and " Its?)? EffectWord)
    { return [b.activation(null, any ? b.oneOfKind(filter) : filter)]; } // > "heron" effect
  / filter:BareDescription "with " having:Having effects:(", "? ("or " / "and ") Its EffectWord (", " &(Duration / "cannot "))?)? &{ return having[0].is === 'same' || having[0].is === 'declared'; }
    { return [effects ? b.activation(null, b.all(filter, having)) : b.cardActivation(b.all(filter, having))]; } // > dragon monster with the declared type and attribute
  / ("a " / "any " / "1 ")? filter:BareDescription { return [b.cardActivation(filter)]; } // > card

EffectWord = "effects " / "effect(s) " / "effect "

AnyEffect = ("card " / "card's " / "spell/trap or monster ")? EffectWord { return [b.activation(null, [])]; } // > effect

ActivationDetail
  = "in response to " ("the activation of ")? "your " answering:OneActivation|1.., Or "your "?| "activation "? { return { answering: answering.flat() }; } // > in response to your "moth"
  / ", "? "that " ("targets " / "target ") exactly:"exactly "? subject:Subject alone:"( and no other cards ) "? !{ return exactly && !alone; }
    { return b.targeting(subject, alone); } // > that targets this card
  / ", "? "that includes any of these effects " { return b.WOULD_DO_LISTED; } // > that includes any of these effects
  / ", "? "that " ("would " / "includes a effect that ")? intents:ListedIntent &{ return intents; } { return { wouldAny: intents }; } // > that special summon from the gy
  / ", "? "that " ("would " / "will " / "includes a effect that ") intent:Intent { return b.would(intent); } // > that would inflict damage
  / ", "? ("that would destroy " / "to destroy " &("a " Description "is activated ")) count:(@Number "or more " / "a " { return 1; }) filter:Description { return b.dooming(count, filter); } // > that would destroy a card
  / "that " intent:Intent { return b.would(intent); } // > that inflicts damage
  / card:(", " &"with the same " @Modifier / &(", except " Name) @Exception)
    { return { card }; } // > , except "heron"
  / "by " ("paying " "their "? "lp " / "detaching " ("its own " / "a ")? MaterialWord) { return { paying: text().includes('lp') ? 'pay-lp' : 'detach' }; } // > by paying lp
  / "that activates when " upon:(&"a monster is " @CardEvent) "( including itself ) "? { return { upon }; } // > that activates when a monster is normal summoned

Intent
  = ("destroy " / "destroys ") ("a card(s) " / "a card ") "on the field " { return 'destroy'; } // > destroys a card(s) on the field
  / ("destroy " / "destroys ") ("a monster(s) " / "a monster " / "1 or more monsters ") "on the field " { return 'destroy-monster'; } // > destroys a monster on the field
  / ("special summon " / "special summons ") ("a monster(s) " / "a monster ") { return 'special-summon'; } // > special summons a monster(s)
  / ("inflict " / "inflicts ") "effect "? "damage " yours:"to you "? !"to " { return yours ? 'damage-you' : 'damage'; } // > inflict damage
  / ("destroy " / "destroys ") "a card(s) " &(!. / ", while " / "( ") { return 'destroy-anywhere'; } // > destroy a card(s)
  / Feat
  / "fusion summons a fusion monster " { return 'fusion-summon'; }

AttackEvent
  = attacker:("a " @SourcePossessive? / PossessorFilter) "attack is negated " { return b.simply('attack-negated')(attacker ?? []); } // > a attack is negated
  / "a attack is declared involving 2 " both:BareDescription { return b.happensTo(both, [b.attacks(both)]); } // > a attack is declared involving 2 "heron"
  / "a attack is declared " parties:("involving " @Subject @("and " @Subject)?)?
    { return parties ? b.attackInvolving(...parties) : b.happensTo([], [b.attacks(null)]); } // > a attack is declared

CardEvent
  = which:("the " @(Ordinal / "last ") / "a ") counter:AnyCounter Is how:("placed on " / "removed from ") card:Subject
    { return b.countersChange(card, counter, how === 'removed from ', which); } // > the 3rd moth counter is placed on this card
  / ("a " / "1 or more ")? MaterialWord Is "detached from " holder:Subject { return b.happensTo(b.all(b.inArea(['attached']), b.related('attached-to', holder)), [b.isMoved([b.movedHow('detached')])]); } // > material(s) is detached from this card
  / "the equipped monster " how:("is " @Passively / "leaves the field ") And "this card is sent to the gy "
    { return b.happensTo(b.among(b.SELF), [b.isMoved([b.lostHost(typeof how === 'function' ? how : null), b.movedTo(b.inArea(['graveyard']))])]); } // > the equipped monster is destroyed and this card is sent to the gy
  / "the "? "control of " subject:Subject "changes " { return b.happensTo(subject, [b.simply('control-changed')]); } // > control of this card changes
  / least:AtLeast subject:Description Is methods:SummonedWord details:SummonDetail* "at the same time "
    { return b.happensTo(subject, [b.isSummoned('summoned', methods, [{ least }, ...details])]); } // > 2 or more "moth" is special summoned at the same time
  / "exactly 1 " subject:Description NoOthers? Is methods:SummonedWord details:SummonDetail* { return b.happensTo(subject, [b.isSummoned('summoned', methods, [b.SINGLE, ...details])]); } // > exactly 1 monster is special summoned
  / "exactly 1 " subject:Description alone:NoOthers? Is &("destroyed " / "added ") how:Passively { return b.singly(how(subject), alone); } // > exactly 1 monster you control is destroyed
  / subject:(@("a " @SourcePossessive / PossessorFilter) "battle position " / "the battle position of " @Subject) "is changed "
    faceUp:"( and remains face-up ) "? { return b.happensTo(subject, [b.simply('position-changed', faceUp && [b.FACE_UP])]); } // > its battle position is changed
  / "either player equips " equip:Subject "to " host:Subject { return b.simply('equipped', b.related('equipped-to', host))(equip); } // > either player equips a monster to this card
  / cause:DamageKind "is inflicted " side:("to " @Side)? { return b.damaged(side, cause); } // > damage is inflicted
  / subject:Subject predicates:Happens|1.., Or| { return b.happensTo(subject, predicates.flat()); } // > card is destroyed

Happens
  // After ", or", what is said of the second way is not said of the first.
  = Is first:Passively ", or " second:Passively !(Or / ", and sent " / ", " MoveDetail) &{ return !b.speaksForAll(second); } { return (subject) => b.happensTo(subject, [first, second]); } // > is destroyed , or special summoned
  / Is first:Passively ", or " second:Moving ", " details:MoveDetail+ { return b.eitherMove(first, second, details.flat()); } // > is destroyed , or banished , from your hand
  / (Is / Has "been " &"sent ") first:Passively rest:((Or / ", ") @Passively)*
    { return b.oneOfWays([first, ...rest]); } // > is destroyed
  / ("becomes equipped to " / Is "equipped to " &This / "equips to ") host:Subject { return b.simply('equipped', b.related('equipped-to', host)); } // > equips to this card
  / "becomes equipped with " equip:Subject { return (host) => b.simply('equipped', b.related('equipped-to', host))(equip); } // > becomes equipped with this card
  / "would be " methods:SummonedWord { return b.isSummoned('would-summon', methods, []); } // > would be summoned
  / ("leaves " / "has left ") "the field " cause:("because of " @Cause)? details:MoveDetail*
    { return b.isMoved([b.movedHow('left-field'), cause && b.movedBy(cause), ...details.flat()]); } // > leaves the field
  / "moves to another monster zone "
    { return (card) => b.anyHappening([b.simply('shifted')(card), b.simply('control-changed')(card)]); }
  / ("leaves " / "moves out of ") place:Zones { return b.leaves(place); } // > leaves the gy
  / ("declares " / "declare ") direct:AnAttack target:(("on " / "against " / "that targets " / "targeting ") @Subject)? { return b.attacks(target, direct); } // > declares a attack
  / ("returns " / "return ") details:MoveDetail+ { return b.isMoved([b.RETURNED, ...details.flat()]); } // > returns to the gy
  / "destroys " victim:Subject "and sends it to " ("the " / "your opponent's ") "gy by battle " { return b.destroys(victim, true); } // > destroys a monster and sends it to the gy by battle
  / "destroys " victim:Subject "by battle " sent:("and sends " ("it " / "that monster ") "to " ("the " / "their ") "gy ")?
    { return b.destroys(victim, sent); } // > destroys a monster by battle
  / "targets " target:Subject "for a attack " { return b.attacks(target); } // > targets it for a attack
  / "inflicts " least:AtLeast? ("battle damage " / "damage " &("to " Side "by a direct ")) to:("to " @Side)? direct:Directly? { return b.inflicts(to, direct, least); } // > inflicts battle damage

// After "is" or "was".
Passively
  = "normal summoned " &", or special summoned " { return b.isSummoned('summoned', ['normal'], []); } // > normal summoned [, or special summoned]
  / methods:SummonedWord "to the field "? details:SummonDetail* { return b.isSummoned('summoned', methods, details); } // > special summoned
  / "set " side:(("on " / "to ") @Whose "field ")? { return b.simply('set', side && b.inArea(['field'], side)); } // > set
  / "destroyed by battle involving " fighter:Subject { return b.destroyedInBattleOf(fighter); } // > destroyed by battle involving this card
  / "flipped face-down " { return b.turnedDown; }
  / "placed " "face-up "? "in " place:Zones kind:("as a " @Acting)? &{ return b.areasOf(place).every((area) => area === 'spell-trap' || area === 'field-zone'); }
    { return b.simply('placed', b.all(place, kind)); } // > placed in your spell & trap zone
  / "flipped face-up " { return b.simply('flipped'); }
  / "targeted for a attack " by:("by " @Subject)? { return b.isAttacked(by); } // > targeted for a attack
  / "targeted by " cause:EffectCause { return b.isTargeted(cause.side, cause.source); } // > targeted by card effect
  / "changed to " position:BattlePosition { return b.simply('position-changed', position); } // > changed to defense position
  / "changed from " "face-up "? "attack position to " "face-up "? "defense position "
    { return b.simply('position-changed', b.state('defense-position')); } // > changed from attack position to defense position
  / "changed from " "face-up "? "defense " "position "? "to " "face-up "? "attack position "
    { return b.simply('position-changed', b.state('attack-position')); } // > changed from face-up defense position to face-up attack position
  / "destroyed " early:(&("in " / "on ") @MoveDetail)? "by battle " Or "by "? effect:EffectCause &{ return effect.source; } rest:MoveDetail*
    { return b.movedByEither([b.movedHow('destroyed'), early, b.movedBy(b.cause(['battle']))], effect, rest.flat()); } // > destroyed by battle or spell effect
  / how:Moving first:MoveDetail+ Or cause:("by " @Cause / ToActivate) rest:MoveDetail* &{ return first.flat().at(-1)?.cause; }
    { return b.movedByEither([how, ...first.flat()], cause, rest.flat()); } // > destroyed by battle or by battle
  / how:Moving details:MoveDetail* { return b.isMoved([how, ...details.flat()]); } // > destroyed

SummonDetail
  = ", "? "from " place:Zones { return b.summonedFrom(place); } // > from your hand
  / "to " side:Whose "field " { return b.summonDetail('card', b.inArea(['field'], side)); } // > to your field
  / ", "? "to " ("a " / "your " / "the ") ZoneWord link:Linker "points to " { return b.summonDetail('card', b.related('pointed-at-by', link)); } // > to your zone this card points to
  / "face-up " { return b.summonDetail('card', [b.FACE_UP]); }
  / "in " position:(BattlePosition / &"the extra monster " @Zones) { return b.summonDetail('card', position); } // > in defense position
  / filter:Exception !"by " { return b.summonDetail('card', filter); } // > except "heron"
  / filter:MadeWith { return b.summonDetail('card', filter); }
  / OwnWay { return b.OWN_WAY; }
  / source:ByEffectOf { return b.summonDetail('source', source); }
  / ", except " source:ByEffectOf { return b.summonDetail('notSource', source); } // > , except with card effect

Moving
  = "destroyed " { return b.movedHow('destroyed'); }
  / "discarded " { return b.movedHow('discarded'); }
  / "tributed " { return b.movedHow('tributed'); }
  / "excavated " "from the deck "? &"and sent " { return b.movedHow('excavated'); } // > excavated [and sent]
  / "banished " { return b.movedTo(b.inArea(['banished'])); }
  / "detached " ("from a xyz monster ")? { return b.movedHow('detached'); } // > detached
  / verb:("sent " / "added " / "returned " / "shuffled ") &("to " / "into " / "from " / "there ") { return verb === 'returned ' ? b.RETURNED : null; } // > sent [to]
  / "used " &("as " / "for ") { return null; } // > used [as]

MoveDetail
  = ("from " / "while "? "in ") place:OwnersZone { return b.movedFrom(place); } // > in its owner's monster zone
  / ("from " / "on " / "in " / "while " ("on " / "in ")) place:Zones { return b.movedFrom(place); } // > on the field
  / "from a " holder:BareDescription &{ return holder.some(({ kind }) => kind === 'xyz'); } { return b.movedFrom(b.related('attached-to', holder)); } // > from a dragon xyz monster
  / ", "? "and sent "? "there " from:("from " @Zones)? { return [from && b.movedFrom(from), b.movedTo(b.inArea(['graveyard']))]; } // > there
  / ", and is now in the gy or banished " { return b.movedTo(b.inArea(['graveyard', 'banished'])); }
  / ", and sent to " place:Zones { return [b.movedTo(place), b.FOR_ALL_WAYS]; } // > , and sent to the gy
  / (", "? "and " ("is "? "sent " / "added "))? from:("from " @Zones)? ("to " / "into ") place:Zones { return [from && b.movedFrom(from), b.movedTo(place)]; } // > to the gy
  / "by " cause:EffectCause ", except " spared:Called !("'s " / Noun / Adjectives) { return b.movedByAllBut(cause, spared); } // > by card effect , except "heron"
  / cause:("either "? "by " @Cause / "( " "either "? "by " @Cause ") ") { return b.movedBy(cause); } // > by battle
  / "as " "a "? methods:Methods MaterialWord made:("for " @SummonOf)? { return b.asMaterial(methods, made?.source); } // > as synchro material
  / ("as " "a "? MaterialWord)? "for " made:SummonOf { return b.asMaterial(made.methods, made.source); } // > for a "heron"
  / ", "? &"while equipped " how:WhileEquipped { return b.movedFrom(how); } // > while equipped
  / ", "? "while " state:("it has " @Having / &"equipped with " @Participle) { return b.movedFrom(state); } // > while it has material
  / "after being flipped " "face-up "? { return b.movedFrom([{ is: 'flipped' }]); } // > after being flipped
  / ", "? "while its owner controls it " { return b.movedFrom(b.OWNER_HOLDS); } // > while its owner controls it
  / cause:ToActivate { return b.movedBy(cause); }
  / "to activate " ("that monster's " / "its ") "effect " { return b.movedBy({ by: ['cost'], holder: true }); } // > to activate its effect
  / "because it " Was how:Moving details:MoveDetail* { return [how, ...details.flat()]; } // > because it was destroyed by battle
  / "because the equipped monster " how:(IsOrWas @Passively / "has "? ("left " / "leaves ") "the field ") { return b.lostHost(typeof how === 'function' ? how : null); } // > because the equipped monster is destroyed
  / ", except " source:(OwnWay { return b.among(b.SELF); } / ByEffectOf) { return b.movedBy(b.cause(null, null, b.not(source))); } // > , except with card effect
  / (", except by drawing " ("it " / "them ") / "( except by drawing " ("it " / "them ")? ") ") { return b.movedHow('not-drawn'); } // > , except by drawing it
  / ", except by " source:Called !("'s " / Noun / Adjectives) { return b.movedBy(b.cause(null, null, b.not(source))); } // > , except by "moth"
  / ", except from " place:Zones { return b.movedFrom(b.not(place)); } // > , except from the field
  / "face-up " !("in " / "on ") { return b.movedTo([b.FACE_UP]); } // > face-up
  / (", "? "except " NotByBattle / "( except " NotByBattle ") ") { return b.movedBy(b.cause(['effect', 'cost', 'summon', 'rule'])); } // > except by battle
  / ", except by being destroyed " !"by " { return { intact: true }; } // > , except by being destroyed

NotByBattle = "by battle " / ("when " / "if " / "by being ") "destroyed by battle " // > if destroyed by battle

ToActivate
  = "to activate " source:(("a effect " / "a card or effect ") { return null; } / "a "? @EffectSource / "the effect of " "a "? @BareDescription)
    { return b.cause(['cost'], null, source); } // > to activate the effect of "heron"

WhileEquipped
  = ("while " / "when ") "this card is "? "equipped " ("to a monster " / "with this card ")? own:ByOwnEffect? !("to " / "with " / "by ")
    { return own ? b.SELF_EQUIPPED : b.AS_EQUIP; } // > while equipped
  / "while " &"equipped to " how:Participle { return b.all(b.AS_EQUIP, how); } // > while equipped to it

ByOwnEffect = "by " ("this card's " / "this " / "its own ") "effect " // > by this effect

SummonOf
  = "a " methods:Methods "summon " source:("of " "a "? @BareDescription)? { return { methods, source }; } // > a xyz summon
  / source:(("a " / &Name) @Options !. / "a " @BareDescription) { return { methods: b.ANY_SUMMON, source }; } // > a "heron"
  / "the " methods:Methods? "summon of " "a "? source:BareDescription { return { methods: methods ?? b.ANY_SUMMON, source }; } // > the synchro summon of a "moth" monster

// After "by".
Cause
  = side:Whose attacking:(@("attack " / "attacking monster ") Or "by "? Whose? "card effect " / "card ( " "either "? "by battle " ", "? "or " "by "? "card effect ) " @"")
    { return { ...b.cause(['battle', 'effect'], side), ...b.flag('attacking', attacking) }; } // > opponent's attack or card effect
  / "battle " "by " source:Subject { return b.cause(['battle'], null, source); } // > battle by card
  / "battle " ("or " / ", or ") "by "? effect:EffectCause { return b.battleOr(effect); } // > battle or card effect
  / "battle with " source:(&"their attacking " "their " @Subject / Subject) { return b.cause(['battle'], null, source); } // > battle with this card
  / "being destroyed by "? "battle " { return b.cause(['battle']); } // > battle
  / EffectCause
  / side:(@Whose ("card " / "cards ") / "a card in " @Whose "possession " / &"your opponent " @Side) { return b.cause(null, side); } // > your opponent

EffectCause
  = side:Whose? ("a " / "the ")? "activated " source:("card "? EffectWord !("of " / "from ") { return null; } / EffectWord "of " "a "? @Description / EffectSource)
    { return { ...b.cause(['effect'], side, source), activated: true }; } // > a activated effect
  / ("other " ("cards' effects " / "card effect ") / "another card's effect " / "card effect , except by its own effect ") { return b.cause(['effect'], null, b.NOT_SELF); } // > other cards' effects
  / ("the " / "a ") "effect of a card " side:Side Controls { return b.cause(['effect'], side); } // > the effect of a card you control
  / side:Whose? ("card effect " / "card's effect " / "cards' effects " / "effects " !"of " / "a effect " !"of " / "effect " !("of " / Noun / PossessiveNoun)) holder:(@Side Controls)? { return b.cause(['effect'], side ?? holder); } // > effect
  / side:Whose? "a "? source:(&"this card's " @PossessorFilter "effect " / EffectSource) { return b.cause(['effect'], side, source); } // > card effects
  / ("the " / "a ")? EffectWord "of " side:Whose? other:("another " / "a " { return null; })? source:BareDescription but:(&"other than this " @Exception)? holder:(@Side Controls)? place:(&"on the field " &{ return other; } @Location)?
    more:(&{ return source.some(b.isMonsterKind); } &("with " / "whose ") @Modifier)?
    { return b.cause(['effect'], side ?? holder, b.all(place, other && b.NOT_SELF, source, but, more)); } // > effect of "heron"

// "monster effects", "Spell/Trap effects", "a "Moth" card's effect"
EffectSource = options:(SourcePossessive / BareDescription)|1.., Or| ("or " Its? / "and " Its?)? EffectWord { return b.anyOf(options); } // > monster's effect

// A bullet under "includes any of these effects".
ListedIntent
  = verb:("add" / "special summon" / "send" / "banish") ("s " / "es " / " ") ("a " ("card " / "card(s) " / "monster(s) " / "monster " "card(s) "?))? "from the " from:Area
    to:("to the " @Area|1.., ListMark|)? { return b.listedIntent(verb, from, to ?? []); } // > special summon from the gy
