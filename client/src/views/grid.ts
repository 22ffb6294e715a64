import * as vscode from 'vscode';
import type { FileLine, InterruptionGrid, InterruptOptions } from '../../../server/src/lsp/protocol';
import { chooseAnswers } from '../commands/answers';
import { saveAs } from '../commands/save';
import { type Cursor, goTo, holdsLine } from '../cursor';
import { notify, withoutIcons } from '../notify';
import { cancellable } from '../progress';
import type { Server } from '../server';
import { ChokePoints } from './choke-points';
import { type Pressed, SidePanel } from './panel';
import { titleOf } from './scenario-keys';
import type { StackView } from './stack';

const TOOLS = { again: 'Search Again', answers: 'Try Other Answers…', markdown: 'Copy as Markdown', svg: 'Save as SVG…' };
const OUTDATED = 'The file has changed since this search. Press “Search Again”.';

interface Searched {
  readonly uri: string;
  readonly options: InterruptOptions;
  readonly grid: InterruptionGrid;
  outdated: boolean;
}

/** Where one scenario can be stopped: its plays against the answers, beside the file. */
export class GridView {
  readonly page: SidePanel;
  readonly chokePoints: ChokePoints;
  private searched?: Searched;
  private keeping = false;

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
    cursor: Cursor,
    private readonly stack: StackView,
  ) {
    this.page = new SidePanel(context, cursor, 'fizzle.grid', { press: (button) => this.press(button), close: () => this.outdate() });
    this.chokePoints = new ChokePoints(context);
    context.subscriptions.push(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        const { uri, grid } = this.searched ?? {};
        if (document.uri.toString() !== uri || !grid) return;
        // A try that is kept goes below the scenario, and moves none of its lines.
        const last = Math.max(grid.line, ...grid.plays.map(({ line }) => line));
        if (contentChanges.some(({ range }) => !this.keeping || range.start.line < last)) this.outdate();
      }),
    );
  }

  /** Searches the scenario at a line, or from outside any the one that the user picks. */
  async show({ uri, line }: FileLine): Promise<void> {
    const scenarios = await this.server.request('fizzle/scenarios', { uri });
    if (scenarios.length === 0) throw new Error('This file has no scenario yet. Add one, with a line such as "scenario My first test".');
    const items = scenarios.map((scenario) => ({ label: withoutIcons(titleOf(scenario)), range: scenario.range }));
    const chosen =
      items.find(({ range }) => items.length === 1 || holdsLine(range, line)) ??
      (await vscode.window.showQuickPick(items, { title: 'Where Can This Be Stopped?', placeHolder: 'Which scenario?' }));
    if (chosen)
      await this.search({ uri, line: chosen.range.start.line }, this.searched?.uri === uri && this.page.panel ? this.searched.options : {});
  }

  async press({ act, line, try: index }: Pressed): Promise<void> {
    const { searched } = this;
    if (!searched) return;
    const { uri, grid } = searched;
    if (act === 'again' || act === 'answers') return this.searchAgain(searched, act === 'again' ? searched.options : await chooseAnswers());
    if (act === 'markdown' || act === 'svg') return this.export(searched, act);
    if (searched.outdated) throw new Error(OUTDATED);
    const draft = grid.tries[Number(index)]?.draft;
    if (draft === undefined) return goTo({ uri, line: Number(line) });
    const { tree, edit } = await this.server.request('fizzle/tried', { uri, line: grid.line, draft });
    if (act === 'show') return this.stack.showTry({ uri, tree });
    const [change] = Object.values(edit.changes ?? {}).flat();
    this.keeping = true;
    const kept = await this.server.apply(edit).finally(() => (this.keeping = false));
    if (!kept) throw new Error('This file cannot be changed. Save a copy of it first.');
    await this.stack.showTry();
    if (change) await goTo({ uri, line: change.range.start.line + 2 });
  }

  private async search(at: FileLine, options: InterruptOptions): Promise<void> {
    const { uri } = at;
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    const { version } = document;
    const grids = await cancellable('Trying each answer in each window', async (token, report) => {
      const listening = this.server.onSearching(({ done, total }) => report(done, total));
      return this.server.request('fizzle/interrupt', { ...at, ...options }, token).finally(() => listening.dispose());
    });
    const grid = grids?.[0];
    if (!grid) return;
    this.page.show(`Stopping: ${titleOf(grid)}`, await this.server.request('fizzle/gridHtml', { grids: [grid] }), TOOLS);
    this.searched = { uri, options, grid, outdated: false };
    this.chokePoints.mark(uri, grid);
    if (document.version !== version) this.outdate();
  }

  /** The scenario may have moved, so it is found again by its title. */
  private async searchAgain({ uri, grid }: Searched, options: InterruptOptions | undefined): Promise<void> {
    if (!options) return;
    const distance = (line: number): number => Math.abs(line - grid.line);
    const [line] = (await this.server.request('fizzle/scenarios', { uri }))
      .flatMap(({ title, range }) => (title === grid.title ? [range.start.line] : []))
      .sort((one, other) => distance(one) - distance(other));
    if (line === undefined) throw new Error('That scenario is no longer there. Click "Where Can This Be Stopped?" above another.');
    await this.search({ uri, line }, options);
  }

  private async export({ uri, grid }: Searched, format: 'markdown' | 'svg'): Promise<void> {
    const text = await this.server.request('fizzle/exportGrid', { grids: [grid], format });
    if (format === 'svg') {
      await saveAs(
        { action: 'Save Grid as SVG', source: uri, title: `stopping ${grid.title}`, kind: 'SVG picture', extension: 'svg' },
        text,
      );
      return;
    }
    await vscode.env.clipboard.writeText(text);
    void notify('information', 'Copied the grid as Markdown.');
  }

  private outdate(): void {
    if (!this.searched || this.searched.outdated) return;
    this.searched.outdated = true;
    this.page.warn(OUTDATED);
    this.chokePoints.mark();
    void this.stack.showTry();
  }
}
