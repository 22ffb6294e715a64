import { CodeActionKind, DocumentFormattingRequest, type ServerCapabilities, TextDocumentSyncKind } from 'vscode-languageserver';
import { FIX_ALL, serveActions } from './actions';
import { serveNavigation, serveReading } from './language';
import { connect } from './lifecycle';
import type { Platform } from './platform';
import { SERVER_COMMANDS, TOKEN_TYPES } from './protocol';
import { serveRequests } from './requests';
import { Session } from './session';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  completionProvider: { triggerCharacters: ['[', '(', ' ', '"', '/'] },
  semanticTokensProvider: { legend: { tokenTypes: [...TOKEN_TYPES], tokenModifiers: [] }, full: true, range: true },
  inlayHintProvider: true,
  codeLensProvider: {},
  documentSymbolProvider: { label: 'Fizzle' },
  foldingRangeProvider: true,
  workspaceSymbolProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.Source, FIX_ALL], resolveProvider: true },
  executeCommandProvider: { commands: Object.values(SERVER_COMMANDS) },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

export function startServer(platform: Platform): void {
  const connection = connect(platform);
  connection.onInitialize((params) => {
    const session = new Session(connection, platform, params);
    const { textDocument } = session.capabilities;
    // Where it can, the formatter signs up for Fizzle files alone, so as not to compete for Markdown.
    const formatsLater = textDocument?.formatting?.dynamicRegistration === true;
    connection.onInitialized(() => {
      const documentSelector = [{ language: 'fizzle' }];
      if (formatsLater) connection.client.register(DocumentFormattingRequest.type, { documentSelector }).catch(() => undefined);
      session.watchWorkspace();
    });
    for (const serve of [serveReading, serveNavigation, serveActions, serveRequests]) serve(session);
    const renameProvider = textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true;
    return { capabilities: { ...CAPABILITIES, renameProvider, documentFormattingProvider: !formatsLater }, serverInfo: { name: 'Fizzle' } };
  });
  connection.listen();
}
