import type { GameId } from '../../../server/src/lsp/protocol';
import { button, el } from '../dom';
import { GAMES } from '../examples';
import { tell } from '../notices';
import type { Page } from '../page';
import { openDialog } from './dialog';

/** Fetches a game's official cards. Closing the dialog cancels it. */
export async function downloadOfficial({ server }: Page, game: GameId): Promise<void> {
  const stop = new AbortController();
  const status = el('p', { role: 'status' }, 'Starting…');
  const title = `Official cards from ${GAMES.find(({ id }) => id === game)?.source}`;
  const cancel = el(
    'div',
    'buttons end',
    button({}, () => dialog.close(), 'Cancel'),
  );
  const dialog = openDialog(title, 'small', status, el('progress', { 'aria-label': 'Downloading' }), cancel);
  dialog.addEventListener('close', () => stop.abort());
  const stopListening = server.on('fizzle/downloading', ({ message }) => (status.textContent = message));
  try {
    const { summary } = await server.request('fizzle/download', { game }, stop.signal).finally(() => dialog.close());
    tell(summary);
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    stopListening();
  }
}
