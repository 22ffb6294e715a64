// Yu-Gi-Oh! cards of the Edison pool whose function has changed since April 2010. The list is cntrl-alt-lenny/edopro-retro-formats'.
import { nameKey } from './text';

// prettier-ignore
const CHANGED = [
  'A Hero Emerges', 'Ancient Fairy Dragon', 'Armored Cybern', 'Axe of Despair', 'Big Shield Gardna', 'Blackwing - Sirocco the Dawn',
  'Blast Held by a Tribute', 'Blaze Accelerator', 'Blue-Eyes Toon Dragon', 'Boss Rush', 'Brain Control',
  'Brionac, Dragon of the Ice Barrier', 'Burning Land', 'Catapult Turtle', 'Chaos Emperor Dragon - Envoy of the End', 'Clear World',
  'Cost Down', 'Crush Card Virus', 'Cyber Blader', 'D.D. Scout Plane', 'D.D. Survivor', 'Dark Magician of Chaos', 'Dark Master - Zorc',
  'Dark Necrofear', 'Dark Strike Fighter', 'Darkness Approaches', 'Destiny HERO - Disk Commander', 'Dice Re-Roll',
  'Diffusion Wave-Motion', 'Elemental HERO Chaos Neos', 'Elemental HERO Divine Neos', 'Evil HERO Dark Gaia', 'Evil HERO Infernal Prodigy',
  'Exchange of the Spirit', 'Future Fusion', 'Gaia Soul the Combustible Collective', 'Garuda the Wind Spirit', 'Gigantes', 'Gilasaurus',
  'Gladiator Beast Heraklinos', 'Goddess of Whim', 'Goyo Guardian', 'Green Baboon, Defender of the Forest', 'Hallowed Life Barrier',
  'Heavy Mech Support Platform', 'Ido the Supreme Magical Force', 'Imperial Custom', 'Imperial Order', 'Jirai Gumo', 'King Tiger Wanghu',
  'Machina Gearframe', 'Machina Peacekeeper', 'Makyura the Destructor', 'Malefic Blue-Eyes White Dragon', 'Manga Ryu-Ran',
  'Masked Beast Des Gardius', 'Metalzoa', 'Mustering of the Dark Scorpions', 'My Body as a Shield', 'Mysterious Puppeteer', 'Necrovalley',
  'Night Assailant', 'Nutrient Z', 'Paladin of White Dragon', 'Red-Eyes Darkness Metal Dragon', 'Red-Eyes Wyvern', 'Rescue Cat',
  'Ring of Destruction', 'Rise of the Snake Deity', 'Ryko, Lightsworn Hunter', 'Sangan', 'Second Coin Toss', 'Senet Switch',
  'Sinister Serpent', 'Soul Rope', 'Spirit Ryu', 'Splendid Venus', 'Strike Ninja', 'Stronghold the Moving Fortress',
  'Summoner of Illusions', 'Super Rejuvenation', 'Super Vehicroid - Stealth Union', 'Swap Frog', 'Swords of Concealing Light',
  'The Rock Spirit', 'Toon Mermaid', 'Toon Summoned Skull', 'Totem Dragon', 'Trap of Darkness', 'Treeborn Frog', 'Tri-Blaze Accelerator',
  'Twin-Headed Behemoth', 'Tyrant Dragon', 'Ultimate Tyranno', 'VW-Tiger Catapult', 'Vampire Lord', 'W-Wing Catapult', 'Wild Fire',
  'Witch of the Black Forest', 'Wulf, Lightsworn Beast', 'XY-Dragon Cannon', 'XYZ-Dragon Cannon', 'XZ-Tank Cannon', 'Y-Dragon Head',
  'Z-Metal Tank',
];

let keys: ReadonlySet<string> | undefined;

/** By `nameKey`. */
export const hasChangedSince2010 = (key: string): boolean => (keys ??= new Set(CHANGED.map(nameKey))).has(key);

/** The older wordings are kept under this name, beside the downloaded cards. */
export const OLDER_WORDINGS = 'yugioh-2010.jsonl';
