// What the editor does on request, by key or by the buttons above it, since a phone has no Ctrl and no hover.
import { startCompletion } from '@codemirror/autocomplete';
import { indentMore, redo, undo } from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import { activateHover, closeHoverTooltips, type Command, EditorView, keymap } from '@codemirror/view';
import { askText } from '../dialogs/dialog';
import { button, byId, el, iconButton } from '../dom';
import { tell } from '../notices';
import type { Page } from '../page';
import { editsFor } from './edits';

async function rename(page: Page): Promise<void> {
  const { uri, ...position } = page.editor.cursor;
  const at = { textDocument: { uri }, position };
  const found = await page.server.request('textDocument/prepareRename', at);
  if (!found) return tell('Put the cursor on the name of a card first.');
  const newName = await askText(`Rename ${found.placeholder}`, 'New name', found.placeholder);
  const apply = editsFor(page);
  if (newName !== undefined) apply(await page.server.request('textDocument/rename', { ...at, newName }));
}

/** Opens the hover at the cursor, and has it read out. */
function explain(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  activateHover(view, head, /\S/.test(view.state.sliceDoc(head, head + 1)) ? 1 : -1, {
    until: (transaction) => transaction.docChanged || transaction.selection !== undefined,
  });
  const { state } = view;
  setTimeout(() => {
    if (view.state.doc !== state.doc || !view.state.selection.eq(state.selection)) return;
    const words = view.dom.querySelector<HTMLElement>('.cm-tooltip-hover')?.innerText;
    if (words) view.dispatch({ effects: EditorView.announce.of(words) });
    else tell('Put the cursor on a card’s name, a keyword or a part of an ability to have it explained.');
  }, 600);
  return true;
}

function nameCard(view: EditorView): boolean {
  const { from, to } = view.state.selection.main;
  view.dispatch({ changes: { from, to, insert: '[]' }, selection: { anchor: from + 1 }, userEvent: 'input' });
  return startCompletion(view);
}

export function addTools(page: Page): void {
  const { view, extensions } = page.editor;
  const run = (command: Command) => (): void => {
    view.focus();
    command(view);
  };
  byId('tools').append(
    button({ class: 'bare', icon: 'spark' }, run(startCompletion), 'Suggest'),
    button({ class: 'bare', icon: 'info' }, run(explain), 'Explain'),
    button({ 'class': 'bare', 'aria-label': 'Name a card', 'title': 'Name a card' }, run(nameCard), '[ ]'),
    iconButton('indent', 'Indent', run(indentMore)),
    el('span', 'gap'),
    iconButton('pencil', 'Rename a card', () => rename(page), { class: 'bare roomy' }),
    iconButton('search', 'Find', run(openSearchPanel), { class: 'bare roomy' }),
    iconButton('back', 'Undo', run(undo)),
    iconButton('forward', 'Redo', run(redo)),
  );
  // The keyboard of a phone would close if a button took the focus.
  byId('tools').addEventListener('mousedown', (event) => event.preventDefault());
  extensions.push(
    keymap.of([
      { key: 'Mod-i', run: explain, preventDefault: true },
      { key: 'F2', run: () => (void rename(page), true) },
      { key: 'Escape', run: () => (view.dispatch({ effects: closeHoverTooltips }), false) },
    ]),
  );
}
