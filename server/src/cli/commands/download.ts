import type { GameId } from '../../core/card';
import { download, officialPath, SERVICES } from '../../library';
import { EXIT, inert, type Status, writeLines } from '../output';

const CLEAR_LINE = '\r\x1b[K';

export async function main(game: GameId, { force }: { readonly force?: boolean }): Promise<Status> {
  const { stderr } = process;
  const controller = new AbortController();
  process.once('SIGINT', () => controller.abort());
  const title = `Downloading cards from ${SERVICES[game].name}`;
  if (!stderr.isTTY) stderr.write(`${title}\n`);
  const onProgress = stderr.isTTY ? (message: string): void => void stderr.write(`${CLEAR_LINE}${title}: ${message}`) : undefined;
  const { summary } = await download(game, { force, signal: controller.signal, onProgress }).finally(() => {
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  });
  await writeLines([inert(summary), `They are kept in ${officialPath(game)}.`]);
  return EXIT.clean;
}
