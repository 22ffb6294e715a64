import type { CodeAction, Diagnostic } from 'vscode-languageserver';
import { CLIENT_COMMANDS, type GameId } from '../../../server/src/lsp/protocol';
import { downloadOfficial } from '../dialogs/download';
import { button } from '../dom';
import type { Page } from '../page';
import { editsFor } from './edits';

/** A button for each quick fix of a problem. */
export async function fixButtons(page: Page, problem: Diagnostic): Promise<HTMLButtonElement[]> {
  const { server, editor } = page;
  const apply = editsFor(page);
  const { range, code, message } = problem;
  const context = { diagnostics: [problem], only: ['quickfix'] };
  const actions = await server.request('textDocument/codeAction', { textDocument: { uri: editor.uri }, range, context });
  const own = actions.filter(({ diagnostics }) => diagnostics?.some((other) => other.code === code && other.message === message));
  const fixAll = own.some(({ isPreferred }) => isPreferred) ? actions.filter(({ data }) => data !== undefined) : [];
  const carryOut = async (action: CodeAction): Promise<void> => {
    if (action.command?.command === CLIENT_COMMANDS.download) return downloadOfficial(page, action.command.arguments?.[0] as GameId);
    apply(action.edit ?? (await server.request('codeAction/resolve', action)).edit);
    if (matchMedia('(pointer: fine)').matches) editor.view.focus();
  };
  return [...own, ...fixAll].map((action) =>
    button({ 'class': 'fix', 'data-key': `${range.start.line} ${code} ${action.title}` }, () => carryOut(action), action.title),
  );
}
