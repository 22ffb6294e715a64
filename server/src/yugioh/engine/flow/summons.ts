// The turn player's actions that start no chain, other than attacks.
import { opponent, type Player, type Position } from '../../../core/move';
import type { Procedure, SummonMethod } from '../../model';
import { obstacleTo } from '../effects/obstacles';
import {
  announce,
  awaitsSecondSummon,
  enter,
  lineScope,
  materialEntrance,
  normalEntrance,
  overlay,
  succeed,
  summonBeat,
} from '../events/arrive';
import { zonesSuiting } from '../events/placing';
import { askCards, askWord, canPick } from '../query/ask';
import { holds } from '../query/conditions';
import { type Duel } from '../state/duel';
import { runSteps } from '../effects/steps';
import { limitBar, spend, usedThisTurn, useThisTurn } from '../state/limits';
import { materialOffer, noMaterials, tributeOffer, tributesNeeded } from '../events/materials';
import { isBroken, swear } from '../events/oaths';
import { insist, type Objection, present } from '../state/objection';
import { passes, statOf } from '../query/traits';
import type { Piece, Scope } from '../state/state';
import { materialBar, summonBar } from '../query/summon-bars';
import { requireNumbers, requireRulesRead } from '../query/unread';
import { rulesOn, snapshot, summonRules } from '../query/view';
import { quoted, wordsOf } from '../state/words';
import { freeMonsterZones, inArea, monstersOf, printed } from '../state/zones';

export interface SummonPlay {
  readonly do: 'summon';
  readonly player: Player;
  /** More than one only in a Pendulum Summon. */
  readonly cards: readonly [Piece, ...Piece[]];
  readonly method: Exclude<SummonMethod, 'flip'> | 'set';
  readonly position?: Position;
  /** How many cards the line gives up, which tells apart the ways to Summon one monster. */
  readonly paid?: number;
}

/** One way to make the Summon: the rules' own, or a procedure of the card's. */
interface Route {
  readonly procedure?: Procedure;
  readonly objection: Objection | undefined;
  /** Whether a line that gives up this many cards is likely to mean this way. */
  takes(paid: number): boolean;
  /** Gives up what it takes, and puts the monsters in their zones. */
  take(): Piece[];
}

const isNormal = (method: SummonPlay['method']): boolean => method === 'normal' || method === 'tribute' || method === 'set';

/** The allowance that a Normal Summon or Set of this monster would use. One gained from an effect goes first, as it is the narrower. */
function allowance(duel: Duel, monster: Piece, { player, method, paid = 0 }: SummonPlay): string | undefined {
  const hasOwnWay = monster.model.abilities.some((ability) => ability.kind === 'procedure' && ability.method === 'normal');
  const isTributed = method === 'tribute' || paid > 0 || (!hasOwnWay && tributesNeeded(duel, monster, player).least > 0);
  const extra = rulesOn(duel, player, 'extra-summon').some(
    ({ is, scope }) => (method !== 'set' || is.orSet) && (!is.tributed || isTributed) && passes(duel, scope, monster, is.monsters),
  );
  const most = Math.max(1, ...rulesOn(duel, player, 'summon-count').map(({ is }) => is.most));
  const usual = Array.from({ length: most }, (_, index) => (index === 0 ? 'normal-summon' : `normal-summon ${index + 1}`));
  return [...(extra ? ['extra-summon'] : []), ...usual].find((key) => !usedThisTurn(duel, key));
}

function handBar(monster: Piece): Objection | undefined {
  return monster.place === 'hand' ? undefined : { why: 'wrong-zone', card: monster, areas: ['hand'] };
}

function normalRoute(duel: Duel, scope: Scope, play: SummonPlay): Route {
  const { self: monster, player } = scope;
  const { method, paid = 0 } = play;
  if (method === 'normal' && awaitsSecondSummon(monster)) {
    const take = (): Piece[] => [normalEntrance(duel, scope, monster, false, false)];
    return { objection: undefined, takes: (count) => count === 0, take };
  }
  const { least, most } = tributesNeeded(duel, monster, player, method === 'set');
  const offer = tributeOffer(duel, monster, player, method === 'set');
  const priceBar = (): Objection | undefined => {
    if (most === 0 && (paid > 0 || method === 'tribute')) return { why: 'no-tributes', card: monster };
    if (canPick(duel, offer)) return undefined;
    const barred = present(monstersOf(duel, player).map((piece) => offer.whyNot?.(piece)))[0];
    return least === 0
      ? { why: 'no-zone', card: monster }
      : { why: 'tributes', card: monster, needed: least, found: offer.options.length, because: barred };
  };
  const wantsTributes = paid > 0 || method === 'tribute' || freeMonsterZones(duel, player).length === 0;
  return {
    objection: handBar(monster) ?? priceBar(),
    takes: (count) => count >= least && count <= most,
    take: () => [normalEntrance(duel, scope, monster, method === 'set', wantsTributes)],
  };
}

function materialRoute(duel: Duel, scope: Scope, method: 'synchro' | 'xyz' | 'link'): Route {
  const { self: monster, player } = scope;
  const bar = (): Objection | undefined => {
    if (monster.place !== 'extra' || monster.faceUp) return { why: 'wrong-zone', card: monster, areas: ['extra'] };
    const offer = materialOffer(duel, monster, method, player);
    if (canPick(duel, offer)) return undefined;
    const barred = present(monstersOf(duel, player).map((piece) => offer.whyNot?.(piece)))[0];
    return { ...noMaterials(monster), because: barred ?? (offer.options.length >= offer.min ? offer.fault?.(offer.options) : undefined) };
  };
  return {
    objection: summonBar(duel, monster, { method, player }) ?? bar(),
    takes: (count) => count >= (method === 'xyz' ? 2 : 1),
    take: () => [materialEntrance(duel, scope, monster, method)],
  };
}

function procedureRoute(duel: Duel, line: Scope, procedure: Procedure, play: SummonPlay): Route {
  const scope: Scope = {
    ...line,
    face: procedure.face,
    paying: 'summon',
    method: procedure.as ?? (procedure.method === 'normal' ? 'tribute' : 'special'),
  };
  const { self: monster, player } = scope;
  const { method, costs, onto } = procedure;
  const words = wordsOf(scope, procedure.at);
  const side = procedure.side === 'opponent' ? opponent(player) : player;
  const bases = onto
    ? monstersOf(duel, player).filter(
        (piece) =>
          piece.faceUp && passes(duel, scope, piece, onto) && !printed(piece, 'token') && !materialBar(duel, piece, 'xyz', monster),
      )
    : [];
  const zones = (leaving: readonly Piece[]): number[] =>
    zonesSuiting(duel, scope, monster, side, freeMonsterZones(duel, side, monster, leaving), procedure.into);
  const bar = (): Objection | undefined => {
    if (!procedure.from.some((area) => inArea(monster, area))) return { why: 'wrong-zone', card: monster, areas: procedure.from };
    if (!holds(duel, scope, procedure.condition)) return { why: 'condition', card: monster, words };
    if (procedure.oaths?.some((oath) => isBroken(duel, scope, oath))) return { why: 'oath', card: monster, words };
    if (play.position && procedure.position && !procedure.position.includes(play.position) && procedure.position !== 'either')
      return { why: 'odd-clause', card: monster, words };
    const because = onto && bases.length === 0 ? ({ why: 'too-few', words, needed: 1, found: 0 } as const) : obstacleTo(duel, scope, costs);
    if (because) return { why: 'cannot-pay', card: monster, words, because };
    const leaving = costs.length > 0 || onto ? monstersOf(duel, side) : [];
    return (
      limitBar(duel, scope, procedure.limits) ??
      (method === 'normal' ? undefined : summonBar(duel, monster, { method: procedure.as ?? method, player, side, procedure: true })) ??
      (zones(leaving).length > 0 ? undefined : { why: 'no-zone', card: monster })
    );
  };
  const take = (): Piece[] => {
    spend(duel, scope, procedure.limits);
    swear(duel, scope, procedure.oaths, words);
    runSteps(duel, scope, costs);
    const given = Object.values(scope.results ?? {})
      .flatMap((result) => result.cards ?? [])
      .map((card) => card.previous ?? card);
    const tributed = method === 'normal' && costs.some(({ action }) => action.do === 'tribute');
    const stance =
      play.method === 'set' || procedure.position === 'face-down'
        ? 'face-down'
        : procedure.position?.endsWith('defense')
          ? 'defense'
          : (play.position ?? 'attack');
    const base = onto
      ? askCards(duel, { player, scope, prompt: `the monster to put ${monster.card.name} on` }, 'cost', { options: bases, min: 1, max: 1 })
      : [];
    const arrival = {
      method: tributed ? 'tribute' : (procedure.as ?? method),
      player,
      ownWay: true,
      materials: onto ? base.map((card) => snapshot(duel, card)) : given,
    } as const;
    const entrance = { arrival, stance, side, proper: method !== 'normal', slots: zones(base) } as const;
    if (entrance.slots.length === 0) insist([{ why: 'no-zone', card: monster }]);

    const entered = onto ? overlay(duel, monster, base, entrance, true) : enter(duel, duel.latest(monster), entrance);
    // What is done "as part of the Summon" is done to a monster on the field.
    runSteps(duel, { ...scope, paying: undefined, self: duel.change(entered, { limbo: false }) }, procedure.steps);
    return [duel.change(entered, { limbo: true })];
  };
  const takes = (count: number): boolean => {
    if (onto) return costs.length > 0 ? count > 0 : count === 1;
    // A line that names the usual number of Tributes means the usual Tribute Summon.
    const usual = method === 'normal' && count > 0 && count === tributesNeeded(duel, monster, player).most;
    return !usual && count > 0 === costs.some(({ action }) => 'cards' in action);
  };
  return { procedure, objection: bar(), takes, take };
}

function pendulumRoute(duel: Duel, { player, cards, position }: SummonPlay): Route {
  const pair = duel.whereOut((piece) => piece.acting === 'pendulum' && piece.controller === player);
  for (const piece of pair) requireNumbers(piece, 'scale');
  const scales = pair.map((piece) => statOf(duel, piece, 'scale') ?? 0);
  const [low, high] = [Math.min(...scales), Math.max(...scales)];
  const bar = (card: Piece): Objection | undefined => {
    if (card.place !== 'hand' && !(card.place === 'extra' && card.faceUp)) return { why: 'wrong-zone', card, areas: ['hand', 'extra'] };
    const level = statOf(duel, card, 'level') ?? summonRules(card, 'pendulum-level')[0]?.rule.level ?? low;
    return level > low && level < high
      ? summonBar(duel, card, { method: 'pendulum', player })
      : { why: 'outside-scales', card, needed: low, found: high };
  };
  const isExtra = rulesOn(duel, player, 'extra-pendulum-summon').some(({ is, scope }) =>
    cards.every((card) => passes(duel, scope, card, is.monsters)),
  );
  const key = [...(isExtra ? ['extra-pendulum-summon'] : []), 'pendulum-summon'].find((each) => !usedThisTurn(duel, each));
  const objection: Objection | undefined =
    scales.length < 2 ? { why: 'scales', player } : !key ? { why: 'pendulum-summon-used', player } : present(cards.map(bar))[0];
  const take = (): Piece[] => {
    if (key) useThisTurn(duel, key);
    return cards
      .toSorted((a, b) => Number(b.place === 'extra') - Number(a.place === 'extra'))
      .map((card) => {
        if (freeMonsterZones(duel, player, card).length === 0) insist([{ why: 'no-zone', card }]);
        return enter(duel, card, { arrival: { method: 'pendulum', player }, stance: position ?? 'attack' });
      });
  };
  return { objection, takes: (count) => count === 0, take };
}

function routesOf(duel: Duel, play: SummonPlay): Route[] {
  const {
    method,
    cards: [monster],
  } = play;
  const scope = lineScope(monster, play, duel.line);
  if (method === 'pendulum') return [pendulumRoute(duel, play)];
  const wanted = (procedure: Procedure): boolean =>
    isNormal(method)
      ? procedure.method === 'normal' &&
        (method !== 'set' || procedure.orSet === true) &&
        (method !== 'tribute' || procedure.costs.length > 0)
      : procedure.method === method ||
        procedure.as === method ||
        (method === 'special' && procedure.method === 'xyz') ||
        (method === 'fusion' && procedure.method === 'special');
  const own = monster.model.abilities
    .filter((ability) => ability.kind === 'procedure')
    .filter(wanted)
    .map((procedure) => procedureRoute(duel, scope, procedure, play));
  if (isNormal(method)) return [normalRoute(duel, scope, play), ...own];
  const native = (['synchro', 'xyz', 'link'] as const).find((kind) => printed(monster, kind) && (method === kind || method === 'special'));
  return native ? [materialRoute(duel, scope, native), ...own] : own;
}

/** Everything against a Summon but its timing. */
export function summonObjections(duel: Duel, play: SummonPlay): Objection[] {
  const {
    method,
    player,
    cards: [card],
  } = play;
  play.cards.forEach(requireRulesRead);
  if (!printed(card, 'monster')) return [{ why: 'not-monster', card }];
  const stranger = play.cards.find((piece) => piece.controller !== player);
  if (stranger) return [{ why: 'not-yours', card: stranger, player }];
  if (method === 'pendulum' && !duel.rule('xyz-pendulum-link')) return [{ why: 'not-in-format', card }];
  const routes = routesOf(duel, play);
  const byEffect = (method === 'fusion' || method === 'ritual') && printed(card, method);
  if (routes.length === 0) return [{ why: method === 'special' ? 'no-procedure' : byEffect ? 'needs-effect' : 'wrong-method', card }];
  const price = routes.some((route) => !route.objection)
    ? undefined
    : (routes.find((route) => route.objection?.why !== 'wrong-zone') ?? routes[0])?.objection;
  if (!isNormal(method))
    return present([price, play.position === 'defense' && printed(card, 'link') ? { why: 'link-position', card } : undefined]);
  const mayTribute = tributesNeeded(duel, card, player).most > 0 && monstersOf(duel, player).length > 0;
  return present<Objection>([
    summonBar(duel, card, {
      method: method === 'normal' && mayTribute && !routes.some((route) => route.takes(0)) ? 'tribute' : method,
      player,
    }),
    allowance(duel, card, play) ? undefined : { why: 'normal-summon-used', player },
    price,
    play.position === 'defense' && method !== 'set' ? { why: 'face-up-defense', card } : undefined,
  ]);
}

function pickRoute(duel: Duel, play: SummonPlay): Route | undefined {
  const {
    player,
    cards: [monster],
    paid = 0,
  } = play;
  const open = routesOf(duel, play).filter((route) => !route.objection);
  const suits = (route: Route): boolean => route.takes(paid);
  const routes = open.some(suits) ? open.filter(suits) : open;
  if (routes.length < 2) return routes[0];
  const scope = lineScope(monster, play, duel.line);
  const words = routes.map(({ procedure }, index) => ({
    word: `mode ${index + 1}`,
    label: procedure ? quoted(wordsOf({ ...scope, face: procedure.face }, procedure.at)) : 'in the usual way',
  }));
  return routes[askWord(duel, { player, scope, prompt: `how to Summon ${monster.card.name}` }, 'mode', words)];
}

/** Makes the Summon up to its negation window; a Set has none, and is complete. */
export function summon(duel: Duel, play: SummonPlay): void {
  const {
    method,
    cards: [monster],
  } = play;
  const key = isNormal(method) ? allowance(duel, monster, play) : undefined;
  duel.beat({ by: 'play' });
  const monsters = pickRoute(duel, play)?.take() ?? [];
  if (key) useThisTurn(duel, key);
  if (method !== 'set') return announce(duel, monsters);
  summonBeat(duel, monster, 'set');
  succeed(duel, monsters, true);
}
