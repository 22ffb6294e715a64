import type { GameId } from '../core/card';
import type { Finding } from '../core/finding';
import type { RuleName } from '../core/profile';
import { plain } from '../core/text';
import { parseBlock } from './block';
import { syntaxError } from './fault';
import { LIMITS, figure } from './limits';
import { trimmedSpan } from './line';
import { splitBlocks, type RawBlock } from './split';
import type { Block, Content, Document } from './syntax';
import { GAME_TITLES, gameOf } from './vocabulary';

const START = { line: 0, start: 0, end: 0 };

const refused = (message: string): Document => ({ profile: 'today', overrides: {}, blocks: [], findings: [syntaxError(START, message)] });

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

function sameText(raw: RawBlock | undefined, old: Block | undefined): boolean {
  if (!raw || !old || raw.above !== old.above || raw.lines.length !== old.lines.length) return false;
  return raw.lines.every((line, index) => line === old.lines[index]);
}

const textOf = ({ above, lines }: RawBlock): string => [above, ...lines].join('\n');

/** An edit leaves the blocks before and after it as they were; only those in between are looked up by their text. */
function blocksOf(raws: readonly RawBlock[], earlier: readonly Block[], game: GameId | undefined): Block[] {
  let head = 0;
  while (sameText(raws[head], earlier[head])) head++;
  let tail = 0;
  while (head + tail < Math.min(raws.length, earlier.length) && sameText(raws.at(-1 - tail), earlier.at(-1 - tail))) tail++;
  const between = new Map(earlier.slice(head, earlier.length - tail).map((block) => [textOf(block), block.content]));
  return raws.map((raw, index) => {
    const kept = index < head ? earlier[index] : index >= raws.length - tail ? earlier.at(index - raws.length) : undefined;
    if (kept) return kept.line === raw.line ? kept : { line: raw.line, lines: kept.lines, above: kept.above, content: kept.content };
    // A line holds on to the whole text that it was cut from. Copies let that version of the file go.
    const own = earlier.length > 0 ? structuredClone(raw) : raw;
    const content = between.get(textOf(raw)) ?? parseBlock(own, game);
    // A second block with the same text gets a content of its own, so that a card stands in one block only.
    between.delete(textOf(raw));
    return { line: own.line, lines: own.lines, above: own.above, content };
  });
}

/** Blocks whose text is unchanged since `previous` keep their `content`. `assumed` is the game of a file that names none. */
export function parseDocument(text: string, previous?: Document, assumed?: GameId): Document {
  if (text.length > LIMITS.fileCharacters) {
    return refused(`This file has more than ${figure(LIMITS.fileCharacters)} characters. Split it, and join the parts with “use”.`);
  }
  if (text.includes('\0')) return refused('This is not a plain text file. If it holds cards or scenarios, save it as text in UTF-8.');

  const lines = text.replace(/^\ufeff/, '').split(/\r\n|[\r\n]/);
  const raws = splitBlocks(lines);
  const game = declaredGame(raws) ?? assumed;
  const blocks = blocksOf(raws, previous && previous.game === game ? previous.blocks : [], game);
  const settings = settingsOf(blocks);
  if (!game) settings.findings.push(missingGame(lines[0] ?? ''));
  return { game, blocks, ...settings };
}
