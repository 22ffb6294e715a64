/** XMage's scenarios that fail through no fault of Fizzle's, by id, each with the reason. */
export const XMAGE_EXCEPTIONS: Readonly<Record<string, string>> = {
  'cards/planeswalker/JaceTest.testContainmentPriestWithFlipPlaneswalker':
    "It does not say which of two different cards is discarded. XMage's computer player picks one, and Fizzle asks.",
  'cards/replacement/DoublingSeasonTest.test_LoyaltyCounters_Pir':
    "XMage's setup has its permanents enter, so one adds a counter to the next. A Fizzle setup states the board as it is.",
};
