// The changes that the server works out: fixes, renames and Show Me.
import { EditorState } from '@codemirror/state';
import type { ApplyWorkspaceEditParams, WorkspaceEdit } from 'vscode-languageserver';
import { SERVER_COMMANDS } from '../../../server/src/lsp/protocol';
import { nameOf } from '../files';
import type { Page } from '../page';
import { changesOf } from './positions';

/** Takes note of the text as it is. What it returns makes an edit that was worked out for that text, or refuses if the text has changed. */
export function editsFor({ editor, files }: Page): (edit: WorkspaceEdit | null | undefined) => void {
  const { doc, uri } = editor;
  return (edit) => {
    if (editor.doc !== doc) throw new Error('The text changed while Fizzle was working on it. Try again.');
    for (const [target, edits] of Object.entries(edit?.changes ?? {})) {
      const other = files.get(nameOf(target))?.content;
      if (target === uri) editor.change(changesOf(doc, edits));
      else if (typeof other === 'string') {
        const state = EditorState.create({ doc: other });
        void files.write(nameOf(target), state.update({ changes: changesOf(state.doc, edits) }).newDoc.toString());
      }
    }
  };
}

/** Adds the plays in which the card at a line misses the timing or fizzles. Returns what the server says of its search. */
export function showMe(page: Page, line: number): Promise<string> {
  const { server, editor } = page;
  const apply = editsFor(page);
  server.answer('workspace/applyEdit', ({ edit }: ApplyWorkspaceEditParams) => (apply(edit), { applied: true }));
  return server.request('workspace/executeCommand', { command: SERVER_COMMANDS.showMe, arguments: [{ uri: editor.uri, line }] });
}
