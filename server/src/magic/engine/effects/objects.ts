import { unreachable } from '../../../core/text';
import type { Selector, Step } from '../../model';
import { countersOn, countOf, sum } from '../query/amounts';
import { dealDamage, type Hit } from '../events/damage';
import { mayAttach } from '../events/entering';
import { joined } from '../query/happenings';
import { Runaway } from '../state/illegal';
import { discard, moveAll, sacrifice } from '../events/moving';
import { chooseEntities, wants } from '../query/options';
import { addCounters, attach, destruction, leaveCombat, promiseCounters, removeCounters, setTapped } from '../events/permanents';
import { isObject, matching, noted, NOTHING, passes, type Picking, playerOf, playersOf, reach, select, viewsOf } from '../query/select';
import { copyOnStack, counter } from './playing/stack';
import type { Noted, Run, Scope, View } from '../state/state';
import { isCreature, isPermanentCard, printedView } from '../state/views';
import { misfit, nameOf, namesOf } from '../query/words';
import { MOST_OBJECTS, type World } from '../query/world';

const onField = (view: View): boolean => view.object.zone === 'field';

/** The objects that a step can be carried out on. A player cannot pick any other for it (608.2d). */
export function pickingFor(world: World, step: Step, scope: Scope): Picking {
  if (step.do === 'sacrifice') return { only: (view) => onField(view) && playersOf(world, step.player, scope).includes(view.controller) };
  if (step.do === 'mark') return { only: (view) => onField(view) || view.object.zone === 'banished' };
  if (step.do === 'discard') return { only: (view) => view.object.zone === 'hand' };
  if (step.do === 'counter') return { only: (view) => view.object.zone === 'stack' };
  if (step.do === 'tap' || step.do === 'untap')
    return { only: (view) => onField(view) && (view.object.tapped ?? false) === (step.do === 'untap') };
  if (step.do === 'remove-counters' && step.on.is === 'choice') {
    return { only: (view) => (view.object.counters[step.counter] ?? 0) >= countOf(world, step.count, { ...scope, candidate: view.id }) };
  }
  if (step.do === 'move')
    return {
      ordered: step.to === 'deck' && step.position !== 'bottom',
      only: ({ object }) => (step.from ?? object.zone) === object.zone && (!step.yours || object.owner === scope.you),
    };
  return ['destroy', 'regenerate', 'transform', 'remove-from-combat', 'freeze', 'attach'].includes(step.do) ? { only: onField } : {};
}

/** A permanent turns over only if it has not done so since the ability that turns it was put on the stack, or set up (701.27f). */
function transform(world: World, view: View, run: Run): boolean {
  const { piece, face } = view.object;
  const { zones, history, lastTurn } = world.state;
  const since = run.setUp ?? zones.stack.at(-1) ?? Infinity;
  const turnedSince =
    view.id === run.self &&
    [...lastTurn, ...history].some(({ on, object, moment = 0 }) => on === 'transform' && object?.id === view.id && moment > since);
  const other = { ...view.object, face: 1 - face };
  if ((piece.layout !== 'transform' && piece.layout !== 'modal') || view.object.form || turnedSince || !isPermanentCard(printedView(other)))
    return false;
  world.update(view.id, { face: other.face, stamp: world.tick() });
  world.tell(`${view.name} transforms into ${nameOf(world, view.id)}`, '701.27a');
  world.emit({ on: 'transform', player: view.controller, object: world.view(view.id) });
  return true;
}

type Verb =
  | 'destroy'
  | 'sacrifice'
  | 'discard'
  | 'tap'
  | 'untap'
  | 'regenerate'
  | 'transform'
  | 'remove-from-combat'
  | 'counter'
  | 'mark'
  | 'freeze'
  | 'attach';
type OnObjects = Extract<Step, { do: Verb }>;

export function point(world: World, verb: 'reveal' | 'choose', what: Selector, run: Run): Noted {
  const entities = select(world, what, run, 'act').filter((entity) => world.exists(entity));
  const player = entities.find((entity) => typeof entity === 'string');
  if (player && verb === 'choose') world.update(run.self, { chosen: (run.chosen = { ...run.chosen, player }) });
  const hidden =
    what.is !== 'choice' && entities.every((entity) => isObject(entity) && ['deck', 'hand'].includes(world.object(entity).zone));
  if (entities.length > 0) world.tell(`${verb === 'reveal' ? 'Revealed' : hidden ? 'Looked at' : 'Chosen'}: ${namesOf(world, entities)}`);
  return noted(entities);
}

export function chooseSource(world: World, { player: who, filter }: Step & { do: 'choose-source' }, run: Run): Noted {
  const sources = world.state.zones.stack.flatMap((id) => world.object(id).play?.scope.self ?? []);
  const fitting = sources.filter((id) => {
    const view = world.view(id);
    return passes(world, view, filter.zones?.includes('stack') ? { tests: filter.tests } : filter, run);
  });
  const pool = [...new Set([...matching(world, filter, run), ...fitting])];
  const player = playerOf(world, who, run) ?? run.you;
  const count = Math.min(1, pool.length);
  const chosen = chooseEntities(
    world,
    run,
    pool,
    { kind: 'choice', player, prompt: 'a source of damage', min: count, max: count },
    (party) => (typeof party === 'string' ? undefined : misfit(world, party, filter, run)),
  );
  if (chosen.length > 0) world.tell(`Chosen: ${namesOf(world, chosen)}`);
  return noted(chosen);
}

export function actOn(world: World, step: OnObjects, run: Run): Noted {
  const views = reach(world, step.what, run, pickingFor(world, step, run));
  const ids = views.map(({ id }) => id);
  const each = (act: (view: View) => boolean): Noted => noted(views.filter(act).map(({ id }) => id));
  const patch = (change: (view: View) => Partial<View['object']>, clause: string): Noted =>
    each((view) => {
      world.update(view.id, change(view));
      world.tell(`${nameOf(world, view.id)} ${clause}`);
      return true;
    });
  switch (step.do) {
    case 'destroy':
      return moveAll(
        world,
        views.flatMap((view) => destruction(world, view, { byEffect: true, noRegeneration: step.noRegeneration, verb: 'is destroyed' })),
      );
    case 'sacrifice':
      if (step.exploit && views.length > 0 && world.onField(run.self))
        world.emit({ on: 'exploit', player: run.you, object: world.view(run.self) });
      return sacrifice(world, views);
    case 'discard':
      return discard(world, ids);
    case 'tap':
    case 'untap': {
      // "Tap it. It doesn't untap" speaks of it even if it was tapped already.
      const meant = step.what.is === 'choice' ? [] : select(world, step.what, run, 'act');
      const turned = setTapped(world, ids, step.do === 'tap');
      return noted(step.what.is === 'choice' ? turned : meant, turned.length, turned.length > 0);
    }
    case 'regenerate':
      return patch(
        ({ object }) => ({ regenerations: (object.regenerations ?? 0) + 1 }),
        'will regenerate the next time it would be destroyed this turn',
      );
    case 'freeze':
      return patch(
        ({ object }) => ({ frozen: [...new Set([...(object.frozen ?? []), step.yours ? run.you : ('controller' as const)])] }),
        `will not untap in ${step.yours ? run.you : 'its controller'}'s next untap step`,
      );
    case 'transform':
      return each((view) => transform(world, view, run));
    case 'remove-from-combat':
      return each(({ id, name }) => {
        const left = leaveCombat(world, id);
        if (left) world.tell(`${name} is removed from combat`, '506.4');
        return left;
      });
    case 'counter':
      return joined(views.map((view) => counter(world, view, step.to)));
    case 'mark': {
      const mark = { mark: step.mark, turn: step.thisTurn ? world.state.turn : undefined };
      const result = patch(({ object }) => ({ marks: [...(object.marks ?? []), mark] }), `becomes ${step.mark}`);
      for (const { id, controller } of views) world.emit({ on: 'marked', player: controller, object: world.view(id), label: step.mark });
      return result;
    }
    case 'attach': {
      const only = (host: View): boolean => views.some((view) => view.object.attachedTo !== host.id && mayAttach(world, view, host.id));
      const [host] = select(world, step.to, run, 'act', { only });
      return host === undefined ? NOTHING : each((view) => attach(world, view, host));
    }
    default:
      return unreachable(step);
  }
}

export function hitsOf(world: World, step: Step & { do: 'damage' }, run: Run): Hit[] {
  const recipients = select(world, step.to, run, 'act');
  return viewsOf(world, step.source, run).flatMap((source) =>
    recipients.map((to) => ({ source, to, amount: countOf(world, step.amount, { ...run, candidate: to }) })),
  );
}

export function damage(world: World, step: Step & { do: 'damage' }, run: Run): Noted {
  return dealDamage(world, hitsOf(world, step, run));
}

/** If either is gone or is no longer a creature, neither deals damage (701.14b). */
export function fight(world: World, first: Selector, second: Selector, run: Run): Noted {
  const fighters = (selector: Selector): View[] => reach(world, selector, run, { only: (view) => onField(view) && isCreature(view) });
  const [[one], [other]] = [fighters(first), fighters(second)];
  if (!one || !other) return NOTHING;
  world.tell(`${nameOf(world, one.id)} fights ${nameOf(world, other.id)}`, '701.14a');
  return dealDamage(world, [
    { source: one, to: other.id, amount: one.power },
    { source: other, to: one.id, amount: other.power },
  ]);
}

export function changeCounters(world: World, step: Step & { do: 'counters' | 'remove-counters' }, run: Run): Noted {
  const holders = select(world, step.on, run, 'act', pickingFor(world, step, run))
    .filter((entity) => world.exists(entity))
    // Only exile is a place off the battlefield where a card is given counters; elsewhere the permanent that was meant has gone.
    .filter((entity) => !isObject(entity) || ['field', 'banished'].includes(world.object(entity).zone));
  const wanted = holders.map((candidate) => countOf(world, step.count, { ...run, candidate }));
  const enough = holders.every(
    (entity, index) => step.do === 'counters' || (countersOn(world, entity)[step.counter] ?? 0) >= (wanted[index] ?? 0),
  );
  const moved = holders.map((entity, index) =>
    (step.do !== 'counters' ? removeCounters : world.arriving.some((id) => id === entity) ? promiseCounters : addCounters)(
      world,
      entity,
      step.counter,
      wanted[index] ?? 0,
    ),
  );
  return noted(holders, sum(moved), enough && sum(moved) > 0);
}

export function copySpell(world: World, step: Step & { do: 'copy-spell' }, run: Run): Noted {
  const count = countOf(world, step.count, run);
  if (count > MOST_OBJECTS) throw new Runaway(false);
  const newTargets = step.newTargets && wants(world, run, run.you, 'whether to choose new targets for the copy');
  return noted(
    viewsOf(world, step.what, run).flatMap((view) => Array.from({ length: count }, () => copyOnStack(world, view, run, newTargets)).flat()),
  );
}
