import type { ActionRow } from './keywords';

/** The keyword actions of rule 701. */
export const ACTIONS: readonly ActionRow[] = [
  [
    2,
    'Activate',
    /activat(?:e[sd]?|ing)/,
    'Put an ability with a colon on the stack, pick its targets and pay its cost. Removing its source afterwards does not stop it.',
  ],
  [
    3,
    'Attach',
    /(?:un)?attach(?:es|ed)?/,
    'Move an Aura, Equipment or Fortification onto something. If it may not be there, it does not move.',
  ],
  [
    4,
    'Behold',
    /beholds?|beheld/,
    'Point to a permanent of yours of the named kind, or show such a card in your hand. Losing it later does not undo this.',
  ],
  [
    5,
    'Cast',
    /cast(?:s|ing)?/,
    'Put a card on the stack as a spell, pick modes and targets, and pay. Nobody can act in the middle of that. "When you cast" ' +
      'triggers resolve before the spell does.',
  ],
  [
    6,
    'Counter',
    /counters?(?= (?:target|that|it|all|each|up to|the))|countered/,
    'Take a spell or ability off the stack, so that none of it happens. What was paid for it stays paid.',
  ],
  [
    7,
    'Create',
    /create[sd]?/,
    'Make a token on the battlefield. It enters as a card would, and vanishes soon after it goes anywhere else.',
  ],
  [
    8,
    'Destroy',
    /destroy(?:s|ed)?/,
    'Send a permanent to the graveyard in a way that indestructible and regeneration can stop. Triggers from that wait until the ' +
      'whole spell has resolved.',
  ],
  [
    9,
    'Discard',
    /discard(?:s|ed|ing)?/,
    'Move a card from a hand to the graveyard. The player whose hand it is picks, unless the text says otherwise.',
  ],
  [10, 'Double', /double[sd]?/, 'Add as much again as there is on resolution. Later changes are not doubled.'],
  [11, 'Triple', /triple[sd]?/, 'Add twice as much as there is on resolution. Later changes are not tripled.'],
  [
    12,
    'Exchange',
    /exchanges?/,
    'Swap two things in one moment. It is all or nothing: with one of two targets lost, the spell resolves but swaps nothing.',
  ],
  [
    13,
    'Exile',
    /exil(?:e[sd]?|ing)/,
    'Move it to the exile zone. That is not dying. If it comes back it is a new object, and whatever targeted it has lost it.',
  ],
  [
    14,
    'Fight',
    /fights?/,
    'Two creatures deal their power in damage to each other at once. It is not combat damage. If either is gone or an illegal target, ' +
      'neither deals any.',
  ],
  [15, 'Goad', /goad(?:s|ed)?/, 'Until your next turn, the creature has to attack when it can, and someone other than you when it can.'],
  [16, 'Investigate', /investigates?/, 'Make a Clue: an artifact token that you can cash in for a card by paying {2} and sacrificing it.'],
  [
    17,
    'Mill',
    /mill(?:s|ed)?/,
    'Move that many cards off the top of a library into the graveyard. It is not drawing, so a short library does not lose the game.',
  ],
  [
    18,
    'Play',
    /play(?:s|ed)?/,
    'Put down a land or cast a spell, whichever the card is. A land needs your main phase and an empty stack, and nobody can respond ' +
      'to it.',
  ],
  [
    19,
    'Regenerate',
    /regenerate[sd]?/,
    'Set up a shield for this turn: the next destruction only taps it, clears its damage and takes it out of combat. The shield must ' +
      'be there beforehand.',
  ],
  [20, 'Reveal', /reveal(?:s|ed)?/, 'Let every player see the card. It stays in the zone where it is.'],
  [
    21,
    'Sacrifice',
    /sacrific(?:e[sd]?|ing)/,
    "A permanent's own controller puts it into the graveyard. Indestructible and regeneration do not help. As a cost, it is gone " +
      'before anyone can respond.',
  ],
  [
    22,
    'Scry',
    /scry|scries/,
    'See your top N cards, and send any of them to the bottom; the others go back as you like. It is lost with the rest if the spell ' +
      'fizzles.',
  ],
  [
    23,
    'Search',
    /search(?:es|ed)?/,
    'Look through a zone for a card. In a library you may come up empty on purpose if the card has to be of a certain kind.',
  ],
  [24, 'Shuffle', /shuffle[sd]?/, 'Mix a library so that nobody knows its order.'],
  [25, 'Surveil', /surveils?/, 'See your top N cards, and put any of them into the graveyard; the others go back as you like.'],
  [
    26,
    'Tap and untap',
    /(?:un)?tap(?:s|ped)?/,
    'Turn a permanent sideways, or upright again. Tapping one does not stop an ability that it has activated, nor take it out of ' +
      'combat.',
  ],
  [
    27,
    'Transform',
    /transform(?:s|ed)?/,
    'Turn a double-faced permanent to its other face. It is still the same object, so it keeps counters and Auras and stays targeted.',
  ],
  [28, 'Convert', /converts?|converted(?! mana)/, 'Turn a double-faced permanent to its other face, just as transforming does.'],
  [29, 'Fateseal', /fateseals?/, "See an opponent's top N cards, and send any of them to the bottom; the others go back as you like."],
  [
    30,
    'Clash',
    /clash(?:es)?/,
    'You and an opponent each show your top card, then leave it or send it to the bottom. Only a higher mana value wins.',
  ],
  [31, 'Planeswalk', /planeswalks?/, 'In Planechase, put the current plane under its deck and turn up the next.'],
  [
    32,
    'Set in motion',
    /sets? (?:\w+ scheme )?in motion/,
    "In Archenemy, turn up the next scheme as the archenemy's first main phase begins. Its trigger then uses the stack.",
  ],
  [33, 'Abandon', /abandon(?:s|ed)?/, 'In Archenemy, put an ongoing scheme face down under its deck.'],
  [
    34,
    'Proliferate',
    /proliferates?/,
    'Pick any players and permanents with counters; each gains one more of every kind that it has. They are picked on resolution and ' +
      'are not targets.',
  ],
  [
    35,
    'Detain',
    /detain(?:s|ed)?/,
    'Until your next turn, the permanent cannot attack, block or have its abilities activated. It does not undo what is already under ' +
      'way.',
  ],
  [36, 'Populate', /populates?/, 'Make a copy of one of your creature tokens. It is picked on resolution and is not a target.'],
  [
    37,
    'Monstrosity',
    /monstrosity|monstrous/,
    'Unless it is monstrous already, it gains N +1/+1 counters and becomes so. That is checked on resolution, so a second activation ' +
      'adds nothing.',
  ],
  [38, 'Vote', /votes?/, 'Each player in turn names one of the options. Nobody can respond between the votes and their result.'],
  [
    39,
    'Bolster',
    /bolsters?/,
    'Your creature with the lowest toughness gains N +1/+1 counters. It is found on resolution and is not a target.',
  ],
  [
    40,
    'Manifest',
    /manifest(?:s|ed)?/,
    'The card enters as a face-down 2/2. A creature card can be turned over for its mana cost whenever you have ' +
      'priority, without the stack.',
  ],
  [
    41,
    'Support',
    /support(?= (?:\d|x))/,
    'Give one +1/+1 counter each to as many as N target creatures, never the source itself. If all that were chosen are lost, it ' +
      'fizzles.',
  ],
  [42, 'Meld', /meld(?:s|ed)?/, 'Two matching cards come onto the battlefield together as one new permanent, backs up.'],
  [
    43,
    'Exert',
    /exert(?:s|ed)?/,
    'It will skip your next untap step. Exerting an attacker is decided as it is declared, before anyone can respond.',
  ],
  [
    44,
    'Explore',
    /explores?/,
    'Show your top card. A land goes to your hand; otherwise the creature gains a +1/+1 counter and you may bin the card. It works ' +
      'even if the creature has left.',
  ],
  [45, 'Assemble', /assembles?/, 'Bring out a Contraption. These belong to a joke set, and the main rules do not cover them.'],
  [
    46,
    'Adapt',
    /adapts?/,
    'It gains N +1/+1 counters provided that it has none. That is checked on resolution, so a counter added in response spoils it.',
  ],
  [
    47,
    'Amass',
    /amass(?:es|ed)?/,
    'Grow one of your Armies by N +1/+1 counters, making a 0/0 one first if need be. The counters arrive before it could die.',
  ],
  [48, 'Learn', /learns?/, 'Either swap a card in hand for a fresh draw, or take a Lesson from outside the game, or do neither.'],
  [
    49,
    'Venture into the dungeon',
    /ventures? into (?:the dungeon|undercity)/,
    "Enter a dungeon's first room, or move on by one. The room's ability is a trigger, and waits until this has finished resolving.",
  ],
  [
    50,
    'Connive',
    /connives?/,
    'Draw and then discard; a nonland discard earns the creature a +1/+1 counter. You still draw and discard if it has left.',
  ],
  [51, 'Open an Attraction', /opens? (?:an|two) attractions?/, 'The top card of your Attraction deck comes onto the battlefield.'],
  [
    52,
    'Roll to visit your Attractions',
    /rolls? to visit (?:your|their) attractions/,
    'Roll a six-sided die. Each of your Attractions with that number lit triggers.',
  ],
  [
    53,
    'Incubate',
    /incubates?/,
    'Make an Incubator artifact token with N +1/+1 counters. Paying {2} later turns it into a 0/0 creature that keeps them.',
  ],
  [
    54,
    'The Ring tempts you',
    /the ring tempts you|ring-bearer/,
    'Your Ring emblem gains its next ability, and you pick a creature of yours to bear it. The pick is made on resolution and is not ' +
      'a target.',
  ],
  [
    55,
    'Face a villainous choice',
    /faces? a villainous choice/,
    'That player picks one of two outcomes on resolution, and may pick one that cannot be carried out.',
  ],
  [
    56,
    'Time travel',
    /time travel/,
    'For each of your suspended cards and permanents with time counters, you may add one or take one away.',
  ],
  [
    57,
    'Discover',
    /discovers?/,
    'Dig through your library for the first nonland card of mana value up to N. Cast it for free right then, whatever its type, or ' +
      'keep it in hand.',
  ],
  [
    58,
    'Cloak',
    /cloak(?:s|ed)?/,
    'The card enters as a face-down 2/2 with ward {2}. A creature card can be turned over for its mana cost, without ' + 'the stack.',
  ],
  [
    59,
    'Collect evidence',
    /collects? evidence/,
    'Exile cards from your graveyard whose mana values add up to at least N. With too little there, you cannot do it at all.',
  ],
  [
    60,
    'Suspect',
    /suspect(?:s|ed)?/,
    'The creature has menace and cannot block while it stays suspected. A block that it has already made stands.',
  ],
  [
    61,
    'Forage',
    /forages?|foraging/,
    'Give up a Food, or else three cards of your graveyard to exile. As a cost, it is done before anyone can respond.',
  ],
  [
    62,
    'Manifest dread',
    /manifests? dread/,
    'Of your top two cards, one is manifested as a face-down 2/2 and the other goes to the graveyard.',
  ],
  [
    63,
    'Endure',
    /endures?/,
    'On resolution, pick N +1/+1 counters on it or an N/N white Spirit. If it has left by then, you get the Spirit.',
  ],
  [64, 'Harness', /harness(?:ed)?/, 'Mark the permanent as harnessed, which switches on its ∞ ability for as long as it stays.'],
  [
    65,
    'Airbend',
    /airbends?/,
    'Exile it, and let its owner cast it from there for {2}. A spell treated so leaves the stack without being countered.',
  ],
  [
    66,
    'Earthbend',
    /earthbends?/,
    'A target land of yours turns into a hasty 0/0 with N +1/+1 counters. A trigger brings it back tapped if it dies or is exiled.',
  ],
  [67, 'Waterbend', /waterbends?/, 'Pay this cost, with each artifact or creature that you tap standing in for {1}.'],
  [68, 'Blight', /blights?/, 'Give one of your own creatures N -1/-1 counters. It is not a target.'],
  [
    69,
    'Heal',
    /heal(?:s|ed)?/,
    'Take marked damage off a permanent. It cannot save one that has already been dealt lethal damage and died.',
  ],
  [
    70,
    'Recruit',
    /recruits?/,
    'Draw and then discard; a nonland discard earns you a 1/1 white Human Soldier. Nobody can act between the parts.',
  ],
];
