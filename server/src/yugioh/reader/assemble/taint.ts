// Unread words make unplayable the abilities that they may govern.
import { FIELD_AREAS } from '../build';
import { mayBeAnOrder, worksElsewhere } from '../reach/index';
import { isOneShot } from '../text/outline';
import type { Box } from './attempt';
import { type Entry, isEffect, isSound } from './entry';

const ABOUT_ACTIVATION =
  /activate this card|this card (?:can(?:not)?(?: only)? be|is) activated|this card's activation|^equip only|only (?:be )?equip|^must be equipped/;
const STANDS_ALONE =
  /^(?:this card|cannot|while|gains|unaffected|if this card|if you control|monsters|all |your opponent cannot target|must|you can only control|\( )/;

/** Spreads a fault to the abilities that the unread words may govern. */
export function taintNeighbours(entries: readonly Entry[], box: Box): void {
  if (entries.every(isSound)) return;
  const activation = entries.find(({ kind }) => kind === 'activation');
  entries.forEach((entry, index) => {
    const sentence = entry.draft?.sentences[0];
    if (entry.faults.length === 0 || !sentence || entry.draft?.role === 'rider') return;
    const { text } = sentence;
    const isFirstOrder = entry.draft?.role === 'passive' && entry === entries.find(({ draft }) => draft) && mayBeAnOrder(sentence);
    const strayOnOneShot = isOneShot(box.kinds) && !box.card.implied && entry.kind !== 'other' && !worksElsewhere(sentence);
    if (activation && activation !== entry && (ABOUT_ACTIVATION.test(text) || strayOnOneShot || isFirstOrder)) activation.tainted = true;
    // It may be the end of the effect before. On the field that is noticed anyway, as an unread continuous effect.
    const previous = entries.slice(0, index).findLast(({ draft }) => draft?.role !== 'rider');
    const elsewhere = previous?.abilities.some((ability) => isEffect(ability) && !ability.from.every((area) => FIELD_AREAS.includes(area)));
    if (previous && elsewhere && entry.draft?.role === 'passive' && !STANDS_ALONE.test(text)) previous.tainted = true;
  });
  // An effect and its follow-up stand or fall together.
  for (const entry of entries) {
    if (entry.parent && !(isSound(entry) && isSound(entry.parent))) entry.tainted = entry.parent.tainted = true;
  }
}
