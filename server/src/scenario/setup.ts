import { BLANK, type Card, isEmblem, isToken } from '../core/card';
import { ambiguous, names } from '../core/choice';
import { Refused } from '../core/finding';
import type { Placed, Setup } from '../core/game';
import { type CardId, type CardRef, type Move, type Player, type PlayerRef, PLAYERS, SEATS } from '../core/move';
import { rulesFor, type ProfileName, type Rules } from '../core/profile';
import type { AbilityKind } from '../core/reading';
import { listed } from '../core/text';
import { LIMITS, playersIn, type Scenario } from '../document';
import { isMadeInPlay, type Binder } from './bind';
import type { Table } from './result';

const BLANKS = 20;
const USED_FROM_THE_FIELD = new Set<AbilityKind>(['activated', 'ignition', 'quick', 'trigger-optional']);

/** The rules in force: the scenario's own profile, else the one asked for, else the file's; then every `rule` line. */
export function rulesOf(scenario: Scenario, table: Table, profile?: ProfileName): Rules {
  const own = Object.fromEntries(scenario.rules.map((rule) => [rule.name, rule.on]));
  return rulesFor(table.game.id, scenario.game?.profile ?? profile ?? table.profile, { ...table.overrides, ...own });
}

function hostOf(ref: CardRef | PlayerRef, self: Placed, cards: readonly Placed[]): CardId | Player {
  if (ref.kind === 'player') return ref.player;
  const hosts = cards
    .filter(({ id, zone }) => zone === 'field' && id !== self.id)
    .map((placed) => ({ placed, id: placed.id, name: placed.card.faces[placed.face]?.name ?? '', holder: placed.owner }))
    .filter((host) => names(ref, host));
  const [first] = hosts;
  if (!first) {
    throw new Refused({
      code: 'wrong-zone',
      at: ref.span,
      message: `${ref.name} is not on the field, so nothing can be attached to it. List it there too.`,
    });
  }
  const state = ({ placed }: typeof first): string => JSON.stringify({ ...placed, id: 0, card: 0, span: 0 });
  if (hosts.some((host) => state(host) !== state(first))) throw ambiguous(ref, hosts);
  return first.id;
}

/** Why a card of that kind cannot start where it is listed. */
function misplacing({ card, face, zone, set, owner }: Placed): string | undefined {
  const field = card.game === 'magic' ? 'battlefield' : 'field';
  if (zone !== 'field' && isToken(card))
    return `${card.name} is a token, and a token exists only on the ${field}. List it there, or play a card that makes it.`;
  if (zone !== 'command' && isEmblem(card))
    return `${card.name} is an emblem, and an emblem exists only in the command zone (rule 114.1). List it after “${owner} command:”.`;
  if (zone === 'field' && !set && /^(\w+ )?(Instant|Sorcery)\b/i.test(card.faces[face]?.typeLine ?? ''))
    return `${card.name} is not a permanent, so it cannot start on the battlefield (rule 110.4). Put it in the hand or the graveyard.`;
  return undefined;
}

/** The cards that the setup lists. Empty when one of them is unknown. */
export function listedCards(scenario: Scenario, binder: Binder): Placed[] {
  const entries = scenario.setup.flatMap((line) => (line.kind === 'zone' ? line.entries.map((entry) => ({ line, ...entry })) : []));
  const excess = entries[LIMITS.setupCards];
  if (excess) {
    throw new Refused({
      code: 'syntax',
      at: excess.line.span,
      message: `A scenario can start with up to ${LIMITS.setupCards} cards. List fewer.`,
    });
  }
  const cards = entries.flatMap(({ line, card: ref, marks: { label, attachedTo, ...marks } }, id): Placed[] => {
    const { card, face = 0 } = binder.bindCard(ref);
    return card ? [{ id, card, face, owner: line.player, zone: line.zone, span: ref.span, ...marks }] : [];
  });
  for (const placed of cards) {
    const message = misplacing(placed);
    if (message) throw new Refused({ code: 'wrong-zone', at: placed.span, card: placed.card.name, message });
  }
  const hosts = binder.bind(entries.map((entry) => entry.marks.attachedTo));
  if (binder.findings.length > 0) return [];
  return cards.map((placed) => {
    const host = hosts[placed.id];
    return host ? { ...placed, attachedTo: hostOf(host, placed, cards) } : placed;
  });
}

/** Whether a move could be about a card that the other player starts with on the field, by taking it or by sharing its effect. */
function couldMean(move: Move, placed: Placed, table: Table): boolean {
  if (placed.zone !== 'field') return false;
  if (move.kind === 'summon') return move.method === 'flip';
  if (move.kind !== 'activate' && move.kind !== 'respond') return false;
  if (placed.set && placed.card.faces[0].power === undefined) return false;
  return table.game.read(placed.card, table.keywords).abilities.some((ability) => USED_FROM_THE_FIELD.has(ability.kind));
}

/** The cards that these moves use and the setup does not give their player, each where the game says that it starts. */
export function filledIn(moves: readonly Move[], cards: readonly Placed[], starter: Player, table: Table): Placed[] {
  const added: Placed[] = [];
  for (const move of moves) {
    if (!('card' in move) || move.kind === 'tap-for-mana' || move.kind === 'change-position') continue;
    const { player } = move;
    for (const ref of [move.card, ...(move.kind === 'summon' ? move.others : [])]) {
      const { card } = ref;
      if (!card || ref.id !== undefined || isMadeInPlay(ref) || isToken(card) || isEmblem(card) || (ref.player ?? player) !== player)
        continue;
      const copies = [...cards, ...added].filter((placed) => placed.card === card);
      if (copies.some((placed) => placed.owner === player || (placed.span && couldMean(move, placed, table)))) continue;
      const sets = moves.find((other) => other.kind === 'set' && other.player === player && other.card.card === card);
      added.push({
        id: cards.length + added.length,
        card,
        face: 0,
        owner: player,
        ...table.game.home(card, sets ?? move, starter, table.keywords),
      });
    }
  }
  return added;
}

/** Those of the cards that have unread text and that an `assume` line covers. */
export function assumedCards(lines: readonly { readonly card?: CardRef }[], cards: readonly Card[], table: Table): Set<Card> {
  const covered = cards.filter((card) => lines.some((line) => !line.card || line.card.card === card));
  return new Set(covered.filter((card) => !table.game.read(card, table.keywords).playable));
}

/** The players that a `players` line gives, or else all up to the last that the scenario names. */
export function seatsOf(scenario: Scenario): readonly Player[] {
  const named = playersIn(scenario);
  const count = scenario.setup.findLast((line) => line.kind === 'players')?.count;
  if (count === undefined)
    return SEATS.slice(
      0,
      named.reduce((most, { player }) => Math.max(most, SEATS.indexOf(player) + 1), PLAYERS.length),
    );
  const seats = SEATS.slice(0, count);
  const stranger = named.find(({ player }) => !seats.includes(player));
  if (!stranger) return seats;
  const message = `This game has ${count} players, ${listed(seats)}, so there is no player ${stranger.player}. Raise the number on the “players” line.`;
  throw new Refused({ code: 'syntax', at: stranger.span, message });
}

export function setupOf(scenario: Scenario, listed: readonly Placed[], moves: readonly Move[], table: Table, rules: Rules): Setup {
  const start = scenario.setup.findLast((line) => line.kind === 'start');
  const cards = [...listed, ...filledIn(moves, listed, start?.player ?? 'A', table)];
  const seats = seatsOf(scenario);
  for (const owner of seats) {
    for (let count = 0; count < BLANKS; count++) cards.push({ id: cards.length, card: BLANK[table.game.id], face: 0, owner, zone: 'deck' });
  }
  return {
    rules,
    keywords: table.keywords,
    cards,
    seats,
    life: Object.fromEntries(scenario.setup.flatMap((line) => (line.kind === 'life' ? [[line.player, line.life]] : []))),
    start: start && { player: start.player, step: start.step, turn: start.turn },
    manaTracked: scenario.setup.findLast((line) => line.kind === 'mana')?.tracked ?? false,
  };
}
