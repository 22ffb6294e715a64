import type { Step } from '../../model';
import { altered, applying } from '../actives';
import { amountOf, countOf } from '../amounts';
import { arrive, type Entry } from '../entering';
import { copied } from '../forms';
import { Runaway } from '../illegal';
import { refuseFaulty } from '../moving';
import { noted, playersOf, viewsOf } from '../select';
import { newObject } from '../setup';
import type { Form, GameObject, Noted, Piece, Run } from '../state';
import { formOf } from '../views';
import { MOST_OBJECTS, type World } from '../world';
import { entryFor } from './library';

export function newPiece(world: World, kind: Piece['kind'], form: Form): Piece {
  const id = world.state.nextPiece;
  world.set({ nextPiece: id + 1 });
  return { id, kind, layout: 'single', forms: [form], plain: form.abilities.length === 0 };
}

export function createTokens(world: World, step: Step & { do: 'create' }, run: Run): Noted {
  const originals = 'copyOf' in step.token ? viewsOf(world, step.token.copyOf, run) : [];
  for (const { object } of originals) refuseFaulty(object.piece);
  const { token, size } = step;
  const sized = size && { power: amountOf(world, size.power, run), toughness: amountOf(world, size.toughness, run) };
  const forms =
    'copyOf' in token
      ? originals.map(({ object }) => copied(object, sized ? { ...token.except, ...sized } : token.except, run.text))
      : [formOf({ ...token, ...sized }, run.text)];
  const arrivals = playersOf(world, step.player, run).flatMap((player) => {
    const count = altered(
      world,
      player,
      applying(world, 'alter-tokens', player),
      countOf(world, step.count, { ...run, candidate: player }),
    );
    if (count > MOST_OBJECTS) throw new Runaway(false);
    const entry = entryFor(world, step.arrival, run, player, player);
    return (
      forms
        // A copy of an instant or sorcery card is not created (111.5).
        .filter(({ printed }) => !printed.types.includes('instant') && !printed.types.includes('sorcery'))
        .flatMap((form) =>
          Array.from({ length: count }, (): [GameObject, Entry] => [
            newObject(world.tick(), newPiece(world, 'token', form), player, 'field', entry.controller),
            entry,
          ]),
        )
    );
  });
  arrive(world, arrivals);
  for (const [{ id, controller }] of arrivals) world.emit({ on: 'move', player: controller, now: id });
  return noted(arrivals.map(([{ id }]) => id));
}
