// One answer in each window of a line.
import type { GameEvent } from '../../core/event';
import type { Finding } from '../../core/finding';
import type { Player, UseMove } from '../../core/move';
import { unnamedTargets, type Origin, type ScenarioResult } from '../../scenario';
import { usesOf, type Answer, type Armed } from './answers';
import { causeOf, type BreakCause } from './cause';
import { moveOf, numberOf, type Draft } from './draft';
import { FATES, endingOf, endingsOf, type Ending, type Fate } from './endings';
import { RESPONSE } from './kept';
import { Positions } from './positions';
import { indexOf, triggerFollows, type Window } from './windows';

export interface Try {
  readonly card: string;
  readonly window: Window;
  readonly play: string;
  readonly fate: Fate;
  readonly breaksAt?: Origin;
  readonly cause?: BreakCause;
  readonly why: string;
  /** The whole line with the response in it, as a `scenario` block. */
  readonly draft: string;
}

export interface Tried {
  readonly tries: Try[];
  /** Why it was refused, in each window where it was. */
  readonly refusals: Finding[];
}

export interface Line {
  readonly title: string;
  readonly owner: Player;
  readonly responder: Player;
  readonly windows: readonly Window[];
}

/** Expectations that an answer upsets just by being there, such as a count of the cards in a hand, say nothing about its use. */
function undisturbed({ draft }: Armed, owner: Player): Ending {
  for (let ending = endingOf(draft); ;) {
    ending = ending.fault?.code === 'choice-needed' ? (endingsOf(ending.draft, ending.result, owner)[0] ?? ending) : ending;
    const row = ending.fault?.code === 'expectation-failed' ? ending.draft.rowOf(ending.fault) : undefined;
    if (!row) return ending;
    ending = endingOf(ending.draft.withRows(ending.draft.rows.filter((each) => each !== row)), ending.result);
  }
}

/** In Magic `resolve` takes one object, so a line that counts on the height of the stack first has the response resolve. */
function clearing(draft: Draft, index: number): string[] {
  const next = draft.rows.slice(index).map(moveOf).find(Boolean);
  const counts = next && (next.kind === 'respond' || next.kind === 'pass' || (next.kind === 'resolve' && !next.all));
  return draft.table.game.id === 'magic' && counts ? ['resolve'] : [];
}

/** Whether the response came too late for a narrow window: it has cost the line a trigger that was about to be declared. */
function passedTriggers({ result }: Ending, base: ScenarioResult, line: number): boolean {
  const made = result.events.findIndex((event) => event.kind === 'object' && event.line === line);
  const declined = (events: readonly GameEvent[]): number[] => events.flatMap(({ kind }, index) => (kind === 'declined' ? [index] : []));
  return declined(result.events.slice(0, made < 0 ? undefined : made)).some((index) => base.events[index]?.kind !== 'declined');
}

const wasMade = ({ result }: Ending, line: number): boolean =>
  result.events.some((event) => event.line === line && (event.kind === 'object' || event.kind === 'action'));

/** Costs, and choices made as it resolves, tell two tries apart only by what comes of them. */
function aimOf(ending: Ending, line: number): string {
  const { card, clauses } = moveOf(ending.draft.rowAt(line)) as UseMove;
  const refs = [card, ...(clauses.targeting ?? []), ...(clauses.modes ?? [])];
  const spelt = refs.map((ref) => (ref.kind === 'word' ? ref.word : `${ref.player} ${ref.kind === 'card' ? ref.key : ''}`));
  return [clauses.effect, ...spelt].join('|');
}

/** The ending with the response's targets named: each that it may have, or the only one that it could. */
function aimed(ending: Ending, line: number, owner: Player): Ending[] {
  const { optional, fixes } = unnamedTargets(ending.result, line);
  const drafts = fixes.flatMap(({ edits: [edit] }) => (edit ? [ending.draft.edited(edit)] : []));
  if (!optional) return [{ ...ending, draft: drafts[0] ?? ending.draft }];
  return [...drafts.flatMap((draft) => endingsOf(draft, ending.result, owner)), ending];
}

function tryOf(ending: Ending, base: ScenarioResult, line: number, card: string, window: Window, { title, owner }: Line): Try {
  const { draft, fate, fault, result, whole = result } = ending;
  const play = draft.rowAt(line)?.text ?? '';
  const text = draft.text(`${title}: ${card} ${window.words}`, new Map([[line, RESPONSE]]));
  if (fate !== 'stops' || !fault) return { card, window, play, fate, why: fault?.message ?? '', draft: text };
  const faulty = draft.rowOf(fault);
  const row = faulty?.origin
    ? faulty
    : draft.rows.findLast((each) => each.origin && numberOf(each) <= (faulty ? numberOf(faulty) : Infinity));
  const { cause, words } = causeOf(whole, base, fault, row, owner, card);
  return { card, window, play, fate, breaksAt: row?.origin, cause, why: words, draft: text };
}

/** Yields after each window, so that it can be paused. */
export function* triesOf(answer: Answer, armed: Armed, line: Line): Generator<undefined, Tried> {
  const { draft, result: base, fault: trouble } = undisturbed(armed, line.owner);
  const uses = usesOf(answer, armed.name, line.responder, draft.table);
  const tries = new Map<string, Try>();
  const refusals: Finding[] = [];
  const positions = new Positions();
  let lead = { draft, result: base, passes: 0 };
  for (const [count, window] of line.windows.entries()) {
    const index = indexOf(draft, window);
    const first = line.windows[count - 1]?.after !== window.after;
    if (first) lead = { draft, result: base, passes: 0 };
    // Each window is reached from the one before it.
    const led = lead.draft.inserted(index + lead.passes, window.passes.slice(lead.passes));
    lead = { ...lead, draft: led, passes: window.passes.length };
    for (const { text, trigger } of uses) {
      // Triggers that go on one chain are declared together, so the other player's come after the last of the line's.
      if (trigger && (!first || triggerFollows(draft, base, index))) continue;
      const at = trigger ? index : index + lead.passes;
      const start = (trigger ? draft : led).inserted(at, [text, ...clearing(draft, index)]);
      const number = start.rows[at]?.line.span.line ?? 0;
      const endings = endingsOf(start, trigger ? base : lead.result, line.owner, (each, like) => positions.endingOf(each, like, number));
      if (!trigger) lead.result = endings[0]?.result ?? lead.result;
      for (const found of endings.flatMap((ending) => aimed(ending, number, line.owner))) {
        // A line that goes wrong with the answer merely there was not stopped by its use.
        const ending =
          trouble && found.fate === 'stops' && found.fault?.message === trouble.message ? { ...found, fate: 'unknown' as const } : found;
        const made = wasMade(ending, number);
        if (window.narrow && (!made || passedTriggers(ending, base, number))) continue;
        if (!made && ending.fate !== 'unknown') {
          if (ending.fault && !trigger) refusals.push(ending.fault);
          continue;
        }
        const tried = tryOf(ending, base, number, answer.card.name, window, line);
        const key = made
          ? `${count} ${aimOf(ending, number)} ${tried.fate} ${tried.breaksAt?.line}`
          : `${numberOf(window.after)} ${tried.why}`;
        if (!tries.has(key)) tries.set(key, tried);
      }
    }
    yield undefined;
  }
  return { tries: [...tries.values()].sort((a, b) => FATES.indexOf(a.fate) - FATES.indexOf(b.fate)), refusals };
}
