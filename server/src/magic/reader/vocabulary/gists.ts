// What any account of an official word has to mention. Reminder text that does not gives the word another meaning.

/** Each entry lists the things to be mentioned, with "/" between the ways of saying one. */
const gists = (entries: Readonly<Record<string, string>>): [string, string[][]][] =>
  Object.entries(entries).map(([word, gist]) => [word, gist.split(', ').map((thing) => thing.split('/'))]);

/** Keywords that the engine knows directly, and those whose printed reminder is far from Fizzle's own definition. */
const OF_KEYWORDS = gists({
  'flying': 'block, flying/fly',
  'reach': 'block, flying/fly',
  'first strike': 'damage, before/first',
  'double strike': 'damage, both/twice/first',
  'deathtouch': 'damage, destroy/lethal/kill',
  'lifelink': 'damage, life',
  'trample': 'damage, excess/extra/rest/remaining',
  'vigilance': 'attack, tap',
  'haste': 'attack',
  'defender': "can't attack/cannot attack",
  'menace': 'block, two or more/2 or more/at least two/one creature',
  'flash': 'instant/any time',
  'hexproof': 'target, opponent',
  'shroud': 'target',
  'indestructible': 'destroy',
  'infect': 'damage, -1, poison',
  'wither': 'damage, -1',
  'changeling': 'every/all, type',
  'split second': "stack, can't",
  'shadow': 'block, shadow',
  'convoke': 'creature, tap',
  'delve': 'exile, graveyard',
  'improvise': 'artifact, tap',
  'partner': 'commander',
  'horsemanship': 'block, horsemanship',
  'cascade': 'exile, nonland, without paying',
  'casualty': 'sacrifice, copy',
  'cumulative upkeep': 'age counter, sacrifice',
  'exploit': 'enters, sacrifice',
  'fabricate': '+1/+1, servo',
  'graft': '+1/+1, move',
  'miracle': 'draw, first',
  'mobilize': 'attack, warrior, sacrifice',
  'replicate': 'copy, each time',
  'storm': 'copy, each spell',
  'scry': 'top, bottom',
  'surveil': 'top, graveyard',
  'mill': 'top, graveyard',
  'proliferate': 'counter, another',
});

/** Words that rules text uses as it would a type or a deed, and counters that the engine gives a rule. */
const OF_TERMS = gists({
  'crime': 'target, opponent',
  'historic': 'artifact, legendar, saga',
  'outlaw': 'assassin, mercenar, pirate, rogue, warlock',
  'modified': 'equip, aura, counter',
  'party': 'cleric, rogue, warrior, wizard',
  'descended': 'permanent, graveyard',
  'devotion': 'mana cost',
  'stun counter': 'untap, remove',
  'shield counter': 'damage',
  'finality counter': 'exile',
  'poison counter': 'ten/10/damage',
});

export const GISTS: ReadonlyMap<string, readonly (readonly string[])[]> = new Map([...OF_KEYWORDS, ...OF_TERMS]);
export const DEFINED_TERMS: readonly string[] = OF_TERMS.map(([word]) => word);
