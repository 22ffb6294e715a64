import { spansOf } from '../../document';
import type { Block } from '../../document/syntax';
import type { Span } from '../../core/place';
import type { Reading } from '../../core/reading';
import { readingOf } from '../check/cards';
import { remembered } from '../../core/memo';
import type { Analysis } from '../project/scope';
import { blockRange, blocksOf, rangeOf, type Section, type Source } from '../project/source';
import type { Heading, TextMark, Token } from '../types';
import { marksOf } from '../views/abilities';

function headingOf(section: Section, block: Block): Heading | undefined {
  const { content } = block;
  const heading = (kind: Heading['kind'], name: string, detail: string, span: Span): Heading => ({
    kind,
    detail,
    name: name.trim() || kind,
    file: section.file,
    range: blockRange(section, block),
    nameRange: rangeOf(section, block.line, span),
  });
  switch (content.kind) {
    case 'card':
      return content.faces[0] && heading('card', content.card.name, content.card.faces[0].typeLine, content.faces[0].name);
    case 'keyword':
      return heading('keyword', content.keyword.name, 'keyword', content.name);
    case 'scenario':
      return heading('scenario', content.title, 'scenario', content.titleSpan);
    default:
      return undefined;
  }
}

/** The cards, keywords and scenarios of a file: its outline, and what folds. */
export function headingsOf(source: Source): Heading[] {
  return source.sections.flatMap((section) => section.document.blocks.flatMap((block) => headingOf(section, block) ?? []));
}

const marksKept = remembered((reading: Reading) =>
  remembered((block: Extract<Block['content'], { kind: 'card' }>) =>
    block.card.faces
      .flatMap((_, face) =>
        marksOf(reading, face).flatMap(({ start, end, role }) =>
          spansOf(block, { card: block.card, face, start, end }).map((span): Span & Pick<TextMark, 'role'> => ({ ...span, role })),
        ),
      )
      .filter((span) => span.end > span.start)
      .sort((first, second) => first.line - second.line || first.start - second.start),
  ),
);

/** The parts of the abilities of the cards that touch some lines, in file order. */
export function tokensOf(analysis: Analysis, first: number, last: number): Token[] {
  return analysis.scopes.flatMap(({ section, table }) =>
    blocksOf(section, 'card').flatMap((block) => {
      const line = section.line + block.line;
      if (!table || line > last || line + block.lines.length <= first) return [];
      return marksKept(readingOf(block.content.card, table))(block.content).map((span) => ({
        range: rangeOf(section, block.line, span),
        role: span.role,
      }));
    }),
  );
}
