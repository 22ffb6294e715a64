import * as vscode from 'vscode';
import { type FileLine, type ScenarioInfo, type ScenarioTree, type StackNode, verdictWords } from '../../../server/src/lsp/protocol';
import { type Cursor, goTo, holdsLine } from '../cursor';
import type { Server } from '../server';
import { VERDICT_ICONS, iconOf } from './icons';
import { byKey, titleOf } from './scenario-keys';

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

/** A row is a `FileLine`, so the commands that take one work from its menu too. */
export class StackRow extends vscode.TreeItem implements FileLine {
  /** A scenario's are asked for when it is first opened. */
  children?: Promise<StackRow[]>;
  words?: StackNode['words'];

  constructor(
    label: string,
    readonly kind: StackNode['kind'] | 'scenario' | 'try',
    readonly uri: string,
    readonly line: number,
    readonly parent?: StackRow,
  ) {
    super(label);
    this.contextValue = kind;
    this.command = { command: 'fizzle.goToLine', title: 'Go to Line', arguments: [{ uri, line }] };
  }
}

function scenarioRow(uri: string, key: string, scenario: ScenarioInfo, open: boolean): StackRow {
  const row = new StackRow(titleOf(scenario), 'scenario', uri, scenario.range.start.line);
  // VS Code remembers by id whether a row is open, so the id has to change for the cursor to open and close it.
  row.id = `${uri} ${key} ${open}`;
  row.collapsibleState = open ? Expanded : Collapsed;
  row.description = verdictWords(scenario);
  row.tooltip = [`${titleOf(scenario)}: ${verdictWords(scenario)}`, ...scenario.reasons.map(({ message }) => message)].join('\n\n');
  row.iconPath = VERDICT_ICONS[scenario.verdict];
  return row;
}

function nodeRows(nodes: readonly StackNode[], parent: StackRow): StackRow[] {
  return nodes.map((node, index) => {
    const row = new StackRow(node.label, node.kind, parent.uri, node.line, parent);
    const headline = node.description ? `${node.label}: ${node.description}` : node.label;
    row.collapsibleState = node.children.length === 0 ? None : node.open ? Expanded : Collapsed;
    row.id = `${parent.id}/${index}${node.kind}${row.collapsibleState}`;
    row.description = node.description;
    row.tooltip = node.detail ? `${headline}\n\n${node.detail}` : headline;
    row.iconPath = iconOf(node);
    if (node.kind === 'steps') row.command = undefined;
    if (node.words) row.contextValue += ' words';
    row.words = node.words;
    row.children = Promise.resolve(nodeRows(node.children, row));
    return row;
  });
}

/** A line of play that is in no file: one cell of the interruption grid. */
export interface Try {
  readonly uri: string;
  readonly tree: ScenarioTree;
}

function tryRow({ uri, tree }: Try, serial: number): StackRow {
  const row = new StackRow(titleOf(tree), 'try', uri, tree.range.start.line);
  row.id = `try ${serial}`;
  row.collapsibleState = Expanded;
  row.tooltip = `${titleOf(tree)}\n\nThis is not in the file. To add it, press “Keep as a scenario” under the grid.`;
  row.iconPath = new vscode.ThemeIcon('beaker');
  row.children = Promise.resolve(nodeRows(tree.children, row));
  return row;
}

/** The scenarios of the file in hand. The one that the cursor was last in stays open, also while a card is being edited. */
export class StackView implements vscode.TreeDataProvider<StackRow> {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly view: vscode.TreeView<StackRow> = vscode.window.createTreeView('fizzle.stack', {
    treeDataProvider: this,
    showCollapseAll: true,
  });
  private readonly chosen = new vscode.EventEmitter<FileLine>();
  /** The user selected a row. A selection that only follows the cursor is not reported. */
  readonly onDidChoose = this.chosen.event;
  private followedId?: string;
  private uri?: string;
  private scenarios = new Map<string, ScenarioInfo>();
  private stale = true;
  private openKey?: string;
  private rows = new Map<string, StackRow>();
  private tried?: StackRow;
  private tries = 0;
  private updating = Promise.resolve();

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly cursor: Cursor,
  ) {
    context.subscriptions.push(
      this.view,
      this.view.onDidChangeVisibility(() => this.follow()),
      this.view.onDidChangeSelection(({ selection: [row] }) => {
        if (row && row.id !== this.followedId && !row.id?.startsWith('try')) this.chosen.fire(row);
        if (row) this.followedId = undefined;
      }),
      cursor.onDidChange((checked) => {
        this.stale ||= this.uri !== undefined && checked.has(this.uri);
        void this.follow();
      }),
    );
  }

  getTreeItem(row: StackRow): vscode.TreeItem {
    return row;
  }

  getParent(row: StackRow): StackRow | undefined {
    return row.parent;
  }

  async getChildren(row?: StackRow): Promise<StackRow[]> {
    if (!row) return [...(this.tried && this.tried.uri === this.uri ? [this.tried] : []), ...this.rows.values()];
    row.children ??= this.server
      .peek('fizzle/tree', { uri: row.uri, line: row.line })
      .then((trees) => nodeRows(trees?.[0]?.children ?? [], row));
    return row.children;
  }

  /** Brings the view forward, at a scenario if one is given. */
  async show(at?: FileLine): Promise<void> {
    if (at) await Promise.all([goTo(at), this.showTry()]);
    await vscode.commands.executeCommand('fizzle.stack.focus');
    await this.follow();
  }

  /** Puts a try above the scenarios, or with none takes it away. */
  async showTry(tried?: Try): Promise<void> {
    if (!tried && !this.tried) return;
    const row = (this.tried = tried && tryRow(tried, ++this.tries));
    this.stale = true;
    if (row && !this.view.visible) await vscode.commands.executeCommand('fizzle.stack.focus', { preserveFocus: true });
    await this.follow();
    if (row) await this.view.reveal(row, { select: false }).then(undefined, () => undefined);
  }

  /** Updates run one after another, so that an old answer never replaces a newer one. */
  private follow(): Promise<void> {
    return (this.updating = this.updating.then(() => (this.view.visible ? this.update() : undefined)));
  }

  private async update(): Promise<void> {
    const spot = this.cursor.spot;
    const reload = this.stale || spot?.uri !== this.uri;
    if (reload) {
      this.uri = spot?.uri;
      this.stale = false;
      const scenarios = spot && (await this.server.peek('fizzle/scenarios', { uri: spot.uri }));
      this.scenarios = byKey(scenarios ?? []);
      void vscode.commands.executeCommand('setContext', 'fizzle.noScenario', scenarios?.length === 0);
    }
    const here = spot && [...this.scenarios].find(([, { range }]) => holdsLine(range, spot.line))?.[0];
    const openKey = here ?? (this.openKey && this.scenarios.has(this.openKey) ? this.openKey : [...this.scenarios.keys()][0]);
    if (reload || openKey !== this.openKey) {
      this.openKey = openKey;
      this.rows = new Map(
        spot && [...this.scenarios].map(([key, scenario]) => [key, scenarioRow(spot.uri, key, scenario, key === openKey && !this.tried)]),
      );
      this.changed.fire();
    }
    const row = here && this.rows.get(here);
    if (row && !this.tried) await this.select(row, spot.line);
  }

  private async select(scenario: StackRow, line: number): Promise<void> {
    // Several rows stem from one line, and the one that the user clicked stays selected.
    const [selected] = this.view.selection;
    if (selected?.line === line && selected.id?.startsWith(scenario.id ?? '')) return;
    const onLine = (await this.below(scenario)).filter((row) => row.line === line);
    const row =
      onLine.find(({ kind }) => kind === 'object' || kind === 'missed') ??
      onLine.find(({ collapsibleState }) => collapsibleState === None) ??
      scenario;
    this.followedId = row.id;
    // A refresh can take the row away while it is being revealed; the update that follows selects its successor.
    if (this.view.visible) await this.view.reveal(row, { focus: false }).then(undefined, () => undefined);
  }

  /** The rows under one, top to bottom, without those that are folded away. */
  private async below(row: StackRow): Promise<StackRow[]> {
    if (row.collapsibleState !== Expanded) return [];
    const branches = await Promise.all((await this.getChildren(row)).map(async (child) => [child, ...(await this.below(child))]));
    return branches.flat();
  }
}
