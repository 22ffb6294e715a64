import { setFlagsFromString } from 'node:v8';
import {
  CodeActionKind,
  createConnection,
  DocumentFormattingRequest,
  ProposedFeatures,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { FIX_ALL, serveActions } from './actions';
import { fileOf } from './files';
import { serveNavigation, serveReading } from './language';
import { SERVER_COMMANDS, TOKEN_TYPES } from './protocol';
import { serveRequests } from './requests';
import { Session } from './session';
import { optimiseSparingly } from './tuning';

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
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.Source, FIX_ALL], resolveProvider: true },
  executeCommandProvider: { commands: Object.values(SERVER_COMMANDS) },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** Serves over the transport that the command line names, and over standard input and output if it names none. */
export function startServer(): void {
  // Left alone, V8 lets garbage pile up to four times the live heap, and an editor keeps this process all day.
  setFlagsFromString('--heap-growing-percent=70');
  optimiseSparingly();
  const named = process.argv.some((argument) => /^--(node-ipc|stdio|socket|pipe)\b/.test(argument));
  const connection = named ? createConnection(ProposedFeatures.all) : createConnection(ProposedFeatures.all, process.stdin, process.stdout);
  const session = new Session(connection);
  /** Where it can, the formatter signs up for Fizzle files alone, so as not to compete for Markdown. */
  const formatsLater = (): boolean => session.capabilities.textDocument?.formatting?.dynamicRegistration === true;

  connection.onInitialize((params) => {
    session.initialize(params);
    return { capabilities: { ...CAPABILITIES, documentFormattingProvider: !formatsLater() }, serverInfo: { name: 'Fizzle' } };
  });
  connection.onInitialized(() => {
    const documentSelector = [{ language: 'fizzle' }];
    if (formatsLater()) connection.client.register(DocumentFormattingRequest.type, { documentSelector }).catch(() => undefined);
    if (!session.capabilities.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = removed.map(({ uri }) => fileOf(uri));
      session.folders = [...session.folders.filter((folder) => !gone.includes(folder)), ...added.map(({ uri }) => fileOf(uri))];
      for (const { uri } of [...added, ...removed]) session.changed(fileOf(uri));
    });
  });
  connection.onDidChangeWatchedFiles(({ changes }) => changes.forEach(({ uri }) => session.changed(fileOf(uri))));
  for (const serve of [serveReading, serveNavigation, serveActions, serveRequests]) serve(session);
  connection.listen();
}
