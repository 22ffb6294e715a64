import type { Range } from '../../../core/place';
import { contains, type Node } from '../../../core/tree';
import type { Area, Cards, Condition, Filter, Happening, Limit, Moment, Trigger } from '../../model';
import {
  FIELD_AREAS,
  type HeadItem,
  type Period,
  allOf,
  anyHappening,
  areasOf,
  attacksDirectly,
  during,
  eitherOf,
  fighting,
  hintOf,
  isSelf,
  moment,
  speaksOfBattle,
} from '../build';
import { type Sentence, speltIn } from '../text/sentences';
import { type Token, tokenAt } from '../text/tokens';
import type { Attempt } from './attempt';

/** What the words before the colon come to. */
export interface Head {
  readonly trigger?: Trigger;
  readonly condition?: Condition;
  readonly periods: readonly Period[];
  readonly limits: readonly Omit<Limit, 'key'>[];
  readonly damageStep?: 'allowed' | 'barred';
  readonly marks: readonly HeadItem['mark'][];
  readonly whose?: Cards;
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
const PHASES: readonly Moment[] = ['draw', 'standby', 'end'];

const isInstant = ({ moments }: Period): boolean => moments.length > 0 && moments.every((each) => INSTANTS.includes(each));

/** Where a condition requires this card to be. */
export function homeIn(condition: Condition | undefined): readonly Area[] | undefined {
  if (condition?.if === 'all') return condition.of.map(homeIn).find(Boolean);
  const areas = condition?.if === 'matches' && condition.cards.ref === 'self' ? areasOf(condition.filter) : [];
  return areas.length > 0 ? areas : undefined;
}

/** Where this card may be after a happening that moves it; for any other happening, nothing. */
function homeAfter(happening: Happening, usual: readonly Area[]): readonly Area[] | undefined {
  if (happening.on === 'any') {
    const homes = happening.of.map((each) => homeAfter(each, usual));
    return homes.some(Boolean) ? [...new Set(homes.flatMap((home) => home ?? usual))] : undefined;
  }
  if (happening.on === 'summoned' && isSelf(happening.card)) return ['monster'];
  const isGivenUp = happening.on === 'summoned' && happening.card.some((trait) => trait.is === 'made-with' && isSelf(trait.filter));
  if (isGivenUp) return ['graveyard', 'banished', 'extra'];
  if (happening.on !== 'moved' || !isSelf(happening.card)) return undefined;
  const named = areasOf(happening.after ?? []);
  if (named.length > 0) return named;
  if (happening.how === 'drawn') return ['hand'];
  return happening.how === 'left-field' ? ['graveyard', 'banished', 'extra', 'hand'] : ['graveyard', 'banished', 'extra'];
}

/** "This card or another monster is destroyed" works from the GY for the one and from the field for the other, which `from` cannot say. */
function worksFromTwoPlaces(happening: Happening, usual: readonly Area[]): boolean {
  if (happening.on === 'any') {
    const away = happening.of.some((each) => homeAfter(each, usual)?.some((area) => !FIELD_AREAS.includes(area)));
    return (
      happening.of.some((each) => worksFromTwoPlaces(each, usual)) ||
      (away && happening.of.some((each) => !('card' in each) || !isSelf(each.card)))
    );
  }
  return happening.on === 'moved' && happening.card.some((trait) => trait.is === 'any' && trait.of.some(isSelf));
}

/** Inside the Damage Step, "is targeted for an attack" and its kin say which monsters are battling. */
function asBattleCondition(item: HeadItem): HeadItem {
  const { happening, condition } = item;
  if (happening?.on !== 'attack') return item;
  const battle = happening.target
    ? fighting(happening.target, 'defender', happening.card.length > 0 ? happening.card : null)
    : fighting(happening.card, 'attacker', null);
  return { ...item, happening: undefined, condition: allOf([happening.direct ? attacksDirectly(happening.card) : battle, condition]) };
}

function asksWhatItHolds({ is, filter }: Node): boolean {
  return is === 'has-material' || is === 'equipped-with' || ((is === 'attached-to' || is === 'equipped-to') && isSelf(filter as Filter));
}

/** `fast`: for a Quick Effect or a Trap, a phase is only a condition. */
export function readHead(
  written: readonly HeadItem[],
  tokens: readonly Token[],
  sentence: Sentence,
  attempt: Attempt,
  fast: boolean,
): Head {
  const { linker, box } = attempt;
  const firstWord = ({ start }: Range): Range => {
    const index = tokenAt(tokens, start);
    return { start: tokens[index]?.start ?? 0, end: tokens[tokens[index]?.text === 'each' ? index + 1 : index]?.end ?? 0 };
  };
  const text = speltIn(sentence, tokens);
  const timed = written.filter((item) => item.periods);
  const periods = timed.length > 1 ? timed.flatMap((item) => item.periods ?? []) : (timed[0]?.periods ?? []);
  const inBattle = periods.some(({ moments }) =>
    moments.some((each) => each.includes('damage') || each.includes('calculation') || each === 'battle-step'),
  );
  const items = inBattle && periods.every(isInstant) ? written.map(asBattleCondition) : written;
  const declared = (item: HeadItem): Happening | undefined =>
    inBattle || !item.condition || !item.word ? undefined : hintOf(item.condition)?.declared;
  const events = items.filter((item) => item.happening ?? declared(item));
  const instant = fast || events.length > 0 ? undefined : timed.find((item) => item.periods?.every(isInstant));
  const event = events[0];
  if (timed.length > 1 && timed.filter((item) => item.periods?.some(isInstant)).length > 1) attempt.doubt('occasion', sentence);
  // What has happened this turn is remembered without where this card was at the time.
  if (/this turn ,? ?while this card was /.test(text)) attempt.doubt('where-it-works', sentence);
  // Before "once per turn", "If Summoned this way" is a state that the card is in, and no trigger.
  if (events.length > 0 && /^if summoned this way , once per/.test(text)) attempt.doubt('occasion', sentence);
  linker.inBattle = inBattle;
  let trigger: Trigger | undefined;
  if (event) {
    const happening = attempt.link(event.happening ?? declared(event), sentence, tokens);
    // One trigger cannot be both a "When" and an "If". An attack is never missed, so after it the other word decides.
    const second = /, or (when|if) /.exec(text)?.[1];
    const mixed = second !== undefined && second !== event.word;
    if (mixed && !fast && !(second === 'if' && happening?.on === 'any' && happening.of[0]?.on === 'attack'))
      attempt.doubt('occasion', sentence);
    trigger = happening && { word: mixed && !fast ? 'if' : (event.word ?? 'if'), at: firstWord(event.at), happening };
    const duringPhase = !fast && periods.some(({ moments }) => moments.some((each) => PHASES.includes(each)));
    // Before damage calculation is over, nothing has been destroyed yet.
    const early = periods.some(({ moments }) =>
      moments.some((each) => ['damage-start', 'before-calculation', 'calculation'].includes(each)),
    );
    const tooEarly = early && !['damage', 'activated'].includes(happening?.on ?? '');
    if (events.length > 1 || duringPhase || tooEarly || (happening && worksFromTwoPlaces(happening, box.usual)))
      attempt.doubt('occasion', sentence);
  } else if (instant) {
    const happenings = (instant.periods ?? []).flatMap(({ moments, side }) => moments.map((each) => moment(each, side)));
    trigger = { word: 'at', at: firstWord(instant.at), happening: anyHappening(happenings) };
  }
  const arrived = trigger && homeAfter(trigger.happening, box.usual);
  if (trigger) linker.answer(trigger.happening);
  linker.home = arrived ?? linker.home;
  const conditions: Condition[] = [];
  linker.inCondition = true;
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
      !/\bbattles\b/.test(sentence.text)
    )
      attempt.doubt('battle-moment', sentence);
    if (item.periods && item !== instant) conditions.push(eitherOf(item.periods.map(({ moments, side }) => during(moments, side))));
    if (item.condition && (item.happening || !declared(item))) conditions.push(attempt.link(item.condition, sentence, tokens));
  }
  linker.inCondition = false;
  const condition = conditions.length > 0 ? allOf(conditions) : undefined;
  // A condition on where this card was before it moved, or on what it held, would be tested too late.
  const needed = homeIn(condition);
  if (
    arrived?.every((area) => !FIELD_AREAS.includes(area)) &&
    (needed?.every((area) => FIELD_AREAS.includes(area)) || contains(condition, asksWhatItHolds))
  )
    attempt.doubt('where-it-works', sentence);
  linker.home ??= needed;
  const limits: Omit<Limit, 'key'>[] = [];
  const marks: HeadItem['mark'][] = [];
  let damageStep: Head['damageStep'];
  let whose: Head['whose'];
  for (const item of items) {
    if (item.limit) limits.push({ at: linker.link({ at: item.at }, tokens).at, scope: 'copy', ...item.limit });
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
    untimedBattle: !trigger && !fast && periods.length === 0 && speaksOfBattle(condition),
    whose: whose && attempt.link(whose, sentence, tokens),
  };
}
