import * as vscode from 'vscode';
import type { BoardItem, BoardView as Board, FileLine } from '../../../server/src/lsp/protocol';
import type { Cursor } from '../cursor';
import type { Server } from '../server';
import { BOARD_ICONS } from './icons';
import { titleOf } from './scenario-keys';

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

const isEmptyZone = ({ kind, children }: BoardItem): boolean => kind === 'zone' && children.length === 0;

/** A card's details, a zone too long to take in, and the list of empty zones. */
function startsFolded({ kind, children }: BoardItem): boolean {
  return kind === 'card' || (kind === 'zone' && (children.length > 12 || children.every(isEmptyZone)));
}

export class BoardRow extends vscode.TreeItem {
  readonly fact?: string;
  readonly children: BoardRow[];

  constructor(item: BoardItem, id: string) {
    super(item.label, item.children.length === 0 ? None : startsFolded(item) ? Collapsed : Expanded);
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
  // Empty zones share one folded row, so that both players fit in the view.
  const empty = items.filter(isEmptyZone);
  const folded: BoardItem[] = [{ kind: 'zone', label: 'empty zones', children: empty }];
  const shown = empty.length > 1 && empty.length < items.length ? [...items.filter((item) => !isEmptyZone(item)), ...folded] : items;
  return shown.map((item, index) => new BoardRow(item, `${parentId}/${index}${item.kind}`));
}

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
  private board?: Board & { readonly uri: string };
  private asked = 0;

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

  /** Writes a row's fact as an `expect` line, straight after the line that the board belongs to. */
  async insertFact(row = this.view.selection[0]): Promise<void> {
    if (!row?.fact || !this.board) return;
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(this.board.uri));
    const edit = new vscode.WorkspaceEdit();
    edit.insert(document.uri, document.lineAt(this.board.line).range.end, `\n${this.board.indent}${row.fact}`);
    await vscode.workspace.applyEdit(edit);
  }

  private async load(): Promise<void> {
    if (!this.view.visible) return;
    const { at } = this;
    const turn = ++this.asked;
    const found = at && (await this.server.peek('fizzle/board', { uri: at.uri, line: at.line }));
    if (turn !== this.asked) return;
    const board = found ? { ...found, uri: at.uri } : undefined;
    this.view.description = board && `${this.pinned ? 'pinned ' : ''}after line ${board.line + 1} · ${titleOf(board)}`;
    const same = JSON.stringify(board?.items) === JSON.stringify(this.board?.items);
    this.board = board;
    if (!same) this.changed.fire();
  }
}
