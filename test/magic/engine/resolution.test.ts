import { card, rulings } from './cards';

rulings(
  [
    card('[Rebuff] {2}{U}', "Instant | Return target creature to its owner's hand. Draw a card."),
    card('[Spite] {1}{B}{B}', 'Instant | Destroy two target nonblack creatures. You lose 5 life.'),
    card('[Veil] {G}', 'Instant | Target creature gains hexproof until end of turn.'),
    card('[Mist Cover] {U}', 'Instant | Target creature gains shroud until end of turn.'),
    card('[Bless] {W}', 'Instant | Target creature gains protection from the color of your choice until end of turn.'),
    card('[Smite Small] {W}', 'Instant | Destroy target creature with power 2 or less.'),
    card('[Rot] {B}{G}', "Instant | This spell can't be countered. | Destroy target creature."),
    card('[Verdict] {2}{W}{U}', "Sorcery | This spell can't be countered. | Destroy all creatures."),
    card(
      '[Trader] {1}{U}',
      "Creature — Drake | When ~ enters, exchange control of ~ and up to one target creature an opponent controls. If you don't or can't make an exchange, sacrifice ~. This ability still resolves if its target becomes illegal. | 3/3",
    ),
    card('[Orb] {4}', 'Artifact | You have hexproof.'),
    card('[Charm] {B}{R}', 'Instant | Choose one — | • Target player loses 2 life. | • Each creature deals 1 damage to its controller.'),
    card(
      '[Grub] {1}{G}',
      "Creature — Beast | ~'s power is equal to the number of card types among cards in all graveyards and its toughness is equal to that number plus 1. | */1+*",
    ),
    card('[Tar Dart] {R}', 'Kindred Instant — Goblin | ~ deals 2 damage to any target.'),
    card(
      '[Jailer] {1}{W}{W}',
      "Creature — Cleric | When ~ enters, you may exile another target creature. | When ~ leaves the battlefield, return the exiled card to the battlefield under its owner's control. | 1/3",
    ),
    card('[Tyrant] {5}{W}{W}', 'Creature — Horror | Creatures your opponents control get -3/-3. | 4/7'),
    card('[Insight] {3}{U}', 'Instant | Target player draws two cards.'),
    card('[Snap] {1}{R}', 'Instant | Split second | ~ deals 2 damage to any target.'),
    card('[Turtle] {1}{G}', 'Creature — Turtle | Ward {2} | 2/2'),
    card('[Echoes] {U}{U}', 'Instant | Copy target instant or sorcery spell. You may choose new targets for the copy.'),
    card('[Hush] {U}', 'Instant | Counter target activated or triggered ability.'),
    card('[Brawl] {G}', "Sorcery | Target creature you control fights target creature you don't control."),
    card('[Fork Bolt] {1}{R}', 'Instant | ~ deals 3 damage divided as you choose among one, two, or three targets.'),
    card('[Tithe] {1}{U}', 'Instant | Counter target spell unless its controller pays {3}.'),
    card('[Seize] {1}{U}', 'Instant | Gain control of target creature until end of turn.'),
    card('[Recall] {B}', 'Sorcery | Return target creature card from your graveyard to your hand.'),
    card('[Purge] {W}', 'Instant | Exile target card from a graveyard.'),
  ],
  `
scenario A full stop saves nothing
  B field: [Cub]
  A casts [Rebuff] targeting [Cub]
  B responds with [Slay] targeting [Cub]
  expect [Rebuff] fizzles
  expect not [Rebuff] is countered
  expect [Rebuff] in graveyard
  expect A hand 0

scenario In 2012 a fizzle is a counter
  game magic 2012
  B field: [Cub]
  A casts [Rebuff] targeting [Cub]
  B responds with [Whisk] targeting [Cub]
  expect [Rebuff] fizzles
  expect [Rebuff] is countered

scenario A card that came back is a new object
  B field: [Cub]
  A casts [Slay] targeting [Cub]
  B responds with [Blink] targeting [Cub]
  expect [Slay] fizzles
  expect [Cub] on field

scenario Hexproof stops only opponents
  B field: [Cub]
  A casts [Slay] targeting [Cub]
  B responds with [Swell] targeting [Cub]
  B responds with [Veil] targeting [Cub]
  expect [Slay] fizzles
  expect [Cub] is 5/5

scenario Shroud stops everyone
  B field: [Cub]
  B casts [Swell] targeting [Cub]
  A responds with [Mist Cover] targeting [Cub]
  expect [Swell] fizzles

scenario Protection stops its colour, and sheds Auras
  B field: [Cub], [Halo] (attached to [Cub])
  A casts [Blink] targeting [Cub]
  B responds with [Bless] targeting [Cub] choosing white
  expect [Blink] fizzles
  expect [Halo] in graveyard
  expect legal: A casts [Dart] targeting [Cub]

scenario A target that no longer fits is lost
  B field: [Cub]
  A casts [Smite Small] targeting [Cub]
  B responds with [Swell] targeting [Cub]
  expect [Smite Small] fizzles

scenario A target that changed sides is lost
  A field: [Cub], [Axe]
  A activates [Axe] targeting [Cub]
  B responds with [Seize] targeting [Cub]
  expect [Axe] fizzles

scenario A card that left the graveyard is lost
  A graveyard: [Cub]
  A casts [Recall] targeting [Cub]
  B responds with [Purge] targeting [Cub]
  expect [Recall] fizzles

scenario A spell whose target was countered fizzles
  A casts [Cub]
  B responds with [Tithe] targeting [Cub]
  B responds with [Deny] targeting [Cub]
  expect [Cub] is countered
  expect [Tithe] fizzles

scenario An untargeted spell that can't be countered resolves
  B field: [Cub]
  A casts [Verdict]
  B responds with [Deny] targeting [Verdict]
  expect [Deny] resolves
  expect [Verdict] resolves
  expect [Cub] in graveyard

scenario It can still fizzle if it targets
  game magic 2012
  B field: [Cub]
  A casts [Rot] targeting [Cub]
  B responds with [Veil] targeting [Cub]
  expect [Rot] fizzles

scenario An ability fizzles, and its cost stays paid
  A field: [Stinger]
  B field: [Mouse]
  A activates [Stinger] targeting [Mouse]
  B responds with [Blink] targeting [Mouse]
  expect [Stinger] fizzles
  expect [Stinger] is tapped

scenario An ability outlives its source
  A field: [Stinger]
  A activates [Stinger] targeting B
  B responds with [Slay] targeting [Stinger]
  expect B life 19

scenario An ability may say that it still resolves
  B field: [Cub]
  A casts [Trader]
  resolve
  A targets [Cub] with [Trader]
  B responds with [Whisk] targeting [Cub]
  expect [Trader] in graveyard

scenario An exchange
  B field: [Cub]
  A casts [Trader]
  A targets [Cub] with [Trader]
  expect [Trader] on B field
  expect [Cub] on A field

scenario An Aura fizzles
  A field: [Cub]
  A casts [Halo] targeting [Cub]
  B responds with [Dart] targeting [Cub]
  expect [Halo] fizzles
  expect [Halo] in graveyard

scenario Two targets kept
  B field: [Cub], [Ox]
  A casts [Spite] targeting [Cub], [Ox]
  expect [Spite] resolves
  expect B field 0
  expect A life 15

scenario One of two lost
  B field: [Cub], [Ox]
  A casts [Spite] targeting [Cub], [Ox]
  B responds with [Whisk] targeting [Ox]
  expect [Spite] partly resolves
  expect [Cub] in graveyard
  expect A life 15

scenario Both lost
  B field: [Cub], [Ox]
  A casts [Spite] targeting [Cub], [Ox]
  B responds with [Whisk] targeting [Ox]
  B responds with [Blink] targeting [Cub]
  expect [Spite] fizzles
  expect A life 20

scenario Too few legal targets
  B field: [Cub], [Shade]
  expect illegal illegal-target: A casts [Spite] targeting [Cub], [Shade]
  expect illegal illegal-target: A casts [Spite]

scenario A lost target's share is lost with it
  B field: [Cub], [Mouse]
  A casts [Fork Bolt] targeting [Cub] (1), [Mouse] (2)
  B responds with [Whisk] targeting [Mouse]
  expect [Cub] has 1 damage

scenario A fight needs both
  A field: [Brute]
  B field: [Cub]
  A casts [Brawl] targeting [Brute], [Cub]
  B responds with [Whisk] targeting [Brute]
  expect [Brawl] partly resolves
  expect [Cub] has 0 damage

scenario Only the word target targets
  B field: [Orb], 2x [Cub]
  expect illegal illegal-target: A casts [Charm] mode 1 targeting B
  A casts [Charm] mode 2
  expect B life 18

scenario The spell is in the graveyard before damage is checked
  B field: [Grub]
  expect [Grub] is 0/1
  A casts [Tar Dart] targeting [Grub]
  expect [Grub] is 2/3
  expect [Grub] has 2 damage

scenario Leaving resolves first, so the exile lasts
  B field: [Tyrant]
  A casts [Jailer]
  A orders [Jailer] ability 1, [Jailer] ability 2
  expect [Tyrant] in exile

scenario In the other order it comes back
  B field: [Tyrant]
  A casts [Jailer]
  A orders [Jailer] ability 2, [Jailer] ability 1
  expect [Tyrant] on B field

scenario One object resolves at a time
  B library: [Deny]
  A casts [Study]
  B responds with [Insight] targeting B
  resolve
  expect now priority A
  expect now stack: [Study]
  B responds with [Deny] targeting [Study]
  expect [Study] is countered

scenario Split second allows only mana abilities and triggers
  B field: [Stinger], [Turtle]
  A casts [Snap] targeting [Turtle]
  expect now stack: [Snap], [Turtle]
  expect illegal forbidden: B responds with [Deny] targeting [Snap]
  expect illegal forbidden: B responds with [Stinger] targeting A

scenario Ward, paid
  B field: [Turtle]
  A casts [Dart] targeting [Turtle]
  expect [Turtle] in graveyard

scenario Ward, declined
  B field: [Turtle]
  A casts [Dart] targeting [Turtle]
  A declines [Turtle]
  expect [Dart] is countered

scenario Ward that cannot be paid
  mana: tracked
  A field: 2x [Mountain]
  B field: [Turtle]
  A casts [Dart] targeting [Turtle]
  expect [Dart] is countered

scenario A copy keeps its target
  A casts [Dart] targeting B
  A responds with [Echoes] targeting [Dart]
  expect [Dart copy] resolves
  expect B life 16
  expect A graveyard 2

scenario A copy takes a new one
  A casts [Dart] targeting B
  B responds with [Echoes] targeting [Dart]
  B targets A with [Dart copy]
  expect A life 18
  expect B life 18

scenario An ability is countered, but not by what counters spells
  A field: [Stinger]
  A activates [Stinger] targeting B
  expect illegal illegal-target: B responds with [Deny] targeting [Stinger]
  B responds with [Hush] targeting [Stinger]
  expect [Stinger] is countered
  expect [Stinger] on field
`,
);
