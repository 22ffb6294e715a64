// What a trigger waits for, where its card waits, and so which plays may raise it.
import type { Zone } from '../../core/move';
import { alternatives } from '../../yugioh';
import { befallsSelf, type CardModel, type Filter, type Happening, isBattleStat, nodesIn, knownOf } from '../../yugioh/model';
import { joined, prop, type Prop, type Sketch } from '../sketch';
import type { Subject } from '../subject';
import { abilityOf, placed, placeOf, playerOf, zonesOf } from './board';
import { type Cast, kind, MAIN_DECK } from './cast';
import { befalling, causes, playersOn } from './causes';
import type { Stage, Way } from './staging';

function awaited(subject: Subject, cast: Cast): readonly Happening[] {
  const ability = abilityOf(subject, cast);
  return alternatives(ability && 'trigger' in ability ? ability.trigger?.happening : undefined);
}

/** Whether the event that a trigger waits for happens to its own card. */
export const isAboutItself = (subject: Subject, cast: Cast): boolean => awaited(subject, cast).some(befallsSelf);

/** Whether the event that a trigger waits for can happen to its own card in that zone. */
export function canBefallIn(zone: Zone, subject: Subject, cast: Cast): boolean {
  return awaited(subject, cast).some((wanted) => {
    if (wanted.on === 'summoned') return zone !== 'field';
    const { areas } = placeOf('card' in wanted ? wanted.card : []);
    return !areas || zonesOf(areas).includes(zone);
  });
}

/** Where a card can be for its ability to work. */
export function watchPosts(subject: Subject, cast: Cast): Prop[] {
  const ability = knownOf(abilityOf(subject, cast));
  const areas = ability && 'from' in ability && ability.from.length > 0 ? ability.from : (['field', 'hand', 'graveyard'] as const);
  if (subject.frame.face === 1) return [prop('A', 'field', subject.card.name, 'pendulum zone')];
  return zonesOf(areas).flatMap((zone) => placed('A', zone, subject.card, cast) ?? []);
}

/** What another card has to be for the event to happen to it: one filter for each way of Summoning that is awaited. */
function bystanders(wanted: Happening): Filter[] {
  if (!('card' in wanted)) return [];
  if (wanted.on !== 'summoned')
    return [wanted.on === 'moved' ? [...wanted.card, ...(wanted.after ?? [])] : [kind('monster'), ...wanted.card]];
  const ways = wanted.methods.flatMap((method): Filter[] => {
    if (method === 'tribute') return [[{ is: 'stat', stat: 'level', compare: '>=', to: 5 }, ...MAIN_DECK]];
    return method === 'normal' || method === 'flip' || method === 'special' ? [[]] : [[kind(method)]];
  });
  return ways.map((way) => [kind('monster'), ...wanted.card, ...way]);
}

/** A filter that measures a card against the subject's own, with a number in its place: the printed one, and room for a boost. */
const measured = (filter: Filter, own: CardModel): Filter =>
  filter.map((trait) => {
    if (
      trait.is !== 'stat' ||
      typeof trait.to !== 'object' ||
      trait.to.n !== 'stat' ||
      !('ref' in trait.to.of) ||
      trait.to.of.ref !== 'self'
    )
      return trait;
    const printed = own[trait.to.stat];
    const room = isBattleStat(trait) && trait.compare.includes('>') ? 1000 : 0;
    return typeof printed === 'number' ? { ...trait, to: printed + room } : trait;
  });

function toOthers(wanted: Happening, subject: Subject, stage: Stage): Sketch[] {
  const filters = bystanders(wanted).map((filter) => measured(filter, stage.cast.model(subject.card)));
  const cards = new Set(filters.flatMap((filter) => stage.cast.fitting(filter, [subject.card]) ?? []));
  const side = ('card' in wanted ? placeOf(wanted.card).side : undefined) ?? ('by' in wanted ? wanted.by : undefined);
  return [...cards].flatMap((card) => playersOn(side).flatMap((player) => causes(wanted, { card, player }, stage)));
}

/** Plays that may raise a trigger's event in that way, likeliest first. */
export function raising(subject: Subject, way: Way, cast: Cast): Sketch[] {
  const ability = knownOf(abilityOf(subject, cast));
  const conditions = nodesIn('condition', ability && 'condition' in ability ? ability.condition : undefined, 'condition');
  const [turn] = conditions.flatMap((each) => (each.if === 'turn' ? [playerOf(each.side)] : []));
  const stage = { way, cast, turn };
  return awaited(subject, cast).flatMap((wanted) => {
    if (befallsSelf(wanted)) return causes(wanted, { card: subject.card, player: 'A' }, stage);
    const plays = [...befalling(wanted, stage), ...toOthers(wanted, subject, stage)];
    return watchPosts(subject, cast).flatMap((post) => plays.map((play) => joined({ props: [post] }, play)));
  });
}
