import { subtypeKind } from '../../reader';
import type { Word } from '../options';
import type { World } from '../world';

/** A type that no card in the game has, for a player who wants to name one. */
const SPARE_TYPE = 'coward';

/** Designers invent creature types, so the ones offered are those in the game: on its cards, or on the tokens that they make. */
export function creatureTypeWords(world: World): Word[] {
  const faces = new Set([...world.state.objects.values()].flatMap(({ piece }) => piece.forms.map((form) => form.printed)));
  const mentioned = [...faces].flatMap((face) =>
    [...JSON.stringify(face).matchAll(/"subtypes":(\[[^\]]*\])/g)].flatMap(([, list]) => JSON.parse(list ?? '[]') as string[]),
  );
  return [...new Set([...mentioned.filter((subtype) => subtypeKind(subtype) === 'creature').sort(), SPARE_TYPE])].map((word) => ({ word }));
}
