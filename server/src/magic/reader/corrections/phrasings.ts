// The usual slips of grammar, and the words that players use for official ones.
import type { Phrasing } from '../../../core/correcting/slips';

const COSTED = 'Equip|Ward|Cycling|Kicker|Flashback|Morph|Madness|Unearth|Ninjutsu|Evoke|Echo|Dash|Bestow|Buyback';

// prettier-ignore
export const SYMBOLS: readonly Phrasing[] = [
  [new RegExp(String.raw`(?<=^(?:${COSTED}))[ :-]+(\d+)(?=\.? *$)`), ' {$1}'],
  [new RegExp(String.raw`(?<=^(?:${COSTED})): ?(?=\{)`), ' '],
  [/(?<=^Escape) (?=\{)/, '—'],
  [/(?<=^\w+)--+(?=\w)/, '—'],
  [/(?<=^[\w' !]+\w)-(?=When(?:ever)? |At the beginning |As long as |If )/, ' — '],
  [/(?<=^\{T\}),(?= Add \{)/, ':'],
  [/(?<=\bgets? [+-][\dX]+\/)(?=0\b)/, '+'],
  [/(?<=[+-][\dX]+) \/ ?(?=[+-][\dX])/, '/'],
  [/(?<=\bchoose (?:one|two|one or both|one or more)) ?(?:-{2,}|[;,])(?= *\n)/, ' —'],
];

// prettier-ignore
export const GRAMMAR: readonly Phrasing[] = [
  [/\bit's(?= (?:mana (?:cost|value)|converted|activated|base|name|colors?|abilities)\b)/, 'its'],
  [/(?<=\b(?:if|as long as|while|except|unless) )its(?= (?:an?|untapped|tapped|attacking|blocking|your|not|equipped|enchanted)\b)/, "it's"],
  [/(?<=\b(?:creatures?|permanents?|lands?|artifacts?|if|whenever|when) )your(?= (?:control|cast|gain|draw|do)\b)/, 'you'],
  [/(?<=\b(?:in|from|to|into|of|during|on) )you(?= (?:hand|library|graveyard|upkeep|turn|end step|next)\b)/, 'your'],
  [/(?<=\byou )controls\b/, 'control'],
  [/(?<=\b(?:an|target|that|each) (?:opponent|player) )control\b/, 'controls'],
  [/(?<=\byour opponents )controls\b/, 'control'],
  [/(?<=\b(?:target|that|each) (?:opponent|player)|\btheir owner)s(?= (?:hand|library|graveyard|upkeep|control|end step)\b)/, "'s"],
  [/(?<=\bthis creature)s(?= (?:enters|dies|attacks|gets|gains)\b)/, ''],
  [/(?<=\b(?:this|that|target|enchanted|equipped) creature)s(?= (?:power|toughness|mana value|owner)\b)/, "'s"],
  [/(?<=\bthe top )(?=(?:your|their) library)/, 'of '],
  [/(?<=\bas long )(?=(?:there|you|it)\b)/, 'as '],
  [/(?<=\bdamage to )(?=(?:player|opponent)\b)/, 'a '],
  [/(?<=\bat )(?=beginning of)/, 'the '],
  [/(?<=\b(?:put (?:a|two|three|X)|with (?:a|two|three|X)) [+-]1\/[+-]1)(?= on\b)/, ' counter'],
  [/(?<=\byou may have \S+(?: creature)? enter)s\b/, ''],
  [/(?<=\b(?:less|lesser|more|greater|fewer|rather) )then\b(?! (?:draw|you|put|shuffle))/, 'than'],
  [/\blesser(?= than)/, 'less'],
  [/\bform(?= (?:your|a|an|the|their|exile)\b)/, 'from'],
  [/\bloose(s?)(?= (?:\d+|X|all)\b)/, 'lose$1'],
];

// prettier-ignore
export const TEMPLATING: readonly Phrasing[] = [
  [/(?<=\bwhere X is )equal to /, ''],
  [/(?<=\bwhere X) (?:equals|=) /, ' is '],
  [/(?<=\b(?:onto|to) )your(?= battlefield)/, 'the'],
  [/\bget(s?)(?= (?:flying|trample|haste|lifelink|deathtouch|vigilance|menace|reach|hexproof|indestructible|first strike|double strike) until)/, 'gain$1'],
  [/(?<=\bthe )amount(?= of (?:creatures|cards|lands|artifacts|permanents|\S+ counters)\b)/, 'number'],
  [/(?<=\bcast from )(?=(?:hand|graveyard)\b)/, 'your '],
  [/\bwithout paying (?:its|the) (?:casting )?cost\b/, 'without paying its mana cost'],
  [/\b(?:At the end|During the end step) of your turn\b(?=,)|\b(?:On|At|During) your end step(?=,)/, 'at the beginning of your end step'],
  [/\b(?:On|At) your upkeep(?=,)/, 'at the beginning of your upkeep'],
  [/\bAt the beginning of your combat(?: phase| step)?(?=,)/, 'at the beginning of combat on your turn'],
  [/(?<=\bwhen(?:ever)? [^,]*)\b(?:enters? play|enters? the field|ETBs)\b/, 'enters'],
  [/(?<=\b(?:deals?|dealt) (?:\d+|X) )(?:points? of )(?=damage)/, ''],
  [/\bdmg\b/, 'damage'],
  [/(?<=\bActivate (?:this ability )?)(?=once (?:each|per) turn|as a sorcery)/, 'only '],
  [/(?<=\bActivate only [^.]* and )(?=as a sorcery|once each turn)/, 'only '],
];
