// The cards that are tried against a line, and where each waits.
import type { Card, GameId } from '../../core/card';
import type { Move, Player } from '../../core/move';
import type { Frame } from '../../core/reading';
import { nameKey } from '../../core/text';
import { bracketed } from '../../document';
import type { ScenarioResult, Table } from '../../scenario';
import { prop, setupLines } from '../sketch';
import type { Draft } from './draft';

export interface Answer {
  readonly card: Card;
  /** The player has it already, under this name or label. Absent: it is added to the setup. */
  readonly held?: string;
}

// prettier-ignore
const STOCK_ANSWERS: Readonly<Record<GameId, readonly string[]>> = {
  magic: [
    'Stock Counterspell', 'Stock Counter Ability', 'Stock Destroy', 'Stock Exile', 'Stock Bounce', 'Stock Burn', 'Stock Grave Exile',
    'Stock Tap', 'Stock Fog',
  ],
  yugioh: [
    'Stock Hand Negate', 'Stock Hand Silence', 'Stock Hand Banish', 'Stock Hand Destroy', 'Stock Hand Lock', 'Stock Negate',
    'Stock Summon Negate', 'Stock Summon Trap', 'Stock Quick Destroy', 'Stock Flip Down', 'Stock Burn',
  ],
};

export const stockAnswers = (table: Table): Card[] => STOCK_ANSWERS[table.game.id].flatMap((name) => table.find(nameKey(name)) ?? []);

const framesOf = (card: Card, table: Table): readonly Frame[] => table.game.read(card, table.keywords).abilities;

const isFastSpell = (card: Card, table: Table): boolean =>
  card.faces.some(({ typeLine }) => /\binstant\b/i.test(typeLine)) || framesOf(card, table).some(({ text }) => /\bflash\b/i.test(text));

/** Whether a card of a deck list has any use in the other player's turn. */
export function couldAnswer(card: Card, table: Table): boolean {
  const frames = framesOf(card, table);
  if (card.game === 'magic') return isFastSpell(card, table) || frames.some(({ kind }) => kind === 'activated');
  return frames.some(({ kind, spellSpeed = 1 }) => kind === 'quick' || kind === 'trigger-optional' || spellSpeed > 1);
}

/** A player's hand and Set cards as the line starts, each name or label once. */
export function heldBy(player: Player, base: ScenarioResult, table: Table): Answer[] {
  const held = (base.lines[0]?.match?.board().cards ?? []).flatMap((view) => {
    const waits = view.zone === 'hand' || (view.zone === 'field' && view.states.includes('face-down') && view.power === undefined);
    const card = view.holder === player && waits ? table.find(nameKey(view.name)) : undefined;
    return card ? [{ card, held: base.labels.get(view.id) ?? card.name }] : [];
  });
  return [...new Map(held.map((answer) => [answer.card, answer])).values()];
}

/** A line with an answer in place, and what a play calls that answer. */
export interface Armed {
  readonly draft: Draft;
  readonly name: string;
}

/** The places to try, best first: where the game would start the card, and then in play. */
export function placings({ card, held }: Answer, draft: Draft, player: Player, starter: Player): Armed[] {
  if (held) return [{ draft, name: bracketed(held) }];
  const { table } = draft;
  const span = { line: 0, start: 0, end: 0 };
  const ref = { kind: 'card', name: card.name, key: nameKey(card.name), span } as const;
  const move: Move = { kind: 'respond', player, card: ref, clauses: {}, span, verb: span };
  const home = table.game.home(card, move, starter, table.keywords);
  const named = nameKey(bracketed(card.name));
  // The line's own plays go on meaning the copy that they meant, so a second one is used only by its label.
  const taken = [...draft.setup, ...draft.rows.map(({ text }) => text)].some((text) => nameKey(text).includes(named));
  const label = taken ? `${player}'s own ${card.name}`.replace(/[,()[\]]/g, '') : undefined;
  const inPlay = !home.set && framesOf(card, table).some(({ kind }) => ['activated', 'quick', 'trigger-optional'].includes(kind));
  const places = [prop(player, home.zone, card.name, home.set ? 'set' : undefined), ...(inPlay ? [prop(player, 'field', card.name)] : [])];
  return places.map((place) => ({
    draft: draft.withSetup([...draft.setup, ...setupLines({ props: [{ ...place, label }], lines: [] }, table.game.id)]),
    name: bracketed(label ?? card.name),
  }));
}

/** The lines by which an answer could be used. A trigger is not chained to anything, so it has a line of its own. */
export function usesOf({ card }: Answer, name: string, player: Player, table: Table): { text: string; trigger: boolean }[] {
  const numbered = framesOf(card, table).filter(({ number }) => number !== undefined);
  const which = ({ number }: Frame): string => (numbered.length > 1 ? ` ${card.game === 'magic' ? 'ability' : 'effect'} ${number}` : '');
  const halves = card.game === 'magic' && name === bracketed(card.name) && card.layout !== 'transform' ? card.faces.slice(1) : [];
  return [
    ...[name, ...halves.map((face) => bracketed(face.name))].map((each) => ({ text: `${player} responds with ${each}`, trigger: false })),
    ...numbered
      .filter(({ kind }) => kind === 'trigger-optional')
      .map((frame) => ({ text: `${player} activates ${name}${which(frame)}`, trigger: true })),
  ];
}
