import { pattern } from '../../core/lint-text';

// Alternatives that several rules' patterns share.

/** Verbs that open a one-off action. */
export const ACTION = '(?:add|banish|change|destroy|discard|draw|gain|inflict|negate|return|send|shuffle|special summon)';

/** The start of something that happens once: an order, or what it does to the opponent. */
export const HAPPENING = `(?:(?:you (?:can |may )?)?(?:${ACTION}|target)|your opponent (?:discards|draws|takes \\d+|sends|banishes))\\b`;

/** What a player is glad to get, as the start of an action. */
export const REWARD = '(?:draw|add|special summon|gain \\d+|inflict)';

/** Verbs that open a usual cost. */
export const PAYMENT = '(?:discard|tribute|pay|detach|banish|send|reveal)';

export const COUNT = '(?:\\d+|an?|one|two|three|up to \\w+)';

export const MONSTER_TYPE =
  '(?:Aqua|Beast-Warrior|Winged Beast|Divine-Beast|Beast|Cyberse|Dinosaur|Dragon|Fairy|Fiend|Fish|Illusion|Insect|Machine|Plant' +
  '|Psychic|Pyro|Reptile|Rock|Sea Serpent|Spellcaster|Thunder|Warrior|Wyrm|Zombie)';

/** An event that a Summon or a resolving effect always follows. */
export const ALWAYS_FOLLOWED = pattern`
  \b(?:(?:is|are) (?:sent|used|tributed|discarded|banished|detached)|you (?:tribute|use|discard|send) this card)\b.*\b
  (?:as (?:an? )?(?:(?:fusion|synchro|link|ritual) )?material|for (?:an?|the) (?:tribute|ritual|fusion|synchro|link) summon|
  (?:as|for|to pay) (?:an? |the )?cost|to activate)\b`;
