import * as vscode from 'vscode';
import { CARD_SCHEME, type ScenarioInfo } from '../../../server/src/lsp/protocol';
import { type Cursor, rangeOf } from '../cursor';
import { messageOf } from '../notify';
import type { Server } from '../server';
import { byKey, titleOf } from './scenario-keys';

const FILES = '**/*.fizzle';

const itemsIn = (collection: vscode.TestItemCollection): vscode.TestItem[] => [...collection].map(([, item]) => item);
/** The Test Explorer would draw `$(name)` as an icon. */
const labelOf = (text: string): string => text.replaceAll('$(', '$\u200b(');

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
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        const file = controller.items.get(document.uri.toString());
        if (file && contentChanges.length > 0) controller.invalidateTestResults(file);
      }),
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
    const item = this.controller.createTestItem(uri.toString(), labelOf(vscode.workspace.asRelativePath(uri)), uri);
    item.canResolveChildren = true;
    this.controller.items.add(item);
    return item;
  }

  private async update(uri: vscode.Uri): Promise<void> {
    this.list(uri, byKey((await this.server.peek('fizzle/scenarios', { uri: uri.toString() })) ?? []));
  }

  /** Keeps the items that are still there, and with them their last results. A file without scenarios is not listed. */
  private list(uri: vscode.Uri, scenarios: ReadonlyMap<string, ScenarioInfo>): void {
    if (scenarios.size === 0) return this.controller.items.delete(uri.toString());
    const { children } = this.fileItem(uri);
    children.replace(
      [...scenarios].map(([key, scenario]) => {
        const item = children.get(key) ?? this.controller.createTestItem(key, labelOf(titleOf(scenario)), uri);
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
        for (const [key, scenario] of scenarios) {
          const item = file.children.get(key);
          if (item && !excluded.has(item) && (asked.has(file) || asked.has(item))) report(run, item, file.uri, scenario);
        }
      } catch (error) {
        if (!token.isCancellationRequested) run.errored(file, new vscode.TestMessage(messageOf(error)));
      }
    }
    run.end();
  }
}

/** An unknown verdict is shown as skipped, with its reason: it neither passed nor failed. */
function report(run: vscode.TestRun, item: vscode.TestItem, uri: vscode.Uri, scenario: ScenarioInfo): void {
  const messages = scenario.reasons.map(({ range, message }) =>
    Object.assign(new vscode.TestMessage(message), { location: new vscode.Location(uri, rangeOf(range)) }),
  );
  const lines = [`${titleOf(scenario)}: ${scenario.verdict}`, ...scenario.reasons.map(({ message }) => `  ${message}`)];
  // The output is a terminal, which would obey control characters.
  run.appendOutput(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\r\n`).join(''), undefined, item);
  if (scenario.verdict === 'passed') run.passed(item);
  else if (scenario.verdict === 'failed') run.failed(item, messages);
  else run.skipped(item);
}
