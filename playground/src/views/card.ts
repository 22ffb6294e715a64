// One card: what can go wrong with it, the plays that show it, and how Fizzle reads it.
import type { DocumentSymbol } from 'vscode-languageserver';
import type { CardPreview, Position, ScenarioInfo } from '../../../server/src/lsp/protocol';
import { openPaste } from '../dialogs/paste';
import { button, byId, type Child, el, emptyState, fill } from '../dom';
import { showMe } from '../editor/edits';
import { holdsLine } from '../editor/positions';
import { icon } from '../icons';
import type { Page } from '../page';
import { follow, reveal } from './follow';
import { PanelHost } from './panel';
import type { Problems } from './problems';
import { Rows, titleOf, verdictPill } from './rows';

/** The protocol's `SymbolKind.Class`, which the outline gives to cards. */
const CARD = 5;
const PROBLEMS_SHOWN = 8;

function risksOf({ faces, playable }: CardPreview): HTMLElement[] {
  const risks = faces.flatMap(({ text, abilities }) =>
    abilities.flatMap(({ start, end, notes }) =>
      notes
        .filter(({ risk }) => risk)
        .map(({ headline, reason }) =>
          el(
            'div',
            'callout surprise',
            icon('warning'),
            el('div', {}, el('strong', {}, headline), el('q', {}, text.slice(start, end)), reason),
          ),
        ),
    ),
  );
  const unread = 'Fizzle cannot play all of this card, so it may have timing risks that are not shown here.';
  if (!playable) return [...risks, el('div', 'callout unknown', icon('unknown'), unread)];
  return risks.length > 0 ? risks : [el('div', 'callout good', icon('passed'), 'Fizzle sees no timing risk in this card’s wording.')];
}

export class CardView {
  /** The card stays in sight while the cursor is somewhere that names none. */
  private name?: string;
  /** What the latest Show Me said, and of which card. */
  private searched?: { readonly name: string; readonly message: string };
  private readonly panel = new PanelHost();
  private readonly rows: Rows;
  private readonly refresh: () => void;

  constructor(
    private readonly page: Page,
    private readonly problems: Problems,
  ) {
    this.rows = new Rows((line) => this.play(line));
    this.refresh = follow(page, 'card', () => this.load());
    page.editor.opened.on(() => (this.name = this.searched = undefined));
  }

  /** The cards that the open file defines. */
  async cards(): Promise<DocumentSymbol[]> {
    const { server, editor } = this.page;
    return (await server.request('textDocument/documentSymbol', { textDocument: { uri: editor.uri } })).filter(({ kind }) => kind === CARD);
  }

  /** Shows a card, and adds the plays that go wrong for it. */
  async showMe({ name, range }: DocumentSymbol): Promise<void> {
    this.page.editor.goToLine(range.start.line);
    this.page.tabs.show('card');
    this.searched = { name, message: 'Looking for plays that go wrong…' };
    try {
      this.searched = { name, message: await showMe(this.page, range.start.line) };
    } catch (error) {
      this.searched = undefined;
      throw error;
    } finally {
      this.refresh();
    }
  }

  private play(line: number): void {
    this.page.editor.goToLine(line);
    this.page.tabs.show('stack');
  }

  private async load(): Promise<() => void> {
    const { server, editor } = this.page;
    const { uri, ...cursor } = editor.cursor;
    const [cards, atCursor] = await Promise.all([this.cards(), server.request('fizzle/preview', { uri, ...cursor })]);
    const name = atCursor?.name ?? this.name;
    const own = cards.find((card) => card.name === name) ?? (atCursor ? undefined : cards[0]);
    const position = own?.selectionRange.start ?? cursor;
    const preview = atCursor ?? (own && (await server.request('fizzle/preview', { uri, ...position })));
    if (!preview) return () => fill(byId('card'), this.empty());
    const found = own ? this.problems.all.filter(({ range }) => holdsLine(own.range, range.start.line)).slice(0, PROBLEMS_SHOWN) : [];
    const [problems, plays] = await Promise.all([
      Promise.all(found.map((problem) => this.problems.item(problem, true))),
      this.plays(preview.name, position, own),
    ]);
    return () => {
      if (this.name !== preview.name) byId('card').scrollTop = 0;
      this.name = preview.name;
      fill(
        byId('card'),
        this.heading(preview.name, cards, own),
        ...risksOf(preview.card),
        ...plays,
        problems.length > 0 && el('h3', 'section', 'Wording'),
        problems.length > 0 && el('ul', 'findings', ...problems),
        el('h3', 'section', 'How Fizzle reads it'),
        this.panel.show(preview.panel),
      );
    };
  }

  private heading(name: string, cards: readonly DocumentSymbol[], own: DocumentSymbol | undefined): HTMLElement {
    const options = cards.map((card) => el('option', { value: String(card.range.start.line), selected: card === own }, card.name));
    const chooser = el(
      'select',
      { 'aria-label': 'Card', 'data-key': 'chooser' },
      !own && el('option', { disabled: true, selected: true }, name),
      ...options,
    );
    chooser.addEventListener('change', () => this.page.editor.goToLine(Number(chooser.value)));
    const choosable = cards.length > (own ? 1 : 0);
    return el(
      'div',
      'bar',
      el('h2', choosable ? 'unseen' : '', name),
      choosable && chooser,
      own && button({ 'class': 'small', 'icon': 'pencil', 'data-key': 'edit' }, () => reveal(this.page, own.range.start.line), 'Edit'),
    );
  }

  /** The scenarios that name the card, the first with its stack. */
  private async plays(name: string, position: Position, own: DocumentSymbol | undefined): Promise<Child[]> {
    const { server, editor } = this.page;
    const { uri } = editor;
    const [all, references] = await Promise.all([
      server.request('fizzle/scenarios', { uri }),
      server.request('textDocument/references', { textDocument: { uri }, position, context: { includeDeclaration: false } }),
    ]);
    const naming = all.filter(({ range }) => references.some((found) => found.uri === uri && holdsLine(range, found.range.start.line)));
    const [tree] = naming[0] ? await server.request('fizzle/tree', { uri, line: naming[0].range.start.line }) : [];
    const article = (scenario: ScenarioInfo, index: number): HTMLElement => {
      const { line } = scenario.range.start;
      const title = [icon('play'), el('span', 'label', titleOf(scenario)), verdictPill(scenario)];
      const head = el(
        'h4',
        {},
        button({ 'class': 'row', 'data-key': `play ${index}` }, () => this.play(line), ...title),
      );
      return el('article', 'scenario', head, index === 0 && tree && this.rows.list(tree.children, tree.title));
    };
    const message = this.searched?.name === name ? this.searched.message : undefined;
    const advice = own ? 'Show Me looks for plays in which this card misses the timing or fizzles.' : 'No scenario of this file plays it.';
    const search =
      own &&
      button(
        { 'class': `small${naming.length === 0 && !message ? ' primary' : ''}`, 'icon': 'spark', 'data-key': 'show me' },
        () => this.showMe(own),
        'Show Me',
      );
    return [
      el('div', 'bar section', el('h3', {}, 'In play'), search),
      el('p', { class: 'faint', role: 'status' }, message ?? (naming.length === 0 && advice)),
      ...naming.map(article),
    ];
  }

  empty(): HTMLElement {
    const paste = button({ class: 'primary', icon: 'paste' }, () => openPaste(this.page, this), 'Paste a card');
    return emptyState('No cards yet', 'Paste one as you would post it, and Fizzle shows where its timing can go wrong.', paste);
  }
}
