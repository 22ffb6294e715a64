// The colours and indents that need no server. The parts of an ability are coloured by `marks.ts`.
import { indentService, indentUnit, StreamLanguage, type StringStream, syntaxHighlighting } from '@codemirror/language';
import { type Extension, RangeSetBuilder } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';

const OPENER = /^(card|keyword|scenario)\b/i;

interface State {
  /** The first word of the block. */
  block: string;
  /** The rest of the line is a scenario's title. */
  inTitle: boolean;
}

function token(stream: StringStream, state: State): string | null {
  if (stream.sol() && stream.match(/^(card|keyword|scenario|game|rule|use|read)\b/i)) {
    state.block = stream.current().toLowerCase();
    state.inTitle = state.block === 'scenario' && !stream.eol();
    return 'keyword';
  }
  if (state.inTitle) return (stream.skipToEnd(), (state.inTitle = false), 'heading');
  if (stream.eatSpace()) return null;
  const opensLine = stream.column() === stream.indentation();
  const inProse = (state.block === 'card' || state.block === 'keyword') && stream.indentation() > 0;
  if ((opensLine || !inProse) && stream.match(/^#.*/)) return 'comment';
  if (stream.match(/^\{[^{}\s]{1,7}\}/)) return 'number';
  if (!inProse) {
    if (stream.match(/^\[+[^\]]*\]+/)) return 'typeName';
    if (stream.match(/^["“][^"”]*["”]/)) return 'string';
    if (opensLine && stream.match(/^[A-F]\b/)) return 'atom';
    if (opensLine && stream.match(/^(expect( now| not)*|assume|continue)\b/i)) return 'keyword';
  }
  if (!stream.match(/^[\p{L}\p{N}]+/u)) stream.next();
  return null;
}

const language = StreamLanguage.define<State>({
  name: 'fizzle',
  startState: () => ({ block: '', inTitle: false }),
  token,
  languageData: { commentTokens: { line: '#' }, closeBrackets: { brackets: ['(', '[', '{'] } },
});

const CLASSES = tagHighlighter(
  (['keyword', 'heading', 'comment', 'number', 'typeName', 'string', 'atom'] as const).map((name) => ({
    tag: tags[name],
    class: `is-${name}`,
  })),
);

const INDENTED = Decoration.line({ class: 'indented' });

/** In a font that is not fixed in width, two spaces are hard to see, and a wrapped line would look like a new block. */
function indentedLines({ state: { doc }, viewport }: EditorView): DecorationSet {
  const lines = new RangeSetBuilder<Decoration>();
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    if (/^\s/.test(text)) lines.add(from, from, INDENTED);
  }
  return lines.finish();
}

export const syntax: Extension = [
  language,
  syntaxHighlighting(CLASSES),
  indentUnit.of('  '),
  // Enter on an empty line leaves the block.
  indentService.of((context, offset) => {
    const { text } = context.lineAt(Math.max(0, context.simulatedBreak === offset ? offset : offset - 1), -1);
    return OPENER.test(text) ? 2 : text.trim() === '' ? 0 : context.countColumn(text, text.search(/\S/));
  }),
  EditorView.decorations.of(indentedLines),
];
