import type { DefinitionKind, GameId } from '../core/card';
import type { Finding } from '../core/finding';
import type { Span } from '../core/place';
import { parseCard } from './card';
import { syntaxError } from './fault';
import { LIMITS, figure } from './limits';
import { isEmpty, overlong, parseLine, trimmedSpan } from './line';
import { isReadLine, parseReadLine } from './read-line';
import { parseScenario } from './scenario';
import { isIndented, type RawBlock } from './split';
import type { Content } from './syntax';

const bodyOf = (lines: readonly string[]): Span[] =>
  lines.flatMap((raw, line) => (line === 0 || isEmpty(raw) ? [] : [trimmedSpan(raw, line)]));

function moveTo(indent: string, span: Span, message: string): Finding {
  const title = indent === '' ? 'Remove the indent' : 'Indent this line';
  return syntaxError(span, message, [
    { title, safe: false, edits: [{ at: { line: span.line, start: 0, end: span.start }, text: indent }] },
  ]);
}

function strays(opener: string, body: readonly Span[]): Finding[] {
  const message = `Nothing is indented under a “${opener}” line. Start this line at the margin, or put it under a card or scenario.`;
  return body.slice(0, 1).map((stray) => moveTo('', stray, message));
}

/** These can be mere markers, which other cards refer to. */
const MAY_BE_BARE: readonly (DefinitionKind | undefined)[] = ['subtype', 'counter', 'status'];

function parseContent({ lines, above }: RawBlock, game: GameId | undefined): Content {
  const [first = ''] = lines;
  const span = trimmedSpan(first, 0);
  const bad = (...findings: Finding[]): Content => ({ kind: 'bad', span, findings });
  if (lines.length > LIMITS.blockLines)
    return bad(syntaxError(span, `This has more than ${figure(LIMITS.blockLines)} lines. Split it up.`));
  const body = bodyOf(lines);
  if (isReadLine(first)) {
    const read = overlong(first, 0) ?? parseReadLine(first, 0);
    return 'keyword' in read ? { kind: 'keyword', ...read, text: [], findings: strays('read', body) } : bad(read);
  }
  const { value: header, error } = parseLine('Header', first, 0, game);
  if (error) return bad(...(game || !/^card\b/i.test(first) ? [error] : []));

  switch (header.kind) {
    case 'card':
      return game ? parseCard(header, lines, above, game) : bad();
    case 'scenario':
      return game ? parseScenario(header.title, lines, game) : { ...bad(), unplayed: header.title.text };
    case 'keyword': {
      const text = body.map(({ line, start, end }) => lines[line]?.slice(start, end)).join('\n');
      const findings = lines.flatMap((raw, line) => overlong(raw, line) ?? []);
      if (findings.length > 0) return bad(...findings);
      const { name, defines } = header;
      if (text === '' && !MAY_BE_BARE.includes(defines))
        findings.push(
          syntaxError(name.span, `Write the rules text that this ${defines ?? 'keyword'} stands for, indented on the next line.`),
        );
      return { kind: 'keyword', keyword: { name: name.text, text, ...(defines && { defines }) }, name: name.span, text: body, findings };
    }
    default:
      return { ...header, findings: strays(header.kind, body) };
  }
}

export function parseBlock(block: RawBlock, game: GameId | undefined): Content {
  const content = parseContent(block, game);
  const { lines } = block;
  const findings = [...content.findings];
  if (isIndented(lines[0] ?? '')) {
    const message = 'This line is indented, but no card or scenario starts above it. Start it at the margin.';
    findings.unshift(moveTo('', trimmedSpan(lines[0] ?? '', 0), message));
  }
  for (const stray of content.kind === 'bad' ? [] : bodyOf(lines).filter((span) => span.start === 0)) {
    findings.push(
      moveTo('  ', stray, `Indent this line if it belongs to the ${content.kind} above. A line at the margin starts something new.`),
    );
  }
  return { ...content, findings };
}
