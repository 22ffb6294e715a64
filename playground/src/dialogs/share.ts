// Every way to pass a file or a ruling on.
import { linkFragment, linkRemarks, safeName, type ScenarioInfo, sharedPage } from '../../../server/src/lsp/protocol';
import { button, el } from '../dom';
import { plainNames } from '../files';
import type { IconName } from '../icons';
import { tell } from '../notices';
import type { Page } from '../page';
import { address, template, worker } from '../parts';
import { copy, pictureAddress, pngOf, save } from '../saving';
import { titleOf } from '../views/rows';
import { openDialog } from './dialog';

const stemOf = (name: string): string => safeName(name).replace(/\.fizzle$/, '');

function choice(icon: IconName, label: string, about: string, act: () => unknown): HTMLElement {
  return button({ class: 'choice', icon }, act, el('span', {}, el('strong', {}, label), ' ', el('span', 'faint', about)));
}

async function copyLink(link: Promise<string>): Promise<void> {
  await copy('text/plain', link);
  tell(['Copied the link.', ...linkRemarks(await link)].join(' '));
}

/** The buttons for a picture, under a small copy of it. */
export function pictureChoices(title: string, svg: string): HTMLElement {
  const stem = stemOf(title);
  return el(
    'div',
    'picture',
    el('img', { src: pictureAddress(svg), alt: `A picture of “${title}”` }),
    el(
      'div',
      'buttons',
      button({ icon: 'picture' }, () => copy('image/png', pngOf(svg)).then(() => tell('Copied the picture.')), 'Copy picture'),
      button({ icon: 'download' }, async () => save(`${stem}.png`, await pngOf(svg)), 'Save PNG'),
      button({ icon: 'download' }, () => save(`${stem}.svg`, svg, 'image/svg+xml'), 'Save SVG'),
    ),
  );
}

export function textChoice(icon: IconName, label: string, about: string, text: () => Promise<string>): HTMLElement {
  return choice(icon, label, about, () => copy('text/plain', text()).then(() => tell('Copied. Paste it into your message.')));
}

async function rulingChoices({ server, editor }: Page, scenario: ScenarioInfo): Promise<HTMLElement[]> {
  const exported = (format: 'markdown' | 'discord' | 'svg'): Promise<string> =>
    server.request('fizzle/export', { uri: editor.uri, line: scenario.range.start.line, format });
  return [
    el('h3', {}, `This ruling: ${titleOf(scenario)}`),
    el(
      'div',
      'choices',
      textChoice('chat', 'Copy for Discord', 'Short enough for one message', () => exported('discord')),
      textChoice('text', 'Copy as Markdown', 'Every step, for Reddit or a forum', () => exported('markdown')),
    ),
    pictureChoices(titleOf(scenario), await exported('svg')),
  ];
}

export async function openShare(page: Page, scenario: ScenarioInfo | undefined): Promise<void> {
  const { notes, ...file } = await page.server.request('fizzle/share', { uri: page.editor.uri });
  const stem = stemOf(file.name);
  const savePage = async (): Promise<void> =>
    save(`${stem}.html`, await sharedPage({ template, worker: await worker, playground: address }, file), 'text/html');
  const link = async (): Promise<string> => address + (await linkFragment(file));
  openDialog(
    'Share',
    'wide',
    el('h3', {}, 'The whole file, with every card that it names'),
    ...notes.map((note) => el('p', 'callout surprise', plainNames(note))),
    el(
      'div',
      'choices',
      address !== undefined && choice('link', 'Copy Link', 'The file is in the link, and on no server', () => copyLink(link())),
      choice('page', 'Save as a page', 'Opens in any browser, even offline', savePage),
      choice('download', 'Save as .fizzle', 'For VS Code, or to open here again', () => save(`${stem}.fizzle`, file.text)),
    ),
    ...(scenario ? await rulingChoices(page, scenario) : []),
  );
}
