// Cards that Fizzle makes up, for a designer who has not yet written one that an ability asks for.
import type { Card, Face } from '../../core/card';
import { capital } from '../../core/text';
import type { Filter, Kind, Stat, Trait } from '../../yugioh/model';

const NOTE = 'Made up by Fizzle, so that a scenario has a card of this kind.';

/** The materials line of each kind that needs one. */
const MATERIALS: Readonly<Partial<Record<Kind, string>>> = {
  fusion: '2 monsters',
  synchro: '1 Tuner + 1+ non-Tuner monsters',
  xyz: '2 monsters with the same Level',
  link: '1 monster',
};
const FRAMES: readonly Kind[] = ['normal', 'effect', 'ritual', 'fusion', 'synchro', 'xyz', 'link'];
const PROPERTIES: readonly Kind[] = ['quick-play', 'continuous', 'equip', 'field', 'counter', 'ritual'];
const STEPS: Readonly<Record<Stat, number>> = { atk: 100, def: 100, level: 1, rank: 1, link: 1, scale: 1 };

/** What a filter asks for outright, taking the first of each set of alternatives. */
const asked = (filter: Filter): Trait[] => filter.flatMap((trait) => (trait.is === 'any' ? asked(trait.of[0] ?? []) : [trait]));

/** The nearest value to `usual` that meets each bound. */
function valueOf(traits: readonly Trait[], stat: Stat, usual: number): number {
  return traits.reduce((value, trait) => {
    if (trait.is !== 'stat' || trait.stat !== stat || typeof trait.to !== 'number') return value;
    const { to } = trait;
    const [least, most] = { '=': [to, to], '<': [0, to - STEPS[stat]], '<=': [0, to], '>': [to + STEPS[stat]], '>=': [to] }[trait.compare];
    return Math.min(Math.max(value, least ?? 0), most ?? Infinity);
  }, usual);
}

const titled = (kind: Kind): string => kind.split('-').map(capital).join('-');

function monster(traits: readonly Trait[], kinds: readonly Kind[], effect: string): [words: string[], face: Omit<Face, 'name'>] {
  const frame = FRAMES.findLast((kind) => kinds.includes(kind)) ?? (effect ? 'effect' : 'normal');
  const [attribute] = traits.flatMap((trait) => (trait.is === 'attribute' ? [trait.attribute] : []));
  const [race] = traits.flatMap((trait) => (trait.is === 'race' ? [trait.race] : []));
  const size =
    frame === 'link' ? 'Link-1' : frame === 'xyz' ? `Rank ${valueOf(traits, 'rank', 4)}` : `Level ${valueOf(traits, 'level', 4)}`;
  const more = [...(kinds.includes('tuner') ? ['Tuner'] : []), ...(frame === 'normal' ? [] : [titled(frame)])];
  const typeLine = [
    size,
    ...(frame === 'link' ? ['(bottom)'] : []),
    attribute ?? 'EARTH',
    race ?? 'Warrior',
    ...more,
    frame === 'normal' ? 'Normal Monster' : 'Monster',
  ];
  const quick = effect && `(Quick Effect): You can ${effect.charAt(0).toLowerCase()}${effect.slice(1)}`;
  const [power, toughness] = [valueOf(traits, 'atk', 0), valueOf(traits, 'def', 0)].map(String);
  const text = [MATERIALS[frame], quick].filter(Boolean).join('\n');
  return [
    [size, attribute ?? '', race ?? '', ...more],
    { typeLine: typeLine.join(' '), text, power, ...(frame !== 'link' && { toughness }) },
  ];
}

function spellOrTrap(kinds: readonly Kind[], effect: string): [words: string[], face: Omit<Face, 'name'>] {
  const trap = kinds.includes('trap') || kinds.includes('counter');
  const property = PROPERTIES.find((kind) => kinds.includes(kind)) ?? (effect && !trap ? 'quick-play' : 'normal');
  const typeLine = `${titled(property)} ${trap ? 'Trap' : 'Spell'}`;
  return [[typeLine], { typeLine, text: effect }];
}

/** A card made to pass a filter: blank, or with the effect of `like`. Its name says what it is, so two of one name are alike. */
export function standInFor(filter: Filter, like?: Card): Card {
  const traits = asked(filter);
  const kinds = traits.flatMap((trait) => (trait.is === 'kind' ? [trait.kind] : []));
  const isMonster = kinds.includes('monster') || traits.some(({ is }) => is === 'race' || is === 'attribute' || is === 'stat');
  const backrow = !isMonster && (like !== undefined || kinds.includes('spell') || kinds.includes('trap'));
  const effect = like?.faces[0].text ?? '';
  const [words, face] = backrow ? spellOrTrap(kinds, effect) : monster(traits, kinds, effect);
  const [named] = traits.flatMap((trait) => (trait.is === 'named' ? [trait.name] : []));
  const archetypes = traits.flatMap((trait) => (trait.is === 'archetype' ? [trait.name] : []));
  const name = named ?? [...archetypes, 'Stand-in', ...words, like && `as ${like.name}`].filter(Boolean).join(' ');
  return { game: 'yugioh', name, layout: 'single', faces: [{ ...face, name, note: NOTE }] };
}
