// The plays that Summon a monster.
import type { Zone } from '../../core/move';
import { capital } from '../../core/text';
import type { Happening, SummonMethod } from '../../yugioh/model';
import { joined, nameOf, prop, type Prop, type Sketch } from '../sketch';
import { placed, zonesOf } from './board';
import { extraKindOf } from './cast';
import { materialsFor, tributesFor } from './materials';
import { activation, inTurnOf, type Patient, type Stage, variantOf } from './staging';

type Summoned = Happening & { on: 'summoned' | 'would-summon' };

/** The stock effects that Special Summon, with the place that each takes its monster from. */
const EFFECTS: readonly (readonly [stock: string, from: Zone, clause: string])[] = [
  ['Summon', 'hand', 'choosing'],
  ['Revive', 'graveyard', 'targeting'],
  ['Recruit', 'deck', 'choosing'],
];

function byEffect({ from, source }: Summoned, { card, player }: Patient, stage: Stage): Sketch[] {
  return EFFECTS.filter(([, zone]) => !from || zonesOf(from).includes(zone)).flatMap(([stock, zone, clause]) => {
    const place = placed(player, zone, card, stage.cast);
    const plays = activation(player, variantOf(stock, player, stage), `${clause} ${nameOf(card)}`, stage, source);
    return place ? plays.map((play) => joined({ props: [place] }, play)) : [];
  });
}

/** The Summon that is proper to the monster: by itself, or at Chain Link 2 through a fast stock card. */
function properly(method: SummonMethod, { source }: Summoned, { card, player }: Patient, stage: Stage): Sketch[] {
  const { cast, way } = stage;
  const model = cast.model(card);
  const name = nameOf(card);
  const fromHand = method === 'normal' || method === 'ritual';
  const ritual = (model.level ?? 0) > 10 ? ['Stock Divine', 'Stock Level 2'] : ['Stock Divine'];
  const given =
    method === 'normal' ? tributesFor(model) : method === 'ritual' ? ritual : materialsFor(card, cast)?.map((each) => each.name);
  if (!given) return [];
  const props: Prop[] = [...given.map((each) => prop(player, 'field', each)), prop(player, fromHand ? 'hand' : 'extra', card.name)];
  const needsCard = method === 'fusion' || method === 'ritual';
  if (way === 'alone' && !needsCard) return inTurnOf(player, stage, { props, lines: [`${player} ${method} summons ${name}`] });
  const clause = `choosing ${[name, ...(needsCard ? given.map((each) => `[${each}]`) : [])].join(', ')}`;
  const plays = activation(player, `Quick ${capital(method)} Summon`, clause, { ...stage, turn: stage.turn ?? player }, source);
  return plays.map((play) => joined({ props }, play));
}

export function summons(wanted: Summoned, patient: Patient, stage: Stage): Sketch[] {
  const { card, player } = patient;
  const { way, cast } = stage;
  const { methods, ownWay } = wanted;
  const model = cast.model(card);
  if (way === 'cost' || way === 'material' || !model.kinds.includes('monster')) return [];
  const special = methods.includes('special');
  const method = (extraKindOf(model) ?? (model.kinds.includes('ritual') ? 'ritual' : 'normal')) as SummonMethod;
  const proper = methods.includes(method) || (method === 'normal' ? methods.includes('tribute') : special);
  const alone = (verb: string, props: readonly Prop[]): Sketch[] =>
    way === 'alone' ? inTurnOf(player, stage, { props, lines: [`${player} ${verb} summons ${nameOf(card)}`] }) : [];
  return [
    ...(proper && way !== 'then' && !ownWay ? properly(method, wanted, patient, stage) : []),
    ...(methods.includes('flip') ? alone('flip', [prop(player, 'field', card.name, 'set')]) : []),
    ...(model.abilities.some((each) => each.kind === 'procedure') ? alone('special', []) : []),
    ...(special && !ownWay ? byEffect(wanted, patient, stage) : []),
  ];
}
