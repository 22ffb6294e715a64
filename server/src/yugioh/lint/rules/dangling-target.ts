import type { Wording, WordingRule } from '../../../core/lint';
import { hits, remark, type Hit } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { piecesOf, sentencesOf, type Piece } from '../sentences';

const MENTION = /\b(?:that target|those targets|the target(?:ed \w+)?)\b(?=[.,']|$| (?:to|into|gains?|loses?|and|in|cannot|until|from)\b)/i;

/** A sentence with its own condition is a new effect. Any other may go on from the ones before it. */
function hasTargeted(wording: Wording, hit: Hit<Piece>): boolean {
  const { sentence } = hit.within;
  const fresh = sentence.condition && !sentence.bullet && !/targeted/i.test(hit.text);
  const earlier = fresh ? [] : sentencesOf(wording).filter((each) => each.face === hit.face && each.end <= sentence.start);
  return /\b(?:target|select)/i.test(earlier.map((each) => each.text).join(' ') + sentence.text.slice(0, hit.start - sentence.start));
}

export const danglingTarget: WordingRule = {
  code: 'dangling-target',
  severity: 'warning',
  title: '"That target" with nothing targeted',
  explanation:
    '"That target" points back to something that was targeted before the semicolon. With nothing there, the effect has no ' +
    'card to act on.',
  ...onSpell('Pay 800 LP; banish that target.', 'Pay 800 LP, then target 1 monster on the field; banish that target.'),
  check: (wording) =>
    hits(piecesOf(wording, 'effect'), MENTION)
      .filter((hit) => !hasTargeted(wording, hit))
      .slice(0, 1)
      .map((hit) => remark(hit, 'Nothing was targeted, so this has no card to act on. Add "target 1 …" before the semicolon.')),
};
