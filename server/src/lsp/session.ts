import {
  type ClientCapabilities,
  type Connection,
  type Diagnostic,
  DidChangeWatchedFilesNotification,
  type InitializeParams,
  LSPErrorCodes,
  MessageType,
  type PublishDiagnosticsParams,
  ResponseError,
  ShowMessageNotification,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { Overrun } from '../core/budget';
import { configFiles, hostOver, LibraryError, officialPath } from '../library/portable';
import { Declined, type Host, Service, type Workspace } from '../service';
import { type AskClient, clientFiles } from './client-files';
import { Converter } from './convert';
import { WorkspaceFiles } from './files';
import { patchBetween } from './patches';
import type { Platform } from './platform';
import { CHECK, Player } from './player';
import { Plays, type Request } from './plays';
import type { InitializationOptions, Notifications } from './protocol';
import { Watcher } from './watcher';

/** The set check starts once typing has paused this long. */
const IDLE_MS = 300;
/** One step of it may play several scenarios. It is long play only past this much work. */
const SET_STEP_WORK = 20_000;

/** One editor's open files, kept checked. */
export class Session {
  readonly documents = new TextDocuments(TextDocument);
  readonly capabilities: ClientCapabilities;
  readonly options: InitializationOptions;
  readonly files: WorkspaceFiles;
  readonly service: Service;
  readonly convert: Converter;
  readonly plays: Plays;
  readonly fileOf = (uri: string): string => this.files.fileOf(uri);
  readonly workspace: Workspace = { files: () => this.files.sourcesIn(this.folders), realPath: (file) => this.files.realPath(file) };

  private folders: string[];
  /** Each open file's URI, as its editor spells it. */
  private readonly uris = new Map<string, string>();
  /** The files whose scenarios were asked for, by URI, with the files that the answer rests on. */
  private readonly followed = new Map<string, readonly string[]>();
  private readonly official: readonly string[];
  private readonly watcher: Watcher;
  private readonly stale = new Set<string>();
  /** Each file's running check. A newer one takes its place, which tells the older to stop. */
  private readonly checks = new Map<string, object>();
  /** What the editor has of each file's diagnostics, by URI, where it takes patches. */
  private readonly sent = new Map<string, readonly Diagnostic[]>();
  private refresh?: ReturnType<typeof setTimeout>;

  constructor(
    readonly connection: Connection,
    readonly platform: Platform,
    greeting: InitializeParams,
  ) {
    const { capabilities, initializationOptions, workspaceFolders, rootUri } = greeting;
    const { startPlayer } = platform;
    this.capabilities = capabilities;
    this.options = (initializationOptions as InitializationOptions | null | undefined) ?? {};
    const { docs = platform.disk?.docs, entryLink = docs && `${docs}/{page}.md#{code}`, storage } = this.options;
    const ask: AskClient = (name, params) =>
      this.options.clientFiles
        ? connection.sendRequest(name, params)
        : Promise.reject(new Error('it is not on this computer, and the editor does not pass such files on.'));
    this.files = new WorkspaceFiles(platform.disk, clientFiles(ask, platform.nextTurn, storage));
    this.service = new Service(this.host(), { eager: startPlayer !== undefined });
    this.convert = new Converter((file) => this.uris.get(file) ?? this.files.uriOf(file), entryLink);
    this.folders = (workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : [])).map(this.fileOf);
    this.official = (['magic', 'yugioh'] as const).flatMap((game) => officialPath(this.files, game) ?? []);
    this.watcher = new Watcher(platform.disk, (file) => this.changed(file));
    for (const file of this.official) this.watcher.add(file);
    // The player registers nothing with the editor, and hears of changes from this server.
    const forPlayer = (): InitializeParams => ({
      ...greeting,
      processId: null,
      initializationOptions: { ...this.options, patches: false },
      capabilities: { ...capabilities, textDocument: { ...capabilities.textDocument, formatting: undefined }, workspace: this.refreshes },
      workspaceFolders: this.folders.map((folder) => ({ name: folder, uri: this.files.uriOf(folder) })),
    });
    const player = startPlayer && new Player(startPlayer, connection, this.documents, forPlayer, (found) => this.send(found));
    this.plays = new Plays(this.service, platform, player);
    if (!startPlayer) connection.onNotification(CHECK, ({ uri }: { uri: string }) => this.startCheck(this.fileOf(uri)));
    this.documents.onDidChangeContent(({ document }) => this.edited(document));
    this.documents.onDidClose(({ document }) => this.closed(document.uri));
    this.documents.listen(connection);
  }

  private get refreshes(): ClientCapabilities['workspace'] {
    const { codeLens, inlayHint } = this.capabilities.workspace ?? {};
    return { codeLens, inlayHint };
  }

  watchWorkspace(): void {
    const { connection, fileOf } = this;
    const { workspace } = this.capabilities;
    connection.onDidChangeWatchedFiles(({ changes }) => changes.forEach(({ uri }) => this.watcher.reported(fileOf(uri))));
    if (workspace?.didChangeWatchedFiles?.dynamicRegistration && this.folders.some((folder) => !this.platform.disk?.holds(folder)))
      connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] }).catch(() => undefined);
    if (!workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = removed.map(({ uri }) => fileOf(uri));
      this.folders = [...this.folders.filter((folder) => !gone.includes(folder)), ...added.map(({ uri }) => fileOf(uri))];
      for (const { uri } of [...added, ...removed]) this.changed(fileOf(uri));
    });
  }

  /** Has `fizzle/outdated` sent when a file is closed and something that it rests on changes. */
  async follow(uri: string): Promise<void> {
    const file = this.fileOf(uri);
    const own = [file, ...configFiles(this.files, this.placed(file)), ...this.official];
    this.followed.set(uri, own);
    const needs = await this.service.needsOf(file);
    if (this.followed.get(uri) === own) this.followed.set(uri, [...own, ...needs]);
  }

  /** Something on disk changed. Blocks that it does not touch keep their results, so every open file is simply checked again. */
  changed(file: string): void {
    this.service.changed(file);
    this.plays.player?.changed(this.files.uriOf(file));
    this.outdate(file);
    this.recheck([...this.uris.keys()]);
  }

  /** Shows the user a message. */
  tell(message: string): void {
    void this.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message });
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

  /** Answers a request that plays a file's scenarios or searches: here if that is quick, and otherwise through the player. */
  played<Result>(request: Request, work: () => Promise<Result>): Promise<Result> {
    return this.plays.answer(this.fileOf(request.uri), request, work);
  }

  /** A file that is not saved yet counts as standing in the first folder of the workspace. */
  placed(file: string): string {
    const [folder] = this.folders;
    return folder === undefined || this.files.folderOf(file) !== undefined ? file : this.files.join(folder, 'Untitled.fizzle');
  }

  /** Starts watching each file before reading it, so that no change can fall between the two. */
  private host(): Host {
    const disk = hostOver(this.files);
    return {
      official: (game) => disk.official(game),
      resolve: (from, path) => disk.resolve(this.placed(from), path),
      load: (file) => {
        this.watcher.add(file);
        return disk.load(file);
      },
      settings: (file) => {
        for (const config of configFiles(this.files, this.placed(file))) this.watcher.add(config);
        return disk.settings(this.placed(file));
      },
    };
  }

  private release(): void {
    const configs = [...this.uris.keys()].flatMap((file) => configFiles(this.files, this.placed(file)));
    this.watcher.keepOnly([...this.service.release(), ...configs, ...this.official, ...[...this.followed.values()].flat()]);
  }

  private outdate(changed: string): void {
    for (const [uri, needs] of this.followed) {
      if (!needs.includes(changed) || this.uris.has(this.fileOf(uri))) continue;
      this.followed.delete(uri);
      this.notify('fizzle/outdated', { uri });
    }
  }

  private edited(document: TextDocument): void {
    const file = this.fileOf(document.uri);
    this.uris.set(file, document.uri);
    const format = document.languageId === 'markdown' || document.languageId === 'fizzle' ? document.languageId : undefined;
    this.recheck(this.service.setText(file, document.getText(), format));
    this.outdate(file);
  }

  private closed(uri: string): void {
    const file = this.fileOf(uri);
    this.uris.delete(file);
    this.checks.delete(file);
    this.stale.delete(file);
    this.plays.player?.closed(uri);
    this.recheck(this.service.close(file));
    this.outdate(file);
    this.release();
    this.send({ uri, diagnostics: [] });
    this.sent.delete(uri);
  }

  /** The player checks only what it is told to. */
  private recheck(files: readonly string[]): void {
    if (this.plays.player) for (const file of files) this.startCheck(file);
  }

  /** There is no debounce: edits that arrive together are checked together, on the next turn of the event loop. */
  private startCheck(file: string): void {
    if (this.stale.has(file)) return;
    this.stale.add(file);
    const ticket = {};
    this.checks.set(file, ticket);
    const current = (): boolean => this.checks.get(file) === ticket;
    this.check(file, current).catch((error: unknown) => {
      const uri = this.uris.get(file);
      if (!(error instanceof Overrun))
        this.connection.console.error(`Checking ${file} failed: ${error instanceof Error ? error.stack : String(error)}`);
      else if (current() && uri !== undefined) this.plays.player?.check(uri);
    });
  }

  private async check(file: string, current: () => boolean): Promise<void> {
    await this.platform.nextTurn();
    if (!current()) return;
    this.stale.delete(file);
    await this.plays.caughtUp(file);
    if (!current()) return;
    await this.publish(file, current);
    await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    if (!current()) return;
    this.release();
    const done = await this.plays.pace.through(await this.service.idleWork(file), current, SET_STEP_WORK);
    if (done?.result) await this.publish(file, current);
  }

  private async publish(file: string, current: () => boolean): Promise<void> {
    const diagnostics = await this.service.diagnostics(file);
    const uri = this.uris.get(file);
    if (!current() || uri === undefined) return;
    this.plays.player?.handBack(uri);
    const { version } = this.documents.get(uri) ?? {};
    this.send({ uri, version, diagnostics: diagnostics.map((diagnostic) => this.convert.diagnostic(diagnostic)) });
    this.notify('fizzle/checked', { uri });
    this.refreshSoon();
  }

  private send({ uri, version, diagnostics }: PublishDiagnosticsParams): void {
    if (!this.options.patches) return void this.connection.sendDiagnostics({ uri, version, diagnostics });
    this.notify('fizzle/diagnostics', { uri, version, patch: patchBetween(this.sent.get(uri) ?? [], diagnostics) });
    this.sent.set(uri, diagnostics);
  }

  /** Lenses, hints and colours depend on other files too, and an editor asks again unprompted only for the one being edited. */
  private refreshSoon(): void {
    const { workspace } = this.capabilities;
    clearTimeout(this.refresh);
    this.refresh = setTimeout(() => {
      if (workspace?.codeLens?.refreshSupport) this.connection.sendRequest('workspace/codeLens/refresh').catch(() => undefined);
      if (workspace?.inlayHint?.refreshSupport) this.connection.sendRequest('workspace/inlayHint/refresh').catch(() => undefined);
      if (workspace?.semanticTokens?.refreshSupport) this.connection.sendRequest('workspace/semanticTokens/refresh').catch(() => undefined);
    }, IDLE_MS);
  }
}
