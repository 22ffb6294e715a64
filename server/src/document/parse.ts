import type { GameId } from '../core/card';
import type { Finding } from '../core/finding';
import type { RuleName } from '../core/profile';
import { plain } from '../core/text';
import { parseBlock } from './block';
import { touchedIn } from './edit';
import { syntaxError } from './fault';
import { LIMITS, figure } from './limits';
import { trimmedSpan } from './line';
import { hasStrays, splitBlocks, type RawBlock } from './split';
import type { Block, Content, Document } from './syntax';
import { GAME_TITLES, gameOf } from './vocabulary';

const START = { line: 0, start: 0, end: 0 };

const refused = (message: string): Document => ({
  profile: 'today',
  overrides: {},
  blocks: [],
  text: '',
  starts: [],
  findings: [syntaxError(START, message)],
});

const notFizzle = (): string =>
  `More than ${figure(LIMITS.badLines)} lines of this file are not cards or scenarios as Fizzle writes them, so it was not checked. ` +
  'If it is a list of cards from another program, import it.';

/** Read apart from the grammar, so that a slip later in the `game` line does not hide the whole file. */
function declaredGame(blocks: readonly RawBlock[]): GameId | undefined {
  for (const { lines } of blocks) {
    const game = gameOf(/^ *game[ :]+(\S+)/i.exec(plain(lines[0] ?? ''))?.[1] ?? '');
    if (game) return game;
  }
  return undefined;
}

function missingGame(firstLine: string): Finding {
  const fixes = Object.entries(GAME_TITLES).map(([game, title]) => ({
    title: `This file is for ${title}`,
    safe: false,
    edits: [{ at: START, text: `game ${game}\n` }],
  }));
  return syntaxError(trimmedSpan(firstLine, 0), 'Say which game this file is for: start it with “game magic” or “game yugioh”.', fixes);
}

/** What the `game` and `rule` lines say about the file as a whole. */
function settingsOf(blocks: readonly Block[]): Pick<Document, 'profile' | 'overrides'> & { findings: Finding[] } {
  const overrides: Partial<Record<RuleName, boolean>> = {};
  const findings: Finding[] = [];
  let first: Extract<Content, { kind: 'game' }> | undefined;
  for (const { line, content } of blocks) {
    if (content.kind === 'rule') overrides[content.name] = content.on;
    if (content.kind !== 'game') continue;
    first ??= content;
    if (first.game === content.game && first.profile === content.profile) continue;
    const message = 'A file has one “game” line. To play one scenario by other rules, indent this line under that scenario.';
    findings.push(syntaxError({ ...content.span, line }, message));
  }
  return { profile: first?.profile ?? 'today', overrides, findings };
}

const textOf = ({ above, lines }: RawBlock): string => [above, ...lines].join('\n');

type Layout = { readonly blocks: readonly (RawBlock | Block)[]; readonly starts: readonly number[] };

/** The blocks in a stretch of the text that begins at a line's start, and how many line breaks it has. */
function layoutOf(text: string, start: number, end: number, line: number): Layout & { readonly breaks: number } {
  const stretch = text.slice(start, end);
  const lines = stretch.split(/\r\n|[\r\n]/);
  const offsets = [start];
  let at = 0;
  for (const { length } of lines) {
    at += length + (stretch.startsWith('\r\n', at + length) ? 2 : 1);
    offsets.push(start + at);
  }
  const blocks = splitBlocks(lines);
  return {
    blocks: blocks.map((block) => ({ line: line + block.line, lines: block.lines, above: block.above })),
    starts: blocks.map((block) => offsets[block.line] ?? end),
    breaks: lines.length - 1,
  };
}

/** Splits only what an edit has touched. A block that has the text of an earlier one comes with its content. */
function layoutAfter(text: string, previous: Document): Layout {
  const { first, next, start, end } = touchedIn(text, previous);
  const opening = first > 0 ? previous.blocks[first] : undefined;
  const { blocks, starts, breaks } = layoutOf(text, start, end, opening?.line ?? 0);
  const earlier = new Map(previous.blocks.slice(first, next).map((block) => [textOf(block), block]));
  const between = blocks.map((found, index): RawBlock | Block => {
    const raw = index === 0 && opening ? { ...found, above: opening.above } : found;
    const known = earlier.get(textOf(raw));
    // A second block with the same text gets a content of its own, so that a card stands in one block only.
    earlier.delete(textOf(raw));
    // A line holds on to the whole text that it was cut from. Copies let that version of the file go.
    return known ? movedTo(known, raw.line) : structuredClone(raw);
  });
  const after = previous.blocks.slice(next);
  const shift = (opening?.line ?? 0) + breaks - (after[0]?.line ?? 0);
  return {
    blocks: [...previous.blocks.slice(0, first), ...between, ...after.map((block) => movedTo(block, block.line + shift))],
    starts: [
      ...previous.starts.slice(0, first),
      ...starts,
      ...previous.starts.slice(next).map((each) => each + text.length - previous.text.length),
    ],
  };
}

function movedTo(block: Block, line: number): Block {
  return line === block.line ? block : { line, lines: block.lines, above: block.above, content: block.content };
}

/** Blocks whose text is unchanged since `previous` keep their `content`. `assumed` is the game of a file that names none. */
export function parseDocument(text: string, previous?: Document, assumed?: GameId): Document {
  if (text.length > LIMITS.fileCharacters) {
    return refused(`This file has more than ${figure(LIMITS.fileCharacters)} characters. Split it, and join the parts with “use”.`);
  }
  if (text.includes('\0')) return refused('This is not a plain text file. If it holds cards or scenarios, save it as text in UTF-8.');

  const plainText = text.replace(/^\ufeff/, '');
  if (hasStrays(plainText, LIMITS.badLines)) return refused(notFizzle());
  const layout = previous ? layoutAfter(plainText, previous) : layoutOf(plainText, 0, plainText.length, 0);
  const game = declaredGame(layout.blocks) ?? assumed;
  const blocks: Block[] = [];
  let faults = 0;
  for (const raw of layout.blocks) {
    const isKnown = 'content' in raw && previous?.game === game;
    const block = isKnown ? raw : { line: raw.line, lines: raw.lines, above: raw.above, content: parseBlock(raw, game) };
    if ((faults += block.content.findings.length) > LIMITS.badLines) return refused(notFizzle());
    blocks.push(block);
  }
  const settings = settingsOf(blocks);
  if (!game) settings.findings.push(missingGame(/^[^\r\n]*/.exec(plainText)?.[0] ?? ''));
  return { game, blocks, text: plainText, starts: layout.starts, ...settings };
}
