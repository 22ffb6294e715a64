// The usual slips of grammar, and the words that players use for official ones.
import type { Phrasing } from '../../../core/correcting/common';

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
  [/(?<=\b(?:target|that|each|an) (?:opponent|player)|\btheir owner)s(?= (?:hand|library|graveyard|upkeep|control|end step|draw step|life total|turn)\b)/, "'s"],
  [/(?<=\byour opponents)(?= (?:hands?|librar(?:y|ies)|graveyards?|upkeeps?|end steps?|turns?)\b)/, "'"],
  [/(?<=\bthis creature)s(?= (?:enters|dies|attacks|gets|gains)\b)/, ''],
  [/(?<=\b(?:this|that|target|enchanted|equipped) creature)s(?= (?:power|toughness|mana value|owner|controller)\b)/, "'s"],
  [/(?<=\bthe top )(?=(?:your|their) library)/, 'of '],
  [/(?<=\bas long )(?=(?:there|you|it)\b)/, 'as '],
  [/(?<=\bdamage to )(?=(?:player|opponent)\b)/, 'a '],
  [/(?<=\bat )(?=beginning of)/, 'the '],
  [/(?<=\bat the beginning )(?:on )?(?=each |your |the next )/i, 'of '],
  [/\bequals(?= to\b)/, 'equal'],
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
  [/(?<=\bcards, then discards? )one(?=\.)/, 'a card'],
  [/(?<=\bcards, then discards? (?:two|three))(?=\.)/, ' cards'],
  [/\bequal to or (less|greater) than\b/, '$1 than or equal to'],
  [/(?<=\buntil )the (?:beginning|start) of (?=your next turn)/, ''],
  [/\b(?:is|are) unblockable\b/, "can't be blocked"],
  [/\bis(?= indestructible)/, 'has'],
  [/\bare(?= indestructible)/, 'have'],
  [/\bcan (?:only be blocked|be blocked only)(?= by)/, "can't be blocked except"],
  [/(?<=\bif )(?=kicked,)/, 'this spell was '],
  [/(?<=\byou) are at(?= [^.,]* life)/, ' have'],
  [/(?<=\b(?:player|opponent)) is at(?= [^.,]* life)/, ' has'],
  [/(?<=s you )play(?= cost)/, 'cast'],
  [/(?<=\bthis mana only )on(?= [^.]*spells)/, 'to cast'],
  [/(?<=\b(?:Activate|ability|and) only )on(?= your turn)/, 'during'],
  [/^At (?:the )?end of (?:each )?turn(?=,)/, 'at the beginning of each end step'],
  [/(?<=\. )At (?:the )?end of (?:the |this )?turn(?=,)/, 'at the beginning of the next end step'],
  [/(?<=\w )at (?:the )?end of (?:the |this )?turn\b/, 'at the beginning of the next end step'],
  [/\b((?:white|blue|black|red|green|colorless)(?: and (?:white|blue|black|red|green))?) ([\dX]+\/[\dX]+)(?= [^.]*token)/, '$2 $1'],
  [/\bremove(s?) ((?:target|this|that|all|each|it)\b[^.,]*?) from the game\b/, 'exile$1 $2'],
  [/(?<=\bdraws? )another(?= card)/, 'a'],
  [/(?<=\bdiscards? (?:a|two|three|X) )random (cards?)\b/, '$1 at random'],
  [/(?<=\bActivate (?:this ability )?)(?=once (?:each|per) turn|as a sorcery)/, 'only '],
  [/(?<=\bActivate only [^.]* and )(?=as a sorcery|once each turn)/, 'only '],
];
