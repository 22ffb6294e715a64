// From a card as people post it to its timing risks, with no word of the language.
import { EditorView } from '@codemirror/view';
import type { GameId, Pasted } from '../../../server/src/lsp/protocol';
import { button, el } from '../dom';
import { positionOf } from '../editor/positions';
import { GAMES } from '../examples';
import { tell } from '../notices';
import type { Page } from '../page';
import type { CardView } from '../views/card';
import { closeDialog, form, openDialog } from './dialog';

const SAMPLE =
  'Dusk Courier\nLevel 4 DARK Winged Beast Effect Monster\nWhen this card is destroyed: You can draw 1 card.\nATK 1500 / DEF 1000';
const LISTED = new Intl.ListFormat('en');

const gameOf = (text: string): GameId | undefined => GAMES.find(({ id }) => new RegExp(`^game\\s+${id}\\b`, 'im').test(text))?.id;
const blocksOf = ({ cards }: Pasted): string => cards.map(({ block }) => block).join('\n\n');

/** Shows the first card from a line on, and looks for its plays. */
async function present(view: CardView, { cards }: Pasted, line: number): Promise<void> {
  const card = (await view.cards()).find(({ range }) => range.start.line >= line);
  const guessed = cards[0]?.guessed ?? [];
  if (guessed.length > 0) tell(`Fizzle filled in ${LISTED.format(guessed)}. Choose Edit to correct that.`);
  if (card) await view.showMe(card);
}

/** Cards go into a new file, unless `adding` them to the open one. A whole Fizzle file opens as it is. */
async function take(page: Page, view: CardView, text: string, game?: GameId, adding = false): Promise<void> {
  const { server, editor, desk, tabs } = page;
  if (gameOf(text)) return (closeDialog(), desk.create({ name: 'Pasted', text }), tabs.show('stack'));
  const pasted = await server.request('fizzle/pasted', { text, game: adding ? gameOf(editor.text) : game });
  const [first] = pasted.cards;
  if (!first) throw new Error('Fizzle found no rules text in that. Paste the card’s name, its type and its text, each on a line.');
  closeDialog();
  if (!adding) desk.create({ name: first.name, text: `game ${pasted.game}\n\n${blocksOf(pasted)}\n` });
  await present(view, pasted, adding ? editor.append(blocksOf(pasted)) : 0);
}

export function openPaste(page: Page, view: CardView, text = ''): void {
  const box = el('textarea', { rows: '8', required: true, autofocus: true, placeholder: SAMPLE, spellcheck: 'false' }, text);
  const options = GAMES.map(({ id, title }) => el('option', { value: id }, title));
  const game = el('select', {}, el('option', { value: '' }, 'Tell from the wording'), ...options);
  const adding = el('input', { type: 'checkbox' });
  adding.addEventListener('change', () => (game.disabled = adding.checked));
  const canAdd = page.desk.origin === 'own' && gameOf(page.editor.text) !== undefined;
  const contents = form(
    () => take(page, view, box.value, (game.value || undefined) as GameId | undefined, adding.checked),
    el('label', 'field', 'One card or several, as you would post them. The rules text alone will do.', box),
    el('label', 'inline', 'Game', game),
    canAdd && el('label', 'inline', adding, `Add to ${page.desk.name}`),
    el(
      'div',
      'buttons end',
      button({}, () => (box.value ||= SAMPLE), 'Use the sample'),
      el('button', 'primary', 'Check its timing'),
    ),
  );
  openDialog('Paste a card', '', contents);
}

/** A whole card that is pasted at the margin, between blocks, is laid out as a block. Undo gives it back as it was pasted. */
async function layOut(page: Page, view: CardView, from: number, to: number): Promise<void> {
  const { editor, server } = page;
  const { doc } = editor;
  const text = doc.sliceString(from, to);
  const standsAlone = doc.lineAt(from).from === from && doc.lineAt(to).to === to && !/^\n\s*\n?[ \t]+\S/.test(doc.sliceString(to, to + 80));
  if (!standsAlone || /^\s|^(game|card|keyword|scenario|use|rule|read)\s|^#/im.test(text.replace(/\n+/g, '\n'))) return;
  const game = gameOf(editor.text);
  const pasted = await server.request('fizzle/pasted', { text, game });
  if (editor.doc !== doc || pasted.cards.length === 0 || pasted.cards.some(({ guessed }) => guessed.includes('a type line'))) return;
  const opening = game ? '' : `game ${pasted.game}\n\n`;
  editor.change([
    { from: 0, insert: opening },
    { from, to, insert: `${blocksOf(pasted)}\n` },
  ]);
  await present(view, pasted, positionOf(editor.doc, from + opening.length).line);
}

/** Pasting works anywhere on the page. */
export function acceptPastes(page: Page, view: CardView): void {
  page.editor.extensions.push(
    EditorView.updateListener.of(({ transactions, changes }) => {
      if (transactions.some((transaction) => transaction.isUserEvent('input.paste')))
        changes.iterChangedRanges((_from, _to, from, to) => void layOut(page, view, from, to));
    }),
  );
  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain').trim();
    const inField = event.composedPath().some((node) => node instanceof Element && node.matches('input, textarea, .cm-editor, dialog'));
    if (!text || inField) return;
    event.preventDefault();
    openPaste(page, view, text);
  });
}
