// Words for outcomes that are legal but surprising.
import type { Finding, Related } from '../../core/finding';
import type { CardWords, Span } from '../../core/place';
import { listed } from '../../core/text';
import type { LostTarget, Note } from '../engine/state/notes';
import type { Culprit } from '../engine/state/state';
import { quoted } from '../engine/query/words';

/** A spell or ability that a warning is about. */
export interface Subject {
  readonly card: string;
  /** "Ember Dart", or "Moss Warden's ability". */
  readonly title: string;
  readonly words: CardWords;
  readonly span: Span;
}

type SpanOfLine = (line: number) => Span | undefined;

function blamed(culprit: Culprit | undefined, message: string, spanOf: SpanOfLine): Related[] {
  const line = culprit?.line === undefined ? undefined : spanOf(culprit.line);
  return [line, culprit?.words].flatMap((at) => (at ? [{ at, message }] : []));
}

export function lostTargetFinding(
  subject: Subject,
  note: Note & { note: 'lost' },
  lost: LostTarget,
  at: Span,
  countered: boolean,
  spanOf: SpanOfLine,
): Finding {
  const { name, why, culprit } = lost;
  const skipped = note.skipped.filter((words) => quoted(words));
  const text = listed(skipped.map(quoted));
  const cause = `${culprit ? `because of ${culprit.name}, ` : ''}${name} ${why}`;
  const message = note.all
    ? `${subject.title} fizzles: ${cause}. With no legal target left it ${countered ? 'is countered by the rules' : 'does not resolve'} (608.2b), ` +
      `so ${text ? `none of ${text} happens` : 'it never reaches the battlefield'}.`
    : `${subject.title} loses a target: ${cause}. It still resolves and does as much as it can (608.2b)${text && `, but ${text} does not affect ${name}`}.`;
  return {
    code: note.all ? 'fizzle' : 'partial-fizzle',
    severity: 'warning',
    at,
    card: subject.card,
    message,
    related: [
      ...blamed(culprit, `${culprit?.name} made ${name} an illegal target`, spanOf),
      { at: lost.words, message: 'The target that was lost' },
      ...skipped.map((words) => ({ at: words, message: note.all ? 'This does not happen' : `This does not affect ${name}` })),
    ],
  };
}

export function idleFinding(
  subject: Subject,
  { why, culprit, because, rule = '609.3' }: Note & { note: 'idle' },
  spanOf: SpanOfLine,
): Finding {
  const reason = because ? `: ${culprit ? `because of ${culprit.name}, ` : ''}${because}` : '';
  const message =
    why === 'condition'
      ? `${subject.title} does nothing: the “if” in ${quoted(subject.words)} was true when it triggered, but is checked again on resolution, and is now false (603.4).`
      : `${subject.title} resolves, but ${quoted(subject.words)} finds nothing to do (${rule})${reason}.`;
  return {
    code: 'no-effect',
    severity: 'warning',
    at: subject.span,
    card: subject.card,
    message,
    related: [
      { at: subject.words, message: 'The ability' },
      ...(culprit?.line === undefined ? [] : blamed(culprit, `${culprit.name} came in between`, spanOf)),
    ],
  };
}
