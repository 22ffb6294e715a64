import type { DoubtKind } from '../../core/reading/doubt';

// Why words that the grammar knows are still not played.

const kind = (reason: string, advice: string): DoubtKind => ({ reason, advice });

export const DOUBTS = {
  'pronoun': kind('It cannot tell which card these words mean.', 'Name it, as in "that target", "the Summoned monster" or "this card".'),
  'capitals': kind(
    'The text is all in capitals, so it cannot tell how the names in it are spelt.',
    'Type it in small letters, with each name as its cards have it.',
  ),
  'no-place': kind('The text does not say where those cards are.', 'Add a place, such as "from your Deck" or "you control".'),
  'bare-token': kind('The text does not say what this Token is.', 'Describe it after its name, as in (Fiend/DARK/Level 1/ATK 0/DEF 0).'),
  'out-of-reach': kind('That cannot be done to a card in that place.', 'Name another place, or another move, such as "send" or "banish".'),
  'face-down': kind(
    'A face-down card applies none of its effects, and its stats and effects cannot be changed.',
    'Have it flipped face-up first, or protect it from a face-up card, as in "Set cards you control cannot be destroyed".',
  ),
  'negated-elsewhere': kind(
    'Cards off the field have no effects to negate until those are activated.',
    'Write "Negate any monster effects activated in the GY", or that they cannot be activated.',
  ),
  'free-summon': kind(
    'This could be a way of Summoning it for nothing, or only say from where an effect can Summon it.',
    'Add what it takes, as in "by discarding 1 card", or write "Cannot be Special Summoned from the GY" for each other place.',
  ),
  'hidden-target': kind(
    'A card in the hand, Deck or Extra Deck cannot be targeted.',
    'Leave out the target, as in "Add 1 monster from your Deck to your hand".',
  ),
  'up-to-one': kind(
    'In Yu-Gi-Oh!, "up to" means at least 1, so "up to 1" does not say whether the card can be left out.',
    'Write "1" if it is needed. If it is not, give it a part of its own, as in "then you can destroy 1 card".',
  ),
  'unused-target': kind('Nothing after the semicolon acts on this target.', 'Call it "that target" where the effect uses it.'),
  'no-duration': kind('The text does not say how long this lasts.', 'Add "for the rest of this turn", or another duration.'),
  'duration': kind(
    'A continuous effect holds while its card is there, and this one is given a duration too.',
    'Leave out the duration, or write it as an effect with a colon.',
  ),
  'nothing-to-negate': kind(
    'This effect does not answer the thing that it negates.',
    'Begin it with what it answers, such as "When a Spell is activated:".',
  ),
  'no-earlier-step': kind('These words go by something that the effect has not done.', 'Say which number or card is meant.'),
  'chain-or-not': kind(
    'Without a colon or semicolon, wording like this starts a chain on some cards and not on others.',
    'Put a colon after the condition if it starts a chain, or add "immediately" if it does not.',
  ),
  'marks': kind(
    'These words are sound, but the colons and semicolons put them in the wrong part of an effect.',
    'End its conditions with one colon, and its costs and targets with one semicolon. What starts no chain takes neither.',
  ),
  'untimed': kind(
    'The text does not say when this is done.',
    'Open it with words such as "During your Main Phase:", or join it to the effect before with ", then".',
  ),
  'late-target': kind(
    'Targets are chosen as an effect is activated, and these words stand in the part that resolves.',
    'Put them before the semicolon, or leave out "target" if the card is picked as the effect resolves.',
  ),
  'summon-or-effect': kind(
    'The colon makes this an effect that starts a chain, but the brackets are those of a Summon that starts none.',
    'Write a comma for the colon if it starts no chain, or leave out the brackets if it does.',
  ),
  'cost-or-effect': kind(
    'This could be a cost, or the first thing that the effect does.',
    'End it with a semicolon if it is a cost, or go on with ", then" if it is not.',
  ),
  'paid-for': kind(
    'This could be what the sentence before it pays for, or an effect of its own.',
    'Join the two with a semicolon if they are one effect, or put this one first if they are two.',
  ),
  'target-or-not': kind(
    'Wording like this targeted on some older cards and not on others.',
    'Write "Target 1 …;" if it targets, or put a colon or semicolon in the effect if it does not.',
  ),
  'two-effects': kind(
    'This reads as a second effect inside the first.',
    'Give each effect one colon and one semicolon at most, or list the choices as bullets.',
  ),
  'kind-of-effect': kind(
    'Its opening words and what it does belong to different kinds of effect.',
    'Say when it is used before a colon, with "(Quick Effect)" if it can be chained and "You can" if it is optional.',
  ),
  'occasion': kind(
    'It cannot tell at which one moment this is used.',
    'Begin the effect with one "If" or "When", or with one phase or step.',
  ),
  'battle-moment': kind(
    'The text does not say at which point of the battle this happens.',
    'Name it, as in "At the start of the Damage Step" or "After damage calculation".',
  ),
  'where-it-works': kind(
    'It cannot tell where this card must be for that to work.',
    'Say so, as in "while this card is in your GY", or write one effect for each place.',
  ),
  'subject': kind(
    'It cannot tell which cards this holds for.',
    'Begin with them, as in "The equipped monster" or "All Dragon monsters you control".',
  ),
  'who-acts': kind(
    'It cannot tell whether you or your opponent does this.',
    'Name the player again, as in ", then your opponent draws 1 card", or give it a sentence of its own.',
  ),
  'total-or-each': kind(
    'There may be several such monsters, and the text does not say whether it means their total, each of them, or any one.',
    'Write "the total ATK of", name the one "with the highest ATK", or target 1 monster and compare with that.',
  ),
  'one-or-each': kind(
    'With "and" or "both", this could be one card in all, or one for each.',
    'Write "or" or "either" for one card, or give each a number, as in "1 monster from your hand and 1 monster from your Deck".',
  ),
  'exactly-or-more': kind(
    'This could mean just that many, or that many or more.',
    'Write "exactly" before the number, or "or more" after it.',
  ),
  'who-picks': kind(
    'You cannot see your opponent’s hand, and the text does not say who picks the card.',
    'Write "1 random card", have your opponent do it, or open with "Look at your opponent\'s hand".',
  ),
  'one-or-both': kind(
    'With "either", this could count one player’s cards, or those of both together.',
    'Write "in the GYs" or "on the field" to count them together, or name the player.',
  ),
  'whose': kind('No player has been named for "their" to mean.', 'Write "your", "your opponent\'s" or "their controller\'s".'),
  'each-player': kind(
    'It cannot tell whether these words are about your opponent, or about whichever player was just named.',
    'Name the player, or give each a clause, as in "You gain …, also your opponent gains …".',
  ),
  'not-gemini': kind('Only a Gemini monster is a Normal Monster until it is Summoned again.', 'Add Gemini to its type line.'),
  'bullets': kind(
    'The bullets do not fit the sentence that leads to them.',
    'Lead to them with "Activate 1 of these effects;" or "This card gains these effects.", and give each a full sentence.',
  ),
  'rider': kind('It cannot tell which effect this sentence is about.', 'Put it straight after that effect, or write "each effect".'),
  'limit-name': kind(
    'This limit gives a name that is not this card’s, so as written it limits nothing.',
    'Write the card’s own name in the quotes.',
  ),
  'limit-reach': kind(
    '"Each effect" may or may not take in the effect that applies by itself, without being activated.',
    'Put that effect first, and write "each of the following effects" after it. Or write "this effect" after each one that is limited.',
  ),
  'condition-reach': kind(
    'It cannot tell how much of the sentence this condition is about, or when it is checked.',
    'Put the condition first, straight before the words that it is about, or give them a sentence of their own.',
  ),
  'rule-on-no-card': kind('In Yu-Gi-Oh! a counter or status has no rules of its own.', 'Write the rule on the card that is to apply it.'),
  'steps': kind(
    'These parts can be taken in two ways when they stand together.',
    'Join them with "then", "also" or "and if you do", and name the cards and the duration in each.',
  ),
  'name-or-archetype': kind(
    'Words in quotes with no noun after them could be the name of one card, or a whole archetype.',
    'Put "monster" or "card" after them for the archetype, or write "1 copy of" before them for the one card.',
  ),
  'shared-words': kind(
    'It cannot tell whether these words go for all the cards that are listed, or for one of them.',
    'Describe each card in full, with its own archetype, place and number.',
  ),
  'type-or-card-type': kind(
    '"Type" alone means Warrior, Dragon and so on, but these words list kinds of card.',
    'Write "card types" if you mean Ritual, Fusion and the like.',
  ),
  'two-types': kind(
    'These words ask for a monster of two Types, two Attributes or two Extra Deck kinds at once.',
    'Put "or" between them, or put them in quotes if they are an archetype.',
  ),
  'wrong-hand': kind(
    'A card goes to the hand, Deck or GY of its owner, and this one may be your opponent’s.',
    'Write "the hand", "the Deck" or "the GY" if that is what you mean.',
  ),
  'combination': kind(
    'Fizzle knows these words, but cannot play them in this combination.',
    'Split the sentence, or word it as an official card does.',
  ),
} satisfies Record<string, DoubtKind>;

export type DoubtCode = keyof typeof DOUBTS;
