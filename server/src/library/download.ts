import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { GameId } from '../core/card';
import { counted } from '../core/text';
import { unpacked } from './bytes';
import { officialPath } from './cache';
import { causeOf, LibraryError, naming, Unreadable } from './errors';
import { isRow, lineOf } from './fields';
import { writeAtomic } from './files';
import { leftOut } from './import';
import { checkSize, LIMITS, MB } from './limits';
import { jsonOf, request, TooManyRequests } from './request';
import { type CardService, type Release, SERVICES } from './services';

export interface DownloadOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (message: string) => void;
  /** Download even if the cards are new or unchanged. */
  readonly force?: boolean;
}

/** What is remembered beside the cards. Times are in milliseconds since 1970. */
interface Stamp {
  readonly version: string;
  readonly fetchedAt: number;
  readonly restUntil: number;
}

const DAY_MS = 24 * 60 * 60 * 1000;
/** Keeps both services under their limits of requests a second. */
const GAP_MS = 100;

async function readStamp(path: string): Promise<Stamp> {
  const saved: unknown = await readFile(path, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
  const row = isRow(saved) ? saved : {};
  return { version: lineOf(row.version), fetchedAt: Number(row.fetchedAt) || 0, restUntil: Number(row.restUntil) || 0 };
}

function waitAdvice(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const wait = seconds < 120 ? counted(seconds, 'second') : counted(Math.ceil(seconds / 60), 'minute');
  return `the service has had too many requests. Try again in ${wait}.`;
}

/** Streams the cards through their importer, so that only a whole, readable reply is ever stored. */
async function fetchCards(game: GameId, url: string, { signal, onProgress }: DownloadOptions): Promise<{ text: string; summary: string }> {
  const service = SERVICES[game];
  const { readJson } = await import('./formats/json');
  let shown = '';
  const bytes = request(url, signal, (received, total) => {
    const message = `Downloading from ${service.name}: ${Math.floor(received / MB)}${total ? ` of ${Math.ceil(total / MB)}` : ''} MB`;
    if (message !== shown) onProgress?.((shown = message));
  });
  const fields = [...service.fields];
  let text = '';
  const contents = await readJson(await unpacked(bytes), (row) => {
    text += `${JSON.stringify(row, fields)}\n`;
    checkSize(text.length, 2 * LIMITS.allText, 'the text of its cards');
  });
  if (contents.game !== game || text === '') throw new Unreadable('its reply holds no cards.');
  const summary = `Downloaded ${counted(contents.cards.length, 'card')} from ${service.name}. ${leftOut(contents.skipped)}`;
  return { text, summary: summary.trimEnd() };
}

async function newestRelease(service: CardService, { signal, onProgress }: DownloadOptions): Promise<Release> {
  onProgress?.(`Asking ${service.name} for its newest cards`);
  const base = (process.env[service.variable] || service.base).replace(/\/$/, '');
  const release = service.release(await jsonOf(request(base + service.check, signal)), base);
  if (!/^https?:\/\//.test(release.url)) throw new Unreadable('its reply does not say where the cards are.');
  await pause(GAP_MS, undefined, { signal });
  return release;
}

/** Fetches a game's official cards into the cache. Throws `LibraryError`, and then the old cards are untouched. */
export async function download(game: GameId, options: DownloadOptions = {}): Promise<{ summary: string }> {
  const service = SERVICES[game];
  const path = officialPath(game);
  const stampPath = `${path}.stamp`;
  await naming('write', dirname(path), () => mkdir(dirname(path), { recursive: true }));
  const stamp = await readStamp(stampPath);
  const hasCards = existsSync(path);
  const mayKeep = hasCards && !options.force;
  if (mayKeep && Math.abs(Date.now() - stamp.fetchedAt) < DAY_MS) {
    return { summary: `The cards from ${service.name} are up to date: they were fetched less than a day ago.` };
  }
  try {
    if (Date.now() < stamp.restUntil) throw new Unreadable(waitAdvice(stamp.restUntil - Date.now()));
    const { version, url } = await newestRelease(service, options);
    if (mayKeep && version !== '' && version === stamp.version) return { summary: `The cards from ${service.name} are up to date.` };
    const { text, summary } = await fetchCards(game, url, options);
    options.signal?.throwIfAborted();
    await writeAtomic(path, text);
    await writeAtomic(stampPath, JSON.stringify({ version, fetchedAt: Date.now(), restUntil: 0 } satisfies Stamp));
    return { summary };
  } catch (error) {
    const kept = hasCards ? ' The cards that you had are unchanged.' : '';
    if (options.signal?.aborted) throw new LibraryError(`The download was cancelled.${kept}`);
    if (error instanceof LibraryError) throw error;
    const rest = error instanceof TooManyRequests ? Math.min(Math.max(error.seconds, service.restSeconds) * 1000, DAY_MS) : 0;
    if (rest > 0) await writeAtomic(stampPath, JSON.stringify({ ...stamp, restUntil: Date.now() + rest }));
    throw new LibraryError(`Cannot download the cards from ${service.name}: ${rest > 0 ? waitAdvice(rest) : causeOf(error)}${kept}`);
  }
}
