import type { Card } from '../../core/card';
import type { Fix } from '../../core/finding';
import type { Remark, Wording, WordingRule } from '../../core/lint';
import { edited, meaningOf, safeEdits } from '../../core/lint-fixes';
import { modelOf, read } from '../reader';
import { says } from './sentences';

function playOf(card: Card): string {
  return meaningOf([modelOf(card), read(card).abilities.map(({ kind, targets, playable }) => [kind, targets, playable])]);
}

/** Telling takes another reading of the card, so that waits until the fix is wanted. */
function safeUnless(changesPlay: () => boolean, { title, edits }: Fix): Fix {
  return {
    edits,
    get safe() {
      return !changesPlay();
    },
    get title() {
      return changesPlay() ? `${title} (read as today's text, this card may target or resolve differently)` : title;
    },
  };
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
  function minding(wording: Wording, remark: Remark): Remark {
    return { ...remark, fixes: remark.fixes?.map((fix) => (fix.safe ? safeUnless(() => ageMatters(wording), fix) : fix)) };
  }
  return rules.map((rule) => ({ ...rule, check: (wording) => rule.check(wording).map((remark) => minding(wording, remark)) }));
}
