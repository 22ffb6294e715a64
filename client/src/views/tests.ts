import * as vscode from 'vscode';
import { CARD_SCHEME, type ScenarioInfo, verdictWords } from '../../../server/src/lsp/protocol';
import { type Cursor, rangeOf } from '../cursor';
import { messageOf, withoutIcons } from '../notify';
import type { Server } from '../server';
import { byKey, titleOf } from './scenario-keys';

const FILES = '**/*.fizzle';
/** A scenario that is being typed fails at most keystrokes, so new results wait for a pause. */
const PAUSE_MS = 1000;

const itemsIn = (collection: vscode.TestItemCollection): vscode.TestItem[] => [...collection].map(([, item]) => item);

const resultKey = (scenario: ScenarioInfo): string =>
  JSON.stringify([verdictWords(scenario), scenario.reasons.map(({ message }) => message)]);

/** The files that have a tab. VS Code keeps a document for a while after its tab has closed, even when the file is gone. */
function openFiles(): string[] {
  const inputs = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ input }) => input));
  return inputs.flatMap((input) =>
    input instanceof vscode.TabInputText && input.uri.scheme !== CARD_SCHEME ? [input.uri.toString()] : [],
  );
}

/** Scenarios in VS Code's Test Explorer: every `.fizzle` file of the workspace, and any other open file that has some. */
export class Tests {
  readonly controller = vscode.tests.createTestController('fizzle', 'Fizzle');
  /** The result that each item shows, once it has been run. */
  private readonly shown = new WeakMap<vscode.TestItem, string>();
  private readonly pauses = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
    cursor: Cursor,
  ) {
    const { controller } = this;
    controller.resolveHandler = (file) => (file?.uri ? this.update(file.uri) : this.discover());
    controller.refreshHandler = () => this.discover();
    controller.createRunProfile('Play', vscode.TestRunProfileKind.Run, (request, token) => this.run(request, token), true);
    const watcher = vscode.workspace.createFileSystemWatcher(FILES);
    context.subscriptions.push(
      controller,
      watcher,
      watcher.onDidCreate((uri) => this.fileItem(uri)),
      watcher.onDidChange((uri) => this.update(uri)),
      watcher.onDidDelete((uri) => controller.items.delete(uri.toString())),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.discover()),
      server.onOutdated((uri) => controller.items.get(uri.toString()) && this.update(uri)),
      { dispose: () => this.pauses.forEach(clearTimeout) },
      vscode.window.tabGroups.onDidChangeTabs(() => {
        this.keep((uri) => uri.path.endsWith('.fizzle') && vscode.workspace.getWorkspaceFolder(uri) !== undefined);
      }),
      cursor.onDidChange((checked) => {
        for (const uri of new Set(openFiles())) if (checked.has(uri)) void this.update(vscode.Uri.parse(uri));
      }),
    );
  }

  private async discover(): Promise<void> {
    const files = await vscode.workspace.findFiles(FILES, '**/node_modules/**');
    const found = new Set(files.map(String));
    this.keep((uri) => found.has(uri.toString()));
    for (const uri of files) this.fileItem(uri);
  }

  /** Drops each file that is neither open nor wanted. */
  private keep(wanted: (uri: vscode.Uri) => boolean): void {
    const open = openFiles();
    for (const { id, uri } of itemsIn(this.controller.items))
      if (uri && !wanted(uri) && !open.includes(id)) this.controller.items.delete(id);
  }

  private fileItem(uri: vscode.Uri): vscode.TestItem {
    const known = this.controller.items.get(uri.toString());
    if (known) return known;
    const item = this.controller.createTestItem(uri.toString(), withoutIcons(vscode.workspace.asRelativePath(uri)), uri);
    item.canResolveChildren = true;
    this.controller.items.add(item);
    return item;
  }

  private async update(uri: vscode.Uri): Promise<void> {
    const scenarios = byKey((await this.server.peek('fizzle/scenarios', { uri: uri.toString() })) ?? []);
    this.list(uri, scenarios);
    this.correct(uri, scenarios);
  }

  /** Replaces each result on show that no longer holds, whichever file was changed. */
  private correct(uri: vscode.Uri, scenarios: ReadonlyMap<string, ScenarioInfo>): void {
    const id = uri.toString();
    const outdated = (): [vscode.TestItem, ScenarioInfo][] =>
      [...scenarios].flatMap(([key, scenario]) => {
        const item = this.controller.items.get(id)?.children.get(key);
        return item && this.shown.has(item) && this.shown.get(item) !== resultKey(scenario) ? [[item, scenario]] : [];
      });
    const replace = (): void => {
      this.pauses.delete(id);
      const results = outdated();
      if (results.length === 0) return;
      // As a continuous run that leaves the focus alone, it opens no panel.
      const request = new vscode.TestRunRequest(
        results.map(([item]) => item),
        undefined,
        undefined,
        true,
        true,
      );
      const run = this.controller.createTestRun(request);
      for (const [item, scenario] of results) this.report(run, item, uri, scenario);
      run.end();
    };
    clearTimeout(this.pauses.get(id));
    this.pauses.set(id, setTimeout(replace, PAUSE_MS));
  }

  /** Keeps the items that are still there, and with them their last results. A file without scenarios is not listed. */
  private list(uri: vscode.Uri, scenarios: ReadonlyMap<string, ScenarioInfo>): void {
    if (scenarios.size === 0) return this.controller.items.delete(uri.toString());
    const { children } = this.fileItem(uri);
    children.replace(
      [...scenarios].map(([key, scenario]) => {
        const item = children.get(key) ?? this.controller.createTestItem(key, withoutIcons(titleOf(scenario)), uri);
        item.description = scenario.assumed.length > 0 ? withoutIcons(verdictWords(scenario)) : undefined;
        item.range = rangeOf(scenario.range);
        return item;
      }),
    );
  }

  private async run(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    const run = this.controller.createTestRun(request);
    if (!request.include) await this.discover();
    const asked = new Set(request.include ?? itemsIn(this.controller.items));
    const excluded = new Set(request.exclude);
    for (const file of new Set([...asked].map((item) => item.parent ?? item))) {
      if (token.isCancellationRequested) break;
      if (!file.uri || excluded.has(file)) continue;
      try {
        const scenarios = byKey(await this.server.request('fizzle/scenarios', { uri: file.id }, token));
        this.list(file.uri, scenarios);
        this.correct(file.uri, scenarios);
        for (const [key, scenario] of scenarios) {
          const item = file.children.get(key);
          if (item && !excluded.has(item) && (asked.has(file) || asked.has(item))) this.report(run, item, file.uri, scenario);
        }
      } catch (error) {
        if (!token.isCancellationRequested) run.errored(file, new vscode.TestMessage(messageOf(error)));
      }
    }
    run.end();
  }

  /** An unknown verdict is shown as skipped, with its reason: it neither passed nor failed. */
  private report(run: vscode.TestRun, item: vscode.TestItem, uri: vscode.Uri, scenario: ScenarioInfo): void {
    this.shown.set(item, resultKey(scenario));
    const messages = scenario.reasons.map(({ range, message }) =>
      Object.assign(new vscode.TestMessage(message), { location: new vscode.Location(uri, rangeOf(range)) }),
    );
    const lines = [`${titleOf(scenario)}: ${verdictWords(scenario)}`, ...scenario.reasons.map(({ message }) => `  ${message}`)];
    // The output is a terminal, which would obey control characters.
    run.appendOutput(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\r\n`).join(''), undefined, item);
    if (scenario.verdict === 'passed') run.passed(item);
    else if (scenario.verdict === 'failed') run.failed(item, messages);
    else run.skipped(item);
  }
}
