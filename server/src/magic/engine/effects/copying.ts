import { Unknown } from '../../../core/finding';
import { type Step, asksWhatWasChosen, someNode } from '../../model';
import { trackControl } from '../events/permanents';
import { holds } from '../query/amounts';
import { refuseFaulty } from '../query/unread';
import { copied } from '../state/forms';
import { isObject, noted, NOTHING, reach, select } from '../query/select';
import type { Form, Held, Noted, Run, View } from '../state/state';
import { formNow, isPermanentCard, printedView } from '../state/views';
import { nameOf } from '../query/words';
import type { World } from '../query/world';

type Copying = Step & { do: 'become-copy' };

/** The ability that holds this step. Its source may have become something else since it was put on the stack. */
function ownAbility(world: World, step: Copying, run: Run): Held {
  const { piece, form, copies = [] } = world.object(run.self);
  const held = [...piece.forms, ...(form ? [form] : []), ...copies.map((copy) => copy.form)]
    .flatMap(({ abilities }) => abilities)
    .find(({ ability }) => 'body' in ability && someNode(ability.body, { step: (each) => each === step }));
  if (!held) throw new Unknown(`It cannot tell which ability of ${nameOf(world, run.self)} the copy is to keep.`);
  return { ...held, stamp: world.tick() };
}

/** A permanent keeps one set of choices and exiled cards, which new abilities must not take for their own (607.2). */
function doubtCopy(world: World, { id, name, object }: View, form: Form): void {
  const remembers = object.chosen !== undefined || world.state.zones.banished.some((card) => world.object(card).exiledBy === id);

  const confused =
    remembers &&
    form.abilities.some(
      ({ ability }) => asksWhatWasChosen(ability) || someNode(ability, { selector: ({ is }) => is === 'linked' || is === 'chosen-player' }),
    );
  if (confused || object.faceDown || object.bestowed || !isPermanentCard(printedView({ ...object, copies: [{ form, stamp: 0 }] })))
    throw new Unknown(`It cannot work out what ${name} is once it becomes a copy of ${form.printed.name}.`);
}

/** Layer 1 (613.2a). The effect that is recorded changes nothing itself; the copy lasts as long as it does. */
export function becomeCopy(world: World, step: Copying, run: Run): Noted {
  const { duration } = step;
  if (duration.until === 'false' && !holds(world, duration.condition, run)) return NOTHING;
  const views = reach(world, step.what, run, { only: ({ object }) => object.zone === 'field' });
  const [original] = select(world, step.of, run, step.card ? 'act' : 'ask').filter(isObject);
  if (original === undefined || views.length === 0) return NOTHING;
  refuseFaulty(world.object(original).piece);
  const plain = copied(world.object(original), step.except, run.text);
  const form = step.except?.thisAbility ? { ...plain, abilities: [...plain.abilities, ownAbility(world, step, run)] } : plain;
  const [stamp, ids] = [world.tick(), views.map(({ id }) => id)];
  const effect = { stamp, scope: { ...run }, at: run.at, covers: ids, changes: [], duration, turn: world.state.turn };
  world.set({ effects: [...world.state.effects, effect] });
  for (const view of views) {
    const { piece, copies = [] } = view.object;
    doubtCopy(world, view, form);
    world.tell(`${formNow(view.object).printed.name} becomes a copy of ${form.printed.name}`, '707.2');
    world.update(view.id, { piece: { ...piece, plain: false }, copies: [...copies, { form, stamp }] });
  }
  trackControl(world);
  world.emit({ on: 'other', player: run.you });
  return noted(ids);
}
