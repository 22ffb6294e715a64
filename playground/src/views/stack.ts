// The file's scenarios. The one at the cursor is open, with its stack and its board.
import type { BoardView, ScenarioInfo, ScenarioTree } from '../../../server/src/lsp/protocol';
import { compareRules } from '../dialogs/compare';
import { openPaste } from '../dialogs/paste';
import { openShare } from '../dialogs/share';
import { button, byId, el, emptyState, fill } from '../dom';
import { holdsLine } from '../editor/positions';
import { icon } from '../icons';
import type { Page } from '../page';
import { Board } from './board';
import type { CardView } from './card';
import { follow, reveal } from './follow';
import { Rows, titleOf, verdictPill } from './rows';
import { VERDICTS } from './tones';

export class StackView {
  /** The open scenario. It stays open while the cursor is in a card. */
  private index = 0;
  private drawn = '';
  private readonly rows: Rows;
  private readonly board: Board;

  constructor(
    private readonly page: Page,
    private readonly card: CardView,
  ) {
    this.rows = new Rows((line) => page.editor.goToLine(line));
    this.board = new Board(page);
    page.editor.opened.on(() => (this.index = 0));
    follow(page, 'stack', () => this.load());
  }

  /** The scenario that is open here, if the file has any. */
  async current(): Promise<{ all: readonly ScenarioInfo[]; scenario?: ScenarioInfo }> {
    const { uri, line } = this.page.editor.cursor;
    const all = await this.page.server.request('fizzle/scenarios', { uri });
    const here = all.findIndex(({ range }) => holdsLine(range, line));
    this.index = here >= 0 ? here : Math.max(0, Math.min(this.index, all.length - 1));
    return { all, scenario: all[this.index] };
  }

  private async load(): Promise<() => void> {
    const { server, editor } = this.page;
    const { uri, line } = editor.cursor;
    const { all, scenario } = await this.current();
    if (!scenario) return () => this.show('', () => [this.empty()]);
    const { start, end } = scenario.range;
    const [[tree], board] = await Promise.all([
      server.request('fizzle/tree', { uri, line: start.line }),
      server.request('fizzle/board', { uri, line: start.line < line && line <= end.line ? line : end.line }),
    ]);
    return () =>
      this.show([uri, all, tree, board], () =>
        all.map((each, index) => (each === scenario && tree ? this.opened(tree, board, index) : this.closed(each, index))),
      );
  }

  private show(data: unknown, draw: () => HTMLElement[]): void {
    const drawn = JSON.stringify(data);
    if (drawn === this.drawn) return;
    const view = byId('stack');
    const before = view.querySelector<HTMLElement>('.open')?.dataset.index;
    this.drawn = drawn;
    fill(view, ...draw());
    const open = view.querySelector<HTMLElement>('.open');
    if (open && open.dataset.index !== before) view.scrollTop = open.offsetTop - 64;
  }

  private heading(scenario: ScenarioInfo, index: number, open: boolean): HTMLElement {
    const { icon: name, tone } = VERDICTS[scenario.verdict];
    const attributes = { 'class': 'row', 'aria-expanded': String(open), 'data-key': `scenario ${index}` };
    const choose = (): void => this.page.editor.goToLine(scenario.range.start.line);
    return el('h2', {}, button(attributes, choose, icon(name, tone), el('span', 'label', titleOf(scenario)), verdictPill(scenario)));
  }

  private closed(scenario: ScenarioInfo, index: number): HTMLElement {
    return el('article', 'scenario', this.heading(scenario, index, false));
  }

  private opened(tree: ScenarioTree, board: BoardView | null, index: number): HTMLElement {
    const { page } = this;
    const { line } = tree.range.start;
    const reasons = tree.children.length === 0 ? tree.reasons : [];
    return el(
      'article',
      { 'class': 'scenario open', 'data-index': String(index) },
      this.heading(tree, index, true),
      ...reasons.map(({ message }) => el('p', `callout ${VERDICTS[tree.verdict].tone}`, message)),
      this.rows.list(tree.children, tree.title),
      el(
        'div',
        'buttons',
        button({ 'class': 'small', 'icon': 'share', 'data-key': 'share' }, () => openShare(page, tree), 'Share'),
        button({ 'class': 'small', 'icon': 'compare', 'data-key': 'compare' }, () => compareRules(page, line), 'Compare rules'),
        button({ 'class': 'small', 'icon': 'pencil', 'data-key': 'edit' }, () => reveal(page, line), 'Edit'),
      ),
      board && this.board.draw(board, tree),
    );
  }

  private empty(): HTMLElement {
    return emptyState(
      'No plays yet',
      'Let Fizzle look for a play that goes wrong for a card. Or write your own: start a line with “scenario”, and list the plays under it.',
      button({ class: 'primary', icon: 'spark' }, () => this.page.tabs.show('card'), 'Choose a card'),
      button({ icon: 'paste' }, () => openPaste(this.page, this.card), 'Paste a card'),
    );
  }
}
