import { version } from '../../../package.json';
import { allBytes, type Bytes, limited } from './bytes';
import { Unreadable } from './errors';
import { isRow, lineOf } from './fields';
import { LIMITS, MB } from './limits';

const HEADERS = { 'User-Agent': `Fizzle/${version}`, 'Accept': 'application/json;q=0.9,*/*;q=0.8' };
const SILENCE_MS = 60_000;

/** The service answered 429. */
export class TooManyRequests extends Error {
  constructor(readonly seconds: number) {
    super('too many requests');
  }
}

export async function jsonOf(bytes: Bytes): Promise<unknown> {
  const text = (await allBytes(bytes, MB)).toString();
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function refusal(response: Response, body: Bytes): Promise<Error> {
  if (response.status === 429) return new TooManyRequests(Number(response.headers.get('retry-after')) || 0);
  if (response.status >= 500) return new Unreadable(`the service is having trouble (HTTP ${response.status}). Try again later.`);
  const reply = await jsonOf(body).catch(() => undefined);
  const reason = isRow(reply) ? lineOf(reply.error ?? reply.details).slice(0, 200) : '';
  return new Unreadable(`the service refused (HTTP ${response.status}${reason ? `: ${reason}` : ''}).`);
}

/** Streams a reply, and gives up on one that falls silent. `onBytes` hears how much has come, and of how much if that is known. */
export async function* request(url: string, signal?: AbortSignal, onBytes?: (received: number, total?: number) => void): Bytes {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  const silence = setTimeout(stop, SILENCE_MS).unref();
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    const response = await fetch(url, { headers: HEADERS, signal: controller.signal }).catch(() => {
      throw new Unreadable('the service cannot be reached. Check that you are online, then try again.');
    });
    const body = limited((response.body ?? []) as Bytes, LIMITS.jsonBytes, 'the reply');
    if (!response.ok) throw await refusal(response, body);
    const total = response.headers.has('content-encoding') ? undefined : Number(response.headers.get('content-length')) || undefined;
    let received = 0;
    try {
      for await (const chunk of body) {
        silence.refresh();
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
