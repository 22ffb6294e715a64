import type { Card } from '../../core/card';
import type { Remark, Wording, WordingRule } from '../../core/lint';
import { edited, meaningOf, safeEdits } from '../../core/lint-fixes';
import { modelOf, read } from '../reader';
import { says } from './sentences';

function playOf(card: Card): string {
  return meaningOf([modelOf(card), read(card).abilities.map(({ kind, targets, playable }) => [kind, targets, playable])]);
}

function asOffer(remark: Remark): Remark {
  const fixes = remark.fixes?.map((fix) =>
    fix.safe ? { ...fix, safe: false, title: `${fix.title} (read as today's text, this card may target or resolve differently)` } : fix,
  );
  return { ...remark, fixes };
}

/**
 * On a card without today's punctuation, the old terms are what shows its age, and old text has its own rules for what
 * targets and what "and" means. Where bringing the terms up to date would change how the card plays, no such fix is safe.
 */
export function mindingAge(rules: readonly WordingRule[]): readonly WordingRule[] {
  const known = new WeakMap<Card, boolean>();
  function ageMatters(wording: Wording): boolean {
    const { card } = wording;
    if (says(wording, /;|: You can/)) return false;
    const matters = known.get(card) ?? playOf(card) !== playOf(edited(card, safeEdits(rules.flatMap((rule) => rule.check(wording)))));
    known.set(card, matters);
    return matters;
  }
  return rules.map((rule) => ({
    ...rule,
    check(wording) {
      const remarks = rule.check(wording);
      return remarks.some((remark) => remark.fixes?.some((fix) => fix.safe)) && ageMatters(wording) ? remarks.map(asOffer) : remarks;
    },
  }));
}
