/** The subtypes of printed cards, by the card type that they belong to. */
const SUBTYPES = {
  artifact: `
    attraction blood bobblehead book clue contraption equipment food fortification gold incubator infinity junk lander map mutagen
    powerstone spacecraft stone treasure vehicle vibranium`,
  enchantment: `
    aura background cartouche case class curse plan role room rune saga shard shrine`,
  land: `
    cave desert forest gate island lair locus mine mountain plains planet power-plant sphere swamp tower town urza's`,
  spell: `
    adventure arcane lesson omen trap`,
  planeswalker: `
    ajani aminatou angrath arlinn ashiok bahamut basri bolas calix chandra comet dack dakkon daretti davriel dellian dihada domri
    dovin ellywick elminster elspeth estrid freyalise garruk gideon grist guff huatli jace jared jaya jeska kaito karn kasmina
    kaya kiora koth liliana lolth lukka minsc mordenkainen nahiri narset niko nissa nixilis oko quintorius ral rowan saheeli samut
    sarkhan serra sivitri sorin szat tamiyo tasha teferi teyo tezzeret tibalt tyvar ugin urza venser vivien vraska vronos will
    windgrace wrenn xenagos yanggu yanling zariel`,
  creature: `
    advisor aetherborn alien ally angel antelope ape archer archon armadillo army artificer assassin assembly-worker astartes atog
    aurochs avatar azra badger balloon barbarian bard basilisk bat bear beast beaver beeble beholder berserker bird bison
    blinkmoth boar bringer brushwagg c'tan camarid camel capybara caribou carrier cat centaur cephalid child chimera citizen
    cleric clown cockatrice construct coward coyote crab crocodile custodes cyberman cyclops dalek dauthi demigod demon deserter
    detective devil dinosaur djinn doctor dog dragon drake dreadnought drix drone druid dryad dwarf echidna efreet egg elder
    eldrazi elemental elephant elf elk employee eternal eye faerie ferret fish flagbearer fox fractal frog fungus gamer gamma
    gargoyle germ giant giraffe gith glimmer gnoll gnome goat goblin god golem gorgon graveborn gremlin griffin guest hag halfling
    hamster harpy hedgehog hellion hero hippo hippogriff homarid homunculus horror horse hound human hydra hyena illusion imp
    incarnation inhuman inkling inquisitor insect jackal jellyfish juggernaut kangaroo kavu kirin kithkin knight kobold kor kraken
    kree lamia lammasu leech lemur leviathan lhurgoyf licid lizard llama lobster manticore masticore mercenary merfolk metathran
    minion minotaur mite mole monger mongoose monk monkey moogle moonfolk mount mouse mutant myr mystic naga nautilus necron
    nephilim nightmare nightstalker ninja noble noggle nomad nymph octopus ogre ooze orb orc orgg otter ouphe ox oyster pangolin
    peasant pegasus pentavite performer pest phelddagrif phoenix phyrexian pilot pincher pirate plant platypus porcupine possum
    praetor primarch prism processor qu rabbit raccoon ranger rat rebel reflection rhino rigger robot rogue sable salamander
    samurai sand saproling satyr scarecrow scientist scion scorpion scout sculpture seal serf serpent servo shade shaman
    shapeshifter shark sheep shi'ar siren skeleton skrull skunk slith sliver sloth slug snail snake soldier soltari sorcerer spawn
    specter spellshaper sphinx spider spike spirit splinter sponge spy squid squirrel starfish surrakar survivor symbiote synth
    tentacle tetravite thalakos thopter thrull tiefling toy treefolk trilobite triskelavite troll turtle tyranid unicorn utrom
    vampire varmint vedalken viashino villain volver wall walrus warlock warrior weasel weird werewolf whale wizard wolf wolverine
    wombat worm wraith wurm yeti zombie zubera`,
  battle: 'siege',
};

type SubtypeKind = keyof typeof SUBTYPES;

const KINDS: ReadonlyMap<string, SubtypeKind> = new Map(
  (Object.keys(SUBTYPES) as SubtypeKind[]).flatMap((kind) =>
    SUBTYPES[kind]
      .trim()
      .split(/\s+/)
      .map((subtype) => [subtype, kind] as const),
  ),
);

export const ALL_SUBTYPES: readonly string[] = [...KINDS.keys()];
export const BASIC_LAND_TYPES: readonly string[] = ['plains', 'island', 'swamp', 'mountain', 'forest'];

/** Which card type a lower-case subtype belongs to. One that no printed card has is taken for a creature type. */
export function subtypeKind(subtype: string): SubtypeKind {
  return KINDS.get(subtype) ?? 'creature';
}

const IRREGULAR: Readonly<Record<string, string>> = {
  child: 'children',
  cyclops: 'cyclopes',
  fungus: 'fungi',
  hero: 'heroes',
  homunculus: 'homunculi',
  mouse: 'mice',
  ox: 'oxen',
  pegasus: 'pegasi',
};
const UNCHANGING = new Set(
  `aetherborn aurochs dauthi djinn efreet eldrazi elk equipment fish jellyfish kavu kithkin kor merfolk moonfolk myr plains samurai
  sheep soltari spacecraft spawn starfish thalakos treefolk vedalken zubera`.split(/\s+/),
);

export function pluralOf(noun: string): string {
  if (UNCHANGING.has(noun)) return noun;
  if (/(?:s|x|ch|sh)$/.test(noun)) return IRREGULAR[noun] ?? `${noun}es`;
  return IRREGULAR[noun] ?? `${noun.replace(/([^aeiou])y$/, '$1ie').replace(/([lr])f$/, '$1ve')}s`;
}

/** A subtype as a name has it. */
export const capitalised = (word: string): string => word.replace(/(?<![a-z'])[a-z]/g, (letter) => letter.toUpperCase());
