import * as vscode from 'vscode';
import {
  type BaseLanguageClient,
  type LanguageClientOptions,
  MessageType,
  RevealOutputChannelOn,
  ShowMessageNotification,
  ShowMessageRequest,
  type WorkspaceEdit,
} from 'vscode-languageclient';
import { CARD_SCHEME, type InitializationOptions, type Notifications, patched, type Requests } from '../../server/src/lsp/protocol';
import { ENTRY_LINK } from './commands/manual';
import { tick } from './commands/walkthrough';
import { FILE_REQUESTS } from './files';
import { messageOf, notify } from './notify';
import { cancellable } from './progress';

/** Makes the client for this kind of host. */
export type Connect = (options: LanguageClientOptions) => BaseLanguageClient;

/** Where users keep their files. Other schemes hold copies, such as the old side of a comparison, which are not to be checked. */
const SCHEMES = new Set([
  'file',
  'untitled',
  'vscode-remote',
  'vscode-vfs',
  ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.scheme),
]);

const SELECTOR = [
  ...[...SCHEMES].flatMap((scheme) => [
    { scheme, language: 'fizzle' },
    { scheme, language: 'markdown' },
  ]),
  { scheme: CARD_SCHEME, language: 'fizzle' },
];

/** A `.fizzle` file, or a Markdown file with a `fizzle` code block. */
export function holdsFizzle(document: vscode.TextDocument): boolean {
  if (vscode.languages.match(SELECTOR, document) === 0) return false;
  return document.languageId === 'fizzle' || /(```|~~~)[ \t]*fizzle\b/i.test(document.getText());
}

function levelOf(type: MessageType): 'error' | 'warning' | 'information' {
  if (type === MessageType.Error) return 'error';
  return type === MessageType.Warning ? 'warning' : 'information';
}

/** The language server. It starts when first needed, so that opening an ordinary Markdown file costs nothing. */
export class Server {
  private readonly client: BaseLanguageClient;
  private readonly diagnostics = new Map<string, vscode.Diagnostic[]>();
  private starting?: Promise<void>;
  private readonly checked = new vscode.EventEmitter<vscode.Uri>();
  private readonly outdated = new vscode.EventEmitter<vscode.Uri>();
  private readonly downloading = new vscode.EventEmitter<Notifications['fizzle/downloading']>();
  private readonly searching = new vscode.EventEmitter<Notifications['fizzle/searching']>();
  readonly onSearching = this.searching.event;
  readonly onChecked = this.checked.event;
  /** A closed file whose scenarios were asked for may have other results now. */
  readonly onOutdated = this.outdated.event;
  readonly onDownloading = this.downloading.event;

  /** `storage` is where a server with no disk keeps the official cards. */
  constructor(context: vscode.ExtensionContext, connect: Connect, storage?: vscode.Uri) {
    const initializationOptions: InitializationOptions = {
      clientCommands: true,
      clientFiles: true,
      patches: true,
      storage: storage?.toString(),
      entryLink: ENTRY_LINK,
    };
    this.client = connect({
      documentSelector: SELECTOR,
      initializationOptions,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        // The server's one command is Show Me, which the light bulb runs without passing through ours.
        executeCommand: async (command, args) => {
          try {
            const search = (token: vscode.CancellationToken): Promise<unknown> =>
              this.client.sendRequest('workspace/executeCommand', { command, arguments: args }, token);
            if ((await cancellable('Looking for plays to show', search)) !== undefined) tick('explore');
          } catch (error) {
            void notify('error', messageOf(error));
          }
        },
      },
    });
    for (const [name, handler] of Object.entries(FILE_REQUESTS)) this.client.onRequest<unknown, never>(name, handler);
    this.listen('fizzle/diagnostics', (news) => this.show(news));
    this.listen('fizzle/outdated', ({ uri }) => this.outdated.fire(vscode.Uri.parse(uri)));
    this.listen('fizzle/checked', ({ uri }) => this.checked.fire(vscode.Uri.parse(uri)));
    this.listen('fizzle/searching', (progress) => this.searching.fire(progress));
    this.listen('fizzle/downloading', (progress) => this.downloading.fire(progress));
    // The server's messages quote card names, so they are shown the way that ours are.
    this.client.onNotification(ShowMessageNotification.type, ({ type, message }) => void notify(levelOf(type), message));
    this.client.onRequest(ShowMessageRequest.type, async ({ type, message, actions = [] }) => {
      const chosen = await notify(levelOf(type), message, ...actions.map(({ title }) => title));
      return actions.find(({ title }) => title === chosen) ?? null;
    });

    const startFor = (document: vscode.TextDocument): void => {
      // The language client tells the user itself when it cannot start.
      if (!this.starting && holdsFizzle(document)) this.start().catch(() => undefined);
    };
    vscode.workspace.textDocuments.forEach(startFor);
    context.subscriptions.push(
      vscode.workspace.onDidOpenTextDocument(startFor),
      vscode.workspace.onDidChangeTextDocument(({ document }) => startFor(document)),
    );
  }

  start(): Promise<void> {
    return (this.starting ??= this.client.start());
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }

  async request<M extends keyof Requests>(
    method: M,
    params: Requests[M]['params'],
    token?: vscode.CancellationToken,
  ): Promise<Requests[M]['result']> {
    await this.start();
    return token ? this.client.sendRequest(method, params, token) : this.client.sendRequest(method, params);
  }

  /** Makes an edit that the server has worked out. */
  async apply(edit: WorkspaceEdit): Promise<boolean> {
    return vscode.workspace.applyEdit(await this.client.protocol2CodeConverter.asWorkspaceEdit(edit));
  }

  /** For a view that refreshes by itself: a failure is logged, and the view shows nothing. */
  async peek<M extends keyof Requests>(method: M, params: Requests[M]['params']): Promise<Requests[M]['result'] | undefined> {
    try {
      return await this.request(method, params);
    } catch (error) {
      this.client.warn(`${method} failed.`, error, false);
      return undefined;
    }
  }

  private show({ uri, patch }: Notifications['fizzle/diagnostics']): void {
    const { protocol2CodeConverter: converter, diagnostics: shown } = this.client;
    const diagnostics = patched(this.diagnostics.get(uri) ?? [], patch, (each) => converter.asDiagnostic(each));
    this.diagnostics.set(uri, diagnostics);
    shown?.set(converter.asUri(uri), diagnostics);
  }

  private listen<N extends keyof Notifications>(name: N, handler: (params: Notifications[N]) => void): void {
    this.client.onNotification(name, handler);
  }
}
