// The server's suggestions. CodeMirror's own source gives them all one range, and matches them against text after the cursor too.
import { type Completion, type CompletionSource, insertCompletionText, snippet } from '@codemirror/autocomplete';
import { LSPPlugin } from '@codemirror/lsp-client';
import type { CompletionItem, CompletionList, CompletionParams, TextEdit } from 'vscode-languageserver';
import { el } from '../dom';

/** The protocol's `InsertTextFormat.Snippet`. */
const SNIPPET = 2;
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Every word that is typed begins one of the suggestion's. */
const matches = (typed: string, { filterText, label }: CompletionItem): boolean =>
  wordsOf(typed).every((begun) => wordsOf(filterText ?? label).some((word) => word.startsWith(begun)));

export const serverCompletions: CompletionSource = async ({ view, state, pos, explicit }) => {
  const plugin = view && LSPPlugin.get(view);
  if (!plugin) return null;
  const last = state.sliceDoc(pos - 1, pos);
  const isCue = !explicit && plugin.client.serverCapabilities?.completionProvider?.triggerCharacters?.includes(last);
  if (!explicit && !isCue && !/\p{L}/u.test(last)) return null;
  const { items } = await plugin.client.request<CompletionParams, CompletionList>('textDocument/completion', {
    textDocument: { uri: plugin.uri },
    position: plugin.toPosition(pos, state.doc),
    context: isCue ? { triggerKind: 2, triggerCharacter: last } : { triggerKind: 1 },
  });
  const options = items.flatMap((item): Completion[] => {
    const { label, detail, documentation, insertTextFormat } = item;
    const { range, newText } = item.textEdit as TextEdit;
    const [from, end] = [plugin.fromPosition(range.start, state.doc), plugin.fromPosition(range.end, state.doc)];
    if (!matches(state.sliceDoc(from, pos), item)) return [];
    // More may have been typed since the server was asked.
    const apply: Completion['apply'] = (target, completion) => {
      const to = end + target.state.doc.length - state.doc.length;
      if (insertTextFormat === SNIPPET) snippet(newText.replace(/\$(\d)/g, '${$1}'))(target, completion, from, to);
      else target.dispatch(insertCompletionText(target.state, newText, from, to));
    };
    const info = documentation && (() => Object.assign(el('div', 'cm-lsp-documentation'), { innerHTML: plugin.docToHTML(documentation) }));
    return [{ label, detail, apply, ...(info && { info }) }];
  });
  return { from: pos, options, filter: false };
};
