// The plays that move a card.
import { opponent, type Zone } from '../../core/move';
import type { Filter, Happening, SummonMethod } from '../../yugioh/model';
import { joined, nameOf, prop, type Sketch } from '../sketch';
import { placed, placeOf, playerOf, zonesOf } from './board';
import { kind, MAIN_DECK, sized } from './cast';
import { activation, inTurnOf, type Patient, type Stage, variantOf } from './staging';

type Moved = Happening & { on: 'moved' };

interface Move {
  readonly from: Zone;
  readonly to: Zone;
  readonly hows: readonly Moved['how'][];
}

interface Deed extends Move {
  readonly stock: string;
  /** How the line names the card. */
  readonly clause: 'targeting' | 'choosing' | 'paying';
}

const DESTROYED: Move = { from: 'field', to: 'graveyard', hows: ['destroyed', 'left-field'] };
const USED: Move = { from: 'field', to: 'graveyard', hows: ['material', 'tributed', 'left-field'] };

const EFFECTS: readonly Deed[] = [
  { stock: 'Destroy', ...DESTROYED, clause: 'targeting' },
  { stock: 'Banish', from: 'field', to: 'banished', hows: ['left-field'], clause: 'targeting' },
  { stock: 'Bounce', from: 'field', to: 'hand', hows: ['left-field', 'not-drawn'], clause: 'targeting' },
  { stock: 'Spin', from: 'field', to: 'deck', hows: ['left-field'], clause: 'targeting' },
  { stock: 'Discard', from: 'hand', to: 'graveyard', hows: ['discarded'], clause: 'choosing' },
  { stock: 'Mill', from: 'deck', to: 'graveyard', hows: [], clause: 'choosing' },
  { stock: 'Search', from: 'deck', to: 'hand', hows: ['not-drawn'], clause: 'choosing' },
];

const COSTS: readonly Deed[] = [
  { stock: 'Tribute Cost', from: 'field', to: 'graveyard', hows: ['tributed', 'left-field'], clause: 'paying' },
  { stock: 'Discard Cost', from: 'hand', to: 'graveyard', hows: ['discarded'], clause: 'paying' },
  { stock: 'Mill Cost', from: 'deck', to: 'graveyard', hows: [], clause: 'paying' },
  { stock: 'Banish Cost', from: 'graveyard', to: 'banished', hows: [], clause: 'paying' },
];

function isAwaited({ from, to, hows }: Move, { card, after, how }: Moved): boolean {
  const allows = (filter: Filter | undefined, zone: Zone): boolean => {
    const { areas } = placeOf(filter);
    return !areas || zonesOf(areas).includes(zone);
  };
  return (!how || hows.includes(how)) && allows(card, from) && allows(after, to);
}

function byDeed(deed: Deed, { cause }: Moved, { card, player }: Patient, stage: Stage): Sketch[] {
  const place = placed(player, deed.from, card, stage.cast);
  const actors = deed.clause === 'targeting' ? [opponent(player), player] : [player];
  if (!place) return [];
  return actors
    .filter((actor) => !cause?.side || playerOf(cause.side) === actor)
    .flatMap((actor) => {
      const stock = stage.way === 'cost' ? deed.stock : variantOf(deed.stock, actor, stage);
      return activation(actor, stock, `${deed.clause} ${nameOf(card)}`, stage, cause?.source);
    })
    .map((play) => joined({ props: [place] }, play));
}

function asMaterial({ methods, cause }: Moved, { card, player }: Patient, stage: Stage): Sketch[] {
  const { kinds, level: own = 0 } = stage.cast.model(card);
  const name = nameOf(card);
  const level = Math.max(4, own + 1);
  const partner = `Stock ${kinds.includes('tuner') ? 'Level' : 'Tuner'} ${level - own}`;
  const into = (method: SummonMethod, filter: Filter, beside: string | undefined, line: (made: string) => string): Sketch[] => {
    const wanted = !methods || methods.includes(method) || methods.includes(method === 'tribute' ? 'normal' : 'special');
    const made = wanted && stage.cast.fitting([kind('monster'), ...filter, ...(cause?.source ?? [])], [card]);
    if (!made) return [];
    const props = [card.name, ...(beside ? [beside] : [])].map((each) => prop(player, 'field', each));
    const waiting = method === 'fusion' ? [prop(player, 'extra', made.name)] : [];
    return inTurnOf(player, stage, { props: [...props, ...waiting], lines: [`${player} ${line(nameOf(made))}`] });
  };
  if (!kinds.includes('monster')) return [];
  return [
    ...into('tribute', [sized('level', 6), ...MAIN_DECK], undefined, (made) => `normal summons ${made} tributing ${name}`),
    ...into('synchro', [kind('synchro'), sized('level', level)], partner, (made) => `synchro summons ${made} using ${name}, [${partner}]`),
    ...into('link', [kind('link'), sized('link', 1)], undefined, (made) => `link summons ${made} using ${name}`),
    ...into('fusion', [kind('fusion')], 'Stock Wall', (made) => `activates [Stock Fusion Spell] choosing ${made}, ${name}, [Stock Wall]`),
  ];
}

function drawn({ card, player }: Patient, stage: Stage): Sketch[] {
  const top = placed(player, 'deck', card, stage.cast);
  const plays = stage.way === 'link 2' || stage.way === 'alone' ? activation(player, 'Quick Draw', '', stage) : [];
  return top ? plays.map((play) => joined({ props: [top] }, play)) : [];
}

function inBattle({ card, player }: Patient, stage: Stage): Sketch[] {
  const foe = opponent(player);
  const props = [prop(player, 'field', card.name), prop(foe, 'field', 'Stock Divine')];
  return inTurnOf(foe, stage, { props, lines: [`${foe} attacks ${nameOf(card)} with [Stock Divine]`] });
}

export function moves(wanted: Moved, patient: Patient, stage: Stage): Sketch[] {
  const { way } = stage;
  const by = (cause: 'battle' | 'effect' | 'cost'): boolean => wanted.cause?.by?.includes(cause) ?? true;
  if (wanted.how === 'drawn') return drawn(patient, stage);
  if (way === 'material') return !wanted.cause?.by && isAwaited(USED, wanted) ? asMaterial(wanted, patient, stage) : [];
  const deeds = way === 'cost' ? (by('cost') ? COSTS : []) : by('effect') ? EFFECTS : [];
  return [
    ...deeds.filter((deed) => isAwaited(deed, wanted)).flatMap((deed) => byDeed(deed, wanted, patient, stage)),
    ...(way === 'alone' && by('battle') && isAwaited(DESTROYED, wanted) ? inBattle(patient, stage) : []),
  ];
}
