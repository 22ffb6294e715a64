// Where the other player can stop the open scenario. The search runs while this view is in sight.
import type { Interruption, InterruptionGrid, InterruptOptions, ScenarioInfo } from '../../../server/src/lsp/protocol';
import { closeDialog, form, openDialog } from '../dialogs/dialog';
import { pictureChoices, textChoice } from '../dialogs/share';
import { button, byId, type Child, el, emptyState, fill } from '../dom';
import { editsFor } from '../editor/edits';
import { plainNames } from '../files';
import { messageOf, tell } from '../notices';
import { pickFiles } from '../opening';
import type { Page } from '../page';
import { follow, reveal } from './follow';
import { PanelHost } from './panel';
import { Rows, titleOf } from './rows';
import type { StackView } from './stack';

export class GridView {
  private options: InterruptOptions = {};
  private grids: readonly InterruptionGrid[] = [];
  /** The search that is running or shown, and what it was asked. */
  private search?: { readonly asked: readonly unknown[]; readonly stop: AbortController };
  private readonly panel = new PanelHost((data) => this.pressed(data));
  private readonly progress = el('progress', { 'aria-label': 'Trying each answer' });
  private readonly refresh: () => void;

  constructor(
    private readonly page: Page,
    private readonly stack: StackView,
  ) {
    this.refresh = follow(page, 'grid', () => this.load());
    page.server.on('fizzle/searching', ({ done, total }) => Object.assign(this.progress, { max: total, value: done }));
    page.editor.opened.on(() => (this.options = {}));
    page.files.changed.on(() => this.forget());
  }

  /** Tries the cards of a deck list, or with an empty one the usual answers. */
  answerWith(deck: string): void {
    this.options = deck.trim() === '' ? {} : { deck };
    this.page.tabs.show('grid');
    this.refresh();
  }

  private forget(): void {
    this.search?.stop.abort();
    this.search = undefined;
  }

  private async load(): Promise<() => void> {
    const { all, scenario } = await this.stack.current();
    return () => {
      const asked = [this.page.editor.doc, scenario?.range.start.line, this.options];
      if (this.search?.asked.every((part, index) => part === asked[index])) return;
      this.forget();
      this.search = { asked, stop: new AbortController() };
      if (scenario) void this.run(all, scenario, this.search.stop.signal);
      else fill(byId('grid'), this.empty());
    };
  }

  private async run(all: readonly ScenarioInfo[], scenario: ScenarioInfo, signal: AbortSignal): Promise<void> {
    const { server, editor } = this.page;
    const show = (...children: Child[]): void => fill(byId('grid'), this.controls(all, scenario), ...children);
    this.grids = [];
    this.progress.removeAttribute('value');
    show(el('p', 'faint', 'Trying each answer wherever it could be played…'), this.progress);
    try {
      const grids = await server.request('fizzle/interrupt', { uri: editor.uri, line: scenario.range.start.line, ...this.options }, signal);
      const panel = await server.request('fizzle/gridHtml', { grids });
      if (signal.aborted) return;
      this.grids = grids;
      show(this.panel.show(panel));
    } catch (error) {
      if (!signal.aborted) show(el('p', 'callout surprise', plainNames(messageOf(error))));
    }
  }

  private controls(all: readonly ScenarioInfo[], scenario: ScenarioInfo): HTMLElement {
    const options = all.map((each) => el('option', { value: String(each.range.start.line), selected: each === scenario }, titleOf(each)));
    const chooser = el('select', { 'aria-label': 'Scenario', 'data-key': 'chooser' }, ...options);
    chooser.addEventListener('change', () => this.page.editor.goToLine(Number(chooser.value)));
    return el(
      'div',
      'buttons search',
      chooser,
      button({ 'icon': 'set', 'data-key': 'answers' }, () => this.chooseAnswers(), 'Choose answers'),
      this.grids.length > 0 && button({ 'icon': 'share', 'data-key': 'share' }, () => this.share(), 'Share the grid'),
    );
  }

  private chooseAnswers(): void {
    const box = el('textarea', { rows: '8', autofocus: true, spellcheck: 'false' }, this.options.deck);
    const contents = form(
      () => (closeDialog(), this.answerWith(box.value)),
      el('label', 'field', 'The other player’s cards: a name on each line, or a whole deck list.', box),
      el('p', 'faint', 'Leave it empty for the cards that they hold in the scenario, or else the stock answers.'),
      el('div', 'buttons end', button({ icon: 'upload' }, pickFiles, 'Open a .ydk file…'), el('button', 'primary', 'Try these')),
    );
    openDialog('Choose answers', '', contents);
  }

  private async share(): Promise<void> {
    const { grids } = this;
    const exported = (format: 'markdown' | 'svg'): Promise<string> => this.page.server.request('fizzle/exportGrid', { grids, format });
    openDialog(
      'Share the grid',
      'wide',
      el(
        'div',
        'choices',
        textChoice('text', 'Copy as Markdown', 'A table, for Reddit or a forum', () => exported('markdown')),
      ),
      pictureChoices(`Stopping ${grids[0]?.title}`, await exported('svg')),
    );
  }

  private async pressed({ line, grid: gridIndex, try: tryIndex, act }: DOMStringMap): Promise<void> {
    if (line !== undefined) return reveal(this.page, Number(line));
    const grid = this.grids[Number(gridIndex)];
    const tried = grid?.tries[Number(tryIndex)];
    if (grid && tried) await this.openTry(grid, tried, act === 'keep');
  }

  private async openTry({ line }: InterruptionGrid, { draft, play, window, why }: Interruption, keepAtOnce: boolean): Promise<void> {
    const { server, editor } = this.page;
    const apply = editsFor(this.page);
    const { tree, edit } = await server.request('fizzle/tried', { uri: editor.uri, line, draft });
    const keep = (): void => {
      closeDialog();
      apply(edit);
      tell(`Added the scenario “${tree.title}”.`);
    };
    if (keepAtOnce) return keep();
    openDialog(
      `${play}, ${window}`,
      'wide',
      el('p', {}, why || 'The line still works.'),
      new Rows(() => undefined).list(tree.children, ''),
      el('div', 'buttons end', button({ class: 'primary', icon: 'add' }, keep, 'Keep as a scenario')),
    );
  }

  private empty(): HTMLElement {
    return emptyState(
      'Where can your combo be stopped?',
      'Write it as a scenario. Fizzle then tries each of the other player’s answers at every point, and shows which ones break it.',
      button({ icon: 'pencil' }, () => reveal(this.page, this.page.editor.doc.lines), 'Go to the text'),
    );
  }
}
