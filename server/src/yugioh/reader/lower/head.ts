import { equal } from '../../../core/tree';
import type { Cards, Condition, Happening, Limit, Moment, Trigger } from '../../model';
import {
  type HeadItem,
  type Period,
  allOf,
  anyHappening,
  attacksDirectly,
  during,
  eitherOf,
  fighting,
  hintOf,
  moment,
  speaksOfBattle,
} from '../syntax/nodes';
import { SELF } from '../syntax/nodes/cards';
import { matches } from '../syntax/nodes/conditions';
import { among, inArea } from '../syntax/nodes/filters';
import { type Sentence } from '../syntax/sentences';
import { openerOf, type Token } from '../syntax/tokens';
import { doubtInHead, isTestedTooLate, isUntimely } from '../validate/head';
import type { Attempt } from './attempt';
import { homeAfter, homeIn } from './homes';

/** What the words before the colon come to. */
export interface Head {
  readonly trigger?: Trigger;
  readonly condition?: Condition;
  readonly periods: readonly Period[];
  readonly limits: readonly Omit<Limit, 'key'>[];
  readonly damageStep?: 'allowed' | 'barred';
  readonly marks: readonly HeadItem['mark'][];
  readonly whose?: Cards;
  readonly regardless?: boolean;
  /** It says who is battling, but not at which moment. */
  readonly untimedBattle?: boolean;
}

export const NO_HEAD: Head = { periods: [], limits: [], marks: [] };

/** The moments at which a trigger goes off. The others are stretches of time in which something else may happen. */
const INSTANTS: readonly Moment[] = [
  'draw',
  'standby',
  'end',
  'battle-start',
  'battle-end',
  'damage-start',
  'before-calculation',
  'calculation',
  'after-calculation',
  'damage-end',
];
const IN_BATTLE: readonly Moment[] = [
  'battle-step',
  'damage-step',
  'damage-start',
  'before-calculation',
  'calculation',
  'after-calculation',
  'damage-end',
];

const isInstant = ({ moments }: Period): boolean => moments.length > 0 && moments.every((each) => INSTANTS.includes(each));

/** Inside the Damage Step, "is targeted for an attack" and its kin say which monsters are battling. */
function asBattleCondition(item: HeadItem): HeadItem {
  const { happening, condition } = item;
  if (happening?.on !== 'attack') return item;
  const battle = happening.target
    ? fighting(happening.target, 'defender', happening.card.length > 0 ? happening.card : null)
    : fighting(happening.card, 'attacker', null);
  return { ...item, happening: undefined, condition: allOf([happening.direct ? attacksDirectly(happening.card) : battle, condition]) };
}

/** In "During the End Phase, if this card is banished", that is where it lies. */
function asState(item: HeadItem, index: number): HeadItem {
  const place = inArea(['banished']);
  const lies = index > 0 && item.word === 'if' && equal(item.happening, { on: 'moved', card: among(SELF), after: place });
  return lies ? { ...item, happening: undefined, condition: allOf([matches(SELF, place), item.condition]) } : item;
}

/** An Equip Card follows its monster off the field, so what waits for that activates in the GY. */
function fromGraveyard(trigger: Trigger): Trigger {
  const { happening: host } = trigger;
  if (host.on !== 'moved' || !equal(host.card, among({ ref: 'equipped' }))) return trigger;
  const after = inArea(['graveyard']);
  return { ...trigger, happening: { on: 'moved', card: among(SELF), after, how: 'unhosted', host: { ...host, card: [] } } };
}

/** `fast`: for a Quick Effect or a Trap, a phase is only a condition. */
export function readHead(
  written: readonly HeadItem[],
  tokens: readonly Token[],
  sentence: Sentence,
  attempt: Attempt,
  fast: boolean,
): Head {
  const { binder, box } = attempt;
  const timed = written.filter((item) => item.periods);
  const periods = timed.length > 1 ? timed.flatMap((item) => item.periods ?? []) : (timed[0]?.periods ?? []);
  const inBattle = periods.some(({ moments }) => moments.some((each) => IN_BATTLE.includes(each)));
  const isTimed = periods.length > 0 && periods.every(isInstant);
  const inMainPhase = periods.length > 0 && written[0]?.periods !== undefined && periods.every(({ moments }) => moments.join() === 'main');
  const items = isTimed || inMainPhase ? written.map(inBattle ? asBattleCondition : asState) : written;
  const declared = (item: HeadItem): Happening | undefined =>
    inBattle || !item.condition || !item.word ? undefined : hintOf(item.condition)?.declared;
  const events = items.filter((item) => item.happening ?? declared(item));
  const instant = fast || events.length > 0 ? undefined : timed.find((item) => item.periods?.every(isInstant));
  const event = events[0];
  if (timed.length > 1 && timed.filter((item) => item.periods?.some(isInstant)).length > 1) attempt.doubt('occasion', sentence);
  attempt.heed(doubtInHead(items), sentence);
  binder.inBattle = inBattle;
  if (items.every(({ mark, limit }) => mark === 'card-activated' || limit?.per === 'stay')) binder.opensOnItself();
  let trigger: Trigger | undefined;
  if (event) {
    const happening = attempt.bind(event.happening ?? declared(event), sentence, tokens);
    // One trigger cannot be both a "When" and an "If". An attack is never missed, so after it the other word decides.
    const second = event.happening && hintOf(event.happening)?.second;
    const mixed = second !== undefined && second !== event.word;
    if (mixed && !fast && !(second === 'if' && happening?.on === 'any' && happening.of[0]?.on === 'attack'))
      attempt.doubt('occasion', sentence);
    trigger = happening && { word: mixed && !fast ? 'if' : (event.word ?? 'if'), at: openerOf(tokens, event.at), happening };
    if (events.length > 1 || (happening && isUntimely(happening, periods, fast, box.usual))) attempt.doubt('occasion', sentence);
  } else if (instant) {
    const happenings = (instant.periods ?? []).flatMap(({ moments, side }) => moments.map((each) => moment(each, side)));
    trigger = { word: 'at', at: openerOf(tokens, instant.at), happening: anyHappening(happenings) };
  }
  if (trigger) binder.answer(trigger.happening);
  if (trigger && !fast) trigger = fromGraveyard(trigger);
  const arrived = trigger && homeAfter(trigger.happening, box.usual);
  binder.home = arrived ?? binder.home;
  const conditions: Condition[] = [];
  binder.inCondition = true;
  for (const item of items) {
    // Outside the Damage Step, "when this card battles" names no moment.
    if (
      item.word &&
      item.word !== 'if' &&
      !item.happening &&
      !declared(item) &&
      !inBattle &&
      !fast &&
      !instant &&
      !speaksOfBattle(item.condition)
    )
      attempt.doubt('battle-moment', sentence);
    if (item.periods && item !== instant) conditions.push(eitherOf(item.periods.map(({ moments, side }) => during(moments, side))));
    if (item.condition && (item.happening || !declared(item))) conditions.push(attempt.bind(item.condition, sentence, tokens));
  }
  binder.inCondition = false;
  const condition = conditions.length > 0 ? allOf(conditions) : undefined;
  if (arrived && isTestedTooLate(condition, arrived)) attempt.doubt('where-it-works', sentence);
  binder.home ??= homeIn(condition);
  const limits: Omit<Limit, 'key'>[] = [];
  const marks: HeadItem['mark'][] = [];
  let damageStep: Head['damageStep'];
  let whose: Head['whose'];
  for (const item of items) {
    if (item.limit) limits.push({ at: binder.bind({ at: item.at }, tokens).at, scope: 'copy', ...item.limit });
    if (item.mark) marks.push(item.mark);
    damageStep ??= item.damageStep;
    whose ??= item.whose;
  }
  return {
    trigger,
    condition,
    periods,
    limits,
    damageStep,
    marks,
    regardless: items.some(({ regardless }) => regardless),
    untimedBattle: !trigger && !fast && periods.length === 0 && speaksOfBattle(condition),
    whose: whose && attempt.bind(whose, sentence, tokens),
  };
}
