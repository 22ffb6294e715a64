// Whether a monster may be Summoned in a given way, apart from when and at what price.
import type { Player } from '../../../core/move';
import { nameKey } from '../../../core/text';
import { type Filter, holdsRef, type PlayerRule, type SummonMethod } from '../../model';
import { type Duel, scopeOf } from '../state/duel';
import type { Objection } from '../state/objection';
import { holds } from './conditions';
import { covers, isSpecial, passes, qualityOf } from './traits';
import type { Piece, Scope } from '../state/state';
import { requireRead, requireRulesRead } from './unread';
import { changesOn, rulesOn, summonRules } from './view';
import { belongsInExtra, inArea, monstersOf, onField, printed } from '../state/zones';

interface Way {
  readonly method: SummonMethod | 'set';
  readonly player: Player;
  /** Whose field it goes to, if not the Summoner's. */
  readonly side?: Player;
  /** By a procedure in its own text. */
  readonly procedure?: boolean;
  /** The card whose effect Summons it. */
  readonly source?: Piece;
  /** The link that Summons it. */
  readonly link?: number;
  readonly ignoringConditions?: boolean;
  /** The effect asks for a Ritual Monster, or names one, from the hand or Deck, which cannot have been Ritual Summoned first. */
  readonly unsummonedRitual?: boolean;
  readonly faceDown?: boolean;
}

/** Whether a ban takes in a Summon by that card's effect, or with no card, one by no effect. */
export function bansSource(
  duel: Duel,
  scope: Scope,
  ban: Extract<PlayerRule, { they: 'cannot-summon' }>,
  source: Piece | undefined,
): boolean {
  const isBy = (filter: Filter): boolean => source !== undefined && passes(duel, scope, { ...source, faceUp: true }, filter);
  return (!ban.by || isBy(ban.by)) && !(ban.exceptBy && isBy(ban.exceptBy));
}

export function bannedSummon(duel: Duel, piece: Piece, way: Way): Objection | undefined {
  const { method, player, side = player } = way;
  requireRead(duel, 'play', piece);
  const ban = rulesOn(duel, player, 'cannot-summon').find(({ is, scope, since }) => {
    const counts = ({ arrival, stamp }: Piece): boolean =>
      stamp > since &&
      arrival?.player === player &&
      covers(is.methods, arrival.method) &&
      (!arrival.from || passes(duel, { ...scope, peeking: true }, arrival.from, is.monsters));
    const { facts, turn } = duel.state;
    if (is.afterOne && !facts.some((fact) => fact.on === 'summoned' && fact.turn === turn && fact.cards.some(counts))) return false;
    if (!bansSource(duel, scope, is, way.source)) return false;
    // "You cannot Summon other monsters" spares those that the effect itself Summons.
    const spared = way.link !== undefined && way.link === scope.link && holdsRef('trait', is.monsters, 'self');
    return !spared && method !== is.spared && covers(is.methods, method) && passes(duel, { ...scope, peeking: true }, piece, is.monsters);
  });
  if (ban) return { why: 'forbidden', card: piece, words: ban.words };
  if (method === 'set' || way.faceDown) return undefined;

  for (const { is, words } of rulesOn(duel, side, 'one-kind')) {
    const differs = (other: Piece): boolean => other.faceUp && qualityOf(duel, other, is.quality) !== qualityOf(duel, piece, is.quality);
    if (monstersOf(duel, side).some(differs)) return { why: 'forbidden', card: piece, words };
  }
  for (const { is, words } of rulesOn(duel, side, 'one-of-each')) {
    const isAlike = (other: Piece): boolean =>
      other.faceUp && other.id !== piece.id && qualityOf(duel, other, is.quality) === qualityOf(duel, piece, is.quality);
    if (monstersOf(duel, side).some(isAlike)) return { why: 'forbidden', card: piece, words };
  }
  return uniqueBar(duel, piece, side);
}

/** "You can only control 1 …", whether it is printed on the newcomer or on a card that is already there, even one that would be given up. */
export function uniqueBar(duel: Duel, piece: Piece, side: Player): Objection | undefined {
  const present = duel.whereOut((other) => onField(other) && other.faceUp && other.id !== piece.id);
  for (const bearer of [piece, ...present]) {
    for (const { rule, words } of summonRules(bearer, 'unique')) {
      const counts = (other: Piece): boolean =>
        passes(
          duel,
          { ...scopeOf(bearer), peeking: true },
          other,
          rule.filter.filter((trait) => trait.is !== 'in' && trait.is !== 'face-up'),
        );
      const rivals = present.filter((other) => (rule.anywhere ?? other.controller === side) && counts(other));
      if (counts(piece) && rivals.length > 0 && (bearer === piece || (rule.anywhere ?? bearer.controller === side)))
        return { why: 'forbidden', card: piece, words };
    }
  }
  return undefined;
}

function conditionBar(duel: Duel, piece: Piece, way: Way): Objection | undefined {
  const { method, source } = way;
  const scope = { ...scopeOf(piece), player: way.player };
  requireRulesRead(piece);
  for (const { rule, words } of summonRules(piece, 'cannot-be-summoned')) {
    if (!covers(rule.methods, method) || (rule.from && !rule.from.some((area) => inArea(piece, area)))) continue;
    if (rule.exceptBy && source && passes(duel, scope, { ...source, faceUp: true }, rule.exceptBy)) continue;
    if (!rule.unless || !holds(duel, scope, rule.unless)) return { why: 'forbidden', card: piece, words };
  }
  if (!isSpecial(method) || way.procedure) return undefined;
  const waived = way.unsummonedRitual === true && (piece.place === 'hand' || piece.place === 'deck');
  for (const { rule, words } of summonRules(piece, 'must-be-summoned')) {
    const met =
      rule.methods.some((allowed) => allowed === method) ||
      (rule.source && source && passes(duel, scope, { ...source, faceUp: true }, rule.source));
    if (!met && !(rule.first && (piece.properlySummoned || (waived && rule.methods.includes('ritual')))))
      return { why: rule.first ? 'not-properly-summoned' : 'forbidden', card: piece, words };
  }
  return printed(piece, 'ritual') && method !== 'ritual' && !waived && !piece.properlySummoned && source?.id !== piece.id
    ? { why: 'not-properly-summoned', card: piece }
    : undefined;
}

export function summonBar(duel: Duel, piece: Piece, way: Way): Objection | undefined {
  const { method, player } = way;
  if (!printed(piece, 'monster')) return { why: 'not-monster', card: piece };
  if (['xyz', 'pendulum', 'link'].includes(method) && !duel.rule('xyz-pendulum-link')) return { why: 'not-in-format', card: piece };
  if (!isSpecial(method)) {
    const never = method !== 'flip' && (belongsInExtra(piece.model) || printed(piece, 'ritual'));
    return never ? { why: 'not-normal-summonable', card: piece } : (conditionBar(duel, piece, way) ?? bannedSummon(duel, piece, way));
  }
  if (piece.place === 'monster' || piece.place === 'attached' || (piece.place === 'banished' && !piece.faceUp))
    return { why: 'cannot-go', card: piece };
  const revived = piece.place === 'graveyard' || piece.place === 'banished' || (piece.place === 'extra' && piece.faceUp);
  const special =
    belongsInExtra(piece.model) ||
    printed(piece, 'ritual') ||
    (way.ignoringConditions && summonRules(piece, 'must-be-summoned').length > 0);
  if (revived && special && !piece.properlySummoned && method !== 'ritual') return { why: 'not-properly-summoned', card: piece };
  const once = summonRules(piece, 'summoned-once-per-turn').find(({ rule }) => covers(rule.methods, method));
  const again = (other: Piece): boolean =>
    other.arrival?.player === player &&
    covers(once?.rule.methods ?? [], other.arrival.method) &&
    nameKey(other.card.name) === nameKey(piece.card.name);
  if (once && duel.state.facts.some((fact) => fact.on === 'summoned' && fact.turn === duel.state.turn && fact.cards.some(again))) {
    return { why: 'limit', card: piece, words: once.words };
  }
  return (way.ignoringConditions ? undefined : conditionBar(duel, piece, way)) ?? bannedSummon(duel, piece, way);
}

export function materialBar(duel: Duel, piece: Piece, method: SummonMethod, monster: Piece): Objection | undefined {
  if (piece.doomed) return { why: 'doomed', card: piece };
  requireRead(duel, 'play', piece);
  const ban =
    changesOn(duel, piece, 'not-material').find(
      ({ is, scope }) => covers(is.methods, method) && !(is.except && passes(duel, scope, monster, is.except)),
    ) ??
    summonRules(monster, 'made-of').find(
      ({ rule }) => covers(rule.methods, method) && !passes(duel, { ...scopeOf(monster), peeking: true }, piece, rule.filter),
    );
  return ban && { why: 'forbidden', card: piece, words: ban.words };
}
