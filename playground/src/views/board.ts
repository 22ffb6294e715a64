// The game as a line left it, with buttons to step through the scenario.
import type { BoardItem, BoardView, ScenarioInfo } from '../../../server/src/lsp/protocol';
import { type Child, el, iconButton } from '../dom';
import { lineAt } from '../editor/positions';
import { tell } from '../notices';
import type { Page } from '../page';

const offers = (items: readonly BoardItem[], fact: string): boolean =>
  items.some((item) => item.fact === fact || offers(item.children, fact));

/** The row may be older than the text, so the server is asked whether the fact is still on offer, and where. */
async function insert({ server, editor }: Page, line: number, fact: string): Promise<void> {
  const { doc, uri } = editor;
  const board = await server.request('fizzle/board', { uri, line });
  if (!board || editor.doc !== doc || !offers(board.items, fact)) return;
  editor.change({ from: lineAt(doc, board.line).to, insert: `\n${board.indent}${fact}` });
  tell(`Added “${fact}”. The scenario now fails if that stops being so.`);
}

export class Board {
  private readonly opened = new Set<string>();

  constructor(private readonly page: Page) {}

  draw(board: BoardView, { range }: ScenarioInfo): HTMLElement {
    const { editor } = this.page;
    const players = board.items.filter(({ kind }) => kind === 'player');
    const overall = board.items.filter(({ kind }) => kind !== 'player');
    const stepper = (direction: -1 | 1, label: string): HTMLElement =>
      iconButton(direction < 0 ? 'left' : 'right', label, () => this.step(board.line, direction, range), { 'data-key': label });
    return el(
      'section',
      { 'class': 'board', 'aria-label': 'Board' },
      el(
        'div',
        'bar',
        el(
          'div',
          {},
          el('h3', {}, 'Board'),
          el('p', { 'class': 'faint', 'data-after': '' }, `after ${lineAt(editor.doc, board.line).text.trim()}`),
        ),
        stepper(-1, 'Earlier in the scenario'),
        stepper(1, 'Later in the scenario'),
      ),
      el('ul', 'moment', ...overall.map((item) => el('li', {}, item.label, this.adder(item, board)))),
      el('div', 'players', ...players.map((player) => this.player(player, board))),
    );
  }

  /** Lines that leave the same board, such as those of the setup, are passed over. */
  private async step(from: number, direction: -1 | 1, { start, end }: ScenarioInfo['range']): Promise<void> {
    const { server, editor } = this.page;
    for (let line = from + direction; start.line <= line && line <= end.line; line += direction) {
      const board = await server.request('fizzle/board', { uri: editor.uri, line });
      if (board && (board.line - from) * direction > 0) return editor.goToLine(board.line);
    }
  }

  private adder({ fact }: BoardItem, { line }: BoardView): Child {
    return fact && iconButton('add', `Add the line “${fact}”`, () => insert(this.page, line, fact), { class: 'bare adder' });
  }

  private player(player: BoardItem, board: BoardView): HTMLElement {
    const head = el('div', 'head', el('h4', {}, player.label), el('span', 'life', player.description), this.adder(player, board));
    return el('div', 'player', head, this.list(player.children, board, player.label));
  }

  private list(items: readonly BoardItem[], board: BoardView, within: string): HTMLElement {
    return el('ul', {}, ...items.map((item) => el('li', `is-${item.kind}`, this.entry(item, board, within), this.adder(item, board))));
  }

  private entry({ label, description, children }: BoardItem, board: BoardView, within: string): HTMLElement {
    const key = `${within}/${label}`;
    const words = [el('span', 'label', label), ' ', el('span', 'about', description)];
    if (children.length === 0) return el('div', {}, ...words);
    const summary = el('summary', { 'data-key': key }, ...words);
    const details = el('details', { open: this.opened.has(key) }, summary, this.list(children, board, key));
    details.addEventListener('toggle', () => (details.open ? this.opened.add(key) : this.opened.delete(key)));
    return details;
  }
}
