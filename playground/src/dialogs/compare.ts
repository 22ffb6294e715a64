import { button, el } from '../dom';
import type { Page } from '../page';
import { reveal } from '../views/follow';
import { titleOf, verdictPill } from '../views/rows';
import { closeDialog, openDialog } from './dialog';

/** Plays the scenario at a line under each of its game's profiles. */
export async function compareRules(page: Page, at: number): Promise<void> {
  const comparison = await page.server.request('fizzle/compare', { uri: page.editor.uri, line: at });
  const { verdicts, summary, line } = comparison;
  openDialog(
    titleOf(comparison),
    '',
    el(
      'ul',
      'listing',
      ...verdicts.map(({ title, verdict }) => el('li', {}, el('span', 'label', title), verdictPill({ verdict, assumed: [] }))),
    ),
    ...summary.map((paragraph) => el('p', {}, paragraph)),
    line !== undefined &&
      el(
        'div',
        'buttons end',
        button({}, () => (closeDialog(), reveal(page, line)), `Go to line ${line + 1}`),
      ),
  );
}
