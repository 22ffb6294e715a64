import type { AbilityRow } from './keywords';

/** The keyword abilities of rules 702.2 to 702.99. */
export const EARLY_ABILITIES: readonly AbilityRow[] = [
  [
    2,
    'Deathtouch',
    'static',
    'Even 1 damage from this source destroys a creature, at the next check of state-based actions. In combat, 1 counts as lethal.',
  ],
  [3, 'Defender', 'static', 'It may not be declared as an attacker. Gaining defender after attacking does not take it out of combat.'],
  [
    4,
    'Double strike',
    'static',
    'It hits in the first-strike damage step and again in the normal one. Players can act between the two hits.',
  ],
  [
    5,
    'Enchant',
    'own',
    'Says what this Aura can be on. The Aura spell targets that, and fizzles if it is lost. An Aura that arrives uncast does not ' +
      'target.',
    /enchant/,
  ],
  [
    6,
    'Equip',
    'sorcery',
    'Pay to move this Equipment onto a creature of yours. It targets: if that creature is lost, the Equipment stays where it was.',
    /equip/,
  ],
  [7, 'First strike', 'static', 'It deals combat damage in an earlier step of its own, so what it kills there never hits back.'],
  [8, 'Flash', 'own', 'You can cast it whenever you have priority: on either turn, and in response to something else.'],
  [9, 'Flying', 'evasion', 'It takes a creature with flying or reach to block it.'],
  [10, 'Haste', 'static', 'It ignores summoning sickness, so it can attack and pay {T} costs on the turn you get it.'],
  [
    11,
    'Hexproof',
    'own',
    "Opponents may not target it; its controller still may. Gained in response, it makes an opponent's target illegal, which can " +
      'fizzle the spell. It does nothing against effects that do not target.',
  ],
  [
    12,
    'Indestructible',
    'static',
    'It survives "destroy" and lethal damage, but not exile, sacrifice or 0 toughness. It stays a legal target, so the spell does not ' +
      'fizzle.',
  ],
  [13, 'Intimidate', 'evasion', 'To block it, a creature must be an artifact or have one of its colors.'],
  [
    14,
    'Landwalk',
    'evasion',
    'Nothing can block it while the defending player has a land of the named kind.',
    /(?:land|plains|island|swamp|mountain|forest|desert)walk/,
  ],
  [
    15,
    'Lifelink',
    'own',
    'Its controller gains as much life as it deals damage, in the same moment. This is no trigger: the life arrives before anyone can ' +
      'lose the game.',
  ],
  [
    16,
    'Protection',
    'own',
    'Things with the named quality cannot target, block, enchant or equip it, and their damage to it is prevented. Gained in ' +
      'response, it can fizzle such a spell. Effects that neither target nor deal damage still work.',
    /protection(?: from)?/,
  ],
  [17, 'Reach', 'evasion', 'It is allowed to block flyers.'],
  [
    18,
    'Shroud',
    'own',
    'Nobody may target it, not even its controller. Gained in response, it makes the target illegal, which can fizzle the spell.',
  ],
  [
    19,
    'Trample',
    'static',
    'Once every blocker has been given lethal damage, the rest may go to what it attacks. If the blockers are gone by then, all of it ' +
      'does.',
  ],
  [20, 'Vigilance', 'static', 'It stays untapped when it attacks.'],
  [
    21,
    'Ward',
    'trigger',
    'An opponent who targets it must pay the ward cost, or their spell or ability is countered. The trigger lands above that spell, ' +
      'so it resolves first.',
  ],
  [
    22,
    'Banding',
    'static',
    'Attackers may form a group that is blocked as one. You, not the opponent, share out the combat ' + 'damage dealt to the group.',
    /banding|bands with other/,
  ],
  [23, 'Rampage', 'trigger', 'Once blocked, it gets +N/+N for the turn for every blocker after the first, counted on resolution.'],
  [
    24,
    'Cumulative upkeep',
    'trigger',
    'Each of your upkeeps it gains an age counter. You then pay the cost once for every such counter, or sacrifice it.',
  ],
  [25, 'Flanking', 'trigger', 'Each blocker of it that lacks flanking gets -1/-1 for the turn, before damage.'],
  [
    26,
    'Phasing',
    'own',
    'It phases out in one of your untap steps and back in the next, with no chance to respond. While out it is treated as not there, ' +
      'so it is lost as a target, yet it never leaves or enters.',
    /phasing|phase[sd]? (?:in|out)/,
  ],
  [
    27,
    'Buyback',
    'casting',
    'Pay extra, and the card comes back to your hand once it has resolved. If it fizzles or is countered, it goes to the graveyard.',
  ],
  [28, 'Shadow', 'evasion', 'Creatures with shadow block, and are blocked by, only each other.'],
  [
    29,
    'Cycling',
    'activated',
    'From your hand, pay and discard it to draw a card, or with a type named, to search for ' + 'one. Cycling is not casting.',
    /\w*cycling|cycle[sd]?/,
  ],
  [30, 'Echo', 'trigger', 'In your first upkeep after you get it, you pay the echo cost or sacrifice it.'],
  [31, 'Horsemanship', 'evasion', 'It takes another creature with horsemanship to block it.'],
  [
    32,
    'Fading',
    'trigger',
    'It starts with N fade counters and loses one each of your upkeeps. The upkeep on which there is none to lose, it is sacrificed.',
  ],
  [
    33,
    'Kicker',
    'casting',
    'An optional extra cost that switches on more of the card. Targets of the kicked part are ' + 'chosen only if it is paid.',
    /(?:multi)?kicker|kicked/,
  ],
  [34, 'Flashback', 'elsewhere', 'Cast it from your graveyard for this cost. It is exiled afterwards, even if it fizzles or is countered.'],
  [
    35,
    'Madness',
    'own',
    'Discarding it exiles it and sets off a trigger. As that resolves you may cast it for the madness cost, whatever its type and ' +
      "whoever's turn it is; otherwise it goes to the graveyard.",
  ],
  [36, 'Fear', 'evasion', 'To block it, a creature must be black or an artifact.'],
  [
    37,
    'Morph',
    'special',
    'Cast it face down for {3} as a nameless 2/2, and pay the morph cost later to turn it over. Megamorph ' + 'adds a +1/+1 counter then.',
    /(?:mega)?morph/,
  ],
  [38, 'Amplify', 'entering', 'Show cards in your hand that have one of its creature types; each brings N +1/+1 counters.'],
  [39, 'Provoke', 'trigger', 'When it attacks, you may target a defending creature, which untaps and has to block it if it can.'],
  [
    40,
    'Storm',
    'trigger',
    'Casting it makes a copy for every earlier spell this turn. The copies resolve first, can take new targets, and come even if the ' +
      'original is countered.',
  ],
  [41, 'Affinity', 'casting', 'Each permanent of the named kind that you control takes {1} off the price.'],
  [42, 'Entwine', 'casting', 'Pay extra to take every mode. They happen in printed order, as one spell.'],
  [43, 'Modular', 'trigger', 'It arrives with N +1/+1 counters. When it dies, a target artifact creature may be given as many as it had.'],
  [44, 'Sunburst', 'entering', 'Each color of mana paid for it brings a counter: +1/+1 on a creature, charge on anything else.'],
  [45, 'Bushido', 'trigger', 'Blocking or being blocked gives it +N/+N for the turn.'],
  [46, 'Soulshift', 'trigger', 'Its death lets you take back a target Spirit card of mana value up to N from your graveyard.'],
  [
    47,
    'Splice',
    'casting',
    'Show this card and pay to add its text to a spell of the named kind. This card stays in your hand; the added text is lost if ' +
      'that spell fizzles.',
  ],
  [
    48,
    'Offering',
    'casting',
    "Sacrifice a permanent of the named type to cast this at instant speed, with that permanent's mana cost as a discount.",
  ],
  [
    49,
    'Ninjutsu',
    'activated',
    'After blocks, pay and take an unblocked attacker back to hand; this card arrives from your hand tapped and attacking. Attack ' +
      'triggers do not see it.',
  ],
  [
    50,
    'Epic',
    'own',
    'After it resolves you can never cast another spell, but a trigger copies it in each of your upkeeps. If it fizzles, neither ' +
      'happens.',
  ],
  [51, 'Convoke', 'casting', 'Each creature that you tap pays for {1} or one mana of its color. Summoning sickness does not matter.'],
  [
    52,
    'Dredge',
    'own',
    'From your graveyard, it can replace one of your draws: mill N and take this card back. No card is drawn, and there is no moment ' +
      'to respond.',
  ],
  [53, 'Transmute', 'sorcery', 'Pay and discard it to fetch a card of equal mana value from your library.'],
  [54, 'Bloodthirst', 'entering', 'It gets N +1/+1 counters provided that an opponent has already taken damage this turn.'],
  [
    55,
    'Haunt',
    'trigger',
    'After it dies or resolves it is exiled, tied to a target creature, and works again when that creature dies.',
    /haunt(?:s|ing)?/,
  ],
  [
    56,
    'Replicate',
    'own',
    'Pay the replicate cost as often as you like while casting. A trigger then makes that many copies, which resolve first and can ' +
      'take new targets.',
  ],
  [57, 'Forecast', 'own', 'An ability that you activate from your hand by showing the card: only in your own upkeep, and once a turn.'],
  [58, 'Graft', 'trigger', 'It arrives with N +1/+1 counters, and may hand one to each other creature that enters later.'],
  [
    59,
    'Recover',
    'trigger',
    'While it is in your graveyard, a creature going there from the battlefield makes you choose: pay to take this card back, or ' +
      'exile it.',
  ],
  [
    60,
    'Ripple',
    'trigger',
    'On casting it you may show your top N cards and cast those of the same name for free. The others go to the bottom.',
  ],
  [
    61,
    'Split second',
    'own',
    'While it waits on the stack, nobody can cast spells or activate anything but mana abilities. Triggers still trigger, and special ' +
      'actions such as turning a morph over still work.',
  ],
  [
    62,
    'Suspend',
    'own',
    'When you could cast it, pay to exile it from your hand with N time counters; that uses no stack. A trigger removes one each of ' +
      'your upkeeps, and after the last it can be cast for free, a creature with haste.',
    /suspend(?:ed)?/,
  ],
  [
    63,
    'Vanishing',
    'trigger',
    'It starts with N time counters and loses one each of your upkeeps. Losing the last sets off a trigger that sacrifices it.',
  ],
  [64, 'Absorb', 'static', "Each source's damage to it is cut by N every time."],
  [65, 'Aura swap', 'activated', 'Trade this Aura for one in your hand. If either half is impossible, nothing moves.'],
  [66, 'Delve', 'casting', 'Each card that you exile from your graveyard pays for {1}.'],
  [67, 'Fortify', 'sorcery', 'Pay to move this Fortification onto a target land of yours.'],
  [68, 'Frenzy', 'trigger', 'Attacking and going unblocked gives it +N/+0 for the turn.'],
  [69, 'Gravestorm', 'trigger', 'Casting it makes a copy for every permanent that has gone to a graveyard this turn.'],
  [70, 'Poisonous', 'trigger', 'A player whom it hits in combat then gets N poison counters.'],
  [71, 'Transfigure', 'sorcery', 'Pay and sacrifice it to put a creature of equal mana value from your library onto the battlefield.'],
  [
    72,
    'Champion',
    'own',
    'One trigger on entering makes you exile another permanent of the named kind or sacrifice this one; another on leaving brings ' +
      'that card back.',
    /champion(?= an? )|championed/,
  ],
  [73, 'Changeling', 'static', 'It has all creature types, in every zone.'],
  [
    74,
    'Evoke',
    'own',
    'A different price for casting it, with a trigger that sacrifices it on entering. You order that trigger among its other enters ' +
      'triggers, and can act before it resolves.',
    /evoked?/,
  ],
  [75, 'Hideaway', 'trigger', 'On entering it tucks one of your top N cards into exile, face down, for another of its abilities to use.'],
  [
    76,
    'Prowl',
    'casting',
    'A different price, open once a creature of yours with one of its creature types has hit a player in combat this turn.',
  ],
  [77, 'Reinforce', 'activated', 'Pay and discard it to give a target creature N +1/+1 counters.'],
  [78, 'Conspire', 'own', 'While casting, you may tap two of your creatures that have one of its colors. A trigger then copies the spell.'],
  [
    79,
    'Persist',
    'trigger',
    'If it dies free of -1/-1 counters, it comes back with one. It returns as a new object, so whatever targeted it has lost it.',
  ],
  [80, 'Wither', 'static', 'Its damage to creatures arrives as -1/-1 counters, which outlast the turn.'],
  [
    81,
    'Retrace',
    'elsewhere',
    'Cast it from your graveyard for its usual cost plus a discarded land. It goes back to the graveyard afterwards.',
  ],
  [82, 'Devour', 'entering', 'Sacrifice as many creatures as you like; each brings N +1/+1 counters.', /devour(?:ed)?/],
  [83, 'Exalted', 'trigger', 'When you declare exactly one attacker, it gets +1/+1 for the turn.'],
  [
    84,
    'Unearth',
    'sorcery',
    'Pay to bring it back from your graveyard with haste. It is exiled at the next end step, or sooner if it would leave.',
  ],
  [
    85,
    'Cascade',
    'trigger',
    'Casting it digs through your library for the first cheaper nonland card, which you may cast for free. That one resolves first.',
  ],
  [86, 'Annihilator', 'trigger', 'Its attack makes the defending player sacrifice N permanents, before blocks.'],
  [87, 'Level up', 'sorcery', 'Pay to add a level counter. The number of them decides its size and abilities.'],
  [
    88,
    'Rebound',
    'own',
    'Cast from your hand, it is exiled on resolving, and a trigger in your next upkeep lets you cast it again for free. If it fizzles ' +
      'or is countered, there is no second cast.',
  ],
  [
    89,
    'Umbra armor',
    'static',
    'When the enchanted permanent would be destroyed, this Aura goes in its place and the damage is wiped off.',
    /(?:umbra|totem) armor/,
  ],
  [90, 'Infect', 'static', 'Its damage arrives as -1/-1 counters on creatures and as poison counters on players.'],
  [91, 'Battle cry', 'trigger', 'Its attack gives your other attackers +1/+0 for the turn.'],
  [
    92,
    'Living weapon',
    'trigger',
    'On entering it makes a 0/0 Germ and attaches itself in one resolution, so the Germ lives if the Equipment adds toughness.',
  ],
  [
    93,
    'Undying',
    'trigger',
    'If it dies free of +1/+1 counters, it comes back with one. It returns as a new object, so whatever targeted it has lost it.',
  ],
  [
    94,
    'Miracle',
    'own',
    'Show it as your first draw of a turn, and a trigger lets you cast it for this cost at once, whatever its type. It must still be ' +
      'in your hand when the trigger resolves.',
  ],
  [
    95,
    'Soulbond',
    'trigger',
    'When it or another creature of yours enters, the two may pair up if both are free. The pair lasts while you control both as ' +
      'creatures.',
  ],
  [
    96,
    'Overload',
    'casting',
    'A different price that turns every "target" into "each". The spell then has no targets: it cannot fizzle, and it gets past ' +
      'hexproof.',
  ],
  [97, 'Scavenge', 'sorcery', 'Pay and exile it from your graveyard to give a target creature its power in +1/+1 counters.'],
  [98, 'Unleash', 'entering', 'You may give it a +1/+1 counter. With any such counter on it, it cannot block.'],
  [
    99,
    'Cipher',
    'own',
    'On resolving it may be exiled, tied to a creature of yours. Each time that creature hits a player in combat, a trigger lets you ' +
      'cast a free copy.',
  ],
];
