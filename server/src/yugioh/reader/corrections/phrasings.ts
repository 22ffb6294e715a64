// The usual slips of grammar, and the words that players use for official ones.
import type { Slip } from '../../../core/correcting';
import { HIDDEN, type Hiding, type Phrasing, phrasings, repeatedly } from '../../../core/correcting/common';

/** Names keep their quotation marks. */
export const hideNames: Hiding = repeatedly((text) => text.replace(/"[^"]*"/g, (name) => `"${HIDDEN.repeat(name.length - 2)}"`));

const ZONE = String.raw`(?:hand|Deck|Extra Deck|GY|Graveyard|field|side of)\b`;

// prettier-ignore
const SPACING: readonly Phrasing[] = [
  [/(?<=\b(?:Level|Levels|Rank|Rating|ATK|DEF|monsters?|cards?|materials?|control|controls|field|GY|hand|Counters?|it))(?: ?\* ?|x(?=\d))/, ' x '],
  [/(?<= )x(?=\d+\b)/, 'x '],
  [/(?<=\b(?:Level|Rank))(?=\d)/, ' '],
  [/(?<=\d)(?=(?:ATK|DEF|LP)\b)/, ' '],
  [/(?<=\bLink) (?=\d\b(?! (?:Link |")?monster))|(?<=\b(?:\d|a) Link) (?=\d\b)/, '-'],
  [/\bnon (?=Tuner|Link|Xyz|Effect|Token|")/, 'non-'],
  [/(?<=\bgains? )\+ ?(?=\d)/, ''],
  [/\bQuick ?Play\b/, 'Quick-Play'],
  [/\bQuick-Effect\b/, 'Quick Effect'],
  [/(?<=\b(?:Aqua|Beast|Warrior|Cyberse|Dinosaur|Dragon|Fairy|Fiend|Fish|Insect|Machine|Plant|Psychic|Pyro|Reptile|Rock|Serpent|Spellcaster|Thunder|Wyrm|Zombie)) Type\b/, ''],
  [/(?<=\b(?:EARTH|WATER|FIRE|WIND|LIGHT|DARK))[ -]Attribute(?= (?:monster|\w+ monster|Tuner))/, ''],
  [/\(min (?=\d)/, '(min. '],
  [/(?<=^once per turn):(?= (?:if|when|during|while) [^:;]*:)/, ','],
  [/(?<=(?:^|: |\b(?:can|then|to|and) )activate (?:1|one) of (?:these|the following) effects) ?:(?=\s*(?:●|$))/, ';'],
  [/(?<=\bif you do) ?[;:](?= \w)(?<=(?:and|,) if you do ?.)/, ','],
  [/\(max (?=\d)/, '(max. '],
  [/(?<=\bATK) ?& ?(?=DEF\b)/, '/'],
  [/(?<=per turn)(?= and only once (?:that|per) turn)/, ','],
  [/(?<=\bonce (?:per|that) turn) ?:(?=\s*(?:●|$))/, '.'],
  [/(?<=\bof "[^"]+"),(?= once per)/, ''],
  [/(?<=\bif you do)(?= (?!not\b|that\b|this\b|so\b)\w)/, ','],
  [/(?<=", except "[^"]+"|Deck, except "[^"]+"), (?=either\b)/, ', and '],
];

// prettier-ignore
const GRAMMAR: readonly Phrasing[] = [
  [new RegExp(String.raw`(?<=\b(?:in|from|to|into|of|on|during) )you(?= (?:${ZONE}|opponent|Main|Standby|End|Battle|turn))`), 'your'],
  [/\byou(?= opponent)/, 'your'],
  [/(?<=\b(?:monsters?|cards?|Traps?|Spells?|if|while) )your(?= (?:controls?|can|have)\b)/, 'you'],
  [/\byours(?= banished| face-up)/, 'your'],
  [/(?<=\byour? )controls\b/, 'control'],
  [/\bopponent(?:'s controls?\b(?! (?:of|until))|s controls?\b| control\b)/, 'opponent controls'],
  [/(?<=\b(?:your|an?|the) )opponents'?(?= (?!control)\w)/, "opponent's"],
  [/(?<=\b(?:if|when|while) )opponent(?= (?:activates|controls|has|Special|Normal|declares))/, 'your opponent'],
  [/(?<=\b(?:this|that) (?:card|monster|target))s'?(?= (?:effects?|ATK|DEF|Level|Rank|name|activation|original|current|battle|column|Attribute|Type)\b)/, "'s"],
  [/(?<=\b(?:its|the|their) owner)s(?= \w)/, "'s"],
  [/(?<=\b(?:either|each) player)s(?= \w)/, "'s"],
  [/\bit's(?= (?:ATK|DEF|Level|Rank|effects?|original|owner|current|name|own|Attribute|Type|battle|activation|Summoning)\b)/, 'its'],
  [/\bit's(?= (?:unaffected|treated|banished|destroyed|a|an|face-up|still|(?:\w+ )?Summoned)\b)/, 'it is'],
  [/(?<=\b(?:is|was|be|are) (?:successfully )?(?:(?:Normal|Special|Flip|Tribute|Ritual|Fusion|Synchro|Xyz|Link|Pendulum)(?: or |\/| ))*)Summon\b/, 'Summoned'],
  [/(?<=\b(?:is|was|be|are|destroyed and) )send\b/, 'sent'],
  [/(?<=\b(?:is|was|be) )(destroy|banish|target|discard)\b(?! of)/, '$1ed'],
  [/(?<=\b(?:if|when) this (?:cards?|monster) )(attack|destroy|battle|declare|inflict|leave)\b/, '$1s'],
  [/(?<=\b(?:if|when) this card)s(?= (?:is|declares?|attacks?|destroys?)\b)/, ''],
  [/(?<=\b(?:if|when) your opponent )(activate|add|draw|take|declare)\b/, '$1s'],
  [/(?<=\b(?:can|cannot) )(attack|declare|activate|target|destroy|add|draw|send|banish|make)s\b/, '$1'],
  [/(?<=\b(?:a card or effect|an effect) that )target\b/, 'targets'],
  [/(?<=\bLevels (?:exactly )?)equals\b/, 'equal'],
  [/(?<=\bwhen you (?:successfully )?(?:Normal|Special|Tribute|Ritual|Fusion|Synchro|Xyz|Link) )Summoned\b/, 'Summon'],
  [/(?<=\bwhen your opponent (?:successfully )?(?:Normal|Special|Tribute|Ritual|Fusion|Synchro|Xyz|Link) )Summoned\b/, 'Summons'],
  [/\bas (?:result of(?: a)?|a result of a)(?= battle)/, 'as a result of'],
  [/(?<=\bonce )in each(?= turn)/, 'per'],
  [/\bform(?= (?:your|the|their|this) )/, 'from'],
  [/(?<=\b(?:hand|Deck|GY) )of(?= (?:field|Deck|GY|hand)\b)/, 'or'],
  [/\bthese(?= effect of)/, 'this'],
  [/(?<=\byou can only )(?=(?:each|this) effect)/, 'use '],
  [/(?<=\b(?:add|return) (?:it|them|that target|this card) )(?=your hand)/, 'to '],
  [/(?<=\b(?:into|to|from) )(?=(?:Deck|hand|GY|Graveyard)\b)(?<!from )/, 'the '],
  [/(?<=\bas )(?=result of battle)/, 'a '],
  [/(?<=\bduring )(?=(?:Main|Battle|Standby|End) Phase\b(?! \d))/, 'the '],
  [/(?<=\bduring )the (?=damage calculation)/, ''],
  [/(?<=\b(?:If|While) you control )(?=(?:face-up )?"[^"]+" monster\b(?!s|\())/, 'a '],
  [/(?<=\bwhose (?:Level|Rank|ATK|DEF) )(?=\d|(?:lower|less|higher|greater|equal) )/, 'is '],
  [/(?<=\bthat is )(?=your (?:GY|Graveyard))/, 'in '],
  [/(?<=\b(?:it|this card) )(?=(?:also )?(?:unaffected by|treated as))/, 'is '],
  [/(?<=\b(?:\d|up to \d) )(?=your banished)/, 'of '],
  [/(?<=\bnegate )(?=effects? of \d)/, 'the '],
  [/(?<=\bTribute)d(?= Summon)/, ''],
  [/(?<=\b\d+ damage)s\b/, ''],
  [/(?<=\bthis card)(?= activation\b)/, "'s"],
  [/(?<=, and )(?=you do,)/, 'if '],
  [/(?<=\b\d )or(?= your\b)/, 'of'],
  [/(?<=\bin addition )(?=your Normal)/, 'to '],
  [/(?<=^[^:]*\btarget [^;]*; negate its )effect\b/, 'effects'],
  [/\bper each\b/, 'for each'],
  [/(?<=^(?:if|when) this card )was(?= (?:destroyed|sent|banished|discarded)\b(?![^:;,]*\bturn\b)[^:;,]*[:,])/, 'is'],
  [/(?<=\b(?:if|when) (?:the equipped|that|your|an?|your opponent's) (?:"[^"]+" )?monster )(attack|destroy|battle|declare|inflict)\b/, '$1s'],
  [/(?<=\byour opponent )(gain|lose|take|draw|discard|send)\b(?<!(?:make|have) your opponent \w+)/, '$1s'],
  [/(?<=\bboth player)(?= )/, 's'],
  [/(?<=\bthat )(?=listed as )/, 'is '],
  [/(?<=\bwould )(?=destroyed\b)/, 'be '],
  [/(?<=\bis destroyed )(?=(?:your|an) opponent's|battle\b)/, 'by '],
  [/(?<=\bYou can (?:only )?Special )(?=\d|this card|"|it\b)/, 'Summon '],
  [/(?<=\byour Extra )(?=that |with |to )/, 'Deck '],
  [/(?<=\bYou )(?=only use )/, 'can '],
  [/(?<=\bother )that(?= ")/, 'than'],
  [/(?<=\bwith )(?=different (?:name|Level|Attribute|Type)\b(?!s) (?:than|from))/, 'a '],
  [/(?<=\b(?:[2-9]|or more) [^,;:.]*with different )(name|Level|Attribute|Type)\b(?!s)/, '$1s'],
  [/(?<=\ban )opponent(?= monster| card| Spell)/, "opponent's"],
  [/(?<=\b(?:when|if|and) )an opponent(?= (?:activates|controls|Special|Normal|declares))/, 'your opponent'],
  [/(?<=\byour opponent's Life Point)\b/, 's'],
  [/(?<=\bmonster equipped )by(?= this card (?:gains|loses|becomes|can|is))/, 'with'],
  [/(?<=\bSummon (?:this card|it) \(from your hand\) )(?=(?:banishing|discarding|Tributing|sending) )/, 'by '],
  [/(?<=\bis treated as )(?=(?:Fusion|Synchro|Ritual) Summon)/, 'a '],
  [/(?<=\bLevels equals? )to (?=this card's|the |its )/, ''],
  [/(?<=\bzone (?:this card|it) points)(?! to)/, ' to'],
  [/(?<=\binflicts battle )(?=to your)/, 'damage '],
  [/(?<=\bonce )that(?= turn\b)(?<!only once that)/, 'per'],
  [/(?<=\bIt)(?= (?:Level|ATK|DEF|Attribute|name) becomes)/, 's'],
  [/(?<=\bbecomes? )twice to\b/, 'double'],
  [/(?<=\byou can Normal Summon )(?="[^"]+" monster\b(?!s))/, '1 '],
  [/(?<=\bend of )(?=(?:Battle Phase|Damage Step|turn)\b)/, 'the '],
  [/(?<=\b\d+ )of (?=damage)/, ''],
  [/(?<=\b\d )another\b/, 'other'],
];

// prettier-ignore
const TERMS: readonly Phrasing[] = [
  [/\bOverlay(?: (?:Unit|Material))?(s)?\b(?! Network)/, 'material$1'],
  [/\b(?:Banished|Banish|Banishment) (?:Zone|Pile)\b/, 'banishment'],
  [/\bGrave\b/, 'GY'],
  [/^When(?= (?:you control|you have|your opponent controls|there (?:is|are)) [^:;]*, you can \w+ Summon this card)/, 'If'],
  [/^When(?= (?:you control|your opponent controls|this card is (?:in|on|face-up)) (?![^:;]*Summon this card)[^:;]*,[^:;]*$)/, 'While'],
  [/(?<=\b(?:if|when) your opponent )attacks(?=[.,:]|$)/, 'declares an attack'],
  [/(?<=\b(?:if|when) your opponent )attacks (?:you )?directly/, 'declares a direct attack'],
  [/\bdeal(s)?(?= (?:\d+ )?(?:\w+ )?damage)/, 'inflict$1'],
  [/\breceive(s)?(?= (?:\d+ |no )?(?:\w+ )?damage)/, 'take$1'],
  [/(?<=six-sided )dice\b/, 'die'],
  [/(?<=\b(?:less|lower|higher|more|greater) )then\b/, 'than'],
  [/(?<=\byou )also can\b/, 'can also'],
  [/(?<=\b(?:Level|Rank) \d\d? )(?:and|or) (?:below|under)\b/, 'or lower'],
  [/(?<=\b(?:Level|Rank) \d\d? )(?:and|or) (?:above|over|up)\b/, 'or higher'],
  [/\bswap\b/, 'switch'],
  [/\bLife ?Point\b|\bLifepoints\b|\bLPs\b/, 'LP'],
  [/\bDefensive Position\b|\bDefense Mode\b|\bDEF Position\b/, 'Defense Position'],
  [/\bAttack Mode\b|\bATK Position\b/, 'Attack Position'],
  [/\bAttack Points\b|(?<=\b\d+00 |original )attack\b/, 'ATK'],
  [/\bDefense Points\b|(?<=\b\d+00 |original )defense\b(?! Position)/, 'DEF'],
  [/\bMagic(?= Cards?\b|\/Trap)/, 'Spell'],
  [/\bonce (?:in |during )?(?:each|a|every) turn\b/, 'once per turn'],
  [/\buntil the rest of (?:this|the) turn\b/, 'for the rest of this turn'],
  [/(?<=\bcannot be Special Summoned )(?:by any other (?:ways?|means)|in (?:any )?other ways?|by other means)\b/, 'by other ways'],
  [/(?<=\b(?:from|to|in) )his(?= hand| Deck| GY| Graveyard| field)/, 'their'],
  [/(?<=\bshuffle (?:this card|it|them|that target|those targets) (?:back )?)to\b/, 'into'],
  [/(?<=\bin addition )of\b/, 'to'],
  
  [/(?<=\banother (?:"[^"]+" )?monster )than(?= )/, 'other than'],
  [/(?<=\bSpell\/Trap) Card(?= Zone)/, ''],
  [/(?<=\bplace this card |\bput this card )(?:to|in|into) the(?= Pendulum Zone)/, 'in your'],
  [/\bthis card effect(?= cannot)/, 'this effect'],
  [/^(?:If this card is activated|(?:Upon|On|During|After) (?:this card's )?activation)(?= ?[:,;])/, 'When this card is activated'],
  [/(?<=\bper turn,? and only once )per(?= turn)/, 'that'],
  [/\bQuick(?= (?:"[^"]+" )?Spell)/, 'Quick-Play'],
  [/(?<=\bdestroys? [^,;:.]* by battle and )(?:sent|send it)(?= to the)/, 'sends it'],
  [/(?<=\bLevels equal or )(?:more|higher|exceeds)(?: than)?(?= the Level)/, 'exceed'],
  [/(?<=\bonly (?:use|activate) )each (?=")/, 'each effect of '],
  [/\bsearch your Deck for(?= [^.;:]* and (?:add|Special Summon|Set|send) (?:it|them)\b)/, 'take'],
  [/(?<=\bsearch your Deck for [^.;:]*[^,])(?=,? and (?:add|Special Summon|Set|send) (?:it|them)\b)/, ' from your Deck'],
  [/\bmill (\d+ cards?)\b/, 'send $1 from the top of your Deck to the GY'],
  [/\bmills (\d+ cards?)\b/, 'sends $1 from the top of their Deck to the GY'],
  [/\b(this card|it) (?:inflicts|deals) double battle damage(?: to your opponent)?(?=\.|$)/, 'any battle damage $1 inflicts to your opponent is doubled'],
  [/\bimmune to\b/, 'unaffected by'],
  [/\bdealt\b/, 'inflicted'],
  [/\bflip(?= a coin)/, 'toss'],
  [/(?<=\broll a )(?:die|dice|d6)\b/, 'six-sided die'],
  [/(?<=\bif )(?=(?:heads|tails),)/, 'the result is '],
  [/\btimes(?= \d)/, 'x'],
  [/(?<=\battack (?:twice|up to \d times) )(?:per|each) (?:turn|Battle Phase)\b/, 'during each Battle Phase'],
  [/(?<=\bis flipped)(?=[:,])/, ' face-up'],
  [/\bcounts as(?= \d Tributes)/, 'can be treated as'],
  [/\bthis card can be (Special|Normal) Summoned(?= from your hand| without| by )/, 'you can $1 Summon this card'],
  [/(?<=\bonly )have(?= 1 "[^"]+" on (?:the|your) field)/, 'control'],
  [/\b(?:you have (?:less|fewer|lower) LP than your opponent)\b/, "your LP are lower than your opponent's"],
  [/\b(?:you have (?:more|higher) LP than your opponent)\b/, "your LP are higher than your opponent's"],
  [/(?<=\byour opponent controls a monster(?:\(s\))?,? and you )(?:do not|don't|control none)(?=[,:.]|$)/, 'control no monsters'],
  [/(?<=\binflict \d+ damage)(?=[.,;]|$| for each (?:(?! to )[^.;])*(?:[.;]|$))|(?<=\binflict damage)(?= equal to (?:(?! to )[^.;])*(?:[.;]|$))/, ' to your opponent'],
  [/^(?:\(Quick Effect\)(?= You can)|Quick Effect:)/, '(Quick Effect):'],
];

export const spacing = phrasings('That is how official cards space and punctuate it.', hideNames, SPACING);
/** The words after such a comma tell what kind of effect it is. */
export const OPEN_LIMIT = /^(?:once|twice) per \w+ (?:you|during|when|if) /i;
export const limitComma = phrasings(spacing.reason, hideNames, [[/(?<=^(?:once|twice) per \w+)(?= (?:you|during|when|if) )/, ',']]);
export const grammar = phrasings('That is the only way to make a sentence of these words.', hideNames, GRAMMAR);
export const terms = phrasings('That is the official term for it.', hideNames, TERMS);

// prettier-ignore
const ownMaterials = phrasings('An Xyz Monster that names no other means its own materials.', hideNames, [
  [/(?<=\bdetach (?:\d+|all|an?) (?:Xyz )?materials?)(?=[;,.]| instead| to )/, ' from this card'],
  [/(?<=\bfor each (?:Xyz )?material)(?=[;,.]|$)/, ' attached to this card'],
]);

export const materials: Slip = {
  reason: ownMaterials.reason,
  mendings: (card, within) => (within.face === 0 && /\bxyz\b/i.test(card.faces[0].typeLine) ? ownMaterials.mendings(card, within) : []),
};

// prettier-ignore
const QUOTES: readonly Phrasing[] = [
  [/"([^"(]+)" Token(s)?(?= ?\()/, '"$1 Token$2"'],
  [/(?<="[^"(]+ Tokens?)(?= \([^"]*$)(?<=^[^"]*(?:"[^"]*"[^"]*)*"[^"]*)/, '"'],
  [/"(\w+(?: \w+)?)"(?= Counters?\b(?! Trap))/, '$1'],
];

export const quotes = phrasings('A Token has its whole name in quotation marks, and a counter has none.', (text) => text, QUOTES);
