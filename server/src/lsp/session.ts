import { isAbsolute, join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import {
  type ClientCapabilities,
  type Connection,
  type InitializeParams,
  LSPErrorCodes,
  ResponseError,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { configFiles, LibraryError, nodeHost, officialPath } from '../library';
import { Declined, type Host, Service } from '../service';
import { Converter } from './convert';
import { fileOf, fizzleFilesIn, uriOf } from './files';
import type { InitializationOptions, Notifications } from './protocol';
import { Watcher } from './watcher';

/** The set check starts once typing has paused this long, and gives way to requests this often. */
const IDLE_MS = 300;
const SLICE_MS = 8;
const OFFICIAL = [officialPath('magic'), officialPath('yugioh')];

/** One editor's open files, kept checked. */
export class Session {
  readonly documents = new TextDocuments(TextDocument);
  readonly service = new Service(this.host(), { eager: true });
  readonly convert = new Converter((file) => this.uris.get(file) ?? uriOf(file));
  capabilities: ClientCapabilities = {};
  options: InitializationOptions = {};
  folders: string[] = [];

  /** Each open file's URI, as its editor spells it. */
  private readonly uris = new Map<string, string>();
  private readonly watcher = new Watcher((file) => this.changed(file));
  private readonly stale = new Set<string>();
  /** Each file's running check. A newer one takes its place, which tells the older to stop. */
  private readonly checks = new Map<string, object>();
  private refresh?: NodeJS.Timeout;

  constructor(readonly connection: Connection) {
    this.documents.onDidChangeContent(({ document }) => this.edited(document));
    this.documents.onDidClose(({ document }) => this.closed(document.uri));
    this.documents.listen(connection);
  }

  initialize({ capabilities, initializationOptions, workspaceFolders, rootUri }: InitializeParams): void {
    this.capabilities = capabilities;
    this.options = (initializationOptions as InitializationOptions | null | undefined) ?? {};
    if (this.options.docs) this.convert.docs = this.options.docs;
    this.folders = (workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : [])).map(fileOf);
    for (const file of OFFICIAL) this.watcher.add(file);
  }

  /** Something on disk changed. Blocks that it does not touch keep their results, so every open file is simply checked again. */
  changed(file: string): void {
    this.service.changed(file);
    this.recheck([...this.uris.keys()]);
  }

  workspaceFiles(): Promise<string[]> {
    return fizzleFilesIn(this.folders.filter((folder) => isAbsolute(folder)));
  }

  notify<Name extends keyof Notifications>(name: Name, params: Notifications[Name]): void {
    void this.connection.sendNotification(name, params);
  }

  /** Runs a request that may load files which are not open, and turns a refusal into the protocol's kind. */
  async answer<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      throw error instanceof Declined || error instanceof LibraryError
        ? new ResponseError(LSPErrorCodes.RequestFailed, error.message)
        : error;
    } finally {
      this.release();
    }
  }

  /** A file that is not on disk yet counts as standing in the first folder of the workspace. */
  onDisk(file: string): string {
    const [folder] = this.folders;
    return isAbsolute(file) || folder === undefined ? file : join(folder, 'Untitled.fizzle');
  }

  /** Starts watching each file before reading it, so that no change can fall between the two. */
  private host(): Host {
    const disk = nodeHost();
    return {
      official: (game) => disk.official(game),
      resolve: (from, path) => disk.resolve(this.onDisk(from), path),
      load: (file) => {
        this.watcher.add(file);
        return disk.load(file);
      },
      settings: (file) => {
        for (const config of configFiles(this.onDisk(file))) this.watcher.add(config);
        return disk.settings(this.onDisk(file));
      },
    };
  }

  private release(): void {
    const configs = [...this.uris.keys()].flatMap((file) => configFiles(this.onDisk(file)));
    this.watcher.keepOnly([...this.service.release(), ...configs, ...OFFICIAL]);
  }

  private edited(document: TextDocument): void {
    const file = fileOf(document.uri);
    this.uris.set(file, document.uri);
    const format = document.languageId === 'markdown' || document.languageId === 'fizzle' ? document.languageId : undefined;
    this.recheck(this.service.setText(file, document.getText(), format));
  }

  private closed(uri: string): void {
    const file = fileOf(uri);
    this.uris.delete(file);
    this.checks.delete(file);
    this.stale.delete(file);
    this.recheck(this.service.close(file));
    this.release();
    void this.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  /** There is no debounce: edits that arrive together are checked together, on the next turn of the event loop. */
  private recheck(files: readonly string[]): void {
    for (const file of files) {
      if (this.stale.has(file)) continue;
      this.stale.add(file);
      const ticket = {};
      this.checks.set(file, ticket);
      this.check(file, () => this.checks.get(file) === ticket).catch((error: unknown) => {
        this.connection.console.error(`Checking ${file} failed: ${error instanceof Error ? error.stack : String(error)}`);
      });
    }
  }

  private async check(file: string, current: () => boolean): Promise<void> {
    await nextTurn();
    if (!current()) return;
    this.stale.delete(file);
    await this.publish(file, current);
    await pause(IDLE_MS, undefined, { ref: false });
    if (!current()) return;
    this.release();
    const steps = await this.service.idleWork(file);
    for (let until = 0; current();) {
      const step = steps.next();
      if (step.done) return step.value ? this.publish(file, current) : undefined;
      if (performance.now() < until) continue;
      await nextTurn();
      until = performance.now() + SLICE_MS;
    }
  }

  private async publish(file: string, current: () => boolean): Promise<void> {
    const diagnostics = await this.service.diagnostics(file);
    const uri = this.uris.get(file);
    if (!current() || uri === undefined) return;
    const { version } = this.documents.get(uri) ?? {};
    await this.connection.sendDiagnostics({
      uri,
      version,
      diagnostics: diagnostics.map((diagnostic) => this.convert.diagnostic(diagnostic)),
    });
    this.notify('fizzle/checked', { uri });
    this.refreshSoon();
  }

  /** Lenses, hints and colours depend on other files too, and an editor asks again unprompted only for the one being edited. */
  private refreshSoon(): void {
    const { workspace } = this.capabilities;
    this.refresh ??= setTimeout(() => {
      if (workspace?.codeLens?.refreshSupport) this.connection.sendRequest('workspace/codeLens/refresh').catch(() => undefined);
      if (workspace?.inlayHint?.refreshSupport) this.connection.sendRequest('workspace/inlayHint/refresh').catch(() => undefined);
      if (workspace?.semanticTokens?.refreshSupport) this.connection.sendRequest('workspace/semanticTokens/refresh').catch(() => undefined);
    }, IDLE_MS).unref();
    this.refresh.refresh();
  }
}
