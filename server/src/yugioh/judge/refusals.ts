// Turns the engine's objections into refusals with a code and a teaching sentence.
import type { Refusal, RefusalCode } from '../../core/finding';
import { type Objection, quoted, type Why } from '../engine';
import { nameOf } from './phrases';
import { PLAY_WORDINGS } from './wordings/plays';
import { TIMING_WORDINGS } from './wordings/timing';
import type { Wording } from './wordings/wording';

const WORDINGS: Readonly<Record<Why, Wording>> = { ...TIMING_WORDINGS, ...PLAY_WORDINGS };

export function explain(objection: Objection): string {
  const { card, words, because } = objection;
  return WORDINGS[objection.why][1]({
    ...objection,
    name: nameOf(card),
    text: words ? quoted(words) : '',
    reason: because ? ` ${explain(because)}` : '',
  });
}

const codeOf = (objection: Objection): RefusalCode => WORDINGS[objection.why][0][0];

function codesOf(objection: Objection): RefusalCode[] {
  const { why, because } = objection;
  const own = WORDINGS[why][0];
  // A ban, or a full field, is more specific than the "nothing to do" that follows from it.
  const inner =
    because && (because.why === 'forbidden' || because.why === 'no-zone' || because.why === 'no-materials') ? codesOf(because) : [];
  return why === 'no-use' ? [...inner, ...own] : [...own, ...inner];
}

/** The first objection is the one that is told; the others' codes fit too. */
export function refusalOf(objections: readonly [Objection, ...Objection[]], also: readonly RefusalCode[] = []): Refusal {
  const [first] = objections;
  const [code = codeOf(first), ...others] = new Set([...objections.flatMap(codesOf), ...also]);
  const related = [first, first.because].flatMap((each) =>
    each?.words && each.words.end > each.words.start ? [{ at: each.words, message: `The text of ${each.words.card.name}` }] : [],
  );
  return { code, also: others, message: explain(first), card: first.card?.card.name, related: related.slice(-1) };
}
