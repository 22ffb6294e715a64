const BY_REASON: readonly (readonly [reason: string, ids: readonly string[]])[] = [
  [
    'It answers for the card that gives an ability, or names that card in place of the one that has the ability. A Fizzle play names the card that has it.',
    [
      'cards/abilities/keywords/ConvokeTest.test_Other_ConvokeAsGains',
      'cards/abilities/keywords/CyclingTest.cycleFromHomingSliver',
      'cards/abilities/mana/SpendOnlyManaProducedByTest.castMyrSuperionWithConvoke',
      'cards/single/big/TerritoryForgeTest.test_Simple',
      'cards/single/lgn/WhipgrassEntanglerTest.gainAbilityWithCloneAndPay',
    ],
  ],
  [
    'It gives an answer that the game does not ask of that card, or gives it to the wrong one of two cards.',
    [
      'cards/control/GainControlTargetEffectTest.testSkyfireKirinStealCreatureSameCMC',
      'cards/abilities/keywords/HideawayTest.testMosswortBridge',
      'cards/abilities/keywords/HideawayTest.testCannotPlayLandIfPlayedLand',
      'cards/abilities/keywords/HideawayTest.testCannotPlayLandIfNotOwnTurn',
      'cards/abilities/keywords/HideawayTest.testCanPlayLandIfNotPlayedLand',
      'cards/abilities/keywords/KickerTest.test_ZCC_CopiedCreaturesSpellMustWork',
      'cards/cost/modaldoublefaced/ModalDoubleFacedCardsTest.test_Single_GlasspoolMimic_PutToHand',
      'cards/abilities/keywords/SoulbondKeywordTest.testTwoSoulbondCreaturesFirstAbility',
      'cards/abilities/keywords/SoulbondKeywordTest.testTwoSoulbondCreaturesSecondAbility',
      'cards/abilities/keywords/SoulbondKeywordTest.testThreeSoulbond',
      'cards/abilities/keywords/AmplifyTest.test_Amplify_WithClone',
      'cards/single/tor/RadiateTest.test_Play_Manual',
      'cards/single/blb/AlaniaDivergentStormTest.test_TwoOtters',
      'cards/single/stx/EliteSpellbinderTest.testCostIncreaseDoesntAffectCascade',
      'cards/continuous/TappedForManaFromMultipleEffects.test_NyxbloomAncient_Two',
    ],
  ],
  [
    'It does not say whether an optional cost is paid, or whether an optional action is taken, and expects the other default.',
    [
      'cards/abilities/keywords/OfferingTest.test_OfferRatDecreaseCC',
      'cards/cost/additional/RevealedOrControlledDragonTest.chooseNotToReveal',
      'cards/cost/additional/RevealedOrControlledDragonTest.revealDragon',
      'cards/cost/additional/RevealedOrControlledDragonTest.controlDragonOnlyAfterCast',
      'cards/cost/additional/RevealedOrControlledDragonTest.testRoarHand',
      'cards/abilities/keywords/ExploreTest.exploreTarget',
      'cards/abilities/keywords/KickerTest.test_FreeCast_Normal',
      'cards/control/ExileAndReturnUnderYourControlTest.testVillainousWealthAndQuicken',
    ],
  ],
  [
    "It leaves a choice to XMage's computer player. Fizzle asks.",
    [
      'cards/abilities/keywords/HauntTest.testRemoveHaunt',
      'cards/abilities/keywords/HauntTest.testHauntToken',
      'cards/abilities/keywords/ForetellTest.testAlrund',
      'cards/abilities/keywords/MutateTest.testMutateCardUnderReptilianReflection',
      'cards/abilities/keywords/MutateTest.testMutateCardOverReptilianReflection',
      'cards/abilities/keywords/MutateTest.testMutateCardOverReptilianReflectionCopy',
      'cards/abilities/keywords/MutateTest.testMutateEtrataExile',
      'cards/control/ExileAndReturnUnderYourControlTest.testVillainousWealthExilesSylvanLibrary',
      'cards/triggers/dies/VoiceOfResurgenceTest.testDiesTriggeredAbility',
      'cards/copy/IsochronScepterTest.testCopyCard',
      'cards/triggers/EntersTheBattlefieldTriggerTest.testDiluvianPrimordial',
      'cards/protection/gain/GainProtectionTest.testGainLooseProtectionByEnchantment',
      'cards/mana/conditional/ConditionalManaTest.EmpoweredAutogeneratorAddsDoubleCountersWithDoubleSeason_AutoPay',
      'cards/planeswalker/JaceTest.testContainmentPriestWithFlipPlaneswalker',
      'cards/triggers/ReturnToHandEffectsTest.testStormfrontRidersTriggerForToken',
    ],
  ],
  [
    "It lists targets or modes in XMage's own order, or lists a choice as a target.",
    [
      'cards/abilities/keywords/CraftTest.testExilePermanent',
      'cards/abilities/keywords/CraftTest.testExileCard',
      'cards/copy/CopySpellTest.testSevinnesReclamation',
      'cards/abilities/keywords/KickerWithAnyNumberModesAbilityTest.test_Kicker_Normal',
      'cards/control/ExchangeControlTest.testExchangeAnCopyEffect',
      'cards/single/m21/BasrisAegisTest.castBasrisAegis',
      'cards/modal/OnlyOnceModeTest.test_OncePerGame',
      'cards/abilities/keywords/PlotTest.TestKellanJoinsUpTriggerSharpshooter',
      'cards/single/blb/AlaniaDivergentStormTest.test_TwoInstants',
    ],
  ],
  [
    'It names a card of which several different copies are in play, and XMage takes the first.',
    [
      'cards/continuous/MetallicMiminTest.testMetallicMimic',
      'cards/single/fut/MuragandaPetroglyphsTest.animateBasicLandTest',
      'cards/single/fut/MuragandaPetroglyphsTest.cdaTest',
      'cards/abilities/keywords/EchoTest.testEchoTriggerClone',
      'cards/abilities/keywords/SpectacleTest.testRafterDemonCopyClone',
    ],
  ],
  [
    "XMage's setup has its permanents enter, so that one adds counters to the next, or a card starts on the battlefield from the opening hand. A Fizzle setup states the board as it is.",
    [
      'cards/replacement/DoublingSeasonTest.test_LoyaltyCounters_DoubleSeason',
      'cards/replacement/DoublingSeasonTest.test_LoyaltyCounters_SeasonAndPir_SeasonFirst',
      'cards/replacement/DoublingSeasonTest.test_LoyaltyCounters_SeasonAndPir_PirFirst',
      'cards/asthough/LeylineOfAnticipationTest.testNoCastPossibleOnOpponentsTurn',
      'cards/replacement/DoublingSeasonTest.test_LoyaltyCounters_Pir',
    ],
  ],
  [
    "It expects XMage's division of a trampler's damage, which leaves out what other attackers assign to the same blocker. Fizzle's counts that (702.19b).",
    [
      'combat/CanBlockMultipleCreaturesTest.testMultipleBlockWithTrample',
      'combat/CanBlockMultipleCreaturesTest.testMultipleBlockWithTrample2',
    ],
  ],
  [
    'It looks for an exiled card under a player who does not own it.',
    ['cards/single/mh2/DauthiVoidwalkerTest.test_FromBattlefield', 'cards/single/otj/AssimilationAegisTest.test_Equip_Equip_Disenchant'],
  ],
  [
    "It aims a spell at a face-up card where XMage's test aims at a face-down one.",
    ['cards/abilities/keywords/ManifestTest.test_ManifestSorceryAndBlinkIt'],
  ],
  [
    'It expects that a card which is a copy of another no longer goes by its own name. In a Fizzle expectation it goes by either.',
    [
      'cards/copy/EssenceOfTheWildCopyTest.test_CopyCreature',
      'cards/copy/EssenceOfTheWildCopyTest.test_CopyCreatureWithContinuousEffect',
      'cards/copy/EssenceOfTheWildTest.test_CopyCreature',
      'cards/copy/EssenceOfTheWildTest.test_CopyCreatureWithContinuusEffect',
    ],
  ],
  [
    'It has XMage tap an artifact for mana unasked. Fizzle taps only lands unless a line says otherwise.',
    ['cards/conditional/DoIfCostPaidTest.test_Optional_ManaVault_2'],
  ],
  [
    'It lets a player who can draw only one card each turn accept an offer to draw two more, which rule 121.2b forbids.',
    ['cards/rules/CantDrawTest.testCardsNotDrawnFromLibraryEffect'],
  ],
  ['It expects a draw. Fizzle stops an endless loop and reports it.', ['game/ends/GameIsADrawTest.GameDrawByInfiniteLoop']],
  [
    'It has a permanent that leaves the battlefield still take away a trigger of a card that dies with it. By rule 603.10, that trigger is judged after the event.',
    ['cards/single/fut/YixlidJailerTest.emrakulWrathWithJailer'],
  ],
  [
    'It declares a block that is not legal, which XMage passes over in silence. Fizzle refuses it.',
    ['cards/restriction/CanBlockOnlyFlyingTest.testCantBlockFlyerAfterLosingFlying'],
  ],
];

/** XMage's scenarios that fail through no fault of Fizzle's, by id, each with the reason. */
export const XMAGE_EXCEPTIONS: Readonly<Record<string, string>> = Object.fromEntries(
  BY_REASON.flatMap(([reason, ids]) => ids.map((id) => [id, reason])),
);
