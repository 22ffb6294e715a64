// The language server in its worker, behind CodeMirror's client for the protocol.
import { LSPClient, type Transport } from '@codemirror/lsp-client';
import DOMPurify from 'dompurify';
import type * as lsp from 'vscode-languageserver';
import { type InitializationOptions, launch, type Notifications, type Requests } from '../../server/src/lsp/protocol';
import { fileRequests } from './file-requests';
import { type Files, ROOT, STORAGE, uriOf } from './files';
import { messageOf, warn } from './notices';
import { Signal } from './signal';

type At = lsp.TextDocumentPositionParams;
interface Within {
  readonly textDocument: lsp.TextDocumentIdentifier;
  readonly range: lsp.Range;
}

/** Those of the protocol's own requests that CodeMirror's client does not make for us. */
interface Standard {
  'textDocument/codeAction': { params: lsp.CodeActionParams; result: lsp.CodeAction[] };
  'codeAction/resolve': { params: lsp.CodeAction; result: lsp.CodeAction };
  'textDocument/documentSymbol': { params: lsp.DocumentSymbolParams; result: lsp.DocumentSymbol[] };
  'textDocument/inlayHint': { params: Within; result: (lsp.InlayHint & { label: string; tooltip?: string })[] };
  'textDocument/semanticTokens/range': { params: Within; result: lsp.SemanticTokens };
  'textDocument/references': { params: lsp.ReferenceParams; result: lsp.Location[] };
  'textDocument/prepareRename': { params: At; result: { placeholder: string } | null };
  'textDocument/rename': { params: lsp.RenameParams; result: lsp.WorkspaceEdit | null };
  'workspace/executeCommand': { params: lsp.ExecuteCommandParams; result: string };
}

interface Heard extends Notifications {
  'textDocument/publishDiagnostics': lsp.PublishDiagnosticsParams;
  'window/showMessage': lsp.ShowMessageParams;
}

type Asked = Requests & Standard;
type Handler = (params: never) => unknown;

const CAPABILITIES: lsp.ClientCapabilities = {
  workspace: { applyEdit: true },
  textDocument: {
    publishDiagnostics: { versionSupport: true },
    codeAction: { resolveSupport: { properties: ['edit'] } },
    rename: { prepareSupport: true },
  },
};

/** A download or a search may take minutes, and can be cancelled. */
const PATIENCE_MS = 24 * 60 * 60 * 1000;
const MARKDOWN_TAGS = 'p br hr b strong i em code pre blockquote ul ol li h1 h2 h3 h4 table thead tbody tr th td'.split(' ');

export class Server {
  readonly client: LSPClient;
  private readonly handlers: Record<string, Handler>;
  private readonly heard = new Signal<{ readonly method: string; readonly params: unknown }>();

  constructor(files: Files, script: Promise<string>) {
    const initializationOptions: InitializationOptions = { clientFiles: true, clientCommands: true, storage: uriOf(STORAGE) };
    this.handlers = fileRequests(files);
    this.client = new LSPClient({
      rootUri: ROOT,
      initializationOptions,
      timeout: PATIENCE_MS,
      extensions: [{ clientCapabilities: CAPABILITIES }],
      sanitizeHTML: (html) => DOMPurify.sanitize(html, { ALLOWED_TAGS: MARKDOWN_TAGS, ALLOWED_ATTR: [], ALLOW_DATA_ATTR: false }),
      notificationHandlers: { 'window/showMessage': (_, params) => (this.heard.fire({ method: 'window/showMessage', params }), true) },
      unhandledNotification: (_, method, params) => this.heard.fire({ method, params }),
    });
    this.client.connect(this.transport(script.then(start)));
  }

  /** Aborting `signal` cancels it. */
  async request<Name extends keyof Asked>(name: Name, params: Asked[Name]['params'], signal?: AbortSignal): Promise<Asked[Name]['result']> {
    signal?.addEventListener('abort', () => this.client.cancelRequest(params));
    return this.client.request(name, params);
  }

  /** Returns what stops the listening. */
  on<Name extends keyof Heard>(name: Name, listener: (params: Heard[Name]) => unknown): () => void {
    return this.heard.on(({ method, params }) => method === name && listener(params as Heard[Name]));
  }

  /** Answers one of the server's own requests. */
  answer(name: string, handler: Handler): void {
    this.handlers[name] = handler;
  }

  fileChanged(name: string): void {
    this.client.notification<lsp.DidChangeWatchedFilesParams>('workspace/didChangeWatchedFiles', {
      changes: [{ uri: uriOf(name), type: 2 }],
    });
  }

  /** CodeMirror's client turns down every request from a server, so those are answered before it sees them. */
  private transport(port: Promise<MessagePort>): Transport {
    const post = (message: object): void => void port.then((open) => open.postMessage(message));
    const reply = async ({ id, method, params }: lsp.RequestMessage): Promise<void> => {
      try {
        post({ jsonrpc: '2.0', id, result: (await this.handlers[method]?.(params as never)) ?? null });
      } catch (error) {
        post({ jsonrpc: '2.0', id, error: { code: -32603, message: messageOf(error) } });
      }
    };
    return {
      send: (message) => post(JSON.parse(message)),
      subscribe: async (receive) => {
        (await port).onmessage = ({ data }) => ('id' in data && 'method' in data ? reply(data) : receive(JSON.stringify(data)));
      },
      unsubscribe: () => undefined,
    };
  }
}

/** A worker that is started from a blob is held to the page's content security policy, as one from an address is not. */
function start(script: string): MessagePort {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const newWorker = (): Worker => {
    const worker = new Worker(url);
    worker.onerror = () => warn('Fizzle has stopped checking. Your text is safe.', { label: 'Reload', act: () => location.reload() });
    return worker;
  };
  return launch(newWorker).port;
}
