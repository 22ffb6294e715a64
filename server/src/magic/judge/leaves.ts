// A line that the rules refuse may ask for a keyword ability that could not be read.
import type { UseMove } from '../../core/move';
import { unreadOn, unreadText } from '../engine/query/unread';
import type { World } from '../engine/query/world';
import type { Held, View } from '../engine/state/state';
import { printedView } from '../engine/state/views';

const faceUp = ({ object }: View): View => printedView({ ...object, form: undefined, faceDown: undefined });

/** `copies` are the cards that the line names. The keyword may also be that of another card, as splice is. */
export function doubtKeywords(world: World, copies: readonly View[], { kind, player, clauses }: UseMove): void {
  const { with: asked = [] } = clauses;
  const isFor =
    (word: string) =>
    ({ ability: { keyword } }: Held): boolean =>
      keyword !== undefined && (keyword.startsWith(word) || keyword.endsWith(word));
  const inHand = asked.length > 0 ? world.views('hand').filter(({ controller }) => controller === player) : [];
  for (const view of new Set([...copies, ...inHand])) {
    const printed = faceUp(view);
    const isLacking = (word: string): boolean => !printed.abilities.some((held) => held.ability.kind !== 'unread' && isFor(word)(held));
    const mayBeAny = copies.includes(view) && (asked.some(isLacking) || (view.object.faceDown === true && kind !== 'cast'));
    const held = unreadOn(world, printed).find(
      (each) => asked.some((word) => isFor(word)(each)) || (mayBeAny && each.ability.frame !== 'triggered'),
    );
    if (held) throw unreadText(printed, held.text, held.ability, 'could be what this line asks for');
  }
}
