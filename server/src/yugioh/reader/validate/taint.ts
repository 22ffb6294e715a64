// Unread words make unplayable the abilities that they may govern.
import { FIELD_AREAS } from '../syntax/nodes';
import { mayBeAnOrder, worksElsewhere } from '../reach';
import { isOneShot } from '../syntax/outline';
import type { Box } from '../lower/attempt';
import { type Entry, isEffect, isSound } from '../lower/entry';
import { isAboutActivation, opensAfresh } from '../syntax/skim';

/** Spreads a fault to the abilities that the unread words may govern. */
export function taintNeighbours(entries: readonly Entry[], box: Box): void {
  if (entries.every(isSound)) return;
  const activation = entries.find(({ kind }) => kind === 'activation');
  entries.forEach((entry, index) => {
    const sentence = entry.passage?.sentences[0];
    if (entry.faults.length === 0 || !sentence || entry.passage?.role === 'rider') return;

    const isFirstOrder = entry.passage?.role === 'passive' && entry === entries.find(({ passage }) => passage) && mayBeAnOrder(sentence);
    const isApart = activation?.passage !== undefined || entry.trigger !== undefined;
    const strayOnOneShot = isOneShot(box.kinds) && !box.card.implied && entry.kind !== 'other' && !(isApart && worksElsewhere(sentence));
    if (activation && activation !== entry && (isAboutActivation(sentence) || strayOnOneShot || isFirstOrder)) activation.tainted = true;
    // It may be the end of the effect before. On the field that is noticed anyway, as an unread continuous effect.
    const previous = entries.slice(0, index).findLast(({ passage }) => passage?.role !== 'rider');
    const elsewhere = previous?.abilities.some((ability) => isEffect(ability) && !ability.from.every((area) => FIELD_AREAS.includes(area)));
    if (previous && elsewhere && entry.passage?.role === 'passive' && !opensAfresh(sentence)) previous.tainted = true;
  });
  // An effect and its follow-up stand or fall together.
  for (const entry of entries) {
    if (entry.parent && !(isSound(entry) && isSound(entry.parent))) entry.tainted = entry.parent.tainted = true;
  }
}
