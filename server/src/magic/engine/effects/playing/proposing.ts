import type { Player } from '../../../../core/move';
import { type Condition, type Cost, type Mana, someNode, TWO_KICKERS, usesX, walk } from '../../../model';
import { countCommanderCast } from '../../events/commander';
import { moveAll } from '../../events/moving';
import { barrier } from '../../query/actives';
import { holds, sum } from '../../query/amounts';
import { targetsOf } from '../../query/filters';
import { asker, chooseEntities, chooseNumber } from '../../query/options';
import { guise, isPrepared, leaveFor, proposed, spendLeave } from '../../query/permission';
import { isObject, noted, partiesTo, passes } from '../../query/select';
import { announceTargets } from '../../query/targets';
import { doubtHoles, doubtOwn } from '../../query/unread';
import { MANA_NAMES } from '../../query/words';
import { World } from '../../query/world';
import type { Cast } from '../../state/actions';
import { refuse } from '../../state/illegal';
import type { Bonus, Spent } from '../../state/mana';
import type { Casting, ObjectId, Part, Run, View } from '../../state/state';
import { abilitiesOf, formNow, NOWHERE, scopeOf } from '../../state/views';
import { begin, keepPromises } from '../continuous';
import { copyCard } from '../faces';
import {
  alternativesIn,
  bodyOf,
  castObstacle,
  chosenCosts,
  hasOwnPrice,
  type Optional,
  requiredCosts,
  SPLICE,
  spliceable,
  timingUsed,
} from './casting';
import { manaOf, payCosts, tidy, withoutEither } from './costs';
import { genericPart, MANA_TYPES } from './mana';
import { adjusted, discounted, enlistHelpers, withLife } from './pricing';
import { announce, finishAnnouncing, push } from './stack';
import { assistance } from './assist';
import { raise } from '../../events/triggers';

// The steps of casting a spell (601.2), once it is settled that it may be cast.

/** A cost that can be paid again and again is paid once for each time that it is named, unless the player gives a number. */
function repeated(world: World, costs: readonly Optional[], run: Run): Optional[] {
  return costs.flatMap((held) => {
    if (held.ability.kind !== 'additional-cost' || !held.ability.repeatable || costs.filter((other) => other === held).length > 1)
      return [held];
    const prompt = `how many times to pay ${held.ability.keyword}`;
    return Array<Optional>(chooseNumber(world, run, run.you, { prompt, least: 1, fallback: 1 })).fill(held);
  });
}

const MORPH_COST = ['3'];

/** The cards that the player splices onto a spell, as the instructions and costs that they add. */
function spliced(world: World, card: View, action: Cast, run: Run): { parts: Part[]; costs: Cost[] } {
  const pool = action.with.includes(SPLICE) ? spliceable(world, card) : [];
  const asking = {
    kind: 'cost',
    player: action.player,
    prompt: 'the cards to splice onto it',
    min: 1,
    max: pool.length,
    ordered: true,
  } as const;
  const ids =
    pool.length > 0
      ? chooseEntities(
          world,
          run,
          pool.map(({ view }) => view.id),
          asking,
        )
      : [];
  const chosen = ids.flatMap((id) => pool.find(({ view }) => view.id === id) ?? []);
  for (const { view } of chosen) doubtOwn(world, view, 'resolving', 'stack');
  return { parts: chosen.flatMap(({ view }) => partsOf(world, view)), costs: chosen.flatMap(({ held }) => held.ability.costs) };
}

function partsOf(world: World, view: View): Part[] {
  return abilitiesOf(view, 'spell').map(({ ability: { body }, text }) => {
    doubtHoles(world, view, text, body.steps, 'announcing');
    return { ...body, text };
  });
}

/** While mana is free, the player says which colors pay for a spell whose own text asks. One color stands for all that is open. */
function withColors(world: World, spell: View, spent: Spent, run: Run): Spent {
  const open = spent.total - spent.types.length;
  const asks = (): boolean =>
    someNode(
      spell.abilities.map(({ ability }) => ability),
      { amount: (amount) => amount.amount === 'spent' && amount.mana !== undefined },
    );
  if (open === 0 || world.state.manaTracked || !asks()) return spent;
  const options = MANA_TYPES.flatMap((type) => Array.from({ length: Math.min(open, MANA_TYPES.length) }, () => type));
  const picks = world.choose({
    kind: 'choice',
    player: run.you,
    prompt: `the colors of the ${open} mana that its cost leaves open`,
    options: options.map((type) => ({ kind: 'word', word: MANA_NAMES[type] })),
    min: 1,
    max: open,
    ...asker(world, run),
  });
  const named = picks.flatMap((index) => options[index] ?? []);
  return { ...spent, types: [...spent.types, ...Array.from({ length: open }, (_, index) => named[index] ?? named[0] ?? 'C')] };
}

/** What "as you cast this spell" will later ask about. */
function heldAsCast(world: World, spell: View, run: Run): Condition[] {
  const held: Condition[] = [];
  walk(
    spell.abilities.map(({ ability }) => ability),
    { condition: (condition) => condition.if === 'as-cast' && holds(world, condition.of, run) && held.push(condition) },
  );
  return held;
}

function refuseTargets(world: World, spell: View): void {
  for (const held of abilitiesOf(spell, 'cast-not-at')) {
    const scope = scopeOf(spell, held);
    if (targetsOf(spell).some((entity) => isObject(entity) && passes(world, world.view(entity), held.ability.filter, scope)))
      refuse({ why: 'barred-target', name: spell.name, by: barrier(world, { scope, at: held.ability.at }) });
  }
}

/** A discount that depends on what else is paid is known only once that has been, so the rest comes first. */
function payFor(world: World, spell: View, listed: readonly Cost[], taken: readonly Optional[], run: Run): Spent {
  const { mana, lives } = withLife(world, spell, adjusted(world, spell, manaOf(world, listed, run)), run);
  const costs: readonly Cost[] = lives > 0 ? [...listed, { pay: 'life', amount: 2 * lives }] : listed;
  const pay = (rest: readonly Cost[], total: Mana): Spent => {
    const given = assistance(world, spell, total, run);
    const own = given === 0 ? total : tidy(total, genericPart(total) - given);
    const spent = payCosts(world, rest, run, own, enlistHelpers(world, spell, own, run));
    return { ...spent, total: spent.total + given, lives: (spent.lives ?? 0) + lives };
  };
  if (!taken.some(({ ability }) => ability.discount !== undefined || 'offered' in ability)) return pay(costs, mana);
  payCosts(
    world,
    costs.filter(({ pay }) => pay !== 'mana'),
    run,
  );
  return pay([], discounted(world, mana, taken, run));
}

/** What a mana does for the spell that it is spent on (106.6). */
function applyBonus(world: World, id: ObjectId, { spells, body, changes, duration, scope, at }: Bonus): void {
  if (!passes(world, world.view(id), spells, scope)) return;
  if (!body) return begin(world, { ...scope, at }, scope, [id], changes, duration);
  const event = partiesTo(scope.you, noted([id]));
  raise(world, { scope: { ...scope, event, line: undefined }, at, body });
}

function announceCast(world: World, id: ObjectId, player: Player): void {
  const object = world.view(id);
  const spentOn = (view: View | undefined): number => view?.object.casting?.spent?.total ?? 0;
  const earlier = world.state.history.filter((past) => past.on === 'cast' && past.player === player);
  world.together(() => {
    world.emit({ on: 'cast', player, object });
    if (spentOn(object) > 0)
      world.emit({ on: 'expend', player, object, amount: spentOn(object) + sum(earlier.map((past) => spentOn(past.object))) });
    announceTargets(world, id);
  });
  world.note({ note: 'pushed' });
}

/** `instead` takes the place of its mana cost, and is the cost of `keyword`. */
export function putOnStack(world: World, action: Cast, instead?: readonly Cost[], keyword?: string, granted = false): ObjectId {
  const { player, face, line } = action;
  const card = proposed(world, action, 'stack');
  const from = world.object(action.id).zone;
  const { text } = formNow(card.object);
  const early: Run = { ...scopeOf(card, { text }), at: NOWHERE, line };
  const options = repeated(world, chosenCosts(card, action), early);
  const alternative = alternativesIn(options)[0]?.ability;
  const needless = granted || (alternative !== undefined && alternative.from === from);
  const leave = needless ? undefined : leaveFor(world, action, alternative !== undefined || card.object.faceDown === true);
  const replaced = (alternative && !alternative.manaCost) || hasOwnPrice(leave?.change);
  const splice = spliced(world, card, action, early);
  const listed: Cost[] = [
    ...(instead ??
      (replaced ? (leave?.change.costs ?? []) : [{ pay: 'mana', mana: card.object.faceDown ? MORPH_COST : (card.cost ?? []) } as const])),
    ...requiredCosts(card),
    ...options.flatMap(({ ability }) => ability.costs),
    ...splice.costs,
  ];
  if (usesX(listed) !== (action.x !== undefined) && action.x !== 0)
    refuse({ why: action.x === undefined ? 'x-needed' : 'no-x', name: card.name });
  const way = granted ? keyword : timingUsed(world, action, card);
  const paid: Record<string, number> = way ? { [way]: 1 } : {};
  for (const { keyword: name = '' } of options.map(({ ability }) => ability))
    for (const each of TWO_KICKERS.includes(name) ? [name, 'kicker'] : [name]) paid[each] = (paid[each] ?? 0) + 1;
  // Aftermath exiles it whatever let it be cast from the graveyard (702.127a).
  const aftermath = from === 'graveyard' && card.abilities.some(({ ability }) => ability.keyword === 'aftermath');
  const exile = aftermath || alternative?.exile ? 'always' : leave?.change.exile ? 'from-graveyard' : undefined;
  if (from === 'command') countCommanderCast(world, card);
  spendLeave(world, leave);

  const casting: Casting = { from, by: player, x: action.x ?? 0, paid, exile };
  const [id] = moveAll(world, [
    { id: action.id, to: 'stack', verb: '', controller: player, patch: { face, casting, ...guise(world, action) } },
  ]).act as ObjectId[];
  if (id === undefined) throw new Error(`${card.name} could not be put on the stack.`);
  push(world, id, 'spell', { ...scopeOf(world.view(id), { text }), line }, abilitiesOf(card, 'spell')[0]?.ability.at ?? NOWHERE);
  keepPromises(world, world.view(id));
  if (leave?.change.changes) begin(world, { ...leave.scope, at: leave.at }, leave.scope, [id], leave.change.changes, { until: 'forever' });
  const halves = alternative?.as === 'fused' ? partsOf(world, card).slice(1) : [];
  const { run, modeCosts } = announce(world, id, bodyOf(card), [...halves, ...splice.parts]);
  refuseTargets(world, world.view(id));

  world.buying = { kind: 'spells', view: world.view(id), anyMana: leave?.change.anyMana };
  const costs = withoutEither(world, [...listed, ...modeCosts], run, (each) => action.offers?.includes(each) ?? false);
  const taken = [...abilitiesOf(card, 'additional-cost').filter(({ ability }) => !ability.optional), ...options];
  const payment = payFor(world, world.view(id), costs, taken, run);
  const spent = withColors(world, card, payment, run);
  for (const bonus of payment.bonuses ?? []) applyBonus(world, id, bonus);
  world.buying = undefined;
  world.update(id, { casting: { ...casting, spent, held: heldAsCast(world, card, run) } });
  finishAnnouncing(world, id, run);
  announceCast(world, id, player);
  return id;
}

export function cast(world: World, action: Cast): void {
  refuse(castObstacle(world, action));
  const object = world.object(action.id);
  if (!isPrepared(object, action)) return void putOnStack(world, action);
  // 722.3c
  world.update(object.id, { marks: object.marks?.filter(({ mark }) => mark !== 'prepared') });
  putOnStack(world, { ...action, id: copyCard(world, object, action.player, action.face), face: 0 });
}
