import * as vscode from 'vscode';
import type { BoardItem, BoardView as Board, FileLine } from '../../../server/src/lsp/protocol';
import type { Cursor } from '../cursor';
import type { Server } from '../server';
import { BOARD_ICONS } from './icons';
import { titleOf } from './scenario-keys';

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

export class BoardRow extends vscode.TreeItem {
  readonly fact?: string;
  readonly children: BoardRow[];

  constructor(item: BoardItem, id: string) {
    super(item.label, item.children.length === 0 ? None : item.open ? Expanded : Collapsed);
    this.id = `${id}${this.collapsibleState}`;
    this.description = item.description;
    this.tooltip = [item.label, item.description, item.fact].filter(Boolean).join('\n');
    this.iconPath = BOARD_ICONS[item.kind];
    this.contextValue = item.fact ? 'fact' : undefined;
    this.fact = item.fact;
    this.children = rowsOf(item.children, this.id);
  }
}

function rowsOf(items: readonly BoardItem[], parentId: string): BoardRow[] {
  return items.map((item, index) => new BoardRow(item, `${parentId}/${index}${item.kind}`));
}

const offers = (items: readonly BoardItem[], fact: string): boolean =>
  items.some((item) => item.fact === fact || offers(item.children, fact));

/** Where a line stands after some edits. */
function shifted(line: number, changes: readonly vscode.TextDocumentContentChangeEvent[]): number {
  return changes.reduce((moved, { range, text }) => {
    const above = range.end.line < moved || (range.end.line === moved && (range.start.line < moved || range.end.character === 0));
    if (above) return moved + text.split('\n').length - 1 - (range.end.line - range.start.line);
    return Math.min(moved, range.start.line);
  }, line);
}

/** The game as one line left it: the cursor's line, that of the row selected in the Stack view, or a pinned one. */
export class BoardView implements vscode.TreeDataProvider<BoardRow> {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly view: vscode.TreeView<BoardRow> = vscode.window.createTreeView('fizzle.board', { treeDataProvider: this });
  private at?: FileLine;
  private pinned = false;
  private board?: Board;
  private asked = 0;
  private inserting = Promise.resolve();

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly cursor: Cursor,
  ) {
    context.subscriptions.push(
      this.view,
      this.view.onDidChangeVisibility(() => this.load()),
      cursor.onDidChange(() => this.show(cursor.spot)),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (this.at?.uri === document.uri.toString()) this.at = { uri: this.at.uri, line: shifted(this.at.line, contentChanges) };
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.pinned && this.at?.uri === uri.toString() && this.pin(false)),
    );
  }

  getTreeItem(row: BoardRow): vscode.TreeItem {
    return row;
  }

  getChildren(row?: BoardRow): BoardRow[] {
    return row ? row.children : rowsOf(this.board?.items ?? [], '');
  }

  /** Moves to a line, unless pinned, and refreshes either way. */
  async show(at: FileLine | undefined): Promise<void> {
    if (!this.pinned) this.at = at;
    await this.load();
  }

  async pin(pinned: boolean): Promise<void> {
    this.pinned = pinned && this.board !== undefined;
    await vscode.commands.executeCommand('setContext', 'fizzle.boardPinned', this.pinned);
    await this.show(this.cursor.spot);
  }

  /** Writes a row's fact as an `expect` line. Clicks are taken one at a time, so that the second of a pair finds it written. */
  insertFact(row = this.view.selection[0]): Promise<void> {
    const { at } = this;
    const insert = async (): Promise<void> => (at && row?.fact ? this.insert(at, row.fact) : undefined);
    return (this.inserting = this.inserting.then(insert, insert));
  }

  /** The row may be older than the text, so the server is asked whether the fact is still on offer, and where. */
  private async insert({ uri, line }: FileLine, fact: string): Promise<void> {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    const { version } = document;
    const board = await this.server.request('fizzle/board', { uri, line });
    if (!board || document.version !== version || !offers(board.items, fact)) return;
    const edit = new vscode.WorkspaceEdit();
    edit.insert(document.uri, document.lineAt(board.line).range.end, `\n${board.indent}${fact}`);
    await vscode.workspace.applyEdit(edit);
  }

  private async load(): Promise<void> {
    if (!this.view.visible) return;
    const { at } = this;
    const turn = ++this.asked;
    const found = at && (await this.server.peek('fizzle/board', { uri: at.uri, line: at.line }));
    if (turn !== this.asked) return;
    const board = found ?? undefined;
    this.view.description = board && `${this.pinned ? 'pinned ' : ''}after line ${board.line + 1} · ${titleOf(board)}`;
    const same = JSON.stringify(board?.items) === JSON.stringify(this.board?.items);
    this.board = board;
    if (!same) this.changed.fire();
  }
}
