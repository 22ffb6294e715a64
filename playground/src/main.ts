// The playground. It has no analysis of its own: all that it shows comes from the language server.
import { worker } from './parts';
import { Desk } from './desk';
import { openDialog } from './dialogs/dialog';
import { openFiles } from './dialogs/files';
import { acceptPastes, openPaste } from './dialogs/paste';
import { openShare } from './dialogs/share';
import { byId } from './dom';
import { Editor } from './editor/editor';
import { addTools } from './editor/tools';
import { Files } from './files';
import { icon, type IconName } from './icons';
import { messageOf, warn } from './notices';
import { acceptFiles, pickFiles } from './opening';
import type { Page } from './page';
import { save } from './saving';
import { Server } from './server';
import { CardView } from './views/card';
import { GridView } from './views/grid';
import { Problems } from './views/problems';
import { showSet } from './views/set';
import { StackView } from './views/stack';
import { Tabs } from './views/tabs';

const saveOpenFile = ({ desk, editor }: Page): void => save(desk.name, editor.text);

function showOpenFile({ desk: { name, origin }, files }: Page): void {
  const stem = name.replace(/\.fizzle$/, '');
  document.title = origin === 'example' ? 'Fizzle: test the timing of your cards' : `${stem} · Fizzle`;
  byId('file-name').textContent = stem;
  byId('kept').textContent = { example: 'Example', shared: 'Shared with you', own: files.unkept ? 'Not kept' : 'Kept in this browser' }[
    origin
  ];
  byId('visiting').hidden = origin !== 'shared';
  byId('welcome').hidden = origin !== 'example' || files.list().length > 0;
}

function connectButtons(page: Page, card: CardView, stack: StackView): void {
  const acts: Readonly<Record<string, () => unknown>> = {
    'open-files': () => openFiles(page),
    'open-paste': () => openPaste(page, card),
    'open-share': async () => openShare(page, (await stack.current()).scenario),
    'open-help': () => openDialog('How Fizzle works', 'help', byId<HTMLTemplateElement>('help').content.cloneNode(true)),
    'welcome-paste': () => openPaste(page, card),
    'welcome-open': pickFiles,
    'keep-copy': () => page.desk.keep(),
  };
  for (const [id, act] of Object.entries(acts)) byId(id).addEventListener('click', async () => act());
  addEventListener('keydown', (event) => {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    saveOpenFile(page);
  });
}

async function main(): Promise<void> {
  for (const element of document.querySelectorAll<HTMLElement>('[data-icon]')) element.prepend(icon(element.dataset.icon as IconName));
  const tabs = new Tabs();
  const files = new Files();
  const server = new Server(files, worker);
  const editor = new Editor(byId('editor'), server);
  const page: Page = { server, files, editor, tabs, desk: new Desk(files, editor, server) };
  const card = new CardView(page, new Problems(page));
  const stack = new StackView(page, card);
  const grid = new GridView(page, stack);
  showSet(page, card);
  connectButtons(page, card, stack);
  addTools(page);
  acceptPastes(page, card);
  acceptFiles(page, (deck) => grid.answerWith(deck));
  page.desk.changed.on(() => showOpenFile(page));
  files.troubled.on(() => {
    showOpenFile(page);
    if (files.unkept)
      warn('This browser is not keeping your work. Save it before you leave.', { label: 'Save', act: () => saveOpenFile(page) });
  });
  await files.load();
  await page.desk.start();
}

// Whatever the visitor asked for that could not be done ends here, with a message that is meant for them.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  warn(messageOf(event.reason));
});
void main();
