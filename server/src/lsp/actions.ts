import { type CodeAction, CodeActionKind, type CodeActionParams, type WorkspaceEdit } from 'vscode-languageserver';
import { type Action, Declined } from '../service';
import { CLIENT_COMMANDS, SERVER_COMMANDS, type ShowMeAt } from './protocol';
import type { Session } from './session';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.fizzle`;
const FIX_ALL_TITLE = 'Fix all wording that does not change play';

function codeActionOf({ convert, options }: Session, uri: string, action: Action): CodeAction | undefined {
  const kind = CodeActionKind.QuickFix;
  const asks = (title: string, command: string, argument: unknown): CodeAction => ({
    title,
    kind,
    command: { title, command, arguments: [argument] },
  });
  switch (action.kind) {
    case 'fix': {
      const { title, safe, edits } = action.fix;
      return { title, kind, isPreferred: safe, diagnostics: [convert.diagnostic(action.diagnostic)], edit: convert.edit(edits) };
    }
    case 'fix-all':
      return { title: FIX_ALL_TITLE, kind, data: uri };
    case 'show-me':
      return asks(action.title, SERVER_COMMANDS.showMe, { uri, ...action.position });
    case 'download':
      if (!options.clientCommands) return undefined;
      return {
        ...asks('Download the official cards', CLIENT_COMMANDS.download, action.game),
        diagnostics: [convert.diagnostic(action.diagnostic)],
      };
    case 'compare':
      if (!options.clientCommands) return undefined;
      // Not a quick fix, or every line of every scenario would wear a light bulb that promises one.
      return {
        ...asks('Compare rules for this scenario', CLIENT_COMMANDS.compareRules, { uri, line: action.line }),
        kind: CodeActionKind.Source,
      };
  }
}

export function serveActions(session: Session): void {
  const { connection, service, convert, fileOf } = session;
  const fixAll = async (uri: string): Promise<WorkspaceEdit | undefined> => {
    const edits = await service.fixAllEdits(fileOf(uri));
    return edits.length > 0 ? convert.edit(edits) : undefined;
  };
  /** Fixing a whole file is put off until the action is chosen, where the editor can wait. */
  const resolve = async (action: CodeAction): Promise<CodeAction> =>
    typeof action.data === 'string' ? { ...action, edit: await fixAll(action.data) } : action;

  const actionsFor = async ({ textDocument: { uri }, range, context: { only } }: CodeActionParams): Promise<CodeAction[]> => {
    const wanted = (kind = ''): boolean => only?.some((family) => `${kind}.`.startsWith(`${family}.`)) ?? kind !== FIX_ALL;
    const actions = (await service.actions(fileOf(uri), range)).flatMap((action) => codeActionOf(session, uri, action) ?? []);
    const edit = wanted(FIX_ALL) ? await fixAll(uri) : undefined;
    const offered = [...actions.filter((action) => wanted(action.kind)), ...(edit ? [{ title: FIX_ALL_TITLE, kind: FIX_ALL, edit }] : [])];
    const canWait = session.capabilities.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
    return canWait ? offered : Promise.all(offered.map(resolve));
  };
  connection.onCodeAction((params, token) =>
    session.played({ method: 'textDocument/codeAction', params, token, uri: params.textDocument.uri }, () => actionsFor(params)),
  );
  connection.onCodeActionResolve((params, token) =>
    typeof params.data === 'string'
      ? session.played({ method: 'codeAction/resolve', params, token, uri: params.data }, () => resolve(params))
      : params,
  );

  connection.onExecuteCommand((params, token) => {
    const { uri, line, character = 0, card } = (params.arguments?.[0] ?? {}) as Partial<ShowMeAt>;
    return session.answer(async () => {
      if (params.command !== SERVER_COMMANDS.showMe) throw new Declined(`Fizzle has no command called “${params.command}”.`);
      if (typeof uri !== 'string' || typeof line !== 'number') throw new Declined('Put the cursor in a card first.');
      return session.played({ method: 'workspace/executeCommand', params, token, uri, wanted: true }, async () => {
        const { edits, message } = await service.showMe(fileOf(uri), { line, character }, card);
        if (edits.length > 0) await connection.workspace.applyEdit({ label: 'Show me', edit: convert.edit(edits) });
        session.tell(message);
        return message;
      });
    });
  });
}
