// A scenario with all that a reader who lacks the file needs: the cards' text, and the board before and after.
import type { Board, CardView } from '../../core/board';
import type { Card, Face, GameId, Keyword } from '../../core/card';
import type { Zone } from '../../core/move';
import type { ProfileName } from '../../core/profile';
import { counted } from '../../core/text';
import { ZONE_WORDS } from '../../document';
import { playSafely } from '../check/scenarios';
import { STOCK } from '../project/card-text';
import { keywordsUsed } from '../project/keywords';
import { shelfOf } from '../project/places';
import type { ScenarioTree } from '../types';
import { type Picked, scenarioTree, under } from '../views/tree';
import { cardsAsked } from './cards-asked';
import { statsOf } from './face';

/** One face of a card, or a keyword of the set. */
export interface Quote {
  readonly name: string;
  /** The cost, type line and numbers. */
  readonly about: string;
  readonly lines: readonly string[];
  readonly stock: boolean;
}

/** What one player has: "20 life", and "hand: Thorn Lash" for each zone with something to show. */
export interface Side {
  readonly player: string;
  readonly life: string;
  readonly zones: readonly string[];
}

export interface Story extends ScenarioTree {
  readonly assumed: readonly string[];
  /** Those that an earlier story of the same export has are left out. */
  readonly quotes: readonly Quote[];
  /** Empty where the setup was refused. */
  readonly before: readonly Side[];
  /** Empty unless play reached the end with nothing in doubt. */
  readonly after: readonly Side[];
}

function faceQuote(game: GameId, face: Face, stock: boolean): Quote {
  const typeLine = face.typeLine || (face.scale === undefined ? '' : 'Pendulum Effect');
  const about = [face.cost, typeLine, statsOf(game, face)].filter(Boolean).join(' · ');
  return { name: face.name, about, lines: face.text.split('\n').filter(Boolean), stock };
}

const keywordQuote = ({ name, text }: Keyword): Quote => ({ name, about: 'keyword', lines: text.split('\n'), stock: false });

function described(card: CardView, game: GameId): string {
  if (card.zone !== 'field') return card.name;
  const { power, toughness, damage, doubt, counters, states } = card;
  const size = game === 'magic' ? `${power}/${toughness}` : [power, toughness].filter((points) => points !== undefined).join('/');
  const marks = [
    ...(power === undefined || doubt ? [] : [size]),
    ...states.filter((state) => state === 'tapped' || state === 'face-down' || state === 'defense'),
    ...(damage > 0 ? [`${damage} damage`] : []),
    ...Object.entries(counters).flatMap(([kind, count]) => (count > 0 ? [counted(count, `${kind} counter`)] : [])),
  ];
  return marks.length > 0 ? `${card.name} (${marks.join(', ')})` : card.name;
}

function tallied(names: readonly string[]): string {
  const copies = new Map<string, number>();
  for (const name of names) copies.set(name, (copies.get(name) ?? 0) + 1);
  return [...copies].map(([name, count]) => (count > 1 ? `${count}x ${name}` : name)).join(', ');
}

function sidesOf(board: Board | undefined, game: GameId): Side[] {
  if (!board) return [];
  const zoneWords = Object.entries(ZONE_WORDS[game]) as [Zone, string][];
  return board.seats.flatMap((player): Side[] => {
    const view = board.players[player];
    const zones = zoneWords.flatMap(([zone, word]) => {
      const cards = board.cards.filter(
        (card) => card.holder === player && card.zone === zone && (zone !== 'deck' || card.name !== 'Blank'),
      );
      return cards.length > 0 ? [`${word}: ${tallied(cards.map((card) => described(card, game)))}`] : [];
    });
    return [{ player, life: [`${view.life} ${game === 'magic' ? 'life' : 'LP'}`, view.result].filter(Boolean).join(', '), zones }];
  });
}

/** `profile` replaces the file's, but not a scenario's own. */
export function storiesOf(scenarios: readonly Picked[], profile?: ProfileName): Story[] {
  const quoted = new Set<Card | Keyword>();
  const fresh = <T extends Card | Keyword>(items: readonly T[]): T[] => items.filter((item) => !quoted.has(item) && quoted.add(item));
  return scenarios.map((picked) => {
    const { scope, block, table } = picked;
    const game = table.game.id;
    const { lines, end, verdict, assumed } = playSafely(block.content, profile === undefined ? table : under(table, profile));
    const cards = cardsAsked(picked);
    const isStock = (card: Card): boolean => shelfOf(scope, card)?.file === STOCK;
    const finished = verdict !== 'unknown' && lines.every(({ status }) => status === 'played' || status === 'held' || status === 'failed');
    const quotes = [
      ...fresh(cards).flatMap((card) => card.faces.map((face) => faceQuote(game, face, isStock(card)))),
      ...fresh(keywordsUsed(cards, table.keywords)).map(keywordQuote),
    ];
    return {
      ...scenarioTree(picked, profile),
      assumed,
      quotes: quotes.toSorted((first, second) => Number(first.stock) - Number(second.stock)),
      before: sidesOf(lines[0]?.match?.board(), game),
      after: sidesOf(finished && end?.board().stack.length === 0 ? end.board() : undefined, game),
    };
  });
}
