import { card, rulings } from './cards';

rulings(
  [
    card('[Ambusher] {1}{G}', 'Creature — Cat | Flash | 2/1'),
    card('[Hasty] {1}{R}', 'Creature — Wizard | Haste | {T}: ~ deals 1 damage to any target. | 1/1'),
    card('[Torch] {X}{R}', 'Sorcery | ~ deals X damage to any target.'),
    card('[Flare] {R}', 'Instant | Kicker {4} | ~ deals 2 damage to any target. If this spell was kicked, it deals 4 damage instead.'),
    card(
      '[Hurl] {1}{R}',
      "Instant | As an additional cost to cast this spell, sacrifice a creature. | ~ deals damage equal to the sacrificed creature's power to any target.",
    ),
    card('[Twice] {1}{U}', 'Instant | Draw a card. | Flashback {2}{U}'),
    card(
      '[Will] {3}{U}{U}',
      "Instant | You may pay 1 life and exile a blue card from your hand rather than pay this spell's mana cost. | Counter target spell.",
    ),
    card('[Command] {1}{W}{B}', 'Instant | Choose two — | • You gain 3 life. | • Destroy target creature. | • Draw a card.'),
    card('[Warden] {1}{W}', 'Creature — Soldier | Noncreature spells cost {1} more to cast. | 2/1'),
    card('[Tutor] {1}{U}', 'Creature — Wizard | Instant and sorcery spells you cast cost {2} less to cast. | 1/1'),
    card('[Elf] {G}', 'Creature — Elf | {T}: Add {G}. | 1/1'),
    card('[Delta]', 'Land — Island Mountain'),
    card('[Nursery]', 'Land | {T}: Add {G}. Spend this mana only to cast a creature spell.'),
    card('[Hybrid] {R/G}{R/G}', 'Creature — Goblin | 2/2'),
    card('[Probe] {U/P}', 'Sorcery | Draw a card.'),
    card('[Chorus] {2}{W}', 'Instant | Convoke | You gain 4 life.'),
    card('[Rooter] {G}', 'Creature — Lizard | {1}: ~ gets +2/+2 until end of turn. Activate only once each turn. | 1/1'),
    card('[Gag] {W}', "Instant | Your opponents can't cast spells this turn."),
    card('[Bog]', 'Land | ~ enters tapped. | {T}: Add {B}. | Cycling {2}'),
    card('[Masked] {4}{W}', 'Creature — Angel | Flying | Morph {2}{W} | When ~ is turned face up, you gain 3 life. | 4/5'),
    card('[Tumbler] {2}{R}{G}', 'Creature — Elf | Cascade | 3/2'),
    card('[Hail] {1}{R}', 'Sorcery | ~ deals 1 damage to any target. | Storm'),
    card('[Tantrum] {1}{R}{R}', 'Instant | ~ deals 3 damage to any target. | Madness {R}'),
    card('[Hound] {1}{G}', 'Creature — Dog | Discard a card: ~ gets +1/+1 until end of turn. | 2/2'),
    card(
      '[Giant] {2}{R}',
      'Creature — Giant | 4/3 | // adventure | [Stamp] {1}{R} | Instant — Adventure | ~ deals 2 damage to any target.',
    ),
    card('[Hot] {R}', 'Instant | ~ deals 1 damage to any target. | // split | [Cold] {U} | Instant | Tap target permanent.'),
    card('[Cart] {2}', 'Artifact — Vehicle | Crew 2 | 3/3'),
  ],
  `
scenario Sorcery timing
  A casts [Cub]
  expect illegal wrong-timing: A responds with [Study]
  expect illegal wrong-timing: B casts [Study]
  expect legal: B responds with [Ambusher]
  expect legal: A casts [Study]

scenario Summoning sickness, and haste
  A casts [Stinger]
  A casts [Hasty]
  expect illegal summoning-sick: A activates [Stinger] targeting B
  A activates [Hasty] targeting B
  expect illegal cannot-pay: A activates [Hasty] targeting B
  next turn
  expect illegal summoning-sick: A activates [Stinger] targeting B
  next turn
  A activates [Stinger] targeting B
  expect B life 18

scenario X
  A casts [Torch] x 5 targeting B
  expect B life 15
  expect illegal illegal-choice: A casts [Dart] x 2 targeting B

scenario Kicker
  A hand: 2x [Flare]
  A casts [Flare] targeting B
  A casts [Flare] kicked targeting B
  expect B life 14
  expect illegal: A casts [Dart] kicked targeting B

scenario An additional cost is paid at once, and remembered
  A field: [Cub]
  A casts [Swell] targeting [Cub]
  A casts [Hurl] targeting B sacrificing [Cub]
  expect now [Cub] in graveyard
  expect B life 15

scenario An additional cost that cannot be paid
  expect illegal cannot-pay: A casts [Hurl] targeting B

scenario Flashback exiles it even when it is countered
  A graveyard: [Twice]
  expect illegal wrong-zone: A casts [Twice]
  A casts [Twice] with flashback
  B responds with [Deny] targeting [Twice]
  expect [Twice] in exile

scenario An alternative cost, picked by what is paid
  B hand: [Will], [Whisk]
  A casts [Cub]
  B responds with [Will] targeting [Cub] paying [Whisk]
  expect B life 19
  expect [Whisk] in exile

scenario Two modes fizzle together
  B field: [Cub]
  A casts [Command] mode 2, 3 targeting [Cub]
  B responds with [Whisk] targeting [Cub]
  expect [Command] fizzles
  expect A hand 0

scenario Loyalty
  A casts [Sage]
  expect illegal cannot-pay: A activates [Sage] ability 2
  A activates [Sage] ability 1
  expect now [Sage] has 4 loyalty counters
  expect illegal limit-reached: A activates [Sage] ability 2
  next turn
  expect illegal wrong-timing: A activates [Sage] ability 2
  next turn
  go to main phase 1
  A activates [Sage] ability 2
  expect [Sage] in graveyard
  expect A life 25

scenario Generic mana takes any colour
  mana: tracked
  A field: [Mountain], 3x [Forest]
  expect illegal cannot-pay: A casts [Study]
  A casts [Brute]
  expect [Mountain] is tapped
  expect illegal cannot-pay: A casts [Cub]

scenario The pool is spent first, and only lands are tapped unasked
  mana: tracked
  A field: [Elf], [Forest]
  expect illegal cannot-pay: A casts [Cub]
  A taps [Elf] for mana
  A casts [Cub]
  expect A mana 0

scenario A land that the hand needs is kept
  mana: tracked
  A field: [Mountain], 2x [Forest]
  A casts [Cub]
  A casts [Dart] targeting B

scenario A dual land pays for what nothing else can
  mana: tracked
  A field: [Delta], [Island]
  A casts [Whisk] targeting [Island]
  A casts [Dart] targeting B

scenario A dual land tapped by hand
  A field: [Delta]
  A taps [Delta] for mana choosing red
  expect A mana 1

scenario Hybrid and Phyrexian mana
  mana: tracked
  A field: [Mountain], [Forest]
  A casts [Hybrid]
  A casts [Probe]
  expect A life 18

scenario Restricted mana
  mana: tracked
  A field: [Nursery], [Cub]
  expect illegal cannot-pay: A casts [Swell] targeting [Cub]
  A casts [Elf]

scenario Costs go up, and then down but not into colours
  mana: tracked
  A field: [Tutor], 2x [Island]
  B field: [Warden]
  expect illegal cannot-pay: A casts [Dart] targeting B
  A casts [Study]
  expect illegal cannot-pay: A casts [Whisk] targeting [Warden]

scenario Convoke
  mana: tracked
  A field: [Mouse], [Cub], [Forest]
  A casts [Chorus] paying [Mouse], [Cub]
  expect [Mouse] is tapped
  expect A life 24

scenario Once each turn
  A field: [Rooter]
  A activates [Rooter]
  expect illegal limit-reached: A responds with [Rooter]
  next turn
  A activates [Rooter]

scenario An effect forbids casting
  B casts [Gag]
  expect illegal forbidden: A casts [Cub]
  expect legal: A plays [Forest]

scenario A land enters tapped, or is cycled
  A hand: 2x [Bog]
  A plays [Bog]
  expect illegal cannot-pay: A taps [Bog] for mana
  A activates [Bog] with cycling
  expect A graveyard 1
  expect A hand 1

scenario Morph
  A casts [Masked] with morph
  expect [Masked] is 2/2
  expect [Masked] is face-down
  expect not [Masked] has flying
  B casts [Dart] targeting [Masked]
  A responds with [Masked]
  expect now stack: [Dart], [Masked]
  expect [Masked] is 4/5
  expect A life 23

scenario A card that the setup places face down
  A field: [Masked] (set)
  expect [Masked] is 2/2
  A activates [Masked]
  expect [Masked] is 4/5

scenario Cascade
  A library: [Brute], [Forest], [Dart]
  A casts [Tumbler]
  A targets B with [Dart]
  expect B life 18
  expect [Brute] in library

scenario Storm
  A casts [Cub]
  B casts [Muster]
  A casts [Hail] targeting B
  expect B life 17

scenario Madness
  A field: [Hound]
  A hand: [Tantrum]
  A activates [Hound] discarding [Tantrum]
  A targets B with [Tantrum]
  expect B life 17
  expect [Tantrum] in graveyard

scenario An adventure
  A casts [Stamp] targeting B
  expect [Giant] in exile
  expect illegal wrong-zone: A casts [Stamp] targeting B
  A casts [Giant]
  expect [Giant] is 4/3

scenario An adventure that fizzles goes to the graveyard
  B field: [Cub]
  A casts [Stamp] targeting [Cub]
  B responds with [Whisk] targeting [Cub]
  expect [Giant] in graveyard

scenario A split card
  B field: [Cub]
  A casts [Cold] targeting [Cub]
  expect [Cub] is tapped
  expect [Cub] has 0 damage

scenario Crew
  A field: [Cart], [Mouse], [Cub] (summoning sick)
  expect illegal: A activates [Cart] paying [Mouse]
  A activates [Cart] paying [Cub]
  A attacks with [Cart]
  expect B life 17
`,
);
