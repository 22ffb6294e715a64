import type { AbilityRow } from './keywords';

/** The keyword abilities from rule 702.100 on. */
export const LATE_ABILITIES: readonly AbilityRow[] = [
  [
    100,
    'Evolve',
    'trigger',
    'It gains a +1/+1 counter when a creature of yours enters with more power or more toughness. The sizes are compared again on ' +
      'resolution.',
    /evolves?/,
  ],
  [101, 'Extort', 'trigger', 'For each spell you cast, you may pay {W/B} once to drain 1 life from every opponent.'],
  [102, 'Fuse', 'casting', 'From your hand, you may pay for both halves as one spell. The left half happens first.'],
  [
    103,
    'Bestow',
    'own',
    'You may cast it as an Aura for this cost. If its target is lost it does not fizzle: it resolves as a creature, and it also stays ' +
      'as one when its host leaves.',
  ],
  [
    104,
    'Tribute',
    'entering',
    'An opponent of your choice decides whether it gets N +1/+1 counters. If they refuse, its other ability triggers.',
  ],
  [105, 'Dethrone', 'trigger', 'It gains a +1/+1 counter for attacking a player whom nobody beats on life.'],
  [
    106,
    'Hidden agenda',
    'own',
    'This conspiracy starts face down with a secret card name. You may turn it over whenever you have priority, without using the ' +
      'stack.',
    /(?:hidden|double) agenda/,
  ],
  [107, 'Outlast', 'sorcery', 'Pay and tap it to give it a +1/+1 counter.'],
  [
    108,
    'Prowess',
    'trigger',
    'Each noncreature spell you cast gives it +1/+1 for the turn. The bonus comes before that spell resolves, and even if the spell ' +
      'fizzles.',
  ],
  [109, 'Dash', 'casting', 'A different price that gives it haste; a trigger at the next end step sends it back to hand.'],
  [
    110,
    'Exploit',
    'trigger',
    'On entering it lets you sacrifice a creature, itself included. It must still be on the battlefield then for its "exploits" ' +
      'ability to trigger.',
    /exploits?/,
  ],
  [111, 'Menace', 'evasion', 'One blocker is not enough; it takes at least two.'],
  [
    112,
    'Renown',
    'trigger',
    'The first time it hits a player in combat, it gains N +1/+1 counters and is renowned from then on.',
    /renown(?:ed)?/,
  ],
  [
    113,
    'Awaken',
    'casting',
    'A different price that also turns a target land of yours into a hasty 0/0 with N +1/+1 counters. That extra target can keep the ' +
      'spell from fizzling.',
  ],
  [114, 'Devoid', 'static', 'It is colorless in every zone, whatever its mana cost.'],
  [115, 'Ingest', 'trigger', 'A player whom it hits in combat exiles their top card.'],
  [
    116,
    'Myriad',
    'trigger',
    'Its attack makes an attacking copy for each opponent but the defending one, until end of combat. With two players that is none.',
  ],
  [117, 'Surge', 'casting', 'A different price, open once you or a teammate has cast some other spell this turn.'],
  [118, 'Skulk', 'evasion', 'Creatures with more power than it may not block it.'],
  [119, 'Emerge', 'casting', 'A different price that includes sacrificing a creature, whose mana value is the discount.'],
  [120, 'Escalate', 'casting', 'Every mode after the first adds this cost.'],
  [121, 'Melee', 'trigger', 'Its attack gives it +1/+1 for the turn for every opponent that you attacked this combat.'],
  [
    122,
    'Crew',
    'activated',
    'Tap other creatures whose power adds up to N to make this Vehicle a creature for the turn. To attack, crew it before attackers ' +
      'are declared.',
    /crew(?:s|ed)?/,
  ],
  [123, 'Fabricate', 'trigger', 'On entering, you pick N +1/+1 counters or N 1/1 Servos. If it has left by then, you get the Servos.'],
  [
    124,
    'Partner',
    'own',
    'A deck-building rule that allows two commanders. "Partner with" also has an enters trigger that lets a target player fetch the ' +
      'other card.',
    /partner(?: with)?|choose a background|friends forever|doctor's companion/,
  ],
  [125, 'Undaunted', 'casting', 'Each opponent takes {1} off the price.'],
  [126, 'Improvise', 'casting', 'Each artifact that you tap pays for {1}.'],
  [127, 'Aftermath', 'elsewhere', 'This half is cast from your graveyard and nowhere else, and is exiled afterwards.'],
  [128, 'Embalm', 'sorcery', 'Pay and exile it from your graveyard for a token copy that is a white Zombie with no mana cost.'],
  [129, 'Eternalize', 'sorcery', 'Pay and exile it from your graveyard for a token copy that is a 4/4 black Zombie with no mana cost.'],
  [130, 'Afflict', 'trigger', 'Blocking it costs the defending player N life, before damage.'],
  [
    131,
    'Ascend',
    'own',
    "With ten permanents you earn the city's blessing for good. A permanent checks all the time and a spell as it resolves; nobody " +
      'can respond to getting it.',
    /ascend|city's blessing/,
  ],
  [132, 'Assist', 'casting', 'Another player may chip in for the generic part of the cost.'],
  [133, 'Jump-start', 'elsewhere', 'Cast it from your graveyard for its usual cost plus a discarded card. It is exiled afterwards.'],
  [
    134,
    'Mentor',
    'trigger',
    'Its attack gives a +1/+1 counter to a target attacker with less power. If that is no longer so on resolution, the trigger ' +
      'fizzles.',
  ],
  [135, 'Afterlife', 'trigger', 'Its death leaves N 1/1 flying Spirits, white and black.'],
  [136, 'Riot', 'entering', 'You pick either a +1/+1 counter or haste.'],
  [137, 'Spectacle', 'casting', 'A different price, open once an opponent has lost life this turn.'],
  [138, 'Escape', 'elsewhere', 'Cast it from your graveyard for this cost, which exiles other cards from there.', /escape[sd]?/],
  [
    139,
    'Companion',
    'special',
    'If your deck meets its condition, it waits outside the game. Once, when you could cast a sorcery, pay {3} to take it into your ' +
      'hand.',
  ],
  [
    140,
    'Mutate',
    'own',
    'Cast for this cost, it targets a non-Human creature that you own and merges with it. If the target is lost it does not fizzle, ' +
      'but enters as an ordinary creature.',
    /mutate[sd]?/,
  ],
  [
    141,
    'Encore',
    'sorcery',
    'Pay and exile it from your graveyard for one hasty copy per opponent, bound to attack them and sacrificed at the next end step.',
  ],
  [142, 'Boast', 'activated', 'Open once a turn, and only after this creature has attacked that turn.'],
  [
    143,
    'Foretell',
    'special',
    'On your turn, pay {2} to exile it face down from your hand. From the next turn on, it can be ' + 'cast for its foretell cost.',
    /foretell|foretold/,
  ],
  [
    144,
    'Demonstrate',
    'trigger',
    'On casting it you may take a copy, at the price of giving an opponent one as well. Theirs resolves first.',
  ],
  [
    145,
    'Daybound and nightbound',
    'static',
    "It shows its front by day and its back by night. As a turn begins, day turns to night if the last turn's player cast nothing, " +
      'and night to day if they cast two or more.',
    /daybound|nightbound/,
  ],
  [146, 'Disturb', 'elsewhere', 'Cast its back face from your graveyard for this cost.'],
  [
    147,
    'Decayed',
    'own',
    'It cannot block. Attacking sets up a trigger that sacrifices it at end of combat, after it has dealt its damage.',
  ],
  [148, 'Cleave', 'casting', 'A different price that deletes the words in square brackets, which can widen what it may target.'],
  [
    149,
    'Training',
    'trigger',
    'It gains a +1/+1 counter for attacking beside a creature with more power. Power is compared only as they attack.',
  ],
  [150, 'Compleated', 'entering', 'Each Phyrexian symbol that you paid with life costs it two starting loyalty.'],
  [
    151,
    'Reconfigure',
    'sorcery',
    'Pay to put it on another target creature of yours, or to take it off. While attached it is no creature.',
  ],
  [152, 'Blitz', 'casting', 'A different price that gives it haste and a card when it dies; a trigger at the next end step sacrifices it.'],
  [
    153,
    'Casualty',
    'own',
    'While casting, you may sacrifice a creature of power N or more. A trigger then copies the spell, and the copy resolves first.',
  ],
  [
    154,
    'Enlist',
    'own',
    "As it attacks, you may tap a creature that stays home and is not summoning sick. A trigger then lends it that creature's power " +
      'for the turn.',
  ],
  [155, 'Read ahead', 'entering', 'You pick the chapter on which this Saga starts. Earlier chapters never trigger.'],
  [156, 'Ravenous', 'own', 'It arrives with X +1/+1 counters already on it. With X at 5 or more, an enters trigger also draws a card.'],
  [157, 'Squad', 'own', 'Pay the squad cost as often as you like while casting. An enters trigger makes that many token copies.'],
  [158, 'Space sculptor', 'static', "Every creature is placed in one of three sectors, which this card's other abilities refer to."],
  [159, 'Visit', 'trigger', 'What this Attraction does when your roll to visit shows one of its lit numbers.'],
  [160, 'Prototype', 'casting', 'You may cast the small version, with its own cost, color and size but the same abilities.'],
  [161, 'Living metal', 'static', 'This Vehicle is a creature on your turn, with no need for a crew.'],
  [162, 'More than meets the eye', 'casting', 'A different price, for which it is cast with its back face up.'],
  [163, 'For Mirrodin!', 'trigger', 'On entering, this Equipment makes a 2/2 red Rebel and attaches itself to it.'],
  [164, 'Toxic', 'static', 'A player whom it hits in combat gets N poison counters along with the damage.'],
  [
    165,
    'Backup',
    'trigger',
    'On entering it gives a target creature N +1/+1 counters, and lends another creature the abilities listed below for the turn.',
  ],
  [166, 'Bargain', 'casting', 'You may give up an artifact, an enchantment or a token to switch on more of the card.', /bargain(?:ed)?/],
  [
    167,
    'Craft',
    'sorcery',
    'Pay, and exile it with the named materials from your battlefield or graveyard. It comes back on its other face as a new object.',
  ],
  [
    168,
    'Disguise',
    'special',
    'Cast it face down for {3} as a nameless 2/2 with ward {2}, and pay the disguise cost later to turn it over.',
  ],
  [
    169,
    'Solved',
    'own',
    'This ability is off until the Case is solved. A trigger solves it in your end step, if its condition holds then.',
    /solved|to solve/,
  ],
  [
    170,
    'Plot',
    'special',
    'When you could cast a sorcery, pay to exile it from your hand. On a later turn you may cast it for free, again at sorcery ' +
      'timing.',
    /plot(?:ted)?/,
  ],
  [171, 'Saddle', 'sorcery', 'Tap other creatures whose power adds up to N, and this Mount is saddled for the turn.', /saddled?/],
  [172, 'Spree', 'casting', 'Take at least one mode, and pay the extra cost beside each one taken.'],
  [173, 'Freerunning', 'casting', 'A different price, open once your Assassin or commander has hit a player in combat this turn.'],
  [
    174,
    'Gift',
    'casting',
    'You may promise an opponent the gift to switch on more of the card. An instant or sorcery hands it over first as it resolves, so ' +
      'not if it fizzles.',
  ],
  [175, 'Offspring', 'own', 'An optional extra cost while casting. If it was paid, an enters trigger makes a 1/1 token copy.'],
  [
    176,
    'Impending',
    'own',
    'A different price, for which it arrives with N time counters and is no creature until they are gone. A trigger removes one in ' +
      'each of your end steps.',
  ],
  [177, 'Exhaust', 'activated', 'Each object can use this ability one time only. If the card leaves and returns, it can use it afresh.'],
  [178, 'Max speed', 'static', 'The ability after the dash exists only while you are at speed 4.'],
  [
    179,
    'Start your engines!',
    'own',
    "Sets your speed to 1 if you had none, without the stack. Once on each of your turns, an opponent's loss of life triggers a rise " +
      'of 1, up to 4.',
  ],
  [
    180,
    'Harmonize',
    'elsewhere',
    'Cast it from your graveyard for this cost, less the power of one creature that you may tap. It is exiled afterwards.',
  ],
  [181, 'Mobilize', 'trigger', 'Its attack brings N 1/1 red Warriors, already attacking, which are sacrificed at the next end step.'],
  [182, 'Job select', 'trigger', 'On entering, this Equipment makes a 1/1 Hero and attaches itself to it.'],
  [183, 'Tiered', 'casting', 'Take exactly one mode, and pay the extra cost beside it.'],
  [
    184,
    'Station',
    'sorcery',
    "Tap another creature of yours to add its power in charge counters, which unlock this card's further abilities.",
  ],
  [
    185,
    'Warp',
    'casting',
    'A different price from your hand. A trigger exiles the permanent at the next end step, and from a later turn it can be cast from ' +
      'there.',
    /warp(?:ed)?/,
  ],
  [186, '∞ (Infinity)', 'static', 'The ability after the sign exists only once this permanent has been harnessed.', /∞/],
  [187, 'Mayhem', 'elsewhere', 'On the turn that you discard it, you can cast it from your graveyard for this cost.'],
  [188, 'Web-slinging', 'casting', 'A different price that includes taking a tapped creature of yours back to hand.'],
  [189, 'Firebending', 'trigger', 'Its attack gives you N red mana, which keeps until combat is over. This is not a mana ability.'],
  [
    190,
    'Sneak',
    'casting',
    'A different price, open in your declare blockers step, that includes taking an unblocked attacker back to hand. A creature cast ' +
      'so arrives tapped and attacking.',
  ],
  [
    191,
    'Increment',
    'trigger',
    'It gains a +1/+1 counter when you pay more mana for a spell than its power or its toughness. That is checked again on ' +
      'resolution.',
  ],
  [
    192,
    'Paradigm',
    'own',
    'It is exiled on resolving. After the first spell of its name resolves for you, a trigger offers a free copy in each of your ' +
      'first main phases. A fizzle starts nothing.',
  ],
  [
    193,
    'Power-up',
    'activated',
    'Each object can use this ability one time only. On the turn it entered, its own mana cost is the discount.',
  ],
  [194, 'Teamwork', 'casting', 'You may tap creatures whose power adds up to N to switch on more of the card.'],
  [
    195,
    'Storied',
    'static',
    'Once three of your permanents are artifacts, Sagas or legendary, you have an enduring story for good.',
    /storied|enduring story/,
  ],
];
