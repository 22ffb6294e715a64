// Mutating: a creature spell and a creature become one permanent (702.140, 730).
import type { Form, GameObject, Piece, Scope, View } from '../state/state';
import { Unknown } from '../../../core/finding';
import { World } from '../query/world';
import { chooseWord } from '../query/options';
import { formNow } from '../state/views';
import { lastKnown } from './moving';

const isSimple = ({ piece, faceDown, copies, bestowed, meldedValue }: GameObject): boolean =>
  ['single', 'adventure'].includes(piece.layout) && !piece.commander && !faceDown && !copies && !bestowed && meldedValue === undefined;

export function merge(world: World, spell: View, host: View, scope: Scope): void {
  const odd = [spell, host].find(({ object }) => !isSimple(object));
  if (odd)
    throw new Unknown(
      `It cannot merge ${odd.name}, which is a commander, is face down, melded or bestowed, has two faces, or has become a copy.`,
    );
  const onTop =
    chooseWord(world, scope, spell.controller, `whether ${spell.name} goes on top or on the bottom`, [
      { word: 'top', aliases: ['over'] },
      { word: 'bottom', aliases: ['under'] },
    ]) === 0;
  const { piece } = spell.object;
  const added: Piece = piece.kind === 'copy' ? { ...piece, kind: 'token' } : piece;
  const [own, old] = [formNow(spell.object), formNow(host.object)];
  const { merged = [], piece: top } = host.object;
  const form: Form = {
    ...(onTop ? own : old),
    abilities: onTop ? [...own.abilities, ...old.abilities] : [...old.abilities, ...own.abilities],
  };
  world.drop(lastKnown(world, spell, host.id));
  world.update(host.id, { form, piece: { ...(onTop ? added : top), plain: false }, merged: onTop ? [top, ...merged] : [...merged, added] });
  world.tell(`${spell.name} goes ${onTop ? 'on top of' : 'under'} ${host.name}, which mutates`, '702.140c');
  world.emit({ on: 'perform', player: host.controller, object: world.view(host.id), label: 'mutate' });
}
