// Plays that put a Magic spell or ability on the stack, with something for it to aim at.
import type { Card } from '../../core/card';
import { type Ability, type CardType, usesX } from '../../magic/model';
import { modelOf } from '../../magic/reader';
import type { Table } from '../../scenario';
import { joined, prop, withSpares, type Prop, type Sketch } from '../sketch';
import { suited, type Subject } from '../subject';
import { abilitiesOf, asksStatus, namesZone } from './aims';
import { inPlay, onBsTurn, play, SUPPLIED } from './staging';
import { triggerings } from './triggers';

const stock = (player: Prop['player'], zone: Prop['zone'], ...names: string[]): Prop[] => names.map((name) => prop(player, zone, name));

/** No name is on both sides, so a name alone says whose card it is. The other player's come first: they are the likelier targets. */
const BOARD: readonly Prop[] = [
  ...stock('B', 'field', 'Stock Bear', 'Stock Flyer', 'Stock Wurm', 'Stock Wall', 'Stock Zombie', 'Stock Artifact', 'Stock Enchantment'),
  ...stock('B', 'field', 'Stock Planeswalker', 'Forest', 'Stock Land'),
  prop('B', 'field', 'Stock Giant', 'tapped'),
  ...stock('A', 'field', 'Stock Knight', 'Stock Elf', 'Stock Altar', 'Stock Hero', 'Stock Serpent', 'Stock Vehicle', 'Plains', 'Island'),
  ...stock('A', 'graveyard', 'Stock Squire', 'Stock Horror', 'Stock Sorcery', 'Stock Equipment', 'Stock Aura', 'Swamp'),
  ...stock('B', 'graveyard', 'Stock Goblin'),
  ...stock('A', 'hand', 'Mountain'),
];

function uses(subject: Subject, abilities: readonly Ability[]): Sketch[] {
  const { card, frame, name, ability } = subject;
  const cast = frame.kind !== 'activated';
  const hasX = cast ? card.faces[frame.face]?.cost?.includes('{X}') : abilities.some((each) => 'costs' in each && usesX(each.costs));
  const what = `${cast ? name : ability}${hasX ? ' x 2' : ''}`;
  const leads = [
    ...(namesZone(abilities, 'stack')
      ? [play('B casts [Stock Instant]'), play('A casts [Stock Instant]'), onBsTurn('B casts [Stock Merfolk]')]
      : []),
    ...(asksStatus(abilities, 'attacking') ? [onBsTurn('B attacks with [Stock Bear]'), play('A attacks with [Stock Knight]')] : []),
    ...(asksStatus(abilities, 'blocking', 'blocked')
      ? [play('A attacks with [Stock Knight]', 'B blocks [Stock Knight] with [Stock Bear]')]
      : []),
  ];
  const plain = play(`A ${cast ? 'casts' : 'activates'} ${what}`);
  const plays = [...leads.map((lead) => joined(lead, play(`A responds with ${what}`))), plain, joined(SUPPLIED, plain)];
  if (cast) return plays;
  const places = [inPlay(subject, abilities), prop('A', 'hand', card.name), prop('A', 'graveyard', card.name)];
  return places.flatMap((place) => plays.map((each) => joined({ props: [place] }, each)));
}

/** Sketches that end with the subject on the stack, likeliest first. */
export function openings(subject: Subject, own: readonly Card[], table: Table): Sketch[] {
  const abilities = abilitiesOf(subject, table);
  const typesOf = (card: Card): readonly CardType[] => modelOf(card, table.keywords).faces[0].types;
  const kin = suited(own, subject.text, 8).filter(
    (card) => card !== subject.card && !typesOf(card).some((type) => type === 'instant' || type === 'sorcery'),
  );
  const { faces } = modelOf(subject.card, table.keywords);
  const place = namesZone(abilities, 'graveyard') ? 'graveyard' : 'field';
  const spares = [...BOARD, ...kin.slice(0, 1).map((card) => prop('A', place, card.name))];
  const sketches =
    subject.frame.kind === 'triggered'
      ? triggerings(subject, abilities, faces[subject.frame.face] ?? faces[0], kin)
      : uses(subject, abilities);
  return sketches.map((sketch) => {
    const named = (each: Prop): boolean => sketch.lines.some((line) => line.includes(`[${each.name}]`));
    return withSpares(joined(sketch, { props: spares.filter(named) }), spares);
  });
}
