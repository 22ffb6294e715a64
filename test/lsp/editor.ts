// A small editor that talks to the bundled server, for the protocol tests and the benchmark.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

const CAPABILITIES: lsp.ClientCapabilities = {
  workspace: { applyEdit: true, workspaceFolders: true },
  textDocument: { completion: { completionItem: { snippetSupport: true } }, codeAction: { resolveSupport: { properties: ['edit'] } } },
};
const PATIENCE_MS = 60_000;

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

export class Editor {
  /** The workspace. The cache of official cards is its `.cache`. */
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'fizzle-')));
  readonly files = new Map<string, File>();
  readonly messages: string[] = [];
  readonly server: ChildProcess;
  readonly connection: lsp.MessageConnection;
  private count = 0;

  constructor({ env = {}, nodeArguments = [] }: { env?: Record<string, string>; nodeArguments?: string[] } = {}) {
    const options = { env: { ...process.env, FIZZLE_CACHE_DIR: join(this.folder, '.cache'), ...env } };
    this.server = spawn(process.execPath, [...nodeArguments, resolve('dist/server.js'), '--stdio'], {
      ...options,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.connection = lsp.createMessageConnection(
      new lsp.StreamMessageReader(this.server.stdout!),
      new lsp.StreamMessageWriter(this.server.stdin!),
    );
    this.connection.onNotification('textDocument/publishDiagnostics', ({ uri, version, diagnostics }: lsp.PublishDiagnosticsParams) => {
      const file = this.files.get(uri);
      if (!file || version !== file.document.version) return;
      file.published = diagnostics;
      file.onPublished?.();
    });
    this.connection.onNotification('window/showMessage', ({ message }: lsp.ShowMessageParams) => void this.messages.push(message));
    this.connection.onRequest('workspace/applyEdit', ({ edit }: lsp.ApplyWorkspaceEditParams) => {
      this.apply(edit);
      return { applied: true };
    });
    this.server.on('exit', () => this.connection.dispose());
    this.connection.listen();
  }

  async start(initializationOptions: object = { clientCommands: true }) {
    const workspaceFolders = [{ uri: this.uri(''), name: 'workspace' }];
    await this.connection.sendRequest('initialize', {
      processId: process.pid,
      capabilities: CAPABILITIES,
      workspaceFolders,
      initializationOptions,
    });
    await this.connection.sendNotification('initialized', {});
    return this;
  }

  uri(name: string) {
    return pathToFileURL(join(this.folder, name)).href;
  }

  write(name: string, content: string) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), content);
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
    const exited = new Promise((done) => this.server.once('exit', done));
    await this.connection.sendRequest('shutdown');
    await this.connection.sendNotification('exit');
    await exited;
    rmSync(this.folder, { recursive: true, force: true });
  }
}
