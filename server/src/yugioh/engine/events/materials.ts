// What may be given up for each kind of Summon.
import type { Player } from '../../../core/move';
import { type Action, type Filter, nodesIn, type PlayerRule } from '../../model';
import { amountOf, sum } from '../query/amounts';
import type { Offer } from '../query/ask';
import { banishBar, tributeBar } from '../query/bans';
import { materialsOf } from '../query/unread';
import { type Duel, scopeOf } from '../state/duel';
import { companyBar, faces, guisesOf, leavesFor, leavesUsed, linesUp } from '../query/guises';
import type { Objection } from '../state/objection';
import { passes, statOf } from '../query/traits';
import { materialsLine } from '../state/words';
import { fillsTerms } from './select';
import type { Piece, Scope } from '../state/state';
import { bannedSummon, materialBar } from '../query/summon-bars';
import { type Applied, changesOn, rulesOn, summonRules, traitsOf } from '../query/view';
import { freeMonsterZones, inZone, isMonsterOnField, printed } from '../state/zones';
import { limitBar, useUp } from '../state/limits';

export type MaterialMethod = 'fusion' | 'synchro' | 'xyz' | 'link';

/** What an effect that makes the Summon says about its materials. */
export interface Supply {
  readonly scope: Scope;
  readonly using?: Filter;
  readonly must?: Filter;
}

function roomBar(duel: Duel, monster: Piece, player: Player, leaving: readonly Piece[]): Objection | undefined {
  return freeMonsterZones(duel, player, monster, leaving).length > 0 ? undefined : { why: 'no-zone', card: monster };
}

function offerFrom(duel: Duel, bar: (piece: Piece) => Objection | undefined, rest: Omit<Offer, 'options' | 'whyNot'>): Offer {
  return { options: duel.where((piece) => (printed(piece, 'monster') || inZone(piece)) && !bar(piece)), whyNot: bar, ...rest };
}

function ownMonsterBar(piece: Piece, player: Player): Objection | undefined {
  if (!isMonsterOnField(piece)) return { why: 'wrong-zone', card: piece, areas: ['monster'] };
  return piece.controller === player ? undefined : { why: 'not-yours', card: piece, player };
}

/** Whether the cards can add up to the total, where each counts as one of its own values. */
function reaches(values: readonly (readonly number[])[], test: (total: number) => boolean, total = 0): boolean {
  const [first, ...rest] = values;
  return first ? first.some((value) => reaches(rest, test, total + value)) : test(total);
}

const discountsFor = (duel: Duel, monster: Piece, player: Player): Applied<Extract<PlayerRule, { they: 'fewer-tributes' }>>[] =>
  rulesOn(duel, player, 'fewer-tributes').filter(
    ({ is, scope, ability }) => passes(duel, scope, monster, is.monsters) && !limitBar(duel, scope, ability?.limits ?? []),
  );

/** Counts a Summon with too few Tributes against the leave for it, unless one without a limit covers it. */
export function useDiscount(duel: Duel, monster: Piece, player: Player): void {
  const discounts = discountsFor(duel, monster, player);
  if (discounts[0] && discounts.every(({ is, ability }) => is.once ?? ability?.limits.length)) useUp(duel, discounts[0]);
}

/** What lets a monster be Summoned with fewer does not let it be Set so. */
export function tributesNeeded(duel: Duel, monster: Piece, player: Player, set = false): { least: number; most: number } {
  const level = statOf(duel, monster, 'level') ?? 0;
  const most = summonRules(monster, 'tributes')[0]?.rule.count ?? (level >= 7 ? 2 : level >= 5 ? 1 : 0);
  const fewer = set ? [] : discountsFor(duel, monster, player).map(({ is }) => is.by);
  return { least: Math.max(0, most - Math.max(0, ...fewer)), most };
}

export function tributeOffer(duel: Duel, monster: Piece, player: Player, set = false): Offer {
  const hasLeave = (piece: Piece): boolean => !set && leavesFor(duel, { monster, method: 'tribute', player }, piece).length > 0;
  const { least, most } = tributesNeeded(duel, monster, player, set);
  const worth = (piece: Piece): number[] =>
    changesOn(duel, piece, 'double-tribute').some(({ is, scope }) => passes(duel, scope, monster, is.for)) ? [1, 2] : [1];
  const bar = (piece: Piece): Objection | undefined =>
    (hasLeave(piece) ? undefined : ownMonsterBar(piece, player)) ??
    tributeBar(duel, piece, player, true) ??
    materialBar(duel, piece, 'tribute', monster);
  const fault = (picked: readonly Piece[]): Objection | undefined =>
    reaches(picked.map(worth), (total) => total >= least && total <= most)
      ? roomBar(duel, monster, player, picked)
      : { why: 'tributes', card: monster, needed: least, found: picked.length };
  return offerFrom(duel, bar, { min: Math.min(least, 1), max: most, fault });
}

function numbersBar(duel: Duel, monster: Piece, method: MaterialMethod, picked: readonly Piece[]): Objection | undefined {
  const levels = picked.map((piece) => statOf(duel, piece, 'level') ?? 0);
  if (method === 'synchro') {
    const needed = monster.model.level ?? 0;
    return sum(levels) === needed ? undefined : { why: 'material-levels', card: monster, needed, found: sum(levels) };
  }
  if (method !== 'link') return undefined;
  const needed = monster.model.link ?? 0;
  const ratings = picked.map((piece) => [1, piece.model.link ?? 1]);
  return reaches(ratings, (total) => total === needed)
    ? undefined
    : { why: 'material-levels', card: monster, needed, found: picked.length };
}

export function materialOffer(duel: Duel, monster: Piece, method: MaterialMethod, player: Player, supply?: Supply): Offer {
  const materials = materialsOf(monster);
  if (!materials) return { options: [], min: 1, max: 0 };
  const { terms, including = [] } = materials;
  const words = materialsLine(monster);
  const scope: Scope = { ...scopeOf(monster), player, peeking: method === 'fusion' };
  const supplied = (piece: Piece, filter: Filter | undefined): boolean =>
    !supply || !filter || passes(duel, { ...supply.scope, peeking: true }, piece, filter);
  const summon = { monster, method, player };
  const names = nodesIn(
    'trait',
    terms.map(({ filter }) => filter),
    'trait',
  ).flatMap((trait) => (trait.is === 'named' ? [trait.name] : []));
  const facesOf = (piece: Piece): Piece[] => faces(duel, summon, piece, names);
  const placeBar = (piece: Piece): Objection | undefined =>
    supply?.using ? (supplied(piece, supply.using) ? undefined : { why: 'cannot-go', card: piece }) : ownMonsterBar(piece, player);
  // An effect that says where a Synchro, Xyz or Link Summon's materials come from leaves no room for others.
  const hasLeave = (piece: Piece): boolean => (method === 'fusion' || !supply?.using) && leavesFor(duel, summon, piece).length > 0;
  const bar = (piece: Piece): Objection | undefined => {
    if (piece.id === monster.id) return { why: 'cannot-go', card: piece };
    const misplaced = placeBar(piece);
    if (misplaced && !hasLeave(piece)) return misplaced;
    if (isMonsterOnField(piece) && !piece.faceUp && (method !== 'fusion' || piece.controller !== player))
      return { why: 'face-down', card: piece };
    const fits = (face: Piece): boolean =>
      (method !== 'synchro' || traitsOf(duel, face).level !== undefined) && terms.some((term) => passes(duel, scope, face, term.filter));
    if ((method === 'xyz' && printed(piece, 'token')) || !facesOf(piece).some(fits))
      return { why: 'materials', card: monster, other: piece, words };
    return materialBar(duel, piece, method, monster);
  };
  const misfit: Objection = { why: 'materials', card: monster, words };
  const lineBar = (line: readonly Piece[]): Objection | undefined =>
    including.every((filter) => line.some((piece) => passes(duel, scope, piece, filter))) && fillsTerms(duel, scope, line, terms)
      ? numbersBar(duel, monster, method, line)
      : misfit;
  const fault = (picked: readonly Piece[]): Objection | undefined => {
    if (!picked.some((piece) => supplied(piece, supply?.must)) || !leavesUsed(duel, summon, picked, picked.filter(placeBar))) return misfit;
    const bars = linesUp(picked.map(facesOf)).map(lineBar);
    if (!bars.includes(undefined)) return bars[0];
    return companyBar(duel, summon, picked) ?? roomBar(duel, monster, player, picked) ?? bannedSummon(duel, monster, { method, player });
  };
  return offerFrom(duel, bar, { min: sum(terms.map((term) => term.min)), max: sum(terms.map((term) => term.max ?? Infinity)), fault });
}

export function ritualOffer(duel: Duel, scope: Scope, monster: Piece, terms: Extract<Action, { do: 'ritual-summon' }>): Offer {
  const { player } = scope;
  const level = (piece: Piece): number => statOf(duel, piece, terms.byAtk ? 'atk' : 'level') ?? 0;
  const needed = terms.levels ?? level(monster);
  const summon = { monster, method: 'ritual', player } as const;
  const isUsual = (piece: Piece): boolean => passes(duel, { ...scope, peeking: true }, piece, terms.using);
  const isFurther = (piece: Piece): boolean => terms.also !== undefined && passes(duel, scope, piece, terms.also.cards);
  const isBanished = (piece: Piece): boolean => !isUsual(piece) && (!isFurther(piece) || terms.also?.disposal === 'banish');
  const isWhole = (piece: Piece): boolean => !terms.byAtk && guisesOf(duel, summon, piece).some(({ as }) => as === 'whole');
  const bar = (piece: Piece): Objection | undefined =>
    piece.id === monster.id ||
    !(isUsual(piece) || isFurther(piece) || leavesFor(duel, summon, piece).length > 0) ||
    (level(piece) === 0 && !isWhole(piece))
      ? { why: 'cannot-go', card: piece }
      : ((isUsual(piece) ? tributeBar(duel, piece, player) : isBanished(piece) ? banishBar(duel, piece, player) : undefined) ??
        materialBar(duel, piece, 'ritual', monster));
  const fault = (picked: readonly Piece[]): Objection | undefined => {
    const found = sum(picked.map(level));
    if (!picked.some((piece) => passes(duel, { ...scope, peeking: true }, piece, terms.must ?? [])))
      return { why: 'materials', card: monster };
    if (picked.filter((piece) => !isUsual(piece) && isFurther(piece)).length > amountOf(duel, scope, terms.also?.most ?? Infinity))
      return { why: 'materials', card: monster };
    const addsUp = (line: readonly Piece[]): boolean => {
      const total = sum(line.map(level));
      return (
        line.every(level) && (terms.exact ? total === needed : total >= needed && line.every((piece) => total - level(piece) < needed))
      );
    };
    if (
      !leavesUsed(
        duel,
        summon,
        picked,
        picked.filter((piece) => !isUsual(piece) && !isFurther(piece)),
      )
    )
      return { why: 'materials', card: monster };
    const fits =
      (picked.length === 1 && picked.every(isWhole)) || linesUp(picked.map((piece) => faces(duel, summon, piece, []))).some(addsUp);
    return fits ? roomBar(duel, monster, player, picked) : { why: 'material-levels', card: monster, needed, found };
  };
  return offerFrom(duel, bar, { min: 1, max: needed, fault });
}

/** The refusal for a Summon whose materials cannot be found. */
export function noMaterials(monster: Piece): Objection {
  return { why: 'no-materials', card: monster, words: materialsLine(monster) };
}
