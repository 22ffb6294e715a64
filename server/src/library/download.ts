import type { GameId } from '../core/card';
import { counted } from '../core/text';
import { closing, unpacked } from './bytes';
import { causeOf, LibraryError, Unreadable } from './errors';
import { isRow, lineOf } from './fields';
import { exists, type Files, readText } from './files';
import { leftOut } from './library';
import { checkSize, LIMITS, MB } from './limits';
import { fetchOlderWordings } from './older-wordings';
import { jsonOf, request, type RequestOptions, TooManyRequests } from './request';
import { officialPath, olderPath, type Release, SERVICES } from './services';

export interface DownloadOptions extends RequestOptions {
  /** A few words that follow “Downloading cards from…”. */
  readonly onProgress?: (message: string) => void;
  /** Download even if the cards are new or unchanged. */
  readonly force?: boolean;
}

/** What is remembered beside the cards. Times are in milliseconds since 1970. */
interface Stamp {
  readonly version: string;
  /** Those that were stored. Cards that lack one which is now read are fetched again. */
  readonly fields: string;
  readonly fetchedAt: number;
  readonly restUntil: number;
}

const DAY_MS = 24 * 60 * 60 * 1000;
/** Keeps both services under their limits of requests a second. */
const GAP_MS = 100;

async function readStamp(files: Files, path: string): Promise<Stamp> {
  const saved: unknown = await readText(files, path)
    .then(JSON.parse)
    .catch(() => undefined);
  const row = isRow(saved) ? saved : {};
  return {
    version: lineOf(row.version),
    fields: lineOf(row.fields),
    fetchedAt: Number(row.fetchedAt) || 0,
    restUntil: Number(row.restUntil) || 0,
  };
}

function waitAdvice(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const wait = seconds < 120 ? counted(seconds, 'second') : counted(Math.ceil(seconds / 60), 'minute');
  return `the service has had too many requests. Try again in ${wait}.`;
}

/** Streams the cards through their importer, so that only a whole, readable reply is ever stored. */
async function fetchCards(game: GameId, url: string, options: DownloadOptions): Promise<{ text: string; summary: string }> {
  const service = SERVICES[game];
  const { readJson } = await import('./formats/json');
  let shown = '';
  const bytes = request(url, options, (received, total) => {
    const message = `${Math.floor(received / MB)}${total ? ` of ${Math.ceil(total / MB)}` : ''} MB`;
    if (message !== shown) options.onProgress?.((shown = message));
  });
  const fields = [...service.fields];
  let text = '';
  const contents = await closing(bytes, async (reply) =>
    readJson(await unpacked(reply), (row) => {
      text += `${JSON.stringify(row, fields)}\n`;
      checkSize(text.length, 2 * LIMITS.allText, 'the text of its cards');
    }),
  );
  if (contents.game !== game || text === '') throw new Unreadable('its reply holds no cards.');
  const summary = `Downloaded ${counted(contents.cards.length, 'card')} from ${service.name}. ${leftOut(contents.skipped)}`;
  return { text, summary: summary.trimEnd() };
}

async function newestRelease(game: GameId, options: DownloadOptions): Promise<Release> {
  const service = SERVICES[game];
  options.onProgress?.('asking what is new');
  const base = (options.network?.addresses?.[game] || service.base).replace(/\/$/, '');
  const release = service.release(await jsonOf(request(base + service.check, options)), base);
  if (!/^https?:\/\//.test(release.url)) throw new Unreadable('its reply does not say where the cards are.');
  await new Promise((resolve) => setTimeout(resolve, GAP_MS));
  return release;
}

/** Says what came of it, and whether there are new cards. */
async function update(files: Files, game: GameId, options: DownloadOptions): Promise<{ summary: string; isNew?: boolean }> {
  const service = SERVICES[game];
  const path = officialPath(files, game);
  if (path === undefined) throw new LibraryError('There is nowhere to keep the official cards here. Use a card file in their place.');
  const stampPath = `${path}.stamp`;
  const stamp = await readStamp(files, stampPath);
  const hasCards = await exists(files, path);
  const fields = service.fields.join();
  const mayKeep = hasCards && !options.force && stamp.fields === fields;
  if (mayKeep && Math.abs(Date.now() - stamp.fetchedAt) < DAY_MS) {
    return { summary: `The cards from ${service.name} are up to date: they were fetched less than a day ago.` };
  }
  try {
    if (Date.now() < stamp.restUntil) throw new Unreadable(waitAdvice(stamp.restUntil - Date.now()));
    const { version, url } = await newestRelease(game, options);
    if (mayKeep && version !== '' && version === stamp.version) return { summary: `The cards from ${service.name} are up to date.` };
    const { text, summary } = await fetchCards(game, url, options);
    options.signal?.throwIfAborted();
    await files.write(path, text);
    await files.write(stampPath, JSON.stringify({ version, fields, fetchedAt: Date.now(), restUntil: 0 } satisfies Stamp));
    return { summary, isNew: true };
  } catch (error) {
    const kept = hasCards ? ' The cards that you had are unchanged.' : '';
    if (options.signal?.aborted) throw new LibraryError(`The download was cancelled.${kept}`);
    if (error instanceof LibraryError) throw error;
    const rest = error instanceof TooManyRequests ? Math.min(Math.max(error.seconds, service.restSeconds) * 1000, DAY_MS) : 0;
    if (rest > 0) await files.write(stampPath, JSON.stringify({ ...stamp, restUntil: Date.now() + rest }));
    throw new LibraryError(`Cannot download the cards from ${service.name}: ${rest > 0 ? waitAdvice(rest) : causeOf(error)}${kept}`);
  }
}

/** The cards of today are of use without these, so a failure here is only told. */
async function updateOlderWordings(files: Files, path: string, options: DownloadOptions): Promise<string> {
  options.onProgress?.('the wordings of 2010');
  try {
    const rows = await fetchOlderWordings(options);
    await files.write(path, rows.join(''));
    return `For Edison, ${counted(rows.length, 'card')} came with an older wording from Project Ignis.`;
  } catch (error) {
    const cause = options.signal?.aborted ? 'the download was cancelled.' : causeOf(error);
    return `The older wordings for Edison could not be fetched from Project Ignis: ${cause} Download again to get them.`;
  }
}

/** Fetches a game's official cards into the cache. Throws `LibraryError`, and then the old cards are untouched. */
export async function download(files: Files, game: GameId, options: DownloadOptions = {}): Promise<{ summary: string }> {
  const { summary, isNew } = await update(files, game, options);
  const older = game === 'yugioh' ? olderPath(files) : undefined;
  if (older === undefined || (!isNew && (await exists(files, older)))) return { summary };
  return { summary: `${summary} ${await updateOlderWordings(files, older, options)}` };
}
