// Quick fixes that teach Fizzle a card: `read` lines with the words filled in.
import type { Finding } from '../../core/finding';
import { type CardWords, isCardWords, type Range } from '../../core/place';
import { asWritten } from '../../core/rewording';
import { printReadLine } from '../../document';
import { isCardUri } from '../project/card-text';
import { homeOf, indentOf, insertAfter, laidOut } from '../project/places';
import type { Scope } from '../project/scope';
import { blockRange } from '../project/source';
import type { QuickFix, TextEdit } from '../types';
import { readingOf } from './cards';
import { quoted, rewordingsOf } from './unread';

/** In the card where that can be edited. Otherwise at the margin of this file, after its opening lines. */
function adding(scope: Scope, { card }: CardWords, line: string): TextEdit[] {
  const home = homeOf(scope, card);
  if (home && !isCardUri(home.section.file)) {
    const { end } = blockRange(home.section, home.block);
    return [{ file: home.section.file, range: { start: end, end }, newText: laidOut(home.section, `\n${line}`, indentOf(home.block)) }];
  }
  const { blocks } = scope.section.document;
  const opening = blocks.findLast(({ content }) => ['game', 'rule', 'use'].includes(content.kind)) ?? blocks[0];
  return opening ? [insertAfter(scope.section, opening, [line])] : [];
}

/** For an `unread-text` finding, whether it is on a card or on the play that the card stopped. */
export function readLineFixes(scope: Scope, finding: Finding): QuickFix[] {
  const place = [finding.at, ...(finding.related ?? []).map(({ at }) => at)].find(isCardWords);
  if (!place || !scope.table) return [];
  const words = asWritten(place);
  const { card, face } = words;
  const unread = readingOf(card, scope.table).unread.find((each) => each.face === face && each.start < words.end && words.start < each.end);
  if (!unread || unread.readAs !== undefined) return [];
  const textOf = ({ start, end }: Range): string => card.faces[face]?.text.slice(start, end).trim() ?? '';
  const sentence = textOf(unread);
  const withWords = (text: string): string => {
    const whole = card.faces[face]?.text ?? '';
    return (whole.slice(unread.start, unread.words.start) + text + whole.slice(unread.words.end, unread.end)).trim();
  };
  const fix = (title: string, text: string): QuickFix => ({
    title,
    safe: false,
    edits: adding(scope, words, printReadLine({ name: sentence, text })),
  });
  return [
    ...rewordingsOf(unread).map(({ text }) => fix(`Keep the wording, and read it as ${quoted(text)}`, withWords(text))),
    fix(`Say what ${quoted(textOf(unread.words))} means, in a “read” line`, sentence),
    fix(`Read ${quoted(sentence)} as nothing: it has no bearing on play`, ''),
  ];
}
