// The Attributes and Types that a player can declare.
import type { Attribute } from './card';
import type { PlainQuality, Quality } from './query';

export const ATTRIBUTES: readonly Attribute[] = ['EARTH', 'WATER', 'FIRE', 'WIND', 'LIGHT', 'DARK', 'DIVINE'];

// prettier-ignore
export const RACES: readonly string[] = [
  'Aqua', 'Beast', 'Beast-Warrior', 'Creator God', 'Cyberse', 'Dinosaur', 'Divine-Beast', 'Dragon', 'Fairy', 'Fiend', 'Fish', 'Illusion',
  'Insect', 'Machine', 'Plant', 'Psychic', 'Pyro', 'Reptile', 'Rock', 'Sea Serpent', 'Spellcaster', 'Thunder', 'Warrior', 'Winged Beast',
  'Wyrm', 'Zombie',
];

export const plainQuality = (quality: Quality): PlainQuality => quality.split(' ').at(-1) as PlainQuality;

export const isAmongKinds = (quality: Quality): quality is `kinds:${string}` => quality.startsWith('kinds:');

export const kindsIn = (quality: `kinds:${string}`): string[] => quality.slice('kinds:'.length).split(',');
