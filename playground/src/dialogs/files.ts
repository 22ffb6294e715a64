// The visitor's files, the ways to start one, and the official cards.
import magic from '../../../client/templates/magic.fizzle';
import yugioh from '../../../client/templates/yugioh.fizzle';
import { button, el, fill, iconButton } from '../dom';
import { EXAMPLES, GAMES } from '../examples';
import type { Kept } from '../files';
import { icon } from '../icons';
import { tell } from '../notices';
import { pickFiles } from '../opening';
import type { Page } from '../page';
import { cargo } from '../parts';
import { save } from '../saving';
import { askText, closeDialog, openDialog } from './dialog';
import { downloadOfficial } from './download';

const STARTERS = { magic, yugioh };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const closing = (act: () => unknown) => (): unknown => (closeDialog(), act());

function fileItem(page: Page, name: string, { content, at }: Kept): HTMLElement {
  const { desk, files, editor, tabs } = page;
  const isText = typeof content === 'string';
  const rename = async (): Promise<void> => {
    const wanted = await askText(`Rename ${name}`, 'New name', name.replace(/\.fizzle$/, ''));
    if (wanted !== undefined) await desk.rename(name, wanted);
    openFiles(page);
  };
  const remove = (): void => {
    desk.remove(name);
    tell(`Deleted ${name}.`, { label: 'Undo', act: () => files.write(files.freeName(name), content) });
  };
  const use = (): void => {
    editor.goToLine(editor.append(`use "${name}"`));
    tabs.show('text');
  };
  const about = isText ? WHEN.format(at) : 'Card file. Choose it to use its cards in the open file';
  const words = el('span', {}, el('span', 'label', name), ' ', el('span', 'about', about));
  const attributes = { 'class': 'row', 'aria-current': name === desk.name && 'true' };
  return el(
    'li',
    {},
    button(attributes, closing(isText ? () => desk.open(name) : use), icon(isText ? 'page' : 'set'), words),
    isText && iconButton('pencil', `Rename ${name}`, rename),
    iconButton('download', `Save ${name}`, () => save(name, content)),
    iconButton('trash', `Delete ${name}`, remove),
  );
}

export function openFiles(page: Page): void {
  const { desk, files, tabs } = page;
  const list = el('ul', 'listing');
  const draw = (): void => {
    const items = files.list().map(([name, kept]) => fileItem(page, name, kept));
    fill(list, ...items, items.length === 0 && el('li', 'faint', 'None yet. Whatever you paste, open or change is kept here.'));
  };
  draw();
  const starters = GAMES.map(({ id, title }) =>
    button(
      { icon: 'add' },
      closing(() => (desk.create({ name: `My ${title} cards`, text: STARTERS[id] }), tabs.show('text'))),
      `New ${title} file`,
    ),
  );
  const examples = EXAMPLES.map((example) =>
    button(
      {},
      closing(() => (desk.visit(example, 'example'), tabs.show('stack'))),
      example.name,
      el('span', 'faint', example.game),
    ),
  );
  const shared = cargo;
  const dialog = openDialog(
    'Files',
    'wide',
    el('div', 'buttons', button({ class: 'primary', icon: 'upload' }, pickFiles, 'Open a file…'), ...starters),
    el('p', 'faint', 'A .fizzle file, or a set from Magic Set Editor, Cockatrice, EDOPro or a spreadsheet. It never leaves this device.'),
    el('h3', {}, 'Kept in this browser'),
    list,
    el('h3', {}, 'Examples'),
    el(
      'div',
      'buttons',
      shared &&
        button(
          {},
          closing(() => desk.visit(shared, 'shared')),
          'The file in this page',
        ),
      ...examples,
    ),
    el('h3', {}, 'Official cards'),
    el('p', 'faint', 'Fetch a game’s cards once, and any scenario can name them. It is a large download.'),
    el(
      'div',
      'buttons',
      ...GAMES.map(({ id, title, source }) => button({ icon: 'download' }, () => downloadOfficial(page, id), `${title} from ${source}`)),
    ),
  );
  dialog.addEventListener('close', files.changed.on(draw));
}
