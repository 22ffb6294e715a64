// Melding: two cards become one permanent (701.42, 712.4). The card that they make is in their owner's sideboard.
import { Unknown } from '../../../core/finding';
import { nameKey } from '../../../core/text';
import type { Step } from '../../model';
import { lastKnown, moveAll } from '../events/moving';
import { chooseEntities } from '../query/options';
import { matching, NOTHING } from '../query/select';
import { refuseFaulty } from '../query/unread';
import type { World } from '../query/world';
import type { Noted, Run, View } from '../state/state';

/** A token, or a card that was only a copy of one half, cannot meld (701.42c). */
const isOwnSelf = ({ name, object: { piece } }: View): boolean => piece.kind === 'card' && piece.forms[0].printed.name === name;

export function meld(world: World, step: Step & { do: 'meld' }, run: Run): Noted {
  const others = matching(world, step.with, run).filter((id) => id !== run.self);
  if (!world.onField(run.self) || others.length === 0) return NOTHING;
  const other = chooseEntities(world, run, others, { kind: 'choice', player: run.you, prompt: 'the other half', min: 1, max: 1 });
  const halves = [run.self, ...other].map((id) => world.view(id));
  const odd = halves.find(({ object }) => object.piece.commander === true || object.merged !== undefined);
  if (odd) throw new Unknown(`It cannot meld ${odd.name}, which is a commander or has mutated.`);
  const isPair = halves.every(isOwnSelf) && halves[0]?.object.piece.forms[0].text.card === run.text.card;
  const exiled = moveAll(
    world,
    halves.map(({ id }) => ({ id, to: 'banished' })),
  );
  const [first, second] = exiled.act.flatMap((id) => (typeof id === 'number' && world.exists(id) ? world.view(id) : []));
  if (!isPair || !first || !second) {
    world.tell('They are not the two cards that meld, so they stay where they are', '701.42c');
    return NOTHING;
  }
  const whole = world
    .cardsOf(run.you, 'extra')
    .map((id) => world.view(id))
    .find(({ name }) => nameKey(name) === nameKey(step.into))?.object.piece;
  if (!whole) throw new Unknown(`It does not know the card that they meld into. Put [${step.into}] in “${run.you} sideboard:”.`);
  refuseFaulty(whole);
  const patch = { form: whole.forms[0], merged: [second.object.piece], meldedValue: first.manaValue + second.manaValue };
  const made = moveAll(world, [{ id: first.id, to: 'field', verb: `melds with ${second.name}`, rule: '701.42a', patch, line: run.line }]);
  const [now] = made.act;
  if (typeof now === 'number') world.drop(lastKnown(world, second, now));
  return made;
}
