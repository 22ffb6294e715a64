// The diagnostics: underlined in the text, and listed under it with their fixes.
import { setDiagnostics } from '@codemirror/lint';
import { keymap } from '@codemirror/view';
import type { Diagnostic } from 'vscode-languageserver';
import { button, byId, counted, el, fill } from '../dom';
import { fixButtons } from '../editor/fixes';
import { holdsLine, offsetOf } from '../editor/positions';
import { plainNames } from '../files';
import { icon } from '../icons';
import type { Page } from '../page';
import { latest } from '../signal';
import { SEVERITIES } from './tones';

/** The list holds this many, around the cursor. */
const LISTED = 60;
/** Up to this many problems all show their fixes. With more, only those on the cursor's line do. */
const FEW = 4;
const SETTLE_MS = 80;

const severityOf = ({ severity = 1 }: Diagnostic): (typeof SEVERITIES)[number] => SEVERITIES[severity - 1] ?? SEVERITIES[0];
const wordsOf = ({ message }: Diagnostic): string => plainNames(typeof message === 'string' ? message : message.value);

export class Problems {
  /** In the order of the text. */
  all: readonly Diagnostic[] = [];

  constructor(private readonly page: Page) {
    const { server, editor, tabs } = page;
    const refresh = latest(() => this.load(), SETTLE_MS);
    server.on('textDocument/publishDiagnostics', ({ uri, version, diagnostics }) => {
      if (uri !== editor.uri || version !== server.client.workspace.getFile(uri)?.version) return;
      this.all = diagnostics.toSorted((first, second) => first.range.start.line - second.range.start.line);
      this.underline();
      refresh();
    });
    editor.opened.on(() => (this.all = []));
    editor.moved.on(refresh);
    editor.extensions.push(keymap.of([{ key: 'Mod-.', run: () => (void this.focusFixes(), true) }]));
    byId<HTMLDetailsElement>('problems').open = !tabs.narrow;
  }

  /** A problem as an item of a list. Choosing it selects its words in the text. */
  async item(problem: Diagnostic, withFixes: boolean): Promise<HTMLElement> {
    const { editor, tabs } = this.page;
    const { range, code } = problem;
    const { icon: name, tone, name: severity } = severityOf(problem);
    const fixes = withFixes ? await fixButtons(this.page, problem) : [];
    const select = (): void => {
      tabs.show('text');
      editor.goTo(offsetOf(editor.doc, range.start), offsetOf(editor.doc, range.end));
    };
    const words = [el('span', 'unseen', `${severity}: `), wordsOf(problem), ' ', el('span', 'faint where', `line ${range.start.line + 1}`)];
    return el(
      'li',
      `problem ${tone}${holdsLine(range, editor.cursor.line) ? ' here' : ''}`,
      button({ 'class': 'row', 'data-key': `${range.start.line} ${code}` }, select, icon(name, tone), el('span', {}, ...words)),
      fixes.length > 0 && el('div', 'buttons', ...fixes),
    );
  }

  private underline(): void {
    const { view, doc } = this.page.editor;
    const marks = this.all.map((problem) => ({
      from: offsetOf(doc, problem.range.start),
      to: offsetOf(doc, problem.range.end),
      severity: severityOf(problem).mark,
      message: wordsOf(problem),
      renderMessage: () => {
        const fixes = el('div', 'buttons');
        void fixButtons(this.page, problem).then((buttons) => fixes.append(...buttons));
        return el('div', {}, wordsOf(problem), fixes);
      },
    }));
    view.dispatch(setDiagnostics(view.state, marks));
  }

  private async load(): Promise<() => void> {
    const { all } = this;
    const { line } = this.page.editor.cursor;
    const above = all.filter(({ range }) => range.end.line < line).length;
    const first = Math.max(0, Math.min(above - LISTED / 2, all.length - LISTED));
    const listed = all.slice(first, first + LISTED);
    const items = await Promise.all(listed.map((problem) => this.item(problem, all.length <= FEW || holdsLine(problem.range, line))));
    return () => {
      const list = byId('problem-list');
      const rest = all.length - listed.length;
      fill(list, ...items, rest > 0 && el('li', 'faint more', `${counted(rest, 'other')} are further from the cursor.`));
      const here = list.querySelector<HTMLElement>('.here');
      if (here && !list.contains(document.activeElement)) list.scrollTop = here.offsetTop;
      this.count();
    };
  }

  private count(): void {
    const counts = SEVERITIES.map((severity) => ({
      ...severity,
      count: this.all.filter((problem) => severityOf(problem) === severity).length,
    }));
    const found = counts.filter(({ count }) => count > 0);
    const pills = found.map(({ tone, name, count }) => el('span', `pill ${tone}`, counted(count, name)));
    fill(byId('problem-count'), ...pills, found.length === 0 && el('span', 'pill good', 'none'));
    const serious = counts[0]?.count || counts[1]?.count;
    byId('problem-badge').className = `badge ${found[0]?.tone ?? ''}`;
    fill(byId('problem-badge'), ...(serious ? [String(serious), el('span', 'unseen', ' to look at')] : []));
  }

  private async focusFixes(): Promise<void> {
    (await this.load())();
    byId<HTMLDetailsElement>('problems').open = true;
    const list = byId('problem-list');
    (list.querySelector<HTMLElement>('.here .fix') ?? list.querySelector<HTMLElement>('.here .row'))?.focus();
  }
}
