import { agrees, type CardOption, names, type Option, type Question, type QuestionKind } from '../../../core/choice';
import type { Player } from '../../../core/move';
import type { Duel } from '../state/duel';
import type { Objection } from '../state/objection';
import type { Piece, Scope } from '../state/state';
import { traitsOf } from './view';
import { inZone } from '../state/zones';

/** Two cards are interchangeable when nothing that the rules can see sets them apart. */
function likenessOf(duel: Duel, piece: Piece): string {
  const plain = `${piece.card.name}|${piece.place}|${piece.controller}|${piece.faceUp}|${piece.host?.id ?? ''}`;
  if (!inZone(piece)) return plain;
  const { battle, deeds, uses, lingering, turn } = duel.state;
  const history = deeds.filter(({ stamp }) => stamp === piece.stamp).map(({ deed }) => deed);
  const tied =
    battle?.attacker.id === piece.id ||
    battle?.defender?.id === piece.id ||
    piece.remembered !== undefined ||
    duel.whereOut((other) => other.host?.stamp === piece.stamp || (other.remembered?.some(({ stamp }) => stamp === piece.stamp) ?? false))
      .length > 0 ||
    duel.state.chain.some(({ scope }) => scope.targets?.flat().some((target) => target?.stamp === piece.stamp));
  const used = uses
    .filter((use) => use.turn === turn && use.key.startsWith(`${piece.since}:`))
    .map(({ key }) => key.slice(key.indexOf(':')));
  const effects = lingering.filter(({ cards }) => cards?.some((card) => card.since === piece.since)).map(({ scope }) => scope.link);
  const counters = Object.entries(piece.counters).filter(([, count]) => count > 0);
  const state = [
    piece.owner,
    piece.defense,
    piece.limbo,
    piece.spent,
    piece.arrived === turn,
    counters,
    history,
    used,
    effects,
    tied && piece.id,
  ];
  return `${plain}|${state.join('|')}`;
}

/** What a scenario can call a card. */
export function namesOf(duel: Duel, piece: Piece): Pick<CardOption, 'id' | 'name' | 'aliases' | 'holder'> {
  const { name } = piece.model.kinds.length > 0 ? traitsOf(duel, piece) : piece.card;
  const aliases = name === piece.card.name ? undefined : [name];
  return { id: piece.id, name: piece.card.name, aliases, holder: piece.controller };
}

export function optionOf(duel: Duel, piece: Piece, effect?: number): CardOption {
  const { id, name, aliases, holder } = namesOf(duel, piece);
  return { kind: 'card', id, name, aliases, holder, likeness: likenessOf(duel, piece), effect };
}

/** Who is asked, and on behalf of which card. */
export interface Asker {
  readonly player: Player;
  readonly scope?: Scope;
  readonly prompt: string;
}

export function about(duel: Duel, { player, scope, prompt }: Asker): Pick<Question, 'player' | 'prompt' | 'source' | 'line'> {
  return { player, prompt, source: scope && { ...optionOf(duel, scope.self, scope.number), holder: scope.player }, line: scope?.line };
}

export function askMay(duel: Duel, asker: Asker): boolean {
  return agrees(duel.host.choose, about(duel, asker));
}

interface Word {
  readonly word: string;
  readonly aliases?: readonly string[];
  readonly label?: string;
}

/** Asks for one of some words, and gives its index. */
export function askWord(
  duel: Duel,
  asker: Asker,
  kind: QuestionKind,
  words: readonly Word[],
  extras: Pick<Question, 'fallback' | 'whyNot'> = {},
): number {
  const options = words.map((word): Option => ({ kind: 'word', ...word }));
  return duel.host.choose({ ...about(duel, asker), kind, options, min: 1, max: 1, ...extras })[0] ?? 0;
}

/** Cards to pick from, with what a whole pick must satisfy. */
export interface Offer {
  readonly options: readonly Piece[];
  readonly min: number;
  readonly max: number;
  readonly fault?: (picked: readonly Piece[]) => Objection | undefined;
  /** Why a card is not among the options. */
  readonly whyNot?: (piece: Piece) => Objection | undefined;
}

/** How many picks are tried before one is assumed to exist; a player's actual pick is always checked. */
const SEARCH_LIMIT = 20_000;

/** Up to `wanted` legal picks that differ in more than which of two like cards is taken. Nothing if the search was cut off. */
function legalPicks(duel: Duel, { options, min, max, fault }: Offer, wanted: number): Piece[][] | undefined {
  const sorted = options
    .map((piece) => ({ piece, likeness: likenessOf(duel, piece) }))
    .sort((a, b) => (a.likeness < b.likeness ? -1 : Number(a.likeness > b.likeness)));
  const found: Piece[][] = [];
  let tried = 0;
  const extend = (picked: Piece[], from: number, size: number): void => {
    if (picked.length === size) {
      tried++;
      duel.spend(size);
      if (!fault?.(picked)) found.push(picked);
      return;
    }
    for (const [index, { piece, likeness }] of sorted.entries()) {
      if (found.length >= wanted || tried > SEARCH_LIMIT || index > sorted.length - (size - picked.length)) return;
      if (index === from || (index > from && likeness !== sorted[index - 1]?.likeness)) extend([...picked, piece], index + 1, size);
    }
  };
  for (let size = min; size <= Math.min(max, options.length) && found.length < wanted; size++) extend([], 0, size);
  return tried > SEARCH_LIMIT ? undefined : found;
}

export function canPick(duel: Duel, offer: Offer): boolean {
  if (offer.options.length < offer.min || offer.max < offer.min) return false;
  return !offer.fault || legalPicks(duel, offer, 1)?.length !== 0;
}

export function askCards(duel: Duel, asker: Asker, kind: QuestionKind, offer: Offer, ordered?: boolean): Piece[] {
  const { options, min, fault, whyNot } = offer;
  const pieces = (answer: readonly number[]): Piece[] => answer.flatMap((index) => options[index] ?? []);
  const [only, second] = (fault && !ordered && legalPicks(duel, offer, 2)) || [];
  const worded = (objection: Objection | undefined): string | undefined => objection && duel.host.explain(objection);
  const { player, prompt, source, line } = about(duel, asker);
  return pieces(
    duel.host.choose({
      player,
      prompt,
      source,
      line,
      kind,
      options: options.map((piece) => optionOf(duel, piece)),
      min,
      max: Math.min(offer.max, options.length),
      ordered,
      fallback:
        only && !second ? only.map((piece) => options.indexOf(piece)) : ordered && min === options.length ? [...options.keys()] : undefined,
      fault: fault && ((answer) => worded(fault(pieces(answer)))),
      whyNot: (ref) => {
        if (ref.kind !== 'card') return undefined;
        const named = duel.where((piece) => !options.some((option) => option.id === piece.id) && names(ref, namesOf(duel, piece)));
        const nearest = named.find(inZone) ?? named[0];
        return worded(nearest && whyNot?.(nearest));
      },
    }),
  );
}
