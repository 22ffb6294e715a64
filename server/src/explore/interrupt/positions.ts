// Many windows lead to one position. What comes of a position is worked out once.
import type { Match } from '../../core/game';
import type { LineResult, ScenarioResult } from '../../scenario';
import { moveOf, numberOf, type Draft } from './draft';
import { endingOf, type Ending } from './endings';
import { happenings } from './windows';

/** Two games count as one position when the same things have happened in them, in any order, and have left the same board. */
function positionOf(match: Match): string {
  const { cards, stack, ...rest } = match.board();
  const views = cards.filter(({ zone }) => zone !== 'deck');
  const deck = cards.flatMap(({ zone, id }) => (zone === 'deck' ? [id] : []));
  const events = happenings(match).map(({ text }) => text);
  return JSON.stringify([rest, stack, views, deck]) + events.sort().join('\n');
}

/** The endings of one answer's tries, by the positions that they passed through. */
export class Positions {
  private readonly endings = new Map<string, Ending>();

  /** Plays a try as far as its response, if that is refused, or else to a position that has been seen or to its end. */
  endingOf(draft: Draft, like: ScenarioResult | undefined, response: number): Ending {
    const later = draft.rows.filter((row) => numberOf(row) > response);
    // Tries in the windows around one play have all met by the second play after it.
    const stops = later
      .filter((row) => row.origin && moveOf(row))
      .map(numberOf)
      .slice(0, 2);
    const keys: string[] = [];
    let known: Ending | undefined;
    const enough = ({ line, status, match }: LineResult): boolean => {
      if (status !== 'played') return line === response && status === 'refused';
      if (!match || !stops.includes(line)) return false;
      const answers = draft.rows.filter((row) => numberOf(row) > line || row.line.kind === 'answer' || (row.origin && moveOf(row)));
      const key = `${line}\n${answers.map(({ text }) => text).join('\n')}\n${positionOf(match)}`;
      keys.push(key);
      known = this.endings.get(key);
      return known !== undefined;
    };
    const own = endingOf(draft, like, enough);
    const ending = known && own.fate === 'survives' ? { ...known, draft, result: own.result, whole: known.whole ?? known.result } : own;
    const row = ending.fault && draft.rowOf(ending.fault);
    const lasts = !ending.fault || (ending.fate === 'stops' && row?.origin && numberOf(row) > (stops.at(-1) ?? Infinity));
    if (lasts) for (const key of keys) this.endings.set(key, ending);
    return ending;
  }
}
