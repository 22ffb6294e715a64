// Where a line of play can be stopped: every answer, in every window that the line offers.
import type { Card } from '../../core/card';
import type { Finding } from '../../core/finding';
import { opponent, type Player } from '../../core/move';
import { nameKey } from '../../core/text';
import type { Scenario } from '../../document';
import { cardsFilledIn, type Origin, type Table } from '../../scenario';
import { prop, setupLines } from '../sketch';
import { heldBy, placings, stockAnswers, type Answer } from './answers';
import { Draft, moveOf } from './draft';
import { triesOf, type Try } from './tries';
import { windowsOf } from './windows';

export { couldAnswer } from './answers';
export type { BreakCause } from './cause';
export { keptTry } from './kept';
export type { Try };

export interface Interrupted {
  readonly responder: Player;
  readonly plays: readonly { readonly origin: Origin; readonly text: string }[];
  readonly source: 'given' | 'held' | 'stock';
  readonly answers: readonly { readonly name: string; readonly never?: string }[];
  readonly tries: readonly Try[];
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** The reason given most often is the one that holds of the line as a whole. */
function neverBecause(refusals: readonly Finding[], responder: Player): string {
  const counts = new Map<string, number>();
  for (const { message } of refusals) counts.set(message, (counts.get(message) ?? 0) + 1);
  const [commonest] = [...counts].sort((a, b) => b[1] - a[1]);
  return commonest?.[0] ?? `This line never lets ${responder} act.`;
}

/** The draft with every card in its setup, so that a play which is later left out still has its card in the game. */
function spelledOut(scenario: Scenario, table: Table): Draft {
  const draft = Draft.of(scenario, table);
  const props = cardsFilledIn(draft.play()).map(({ owner, zone, card, set }) => prop(owner, zone, card.name, set ? 'set' : undefined));
  return draft.withSetup([...draft.setup, ...setupLines({ props, lines: [] }, table.game.id)]);
}

function* reporting<Result>(work: Generator<undefined, Result>, progress: Progress): Generator<Progress, Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield progress;
  }
}

/**
 * Tries answers against a scenario that passes. The line belongs to whoever makes its first play, and the other player responds.
 * Without `cards` they respond with their hand and Set cards, or else the stock answers. It yields often, so that it can be paused.
 */
export function* interruptions(scenario: Scenario, table: Table, cards?: readonly Card[]): Generator<Progress, Interrupted> {
  const draft = spelledOut(scenario, table);
  const base = draft.play();
  const moves = draft.rows.filter((row) => row.origin && moveOf(row));
  const owner =
    moves.map(moveOf).flatMap((move) => (move && 'card' in move ? [move.player] : move?.kind === 'attack' ? [move.player] : []))[0] ?? 'A';
  const responder = opponent(owner);
  const starter = base.lines[0]?.match?.board().turnPlayer ?? owner;
  // A card that the line itself has this player use is spoken for.
  const used = new Set(moves.map(moveOf).flatMap((move) => (move && 'card' in move && move.player === responder ? [move.card.key] : [])));
  const held = heldBy(responder, base, table);
  const spare = held.filter(({ card, held: name = '' }) => !used.has(nameKey(name)) && !used.has(nameKey(card.name)));
  const source = cards ? 'given' : spare.length > 0 ? 'held' : 'stock';
  const given = (card: Card): Answer => spare.find((answer) => answer.card === card) ?? { card };
  const chosen = source === 'held' ? spare : [...new Set(cards ?? stockAnswers(table))].map(given);

  const total = chosen.length + 1;
  const windows = yield* reporting(windowsOf(draft, base, responder), { done: 0, total });
  const line = { title: scenario.title, owner, responder, windows };
  const answers: Interrupted['answers'][number][] = [];
  const tries: Try[] = [];
  for (const [index, answer] of chosen.entries()) {
    let never: string | undefined;
    for (const armed of placings(answer, draft, responder, starter)) {
      const tried = yield* reporting(triesOf(answer, armed, line), { done: index + 1, total });
      tries.push(...tried.tries);
      never = tried.tries.length > 0 ? undefined : (never ?? neverBecause(tried.refusals, responder));
      if (never === undefined) break;
    }
    answers.push({ name: answer.card.name, never });
  }
  return {
    responder,
    plays: moves.flatMap(({ origin, text }) => (origin ? [{ origin, text }] : [])),
    source,
    answers,
    tries: tries.sort((a, b) => moves.indexOf(a.window.after) - moves.indexOf(b.window.after)),
  };
}
