// The set's first page.
import { button, byId, counted, el, fill } from '../dom';
import { icon } from '../icons';
import type { Page } from '../page';
import type { CardView } from './card';
import { follow } from './follow';
import { PanelHost } from './panel';

export function showSet(page: Page, view: CardView): void {
  const choose = (line: number): void => {
    page.editor.goToLine(line);
    page.tabs.show('card');
  };
  const panel = new PanelHost(({ line }) => choose(Number(line)));
  let stop = new AbortController();
  /** The cursor's moves do not change it. */
  let shown: unknown;
  page.server.on('fizzle/checked', () => (shown = undefined));
  follow(page, 'set', async () => {
    const { doc, uri } = page.editor;
    if (shown === doc) return undefined;
    stop.abort();
    const { signal } = (stop = new AbortController());
    const cards = await view.cards();
    if (cards.length === 0) return () => fill(byId('set'), view.empty());
    const overview = await page.server.request('fizzle/overview', { uri }, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (!overview) return undefined;
    const items = cards.map(({ name, detail, range }) => {
      return el(
        'li',
        {},
        button({ class: 'row' }, () => choose(range.start.line), icon('card'), el('span', {}, name, el('span', 'about', detail))),
      );
    });
    return () => {
      shown = doc;
      fill(byId('set'), panel.show(overview), el('h2', {}, counted(cards.length, 'card')), el('ul', 'listing', ...items));
    };
  });
}
