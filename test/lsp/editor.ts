// A small editor that talks to the bundled server, for the protocol tests and the benchmark.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { launch, type Notifications, patched } from '../../server/src/lsp/protocol';
import { newBrowserWorker } from './browser-worker';

const CAPABILITIES: lsp.ClientCapabilities = {
  workspace: { applyEdit: true, workspaceFolders: true },
  textDocument: {
    completion: { completionItem: { snippetSupport: true } },
    codeAction: { resolveSupport: { properties: ['edit'] } },
    rename: { prepareSupport: true },
  },
};
const VIRTUAL = 'memo://box';
const PATIENCE_MS = Number(process.env.FIZZLE_TEST_PATIENCE_MS ?? 60_000);

export class File {
  document: TextDocument;
  /** The latest diagnostics for the latest text, once they have come. */
  published?: lsp.Diagnostic[];
  onPublished?: () => void;

  constructor(
    private readonly editor: Editor,
    readonly uri: string,
    text: string,
    languageId: string,
  ) {
    this.document = TextDocument.create(uri, languageId, 1, text);
    void editor.connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
  }

  get text() {
    return this.document.getText();
  }

  /** The place of the `|` in some text of the file, or of its start. */
  at(marked: string) {
    const offset = this.text.indexOf(marked.replace('|', ''));
    if (offset < 0) throw new Error(`The file does not hold ${JSON.stringify(marked)}`);
    return this.document.positionAt(offset + Math.max(0, marked.indexOf('|')));
  }

  under(range: lsp.Range) {
    return this.document.getText(range);
  }

  change(range: lsp.Range, text: string) {
    const version = this.document.version + 1;
    this.document = TextDocument.update(this.document, [{ range, text }], version);
    this.published = undefined;
    void this.editor.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: this.uri, version },
      contentChanges: [{ range, text }],
    });
  }

  replace(old: string, text: string) {
    this.change({ start: this.at(old), end: this.at(`${old}|`) }, text);
  }

  apply(edits: lsp.TextEdit[]) {
    this.change(
      { start: { line: 0, character: 0 }, end: this.document.positionAt(Infinity) },
      TextDocument.applyEdits(this.document, edits),
    );
  }

  /** Waits for diagnostics that satisfy a condition. */
  diagnostics(ready: (diagnostics: lsp.Diagnostic[]) => boolean = () => true) {
    return new Promise<lsp.Diagnostic[]>((done, fail) => {
      const timer = setTimeout(() => fail(new Error(`The diagnostics stayed as ${JSON.stringify(this.published)}`)), PATIENCE_MS);
      this.onPublished = () => {
        if (!this.published || !ready(this.published)) return;
        clearTimeout(timer);
        done(this.published);
      };
      this.onPublished();
    });
  }

  async diagnostic(code: string) {
    return (await this.diagnostics((all) => all.some((each) => each.code === code))).find((each) => each.code === code)!;
  }

  ask<Result>(method: string, params: object = {}) {
    return this.editor.connection.sendRequest<Result>(`textDocument/${method}`, { textDocument: { uri: this.uri }, ...params });
  }

  async hover(marked: string) {
    return ((await this.ask<lsp.Hover | null>('hover', { position: this.at(marked) }))?.contents as lsp.MarkupContent | undefined)?.value;
  }

  async complete(marked: string) {
    return (await this.ask<lsp.CompletionList>('completion', { position: this.at(marked) })).items;
  }

  actions(range: lsp.Range, only?: string[]) {
    return this.ask<lsp.CodeAction[]>('codeAction', { range, context: { diagnostics: [], only } });
  }

  close() {
    this.editor.files.delete(this.uri);
    return this.editor.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.uri } });
  }
}

interface EditorOptions {
  env?: Record<string, string>;
  nodeArguments?: string[];
  /** The server runs in a browser's worker. */
  browser?: boolean;
  /** The workspace has a scheme of its own, and its files come through the editor. */
  virtual?: boolean;
}

export class Editor {
  /** The workspace. The cache of official cards is its `.cache`. */
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'fizzle-')));
  readonly files = new Map<string, File>();
  readonly messages: string[] = [];
  /** Absent in a browser. */
  readonly server?: ChildProcess;
  readonly connection: lsp.MessageConnection;
  initialized?: lsp.InitializeResult;
  private readonly virtual: boolean;
  private readonly exited: () => unknown;
  private count = 0;

  constructor({ env = {}, nodeArguments = [], browser = false, virtual = browser }: EditorOptions = {}) {
    this.virtual = virtual;
    if (browser) {
      const { port, stop } = launch(newBrowserWorker);
      this.connection = lsp.createMessageConnection(new lsp.PortMessageReader(port), new lsp.PortMessageWriter(port));
      this.exited = stop;
    } else {
      const server = spawn(process.execPath, [...nodeArguments, resolve('dist/server.js'), '--stdio'], {
        env: { ...process.env, FIZZLE_CACHE_DIR: join(this.folder, '.cache'), ...env },
        stdio: ['pipe', 'pipe', 'inherit'],
      });
      this.server = server;
      this.connection = lsp.createMessageConnection(new lsp.StreamMessageReader(server.stdout), new lsp.StreamMessageWriter(server.stdin));
      const exit = new Promise((done) => server.once('exit', done)).then(() => this.connection.dispose());
      this.exited = () => exit;
    }
    if (virtual) this.serveFiles();
    const show = ({ uri, version, diagnostics }: lsp.PublishDiagnosticsParams) => {
      const file = this.files.get(uri);
      if (!file || version !== file.document.version) return;
      file.published = diagnostics;
      file.onPublished?.();
    };
    const lists = new Map<string, lsp.Diagnostic[]>();
    this.connection.onNotification('textDocument/publishDiagnostics', show);
    this.connection.onNotification('fizzle/diagnostics', ({ uri, version, patch }: Notifications['fizzle/diagnostics']) => {
      const diagnostics = patched(lists.get(uri) ?? [], patch, (each) => each);
      lists.set(uri, diagnostics);
      show({ uri, version, diagnostics });
    });
    this.connection.onNotification('window/showMessage', ({ message }: lsp.ShowMessageParams) => void this.messages.push(message));
    this.connection.onRequest('workspace/applyEdit', ({ edit }: lsp.ApplyWorkspaceEditParams) => {
      this.apply(edit);
      return { applied: true };
    });
    this.connection.listen();
  }

  async start(initializationOptions: object = { clientCommands: true, patches: true }, capabilities = CAPABILITIES) {
    const workspaceFolders = [{ uri: this.uri(''), name: 'workspace' }];
    this.initialized = await this.connection.sendRequest('initialize', {
      processId: process.pid,
      capabilities,
      workspaceFolders,
      initializationOptions: { ...initializationOptions, ...(this.virtual && { clientFiles: true, storage: this.uri('.cache') }) },
    });
    await this.connection.sendNotification('initialized', {});
    return this;
  }

  uri(name: string) {
    const { href } = pathToFileURL(join(this.folder, name));
    return this.virtual ? href.replace('file://', VIRTUAL) : href;
  }

  write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), content);
    if (this.virtual)
      void this.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: this.uri(name), type: 2 }] });
  }

  /** `name` is a path in the workspace, or a URI. */
  open(text: string, name = `file-${++this.count}.fizzle`) {
    const file = new File(this, name.includes(':') ? name : this.uri(name), text, name.endsWith('.md') ? 'markdown' : 'fizzle');
    this.files.set(file.uri, file);
    return file;
  }

  apply(edit: lsp.WorkspaceEdit | undefined) {
    for (const [uri, edits] of Object.entries(edit?.changes ?? {})) this.files.get(uri)?.apply(edits);
  }

  ask<Result>(method: string, params: object) {
    return this.connection.sendRequest<Result>(method, params);
  }

  async stop() {
    await this.connection.sendRequest('shutdown');
    await this.exit();
  }

  async exit() {
    await this.connection.sendNotification('exit');
    await this.exited();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private serveFiles() {
    const pathOf = (uri: string) => fileURLToPath(uri.replace(VIRTUAL, 'file://'));
    const entryAt = (path: string) => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats ? { kind: stats.isFile() ? 'file' : 'folder', size: stats.size } : null;
    };
    this.connection.onRequest('fizzle/stat', ({ uri }) => entryAt(pathOf(uri)));
    this.connection.onRequest('fizzle/readFolder', ({ uri }) =>
      readdirSync(pathOf(uri)).map((name) => ({ name, kind: entryAt(join(pathOf(uri), name))?.kind ?? 'other' })),
    );
    this.connection.onRequest('fizzle/readFile', ({ uri }) => readFileSync(pathOf(uri), 'base64'));
  }
}
