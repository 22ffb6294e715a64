// Alternatives that several rules' patterns share.

/** Verbs that open a one-off instruction. */
export const ACTION =
  '(?:draw|discard|destroy|exile|return|create|put|sacrifice|scry|surveil|mill|search|tap|untap|counter|gain|lose|add|deal|investigate' +
  '|regenerate|copy|reveal|look|pay|give|attach|proliferate|transform)';

/** What a player is glad to get, as the start of an instruction. */
export const REWARD =
  '(?:(?:you )?(?:draw|gain \\w+ life|create|scry|surveil|investigate)|destroy|search|return target|add \\{|~+ deals' +
  '|put \\w+ \\+1/\\+1|target creature (?:gets \\+|gains))';

/** What a player would rather not do, as a whole instruction. */
export const PRICE = '(?:(?:sacrifice|discard) (?:an?|another|two|three|\\d) [\\w ]{1,30}?|pay (?:\\w+ life|(?:\\{[\\w/]+\\})+))';

/** Keywords that one creature commonly gives another. */
export const COMBAT_KEYWORD =
  '(?:flying|first strike|double strike|deathtouch|defender|haste|hexproof|indestructible|lifelink|menace|reach|shroud' +
  '|trample|vigilance|protection from \\w+)';

export const CARD_TYPE = '(?:creature|artifact|enchantment|land|planeswalker|permanent|instant|sorcery|battle)';
