// Plays that put a Magic spell or ability on the stack, with something for it to aim at.
import type { Card } from '../../core/card';
import type { MagicStep } from '../../core/move';
import { type Ability, type CardType, type Happening, someNode, usesX } from '../../magic/model';
import { modelOf } from '../../magic/reader';
import type { Table } from '../../scenario';
import { joined, prop, withSpares, type Prop, type Sketch } from '../sketch';
import { suited, type Subject } from '../subject';
import { abilitiesOf, asksStatus, eventsOf, namesZone } from './aims';

const stock = (player: Prop['player'], zone: Prop['zone'], ...names: string[]): Prop[] => names.map((name) => prop(player, zone, name));

/** No name is on both sides, so a name alone says whose card it is. The other player's come first: they are the likelier targets. */
const BOARD: readonly Prop[] = [
  ...stock('B', 'field', 'Stock Bear', 'Stock Flyer', 'Stock Wurm', 'Stock Wall', 'Stock Zombie', 'Stock Artifact', 'Stock Enchantment'),
  ...stock('B', 'field', 'Stock Planeswalker', 'Forest'),
  prop('B', 'field', 'Stock Giant', 'tapped'),
  ...stock('A', 'field', 'Stock Knight', 'Stock Elf', 'Stock Altar', 'Stock Hero', 'Plains', 'Island'),
  ...stock('A', 'graveyard', 'Stock Squire', 'Stock Horror', 'Stock Sorcery', 'Stock Equipment', 'Stock Aura', 'Swamp'),
  ...stock('B', 'graveyard', 'Stock Goblin'),
  ...stock('A', 'hand', 'Mountain'),
];

const play = (...lines: string[]): Sketch => ({ props: [], lines });
const onBsTurn = (...lines: string[]): Sketch => ({ ...play(...lines), start: 'B main phase 1' });

/** The subject's card on the battlefield, with the counters that it needs to pay its cost or to stay alive. */
function inPlay({ card, frame }: Subject, abilities: readonly Ability[]): Prop {
  const face = card.faces[frame.face] ?? card.faces[0];
  const costs = abilities.flatMap((ability) => (ability.kind === 'activated' ? ability.costs : []));
  const [removed] = costs.flatMap((cost) =>
    cost.pay === 'step' && cost.step.do === 'remove-counters' ? (cost.step.counter ?? '+1/+1') : [],
  );
  const kind = removed ?? (face.toughness === '0' ? '+1/+1' : undefined);
  const [spent = 0] = costs.flatMap((cost) => (cost.pay === 'loyalty' && typeof cost.amount === 'number' ? -cost.amount : []));
  return prop(
    'A',
    'field',
    face.name,
    kind ? `5 ${kind} counters` : spent > Number(face.loyalty) ? `${spent} loyalty counters` : undefined,
  );
}

function uses(subject: Subject, abilities: readonly Ability[]): Sketch[] {
  const { card, frame, name, ability } = subject;
  const cast = frame.kind !== 'activated';
  const hasX = cast ? card.faces[frame.face]?.cost?.includes('{X}') : abilities.some((each) => 'costs' in each && usesX(each.costs));
  const what = `${cast ? name : ability}${hasX ? ' x 2' : ''}`;
  const leads = [
    ...(namesZone(abilities, 'stack') ? [play('B casts [Stock Instant]'), onBsTurn('B casts [Stock Merfolk]')] : []),
    ...(asksStatus(abilities, 'attacking') ? [onBsTurn('B attacks with [Stock Bear]'), play('A attacks with [Stock Knight]')] : []),
    ...(asksStatus(abilities, 'blocking', 'blocked')
      ? [play('A attacks with [Stock Knight]', 'B blocks [Stock Knight] with [Stock Bear]')]
      : []),
  ];
  const plays = [...leads.map((lead) => joined(lead, play(`A responds with ${what}`))), play(`A ${cast ? 'casts' : 'activates'} ${what}`)];
  if (cast) return plays;
  const places = [inPlay(subject, abilities), prop('A', 'hand', card.name), prop('A', 'graveyard', card.name)];
  return places.flatMap((place) => plays.map((each) => joined({ props: [place] }, each)));
}

type Raising = readonly [fits: (event: Happening) => boolean, sketch: Sketch];

function triggerings(subject: Subject, abilities: readonly Ability[], land: boolean): Sketch[] {
  const { name } = subject;
  const there = (...lines: string[]): Sketch => ({ props: [inPlay(subject, abilities)], lines });
  const kicked = someNode(abilities, { amount: (amount) => amount.amount === 'paid' && amount.keyword === 'kicker' }) ? ' kicked' : '';
  const on =
    (...kinds: readonly Happening['on'][]) =>
    (event: Happening): boolean =>
      kinds.includes(event.on);
  const enters = (event: Happening): boolean => event.on === 'move' && event.to === 'field';
  const leaves = (event: Happening): boolean => event.on === 'move' && event.to !== 'field';
  const step =
    (which: MagicStep) =>
    (event: Happening): boolean =>
      event.on === 'step' && event.step === which;
  const raisings: readonly Raising[] = [
    [
      (event) => enters(event) || event.on === 'counters' || event.on === 'unlock',
      land ? play(`A plays ${name}`) : play(`A casts ${name}${kicked}`, 'resolve'),
    ],
    [enters, there('A casts [Stock Golem]', 'resolve')],
    [(event) => event.on === 'cast' && event.what?.is === 'self', play(`A casts ${name}${kicked}`)],
    [on('cast'), there('A casts [Stock Golem]')],
    [(event) => enters(event) || event.on === 'play-land', there('A plays [Mountain]')],
    [leaves, there(`A casts [Stock Destroy] targeting ${name}`, 'resolve')],
    [leaves, there('A casts [Stock Destroy] targeting [Stock Elf]', 'resolve')],
    [leaves, there('A casts [Stock Destroy] targeting [Stock Bear]', 'resolve')],
    [on('attack', 'tap'), there(`A attacks with ${name}`)],
    [on('attack', 'tap'), there(`A attacks with ${name}, [Stock Knight]`)],
    [on('attack'), there('A attacks with [Stock Knight]')],
    [on('blocked'), there(`A attacks with ${name}`, `B blocks ${name} with [Stock Bear]`)],
    [on('block'), { ...there('B attacks with [Stock Bear]', `A blocks [Stock Bear] with ${name}`), start: 'B main phase 1' }],
    [on('unblocked'), there(`A attacks with ${name}`, 'go to declare blockers')],
    [on('discard'), there('A casts [Stock Discard Cost] discarding [Mountain]')],
    [on('damage'), there(`A attacks with ${name}`, 'go to combat damage')],
    [on('damage', 'lose-life'), there('A attacks with [Stock Knight]', 'go to combat damage')],
    [on('targeted'), there(`A casts [Stock Destroy] targeting ${name}`)],
    [on('crime'), there('A casts [Stock Destroy] targeting [Stock Zombie]')],
    [step('upkeep'), { ...there(), start: 'A upkeep' }],
    [step('beginning of combat'), there('go to beginning of combat')],
    [step('main phase 2'), there('go to main phase 2')],
    [step('end step'), there('go to end step')],
    [on('cast'), there('A casts [Stock Instant]')],
    [on('cast'), there('B casts [Stock Instant]')],
    [on('gain-life'), there('A casts [Stock Instant]', 'resolve')],
  ];
  const events = eventsOf(abilities);
  return raisings.filter(([fits]) => events.length === 0 || events.some(fits)).map(([, sketch]) => sketch);
}

/** Sketches that end with the subject on the stack, likeliest first. */
export function openings(subject: Subject, own: readonly Card[], table: Table): Sketch[] {
  const abilities = abilitiesOf(subject, table);
  const typesOf = (card: Card): readonly CardType[] => modelOf(card, table.keywords).faces[0].types;
  const kin = suited(own, subject.text, 8).filter(
    (card) => card !== subject.card && !typesOf(card).some((type) => type === 'instant' || type === 'sorcery'),
  );
  const place = namesZone(abilities, 'graveyard') ? 'graveyard' : 'field';
  const spares = [...BOARD, ...kin.slice(0, 1).map((card) => prop('A', place, card.name))];
  const sketches =
    subject.frame.kind === 'triggered' ? triggerings(subject, abilities, typesOf(subject.card).includes('land')) : uses(subject, abilities);
  return sketches.map((sketch) => {
    const named = (each: Prop): boolean => sketch.lines.some((line) => line.includes(`[${each.name}]`));
    return withSpares(joined(sketch, { props: spares.filter(named) }), spares);
  });
}
