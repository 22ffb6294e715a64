// What a designer is told of words that were not understood, or were read as others.
import type { Card } from '../../core/card';
import type { Finding, Fix } from '../../core/finding';
import { type CardWords, wordsAt } from '../../core/place';
import { explainDoubt, type Reading, type Unread } from '../../core/reading';
import type { Correction } from '../../core/rewording';

const QUOTED_LENGTH = 80;

export function quoted(words: string): string {
  const text = words.replace(/\s+/g, ' ').trim();
  return `“${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}”`;
}

/** Wordings that could stand in place of the unread words, each with what it would mean where the words could mean several things. */
export function rewordingsOf({ doubt, suggestion }: Unread): { text: string; meaning?: string }[] {
  const readings = (doubt?.readings ?? []).flatMap(({ meaning, text }) => (text === undefined ? [] : [{ text, meaning }]));
  return readings.length > 0 || suggestion === undefined ? readings : [{ text: suggestion }];
}

export function explainUnread(words: string, unread: Unread): string {
  const { doubt, suggestion, definition, readAs } = unread;
  if (definition !== undefined) return `Fizzle cannot play ${quoted(words)}, because it does not understand how ${definition} is defined.`;
  const subject = readAs === undefined ? quoted(words) : `${quoted(readAs)}, which is read in place of ${quoted(words)},`;
  if (doubt) return `Fizzle is not sure what ${subject} means here. ${explainDoubt(doubt)}`;
  const advice = suggestion === undefined ? '' : ` If you meant “${suggestion}”, Fizzle knows that wording.`;
  return `Fizzle does not understand ${subject} here.${advice}`;
}

export function unreadFinding(card: Card, unread: Unread): Finding {
  const at = { card, face: unread.face, start: unread.words.start, end: unread.words.end };
  const fixes = rewordingsOf(unread).map(({ text, meaning }): Fix => ({
    title: `Write “${text}”${meaning && meaning !== text ? `, for ${meaning}` : ''}`,
    safe: false,
    edits: [{ at, text }],
  }));
  const way = 'The card may well be right. Until a line read "…" as "…" says what this means, a scenario that turns on it is unknown.';
  const message = explainUnread(wordsAt(at), unread);
  const { doubt, definition } = unread;
  const keeping = 'If the card is to keep its words, add a line read "…" as "…".';
  const whole = definition !== undefined ? message : `${message} ${doubt ? keeping : way}`;
  return { code: 'unread-text', severity: 'warning', at, card: card.name, definition, message: whole, fixes };
}

/** The corrections that are Fizzle's own. */
export const ownCorrections = ({ corrections = [] }: Reading): Correction[] => corrections.filter(({ reason }) => reason !== undefined);

export function readAsFinding(card: Card, { face, start, end, read, reason }: Correction): Finding {
  const at: CardWords = { card, face, start, end };
  const [written, words] = [wordsAt(at).trim(), read.trim()];
  const [how, title] =
    words === ''
      ? [`Read without ${quoted(written)}.`, `Remove ${quoted(written)}`]
      : [written === '' ? `Read with ${quoted(words)} here.` : `${quoted(written)} is read as ${quoted(words)}.`, `Write ${quoted(words)}`];
  return {
    code: 'read-as',
    severity: 'information',
    at,
    card: card.name,
    message: `${how} ${reason}`,
    fixes: [{ title, safe: true, edits: [{ at, text: read }] }],
  };
}
