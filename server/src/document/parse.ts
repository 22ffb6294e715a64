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

/** Each parsed document's contents by block text, for the next parse of that file. */
const parsed = new WeakMap<Document, Map<string, Content>>();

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
  const fixes = Object.entries(GAME_TITLES).map(([game, title]) =>
    ({ title: `This file is for ${title}`, safe: false, edits: [{ at: START, text: `game ${game}\n` }] }));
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

/** Blocks whose text is unchanged since `previous` keep their `content`. `assumed` is the game of a file that names none. */
export function parseDocument(text: string, previous?: Document, assumed?: GameId): Document {
  if (text.length > LIMITS.fileCharacters) {
    return refused(`This file has more than ${figure(LIMITS.fileCharacters)} characters. Split it, and join the parts with “use”.`);
  }
  if (text.includes('\0')) return refused('This is not a plain text file. If it holds cards or scenarios, save it as text in UTF-8.');

  const lines = text.replace(/^\ufeff/, '').split(/\r\n|[\r\n]/);
  const raws = splitBlocks(lines);
  const game = declaredGame(raws) ?? assumed;
  const earlier = previous && previous.game === game ? parsed.get(previous) : undefined;
  const contents = new Map<string, Content>();
  const blocks = raws.map((raw): Block => {
    const key = `${raw.above}\n${raw.lines.join('\n')}`;
    // A second block with the same text gets a content of its own, so that a card stands in one block only.
    const twin = contents.has(key);
    const content = (twin ? undefined : earlier?.get(key)) ?? parseBlock(raw, game);
    if (!twin) contents.set(key, content);
    return { line: raw.line, lines: raw.lines, content };
  });
  const settings = settingsOf(blocks);
  if (!game) settings.findings.push(missingGame(lines[0] ?? ''));
  const document: Document = { game, blocks, ...settings };
  parsed.set(document, contents);
  return document;
}
