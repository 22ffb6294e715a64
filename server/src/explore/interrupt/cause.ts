// Why a response stops a line.
import type { GameEvent, Outcome } from '../../core/event';
import type { Finding } from '../../core/finding';
import type { Player } from '../../core/move';
import { OUTCOME_WORDS, type ScenarioResult } from '../../scenario';
import type { Row } from './draft';

export type BreakCause =
  'negated' | 'countered' | 'fizzled' | 'timing missed' | 'target gone' | 'card gone' | 'not allowed' | 'other result';

interface Mishap {
  readonly cause: BreakCause;
  readonly words: string;
}

const BY_OUTCOME: Readonly<Partial<Record<Outcome, BreakCause>>> = {
  'activation-negated': 'negated',
  'effect-negated': 'negated',
  'countered': 'countered',
  'fizzled': 'fizzled',
  'fizzled-countered': 'fizzled',
  'partly-resolved': 'card gone',
  'no-effect': 'card gone',
};

const BY_REFUSAL: Readonly<Record<string, BreakCause>> = {
  'missed-timing': 'timing missed',
  'illegal-target': 'target gone',
  'wrong-zone': 'card gone',
  'cannot-pay': 'card gone',
  'illegal-choice': 'card gone',
  'expectation-failed': 'other result',
};

/** What went wrong for one player's spells, links and triggers. */
function mishapsOf(events: readonly GameEvent[], owner: Player): Mishap[] {
  const under = (event: GameEvent | undefined, object: number | undefined): boolean =>
    event?.parent !== undefined && (event.parent === object || under(events[event.parent], object));
  return events.flatMap((event): Mishap[] => {
    if (event.kind === 'missed' && event.card.holder === owner)
      return [{ cause: 'timing missed', words: `${event.card.name} missed the timing.` }];
    if (event.negatedSummon?.player === owner)
      return [{ cause: 'negated', words: `The Summon of ${event.negatedSummon.name} was negated.` }];
    const object = events[event.parent ?? -1];
    if (event.kind !== 'outcome' || object?.kind !== 'object' || object.card.holder !== owner) return [];
    const cause = BY_OUTCOME[event.outcome];
    const words = `${object.card.name} ${OUTCOME_WORDS[event.outcome]}`;
    if (cause === 'card gone' && events.some((each) => each.kind === 'lost-target' && under(each, event.parent)))
      return [{ cause: 'target gone', words: `${words}, because its target was gone.` }];
    return cause ? [{ cause, words: `${words}.` }] : [];
  });
}

/** A refusal's first sentence, and any that blames the answer. The rest is advice for a scenario that has gone wrong. */
function reasonIn(message: string, answer: string): string {
  return message
    .split(/(?<=\.) (?=\p{Lu})/u)
    .filter((sentence, index) => index === 0 || sentence.includes(answer))
    .join(' ');
}

/** The first thing that goes wrong for the line's player and did not without the response, and then what breaks. */
export function causeOf(
  result: ScenarioResult,
  base: ScenarioResult,
  fault: Finding,
  row: Row | undefined,
  owner: Player,
  answer: string,
): Mishap {
  const usual = mishapsOf(base.events, owner).map(({ words }) => words);
  const logged = result.lines.find(({ status }) => status === 'failed' || status === 'refused')?.logged;
  const fresh = mishapsOf(result.events.slice(0, logged), owner).filter(({ words }) => !usual.includes(words));
  const own = BY_REFUSAL[fault.code] ?? 'not allowed';
  const mishap = (own === 'timing missed' ? undefined : fresh.find(({ cause }) => cause === 'timing missed')) ?? fresh[0];
  const actual = /^This does not hold: (.*?)\. Change the plays/s.exec(fault.message)?.[1];
  const broken = actual
    ? `“${row?.text}” does not hold: ${actual}.`
    : `“${row?.text}” cannot be played: ${reasonIn(fault.message, answer)}`;
  if (own === 'timing missed' || !mishap) return { cause: own, words: broken };
  return { cause: mishap.cause, words: `${mishap.words} ${broken}` };
}
