import type { GameId } from '../core/card';
import { allBytes, type Bytes, chunksOf, limited } from './bytes';
import { Unreadable } from './errors';
import { isRow, lineOf } from './fields';
import { LIMITS, MB } from './limits';

type Reply = Pick<Response, 'ok' | 'status'> & {
  readonly headers: Pick<Headers, 'get' | 'has'>;
  readonly body: Parameters<typeof chunksOf>[0] | null;
};

/** The way to the card services. */
export interface Network {
  /** `signal` is aborted once the reply is done with, however that came about. */
  fetch(url: string, init: { readonly headers: Readonly<Record<string, string>>; readonly signal: AbortSignal }): Promise<Reply>;
  /** In place of a service's usual address. */
  readonly addresses?: Readonly<Partial<Record<GameId | 'older', string>>>;
}

export interface RequestOptions {
  /** By default, the platform's own `fetch`. */
  readonly network?: Network;
  readonly signal?: AbortSignal;
}

const HEADERS = { Accept: 'application/json;q=0.9,*/*;q=0.8' };
const WEB_PAGE = 'a web page came in place of the cards. If this network has a sign-in page or a filter, get past it and try again.';
const SILENCE_MS = 60_000;

/** The service answered 429. */
export class TooManyRequests extends Error {
  constructor(readonly seconds: number) {
    super('too many requests');
  }
}

export async function jsonOf(bytes: Bytes): Promise<unknown> {
  const text = new TextDecoder().decode(await allBytes(bytes, MB));
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function refusal(response: Reply, body: Bytes): Promise<Error> {
  if (response.status === 429) return new TooManyRequests(Number(response.headers.get('retry-after')) || 0);
  if (response.status >= 500) return new Unreadable(`the service is having trouble (HTTP ${response.status}). Try again later.`);
  const reply = await jsonOf(body).catch(() => undefined);
  const reason = isRow(reply) ? lineOf(reply.error ?? reply.details).slice(0, 200) : '';
  return new Unreadable(`the service refused (HTTP ${response.status}${reason ? `: ${reason}` : ''}).`);
}

/** Streams a reply, and gives up on one that falls silent. `onBytes` hears how much has come, and of how much if that is known. */
export async function* request(
  url: string,
  { network, signal }: RequestOptions,
  onBytes?: (received: number, total?: number) => void,
): Bytes {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  let silence = setTimeout(stop, SILENCE_MS);
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    const response = await (network ?? globalThis).fetch(url, { headers: HEADERS, signal: controller.signal }).catch((error: unknown) => {
      throw error instanceof Unreadable
        ? error
        : new Unreadable('the service cannot be reached. Check that you are online, then try again.');
    });
    const body = limited(chunksOf(response.body ?? new Blob([]).stream()), LIMITS.jsonBytes, 'the reply');
    if (!response.ok) throw await refusal(response, body);
    const total = response.headers.has('content-encoding') ? undefined : Number(response.headers.get('content-length')) || undefined;
    let received = 0;
    try {
      for await (const chunk of body) {
        if (received === 0 && /^\s*</.test(new TextDecoder().decode(chunk.subarray(0, 100)))) throw new Unreadable(WEB_PAGE);
        clearTimeout(silence);
        silence = setTimeout(stop, SILENCE_MS);
        onBytes?.((received += chunk.length), total);
        yield chunk;
      }
    } catch (error) {
      throw error instanceof Unreadable ? error : new Unreadable('the reply was cut off. Try again.');
    }
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener('abort', stop);
    stop();
  }
}
