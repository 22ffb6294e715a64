// The set's first page.
import { button, byId, counted, el, fill } from '../dom';
import { icon } from '../icons';
import type { Page } from '../page';
import type { CardView } from './card';
import { follow } from './follow';

export function showSet(page: Page, view: CardView): void {
  follow(page, 'set', async () => {
    const cards = await view.cards();
    const items = cards.map(({ name, detail, range }) => {
      const choose = (): void => (page.editor.goToLine(range.start.line), page.tabs.show('card'));
      return el('li', {}, button({ class: 'row' }, choose, icon('card'), el('span', {}, name, el('span', 'about', detail))));
    });
    return () => fill(byId('set'), el('h2', {}, counted(cards.length, 'card')), el('ul', 'listing', ...items));
  });
}
