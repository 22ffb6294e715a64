// Pasted text often loses the line breaks between abilities, or gains some inside them.
import type { Face } from '../../../core/card';
import type { Range } from '../../../core/place';
import { rangesOf } from '../../../core/text';
import { opensWithKeywordWord } from '../vocabulary/misspelt';
import { ABILITY_WORDS } from '../vocabulary/words';
import { type Line as ParsedLine, keywordsIn, opensKeyword } from './lines';
import type { Parser } from './parse';
import type { Source } from './source';

/** Most trials are settled without parsing. */
type Line = Omit<ParsedLine, 'tree'>;

export interface Trial {
  readonly text: string;
  readonly parser: Parser;
  readonly onSpell: boolean;
  lineAt(range: Range): Line;
  /** What some words are as a line of their own, if they read. */
  alone(source: Source): 'ability' | 'instruction' | undefined;
}

/** A place in a line where another ability could start. */
interface Opening {
  /** In the face's text. */
  readonly at: number;
  readonly afterStop: boolean;
  readonly inFirstSentence: boolean;
}

const CAN_OPEN = /^(?:[A-Z{~]|[+−–-]?[\dX]+ ?:)/;
const ENDS_SENTENCE = /\. (?:" )?(?:[/|,;] )*$/;
/** What people type in place of a line break. */
const SEPARATOR = /[\s/|,;]/;
/** A trigger worded so is set up by the sentence before it (603.7, 603.12). */
const DELAYED = /\b(?:this (?:turn|way|combat)|next|until|do|does) |^(?:when|whenever|at the beginning of) (?:that|those|it|they|the) /;
const FOLLOWS_ON = /^(?:then |otherwise |if (?!.* would ))/;
/** No printed card has as many sentences, or as many lines of keywords in a row. */
const [MOST_PLACES, MOST_KEYWORDS] = [20, 6];
/** More than any printed card says, apart from its reminder text. Each trial parses the rest of the line again. */
const LONGEST_CARD = 900;
/** In words. */
const LONGEST_KIND = 6;

function openingsIn({ source, shape }: Line, text: string): Opening[] {
  const stop = shape.own.indexOf('. ');
  return rangesOf(/(?<= )[^ _"]/g, shape.own).flatMap((word) => {
    const at = source.locate(word).start;
    const afterStop = ENDS_SENTENCE.test(source.text.slice(Math.max(0, word.start - 8), word.start));
    return CAN_OPEN.test(text.slice(at, at + 6)) ? { at, afterStop, inFirstSentence: stop < 0 || word.start < stop } : [];
  });
}

const opensWithKeyword = ({ source: { text } }: Line, { parser }: Trial): boolean =>
  parser.lexicon.name(text, 0) ? opensKeyword(text, 0, parser.lexicon) : opensWithKeywordWord(text);

function isKeywords(line: Line, trial: Trial): boolean {
  if (!opensWithKeyword(line, trial)) return false;
  const keywords = keywordsIn(line.source, trial.parser.lexicon) ?? [line.source];
  return keywords.every((keyword) => !/[.:] ./.test(keyword.text) && trial.alone(keyword));
}

/** A heading that is not an ability word may begin anywhere before its dash. */
const hasAbilityWord = ({ shape: { own, label } }: Line): boolean => label > 0 && ABILITY_WORDS.has(own.slice(0, label - 3));

function endBefore(at: number, { text }: Trial): number {
  let end = at;
  while (SEPARATOR.test(text.charAt(end - 1))) end--;
  return end;
}

const upTo = (line: Line, at: number, trial: Trial): Line => trial.lineAt({ start: line.range.start, end: endBefore(at, trial) });
const from = (line: Line, at: number, trial: Trial): Line => trial.lineAt({ start: at, end: line.range.end });

/** Keywords have no full stop, so what follows them shows only by its capital or its cost. */
function afterKeywords(line: Line, trial: Trial, depth = 0): number | undefined {
  if (depth > MOST_KEYWORDS || !opensWithKeyword(line, trial)) return undefined;
  const places = openingsIn(line, trial.text).filter(({ inFirstSentence }) => inFirstSentence);
  return places.slice(0, MOST_PLACES).find(({ at }) => {
    const before = upTo(line, at, trial);
    if (!isKeywords(before, trial)) return false;
    const [rest = line] = sentencesIn(from(line, at, trial), trial);
    // After a comma, a keyword's cost may go on.
    if (trial.text[before.range.end] === ',' && rest.shape.kind !== 'triggered') return false;
    if (trial.text[before.range.end - 1] === ')') return true;
    // A partner's name may end in any word.
    if (startsKeywords(rest, trial, depth + 1)) return !before.source.text.includes(' with ');
    return rest.shape.label > 0 ? hasAbilityWord(rest) : rest.source.text.includes('. ') && isSentence(rest, trial);
  })?.at;
}

/** A keyword that does not read is still known by its name, and by having no full stop. */
function startsKeywords(line: Line, trial: Trial, depth = 0): boolean {
  const isBare = !line.source.text.includes('. ') && keywordsIn(line.source, trial.parser.lexicon) !== undefined;
  return isBare || isKeywords(line, trial) || afterKeywords(line, trial, depth) !== undefined;
}

/** It is not just the end of what a keyword names, as in "protection from Elder Dragons". */
const isSentence = ({ source, shape: { kind, own } }: Line, { parser }: Trial): boolean =>
  kind === 'activated' || kind === 'triggered' || own.split(' ').length > LONGEST_KIND || parser.treeOf(source, 'Line') !== undefined;

/** Whatever stands before it, a sentence such as this cannot be the next part of that. */
function opensAbility(sentence: Line, trial: Trial): boolean {
  const { kind, own, label, opening } = sentence.shape;
  if (kind === 'activated') return !own.startsWith('choose ');
  if (kind === 'triggered') return !DELAYED.test(own.slice(label, opening));
  return hasAbilityWord(sentence) || startsKeywords(sentence, trial);
}

const instructs = ({ shape: { kind }, source }: Line): boolean => kind === 'activated' || kind === 'triggered' || source.text.includes('•');

/** The first has no instructions that the second could add to, or they are both a spell's. */
function standApart(before: Line, sentence: Line, trial: Trial): boolean {
  if (instructs(before)) return false;
  const first = trial.alone(before.source);
  if (!first || !trial.parser.treeOf(sentence.source, 'Line')) return false;
  if (trial.alone(trial.lineAt({ ...before.range, end: sentence.range.end }).source) === 'ability') return false;
  const second = trial.alone(sentence.source);
  return first === 'ability' ? trial.onSpell || second !== undefined : second === 'ability';
}

function sentencesIn(line: Line, trial: Trial): Line[] {
  const starts = [line.range.start, ...openingsIn(line, trial.text).flatMap(({ at, afterStop }) => (afterStop ? at : []))];
  return starts
    .slice(0, MOST_PLACES)
    .map((start, index) => trial.lineAt({ start, end: endBefore(starts[index + 1] ?? line.range.end, trial) }));
}

function cutUp(line: Line, trial: Trial, opens: (before: Line, sentence: Line) => boolean, left = MOST_PLACES): Line[] {
  if (left === 0) return [line];
  const cut =
    afterKeywords(line, trial) ??
    sentencesIn(line, trial).find((sentence, index) => index > 0 && opens(upTo(line, sentence.range.start, trial), sentence))?.range.start;
  return cut === undefined ? [line] : [upTo(line, cut, trial), ...cutUp(from(line, cut, trial), trial, opens, left - 1)];
}

/**
 * The abilities that have run together in a line. After an instruction, "Creatures you control get +1/+1" may lack a duration or a line
 * break. It is taken for an ability only where the line has lost another break.
 */
export function parted(line: Line, trial: Trial): Line[] {
  const { text } = line.source;
  if (text.length > LONGEST_CARD || !(text.slice(0, -4).includes('. ') || opensWithKeyword(line, trial))) return [line];
  const isSeparated = (before: Line, sentence: Line): boolean => trial.text.slice(before.range.end, sentence.range.start).trim() !== '';
  const isSure = (before: Line, sentence: Line): boolean =>
    isSeparated(before, sentence) || opensAbility(sentence, trial) || standApart(before, sentence, trial);
  const isStanding = ({ source }: Line): boolean => !FOLLOWS_ON.test(source.text) && trial.alone(source) === 'ability';
  const sure = cutUp(line, trial, isSure);
  if (sure.length === 1) return sure;
  return cutUp(line, trial, (before, sentence) => isSure(before, sentence) || isStanding(sentence));
}

/** A sentence that opens so goes on from the one before. After a list of modes, it may belong to the last or to all. */
const BEFORE_RIDER =
  /\n(?=If (?:you|they|that player) (?:do|does|don't|doesn't|can't)\b,|When you do\b|Then |Otherwise|Activate (?:this ability )?only|This ability|Spend this mana|Do this only)/g;

/** The face with a space for each break before a sentence that cannot be an ability by itself. */
export function withRidersJoined(face: Face): Face {
  const text = face.text.includes('•') ? face.text : face.text.replace(BEFORE_RIDER, ' ');
  return text === face.text ? face : { ...face, text };
}

/** A break in a sentence: after a word or a comma, or inside reminder text. A mode's bullet starts a line by right. */
const OPEN_BREAK = /\n(?:(?<![.)"”\s]\n)(?![\n•●·*]|[-–—] |\+ ?\{)|(?<=\([^()]{0,600})(?=[^()]*\)))/g;

/** The text with a space for each break that a narrow text box may have put in a sentence that does not read. */
export function unwrapped(text: string, unread: readonly Range[]): string {
  const isUnread = (at: number): boolean => unread.some(({ start, end }) => start <= at && at < end);
  const isInSentence = (at: number): boolean =>
    /[A-Z{]/.test(text.charAt(at + 1)) && text[at - 1] !== '.'
      ? isUnread(at - 1) && isUnread(at + 1)
      : isUnread(at - 1) || isUnread(at + 1);
  return text.includes('\n') ? text.replace(OPEN_BREAK, (found, at: number) => (isInSentence(at) ? ' ' : found)) : text;
}
