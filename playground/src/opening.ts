// Files from the visitor's device, dropped on the page or picked. They are read here and sent nowhere.
import { byId } from './dom';
import { closeDialog } from './dialogs/dialog';
import { uriOf } from './files';
import { tell } from './notices';
import type { Page } from './page';

const MB = 1024 * 1024;
const LIMIT_MB = 256;

const isText = ({ name }: File): boolean => /\.fizzle(\.txt)?$/i.test(name);

async function openText({ desk, files, tabs }: Page, file: File): Promise<void> {
  const name = file.name.replace(/\.txt$/i, '');
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()).replace(/\r\n?/g, '\n');
  } catch (error) {
    throw new Error(`Cannot read ${file.name}: it is not UTF-8 text. Save it as UTF-8, and open it again.`, { cause: error });
  }
  if (files.get(name)?.content === text) desk.open(name);
  else desk.create({ name, text });
  tabs.show('stack');
}

/** A card file is kept, so that a `use` line can name it. Unless the open file has such a line, its cards open as a file of their own. */
async function openCards({ desk, editor, files, server, tabs }: Page, file: File): Promise<void> {
  const { name } = file;
  tell(`Reading ${name}…`);
  const before = files.get(name);
  await files.write(name, new Blob([await file.arrayBuffer()]));
  const { text, summary } = await server.request('fizzle/import', { uri: uriOf(name) }).catch(async (error: unknown) => {
    await (before ? files.write(name, before.content) : files.remove(name));
    throw error;
  });
  const isUsed = editor.text.split('\n').some((line) => /^use\s*["“](.*)["”]/i.exec(line)?.[1] === name);
  if (isUsed) return tell(`${desk.name} now has the cards of ${name}.`);
  desk.create({ name: name.replace(/(\.[\w-]+)?(\.gz)?$/i, ''), text });
  tabs.show('set');
  tell(summary);
}

async function openAll(page: Page, chosen: readonly File[], takeDeck: (deck: string) => void): Promise<void> {
  closeDialog();
  // Text goes first, since it may use the card files that come with it.
  for (const file of [...chosen.filter(isText), ...chosen.filter((other) => !isText(other))]) {
    if (file.size > LIMIT_MB * MB) throw new Error(`Cannot open ${file.name}: it is larger than the limit of ${LIMIT_MB} MB.`);
    if (/\.ydk$/i.test(file.name)) takeDeck(await file.text());
    else await (isText(file) ? openText : openCards)(page, file);
  }
}

export const pickFiles = (): void => byId('picker').click();

/** `takeDeck` is given the text of a deck list. */
export function acceptFiles(page: Page, takeDeck: (deck: string) => void): void {
  const [picker, veil] = [byId<HTMLInputElement>('picker'), byId('drop')];
  picker.addEventListener('change', () => {
    const chosen = [...(picker.files ?? [])];
    picker.value = '';
    void openAll(page, chosen, takeDeck);
  });
  /** Before the editor hears of it, which would put the file's bytes into the text. */
  const onFiles = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => unknown): void =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        void act(event);
      },
      { capture: true },
    );
  onFiles('dragover', () => (veil.hidden = false));
  onFiles('dragleave', ({ relatedTarget }) => (veil.hidden = relatedTarget === null));
  onFiles('drop', ({ dataTransfer }) => ((veil.hidden = true), openAll(page, [...(dataTransfer?.files ?? [])], takeDeck)));
}
