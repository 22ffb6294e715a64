import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { nextDiagnostic, previousDiagnostic } from '@codemirror/lint';
import { formatKeymap, hoverTooltips, jumpToDefinitionKeymap } from '@codemirror/lsp-client';
import { search, searchKeymap } from '@codemirror/search';
import { Annotation, type ChangeSpec, EditorState, type Extension, type Text, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import { StyleModule } from 'style-mod';
import type { FileLine, Position } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import { Signal } from '../signal';
import { serverCompletions } from './completion';
import { serverMarks } from './marks';
import { lineAt, positionOf } from './positions';
import { syntax } from './syntax';

/** The change was made, and kept, in another tab. */
const followed = Annotation.define<true>();

// CodeMirror would write its styles into a `style` element, which the content security policy forbids.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];
StyleModule.mount = (_root, modules) => sheet.replaceSync([modules].flat().reduce((rules, module) => `${rules}${module.getRules()}\n`, ''));

const BASICS: Extension = [
  syntax,
  lineNumbers(),
  history(),
  search({ top: true }),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  closeBrackets(),
  hoverTooltips(),
  // Nothing is chosen until an arrow key is pressed, so that Enter goes on ending lines.
  autocompletion({ override: [serverCompletions], icons: false, selectOnOpen: false }),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'Cards and scenarios', 'tabindex': '0' }),
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    { key: 'F8', run: nextDiagnostic, shift: previousDiagnostic },
    ...closeBracketsKeymap,
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-i'),
    ...historyKeymap,
    ...searchKeymap,
    ...formatKeymap,
    ...jumpToDefinitionKeymap,
  ]),
];

/** The open file's text. Each change goes to the server at once. */
export class Editor {
  readonly opened = new Signal();
  readonly edited = new Signal();
  /** The cursor has moved. */
  readonly moved = new Signal();
  readonly view: EditorView;
  /** More for each file that is opened from now on. */
  readonly extensions: Extension[] = [];
  uri = '';

  constructor(
    parent: HTMLElement,
    private readonly server: Server,
  ) {
    this.view = new EditorView({ parent });
  }

  get doc(): Text {
    return this.view.state.doc;
  }

  get text(): string {
    return this.doc.toString();
  }

  get cursor(): FileLine & Position {
    return { uri: this.uri, ...positionOf(this.doc, this.view.state.selection.main.head) };
  }

  open(uri: string, doc: string): void {
    const { server } = this;
    const listener = EditorView.updateListener.of((update) => this.updated(update));
    const extensions = [this.extensions, BASICS, server.client.plugin(uri, 'fizzle'), serverMarks(server, uri), listener];
    this.uri = uri;
    this.view.setState(EditorState.create({ doc, extensions }));
    this.view.scrollDOM.scrollTop = 0;
    this.opened.fire();
  }

  /** Puts the cursor at the start of a line's words, and leaves the focus where it is. */
  goToLine(line: number): void {
    const { from, text } = lineAt(this.doc, line);
    this.goTo(from + Math.max(0, text.search(/\S/)));
  }

  goTo(anchor: number, head = anchor): void {
    this.view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { yMargin: 120 }) });
  }

  /** One step for Undo. */
  change(changes: ChangeSpec): void {
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  /** Adds blocks at the end, and returns the line on which they start. */
  append(blocks: string): number {
    const { length } = this.text.trimEnd();
    this.change({ from: length, to: this.doc.length, insert: `\n\n${blocks.trimEnd()}\n` });
    return positionOf(this.doc, length + 2).line;
  }

  /** Takes the text that another tab has given this file. */
  follow(insert: string): void {
    if (insert === this.text) return;
    this.view.dispatch({
      changes: { from: 0, to: this.doc.length, insert },
      selection: { anchor: Math.min(this.view.state.selection.main.head, insert.length) },
      annotations: [followed.of(true), Transaction.addToHistory.of(false)],
    });
  }

  private updated({ docChanged, selectionSet, transactions }: ViewUpdate): void {
    if (docChanged) this.server.client.sync();
    if (docChanged && !transactions.some((transaction) => transaction.annotation(followed))) this.edited.fire();
    if (selectionSet) this.moved.fire();
  }
}
