// The plays that make an awaited event happen.
import { opponent, PLAYERS } from '../../core/move';
import type { Happening, Side } from '../../yugioh/model';
import { joined, nameOf, prop, type Sketch } from '../sketch';
import { playerOf } from './board';
import { moves } from './moves';
import { activation, inTurnOf, type Patient, type Stage } from './staging';
import { summons } from './summons';

/** The player on that side, or either. */
export const playersOn = (side: Side | undefined): typeof PLAYERS | [Patient['player']] => (side ? [playerOf(side)] : PLAYERS);

const isFast = ({ way }: Stage): boolean => way === 'link 2' || way === 'alone';

function turned(stock: string, marks: string | undefined, { card, player }: Patient, stage: Stage): Sketch[] {
  const plays = isFast(stage) ? activation(player, stock, `targeting ${nameOf(card)}`, stage) : [];
  return plays.map((play) => joined({ props: [prop(player, 'field', card.name, marks)] }, play));
}

/** Nothing can come between a battle's events and their triggers. */
function attack({ card, player }: Patient, stage: Stage, direct: boolean): Sketch[] {
  const props = [prop(player, 'field', card.name), ...(direct ? [] : [prop(opponent(player), 'field', 'Stock Level 1')])];
  const lines = [`${player} attacks ${direct ? 'directly' : '[Stock Level 1]'} with ${nameOf(card)}`];
  return stage.way === 'alone' ? inTurnOf(player, stage, { props, lines }) : [];
}

/** Plays in which the event may happen to the patient. */
export function causes(wanted: Happening, patient: Patient, stage: Stage): Sketch[] {
  switch (wanted.on) {
    case 'moved':
      return moves(wanted, patient, stage);
    case 'summoned':
      return summons(wanted, patient, stage);
    case 'flipped': {
      const { card, player } = patient;
      const flip = { props: [prop(player, 'field', card.name, 'set')], lines: [`${player} flip summons ${nameOf(card)}`] };
      return [...(stage.way === 'alone' ? inTurnOf(player, stage, flip) : []), ...turned('Turn', 'set', patient, stage)];
    }
    case 'position-changed':
      return [undefined, 'defense'].flatMap((marks) => turned('Turn', marks, patient, stage));
    case 'set':
      return turned('Flip Down', undefined, patient, stage);
    case 'attack':
    case 'destroys':
      return attack(patient, stage, 'direct' in wanted);
    default:
      return [];
  }
}

/** Plays in which a player activates or Summons something, gains LP or takes damage. */
export function befalling(wanted: Happening, stage: Stage): Sketch[] {
  if (!isFast(stage)) return [];
  if (wanted.on === 'activated' || wanted.on === 'resolved')
    return playersOn(wanted.by).flatMap((player) => activation(player, 'Heal', '', stage, wanted.card));
  if (wanted.on === 'would-summon' && stage.way === 'alone')
    return inTurnOf('B', stage, { props: [], lines: ['B normal summons [Stock Level 4]'] });
  if (wanted.on === 'lp-gained') return playersOn(wanted.side).flatMap((player) => activation(player, 'Heal', '', stage));
  if (wanted.on !== 'damage' || wanted.cause?.by?.includes('effect') === false) return [];
  return playersOn(wanted.to).flatMap((player) => activation(opponent(player), 'Burn', '', stage, wanted.cause?.source));
}
